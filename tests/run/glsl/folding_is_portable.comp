#version 450
// Processors and C libraries disagree on each of these, and the folded bits must not show it.
layout(binding = 0) buffer Data { uint data[]; };

const float infinity = uintBitsToFloat(0x7F800000u);
const float marked_nan = uintBitsToFloat(0xFFC00123u);

void main()
{
    data[0] = floatBitsToUint(infinity - infinity);                 // expect: 0x7FC00000
    data[1] = floatBitsToUint(marked_nan * 2.0);                    // expect: 0x7FC00000
    data[2] = floatBitsToUint(dot(vec2(infinity), vec2(0.0)));      // expect: 0x7FC00000
    data[3] = floatBitsToUint(-marked_nan);                         // expect: 0x7FC00123
    data[4] = floatBitsToUint(clamp(-0.0, 0.0, 1.0));               // expect: 0
    data[5] = floatBitsToUint(sin(1e22));                           // expect: 0xBF3BECC4

    // Fused, or in an x87 register, the sum would keep the product's last bits.
    const double near_one = 1.0lf + 1.0lf / 1073741824.0lf;
    const double square = near_one * near_one;
    data[6] = uint(dot(dvec2(-square, near_one), dvec2(1.0, near_one)) == 0.0lf); // expect: 1
    data[7] = uint(round(0.49999999999999994lf));                                 // expect: 0
}
