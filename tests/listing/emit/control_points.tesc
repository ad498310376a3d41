#version 450
// flags: --emit=glsl450 -O
// check: ^        heights\[gl_InvocationID\] =
layout(vertices = 3) out;
layout(location = 0) out float heights[];

void main()
{
    if (gl_in[gl_InvocationID].gl_Position.x > 0.0)
        heights[gl_InvocationID] = gl_in[gl_InvocationID].gl_Position.y;
}
