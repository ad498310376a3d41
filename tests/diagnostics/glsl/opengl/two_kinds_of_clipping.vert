// command: spry-glslang // flags: -l
#version 130
void main()
{
    gl_ClipVertex = vec4(1);
    gl_ClipDistance[0] = 1.0;
}
// error@none: Linking vertex stage: gl_ClipVertex cannot be used together with gl_ClipDistance or gl_CullDistance
