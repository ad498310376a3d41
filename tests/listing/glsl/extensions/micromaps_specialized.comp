// flags: -S --target-env=vulkan1.3
// needs: spirv-val=2026.4
#version 460
#extension GL_EXT_ray_query : require
#extension GL_EXT_opacity_micromap_ray_query_mode : require

// check: (?s)OpacityMicromapIdKHR (%\w+).*\1 = OpSpecConstantFalse
layout(constant_id = 3) gl_EnableOpacityMicromapEXT;

void main() {}
