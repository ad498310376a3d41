#version 450
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 0) buffer Data { uint count; };
layout(constant_id = 0) const int CHOSEN = 0;

void main()
{
    atomicLoad(count, gl_ScopeDevice, CHOSEN, 0); // error: the semantics of 'atomicLoad' must be ordinary constants
    atomicLoad(count, 99, 0, 0); // error: the scope of 'atomicLoad' must be one of the gl_Scope values
    atomicLoad(count, gl_ScopeDevice, 1, 1); // error: these are not gl_StorageSemantics and gl_Semantics values, in
    atomicLoad(count, gl_ScopeDevice, gl_StorageSemanticsBuffer, gl_SemanticsRelaxed); // error: a storage class needs an ordering
    atomicLoad(count, gl_ScopeDevice, 0, gl_SemanticsMakeVisible); // error: making writes available needs a release
    memoryBarrier(gl_ScopeDevice, gl_StorageSemanticsBuffer, gl_SemanticsAcquire | gl_SemanticsVolatile); // error: a barrier cannot be volatile, in
}
