// A choice between a fixed element and a marked one is marked, and needs the capability.
// flags: --target-env=vulkan1.2 -S
// check: OpCapability StorageBufferArrayNonUniformIndexing
// check: OpDecorate (%\w+) NonUniform\n[\s\S]* OpLoad %v4float \1$
StructuredBuffer<float4> buffers[] : register(t0);

float4 main(nointerpolation uint index : INDEX) : SV_Target
{
    StructuredBuffer<float4> chosen = buffers[0];
    if (index > 4)
        chosen = buffers[NonUniformResourceIndex(index)];
    return chosen[1];
}
