/* spry: the interface of a SPIR-V module, in enough detail to build a pipeline layout and fill its buffers. */
#ifndef SPRY_REFLECT_H
#define SPRY_REFLECT_H

#include "spry.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Stands for a number that the module does not give. A name that it does not give is "". */
#define SPRY_NONE UINT32_MAX

typedef enum spry_type_kind {
    SPRY_TYPE_OPAQUE, /* an image, a sampler, or anything else that has no parts to describe */
    SPRY_TYPE_BOOL,   /* these four are scalars, vectors or matrices */
    SPRY_TYPE_INT,
    SPRY_TYPE_UINT,
    SPRY_TYPE_FLOAT,
    SPRY_TYPE_ADDRESS, /* a 64-bit device address */
    SPRY_TYPE_ARRAY,
    SPRY_TYPE_STRUCT
} spry_type_kind;

typedef struct spry_type spry_type;

typedef struct spry_member {
    const char *name;
    const spry_type *type;
    uint32_t offset;        /* in bytes, from the start of the structure; SPRY_NONE outside a buffer */
    uint32_t size;          /* in bytes; 0 for an array whose length is set at run time */
    uint32_t matrix_stride; /* of a matrix, or of those in an array; otherwise 0 */
    bool is_row_major;
    uint32_t location; /* in a block of inputs or outputs, if it has its own */
} spry_member;

struct spry_type {
    spry_type_kind kind;
    const char *name; /* as GLSL spells it, such as "mat3x4", "Light[8]" or "sampler2DArray" */
    uint32_t id;      /* in the module */

    uint32_t bits;          /* of each scalar */
    uint32_t rows, columns; /* a scalar has one of each, and a vector one column */

    const spry_type *element;
    uint32_t length; /* 0 if it is set at run time; the default, if specialization constants set it */
    uint32_t stride; /* in bytes; 0 outside a buffer */

    const spry_member *members;
    size_t member_count;
    uint32_t size; /* of a structure in a buffer: where its last byte ends, with no elements in a runtime array */
};

/* The values are those of VkDescriptorType. */
typedef enum spry_descriptor_kind {
    SPRY_DESCRIPTOR_SAMPLER,
    SPRY_DESCRIPTOR_COMBINED_IMAGE_SAMPLER,
    SPRY_DESCRIPTOR_SAMPLED_IMAGE,
    SPRY_DESCRIPTOR_STORAGE_IMAGE,
    SPRY_DESCRIPTOR_UNIFORM_TEXEL_BUFFER,
    SPRY_DESCRIPTOR_STORAGE_TEXEL_BUFFER,
    SPRY_DESCRIPTOR_UNIFORM_BUFFER,
    SPRY_DESCRIPTOR_STORAGE_BUFFER,
    SPRY_DESCRIPTOR_INPUT_ATTACHMENT = 10,
    SPRY_DESCRIPTOR_ACCELERATION_STRUCTURE = 1000150000,
    SPRY_DESCRIPTOR_TENSOR = 1000460000
} spry_descriptor_kind;

typedef struct spry_descriptor {
    const char *name;      /* of the variable, or else of its block */
    const spry_type *type; /* of one descriptor, without the array around it */
    spry_descriptor_kind kind;
    uint32_t set, binding;
    uint32_t count;  /* 0 if the pipeline chooses it */
    uint32_t stages; /* a VkShaderStageFlags, of the entry points that use it */
    uint32_t input_attachment;
    bool is_readable, is_writable;
    uint32_t format;         /* the VkFormat that an image or a texel buffer must have; 0 if any will do */
    const char *format_name; /* such as "VK_FORMAT_R32_UINT"; NULL if any will do */
} spry_descriptor;

/* With `offset`, `size` and `stages`, it is a VkPushConstantRange. */
typedef struct spry_push_constants {
    const char *name;
    const spry_type *type;
    uint32_t offset, size, stages;
} spry_push_constants;

