// A scope that the stage or the target lacks becomes the device's, which is 1.
// flags: -S
#version 450
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 0) buffer Counters { int count; };
void main() {
    atomicAdd(count, 5, gl_ScopeWorkgroup, 0, 0); // check: OpAtomicIAdd %int \S+ %uint_1
    atomicOr(count, 5, gl_ScopeSubgroup, 0, 0); // check: OpAtomicOr %int \S+ %uint_1
    atomicXor(count, 5, gl_ScopeInvocation, 0, 0); // check: OpAtomicXor %int \S+ %int_4
    memoryBarrier(gl_ScopeInvocation, gl_StorageSemanticsBuffer, gl_SemanticsAcquire); // check: OpMemoryBarrier %uint_1
}
