/* Checks the types of images, and the instructions that sample, read, write or query one. */
#include "ssa/verify/verifier.h"

typedef enum AccessTrait {
    ACCESS_SAMPLES = BIT(0), /* it takes a sampled image, and coordinates that are floats */
    ACCESS_IMPLICIT = BIT(1),
    ACCESS_EXPLICIT = BIT(2),
    ACCESS_COMPARES = BIT(3),
    ACCESS_PROJECTS = BIT(4),
    ACCESS_GATHERS = BIT(5),
    ACCESS_FETCHES = BIT(6),
    ACCESS_READS = BIT(7),
    ACCESS_WRITES = BIT(8),
    ACCESS_IS_SPARSE = BIT(9),
} AccessTrait;

/* By opcode, from OpImageSampleImplicitLod on. The sparse ones come in the same order. */
static const uint16_t access_traits[] = {
    ACCESS_SAMPLES | ACCESS_IMPLICIT,
    ACCESS_SAMPLES | ACCESS_EXPLICIT,
    ACCESS_SAMPLES | ACCESS_IMPLICIT | ACCESS_COMPARES,
    ACCESS_SAMPLES | ACCESS_EXPLICIT | ACCESS_COMPARES,
    ACCESS_SAMPLES | ACCESS_IMPLICIT | ACCESS_PROJECTS,
    ACCESS_SAMPLES | ACCESS_EXPLICIT | ACCESS_PROJECTS,
    ACCESS_SAMPLES | ACCESS_IMPLICIT | ACCESS_PROJECTS | ACCESS_COMPARES,
    ACCESS_SAMPLES | ACCESS_EXPLICIT | ACCESS_PROJECTS | ACCESS_COMPARES,
    ACCESS_FETCHES,
    ACCESS_SAMPLES | ACCESS_GATHERS,
    ACCESS_SAMPLES | ACCESS_GATHERS | ACCESS_COMPARES,
    ACCESS_READS,
    ACCESS_WRITES,
};

static uint32_t traits_of_access(SpvOp op)
{
    if (op >= SpvOpImageSampleImplicitLod && op <= SpvOpImageWrite)
        return access_traits[op - SpvOpImageSampleImplicitLod];
    if (op >= SpvOpImageSparseSampleImplicitLod && op <= SpvOpImageSparseDrefGather)
        return access_traits[op - SpvOpImageSparseSampleImplicitLod] | ACCESS_IS_SPARSE;
    return op == SpvOpImageSparseRead ? ACCESS_READS | ACCESS_IS_SPARSE : 0;
}

/* Types */

static bool is_attachment(const uint32_t *image)
{
    return image[IMAGE_DIM] == SpvDimSubpassData || image[IMAGE_DIM] == SpvDimTileImageDataEXT;
}

static bool has_levels(const uint32_t *image)
{
    return image[IMAGE_DIM] <= SpvDimCube && !image[IMAGE_MULTISAMPLED];
}

/* Formats are numbered by their components: floats, signed, unsigned, and then those of 64 bits. */
static uint32_t classes_of_format(SpvImageFormat format)
{
    if (format == SpvImageFormatUnknown)
        return OF_NUMBER | AS_SCALAR;
    if (format < SpvImageFormatRgba32i)
        return OF_FLOAT | AS_SCALAR;
    bool is_signed = format < SpvImageFormatRgba32ui || format == SpvImageFormatR64i;
    return (is_signed ? OF_SIGNED : OF_UNSIGNED) | (format >= SpvImageFormatR64ui ? OF_64_BITS : OF_32_BITS) |
           AS_SCALAR;
}

