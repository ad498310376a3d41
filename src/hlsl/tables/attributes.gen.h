/* Generated from attributes.def by tools/generate_name_indexes.py. */
/* clang-format off */
static const struct {
    char n0[7]; char n1[5]; char n2[8]; char n3[20]; char n4[7]; char n5[8]; char n6[10]; char n7[5]; char n8[9];
    char n9[11]; char n10[7]; char n11[11]; char n12[9]; char n13[14]; char n14[7]; char n15[13]; char n16[15];
    char n17[20]; char n18[18]; char n19[14]; char n20[15]; char n21[9]; char n22[18]; char n23[26]; char n24[23];
    char n25[24]; char n26[19]; char n27[31]; char n28[35]; char n29[32]; char n30[30]; char n31[34]; char n32[31];
    char n33[12]; char n34[9]; char n35[11]; char n36[11]; char n37[7]; char n38[19]; char n39[26]; char n40[17];
    char n41[21]; char n42[15]; char n43[26]; char n44[10]; char n45[16]; char n46[24]; char n47[19]; char n48[16];
    char n49[16]; char n50[18]; char n51[17]; char n52[21]; char n53[22]; char n54[20]; char n55[19]; char n56[15];
    char n57[17]; char n58[16]; char n59[19]; char n60[23]; char n61[21];
} hlsl_attributes_spellings = {
    "unroll", "loop", "fastopt", "allow_uav_condition", "branch", "flatten", "forcecase", "call", "noinline",
    "raypayload", "shader", "numthreads", "wavesize", "rootsignature", "domain", "partitioning", "outputtopology",
    "outputcontrolpoints", "patchconstantfunc", "maxtessfactor", "maxvertexcount", "instance", "earlydepthstencil",
    "waveopsincludehelperlanes", "vk_post_depth_coverage", "vk_early_and_late_tests", "vk_depth_unchanged",
    "vk_stencil_ref_unchanged_front", "vk_stencil_ref_greater_equal_front", "vk_stencil_ref_less_equal_front",
    "vk_stencil_ref_unchanged_back", "vk_stencil_ref_greater_equal_back", "vk_stencil_ref_less_equal_back",
    "vk_location", "vk_index", "vk_builtin", "vk_binding", "vk_set", "vk_counter_binding", "vk_global_cbuffer_binding",
    "vk_push_constant", "vk_shader_record_ext", "vk_constant_id", "vk_input_attachment_index", "vk_offset",
    "vk_image_format", "vk_combinedimagesampler", "vk_aliased_pointer", "spv_nonwritable", "spv_nonreadable",
    "vk_ext_capability", "vk_ext_extension", "vk_ext_builtin_input", "vk_ext_builtin_output", "vk_spvexecutionmode",
    "vk_ext_instruction", "vk_ext_literal", "vk_ext_reference", "vk_ext_decorate", "vk_ext_decorate_id",
    "vk_ext_decorate_string", "vk_ext_storage_class",
};
static const uint16_t hlsl_attributes_spelling_at[] = {
    0, 0, 7, 12, 20, 40, 47, 55, 65, 70, 79, 90, 97, 108, 117, 131, 138, 151, 166, 186, 204, 218, 233, 242, 260, 286,
    309, 333, 352, 383, 418, 450, 480, 514, 545, 557, 566, 577, 588, 595, 614, 640, 657, 678, 693, 719, 729, 745, 769,
    788, 804, 820, 838, 855, 876, 898, 918, 937, 952, 969, 985, 1004, 1027,
};
static const uint16_t hlsl_attributes_next_row[] = {
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
};
static const uint16_t hlsl_attributes_slots[] = {
    24, 49, 0, 0, 13, 0, 29, 0, 53, 0, 0, 11, 22, 34, 0, 0, 0, 0, 10, 0, 33, 0, 0, 8, 0, 0, 0, 0, 0, 51, 0, 0, 0, 0, 0,
    0, 0, 0, 14, 21, 0, 6, 0, 0, 37, 0, 0, 7, 39, 43, 0, 0, 47, 0, 5, 41, 0, 57, 0, 40, 0, 0, 0, 0, 0, 28, 60, 0, 16, 0,
    0, 0, 48, 15, 61, 0, 0, 0, 0, 17, 0, 0, 0, 58, 62, 0, 3, 25, 45, 56, 59, 0, 52, 42, 0, 0, 0, 30, 0, 0, 9, 35, 46,
    19, 23, 38, 0, 44, 4, 2, 31, 18, 32, 27, 36, 55, 26, 0, 50, 0, 12, 20, 54, 0, 0, 0, 0, 1,
};
static const NameIndex hlsl_attributes_index = {
    (const char *)&hlsl_attributes_spellings, hlsl_attributes_spelling_at,
    hlsl_attributes_next_row, hlsl_attributes_slots, 127,
};
