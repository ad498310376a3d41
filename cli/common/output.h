/* Writes results so that a file holds either all of the new output or all that it held before. */
#ifndef SPRY_CLI_OUTPUT_H
#define SPRY_CLI_OUTPUT_H

#include "common/sources.h"
#include "shared/buffer.h"

/* Writes a result's words, or else its text, or complains. The path "-" is standard output.
 * Refuses to replace one of `sources`. */
bool write_result(const spry_result *result, const char *path, const Sources *sources);

/* The same for a buffer, which it frees. */
bool write_buffer(Buffer *buffer, const char *path, const Sources *sources);

/* Makes the directories that lead to a file. A failure shows when the file is written. */
void make_directories_for(const char *path);

/* One spelling for all the paths to a file, which need not exist yet. It is for comparing only. */
const char *resolve_path(const char *path);

typedef struct Destination {
    const char *resolved_path, *claimant;
} Destination;

typedef LIST(Destination) Destinations;

/* Notes a file that is to be written; `path` may be NULL. Returns its earlier claimant, by any path, or NULL. */
const char *claim_output(Destinations *claimed, const char *path, const char *claimant);

/* The same for the file that a flag names. Exits if another flag names it too. */
void claim_output_of_flag(Destinations *claimed, const char *path, const char *flag);

/* A module as C's hexadecimal numbers, with commas between them and nothing after the last. */
void add_words(Buffer *out, const spry_result *result, size_t words_a_line, const char *indent);

#endif