void verify_image_type(const Verifier *v)
{
    const uint32_t *image = v->operands;
    if (v->op == SpvOpTypeSampledImage) {
        verify_that(v, verify_is_type_op(v, v->operands[0], SpvOpTypeImage), "does not hold an image");
        image = ssa_operands(v->module, v->operands[0]);
        verify_that(v, image[IMAGE_SAMPLED] != IMAGE_IS_STORAGE, "holds an image that cannot be sampled");
        verify_that(v, image[IMAGE_DIM] != SpvDimBuffer || v->module->version < SPRY_SPIRV_1_6, "holds a buffer");
        return;
    }
    Id component = image[IMAGE_COMPONENT];
    bool is_half = verify_is_in(v, component, OF_FLOAT | OF_16_BITS | AS_SCALAR) &&
                   verify_has_capability(v, SpvCapabilityFloat16ImageAMD);
    verify_that(v,
                is_half || verify_is_in(v, component, OF_NUMBER | OF_32_BITS | AS_SCALAR) ||
                    verify_is_in(v, component, ONE_INTEGER | OF_64_BITS),
                "has texels of a type that no image has");
    bool is_in_range = image[IMAGE_DEPTH] <= 2 && image[IMAGE_ARRAYED] <= 1 && image[IMAGE_MULTISAMPLED] <= 1 &&
                       (image[IMAGE_SAMPLED] == IMAGE_IS_SAMPLED || image[IMAGE_SAMPLED] == IMAGE_IS_STORAGE);
    verify_that(v, is_in_range && v->count == IMAGE_FORMAT + 1, "has an operand that is out of range");
    verify_that(v,
                !is_attachment(image) || (image[IMAGE_SAMPLED] == IMAGE_IS_STORAGE && !image[IMAGE_ARRAYED] &&
                                          image[IMAGE_FORMAT] == SpvImageFormatUnknown),
                "is not a plain attachment");
    uint32_t classes = classes_of_format(image[IMAGE_FORMAT]);
    verify_that(v, verify_is_in(v, component, classes | (classes & OF_INTEGER ? OF_INTEGER : 0)),
                "has a format that does not suit its texels");
    verify_that(v, image[IMAGE_DIM] != SpvDimRect || !v->options.is_for_vulkan, "is a rectangle, which is for OpenGL");
}

/* Accesses */

static const uint32_t *image_operand(const Verifier *v, bool is_sampled)
{
    Id type = verify_operand_type(v, 0);
    verify_operand_fits(v, 0, verify_is_type_op(v, type, is_sampled ? SpvOpTypeSampledImage : SpvOpTypeImage));
    return ssa_operands(v->module, is_sampled ? ssa_operands(v->module, type)[0] : type);
}

/* How many coordinates it has, without its layer. */
static uint32_t plane_size(const uint32_t *image)
{
    switch (image[IMAGE_DIM]) {
    case SpvDim1D:
    case SpvDimBuffer: return 1;
    case SpvDim3D:
    case SpvDimCube: return 3;
    default: return 2;
    }
}

static uint32_t lanes_of_operand(const Verifier *v, uint32_t position, uint32_t kinds)
{
    verify_operand(v, position, kinds | AS_LANES);
    return verify_type(v, verify_operand_type(v, position))->lanes;
}

static void verify_level_operands(const Verifier *v, const uint32_t *image, uint32_t traits, uint32_t mask,
                                  uint32_t *at)
{
    uint32_t levels = mask & (SpvImageOperandsBiasMask | SpvImageOperandsLodMask | SpvImageOperandsGradMask);
    verify_that(v, !(levels & (levels - 1)), "chooses its level in two ways");
    verify_that(v, !(traits & ACCESS_EXPLICIT) || (levels & ~(uint32_t)SpvImageOperandsBiasMask), "chooses no level");
    verify_that(v, !levels || has_levels(image) || image[IMAGE_DIM] == SpvDimRect, "has an image with no levels");
    if (levels == SpvImageOperandsGradMask) {
        for (uint32_t i = 0; i < 2; i++, ++*at)
            verify_operand_fits(v, *at, lanes_of_operand(v, *at, OF_FLOAT) == plane_size(image));
    } else if (levels) {
        verify_operand(v, (*at)++, (traits & ACCESS_SAMPLES ? OF_FLOAT : OF_INTEGER) | AS_SCALAR);
    }
}

