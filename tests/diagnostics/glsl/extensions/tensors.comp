// flags: --target-env=vulkan1.3
#version 460
#extension GL_ARM_tensors : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_NV_cooperative_matrix2 : require
#extension GL_NV_cooperative_matrix : require
#define Matrix coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator>
layout(binding = 0) writeonly uniform tensorARM<float, 1> written;
layout(binding = 1) uniform tensorARM<float, 1> tensor;
uniform tensorARM<float, 1> unbound; // warning: 'unbound' has no 'layout(binding = N)', so it takes binding 0
shared Matrix common_matrix; // error: 'coopmat<float, 3, 16, 16, 2>' cannot be in memory that invocations share

float constant() { return 1.0; }
float overloaded(int a) { return 1.0; }
float overloaded(uint a) { return 1.0; }

void main()
{
    float value;
    uint at[1] = {0};
    tensorReadARM(written, at, value); // error: 'tensorReadARM' cannot take a tensor that is 'writeonly'
    tensorReadARM(tensor, at, value, gl_TensorOperandsOutOfBoundsValueARM); // error: gl_TensorOperandsOutOfBoundsValueARM
    Matrix matrix;
    coopMatPerElementNV(matrix, matrix, constant); // error: 'coopMatPerElementNV' needs a function like 'float
    coopMatPerElementNV(matrix, matrix, overloaded); // error: 'overloaded' must have exactly one overload to be
    setTensorLayoutDimensionNV(createTensorLayoutNV(2), 1); // error: 'setTensorLayoutDimensionNV' takes 2 values
    tensorLayoutNV<9> too_deep; // error: the number of dimensions must be from 1 to 5
    coopmat<float, gl_ScopeSubgroup> too_few; // error: 'coopmat' takes 5 parameters in angle brackets, not 2
    fcoopmatNV<7, gl_ScopeSubgroup, 8, 8> odd; // error: 'fcoopmatNV' starts with the number of bits in a component
}
