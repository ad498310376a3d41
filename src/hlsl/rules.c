#include "hlsl/rules.h"

static const HlslRules dxc_rules = {
    .names_itself_dxc = true,
    .skips_doubled_hash = true,
    .preprocesses_like_c = true,
    .leaks_loop_variables = true,
    .combines_legacy_samplers = true,
    .spreads_unsigned = true,
    .evaluates_values_first = true,
    .prefers_splats = true,
    .warns_of_truncation = true,
    .passes_over_nan = true,
    .gathers_own_lanes = true,
    .forms_quads = true,
    .has_quad_votes = true,
    .checks_semantics = true,
    .needs_stage_attributes = true,
    .names_by_semantic = true,
    .sorts_patch_locations = true,
    .ignores_uniform_parameters = true,
    .completes_barycentrics = true,
    .interpolates_builtins = true,
    .has_invariant_precise = true,
    .binds_by_register = true,
    .names_blocks_by_type = true,
    .flattens_buffer_arrays = true,
};

static const HlslRules glslang_rules = {
    .source_version = 500,
    .pastes_expansion = true,
    .defines_vulkan = true,

    .has_const_globals = true,
    .pads_short_initializers = true,
    .allows_repeated_fields = true,
    .needs_constant_defaults = true,
    .has_structured_storage_texels = true,
    .fills_structures = true,
    .compares_aggregates = true,
    .allows_ambiguous_calls = true,
    .has_signed_bit_counts = true,
    .stores_only_words = true,
    .samples_level_zero = true,
    .prefers_inner_semantics = true,
    .aligns_distances = true,
    .packs_globals_strictly = true,
    .moves_misaligned_members = true,
    .guesses_every_format = true,
};

static const HlslPackings layout_packings[] = {
    [SPRY_LAYOUT_RELAXED] = {PACKING_RELAXED_STD140, PACKING_RELAXED_STD140, PACKING_RELAXED_STD430,
                             PACKING_RELAXED_STD430},
    [SPRY_LAYOUT_OPENGL] = {PACKING_STD140, PACKING_STD140, PACKING_STD430, PACKING_STD430},
    [SPRY_LAYOUT_DIRECT3D] = {PACKING_REGISTERS, PACKING_REGISTERS, PACKING_REGISTERS, PACKING_NATURAL},
    [SPRY_LAYOUT_SCALAR] = {PACKING_NATURAL, PACKING_NATURAL, PACKING_NATURAL, PACKING_NATURAL},
};

HlslRules hlsl_rules(const spry_hlsl_options *options)
{
    HlslRules rules = options->follows_glslang ? glslang_rules : dxc_rules;

    rules.allows_indices_outside = options->version < 2017;
    rules.short_circuits = options->version >= 2021;
    rules.converts_equal_sizes = options->version < 2021;
    rules.leaks_loop_variables &= options->version < 2021;
    rules.ignores_long_suffix = options->version < SPRY_HLSL_202X;
    rules.has_literal_types = options->version < SPRY_HLSL_202X;

    /* Whoever names a shader model also builds with DXC, and wants its verdicts and values even where they are poorer.
     */
    bool mimics_dxc = options->shader_model.major && !options->follows_glslang;
    rules.is_pedantic = rules.knows_own_name = rules.rounds_low_literals = mimics_dxc;

    rules.pastes_expansion |= options->legacy_macro_expansion;
    rules.combines_legacy_samplers |= options->dx9_compatible;
    rules.passes_over_nan &= !options->finite_math;
    rules.clamps_nan = rules.passes_over_nan && !mimics_dxc;

    rules.packings = layout_packings[options->layout];
    if (rules.packs_globals_strictly && options->layout == SPRY_LAYOUT_RELAXED)
        rules.packings.globals = PACKING_STD140;
    return rules;
}
