#include "glsl/rules.h"

static const GlslRules specification_rules = {0};

static const GlslRules glslang_rules = {
    .ignores_idle_qualifiers = true,
    .ignores_desktop_precision = true,
    .passes_write_only_buffers = true,
    .has_unguarded_builtins = true,
    .updates_stored_types = true,
    .has_cube_shadow_gradients = true,
    .exchanges_any_float_texel = true,
    .drops_opaque_before_comma = true,
    .binds_structures_at_zero = true,
    .reuses_instance_names = true,

    .needs_write_only_for_formats = true,
    .needs_exact_long_vectors = true,
    .needs_const_callbacks = true,
    .needs_arithmetic_to_index = true,
    .bounds_by_default_size = true,
    .specializes_only_outer_sizes = true,
    .needs_extensions_to_suit = true,
    .needs_derivative_group = true,
    .needs_scalar_layout_for_430 = true,
    .refuses_lone_qualifiers = true,
    .refuses_const_references = true,
    .refuses_empty_inner_arrays = true,
    .refuses_bare_standard_pragma = true,
    .refuses_late_depth_layout = true,
    .limits_desktop_draw_buffers = true,
};

const GlslRules *glsl_rules(const spry_glsl_options *options)
{
    return options->follows_glslang ? &glslang_rules : &specification_rules;
}
