/* Text that grows on the heap. All zeros is empty. Running out of memory is recorded, for one check at the end. */
#ifndef SPRY_SHARED_BUFFER_H
#define SPRY_SHARED_BUFFER_H

#include <stdbool.h>
#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

typedef struct Buffer {
    char *bytes; /* with a NUL after the last */
    size_t length, capacity;
    bool has_failed;
} Buffer;

void buffer_add_bytes(Buffer *buffer, const void *bytes, size_t length);
void buffer_add(Buffer *buffer, const char *text);

#ifdef __GNUC__
__attribute__((format(printf, 2, 3)))
#endif
void buffer_printf(Buffer *buffer, const char *format, ...);

/* For a buffer that is an array. */
#define ADD_ITEM(buffer, item) buffer_add_bytes(&(buffer), &(item), sizeof(item))
#define ITEMS(buffer) ((const void *)(buffer).bytes)
#define ITEM_COUNT(buffer, Item) ((buffer).length / sizeof(Item))

/* Never NULL. */
const char *buffer_text(const Buffer *buffer);

/* Leaves it empty, and fit to use again. */
void buffer_free(Buffer *buffer);

#endif
