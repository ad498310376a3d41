/* Runs the library on a shader with its flags, reading the editor's texts in place of the disk's. */
#ifndef SPRY_LSP_COMPILING_H
#define SPRY_LSP_COMPILING_H

#include "shared/messages.h"
#include "spry/listen.h"
#include "texts.h"

/* One compilation of a project. */
typedef struct Unit {
    const char *path;
    const char *manifest; /* that lists it, or "" */
    TextList arguments;   /* for `spry`, with a NULL after the last */
    unsigned guess;       /* for one that is not listed, from guess_dialect */
} Unit;

/* A file of flags, in UTF-8 and with no byte order mark. NULL if it cannot be read. */
const char *read_flags_file(Server *server, const char *path);

/* The resolved path of the shader that the arguments name. NULL if they are wrong, after a line in the log. */
const char *input_of_unit(Server *server, const Unit *unit);

typedef struct Outcome {
    const spry_result *result; /* for the caller to free; NULL if the flags are wrong or the shader has gone */
    WarningPolicy warnings;
    TextList files_read;
} Outcome;

/* Finds what a build would. The listener may be NULL. */
Outcome check_unit(Server *server, const Unit *unit, const spry_listener *listener);

/* Tells the listener all that it can, as if an include that is missing were empty. Returns the number of errors. */
size_t listen_to_unit(Server *server, const Unit *unit, const spry_listener *listener);

bool unit_includes(Server *server, const Unit *unit, const SourceText *header);

/* Chooses the target, stage or version that suits a shader best, of those that its flags leave open. */
unsigned guess_dialect(Server *server, const Unit *unit);

/* Where a diagnostic shows in a file: at its own place, or at the `#include` that leads to that. */
Place place_within(Server *server, const spry_diagnostic *diagnostic, const SourceText *text);

#endif
