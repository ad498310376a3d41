/* Generated from special_functions.def by tools/generate_name_indexes.py. */
/* clang-format off */
static const struct {
    char n0[12]; char n1[13]; char n2[14]; char n3[14]; char n4[15]; char n5[16]; char n6[17]; char n7[21]; char n8[20];
    char n9[24]; char n10[20]; char n11[21]; char n12[16]; char n13[20]; char n14[19]; char n15[21]; char n16[19];
    char n17[27]; char n18[27]; char n19[24]; char n20[20]; char n21[28]; char n22[26]; char n23[22]; char n24[20];
    char n25[14]; char n26[15]; char n27[16]; char n28[19]; char n29[32]; char n30[29]; char n31[12]; char n32[20];
    char n33[20]; char n34[20]; char n35[14]; char n36[15]; char n37[14]; char n38[20]; char n39[22]; char n40[20];
    char n41[22]; char n42[20]; char n43[22]; char n44[21]; char n45[23]; char n46[20]; char n47[22]; char n48[20];
    char n49[22]; char n50[21]; char n51[23]; char n52[20]; char n53[22]; char n54[20]; char n55[22]; char n56[21];
    char n57[23]; char n58[20]; char n59[15]; char n60[9]; char n61[23]; char n62[21]; char n63[17]; char n64[19];
    char n65[24]; char n66[22]; char n67[23]; char n68[28]; char n69[20]; char n70[21]; char n71[25]; char n72[25];
    char n73[31]; char n74[31]; char n75[31]; char n76[31];
} glsl_special_functions_spellings = {
    "coopMatLoad", "coopMatStore", "coopMatMulAdd", "coopMatLoadNV", "coopMatStoreNV", "coopMatMulAddNV",
    "coopMatReduceEXT", "coopMatPerElementEXT", "coopMatTransposeEXT", "coopMatGetCoordinateEXT", "coopMatLoadTensorNV",
    "coopMatStoreTensorNV", "coopMatReduceNV", "coopMatPerElementNV", "coopMatTransposeNV", "createTensorLayoutNV",
    "createTensorViewNV", "setTensorLayoutBlockSizeNV", "setTensorLayoutDimensionNV", "setTensorLayoutStrideNV",
    "sliceTensorLayoutNV", "setTensorLayoutClampValueNV", "setTensorViewDimensionsNV", "setTensorViewStrideNV",
    "setTensorViewClipNV", "coopVecLoadNV", "coopVecStoreNV", "coopVecMatMulNV", "coopVecMatMulAddNV",
    "coopVecOuterProductAccumulateNV", "coopVecReduceSumAccumulateNV", "bitcastQCOM", "extractSubArrayQCOM",
    "vectorToCoopmatQCOM", "coopmatToVectorQCOM", "tensorReadARM", "tensorWriteARM", "tensorSizeARM",
    "packFloat2xfe2m1EXT", "unpackFloat2xfe2m1EXT", "packFloat4xfe2m1EXT", "unpackFloat4xfe2m1EXT",
    "packFloat8xfe2m1EXT", "unpackFloat8xfe2m1EXT", "packFloat16xfe2m1EXT", "unpackFloat16xfe2m1EXT",
    "packFloat4xfe2m3EXT", "unpackFloat4xfe2m3EXT", "packFloat8xfe2m3EXT", "unpackFloat8xfe2m3EXT",
    "packFloat16xfe2m3EXT", "unpackFloat16xfe2m3EXT", "packFloat4xfe3m2EXT", "unpackFloat4xfe3m2EXT",
    "packFloat8xfe3m2EXT", "unpackFloat8xfe3m2EXT", "packFloat16xfe3m2EXT", "unpackFloat16xfe3m2EXT",
    "saturatedConvertEXT", "debugPrintfEXT", "abortEXT", "colorAttachmentReadEXT", "fragmentMaskFetchAMD",
    "fragmentFetchAMD", "textureFootprintNV", "textureFootprintClampNV", "textureFootprintLodNV",
    "textureFootprintGradNV", "textureFootprintGradClampNV", "textureWeightedQCOM", "textureBoxFilterQCOM",
    "textureBlockMatchSADQCOM", "textureBlockMatchSSDQCOM", "textureBlockMatchWindowSADQCOM",
    "textureBlockMatchWindowSSDQCOM", "textureBlockMatchGatherSADQCOM", "textureBlockMatchGatherSSDQCOM",
};
static const uint16_t glsl_special_functions_spelling_at[] = {
    0, 0, 12, 25, 39, 53, 68, 84, 101, 122, 142, 166, 186, 207, 223, 243, 262, 283, 302, 329, 356, 380, 400, 428, 454,
    476, 496, 510, 525, 541, 560, 592, 621, 633, 653, 673, 693, 707, 722, 736, 756, 778, 798, 820, 840, 862, 883, 906,
    926, 948, 968, 990, 1011, 1034, 1054, 1076, 1096, 1118, 1139, 1162, 1182, 1197, 1206, 1229, 1250, 1267, 1286, 1310,
    1332, 1355, 1383, 1403, 1424, 1449, 1474, 1505, 1536, 1567,
};
static const uint16_t glsl_special_functions_next_row[] = {
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
};
static const uint16_t glsl_special_functions_slots[] = {
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 65, 29, 0, 0, 0, 22, 0, 0, 0, 0, 0, 0, 0, 61, 69, 46, 0, 0, 0, 0, 47, 48, 0, 0, 20, 0,
    0, 59, 0, 0, 0, 0, 0, 0, 71, 17, 0, 0, 27, 13, 55, 0, 0, 6, 56, 0, 0, 64, 0, 0, 0, 0, 0, 0, 0, 0, 0, 18, 0, 0, 0,
    10, 73, 0, 0, 0, 54, 0, 0, 0, 0, 0, 0, 0, 0, 0, 32, 0, 62, 0, 0, 0, 0, 0, 0, 36, 0, 0, 0, 0, 0, 0, 0, 74, 0, 0, 42,
    0, 15, 2, 0, 3, 0, 44, 38, 0, 0, 0, 0, 0, 0, 0, 19, 0, 0, 76, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 49, 0,
    8, 16, 0, 63, 67, 0, 0, 0, 23, 0, 0, 1, 0, 0, 0, 0, 4, 0, 50, 0, 0, 0, 0, 35, 0, 24, 53, 0, 0, 58, 0, 0, 5, 0, 11,
    7, 28, 33, 0, 0, 0, 0, 12, 26, 0, 0, 40, 0, 0, 0, 0, 0, 0, 0, 0, 0, 14, 0, 0, 68, 0, 0, 57, 66, 0, 45, 0, 0, 0, 0,
    34, 0, 0, 51, 0, 0, 60, 41, 39, 52, 31, 0, 75, 77, 0, 25, 37, 0, 0, 0, 9, 0, 0, 0, 0, 0, 0, 0, 30, 0, 0, 0, 0, 21,
    43, 0, 0, 0, 70, 72, 0, 0,
};
static const NameIndex glsl_special_functions_index = {
    (const char *)&glsl_special_functions_spellings, glsl_special_functions_spelling_at,
    glsl_special_functions_next_row, glsl_special_functions_slots, 255,
};
