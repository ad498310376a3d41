/* The names that FXC or DXC keeps for itself, and the intrinsics that a declaration must not hide. */
#include "emit/hlsl/writer.h"

static const char d3d_keywords[] =
    " alignas alignof and asm asm_fragment auto bitand bitor break case catch cbuffer center centroid char class "
    "column_major compile compile_fragment compl const const_cast constexpr continue decltype default defined delete "
    "discard do dynamic_cast else enum explicit export extern false for friend fxgroup globallycoherent goto "
    "groupshared if in indices inline inout interface line lineadj linear long main matrix mutable namespace new "
    "noexcept nointerpolation noperspective not nullptr operator or out packoffset payload pixelfragment point precise "
    "primitives private protected public register reinterpret_cast reordercoherent return row_major sample sampler "
    "sampler1D sampler2D sampler3D samplerCUBE sampler_state shared short signed sizeof snorm stateblock "
    "stateblock_state static static_assert static_cast string struct switch tbuffer technique10 technique11 template "
    "texture texture1D texture2D texture3D textureCUBE this throw triangle triangleadj true try typedef typeid "
    "typename "
    "typeof uniform union unorm unsigned using vector vertexfragment vertices virtual vk void volatile while xor ";

static const char d3d_intrinsics[] =
    " abort abs acos all any asdouble asfloat asfloat16 asin asint asint16 asuint asuint16 atan atan2 ceil clamp clip "
    "cos cosh countbits cross ddx ddx_coarse ddx_fine ddy ddy_coarse ddy_fine degrees determinant distance dot exp "
    "exp2 "
    "f16tof32 f32tof16 faceforward firstbithigh firstbitlow floor fma fmod frac frexp fwidth isfinite isinf isnan "
    "ldexp "
    "length lerp log log10 log2 mad max min modf mul normalize pow printf radians rcp reflect refract reversebits "
    "round "
    "rsqrt saturate select sign sin sincos sinh smoothstep sqrt step tan tanh transpose trunc ";

static const char d3d_objects[] =
    " AcceptHitAndEndSearch AppendStructuredBuffer BlendState Buffer BuiltInTriangleIntersectionAttributes "
    "ByteAddressBuffer CallShader CheckAccessFullyMapped CompileShader ComputeShader ConstantBuffer "
    "ConsumeStructuredBuffer DepthStencilState DepthStencilView DomainShader GeometryIndex GeometryShader HitKind "
    "HullShader Hullshader IgnoreHit InputPatch InstanceID InstanceIndex IsHelperLane LineStream NULL "
    "NonUniformResourceIndex OutputPatch PixelShader PointStream PrimitiveIndex RasterizerState RayDesc RayFlags "
    "RayQuery RayTCurrent RayTMin RaytracingAccelerationStructure RenderTargetView ReportHit ResourceDescriptorHeap "
    "Sampler SamplerComparisonState SamplerDescriptorHeap SamplerState SetMeshOutputCounts StructuredBuffer Texture "
    "TextureBuffer TraceRay TriangleStream VertexShader ";

/* Such as float3, uint16_t2 or min16float4x4. */
static bool is_d3d_type_name(const char *name)
{
    static const char *const scalars[] = {"bool", "int", "uint", "dword", "half", "float", "double", "min1"};
    for (uint32_t i = 0; i < COUNT_OF(scalars); i++) {
        const char *rest = starts_with(name, scalars[i]) ? name + strlen(scalars[i]) : NULL;
        if (rest && (!*rest || is_digit(*rest)))
            return true;
    }
    return false;
}

/* FXC takes these in any case. */
static bool is_effects_keyword(const char *name)
{
    char lower[16] = "";
    for (uint32_t i = 0; name[i] && i + 1 < sizeof lower; i++)
        lower[i] = lower_case(name[i]);
    return emit_is_listed(" asm decl pass technique dword float matrix string vector texture pixelshader vertexshader ",
                          lower);
}

static bool is_in_d3d_family(const char *name)
{
    static const char *const families[] = {
        "AllMemoryBarrier",
        "DeviceMemoryBarrier",
        "GroupMemoryBarrier",
        "DispatchMesh",
        "DispatchRays",
        "Evaluate",
        "GetAttribute",
        "GetRenderTarget",
        "Interlocked",
        "ObjectRay",
        "ObjectToWorld",
        "QuadRead",
        "RAY_FLAG_",
        "RW",
        "RasterizerOrdered",
        "SubpassInput",
        "Texture1D",
        "Texture2D",
        "Texture3D",
        "TextureCube",
        "WaveActive",
        "WaveGet",
        "WaveIs",
        "WaveMulti",
        "WavePrefix",
        "WaveRead",
        "WorldRay",
        "WorldToObject",
        "COMMITTED_",
        "CANDIDATE_",
        "HIT_KIND_",
    };
    for (uint32_t i = 0; i < COUNT_OF(families); i++)
        if (starts_with(name, families[i]))
            return true;
    return false;
}

bool d3d_is_reserved(const Emitter *e, const char *name)
{
    (void)e;
    if (is_effects_keyword(name))
        return true;
    if (name[0] < 'a')
        return emit_is_listed(d3d_objects, name) || is_in_d3d_family(name);
    return emit_is_listed(d3d_keywords, name) || emit_is_listed(d3d_intrinsics, name) || is_d3d_type_name(name);
}
