/* The builtin variables: system values in HLSL, or else functions, or members of a buffer that the application fills.
 */
#include "emit/hlsl/writer.h"

#define FLOATS(rows) NUMERIC_FLOAT, rows
#define UINTS(rows) NUMERIC_UINT, rows
#define UINT NUMERIC_UINT, 1
#define INT NUMERIC_INT, 1
#define BOOL NUMERIC_BOOL, 1

/* Signatures list system values in this order. */
static const D3dBuiltin d3d_builtins[] = {
    {SpvBuiltInPosition, 50, FLOATS(4), "position", "SV_Position"},
    {SpvBuiltInFragCoord, 50, FLOATS(4), "frag_coord", "SV_Position"},
    {SpvBuiltInClipDistance, 50, FLOATS(0), "clip_distance", "SV_ClipDistance"},
    {SpvBuiltInCullDistance, 50, FLOATS(0), "cull_distance", "SV_CullDistance"},
    {SpvBuiltInLayer, 50, UINT, "layer", "SV_RenderTargetArrayIndex"},
    {SpvBuiltInViewportIndex, 50, UINT, "viewport_index", "SV_ViewportArrayIndex"},
    {SpvBuiltInPrimitiveShadingRateKHR, 64, UINT, "shading_rate", "SV_ShadingRate"},
    {SpvBuiltInShadingRateKHR, 64, UINT, "shading_rate", "SV_ShadingRate"},
    {SpvBuiltInPrimitiveId, 50, UINT, "primitive_id", "SV_PrimitiveID"},
    {SpvBuiltInCullPrimitiveEXT, 65, BOOL, "is_culled", "SV_CullPrimitive"},
    {SpvBuiltInVertexIndex, 50, UINT, "vertex_index", "SV_VertexID"},
    {SpvBuiltInInstanceIndex, 50, UINT, "instance_index", "SV_InstanceID"},
    {SpvBuiltInViewIndex, 61, UINT, "view_index", "SV_ViewID"},
    {SpvBuiltInInvocationId, 50, UINT, "invocation_id", "SV_GSInstanceID"},
    {SpvBuiltInTessCoord, 50, FLOATS(3), "tess_coord", "SV_DomainLocation"},
    {SpvBuiltInTessLevelOuter, 50, FLOATS(0), "tess_level_outer", "SV_TessFactor"},
    {SpvBuiltInTessLevelInner, 50, FLOATS(0), "tess_level_inner", "SV_InsideTessFactor"},
    {SpvBuiltInFrontFacing, 50, BOOL, "front_facing", "SV_IsFrontFace"},
    {SpvBuiltInSampleId, 50, UINT, "sample_index", "SV_SampleIndex"},
    {SpvBuiltInSamplePosition, 50, UINT, "sample_position", "SV_SampleIndex"},
    {SpvBuiltInSampleMask, 50, UINT, "sample_mask", "SV_Coverage"},
    {SpvBuiltInFragDepth, 50, FLOATS(1), "frag_depth", "SV_Depth"},
    {SpvBuiltInFragStencilRefEXT, 50, UINT, "stencil_reference", "SV_StencilRef"},
    {SpvBuiltInBaryCoordKHR, 61, FLOATS(3), "barycentrics", "SV_Barycentrics"},
    {SpvBuiltInBaryCoordNoPerspKHR, 61, FLOATS(3), "linear_barycentrics", "SV_Barycentrics1"},
    {SpvBuiltInWorkgroupId, 50, UINTS(3), "workgroup_id", "SV_GroupID"},
    {SpvBuiltInLocalInvocationId, 50, UINTS(3), "local_invocation_id", "SV_GroupThreadID"},
    {SpvBuiltInGlobalInvocationId, 50, UINTS(3), "global_invocation_id", "SV_DispatchThreadID"},
    {SpvBuiltInLocalInvocationIndex, 50, UINT, "local_invocation_index", "SV_GroupIndex"},
    {SpvBuiltInSubgroupId, 60, UINT, "subgroup_id", "SV_GroupIndex"},
    {SpvBuiltInPointSize, 50, FLOATS(1), "point_size", NULL}, /* it is only ever 1 */

    {SpvBuiltInBaseVertex, 50, INT, NULL, "spry_base_vertex"},
    {SpvBuiltInBaseInstance, 50, INT, NULL, "spry_base_instance"},
    {SpvBuiltInDrawIndex, 50, INT, NULL, "spry_draw_index"},
    {SpvBuiltInNumWorkgroups, 50, UINTS(3), NULL, "spry_workgroup_count"},
    {SpvBuiltInPatchVertices, 50, INT},
    {SpvBuiltInHelperInvocation, 66, BOOL, NULL, "IsHelperLane()"},
    {SpvBuiltInSubgroupSize, 60, UINT, NULL, "WaveGetLaneCount()"},
    {SpvBuiltInSubgroupLocalInvocationId, 60, UINT, NULL, "WaveGetLaneIndex()"},
    {SpvBuiltInNumSubgroups, 60, UINT},
    {SpvBuiltInSubgroupEqMask, 60, UINTS(4)},
    {SpvBuiltInSubgroupGeMask, 60, UINTS(4)},
    {SpvBuiltInSubgroupGtMask, 60, UINTS(4)},
    {SpvBuiltInSubgroupLeMask, 60, UINTS(4)},
    {SpvBuiltInSubgroupLtMask, 60, UINTS(4)},
    {SpvBuiltInPrimitiveLineIndicesEXT, 65, UINTS(2)},
    {SpvBuiltInPrimitiveTriangleIndicesEXT, 65, UINTS(3)},
    {SpvBuiltInLaunchIdKHR, 63, UINTS(3), NULL, "DispatchRaysIndex()"},
    {SpvBuiltInLaunchSizeKHR, 63, UINTS(3), NULL, "DispatchRaysDimensions()"},
    {SpvBuiltInWorldRayOriginKHR, 63, FLOATS(3), NULL, "WorldRayOrigin()"},
    {SpvBuiltInWorldRayDirectionKHR, 63, FLOATS(3), NULL, "WorldRayDirection()"},
    {SpvBuiltInObjectRayOriginKHR, 63, FLOATS(3), NULL, "ObjectRayOrigin()"},
    {SpvBuiltInObjectRayDirectionKHR, 63, FLOATS(3), NULL, "ObjectRayDirection()"},
    {SpvBuiltInRayTminKHR, 63, FLOATS(1), NULL, "RayTMin()"},
    {SpvBuiltInRayTmaxKHR, 63, FLOATS(1), NULL, "RayTCurrent()"},
    {SpvBuiltInInstanceCustomIndexKHR, 63, UINT, NULL, "InstanceID()"},
    {SpvBuiltInInstanceId, 63, UINT, NULL, "InstanceIndex()"},
    {SpvBuiltInObjectToWorldKHR, 63, FLOATS(3), NULL, "ObjectToWorld4x3()"},
    {SpvBuiltInWorldToObjectKHR, 63, FLOATS(3), NULL, "WorldToObject4x3()"},
    {SpvBuiltInHitKindKHR, 63, UINT, NULL, "HitKind()"},
    {SpvBuiltInIncomingRayFlagsKHR, 63, UINT, NULL, "RayFlags()"},
    {SpvBuiltInRayGeometryIndexKHR, 65, UINT, NULL, "GeometryIndex()"},
};

