#version 460
#extension GL_EXT_shader_tile_image : require
tileImageEXT attachmentEXT color; // error: an 'attachmentEXT' must be declared 'layout(location = N) tileImageEXT'
layout(binding = 1, input_attachment_index = 0) uniform subpassInput previous; // error: a subpass input cannot be used
void main() {}
