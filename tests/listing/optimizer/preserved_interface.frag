// flags: -O -fpreserve-interface -S
// check: Location 2
// check-not: Binding 3
#version 450
layout(location = 2) in vec2 unused_input;
layout(binding = 3) uniform sampler2D unused_texture;
layout(location = 0) out vec4 color;

void main() { color = vec4(1.0); }
