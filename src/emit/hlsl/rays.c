/* Ray tracing and ray queries, and the payloads that shaders pass to one another. */
#include "emit/hlsl/writer.h"

/* From shader model 6.7, a ray's payload has to say which stages use it. */
static const char *payload_structure(Emitter *e, const char *member, bool is_of_ray)
{
    static const char access[] = " : read(caller, closesthit, anyhit, miss) : write(caller, closesthit, anyhit, miss)";
    bool is_annotated = is_of_ray && e->target->version >= 67;
    const char *name = emit_global_name(e, "Payload", "");
    ADD_TEXT(e, &e->definitions, "struct %s%s {\n    %s%s;\n};\n\n", is_annotated ? "[raypayload] " : "", name, member,
             is_annotated ? access : "");
    return name;
}

const char *d3d_empty_payload(Emitter *e)
{
    return payload_structure(e, "uint unused", e->stage != SPRY_STAGE_TASK && e->stage != SPRY_STAGE_CALLABLE);
}

/* Each has to be a structure. Returns its declarator. */
static const char *wrap_payload(Emitter *e, Id variable)
{
    SpvStorageClass storage = ssa_storage(e->module, variable);
    bool is_of_ray = storage == SpvStorageClassRayPayloadKHR || storage == SpvStorageClassIncomingRayPayloadKHR;
    Id type = ssa_pointee(e->module, variable);
    const char *name = emit_name_global(e, variable, "data");
    map_at(e->cx, &d3d_state(e)->wrappers, variable)->pointer = (void *)name;
    if (emit_op(e, type) == SpvOpTypeStruct && !(is_of_ray && e->target->version >= 67))
        return d3d_declarator(e, type, name);
    e->entities[variable].phrase.text = emit_format(e, "%s.value", name);
    return emit_format(e, "%s %s", payload_structure(e, d3d_declarator(e, type, "value"), is_of_ray), name);
}

void d3d_declare_payload(Emitter *e, Id variable)
{
    D3dWriter *d3d = d3d_state(e);
    SpvStorageClass storage = ssa_storage(e->module, variable);
    const char *declarator = wrap_payload(e, variable), *name = map_get(&d3d->wrappers, variable).pointer;
    if (storage == SpvStorageClassIncomingRayPayloadKHR || storage == SpvStorageClassIncomingCallableDataKHR) {
        d3d->payload = emit_format(e, "inout %s", declarator);
    } else if (storage == SpvStorageClassTaskPayloadWorkgroupEXT && e->stage == SPRY_STAGE_MESH) {
        d3d->payload = emit_format(e, "in payload %s", declarator);
    } else if (storage == SpvStorageClassHitAttributeKHR && e->stage != SPRY_STAGE_INTERSECTION) {
        d3d->attributes = declarator;
    } else {
        bool is_shared = storage == SpvStorageClassTaskPayloadWorkgroupEXT;
        ADD_TEXT(e, &d3d->globals, "%s %s;\n", is_shared ? "groupshared" : "static", declarator);
        if (is_shared || storage == SpvStorageClassHitAttributeKHR)
            d3d->handed_on = name;
    }
}

void d3d_add_ray_parameters(Emitter *e, Phrases *parameters)
{
    const D3dWriter *d3d = d3d_state(e);
    if (e->stage > SPRY_STAGE_INTERSECTION)
        PUSH(e->cx, *parameters,
             d3d->payload ? (Phrase){d3d->payload} : ATOM(e, "inout %s spry_payload", d3d_empty_payload(e)));
    if (e->stage == SPRY_STAGE_ANY_HIT || e->stage == SPRY_STAGE_CLOSEST_HIT)
        PUSH(e->cx, *parameters,
             (Phrase){d3d->attributes ? d3d->attributes : "BuiltInTriangleIntersectionAttributes spry_attributes"});
}

/* Instructions */

