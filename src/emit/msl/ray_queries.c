/* Ray queries as Metal's intersection queries. */
#include "emit/msl/writer.h"

static const char metal_ray_flags_helper[] =
    "raytracing::intersection_params $N($T flags) {\n"
    "    using namespace raytracing;\n"
    "    intersection_params params;\n"
    "    if (flags & 1u) params.force_opacity(forced_opacity::opaque);\n"
    "    if (flags & 2u) params.force_opacity(forced_opacity::non_opaque);\n"
    "    if (flags & 4u) params.accept_any_intersection(true);\n"
    "    if (flags & 16u) params.set_triangle_cull_mode(triangle_cull_mode::back);\n"
    "    if (flags & 32u) params.set_triangle_cull_mode(triangle_cull_mode::front);\n"
    "    if (flags & 64u) params.set_opacity_cull_mode(opacity_cull_mode::opaque);\n"
    "    if (flags & 128u) params.set_opacity_cull_mode(opacity_cull_mode::non_opaque);\n"
    "    if (flags & 256u) params.set_geometry_cull_mode(geometry_cull_mode::triangle);\n"
    "    if (flags & 512u) params.set_geometry_cull_mode(geometry_cull_mode::bounding_box);\n"
    "    return params;\n"
    "}\n\n";

/* What follows "get_candidate_" or "get_committed_". */
static const char *intersection_property(SpvOp op)
{
    switch (op) {
    case SpvOpRayQueryGetIntersectionInstanceCustomIndexKHR: return "user_instance_id";
    case SpvOpRayQueryGetIntersectionInstanceIdKHR: return "instance_id";
    case SpvOpRayQueryGetIntersectionGeometryIndexKHR: return "geometry_id";
    case SpvOpRayQueryGetIntersectionPrimitiveIndexKHR: return "primitive_id";
    case SpvOpRayQueryGetIntersectionBarycentricsKHR: return "triangle_barycentric_coord";
    case SpvOpRayQueryGetIntersectionObjectRayDirectionKHR: return "ray_direction";
    case SpvOpRayQueryGetIntersectionObjectRayOriginKHR: return "ray_origin";
    case SpvOpRayQueryGetIntersectionObjectToWorldKHR: return "object_to_world_transform";
    case SpvOpRayQueryGetIntersectionWorldToObjectKHR: return "world_to_object_transform";
    default: return NULL;
    }
}

/* SPIR-V numbers the kinds of candidate from the triangle, and Metal from none. */
static const char *ray_query_pattern(Emitter *e, Id id)
{
    SpvOp op = emit_op(e, id);
    switch (op) {
    case SpvOpRayQueryInitializeKHR: {
        const char *flags = emit_helper(e, "ray_flags", metal_ray_flags_helper, emit_vector(NUMERIC_UINT, 1));
        return emit_format(e, "$0.reset(raytracing::ray($4, $6, $5, $7), $1, @u3 & 255u, %s($u2))", flags);
    }
    case SpvOpRayQueryProceedKHR: return "$0.next()";
    case SpvOpRayQueryTerminateKHR: return "$0.abort()";
    case SpvOpRayQueryGenerateIntersectionKHR: return "$0.commit_bounding_box_intersection($1)";
    case SpvOpRayQueryConfirmIntersectionKHR: return "$0.commit_triangle_intersection()";
    case SpvOpRayQueryGetRayTMinKHR: return "$0.get_ray_min_distance()";
    case SpvOpRayQueryGetWorldRayOriginKHR: return "$0.get_world_space_ray_origin()";
    case SpvOpRayQueryGetWorldRayDirectionKHR: return "$0.get_world_space_ray_direction()";
    case SpvOpRayQueryGetIntersectionCandidateAABBOpaqueKHR: return "(!$0.is_candidate_non_opaque_bounding_box())";
    case SpvOpRayQueryGetIntersectionTKHR:
        return emit_literal_operand(e, id, 1) ? "$0.get_committed_distance()" : "$0.get_candidate_triangle_distance()";
    case SpvOpRayQueryGetIntersectionTypeKHR:
        return emit_literal_operand(e, id, 1) ? "uint($0.get_committed_intersection_type())"
                                              : "(uint($0.get_candidate_intersection_type()) - 1u)";
    default: break;
    }
    if (!intersection_property(op) && op != SpvOpRayQueryGetIntersectionFrontFaceKHR)
        return NULL;
    const char *which = emit_literal_operand(e, id, 1) ? "committed" : "candidate";
    if (op == SpvOpRayQueryGetIntersectionFrontFaceKHR)
        return emit_format(e, "$0.is_%s_triangle_front_facing()", which);
    return emit_format(e, "$0.get_%s_%s()", which, intersection_property(op));
}

Phrase metal_ray_query(Emitter *e, Id id)
{
    const char *pattern = ray_query_pattern(e, id);
    return pattern ? emit_worded(e, id, 0, (Wording){pattern, .gives = SIGN_UNSIGNED}) : (Phrase){0};
}
