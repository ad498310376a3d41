/* WGSL's keywords and reserved words, and the predeclared names that a declaration must not hide. */
#include "emit/wgsl/writer.h"

static const char web_keywords[] =
    " NULL Self abstract active alias alignas alignof as asm asm_fragment async attribute auto await become break case "
    "cast catch class co_await co_return co_yield coherent column_major common compile compile_fragment concept const "
    "const_assert const_cast consteval constexpr constinit continue continuing crate debugger decltype default delete "
    "demote demote_to_helper diagnostic discard do dynamic_cast else enable enum explicit export extends extern "
    "external fallthrough false filter final finally fn for friend from fxgroup get goto groupshared highp if impl "
    "implements import inline instanceof interface layout let loop lowp macro macro_rules match mediump meta mod "
    "module "
    "move mut mutable namespace new nil noexcept noinline nointerpolation non_coherent noncoherent noperspective null "
    "nullptr of operator override package packoffset partition pass patch pixelfragment precise precision premerge "
    "priv "
    "protected pub public readonly ref regardless register reinterpret_cast require requires resource restrict return "
    "self set shared sizeof smooth snorm static static_assert static_cast std struct subroutine super switch target "
    "template this thread_local throw trait true try type typedef typeid typename typeof union unless unorm unsafe "
    "unsized use using var varying virtual volatile wgsl where while with writeonly yield binding_array ";

static const char web_predeclared[] =
    " abs acos acosh all any array arrayLength asin asinh atan atan2 atanh atomic atomicAdd atomicAnd "
    "atomicCompareExchangeWeak atomicExchange atomicLoad atomicMax atomicMin atomicOr atomicStore atomicSub atomicXor "
    "bitcast bool ceil clamp cos cosh countOneBits cross degrees determinant distance dot dpdx dpdxCoarse dpdxFine "
    "dpdy "
    "dpdyCoarse dpdyFine exp exp2 extractBits f16 f32 faceForward firstLeadingBit firstTrailingBit floor fma fract "
    "frexp function fwidth fwidthCoarse fwidthFine i32 insertBits inverseSqrt ldexp length log log2 max min mix modf "
    "normalize pow private ptr quadBroadcast quadSwapDiagonal quadSwapX quadSwapY quantizeToF16 radians read "
    "read_write "
    "reflect refract reverseBits round sampler sampler_comparison select sign sin sinh smoothstep sqrt step storage "
    "storageBarrier tan tanh textureBarrier textureDimensions textureGather textureGatherCompare textureLoad "
    "textureNumLayers textureNumLevels textureNumSamples textureSample textureSampleBias textureSampleCompare "
    "textureSampleCompareLevel textureSampleGrad textureSampleLevel textureStore transpose trunc u32 uniform workgroup "
    "workgroupBarrier write ";

bool web_is_reserved(const Emitter *e, const char *name)
{
    static const char *const families[] = {
        "subgroup",
        "texture_1d",
        "texture_2d",
        "texture_3d",
        "texture_cube",
        "texture_depth_",
        "texture_multisampled",
        "texture_storage",
        "pack2x",
        "pack4x",
        "unpack2x",
        "unpack4x",
        "vec2",
        "vec3",
        "vec4",
        "mat2x",
        "mat3x",
        "mat4x",
        "rgba8",
        "rgba16",
        "rgba32",
        "rg32",
        "r32",
    };
    (void)e;
    for (uint32_t i = 0; i < COUNT_OF(families); i++)
        if (starts_with(name, families[i]))
            return true;
    return emit_is_listed(web_keywords, name) || emit_is_listed(web_predeclared, name);
}
