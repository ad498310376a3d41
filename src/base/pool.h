/* Free blocks of memory, kept by size. */
#ifndef SPRY_BASE_POOL_H
#define SPRY_BASE_POOL_H

#include "base/arena.h"

/* What is really allocated for a size: a power of two, so that blocks fit again although no two shaders are alike. */
size_t pool_block_size(size_t size);

/* NULL if the pool has no such block. */
void *pool_take(spry_pool *pool, size_t size);
void pool_put(spry_pool *pool, void *block, size_t size);
void pool_release(spry_pool *pool, spry_allocator source);

#endif
