// flags: --target-env=vulkan1.3
#version 450
#extension GL_EXT_float_e2m1 : require
#extension GL_EXT_float_ue8m0 : require
#extension GL_KHR_cooperative_matrix : require

struct Nested { floate2m1_t value; };
layout(binding = 0) buffer Data { Nested nested; };   // error: smaller than a byte
layout(location = 0) out floatue8m0_t scale;          // error: an input or an output cannot be
layout(location = 0) in float given;
coopmat<floate2m1_t, 3, 16, 16, 0> matrix;            // error: cannot be made of

void main()
{
    floate2m1_t small = 1.0fe2m1;
    floatue8m0_t power = 2.0fue8m0;
    small = floate2m1_t(given);     // error: only a constant can be converted
    int whole = int(small);         // error: convert it to 'float' first
    float implicit = power;         // error: cannot convert
    small = small + small;          // error: '+'
    unpackFloat4xfe2m1EXT(given);   // error: cannot convert 'float' to 'uint16_t'
    floate2m3_t(1.0);               // error: GL_EXT_float_e2m3
}
