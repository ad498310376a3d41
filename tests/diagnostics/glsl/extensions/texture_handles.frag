// command: spry-glslang
#version 450
#extension GL_ARB_bindless_texture : require
void main()
{
    sampler2D(1.0); // error: 'sampler2D' : a texture's handle converts only to and from one 'uvec2' or 'uint64_t'
}
