/* Generated from textures.def by tools/generate_name_indexes.py. */
/* clang-format off */
static const struct {
    char n0[8]; char n1[12]; char n2[11]; char n3[12]; char n4[14]; char n5[15]; char n6[16]; char n7[18]; char n8[17];
    char n9[18]; char n10[21]; char n11[22]; char n12[11]; char n13[17]; char n14[14]; char n15[20]; char n16[21];
    char n17[12]; char n18[16]; char n19[16]; char n20[19]; char n21[15]; char n22[10]; char n23[11]; char n24[10];
    char n25[13]; char n26[15]; char n27[15]; char n28[15]; char n29[15]; char n30[14]; char n31[15]; char n32[20];
    char n33[20]; char n34[12]; char n35[17]; char n36[20]; char n37[21]; char n38[23]; char n39[26]; char n40[27];
    char n41[20]; char n42[26]; char n43[23]; char n44[29]; char n45[30]; char n46[19]; char n47[16]; char n48[22];
    char n49[22]; char n50[28]; char n51[20]; char n52[26]; char n53[26]; char n54[32]; char n55[16]; char n56[17];
    char n57[20]; char n58[26]; char n59[26]; char n60[32]; char n61[27]; char n62[33]; char n63[16]; char n64[17];
    char n65[22]; char n66[21]; char n67[27]; char n68[19]; char n69[25]; char n70[20]; char n71[26]; char n72[20];
    char n73[26]; char n74[10]; char n75[13]; char n76[17]; char n77[14]; char n78[17]; char n79[21]; char n80[10];
    char n81[13]; char n82[17]; char n83[14]; char n84[17]; char n85[21]; char n86[10]; char n87[13]; char n88[17];
    char n89[14]; char n90[17]; char n91[21]; char n92[12]; char n93[15]; char n94[19]; char n95[9]; char n96[12];
    char n97[16]; char n98[13]; char n99[16]; char n100[20]; char n101[9]; char n102[12]; char n103[16]; char n104[13];
    char n105[16]; char n106[20]; char n107[14]; char n108[21]; char n109[18]; char n110[25]; char n111[13];
    char n112[20]; char n113[17]; char n114[24]; char n115[16]; char n116[17]; char n117[20]; char n118[21];
    char n119[18]; char n120[19]; char n121[12]; char n122[16]; char n123[15]; char n124[18]; char n125[15];
    char n126[18]; char n127[14]; char n128[17]; char n129[14];
} glsl_textures_spellings = {
    "texture", "textureProj", "textureLod", "textureGrad", "textureOffset", "textureProjLod", "textureProjGrad",
    "textureProjOffset", "textureLodOffset", "textureGradOffset", "textureProjLodOffset", "textureProjGradOffset",
    "texelFetch", "texelFetchOffset", "textureGather", "textureGatherOffset", "textureGatherOffsets", "textureSize",
    "textureQueryLod", "textureQueryLOD", "textureQueryLevels", "textureSamples", "imageLoad", "imageStore",
    "imageSize", "imageSamples", "imageAtomicAdd", "imageAtomicMin", "imageAtomicMax", "imageAtomicAnd",
    "imageAtomicOr", "imageAtomicXor", "imageAtomicExchange", "imageAtomicCompSwap", "subpassLoad", "sparseTextureARB",
    "sparseTextureLodARB", "sparseTextureGradARB", "sparseTextureOffsetARB", "sparseTextureLodOffsetARB",
    "sparseTextureGradOffsetARB", "sparseTexelFetchARB", "sparseTexelFetchOffsetARB", "sparseTextureGatherARB",
    "sparseTextureGatherOffsetARB", "sparseTextureGatherOffsetsARB", "sparseImageLoadARB", "textureClampARB",
    "sparseTextureClampARB", "textureOffsetClampARB", "sparseTextureOffsetClampARB", "textureGradClampARB",
    "sparseTextureGradClampARB", "textureGradOffsetClampARB", "sparseTextureGradOffsetClampARB", "imageAtomicLoad",
    "imageAtomicStore", "textureGatherLodAMD", "sparseTextureGatherLodAMD", "textureGatherLodOffsetAMD",
    "sparseTextureGatherLodOffsetAMD", "textureGatherLodOffsetsAMD", "sparseTextureGatherLodOffsetsAMD",
    "imageLoadLodAMD", "imageStoreLodAMD", "sparseImageLoadLodAMD", "textureGather4x1QCOM",
    "textureGather4x1OffsetQCOM", "textureGatherDQCOM", "textureGatherDOffsetQCOM", "textureGatherH2QCOM",
    "textureGatherH2OffsetQCOM", "textureGatherV2QCOM", "textureGatherV2OffsetQCOM", "texture1D", "texture1DLod",
    "texture1DGradARB", "texture1DProj", "texture1DProjLod", "texture1DProjGradARB", "texture2D", "texture2DLod",
    "texture2DGradARB", "texture2DProj", "texture2DProjLod", "texture2DProjGradARB", "texture3D", "texture3DLod",
    "texture3DGradARB", "texture3DProj", "texture3DProjLod", "texture3DProjGradARB", "textureCube", "textureCubeLod",
    "textureCubeGradARB", "shadow1D", "shadow1DLod", "shadow1DGradARB", "shadow1DProj", "shadow1DProjLod",
    "shadow1DProjGradARB", "shadow2D", "shadow2DLod", "shadow2DGradARB", "shadow2DProj", "shadow2DProjLod",
    "shadow2DProjGradARB", "texture2DRect", "texture2DRectGradARB", "texture2DRectProj", "texture2DRectProjGradARB",
    "shadow2DRect", "shadow2DRectGradARB", "shadow2DRectProj", "shadow2DRectProjGradARB", "texture2DLodEXT",
    "texture2DGradEXT", "texture2DProjLodEXT", "texture2DProjGradEXT", "textureCubeLodEXT", "textureCubeGradEXT",
    "shadow2DEXT", "shadow2DProjEXT", "texture1DArray", "texture1DArrayLod", "texture2DArray", "texture2DArrayLod",
    "shadow1DArray", "shadow1DArrayLod", "shadow2DArray",
};
static const uint16_t glsl_textures_spelling_at[] = {
    0, 0, 8, 20, 31, 43, 57, 72, 88, 106, 123, 141, 162, 184, 195, 212, 226, 246, 267, 279, 295, 311, 330, 345, 355,
    366, 376, 389, 404, 419, 434, 449, 463, 478, 498, 518, 530, 547, 567, 588, 611, 637, 664, 684, 710, 733, 762, 792,
    811, 827, 849, 871, 899, 919, 945, 971, 1003, 1019, 1036, 1056, 1082, 1108, 1140, 1167, 1200, 1216, 1233, 1255,
    1276, 1303, 1322, 1347, 1367, 1393, 1413, 1439, 1449, 1462, 1479, 1493, 1510, 1531, 1541, 1554, 1571, 1585, 1602,
    1623, 1633, 1646, 1663, 1677, 1694, 1715, 1727, 1742, 1761, 1770, 1782, 1798, 1811, 1827, 1847, 1856, 1868, 1884,
    1897, 1913, 1933, 1947, 1968, 1986, 2011, 2024, 2044, 2061, 2085, 2101, 2118, 2138, 2159, 2177, 2196, 2208, 2224,
    2239, 2257, 2272, 2290, 2304, 2321,
};
static const uint16_t glsl_textures_next_row[] = {
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
};
static const uint16_t glsl_textures_slots[] = {
    105, 0, 0, 0, 0, 5, 6, 122, 0, 0, 101, 0, 0, 0, 0, 0, 0, 0, 56, 130, 0, 0, 0, 0, 0, 9, 22, 42, 77, 0, 0, 78, 0, 0,
    37, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 60, 0, 0, 0, 0, 0, 0, 20, 0, 0, 0, 0, 0, 0, 0, 0, 0, 45, 70, 2, 64, 0, 40,
    0, 0, 128, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 126, 0, 92, 0, 0, 109, 0, 0, 0, 0, 0, 15, 43, 0, 0, 0, 0, 0, 0, 0, 0,
    71, 112, 0, 16, 50, 0, 0, 0, 0, 89, 0, 65, 0, 23, 39, 53, 0, 0, 0, 0, 0, 0, 83, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 25,
    93, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 81, 0, 0, 67, 0, 0, 34, 38, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 63, 0, 0, 0, 0, 0, 0, 62, 0, 33, 0, 0, 0, 0, 0, 0, 0, 88, 0, 0, 110, 0, 0, 0, 0, 121, 47, 0, 0, 0, 0, 0, 117, 0,
    0, 11, 0, 0, 0, 120, 0, 0, 0, 0, 0, 0, 46, 0, 0, 0, 0, 0, 0, 106, 49, 0, 0, 0, 0, 0, 31, 0, 0, 108, 0, 0, 0, 95, 0,
    0, 27, 0, 0, 0, 96, 0, 19, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 41, 68, 0, 0, 0, 0, 104, 36, 12, 21, 54, 0, 0, 18, 0,
    0, 0, 0, 0, 111, 0, 0, 0, 0, 35, 0, 0, 0, 0, 0, 0, 0, 0, 0, 48, 57, 59, 0, 0, 24, 0, 44, 0, 73, 125, 0, 14, 123, 0,
    0, 0, 17, 86, 91, 0, 119, 0, 0, 0, 0, 0, 0, 0, 0, 115, 0, 0, 52, 0, 0, 0, 0, 0, 0, 0, 28, 0, 0, 32, 0, 113, 0, 0, 0,
    0, 85, 0, 0, 0, 0, 0, 0, 8, 0, 13, 0, 0, 0, 0, 0, 0, 0, 0, 7, 0, 84, 0, 0, 87, 0, 3, 0, 0, 74, 76, 0, 10, 0, 29, 61,
    0, 0, 0, 0, 30, 0, 0, 0, 66, 0, 0, 118, 0, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 98, 0, 0, 99, 0, 107, 0, 0, 97, 0,
    0, 26, 124, 82, 0, 0, 0, 0, 69, 0, 100, 116, 0, 0, 0, 0, 0, 80, 0, 72, 0, 0, 0, 0, 0, 0, 0, 55, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 75, 90, 0, 58, 0, 0, 0, 0, 79, 51, 102, 0, 94, 0, 0, 0, 114, 0, 0, 103, 1, 0, 0, 0, 0, 0,
    0, 129, 0, 0, 0, 127, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
};
static const NameIndex glsl_textures_index = {
    (const char *)&glsl_textures_spellings, glsl_textures_spelling_at,
    glsl_textures_next_row, glsl_textures_slots, 511,
};
