#version 310 es
// command: spry-glslang // flags: -l first_source.vert
void main() {}
// error@none: Linking: sources for OpenGL ES cannot be linked with others
