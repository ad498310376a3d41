/* Generated from math.def by tools/generate_name_indexes.py. */
/* clang-format off */
static const struct {
    char n0[5]; char n1[5]; char n2[5]; char n3[6]; char n4[4]; char n5[5]; char n6[4]; char n7[5]; char n8[4];
    char n9[5]; char n10[8]; char n11[8]; char n12[4]; char n13[5]; char n14[4]; char n15[5]; char n16[4]; char n17[5];
    char n18[6]; char n19[5]; char n20[6]; char n21[6]; char n22[6]; char n23[5]; char n24[5]; char n25[4]; char n26[5];
    char n27[5]; char n28[11]; char n29[6]; char n30[6]; char n31[4]; char n32[3]; char n33[24]; char n34[4];
    char n35[5]; char n36[4]; char n37[4]; char n38[6]; char n39[9]; char n40[4]; char n41[4]; char n42[6]; char n43[6];
    char n44[9]; char n45[9]; char n46[10]; char n47[12]; char n48[12]; char n49[13]; char n50[9]; char n51[9];
    char n52[9]; char n53[4]; char n54[4]; char n55[11]; char n56[11]; char n57[9]; char n58[9]; char n59[7];
    char n60[8]; char n61[6]; char n62[7]; char n63[10]; char n64[8]; char n65[9]; char n66[7]; char n67[5];
    char n68[6]; char n69[7]; char n70[4]; char n71[4]; char n72[5];
} hlsl_math_spellings = {
    "acos", "asin", "atan", "atan2", "cos", "cosh", "sin", "sinh", "tan", "tanh", "degrees", "radians", "exp", "exp2",
    "log", "log2", "pow", "sqrt", "rsqrt", "ceil", "floor", "round", "trunc", "frac", "fmod", "fma", "lerp", "step",
    "smoothstep", "isnan", "isinf", "and", "or", "NonUniformResourceIndex", "abs", "sign", "min", "max", "clamp",
    "saturate", "mad", "rcp", "log10", "ldexp", "isfinite", "isnormal", "countbits", "reversebits", "firstbitlow",
    "firstbithigh", "f16tof32", "f32tof16", "asdouble", "ddx", "ddy", "ddx_coarse", "ddy_coarse", "ddx_fine",
    "ddy_fine", "fwidth", "asfloat", "asint", "asuint", "asfloat16", "asint16", "asuint16", "sincos", "modf", "frexp",
    "select", "any", "all", "clip",
};
static const uint16_t hlsl_math_spelling_at[] = {
    0, 0, 5, 10, 15, 21, 25, 30, 34, 39, 43, 48, 56, 64, 68, 73, 77, 82, 86, 91, 97, 102, 108, 114, 120, 125, 130, 134,
    139, 144, 155, 161, 167, 171, 174, 198, 202, 207, 211, 215, 221, 230, 234, 238, 244, 250, 259, 268, 278, 290, 302,
    315, 324, 333, 333, 342, 346, 350, 361, 372, 381, 390, 397, 405, 411, 411, 418, 428, 436, 445, 452, 457, 463, 470,
    474, 478,
};
static const uint16_t hlsl_math_next_row[] = {
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 54, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 65, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
};
static const uint16_t hlsl_math_slots[] = {
    0, 0, 0, 0, 0, 0, 0, 28, 0, 0, 0, 23, 0, 0, 24, 0, 0, 0, 0, 15, 35, 0, 0, 0, 0, 0, 0, 0, 42, 0, 44, 34, 62, 0, 0, 0,
    70, 0, 0, 0, 12, 0, 0, 0, 0, 20, 27, 0, 2, 74, 0, 0, 0, 0, 52, 61, 0, 56, 0, 4, 0, 32, 0, 48, 0, 38, 69, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 29, 0, 0, 0, 37, 0, 0, 41, 0, 0, 0, 0, 51, 0, 0, 0, 18, 16, 0, 0, 0, 0, 0, 0, 0, 0, 19, 49, 0, 0,
    0, 0, 0, 0, 0, 17, 46, 31, 0, 0, 0, 0, 0, 22, 6, 36, 0, 0, 57, 0, 0, 0, 43, 1, 0, 0, 50, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    10, 0, 0, 0, 30, 0, 55, 5, 58, 0, 0, 0, 0, 0, 0, 0, 0, 0, 39, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 67, 63, 0, 0, 40, 72,
    13, 0, 21, 14, 0, 60, 0, 0, 0, 0, 75, 0, 7, 0, 9, 0, 0, 0, 0, 0, 0, 25, 59, 0, 0, 0, 3, 64, 0, 26, 0, 45, 0, 0, 0,
    53, 0, 0, 0, 0, 0, 0, 0, 0, 47, 0, 0, 0, 0, 0, 68, 0, 0, 0, 0, 0, 0, 66, 0, 8, 0, 0, 0, 0, 71, 0, 11, 73, 0, 0, 0,
    0, 0, 33, 0, 0, 0,
};
static const NameIndex hlsl_math_index = {
    (const char *)&hlsl_math_spellings, hlsl_math_spelling_at,
    hlsl_math_next_row, hlsl_math_slots, 255,
};
