// flags: --target-env=vulkan1.2
#version 460
#extension GL_EXT_spirv_intrinsics : require
#extension GL_EXT_ray_query : require
#extension GL_EXT_opacity_micromap_ray_query_mode : require
struct gl_EnableOpacityMicromapEXT { bool is_on; }; // error: 'gl_EnableOpacityMicromapEXT' must be a constant 'bool'
void main() {}
