// flags: --emit=essl310
// check: ^layout\(binding = 9\) uniform highp sampler2D albedo;$
// check: ^layout\(binding = 0\) uniform highp sampler2D albedo_nearest;$
// check: ^layout\(binding = 2\) uniform highp sampler2DShadow depth;$
// check: ^layout\(binding = 23, std140\) uniform
// check: ^#define SPRY_CONSTANT_3 0\.5$
// check-not: set =
[[vk::binding(1, 1)]] Texture2D albedo;
[[vk::binding(2)]] Texture2D<float> depth;
[[vk::binding(3)]] SamplerState smoothed;
[[vk::binding(4)]] SamplerState nearest;
[[vk::binding(5)]] SamplerComparisonState less;
[[vk::constant_id(3)]] const float weight = 0.5;
struct Constants { float4 tint; };
[[vk::push_constant]] Constants constants;

float4 read(Texture2D picture, SamplerState how, float2 uv) { return picture.Sample(how, uv); }

float4 main(float2 uv : TEXCOORD) : SV_Target
{
    float4 first = read(albedo, smoothed, uv);
    return lerp(first, read(albedo, nearest, uv), weight) * depth.SampleCmp(less, uv, 0.5) * constants.tint;
}
