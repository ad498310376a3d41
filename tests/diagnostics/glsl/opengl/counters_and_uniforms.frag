// flags: --target-env=opengl
#version 450
uniform atomic_uint unbound; // error: an atomic counter needs a 'binding' that is less than
layout(binding = 0, offset = 2) uniform atomic_uint misaligned; // error: the offset of an atomic counter must be a
layout(binding = 0, offset = 8) uniform atomic_uint first;
layout(binding = 0, offset = 8) uniform atomic_uint second; // error: another atomic counter is at offset 8
layout(binding = 0, offset = 16) uniform atomic_uint open[]; // error: an array of atomic counters needs a size
layout(binding = 70) uniform sampler2D images[20]; // error: the bindings of 'images' must be less than
float computed;
layout(location = 0) uniform float gain = computed; // error: the initial value of a uniform must be constant
void main() {}
