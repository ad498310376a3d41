struct Light { float3 direction; };
Texture2D albedo;
SamplerState smooth;
[[vk::bindng(0)]] Texture2D other; // error: is not supported  // note@none: did you mean 'vk::binding'?
float shade(Light light, float power) { return power; } // note: argument 1 must be 'Light'
float shade() { return 0; }                             // note: this one has 0 parameters

float4 main(float2 uv : UV) : SV_Target
{
    Light light;
    vec3 color;                 // error: is not declared  // note@none: 'vec3' is GLSL; in HLSL, write 'float3'
    mat4 model;                 // error: is not declared  // note@none: write 'float4x4'
    flaot2 pair;                // error: is not declared  // note@none: did you mean 'float2'?
    mix(uv, uv, 0.5);           // error: is not declared  // note@none: write 'lerp'
    normalise(uv);              // error: is not declared  // note@none: did you mean 'normalize'?
    albdeo.Sample(smooth, uv);  // error: is not declared  // note@none: did you mean 'albedo'?
    albedo.sample(smooth, uv);  // error: has no  // note@none: did you mean 'Sample'?
    light.directon;             // error: has no  // note@none: did you mean 'direction'?
    return shade(uv, 1);        // error: no 'shade' takes the arguments (float2, int)
}