static void verify_offset_operands(const Verifier *v, const uint32_t *image, uint32_t mask, uint32_t *at)
{
    uint32_t offsets =
        mask & (SpvImageOperandsConstOffsetMask | SpvImageOperandsOffsetMask | SpvImageOperandsConstOffsetsMask);
    if (!offsets)
        return;
    uint32_t position = (*at)++;
    verify_that(v, !(offsets & (offsets - 1)) && image[IMAGE_DIM] != SpvDimCube, "cannot have those offsets");
    verify_that(v, offsets == SpvImageOperandsOffsetMask || verify_is_constant(v, v->operands[position]),
                "has an offset that is no constant");
    if (offsets != SpvImageOperandsConstOffsetsMask) {
        verify_operand_fits(v, position, lanes_of_operand(v, position, OF_INTEGER) == plane_size(image));
        return;
    }
    Id type = verify_operand_type(v, position);
    verify_operand_fits(v, position,
                        verify_is_type_op(v, type, SpvOpTypeArray) && opt_part_count(&v->o, type) == 4 &&
                            verify_is_in(v, opt_part_type(&v->o, type, 0), OF_INTEGER | AS_VECTOR2));
}

static uint32_t allowed_image_operands(const Verifier *v, uint32_t traits)
{
    uint32_t mask = SpvImageOperandsConstOffsetMask | SpvImageOperandsOffsetMask | SpvImageOperandsNonPrivateTexelMask |
                    SpvImageOperandsVolatileTexelMask | SpvImageOperandsSignExtendMask |
                    SpvImageOperandsZeroExtendMask | SpvImageOperandsNontemporalMask;
    if (traits & ACCESS_IMPLICIT)
        return mask | SpvImageOperandsBiasMask | SpvImageOperandsMinLodMask;
    if (traits & ACCESS_EXPLICIT)
        return mask | SpvImageOperandsLodMask | SpvImageOperandsGradMask | SpvImageOperandsMinLodMask;
    if (traits & ACCESS_GATHERS) {
        bool has_level = verify_has_capability(v, SpvCapabilityImageGatherBiasLodAMD);
        return mask | SpvImageOperandsConstOffsetsMask | SpvImageOperandsOffsetsMask |
               (has_level ? SpvImageOperandsBiasMask | SpvImageOperandsLodMask : 0);
    }
    if ((traits & ACCESS_FETCHES) || verify_has_capability(v, SpvCapabilityImageReadWriteLodAMD))
        mask |= SpvImageOperandsLodMask;
    if (traits & ACCESS_READS)
        mask |= SpvImageOperandsMakeTexelVisibleMask;
    return mask | SpvImageOperandsSampleMask | (traits & ACCESS_WRITES ? SpvImageOperandsMakeTexelAvailableMask : 0);
}

static void verify_image_operands(const Verifier *v, const uint32_t *image, uint32_t traits, uint32_t at)
{
    uint32_t mask = at < v->count ? v->operands[at++] : 0;
    verify_that(v, !(mask & ~allowed_image_operands(v, traits)), "has image operands that do not suit it");
    verify_that(v, !(mask & SpvImageOperandsSampleMask) == !image[IMAGE_MULTISAMPLED],
                "must name a sample if, and only if, its image has several");
    bool is_extended = mask & (SpvImageOperandsSignExtendMask | SpvImageOperandsZeroExtendMask);
    verify_that(v, is_extended || verify_is_in(v, image[IMAGE_COMPONENT], classes_of_format(image[IMAGE_FORMAT])),
                "takes texels with the wrong sign for their format");
    verify_level_operands(v, image, traits, mask, &at);
    verify_offset_operands(v, image, mask, &at);
    if (mask & SpvImageOperandsSampleMask)
        verify_operand(v, at++, ONE_INTEGER);
    if (mask & SpvImageOperandsMinLodMask) {
        verify_that(v, !(mask & SpvImageOperandsLodMask), "has both a level and a least level");
        verify_operand(v, at++, OF_FLOAT | AS_SCALAR);
    }
    if (mask & (SpvImageOperandsMakeTexelAvailableMask | SpvImageOperandsMakeTexelVisibleMask)) {
        verify_that(v, mask & SpvImageOperandsNonPrivateTexelMask, "makes a private texel available or visible");
        verify_scope(v, at);
    }
}

