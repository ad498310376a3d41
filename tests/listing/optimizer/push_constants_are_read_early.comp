// flags: -O -S
// check: OpLogicalAnd
// check-not: OpPhi
#version 450
layout(push_constant) uniform Size { uint width, height; };
layout(binding = 0) buffer Data { uint result; };

void main()
{
    if (gl_GlobalInvocationID.x < width && width < height)
        result = 1;
}
