// HLSL's min, max and saturate pass over a NaN, which GLSL's need not.
// input: 0x7FC00000 2.0
// expect: _ 2.0 2.0 2.0 2.0 0.0
[[vk::binding(0)]] RWStructuredBuffer<float> data;

[numthreads(1, 1, 1)]
void main()
{
    data[2] = min(data[0], data[1]);
    data[3] = max(data[1], data[0]);
    data[4] = max(data[0], data[1]);
    data[5] = saturate(data[0]);
}
