#version 450
layout(component = 1) in float unplaced; // error: 'component' needs a 'location' too
layout(location = 0, component = 0) in mat2 matrix; // error: 'component' applies only to scalars and vectors
layout(index = 1) out vec4 weight; // error: 'index' needs a 'location' too
layout(location = 4000) in vec4 far[200]; // error: this needs locations beyond the limit of 4095
layout(location = 4) in Flags { flat bool is_lit; }; // error: an input or an output cannot hold a 'bool', as the
in Located { layout(location = 8) vec4 color; } several[2]; // error: the members of an array of blocks cannot have
void main() {}
