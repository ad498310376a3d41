// flags: --target-env=vulkan1.3
#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_NV_shader_atomic_fp16_vector : require
layout(binding = 0, rgba16f) uniform image2D sums;
coopmat<float, gl_ScopeWorkgroup, 8, 8, gl_MatrixUseA> tile; // error: must be gl_ScopeSubgroup
void main() {
    imageAtomicAdd(sums, ivec2(0), f16vec4(1));
    imageAtomicAdd(sums, ivec2(0), f16vec2(1)); // error: whose format is rg16f
}
