/* The formats of storage images and texel buffers: those that an attribute names, and those that a type implies. */
#include "hlsl/declarations.h"

#define FORMAT(spelling, name)                                                                                         \
    {                                                                                                                  \
        spelling, SpvImageFormat##name                                                                                 \
    }
static const Choice image_formats[] = {
    FORMAT("rgba32f", Rgba32f),
    FORMAT("rgba16f", Rgba16f),
    FORMAT("r32f", R32f),
    FORMAT("rgba8", Rgba8),
    FORMAT("rgba8snorm", Rgba8Snorm),
    FORMAT("rg32f", Rg32f),
    FORMAT("rg16f", Rg16f),
    FORMAT("r11g11b10f", R11fG11fB10f),
    FORMAT("r11fg11fb10f", R11fG11fB10f),
    FORMAT("r16f", R16f),
    FORMAT("rgba16", Rgba16),
    FORMAT("rgb10a2", Rgb10A2),
    FORMAT("rg16", Rg16),
    FORMAT("rg8", Rg8),
    FORMAT("r16", R16),
    FORMAT("r8", R8),
    FORMAT("rgba16snorm", Rgba16Snorm),
    FORMAT("rg16snorm", Rg16Snorm),
    FORMAT("rg8snorm", Rg8Snorm),
    FORMAT("r16snorm", R16Snorm),
    FORMAT("r8snorm", R8Snorm),
    FORMAT("rgba32i", Rgba32i),
    FORMAT("rgba16i", Rgba16i),
    FORMAT("rgba8i", Rgba8i),
    FORMAT("r32i", R32i),
    FORMAT("rg32i", Rg32i),
    FORMAT("rg16i", Rg16i),
    FORMAT("rg8i", Rg8i),
    FORMAT("r16i", R16i),
    FORMAT("r8i", R8i),
    FORMAT("rgba32ui", Rgba32ui),
    FORMAT("rgba16ui", Rgba16ui),
    FORMAT("rgba8ui", Rgba8ui),
    FORMAT("r32ui", R32ui),
    FORMAT("rgb10a2ui", Rgb10a2ui),
    FORMAT("rg32ui", Rg32ui),
    FORMAT("rg16ui", Rg16ui),
    FORMAT("rg8ui", Rg8ui),
    FORMAT("r16ui", R16ui),
    FORMAT("r8ui", R8ui),
    FORMAT("r64ui", R64ui),
    FORMAT("r64i", R64i),
    FORMAT("unknown", Unknown),
    FORMAT("none", Unknown),
    FORMAT(NULL, Unknown),
};
#undef FORMAT

/* For 1, 2 and 4 components. */
static const SpvImageFormat implied_formats[SCALAR_COUNT][3] = {
    [SCALAR_F32] = {SpvImageFormatR32f, SpvImageFormatRg32f, SpvImageFormatRgba32f},
    [SCALAR_I32] = {SpvImageFormatR32i, SpvImageFormatRg32i, SpvImageFormatRgba32i},
    [SCALAR_U32] = {SpvImageFormatR32ui, SpvImageFormatRg32ui, SpvImageFormatRgba32ui},
    [SCALAR_F16] = {SpvImageFormatR16f, SpvImageFormatRg16f, SpvImageFormatRgba16f},
    [SCALAR_I16] = {SpvImageFormatR16i, SpvImageFormatRg16i, SpvImageFormatRgba16i},
    [SCALAR_U16] = {SpvImageFormatR16ui, SpvImageFormatRg16ui, SpvImageFormatRgba16ui},
    [SCALAR_I64] = {SpvImageFormatR64i},
    [SCALAR_U64] = {SpvImageFormatR64ui},
};

/* To DXC, the types that only allow 16 bits imply them, and those that have them imply nothing. */
static const Scalar implying_scalars[OF_COUNT] = {
    [OF_INT] = SCALAR_I32,      [OF_UINT] = SCALAR_U32,      [OF_FLOAT] = SCALAR_F32,     [OF_MIN_INT] = SCALAR_I16,
    [OF_MIN_UINT] = SCALAR_U16, [OF_MIN_FLOAT] = SCALAR_F16, [OF_LOW_INT] = SCALAR_I16,   [OF_LOW_I16] = SCALAR_I16,
    [OF_MIN_I16] = SCALAR_I16,  [OF_MIN_U16] = SCALAR_U16,   [OF_LOW_FLOAT] = SCALAR_F16, [OF_LOW_F16] = SCALAR_F16,
    [OF_MIN_F16] = SCALAR_F16,  [OF_HALF] = SCALAR_F16,      [OF_I64] = SCALAR_I64,       [OF_U64] = SCALAR_U64,
};

SpvImageFormat hlsl_implied_format(Hlsl *h, const HlslType *texel, Scalar scalar)
{
    uint32_t lanes = texel->leaves;
    if (h->options->hlsl.unknown_image_formats || (lanes == 3 && !h->rules.guesses_every_format))
        return SpvImageFormatUnknown;
    if (!h->rules.guesses_every_format && is_arithmetic(texel))
        scalar = implying_scalars[texel->element];
    return implied_formats[scalar][MIN(lanes, 3) - 1];
}

const HlslType *hlsl_formatted_type(Hlsl *h, const Declared *declared)
{
    const HlslAttribute *format = hlsl_attribute(declared->attributes, ATTR_IMAGE_FORMAT);
    if (!format)
        return declared->type;
    return hlsl_with_format(h, declared->type, hlsl_attribute_choice(h, format, image_formats), declared->loc);
}
