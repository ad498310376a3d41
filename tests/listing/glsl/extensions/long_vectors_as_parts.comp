// flags: -S --target-env=vulkan1.3
// needs: spirv-val=2026.2
#version 450
#extension GL_EXT_long_vector : require

layout(binding = 0) buffer Data { vec4 first; float f; };

void main()
{
    vector<float, 5> five = vector<float, 5>(f);
    vector<float, 6> six = vector<float, 6>(five, 2.0); // check: OpCompositeConstruct \S+( %\d+){5} %float_2$
    first = vec4(six);                                  // check: OpCompositeConstruct %v4float( %\d+){4}$
}
