// flags: -fspv-extension=SPV_EXT_descriptor_indexing
// target: vulkan1.1
// Four invocations fit in one wave on any device.
RWStructuredBuffer<int> o : register(u0);

[numthreads(4, 1, 1)]
void main(uint id : SV_GroupIndex)
{
    int value = id * 2 - 3;
    int results[] = {
        WaveActiveSum(value * value),     // expect: 20
        WaveActiveMin(value),             // expect: -3
        WaveActiveMax((uint)value),       // expect: -1
        WavePrefixProduct(value),         // expect: 3
        WaveActiveBallot(value > 0).x,    // expect: 12
        WaveActiveCountBits(id != 1),     // expect: 3
        WavePrefixCountBits(true),        // expect: 2
        WaveReadLaneAt(value, 3),         // expect: 3
        WaveReadLaneFirst(value),         // expect: -3
        QuadReadAcrossY(value),           // expect: -3
        QuadReadLaneAt(value, id - 1),    // expect: -1
        WaveActiveAllEqual(int2(1, id)),  // expect: 1 0
        QuadAny(id == 1) + QuadAll(id != 1), // expect: 1
        WaveActiveBitOr(1u << id),        // expect: 15
        WaveGetLaneIndex() + WaveIsFirstLane(), // expect: 2
    };
    if (id == 2)
        for (int i = 0; i < 16; i++)
            o[i] = results[i];
}
