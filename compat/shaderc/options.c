#include "options.h"

#include <stdlib.h>

#include "shared/presets.h"
#include "shared/settings.h"

#define KINDS(name, stage)                                                                                             \
    [shaderc_##name##_shader] = {stage, false}, [shaderc_glsl_default_##name##_shader] = {stage, true}

static const ShaderKind shader_kinds[] = {
    KINDS(vertex, SPRY_STAGE_VERTEX),
    KINDS(fragment, SPRY_STAGE_FRAGMENT),
    KINDS(compute, SPRY_STAGE_COMPUTE),
    KINDS(geometry, SPRY_STAGE_GEOMETRY),
    KINDS(tess_control, SPRY_STAGE_TESS_CONTROL),
    KINDS(tess_evaluation, SPRY_STAGE_TESS_EVALUATION),
    KINDS(raygen, SPRY_STAGE_RAY_GENERATION),
    KINDS(anyhit, SPRY_STAGE_ANY_HIT),
    KINDS(closesthit, SPRY_STAGE_CLOSEST_HIT),
    KINDS(miss, SPRY_STAGE_MISS),
    KINDS(intersection, SPRY_STAGE_INTERSECTION),
    KINDS(callable, SPRY_STAGE_CALLABLE),
    KINDS(task, SPRY_STAGE_TASK),
    KINDS(mesh, SPRY_STAGE_MESH),
};

static const spry_resource_class resource_classes[] = {
    [shaderc_uniform_kind_image] = SPRY_RESOURCE_IMAGE,
    [shaderc_uniform_kind_sampler] = SPRY_RESOURCE_SAMPLER,
    [shaderc_uniform_kind_texture] = SPRY_RESOURCE_TEXTURE,
    [shaderc_uniform_kind_buffer] = SPRY_RESOURCE_UNIFORM_BUFFER,
    [shaderc_uniform_kind_storage_buffer] = SPRY_RESOURCE_STORAGE_BUFFER,
    [shaderc_uniform_kind_unordered_access_view] = SPRY_RESOURCE_UAV,
};

static const spry_optimization optimizations[] = {
    [shaderc_optimization_level_zero] = SPRY_OPTIMIZE_NONE,
    [shaderc_optimization_level_size] = SPRY_OPTIMIZE_SIZE,
    [shaderc_optimization_level_performance] = SPRY_OPTIMIZE_PERFORMANCE,
};

ShaderKind decode_shader_kind(shaderc_shader_kind kind)
{
    return (size_t)kind < COUNT_OF(shader_kinds) ? shader_kinds[kind] : (ShaderKind){SPRY_STAGE_INFER};
}

/* Returns `holds`. */
static bool require(shaderc_compile_options_t options, bool holds, const char *mistake)
{
    if (!holds)
        options->mistake = mistake;
    return holds;
}

shaderc_compile_options_t shaderc_compile_options_initialize(void)
{
    shaderc_compile_options_t options = calloc(1, sizeof *options);
    if (!options)
        return NULL;
    options->options = shaderc_preset(&options->lists);
    options->options.language = SPRY_LANGUAGE_GLSL;
    return options;
}

shaderc_compile_options_t shaderc_compile_options_clone(shaderc_compile_options_t options)
{
    if (!options)
        return shaderc_compile_options_initialize();
    shaderc_compile_options_t clone = malloc(sizeof *clone);
    if (!clone)
        return NULL;
    *clone = *options;
    clone->lists = lists_copy(&options->lists);
    return clone;
}

void shaderc_compile_options_release(shaderc_compile_options_t options)
{
    if (options)
        lists_free(&options->lists);
    free(options);
}

/* The source */

void shaderc_compile_options_add_macro_definition(shaderc_compile_options_t options, const char *name,
                                                  size_t name_length, const char *value, size_t value_length)
{
    lists_add_define(&options->lists, name, name_length, value, value_length);
}

void shaderc_compile_options_set_include_callbacks(shaderc_compile_options_t options,
                                                   shaderc_include_resolve_fn resolve,
                                                   shaderc_include_result_release_fn release, void *user)
{
    options->resolve_include = resolve;
    options->release_include = release;
    options->include_user = user;
}

void shaderc_compile_options_set_source_language(shaderc_compile_options_t options, shaderc_source_language language)
{
    options->options.language = language == shaderc_source_language_hlsl ? SPRY_LANGUAGE_HLSL : SPRY_LANGUAGE_GLSL;
}

void shaderc_compile_options_set_forced_version_profile(shaderc_compile_options_t options, int version,
                                                        shaderc_profile profile)
{
    require(options, is_usable_profile((unsigned)version, (Profile)profile),
            "the forced profile is not supported for that version");
    options->options.glsl.forced_version = (unsigned)version;
}

void shaderc_compile_options_set_limit(shaderc_compile_options_t options, shaderc_limit limit, int value)
{
    require(options, lists_add_limit(&options->lists, (size_t)limit, value), "unknown limit");
}

void shaderc_compile_options_set_vulkan_rules_relaxed(shaderc_compile_options_t options, bool enable)
{
    options->options.glsl.relaxed_vulkan = enable;
}

void shaderc_compile_options_set_suppress_warnings(shaderc_compile_options_t options)
{
    options->warnings.are_hidden = true;
}

void shaderc_compile_options_set_warnings_as_errors(shaderc_compile_options_t options)
{
    options->warnings.are_errors = true;
}

/* The code */

void shaderc_compile_options_set_target_env(shaderc_compile_options_t options, shaderc_target_env target,
                                            uint32_t version)
{
    if (target == shaderc_target_env_opengl)
        options->options.target = SPRY_TARGET_OPENGL;
    else
        require(options, target == shaderc_target_env_vulkan && parse_vulkan_version(version, &options->options.target),
                "the target is not supported; the targets are Vulkan 1.0 to 1.4, and OpenGL");
}

void shaderc_compile_options_set_target_spirv(shaderc_compile_options_t options, shaderc_spirv_version version)
{
    options->options.spirv_version = (spry_spirv_version)version;
}

void shaderc_compile_options_set_optimization_level(shaderc_compile_options_t options, shaderc_optimization_level level)
{
    if (require(options, (size_t)level < COUNT_OF(optimizations), "unknown optimization level"))
        options->options.optimization = optimizations[level];
}

void shaderc_compile_options_set_generate_debug_info(shaderc_compile_options_t options)
{
    options->options.debug_info = SPRY_DEBUG_LINES;
}

/* The bound is room for SPIRV-Tools' optimiser to work in. spry's needs none. */
void shaderc_compile_options_set_max_id_bound(shaderc_compile_options_t options, uint32_t bound)
{
    (void)options, (void)bound;
}

void shaderc_compile_options_set_invert_y(shaderc_compile_options_t options, bool enable)
{
    options->options.invert_y = enable;
}

void shaderc_compile_options_set_nan_clamp(shaderc_compile_options_t options, bool enable)
{
    options->options.nan_clamp = enable;
}

/* Bindings and locations */

void shaderc_compile_options_set_auto_bind_uniforms(shaderc_compile_options_t options, bool enable)
{
    options->options.auto_bindings = enable;
}

void shaderc_compile_options_set_auto_map_locations(shaderc_compile_options_t options, bool enable)
{
    options->options.auto_locations = enable;
}

void shaderc_compile_options_set_auto_combined_image_sampler(shaderc_compile_options_t options, bool enable)
{
    options->options.combine_samplers = enable;
}

void shaderc_compile_options_set_preserve_bindings(shaderc_compile_options_t options, bool enable)
{
    options->options.preserve_bindings = enable;
}

void shaderc_compile_options_set_binding_base(shaderc_compile_options_t options, shaderc_uniform_kind kind,
                                              uint32_t base)
{
    shaderc_compile_options_set_binding_base_for_stage(options, shaderc_glsl_infer_from_source, kind, base);
}

void shaderc_compile_options_set_binding_base_for_stage(shaderc_compile_options_t options, shaderc_shader_kind stage,
                                                        shaderc_uniform_kind kind, uint32_t base)
{
    if (require(options, (size_t)kind < COUNT_OF(resource_classes), "unknown kind of uniform"))
        lists_add_shift(&options->lists,
                        (spry_binding_shift){resource_classes[kind], base, decode_shader_kind(stage).stage});
}

/* HLSL */

void shaderc_compile_options_set_hlsl_io_mapping(shaderc_compile_options_t options, bool enable)
{
    options->options.bindings.by_register_class = enable;
}

void shaderc_compile_options_set_hlsl_offsets(shaderc_compile_options_t options, bool enable)
{
    options->options.glsl.hlsl_offsets = enable;
}

void shaderc_compile_options_set_hlsl_functionality1(shaderc_compile_options_t options, bool enable)
{
    options->options.hlsl.emit_semantics = enable;
}

void shaderc_compile_options_set_hlsl_16bit_types(shaderc_compile_options_t options, bool enable)
{
    options->options.hlsl.has_16bit_types = enable;
}

void shaderc_compile_options_set_hlsl_register_set_and_binding(shaderc_compile_options_t options, const char *name,
                                                               const char *set, const char *binding)
{
    shaderc_compile_options_set_hlsl_register_set_and_binding_for_stage(options, shaderc_glsl_infer_from_source, name,
                                                                        set, binding);
}

void shaderc_compile_options_set_hlsl_register_set_and_binding_for_stage(shaderc_compile_options_t options,
                                                                         shaderc_shader_kind stage, const char *name,
                                                                         const char *set, const char *binding)
{
    require(options, lists_add_placement(&options->lists, decode_shader_kind(stage).stage, name, set, binding),
            "a register's set and binding must be numbers");
}

bool shaderc_parse_version_profile(const char *text, int *version, shaderc_profile *profile)
{
    _Static_assert(PROFILE_ES == (int)shaderc_profile_es, "the two enumerations are in the same order");
    unsigned number;
    Profile parsed;
    if (!parse_glsl_version(text, &number, &parsed))
        return false;
    *version = (int)number;
    *profile = (shaderc_profile)parsed;
    return true;
}
