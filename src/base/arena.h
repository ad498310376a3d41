/* Bump allocation. Everything in an arena is released at once, and a failed allocation jumps to the API boundary. */
#ifndef SPRY_BASE_ARENA_H
#define SPRY_BASE_ARENA_H

#include <setjmp.h>

#include "base/common.h"
#include "spry/spry.h"

/* The values that a jump to the API boundary carries. */
typedef enum Escape { ESCAPE_NONE, ESCAPE_OUT_OF_MEMORY, ESCAPE_MEMORY_LIMIT, ESCAPE_REPORTED } Escape;

typedef struct Chunk Chunk;

typedef struct Arena {
    char *next;
    size_t room; /* bytes left at `next` */
    Chunk *chunks;
    Chunk *spares;     /* parts of those that are free again */
    size_t chunk_size; /* of the next chunk */
    size_t total;
    spry_allocator allocator;
    jmp_buf *escape;
} Arena;

enum { ARENA_ALIGNMENT = 8 };

/* malloc and free */
extern const spry_allocator system_allocator;

void arena_init(Arena *arena, const spry_allocator *allocator, size_t first_chunk_size, jmp_buf *escape);
void arena_release(Arena *arena);
void *arena_allocate_chunk(Arena *arena, uint64_t size);

/* The memory is not zeroed. Sizes have 64 bits on every machine, so that a product of a user's count cannot wrap. */
static inline void *arena_allocate(Arena *arena, uint64_t size)
{
    size = align_up(size, ARENA_ALIGNMENT);
    if (UNLIKELY(size >= arena->room))
        return arena_allocate_chunk(arena, size);
    void *memory = arena->next;
    arena->next += (size_t)size;
    arena->room -= (size_t)size;
    return memory;
}

static inline void *arena_allocate_zeroed(Arena *arena, uint64_t size)
{
    return memset(arena_allocate(arena, size), 0, (size_t)size);
}

/* Gives back something large that is no longer read, for later allocations to use. */
void arena_recycle(Arena *arena, void *memory, size_t size);

void *arena_copy(Arena *arena, const void *data, size_t size);

/* Adds a terminating NUL. */
char *arena_copy_text(Arena *arena, const char *text, size_t length);

#endif
