/* Generated from functions.def by tools/generate_name_indexes.py. */
/* clang-format off */
static const struct {
    char n0[4]; char n1[4]; char n2[7]; char n3[5]; char n4[6]; char n5[5]; char n6[6]; char n7[5]; char n8[6];
    char n9[5]; char n10[4]; char n11[5]; char n12[8]; char n13[4]; char n14[5]; char n15[6]; char n16[6]; char n17[12];
    char n18[4]; char n19[5]; char n20[8]; char n21[6]; char n22[4]; char n23[5]; char n24[5]; char n25[4]; char n26[5];
    char n27[6]; char n28[4]; char n29[6]; char n30[6]; char n31[4]; char n32[6]; char n33[6]; char n34[4]; char n35[4];
    char n36[4]; char n37[5]; char n38[4]; char n39[14]; char n40[9]; char n41[5]; char n42[11]; char n43[5];
    char n44[6]; char n45[12]; char n46[9]; char n47[4]; char n48[12]; char n49[7]; char n50[10]; char n51[8];
    char n52[8]; char n53[10]; char n54[8]; char n55[18]; char n56[13]; char n57[19]; char n58[12]; char n59[16];
    char n60[17]; char n61[11]; char n62[12]; char n63[13]; char n64[13]; char n65[14]; char n66[14]; char n67[14];
    char n68[9]; char n69[9]; char n70[14]; char n71[14]; char n72[15]; char n73[15]; char n74[16]; char n75[16];
    char n76[16]; char n77[11]; char n78[11]; char n79[13]; char n80[13]; char n81[12]; char n82[10]; char n83[10];
    char n84[26]; char n85[15]; char n86[11]; char n87[10]; char n88[10]; char n89[9]; char n90[12]; char n91[10];
    char n92[10]; char n93[16]; char n94[13]; char n95[11]; char n96[21]; char n97[15]; char n98[15]; char n99[17];
    char n100[5]; char n101[11]; char n102[9]; char n103[5]; char n104[11]; char n105[9]; char n106[7]; char n107[13];
    char n108[11]; char n109[12]; char n110[21]; char n111[21]; char n112[12]; char n113[21]; char n114[21];
    char n115[12]; char n116[12]; char n117[12]; char n118[11]; char n119[12]; char n120[12]; char n121[12];
    char n122[15]; char n123[14]; char n124[23]; char n125[18]; char n126[16]; char n127[14]; char n128[20];
    char n129[18]; char n130[19]; char n131[10]; char n132[10]; char n133[17];
} wgsl_functions_spellings = {
    "all", "any", "select", "acos", "acosh", "asin", "asinh", "atan", "atanh", "ceil", "cos", "cosh", "degrees", "exp",
    "exp2", "floor", "fract", "inverseSqrt", "log", "log2", "radians", "round", "sin", "sinh", "sqrt", "tan", "tanh",
    "trunc", "abs", "atan2", "clamp", "fma", "frexp", "ldexp", "max", "min", "mix", "modf", "pow", "quantizeToF16",
    "saturate", "sign", "smoothstep", "step", "cross", "determinant", "distance", "dot", "faceForward", "length",
    "normalize", "reflect", "refract", "transpose", "bitcast", "countLeadingZeros", "countOneBits",
    "countTrailingZeros", "extractBits", "firstLeadingBit", "firstTrailingBit", "insertBits", "reverseBits",
    "pack4x8snorm", "pack4x8unorm", "pack2x16snorm", "pack2x16unorm", "pack2x16float", "pack4xI8", "pack4xU8",
    "pack4xI8Clamp", "pack4xU8Clamp", "unpack4x8snorm", "unpack4x8unorm", "unpack2x16snorm", "unpack2x16unorm",
    "unpack2x16float", "unpack4xI8", "unpack4xU8", "dot4I8Packed", "dot4U8Packed", "arrayLength", "atomicAdd",
    "atomicAnd", "atomicCompareExchangeWeak", "atomicExchange", "atomicLoad", "atomicMax", "atomicMin", "atomicOr",
    "atomicStore", "atomicSub", "atomicXor", "bufferArrayView", "bufferLength", "bufferView", "workgroupUniformLoad",
    "storageBarrier", "textureBarrier", "workgroupBarrier", "dpdx", "dpdxCoarse", "dpdxFine", "dpdy", "dpdyCoarse",
    "dpdyFine", "fwidth", "fwidthCoarse", "fwidthFine", "subgroupAdd", "subgroupExclusiveAdd", "subgroupInclusiveAdd",
    "subgroupMul", "subgroupExclusiveMul", "subgroupInclusiveMul", "subgroupMax", "subgroupMin", "subgroupAnd",
    "subgroupOr", "subgroupXor", "subgroupAll", "subgroupAny", "subgroupBallot", "subgroupElect",
    "subgroupBroadcastFirst", "subgroupBroadcast", "subgroupShuffle", "quadBroadcast", "subgroupShuffleDown",
    "subgroupShuffleUp", "subgroupShuffleXor", "quadSwapX", "quadSwapY", "quadSwapDiagonal",
};
static const uint16_t wgsl_functions_spelling_at[] = {
    0, 0, 0, 4, 4, 8, 8, 15, 20, 26, 31, 37, 42, 48, 53, 57, 62, 70, 74, 79, 85, 91, 103, 107, 112, 120, 126, 130, 135,
    140, 144, 149, 155, 155, 159, 165, 171, 175, 181, 181, 187, 191, 195, 195, 199, 204, 208, 222, 231, 236, 247, 252,
    258, 270, 279, 283, 295, 302, 312, 320, 328, 338, 346, 364, 377, 396, 408, 424, 441, 452, 464, 477, 490, 504, 518,
    532, 541, 550, 564, 578, 593, 608, 624, 640, 656, 667, 678, 691, 704, 716, 726, 736, 762, 777, 788, 798, 808, 817,
    829, 839, 849, 865, 878, 889, 910, 925, 940, 957, 962, 973, 982, 987, 998, 1007, 1014, 1027, 1038, 1038, 1050, 1050,
    1071, 1071, 1092, 1092, 1104, 1104, 1125, 1125, 1146, 1146, 1146, 1158, 1158, 1158, 1170, 1182, 1193, 1205, 1217,
    1229, 1244, 1258, 1281, 1281, 1299, 1299, 1315, 1315, 1329, 1349, 1367, 1386, 1396, 1406,
};
static const uint16_t wgsl_functions_next_row[] = {
    0, 2, 0, 4, 0, 6, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 33, 0, 0, 0, 0, 0,
    39, 0, 0, 0, 43, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 117, 0, 119, 0, 121, 0, 123, 0, 125, 0, 127, 0, 129, 130, 0, 132, 133, 0, 0, 0, 0, 0, 0, 0, 0, 0, 143, 0, 145, 0,
    147, 0, 0, 0, 0, 0, 0, 0,
};
static const uint16_t wgsl_functions_slots[] = {
    78, 0, 0, 0, 97, 0, 0, 50, 59, 107, 0, 0, 0, 0, 0, 0, 0, 0, 0, 32, 0, 10, 136, 150, 0, 0, 0, 0, 0, 67, 0, 0, 0, 108,
    0, 0, 44, 0, 0, 0, 24, 0, 0, 0, 0, 13, 95, 0, 1, 9, 139, 124, 105, 0, 0, 0, 0, 0, 114, 0, 0, 0, 0, 72, 0, 40, 56,
    77, 0, 0, 0, 0, 0, 54, 0, 0, 0, 49, 0, 0, 0, 41, 0, 0, 0, 0, 0, 0, 0, 0, 102, 0, 0, 28, 0, 110, 0, 0, 0, 0, 0, 0,
    66, 138, 151, 144, 0, 55, 0, 0, 71, 0, 45, 0, 0, 0, 0, 0, 0, 0, 25, 48, 131, 0, 0, 0, 62, 65, 0, 8, 7, 0, 0, 0, 0,
    0, 87, 0, 0, 0, 0, 0, 0, 30, 0, 0, 0, 0, 0, 0, 0, 0, 0, 106, 0, 0, 0, 0, 0, 0, 0, 0, 0, 141, 0, 0, 84, 0, 153, 0, 0,
    0, 0, 0, 0, 74, 0, 5, 52, 17, 83, 19, 0, 0, 0, 0, 0, 0, 0, 0, 128, 0, 0, 0, 0, 0, 0, 42, 0, 69, 82, 0, 0, 0, 140,
    93, 0, 0, 36, 0, 0, 0, 0, 0, 0, 0, 0, 79, 148, 0, 0, 0, 0, 88, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 27, 64, 0,
    0, 0, 0, 0, 16, 0, 76, 98, 0, 0, 116, 112, 0, 0, 0, 0, 0, 0, 94, 63, 0, 0, 0, 0, 0, 0, 31, 0, 0, 0, 0, 0, 0, 68, 22,
    0, 0, 89, 0, 0, 0, 0, 0, 0, 0, 38, 0, 0, 0, 101, 0, 0, 0, 0, 0, 135, 0, 0, 0, 0, 91, 0, 0, 0, 96, 0, 57, 0, 0, 0,
    113, 0, 0, 0, 34, 152, 0, 0, 0, 111, 137, 0, 0, 0, 0, 0, 0, 81, 0, 0, 0, 0, 0, 118, 0, 0, 0, 103, 86, 0, 0, 0, 0,
    85, 0, 61, 12, 90, 0, 23, 58, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 120, 0, 0, 0, 0, 0, 0, 0, 0, 20, 0, 0, 15, 0,
    21, 0, 0, 0, 0, 0, 0, 0, 0, 0, 149, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 51, 0, 0, 0, 0, 14, 0, 0, 0, 0, 0, 46, 0, 0, 0,
    0, 35, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 100, 0, 0, 0, 47, 126, 0, 0, 0, 18, 0, 0, 0, 75, 0, 53, 99, 0, 26, 0, 29, 0,
    0, 0, 70, 0, 0, 60, 0, 0, 0, 0, 11, 0, 0, 0, 0, 0, 142, 0, 122, 115, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    73, 0, 92, 0, 0, 0, 0, 0, 80, 0, 0, 0, 0, 37, 0, 0, 3, 109, 0, 0, 134, 146, 0, 0, 104, 0,
};
static const NameIndex wgsl_functions_index = {
    (const char *)&wgsl_functions_spellings, wgsl_functions_spelling_at,
    wgsl_functions_next_row, wgsl_functions_slots, 511,
};