typedef struct spry_spec_constant {
    const char *name;
    const spry_type *type;
    uint32_t id;
    uint64_t default_bits;
    double default_value; /* the nearest, for a 64-bit integer */
} spry_spec_constant;

/* An input or an output. */
typedef struct spry_varying {
    const char *name;
    const spry_type *type;
    const char *builtin; /* as SPIR-V spells it, such as "Position"; NULL for one of the user's */
    uint32_t location, component;
    uint32_t index; /* 1 for the second source of a dual-source blend, and otherwise 0 */
} spry_varying;

typedef struct spry_entry_point {
    const char *name;
    spry_stage stage;
    uint32_t workgroup_size[3];           /* zeros in a stage that has none */
    uint32_t workgroup_size_ids[3];       /* of the specialization constants that set them */
    const spry_varying *inputs, *outputs; /* in order of location, and then the builtins */
    size_t input_count, output_count;
    const spry_descriptor *const *descriptors; /* those that it uses */
    size_t descriptor_count;
    const spry_push_constants *push_constants; /* NULL unless it uses some */
} spry_entry_point;

/* A feature to enable, or a property that the device must have. */
typedef struct spry_feature {
    const char *name;      /* a member, such as "shaderInt64"; or a bit, such as "VK_SUBGROUP_FEATURE_VOTE_BIT" */
    const char *structure; /* one that holds it, such as "VkPhysicalDeviceFeatures" */
} spry_feature;

/* What a device needs to run a module. Both lists are in order of name. */
typedef struct spry_requirements {
    spry_target vulkan_version;    /* the oldest that will do */
    const char *const *extensions; /* those that are not part of that version; SPIR-V's name, if Vulkan's is unknown */
    size_t extension_count;
    const spry_feature *features;
    size_t feature_count;
} spry_requirements;

typedef struct spry_reflection {
    spry_spirv_version spirv_version;
    const spry_entry_point *entry_points;
    size_t entry_point_count;
    const spry_descriptor *descriptors; /* in order of set and binding, whether or not they are used */
    size_t descriptor_count;
    const spry_push_constants *push_constants;
    size_t push_constant_count;
    const spry_spec_constant *spec_constants; /* in order of id */
    size_t spec_constant_count;
    spry_requirements requirements;
} spry_reflection;

/* Describes a module of `size` bytes, from any compiler, in the result's `reflection`. `allocator` may be NULL. */
SPRY_API const spry_result *spry_reflect(const void *module, size_t size, const spry_allocator *allocator);

/* A shader as its source has it. Unlike a module, this keeps `bool`, and tells which members the code uses. */

typedef enum spry_storage {
    SPRY_STORAGE_INPUT,
    SPRY_STORAGE_OUTPUT,
    SPRY_STORAGE_UNIFORM, /* a uniform block, an opaque resource, or one of OpenGL's loose uniforms */
    SPRY_STORAGE_BUFFER,
    SPRY_STORAGE_PUSH_CONSTANT
} spry_storage;

typedef struct spry_global {
    const char *name;      /* "" for a block with no instance name */
    const spry_type *type; /* with no `id` */
    spry_storage storage;
    uint32_t set, binding, location;
    uint32_t offset;        /* of an atomic counter */
    const char *block_name; /* what other stages and OpenGL call a block; NULL for anything else */
    bool is_readable, is_writable;
} spry_global;

/* A mention of a global, or of a part of one. */
typedef struct spry_use {
    const spry_global *global;
    const uint32_t *path; /* the element or member at each level, outermost first; SPRY_NONE for a computed index */
    size_t depth;
} spry_use;

typedef struct spry_description {
    spry_stage stage;
    const spry_global *globals; /* in order of declaration, whether or not they are used */
    size_t global_count;
    const spry_use *uses; /* in the order of the source, by the code that can run */
    size_t use_count;
    uint32_t workgroup_size[3]; /* zeros in a stage that has none */
} spry_description;

/* Describes a kept shader, as it is now placed, in the result's `description`. */
SPRY_API const spry_result *spry_describe(spry_shader *shader);

#ifdef __cplusplus
}
#endif

#endif
