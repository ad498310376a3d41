#include "base/arena.h"

#include <stdlib.h>

#include "base/bounds.h"

struct Chunk {
    Chunk *older;
    size_t size;
};

/* Once a compilation has proved large, it takes memory in pieces that can each be one huge page. */
enum { SMALL_CHUNK = 128 << 10, LARGE_CHUNK = 2 << 20 };
enum { SMALLEST_SPARE = 4 << 10 };

/* A chunk for each object lets AddressSanitizer see overruns. */
#ifdef SPRY_SEPARATE_ALLOCATIONS
static const bool shares_chunks = false;
#else
static const bool shares_chunks = true;
#endif

static void *default_allocate(void *user, size_t size)
{
    (void)user;
    return malloc(size);
}

static void default_release(void *user, void *memory, size_t size)
{
    (void)user;
    (void)size;
    free(memory);
}

const spry_allocator system_allocator = {default_allocate, default_release, NULL};

void arena_init(Arena *arena, const spry_allocator *allocator, size_t first_chunk_size, jmp_buf *escape)
{
    *arena = (Arena){.chunk_size = first_chunk_size, .allocator = *allocator, .escape = escape};
    if (!allocator->allocate)
        arena->allocator = system_allocator;
}

void arena_release(Arena *arena)
{
    spry_allocator allocator = arena->allocator;
    Chunk *chunk = arena->chunks;
    while (chunk && allocator.release) {
        Chunk *older = chunk->older;
        allocator.release(allocator.user, chunk, chunk->size);
        chunk = older;
    }
}

void arena_recycle(Arena *arena, void *memory, size_t size)
{
#ifndef NDEBUG
    if (size)
        memset(memory, 0xDD, size); /* so that a stale reader fails its tests */
#endif
    if (!shares_chunks || size < SMALLEST_SPARE)
        return;
    Chunk *spare = memory;
    *spare = (Chunk){arena->spares, size - size % ARENA_ALIGNMENT};
    arena->spares = spare;
}

/* Only the latest is tried. Whichever has more room left, of it and the current chunk, is used next. */
static void *take_from_spare(Arena *arena, size_t size)
{
    Chunk spare = *arena->spares;
    char *memory = (char *)arena->spares;
    arena->spares = spare.older;
    if (spare.size - size > arena->room) {
        arena->next = memory + size;
        arena->room = spare.size - size;
    }
    return memory;
}

void *arena_allocate_chunk(Arena *arena, uint64_t size)
{
    if (arena->spares && size <= arena->spares->size)
        return take_from_spare(arena, (size_t)size);
    if (size > LIMIT_MEMORY_BYTES || arena->total + size > LIMIT_MEMORY_BYTES)
        longjmp(*arena->escape, ESCAPE_MEMORY_LIMIT);

    /* A large object gets a chunk to itself, so that the rest of the current one stays in use. */
    bool is_shared = shares_chunks && size <= arena->chunk_size / 2;
    size_t chunk_size = is_shared ? arena->chunk_size : sizeof(Chunk) + (size_t)size;
    Chunk *chunk = arena->allocator.allocate(arena->allocator.user, chunk_size);
    if (!chunk)
        longjmp(*arena->escape, ESCAPE_OUT_OF_MEMORY);
    *chunk = (Chunk){arena->chunks, chunk_size};
    arena->chunks = chunk;
    arena->total += chunk_size;

    char *memory = (char *)(chunk + 1);
    if (is_shared) {
        arena->next = memory + (size_t)size;
        arena->room = chunk_size - sizeof(Chunk) - (size_t)size;
        arena->chunk_size = chunk_size <= SMALL_CHUNK ? 2 * chunk_size : LARGE_CHUNK;
    }
    return memory;
}

void *arena_copy(Arena *arena, const void *data, size_t size)
{
    return size ? memcpy(arena_allocate(arena, size), data, size) : NULL;
}

char *arena_copy_text(Arena *arena, const char *text, size_t length)
{
    char *copy = arena_allocate(arena, length + 1);
    if (length)
        memcpy(copy, text, length);
    copy[length] = '\0';
    return copy;
}
