/* The descriptors that a module declares. */
#ifndef SPRY_SSA_DESCRIPTORS_H
#define SPRY_SSA_DESCRIPTORS_H

#include "ssa/annotations.h"

/* The operands of an OpTypeImage. */
enum { IMAGE_COMPONENT, IMAGE_DIM, IMAGE_DEPTH, IMAGE_ARRAYED, IMAGE_MULTISAMPLED, IMAGE_SAMPLED, IMAGE_FORMAT };

/* The values of IMAGE_SAMPLED. */
enum { IMAGE_IS_SAMPLED = 1, IMAGE_IS_STORAGE = 2 };

/* Vulkan's descriptor types. */
typedef enum DescriptorKind {
    DESCRIPTOR_UNIFORM_BUFFER,
    DESCRIPTOR_SAMPLER,
    DESCRIPTOR_SAMPLED_IMAGE,
    DESCRIPTOR_UNIFORM_TEXEL_BUFFER,
    DESCRIPTOR_STORAGE_IMAGE,
    DESCRIPTOR_STORAGE_TEXEL_BUFFER,
    DESCRIPTOR_STORAGE_BUFFER,
    DESCRIPTOR_COMBINED_SAMPLER,
    DESCRIPTOR_INPUT_ATTACHMENT,
    DESCRIPTOR_ACCELERATION_STRUCTURE,
    DESCRIPTOR_OTHER,
} DescriptorKind;

typedef struct SsaDescriptor {
    Id variable;
    DescriptorKind kind;
    uint32_t *set, *binding; /* the operands of its decorations; `set` may be NULL in OpenGL */
} SsaDescriptor;

typedef ARRAY(SsaDescriptor) SsaDescriptors;

/* The variables that have a binding, in order. */
SsaDescriptors ssa_descriptors(const Annotations *annotations);

#endif
