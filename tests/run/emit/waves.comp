#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
// What HLSL builds from other operations on waves. Each bit is one check, and holds for any size of subgroup.
// target: vulkan1.1
// expect: 511
layout(local_size_x = 16) in;
layout(binding = 0) buffer Data { uint passed; };
shared uint checks;

void check(uint bit, bool holds)
{
    if (!holds)
        atomicAnd(checks, ~(1u << bit));
}

void main()
{
    checks = 511;
    barrier();
    uint lane = gl_SubgroupInvocationID, count = subgroupAdd(1u);
    uvec4 everyone = subgroupBallot(true), odd = subgroupBallot((lane & 1) == 1);
    check(0, gl_SubgroupID * gl_SubgroupSize + lane == gl_LocalInvocationIndex);
    check(1, gl_NumSubgroups == (15 + gl_SubgroupSize) / gl_SubgroupSize);
    check(2, subgroupBallotBitCount(odd) == count / 2 && subgroupBallotExclusiveBitCount(odd) == lane / 2);
    check(3, subgroupBallotInclusiveBitCount(everyone) == lane + 1 && subgroupInclusiveAdd(2) == 2 * lane + 2);
    check(4, subgroupBallotFindLSB(odd) == 1 && subgroupBallotFindMSB(everyone) == count - 1);
    check(5, subgroupInverseBallot(odd) == ((lane & 1) == 1) && subgroupBallotBitExtract(odd, 1));
    check(6, gl_SubgroupEqMask.x == 1u << lane && gl_SubgroupLtMask.x == (1u << lane) - 1);
    check(7, (gl_SubgroupGeMask & gl_SubgroupLeMask) == gl_SubgroupEqMask && (gl_SubgroupGtMask.x & (1u << lane)) == 0);
    check(8, subgroupOr(-int(lane == 1)) == -1 && !subgroupAnd(lane == 0));
    barrier();
    passed = checks;
}
