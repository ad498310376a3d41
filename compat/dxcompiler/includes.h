/* Asks a caller's IDxcIncludeHandler for includes, by the names that DXC would, and once for each that it has. */
#ifndef SPRY_DXCOMPILER_INCLUDES_H
#define SPRY_DXCOMPILER_INCLUDES_H

#include "shared/paths.h"

typedef struct IncludedFile {
    Buffer name, text;
} IncludedFile;

typedef struct Includes {
    void *handler; /* NULL has no files */
    IncludeSearch search;
    Buffer files; /* of IncludedFile */
} Includes;

/* A spry_include_fn, whose `user` is an Includes. */
bool include_from_handler(void *user, const spry_include_request *request, spry_source *found);

void free_includes(Includes *includes);

#endif
