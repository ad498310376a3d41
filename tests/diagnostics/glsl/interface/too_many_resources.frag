// command: spry-glslang // flags: -V -R --amb
#version 450
struct Material { sampler2D map; float gain; };
uniform Material materials[5000]; // error: 'materials' : this holds more than the limit of 4096 resources
void main() {}
