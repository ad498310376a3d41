/* Generated from waves.def by tools/generate_name_indexes.py. */
/* clang-format off */
static const struct {
    char n0[14]; char n1[14]; char n2[18]; char n3[18]; char n4[14]; char n5[14]; char n6[17]; char n7[16]; char n8[17];
    char n9[19]; char n10[23]; char n11[22]; char n12[21]; char n13[22]; char n14[18]; char n15[15]; char n16[15];
    char n17[16]; char n18[16]; char n19[23]; char n20[17]; char n21[17]; char n22[18]; char n23[18]; char n24[16];
    char n25[18]; char n26[18]; char n27[17]; char n28[20]; char n29[20]; char n30[19]; char n31[8]; char n32[8];
    char n33[10]; char n34[25];
} hlsl_waves_spellings = {
    "WaveActiveSum", "WavePrefixSum", "WaveActiveProduct", "WavePrefixProduct", "WaveActiveMin", "WaveActiveMax",
    "WaveActiveBitAnd", "WaveActiveBitOr", "WaveActiveBitXor", "WaveMultiPrefixSum", "WaveMultiPrefixProduct",
    "WaveMultiPrefixBitAnd", "WaveMultiPrefixBitOr", "WaveMultiPrefixBitXor", "WaveReadLaneFirst", "WaveReadLaneAt",
    "QuadReadLaneAt", "QuadReadAcrossX", "QuadReadAcrossY", "QuadReadAcrossDiagonal", "WaveGetLaneCount",
    "WaveGetLaneIndex", "GetGroupWaveCount", "GetGroupWaveIndex", "WaveIsFirstLane", "WaveActiveAnyTrue",
    "WaveActiveAllTrue", "WaveActiveBallot", "WaveActiveCountBits", "WavePrefixCountBits", "WaveActiveAllEqual",
    "QuadAny", "QuadAll", "WaveMatch", "WaveMultiPrefixCountBits",
};
static const uint16_t hlsl_waves_spelling_at[] = {
    0, 0, 14, 28, 46, 64, 78, 92, 109, 125, 142, 161, 184, 206, 227, 249, 267, 282, 297, 313, 329, 352, 369, 386, 404,
    422, 438, 456, 474, 491, 511, 531, 550, 558, 566, 576,
};
static const uint16_t hlsl_waves_next_row[] = {
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
};
static const uint16_t hlsl_waves_slots[] = {
    14, 20, 0, 0, 0, 0, 0, 33, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 15, 23, 0, 0, 34, 0, 0, 5, 19, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 22, 24, 0, 0, 0, 18, 10, 31, 0, 0, 9, 17, 0, 0, 0, 21, 0, 0, 7, 0, 27, 0, 0, 0, 0, 0, 0, 1, 0, 0, 2, 0, 0, 0, 35,
    3, 0, 0, 13, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 28, 12, 0, 0, 0, 0, 0, 0, 0, 25, 29, 16, 30, 32, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 6, 8, 0, 0, 0, 0, 0, 0, 0, 0, 0, 26, 11,
};
static const NameIndex hlsl_waves_index = {
    (const char *)&hlsl_waves_spellings, hlsl_waves_spelling_at,
    hlsl_waves_next_row, hlsl_waves_slots, 127,
};
