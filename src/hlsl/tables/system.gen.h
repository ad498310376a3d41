/* Generated from system.def by tools/generate_name_indexes.py. */
/* clang-format off */
static const struct {
    char n0[15]; char n1[15]; char n2[14]; char n3[15]; char n4[15]; char n5[15]; char n6[20]; char n7[24]; char n8[27];
    char n9[19]; char n10[32]; char n11[20]; char n12[33]; char n13[17]; char n14[30]; char n15[7]; char n16[13];
    char n17[20]; char n18[13]; char n19[13]; char n20[21]; char n21[26]; char n22[28]; char n23[26]; char n24[25];
    char n25[10]; char n26[19]; char n27[22]; char n28[7]; char n29[11]; char n30[6]; char n31[7]; char n32[6];
    char n33[27]; char n34[30]; char n35[28]; char n36[28]; char n37[28]; char n38[26]; char n39[26]; char n40[26];
    char n41[25]; char n42[25]; char n43[25]; char n44[26]; char n45[17]; char n46[17]; char n47[16]; char n48[17];
    char n49[17]; char n50[17]; char n51[22]; char n52[26]; char n53[29];
} hlsl_system_spellings = {
    "InterlockedAdd", "InterlockedAnd", "InterlockedOr", "InterlockedXor", "InterlockedMin", "InterlockedMax",
    "InterlockedExchange", "InterlockedCompareStore", "InterlockedCompareExchange", "GroupMemoryBarrier",
    "GroupMemoryBarrierWithGroupSync", "DeviceMemoryBarrier", "DeviceMemoryBarrierWithGroupSync", "AllMemoryBarrier",
    "AllMemoryBarrierWithGroupSync", "Append", "RestartStrip", "SetMeshOutputCounts", "DispatchMesh", "IsHelperLane",
    "GetAttributeAtVertex", "EvaluateAttributeCentroid", "EvaluateAttributeAtCentroid", "EvaluateAttributeAtSample",
    "EvaluateAttributeSnapped", "ReadClock", "ext_execution_mode", "ext_execution_mode_id", "printf", "DebugBreak",
    "abort", "errorf", "noise", "GetRenderTargetSampleCount", "GetRenderTargetSamplePosition",
    "Process2DQuadTessFactorsAvg", "Process2DQuadTessFactorsMax", "Process2DQuadTessFactorsMin",
    "ProcessQuadTessFactorsAvg", "ProcessQuadTessFactorsMax", "ProcessQuadTessFactorsMin", "ProcessTriTessFactorsAvg",
    "ProcessTriTessFactorsMax", "ProcessTriTessFactorsMin", "ProcessIsolineTessFactors", "InterlockedAdd64",
    "InterlockedAnd64", "InterlockedOr64", "InterlockedXor64", "InterlockedMin64", "InterlockedMax64",
    "InterlockedExchange64", "InterlockedCompareStore64", "InterlockedCompareExchange64",
};
static const uint16_t hlsl_system_spelling_at[] = {
    0, 0, 15, 30, 44, 59, 74, 89, 109, 133, 160, 179, 211, 231, 264, 281, 311, 318, 331, 351, 364, 377, 398, 424, 452,
    478, 503, 513, 532, 554, 561, 572, 578, 585, 591, 618, 648, 676, 704, 732, 758, 784, 810, 835, 860, 885, 911, 928,
    945, 961, 978, 995, 1012, 1034, 1060,
};
static const uint16_t hlsl_system_next_row[] = {
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
};
static const uint16_t hlsl_system_slots[] = {
    43, 0, 35, 0, 2, 9, 46, 0, 0, 27, 0, 0, 0, 0, 0, 0, 0, 0, 5, 0, 0, 0, 41, 0, 0, 29, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    10, 13, 48, 21, 6, 20, 36, 47, 0, 0, 45, 0, 14, 34, 0, 0, 22, 0, 18, 17, 30, 0, 0, 0, 0, 0, 0, 51, 31, 33, 24, 16,
    0, 0, 0, 26, 0, 0, 54, 0, 0, 0, 0, 0, 0, 8, 4, 44, 52, 38, 7, 53, 49, 0, 1, 0, 0, 25, 32, 0, 0, 0, 0, 0, 3, 37, 0,
    0, 0, 23, 0, 0, 50, 40, 0, 0, 0, 0, 0, 0, 0, 28, 0, 39, 19, 0, 12, 15, 0, 42, 11,
};
static const NameIndex hlsl_system_index = {
    (const char *)&hlsl_system_spellings, hlsl_system_spelling_at,
    hlsl_system_next_row, hlsl_system_slots, 127,
};
