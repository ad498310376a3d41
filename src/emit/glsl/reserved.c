/* The names that some GLSL keeps for itself, and the builtin functions that a declaration must not hide. */
#include "emit/glsl/writer.h"

/* By first letter. */
static const char *const gl_reserved_words['z' - 'a' + 1] = {
    " abs acos acosh active all allInvocations allInvocationsEqual any anyInvocation asin asinh asm atan atanh "
    "atomic_uint atomicAdd atomicAnd atomicCompSwap atomicCounter atomicExchange atomicLoad atomicMax atomicMin "
    "atomicOr atomicStore atomicXor attribute ",
    " barrier bitCount bitfieldExtract bitfieldInsert bitfieldReverse bool break buffer ",
    " case cast ceil centroid clamp class coherent common const continue controlBarrier cos cosh cross ",
    " default defined degrees demote determinant devicecoherent dFdx dFdxCoarse dFdxFine dFdy dFdyCoarse dFdyFine "
    "discard distance do dot double doubleBitsToInt64 doubleBitsToUint64 ",
    " else enum equal exp exp2 extern external ",
    " faceforward false filter findLSB findMSB fixed flat float floatBitsToInt floatBitsToUint floor fma for fract "
    "frexp ftransform fwidth fwidthCoarse fwidthFine ",
    " goto greaterThan greaterThanEqual groupMemoryBarrier ",
    " half highp ",
    " if imageLoad imageSamples imageSize imageStore imulExtended in inline inout input int intBitsToFloat interface "
    "interpolateAtCentroid interpolateAtOffset interpolateAtSample invariant inverse inversesqrt isinf isnan ",
    " ",
    " ",
    " layout ldexp length lessThan lessThanEqual log log2 long lowp ",
    " main matrixCompMult max mediump min mix mod modf ",
    " namespace noinline noise1 noise2 noise3 noise4 noncoherent nonprivate noperspective normalize not notEqual ",
    " out outerProduct output ",
    " pack8 pack16 pack32 pack64 packDouble2x32 packed packFloat2x16 packHalf2x16 packSnorm2x16 packSnorm4x8 "
    "packUnorm2x16 packUnorm4x8 partition patch pow precise precision public ",
    " queuefamilycoherent ",
    " radians readonly reflect refract resource restrict return round roundEven row_major ",
    " sample shadercallcoherent shadow1D shadow2D shared short sign sin sinh sizeof smooth smoothstep sqrt static step "
    "struct subgroupcoherent subpassLoad subroutine superp switch ",
    " tan tanh template texelFetch texelFetchOffset textureGather textureGatherOffset textureGatherOffsets textureGrad "
    "textureGradOffset textureLod textureLodOffset textureOffset textureProj textureProjGrad textureProjGradOffset "
    "textureProjLod textureProjLodOffset textureProjOffset textureQueryLevels textureQueryLod textureSamples "
    "textureSize this transpose true trunc typedef ",
    " uaddCarry uint uintBitsToFloat umulExtended uniform union unpack8 unpack16 unpack32 unpackDouble2x32 "
    "unpackFloat2x16 unpackHalf2x16 unpackSnorm2x16 unpackSnorm4x8 unpackUnorm2x16 unpackUnorm4x8 unsigned using "
    "usubBorrow ",
    " varying void volatile ",
    " while workgroupcoherent writeonly ",
    " ",
    " ",
    " ",
};

/* Such as dmat2x3, f16vec2, uint8_t, isampler2D or textureCube, but not samplerColor. */
static bool is_gl_type_name(const char *name)
{
    static const char *const families[] = {"vec", "mat", "sampler", "texture", "image", "subpassInput", "int", "float"};
    const char *stem = strchr("biudfh", name[0]) ? name + 1 + strspn(name + 1, "123468") : name;
    for (uint32_t i = 0; i < COUNT_OF(families); i++) {
        if (*name != *families[i] && *stem != *families[i])
            continue;
        const char *start = starts_with(name, families[i]) ? name : stem;
        if (!starts_with(start, families[i]))
            continue;
        const char *rest = start + strlen(families[i]);
        if (!*rest)
            return starts_with(start, "s") || strcmp(name, "texture") == 0;
        if (is_digit(*rest))
            return start[0] == 'v' || start[0] == 'm' ? *rest >= '2' && *rest <= '4'
                                                      : rest[1] == 'D' || strstr(rest, "_t");
        return emit_is_listed(" Cube CubeArray CubeShadow CubeArrayShadow CubeLod Buffer Shadow MS ", rest);
    }
    return false;
}

bool gl_is_reserved(const Emitter *e, const char *name)
{
    static const char *const families[] = {"imageAtomic",  "memoryBarrier",      "subgroup", "Emit",
                                           "EndPrimitive", "EndStreamPrimitive", "VULKAN"};
    (void)e;
    size_t length = strlen(name);
    if (length > 3 && name[length - 1] < 'a' && emit_is_listed(" EXT ARB KHR OES AMD ", name + length - 3))
        return true;
    for (uint32_t i = 0; i < COUNT_OF(families); i++)
        if (*name == *families[i] && starts_with(name, families[i]))
            return true;
    if (length == 1 || name[0] < 'a' || name[0] > 'z')
        return false;
    return emit_is_listed(gl_reserved_words[name[0] - 'a'], name) || is_gl_type_name(name);
}
