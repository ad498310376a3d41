// flags: -S
RWTexture2D<float2> pairs;     // check: OpTypeImage %float 2D \d 0 0 2 Rg32f
RWTexture3D<float3> triples;   // check: OpTypeImage %float 3D \d 0 0 2 Unknown
RWTexture1D<min16float4> low;  // check: OpTypeImage %float 1D \d 0 0 2 Rgba16f
Buffer<uint> words;            // check: OpTypeImage %uint Buffer \d 0 0 1 R32ui
[[vk::image_format("rgba8")]] RWTexture2DArray<float4> named; // check: OpTypeImage %float 2D \d 1 0 2 Rgba8

void clear(RWTexture2DArray<float4> image) { image[uint3(0, 0, 0)] = 0; } // check-not: OpBitcast

[numthreads(1, 1, 1)]
void main()
{
    pairs[uint2(0, 0)] = words[0];
    triples[uint3(0, 0, 0)] = 1;
    low[0] = 1;
    clear(named);
}
