/* A resource of the written Metal, from its type to its index. */
#ifndef SPRY_EMIT_MSL_RESOURCES_H
#define SPRY_EMIT_MSL_RESOURCES_H

#include "emit/msl/writer.h"

/* Each has indices of its own. */
typedef enum MetalTable { TABLE_BUFFERS, TABLE_TEXTURES, TABLE_SAMPLERS, TABLE_ARGUMENTS } MetalTable;

struct MetalResource {
    uint32_t index; /* in the reflection */
    const char *name;
    const char *type; /* of one element; of a buffer, what the pointer leads to */
    bool is_buffer, is_array, is_placed, is_measured;
    uint32_t count; /* 0 for an array with no length */
    MetalTable table;
    MetalGlobal *global;   /* its own, or its holder's */
    MetalResource *holder; /* the argument buffer that it lies in */
    uint64_t rank;         /* what the resources are being sorted by */

    /* Of an argument buffer */
    const char *structure; /* NULL if it is one array with no length */
    uint32_t end;          /* of the ids that are in use */
};

static inline spry_emitted_resource *reflection_of(const Emitter *e, const MetalResource *resource)
{
    return &e->resources.items[resource->index];
}

static inline const char *element_type_name(const Emitter *e, const MetalResource *resource)
{
    return resource->is_buffer ? emit_format(e, "%s*", resource->type) : resource->type;
}

#endif
