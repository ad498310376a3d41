// flags: --target-env=vulkan1.3 -O -S
// check-not: OpCopyLogical|OpLoad %_struct
// check: OpLoad %v2float
// check-not: OpLoad %v4float
#version 450
struct Light { vec4 colour; vec2 range; };
layout(binding = 0) buffer Data { float result; Light lights[]; };

void main()
{
    Light light = lights[3];
    lights[3].range = vec2(0);
    result = light.range.y;
}
