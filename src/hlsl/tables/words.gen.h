/* Generated from words.def by tools/generate_name_indexes.py. */
/* clang-format off */
static const struct {
    char n0[3]; char n1[5]; char n2[4]; char n3[6]; char n4[3]; char n5[7]; char n6[5]; char n7[8]; char n8[6];
    char n9[9]; char n10[7]; char n11[8]; char n12[5]; char n13[7]; char n14[9]; char n15[9]; char n16[8]; char n17[6];
    char n18[10]; char n19[9]; char n20[7]; char n21[5]; char n22[6]; char n23[6]; char n24[5]; char n25[8];
    char n26[8]; char n27[15]; char n28[14]; char n29[12]; char n30[14]; char n31[16]; char n32[7]; char n33[10];
    char n34[12]; char n35[12]; char n36[11]; char n37[18]; char n38[16]; char n39[3]; char n40[7]; char n41[6];
    char n42[8]; char n43[12]; char n44[4]; char n45[10]; char n46[13]; char n47[16]; char n48[14]; char n49[3];
    char n50[6]; char n51[7]; char n52[7]; char n53[9]; char n54[6]; char n55[6]; char n56[17]; char n57[16];
    char n58[8]; char n59[7]; char n60[9]; char n61[7]; char n62[6]; char n63[5]; char n64[9]; char n65[8];
    char n66[12]; char n67[9]; char n68[8]; char n69[11]; char n70[8]; char n71[7]; char n72[7]; char n73[7];
    char n74[5]; char n75[5]; char n76[7]; char n77[9]; char n78[7]; char n79[7]; char n80[8]; char n81[38];
    char n82[23]; char n83[22]; char n84[5]; char n85[4]; char n86[5]; char n87[6]; char n88[5]; char n89[6];
    char n90[7]; char n91[11]; char n92[11]; char n93[9]; char n94[9]; char n95[10]; char n96[8]; char n97[9];
    char n98[8]; char n99[9]; char n100[8]; char n101[9]; char n102[10]; char n103[10]; char n104[10]; char n105[15];
    char n106[16]; char n107[10]; char n108[15]; char n109[10]; char n110[15]; char n111[10]; char n112[12];
    char n113[17]; char n114[12]; char n115[17]; char n116[7]; char n117[18]; char n118[17]; char n119[12];
    char n120[17]; char n121[12]; char n122[17]; char n123[12]; char n124[14]; char n125[19]; char n126[9];
    char n127[20]; char n128[19]; char n129[27]; char n130[32]; char n131[27]; char n132[32]; char n133[27];
    char n134[24]; char n135[35]; char n136[34]; char n137[17]; char n138[22]; char n139[17]; char n140[22];
    char n141[17]; char n142[19]; char n143[24]; char n144[19]; char n145[24]; char n146[23]; char n147[24];
    char n148[15]; char n149[14]; char n150[13]; char n151[15]; char n152[13]; char n153[23]; char n154[8];
    char n155[10]; char n156[10]; char n157[10]; char n158[12]; char n159[32]; char n160[9]; char n161[14];
    char n162[12]; char n163[11]; char n164[15]; char n165[11]; char n166[12]; char n167[14]; char n168[22];
    char n169[26]; char n170[41]; char n171[33]; char n172[36]; char n173[37]; char n174[21]; char n175[25];
    char n176[24]; char n177[36]; char n178[18]; char n179[23]; char n180[35]; char n181[30]; char n182[31];
    char n183[29]; char n184[28]; char n185[17]; char n186[12]; char n187[15]; char n188[14]; char n189[16];
    char n190[17]; char n191[9]; char n192[17]; char n193[15]; char n194[10]; char n195[16]; char n196[18];
    char n197[8]; char n198[14];
} hlsl_words_spellings = {
    "if", "else", "for", "while", "do", "switch", "case", "default", "break", "continue", "return", "discard", "this",
    "sizeof", "operator", "typename", "typedef", "using", "namespace", "template", "struct", "enum", "class", "false",
    "true", "cbuffer", "tbuffer", "_Static_assert", "static_assert", "static_cast", "__has_feature", "__has_extension",
    "layout", "technique", "technique10", "technique11", "BlendState", "DepthStencilState", "RasterizerState", "vk",
    "static", "const", "uniform", "groupshared", "out", "row_major", "column_major", "nointerpolation", "noperspective",
    "in", "inout", "extern", "inline", "volatile", "unorm", "snorm", "globallycoherent", "reordercoherent", "precise",
    "linear", "centroid", "sample", "point", "line", "triangle", "lineadj", "triangleadj", "vertices", "indices",
    "primitives", "payload", "center", "shared", "export", "void", "auto", "string", "unsigned", "vector", "matrix",
    "RayDesc", "BuiltInTriangleIntersectionAttributes", "ResourceDescriptorHeap", "SamplerDescriptorHeap", "bool",
    "int", "uint", "dword", "half", "float", "double", "min16float", "min10float", "min16int", "min12int", "min16uint",
    "int16_t", "uint16_t", "int32_t", "uint32_t", "int64_t", "uint64_t", "float16_t", "float32_t", "float64_t",
    "int8_t4_packed", "uint8_t4_packed", "Texture1D", "Texture1DArray", "Texture2D", "Texture2DArray", "Texture3D",
    "Texture2DMS", "Texture2DMSArray", "TextureCube", "TextureCubeArray", "Buffer", "ByteAddressBuffer",
    "StructuredBuffer", "RWTexture1D", "RWTexture1DArray", "RWTexture2D", "RWTexture2DArray", "RWTexture3D",
    "RWTexture2DMS", "RWTexture2DMSArray", "RWBuffer", "RWByteAddressBuffer", "RWStructuredBuffer",
    "RasterizerOrderedTexture1D", "RasterizerOrderedTexture1DArray", "RasterizerOrderedTexture2D",
    "RasterizerOrderedTexture2DArray", "RasterizerOrderedTexture3D", "RasterizerOrderedBuffer",
    "RasterizerOrderedByteAddressBuffer", "RasterizerOrderedStructuredBuffer", "SampledTexture1D",
    "SampledTexture1DArray", "SampledTexture2D", "SampledTexture2DArray", "SampledTexture3D", "SampledTexture2DMS",
    "SampledTexture2DMSArray", "SampledTextureCUBE", "SampledTextureCUBEArray", "AppendStructuredBuffer",
    "ConsumeStructuredBuffer", "ConstantBuffer", "TextureBuffer", "SubpassInput", "SubpassInputMS", "SamplerState",
    "SamplerComparisonState", "sampler", "sampler1D", "sampler2D", "sampler3D", "samplerCUBE",
    "RaytracingAccelerationStructure", "RayQuery", "BufferPointer", "PointStream", "LineStream", "TriangleStream",
    "InputPatch", "OutputPatch", "RAY_FLAG_NONE", "RAY_FLAG_FORCE_OPAQUE", "RAY_FLAG_FORCE_NON_OPAQUE",
    "RAY_FLAG_ACCEPT_FIRST_HIT_AND_END_SEARCH", "RAY_FLAG_SKIP_CLOSEST_HIT_SHADER",
    "RAY_FLAG_CULL_BACK_FACING_TRIANGLES", "RAY_FLAG_CULL_FRONT_FACING_TRIANGLES", "RAY_FLAG_CULL_OPAQUE",
    "RAY_FLAG_CULL_NON_OPAQUE", "RAY_FLAG_SKIP_TRIANGLES", "RAY_FLAG_SKIP_PROCEDURAL_PRIMITIVES", "COMMITTED_NOTHING",
    "COMMITTED_TRIANGLE_HIT", "COMMITTED_PROCEDURAL_PRIMITIVE_HIT", "CANDIDATE_NON_OPAQUE_TRIANGLE",
    "CANDIDATE_PROCEDURAL_PRIMITIVE", "HIT_KIND_TRIANGLE_FRONT_FACE", "HIT_KIND_TRIANGLE_BACK_FACE", "CrossDeviceScope",
    "DeviceScope", "WorkgroupScope", "SubgroupScope", "InvocationScope", "QueueFamilyScope", "RAY_FLAG",
    "COMMITTED_STATUS", "CANDIDATE_TYPE", "SpirvType", "SpirvOpaqueType", "integral_constant", "Literal",
    "ext_result_id",
};
static const uint16_t hlsl_words_spelling_at[] = {
    0, 0, 3, 8, 12, 18, 21, 28, 33, 41, 47, 56, 63, 71, 76, 83, 92, 101, 109, 115, 125, 134, 141, 146, 152, 158, 163,
    171, 179, 194, 208, 220, 234, 250, 257, 267, 279, 291, 302, 320, 336, 339, 346, 352, 360, 372, 376, 386, 399, 415,
    429, 432, 438, 445, 452, 461, 467, 473, 490, 506, 514, 521, 530, 537, 543, 548, 557, 565, 577, 586, 594, 605, 613,
    620, 627, 634, 639, 644, 651, 660, 667, 674, 682, 720, 743, 765, 770, 774, 779, 785, 790, 796, 803, 814, 825, 834,
    843, 853, 861, 870, 878, 887, 895, 904, 914, 924, 934, 949, 965, 975, 990, 1000, 1015, 1025, 1037, 1054, 1066, 1083,
    1090, 1108, 1125, 1137, 1154, 1166, 1183, 1195, 1209, 1228, 1237, 1257, 1276, 1303, 1335, 1362, 1394, 1421, 1445,
    1480, 1514, 1531, 1553, 1570, 1592, 1609, 1628, 1652, 1671, 1695, 1718, 1742, 1757, 1771, 1784, 1799, 1812, 1835,
    1843, 1853, 1863, 1873, 1885, 1917, 1926, 1940, 1952, 1963, 1978, 1989, 2001, 2015, 2037, 2063, 2104, 2137, 2173,
    2210, 2231, 2256, 2280, 2316, 2334, 2357, 2392, 2422, 2453, 2482, 2510, 2527, 2539, 2554, 2568, 2584, 2601, 2610,
    2627, 2642, 2652, 2668, 2686, 2694,
};
static const uint16_t hlsl_words_next_row[] = {
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0,
};
static const uint16_t hlsl_words_slots[] = {
    176, 0, 0, 0, 183, 57, 0, 0, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 151, 0, 0, 0, 0, 0, 0, 0, 89, 0, 9, 14, 38, 112, 133,
    197, 0, 163, 0, 0, 0, 0, 152, 0, 175, 0, 73, 0, 0, 0, 0, 0, 0, 0, 58, 100, 122, 0, 0, 0, 17, 131, 132, 0, 33, 63, 0,
    114, 0, 0, 62, 0, 0, 35, 29, 0, 0, 0, 0, 0, 0, 2, 0, 11, 0, 0, 0, 0, 0, 25, 0, 0, 32, 0, 0, 0, 24, 102, 0, 0, 0, 0,
    43, 0, 0, 178, 107, 155, 121, 56, 94, 186, 19, 154, 113, 0, 0, 0, 0, 0, 0, 0, 61, 27, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    170, 180, 0, 0, 0, 0, 0, 0, 195, 106, 0, 194, 0, 0, 6, 123, 0, 0, 37, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 158, 0, 0, 181,
    0, 172, 0, 31, 44, 51, 13, 41, 71, 0, 0, 0, 0, 109, 115, 148, 0, 0, 146, 0, 177, 124, 0, 0, 0, 188, 0, 140, 0, 23,
    96, 92, 169, 60, 39, 120, 166, 110, 129, 0, 0, 0, 156, 174, 0, 0, 0, 0, 36, 161, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 198,
    0, 21, 0, 135, 8, 141, 0, 0, 0, 75, 160, 0, 47, 0, 0, 0, 0, 0, 81, 0, 0, 0, 182, 0, 77, 0, 0, 0, 0, 0, 53, 0, 30, 0,
    0, 0, 0, 0, 12, 4, 72, 125, 0, 82, 93, 116, 0, 126, 189, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 84, 0, 0, 0, 0, 97,
    191, 0, 0, 0, 15, 127, 167, 0, 0, 80, 0, 52, 0, 193, 0, 0, 0, 10, 0, 46, 87, 34, 128, 88, 134, 1, 199, 0, 20, 90,
    95, 190, 45, 111, 0, 0, 0, 0, 108, 130, 137, 0, 40, 0, 0, 0, 168, 0, 143, 0, 0, 0, 0, 159, 179, 0, 0, 0, 153, 0, 0,
    0, 3, 136, 173, 49, 66, 0, 0, 0, 67, 22, 0, 0, 0, 0, 0, 78, 0, 0, 0, 0, 0, 0, 0, 196, 0, 0, 0, 0, 0, 0, 150, 0, 162,
    0, 119, 192, 65, 0, 0, 0, 79, 54, 0, 0, 0, 0, 0, 138, 0, 7, 0, 0, 0, 0, 0, 0, 42, 0, 0, 70, 0, 0, 149, 164, 0, 0,
    187, 50, 0, 0, 76, 85, 0, 0, 0, 68, 0, 0, 28, 83, 105, 139, 165, 0, 86, 0, 59, 0, 74, 142, 0, 0, 0, 0, 0, 0, 69,
    147, 118, 55, 0, 157, 18, 0, 0, 0, 0, 0, 0, 0, 0, 48, 0, 0, 145, 0, 0, 0, 0, 0, 171, 0, 98, 184, 0, 0, 0, 0, 91,
    103, 144, 0, 16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 99, 26, 117, 104, 185, 0, 64, 0, 0, 101,
};
static const NameIndex hlsl_words_index = {
    (const char *)&hlsl_words_spellings, hlsl_words_spelling_at,
    hlsl_words_next_row, hlsl_words_slots, 511,
};
