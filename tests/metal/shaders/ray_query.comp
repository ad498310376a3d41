#version 460
#extension GL_EXT_ray_query : require
// first: msl2.4 msl2.4-ios
layout(binding = 0) uniform accelerationStructureEXT scenes[2];
layout(binding = 1) buffer Hit { float t; int instance; vec2 weights; mat4x3 to_world; };

// check: void finish\(thread raytracing::intersection_query<.*>& query\)
void finish(rayQueryEXT query)
{
    while (rayQueryProceedEXT(query))
        // check: \(uint\(query.get_candidate_intersection_type\(\)\) - 1u\) == 0u
        if (rayQueryGetIntersectionTypeEXT(query, false) == gl_RayQueryCandidateIntersectionTriangleEXT)
            rayQueryConfirmIntersectionEXT(query);
        else if (rayQueryGetIntersectionCandidateAABBOpaqueEXT(query))
            rayQueryGenerateIntersectionEXT(query, 1.0);
}

void main()
{
    rayQueryEXT query;
    // check: raytracing::ray\(float3\(1.0\), float3\(3.0\), 2.0, 4.0\)
    rayQueryInitializeEXT(query, scenes[1], gl_RayFlagsOpaqueEXT, 0xFF, vec3(1), 2, vec3(3), 4);
    finish(query);
    t = rayQueryGetIntersectionTEXT(query, true);
    instance = rayQueryGetIntersectionInstanceCustomIndexEXT(query, true);
    weights = rayQueryGetIntersectionBarycentricsEXT(query, true);
    to_world = rayQueryGetIntersectionObjectToWorldEXT(query, true);
}
