// An input that is interpolated per sample makes the whole shader run per sample, even if nothing reads it.
// flags: -O -S
// check: OpDecorate %\w+ Sample$
// check: OpCapability SampleRateShading
#version 450
layout(location = 0) sample in vec2 uv;
layout(location = 0) out vec4 color;

void main() { color = gl_FragCoord; }
