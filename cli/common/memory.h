/* A command's settings and sources last as long as it does, so none is freed singly. Running out of memory ends it. */
#ifndef SPRY_CLI_MEMORY_H
#define SPRY_CLI_MEMORY_H

#include <stdbool.h>
#include <stddef.h>

#include "spry/spry.h"

/* Any thread may call these. The memory is not zeroed. */
void *allocate(size_t size);

/* For a command that works in rounds: frees all that was allocated after the mark, while no other thread runs. */
const void *mark_memory(void);
void free_memory_since(const void *mark);

/* New memory of `size` bytes that starts with a copy of the `used` bytes at `old`. */
void *allocate_copy(const void *old, size_t used, size_t size);

/* For compilations, whose memory is freed. */
extern const spry_allocator compilation_allocator;

/* All zeros is an empty list. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a type cannot be parenthesised */
#define LIST(Item)                                                                                                     \
    struct {                                                                                                           \
        Item *items;                                                                                                   \
        size_t count, capacity;                                                                                        \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

#define APPEND(list, ...)                                                                                              \
    ((list).items = make_room((list).items, (list).count, &(list).capacity, sizeof *(list).items),                     \
     (void)((list).items[(list).count++] = __VA_ARGS__))

void *make_room(void *items, size_t count, size_t *capacity, size_t item_size);

#endif
