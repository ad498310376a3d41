#version 450
// A component has no address in Metal, and its exchange may fail for no reason.
layout(local_size_x = 4) in;
layout(binding = 0) coherent buffer Data { uvec3 counts; int lowest; uint winner, total; };
// input: 0 10 0 0 7 0
shared ivec2 sums;

void main()
{
    uint lane = gl_LocalInvocationIndex;
    if (lane == 0)
        sums = ivec2(0, 100);
    memoryBarrierShared();
    barrier();
    atomicAdd(counts[lane % 3], 1);
    atomicMin(lowest, -int(lane));
    atomicAdd(sums.y, int(atomicCompSwap(winner, 7, 8) == 7));
    barrier();
    memoryBarrier();
    if (lane == 3)
        total = sums.y;
    // expect: 2 11 1 -3 8 101
}
