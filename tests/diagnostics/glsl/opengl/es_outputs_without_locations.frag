#version 300 es
// command: spry-glslang // flags: -l
out lowp vec4 color, normal;
void main() {}
// error@none: Linking fragment stage: in OpenGL ES, each of several fragment outputs needs a location
