/* spry: writes a shader as source for another graphics API.
 *
 * Point `emit` in the options of spry_compile at a spry_emit_options. The result then has `text` and `emitted` in
 * place of `words`. */
#ifndef SPRY_EMIT_H
#define SPRY_EMIT_H

#include "spry.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Where the caller wants a resource. A name that the shader lacks is passed over, so stages can share one list. */
typedef struct spry_emit_place {
    const char *name; /* the `name` of a spry_emitted_resource */
    uint32_t group;   /* the set, bind group or register space; OpenGL has none */
    uint32_t binding;
} spry_emit_place;

typedef struct spry_emit_options {
    const char *target; /* one that spry_emit_target gives, such as "essl300" */
    const spry_emit_place *places;
    size_t place_count;
    bool remaps_depth;             /* for OpenGL: move the position's z from [0, w] to [-w, w] */
    bool keeps_locations;          /* GLSL 3.30 and 4.00 link by location, through an extension, and not by name */
    bool uses_argument_buffers;    /* Metal: each set is an argument buffer */
    bool reads_images_as_textures; /* for HLSL: a read-only storage image is a texture, at a t register */
    bool adds_first_indices; /* for HLSL: vertices and instances count from the draw's first, which a buffer supplies */

    /* What the other tessellation stage says about the patch: the `tessellation` of its reflection, such as
     * "quads,fractional_odd_spacing,cw,vertices=4". "input_vertices=N" is the size of the patches that are drawn. */
    const char *tessellation;
} spry_emit_options;

typedef enum spry_emitted_kind {
    SPRY_EMITTED_UNIFORM_BUFFER,
    SPRY_EMITTED_STORAGE_BUFFER,
    SPRY_EMITTED_PUSH_CONSTANTS, /* a uniform buffer with the same bytes, except in Vulkan */
    SPRY_EMITTED_TEXTURE,
    SPRY_EMITTED_SAMPLER,
    SPRY_EMITTED_COMBINED_SAMPLER,
    SPRY_EMITTED_STORAGE_IMAGE,
    SPRY_EMITTED_ACCELERATION_STRUCTURE,
    SPRY_EMITTED_ARGUMENT_BUFFER, /* Metal: it holds other resources */
    SPRY_EMITTED_BUFFER_SIZES, /* Metal: an array of uint32_t, with the length in bytes of each buffer that needs_size
                                */

    /* Constant buffers of HLSL */
    SPRY_EMITTED_SHADER_RECORD,
    SPRY_EMITTED_DRAW_PARAMETERS, /* three ints: the draw's base vertex, its base instance and its index */
    SPRY_EMITTED_WORKGROUP_COUNT  /* three uints: the size of the dispatch */
} spry_emitted_kind;

/* A resource of the input. */
typedef struct spry_emitted_origin {
    const char *name; /* "" if it has none */
    uint32_t set, binding;
} spry_emitted_origin;

typedef struct spry_emitted_resource {
    spry_emitted_kind kind;
    const char *name; /* what the API finds it by: in GLSL, a buffer's block name */
    uint32_t group, binding;
    spry_emitted_origin origin;
    spry_emitted_origin sampler; /* what a texture was combined with; otherwise its `name` is NULL */
    bool is_writable;            /* a storage buffer or image that is not declared read-only: in HLSL, a u register */

    /* Metal */
    const char *argument_buffer; /* the `name` of the one in which `binding` is its id, or NULL */
    bool needs_size;
    uint32_t size_index; /* where its length goes in the SPRY_EMITTED_BUFFER_SIZES */
} spry_emitted_resource;

/* An input or output that is not built in. */
typedef struct spry_emitted_port {
    const char *name;
    uint32_t location;
    bool is_output;
} spry_emitted_port;

/* A specialization constant, which is a macro in OpenGL and HLSL, and an override in WGSL. */
typedef struct spry_emitted_constant {
    const char *name;
    uint32_t id;
} spry_emitted_constant;

typedef struct spry_emitted {
    const char *entry_point;
    const spry_emitted_resource *resources; /* those that the entry point uses */
    size_t resource_count;
    const spry_emitted_port *ports;
    size_t port_count;
    const spry_emitted_constant *constants;
    size_t constant_count;
    uint32_t workgroup_size[3];     /* by default; 0 if there is none, or if it is computed from constants */
    uint32_t workgroup_size_ids[3]; /* of the specialization constants that set them, or UINT32_MAX */
    const char *tessellation;       /* what a tessellation stage says about the patch; otherwise NULL */
} spry_emitted;

/* The name of each target in turn; NULL after the last. */
SPRY_API const char *spry_emit_target(size_t index);

#ifdef __cplusplus
}
#endif

#endif
