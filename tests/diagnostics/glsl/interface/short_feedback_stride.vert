#version 450
layout(location = 0, xfb_buffer = 0, xfb_offset = 0, xfb_stride = 8) out vec4 color; // error: this 'xfb_stride' must be a multiple
void main() {}
