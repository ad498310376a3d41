// flags: --target-env=vulkan1.3
#version 450
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_cooperative_matrix_maintenance1 : require

float add(const in float a, const in float b) { return a + b; }

void main()
{
    coopmat<float, gl_ScopeSubgroup, 16, 8, gl_MatrixUseAccumulator> m;
    coopmat<float, gl_ScopeSubgroup, 16, 8, gl_MatrixUseA> a;
    coopMatReduceEXT(m, m, gl_CooperativeMatrixReduce2x2EXT, add); // error: the size and scope that this reduction gives
    coopMatReduceEXT(m, m, 5, add);                                // error: one of the gl_CooperativeMatrixReduce constants
    coopMatReduceEXT(m, a, gl_CooperativeMatrixReduceRowEXT, add); // error: gl_MatrixUseAccumulator
    coopMatTransposeEXT(a, m);                                     // error: the transpose's size
    coopmat<float, gl_ScopeSubgroup, 16, 8, gl_MatrixUseB>(a);     // error: cannot be constructed from
}
