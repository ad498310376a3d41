#include "ssa/descriptors.h"

static DescriptorKind image_descriptor_kind(const uint32_t *image)
{
    bool is_storage = image[IMAGE_SAMPLED] == IMAGE_IS_STORAGE;
    switch (image[IMAGE_DIM]) {
    case SpvDimSubpassData: return DESCRIPTOR_INPUT_ATTACHMENT;
    case SpvDimBuffer: return is_storage ? DESCRIPTOR_STORAGE_TEXEL_BUFFER : DESCRIPTOR_UNIFORM_TEXEL_BUFFER;
    default: return is_storage ? DESCRIPTOR_STORAGE_IMAGE : DESCRIPTOR_SAMPLED_IMAGE;
    }
}

static DescriptorKind descriptor_kind_of(const Annotations *annotations, Id variable)
{
    const Module *module = annotations->module;
    Id type = ssa_without_arrays(module, ssa_pointee(module, variable));
    switch (ssa_op(module, type)) {
    case SpvOpTypeSampler: return DESCRIPTOR_SAMPLER;
    case SpvOpTypeAccelerationStructureKHR: return DESCRIPTOR_ACCELERATION_STRUCTURE;
    case SpvOpTypeImage: return image_descriptor_kind(ssa_operands(module, type));
    case SpvOpTypeSampledImage: {
        DescriptorKind image = image_descriptor_kind(ssa_operands(module, ssa_operands(module, type)[0]));
        return image == DESCRIPTOR_SAMPLED_IMAGE ? DESCRIPTOR_COMBINED_SAMPLER : image;
    }
    case SpvOpTypeStruct:
        if (ssa_storage(module, variable) == SpvStorageClassStorageBuffer ||
            ssa_decoration(annotations, type, SpvDecorationBufferBlock))
            return DESCRIPTOR_STORAGE_BUFFER;
        return DESCRIPTOR_UNIFORM_BUFFER;
    default: return DESCRIPTOR_OTHER;
    }
}

SsaDescriptors ssa_descriptors(const Annotations *annotations)
{
    const Module *module = annotations->module;
    SsaDescriptors descriptors = {0};
    FOR_EACH_INST (module, id, module->globals) {
        if (ssa_op(module, id) != SpvOpVariable || !ssa_decoration(annotations, id, SpvDecorationBinding))
            continue;
        SsaDescriptor descriptor = {
            .variable = id,
            .kind = descriptor_kind_of(annotations, id),
            .set = ssa_decoration(annotations, id, SpvDecorationDescriptorSet),
            .binding = ssa_decoration(annotations, id, SpvDecorationBinding),
        };
        PUSH(module->cx, descriptors, descriptor);
    }
    return descriptors;
}
