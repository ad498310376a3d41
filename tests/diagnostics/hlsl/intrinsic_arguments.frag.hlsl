struct Pair { float a, b; };
Texture2D map;
TextureCube sky;
SamplerState nearest;
sampler2D legacy;
RWTexture2D<uint4> wide;
RWStructuredBuffer<float> reals;
RWByteAddressBuffer bytes;

void numbers(float4 v, float2x3 m, Pair pair)
{
    transpose(v); // error: 'transpose' takes a matrix, not 'float4'
    determinant(m); // error: 'determinant' takes a square matrix
    mul(pair, v); // error: 'mul' takes numbers, not 'Pair'
    dot(m, m); // error: 'dot' takes vectors, not 'float2x3'
    max(pair, 1); // error: 'max' takes numbers, not 'Pair'
    max(v.xyz, m); // error: 'max' cannot take 'float3' with 'float2x3'
}

void textures(float2 uv)
{
    map.Sample(nearest, uv, 0, 0, 0, 0); // error: the 'Sample' of a 'Texture2D' does not take 6 arguments
    map.Lod(0); // error: 'Texture2D<float4>' has no method 'Lod'
    map.width; // error: 'Texture2D<float4>' has no member 'width'
    tex3D(legacy, uv.xyy); // error: 'tex3D' takes a Direct3D 9 sampler of its own dimensions, not 'sampler2D'
    tex2D(legacy, uv, uv); // error: 'tex2D' takes two gradients or none
    sky[uint3(0, 0, 0)]; // error: 'TextureCube<float4>' cannot be indexed
    bytes[0]; // error: 'RWByteAddressBuffer' cannot be indexed
    bytes.Load<Texture2D>(0); // error: 'Load' cannot load or store a 'Texture2D<float4>'
}

void atomics()
{
    InterlockedOr(reals[0], 1); // error: 'InterlockedOr' works on an integer, not on 'float'
    uint local = 0;
    InterlockedAdd(local, 1); // error: 'InterlockedAdd' works on 'groupshared' memory, a buffer, or a texel of one
}

float4 main(float4 color : COLOR, nointerpolation int id : ID) : SV_Target
{
    EvaluateAttributeCentroid(id); // error: 'EvaluateAttributeCentroid' takes an input that is a scalar or a vector
    GetAttributeAtVertex(color * 2, 0); // error: this must be one of the pixel shader's numeric inputs
    vk::ReadClock(vk::WorkgroupScope); // error: a clock's scope must be 'vk::DeviceScope' or 'vk::SubgroupScope'
    printf(color); // error: 'printf' takes a string and then numbers
    return color;
}