static Id texel_type(const Verifier *v, uint32_t traits)
{
    if (traits & ACCESS_WRITES)
        return verify_operand_type(v, 2);
    if (!(traits & ACCESS_IS_SPARSE))
        return v->result;
    const uint32_t *members = ssa_operands(v->module, v->result);
    verify_result_fits(v, verify_is_type_op(v, v->result, SpvOpTypeStruct) && opt_count(&v->o, v->result) == 2 &&
                              verify_is_in(v, members[0], ONE_INTEGER));
    return members[1];
}

static void verify_texel(const Verifier *v, const uint32_t *image, uint32_t traits)
{
    Id texel = texel_type(v, traits);
    uint32_t form = AS_VECTOR4;
    if ((traits & ACCESS_WRITES) || ((traits & ACCESS_READS) && !v->options.is_for_vulkan))
        form = AS_LANES;
    else if ((traits & ACCESS_COMPARES) && !(traits & ACCESS_GATHERS))
        form = AS_SCALAR;
    verify_that(v, verify_is_in(v, texel, OF_NUMBER | form) && verify_type(v, texel)->scalar == image[IMAGE_COMPONENT],
                "has a texel of the wrong type");
}

static bool suits_access(const uint32_t *image, uint32_t traits)
{
    SpvDim dim = image[IMAGE_DIM];
    bool is_storage = image[IMAGE_SAMPLED] == IMAGE_IS_STORAGE;
    if (traits & (ACCESS_READS | ACCESS_WRITES))
        return is_storage && (!is_attachment(image) || traits == ACCESS_READS);
    if (traits & ACCESS_FETCHES)
        return !is_storage && dim != SpvDimCube;
    if (traits & ACCESS_GATHERS)
        return dim == SpvDim2D || dim == SpvDimCube || dim == SpvDimRect;
    if ((traits & ACCESS_PROJECTS) && (dim == SpvDimCube || image[IMAGE_ARRAYED]))
        return false;
    return !(traits & ACCESS_COMPARES) || dim != SpvDim3D;
}

static void verify_image_access(const Verifier *v, uint32_t traits)
{
    const uint32_t *image = image_operand(v, traits & ACCESS_SAMPLES);
    verify_that(v, suits_access(image, traits), "does not suit its image");
    verify_texel(v, image, traits);

    /* A storage cube counts its faces and layers together. */
    bool has_layer = image[IMAGE_ARRAYED] && (image[IMAGE_DIM] != SpvDimCube || (traits & ACCESS_SAMPLES));
    uint32_t needed = plane_size(image) + (has_layer || (traits & ACCESS_PROJECTS));
    verify_operand_fits(v, 1, lanes_of_operand(v, 1, traits & ACCESS_SAMPLES ? OF_FLOAT : OF_INTEGER) >= needed);

    uint32_t at = 2;
    if (traits & ACCESS_COMPARES) {
        verify_operand(v, at++, ONE_FLOAT32);
    } else if (traits & ACCESS_GATHERS) {
        verify_that(v, verify_is_constant(v, v->operands[at]), "chooses a component by what is no constant");
        verify_operand(v, at++, ONE_INTEGER32);
    }
    verify_image_operands(v, image, traits, at + ((traits & ACCESS_WRITES) != 0));
}

/* The rest */

static void verify_size_query(const Verifier *v)
{
    const uint32_t *image = image_operand(v, false);
    bool needs_level = has_levels(image) && image[IMAGE_SAMPLED] == IMAGE_IS_SAMPLED;
    verify_that(v, !is_attachment(image) && needs_level == (v->op == SpvOpImageQuerySizeLod),
                "does not suit its image");
    verify_result(v, OF_INTEGER | AS_LANES);
    uint32_t size = (image[IMAGE_DIM] == SpvDimCube ? 2 : plane_size(image)) + image[IMAGE_ARRAYED];
    verify_result_fits(v, verify_type(v, v->result)->lanes == size);
    if (v->op == SpvOpImageQuerySizeLod)
        verify_operand(v, 1, ONE_INTEGER);
}

