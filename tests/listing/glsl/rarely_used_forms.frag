// flags: -S --target-env=vulkan1.2
// needs: spirv-val=2026.1
#version 460
#extension GL_AMD_shader_ballot : require
#extension GL_ARB_sparse_texture2 : require
#extension GL_EXT_opacity_micromap : require
#extension GL_EXT_ray_query : require
#extension GL_EXT_shader_explicit_arithmetic_types_int16 : require
#extension GL_NV_shader_invocation_reorder : require
layout(constant_id = 7) gl_MaxDrawBuffers; // check: OpDecorate %gl_MaxDrawBuffers SpecId 7
layout(binding = 0) uniform isampler2D ids;
layout(binding = 1) uniform accelerationStructureEXT scene;
layout(location = 0) out vec4 color;

void main() {
    sparseTextureARB(ids, vec2(0), color); // check: OpConvertSToF %v4float
    color.x += addInvocationsAMD(gl_MaxDrawBuffers); // check: OpExtension "SPV_AMD_shader_ballot"
    int16_t reversed = bitfieldReverse(int16_t(color.y)); // check: OpBitReverse %uint
    hitObjectNV unused; // check-not: ShaderInvocationReorder
    rayQueryEXT query; // check: OpCapability RayTracingOpacityMicromap
    rayQueryInitializeEXT(query, scene, gl_RayFlagsForceOpacityMicromap2StateEXT, 1, vec3(0), 0, vec3(1), reversed);
}
