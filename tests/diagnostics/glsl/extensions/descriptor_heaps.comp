// flags: --target-env=vulkan1.3
#version 460
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_structured_descriptor_heap : require
layout(descriptor_heap, descriptor_stride = 24) uniform texture2D strided[]; // error: 'descriptor_stride' must be a power
layout(descriptor_heap) uniform sampler2D combined[]; // error: a resource heap cannot hold 'sampler2D'
layout(descriptor_heap) uniform texture2D sized[4]; // error: a view of a descriptor heap must be an array with no
layout(descriptor_heap) uniform Block { float a; } grid[][2]; // error: a descriptor heap cannot be viewed as an
resourceheap Heap {
    texture2D first[]; // error: only the last member of a heap can be an array with no size
    texture2D second;
} heap;
void main() {}
