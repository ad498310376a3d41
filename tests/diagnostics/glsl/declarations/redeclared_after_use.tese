#version 450
layout(triangles) in;
vec4 first() { return gl_in[0].gl_Position; }
in gl_PerVertex { vec4 gl_Position; } gl_in[]; // warning: this redeclaration comes after a use of 'gl_in', so it has
void main() {}
