#include "base/context.h"

#include "base/bounds.h"

/* Most shaders fit in the first working chunk, and only the pages that they touch cost anything. */
enum { FIRST_WORKING_CHUNK = 256 << 10, FIRST_RESULT_CHUNK = 1 << 10 };

typedef struct OwnedResult {
    spry_result result;
    Arena arena;   /* holds this structure too */
    Context *kept; /* or NULL */
} OwnedResult;

static const spry_result out_of_memory = {.status = SPRY_OUT_OF_MEMORY};

static const spry_diagnostic memory_limit_error = {
    .code = "limit", .message = "the compilation exceeds the memory limit of 1 GiB", .file = "", .source_line = ""};
static const spry_result over_memory_limit = {
    .status = SPRY_ERROR, .diagnostics = &memory_limit_error, .diagnostic_count = 1, .error_count = 1};
_Static_assert(LIMIT_MEMORY_BYTES == 1 << 30, "the message above states the limit");

/* Apart from context_run so that nothing the job changes is local to the function that calls setjmp. */
static NO_INLINE Escape run_protected(Context *cx, Job *job, const void *request, OwnedResult **owned)
{
    switch (setjmp(cx->escape)) {
    case ESCAPE_NONE: break;
    case ESCAPE_REPORTED: return ESCAPE_REPORTED;
    case ESCAPE_MEMORY_LIMIT: return ESCAPE_MEMORY_LIMIT;
    default: return ESCAPE_OUT_OF_MEMORY;
    }
    *owned = arena_allocate_zeroed(&cx->result_arena, sizeof **owned);
    if (!cx->names.buckets)
        name_table_open(cx);
    job(cx, request, &(*owned)->result);
    return ESCAPE_NONE;
}

/* Leaves the working arena as it is. */
static const spry_result *run_job(Context *cx, Job *job, const void *request)
{
    spry_allocator allocator = cx->result_arena.allocator;
    arena_init(&cx->result_arena, &allocator, FIRST_RESULT_CHUNK, &cx->escape);
    OwnedResult *owned = NULL;
    Escape escape = run_protected(cx, job, request, &owned);
    if (!owned || escape == ESCAPE_OUT_OF_MEMORY || escape == ESCAPE_MEMORY_LIMIT) {
        arena_release(&cx->result_arena);
        return escape == ESCAPE_MEMORY_LIMIT ? &over_memory_limit : &out_of_memory;
    }

    spry_result *result = &owned->result;
    if (has_errors(cx))
        *result = (spry_result){.status = SPRY_ERROR, .stage = result->stage, .is_sound_unit = result->is_sound_unit};
    else
        owned->kept = cx->kept;
    result->diagnostics = cx->diagnostics.all.items;
    result->diagnostic_count = cx->diagnostics.all.count;
    result->error_count = cx->diagnostics.error_count;
    owned->arena = cx->result_arena;
    owned->arena.escape = NULL;
    return result;
}

const spry_result *context_run(const spry_allocator *allocator, Job *job, const void *request)
{
    return context_run_in(allocator, allocator, job, request);
}

const spry_result *context_run_in(const spry_allocator *working, const spry_allocator *allocator, Job *job,
                                  const void *request)
{
    Context cx = {.result_arena.allocator = *allocator};
    arena_init(&cx.arena, working, FIRST_WORKING_CHUNK, &cx.escape);
    const spry_result *result = run_job(&cx, job, request);
    if (cx.kept && result->status == SPRY_OK)
        *cx.kept = cx;
    else
        arena_release(&cx.arena);
    return result;
}

Context *context_keep(Context *cx)
{
    if (!cx->kept)
        cx->kept = arena_allocate(&cx->result_arena, sizeof *cx);
    return cx->kept;
}

const spry_result *context_resume(Context *kept, Job *job, const void *request)
{
    Context cx = *kept;
    cx.arena.escape = &cx.escape;
    cx.diagnostics = (Diagnostics){0};
    cx.kept = NULL;
    const spry_result *result = run_job(&cx, job, request);
    *kept = cx;
    return result;
}

void context_free_result(const spry_result *result)
{
    if (result && result != &out_of_memory && result != &over_memory_limit) {
        const OwnedResult *owned = (const OwnedResult *)result;
        if (owned->kept)
            arena_release(&owned->kept->arena);
        Arena arena = owned->arena;
        arena_release(&arena);
    }
}
