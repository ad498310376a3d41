#version 450
layout(triangles) in;
in gl_PerVertex { vec4 gl_Position; } corners[]; // error: this block must be redeclared with the instance name gl_in
layout(location = 0) out gl_PerVertex { vec4 gl_Position; }; // error: a builtin block cannot have a location
out gl_PerVertex { vec4 gl_Position; }; // error: a builtin block can be redeclared only once, before any use of it
layout(location = 0) patch flat in float level; // error: 'patch' cannot be combined with 'flat'
void main() {}
