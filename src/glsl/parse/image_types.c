/* Reads the names of sampler, texture and image types, which all follow one pattern:
 *
 *     [i|u] (sampler|texture|image) (1D|2D|3D|Cube|2DRect|Buffer) [MS] [Array] [Shadow] */
#include "glsl/front.h"

static const struct {
    char suffix[8];
    SpvDim dim;
} image_dims[] = {
    {"2DRect", SpvDimRect}, {"2D", SpvDim2D}, {"Cube", SpvDimCube},
    {"3D", SpvDim3D},       {"1D", SpvDim1D}, {"Buffer", SpvDimBuffer},
};

static ALWAYS_INLINE bool skip_text(const char **text, const char *prefix)
{
    if (**text != *prefix || !starts_with(*text, prefix))
        return false;
    *text += strlen(prefix);
    return true;
}

static Scalar read_texel_prefix(const char **text)
{
    if (skip_text(text, "i64"))
        return SCALAR_I64;
    if (skip_text(text, "u64"))
        return SCALAR_U64;
    if (!starts_with(*text, "image") && skip_text(text, "i"))
        return SCALAR_I32;
    return skip_text(text, "u") ? SCALAR_U32 : SCALAR_F32;
}

/* Samplers of video frames, which SPIR-V sees as plain ones. */
static bool read_external_name(const char *text, ImageName *image)
{
    bool is_yuv = strcmp(text, "__samplerExternal2DY2YEXT") == 0;
    ImageShape shape = {.dim = SpvDim2D, .texel = SCALAR_F32, .variant = is_yuv ? VARIANT_YUV : VARIANT_EXTERNAL};
    *image =
        (ImageName){TYPE_SAMPLED_IMAGE, shape, {GATE_ALWAYS, is_yuv ? GATE_YUV : GATE_EXTERNAL_IMAGE}, GATE_NOWHERE};
    return is_yuv || strcmp(text, "samplerExternalOES") == 0;
}

static bool read_image_shape(const char *text, ImageName *image)
{
    ImageShape *shape = &image->shape;
    uint32_t row = 0;
    while (row < COUNT_OF(image_dims) && !skip_text(&text, image_dims[row].suffix))
        row++;
    if (row == COUNT_OF(image_dims))
        return false;

    SpvDim dim = image_dims[row].dim;
    bool can_compare =
        image->kind == TYPE_SAMPLED_IMAGE && shape->texel == SCALAR_F32 && dim != SpvDim3D && dim != SpvDimBuffer;
    shape->dim = (uint16_t)dim;
    shape->is_multisampled = dim == SpvDim2D && skip_text(&text, "MS");
    shape->is_arrayed = (dim == SpvDim1D || dim == SpvDim2D || dim == SpvDimCube) && skip_text(&text, "Array");
    shape->is_depth = can_compare && !shape->is_multisampled && skip_text(&text, "Shadow");
    return !*text;
}

static Gate shape_gate(ImageShape shape)
{
    if (shape.is_multisampled && shape.is_storage)
        return GATE_DESKTOP;
    if (shape.is_multisampled)
        return shape.is_arrayed ? GATE_MULTISAMPLE_ARRAYS : GATE_MULTISAMPLE;
    switch (shape.dim) {
    case SpvDim1D: return shape.is_arrayed ? GATE_ARRAY_SAMPLERS_1D : GATE_DESKTOP;
    case SpvDim3D: return GATE_SAMPLER_3D;
    case SpvDimRect: return shape.is_storage ? GATE_DESKTOP : GATE_RECTANGLE_SAMPLERS;
    case SpvDimBuffer: return shape.is_storage ? GATE_BUFFER_IMAGES : GATE_BUFFER_SAMPLERS;
    case SpvDimCube:
        if (shape.is_arrayed)
            return shape.is_storage ? GATE_CUBE_ARRAY_IMAGES : GATE_CUBE_ARRAYS;
        return shape.is_depth ? GATE_V130_ES300 : GATE_ALWAYS;
    default:
        if (shape.is_arrayed)
            return GATE_ARRAY_SAMPLERS;
        return shape.is_depth ? GATE_SHADOW_SAMPLERS : GATE_ALWAYS;
    }
}

/* The first versions reserved the samplers of their day; the rest became reserved together later. */
static Gate sampler_reservation(ImageShape shape)
{
    if (shape.is_multisampled)
        return GATE_ES300;
    bool is_early =
        shape.texel == SCALAR_F32 && !shape.is_arrayed && shape.dim != SpvDimBuffer && shape.dim != SpvDimCube;
    return is_early ? GATE_ALWAYS : GATE_V130_ES300;
}

bool glsl_read_image_name(const char *text, ImageName *image)
{
    if (*text != 'i' && *text != 'u' && *text != 's' && *text != 't' && *text != 'a' && *text != '_')
        return false;
    if (read_external_name(text, image))
        return true;
    *image =
        (ImageName){TYPE_IMAGE, {.texel = (uint8_t)read_texel_prefix(&text)}, {GATE_VULKAN, GATE_ALWAYS}, GATE_NOWHERE};
    ImageShape *shape = &image->shape;

    if (scalar_infos[shape->texel].bits == 64 && !starts_with(text, "image"))
        return false;
    if (strcmp(text, "attachmentEXT") == 0) {
        shape->dim = SpvDimTileImageDataEXT;
        shape->is_storage = true;
        image->gates[1] = GATE_TILE_IMAGE;
        return true;
    }
    if (skip_text(&text, "subpassInput")) {
        shape->dim = SpvDimSubpassData;
        shape->is_storage = true;
        shape->is_multisampled = skip_text(&text, "MS");
        return !*text;
    }
    if (skip_text(&text, "sampler")) {
        shape->is_depth = strcmp(text, "Shadow") == 0;
        image->kind = !*text || shape->is_depth ? TYPE_SAMPLER : TYPE_SAMPLED_IMAGE;
        if (image->kind == TYPE_SAMPLER)
            return shape->texel == SCALAR_F32;
    } else if (skip_text(&text, "image")) {
        shape->is_storage = true;
    } else if (!skip_text(&text, "texture")) {
        return false;
    }
    if (!read_image_shape(text, image))
        return false;

    image->gates[1] = shape_gate(*shape);
    if (shape->is_storage) {
        bool is_wide = scalar_infos[shape->texel].bits == 64;
        image->gates[0] = is_wide ? GATE_IMAGE_INT64 : GATE_IMAGES;
        image->reserved = is_wide ? GATE_NOWHERE : GATE_V130_ES300;
    } else if (image->kind == TYPE_SAMPLED_IMAGE) {
        image->gates[0] = shape->texel == SCALAR_F32 ? GATE_ALWAYS : GATE_V130_ES300;
        image->reserved = sampler_reservation(*shape);
    }
    return true;
}