static void verify_level_query(const Verifier *v)
{
    const uint32_t *image = image_operand(v, v->op == SpvOpImageQueryLod);
    bool suits = image[IMAGE_DIM] <= SpvDimCube && image[IMAGE_SAMPLED] == IMAGE_IS_SAMPLED;
    if (v->op == SpvOpImageQuerySamples)
        suits = image[IMAGE_DIM] == SpvDim2D && image[IMAGE_MULTISAMPLED];
    verify_that(v, suits, "does not suit its image");
    verify_result(v, v->op == SpvOpImageQueryLod ? OF_FLOAT | AS_VECTOR2 : ONE_INTEGER);
    if (v->op == SpvOpImageQueryLod)
        verify_operand_fits(v, 1, lanes_of_operand(v, 1, OF_FLOAT) >= plane_size(image));
}

/* Whether it is a depth image need not agree. */
static void verify_sampled_image(const Verifier *v)
{
    verify_result_fits(v, verify_is_type_op(v, v->result, SpvOpTypeSampledImage));
    const uint32_t *given = image_operand(v, false);
    const uint32_t *held = ssa_operands(v->module, ssa_operands(v->module, v->result)[0]);
    for (uint32_t i = 0; i <= IMAGE_FORMAT; i++)
        verify_operand_fits(v, 0, i == IMAGE_DEPTH || given[i] == held[i]);
    verify_operand_fits(v, 1, verify_is_type_op(v, verify_operand_type(v, 1), SpvOpTypeSampler));
}

static void verify_texel_pointer(const Verifier *v)
{
    Id pointer = verify_operand_type(v, 0);
    verify_operand_fits(v, 0,
                        verify_is_type_op(v, pointer, SpvOpTypePointer) &&
                            verify_is_type_op(v, ssa_operands(v->module, pointer)[1], SpvOpTypeImage));
    const uint32_t *image = ssa_operands(v->module, ssa_operands(v->module, pointer)[1]);
    verify_that(v, !is_attachment(image), "does not suit its image");
    verify_result_fits(v, verify_is_type_op(v, v->result, SpvOpTypePointer) &&
                              ssa_storage(v->module, v->id) == SpvStorageClassImage);
    Id texel = ssa_pointee(v->module, v->id);
    verify_result_fits(v, texel == image[IMAGE_COMPONENT] || verify_is_in(v, texel, OF_FLOAT | OF_16_BITS | AS_VECTOR));
    uint32_t size = MIN(plane_size(image) + image[IMAGE_ARRAYED], 3);
    verify_operand_fits(v, 1, lanes_of_operand(v, 1, OF_INTEGER) == size);
    verify_operand(v, 2, ONE_INTEGER);
    verify_that(v, image[IMAGE_MULTISAMPLED] || opt_holds_number(&v->o, v->operands[2], 0),
                "names a sample of an image that has one");
}

bool verify_image_operation(const Verifier *v)
{
    switch (v->op) {
    case SpvOpSampledImage: verify_sampled_image(v); return true;
    case SpvOpImageTexelPointer: verify_texel_pointer(v); return true;
    case SpvOpImage:
        image_operand(v, true);
        verify_result_fits(v, v->result == ssa_operands(v->module, verify_operand_type(v, 0))[0]);
        return true;
    case SpvOpImageQuerySizeLod:
    case SpvOpImageQuerySize: verify_size_query(v); return true;
    case SpvOpImageQueryLod:
    case SpvOpImageQueryLevels:
    case SpvOpImageQuerySamples: verify_level_query(v); return true;
    default:
        if (traits_of_access(v->op))
            verify_image_access(v, traits_of_access(v->op));
        return traits_of_access(v->op) != 0;
    }
}
