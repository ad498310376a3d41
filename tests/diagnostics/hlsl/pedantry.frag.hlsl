// With a shader model, spry also refuses what only DXC minds.
// flags: -fshader-model=6.0
row_major float4 not_a_matrix;       // error: only a matrix can be 'row_major'
Texture2D misplaced : register(u0);  // error: belongs in a 't' register
Texture2D<float4x4> too_wide;        // error: a texel must be a scalar or a vector
[[vk::location(0)]] cbuffer C { float c; } // error: this attribute has no meaning here
ConsumeStructuredBuffer<float> queue;

float4 main(float4 colour : COLOR) : SV_Target
{
    groupshared float local;         // error: 'groupshared' has no meaning here
    queue.Append(1);                 // error: has no method 'Append'
    return colour[int2(0, 1)];       // error: this index must have 1 component  // warning: is truncated
}
