#include "base/cache.h"

#include <stdatomic.h>

#include "base/pool.h"

enum { MOST_IDLE_BYTES = 64 << 20, FACT_ROW_BITS = 14, FACTS_A_ROW = 4 };

/* The top of a hash chooses a row, and a slot holds as much of the rest as fits. */
struct Facts {
    atomic_uintptr_t rows[1 << FACT_ROW_BITS][FACTS_A_ROW];
};

struct spry_cache {
    spry_allocator source;
    _Atomic(Facts *) facts;
    atomic_bool was_asked;
    atomic_size_t holders; /* the caller, and each block that is in use: a kept shader may outlive spry_cache_free */

    atomic_bool is_locked; /* guards the rest */
    spry_pool idle;
    size_t idle_bytes;
};

spry_cache *spry_cache_new(const spry_allocator *allocator)
{
    spry_allocator source = allocator && allocator->allocate ? *allocator : system_allocator;
    spry_cache *cache = source.allocate(source.user, sizeof *cache);
    if (cache)
        *cache = (spry_cache){.source = source, .holders = 1};
    return cache;
}

static void release_to_source(spry_allocator source, void *memory, size_t size)
{
    if (memory && source.release)
        source.release(source.user, memory, size);
}

static void let_go(spry_cache *cache)
{
    if (atomic_fetch_sub(&cache->holders, 1) > 1)
        return;
    pool_release(&cache->idle, cache->source);
    release_to_source(cache->source, atomic_load(&cache->facts), sizeof(Facts));
    release_to_source(cache->source, cache, sizeof *cache);
}

void spry_cache_free(spry_cache *cache)
{
    if (cache)
        let_go(cache);
}

/* Memory. A thread that finds the pool in use goes to the source instead. */

static bool try_to_lock(spry_cache *cache)
{
    return !atomic_exchange_explicit(&cache->is_locked, true, memory_order_acquire);
}

static void unlock(spry_cache *cache)
{
    atomic_store_explicit(&cache->is_locked, false, memory_order_release);
}

static void *take_from_cache(void *user, size_t size)
{
    spry_cache *cache = user;
    size = pool_block_size(size);
    void *block = NULL;
    if (try_to_lock(cache)) {
        block = pool_take(&cache->idle, size);
        cache->idle_bytes -= block ? size : 0;
        unlock(cache);
    }
    if (!block)
        block = cache->source.allocate(cache->source.user, size);
    if (block)
        atomic_fetch_add(&cache->holders, 1);
    return block;
}

static void return_to_cache(void *user, void *block, size_t size)
{
    spry_cache *cache = user;
    size = pool_block_size(size);
    if (try_to_lock(cache)) {
        if (cache->idle_bytes + size <= MOST_IDLE_BYTES) {
            pool_put(&cache->idle, block, size);
            cache->idle_bytes += size;
            block = NULL;
        }
        unlock(cache);
    }
    release_to_source(cache->source, block, size);
    let_go(cache);
}

spry_allocator cache_allocator(spry_cache *cache)
{
    return (spry_allocator){take_from_cache, return_to_cache, cache};
}

/* Facts */

Facts *cache_facts(spry_cache *cache)
{
    Facts *known = atomic_load(&cache->facts);
    if (known || !atomic_exchange(&cache->was_asked, true))
        return known;
    Facts *facts = cache->source.allocate(cache->source.user, sizeof *facts);
    if (!facts)
        return NULL;
    memset(facts, 0, sizeof *facts);
    if (atomic_compare_exchange_strong(&cache->facts, &known, facts))
        return facts;
    release_to_source(cache->source, facts, sizeof *facts);
    return known;
}

static size_t row_of_fact(uint64_t fact)
{
    return (size_t)(fact >> (64 - FACT_ROW_BITS));
}

/* Never 0, which marks an empty slot. */
static uintptr_t tag_of_fact(uint64_t fact)
{
    return (uintptr_t)(fact ^ fact >> 32) | 1;
}

bool facts_have(Facts *facts, uint64_t fact)
{
    for (uint32_t i = 0; i < FACTS_A_ROW; i++)
        if (atomic_load_explicit(&facts->rows[row_of_fact(fact)][i], memory_order_relaxed) == tag_of_fact(fact))
            return true;
    return false;
}

/* The oldest of its row makes way. */
void facts_add(Facts *facts, uint64_t fact)
{
    uintptr_t tag = tag_of_fact(fact);
    for (uint32_t i = 0; tag && i < FACTS_A_ROW; i++)
        tag = atomic_exchange_explicit(&facts->rows[row_of_fact(fact)][i], tag, memory_order_relaxed);
}
