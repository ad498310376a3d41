// flags: -S -fvk-bind-resource-heap 3 1 -fvk-bind-sampler-heap 4 2
// check: %ResourceDescriptorHeap\w* Binding 3$  // check: %ResourceDescriptorHeap\w* DescriptorSet 1$
// check: %SamplerDescriptorHeap Binding 4$  // check: %SamplerDescriptorHeap DescriptorSet 2$
[numthreads(1, 1, 1)]
void main(uint id : SV_GroupIndex)
{
    Texture2D map = ResourceDescriptorHeap[id];
    SamplerState filter = SamplerDescriptorHeap[0];
    RWBuffer<float4> results = ResourceDescriptorHeap[1];
    results[0] = map.SampleLevel(filter, 0, 0);
}
