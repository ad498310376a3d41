// flags: --target-env=vulkan1.3
#version 460
#extension GL_ARB_fragment_shader_interlock : require
#extension GL_EXT_control_flow_attributes : require
#extension GL_EXT_shader_tile_image : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_NV_cooperative_vector : require
layout(binding = 0) buffer Data { uint word; float weights[]; };
layout(location = 0) tileImageEXT uattachmentEXT before;
layout(location = 0) out vec4 after; // error: must agree in scalar type
invariant in vec2; // error: only an output can be 'invariant'
const int memory = gl_StorageSemanticsBuffer;

void main() {
    endInvocationInterlockARB(); // error: begin its interlock once
    atomicCompSwap(word, 1u, 2u, gl_ScopeDevice, memory, gl_SemanticsAcquireRelease, memory, gl_SemanticsAcquire);
    atomicCompSwap(word, 1u, 2u, gl_ScopeDevice, memory, gl_SemanticsRelease, memory, gl_SemanticsAcquire); // error: more than the first
    atomicCompSwap(word, 1u, 2u, gl_ScopeDevice, 0, gl_SemanticsVolatile, 0, 0); // error: volatile, or neither
    [[dependency_length(0)]] for (;;) break; // error: at least 1
    coopvecNV<float, 8> given, result;
    const int real = gl_ComponentTypeFloat32NV;
    coopVecMatMulNV(result, given, real, weights, 0, real, 8, 16, 0, false, 64); // error: a vector of K components
}
