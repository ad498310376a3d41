#version 320 es
precision mediump float;
layout(location = 0) in vec4 grid[2][2]; // error: in OpenGL ES, an input or output cannot nest arrays and structures
layout(location = 60) out vec4 color; // error: a fragment output's locations must be less than gl_MaxDrawBuffers
layout(binding = 0) uniform Block { float a; } blocks[2][2]; // error: in OpenGL ES, there can be no array of arrays
float sin; // error: 'sin' is the name of a builtin function, which OpenGL ES reserves globally
void main() {}
