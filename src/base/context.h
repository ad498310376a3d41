/* What one call of the API owns: its memory, names, sources and diagnostics. */
#ifndef SPRY_BASE_CONTEXT_H
#define SPRY_BASE_CONTEXT_H

#include "base/arena.h"
#include "base/array.h"
#include "base/diagnostic.h"
#include "base/name.h"
#include "base/source.h"

struct Context {
    Arena arena;        /* released when the call returns */
    Arena result_arena; /* handed to the caller with the result */
    NameTable names;
    Sources sources;
    Diagnostics diagnostics;
    struct Listener *listener; /* NULL unless the options have one; see listener.h */
    bool hears_names;          /* it wants more than includes and inactive regions */
    jmp_buf escape;
    Context *kept; /* if not NULL, where it goes when the call returns; see context_keep */
};

/* Zeroed objects in the working arena. */
#define NEW(cx, Type) ((Type *)arena_allocate_zeroed(&(cx)->arena, sizeof(Type)))
#define NEW_ARRAY(cx, Type, count) ((Type *)arena_allocate_zeroed(&(cx)->arena, sizeof(Type) * (uint64_t)(count)))

static inline bool has_errors(const Context *cx)
{
    return cx->diagnostics.error_count != 0;
}

/* The body of an API call. It leaves its outputs in `result`, allocated from the result arena. */
typedef void Job(Context *cx, const void *request, spry_result *result);

/* Runs a job in a new context. This is the one place that a fatal error or a failed allocation unwinds to. */
const spry_result *context_run(const spry_allocator *allocator, Job *job, const void *request);

/* The same, with another allocator for the working arena. */
const spry_result *context_run_in(const spry_allocator *working, const spry_allocator *allocator, Job *job,
                                  const void *request);

/* Makes the working memory, names and sources last as long as the job's result, if that has no errors. */
Context *context_keep(Context *cx);

/* Runs a later job in what context_keep gave. The job's own context is at another address. */
const spry_result *context_resume(Context *kept, Job *job, const void *request);

void context_free_result(const spry_result *result);

#endif
