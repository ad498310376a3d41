/* What the WebAssembly module and JavaScript call in each other. The other side is package/src/instance.ts. */
#ifndef SPRY_WEB_HOST_H
#define SPRY_WEB_HOST_H

#include "spry/spry.h"

/* A file's bytes, followed by a NUL, or NULL. All paths to one file give one address. */
const char *host_read_file(const char *path, size_t *size);

/* The rest copy what they are given. */

/* A note belongs to the last diagnostic that was not one. */
void host_take_diagnostic(spry_severity severity, const char *code, const char *message, const char *file,
                          unsigned line, unsigned column, unsigned length, const char *source_line);

/* The last diagnostic's span or, with a `replacement`, its fix. */
void host_take_span(const char *file, unsigned line, unsigned column, unsigned end_line, unsigned end_column,
                    const char *replacement);

void host_take_output(const void *bytes, size_t size);
void host_take_reflection(const void *json, size_t size);

/* Reads the file `name` as the NULL-terminated flags say, and returns whether it had no errors. It frees all that came
 * from `allocate`, its own arguments too. A mistake in the flags prints a message and exits, as in the command. */
typedef bool Action(const char *name, char **arguments);

Action compile, compile_as_glslang, translate, preprocess, reflect, disassemble;

#endif
