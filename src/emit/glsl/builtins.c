/* GLSL's builtin variables. */
#include "emit/glsl/writer.h"

typedef struct GlBuiltin {
    SpvBuiltIn builtin;
    const char *name;
    NumericKind kind; /* of an integer */
    GlNeed need;
} GlBuiltin;

#define INT NUMERIC_INT
#define UINT NUMERIC_UINT
#define RAYS GL_NEEDS_RAY_TRACING

static const GlBuiltin gl_builtins[] = {
    {SpvBuiltInPosition, "gl_Position"},
    {SpvBuiltInPointSize, "gl_PointSize"},
    {SpvBuiltInClipDistance, "gl_ClipDistance", .need = GL_NEEDS_CLIP_DISTANCE},
    {SpvBuiltInCullDistance, "gl_CullDistance", .need = GL_NEEDS_CULL_DISTANCE},
    {SpvBuiltInVertexIndex, "gl_VertexIndex", INT, GL_NEEDS_MODERN},
    {SpvBuiltInInstanceIndex, "gl_InstanceIndex", INT, GL_NEEDS_MODERN},
    {SpvBuiltInVertexId, "gl_VertexID", INT, GL_NEEDS_MODERN},
    {SpvBuiltInInstanceId, "gl_InstanceID", INT, GL_NEEDS_MODERN},
    {SpvBuiltInBaseVertex, "gl_BaseVertexARB", INT, GL_NEEDS_DRAW_PARAMETERS},
    {SpvBuiltInBaseInstance, "gl_BaseInstanceARB", INT, GL_NEEDS_DRAW_PARAMETERS},
    {SpvBuiltInDrawIndex, "gl_DrawIDARB", INT, GL_NEEDS_DRAW_PARAMETERS},
    {SpvBuiltInPrimitiveId, "gl_PrimitiveID", INT},
    {SpvBuiltInInvocationId, "gl_InvocationID", INT},
    {SpvBuiltInLayer, "gl_Layer", INT},
    {SpvBuiltInViewportIndex, "gl_ViewportIndex", INT, GL_NEEDS_VIEWPORTS},
    {SpvBuiltInTessLevelOuter, "gl_TessLevelOuter"},
    {SpvBuiltInTessLevelInner, "gl_TessLevelInner"},
    {SpvBuiltInTessCoord, "gl_TessCoord"},
    {SpvBuiltInPatchVertices, "gl_PatchVerticesIn", INT},
    {SpvBuiltInFragCoord, "gl_FragCoord"},
    {SpvBuiltInPointCoord, "gl_PointCoord"},
    {SpvBuiltInFrontFacing, "gl_FrontFacing"},
    {SpvBuiltInSampleId, "gl_SampleID", INT, GL_NEEDS_SAMPLE_VARIABLES},
    {SpvBuiltInSamplePosition, "gl_SamplePosition", .need = GL_NEEDS_SAMPLE_VARIABLES},
    {SpvBuiltInSampleMask, "gl_SampleMask", INT, GL_NEEDS_SAMPLE_VARIABLES},
    {SpvBuiltInFragDepth, "gl_FragDepth", .need = GL_NEEDS_FRAG_DEPTH},
    {SpvBuiltInHelperInvocation, "gl_HelperInvocation", .need = GL_NEEDS_HELPER_INVOCATION},
    {SpvBuiltInFragStencilRefEXT, "gl_FragStencilRefARB", INT, GL_NEEDS_STENCIL_EXPORT},
    {SpvBuiltInNumWorkgroups, "gl_NumWorkGroups", UINT},
    {SpvBuiltInWorkgroupSize, "gl_WorkGroupSize", UINT},
    {SpvBuiltInWorkgroupId, "gl_WorkGroupID", UINT},
    {SpvBuiltInLocalInvocationId, "gl_LocalInvocationID", UINT},
    {SpvBuiltInGlobalInvocationId, "gl_GlobalInvocationID", UINT},
    {SpvBuiltInLocalInvocationIndex, "gl_LocalInvocationIndex", UINT},
    {SpvBuiltInSubgroupSize, "gl_SubgroupSize", UINT, GL_NEEDS_SUBGROUP},
    {SpvBuiltInNumSubgroups, "gl_NumSubgroups", UINT, GL_NEEDS_SUBGROUP},
    {SpvBuiltInSubgroupId, "gl_SubgroupID", UINT, GL_NEEDS_SUBGROUP},
    {SpvBuiltInSubgroupLocalInvocationId, "gl_SubgroupInvocationID", UINT, GL_NEEDS_SUBGROUP},
    {SpvBuiltInSubgroupEqMask, "gl_SubgroupEqMask", UINT, GL_NEEDS_SUBGROUP_BALLOT},
    {SpvBuiltInSubgroupGeMask, "gl_SubgroupGeMask", UINT, GL_NEEDS_SUBGROUP_BALLOT},
    {SpvBuiltInSubgroupGtMask, "gl_SubgroupGtMask", UINT, GL_NEEDS_SUBGROUP_BALLOT},
    {SpvBuiltInSubgroupLeMask, "gl_SubgroupLeMask", UINT, GL_NEEDS_SUBGROUP_BALLOT},
    {SpvBuiltInSubgroupLtMask, "gl_SubgroupLtMask", UINT, GL_NEEDS_SUBGROUP_BALLOT},
    {SpvBuiltInViewIndex, "gl_ViewIndex", INT, GL_NEEDS_MULTIVIEW},
    {SpvBuiltInDeviceIndex, "gl_DeviceIndex", INT, GL_NEEDS_DEVICE_GROUP},
    {SpvBuiltInPrimitiveShadingRateKHR, "gl_PrimitiveShadingRateEXT", INT, GL_NEEDS_SHADING_RATE},
    {SpvBuiltInShadingRateKHR, "gl_ShadingRateEXT", INT, GL_NEEDS_SHADING_RATE},
    {SpvBuiltInBaryCoordKHR, "gl_BaryCoordEXT", .need = GL_NEEDS_BARYCENTRICS},
    {SpvBuiltInBaryCoordNoPerspKHR, "gl_BaryCoordNoPerspEXT", .need = GL_NEEDS_BARYCENTRICS},
    {SpvBuiltInPrimitivePointIndicesEXT, "gl_PrimitivePointIndicesEXT", UINT},
    {SpvBuiltInPrimitiveLineIndicesEXT, "gl_PrimitiveLineIndicesEXT", UINT},
    {SpvBuiltInPrimitiveTriangleIndicesEXT, "gl_PrimitiveTriangleIndicesEXT", UINT},
    {SpvBuiltInCullPrimitiveEXT, "gl_CullPrimitiveEXT"},
    {SpvBuiltInLaunchIdKHR, "gl_LaunchIDEXT", UINT, RAYS},
    {SpvBuiltInLaunchSizeKHR, "gl_LaunchSizeEXT", UINT, RAYS},
    {SpvBuiltInWorldRayOriginKHR, "gl_WorldRayOriginEXT", .need = RAYS},
    {SpvBuiltInWorldRayDirectionKHR, "gl_WorldRayDirectionEXT", .need = RAYS},
    {SpvBuiltInObjectRayOriginKHR, "gl_ObjectRayOriginEXT", .need = RAYS},
    {SpvBuiltInObjectRayDirectionKHR, "gl_ObjectRayDirectionEXT", .need = RAYS},
    {SpvBuiltInRayTminKHR, "gl_RayTminEXT", .need = RAYS},
    {SpvBuiltInRayTmaxKHR, "gl_RayTmaxEXT", .need = RAYS},
    {SpvBuiltInInstanceCustomIndexKHR, "gl_InstanceCustomIndexEXT", INT, RAYS},
    {SpvBuiltInObjectToWorldKHR, "gl_ObjectToWorldEXT", .need = RAYS},
    {SpvBuiltInWorldToObjectKHR, "gl_WorldToObjectEXT", .need = RAYS},
    {SpvBuiltInHitKindKHR, "gl_HitKindEXT", UINT, RAYS},
    {SpvBuiltInIncomingRayFlagsKHR, "gl_IncomingRayFlagsEXT", UINT, RAYS},
    {SpvBuiltInRayGeometryIndexKHR, "gl_GeometryIndexEXT", INT, RAYS},
    {SpvBuiltInHitTriangleVertexPositionsKHR, "gl_HitTriangleVertexPositionsEXT", .need = GL_NEEDS_POSITION_FETCH},
};

