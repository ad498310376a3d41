// command: spry-glslang // flags: -l --validate-io first_source.vert
#version 450
layout(location = 0) in vec4 tint;
layout(location = 0) out vec4 color;
void main() { color = tint; }
// error@none: Linking: the input 'tint' is read, but the previous stage has no output for it
