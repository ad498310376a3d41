/* Generated from semantics.def by tools/generate_name_indexes.py. */
/* clang-format off */
static const struct {
    char n0[12]; char n1[16]; char n2[16]; char n3[12]; char n4[14]; char n5[23]; char n6[25]; char n7[10]; char n8[15];
    char n9[26]; char n10[22]; char n11[15]; char n12[17]; char n13[24]; char n14[14]; char n15[20]; char n16[18];
    char n17[16]; char n18[15]; char n19[15]; char n20[12]; char n21[17]; char n22[16]; char n23[9]; char n24[21];
    char n25[18]; char n26[14]; char n27[20]; char n28[11]; char n29[17]; char n30[14]; char n31[9]; char n32[6];
    char n33[5]; char n34[6]; char n35[10]; char n36[17]; char n37[11]; char n38[13]; char n39[10]; char n40[12];
} hlsl_semantics_spellings = {
    "SV_POSITION", "SV_CLIPDISTANCE", "SV_CULLDISTANCE", "SV_VERTEXID", "SV_INSTANCEID", "SV_STARTVERTEXLOCATION",
    "SV_STARTINSTANCELOCATION", "SV_VIEWID", "SV_PRIMITIVEID", "SV_RENDERTARGETARRAYINDEX", "SV_VIEWPORTARRAYINDEX",
    "SV_SHADINGRATE", "SV_CULLPRIMITIVE", "SV_OUTPUTCONTROLPOINTID", "SV_TESSFACTOR", "SV_INSIDETESSFACTOR",
    "SV_DOMAINLOCATION", "SV_GSINSTANCEID", "SV_ISFRONTFACE", "SV_SAMPLEINDEX", "SV_COVERAGE", "SV_INNERCOVERAGE",
    "SV_BARYCENTRICS", "SV_DEPTH", "SV_DEPTHGREATEREQUAL", "SV_DEPTHLESSEQUAL", "SV_STENCILREF", "SV_DISPATCHTHREADID",
    "SV_GROUPID", "SV_GROUPTHREADID", "SV_GROUPINDEX", "POSITION", "PSIZE", "VPOS", "DEPTH", "PointSize",
    "HelperInvocation", "BaseVertex", "BaseInstance", "DrawIndex", "DeviceIndex",
};
static const uint16_t hlsl_semantics_spelling_at[] = {
    0, 0, 0, 12, 28, 44, 56, 70, 93, 118, 128, 143, 169, 191, 191, 206, 223, 247, 261, 281, 299, 315, 330, 345, 357,
    374, 390, 399, 420, 438, 452, 472, 483, 500, 514, 523, 529, 534, 540, 550, 567, 578, 591, 601,
};
static const uint16_t hlsl_semantics_next_row[] = {
    0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 14, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0,
};
static const uint16_t hlsl_semantics_slots[] = {
    8, 43, 0, 0, 0, 0, 0, 0, 0, 0, 26, 0, 0, 0, 0, 0, 11, 0, 3, 0, 0, 34, 0, 0, 0, 0, 36, 0, 0, 0, 15, 37, 5, 40, 0, 30,
    0, 18, 16, 0, 42, 0, 27, 0, 23, 0, 0, 22, 0, 0, 9, 0, 0, 10, 0, 17, 19, 0, 33, 35, 24, 0, 0, 0, 0, 0, 32, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 6, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 25, 13, 41, 31, 0, 38, 12, 0, 0, 0, 20, 0, 0, 0,
    0, 0, 0, 1, 7, 39, 0, 0, 29, 21, 0, 28, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
};
static const NameIndex hlsl_semantics_index = {
    (const char *)&hlsl_semantics_spellings, hlsl_semantics_spelling_at,
    hlsl_semantics_next_row, hlsl_semantics_slots, 127,
};
