#version 450

void main()
{
    float3 normal;      // error: float3 // note@none: 'float3' is HLSL; in GLSL, write 'vec3'
    float3x4 model;     // error: float3x4 // note@none: write 'mat3x4'
    mat4x4f view;       // error: mat4x4f // note@none: 'mat4x4f' is WGSL; in GLSL, write 'mat4'
    vec2u size;         // error: vec2u // note@none: write 'uvec2'
    lerp(0.0, 1.0, .5); // error: lerp // note@none: write 'mix'
}
