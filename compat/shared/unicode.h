/* Text in UTF-8, UTF-16 and UTF-32. What is not well formed becomes U+FFFD when it is converted. */
#ifndef SPRY_SHARED_UNICODE_H
#define SPRY_SHARED_UNICODE_H

#include <stdint.h>

#include "shared/buffer.h"

typedef struct Encoding {
    size_t unit_size; /* 1, 2 or 4 bytes */
    bool is_big_endian;
} Encoding;

/* Returns the size of the well-formed UTF-8 sequence that starts `bytes`, or 0. `length` is at least 1. */
size_t decode_utf8(const unsigned char *bytes, size_t length, uint32_t *code_point);

/* Returns the size of the byte order mark that starts the text, and sets `*encoding` by it; or returns 0. */
size_t read_byte_order_mark(const void *bytes, size_t size, Encoding *encoding);

void buffer_add_as_utf8(Buffer *buffer, const void *bytes, size_t size, Encoding encoding);

/* Adds UTF-8 as wchar_t, with a wide NUL after it that counts in the buffer's length. */
void buffer_add_as_wide(Buffer *buffer, const char *text, size_t length);

#endif
