/* Strings and paths. What these return lasts until the program ends. */
#ifndef SPRY_CLI_TEXT_H
#define SPRY_CLI_TEXT_H

#include "common/memory.h"
#include "shared/paths.h"

typedef LIST(const char *) TextList;

bool text_equals(const char *a, const char *b);
bool text_starts_with(const char *text, const char *prefix);
bool text_ends_with(const char *text, const char *suffix);

/* The first `head_length` bytes of `head`, and then `tail`. */
char *text_join(const char *head, size_t head_length, const char *tail);

/* Takes the buffer's text, and frees the buffer. */
char *text_from_buffer(Buffer *buffer);

/* Points into `path`. The extension includes its dot, and is empty if there is none. */
const char *path_extension(const char *path);

/* Where `name` is, seen from the directory that holds `file`. An absolute name stays as it is. */
char *path_beside(const char *file, const char *name);

#endif