#undef INT
#undef UINT
#undef RAYS

static const GlBuiltin *gl_builtin_row(const Emitter *e, SpvBuiltIn builtin)
{
    for (uint32_t i = 0; i < COUNT_OF(gl_builtins); i++)
        if (gl_builtins[i].builtin == builtin)
            return &gl_builtins[i];
    emit_refuse(e, emit_format(e, "the builtin %s", emit_enumerant(SPV_OPERAND_BUILT_IN, builtin)));
}

static GlNeed need_in_stage(const Emitter *e, SpvBuiltIn builtin)
{
    bool is_geometry = e->stage == SPRY_STAGE_GEOMETRY, is_fragment = e->stage == SPRY_STAGE_FRAGMENT;
    bool tessellates = e->stage == SPRY_STAGE_TESS_CONTROL || e->stage == SPRY_STAGE_TESS_EVALUATION;
    switch (builtin) {
    case SpvBuiltInPointSize:
        if (is_geometry)
            return GL_NEEDS_GEOMETRY_POINT_SIZE;
        return tessellates ? GL_NEEDS_TESSELLATION_POINT_SIZE : GL_NOTHING;
    case SpvBuiltInPrimitiveId: return is_fragment ? GL_NEEDS_GEOMETRY : GL_NOTHING;
    case SpvBuiltInInvocationId: return is_geometry ? GL_NEEDS_INVOCATIONS : GL_NOTHING;
    case SpvBuiltInLayer:
    case SpvBuiltInViewportIndex:
        if (is_fragment)
            return GL_NEEDS_FRAGMENT_LAYER;
        return is_geometry || e->stage == SPRY_STAGE_MESH ? GL_NOTHING : GL_NEEDS_VERTEX_LAYER;
    default: return GL_NOTHING;
    }
}