static const D3dBuiltin d3d_hit_primitive = {SpvBuiltInPrimitiveId, 63, UINT, NULL, "PrimitiveIndex()"};

#undef FLOATS
#undef UINTS
#undef UINT
#undef INT
#undef BOOL

/* Only in a row are the waves of a workgroup sure to be runs of its invocations. */
static bool has_workgroup_in_row(const Emitter *e)
{
    uint32_t height, depth;
    return !emit_workgroup_size(e, 1, &height) && !emit_workgroup_size(e, 2, &depth) && height == 1 && depth == 1;
}

const D3dBuiltin *d3d_builtin(const Emitter *e, SpvBuiltIn builtin)
{
    if (builtin == SpvBuiltInPrimitiveId && e->stage >= SPRY_STAGE_RAY_GENERATION)
        return &d3d_hit_primitive;
    if ((builtin == SpvBuiltInSubgroupId || builtin == SpvBuiltInNumSubgroups) && !has_workgroup_in_row(e))
        emit_refuse(e, "numbering the subgroups of a workgroup that has more than one dimension");
    bool is_lacked_by_stage = (builtin == SpvBuiltInViewIndex && e->stage == SPRY_STAGE_TASK) ||
                              (builtin == SpvBuiltInInstanceId && e->stage == SPRY_STAGE_VERTEX);
    for (uint32_t i = 0; i < COUNT_OF(d3d_builtins) && !is_lacked_by_stage; i++)
        if (d3d_builtins[i].builtin == builtin && d3d_builtins[i].model <= e->target->version)
            return &d3d_builtins[i];
    emit_refuse(e, emit_format(e, "the builtin %s", emit_enumerant(SPV_OPERAND_BUILT_IN, builtin)));
}

