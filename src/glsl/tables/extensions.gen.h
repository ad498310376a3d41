/* Generated from extensions.def by tools/generate_name_indexes.py. */
/* clang-format off */
static const struct {
    char n0[35]; char n1[28]; char n2[32]; char n3[24]; char n4[22]; char n5[26]; char n6[21]; char n7[26]; char n8[22];
    char n9[24]; char n10[32]; char n11[33]; char n12[34]; char n13[19]; char n14[23]; char n15[22]; char n16[31];
    char n17[30]; char n18[27]; char n19[30]; char n20[25]; char n21[31]; char n22[25]; char n23[36]; char n24[36];
    char n25[26]; char n26[32]; char n27[32]; char n28[27]; char n29[30]; char n30[22]; char n31[27]; char n32[28];
    char n33[25]; char n34[25]; char n35[29]; char n36[27]; char n37[22]; char n38[21]; char n39[18]; char n40[27];
    char n41[23]; char n42[19]; char n43[26]; char n44[24]; char n45[26]; char n46[23]; char n47[31]; char n48[27];
    char n49[22]; char n50[30]; char n51[27]; char n52[23]; char n53[19]; char n54[24]; char n55[27]; char n56[24];
    char n57[40]; char n58[28]; char n59[31]; char n60[27]; char n61[18]; char n62[22]; char n63[30]; char n64[44];
    char n65[26]; char n66[26]; char n67[27]; char n68[35]; char n69[47]; char n70[41]; char n71[37]; char n72[35];
    char n73[26]; char n74[24]; char n75[29]; char n76[28]; char n77[34]; char n78[30]; char n79[31]; char n80[40];
    char n81[33]; char n82[28]; char n83[30]; char n84[34]; char n85[43]; char n86[44]; char n87[44]; char n88[46];
    char n89[27]; char n90[37]; char n91[29]; char n92[21]; char n93[21]; char n94[25]; char n95[28]; char n96[40];
    char n97[45]; char n98[46]; char n99[46]; char n100[46]; char n101[48]; char n102[48]; char n103[48]; char n104[27];
    char n105[28]; char n106[24]; char n107[24]; char n108[29]; char n109[24]; char n110[18]; char n111[16];
    char n112[18]; char n113[18]; char n114[18]; char n115[18]; char n116[18]; char n117[19]; char n118[20];
    char n119[27]; char n120[35]; char n121[24]; char n122[25]; char n123[30]; char n124[30]; char n125[21];
    char n126[28]; char n127[23]; char n128[34]; char n129[27]; char n130[27]; char n131[24]; char n132[36];
    char n133[29]; char n134[27]; char n135[26]; char n136[27]; char n137[28]; char n138[32]; char n139[33];
    char n140[25]; char n141[31]; char n142[32]; char n143[35]; char n144[35]; char n145[28]; char n146[21];
    char n147[20]; char n148[13]; char n149[24]; char n150[20]; char n151[29]; char n152[18]; char n153[29];
    char n154[32]; char n155[24]; char n156[27]; char n157[19]; char n158[18]; char n159[17]; char n160[35];
    char n161[21]; char n162[34]; char n163[24]; char n164[39]; char n165[30]; char n166[32]; char n167[33];
    char n168[28]; char n169[37]; char n170[27]; char n171[19]; char n172[18]; char n173[26]; char n174[25];
    char n175[33]; char n176[26]; char n177[39]; char n178[39]; char n179[25]; char n180[19]; char n181[15];
    char n182[24]; char n183[26]; char n184[26]; char n185[38]; char n186[20]; char n187[17]; char n188[17];
    char n189[18]; char n190[35]; char n191[22]; char n192[28]; char n193[37]; char n194[34]; char n195[36];
    char n196[30]; char n197[30]; char n198[29]; char n199[25]; char n200[35]; char n201[35]; char n202[34];
    char n203[40]; char n204[42]; char n205[29]; char n206[33]; char n207[44]; char n208[27]; char n209[27];
    char n210[31]; char n211[27]; char n212[33]; char n213[34]; char n214[25]; char n215[21]; char n216[23];
    char n217[28]; char n218[26]; char n219[32]; char n220[31]; char n221[35]; char n222[28]; char n223[31];
    char n224[25]; char n225[26]; char n226[26]; char n227[29]; char n228[39]; char n229[26]; char n230[32];
    char n231[18]; char n232[21]; char n233[22]; char n234[32];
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
    "GL_ARB_uniform_buffer_object", "GL_ARB_vertex_attrib_64bit", "GL_ARB_viewport_array", "GL_3DL_array_objects",
    "GL_EXT_frag_depth", "GL_EXT_geometry_point_size", "GL_EXT_geometry_shader", "GL_EXT_gpu_shader5",
    "GL_EXT_shader_integer_mix", "GL_EXT_shader_io_blocks", "GL_EXT_shader_texture_lod", "GL_EXT_shadow_samplers",
    "GL_EXT_tessellation_point_size", "GL_EXT_tessellation_shader", "GL_EXT_texture_buffer",
    "GL_EXT_texture_cube_map_array", "GL_OES_geometry_point_size", "GL_OES_geometry_shader", "GL_OES_gpu_shader5",
    "GL_OES_sample_variables", "GL_OES_shader_image_atomic", "GL_OES_shader_io_blocks",
    "GL_OES_shader_multisample_interpolation", "GL_OES_standard_derivatives", "GL_OES_tessellation_point_size",
    "GL_OES_tessellation_shader", "GL_OES_texture_3D", "GL_OES_texture_buffer", "GL_OES_texture_cube_map_array",
    "GL_OES_texture_storage_multisample_2d_array", "GL_EXT_clip_cull_distance", "GL_EXT_conservative_depth",
    "GL_EXT_scalar_block_layout", "GL_EXT_shader_implicit_conversions",
    "GL_EXT_shader_non_constant_global_initializers", "GL_NV_shader_noperspective_interpolation",
    "GL_EXT_samplerless_texture_functions", "GL_EXT_shader_image_load_formatted", "GL_EXT_texture_shadow_lod",
    "GL_ARB_bindless_texture", "GL_KHR_shader_subgroup_basic", "GL_KHR_shader_subgroup_vote",
    "GL_KHR_shader_subgroup_arithmetic", "GL_KHR_shader_subgroup_ballot", "GL_KHR_shader_subgroup_shuffle",
    "GL_KHR_shader_subgroup_shuffle_relative", "GL_KHR_shader_subgroup_clustered", "GL_KHR_shader_subgroup_quad",
    "GL_KHR_shader_subgroup_rotate", "GL_NV_shader_subgroup_partitioned", "GL_EXT_shader_subgroup_extended_types_int8",
    "GL_EXT_shader_subgroup_extended_types_int16", "GL_EXT_shader_subgroup_extended_types_int64",
    "GL_EXT_shader_subgroup_extended_types_float16", "GL_EXT_shader_quad_control",
    "GL_EXT_subgroup_uniform_control_flow", "GL_EXT_maximal_reconvergence", "GL_ARB_shader_ballot",
    "GL_AMD_shader_ballot", "GL_NV_shader_sm_builtins", "GL_ARM_shader_core_builtins",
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
    622, 658, 694, 720, 752, 784, 811, 841, 863, 890, 918, 943, 968, 997, 1024, 1046, 1067, 1085, 1112, 1135, 1154,
    1180, 1204, 1230, 1253, 1284, 1311, 1333, 1363, 1390, 1413, 1432, 1456, 1483, 1507, 1547, 1575, 1606, 1633, 1651,
    1673, 1703, 1747, 1773, 1799, 1826, 1861, 1908, 1949, 1986, 2021, 2047, 2071, 2100, 2128, 2162, 2192, 2223, 2263,
    2296, 2324, 2354, 2388, 2431, 2475, 2519, 2565, 2592, 2629, 2658, 2679, 2700, 2725, 2753, 2793, 2838, 2884, 2930,
    2976, 3024, 3072, 3120, 3147, 3175, 3199, 3223, 3252, 3276, 3294, 3310, 3328, 3346, 3364, 3382, 3400, 3419, 3439,
    3466, 3501, 3525, 3550, 3580, 3610, 3631, 3659, 3682, 3716, 3743, 3770, 3794, 3830, 3859, 3886, 3912, 3939, 3967,
    3999, 4032, 4057, 4088, 4120, 4155, 4190, 4218, 4239, 4259, 4272, 4296, 4316, 4345, 4363, 4392, 4424, 4448, 4475,
    4494, 4512, 4529, 4564, 4585, 4619, 4643, 4682, 4712, 4744, 4777, 4805, 4842, 4869, 4888, 4906, 4932, 4957, 4990,
    5016, 5055, 5094, 5119, 5138, 5153, 5177, 5203, 5229, 5267, 5287, 5304, 5321, 5339, 5374, 5396, 5424, 5461, 5495,
    5531, 5561, 5591, 5620, 5645, 5680, 5715, 5749, 5789, 5831, 5860, 5893, 5937, 5964, 5991, 6022, 6049, 6082, 6116,
    6141, 6162, 6185, 6213, 6239, 6271, 6302, 6337, 6365, 6396, 6421, 6447, 6473, 6502, 6541, 6567, 6599, 6617, 6638,
    6660,
};
static const uint16_t glsl_extensions_next_row[] = {
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0,
};
static const uint16_t glsl_extensions_slots[] = {
    127, 145, 0, 27, 188, 0, 0, 0, 0, 120, 0, 0, 32, 0, 160, 0, 0, 0, 189, 0, 0, 0, 0, 7, 110, 126, 158, 131, 205, 235,
    0, 212, 0, 0, 169, 0, 83, 0, 0, 0, 92, 176, 0, 0, 229, 22, 155, 0, 0, 135, 11, 54, 177, 0, 3, 0, 0, 172, 87, 6, 0,
    0, 123, 0, 0, 0, 0, 0, 204, 45, 5, 36, 186, 0, 74, 121, 132, 0, 0, 0, 107, 182, 0, 215, 12, 0, 90, 42, 0, 0, 0, 0,
    0, 46, 0, 0, 20, 78, 157, 0, 138, 0, 0, 136, 223, 0, 0, 0, 183, 0, 0, 0, 149, 88, 0, 0, 19, 184, 217, 0, 52, 0, 0,
    0, 0, 0, 0, 0, 0, 82, 162, 0, 0, 0, 25, 0, 0, 0, 117, 185, 0, 0, 0, 0, 0, 30, 47, 208, 40, 0, 0, 0, 0, 0, 4, 199,
    94, 23, 143, 0, 0, 0, 0, 0, 49, 0, 26, 79, 0, 0, 0, 0, 0, 0, 41, 0, 0, 0, 43, 173, 0, 0, 0, 194, 111, 0, 0, 0, 0, 0,
    76, 0, 0, 234, 39, 171, 207, 106, 1, 227, 0, 67, 197, 0, 0, 0, 0, 129, 59, 61, 65, 161, 0, 0, 50, 85, 122, 0, 0, 17,
    175, 34, 0, 0, 159, 0, 91, 0, 0, 232, 210, 0, 0, 0, 0, 0, 0, 224, 0, 0, 0, 0, 0, 0, 0, 0, 167, 198, 168, 0, 0, 38,
    112, 0, 73, 28, 0, 230, 0, 0, 0, 29, 148, 48, 100, 187, 190, 219, 196, 226, 0, 0, 0, 0, 0, 0, 14, 0, 21, 109, 0,
    153, 166, 202, 0, 31, 193, 214, 0, 170, 0, 101, 0, 0, 0, 0, 84, 89, 8, 179, 201, 0, 51, 146, 0, 80, 0, 0, 213, 140,
    0, 0, 0, 99, 0, 0, 218, 0, 57, 0, 0, 222, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 139, 181, 164, 0, 0, 0, 191, 63, 105,
    0, 0, 0, 75, 58, 130, 0, 0, 55, 68, 98, 9, 152, 96, 195, 206, 0, 0, 0, 71, 44, 0, 0, 16, 2, 72, 113, 154, 156, 95,
    0, 0, 0, 0, 118, 0, 0, 0, 0, 0, 24, 37, 0, 0, 93, 0, 0, 0, 60, 81, 0, 0, 174, 0, 0, 0, 0, 150, 66, 209, 0, 0, 165,
    0, 0, 35, 0, 0, 192, 0, 0, 0, 133, 0, 0, 56, 0, 0, 53, 216, 125, 220, 0, 0, 0, 0, 0, 178, 0, 0, 147, 0, 163, 102, 0,
    115, 0, 0, 0, 233, 0, 0, 0, 0, 0, 0, 0, 0, 116, 0, 231, 0, 180, 124, 0, 69, 0, 0, 228, 0, 0, 0, 221, 15, 0, 0, 134,
    62, 144, 119, 108, 0, 142, 0, 0, 0, 18, 103, 114, 211, 225, 0, 0, 0, 10, 128, 0, 0, 0, 137, 13, 151, 0, 203, 0, 0,
    0, 0, 0, 70, 200, 77, 33, 64, 104, 97, 86, 141, 0,
};
static const NameIndex glsl_extensions_index = {
    (const char *)&glsl_extensions_spellings, glsl_extensions_spelling_at,
    glsl_extensions_next_row, glsl_extensions_slots, 511,
};
