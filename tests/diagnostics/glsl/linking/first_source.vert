// accept: The other tests here link with this source.
#version 450
layout(binding = 0) uniform sampler2D image;
float gain = 1.0;
void main() {}
