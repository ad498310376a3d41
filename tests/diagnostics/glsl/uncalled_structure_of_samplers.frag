// command: spry-glslang
// flags: -V --ku
// accept: A function that takes a structure of resources cannot stand alone, so it is left out of the module.
#version 450
struct Layer { sampler2D base; };
vec4 uncalled(Layer layer) { return texture(layer.base, vec2(0)); }
void main() {}
