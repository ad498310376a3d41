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

void *array_move(Arena *arena, void *items, uint32_t count, uint64_t extra, uint32_t *capacity, size_t item_size)
{
    size_t old_size = *capacity * item_size;
    void *grown = array_grow(arena, items, count, extra, capacity, item_size);
    arena_recycle(arena, items, old_size);
    return grown;
}
