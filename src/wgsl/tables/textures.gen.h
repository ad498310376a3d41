/* Generated from textures.def by tools/generate_name_indexes.py. */
/* clang-format off */
static const struct {
    char n0[18]; char n1[17]; char n2[17]; char n3[18]; char n4[12]; char n5[13]; char n6[14]; char n7[21]; char n8[14];
    char n9[18]; char n10[21]; char n11[26]; char n12[18]; char n13[19]; char n14[29];
} wgsl_textures_spellings = {
    "textureDimensions", "textureNumLayers", "textureNumLevels", "textureNumSamples", "textureLoad", "textureStore",
    "textureGather", "textureGatherCompare", "textureSample", "textureSampleBias", "textureSampleCompare",
    "textureSampleCompareLevel", "textureSampleGrad", "textureSampleLevel", "textureSampleBaseClampToEdge",
};
static const uint16_t wgsl_textures_spelling_at[] = {
    0, 0, 0, 18, 35, 52, 70, 70, 70, 82, 95, 95, 109, 130, 144, 162, 183, 209, 227, 227, 246,
};
static const uint16_t wgsl_textures_next_row[] = {
    0, 2, 0, 0, 0, 0, 7, 8, 0, 0, 11, 0, 0, 0, 0, 0, 0, 0, 19, 0, 0,
};
static const uint16_t wgsl_textures_slots[] = {
    18, 6, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 12, 13, 14, 0, 20, 0, 0, 9, 5, 0, 0, 16, 4, 0, 3, 15, 17, 10,
};
static const NameIndex wgsl_textures_index = {
    (const char *)&wgsl_textures_spellings, wgsl_textures_spelling_at,
    wgsl_textures_next_row, wgsl_textures_slots, 31,
};
