/* Paths, by the rules of the system that spry is built for, and the search for an included file. */
#ifndef SPRY_SHARED_PATHS_H
#define SPRY_SHARED_PATHS_H

#include <stdio.h>

#include "shared/buffer.h"
#include "spry/spry.h"

#ifdef _WIN32
#define IS_WINDOWS true
#else
#define IS_WINDOWS false
#endif

bool is_path_separator(char c);
bool is_absolute_path(const char *path);

/* Points into `path`. */
const char *path_base_name(const char *path);

/* Adds a path with make's special characters escaped. False if it holds a line break, which has no escape. */
bool buffer_add_make_path(Buffer *buffer, const char *path);

/* Adds all that is left of a stream. False if that cannot be read. */
bool buffer_add_stream(Buffer *buffer, FILE *stream);

/* Fills `found` and returns true if there is a file at `path`, which lasts only for the call. */
typedef bool OpenInclude(void *user, const char *path, spry_source *found);

typedef struct IncludeSearch {
    const char *const *directories;
    size_t directory_count;
    bool tries_outer_includers; /* "name" is sought beside every file in the chain of includes, not just the last */
    Buffer includers;           /* if so, that chain's names, each with its NUL, for the caller to free */
} IncludeSearch;

/* Tries each place where the file could be, in order. It must see every request of a compilation. */
bool search_for_include(IncludeSearch *search, const spry_include_request *request, OpenInclude *open, void *user,
                        spry_source *found);

#endif
