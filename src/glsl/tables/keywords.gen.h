/* Generated from keywords.def by tools/generate_name_indexes.py. */
/* clang-format off */
static const struct {
    char n0[3]; char n1[5]; char n2[4]; char n3[6]; char n4[3]; char n5[6]; char n6[9]; char n7[7]; char n8[8];
    char n9[7]; char n10[7]; char n11[5]; char n12[8]; char n13[5]; char n14[6]; char n15[6]; char n16[3]; char n17[4];
    char n18[6]; char n19[8]; char n20[10]; char n21[8]; char n22[7]; char n23[7]; char n24[7]; char n25[11];
    char n26[10]; char n27[5]; char n28[8]; char n29[6]; char n30[10]; char n31[8]; char n32[7]; char n33[5];
    char n34[14]; char n35[9]; char n36[7]; char n37[6]; char n38[9]; char n39[9]; char n40[9]; char n41[9];
    char n42[10]; char n43[5]; char n44[12]; char n45[5]; char n46[6]; char n47[6]; char n48[6]; char n49[4];
    char n50[6]; char n51[6]; char n52[6]; char n53[5]; char n54[6]; char n55[6]; char n56[6]; char n57[6]; char n58[5];
    char n59[5]; char n60[5]; char n61[7]; char n62[6]; char n63[6]; char n64[6]; char n65[5]; char n66[5]; char n67[5];
    char n68[7]; char n69[7]; char n70[7]; char n71[7]; char n72[7]; char n73[7]; char n74[7]; char n75[7]; char n76[7];
    char n77[6]; char n78[6]; char n79[6]; char n80[8]; char n81[8]; char n82[8]; char n83[8]; char n84[8]; char n85[8];
    char n86[8]; char n87[8]; char n88[8]; char n89[7]; char n90[7]; char n91[7]; char n92[7]; char n93[8]; char n94[7];
    char n95[7]; char n96[7]; char n97[8]; char n98[8]; char n99[8]; char n100[8]; char n101[9]; char n102[8];
    char n103[8]; char n104[8]; char n105[8]; char n106[8]; char n107[8]; char n108[8]; char n109[9]; char n110[8];
    char n111[8]; char n112[8]; char n113[8]; char n114[8]; char n115[8]; char n116[8]; char n117[9]; char n118[8];
    char n119[8]; char n120[8]; char n121[10]; char n122[8]; char n123[8]; char n124[8]; char n125[8]; char n126[10];
    char n127[10]; char n128[10]; char n129[8]; char n130[10]; char n131[10]; char n132[10]; char n133[8];
    char n134[10]; char n135[10]; char n136[10]; char n137[10]; char n138[8]; char n139[8]; char n140[8]; char n141[8];
    char n142[10]; char n143[10]; char n144[10]; char n145[8]; char n146[10]; char n147[10]; char n148[10];
    char n149[8]; char n150[10]; char n151[10]; char n152[10]; char n153[10]; char n154[8]; char n155[8]; char n156[8];
    char n157[8]; char n158[10]; char n159[10]; char n160[10]; char n161[8]; char n162[10]; char n163[10];
    char n164[10]; char n165[8]; char n166[10]; char n167[10]; char n168[10]; char n169[11]; char n170[9]; char n171[9];
    char n172[9]; char n173[12]; char n174[10]; char n175[10]; char n176[10]; char n177[12]; char n178[10];
    char n179[10]; char n180[10]; char n181[12]; char n182[10]; char n183[10]; char n184[10]; char n185[12];
    char n186[10]; char n187[10]; char n188[10]; char n189[12]; char n190[10]; char n191[10]; char n192[10];
    char n193[13]; char n194[11]; char n195[11]; char n196[11]; char n197[14]; char n198[12]; char n199[12];
    char n200[12]; char n201[15]; char n202[20]; char n203[18]; char n204[17]; char n205[11]; char n206[19];
    char n207[12]; char n208[14]; char n209[13]; char n210[12]; char n211[20]; char n212[16]; char n213[15];
    char n214[10]; char n215[7]; char n216[21]; char n217[13]; char n218[13]; char n219[12]; char n220[7];
    char n221[20]; char n222[16]; char n223[22]; char n224[14]; char n225[16]; char n226[16]; char n227[18];
    char n228[16]; char n229[22]; char n230[13]; char n231[25]; char n232[13]; char n233[15]; char n234[15];
    char n235[17]; char n236[15]; char n237[21]; char n238[12]; char n239[24]; char n240[12]; char n241[18];
    char n242[21]; char n243[24]; char n244[15]; char n245[18]; char n246[22]; char n247[20]; char n248[19];
    char n249[14]; char n250[11]; char n251[8]; char n252[11]; char n253[11]; char n254[11]; char n255[10];
    char n256[7]; char n257[15]; char n258[13]; char n259[10]; char n260[4]; char n261[5]; char n262[6]; char n263[5];
    char n264[7]; char n265[9]; char n266[6]; char n267[6]; char n268[6]; char n269[6]; char n270[5]; char n271[5];
    char n272[6]; char n273[6]; char n274[6]; char n275[7]; char n276[6]; char n277[10]; char n278[5]; char n279[10];
    char n280[9]; char n281[7]; char n282[7]; char n283[14]; char n284[6]; char n285[7]; char n286[7]; char n287[9];
    char n288[5]; char n289[8]; char n290[6]; char n291[9]; char n292[6]; char n293[7]; char n294[7]; char n295[7];
    char n296[10]; char n297[9]; char n298[7];
} glsl_keywords_spellings = {
    "if", "else", "for", "while", "do", "break", "continue", "return", "discard", "struct", "switch", "case", "default",
    "true", "false", "const", "in", "out", "inout", "uniform", "attribute", "varying", "buffer", "shared", "layout",
    "subroutine", "precision", "lowp", "mediump", "highp", "invariant", "precise", "smooth", "flat", "noperspective",
    "centroid", "sample", "patch", "coherent", "volatile", "restrict", "readonly", "writeonly", "void", "atomic_uint",
    "bool", "bvec2", "bvec3", "bvec4", "int", "ivec2", "ivec3", "ivec4", "uint", "uvec2", "uvec3", "uvec4", "float",
    "vec2", "vec3", "vec4", "double", "dvec2", "dvec3", "dvec4", "mat2", "mat3", "mat4", "mat2x2", "mat2x3", "mat2x4",
    "mat3x2", "mat3x3", "mat3x4", "mat4x2", "mat4x3", "mat4x4", "dmat2", "dmat3", "dmat4", "dmat2x2", "dmat2x3",
    "dmat2x4", "dmat3x2", "dmat3x3", "dmat3x4", "dmat4x2", "dmat4x3", "dmat4x4", "int8_t", "i8vec2", "i8vec3", "i8vec4",
    "uint8_t", "u8vec2", "u8vec3", "u8vec4", "int16_t", "i16vec2", "i16vec3", "i16vec4", "uint16_t", "u16vec2",
    "u16vec3", "u16vec4", "int32_t", "i32vec2", "i32vec3", "i32vec4", "uint32_t", "u32vec2", "u32vec3", "u32vec4",
    "int64_t", "i64vec2", "i64vec3", "i64vec4", "uint64_t", "u64vec2", "u64vec3", "u64vec4", "float16_t", "f16vec2",
    "f16vec3", "f16vec4", "f16mat2", "f16mat2x2", "f16mat2x3", "f16mat2x4", "f16mat3", "f16mat3x2", "f16mat3x3",
    "f16mat3x4", "f16mat4", "f16mat4x2", "f16mat4x3", "f16mat4x4", "float32_t", "f32vec2", "f32vec3", "f32vec4",
    "f32mat2", "f32mat2x2", "f32mat2x3", "f32mat2x4", "f32mat3", "f32mat3x2", "f32mat3x3", "f32mat3x4", "f32mat4",
    "f32mat4x2", "f32mat4x3", "f32mat4x4", "float64_t", "f64vec2", "f64vec3", "f64vec4", "f64mat2", "f64mat2x2",
    "f64mat2x3", "f64mat2x4", "f64mat3", "f64mat3x2", "f64mat3x3", "f64mat3x4", "f64mat4", "f64mat4x2", "f64mat4x3",
    "f64mat4x4", "bfloat16_t", "bf16vec2", "bf16vec3", "bf16vec4", "floate4m3_t", "fe4m3vec2", "fe4m3vec3", "fe4m3vec4",
    "floate5m2_t", "fe5m2vec2", "fe5m2vec3", "fe5m2vec4", "floate2m1_t", "fe2m1vec2", "fe2m1vec3", "fe2m1vec4",
    "floate2m3_t", "fe2m3vec2", "fe2m3vec3", "fe2m3vec4", "floate3m2_t", "fe3m2vec2", "fe3m2vec3", "fe3m2vec4",
    "floatue8m0_t", "fue8m0vec2", "fue8m0vec3", "fue8m0vec4", "floatmxint8_t", "fmxint8vec2", "fmxint8vec3",
    "fmxint8vec4", "devicecoherent", "queuefamilycoherent", "workgroupcoherent", "subgroupcoherent", "nonprivate",
    "shadercallcoherent", "nontemporal", "nonuniformEXT", "pervertexEXT", "pervertexNV", "__explicitInterpAMD",
    "perprimitiveEXT", "perprimitiveNV", "perviewNV", "taskNV", "taskPayloadSharedEXT", "tileImageEXT", "resourceheap",
    "samplerheap", "demote", "terminateInvocation", "terminateRayEXT", "ignoreIntersectionEXT", "rayPayloadEXT",
    "rayPayloadInEXT", "callableDataEXT", "callableDataInEXT", "hitAttributeEXT", "hitObjectAttributeEXT",
    "hitObjectEXT", "accelerationStructureEXT", "rayPayloadNV", "rayPayloadInNV", "callableDataNV", "callableDataInNV",
    "hitAttributeNV", "hitObjectAttributeNV", "hitObjectNV", "accelerationStructureNV", "rayQueryEXT",
    "spirv_instruction", "spirv_execution_mode", "spirv_execution_mode_id", "spirv_decorate", "spirv_decorate_id",
    "spirv_decorate_string", "spirv_storage_class", "spirv_by_reference", "spirv_literal", "spirv_type", "coopmat",
    "fcoopmatNV", "icoopmatNV", "ucoopmatNV", "coopvecNV", "vector", "tensorLayoutNV", "tensorViewNV", "tensorARM",
    "asm", "cast", "class", "enum", "extern", "external", "fixed", "fvec2", "fvec3", "fvec4", "goto", "half", "hvec2",
    "hvec3", "hvec4", "inline", "input", "interface", "long", "namespace", "noinline", "output", "public",
    "sampler3DRect", "short", "sizeof", "static", "template", "this", "typedef", "union", "unsigned", "using", "active",
    "common", "filter", "partition", "resource", "superp",
};
static const uint16_t glsl_keywords_spelling_at[] = {
    0, 0, 3, 8, 12, 18, 21, 27, 36, 43, 51, 58, 65, 70, 78, 83, 89, 95, 98, 102, 108, 116, 126, 134, 141, 148, 155, 166,
    176, 181, 189, 195, 205, 213, 220, 225, 239, 248, 255, 261, 270, 279, 288, 297, 307, 312, 324, 329, 335, 341, 347,
    351, 357, 363, 369, 374, 380, 386, 392, 398, 403, 408, 413, 420, 426, 432, 438, 443, 448, 453, 460, 467, 474, 481,
    488, 495, 502, 509, 516, 522, 528, 534, 542, 550, 558, 566, 574, 582, 590, 598, 606, 613, 620, 627, 634, 642, 649,
    656, 663, 671, 679, 687, 695, 704, 712, 720, 728, 736, 744, 752, 760, 769, 777, 785, 793, 801, 809, 817, 825, 834,
    842, 850, 858, 868, 876, 884, 892, 900, 910, 920, 930, 938, 948, 958, 968, 976, 986, 996, 1006, 1016, 1024, 1032,
    1040, 1048, 1058, 1068, 1078, 1086, 1096, 1106, 1116, 1124, 1134, 1144, 1154, 1164, 1172, 1180, 1188, 1196, 1206,
    1216, 1226, 1234, 1244, 1254, 1264, 1272, 1282, 1292, 1302, 1313, 1322, 1331, 1340, 1352, 1362, 1372, 1382, 1394,
    1404, 1414, 1424, 1436, 1446, 1456, 1466, 1478, 1488, 1498, 1508, 1520, 1530, 1540, 1550, 1563, 1574, 1585, 1596,
    1610, 1622, 1634, 1646, 1661, 1681, 1699, 1716, 1727, 1746, 1758, 1772, 1785, 1797, 1817, 1833, 1848, 1858, 1865,
    1886, 1899, 1912, 1924, 1931, 1951, 1967, 1989, 2003, 2019, 2035, 2053, 2069, 2091, 2104, 2129, 2142, 2157, 2172,
    2189, 2204, 2225, 2237, 2261, 2273, 2291, 2312, 2336, 2351, 2369, 2391, 2411, 2430, 2444, 2455, 2463, 2474, 2485,
    2496, 2506, 2513, 2528, 2541, 2551, 2555, 2560, 2566, 2571, 2578, 2587, 2593, 2599, 2605, 2611, 2616, 2621, 2627,
    2633, 2639, 2646, 2652, 2662, 2667, 2677, 2686, 2693, 2700, 2714, 2720, 2727, 2734, 2743, 2748, 2756, 2762, 2771,
    2777, 2784, 2791, 2798, 2808, 2817,
};
static const uint16_t glsl_keywords_next_row[] = {
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
};
static const uint16_t glsl_keywords_slots[] = {
    142, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 285, 0, 68, 183, 0, 0, 84, 0, 0, 108, 199, 0, 0, 0, 0, 0, 259, 0, 0, 0, 0,
    179, 0, 0, 0, 0, 0, 0, 0, 0, 0, 42, 88, 27, 0, 0, 157, 92, 0, 0, 0, 0, 0, 0, 79, 0, 0, 0, 77, 0, 182, 0, 0, 0, 0, 0,
    283, 0, 0, 0, 159, 0, 0, 0, 46, 87, 0, 284, 241, 0, 0, 0, 0, 0, 0, 103, 0, 0, 0, 0, 0, 0, 0, 0, 258, 299, 0, 0, 0,
    266, 0, 0, 0, 0, 0, 0, 298, 0, 173, 0, 80, 45, 24, 0, 0, 0, 0, 206, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 270, 21,
    135, 232, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 143, 293, 262, 0, 0, 0, 0, 0, 185, 230, 0, 0, 228, 191, 0, 0, 0, 0, 0, 0,
    0, 14, 164, 0, 0, 0, 0, 181, 171, 0, 0, 10, 0, 75, 0, 255, 0, 0, 0, 0, 0, 66, 0, 0, 0, 0, 0, 287, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 227, 0, 0, 0, 70, 168, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 154, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 274, 236, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 11, 250, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 148, 107, 39,
    72, 0, 0, 0, 137, 0, 0, 0, 95, 0, 65, 91, 0, 0, 0, 189, 0, 145, 195, 0, 96, 81, 204, 111, 0, 0, 0, 0, 0, 0, 193,
    249, 0, 0, 0, 0, 124, 242, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 134, 0, 273, 0, 0, 0, 0, 139, 0, 0, 0, 0, 0, 0, 0, 52, 51,
    174, 0, 229, 0, 0, 0, 0, 106, 0, 267, 122, 222, 0, 57, 0, 78, 105, 0, 0, 280, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 178, 0,
    0, 0, 5, 131, 0, 0, 0, 0, 0, 0, 0, 0, 90, 0, 0, 0, 201, 0, 0, 0, 0, 0, 0, 0, 0, 0, 85, 278, 158, 0, 1, 210, 17, 0,
    0, 0, 0, 297, 0, 0, 0, 0, 0, 0, 29, 0, 0, 0, 0, 0, 40, 36, 0, 0, 74, 0, 0, 150, 0, 187, 0, 0, 0, 0, 225, 0, 35, 15,
    0, 209, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 240, 261, 18, 0, 0, 0, 0, 22, 104, 0, 170, 0, 0, 0, 198, 0, 0, 0,
    165, 127, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 281, 0, 0, 0, 0, 0, 0, 112, 292, 0, 0, 0, 0, 0, 0, 0, 223, 0, 0, 0, 0,
    0, 67, 282, 0, 0, 169, 133, 0, 231, 62, 0, 0, 0, 83, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 252, 130, 0, 0, 0, 0, 6,
    175, 0, 0, 295, 256, 0, 0, 197, 0, 0, 0, 9, 0, 0, 0, 0, 0, 110, 59, 0, 0, 0, 0, 0, 73, 260, 155, 0, 0, 0, 0, 0, 82,
    151, 0, 0, 0, 136, 47, 0, 0, 0, 0, 251, 215, 0, 0, 0, 0, 144, 0, 0, 0, 0, 268, 0, 64, 184, 0, 0, 0, 0, 0, 192, 0, 0,
    0, 0, 120, 20, 0, 0, 163, 129, 37, 234, 0, 28, 102, 180, 0, 0, 0, 0, 279, 257, 0, 0, 0, 0, 0, 0, 0, 98, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 224, 26, 114, 125, 0, 23, 0, 34, 0, 167, 0, 0, 247, 89, 160, 0, 0, 50, 53, 286, 0, 0, 0, 0, 101, 0,
    0, 58, 0, 276, 0, 86, 97, 0, 0, 0, 0, 0, 177, 0, 0, 146, 0, 0, 12, 0, 0, 248, 0, 100, 0, 194, 205, 0, 0, 0, 0, 0, 0,
    0, 0, 218, 0, 0, 0, 0, 216, 0, 0, 0, 153, 233, 0, 0, 0, 243, 0, 0, 203, 19, 109, 208, 0, 212, 0, 49, 0, 0, 0, 0, 99,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3, 0, 0, 0, 141, 0, 296, 211, 239, 294, 0, 7, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 237, 0, 0, 0, 0, 0, 0, 55, 0, 126, 0, 0, 0, 0, 0, 31, 277, 0, 190, 0, 113, 0, 33, 0, 0, 71, 214, 275, 0,
    0, 0, 0, 0, 121, 0, 8, 0, 162, 0, 132, 0, 0, 117, 0, 16, 0, 0, 269, 56, 0, 0, 0, 0, 0, 44, 0, 166, 123, 0, 0, 0, 0,
    253, 0, 0, 0, 226, 0, 0, 0, 0, 30, 0, 0, 0, 0, 25, 263, 147, 0, 0, 0, 0, 0, 0, 0, 0, 0, 60, 0, 0, 200, 0, 13, 0, 54,
    0, 207, 0, 0, 0, 0, 0, 0, 0, 0, 0, 271, 0, 0, 0, 0, 221, 0, 0, 2, 0, 0, 0, 0, 0, 63, 213, 94, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 138, 0, 0, 0, 128, 0, 0, 118, 0, 119, 0, 0, 93, 0, 0, 0, 0, 0, 0, 291, 32, 41, 196, 202, 217, 289,
    244, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 61, 0, 0, 48, 76, 235, 0, 0, 0, 161, 0, 0, 288, 0, 0, 0, 219, 272, 0, 69, 43,
    172, 265, 0, 0, 0, 0, 0, 0, 0, 0, 0, 116, 156, 176, 290, 0, 0, 0, 0, 0, 0, 0, 0, 0, 115, 149, 238, 0, 0, 220, 0, 0,
    0, 254, 0, 0, 0, 0, 0, 0, 0, 38, 140, 188, 246, 264, 152, 0, 0, 0, 0, 0, 186, 245, 0, 0, 0,
};
static const NameIndex glsl_keywords_index = {
    (const char *)&glsl_keywords_spellings, glsl_keywords_spelling_at,
    glsl_keywords_next_row, glsl_keywords_slots, 1023,
};
