/* The rule that tells make or ninja which files an output came from. */
#ifndef SPRY_CLI_DEPFILE_H
#define SPRY_CLI_DEPFILE_H

#include "common/sources.h"
#include "shared/buffer.h"

/* Adds a path with make's special characters escaped. Exits if it holds a line break, which has no escape. */
void add_make_path(Buffer *out, const char *path);

/* Adds ": input include...\n", to follow the rule's targets. */
void add_prerequisites(Buffer *out, const Sources *sources);

/* The same, with `divider` between the files. */
void add_prerequisites_divided(Buffer *out, const Sources *sources, const char *divider);

#endif