/* In a pattern, `?` stands for Candidate or Committed. */
static const struct {
    uint16_t op;
    uint8_t gives;
    const char *pattern;
} d3d_ray_wordings[] = {
    {SpvOpIgnoreIntersectionKHR, 0, "IgnoreHit()"},
    {SpvOpTerminateRayKHR, 0, "AcceptHitAndEndSearch()"},
    {SpvOpRayQueryProceedKHR, 0, "@0.Proceed()"},
    {SpvOpRayQueryTerminateKHR, 0, "@0.Abort()"},
    {SpvOpRayQueryGenerateIntersectionKHR, 0, "@0.CommitProceduralPrimitiveHit($1)"},
    {SpvOpRayQueryConfirmIntersectionKHR, 0, "@0.CommitNonOpaqueTriangleHit()"},
    {SpvOpRayQueryGetRayTMinKHR, 0, "@0.RayTMin()"},
    {SpvOpRayQueryGetRayFlagsKHR, SIGN_UNSIGNED, "@0.RayFlags()"},
    {SpvOpRayQueryGetWorldRayOriginKHR, 0, "@0.WorldRayOrigin()"},
    {SpvOpRayQueryGetWorldRayDirectionKHR, 0, "@0.WorldRayDirection()"},
    {SpvOpRayQueryGetIntersectionCandidateAABBOpaqueKHR, 0, "(!@0.CandidateProceduralPrimitiveNonOpaque())"},
    {SpvOpRayQueryGetIntersectionTypeKHR, SIGN_UNSIGNED, "?Type()"},
    {SpvOpRayQueryGetIntersectionTKHR, 0, "?TriangleRayT()"},
    {SpvOpRayQueryGetIntersectionInstanceCustomIndexKHR, SIGN_UNSIGNED, "?InstanceID()"},
    {SpvOpRayQueryGetIntersectionInstanceIdKHR, SIGN_UNSIGNED, "?InstanceIndex()"},
    {SpvOpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR, SIGN_UNSIGNED,
     "?InstanceContributionToHitGroupIndex()"},
    {SpvOpRayQueryGetIntersectionGeometryIndexKHR, SIGN_UNSIGNED, "?GeometryIndex()"},
    {SpvOpRayQueryGetIntersectionPrimitiveIndexKHR, SIGN_UNSIGNED, "?PrimitiveIndex()"},
    {SpvOpRayQueryGetIntersectionBarycentricsKHR, 0, "?TriangleBarycentrics()"},
    {SpvOpRayQueryGetIntersectionFrontFaceKHR, 0, "?TriangleFrontFace()"},
    {SpvOpRayQueryGetIntersectionObjectRayDirectionKHR, 0, "?ObjectRayDirection()"},
    {SpvOpRayQueryGetIntersectionObjectRayOriginKHR, 0, "?ObjectRayOrigin()"},
    {SpvOpRayQueryGetIntersectionObjectToWorldKHR, 0, "?ObjectToWorld4x3()"},
    {SpvOpRayQueryGetIntersectionWorldToObjectKHR, 0, "?WorldToObject4x3()"},
};

static const char *intersection_pattern(Emitter *e, Id id, const char *method)
{
    if (!emit_literal_operand(e, id, 1))
        return emit_format(e, "@0.Candidate%s", method);
    if (emit_op(e, id) == SpvOpRayQueryGetIntersectionTypeKHR)
        method = "Status()";
    else if (emit_op(e, id) == SpvOpRayQueryGetIntersectionTKHR)
        method = "RayT()";
    return emit_format(e, "@0.Committed%s", method);
}

static const char *ray_maker(Emitter *e)
{
    static const char definition[] = "RayDesc $N(float3 origin, float nearest, float3 direction, float farthest) {\n"
                                     "    RayDesc ray = {origin, nearest, direction, farthest};\n"
                                     "    return ray;\n"
                                     "}\n\n";
    return emit_helper(e, "ray", definition, emit_vector(NUMERIC_FLOAT, 3));
}

/* The last operand. */
static const char *whole_payload(Emitter *e, Id id)
{
    const char *name = map_get(&d3d_state(e)->wrappers, emit_operand(e, id, emit_count(e, id) - 1)).pointer;
    if (!name)
        emit_refuse(e, "a payload that is not a whole variable");
    return name;
}

static const char *hit_attributes(Emitter *e)
{
    if (!d3d_state(e)->handed_on) {
        ADD_TEXT(e, &d3d_state(e)->globals, "static %s spry_attributes;\n",
                 payload_structure(e, "float2 unused", false));
        d3d_state(e)->handed_on = "spry_attributes";
    }
    return d3d_state(e)->handed_on;
}

Wording d3d_ray_wording(Emitter *e, Id id)
{
    switch (emit_op(e, id)) {
    case SpvOpTraceRayKHR: {
        const char *payload = whole_payload(e, id);
        return (Wording){
            emit_format(e, "TraceRay($0, $u1, $u2, $u3, $u4, $u5, %s($6, $7, $8, $9), %s)", ray_maker(e), payload)};
    }
    case SpvOpRayQueryInitializeKHR:
        return (Wording){emit_format(e, "@0.TraceRayInline($1, $u2, $u3, %s($4, $5, $6, $7))", ray_maker(e))};
    case SpvOpExecuteCallableKHR: return (Wording){emit_format(e, "CallShader($u0, %s)", whole_payload(e, id))};
    case SpvOpReportIntersectionKHR: return (Wording){emit_format(e, "ReportHit($0, $u1, %s)", hit_attributes(e))};
    default: break;
    }
    for (uint32_t i = 0; i < COUNT_OF(d3d_ray_wordings); i++) {
        const char *pattern = d3d_ray_wordings[i].pattern;
        if (d3d_ray_wordings[i].op == emit_op(e, id))
            return (Wording){*pattern == '?' ? intersection_pattern(e, id, pattern + 1) : pattern,
                             .gives = d3d_ray_wordings[i].gives};
    }
    return (Wording){0};
}