/* Vulkan's index counts from the draw's first instance. OpenGL's does not, so the application supplies that. */
static const char *instance_index_in_opengl(Emitter *e)
{
    if (emit_is_new_helper(e, "spry_base_instance"))
        text_add(&gl_state(e)->globals, "uniform int spry_base_instance;\n");
    return "(gl_InstanceID + spry_base_instance)";
}

static const char *gl_builtin_name(Emitter *e, SpvBuiltIn builtin, Lvalue *place)
{
    const GlBuiltin *row = gl_builtin_row(e, builtin);
    bool is_input = ssa_storage(e->module, place->root) == SpvStorageClassInput;
    gl_need(e, row->need);
    gl_need(e, need_in_stage(e, builtin));
    map_at(e->cx, &gl_state(e)->builtins, (uint64_t)place->root << 32 | builtin)->number = true;
    place->stored_kind = row->kind;
    place->form = emit_is_array(e, place->type) ? LVALUE_PARTS : LVALUE_WHOLE;
    if (builtin == SpvBuiltInSampleMask && is_input) {
        gl_need(e, GL_NEEDS_SAMPLE_MASK_IN);
        return "gl_SampleMaskIn";
    }
    if (builtin == SpvBuiltInPrimitiveId && is_input && e->stage == SPRY_STAGE_GEOMETRY)
        return "gl_PrimitiveIDIn";
    if (builtin == SpvBuiltInFragDepth && gl_is_essl100(e))
        return "gl_FragDepthEXT";
    if (builtin == SpvBuiltInVertexIndex && !e->target->is_vulkan)
        return "gl_VertexID";
    if (builtin == SpvBuiltInInstanceIndex && !e->target->is_vulkan)
        return instance_index_in_opengl(e);
    return row->name;
}

static bool is_vertex_builtin(SpvBuiltIn builtin)
{
    return builtin == SpvBuiltInPosition || builtin == SpvBuiltInPointSize || builtin == SpvBuiltInClipDistance ||
           builtin == SpvBuiltInCullDistance;
}

const char *gl_builtin_array(const Emitter *e, SpvBuiltIn builtin, Id variable)
{
    if (!emit_is_per_vertex(e, variable))
        return NULL;
    if (e->stage != SPRY_STAGE_MESH && is_vertex_builtin(builtin))
        return ssa_storage(e->module, variable) == SpvStorageClassInput ? "gl_in" : "gl_out";
    if (e->stage != SPRY_STAGE_MESH ||
        (builtin >= SpvBuiltInPrimitivePointIndicesEXT && builtin <= SpvBuiltInPrimitiveTriangleIndicesEXT))
        return NULL;
    return is_vertex_builtin(builtin) ? "gl_MeshVerticesEXT" : "gl_MeshPrimitivesEXT";
}

