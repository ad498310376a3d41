/* Generated from words.def by tools/generate_name_indexes.py. */
/* clang-format off */
static const struct {
    char n0[6]; char n1[6]; char n2[5]; char n3[6]; char n4[13]; char n5[9]; char n6[11]; char n7[8]; char n8[11];
    char n9[8]; char n10[5]; char n11[7]; char n12[6]; char n13[3]; char n14[4]; char n15[3]; char n16[4]; char n17[5];
    char n18[9]; char n19[9]; char n20[7]; char n21[7]; char n22[7]; char n23[5]; char n24[4]; char n25[6]; char n26[2];
    char n27[5]; char n28[4]; char n29[4]; char n30[4]; char n31[4]; char n32[5]; char n33[6]; char n34[6]; char n35[6];
    char n36[6]; char n37[5]; char n38[6]; char n39[6]; char n40[6]; char n41[6]; char n42[5]; char n43[6]; char n44[6];
    char n45[6]; char n46[6]; char n47[7]; char n48[8]; char n49[8]; char n50[7]; char n51[8]; char n52[8]; char n53[7];
    char n54[8]; char n55[8]; char n56[7]; char n57[8]; char n58[8]; char n59[7]; char n60[8]; char n61[8]; char n62[7];
    char n63[8]; char n64[8]; char n65[7]; char n66[8]; char n67[8]; char n68[7]; char n69[8]; char n70[8]; char n71[7];
    char n72[8]; char n73[8]; char n74[6]; char n75[7]; char n76[4]; char n77[7]; char n78[8]; char n79[19];
    char n80[11]; char n81[11]; char n82[17]; char n83[11]; char n84[13]; char n85[19]; char n86[17]; char n87[23];
    char n88[19]; char n89[25]; char n90[19]; char n91[19]; char n92[25]; char n93[19]; char n94[24]; char n95[30];
    char n96[17]; char n97[9]; char n98[8]; char n99[10]; char n100[8]; char n101[8]; char n102[10]; char n103[5];
    char n104[6]; char n105[11]; char n106[8]; char n107[8]; char n108[7]; char n109[7]; char n110[9]; char n111[9];
    char n112[8]; char n113[8]; char n114[9]; char n115[8]; char n116[8]; char n117[9]; char n118[9]; char n119[9];
    char n120[8]; char n121[8]; char n122[10]; char n123[10]; char n124[9]; char n125[9]; char n126[10]; char n127[9];
    char n128[9]; char n129[10]; char n130[11]; char n131[11]; char n132[10]; char n133[10]; char n134[12];
    char n135[12]; char n136[11]; char n137[11]; char n138[12]; char n139[11]; char n140[11]; char n141[12];
    char n142[13]; char n143[12]; char n144[14]; char n145[11]; char n146[6]; char n147[8]; char n148[10]; char n149[8];
    char n150[8]; char n151[9]; char n152[6]; char n153[3]; char n154[12]; char n155[10]; char n156[9]; char n157[9];
    char n158[5]; char n159[7]; char n160[15]; char n161[12]; char n162[7]; char n163[5]; char n164[7]; char n165[9];
    char n166[7]; char n167[6]; char n168[7]; char n169[5]; char n170[8]; char n171[15]; char n172[21]; char n173[10];
    char n174[16]; char n175[40]; char n176[31]; char n177[32]; char n178[25]; char n179[31]; char n180[12];
    char n181[20]; char n182[24]; char n183[22]; char n184[16]; char n185[24]; char n186[15]; char n187[19];
    char n188[12]; char n189[6]; char n190[8]; char n191[5]; char n192[4]; char n193[22]; char n194[5]; char n195[5];
    char n196[9]; char n197[7]; char n198[8]; char n199[8]; char n200[3]; char n201[4]; char n202[13]; char n203[6];
    char n204[10]; char n205[5]; char n206[6]; char n207[7]; char n208[5]; char n209[6]; char n210[6]; char n211[9];
    char n212[10]; char n213[9]; char n214[9]; char n215[13]; char n216[7]; char n217[8]; char n218[17]; char n219[8];
    char n220[11]; char n221[10]; char n222[10]; char n223[10]; char n224[6]; char n225[9]; char n226[9]; char n227[7];
    char n228[7]; char n229[17]; char n230[3]; char n231[13]; char n232[5]; char n233[9]; char n234[7]; char n235[8];
    char n236[7]; char n237[9]; char n238[12]; char n239[7]; char n240[6]; char n241[8]; char n242[7]; char n243[5];
    char n244[8]; char n245[4]; char n246[5]; char n247[12]; char n248[6]; char n249[5]; char n250[11]; char n251[7];
    char n252[7]; char n253[11]; char n254[10]; char n255[7]; char n256[5]; char n257[6]; char n258[12]; char n259[6];
    char n260[8]; char n261[5]; char n262[4]; char n263[7]; char n264[5]; char n265[4]; char n266[8]; char n267[10];
    char n268[4]; char n269[4]; char n270[9]; char n271[9]; char n272[16]; char n273[13]; char n274[12]; char n275[14];
    char n276[5]; char n277[8]; char n278[3]; char n279[9]; char n280[8]; char n281[11]; char n282[10]; char n283[5];
    char n284[6]; char n285[14]; char n286[8]; char n287[10]; char n288[9]; char n289[5]; char n290[10]; char n291[4];
    char n292[7]; char n293[9]; char n294[4]; char n295[11]; char n296[9]; char n297[17]; char n298[8]; char n299[9];
    char n300[9]; char n301[5]; char n302[4]; char n303[7]; char n304[7]; char n305[7]; char n306[6]; char n307[7];
    char n308[14]; char n309[12]; char n310[4]; char n311[11]; char n312[6]; char n313[7]; char n314[9]; char n315[5];
    char n316[13]; char n317[6]; char n318[6]; char n319[4]; char n320[5]; char n321[8]; char n322[7]; char n323[9];
    char n324[7]; char n325[6]; char n326[7]; char n327[6]; char n328[7]; char n329[8]; char n330[4]; char n331[6];
    char n332[8]; char n333[8]; char n334[9]; char n335[5]; char n336[6]; char n337[5]; char n338[10]; char n339[6];
} wgsl_words_spellings = {
    "alias", "break", "case", "const", "const_assert", "continue", "continuing", "default", "diagnostic", "discard",
    "else", "enable", "false", "fn", "for", "if", "let", "loop", "override", "requires", "return", "struct", "switch",
    "true", "var", "while", "_", "bool", "i32", "u32", "f32", "f16", "vec2", "vec2i", "vec2u", "vec2f", "vec2h", "vec3",
    "vec3i", "vec3u", "vec3f", "vec3h", "vec4", "vec4i", "vec4u", "vec4f", "vec4h", "mat2x2", "mat2x2f", "mat2x2h",
    "mat2x3", "mat2x3f", "mat2x3h", "mat2x4", "mat2x4f", "mat2x4h", "mat3x2", "mat3x2f", "mat3x2h", "mat3x3", "mat3x3f",
    "mat3x3h", "mat3x4", "mat3x4f", "mat3x4h", "mat4x2", "mat4x2f", "mat4x2h", "mat4x3", "mat4x3f", "mat4x3h", "mat4x4",
    "mat4x4f", "mat4x4h", "array", "atomic", "ptr", "buffer", "sampler", "sampler_comparison", "texture_1d",
    "texture_2d", "texture_2d_array", "texture_3d", "texture_cube", "texture_cube_array", "texture_depth_2d",
    "texture_depth_2d_array", "texture_depth_cube", "texture_depth_cube_array", "texture_storage_1d",
    "texture_storage_2d", "texture_storage_2d_array", "texture_storage_3d", "texture_multisampled_2d",
    "texture_depth_multisampled_2d", "texture_external", "function", "private", "workgroup", "uniform", "storage",
    "immediate", "read", "write", "read_write", "r8unorm", "r8snorm", "r8uint", "r8sint", "r16unorm", "r16snorm",
    "r16uint", "r16sint", "r16float", "r32uint", "r32sint", "r32float", "rg8unorm", "rg8snorm", "rg8uint", "rg8sint",
    "rg16unorm", "rg16snorm", "rg16uint", "rg16sint", "rg16float", "rg32uint", "rg32sint", "rg32float", "rgba8unorm",
    "rgba8snorm", "rgba8uint", "rgba8sint", "rgba16unorm", "rgba16snorm", "rgba16uint", "rgba16sint", "rgba16float",
    "rgba32uint", "rgba32sint", "rgba32float", "rgb10a2unorm", "rgb10a2uint", "rg11b10ufloat", "bgra8unorm", "align",
    "binding", "blend_src", "builtin", "compute", "fragment", "group", "id", "interpolate", "invariant", "location",
    "must_use", "size", "vertex", "workgroup_size", "perspective", "linear", "flat", "center", "centroid", "sample",
    "first", "either", "less", "greater", "clip_distances", "dual_source_blending", "subgroups", "primitive_index",
    "readonly_and_readwrite_storage_textures", "packed_4x8_integer_dot_product", "unrestricted_pointer_parameters",
    "pointer_composite_access", "uniform_buffer_standard_layout", "subgroup_id", "subgroup_uniformity",
    "texture_and_sampler_let", "texture_formats_tier1", "linear_indexing", "immediate_address_space", "fragment_depth",
    "swizzle_assignment", "buffer_view", "error", "warning", "info", "off", "derivative_uniformity", "NULL", "Self",
    "abstract", "active", "alignas", "alignof", "as", "asm", "asm_fragment", "async", "attribute", "auto", "await",
    "become", "cast", "catch", "class", "co_await", "co_return", "co_yield", "coherent", "column_major", "common",
    "compile", "compile_fragment", "concept", "const_cast", "consteval", "constexpr", "constinit", "crate", "debugger",
    "decltype", "delete", "demote", "demote_to_helper", "do", "dynamic_cast", "enum", "explicit", "export", "extends",
    "extern", "external", "fallthrough", "filter", "final", "finally", "friend", "from", "fxgroup", "get", "goto",
    "groupshared", "highp", "impl", "implements", "import", "inline", "instanceof", "interface", "layout", "lowp",
    "macro", "macro_rules", "match", "mediump", "meta", "mod", "module", "move", "mut", "mutable", "namespace", "new",
    "nil", "noexcept", "noinline", "nointerpolation", "non_coherent", "noncoherent", "noperspective", "null", "nullptr",
    "of", "operator", "package", "packoffset", "partition", "pass", "patch", "pixelfragment", "precise", "precision",
    "premerge", "priv", "protected", "pub", "public", "readonly", "ref", "regardless", "register", "reinterpret_cast",
    "require", "resource", "restrict", "self", "set", "shared", "sizeof", "smooth", "snorm", "static", "static_assert",
    "static_cast", "std", "subroutine", "super", "target", "template", "this", "thread_local", "throw", "trait", "try",
    "type", "typedef", "typeid", "typename", "typeof", "union", "unless", "unorm", "unsafe", "unsized", "use", "using",
    "varying", "virtual", "volatile", "wgsl", "where", "with", "writeonly", "yield",
};
static const uint16_t wgsl_words_spelling_at[] = {
    0, 0, 6, 12, 17, 23, 36, 45, 56, 64, 75, 83, 88, 95, 101, 104, 108, 111, 115, 120, 129, 138, 145, 152, 159, 164,
    168, 174, 176, 181, 185, 189, 193, 197, 202, 208, 214, 220, 226, 231, 237, 243, 249, 255, 260, 266, 272, 278, 284,
    291, 299, 307, 314, 322, 330, 337, 345, 353, 360, 368, 376, 383, 391, 399, 406, 414, 422, 429, 437, 445, 452, 460,
    468, 475, 483, 491, 497, 504, 508, 515, 523, 542, 553, 564, 581, 592, 605, 624, 641, 664, 683, 708, 727, 746, 771,
    790, 814, 844, 861, 870, 878, 888, 896, 904, 914, 919, 925, 936, 944, 952, 959, 966, 975, 984, 992, 1000, 1009,
    1017, 1025, 1034, 1043, 1052, 1060, 1068, 1078, 1088, 1097, 1106, 1116, 1125, 1134, 1144, 1155, 1166, 1176, 1186,
    1198, 1210, 1221, 1232, 1244, 1255, 1266, 1278, 1291, 1303, 1317, 1328, 1334, 1342, 1352, 1360, 64, 1368, 1377,
    1383, 1386, 1398, 1408, 1417, 1426, 1431, 1438, 1453, 1465, 1472, 1477, 1484, 1493, 1500, 1506, 1513, 1518, 193,
    1526, 1541, 1562, 1572, 1588, 1628, 1659, 1691, 1716, 1747, 1759, 1779, 1803, 1825, 1841, 1865, 1880, 1899, 1911,
    1917, 1925, 1930, 1934, 1759, 1956, 1961, 1966, 1975, 1982, 1990, 1998, 2001, 2005, 2018, 2024, 2034, 2039, 2045,
    2052, 2057, 2063, 2069, 2078, 2088, 2097, 2106, 2119, 2126, 2134, 2151, 2159, 2170, 2180, 2190, 2200, 2206, 2215,
    2224, 2231, 2238, 2255, 2258, 2271, 2276, 2285, 2292, 2300, 2307, 2316, 2328, 2335, 2341, 2349, 2356, 2361, 2369,
    2373, 2378, 2390, 2396, 2401, 2412, 2419, 2426, 2437, 2447, 2454, 2459, 2465, 2477, 2483, 2491, 2496, 2500, 2507,
    2512, 2516, 2524, 2534, 2538, 2542, 2551, 2560, 2576, 2589, 2601, 2615, 2620, 2628, 2631, 2640, 2648, 2659, 2669,
    2674, 2680, 2694, 2702, 2712, 2721, 2726, 2736, 2740, 2747, 2756, 2760, 2771, 2780, 2797, 2805, 2814, 2823, 2828,
    2832, 2839, 2846, 2853, 2859, 2866, 2880, 2892, 2896, 2907, 2913, 2920, 2929, 2934, 2947, 2953, 2959, 2963, 2968,
    2976, 2983, 2992, 2999, 3005, 3012, 3018, 3025, 3033, 3037, 3043, 3051, 3059, 3068, 3073, 3079, 3084, 3094,
};
static const uint16_t wgsl_words_next_row[] = {
    0, 0, 0, 0, 0, 0, 0, 0, 0, 152, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 173, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 197, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
};
static const uint16_t wgsl_words_slots[] = {
    0, 0, 0, 0, 0, 0, 0, 123, 0, 133, 324, 0, 0, 0, 195, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 223, 0, 0, 0, 0, 299,
    263, 0, 0, 0, 0, 136, 328, 0, 0, 297, 90, 291, 0, 0, 0, 0, 0, 0, 0, 0, 0, 207, 0, 0, 0, 0, 72, 251, 254, 0, 0, 0,
    111, 0, 296, 0, 0, 0, 0, 0, 140, 0, 28, 189, 100, 193, 112, 0, 0, 0, 0, 0, 0, 0, 0, 0, 298, 0, 0, 0, 40, 0, 0, 52,
    73, 107, 278, 241, 200, 341, 0, 34, 194, 119, 154, 303, 305, 0, 0, 0, 307, 0, 0, 0, 115, 0, 110, 113, 0, 0, 0, 49,
    0, 0, 0, 0, 0, 0, 0, 208, 0, 0, 0, 175, 19, 0, 0, 0, 0, 0, 0, 0, 0, 335, 0, 212, 266, 280, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 156, 0, 0, 0, 0, 0, 24, 233, 0, 0, 0, 0, 0, 0, 178, 56, 22, 142, 66, 127, 343, 176, 0, 0, 0, 0, 141, 0, 0, 0,
    0, 80, 138, 206, 311, 0, 281, 0, 0, 71, 0, 184, 222, 0, 0, 0, 51, 0, 0, 0, 0, 0, 0, 0, 181, 0, 0, 0, 0, 0, 0, 0, 25,
    0, 0, 0, 0, 0, 192, 242, 0, 211, 0, 0, 0, 0, 131, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 23, 248, 0, 183, 41, 145, 77, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 216, 0, 57, 169, 218, 0, 0, 0, 0, 0, 0, 0, 0, 217, 0, 0, 0, 106, 0, 0, 32, 0, 0, 0,
    312, 0, 0, 0, 226, 0, 0, 0, 185, 172, 9, 272, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 155, 29, 85, 139, 149,
    203, 0, 0, 0, 0, 0, 0, 98, 0, 76, 0, 0, 0, 0, 0, 88, 0, 0, 0, 0, 39, 120, 0, 104, 0, 0, 0, 0, 0, 257, 237, 271, 231,
    151, 273, 0, 36, 0, 0, 65, 0, 0, 0, 0, 0, 234, 0, 0, 0, 0, 0, 0, 144, 0, 62, 0, 239, 146, 0, 0, 0, 0, 0, 187, 0, 0,
    0, 0, 0, 258, 0, 313, 331, 16, 320, 0, 0, 166, 0, 0, 161, 286, 228, 0, 0, 0, 0, 264, 0, 0, 0, 0, 0, 338, 167, 0, 0,
    63, 261, 0, 287, 102, 327, 0, 117, 0, 0, 0, 126, 279, 13, 0, 0, 0, 0, 0, 0, 255, 0, 0, 0, 135, 0, 0, 0, 289, 0, 14,
    205, 0, 0, 87, 0, 0, 93, 336, 0, 0, 0, 0, 0, 0, 0, 267, 0, 0, 0, 0, 0, 26, 0, 0, 0, 0, 0, 0, 0, 70, 0, 275, 0, 0, 0,
    0, 0, 27, 0, 0, 0, 0, 68, 0, 0, 114, 294, 0, 0, 0, 164, 0, 0, 0, 0, 0, 0, 0, 0, 198, 0, 227, 333, 128, 163, 224, 0,
    82, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 265, 0, 0, 92, 2, 0, 99, 134, 220, 229, 339, 0, 0, 0, 0, 0, 10, 0, 108,
    0, 0, 0, 0, 33, 0, 0, 0, 295, 337, 60, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 37, 0, 0, 0, 0, 283, 186, 330, 147, 64, 150, 0,
    0, 0, 0, 0, 0, 130, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 219, 0, 0, 0, 0, 101, 59, 103, 159, 268, 168, 332, 0, 46, 260,
    0, 310, 0, 0, 0, 0, 0, 125, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 171, 0, 0, 230, 0, 315, 0, 12, 0, 78, 0, 165, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 148, 308, 244, 0, 0, 0, 0, 180, 0, 0, 0, 0, 256, 0, 196, 177, 247, 0, 0, 0, 285, 262, 0, 282,
    0, 245, 0, 3, 170, 182, 0, 20, 0, 0, 0, 0, 1, 5, 17, 0, 300, 0, 0, 0, 58, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 188, 153, 0,
    0, 0, 225, 0, 0, 213, 61, 321, 0, 0, 91, 35, 204, 0, 0, 306, 0, 0, 0, 0, 0, 0, 0, 44, 270, 42, 0, 0, 0, 0, 15, 293,
    0, 210, 0, 0, 243, 0, 201, 0, 0, 6, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 94, 0, 0, 0, 97, 0, 0, 0, 0, 0, 0, 0, 0, 0, 292,
    0, 137, 0, 105, 86, 157, 0, 0, 0, 314, 309, 160, 317, 31, 45, 54, 0, 0, 0, 0, 0, 0, 0, 21, 118, 0, 0, 0, 89, 0, 0,
    0, 4, 0, 0, 0, 7, 81, 0, 0, 0, 0, 0, 0, 276, 0, 0, 238, 199, 0, 0, 116, 0, 0, 0, 53, 143, 75, 0, 129, 252, 0, 0, 0,
    259, 214, 109, 0, 0, 215, 0, 0, 47, 79, 284, 0, 38, 83, 0, 0, 0, 8, 96, 50, 246, 302, 0, 0, 124, 0, 0, 0, 0, 18, 0,
    250, 190, 340, 0, 0, 232, 0, 0, 11, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 316, 67, 269, 0, 0, 202, 132, 0, 0, 0, 0,
    0, 0, 0, 323, 0, 0, 162, 121, 0, 0, 191, 0, 0, 0, 0, 329, 290, 304, 0, 0, 0, 319, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    334, 43, 0, 0, 69, 0, 0, 0, 0, 253, 0, 209, 0, 30, 318, 0, 0, 84, 0, 0, 48, 74, 240, 174, 326, 342, 0, 0, 95, 0, 0,
    0, 0, 0, 325, 0, 55, 0, 0, 277, 0, 0, 0, 0, 0, 0, 0, 158, 0, 0, 0, 0, 0, 0, 179, 274, 0, 322, 0, 0, 0, 0, 301, 288,
    0, 0, 0, 221, 122, 236, 0, 0, 235, 249, 0, 0, 0, 0, 0,
};
static const NameIndex wgsl_words_index = {
    (const char *)&wgsl_words_spellings, wgsl_words_spelling_at,
    wgsl_words_next_row, wgsl_words_slots, 1023,
};
