// An access is aligned to its widest scalar, whatever less the reference promises.
// flags: -S --target-env=vulkan1.2
// check: OpLoad %double .* Aligned 8
// check: OpStore .* Aligned 4
#version 450
#extension GL_EXT_buffer_reference : require
layout(buffer_reference, buffer_reference_align = 1) buffer Numbers { double wide; float narrow; };
layout(push_constant) uniform Push { Numbers numbers; };
void main() { numbers.narrow = float(numbers.wide); }
