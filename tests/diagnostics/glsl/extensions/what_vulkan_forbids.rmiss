// flags: --target-env=vulkan1.2
#version 460
#extension GL_NV_ray_tracing : require

struct Material { sampler2D albedo; };
uniform Material material;                           // error: for the first of its resources
layout(binding = 1) uniform sampler2DRect rectangle; // error: a rectangle texture

void main()
{
    vec3 origin = gl_ObjectRayOriginNV; // error: where no object was hit
}
