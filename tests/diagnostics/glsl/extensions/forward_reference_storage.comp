#version 460
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) Node; // error: it needs 'buffer'
layout(buffer_reference) buffer Node { Node next; };
void main() {}
