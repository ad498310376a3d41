#version 450
layout(points) in;
layout(points, max_vertices = 1) out;
layout(location = 0, xfb_buffer = 9, xfb_offset = 0) out float beyond; // error: 'xfb_buffer' must be less than
layout(xfb_buffer = 0, xfb_stride = 4000) out; // error: 'xfb_stride' must be at most 4 *
layout(xfb_buffer = 1, xfb_stride = 16) out;
layout(xfb_buffer = 1, xfb_stride = 32) out; // error: transform feedback buffer 1 already has a stride of 16
layout(location = 1, xfb_buffer = 2, xfb_offset = 2) out float misaligned; // error: this 'xfb_offset' must be a multiple
layout(location = 2, xfb_buffer = 3, xfb_offset = 0) out vec2 first;
layout(location = 3, xfb_buffer = 3, xfb_offset = 4) out float second; // error: this overlaps what is captured at
layout(location = 4, xfb_buffer = 2, xfb_offset = 64) out float open[]; // error: an array with an 'xfb_offset' needs
layout(location = 8, xfb_buffer = 0, stream = 0) out Block {
    layout(xfb_buffer = 1) float elsewhere; // error: a member's 'xfb_buffer' must be that of its block
    layout(stream = 1) float other_stream; // error: a member's 'stream' must be that of its block
};
void main() {}
