/* Reads a manifest, which lists a project's shaders and their flags. It opens no file, and a mistake does not exit. */
#ifndef SPRY_CLI_MANIFEST_H
#define SPRY_CLI_MANIFEST_H

#include "common/text.h"

/* One line, with one value chosen from each of its sets. */
typedef struct Variant {
    unsigned line;
    TextList arguments; /* for `spry`, with a NULL after the last; paths start from the manifest's directory */
    TextList choices;   /* "NAME=VALUE" for each set */
} Variant;

typedef struct Manifest {
    LIST(Variant) variants;
    const char *mistake; /* if not NULL, why the reading stopped */
    unsigned mistake_line;
} Manifest;

/* `text` is in UTF-8, with no byte order mark. */
Manifest read_manifest(const char *text);

#endif