void gl_locate_builtin(Emitter *e, SpvBuiltIn builtin, Lvalue *place)
{
    const char *array = gl_builtin_array(e, builtin, place->root);
    place->text = gl_builtin_name(e, builtin, place);
    if (array) {
        place->suffix = emit_format(e, ".%s", place->text);
        place->text = array;
    }
}

void gl_locate_builtin_member(Emitter *e, SpvBuiltIn builtin, const Lvalue *block, Lvalue *member)
{
    member->text = emit_format(e, "%s%s%s", block->text, *block->text ? "." : "", gl_builtin_name(e, builtin, member));
}

/* Redeclarations */

static bool is_mentioned_builtin(const Emitter *e, Id variable, SpvBuiltIn builtin)
{
    return map_get(&gl_state(e)->builtins, (uint64_t)variable << 32 | builtin).number;
}

/* An array of distances has no size until it is given one. */
static void redeclare_builtin(Emitter *e, const Leaf *port, Id type)
{
    Id variable = port->place.root;
    SpvBuiltIn builtin = *emit_leaf_decoration(e, port, SpvDecorationBuiltIn);
    if (!is_mentioned_builtin(e, variable, builtin) || emit_is_per_vertex(e, variable))
        return;
    bool is_input = ssa_storage(e->module, variable) == SpvStorageClassInput;
    const char *name = gl_builtin_row(e, builtin)->name;
    if (builtin == SpvBuiltInClipDistance || builtin == SpvBuiltInCullDistance)
        ADD_TEXT(e, &gl_state(e)->globals, "%s %s;\n", is_input ? "in" : "out", gl_declarator(e, type, name));
    if (!is_input && emit_leaf_decoration(e, port, SpvDecorationInvariant))
        ADD_TEXT(e, &gl_state(e)->globals, "invariant %s;\n", name);
}

/* Transform feedback can be asked for only by declaring the block again. */
static void redeclare_captured_block(Emitter *e, Leaf port)
{
    Text *out = &gl_state(e)->globals;
    ADD_TEXT(e, out, "%sout gl_PerVertex {\n", gl_layout(e, gl_capture_layout(e, &(Leaf){.place = port.place})));
    for (port.member = 0; port.member < emit_count(e, port.structure); port.member++) {
        SpvBuiltIn builtin = *emit_leaf_decoration(e, &port, SpvDecorationBuiltIn);
        const uint32_t *offset = emit_leaf_decoration(e, &port, SpvDecorationOffset);
        if (!offset && !is_mentioned_builtin(e, port.place.root, builtin))
            continue;
        ADD_TEXT(e, out, "    %s%s%s;\n", offset ? emit_format(e, "layout(xfb_offset = %u) ", *offset) : "",
                 emit_leaf_decoration(e, &port, SpvDecorationInvariant) ? "invariant " : "",
                 gl_declarator(e, emit_operand(e, port.structure, port.member), gl_builtin_row(e, builtin)->name));
    }
    text_add(out, "};\n");
}

void gl_redeclare_builtins(Emitter *e, Id variable)
{
    Id type = ssa_pointee(e->module, variable);
    Leaf port = {.place.root = variable};
    if (emit_decoration(e, variable, SpvDecorationBuiltIn)) {
        if (emit_decoration(e, variable, SpvDecorationOffset))
            emit_refuse(e, "transform feedback of a builtin that is outside a block");
        redeclare_builtin(e, &port, type);
        return;
    }
    if (emit_op(e, type) != SpvOpTypeStruct || !emit_count(e, type) ||
        !emit_member_decoration(e, type, 0, SpvDecorationBuiltIn))
        return;
    port.structure = type;
    for (uint32_t i = 0; i < emit_count(e, type); i++) {
        if (emit_member_decoration(e, type, i, SpvDecorationOffset)) {
            redeclare_captured_block(e, port);
            return;
        }
    }
    for (port.member = 0; port.member < emit_count(e, type); port.member++)
        redeclare_builtin(e, &port, emit_operand(e, type, port.member));
}
