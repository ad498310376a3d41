/* Generated from textures.def by tools/generate_name_indexes.py. */
/* clang-format off */
static const struct {
    char n0[7]; char n1[11]; char n2[12]; char n3[11]; char n4[10]; char n5[14]; char n6[15]; char n7[19]; char n8[14];
    char n9[7]; char n10[10]; char n11[12]; char n12[11]; char n13[12]; char n14[10]; char n15[13]; char n16[15];
    char n17[14]; char n18[15]; char n19[5]; char n20[14]; char n21[18]; char n22[23]; char n23[32]; char n24[12];
    char n25[23]; char n26[6]; char n27[10]; char n28[10]; char n29[9]; char n30[10]; char n31[6]; char n32[10];
    char n33[10]; char n34[9]; char n35[10]; char n36[6]; char n37[10]; char n38[10]; char n39[9]; char n40[10];
    char n41[8]; char n42[12]; char n43[12]; char n44[11]; char n45[12];
} hlsl_textures_spellings = {
    "Sample", "SampleBias", "SampleLevel", "SampleGrad", "SampleCmp", "SampleCmpBias", "SampleCmpLevel",
    "SampleCmpLevelZero", "SampleCmpGrad", "Gather", "GatherRed", "GatherGreen", "GatherBlue", "GatherAlpha",
    "GatherCmp", "GatherCmpRed", "GatherCmpGreen", "GatherCmpBlue", "GatherCmpAlpha", "Load", "GetDimensions",
    "GetSamplePosition", "CalculateLevelOfDetail", "CalculateLevelOfDetailUnclamped", "SubpassLoad",
    "CheckAccessFullyMapped", "tex1D", "tex1Dgrad", "tex1Dbias", "tex1Dlod", "tex1Dproj", "tex2D", "tex2Dgrad",
    "tex2Dbias", "tex2Dlod", "tex2Dproj", "tex3D", "tex3Dgrad", "tex3Dbias", "tex3Dlod", "tex3Dproj", "texCUBE",
    "texCUBEgrad", "texCUBEbias", "texCUBElod", "texCUBEproj",
};
static const uint16_t hlsl_textures_spelling_at[] = {
    0, 0, 7, 18, 30, 41, 51, 65, 80, 99, 113, 120, 130, 142, 153, 165, 175, 188, 203, 217, 232, 237, 251, 269, 292, 324,
    336, 359, 365, 375, 385, 394, 404, 410, 420, 430, 439, 449, 455, 465, 475, 484, 494, 502, 514, 526, 537,
};
static const uint16_t hlsl_textures_next_row[] = {
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0,
};
static const uint16_t hlsl_textures_slots[] = {
    0, 31, 0, 32, 43, 8, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 16, 22, 0, 0, 0, 0, 37, 39, 0, 29, 33, 24, 45, 18, 0, 11, 13,
    0, 30, 0, 3, 6, 34, 41, 0, 0, 5, 0, 38, 0, 0, 0, 0, 10, 0, 0, 21, 0, 0, 0, 17, 0, 26, 7, 0, 0, 0, 0, 0, 0, 0, 0, 12,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 9, 0, 0, 15, 0, 0, 0, 0, 0, 0, 0, 23, 2, 20, 25, 36, 0, 0, 19, 0, 46, 0, 0, 0, 42,
    0, 0, 44, 14, 4, 27, 35, 0, 0, 0, 40, 0, 0, 28, 0, 0, 0, 0, 0, 0, 0, 0,
};
static const NameIndex hlsl_textures_index = {
    (const char *)&hlsl_textures_spellings, hlsl_textures_spelling_at,
    hlsl_textures_next_row, hlsl_textures_slots, 127,
};
