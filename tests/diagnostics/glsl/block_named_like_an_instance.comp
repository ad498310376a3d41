// command: spry-glslang
// flags: -V
// accept: glslang takes it, and Qt's own tests have one
#version 450
layout(binding = 0) buffer Storage { float sum; } data;
layout(binding = 1) uniform data { float term; } settings;
void main() { data.sum += settings.term; }
