#include "api/options.h"

#include "spirv/module.h"

/* The newest SPIR-V that each version of Vulkan is sure to take. */
static const spry_spirv_version guaranteed_spirv[] = {
    [SPRY_TARGET_VULKAN_1_0] = SPRY_SPIRV_1_0, [SPRY_TARGET_VULKAN_1_1] = SPRY_SPIRV_1_3,
    [SPRY_TARGET_VULKAN_1_2] = SPRY_SPIRV_1_5, [SPRY_TARGET_VULKAN_1_3] = SPRY_SPIRV_1_6,
    [SPRY_TARGET_VULKAN_1_4] = SPRY_SPIRV_1_6,
};

static bool is_vulkan_target(spry_target target)
{
    return (uint32_t)target < COUNT_OF(guaranteed_spirv);
}

spry_spirv_version spry_target_spirv_version(spry_target target)
{
    if (is_vulkan_target(target))
        return guaranteed_spirv[target];
    return target == SPRY_TARGET_OPENGL ? SPRY_SPIRV_1_0 : SPRY_SPIRV_DEFAULT;
}

static bool is_known_stage(spry_stage stage)
{
    return (uint32_t)stage <= SPRY_STAGE_CALLABLE;
}

static void require_option(Context *cx, bool holds, const char *problem)
{
    if (!holds)
        fatal_at(cx, NO_LOC, E_OPTIONS, "%s", problem);
}

static void check_hlsl_ranges(Context *cx, const spry_hlsl_options *o)
{
    if ((o->version < 2016 || o->version > 2018) && o->version != 2021 && o->version != SPRY_HLSL_202X)
        fatal_at(cx, NO_LOC, E_OPTIONS, "unknown HLSL version %u; the versions are 2016, 2017, 2018, 2021 and 202x",
                 o->version);
    require_option(cx, (uint32_t)o->layout <= SPRY_LAYOUT_SCALAR, "unknown layout");
    require_option(cx, (uint32_t)o->denormals <= SPRY_DENORMALS_FLUSH, "unknown treatment of denormals");
    for (size_t i = 0; i < o->extension_count; i++)
        if (!starts_with(o->extensions[i], "SPV_") && strcmp(o->extensions[i], "KHR") != 0)
            fatal_at(cx, NO_LOC, E_OPTIONS, "'%s' is no SPIR-V extension: those are named like SPV_KHR_ray_query",
                     o->extensions[i]);
}

static void check_option_ranges(Context *cx, const spry_options *o)
{
    uint32_t version = (uint32_t)o->spirv_version;
    require_option(cx, (uint32_t)o->language <= SPRY_LANGUAGE_SPIRV, "unknown language");
    require_option(cx, is_known_stage(o->stage) && is_known_stage(o->default_stage), "unknown stage");
    require_option(cx, is_vulkan_target(o->target) || o->target == SPRY_TARGET_OPENGL || o->target == SPRY_TARGET_NONE,
                   "unknown target");
    require_option(cx, (uint32_t)o->output <= SPRY_OUTPUT_UNIT_CHECK, "unknown kind of output");
    require_option(cx, (uint32_t)o->optimization <= SPRY_OPTIMIZE_SIZE, "unknown optimization level");
    require_option(cx, (uint32_t)o->debug_info <= SPRY_DEBUG_STRIPPED, "unknown kind of debug information");
    if (version && ((version & 0xFF) || version < SPRY_SPIRV_1_0 || version > SPRY_SPIRV_1_6))
        fatal_at(cx, NO_LOC, E_OPTIONS, "unknown SPIR-V version 0x%x", version);
    check_hlsl_ranges(cx, &o->hlsl);
}

static void check_option_combinations(Context *cx, const spry_options *o)
{
    bool is_module = o->language == SPRY_LANGUAGE_SPIRV;
    require_option(cx, !is_module || (o->output != SPRY_OUTPUT_PREPROCESSED && !o->dump_tree),
                   "a SPIR-V module has no preprocessor and no syntax tree");
    require_option(cx, !is_module || !o->combine_samplers, "samplers can be combined only in source, not in a module");
    require_option(cx, o->target != SPRY_TARGET_NONE || o->output != SPRY_OUTPUT_SPIRV,
                   "a module needs Vulkan or OpenGL as its target");
    require_option(cx, o->target != SPRY_TARGET_OPENGL || o->language == SPRY_LANGUAGE_GLSL || is_module,
                   "only GLSL can be compiled for OpenGL");
    require_option(cx, o->language != SPRY_LANGUAGE_WGSL || o->output != SPRY_OUTPUT_PREPROCESSED,
                   "WGSL has no preprocessor");
}

static void check_units(Context *cx, const spry_options *o, const spry_unit *units, size_t count)
{
    for (size_t i = 0; i < count; i++)
        require_option(cx, is_known_stage(units[i].stage), "unknown stage");
    require_option(cx, count == 1 || o->language == SPRY_LANGUAGE_GLSL, "only GLSL sources can be linked");
    require_option(cx, count == 1 || o->output == SPRY_OUTPUT_SPIRV || o->output == SPRY_OUTPUT_LINK_CHECK,
                   "several sources can only be linked, not preprocessed or checked apart");
}

static spry_language inferred_language(const spry_source *source)
{
    if (source->text && spirv_has_magic_number(source->text, source->length))
        return SPRY_LANGUAGE_SPIRV;
    return spry_language_from_path(source->name);
}

/* WGSL's front end takes its overrides itself, since more can depend on them than SPIR-V can specialize. */
static void hand_overrides_to_wgsl(Context *cx, spry_options *o)
{
    size_t count = o->wgsl.override_count + o->override_count;
    spry_override *all = NEW_ARRAY(cx, spry_override, count);
    for (size_t i = 0; i < count; i++)
        all[i] = i < o->wgsl.override_count ? o->wgsl.overrides[i] : o->overrides[i - o->wgsl.override_count];
    o->wgsl.overrides = all;
    o->wgsl.override_count = count;
    o->override_count = 0;
}

spry_options options_settle(Context *cx, spry_options options, const spry_unit *units, size_t count)
{
    require_option(cx, count > 0, "there is no source to compile");
    if (!options.language)
        options.language = inferred_language(&units[0].source);
    if (!options.hlsl.version)
        options.hlsl.version = 2021;
    check_option_ranges(cx, &options);
    check_option_combinations(cx, &options);
    check_units(cx, &options, units, count);
    if (options.language == SPRY_LANGUAGE_WGSL && options.override_count)
        hand_overrides_to_wgsl(cx, &options);

    /* For a module the version is only a limit, and the default target sets none. */
    if (!options.spirv_version && options.language == SPRY_LANGUAGE_SPIRV && options.target == SPRY_TARGET_VULKAN_1_0)
        options.spirv_version = SPRY_SPIRV_1_6;
    if (!options.spirv_version)
        options.spirv_version = spry_target_spirv_version(options.target);
    return options;
}
