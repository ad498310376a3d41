/* What a spry_cache keeps. It is bounded and may forget anything, and no thread ever waits for another. */
#ifndef SPRY_BASE_CACHE_H
#define SPRY_BASE_CACHE_H

#include "base/arena.h"

/* For a compilation's working memory. */
spry_allocator cache_allocator(spry_cache *cache);

/* A fact is a hash of all that it depends on, so that a changed source asks about another. */
typedef struct Facts Facts;

/* NULL the first time, since many programs make a compiler for each shader; and if there is no memory. */
Facts *cache_facts(spry_cache *cache);
bool facts_have(Facts *facts, uint64_t fact);
void facts_add(Facts *facts, uint64_t fact);

#endif
