// flags: --target-env=vulkan1.2
#version 460
#extension GL_EXT_ray_query : require
#extension GL_EXT_ray_tracing_position_fetch : require
#extension GL_EXT_opacity_micromap_ray_query_mode : require
layout(binding = 0) uniform rayQueryEXT everyones; // error: a uniform cannot be 'rayQueryEXT'
shared rayQueryEXT groups; // error: 'rayQueryEXT' can have no storage qualifier
struct Search { rayQueryEXT query; };
bool gl_EnableOpacityMicromapEXT = true; // error: 'gl_EnableOpacityMicromapEXT' can be redeclared as a 'const bool'
const bool gl_EnableOpacityMicromapEXT = true; // error: 'gl_EnableOpacityMicromapEXT' can be redeclared only once

void main()
{
    Search search; // error: no variable can be a structure that holds a ray query or a hit object
    rayQueryEXT query;
    vec3 corners[2];
    rayQueryGetIntersectionTriangleVertexPositionsEXT(query, true, corners); // error: 'rayQueryGetIntersectionTriangleVerte
}