const char *d3d_lanes_below(Emitter *e, const char *lane)
{
    static const char definition[] = "uint4 $N(uint lane) {\n"
                                     "    int4 count = clamp(int(lane) - int4(0, 32, 64, 96), 0, 32);\n"
                                     "    return (uint4(count < 32) << uint4(count & 31)) - 1u;\n"
                                     "}\n\n";
    return emit_format(e, "%s(%s)", emit_helper(e, "lanes_below", definition, emit_vector(NUMERIC_UINT, 1)), lane);
}

static const char *lanes_between(Emitter *e, const char *first, const char *end)
{
    const char *below = d3d_lanes_below(e, first);
    return emit_format(e, "(%s & ~%s)", d3d_lanes_below(e, end), below);
}

static const char *wave_count(Emitter *e)
{
    uint32_t size;
    Id constant = emit_workgroup_size(e, 0, &size);
    const char *width = constant ? emit_value_as(e, constant, NUMERIC_UINT).text : emit_format(e, "%uu", size);
    return emit_format(e, "((%s + WaveGetLaneCount() - 1u) / WaveGetLaneCount())", width);
}

static const char *builtin_expression(Emitter *e, const D3dBuiltin *builtin, Id variable)
{
    const char *lane = "WaveGetLaneIndex()", *next = "WaveGetLaneIndex() + 1u";
    switch (builtin->builtin) {
    case SpvBuiltInSubgroupEqMask: return lanes_between(e, lane, next);
    case SpvBuiltInSubgroupGeMask: return lanes_between(e, lane, "WaveGetLaneCount()");
    case SpvBuiltInSubgroupGtMask: return lanes_between(e, next, "WaveGetLaneCount()");
    case SpvBuiltInSubgroupLeMask: return d3d_lanes_below(e, next);
    case SpvBuiltInSubgroupLtMask: return d3d_lanes_below(e, lane);
    case SpvBuiltInNumSubgroups: return wave_count(e);
    case SpvBuiltInPatchVertices: return emit_format(e, "%u", d3d_state(e)->patch.input_count);
    case SpvBuiltInPrimitiveLineIndicesEXT:
    case SpvBuiltInPrimitiveTriangleIndicesEXT: return "spry_indices";
    case SpvBuiltInNumWorkgroups: d3d_declare_supplied_buffer(e, SPRY_EMITTED_WORKGROUP_COUNT, variable); break;
    case SpvBuiltInBaseVertex:
    case SpvBuiltInBaseInstance:
        if (!d3d_state(e)->has_first_indices)
            return "0";
        d3d_declare_supplied_buffer(e, SPRY_EMITTED_DRAW_PARAMETERS, variable);
        break;
    case SpvBuiltInDrawIndex: d3d_declare_supplied_buffer(e, SPRY_EMITTED_DRAW_PARAMETERS, variable); break;
    default: break;
    }
    return builtin->spelling;
}

void d3d_locate_builtin(Emitter *e, const D3dBuiltin *builtin, Lvalue *place)
{
    place->text = builtin_expression(e, builtin, place->root);
    place->stored_kind = builtin->kind;
}

const char *d3d_pixel_position(Emitter *e)
{
    if (emit_is_new_helper(e, "spry_pixel"))
        text_add(&d3d_state(e)->globals, "static int2 spry_pixel;\n");
    d3d_state(e)->reads_own_pixel = true;
    return "spry_pixel";
}
