#include "base/array.h"

void *array_grow(Arena *arena, const void *items, uint32_t count, uint64_t extra, uint32_t *capacity, size_t item_size)
{
    uint64_t wanted = MAX(MAX(2 * (uint64_t)*capacity, count + extra), 8);
    void *grown = arena_allocate(arena, wanted * item_size); /* its memory limit keeps `wanted` within 32 bits */
    if (count)
        memcpy(grown, items, count * item_size);
    *capacity = (uint32_t)wanted;
    return grown;
}
