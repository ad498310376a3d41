#version 460
// first: msl2.0 msl2.0-ios
struct Light { vec3 direction; float range; };
// A member hides the type that it is named after.
// check: ::Light other;
struct Pair { Light Light; Light other; };
// check: packed_float3 direction;\n +float range;
layout(binding = 0, row_major) buffer Data { mat4 turn; vec4 point; int total; Pair pair; };
// check: constant int kernel_given \[\[function_constant\(1\)\]\];
layout(constant_id = 1) const int kernel = 2;
// check: #define SPRY_CONSTANT_2 3
layout(constant_id = 2) const int count = 3;
// check: threadgroup (spry_array<float2x2, count> scratch|float2 scratch\[count\]\[2\]);
shared mat2 scratch[count];
// check-not: ^constant .*float2x2
const mat2 turns[3] = mat2[](mat2(1), mat2(0, 1, -1, 0), mat2(-1));

void main()
{
    // check: for \(int i = 0; i < count; i\+\+\)
    for (int i = 0; i < count; i++)
        scratch[i] = turns[i];
    // Its test does not bound this one.
    // check: j = int\(uint\(j\) \+ 1u\)
    for (int j = 0; j <= total; j++)
        total = total * kernel + j;
    // check: Data.point = Data.point \* Data.turn;
    point = turn * point;
    // check: = spry_precise\(\w+.x \* \w+.y\);
    vec3 given = vec3(gl_GlobalInvocationID);
    precise float exact = given.x * given.y + given.z;
    pair.other = total > 0 ? pair.Light : Light(vec3(scratch[1][0], 0), exact);
}
