// flags: -O -fpreserve-bindings -S
// check: Binding 3
// check-not: Location 2
// check: SpecId 4
#version 450
layout(location = 2) in vec2 unused_input;
layout(binding = 3) uniform sampler2D unused_texture;
layout(constant_id = 4) const int unused_constant = 1;
layout(location = 0) out vec4 color;

void main() { color = vec4(1.0); }
