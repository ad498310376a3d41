/* Generated from rays.def by tools/generate_name_indexes.py. */
/* clang-format off */
static const struct {
    char n0[18]; char n1[23]; char n2[15]; char n3[18]; char n4[8]; char n5[12]; char n6[9]; char n7[14]; char n8[11];
    char n9[14]; char n10[15]; char n11[16]; char n12[19]; char n13[8]; char n14[14]; char n15[17]; char n16[17];
    char n17[14]; char n18[17]; char n19[17]; char n20[8]; char n21[14]; char n22[22]; char n23[23]; char n24[20];
    char n25[45]; char n26[23]; char n27[24]; char n28[25]; char n29[28]; char n30[30]; char n31[27]; char n32[26];
    char n33[26]; char n34[26]; char n35[26]; char n36[16]; char n37[14]; char n38[23]; char n39[20]; char n40[45];
    char n41[23]; char n42[24]; char n43[25]; char n44[28]; char n45[30]; char n46[27]; char n47[26]; char n48[26];
    char n49[26]; char n50[26]; char n51[38]; char n52[6]; char n53[27]; char n54[29]; char n55[15]; char n56[9];
    char n57[11]; char n58[10]; char n59[10]; char n60[22];
} hlsl_rays_spellings = {
    "DispatchRaysIndex", "DispatchRaysDimensions", "WorldRayOrigin", "WorldRayDirection", "RayTMin", "RayTCurrent",
    "RayFlags", "InstanceIndex", "InstanceID", "GeometryIndex", "PrimitiveIndex", "ObjectRayOrigin",
    "ObjectRayDirection", "HitKind", "ObjectToWorld", "ObjectToWorld3x4", "ObjectToWorld4x3", "WorldToObject",
    "WorldToObject3x4", "WorldToObject4x3", "Proceed", "CandidateType", "CandidateTriangleRayT",
    "CandidateInstanceIndex", "CandidateInstanceID", "CandidateInstanceContributionToHitGroupIndex",
    "CandidateGeometryIndex", "CandidatePrimitiveIndex", "CandidateObjectRayOrigin", "CandidateObjectRayDirection",
    "CandidateTriangleBarycentrics", "CandidateTriangleFrontFace", "CandidateObjectToWorld3x4",
    "CandidateObjectToWorld4x3", "CandidateWorldToObject3x4", "CandidateWorldToObject4x3", "CommittedStatus",
    "CommittedRayT", "CommittedInstanceIndex", "CommittedInstanceID", "CommittedInstanceContributionToHitGroupIndex",
    "CommittedGeometryIndex", "CommittedPrimitiveIndex", "CommittedObjectRayOrigin", "CommittedObjectRayDirection",
    "CommittedTriangleBarycentrics", "CommittedTriangleFrontFace", "CommittedObjectToWorld3x4",
    "CommittedObjectToWorld4x3", "CommittedWorldToObject3x4", "CommittedWorldToObject4x3",
    "CandidateProceduralPrimitiveNonOpaque", "Abort", "CommitNonOpaqueTriangleHit", "CommitProceduralPrimitiveHit",
    "TraceRayInline", "TraceRay", "CallShader", "ReportHit", "IgnoreHit", "AcceptHitAndEndSearch",
};
static const uint16_t hlsl_rays_spelling_at[] = {
    0, 0, 18, 41, 56, 74, 82, 94, 103, 117, 128, 142, 157, 173, 192, 200, 214, 231, 248, 262, 279, 296, 94, 74, 41, 56,
    304, 318, 340, 363, 383, 428, 451, 475, 500, 528, 558, 585, 611, 637, 663, 689, 705, 719, 742, 762, 807, 830, 854,
    879, 907, 937, 964, 990, 1016, 1042, 1068, 1106, 1112, 1139, 1168, 1183, 1192, 1203, 1213, 1223,
};
static const uint16_t hlsl_rays_next_row[] = {
    0, 0, 0, 24, 25, 23, 0, 22, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
};
static const uint16_t hlsl_rays_slots[] = {
    0, 0, 50, 0, 36, 46, 30, 0, 0, 11, 0, 13, 0, 0, 64, 0, 47, 0, 40, 18, 44, 54, 58, 0, 60, 5, 0, 0, 0, 37, 0, 0, 12,
    51, 56, 0, 0, 0, 0, 55, 0, 0, 0, 0, 6, 0, 0, 0, 61, 0, 0, 0, 0, 0, 21, 0, 0, 0, 32, 57, 0, 31, 20, 0, 0, 0, 0, 0, 4,
    35, 53, 0, 0, 10, 39, 0, 0, 0, 34, 0, 0, 0, 0, 0, 0, 27, 0, 0, 0, 16, 15, 29, 48, 59, 0, 7, 0, 0, 0, 26, 2, 62, 0,
    14, 41, 0, 0, 9, 28, 63, 45, 0, 19, 0, 8, 3, 0, 0, 0, 33, 43, 17, 38, 49, 52, 42, 1, 65,
};
static const NameIndex hlsl_rays_index = {
    (const char *)&hlsl_rays_spellings, hlsl_rays_spelling_at,
    hlsl_rays_next_row, hlsl_rays_slots, 127,
};
