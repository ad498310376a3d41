// A textured dome under one light, on a triangle that covers the picture.
struct Material { float4 tint; };
[[vk::push_constant]] Material material;
[[vk::binding(0)]] Texture2D picture;
[[vk::binding(1)]] SamplerState nearest;

struct Surface {
    float4 position : SV_Position;
    float2 uv : TEXCOORD0;
    float3 to_light : TEXCOORD1;
};

// ESSL 1.00 has no index of the vertex, so there this is the entry point.
Surface corner_main(float2 uv : CORNER)
{
    const float3x3 turn = {0.8, -0.6, 0, 0.6, 0.8, 0, 0, 0, 1};
    Surface surface;
    surface.uv = uv;
    surface.position = float4(surface.uv * 2 - 1, 0.5, 1);
    surface.to_light = mul(turn, float3(1, -0.5, 2)) - float3(surface.position.xy, 0) * material.tint.z;
    return surface;
}

Surface vertex_main(uint index : SV_VertexID)
{
    return corner_main(float2(index & 1, index >> 1) * 2);
}

float4 fragment_main(Surface surface) : SV_Target
{
    float3 normal = normalize(float3(surface.uv * 2 - 1, 1));
    float3 light = normalize(surface.to_light);
    float highlight = pow(saturate(reflect(-light, normal).z), 8);
    float3 albedo = picture.Sample(nearest, surface.uv).rgb * material.tint.rgb;
    return float4(albedo * saturate(dot(normal, light)) + 0.3 * highlight, 1);
}
