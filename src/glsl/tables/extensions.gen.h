/* Generated from extensions.def by tools/generate_name_indexes.py. */
/* clang-format off */
static const struct {
    char n0[35]; char n1[28]; char n2[32]; char n3[24]; char n4[22]; char n5[26]; char n6[21]; char n7[26]; char n8[22];
    char n9[24]; char n10[32]; char n11[33]; char n12[34]; char n13[19]; char n14[23]; char n15[22]; char n16[31];
    char n17[30]; char n18[27]; char n19[30]; char n20[25]; char n21[31]; char n22[25]; char n23[36]; char n24[36];
    char n25[26]; char n26[32]; char n27[32]; char n28[27]; char n29[30]; char n30[22]; char n31[27]; char n32[28];
    char n33[25]; char n34[25]; char n35[29]; char n36[27]; char n37[22]; char n38[18]; char n39[27]; char n40[23];
    char n41[19]; char n42[26]; char n43[24]; char n44[26]; char n45[23]; char n46[31]; char n47[27]; char n48[22];
    char n49[30]; char n50[27]; char n51[23]; char n52[19]; char n53[24]; char n54[27]; char n55[24]; char n56[40];
    char n57[28]; char n58[31]; char n59[27]; char n60[18]; char n61[22]; char n62[30]; char n63[44]; char n64[26];
    char n65[26]; char n66[27]; char n67[35]; char n68[47]; char n69[41]; char n70[37]; char n71[35]; char n72[26];
    char n73[29]; char n74[28]; char n75[34]; char n76[30]; char n77[31]; char n78[40]; char n79[33]; char n80[28];
    char n81[30]; char n82[34]; char n83[43]; char n84[44]; char n85[44]; char n86[46]; char n87[27]; char n88[37];
    char n89[29]; char n90[21]; char n91[21]; char n92[25]; char n93[28]; char n94[40]; char n95[45]; char n96[46];
    char n97[46]; char n98[46]; char n99[48]; char n100[48]; char n101[48]; char n102[27]; char n103[28]; char n104[24];
    char n105[24]; char n106[29]; char n107[24]; char n108[18]; char n109[16]; char n110[18]; char n111[18];
    char n112[18]; char n113[18]; char n114[18]; char n115[19]; char n116[20]; char n117[27]; char n118[35];
    char n119[24]; char n120[25]; char n121[30]; char n122[30]; char n123[21]; char n124[28]; char n125[23];
    char n126[34]; char n127[27]; char n128[27]; char n129[24]; char n130[36]; char n131[29]; char n132[27];
    char n133[26]; char n134[27]; char n135[28]; char n136[32]; char n137[33]; char n138[25]; char n139[31];
    char n140[32]; char n141[35]; char n142[35]; char n143[28]; char n144[21]; char n145[20]; char n146[13];
    char n147[24]; char n148[20]; char n149[29]; char n150[18]; char n151[29]; char n152[32]; char n153[24];
    char n154[27]; char n155[19]; char n156[18]; char n157[17]; char n158[35]; char n159[21]; char n160[34];
    char n161[24]; char n162[39]; char n163[30]; char n164[32]; char n165[33]; char n166[28]; char n167[37];
    char n168[27]; char n169[19]; char n170[18]; char n171[26]; char n172[25]; char n173[33]; char n174[26];
    char n175[39]; char n176[39]; char n177[25]; char n178[19]; char n179[15]; char n180[24]; char n181[26];
    char n182[26]; char n183[38]; char n184[20]; char n185[17]; char n186[17]; char n187[18]; char n188[35];
    char n189[22]; char n190[28]; char n191[37]; char n192[34]; char n193[36]; char n194[30]; char n195[30];
    char n196[29]; char n197[25]; char n198[35]; char n199[35]; char n200[34]; char n201[40]; char n202[42];
    char n203[29]; char n204[33]; char n205[44]; char n206[27]; char n207[27]; char n208[31]; char n209[27];
    char n210[33]; char n211[34]; char n212[25]; char n213[21]; char n214[23]; char n215[28]; char n216[26];
    char n217[32]; char n218[31]; char n219[35]; char n220[28]; char n221[31]; char n222[25]; char n223[26];
    char n224[26]; char n225[29]; char n226[39]; char n227[26]; char n228[32]; char n229[18]; char n230[21];
    char n231[22]; char n232[32];
} glsl_extensions_spellings = {
    "GL_GOOGLE_cpp_style_line_directive", "GL_GOOGLE_include_directive", "GL_ARB_shading_language_include",
    "GL_ARB_arrays_of_arrays", "GL_ARB_compute_shader", "GL_ARB_conservative_depth", "GL_ARB_cull_distance",
    "GL_ARB_derivative_control", "GL_ARB_draw_instanced", "GL_ARB_enhanced_layouts", "GL_ARB_explicit_attrib_location",
    "GL_ARB_explicit_uniform_location", "GL_ARB_fragment_coord_conventions", "GL_ARB_gpu_shader5",
    "GL_ARB_gpu_shader_fp64", "GL_ARB_sample_shading", "GL_ARB_separate_shader_objects",
    "GL_ARB_shader_atomic_counters", "GL_ARB_shader_bit_encoding", "GL_ARB_shader_draw_parameters",
    "GL_ARB_shader_group_vote", "GL_ARB_shader_image_load_store", "GL_ARB_shader_image_size",
    "GL_ARB_shader_storage_buffer_object", "GL_ARB_shader_texture_image_samples", "GL_ARB_shader_texture_lod",
    "GL_ARB_shading_language_420pack", "GL_ARB_shading_language_packing", "GL_ARB_tessellation_shader",
    "GL_ARB_texture_cube_map_array", "GL_ARB_texture_gather", "GL_ARB_texture_multisample",
    "GL_ARB_texture_query_levels", "GL_ARB_texture_query_lod", "GL_ARB_texture_rectangle",
    "GL_ARB_uniform_buffer_object", "GL_ARB_vertex_attrib_64bit", "GL_ARB_viewport_array", "GL_EXT_frag_depth",
    "GL_EXT_geometry_point_size", "GL_EXT_geometry_shader", "GL_EXT_gpu_shader5", "GL_EXT_shader_integer_mix",
    "GL_EXT_shader_io_blocks", "GL_EXT_shader_texture_lod", "GL_EXT_shadow_samplers", "GL_EXT_tessellation_point_size",
    "GL_EXT_tessellation_shader", "GL_EXT_texture_buffer", "GL_EXT_texture_cube_map_array",
    "GL_OES_geometry_point_size", "GL_OES_geometry_shader", "GL_OES_gpu_shader5", "GL_OES_sample_variables",
    "GL_OES_shader_image_atomic", "GL_OES_shader_io_blocks", "GL_OES_shader_multisample_interpolation",
    "GL_OES_standard_derivatives", "GL_OES_tessellation_point_size", "GL_OES_tessellation_shader", "GL_OES_texture_3D",
    "GL_OES_texture_buffer", "GL_OES_texture_cube_map_array", "GL_OES_texture_storage_multisample_2d_array",
    "GL_EXT_clip_cull_distance", "GL_EXT_conservative_depth", "GL_EXT_scalar_block_layout",
    "GL_EXT_shader_implicit_conversions", "GL_EXT_shader_non_constant_global_initializers",
    "GL_NV_shader_noperspective_interpolation", "GL_EXT_samplerless_texture_functions",
    "GL_EXT_shader_image_load_formatted", "GL_EXT_texture_shadow_lod", "GL_KHR_shader_subgroup_basic",
    "GL_KHR_shader_subgroup_vote", "GL_KHR_shader_subgroup_arithmetic", "GL_KHR_shader_subgroup_ballot",
    "GL_KHR_shader_subgroup_shuffle", "GL_KHR_shader_subgroup_shuffle_relative", "GL_KHR_shader_subgroup_clustered",
    "GL_KHR_shader_subgroup_quad", "GL_KHR_shader_subgroup_rotate", "GL_NV_shader_subgroup_partitioned",
    "GL_EXT_shader_subgroup_extended_types_int8", "GL_EXT_shader_subgroup_extended_types_int16",
    "GL_EXT_shader_subgroup_extended_types_int64", "GL_EXT_shader_subgroup_extended_types_float16",
    "GL_EXT_shader_quad_control", "GL_EXT_subgroup_uniform_control_flow", "GL_EXT_maximal_reconvergence",
    "GL_ARB_shader_ballot", "GL_AMD_shader_ballot", "GL_NV_shader_sm_builtins", "GL_ARM_shader_core_builtins",
    "GL_EXT_shader_explicit_arithmetic_types", "GL_EXT_shader_explicit_arithmetic_types_int8",
    "GL_EXT_shader_explicit_arithmetic_types_int16", "GL_EXT_shader_explicit_arithmetic_types_int32",
    "GL_EXT_shader_explicit_arithmetic_types_int64", "GL_EXT_shader_explicit_arithmetic_types_float16",
    "GL_EXT_shader_explicit_arithmetic_types_float32", "GL_EXT_shader_explicit_arithmetic_types_float64",
    "GL_EXT_shader_8bit_storage", "GL_EXT_shader_16bit_storage", "GL_ARB_gpu_shader_int64", "GL_AMD_gpu_shader_int64",
    "GL_AMD_gpu_shader_half_float", "GL_AMD_gpu_shader_int16", "GL_NV_gpu_shader5", "GL_EXT_bfloat16",
    "GL_EXT_float_e4m3", "GL_EXT_float_e5m2", "GL_EXT_float_e2m1", "GL_EXT_float_e2m3", "GL_EXT_float_e3m2",
    "GL_EXT_float_ue8m0", "GL_EXT_float_mxint8", "GL_EXT_integer_dot_product", "GL_INTEL_shader_integer_functions2",
    "GL_EXT_buffer_reference", "GL_EXT_buffer_reference2", "GL_EXT_buffer_reference_uvec2",
    "GL_KHR_memory_scope_semantics", "GL_EXT_split_barrier", "GL_EXT_nonuniform_qualifier", "GL_EXT_descriptor_heap",
    "GL_EXT_structured_descriptor_heap", "GL_EXT_nontemporal_keyword", "GL_EXT_shared_memory_block",
    "GL_EXT_null_initializer", "GL_EXT_uniform_buffer_unsized_array", "GL_EXT_shader_64bit_indexing",
    "GL_EXT_shader_atomic_int64", "GL_NV_shader_atomic_int64", "GL_EXT_shader_atomic_float",
    "GL_EXT_shader_atomic_float2", "GL_NV_shader_atomic_fp16_vector", "GL_ARB_shader_atomic_counter_ops",
    "GL_NV_push_constant_bank", "GL_EXT_control_flow_attributes", "GL_EXT_control_flow_attributes2",
    "GL_EXT_function_control_attributes", "GL_EXT_demote_to_helper_invocation", "GL_EXT_terminate_invocation",
    "GL_EXT_expect_assume", "GL_EXT_debug_printf", "GL_EXT_abort", "GL_EXT_spirv_intrinsics", "GL_ARB_shader_clock",
    "GL_EXT_shader_realtime_clock", "GL_AMD_gcn_shader", "GL_AMD_shader_trinary_minmax",
    "GL_EXT_spec_constant_composites", "GL_NV_explicit_typecast", "GL_NV_desktop_lowp_mediump", "GL_EXT_ray_tracing",
    "GL_NV_ray_tracing", "GL_EXT_ray_query", "GL_EXT_ray_flags_primitive_culling", "GL_EXT_ray_cull_mask",
    "GL_EXT_ray_tracing_position_fetch", "GL_EXT_opacity_micromap", "GL_EXT_opacity_micromap_ray_query_mode",
    "GL_NV_ray_tracing_motion_blur", "GL_NV_shader_invocation_reorder", "GL_EXT_shader_invocation_reorder",
    "GL_NV_displacement_micromap", "GL_NV_cluster_acceleration_structure", "GL_NV_linear_swept_spheres",
    "GL_EXT_mesh_shader", "GL_NV_mesh_shader", "GL_KHR_cooperative_matrix", "GL_NV_cooperative_matrix",
    "GL_NV_integer_cooperative_matrix", "GL_NV_cooperative_matrix2", "GL_NV_cooperative_matrix_decode_vector",
    "GL_EXT_cooperative_matrix_maintenance1", "GL_NV_cooperative_vector", "GL_EXT_long_vector", "GL_ARM_tensors",
    "GL_ARM_tensors_bfloat16", "GL_ARM_tensors_float_e4m3", "GL_ARM_tensors_float_e5m2",
    "GL_QCOM_cooperative_matrix_conversion", "GL_EXT_device_group", "GL_EXT_multiview", "GL_OVR_multiview",
    "GL_OVR_multiview2", "GL_ARB_shader_viewport_layer_array", "GL_NV_viewport_array2", "GL_NV_stereo_view_rendering",
    "GL_NVX_multiview_per_view_attributes", "GL_NV_geometry_shader_passthrough", "GL_NV_sample_mask_override_coverage",
    "GL_EXT_primitive_bounding_box", "GL_OES_primitive_bounding_box", "GL_EXT_fragment_shading_rate",
    "GL_NV_shading_rate_image", "GL_EXT_fragment_invocation_density", "GL_EXT_fragment_shader_barycentric",
    "GL_NV_fragment_shader_barycentric", "GL_AMD_shader_explicit_vertex_parameter",
    "GL_NV_conservative_raster_underestimation", "GL_ARB_shader_stencil_export", "GL_ARB_fragment_shader_interlock",
    "GL_AMD_shader_early_and_late_fragment_tests", "GL_ARB_post_depth_coverage", "GL_EXT_post_depth_coverage",
    "GL_KHR_blend_equation_advanced", "GL_EXT_blend_func_extended", "GL_NV_compute_shader_derivatives",
    "GL_KHR_compute_shader_derivatives", "GL_EXT_shader_tile_image", "GL_QCOM_tile_shading", "GL_ARB_sparse_texture2",
    "GL_ARB_sparse_texture_clamp", "GL_EXT_shader_image_int64", "GL_EXT_texture_offset_non_const",
    "GL_AMD_texture_gather_bias_lod", "GL_AMD_shader_image_load_store_lod", "GL_AMD_shader_fragment_mask",
    "GL_NV_shader_texture_footprint", "GL_QCOM_image_processing", "GL_QCOM_image_processing2",
    "GL_QCOM_image_processing3", "GL_QCOM_multiple_wait_queues", "GL_EXT_optional_input_attachment_index",
    "GL_OES_EGL_image_external", "GL_OES_EGL_image_external_essl3", "GL_EXT_YUV_target", "GL_EXT_texture_array",
    "GL_EXT_draw_instanced", "GL_ANDROID_extension_pack_es31a",
};
static const uint16_t glsl_extensions_spelling_at[] = {
    0, 0, 35, 63, 95, 119, 141, 167, 188, 214, 236, 260, 292, 325, 359, 378, 401, 423, 454, 484, 511, 541, 566, 597,
    622, 658, 694, 720, 752, 784, 811, 841, 863, 890, 918, 943, 968, 997, 1024, 1046, 1064, 1091, 1114, 1133, 1159,
    1183, 1209, 1232, 1263, 1290, 1312, 1342, 1369, 1392, 1411, 1435, 1462, 1486, 1526, 1554, 1585, 1612, 1630, 1652,
    1682, 1726, 1752, 1778, 1805, 1840, 1887, 1928, 1965, 2000, 2026, 2055, 2083, 2117, 2147, 2178, 2218, 2251, 2279,
    2309, 2343, 2386, 2430, 2474, 2520, 2547, 2584, 2613, 2634, 2655, 2680, 2708, 2748, 2793, 2839, 2885, 2931, 2979,
    3027, 3075, 3102, 3130, 3154, 3178, 3207, 3231, 3249, 3265, 3283, 3301, 3319, 3337, 3355, 3374, 3394, 3421, 3456,
    3480, 3505, 3535, 3565, 3586, 3614, 3637, 3671, 3698, 3725, 3749, 3785, 3814, 3841, 3867, 3894, 3922, 3954, 3987,
    4012, 4043, 4075, 4110, 4145, 4173, 4194, 4214, 4227, 4251, 4271, 4300, 4318, 4347, 4379, 4403, 4430, 4449, 4467,
    4484, 4519, 4540, 4574, 4598, 4637, 4667, 4699, 4732, 4760, 4797, 4824, 4843, 4861, 4887, 4912, 4945, 4971, 5010,
    5049, 5074, 5093, 5108, 5132, 5158, 5184, 5222, 5242, 5259, 5276, 5294, 5329, 5351, 5379, 5416, 5450, 5486, 5516,
    5546, 5575, 5600, 5635, 5670, 5704, 5744, 5786, 5815, 5848, 5892, 5919, 5946, 5977, 6004, 6037, 6071, 6096, 6117,
    6140, 6168, 6194, 6226, 6257, 6292, 6320, 6351, 6376, 6402, 6428, 6457, 6496, 6522, 6554, 6572, 6593, 6615,
};
static const uint16_t glsl_extensions_next_row[] = {
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
};
static const uint16_t glsl_extensions_slots[] = {
    122, 0, 222, 0, 0, 0, 0, 22, 136, 0, 0, 0, 0, 0, 49, 200, 34, 209, 88, 0, 0, 0, 0, 0, 0, 0, 142, 0, 38, 0, 0, 0, 0,
    0, 0, 143, 33, 205, 0, 8, 0, 0, 0, 0, 113, 75, 0, 0, 0, 183, 138, 23, 157, 0, 0, 0, 0, 0, 0, 179, 0, 0, 55, 0, 214,
    0, 0, 0, 107, 0, 0, 0, 0, 14, 20, 126, 182, 196, 211, 0, 0, 208, 39, 219, 0, 0, 0, 0, 0, 0, 0, 0, 0, 95, 215, 0, 0,
    202, 0, 0, 21, 0, 47, 18, 71, 82, 174, 24, 186, 189, 224, 194, 0, 96, 0, 0, 37, 190, 0, 0, 29, 6, 0, 0, 0, 0, 0, 16,
    42, 98, 116, 0, 100, 152, 0, 0, 187, 217, 78, 0, 191, 0, 0, 0, 0, 0, 149, 4, 64, 176, 1, 76, 198, 178, 0, 210, 0, 0,
    0, 0, 0, 159, 0, 81, 0, 0, 0, 0, 133, 0, 0, 0, 57, 163, 0, 158, 203, 0, 0, 228, 0, 0, 43, 66, 28, 72, 0, 0, 0, 0,
    201, 0, 0, 0, 0, 180, 99, 0, 0, 0, 0, 137, 110, 227, 0, 0, 46, 0, 0, 0, 0, 111, 115, 0, 97, 0, 0, 0, 151, 0, 30, 50,
    69, 177, 127, 84, 0, 35, 0, 0, 118, 0, 44, 13, 131, 0, 167, 104, 192, 0, 10, 226, 0, 185, 0, 0, 114, 160, 0, 0, 0,
    9, 0, 225, 0, 0, 0, 0, 0, 175, 0, 230, 135, 125, 0, 223, 147, 199, 0, 0, 0, 216, 0, 0, 0, 0, 0, 70, 45, 51, 109, 0,
    0, 108, 0, 0, 0, 17, 172, 233, 0, 155, 61, 0, 0, 0, 12, 52, 144, 83, 148, 150, 181, 165, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 102, 77, 0, 73, 106, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 119, 0, 0, 0, 92, 0, 0, 0, 0, 60, 0, 25, 0, 0, 168, 0, 68,
    105, 145, 166, 129, 188, 207, 232, 0, 0, 26, 0, 0, 154, 0, 0, 0, 164, 0, 0, 124, 0, 0, 62, 0, 229, 0, 0, 0, 0, 171,
    184, 94, 220, 0, 85, 0, 63, 87, 0, 0, 19, 0, 0, 0, 0, 2, 101, 0, 41, 86, 0, 0, 146, 0, 0, 0, 193, 0, 0, 0, 0, 156,
    170, 53, 48, 59, 117, 79, 123, 140, 173, 195, 206, 212, 0, 221, 112, 218, 0, 132, 0, 0, 32, 58, 120, 231, 0, 0, 0,
    36, 0, 0, 0, 139, 197, 0, 0, 0, 0, 0, 0, 0, 27, 213, 0, 0, 5, 0, 0, 0, 0, 0, 15, 0, 0, 103, 7, 0, 0, 121, 0, 0, 0,
    0, 0, 80, 141, 0, 0, 11, 91, 128, 31, 93, 0, 89, 0, 0, 0, 67, 65, 0, 54, 0, 56, 3, 0, 0, 153, 74, 134, 0, 40, 0, 0,
    204, 0, 0, 0, 0, 0, 161, 90, 162, 169, 130,
};
static const NameIndex glsl_extensions_index = {
    (const char *)&glsl_extensions_spellings, glsl_extensions_spelling_at,
    glsl_extensions_next_row, glsl_extensions_slots, 511,
};
