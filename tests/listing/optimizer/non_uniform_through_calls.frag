// The mark passes through a variable, an output parameter, a result and a callee's parameter.
// flags: --target-env=vulkan1.2 -S
// check: OpCapability SampledImageArrayNonUniformIndexing
// check: OpDecorate (%\w+) NonUniform\n[\s\S]* OpImageSampleImplicitLod %v4float \1\b
// check-not: OpDecorate (%\w+) NonUniform\n[\s\S]* OpImageFetch %v4float \1\b
#version 450
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform sampler2D textures[];
layout(binding = 1) uniform Settings { int chosen; };
layout(location = 0) flat in int material;
layout(location = 0) out vec4 color;

void find(out int index) { index = nonuniformEXT(material); }
int next(int index) { return index + 1; }
vec4 look(sampler2D image) { return texture(image, vec2(0)); }

void main()
{
    int index;
    find(index);
    color = look(textures[next(index)]) + texelFetch(textures[chosen], ivec2(0), 0);
}
