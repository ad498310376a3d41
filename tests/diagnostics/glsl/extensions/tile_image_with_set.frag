// flags: --target-env=vulkan1.2
// needs: spirv-val=2024.4
#version 460
#extension GL_EXT_shader_tile_image : require
layout(location = 0) tileImageEXT attachmentEXT plain;
layout(location = 1, set = 1) tileImageEXT attachmentEXT placed; // error: 'set' does not apply
void main() {}
