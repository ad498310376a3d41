// flags: -S -fauto-map-locations
#version 450
#extension GL_EXT_spirv_intrinsics : require

spirv_execution_mode(extensions = ["SPV_EXT_shader_stencil_export"], capabilities = [5013], 5027);
spirv_decorate(11, 5014) out int stencil; // check-not: Location

void main() { stencil = 1; }
