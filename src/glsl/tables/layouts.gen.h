/* Generated from layouts.def by tools/generate_name_indexes.py. */
/* clang-format off */
static const struct {
    char n0[9]; char n1[10]; char n2[6]; char n3[4]; char n4[8]; char n5[7]; char n6[6]; char n7[7]; char n8[11];
    char n9[11]; char n10[11]; char n11[23]; char n12[12]; char n13[10]; char n14[13]; char n15[7]; char n16[7];
    char n17[7]; char n18[7]; char n19[7]; char n20[14]; char n21[17]; char n22[15]; char n23[14]; char n24[12];
    char n25[7]; char n26[6]; char n27[16]; char n28[10]; char n29[20]; char n30[11]; char n31[15]; char n32[12];
    char n33[13]; char n34[9]; char n35[6]; char n36[9]; char n37[14]; char n38[24]; char n39[23]; char n40[3];
    char n41[4]; char n42[11]; char n43[21]; char n44[18]; char n45[21]; char n46[10]; char n47[14]; char n48[11];
    char n49[16]; char n50[13]; char n51[13]; char n52[13]; char n53[16]; char n54[16]; char n55[16]; char n56[8];
    char n57[8]; char n58[6]; char n59[6]; char n60[15]; char n61[5]; char n62[5]; char n63[7]; char n64[9];
    char n65[6]; char n66[5]; char n67[4]; char n68[4]; char n69[3]; char n70[13]; char n71[12]; char n72[11];
    char n73[10]; char n74[10]; char n75[9]; char n76[8]; char n77[8]; char n78[7]; char n79[6]; char n80[6];
    char n81[5]; char n82[5]; char n83[5]; char n84[4]; char n85[9]; char n86[9]; char n87[11]; char n88[8];
    char n89[7]; char n90[7]; char n91[6]; char n92[6]; char n93[6]; char n94[5]; char n95[17]; char n96[23];
    char n97[16]; char n98[15]; char n99[24]; char n100[25]; char n101[5]; char n102[6]; char n103[20]; char n104[5];
    char n105[14]; char n106[15]; char n107[20]; char n108[24]; char n109[26]; char n110[25]; char n111[27];
    char n112[31]; char n113[33]; char n114[34]; char n115[32]; char n116[30]; char n117[27]; char n118[31];
    char n119[29]; char n120[26]; char n121[17]; char n122[11]; char n123[38]; char n124[38]; char n125[40];
    char n126[33]; char n127[23]; char n128[21]; char n129[22]; char n130[21]; char n131[22]; char n132[25];
    char n133[24]; char n134[24]; char n135[24]; char n136[25]; char n137[24]; char n138[22]; char n139[29];
    char n140[24]; char n141[29]; char n142[28]; char n143[4]; char n144[25]; char n145[26]; char n146[26];
    char n147[27]; char n148[19]; char n149[19]; char n150[19]; char n151[10]; char n152[18]; char n153[12];
    char n154[18]; char n155[18]; char n156[22]; char n157[16]; char n158[18]; char n159[12]; char n160[12];
} glsl_layouts_spellings = {
    "location", "component", "index", "set", "binding", "offset", "align", "stream", "xfb_buffer", "xfb_offset",
    "xfb_stride", "input_attachment_index", "constant_id", "row_major", "column_major", "std140", "std430", "scalar",
    "shared", "packed", "push_constant", "bindless_sampler", "bindless_image", "bound_sampler", "bound_image", "points",
    "lines", "lines_adjacency", "triangles", "triangles_adjacency", "line_strip", "triangle_strip", "invocations",
    "max_vertices", "vertices", "quads", "isolines", "equal_spacing", "fractional_even_spacing",
    "fractional_odd_spacing", "cw", "ccw", "point_mode", "early_fragment_tests", "origin_upper_left",
    "pixel_center_integer", "depth_any", "depth_greater", "depth_less", "depth_unchanged", "local_size_x",
    "local_size_y", "local_size_z", "local_size_x_id", "local_size_y_id", "local_size_z_id", "rgba32f", "rgba16f",
    "rg32f", "rg16f", "r11f_g11f_b10f", "r32f", "r16f", "rgba16", "rgb10_a2", "rgba8", "rg16", "rg8", "r16", "r8",
    "rgba16_snorm", "rgba8_snorm", "rg16_snorm", "rg8_snorm", "r16_snorm", "r8_snorm", "rgba32i", "rgba16i", "rgba8i",
    "rg32i", "rg16i", "rg8i", "r32i", "r16i", "r8i", "rgba32ui", "rgba16ui", "rgb10_a2ui", "rgba8ui", "rg32ui",
    "rg16ui", "rg8ui", "r32ui", "r16ui", "r8ui", "buffer_reference", "buffer_reference_align", "shaderrecordext",
    "shaderrecordnv", "hitobjectshaderrecordnv", "hitobjectshaderrecordext", "r64i", "r64ui", "tile_attachmentqcom",
    "bank", "member_offset", "max_primitives", "post_depth_coverage", "pixel_interlock_ordered",
    "pixel_interlock_unordered", "sample_interlock_ordered", "sample_interlock_unordered",
    "shading_rate_interlock_ordered", "shading_rate_interlock_unordered", "early_and_late_fragment_tests_amd",
    "stencil_ref_unchanged_front_amd", "stencil_ref_greater_front_amd", "stencil_ref_less_front_amd",
    "stencil_ref_unchanged_back_amd", "stencil_ref_greater_back_amd", "stencil_ref_less_back_amd", "quad_derivatives",
    "full_quads", "non_coherent_color_attachment_readext", "non_coherent_depth_attachment_readext",
    "non_coherent_stencil_attachment_readext", "non_coherent_attachment_readqcom", "blend_support_multiply",
    "blend_support_screen", "blend_support_overlay", "blend_support_darken", "blend_support_lighten",
    "blend_support_colordodge", "blend_support_colorburn", "blend_support_hardlight", "blend_support_softlight",
    "blend_support_difference", "blend_support_exclusion", "blend_support_hsl_hue", "blend_support_hsl_saturation",
    "blend_support_hsl_color", "blend_support_hsl_luminosity", "blend_support_all_equations", "yuv",
    "derivative_group_quadsnv", "derivative_group_linearnv", "derivative_group_quadskhr", "derivative_group_linearkhr",
    "shading_rate_xqcom", "shading_rate_yqcom", "shading_rate_zqcom", "num_views", "primitive_culling", "passthrough",
    "override_coverage", "viewport_relative", "secondary_view_offset", "descriptor_heap", "descriptor_stride",
    "buffer_type", "heap_offset",
};
static const uint16_t glsl_layouts_spelling_at[] = {
    0, 0, 9, 19, 25, 29, 37, 44, 50, 57, 68, 79, 90, 113, 125, 135, 148, 155, 162, 169, 176, 183, 197, 214, 229, 243,
    255, 262, 268, 284, 294, 255, 314, 325, 340, 352, 365, 374, 380, 389, 403, 427, 450, 453, 457, 468, 489, 507, 528,
    538, 552, 563, 579, 592, 605, 618, 634, 650, 666, 674, 682, 688, 694, 709, 714, 719, 726, 735, 741, 746, 750, 754,
    757, 770, 782, 793, 803, 813, 822, 830, 838, 845, 851, 857, 862, 867, 872, 876, 885, 894, 905, 913, 920, 927, 933,
    939, 945, 950, 967, 990, 1006, 1021, 1045, 1070, 1075, 1081, 1101, 1106, 255, 262, 284, 352, 1120, 1135, 1155, 1179,
    1205, 1230, 1257, 1288, 1321, 1355, 1387, 1417, 1444, 1475, 1504, 1530, 1547, 1558, 1596, 1634, 1674, 1707, 1730,
    1751, 1773, 1794, 1816, 1841, 1865, 1889, 1913, 1938, 1962, 1984, 2013, 2037, 2066, 2094, 2098, 2123, 2149, 2175,
    2202, 2221, 2240, 2259, 2269, 2287, 2299, 2317, 2335, 2357, 2373, 2391, 2403,
};
static const uint16_t glsl_layouts_next_row[] = {
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 31, 109, 0, 110, 0, 108, 0, 0, 0, 111,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
};
static const uint16_t glsl_layouts_slots[] = {
    0, 0, 0, 0, 0, 0, 136, 8, 0, 6, 0, 0, 0, 101, 0, 162, 0, 34, 0, 0, 0, 0, 165, 0, 33, 0, 0, 0, 0, 0, 0, 0, 134, 0, 0,
    0, 0, 0, 0, 20, 0, 0, 0, 100, 0, 0, 0, 0, 0, 0, 0, 0, 91, 0, 0, 0, 78, 0, 95, 97, 0, 0, 0, 0, 0, 139, 135, 0, 0, 0,
    7, 130, 0, 0, 0, 0, 30, 0, 13, 0, 0, 0, 0, 115, 0, 151, 0, 0, 0, 0, 23, 15, 143, 0, 0, 0, 102, 16, 0, 0, 0, 0, 0,
    64, 0, 121, 57, 146, 159, 0, 0, 0, 52, 0, 19, 35, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 36, 0, 0, 0, 0, 0, 0, 0, 119, 0,
    0, 51, 0, 0, 0, 0, 26, 45, 0, 0, 5, 103, 18, 0, 125, 0, 0, 137, 0, 0, 0, 39, 37, 0, 0, 0, 58, 0, 0, 0, 0, 0, 96,
    112, 0, 46, 0, 113, 0, 9, 163, 0, 0, 133, 0, 0, 0, 0, 0, 105, 0, 44, 0, 0, 0, 0, 60, 0, 0, 104, 89, 0, 0, 0, 0, 11,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 43, 0, 0, 0, 0, 0, 4, 65, 157, 0, 0, 98, 152, 0, 0, 0, 56, 0, 0, 132, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 68, 0, 0, 0, 131, 0, 0, 84, 0, 0, 0, 148, 0, 0, 50, 92, 0, 0, 0, 0, 3, 141, 12, 70, 24,
    69, 0, 0, 79, 122, 0, 0, 0, 0, 29, 75, 0, 0, 0, 0, 161, 129, 0, 0, 0, 0, 0, 0, 42, 0, 0, 0, 0, 0, 0, 0, 83, 0, 0, 0,
    0, 0, 0, 0, 67, 0, 93, 32, 0, 0, 0, 0, 0, 74, 0, 28, 90, 0, 0, 0, 0, 0, 0, 77, 0, 0, 0, 59, 156, 0, 0, 0, 0, 140,
    66, 164, 0, 0, 0, 0, 0, 0, 0, 0, 0, 94, 128, 0, 55, 0, 0, 0, 0, 40, 126, 0, 0, 0, 0, 0, 142, 0, 0, 123, 153, 0, 0,
    0, 0, 54, 71, 0, 0, 0, 63, 0, 0, 22, 49, 21, 88, 124, 85, 154, 0, 0, 99, 158, 0, 0, 10, 0, 0, 116, 117, 76, 0, 0, 0,
    0, 0, 72, 80, 106, 118, 0, 0, 0, 0, 160, 0, 0, 0, 0, 0, 0, 0, 48, 0, 0, 0, 120, 0, 0, 25, 0, 41, 2, 86, 155, 0, 73,
    0, 0, 0, 17, 0, 0, 0, 0, 0, 0, 0, 0, 47, 87, 138, 0, 114, 127, 82, 147, 0, 0, 0, 0, 0, 27, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 1, 38, 62, 0, 144, 14, 81, 107, 0, 150, 0, 0, 0, 61, 0, 0, 0, 0, 0, 0, 53, 166, 0, 0, 0, 0, 0,
    145, 0, 149, 0, 0,
};
static const NameIndex glsl_layouts_index = {
    (const char *)&glsl_layouts_spellings, glsl_layouts_spelling_at,
    glsl_layouts_next_row, glsl_layouts_slots, 511,
};
