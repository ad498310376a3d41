// Move the pointer over the picture to move the light.
cbuffer Frame : register(b0)
{
    float2 resolution;
    float2 mouse;
    float time;
};

template <typename T> T blend(T a, T b, float width)
{
    T overlap = saturate(1 - abs(a - b) / width);
    return min(a, b) - overlap * overlap * width / 4;
}

float scene(float3 p)
{
    float nearest = 10;
    for (int i = 0; i < 4; i++) {
        float3 swing = sin(float3(0.7, 0.9, 0.5) * time + float3(1.6, 2.4, 4) * i);
        float3 centre = swing * float3(1.1, 0.5, 0.4);
        nearest = blend(nearest, distance(p, centre) - 0.5, 0.7);
    }
    return nearest;
}

float4 main(float4 position : SV_Position) : SV_Target
{
    float2 place = (position.xy - resolution / 2) / resolution.y;
    float3 ray = normalize(float3(place, 1.4));
    float3 p = float3(0, 0, -4);
    for (int i = 0; i < 48 && p.z < 2; i++)
        p += ray * scene(p);
    if (scene(p) > 0.02)
        return float4(float3(0.07, 0.09, 0.18) * (1 + place.y), 1);

    float2 e = float2(0.01, 0);
    float3 beside = { scene(p + e.xyy), scene(p + e.yxy), scene(p + e.yyx) };
    float3 normal = normalize(beside - scene(p));
    float3 light = normalize(float3(4 * mouse / resolution - 2.5, -1));
    float3 paint = 0.6 + 0.4 * cos(2 * normal.x + p.x + float3(0, 2, 4));
    float gleam = pow(saturate(dot(reflect(ray, normal), light)), 40);
    return float4(paint * lerp(0.25, 1, saturate(dot(normal, light))) + gleam, 1);
}
