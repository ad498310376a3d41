/* Built-in inputs: parameters of the entry point, which are added as they are mentioned, or expressions of those. */
#include "emit/msl/writer.h"

typedef struct MetalBuiltin {
    SpvBuiltIn builtin;
    const char *type; /* NULL for an expression */
    const char *text; /* the attribute and the name, or the expression */
    MetalFeature feature;
} MetalBuiltin;

static const MetalBuiltin metal_builtins[] = {
    {SpvBuiltInVertexIndex, "uint", "vertex_id"},
    {SpvBuiltInInstanceIndex, "uint", "instance_id"},
    {SpvBuiltInBaseVertex, "uint", "base_vertex"},
    {SpvBuiltInBaseInstance, "uint", "base_instance"},
    {SpvBuiltInViewIndex, "uint", "amplification_id", METAL_NEEDS_VIEWS},
    {SpvBuiltInFragCoord, "float4", "position"},
    {SpvBuiltInFrontFacing, "bool", "front_facing"},
    {SpvBuiltInPointCoord, "float2", "point_coord"},
    {SpvBuiltInSampleId, "uint", "sample_id"},
    {SpvBuiltInSampleMask, "uint", "sample_mask"},
    {SpvBuiltInLayer, "uint", "render_target_array_index", METAL_NEEDS_LAYERS},
    {SpvBuiltInViewportIndex, "uint", "viewport_array_index", METAL_NEEDS_LAYERS},
    {SpvBuiltInPrimitiveId, "uint", "primitive_id", METAL_NEEDS_PRIMITIVES},
    {SpvBuiltInBaryCoordKHR, "float3", "barycentric_coord", METAL_NEEDS_PRIMITIVES},
    {SpvBuiltInBaryCoordNoPerspKHR, "float3", "barycentric_coord", METAL_NEEDS_PRIMITIVES},
    {SpvBuiltInGlobalInvocationId, "uint3", "thread_position_in_grid"},
    {SpvBuiltInLocalInvocationId, "uint3", "thread_position_in_threadgroup"},
    {SpvBuiltInLocalInvocationIndex, "uint", "thread_index_in_threadgroup"},
    {SpvBuiltInWorkgroupId, "uint3", "threadgroup_position_in_grid"},
    {SpvBuiltInNumWorkgroups, "uint3", "threadgroups_per_grid"},
    {SpvBuiltInSubgroupLocalInvocationId, "uint", "thread_index_in_simdgroup", METAL_NEEDS_LANES},
    {SpvBuiltInSubgroupSize, "uint", "threads_per_simdgroup", METAL_NEEDS_LANES},
    {SpvBuiltInSubgroupId, "uint", "simdgroup_index_in_threadgroup", METAL_NEEDS_LANES},
    {SpvBuiltInNumSubgroups, "uint", "simdgroups_per_threadgroup", METAL_NEEDS_LANES},
    {SpvBuiltInSubgroupEqMask, NULL, "spry_lanes(#L, #L + 1u)"},
    {SpvBuiltInSubgroupGeMask, NULL, "spry_lanes(#L, #W)"},
    {SpvBuiltInSubgroupGtMask, NULL, "spry_lanes(#L + 1u, #W)"},
    {SpvBuiltInSubgroupLeMask, NULL, "spry_lanes(0u, #L + 1u)"},
    {SpvBuiltInSubgroupLtMask, NULL, "spry_lanes(0u, #L)"},
    {SpvBuiltInSamplePosition, NULL, "get_sample_position(#S)"},
    {SpvBuiltInHelperInvocation, NULL, "simd_is_helper_thread()", METAL_NEEDS_HELPERS},
    /* Metal has one device, and shades each pixel of what it rasterises. */
    {SpvBuiltInDeviceIndex, NULL, "0u"},
    {SpvBuiltInShadingRateKHR, NULL, "0u"},
    {SpvBuiltInFragSizeEXT, NULL, "uint2(1u)"},
};

/* The mask of the lanes from `first` to before `end`. A SIMD group has at most 64. */
static const char metal_lanes_helper[] =
    "uint4 spry_lanes(uint first, uint end) {\n"
    "    uint low = extract_bits(~0u, 0u, min(first, 32u)) ^ extract_bits(~0u, 0u, min(end, 32u));\n"
    "    uint high = extract_bits(~0u, 0u, max(first, 32u) - 32u) ^ extract_bits(~0u, 0u, max(end, 32u) - 32u);\n"
    "    return uint4(low, high, 0u, 0u);\n"
    "}\n\n";

const char *metal_with_builtins(Emitter *e, const char *pattern)
{
    if (strstr(pattern, "spry_lanes(") && emit_is_new_helper(e, "spry_lanes"))
        text_add(&e->definitions, metal_lanes_helper);
    Text out = {.cx = e->cx};
    for (const char *at = pattern; *at; at++) {
        if (*at != '#')
            text_add_char(&out, *at);
        else if (*++at == 'S')
            text_add(&out, metal_builtin(e, SpvBuiltInSampleId));
        else
            text_add(&out, metal_builtin(e, *at == 'L' ? SpvBuiltInSubgroupLocalInvocationId : SpvBuiltInSubgroupSize));
    }
    return text_string(&out);
}

void metal_refuse_builtin(const Emitter *e, SpvBuiltIn builtin)
{
    emit_refuse(e, emit_format(e, "the builtin %s", emit_enumerant(SPV_OPERAND_BUILT_IN, builtin)));
}

static const char *builtin_qualifier(const Emitter *e, SpvBuiltIn builtin)
{
    if (builtin == SpvBuiltInSampleMask && emit_mode(e, SpvExecutionModePostDepthCoverage)) {
        metal_need(e, METAL_NEEDS_COVERAGE_AFTER_DEPTH);
        return ", post_depth_coverage";
    }
    if (builtin != SpvBuiltInBaryCoordKHR && builtin != SpvBuiltInBaryCoordNoPerspKHR)
        return "";
    SpvBuiltIn other = builtin == SpvBuiltInBaryCoordKHR ? SpvBuiltInBaryCoordNoPerspKHR : SpvBuiltInBaryCoordKHR;
    if (map_get(&metal_state(e)->builtins, (uint64_t)other + 1).pointer)
        emit_refuse(e, "barycentric coordinates both with and without perspective");
    return builtin == SpvBuiltInBaryCoordKHR ? ", center_perspective" : ", center_no_perspective";
}

static const char *builtin_parameter(Emitter *e, const MetalBuiltin *row)
{
    MetalWriter *metal = metal_state(e);
    MetalGlobal *global = map_get(&metal->builtins, (uint64_t)row->builtin + 1).pointer;
    if (!global) {
        global = metal_new_global(e, row->type, emit_global_name(e, row->text, ""));
        ADD_LINE(e, metal->parameters, "%s [[%s%s]]", global->parameter, row->text, builtin_qualifier(e, row->builtin));
        map_at(e->cx, &metal->builtins, (uint64_t)row->builtin + 1)->pointer = global;
    }
    metal_mention(e, global);
    return global->name;
}

const char *metal_builtin(Emitter *e, SpvBuiltIn builtin)
{
    for (const MetalBuiltin *row = metal_builtins; row < metal_builtins + COUNT_OF(metal_builtins); row++) {
        if (row->builtin != builtin)
            continue;
        metal_need(e, row->feature);
        if (row->feature == METAL_NEEDS_LANES)
            metal_need_subgroups(e);
        return row->type ? builtin_parameter(e, row) : metal_with_builtins(e, row->text);
    }
    metal_refuse_builtin(e, builtin);
}
