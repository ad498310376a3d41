/* Generated from vectors.def by tools/generate_name_indexes.py. */
/* clang-format off */
static const struct {
    char n0[4]; char n1[10]; char n2[12]; char n3[4]; char n4[7]; char n5[9]; char n6[10]; char n7[8]; char n8[8];
    char n9[12]; char n10[6]; char n11[4]; char n12[4]; char n13[17]; char n14[10]; char n15[6]; char n16[8];
    char n17[17]; char n18[17]; char n19[13]; char n20[13]; char n21[13]; char n22[13]; char n23[8]; char n24[8];
    char n25[14]; char n26[14];
} hlsl_vectors_spellings = {
    "mul", "transpose", "determinant", "dot", "length", "distance", "normalize", "reflect", "refract", "faceforward",
    "cross", "lit", "dst", "D3DCOLORtoUBYTE4", "AddUint64", "msad4", "dot2add", "dot4add_i8packed", "dot4add_u8packed",
    "unpack_s8s16", "unpack_s8s32", "unpack_u8u16", "unpack_u8u32", "pack_s8", "pack_u8", "pack_clamp_s8",
    "pack_clamp_u8",
};
static const uint16_t hlsl_vectors_spelling_at[] = {
    0, 0, 4, 14, 26, 30, 37, 46, 56, 64, 72, 84, 90, 94, 98, 115, 125, 131, 139, 156, 173, 186, 199, 212, 225, 233, 241,
    255,
};
static const uint16_t hlsl_vectors_next_row[] = {
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
};
static const uint16_t hlsl_vectors_slots[] = {
    0, 0, 5, 0, 27, 0, 0, 19, 2, 4, 9, 15, 23, 26, 0, 0, 0, 11, 13, 0, 0, 0, 0, 0, 0, 0, 0, 0, 10, 18, 14, 8, 16, 20,
    21, 22, 24, 0, 17, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3, 0, 7, 0, 0, 0, 0, 25, 0, 0, 1, 6, 0, 0, 0,
};
static const NameIndex hlsl_vectors_index = {
    (const char *)&hlsl_vectors_spellings, hlsl_vectors_spelling_at,
    hlsl_vectors_next_row, hlsl_vectors_slots, 63,
};
