#include "common/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "common/program.h"
#include "common/system.h"

/* Each allocation points to the one before it, so that a leak checker sees that all are still held. */
typedef union Header {
    union Header *previous;
    long double alignment;
} Header;

static Header *latest;

void *allocate(size_t size)
{
    Header *header = size < SIZE_MAX / 2 ? malloc(sizeof *header + size) : NULL;
    if (!header)
        fail("out of memory");
    enter_critical_section(LOCK_MEMORY);
    header->previous = latest;
    latest = header;
    leave_critical_section(LOCK_MEMORY);
    return header + 1;
}

const void *mark_memory(void)
{
    return latest;
}

void free_memory_since(const void *mark)
{
    while (latest != mark) {
        Header *previous = latest->previous;
        free(latest);
        latest = previous;
    }
}

void *allocate_copy(const void *old, size_t used, size_t size)
{
    return used ? memcpy(allocate(size), old, used) : allocate(size);
}

static void *take_block(void *user, size_t size)
{
    (void)user;
    return size >= HUGE_PAGE_BYTES ? allocate_huge(size) : malloc(size);
}

static void release_block(void *user, void *block, size_t size)
{
    (void)user;
    (void)size;
    free(block);
}

const spry_allocator compilation_allocator = {take_block, release_block, NULL};

void *make_room(void *items, size_t count, size_t *capacity, size_t item_size)
{
    if (count < *capacity)
        return items;
    *capacity = 2 * count + 4;
    return allocate_copy(items, count * item_size, *capacity * item_size);
}
