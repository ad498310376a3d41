/* Generated from variables.def by tools/generate_name_indexes.py. */
/* clang-format off */
static const struct {
    char n0[12]; char n1[13]; char n2[16]; char n3[16]; char n4[14]; char n5[14]; char n6[13]; char n7[23]; char n8[22];
    char n9[9]; char n10[18]; char n11[12]; char n12[16]; char n13[23]; char n14[21]; char n15[9]; char n16[17];
    char n17[16]; char n18[27]; char n19[25]; char n20[25]; char n21[25]; char n22[15]; char n23[20]; char n24[27];
    char n25[18]; char n26[15]; char n27[17]; char n28[12]; char n29[14]; char n30[17]; char n31[14]; char n32[16];
    char n33[10]; char n34[17]; char n35[19]; char n36[13]; char n37[19]; char n38[16]; char n39[13]; char n40[18];
    char n41[18]; char n42[17]; char n43[13]; char n44[15]; char n45[14]; char n46[12]; char n47[18]; char n48[16];
    char n49[20]; char n50[14]; char n51[13]; char n52[16]; char n53[14]; char n54[13]; char n55[12]; char n56[17];
    char n57[15]; char n58[17]; char n59[21]; char n60[22]; char n61[24]; char n62[16]; char n63[14]; char n64[16];
    char n65[24]; char n66[19]; char n67[25]; char n68[20]; char n69[18]; char n70[21]; char n71[18]; char n72[21];
    char n73[18]; char n74[21]; char n75[18]; char n76[21]; char n77[18]; char n78[21]; char n79[16]; char n80[13];
    char n81[12]; char n82[10]; char n83[13]; char n84[16]; char n85[16]; char n86[13]; char n87[16]; char n88[15];
    char n89[13]; char n90[14]; char n91[17]; char n92[15]; char n93[18]; char n94[18]; char n95[18]; char n96[15];
    char n97[26]; char n98[18]; char n99[25]; char n100[22]; char n101[16]; char n102[23]; char n103[15]; char n104[22];
    char n105[23]; char n106[31]; char n107[29]; char n108[22]; char n109[30]; char n110[28]; char n111[25];
    char n112[21]; char n113[25]; char n114[24]; char n115[18]; char n116[21]; char n117[21]; char n118[28];
    char n119[27]; char n120[31]; char n121[22]; char n122[20]; char n123[15]; char n124[19]; char n125[21];
    char n126[15]; char n127[17]; char n128[26]; char n129[21]; char n130[24]; char n131[22]; char n132[25];
    char n133[14]; char n134[14]; char n135[23]; char n136[11]; char n137[14]; char n138[20]; char n139[20];
    char n140[14]; char n141[16]; char n142[25]; char n143[20]; char n144[23]; char n145[21]; char n146[24];
    char n147[13]; char n148[13]; char n149[22]; char n150[10]; char n151[13]; char n152[19]; char n153[19];
    char n154[23]; char n155[23]; char n156[20]; char n157[15]; char n158[20]; char n159[33]; char n160[37];
    char n161[40]; char n162[37]; char n163[36]; char n164[15]; char n165[17]; char n166[14]; char n167[23];
    char n168[21]; char n169[21]; char n170[17]; char n171[10]; char n172[10]; char n173[12]; char n174[18];
    char n175[18]; char n176[18]; char n177[18]; char n178[18]; char n179[18]; char n180[18]; char n181[18];
    char n182[19]; char n183[26]; char n184[28]; char n185[35]; char n186[20]; char n187[27]; char n188[29];
    char n189[36]; char n190[29]; char n191[36]; char n192[38]; char n193[45]; char n194[17]; char n195[24];
    char n196[26]; char n197[33]; char n198[16]; char n199[15]; char n200[13]; char n201[19]; char n202[13];
    char n203[13]; char n204[13]; char n205[13]; char n206[16]; char n207[16]; char n208[16]; char n209[16];
} glsl_variables_spellings = {
    "gl_Position", "gl_PointSize", "gl_ClipDistance", "gl_CullDistance", "gl_ClipVertex", "gl_FrontColor",
    "gl_BackColor", "gl_FrontSecondaryColor", "gl_BackSecondaryColor", "gl_Color", "gl_SecondaryColor", "gl_TexCoord",
    "gl_FogFragCoord", "gl_SecondaryPositionNV", "gl_PositionPerViewNV", "gl_Layer", "gl_ViewportIndex",
    "gl_ViewportMask", "gl_SecondaryViewportMaskNV", "gl_ViewportMaskPerViewNV", "gl_ClipDistancePerViewNV",
    "gl_CullDistancePerViewNV", "gl_PrimitiveID", "gl_CullPrimitiveEXT", "gl_PrimitiveShadingRateEXT",
    "gl_LayerPerViewNV", "gl_VertexIndex", "gl_InstanceIndex", "gl_VertexID", "gl_InstanceID", "gl_InstanceIDARB",
    "gl_BaseVertex", "gl_BaseInstance", "gl_DrawID", "gl_BaseVertexARB", "gl_BaseInstanceARB", "gl_DrawIDARB",
    "gl_PatchVerticesIn", "gl_InvocationID", "gl_TessCoord", "gl_TessLevelOuter", "gl_TessLevelInner",
    "gl_PrimitiveIDIn", "gl_FragCoord", "gl_FrontFacing", "gl_PointCoord", "gl_SampleID", "gl_SamplePosition",
    "gl_SampleMaskIn", "gl_HelperInvocation", "gl_NumSamples", "gl_FragDepth", "gl_FragDepthEXT", "gl_SampleMask",
    "gl_FragColor", "gl_FragData", "gl_NumWorkGroups", "gl_WorkGroupID", "gl_WorkGroupSize", "gl_LocalInvocationID",
    "gl_GlobalInvocationID", "gl_LocalInvocationIndex", "gl_NumSubgroups", "gl_SubgroupID", "gl_SubgroupSize",
    "gl_SubgroupInvocationID", "gl_SubGroupSizeARB", "gl_SubGroupInvocationARB", "gl_SIMDGroupSizeAMD",
    "gl_SubgroupEqMask", "gl_SubGroupEqMaskARB", "gl_SubgroupGeMask", "gl_SubGroupGeMaskARB", "gl_SubgroupGtMask",
    "gl_SubGroupGtMaskARB", "gl_SubgroupLeMask", "gl_SubGroupLeMaskARB", "gl_SubgroupLtMask", "gl_SubGroupLtMaskARB",
    "gl_WarpsPerSMNV", "gl_SMCountNV", "gl_WarpIDNV", "gl_SMIDNV", "gl_CoreIDARM", "gl_CoreCountARM", "gl_CoreMaxIDARM",
    "gl_WarpIDARM", "gl_WarpMaxIDARM", "gl_DeviceIndex", "gl_ViewIndex", "gl_ViewID_OVR", "gl_InstanceIDEXT",
    "gl_BoundingBox", "gl_BoundingBoxEXT", "gl_BoundingBoxOES", "gl_ShadingRateEXT", "gl_FragSizeEXT",
    "gl_FragInvocationCountEXT", "gl_FragmentSizeNV", "gl_InvocationsPerPixelNV", "gl_FragFullyCoveredNV",
    "gl_BaryCoordEXT", "gl_BaryCoordNoPerspEXT", "gl_BaryCoordNV", "gl_BaryCoordNoPerspNV", "gl_BaryCoordNoPerspAMD",
    "gl_BaryCoordNoPerspCentroidAMD", "gl_BaryCoordNoPerspSampleAMD", "gl_BaryCoordSmoothAMD",
    "gl_BaryCoordSmoothCentroidAMD", "gl_BaryCoordSmoothSampleAMD", "gl_BaryCoordPullModelAMD", "gl_FragStencilRefARB",
    "gl_SecondaryFragColorEXT", "gl_SecondaryFragDataEXT", "gl_TileOffsetQCOM", "gl_TileDimensionQCOM",
    "gl_TileApronSizeQCOM", "gl_PrimitivePointIndicesEXT", "gl_PrimitiveLineIndicesEXT",
    "gl_PrimitiveTriangleIndicesEXT", "gl_PrimitiveIndicesNV", "gl_PrimitiveCountNV", "gl_TaskCountNV",
    "gl_MeshViewCountNV", "gl_MeshViewIndicesNV", "gl_LaunchIDEXT", "gl_LaunchSizeEXT", "gl_InstanceCustomIndexEXT",
    "gl_WorldRayOriginEXT", "gl_WorldRayDirectionEXT", "gl_ObjectRayOriginEXT", "gl_ObjectRayDirectionEXT",
    "gl_RayTminEXT", "gl_RayTmaxEXT", "gl_IncomingRayFlagsEXT", "gl_HitTEXT", "gl_HitKindEXT", "gl_ObjectToWorldEXT",
    "gl_WorldToObjectEXT", "gl_LaunchIDNV", "gl_LaunchSizeNV", "gl_InstanceCustomIndexNV", "gl_WorldRayOriginNV",
    "gl_WorldRayDirectionNV", "gl_ObjectRayOriginNV", "gl_ObjectRayDirectionNV", "gl_RayTminNV", "gl_RayTmaxNV",
    "gl_IncomingRayFlagsNV", "gl_HitTNV", "gl_HitKindNV", "gl_ObjectToWorldNV", "gl_WorldToObjectNV",
    "gl_ObjectToWorld3x4EXT", "gl_WorldToObject3x4EXT", "gl_GeometryIndexEXT", "gl_CullMaskEXT", "gl_CurrentRayTimeNV",
    "gl_HitTriangleVertexPositionsEXT", "gl_HitMicroTriangleVertexPositionsNV",
    "gl_HitMicroTriangleVertexBarycentricsNV", "gl_HitKindFrontFacingMicroTriangleNV",
    "gl_HitKindBackFacingMicroTriangleNV", "gl_ClusterIDNV", "gl_HitIsSphereNV", "gl_HitIsLSSNV",
    "gl_HitSpherePositionNV", "gl_HitSphereRadiusNV", "gl_HitLSSPositionsNV", "gl_HitLSSRadiiNV", "gl_Normal",
    "gl_Vertex", "gl_FogCoord", "gl_MultiTexCoord0", "gl_MultiTexCoord1", "gl_MultiTexCoord2", "gl_MultiTexCoord3",
    "gl_MultiTexCoord4", "gl_MultiTexCoord5", "gl_MultiTexCoord6", "gl_MultiTexCoord7", "gl_ModelViewMatrix",
    "gl_ModelViewMatrixInverse", "gl_ModelViewMatrixTranspose", "gl_ModelViewMatrixInverseTranspose",
    "gl_ProjectionMatrix", "gl_ProjectionMatrixInverse", "gl_ProjectionMatrixTranspose",
    "gl_ProjectionMatrixInverseTranspose", "gl_ModelViewProjectionMatrix", "gl_ModelViewProjectionMatrixInverse",
    "gl_ModelViewProjectionMatrixTranspose", "gl_ModelViewProjectionMatrixInverseTranspose", "gl_TextureMatrix",
    "gl_TextureMatrixInverse", "gl_TextureMatrixTranspose", "gl_TextureMatrixInverseTranspose", "gl_NormalMatrix",
    "gl_NormalScale", "gl_ClipPlane", "gl_TextureEnvColor", "gl_EyePlaneS", "gl_EyePlaneT", "gl_EyePlaneR",
    "gl_EyePlaneQ", "gl_ObjectPlaneS", "gl_ObjectPlaneT", "gl_ObjectPlaneR", "gl_ObjectPlaneQ",
};
static const uint16_t glsl_variables_spelling_at[] = {
    0, 0, 12, 25, 41, 57, 71, 85, 98, 121, 143, 152, 170, 182, 198, 221, 242, 251, 268, 284, 311, 221, 336, 361, 386,
    242, 251, 401, 421, 268, 448, 311, 466, 481, 498, 510, 524, 541, 555, 571, 581, 598, 617, 630, 386, 649, 665, 678,
    696, 678, 696, 714, 649, 386, 242, 251, 731, 744, 759, 25, 41, 386, 242, 251, 773, 785, 803, 819, 839, 853, 866,
    882, 896, 909, 921, 938, 953, 970, 991, 1013, 1037, 1053, 1067, 1083, 1107, 1126, 1151, 1171, 1189, 1210, 1228,
    1249, 1267, 1288, 1306, 1327, 1345, 1366, 1382, 1395, 1407, 1417, 1430, 1446, 1462, 1475, 1491, 1506, 1519, 1533,
    242, 251, 268, 284, 311, 421, 1550, 1565, 1583, 1601, 1619, 1634, 1660, 1678, 1703, 1725, 1741, 1764, 1779, 1801,
    1824, 1855, 1884, 1906, 1936, 1964, 1989, 2010, 2035, 2059, 2077, 2098, 2119, 2147, 2174, 2205, 2227, 2247, 2262,
    2281, 386, 510, 2302, 2317, 2334, 2360, 2381, 2405, 2427, 2452, 2466, 2480, 2503, 2514, 2528, 2548, 2568, 2582,
    2598, 2623, 2643, 2666, 2687, 2711, 2724, 2737, 2759, 2769, 2782, 2801, 2820, 2843, 2866, 2886, 2901, 2921, 2954,
    2991, 3031, 3068, 3104, 3119, 3136, 3150, 3173, 3194, 3215, 143, 152, 3232, 3242, 3252, 3264, 3282, 3300, 3318,
    3336, 3354, 3372, 3390, 3408, 3427, 3453, 3481, 3516, 3536, 3563, 3592, 3628, 3657, 3693, 3731, 3776, 3793, 3817,
    3843, 3876, 3892, 3907, 3920, 3939, 3952, 3965, 3978, 3991, 4007, 4023, 4039,
};
static const uint16_t glsl_variables_next_row[] = {
    0, 0, 0, 59, 60, 0, 0, 0, 0, 0, 197, 198, 0, 0, 0, 21, 25, 26, 29, 113, 31, 0, 0, 0, 44, 54, 55, 0, 115, 112, 0,
    114, 0, 0, 0, 151, 0, 0, 0, 0, 0, 0, 0, 0, 53, 52, 0, 49, 50, 0, 0, 0, 0, 61, 62, 63, 0, 0, 0, 0, 0, 150, 110, 111,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
};
static const uint16_t glsl_variables_slots[] = {
    0, 0, 201, 0, 8, 0, 0, 188, 0, 0, 0, 0, 43, 86, 214, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 183, 80, 121, 19, 186, 102,
    0, 138, 0, 0, 0, 0, 0, 82, 128, 0, 65, 0, 0, 0, 0, 42, 0, 230, 0, 0, 0, 0, 68, 20, 27, 139, 221, 15, 85, 0, 133, 0,
    11, 130, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 136, 160, 0, 0, 0, 22, 70, 89, 170, 215, 229, 0, 0, 95, 0, 0, 0, 0, 0, 107,
    0, 0, 0, 146, 51, 0, 0, 142, 0, 0, 177, 0, 0, 0, 0, 0, 0, 0, 0, 166, 0, 127, 131, 4, 0, 78, 24, 48, 193, 0, 90, 0,
    0, 0, 0, 0, 0, 92, 13, 108, 0, 0, 0, 211, 0, 84, 199, 174, 235, 0, 0, 0, 30, 0, 227, 140, 123, 0, 0, 10, 0, 0, 231,
    0, 0, 0, 0, 212, 0, 0, 0, 0, 208, 0, 0, 23, 0, 76, 0, 178, 0, 237, 71, 171, 0, 0, 0, 0, 94, 96, 207, 209, 0, 217, 0,
    0, 0, 0, 200, 0, 0, 0, 0, 0, 14, 100, 0, 159, 0, 5, 0, 0, 0, 0, 45, 0, 0, 0, 105, 0, 149, 56, 0, 18, 97, 176, 72,
    196, 0, 190, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 216, 99, 0, 0, 0, 0, 0, 77, 0, 0, 0, 0, 0, 135, 0, 0, 0, 0,
    0, 0, 104, 0, 116, 0, 38, 0, 7, 219, 0, 163, 0, 0, 153, 224, 0, 0, 0, 0, 0, 0, 0, 187, 0, 101, 0, 34, 203, 195, 0,
    0, 0, 0, 0, 0, 0, 218, 189, 0, 162, 12, 66, 67, 180, 228, 32, 93, 233, 148, 0, 220, 81, 184, 0, 73, 58, 0, 0, 0,
    141, 152, 161, 69, 182, 126, 0, 37, 234, 0, 179, 0, 0, 0, 0, 0, 2, 0, 0, 154, 6, 9, 17, 0, 118, 145, 0, 0, 0, 0, 0,
    0, 0, 0, 64, 0, 0, 168, 0, 0, 223, 124, 0, 192, 0, 0, 74, 0, 0, 0, 0, 164, 0, 35, 117, 173, 0, 0, 106, 0, 156, 33,
    83, 181, 41, 57, 134, 143, 0, 46, 202, 0, 87, 165, 191, 0, 0, 0, 0, 88, 120, 0, 0, 0, 36, 0, 119, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 158, 0, 0, 0, 0, 210, 0, 0, 213, 0, 0, 0, 125, 122, 0, 0, 0, 175, 0, 91, 0, 222, 232, 0, 0, 0, 185, 0,
    0, 155, 157, 0, 0, 47, 206, 226, 132, 103, 3, 0, 0, 0, 0, 0, 0, 0, 0, 75, 169, 39, 109, 167, 225, 16, 0, 0, 0, 0,
    40, 0, 0, 0, 0, 28, 0, 79, 147, 0, 0, 0, 205, 0, 0, 137, 0, 0, 0, 0, 0, 0, 0, 1, 0, 98, 0, 0, 0, 194, 129, 0, 172,
    0, 236, 204, 144, 0,
};
static const NameIndex glsl_variables_index = {
    (const char *)&glsl_variables_spellings, glsl_variables_spelling_at,
    glsl_variables_next_row, glsl_variables_slots, 511,
};
