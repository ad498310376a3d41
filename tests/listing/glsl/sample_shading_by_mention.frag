// A mention asks for shading per sample, even where control cannot reach it.
// flags: -S -O
// check: BuiltIn SamplePosition
// check: OpCapability SampleRateShading
#version 450
layout(location = 0) out vec2 color;
void main() {
    color = vec2(1);
    return;
    color = gl_SamplePosition;
}
