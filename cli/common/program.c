#include "common/program.h"

#include <errno.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/system.h"

enum { MESSAGE_BUFFER_BYTES = 4096 };

static const char *prefix = "";
static jmp_buf *recovery;

void program_start(const char *error_prefix)
{
    prefix = error_prefix;
    prepare_process();
    /* Whole lines, so that the messages of a parallel build do not interleave within one. Windows takes this to mean
     * whole buffers, so each message is flushed too. */
    setvbuf(stderr, NULL, _IOLBF, MESSAGE_BUFFER_BYTES);
}

const char *set_error_prefix(const char *error_prefix)
{
    const char *replaced = prefix;
    prefix = error_prefix;
    return replaced;
}

int program_finish(int status)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    complain("cannot write to standard output: %s", strerror(errno));
    return EXIT_FAILURE;
}

static void print_complaint(const char *format, va_list arguments)
{
    fputs(prefix, stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    fflush(stderr);
}

void complain(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    enter_critical_section(LOCK_MESSAGES);
    print_complaint(format, arguments);
    leave_critical_section(LOCK_MESSAGES);
    va_end(arguments);
}

void fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_complaint(format, arguments);
    va_end(arguments);
    if (recovery)
        longjmp(*recovery, 1);
    exit(EXIT_FAILURE);
}

bool survive_failure(void (*step)(void *user), void *user)
{
    jmp_buf here;
    const char *usual_prefix = prefix;
    if (setjmp(here)) {
        recovery = NULL;
        prefix = usual_prefix;
        return false;
    }
    recovery = &here;
    step(user);
    recovery = NULL;
    return true;
}

const spry_result *require_memory(const spry_result *result)
{
    if (result->status == SPRY_OUT_OF_MEMORY)
        fail("out of memory");
    return result;
}

void print_buffer(FILE *stream, Buffer *buffer)
{
    if (buffer->has_failed)
        fail("out of memory");
    fwrite(buffer_text(buffer), 1, buffer->length, stream);
    fflush(stderr);
    buffer_free(buffer);
}
