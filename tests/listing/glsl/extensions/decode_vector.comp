// flags: -S --target-env=vulkan1.3
// needs: spirv-val=2026.4
#version 450
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_long_vector : require
#extension GL_NV_cooperative_matrix_decode_vector : require

layout(local_size_x = 32) in;
layout(binding = 0) buffer Data { float data[]; };
layout(buffer_reference) buffer Block { vec2 pair; };

float one(const in Block block, const in uint at[2], const in uint inside[2]) { return block.pair[inside[1]]; }
vec2 two(const in Block block, const in uint at[2], const in uint inside[2]) { return block.pair; }
vector<float, 8> eight(const in Block block, const in uint at[2], const in uint inside[2])
{
    return vector<float, 8>(block.pair.x);
}

void main()
{
    coopmat<float, gl_ScopeWorkgroup, 16, 16, gl_MatrixUseA> m;
    // check: OpCapability CooperativeMatrixDecodeVectorNV // check: DecodeFunc\|DecodeVectorFunc %one\S* %two
    coopMatLoadTensorNV(m, data, 0, createTensorLayoutNV(2), one, two);
    coopMatLoadTensorNV(m, data, 0, createTensorLayoutNV(2), one, eight); // check: DecodeVectorFunc %one\S* %eight
}
