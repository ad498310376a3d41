#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_int16 : require
// It wraps in SPIR-V and is undefined in C++, so the stand-in for Metal stops at it.
layout(binding = 0) buffer Data { int most, least, results[]; };
// input: 2147483647 -2147483648

void main()
{
    results[0] = most + 1;
    results[1] = (ivec2(least) - 1).y;
    results[2] = most * most;
    results[3] = -least;
    // expect: _ _ -2147483648 2147483647 1 -2147483648
    int turns = 0;
    for (int i = most - 1; i <= most && turns < 3; i++)
        turns++;
    for (int i = 0; i < most; i++) {
        if (i < 0)
            break;
        i = most;
        turns++;
    }
    results[4] = turns; // expect: 4
    uint16_t wide = uint16_t(most);
    results[5] = int(wide * wide) + int(uint16_t(wide + wide) >> 15); // expect: 2
    int high, low;
    imulExtended(least, most, high, low);
    results[6] = high;  // expect: -1073741824
    results[7] = ivec2(most % -7, 0).x == 0 ? 0 : results.length(); // expect: 8
}
