#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_vote : require
#extension GL_KHR_shader_subgroup_shuffle : require
#extension GL_KHR_shader_subgroup_quad : require
// What Metal lacks for subgroups, among four invocations of which the second stays out.
// target: vulkan1.1
layout(local_size_x = 4) in;
layout(binding = 0) buffer Data { int given[4]; int results[][4]; };
// input: 5 -9 -2 7

void main()
{
    uint lane = gl_SubgroupInvocationID;
    int own = given[lane];
    results[0][lane] = int(subgroupQuadSwapVertical(own > 0));
    if (lane == 1)
        return;
    results[1][lane] = subgroupInclusiveMin(own);
    results[2][lane] = subgroupExclusiveMax(own);
    results[3][lane] = subgroupExclusiveAnd(own);
    results[4][lane] = int(subgroupXor(own > 0)) + 2 * int(subgroupAllEqual(bvec2(own != 0)));
    uvec4 ballot = subgroupBallot(own > 0);
    results[5][lane] = int(subgroupBallotExclusiveBitCount(ballot) + 10 * subgroupBallotFindMSB(ballot));
    results[6][lane] = int(gl_SubgroupLeMask.x) + 100 * int(subgroupInverseBallot(ballot));
    // expect: _ _ _ _   0 1 1 0   5 _ -2 -2   -2147483648 _ 5 5   -1 _ 5 4   2 _ 2 2   30 _ 31 31   101 _ 7 115
}
