/* Generated from words.def by tools/generate_name_indexes.py. */
/* clang-format off */
static const struct {
    char n0[3]; char n1[5]; char n2[4]; char n3[6]; char n4[3]; char n5[7]; char n6[5]; char n7[8]; char n8[6];
    char n9[9]; char n10[7]; char n11[8]; char n12[5]; char n13[7]; char n14[9]; char n15[9]; char n16[8]; char n17[6];
    char n18[10]; char n19[9]; char n20[7]; char n21[5]; char n22[6]; char n23[6]; char n24[5]; char n25[8];
    char n26[8]; char n27[15]; char n28[14]; char n29[12]; char n30[14]; char n31[16]; char n32[10]; char n33[7];
    char n34[10]; char n35[12]; char n36[12]; char n37[11]; char n38[18]; char n39[16]; char n40[17]; char n41[17];
    char n42[12]; char n43[13]; char n44[15]; char n45[11]; char n46[13]; char n47[14]; char n48[18]; char n49[20];
    char n50[19]; char n51[30]; char n52[23]; char n53[25]; char n54[26]; char n55[17]; char n56[28]; char n57[3];
    char n58[7]; char n59[6]; char n60[8]; char n61[12]; char n62[4]; char n63[10]; char n64[13]; char n65[16];
    char n66[14]; char n67[3]; char n68[6]; char n69[7]; char n70[7]; char n71[9]; char n72[6]; char n73[6];
    char n74[17]; char n75[16]; char n76[8]; char n77[7]; char n78[9]; char n79[7]; char n80[6]; char n81[5];
    char n82[9]; char n83[8]; char n84[12]; char n85[9]; char n86[8]; char n87[11]; char n88[8]; char n89[7];
    char n90[7]; char n91[7]; char n92[5]; char n93[5]; char n94[7]; char n95[9]; char n96[7]; char n97[7]; char n98[8];
    char n99[38]; char n100[23]; char n101[22]; char n102[5]; char n103[4]; char n104[5]; char n105[6]; char n106[5];
    char n107[6]; char n108[7]; char n109[11]; char n110[11]; char n111[9]; char n112[9]; char n113[10]; char n114[8];
    char n115[9]; char n116[8]; char n117[9]; char n118[8]; char n119[9]; char n120[10]; char n121[10]; char n122[10];
    char n123[15]; char n124[16]; char n125[10]; char n126[15]; char n127[10]; char n128[15]; char n129[10];
    char n130[12]; char n131[17]; char n132[12]; char n133[17]; char n134[7]; char n135[18]; char n136[17];
    char n137[12]; char n138[17]; char n139[12]; char n140[17]; char n141[12]; char n142[14]; char n143[19];
    char n144[9]; char n145[20]; char n146[19]; char n147[27]; char n148[32]; char n149[27]; char n150[32];
    char n151[27]; char n152[24]; char n153[35]; char n154[34]; char n155[17]; char n156[22]; char n157[17];
    char n158[22]; char n159[17]; char n160[19]; char n161[24]; char n162[19]; char n163[24]; char n164[23];
    char n165[24]; char n166[15]; char n167[14]; char n168[13]; char n169[15]; char n170[13]; char n171[23];
    char n172[8]; char n173[10]; char n174[10]; char n175[10]; char n176[12]; char n177[32]; char n178[9];
    char n179[14]; char n180[12]; char n181[11]; char n182[15]; char n183[11]; char n184[12]; char n185[14];
    char n186[22]; char n187[26]; char n188[41]; char n189[33]; char n190[36]; char n191[37]; char n192[21];
    char n193[25]; char n194[24]; char n195[36]; char n196[27]; char n197[19]; char n198[38]; char n199[18];
    char n200[23]; char n201[35]; char n202[30]; char n203[31]; char n204[29]; char n205[28]; char n206[17];
    char n207[12]; char n208[15]; char n209[14]; char n210[16]; char n211[17]; char n212[9]; char n213[17];
    char n214[15]; char n215[10]; char n216[16]; char n217[18]; char n218[8]; char n219[14];
} hlsl_words_spellings = {
    "if", "else", "for", "while", "do", "switch", "case", "default", "break", "continue", "return", "discard", "this",
    "sizeof", "operator", "typename", "typedef", "using", "namespace", "template", "struct", "enum", "class", "false",
    "true", "cbuffer", "tbuffer", "_Static_assert", "static_assert", "static_cast", "__has_feature", "__has_extension",
    "interface", "layout", "technique", "technique10", "technique11", "BlendState", "DepthStencilState",
    "RasterizerState", "RenderTargetView", "DepthStencilView", "PixelShader", "VertexShader", "GeometryShader",
    "HullShader", "DomainShader", "ComputeShader", "StateObjectConfig", "GlobalRootSignature", "LocalRootSignature",
    "SubobjectToExportsAssociation", "RaytracingShaderConfig", "RaytracingPipelineConfig", "RaytracingPipelineConfig1",
    "TriangleHitGroup", "ProceduralPrimitiveHitGroup", "vk", "static", "const", "uniform", "groupshared", "out",
    "row_major", "column_major", "nointerpolation", "noperspective", "in", "inout", "extern", "inline", "volatile",
    "unorm", "snorm", "globallycoherent", "reordercoherent", "precise", "linear", "centroid", "sample", "point", "line",
    "triangle", "lineadj", "triangleadj", "vertices", "indices", "primitives", "payload", "center", "shared", "export",
    "void", "auto", "string", "unsigned", "vector", "matrix", "RayDesc", "BuiltInTriangleIntersectionAttributes",
    "ResourceDescriptorHeap", "SamplerDescriptorHeap", "bool", "int", "uint", "dword", "half", "float", "double",
    "min16float", "min10float", "min16int", "min12int", "min16uint", "int16_t", "uint16_t", "int32_t", "uint32_t",
    "int64_t", "uint64_t", "float16_t", "float32_t", "float64_t", "int8_t4_packed", "uint8_t4_packed", "Texture1D",
    "Texture1DArray", "Texture2D", "Texture2DArray", "Texture3D", "Texture2DMS", "Texture2DMSArray", "TextureCube",
    "TextureCubeArray", "Buffer", "ByteAddressBuffer", "StructuredBuffer", "RWTexture1D", "RWTexture1DArray",
    "RWTexture2D", "RWTexture2DArray", "RWTexture3D", "RWTexture2DMS", "RWTexture2DMSArray", "RWBuffer",
    "RWByteAddressBuffer", "RWStructuredBuffer", "RasterizerOrderedTexture1D", "RasterizerOrderedTexture1DArray",
    "RasterizerOrderedTexture2D", "RasterizerOrderedTexture2DArray", "RasterizerOrderedTexture3D",
    "RasterizerOrderedBuffer", "RasterizerOrderedByteAddressBuffer", "RasterizerOrderedStructuredBuffer",
    "SampledTexture1D", "SampledTexture1DArray", "SampledTexture2D", "SampledTexture2DArray", "SampledTexture3D",
    "SampledTexture2DMS", "SampledTexture2DMSArray", "SampledTextureCUBE", "SampledTextureCUBEArray",
    "AppendStructuredBuffer", "ConsumeStructuredBuffer", "ConstantBuffer", "TextureBuffer", "SubpassInput",
    "SubpassInputMS", "SamplerState", "SamplerComparisonState", "sampler", "sampler1D", "sampler2D", "sampler3D",
    "samplerCUBE", "RaytracingAccelerationStructure", "RayQuery", "BufferPointer", "PointStream", "LineStream",
    "TriangleStream", "InputPatch", "OutputPatch", "RAY_FLAG_NONE", "RAY_FLAG_FORCE_OPAQUE",
    "RAY_FLAG_FORCE_NON_OPAQUE", "RAY_FLAG_ACCEPT_FIRST_HIT_AND_END_SEARCH", "RAY_FLAG_SKIP_CLOSEST_HIT_SHADER",
    "RAY_FLAG_CULL_BACK_FACING_TRIANGLES", "RAY_FLAG_CULL_FRONT_FACING_TRIANGLES", "RAY_FLAG_CULL_OPAQUE",
    "RAY_FLAG_CULL_NON_OPAQUE", "RAY_FLAG_SKIP_TRIANGLES", "RAY_FLAG_SKIP_PROCEDURAL_PRIMITIVES",
    "RAY_FLAG_FORCE_OMM_2_STATE", "RAYQUERY_FLAG_NONE", "RAYQUERY_FLAG_ALLOW_OPACITY_MICROMAPS", "COMMITTED_NOTHING",
    "COMMITTED_TRIANGLE_HIT", "COMMITTED_PROCEDURAL_PRIMITIVE_HIT", "CANDIDATE_NON_OPAQUE_TRIANGLE",
    "CANDIDATE_PROCEDURAL_PRIMITIVE", "HIT_KIND_TRIANGLE_FRONT_FACE", "HIT_KIND_TRIANGLE_BACK_FACE", "CrossDeviceScope",
    "DeviceScope", "WorkgroupScope", "SubgroupScope", "InvocationScope", "QueueFamilyScope", "RAY_FLAG",
    "COMMITTED_STATUS", "CANDIDATE_TYPE", "SpirvType", "SpirvOpaqueType", "integral_constant", "Literal",
    "ext_result_id",
};
static const uint16_t hlsl_words_spelling_at[] = {
    0, 0, 3, 8, 12, 18, 21, 28, 33, 41, 47, 56, 63, 71, 76, 83, 92, 101, 109, 115, 125, 134, 141, 146, 152, 158, 163,
    171, 179, 194, 208, 220, 234, 250, 260, 267, 277, 289, 301, 312, 330, 346, 363, 380, 392, 405, 420, 431, 444, 458,
    476, 496, 515, 545, 568, 593, 619, 636, 664, 667, 674, 680, 688, 700, 704, 714, 727, 743, 757, 760, 766, 773, 780,
    789, 795, 801, 818, 834, 842, 849, 858, 865, 871, 876, 885, 893, 905, 914, 922, 933, 941, 948, 955, 962, 967, 972,
    979, 988, 995, 1002, 1010, 1048, 1071, 1093, 1098, 1102, 1107, 1113, 1118, 1124, 1131, 1142, 1153, 1162, 1171, 1181,
    1189, 1198, 1206, 1215, 1223, 1232, 1242, 1252, 1262, 1277, 1293, 1303, 1318, 1328, 1343, 1353, 1365, 1382, 1394,
    1411, 1418, 1436, 1453, 1465, 1482, 1494, 1511, 1523, 1537, 1556, 1565, 1585, 1604, 1631, 1663, 1690, 1722, 1749,
    1773, 1808, 1842, 1859, 1881, 1898, 1920, 1937, 1956, 1980, 1999, 2023, 2046, 2070, 2085, 2099, 2112, 2127, 2140,
    2163, 2171, 2181, 2191, 2201, 2213, 2245, 2254, 2268, 2280, 2291, 2306, 2317, 2329, 2343, 2365, 2391, 2432, 2465,
    2501, 2538, 2559, 2584, 2608, 2644, 2671, 2690, 2728, 2746, 2769, 2804, 2834, 2865, 2894, 2922, 2939, 2951, 2966,
    2980, 2996, 3013, 3022, 3039, 3054, 3064, 3080, 3098, 3106,
};
static const uint16_t hlsl_words_next_row[] = {
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
};
static const uint16_t hlsl_words_slots[] = {
    0, 163, 109, 148, 0, 48, 0, 0, 0, 0, 0, 36, 0, 54, 0, 0, 0, 0, 0, 0, 0, 0, 0, 195, 203, 0, 9, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 12, 27, 0, 0, 110, 82, 37, 118, 0, 0, 112, 0, 0, 0, 0, 154, 0, 0, 0, 0, 39, 0, 62, 0, 0, 0, 156, 0, 149,
    15, 0, 0, 0, 138, 87, 155, 198, 89, 103, 0, 0, 0, 0, 100, 101, 0, 0, 0, 0, 0, 0, 0, 0, 65, 186, 0, 0, 0, 61, 49, 0,
    0, 0, 80, 0, 26, 88, 116, 0, 74, 0, 0, 0, 172, 97, 0, 91, 196, 0, 42, 0, 0, 115, 0, 0, 0, 0, 0, 0, 86, 0, 45, 175,
    127, 119, 143, 0, 0, 0, 0, 0, 0, 113, 0, 0, 0, 0, 0, 125, 14, 18, 104, 184, 193, 0, 0, 0, 0, 0, 108, 136, 71, 0, 0,
    0, 0, 187, 212, 0, 0, 25, 0, 0, 0, 206, 0, 7, 0, 0, 0, 21, 0, 0, 177, 0, 166, 0, 0, 81, 181, 0, 0, 0, 0, 47, 201,
    59, 0, 215, 0, 0, 219, 168, 0, 0, 0, 0, 0, 176, 0, 0, 69, 128, 146, 169, 40, 214, 0, 0, 0, 0, 165, 0, 123, 0, 114,
    98, 157, 218, 0, 0, 0, 0, 0, 0, 0, 211, 3, 0, 0, 0, 159, 0, 0, 0, 35, 0, 111, 10, 0, 0, 0, 6, 0, 167, 0, 95, 0, 0,
    0, 0, 0, 56, 0, 0, 199, 0, 0, 0, 0, 0, 83, 0, 0, 44, 31, 202, 0, 0, 0, 0, 0, 0, 0, 192, 0, 0, 153, 0, 0, 0, 0, 0, 0,
    29, 137, 174, 11, 0, 0, 0, 0, 0, 0, 141, 171, 43, 32, 60, 55, 194, 106, 0, 0, 0, 0, 93, 0, 66, 0, 0, 92, 134, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 200, 142, 0, 0, 0, 34, 23, 161, 0, 0, 0, 0, 117, 124, 173, 121, 188, 0, 0, 0, 0, 0, 8, 0,
    19, 105, 183, 204, 197, 0, 51, 0, 0, 0, 0, 0, 0, 0, 0, 5, 0, 208, 0, 205, 2, 0, 0, 84, 0, 0, 0, 0, 0, 0, 162, 41, 0,
    180, 0, 0, 0, 0, 0, 33, 0, 30, 73, 1, 122, 68, 129, 90, 120, 217, 216, 0, 150, 102, 85, 0, 0, 0, 0, 58, 132, 77, 0,
    72, 79, 0, 13, 50, 0, 130, 16, 99, 0, 0, 0, 160, 0, 0, 0, 67, 24, 145, 126, 0, 135, 0, 0, 158, 0, 94, 0, 20, 207, 0,
    0, 107, 0, 0, 144, 63, 70, 179, 210, 0, 0, 38, 52, 140, 182, 76, 209, 220, 17, 147, 0, 0, 170, 0, 0, 4, 0, 0, 152,
    0, 0, 190, 0, 53, 133, 57, 64, 0, 139, 189, 0, 46, 96, 75, 131, 151, 185, 0, 0, 0, 0, 22, 178, 213, 78, 0, 0, 0,
    164, 0, 0, 28, 191,
};
static const NameIndex hlsl_words_index = {
    (const char *)&hlsl_words_spellings, hlsl_words_spelling_at,
    hlsl_words_next_row, hlsl_words_slots, 511,
};
