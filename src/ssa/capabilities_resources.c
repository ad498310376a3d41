/* What images, descriptor arrays and atomics need. */
#include "ssa/capabilities.h"

#include "ssa/descriptors.h"

static uint32_t dimension_capability(const uint32_t *image, bool is_storage)
{
    switch (image[IMAGE_DIM]) {
    case SpvDim1D: return is_storage ? SpvCapabilityImage1D : SpvCapabilitySampled1D;
    case SpvDimRect: return is_storage ? SpvCapabilityImageRect : SpvCapabilitySampledRect;
    case SpvDimBuffer: return is_storage ? SpvCapabilityImageBuffer : SpvCapabilitySampledBuffer;
    case SpvDimTileImageDataEXT: return SpvCapabilityTileImageColorReadAccessEXT;
    case SpvDimSubpassData: return SpvCapabilityInputAttachment;
    case SpvDimCube:
        if (image[IMAGE_ARRAYED])
            return is_storage ? SpvCapabilityImageCubeArray : SpvCapabilitySampledCubeArray;
        return NO_CAPABILITY;
    default: return NO_CAPABILITY;
    }
}

void survey_image_type(Survey *survey, const uint32_t *image)
{
    bool is_storage = image[IMAGE_SAMPLED] == 2 && image[IMAGE_DIM] != SpvDimSubpassData;
    if (ssa_operands(survey->module, image[0])[0] == 64)
        survey_require(survey, SpvCapabilityInt64ImageEXT);
    if (is_storage || image[IMAGE_DIM] != SpvDimCube || !survey->module->was_read)
        survey_require(survey, dimension_capability(image, is_storage));
    if (is_storage && image[IMAGE_MULTISAMPLED])
        survey_require(survey, SpvCapabilityStorageImageMultisample);
    if (is_storage && image[IMAGE_MULTISAMPLED] && image[IMAGE_ARRAYED])
        survey_require(survey, SpvCapabilityImageMSArray);
    survey_enumerant(survey, SPV_OPERAND_IMAGE_FORMAT, image[IMAGE_FORMAT]);
}

static const uint32_t *image_of_type(const Module *module, Id type)
{
    return ssa_operands(module, ssa_op(module, type) == SpvOpTypeSampledImage ? ssa_operands(module, type)[0] : type);
}

/* The optional operands of an instruction on an image. */
static uint32_t image_operand_mask(const Module *module, Id id)
{
    SpvOperands walk = ssa_walk_operands(module, id);
    while (spirv_next_operand(&walk))
        if (walk.kind == SPV_OPERAND_IMAGE_OPERANDS)
            return walk.words[walk.first];
    return 0;
}

void survey_image_access(Survey *survey, Id id)
{
    const Module *module = survey->module;
    SpvOp op = ssa_op(module, id);
    bool has_level = image_operand_mask(module, id) & (SpvImageOperandsBiasMask | SpvImageOperandsLodMask);
    if (op == SpvOpImageGather || op == SpvOpImageSparseGather) {
        survey_require(survey, has_level ? SpvCapabilityImageGatherBiasLodAMD : NO_CAPABILITY);
        return;
    }
    const uint32_t *image = image_of_type(module, ssa_type(module, ssa_operands(module, id)[0]));
    if (image[IMAGE_FORMAT] == SpvImageFormatUnknown && image[IMAGE_DIM] != SpvDimSubpassData && !module->was_read)
        survey_require(survey, op == SpvOpImageWrite ? SpvCapabilityStorageImageWriteWithoutFormat
                                                     : SpvCapabilityStorageImageReadWithoutFormat);
    survey_require(survey, has_level ? SpvCapabilityImageReadWriteLodAMD : NO_CAPABILITY);
}

/* The image may have come through parameters, so no front end can check this. */
void survey_texel_pointer(const Survey *survey, Id id)
{
    const Module *module = survey->module;
    if (ssa_op(module, ssa_pointee(module, id)) == SpvOpTypeVector)
        return;
    switch (ssa_operands(module, ssa_pointee(module, ssa_operands(module, id)[0]))[IMAGE_FORMAT]) {
    case SpvImageFormatR32i:
    case SpvImageFormatR32ui:
    case SpvImageFormatR32f:
    case SpvImageFormatR64i:
    case SpvImageFormatR64ui: break;
    default:
        error_at(module->cx, survey->loc, E_TYPE, "an atomic needs an image of a known format with one component");
        break;
    }
}

typedef struct IndexingNeeds {
    uint32_t dynamic, non_uniform;
} IndexingNeeds;

