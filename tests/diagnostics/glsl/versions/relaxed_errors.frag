// command: spry-glslang // flags: -r
#version 100
uniform sampler2D image;

void main()
{
    texture2DLodEXT(image, vec2(0), 1.0); // warning: 'texture2DLodEXT' : texture2DLodEXT needs the extension
    dFdx(1.0); // warning: 'dFdx' : dFdx needs the extension GL_OES_standard_derivatives
}
