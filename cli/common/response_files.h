/* Arguments that are kept in a file, for command lines that are longer than the system allows. */
#ifndef SPRY_CLI_RESPONSE_FILES_H
#define SPRY_CLI_RESPONSE_FILES_H

#include <stdbool.h>

/* Copies a word without its quotes, and moves past it. A backslash escapes only a quote or a blank, so that Windows
 * paths need no care. False if the text ends within quotes. */
bool copy_word(const char **cursor, char *word);

/* Replaces each "@file" in a NULL-terminated list by the file's words, which are quoted as the system's own tools
 * quote them. Exits if one cannot be read. */
const char **expand_response_files(char **arguments);

#endif
