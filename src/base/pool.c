#include "base/pool.h"

static size_t pool_size_class(size_t size)
{
    size_t size_class = 0;
    while ((sizeof(void *) << size_class) < size)
        size_class++;
    return size_class;
}

size_t pool_block_size(size_t size)
{
    return sizeof(void *) << pool_size_class(size);
}

/* A free block starts with the address of the next. */
void *pool_take(spry_pool *pool, size_t size)
{
    void **list = &pool->free_blocks[pool_size_class(size)];
    void **block = *list;
    if (block)
        *list = *block;
    return block;
}

void pool_put(spry_pool *pool, void *block, size_t size)
{
    void **list = &pool->free_blocks[pool_size_class(size)];
    *(void **)block = *list;
    *list = block;
}

void pool_release(spry_pool *pool, spry_allocator source)
{
    for (size_t i = 0; source.release && i < COUNT_OF(pool->free_blocks); i++) {
        while (pool->free_blocks[i]) {
            size_t size = sizeof(void *) << i;
            source.release(source.user, pool_take(pool, size), size);
        }
    }
}

static void *take_from_pool(void *pool, size_t size)
{
    void *block = pool_take(pool, size);
    return block ? block : system_allocator.allocate(NULL, pool_block_size(size));
}

static void return_to_pool(void *pool, void *block, size_t size)
{
    pool_put(pool, block, size);
}

spry_allocator spry_pool_allocator(spry_pool *pool)
{
    return (spry_allocator){take_from_pool, return_to_pool, pool};
}

void spry_pool_clear(spry_pool *pool)
{
    pool_release(pool, system_allocator);
}
