// flags: -S --target-env=vulkan1.3
// needs: spirv-val=2026.4
#version 450
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_cooperative_matrix_maintenance1 : require

layout(local_size_x = 32) in;
layout(binding = 0) buffer Data { uvec2 place; float data[]; };

float add(const in float a, const in float b) { return a + b; }
float add_row(const in uint row, const in uint column, const in float a) { return a + row; }

// check: OpExtension "SPV_EXT_cooperative_matrix_maintenance1" // check-not: SPV_NV|ConversionsNV
void main()
{
    coopmat<float, gl_ScopeSubgroup, 16, 8, gl_MatrixUseAccumulator> m;
    coopmat<float, gl_ScopeSubgroup, 8, 16, gl_MatrixUseA> transposed;
    coopMatLoad(m, data, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
    coopMatReduceEXT(m, m, gl_CooperativeMatrixReduceRowEXT, add); // check: OpCooperativeMatrixReduceNV .* Row %add
    coopMatPerElementEXT(m, m, add_row);                           // check: OpCooperativeMatrixPerElementOpNV .* %add_row
    coopMatTransposeEXT(transposed, m); // check: (?s)OpDecorate (%\d+) CooperativeMatrixTransposeEXT.*\1 = OpCooperativeMatrixConvertNV
    place = coopMatGetCoordinateEXT(m, 1);                         // check: OpCooperativeMatrixGetCoordinateEXT %v2uint %\d+ %uint_1
    coopMatStore(coopmat<float, gl_ScopeSubgroup, 8, 16, gl_MatrixUseAccumulator>(transposed), data, 0, 16,
                 gl_CooperativeMatrixLayoutRowMajor);
}
