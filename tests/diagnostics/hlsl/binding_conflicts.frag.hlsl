// flags: --target-env=vulkan1.2
cbuffer Settings : register(b0) { float4 tint; }; // note: the uniform buffer is declared here
Texture2D image : register(t0); // error: move the uniform buffer, as -fcbuffer-binding-base does

// A texture with its sampler, aliased buffers, views of a heap and an unused resource all fit.
Texture2D other : register(t1);
SamplerState filter : register(s1);
StructuredBuffer<float4> values : register(t2);
RWByteAddressBuffer bytes : register(u2);
Texture2D textures[] : register(t3);
StructuredBuffer<float4> buffers[] : register(t3);
RWTexture2D<float4> unused : register(u1);

float4 main() : SV_Target
{
    return tint * image.Load(0) + other.Sample(filter, 0) + values[bytes.Load(0)] + textures[1].Load(0) + buffers[2][0];
}
