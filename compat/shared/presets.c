#include "shared/presets.h"

/* Where they are not glslang's. A shader sees them in constants such as gl_MaxDrawBuffers. */
static const spry_limit shaderc_limits[] = {
    {"MaxLights", 8},
    {"MaxTextureUnits", 2},
    {"MaxTextureCoords", 8},
    {"MaxVertexAttribs", 16},
    {"MaxVaryingFloats", 60},
    {"MaxVertexTextureImageUnits", 16},
    {"MaxTextureImageUnits", 16},
    {"MaxFragmentUniformComponents", 1024},
    {"MaxDrawBuffers", 8},
    {"MaxVertexUniformVectors", 256},
    {"MaxVaryingVectors", 15},
    {"MaxFragmentUniformVectors", 256},
    {"MaxComputeUniformComponents", 512},
    {"MaxGeometryUniformComponents", 512},
    {"MaxGeometryVaryingComponents", 60},
    {"MaxFragmentAtomicCounterBuffers", 0},
    {"MaxAtomicCounterBufferSize", 32},
};

spry_options glslang_preset(void)
{
    return (spry_options){
        .include_needs_extension = true,
        .allow_binding_conflicts = true,
        .glsl = {.default_version = DEFAULT_ES_VERSION, .follows_glslang = true},
        .hlsl = {.version = 2018, .follows_glslang = true},
    };
}

spry_options shaderc_preset(OptionLists *lists)
{
    buffer_add_bytes(&lists->limits, shaderc_limits, sizeof shaderc_limits);
    spry_options options = glslang_preset();
    options.include_needs_extension = false;
    options.glsl.default_version = DEFAULT_DESKTOP_VERSION;
    return options;
}

void settle_as_glslang(spry_options *options, bool never_optimizes)
{
    /* GLSL's entry point gets another name only if the function is named as well. */
    if (options->language == SPRY_LANGUAGE_GLSL && !options->hlsl.source_entry_point)
        options->entry_point = NULL;

    /* glslang always cleans HLSL up, and its callers count on unused resources being gone. */
    bool has_debug_info = options->debug_info != SPRY_DEBUG_NAMES && options->debug_info != SPRY_DEBUG_STRIPPED;
    if (never_optimizes)
        options->optimization = SPRY_OPTIMIZE_NONE;
    else if (options->language == SPRY_LANGUAGE_HLSL && !has_debug_info && !options->optimization)
        options->optimization = SPRY_OPTIMIZE_PERFORMANCE;
}
