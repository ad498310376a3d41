/* Generated from functions.def by tools/generate_name_indexes.py. */
/* clang-format off */
static const struct {
    char n0[8]; char n1[8]; char n2[4]; char n3[4]; char n4[4]; char n5[5]; char n6[5]; char n7[5]; char n8[5];
    char n9[5]; char n10[5]; char n11[6]; char n12[6]; char n13[6]; char n14[4]; char n15[4]; char n16[4]; char n17[5];
    char n18[5]; char n19[5]; char n20[12]; char n21[4]; char n22[5]; char n23[6]; char n24[5]; char n25[6];
    char n26[6]; char n27[6]; char n28[10]; char n29[4]; char n30[5]; char n31[4]; char n32[4]; char n33[6];
    char n34[4]; char n35[5]; char n36[11]; char n37[6]; char n38[6]; char n39[4]; char n40[6]; char n41[6];
    char n42[15]; char n43[16]; char n44[15]; char n45[16]; char n46[14]; char n47[14]; char n48[13]; char n49[13];
    char n50[13]; char n51[15]; char n52[16]; char n53[16]; char n54[15]; char n55[15]; char n56[15]; char n57[17];
    char n58[7]; char n59[9]; char n60[4]; char n61[6]; char n62[10]; char n63[12]; char n64[8]; char n65[8];
    char n66[15]; char n67[13]; char n68[10]; char n69[12]; char n70[8]; char n71[9]; char n72[14]; char n73[12];
    char n74[17]; char n75[6]; char n76[9]; char n77[4]; char n78[4]; char n79[4]; char n80[10]; char n81[11];
    char n82[13]; char n83[13]; char n84[16]; char n85[15]; char n86[16]; char n87[9]; char n88[8]; char n89[8];
    char n90[11]; char n91[13]; char n92[17]; char n93[19]; char n94[5]; char n95[5]; char n96[7]; char n97[9];
    char n98[9]; char n99[11]; char n100[11]; char n101[11]; char n102[13]; char n103[22]; char n104[20]; char n105[20];
    char n106[11]; char n107[7]; char n108[7]; char n109[7]; char n110[7]; char n111[10]; char n112[10]; char n113[10];
    char n114[10]; char n115[9]; char n116[10]; char n117[15]; char n118[15]; char n119[8]; char n120[14];
    char n121[20]; char n122[19]; char n123[20]; char n124[19]; char n125[11]; char n126[12]; char n127[15];
    char n128[21]; char n129[19]; char n130[27]; char n131[14]; char n132[23]; char n133[23]; char n134[17];
    char n135[17]; char n136[17]; char n137[17]; char n138[16]; char n139[17]; char n140[22]; char n141[22];
    char n142[22]; char n143[20]; char n144[20]; char n145[20]; char n146[20]; char n147[19]; char n148[20];
    char n149[25]; char n150[25]; char n151[25]; char n152[28]; char n153[26]; char n154[18]; char n155[18];
    char n156[19]; char n157[19]; char n158[16]; char n159[16]; char n160[21]; char n161[21]; char n162[22];
    char n163[22]; char n164[22]; char n165[22]; char n166[19]; char n167[19]; char n168[20]; char n169[20];
    char n170[17]; char n171[17]; char n172[22]; char n173[22]; char n174[23]; char n175[23]; char n176[23];
    char n177[23]; char n178[23]; char n179[23]; char n180[24]; char n181[24]; char n182[24]; char n183[24];
    char n184[25]; char n185[25]; char n186[23]; char n187[23]; char n188[23]; char n189[14]; char n190[16];
    char n191[12]; char n192[14]; char n193[12]; char n194[14]; char n195[12]; char n196[14]; char n197[7];
    char n198[8]; char n199[7]; char n200[9]; char n201[7]; char n202[9]; char n203[13]; char n204[15]; char n205[13];
    char n206[15]; char n207[13]; char n208[15]; char n209[7]; char n210[16]; char n211[13]; char n212[22];
    char n213[16]; char n214[22]; char n215[28]; char n216[27]; char n217[28]; char n218[14]; char n219[12];
    char n220[16]; char n221[12]; char n222[16]; char n223[17]; char n224[18]; char n225[23]; char n226[15];
    char n227[22]; char n228[25]; char n229[23]; char n230[32]; char n231[32]; char n232[22]; char n233[22];
    char n234[16]; char n235[19]; char n236[18]; char n237[20]; char n238[15]; char n239[24]; char n240[22];
    char n241[27]; char n242[25]; char n243[25]; char n244[12]; char n245[12]; char n246[12]; char n247[12];
    char n248[12]; char n249[11]; char n250[12]; char n251[21]; char n252[21]; char n253[21]; char n254[21];
    char n255[21]; char n256[20]; char n257[21]; char n258[21]; char n259[21]; char n260[21]; char n261[21];
    char n262[21]; char n263[20]; char n264[21]; char n265[21]; char n266[21]; char n267[21]; char n268[21];
    char n269[21]; char n270[20]; char n271[21]; char n272[25]; char n273[25]; char n274[25]; char n275[25];
    char n276[25]; char n277[24]; char n278[25]; char n279[34]; char n280[34]; char n281[34]; char n282[34];
    char n283[34]; char n284[33]; char n285[34]; char n286[34]; char n287[34]; char n288[34]; char n289[34];
    char n290[34]; char n291[33]; char n292[34]; char n293[20]; char n294[14]; char n295[15]; char n296[20];
    char n297[17]; char n298[18]; char n299[23]; char n300[12]; char n301[13]; char n302[18]; char n303[10];
    char n304[18]; char n305[23]; char n306[18]; char n307[18]; char n308[18]; char n309[31]; char n310[31];
    char n311[31]; char n312[31]; char n313[31]; char n314[31]; char n315[28]; char n316[28]; char n317[28];
    char n318[41]; char n319[41]; char n320[41]; char n321[41]; char n322[41]; char n323[41]; char n324[22];
    char n325[28]; char n326[19]; char n327[9]; char n328[12]; char n329[19]; char n330[22]; char n331[8];
    char n332[18]; char n333[21]; char n334[21]; char n335[15]; char n336[17]; char n337[35]; char n338[38];
    char n339[22]; char n340[21]; char n341[32]; char n342[31]; char n343[19]; char n344[22]; char n345[23];
    char n346[29]; char n347[32]; char n348[46]; char n349[31]; char n350[28]; char n351[46]; char n352[37];
    char n353[65]; char n354[40]; char n355[41]; char n356[39]; char n357[36]; char n358[45]; char n359[42];
    char n360[40]; char n361[40]; char n362[35]; char n363[37]; char n364[40]; char n365[38]; char n366[19];
    char n367[22]; char n368[50]; char n369[38]; char n370[34]; char n371[20]; char n372[26]; char n373[23];
    char n374[25]; char n375[25]; char n376[22]; char n377[28]; char n378[19]; char n379[18]; char n380[17];
    char n381[22]; char n382[22]; char n383[26]; char n384[29]; char n385[32]; char n386[30]; char n387[33];
    char n388[28]; char n389[28]; char n390[34]; char n391[25]; char n392[28]; char n393[29]; char n394[22];
    char n395[44]; char n396[39]; char n397[16]; char n398[21]; char n399[27]; char n400[30]; char n401[36];
    char n402[24]; char n403[29]; char n404[27]; char n405[23]; char n406[20]; char n407[27]; char n408[23];
    char n409[21]; char n410[27]; char n411[24]; char n412[26]; char n413[26]; char n414[23]; char n415[29];
    char n416[20]; char n417[19]; char n418[18]; char n419[23]; char n420[23]; char n421[27]; char n422[30];
    char n423[33]; char n424[31]; char n425[34]; char n426[29]; char n427[29]; char n428[35]; char n429[26];
    char n430[29]; char n431[30]; char n432[23]; char n433[45]; char n434[40]; char n435[17]; char n436[24];
    char n437[45]; char n438[51]; char n439[28]; char n440[27]; char n441[32]; char n442[38]; char n443[18];
    char n444[17]; char n445[33]; char n446[20]; char n447[24]; char n448[23]; char n449[25]; char n450[23];
    char n451[10]; char n452[10]; char n453[9]; char n454[13]; char n455[17]; char n456[21]; char n457[17];
    char n458[17]; char n459[8]; char n460[5]; char n461[5]; char n462[5]; char n463[18]; char n464[19]; char n465[19];
    char n466[12]; char n467[8]; char n468[15]; char n469[17]; char n470[14];
} glsl_functions_spellings = {
    "radians", "degrees", "sin", "cos", "tan", "asin", "acos", "atan", "sinh", "cosh", "tanh", "asinh", "acosh",
    "atanh", "pow", "exp", "log", "exp2", "log2", "sqrt", "inversesqrt", "abs", "sign", "floor", "ceil", "fract",
    "trunc", "round", "roundEven", "mod", "modf", "min", "max", "clamp", "mix", "step", "smoothstep", "isnan", "isinf",
    "fma", "frexp", "ldexp", "floatBitsToInt", "floatBitsToUint", "intBitsToFloat", "uintBitsToFloat", "packUnorm2x16",
    "packSnorm2x16", "packUnorm4x8", "packSnorm4x8", "packHalf2x16", "packDouble2x32", "unpackUnorm2x16",
    "unpackSnorm2x16", "unpackUnorm4x8", "unpackSnorm4x8", "unpackHalf2x16", "unpackDouble2x32", "length", "distance",
    "dot", "cross", "normalize", "faceforward", "reflect", "refract", "matrixCompMult", "outerProduct", "transpose",
    "determinant", "inverse", "lessThan", "lessThanEqual", "greaterThan", "greaterThanEqual", "equal", "notEqual",
    "any", "all", "not", "uaddCarry", "usubBorrow", "umulExtended", "imulExtended", "bitfieldExtract", "bitfieldInsert",
    "bitfieldReverse", "bitCount", "findLSB", "findMSB", "EmitVertex", "EndPrimitive", "EmitStreamVertex",
    "EndStreamPrimitive", "dFdx", "dFdy", "fwidth", "dFdxFine", "dFdyFine", "fwidthFine", "dFdxCoarse", "dFdyCoarse",
    "fwidthCoarse", "interpolateAtCentroid", "interpolateAtSample", "interpolateAtOffset", "ftransform", "noise1",
    "noise2", "noise3", "noise4", "atomicAdd", "atomicMin", "atomicMax", "atomicAnd", "atomicOr", "atomicXor",
    "atomicExchange", "atomicCompSwap", "barrier", "memoryBarrier", "memoryBarrierBuffer", "memoryBarrierImage",
    "memoryBarrierShared", "groupMemoryBarrier", "atomicLoad", "atomicStore", "controlBarrier", "controlBarrierArrive",
    "controlBarrierWait", "memoryBarrierAtomicCounter", "atomicCounter", "atomicCounterIncrement",
    "atomicCounterDecrement", "atomicCounterAdd", "atomicCounterMin", "atomicCounterMax", "atomicCounterAnd",
    "atomicCounterOr", "atomicCounterXor", "atomicCounterExchange", "atomicCounterCompSwap", "atomicCounterSubtract",
    "atomicCounterAddARB", "atomicCounterMinARB", "atomicCounterMaxARB", "atomicCounterAndARB", "atomicCounterOrARB",
    "atomicCounterXorARB", "atomicCounterExchangeARB", "atomicCounterCompSwapARB", "atomicCounterSubtractARB",
    "beginInvocationInterlockARB", "endInvocationInterlockARB", "doubleBitsToInt64", "int64BitsToDouble",
    "float16BitsToInt16", "int16BitsToFloat16", "halfBitsToInt16", "int16BitsToHalf", "bfloat16BitsToIntEXT",
    "intBitsToBFloat16EXT", "floate4m3BitsToIntEXT", "intBitsToFloate4m3EXT", "floate5m2BitsToIntEXT",
    "intBitsToFloate5m2EXT", "doubleBitsToUint64", "uint64BitsToDouble", "float16BitsToUint16", "uint16BitsToFloat16",
    "halfBitsToUint16", "uint16BitsToHalf", "bfloat16BitsToUintEXT", "uintBitsToBFloat16EXT", "floate4m3BitsToUintEXT",
    "uintBitsToFloate4m3EXT", "floate5m2BitsToUintEXT", "uintBitsToFloate5m2EXT", "floatue8m0BitsToIntEXT",
    "intBitsToFloatue8m0EXT", "floatue8m0BitsToUintEXT", "uintBitsToFloatue8m0EXT", "floatmxint8BitsToIntEXT",
    "intBitsToFloatmxint8EXT", "floatmxint8BitsToUintEXT", "uintBitsToFloatmxint8EXT", "bitcastExtractfe2m1EXT",
    "bitcastExtractfe2m3EXT", "bitcastExtractfe3m2EXT", "packFloat2x16", "unpackFloat2x16", "packInt2x32",
    "unpackInt2x32", "packInt2x16", "unpackInt2x16", "packInt4x16", "unpackInt4x16", "pack16", "unpack8", "pack32",
    "unpack16", "pack64", "unpack32", "packUint2x32", "unpackUint2x32", "packUint2x16", "unpackUint2x16",
    "packUint4x16", "unpackUint4x16", "dotEXT", "dotPacked4x8EXT", "dotAccSatEXT", "dotPacked4x8AccSatEXT",
    "subgroupBarrier", "subgroupMemoryBarrier", "subgroupMemoryBarrierBuffer", "subgroupMemoryBarrierImage",
    "subgroupMemoryBarrierShared", "subgroupElect", "subgroupAll", "subgroupQuadAll", "subgroupAny", "subgroupQuadAny",
    "subgroupAllEqual", "subgroupBroadcast", "subgroupBroadcastFirst", "subgroupBallot", "subgroupInverseBallot",
    "subgroupBallotBitExtract", "subgroupBallotBitCount", "subgroupBallotInclusiveBitCount",
    "subgroupBallotExclusiveBitCount", "subgroupBallotFindLSB", "subgroupBallotFindMSB", "subgroupShuffle",
    "subgroupShuffleXor", "subgroupShuffleUp", "subgroupShuffleDown", "subgroupRotate", "subgroupClusteredRotate",
    "subgroupQuadBroadcast", "subgroupQuadSwapHorizontal", "subgroupQuadSwapVertical", "subgroupQuadSwapDiagonal",
    "subgroupAdd", "subgroupMul", "subgroupMin", "subgroupMax", "subgroupAnd", "subgroupOr", "subgroupXor",
    "subgroupInclusiveAdd", "subgroupInclusiveMul", "subgroupInclusiveMin", "subgroupInclusiveMax",
    "subgroupInclusiveAnd", "subgroupInclusiveOr", "subgroupInclusiveXor", "subgroupExclusiveAdd",
    "subgroupExclusiveMul", "subgroupExclusiveMin", "subgroupExclusiveMax", "subgroupExclusiveAnd",
    "subgroupExclusiveOr", "subgroupExclusiveXor", "subgroupClusteredAdd", "subgroupClusteredMul",
    "subgroupClusteredMin", "subgroupClusteredMax", "subgroupClusteredAnd", "subgroupClusteredOr",
    "subgroupClusteredXor", "subgroupPartitionedAddNV", "subgroupPartitionedMulNV", "subgroupPartitionedMinNV",
    "subgroupPartitionedMaxNV", "subgroupPartitionedAndNV", "subgroupPartitionedOrNV", "subgroupPartitionedXorNV",
    "subgroupPartitionedInclusiveAddNV", "subgroupPartitionedInclusiveMulNV", "subgroupPartitionedInclusiveMinNV",
    "subgroupPartitionedInclusiveMaxNV", "subgroupPartitionedInclusiveAndNV", "subgroupPartitionedInclusiveOrNV",
    "subgroupPartitionedInclusiveXorNV", "subgroupPartitionedExclusiveAddNV", "subgroupPartitionedExclusiveMulNV",
    "subgroupPartitionedExclusiveMinNV", "subgroupPartitionedExclusiveMaxNV", "subgroupPartitionedExclusiveAndNV",
    "subgroupPartitionedExclusiveOrNV", "subgroupPartitionedExclusiveXorNV", "subgroupPartitionNV", "anyInvocation",
    "allInvocations", "allInvocationsEqual", "anyInvocationARB", "allInvocationsARB", "allInvocationsEqualARB",
    "anyThreadNV", "allThreadsNV", "allThreadsEqualNV", "ballotARB", "readInvocationARB", "readFirstInvocationARB",
    "addInvocationsAMD", "minInvocationsAMD", "maxInvocationsAMD", "addInvocationsInclusiveScanAMD",
    "minInvocationsInclusiveScanAMD", "maxInvocationsInclusiveScanAMD", "addInvocationsExclusiveScanAMD",
    "minInvocationsExclusiveScanAMD", "maxInvocationsExclusiveScanAMD", "addInvocationsNonUniformAMD",
    "minInvocationsNonUniformAMD", "maxInvocationsNonUniformAMD", "addInvocationsInclusiveScanNonUniformAMD",
    "minInvocationsInclusiveScanNonUniformAMD", "maxInvocationsInclusiveScanNonUniformAMD",
    "addInvocationsExclusiveScanNonUniformAMD", "minInvocationsExclusiveScanNonUniformAMD",
    "maxInvocationsExclusiveScanNonUniformAMD", "swizzleInvocationsAMD", "swizzleInvocationsMaskedAMD",
    "writeInvocationAMD", "mbcntAMD", "traceRayEXT", "executeCallableEXT", "reportIntersectionEXT", "traceNV",
    "executeCallableNV", "reportIntersectionNV", "ignoreIntersectionNV", "terminateRayNV", "traceRayMotionNV",
    "fetchMicroTriangleVertexPositionNV", "fetchMicroTriangleVertexBarycentricNV", "rayQueryInitializeEXT",
    "rayQueryTerminateEXT", "rayQueryGenerateIntersectionEXT", "rayQueryConfirmIntersectionEXT", "rayQueryProceedEXT",
    "rayQueryGetRayTMinEXT", "rayQueryGetRayFlagsEXT", "rayQueryGetWorldRayOriginEXT",
    "rayQueryGetWorldRayDirectionEXT", "rayQueryGetIntersectionCandidateAABBOpaqueEXT",
    "rayQueryGetIntersectionTypeEXT", "rayQueryGetIntersectionTEXT", "rayQueryGetIntersectionInstanceCustomIndexEXT",
    "rayQueryGetIntersectionInstanceIdEXT", "rayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetEXT",
    "rayQueryGetIntersectionGeometryIndexEXT", "rayQueryGetIntersectionPrimitiveIndexEXT",
    "rayQueryGetIntersectionBarycentricsEXT", "rayQueryGetIntersectionFrontFaceEXT",
    "rayQueryGetIntersectionObjectRayDirectionEXT", "rayQueryGetIntersectionObjectRayOriginEXT",
    "rayQueryGetIntersectionObjectToWorldEXT", "rayQueryGetIntersectionWorldToObjectEXT",
    "rayQueryGetIntersectionClusterIdNV", "rayQueryGetIntersectionLSSHitValueNV",
    "rayQueryGetIntersectionSpherePositionNV", "rayQueryGetIntersectionSphereRadiusNV", "rayQueryIsLSSHitNV",
    "rayQueryIsSphereHitNV", "rayQueryGetIntersectionTriangleVertexPositionsEXT",
    "rayQueryGetIntersectionLSSPositionsNV", "rayQueryGetIntersectionLSSRadiiNV", "hitObjectTraceRayNV",
    "hitObjectTraceRayMotionNV", "hitObjectRecordEmptyNV", "hitObjectExecuteShaderNV", "hitObjectGetAttributesNV",
    "hitObjectRecordMissNV", "hitObjectRecordMissMotionNV", "hitObjectIsEmptyNV", "hitObjectIsMissNV",
    "hitObjectIsHitNV", "hitObjectGetRayTMinNV", "hitObjectGetRayTMaxNV", "hitObjectGetCurrentTimeNV",
    "hitObjectGetWorldRayOriginNV", "hitObjectGetWorldRayDirectionNV", "hitObjectGetObjectRayOriginNV",
    "hitObjectGetObjectRayDirectionNV", "hitObjectGetObjectToWorldNV", "hitObjectGetWorldToObjectNV",
    "hitObjectGetInstanceCustomIndexNV", "hitObjectGetInstanceIdNV", "hitObjectGetGeometryIndexNV",
    "hitObjectGetPrimitiveIndexNV", "hitObjectGetHitKindNV", "hitObjectGetShaderBindingTableRecordIndexNV",
    "hitObjectGetShaderRecordBufferHandleNV", "reorderThreadNV", "hitObjectRecordHitNV", "hitObjectRecordHitMotionNV",
    "hitObjectRecordHitWithIndexNV", "hitObjectRecordHitWithIndexMotionNV", "hitObjectGetClusterIdNV",
    "hitObjectGetSpherePositionNV", "hitObjectGetSphereRadiusNV", "hitObjectIsSphereHitNV", "hitObjectIsLSSHitNV",
    "hitObjectGetLSSPositionsNV", "hitObjectGetLSSRadiiNV", "hitObjectTraceRayEXT", "hitObjectTraceRayMotionEXT",
    "hitObjectRecordEmptyEXT", "hitObjectExecuteShaderEXT", "hitObjectGetAttributesEXT", "hitObjectRecordMissEXT",
    "hitObjectRecordMissMotionEXT", "hitObjectIsEmptyEXT", "hitObjectIsMissEXT", "hitObjectIsHitEXT",
    "hitObjectGetRayTMinEXT", "hitObjectGetRayTMaxEXT", "hitObjectGetCurrentTimeEXT", "hitObjectGetWorldRayOriginEXT",
    "hitObjectGetWorldRayDirectionEXT", "hitObjectGetObjectRayOriginEXT", "hitObjectGetObjectRayDirectionEXT",
    "hitObjectGetObjectToWorldEXT", "hitObjectGetWorldToObjectEXT", "hitObjectGetInstanceCustomIndexEXT",
    "hitObjectGetInstanceIdEXT", "hitObjectGetGeometryIndexEXT", "hitObjectGetPrimitiveIndexEXT",
    "hitObjectGetHitKindEXT", "hitObjectGetShaderBindingTableRecordIndexEXT", "hitObjectGetShaderRecordBufferHandleEXT",
    "reorderThreadEXT", "hitObjectGetRayFlagsEXT", "hitObjectSetShaderBindingTableRecordIndexEXT",
    "hitObjectGetIntersectionTriangleVertexPositionsEXT", "hitObjectRecordFromQueryEXT", "hitObjectReorderExecuteEXT",
    "hitObjectTraceReorderExecuteEXT", "hitObjectTraceMotionReorderExecuteEXT", "SetMeshOutputsEXT", "EmitMeshTasksEXT",
    "writePackedPrimitiveIndices4x8NV", "helperInvocationEXT", "sparseTexelsResidentARB", "depthAttachmentReadEXT",
    "stencilAttachmentReadEXT", "interpolateAtVertexAMD", "assumeEXT", "expectEXT", "clockARB", "clock2x32ARB",
    "clockRealtimeEXT", "clockRealtime2x32EXT", "cubeFaceIndexAMD", "cubeFaceCoordAMD", "timeAMD", "min3", "max3",
    "mid3", "countLeadingZeros", "countTrailingZeros", "absoluteDifference", "addSaturate", "average", "averageRounded",
    "subtractSaturate", "multiply32x16",
};
static const uint16_t glsl_functions_spelling_at[] = {
    0, 0, 8, 16, 20, 24, 28, 33, 38, 38, 43, 48, 53, 58, 64, 70, 76, 80, 84, 88, 93, 98, 103, 115, 115, 119, 119, 124,
    130, 135, 141, 147, 153, 163, 163, 167, 172, 172, 172, 172, 176, 176, 176, 176, 180, 180, 180, 180, 186, 186, 186,
    186, 190, 190, 195, 195, 206, 212, 218, 222, 228, 234, 249, 265, 280, 296, 310, 324, 337, 350, 363, 378, 394, 410,
    425, 440, 455, 472, 479, 488, 492, 498, 508, 520, 528, 536, 551, 564, 574, 586, 594, 603, 617, 629, 646, 652, 661,
    665, 669, 673, 683, 694, 707, 720, 736, 751, 767, 776, 784, 792, 803, 816, 833, 852, 857, 862, 869, 878, 887, 898,
    909, 920, 933, 955, 975, 995, 1006, 1013, 1020, 1027, 1034, 1044, 1054, 1064, 1074, 1083, 1093, 1108, 1123, 1123,
    1131, 1145, 1165, 1184, 1204, 1034, 1034, 1034, 1044, 1044, 1044, 1054, 1054, 1054, 1064, 1064, 1074, 1074, 1083,
    1083, 1093, 1093, 1093, 1108, 1108, 1223, 1234, 1246, 1261, 1261, 1282, 1282, 1131, 1301, 1328, 1342, 1365, 1388,
    1405, 1422, 1439, 1456, 1472, 1489, 1511, 1533, 1555, 1575, 1595, 1615, 1635, 1654, 1674, 1699, 1724, 1749, 1777,
    1803, 1821, 1839, 1858, 1877, 1893, 1909, 1930, 1951, 1973, 1995, 2017, 2039, 2058, 2077, 2097, 2117, 2134, 2151,
    2173, 2195, 2218, 2241, 2264, 2287, 2310, 2333, 2357, 2381, 2405, 2429, 2454, 2479, 2502, 2525, 2548, 2562, 2578,
    2590, 2604, 2616, 2630, 2642, 2656, 2663, 2671, 2663, 2671, 2678, 2687, 2678, 2687, 2694, 2703, 2716, 2731, 2744,
    2759, 2772, 2656, 2663, 2671, 2663, 2671, 2678, 2687, 2678, 2687, 2694, 222, 228, 975, 488, 186, 767, 776, 784,
    2787, 2787, 2787, 2787, 2787, 2787, 2787, 2787, 2794, 2794, 2794, 2794, 2810, 2810, 2810, 2810, 2810, 2810, 2810,
    2810, 2823, 2823, 2823, 2823, 767, 776, 784, 673, 683, 694, 707, 720, 736, 751, 852, 857, 862, 869, 878, 887, 898,
    909, 920, 933, 955, 975, 2845, 2861, 2883, 2911, 2938, 2966, 2980, 2992, 3008, 3020, 3036, 3053, 3071, 3094, 3109,
    3131, 3156, 3179, 3211, 3243, 3265, 3287, 3303, 3322, 3340, 3360, 3375, 3399, 3421, 3448, 3473, 3498, 3510, 3522,
    3534, 3546, 3558, 3569, 3581, 3602, 3623, 3644, 3665, 3686, 3706, 3727, 3748, 3769, 3790, 3811, 3832, 3852, 3873,
    3894, 3915, 3936, 3957, 3978, 3998, 4019, 4044, 4069, 4094, 4119, 4144, 4168, 4193, 4227, 4261, 4295, 4329, 4363,
    4396, 4430, 4464, 4498, 4532, 4566, 4600, 4633, 4667, 4687, 4701, 4716, 4736, 4753, 4771, 4794, 4806, 4819, 4837,
    4847, 4865, 4888, 4906, 4924, 4942, 4973, 5004, 5035, 5066, 5097, 5128, 5156, 5184, 5212, 5253, 5294, 5335, 5376,
    5417, 5458, 5480, 5508, 5527, 5536, 5548, 5567, 5589, 5597, 5615, 5636, 5657, 5672, 5689, 5724, 5762, 5784, 5805,
    5837, 5868, 5887, 5909, 5932, 5961, 5993, 6039, 6070, 6098, 6144, 6181, 6246, 6286, 6327, 6366, 6402, 6447, 6489,
    6529, 6569, 6604, 6641, 6681, 6719, 6738, 6760, 6810, 6848, 6882, 6902, 6928, 6951, 6976, 7001, 7023, 7051, 7070,
    7088, 7105, 7127, 7149, 7175, 7204, 7236, 7266, 7299, 7327, 7355, 7389, 7414, 7442, 7471, 7493, 7537, 7576, 7576,
    7576, 7592, 7613, 7640, 7670, 7706, 7730, 7759, 7786, 7809, 7829, 7856, 7879, 7900, 7927, 7951, 7977, 8003, 8026,
    8055, 8075, 8094, 8112, 8135, 8158, 8185, 8215, 8248, 8279, 8313, 8342, 8371, 8406, 8432, 8461, 8491, 8514, 8559,
    8599, 8599, 8599, 8616, 8640, 8685, 8736, 8764, 8791, 8823, 8764, 8791, 8823, 8861, 8879, 8896, 8929, 8949, 8973,
    8973, 8996, 8996, 9021, 9044, 9054, 9064, 9073, 9086, 9103, 9124, 9141, 9158, 9166, 9166, 9166, 9171, 9171, 9171,
    9176, 9176, 9176, 9181, 9199, 9218, 9218, 9237, 9237, 9249, 9249, 9257, 9257, 9272, 9272, 9289, 9289,
};
static const uint16_t glsl_functions_next_row[] = {
    0, 0, 0, 0, 0, 0, 0, 0, 9, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 24, 0, 26, 0, 0, 0, 0, 0, 0, 0, 34, 0, 0, 37,
    38, 39, 0, 41, 42, 43, 0, 45, 46, 47, 0, 49, 50, 51, 270, 53, 0, 55, 0, 0, 0, 0, 266, 267, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 269, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 301, 302, 303, 304, 305,
    306, 307, 271, 272, 273, 0, 0, 0, 0, 308, 309, 310, 311, 312, 313, 314, 315, 316, 317, 318, 268, 0, 0, 0, 0, 0, 145,
    148, 151, 154, 156, 158, 160, 163, 139, 0, 172, 0, 0, 0, 0, 146, 147, 0, 149, 150, 0, 152, 153, 0, 155, 0, 157, 0,
    159, 0, 161, 162, 0, 164, 0, 0, 0, 0, 169, 0, 171, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 256, 243, 244, 257, 258, 247, 248, 261, 262, 265, 0, 0, 0, 0, 0, 0, 0, 259, 260, 0, 0, 263,
    264, 0, 0, 0, 0, 0, 319, 0, 0, 298, 299, 300, 275, 276, 277, 278, 279, 280, 281, 0, 283, 284, 285, 0, 287, 288, 289,
    290, 291, 292, 293, 0, 295, 296, 297, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 505, 506, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 545, 546, 0, 0, 0, 0, 0, 554,
    555, 556, 0, 0, 0, 0, 0, 0, 0, 0, 563, 0, 565, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 577, 578, 0, 580, 581, 0, 583, 584,
    0, 0, 0, 588, 0, 590, 0, 592, 0, 594, 0, 596, 0, 598, 0,
};
static const uint16_t glsl_functions_slots[] = {
    0, 0, 0, 541, 0, 0, 0, 0, 84, 0, 0, 437, 0, 0, 0, 125, 0, 0, 182, 23, 106, 479, 559, 438, 572, 0, 178, 0, 593, 0, 0,
    124, 128, 0, 0, 0, 35, 119, 143, 226, 0, 0, 439, 0, 0, 0, 0, 573, 97, 95, 0, 176, 366, 406, 197, 457, 0, 0, 121, 0,
    0, 195, 0, 0, 0, 0, 77, 0, 0, 0, 0, 113, 0, 0, 0, 0, 0, 54, 0, 0, 0, 104, 525, 0, 0, 0, 0, 0, 0, 0, 0, 250, 548, 21,
    420, 531, 0, 194, 209, 0, 0, 98, 175, 410, 595, 341, 0, 389, 236, 0, 422, 0, 16, 218, 57, 0, 76, 238, 405, 193, 31,
    25, 337, 353, 0, 0, 228, 229, 495, 0, 0, 564, 0, 0, 0, 378, 63, 524, 0, 0, 0, 0, 0, 12, 207, 0, 0, 529, 0, 33, 0, 0,
    198, 0, 461, 0, 0, 0, 451, 0, 0, 0, 419, 237, 480, 0, 0, 0, 571, 0, 144, 403, 186, 538, 0, 537, 0, 88, 117, 0, 478,
    27, 0, 0, 0, 558, 0, 0, 0, 597, 354, 0, 62, 460, 508, 453, 0, 48, 137, 0, 0, 0, 0, 0, 325, 165, 206, 0, 58, 0, 0, 0,
    0, 0, 0, 0, 0, 86, 344, 477, 140, 491, 436, 0, 0, 0, 0, 255, 0, 0, 0, 110, 240, 0, 0, 557, 336, 0, 10, 211, 586,
    504, 0, 0, 0, 2, 199, 0, 0, 0, 0, 351, 0, 215, 320, 490, 0, 0, 0, 132, 100, 463, 458, 519, 539, 0, 0, 30, 192, 205,
    0, 0, 0, 0, 0, 204, 369, 391, 494, 0, 502, 0, 0, 0, 0, 0, 0, 589, 429, 0, 224, 0, 472, 0, 0, 0, 0, 0, 415, 507, 0,
    0, 0, 242, 385, 0, 0, 81, 0, 0, 200, 90, 533, 220, 0, 0, 0, 0, 397, 0, 0, 326, 0, 0, 0, 0, 0, 0, 0, 111, 0, 0, 553,
    0, 73, 0, 0, 0, 526, 0, 0, 0, 517, 362, 0, 0, 0, 15, 133, 0, 20, 0, 0, 177, 364, 382, 413, 0, 0, 0, 0, 0, 0, 0, 0,
    358, 0, 92, 360, 0, 0, 0, 188, 347, 0, 0, 322, 0, 0, 0, 0, 0, 0, 0, 516, 0, 0, 0, 0, 343, 363, 521, 0, 0, 0, 0, 552,
    361, 591, 0, 456, 80, 402, 520, 0, 0, 0, 408, 0, 0, 0, 0, 0, 0, 0, 239, 180, 44, 373, 0, 0, 542, 64, 94, 219, 0, 0,
    329, 0, 0, 534, 0, 246, 138, 400, 471, 0, 0, 0, 497, 510, 0, 223, 0, 225, 135, 0, 0, 0, 5, 0, 0, 442, 61, 89, 568,
    87, 0, 0, 0, 459, 8, 466, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 82, 0, 0, 230, 486, 0, 0, 0, 0, 330, 544, 0, 0,
    221, 0, 0, 0, 0, 0, 407, 0, 0, 380, 59, 0, 0, 434, 0, 0, 452, 0, 0, 425, 399, 0, 560, 0, 0, 435, 0, 166, 168, 383,
    52, 444, 493, 513, 233, 339, 523, 183, 587, 0, 71, 416, 0, 509, 13, 202, 342, 357, 346, 464, 536, 181, 377, 414, 0,
    0, 582, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 549, 28, 131, 0, 6, 32, 174, 333, 474, 512, 114, 561, 398, 0, 0, 433, 0, 74,
    0, 0, 0, 40, 0, 251, 0, 0, 0, 0, 0, 79, 492, 0, 484, 432, 0, 0, 372, 36, 127, 387, 0, 0, 0, 0, 324, 0, 185, 0, 0,
    482, 112, 116, 187, 0, 0, 0, 0, 0, 328, 109, 241, 440, 0, 0, 0, 0, 0, 0, 0, 0, 501, 522, 0, 367, 394, 0, 579, 0, 0,
    427, 0, 0, 585, 540, 551, 14, 7, 234, 93, 321, 108, 409, 500, 0, 0, 274, 476, 0, 530, 201, 455, 489, 0, 56, 0, 91,
    212, 481, 0, 173, 392, 235, 0, 123, 217, 231, 418, 483, 0, 332, 0, 417, 0, 0, 227, 245, 350, 349, 252, 294, 375, 0,
    0, 443, 0, 17, 448, 0, 0, 0, 0, 0, 170, 424, 401, 0, 66, 0, 0, 528, 0, 0, 0, 475, 0, 286, 0, 0, 0, 0, 396, 0, 0, 0,
    0, 179, 0, 334, 102, 431, 518, 141, 335, 0, 0, 0, 213, 327, 404, 216, 0, 0, 120, 441, 535, 0, 0, 345, 527, 0, 0, 0,
    0, 0, 0, 0, 0, 511, 0, 370, 0, 0, 575, 0, 0, 0, 450, 393, 282, 0, 214, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    129, 386, 0, 0, 547, 18, 0, 0, 105, 130, 0, 0, 0, 338, 0, 0, 60, 0, 0, 232, 0, 0, 0, 0, 0, 0, 356, 0, 0, 0, 0, 0, 0,
    0, 0, 134, 0, 0, 0, 0, 0, 115, 208, 254, 421, 562, 0, 196, 412, 72, 0, 0, 0, 0, 0, 0, 381, 0, 122, 0, 468, 249, 532,
    0, 365, 0, 487, 0, 348, 0, 0, 0, 0, 384, 0, 0, 0, 0, 0, 499, 0, 83, 167, 0, 0, 447, 0, 0, 470, 0, 0, 0, 543, 101, 0,
    449, 0, 0, 0, 67, 423, 0, 222, 0, 29, 0, 0, 11, 0, 0, 446, 574, 0, 514, 0, 0, 69, 473, 0, 0, 203, 395, 445, 253, 0,
    0, 0, 576, 0, 340, 0, 189, 0, 0, 0, 0, 4, 0, 376, 107, 374, 566, 0, 496, 0, 103, 0, 0, 454, 569, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 359, 0, 0, 0, 0, 19, 0, 550, 428, 68, 465, 75, 78, 0, 3, 0, 0, 0, 0, 0, 0, 0, 426, 0, 0, 430,
    0, 0, 0, 488, 498, 85, 515, 65, 331, 411, 352, 118, 142, 390, 0, 0, 0, 0, 0, 368, 503, 0, 0, 0, 0, 210, 0, 379, 0,
    136, 0, 99, 371, 191, 570, 190, 0, 0, 323, 126, 469, 467, 567, 96, 70, 388, 22, 355, 462, 485, 184, 0, 0,
};
static const NameIndex glsl_functions_index = {
    (const char *)&glsl_functions_spellings, glsl_functions_spelling_at,
    glsl_functions_next_row, glsl_functions_slots, 1023,
};
