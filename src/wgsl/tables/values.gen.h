/* Generated from values.def by tools/generate_name_indexes.py. */
/* clang-format off */
static const struct {
    char n0[13]; char n1[15]; char n2[15]; char n3[9]; char n4[13]; char n5[11]; char n6[16]; char n7[13]; char n8[12];
    char n9[20]; char n10[23]; char n11[21]; char n12[24]; char n13[13]; char n14[16]; char n15[15]; char n16[23];
    char n17[14]; char n18[12]; char n19[14];
} wgsl_values_spellings = {
    "vertex_index", "instance_index", "clip_distances", "position", "front_facing", "frag_depth", "primitive_index",
    "sample_index", "sample_mask", "local_invocation_id", "local_invocation_index", "global_invocation_id",
    "global_invocation_index", "workgroup_id", "workgroup_index", "num_workgroups", "subgroup_invocation_id",
    "subgroup_size", "subgroup_id", "num_subgroups",
};
static const uint16_t wgsl_values_spelling_at[] = {
    0, 0, 13, 28, 43, 52, 65, 76, 92, 105, 117, 137, 160, 181, 205, 218, 234, 249, 272, 286, 298,
};
static const uint16_t wgsl_values_next_row[] = {
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
};
static const uint16_t wgsl_values_slots[] = {
    0, 2, 0, 0, 0, 0, 0, 13, 3, 0, 0, 1, 10, 8, 0, 11, 12, 0, 0, 9, 17, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 7, 0, 4,
    14, 0, 0, 0, 6, 18, 0, 0, 20, 0, 0, 0, 0, 0, 0, 0, 5, 0, 0, 0, 0, 0, 0, 0, 15, 19, 16,
};
static const NameIndex wgsl_values_index = {
    (const char *)&wgsl_values_spellings, wgsl_values_spelling_at,
    wgsl_values_next_row, wgsl_values_slots, 63,
};
