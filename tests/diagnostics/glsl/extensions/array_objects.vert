// command: spry-glslang
// accept: the extension brings version 120's array constructors and comparisons to version 110
#version 110
#extension GL_3DL_array_objects : enable

void main()
{
    float pair[2] = float[2](1.0, 2.0);
    gl_Position = vec4(pair == pair ? pair.length() : 0);
}
