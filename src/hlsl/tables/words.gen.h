/* Generated from words.def by tools/generate_name_indexes.py. */
/* clang-format off */
static const struct {
    char n0[3]; char n1[5]; char n2[4]; char n3[6]; char n4[3]; char n5[7]; char n6[5]; char n7[8]; char n8[6];
    char n9[9]; char n10[7]; char n11[8]; char n12[5]; char n13[7]; char n14[9]; char n15[9]; char n16[8]; char n17[6];
    char n18[10]; char n19[9]; char n20[7]; char n21[5]; char n22[6]; char n23[6]; char n24[5]; char n25[8];
    char n26[8]; char n27[15]; char n28[14]; char n29[12]; char n30[14]; char n31[16]; char n32[7]; char n33[10];
    char n34[12]; char n35[12]; char n36[11]; char n37[18]; char n38[16]; char n39[17]; char n40[17]; char n41[12];
    char n42[13]; char n43[15]; char n44[11]; char n45[13]; char n46[14]; char n47[18]; char n48[20]; char n49[19];
    char n50[30]; char n51[23]; char n52[25]; char n53[26]; char n54[17]; char n55[28]; char n56[3]; char n57[7];
    char n58[6]; char n59[8]; char n60[12]; char n61[4]; char n62[10]; char n63[13]; char n64[16]; char n65[14];
    char n66[3]; char n67[6]; char n68[7]; char n69[7]; char n70[9]; char n71[6]; char n72[6]; char n73[17];
    char n74[16]; char n75[8]; char n76[7]; char n77[9]; char n78[7]; char n79[6]; char n80[5]; char n81[9];
    char n82[8]; char n83[12]; char n84[9]; char n85[8]; char n86[11]; char n87[8]; char n88[7]; char n89[7];
    char n90[7]; char n91[5]; char n92[5]; char n93[7]; char n94[9]; char n95[7]; char n96[7]; char n97[8];
    char n98[38]; char n99[23]; char n100[22]; char n101[5]; char n102[4]; char n103[5]; char n104[6]; char n105[5];
    char n106[6]; char n107[7]; char n108[11]; char n109[11]; char n110[9]; char n111[9]; char n112[10]; char n113[8];
    char n114[9]; char n115[8]; char n116[9]; char n117[8]; char n118[9]; char n119[10]; char n120[10]; char n121[10];
    char n122[15]; char n123[16]; char n124[10]; char n125[15]; char n126[10]; char n127[15]; char n128[10];
    char n129[12]; char n130[17]; char n131[12]; char n132[17]; char n133[7]; char n134[18]; char n135[17];
    char n136[12]; char n137[17]; char n138[12]; char n139[17]; char n140[12]; char n141[14]; char n142[19];
    char n143[9]; char n144[20]; char n145[19]; char n146[27]; char n147[32]; char n148[27]; char n149[32];
    char n150[27]; char n151[24]; char n152[35]; char n153[34]; char n154[17]; char n155[22]; char n156[17];
    char n157[22]; char n158[17]; char n159[19]; char n160[24]; char n161[19]; char n162[24]; char n163[23];
    char n164[24]; char n165[15]; char n166[14]; char n167[13]; char n168[15]; char n169[13]; char n170[23];
    char n171[8]; char n172[10]; char n173[10]; char n174[10]; char n175[12]; char n176[32]; char n177[9];
    char n178[14]; char n179[12]; char n180[11]; char n181[15]; char n182[11]; char n183[12]; char n184[14];
    char n185[22]; char n186[26]; char n187[41]; char n188[33]; char n189[36]; char n190[37]; char n191[21];
    char n192[25]; char n193[24]; char n194[36]; char n195[27]; char n196[19]; char n197[38]; char n198[18];
    char n199[23]; char n200[35]; char n201[30]; char n202[31]; char n203[29]; char n204[28]; char n205[17];
    char n206[12]; char n207[15]; char n208[14]; char n209[16]; char n210[17]; char n211[9]; char n212[17];
    char n213[15]; char n214[10]; char n215[16]; char n216[18]; char n217[8]; char n218[14];
} hlsl_words_spellings = {
    "if", "else", "for", "while", "do", "switch", "case", "default", "break", "continue", "return", "discard", "this",
    "sizeof", "operator", "typename", "typedef", "using", "namespace", "template", "struct", "enum", "class", "false",
    "true", "cbuffer", "tbuffer", "_Static_assert", "static_assert", "static_cast", "__has_feature", "__has_extension",
    "layout", "technique", "technique10", "technique11", "BlendState", "DepthStencilState", "RasterizerState",
    "RenderTargetView", "DepthStencilView", "PixelShader", "VertexShader", "GeometryShader", "HullShader",
    "DomainShader", "ComputeShader", "StateObjectConfig", "GlobalRootSignature", "LocalRootSignature",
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
    171, 179, 194, 208, 220, 234, 250, 257, 267, 279, 291, 302, 320, 336, 353, 370, 382, 395, 410, 421, 434, 448, 466,
    486, 505, 535, 558, 583, 609, 626, 654, 657, 664, 670, 678, 690, 694, 704, 717, 733, 747, 750, 756, 763, 770, 779,
    785, 791, 808, 824, 832, 839, 848, 855, 861, 866, 875, 883, 895, 904, 912, 923, 931, 938, 945, 952, 957, 962, 969,
    978, 985, 992, 1000, 1038, 1061, 1083, 1088, 1092, 1097, 1103, 1108, 1114, 1121, 1132, 1143, 1152, 1161, 1171, 1179,
    1188, 1196, 1205, 1213, 1222, 1232, 1242, 1252, 1267, 1283, 1293, 1308, 1318, 1333, 1343, 1355, 1372, 1384, 1401,
    1408, 1426, 1443, 1455, 1472, 1484, 1501, 1513, 1527, 1546, 1555, 1575, 1594, 1621, 1653, 1680, 1712, 1739, 1763,
    1798, 1832, 1849, 1871, 1888, 1910, 1927, 1946, 1970, 1989, 2013, 2036, 2060, 2075, 2089, 2102, 2117, 2130, 2153,
    2161, 2171, 2181, 2191, 2203, 2235, 2244, 2258, 2270, 2281, 2296, 2307, 2319, 2333, 2355, 2381, 2422, 2455, 2491,
    2528, 2549, 2574, 2598, 2634, 2661, 2680, 2718, 2736, 2759, 2794, 2824, 2855, 2884, 2912, 2929, 2941, 2956, 2970,
    2986, 3003, 3012, 3029, 3044, 3054, 3070, 3088, 3096,
};
static const uint16_t hlsl_words_next_row[] = {
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
};
static const uint16_t hlsl_words_slots[] = {
    193, 0, 0, 0, 203, 74, 0, 0, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 168, 0, 0, 0, 0, 0, 0, 0, 106, 0, 9, 14, 38, 129, 150,
    217, 41, 180, 0, 0, 0, 0, 169, 0, 192, 0, 90, 0, 0, 0, 0, 0, 0, 0, 75, 117, 139, 0, 0, 0, 17, 148, 149, 0, 33, 80,
    0, 131, 0, 0, 79, 0, 0, 35, 29, 0, 0, 0, 0, 0, 0, 2, 0, 11, 0, 0, 0, 0, 0, 25, 0, 0, 32, 0, 0, 0, 24, 119, 0, 0, 0,
    0, 60, 0, 0, 195, 124, 172, 138, 73, 111, 206, 19, 171, 130, 0, 0, 0, 0, 0, 0, 52, 78, 27, 0, 0, 0, 45, 0, 0, 0, 0,
    0, 187, 200, 0, 0, 0, 0, 0, 0, 215, 123, 196, 214, 0, 0, 6, 140, 0, 48, 37, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 175, 0, 0,
    201, 0, 189, 0, 31, 61, 68, 13, 58, 88, 47, 53, 0, 0, 126, 132, 165, 0, 0, 163, 0, 194, 141, 54, 49, 0, 208, 0, 157,
    0, 23, 113, 109, 186, 77, 39, 137, 183, 127, 146, 0, 0, 0, 173, 191, 0, 0, 0, 0, 36, 178, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 218, 0, 21, 0, 152, 8, 158, 0, 0, 0, 92, 42, 51, 64, 177, 0, 0, 0, 0, 98, 0, 0, 0, 202, 0, 94, 0, 0, 0, 0, 0, 70,
    0, 30, 0, 0, 0, 0, 0, 12, 4, 89, 142, 0, 99, 110, 133, 0, 143, 209, 46, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 101, 0,
    0, 56, 0, 114, 211, 0, 0, 0, 15, 144, 184, 0, 0, 97, 0, 69, 40, 213, 0, 0, 0, 10, 0, 63, 104, 34, 145, 105, 151, 1,
    219, 0, 20, 107, 112, 210, 62, 128, 0, 0, 0, 0, 125, 147, 154, 0, 57, 44, 0, 0, 185, 0, 160, 0, 0, 0, 0, 176, 199,
    0, 0, 0, 170, 0, 0, 0, 3, 153, 190, 66, 83, 197, 0, 0, 84, 22, 0, 0, 0, 0, 0, 95, 0, 0, 0, 0, 0, 0, 0, 216, 0, 0, 0,
    0, 0, 0, 167, 0, 179, 0, 136, 212, 82, 0, 0, 0, 96, 71, 0, 0, 0, 0, 0, 155, 0, 7, 0, 0, 0, 0, 0, 0, 59, 0, 0, 87, 0,
    0, 166, 181, 0, 0, 207, 67, 0, 0, 93, 102, 0, 0, 0, 85, 55, 0, 28, 100, 122, 156, 182, 0, 103, 0, 76, 0, 91, 159, 0,
    0, 43, 0, 0, 0, 86, 164, 135, 72, 0, 174, 18, 0, 0, 0, 0, 0, 0, 0, 0, 65, 0, 0, 162, 0, 0, 0, 0, 0, 188, 0, 115,
    204, 0, 0, 198, 0, 108, 120, 161, 0, 16, 0, 50, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 116, 26, 134, 121, 205, 0, 81,
    0, 0, 118,
};
static const NameIndex hlsl_words_index = {
    (const char *)&hlsl_words_spellings, hlsl_words_spelling_at,
    hlsl_words_next_row, hlsl_words_slots, 511,
};