static IndexingNeeds image_indexing_needs(const uint32_t *image)
{
    bool is_storage = image[IMAGE_SAMPLED] == 2;
    if (image[IMAGE_DIM] == SpvDimSubpassData)
        return (IndexingNeeds){SpvCapabilityInputAttachmentArrayDynamicIndexing,
                               SpvCapabilityInputAttachmentArrayNonUniformIndexing};
    if (image[IMAGE_DIM] == SpvDimBuffer && is_storage)
        return (IndexingNeeds){SpvCapabilityStorageTexelBufferArrayDynamicIndexing,
                               SpvCapabilityStorageTexelBufferArrayNonUniformIndexing};
    if (image[IMAGE_DIM] == SpvDimBuffer)
        return (IndexingNeeds){SpvCapabilityUniformTexelBufferArrayDynamicIndexing,
                               SpvCapabilityUniformTexelBufferArrayNonUniformIndexing};
    return (IndexingNeeds){NO_CAPABILITY, is_storage ? SpvCapabilityStorageImageArrayNonUniformIndexing
                                                     : SpvCapabilitySampledImageArrayNonUniformIndexing};
}

static IndexingNeeds indexing_needs(const Survey *survey, Id pointer_type)
{
    const Module *module = survey->module;
    Id element = survey_pointee(module, pointer_type);
    switch (ssa_op(module, element)) {
    case SpvOpTypeImage:
    case SpvOpTypeSampledImage: return image_indexing_needs(image_of_type(module, element));
    case SpvOpTypeSampler: return (IndexingNeeds){NO_CAPABILITY, SpvCapabilitySampledImageArrayNonUniformIndexing};
    case SpvOpTypeStruct:
        if (ssa_operands(module, pointer_type)[0] == SpvStorageClassUniform &&
            map_get(&survey->block_kinds, element).number == SpvDecorationBlock)
            return (IndexingNeeds){NO_CAPABILITY, SpvCapabilityUniformBufferArrayNonUniformIndexing};
        return (IndexingNeeds){NO_CAPABILITY, SpvCapabilityStorageBufferArrayNonUniformIndexing};
    default: return (IndexingNeeds){NO_CAPABILITY, NO_CAPABILITY};
    }
}

void survey_descriptor_indexing(Survey *survey, Id chain)
{
    const Module *module = survey->module;
    const uint32_t *operands = ssa_operands(module, chain);
    if (!ssa_selects_descriptor(module, chain) || ssa_op(module, operands[1]) == SpvOpConstant)
        return;
    IndexingNeeds needs = indexing_needs(survey, ssa_type(module, operands[0]));
    bool is_non_uniform = ssa_inst(module, chain)->flags & INST_NON_UNIFORM;
    survey_require(survey, is_non_uniform ? needs.non_uniform : needs.dynamic);
}

void survey_atomic(Survey *survey, Id id)
{
    static const uint32_t additions[] = {SpvCapabilityAtomicFloat16AddEXT, SpvCapabilityAtomicFloat32AddEXT,
                                         SpvCapabilityAtomicFloat64AddEXT};
    static const uint32_t extremes[] = {SpvCapabilityAtomicFloat16MinMaxEXT, SpvCapabilityAtomicFloat32MinMaxEXT,
                                        SpvCapabilityAtomicFloat64MinMaxEXT};
    const Module *module = survey->module;
    SpvOp op = ssa_op(module, id);
    const uint32_t *pointer = ssa_operands(module, ssa_type(module, ssa_operands(module, id)[0]));
    Id type = op == SpvOpAtomicStore ? ssa_type(module, ssa_operands(module, id)[3]) : ssa_type(module, id);
    uint32_t width = ssa_operands(module, type)[0];
    if (pointer[0] == SpvStorageClassAtomicCounter && op > SpvOpAtomicIDecrement)
        survey_require(survey, SpvCapabilityAtomicStorageOps);
    else if (ssa_op(module, type) == SpvOpTypeVector)
        survey_require(survey, SpvCapabilityAtomicFloat16VectorNV);
    else if (ssa_op(module, type) == SpvOpTypeInt && width == 64)
        survey_require(survey, SpvCapabilityInt64Atomics);
    else if (op == SpvOpAtomicFAddEXT || op == SpvOpAtomicFMinEXT || op == SpvOpAtomicFMaxEXT)
        survey_require(survey, (op == SpvOpAtomicFAddEXT ? additions : extremes)[width / 32]);
}
