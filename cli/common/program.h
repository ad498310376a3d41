/* How a command starts, complains and ends. */
#ifndef SPRY_CLI_PROGRAM_H
#define SPRY_CLI_PROGRAM_H

#include <stdio.h>

#include "shared/buffer.h"
#include "spry/spry.h"

/* `error_prefix` opens each message that is not about a shader's text. */
void program_start(const char *error_prefix);

/* Returns the prefix that it replaces. */
const char *set_error_prefix(const char *error_prefix);

/* Returns `status`, or a failure if standard output could not be written. */
int program_finish(int status);

/* Takes LOCK_MESSAGES. */
void complain(const char *format, ...);

/* Complains, and exits with status 1. */
_Noreturn void fail(const char *format, ...);

/* Runs `step`, which must start no thread. If that calls `fail`, this returns false and the program goes on. */
bool survive_failure(void (*step)(void *user), void *user);

/* Returns `result`, unless the library ran out of memory. */
const spry_result *require_memory(const spry_result *result);

/* Prints the text and frees it, unless there was no memory for it. */
void print_buffer(FILE *stream, Buffer *buffer);

#endif
