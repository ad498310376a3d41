cbuffer Scene : register(b0) { float4x4 view; float4 lights[8]; float time; };
Texture2D albedo : register(t1);
SamplerState linear_sampler : register(s2);
#define SQUARE(x) ((x) * (x))

// repeated
#define WEIGHT_NN (0.25 + time / 16.0)
static const float3 tint_NN = float3(0.2126, 0.7152, 0.0722);

struct Surface_NN {
    float3 normal;
    float roughness;
    float facing(float3 direction) { return saturate(dot(normal, direction)); }
};

/* Lights one surface, and fades it with distance. */
float3 shade_NN(Surface_NN surface, Texture2D image, float2 at)
{
    float3 sum = 0;
    for (uint i = 0; i < 8; i++) {
        float facing = surface.facing(normalize(mul((float3x3)view, lights[i].xyz)));
#ifdef NEVER
        facing = facing * 0.5 + 0.5;
#endif
        if (facing > 0)
            sum += tint_NN * pow(facing, 1 / max(SQUARE(surface.roughness), 1e-3)) * lights[i].w;
    }
    return lerp(sum, image.Sample(linear_sampler, at * 2 - 1).rgb, saturate(WEIGHT_NN));
}
// end

float4 main(float3 normal : NORMAL, float2 uv : TEXCOORD) : SV_Target
{
    Surface_1 near = {normal, 0.5};
    Surface_40 far = {-normal, 0.9};
    return float4(shade_1(near, albedo, uv) + shade_40(far, albedo, uv.yx), 1);
}
