/* Generated from constants.def by tools/generate_name_indexes.py. */
/* clang-format off */
static const struct {
    char n0[13]; char n1[17]; char n2[19]; char n3[20]; char n4[20]; char n5[30]; char n6[20]; char n7[30]; char n8[32];
    char n9[24]; char n10[32]; char n11[18]; char n12[27]; char n13[21]; char n14[29]; char n15[26]; char n16[27];
    char n17[25]; char n18[25]; char n19[20]; char n20[28]; char n21[27]; char n22[31]; char n23[31]; char n24[27];
    char n25[28]; char n26[34]; char n27[24]; char n28[29]; char n29[30]; char n30[31]; char n31[30]; char n32[17];
    char n33[43]; char n34[36]; char n35[19]; char n36[26]; char n37[31]; char n38[34]; char n39[28]; char n40[28];
    char n41[28]; char n42[32]; char n43[29]; char n44[36]; char n45[32]; char n46[32]; char n47[33]; char n48[34];
    char n49[35]; char n50[35]; char n51[39]; char n52[36]; char n53[37]; char n54[38]; char n55[38]; char n56[26];
    char n57[20]; char n58[19]; char n59[16]; char n60[27]; char n61[32]; char n62[35]; char n63[29]; char n64[29];
    char n65[29]; char n66[28]; char n67[33]; char n68[38]; char n69[41]; char n70[35]; char n71[35]; char n72[35];
    char n73[30]; char n74[31]; char n75[45]; char n76[20]; char n77[35]; char n78[14]; char n79[27]; char n80[29];
    char n81[26]; char n82[26]; char n83[22]; char n84[28]; char n85[30]; char n86[27]; char n87[27]; char n88[23];
    char n89[31]; char n90[15]; char n91[18]; char n92[17]; char n93[19]; char n94[20]; char n95[22]; char n96[20];
    char n97[20]; char n98[20]; char n99[27]; char n100[26]; char n101[24]; char n102[21]; char n103[24]; char n104[26];
    char n105[26]; char n106[25]; char n107[26]; char n108[19]; char n109[21]; char n110[23]; char n111[34];
    char n112[35]; char n113[38]; char n114[39]; char n115[25]; char n116[27]; char n117[18]; char n118[20];
    char n119[22]; char n120[33]; char n121[34]; char n122[37]; char n123[38]; char n124[24]; char n125[26];
    char n126[28]; char n127[23]; char n128[35]; char n129[41]; char n130[28]; char n131[33]; char n132[32];
    char n133[19]; char n134[36]; char n135[36]; char n136[40]; char n137[44]; char n138[45]; char n139[44];
    char n140[40]; char n141[37]; char n142[37]; char n143[39]; char n144[39]; char n145[14]; char n146[14];
    char n147[24]; char n148[40]; char n149[35]; char n150[38]; char n151[51]; char n152[54]; char n153[32];
    char n154[35]; char n155[41]; char n156[32]; char n157[33]; char n158[36]; char n159[42]; char n160[33];
    char n161[41]; char n162[40]; char n163[43]; char n164[38]; char n165[44]; char n166[26]; char n167[26];
    char n168[26]; char n169[29]; char n170[30]; char n171[30]; char n172[30]; char n173[31]; char n174[32];
    char n175[32]; char n176[32]; char n177[35]; char n178[37]; char n179[28]; char n180[28]; char n181[43];
    char n182[46]; char n183[53]; char n184[50]; char n185[32]; char n186[37];
} glsl_constants_spellings = {
    "gl_MaxLights", "gl_MaxClipPlanes", "gl_MaxTextureUnits", "gl_MaxTextureCoords", "gl_MaxVertexAttribs",
    "gl_MaxVertexUniformComponents", "gl_MaxVaryingFloats", "gl_MaxVertexTextureImageUnits",
    "gl_MaxCombinedTextureImageUnits", "gl_MaxTextureImageUnits", "gl_MaxFragmentUniformComponents",
    "gl_MaxDrawBuffers", "gl_MaxVertexUniformVectors", "gl_MaxVaryingVectors", "gl_MaxFragmentUniformVectors",
    "gl_MaxVertexOutputVectors", "gl_MaxFragmentInputVectors", "gl_MinProgramTexelOffset", "gl_MaxProgramTexelOffset",
    "gl_MaxClipDistances", "gl_MaxComputeWorkGroupCount", "gl_MaxComputeWorkGroupSize",
    "gl_MaxComputeUniformComponents", "gl_MaxComputeTextureImageUnits", "gl_MaxComputeImageUniforms",
    "gl_MaxComputeAtomicCounters", "gl_MaxComputeAtomicCounterBuffers", "gl_MaxVaryingComponents",
    "gl_MaxVertexOutputComponents", "gl_MaxGeometryInputComponents", "gl_MaxGeometryOutputComponents",
    "gl_MaxFragmentInputComponents", "gl_MaxImageUnits", "gl_MaxCombinedImageUnitsAndFragmentOutputs",
    "gl_MaxCombinedShaderOutputResources", "gl_MaxImageSamples", "gl_MaxVertexImageUniforms",
    "gl_MaxTessControlImageUniforms", "gl_MaxTessEvaluationImageUniforms", "gl_MaxGeometryImageUniforms",
    "gl_MaxFragmentImageUniforms", "gl_MaxCombinedImageUniforms", "gl_MaxGeometryTextureImageUnits",
    "gl_MaxGeometryOutputVertices", "gl_MaxGeometryTotalOutputComponents", "gl_MaxGeometryUniformComponents",
    "gl_MaxGeometryVaryingComponents", "gl_MaxTessControlInputComponents", "gl_MaxTessControlOutputComponents",
    "gl_MaxTessControlTextureImageUnits", "gl_MaxTessControlUniformComponents",
    "gl_MaxTessControlTotalOutputComponents", "gl_MaxTessEvaluationInputComponents",
    "gl_MaxTessEvaluationOutputComponents", "gl_MaxTessEvaluationTextureImageUnits",
    "gl_MaxTessEvaluationUniformComponents", "gl_MaxTessPatchComponents", "gl_MaxPatchVertices", "gl_MaxTessGenLevel",
    "gl_MaxViewports", "gl_MaxVertexAtomicCounters", "gl_MaxTessControlAtomicCounters",
    "gl_MaxTessEvaluationAtomicCounters", "gl_MaxGeometryAtomicCounters", "gl_MaxFragmentAtomicCounters",
    "gl_MaxCombinedAtomicCounters", "gl_MaxAtomicCounterBindings", "gl_MaxVertexAtomicCounterBuffers",
    "gl_MaxTessControlAtomicCounterBuffers", "gl_MaxTessEvaluationAtomicCounterBuffers",
    "gl_MaxGeometryAtomicCounterBuffers", "gl_MaxFragmentAtomicCounterBuffers", "gl_MaxCombinedAtomicCounterBuffers",
    "gl_MaxAtomicCounterBufferSize", "gl_MaxTransformFeedbackBuffers", "gl_MaxTransformFeedbackInterleavedComponents",
    "gl_MaxCullDistances", "gl_MaxCombinedClipAndCullDistances", "gl_MaxSamples", "gl_MaxMeshOutputVerticesNV",
    "gl_MaxMeshOutputPrimitivesNV", "gl_MaxMeshWorkGroupSizeNV", "gl_MaxTaskWorkGroupSizeNV", "gl_MaxMeshViewCountNV",
    "gl_MaxMeshOutputVerticesEXT", "gl_MaxMeshOutputPrimitivesEXT", "gl_MaxMeshWorkGroupSizeEXT",
    "gl_MaxTaskWorkGroupSizeEXT", "gl_MaxMeshViewCountEXT", "gl_MaxDualSourceDrawBuffersEXT", "gl_ScopeDevice",
    "gl_ScopeWorkgroup", "gl_ScopeSubgroup", "gl_ScopeInvocation", "gl_ScopeQueueFamily", "gl_ScopeShaderCallEXT",
    "gl_SemanticsRelaxed", "gl_SemanticsAcquire", "gl_SemanticsRelease", "gl_SemanticsAcquireRelease",
    "gl_SemanticsMakeAvailable", "gl_SemanticsMakeVisible", "gl_SemanticsVolatile", "gl_StorageSemanticsNone",
    "gl_StorageSemanticsBuffer", "gl_StorageSemanticsShared", "gl_StorageSemanticsImage", "gl_StorageSemanticsOutput",
    "gl_RayFlagsNoneEXT", "gl_RayFlagsOpaqueEXT", "gl_RayFlagsNoOpaqueEXT", "gl_RayFlagsTerminateOnFirstHitEXT",
    "gl_RayFlagsSkipClosestHitShaderEXT", "gl_RayFlagsCullBackFacingTrianglesEXT",
    "gl_RayFlagsCullFrontFacingTrianglesEXT", "gl_RayFlagsCullOpaqueEXT", "gl_RayFlagsCullNoOpaqueEXT",
    "gl_RayFlagsNoneNV", "gl_RayFlagsOpaqueNV", "gl_RayFlagsNoOpaqueNV", "gl_RayFlagsTerminateOnFirstHitNV",
    "gl_RayFlagsSkipClosestHitShaderNV", "gl_RayFlagsCullBackFacingTrianglesNV",
    "gl_RayFlagsCullFrontFacingTrianglesNV", "gl_RayFlagsCullOpaqueNV", "gl_RayFlagsCullNoOpaqueNV",
    "gl_RayFlagsSkipTrianglesEXT", "gl_RayFlagsSkipAABBEXT", "gl_RayFlagsSkipBuiltinPrimitivesNV",
    "gl_RayFlagsForceOpacityMicromap2StateEXT", "gl_EnableOpacityMicromapEXT", "gl_HitKindFrontFacingTriangleEXT",
    "gl_HitKindBackFacingTriangleEXT", "gl_ClusterIDNoneNV", "gl_RayQueryCandidateIntersectionEXT",
    "gl_RayQueryCommittedIntersectionEXT", "gl_RayQueryCommittedIntersectionNoneEXT",
    "gl_RayQueryCommittedIntersectionTriangleEXT", "gl_RayQueryCommittedIntersectionGeneratedEXT",
    "gl_RayQueryCandidateIntersectionTriangleEXT", "gl_RayQueryCandidateIntersectionAABBEXT",
    "gl_ShadingRateFlag2VerticalPixelsEXT", "gl_ShadingRateFlag4VerticalPixelsEXT",
    "gl_ShadingRateFlag2HorizontalPixelsEXT", "gl_ShadingRateFlag4HorizontalPixelsEXT", "gl_MatrixUseA",
    "gl_MatrixUseB", "gl_MatrixUseAccumulator", "gl_MatrixOperandsSaturatingAccumulation",
    "gl_CooperativeMatrixLayoutRowMajor", "gl_CooperativeMatrixLayoutColumnMajor",
    "gl_CooperativeMatrixLayoutRowBlockedInterleavedARM", "gl_CooperativeMatrixLayoutColumnBlockedInterleavedARM",
    "gl_CooperativeMatrixReduceRowNV", "gl_CooperativeMatrixReduceColumnNV", "gl_CooperativeMatrixReduceRowAndColumnNV",
    "gl_CooperativeMatrixReduce2x2NV", "gl_CooperativeMatrixReduceRowEXT", "gl_CooperativeMatrixReduceColumnEXT",
    "gl_CooperativeMatrixReduceRowAndColumnEXT", "gl_CooperativeMatrixReduce2x2EXT",
    "gl_CooperativeMatrixClampModeUndefinedNV", "gl_CooperativeMatrixClampModeConstantNV",
    "gl_CooperativeMatrixClampModeClampToEdgeNV", "gl_CooperativeMatrixClampModeRepeatNV",
    "gl_CooperativeMatrixClampModeMirrorRepeatNV", "gl_ComponentTypeFloat16NV", "gl_ComponentTypeFloat32NV",
    "gl_ComponentTypeFloat64NV", "gl_ComponentTypeSignedInt8NV", "gl_ComponentTypeSignedInt16NV",
    "gl_ComponentTypeSignedInt32NV", "gl_ComponentTypeSignedInt64NV", "gl_ComponentTypeUnsignedInt8NV",
    "gl_ComponentTypeUnsignedInt16NV", "gl_ComponentTypeUnsignedInt32NV", "gl_ComponentTypeUnsignedInt64NV",
    "gl_ComponentTypeSignedInt8PackedNV", "gl_ComponentTypeUnsignedInt8PackedNV", "gl_ComponentTypeFloatE4M3NV",
    "gl_ComponentTypeFloatE5M2NV", "gl_CooperativeVectorMatrixLayoutRowMajorNV",
    "gl_CooperativeVectorMatrixLayoutColumnMajorNV", "gl_CooperativeVectorMatrixLayoutInferencingOptimalNV",
    "gl_CooperativeVectorMatrixLayoutTrainingOptimalNV", "gl_TensorOperandsNonTemporalARM",
    "gl_TensorOperandsOutOfBoundsValueARM",
};
static const uint16_t glsl_constants_spelling_at[] = {
    0, 0, 13, 30, 49, 69, 89, 119, 139, 169, 201, 225, 257, 275, 302, 323, 352, 378, 405, 430, 455, 475, 503, 530, 561,
    592, 619, 647, 681, 705, 734, 764, 795, 825, 842, 885, 921, 940, 966, 997, 1031, 1059, 1087, 1115, 1147, 1176, 1212,
    1244, 1276, 1309, 1343, 1378, 1413, 1452, 1488, 1525, 1563, 1601, 1627, 1647, 1666, 1682, 1709, 1741, 1776, 1805,
    1834, 1863, 1891, 1924, 1962, 2003, 2038, 2073, 2108, 2138, 2169, 2214, 2234, 2269, 2283, 2310, 2339, 2365, 2391,
    2413, 2441, 2471, 2498, 2525, 2548, 2579, 2594, 2612, 2629, 2648, 2668, 2690, 2710, 2730, 2750, 2777, 2803, 2827,
    2848, 2872, 2898, 2924, 2949, 2975, 2994, 3015, 3038, 3072, 3107, 3145, 3184, 3209, 3236, 3254, 3274, 3296, 3329,
    3363, 3400, 3438, 3462, 3488, 3516, 3539, 3574, 3615, 3643, 3676, 3708, 3727, 3763, 3799, 3839, 3883, 3928, 3972,
    4012, 4049, 4086, 4125, 4164, 4178, 4192, 4216, 4256, 4291, 4329, 4380, 4434, 4466, 4501, 4542, 4574, 4607, 4643,
    4685, 4718, 4759, 4799, 4842, 4880, 4924, 4950, 4976, 5002, 5031, 5061, 5091, 5121, 5152, 5184, 5216, 5248, 5283,
    5320, 5348, 5376, 5419, 5465, 5518, 5568, 5600,
};
static const uint16_t glsl_constants_next_row[] = {
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
};
static const uint16_t glsl_constants_slots[] = {
    0, 89, 17, 0, 0, 0, 0, 0, 0, 114, 0, 0, 0, 70, 0, 84, 64, 0, 181, 51, 0, 0, 91, 123, 0, 106, 107, 112, 42, 148, 0,
    68, 152, 0, 30, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 53, 8, 0, 0, 0, 0, 108, 0, 0, 0, 0, 0, 0, 11, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 138, 109, 0, 0, 0, 0, 0, 132, 125, 0, 0, 31, 0, 0, 6, 3, 0, 0, 170, 0, 0, 37, 0, 0, 0, 46, 157, 22, 40, 57,
    180, 0, 0, 0, 0, 105, 0, 0, 0, 0, 0, 54, 0, 0, 0, 0, 0, 0, 0, 0, 153, 0, 88, 0, 162, 12, 73, 113, 97, 78, 101, 175,
    0, 0, 0, 163, 168, 0, 111, 185, 0, 0, 0, 0, 0, 0, 0, 102, 0, 0, 0, 0, 130, 0, 0, 164, 0, 0, 0, 0, 0, 0, 104, 0, 174,
    0, 67, 0, 0, 0, 0, 142, 0, 0, 0, 66, 144, 63, 0, 137, 0, 0, 76, 0, 0, 0, 0, 0, 0, 116, 0, 0, 32, 158, 0, 14, 0, 0,
    0, 60, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 128, 0, 0, 0, 0, 0, 45, 0, 0, 110, 0, 82, 0, 0, 26, 50, 0, 0, 1, 129, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 186, 0, 0, 0, 0, 0, 0, 19, 155, 0, 0, 0, 96, 0, 165, 166, 0, 150, 124, 0, 171, 0, 0, 0, 0,
    0, 0, 38, 0, 0, 65, 145, 0, 56, 95, 0, 167, 0, 0, 0, 18, 154, 29, 0, 0, 0, 0, 0, 115, 173, 0, 0, 0, 44, 92, 161,
    140, 0, 0, 75, 23, 0, 69, 93, 136, 47, 0, 117, 0, 100, 103, 172, 0, 0, 0, 0, 0, 126, 143, 0, 0, 2, 156, 0, 0, 0, 0,
    0, 0, 0, 177, 21, 0, 0, 0, 99, 0, 0, 0, 169, 0, 187, 0, 0, 98, 0, 0, 122, 151, 49, 182, 0, 0, 13, 86, 0, 0, 0, 0,
    43, 77, 87, 139, 0, 28, 33, 83, 0, 118, 0, 0, 0, 0, 0, 81, 0, 0, 15, 71, 178, 179, 27, 184, 0, 0, 0, 0, 36, 0, 0, 0,
    52, 0, 0, 0, 159, 34, 0, 74, 134, 146, 5, 55, 0, 133, 0, 0, 0, 0, 0, 0, 0, 0, 85, 9, 0, 119, 0, 0, 0, 0, 0, 0, 16,
    7, 48, 127, 0, 0, 0, 0, 0, 0, 20, 0, 0, 24, 131, 160, 0, 0, 80, 0, 61, 0, 0, 0, 0, 59, 0, 135, 0, 121, 0, 0, 183, 0,
    0, 10, 0, 0, 0, 0, 0, 62, 120, 176, 0, 0, 0, 0, 0, 0, 0, 41, 0, 79, 0, 0, 0, 72, 0, 90, 0, 0, 0, 0, 0, 35, 25, 0, 0,
    147, 0, 0, 0, 0, 0, 4, 39, 58, 0, 0, 141, 149, 0, 0, 0, 0, 0, 0, 94,
};
static const NameIndex glsl_constants_index = {
    (const char *)&glsl_constants_spellings, glsl_constants_spelling_at,
    glsl_constants_next_row, glsl_constants_slots, 511,
};
