/* `spry build MANIFEST` */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "build_report.h"
#include "commands.h"
#include "common/output.h"
#include "common/program.h"
#include "journal.h"
#include "module_output.h"

#define ERASE_LINE "\r\033[K"

enum { POLL_MILLISECONDS = 200, SETTLE_MILLISECONDS = 50 };

typedef struct Request {
    const char *manifest, *output_directory;
    uint32_t most_threads;
    bool watches;
} Request;

typedef struct Build {
    const Plan *plan;
    LIST(Target *) stale;
    bool shows_progress;
    spry_cache *cache;
    Journal journal;

    /* Under LOCK_MESSAGES */
    size_t started, compiled, failed;
    Table printed;
} Build;

static void set_manifest(void *field, Use *use)
{
    const char **manifest = field;
    if (*manifest)
        fail("expected one manifest, but got '%s' and '%s'", *manifest, use->value);
    *manifest = use->value;
}

static void set_thread_count(void *field, Use *use)
{
    uint32_t *count = field;
    *count = number_value(use);
    if (*count == 0)
        refuse_value(use, "1 or more");
}

#define FIELD(name) offsetof(Request, name)

static const Option build_options[] = {
    {"-o <dir> | -o<dir>", "Put the outputs under <dir> (default: the manifest's directory)", set_text,
     FIELD(output_directory)},
    {"-j <n> | -j<n>", "Use at most <n> threads (default: one for each processor)", set_thread_count,
     FIELD(most_threads)},
    {"--watch", "Keep running, and build again whenever a file changes", set_flag, FIELD(watches)},
    {NULL},
};

static const CommandLine command_line = {
    .introduction = "Usage: spry build [option]... manifest\n"
                    "\n"
                    "Compile the shaders that a manifest lists, in parallel, and only those that have changed.\n"
                    "\n"
                    "Each line of the manifest has a shader and its flags, with paths from the manifest's directory.\n"
                    "-DRADIUS={2,4,8} makes a variant for each value, such as blur.frag.RADIUS_2.spv; in a name that\n"
                    "-o gives, {RADIUS} stands for the value. A line that starts with flags: has the flags for the\n"
                    "lines below it, and # starts a comment.\n",
    .groups = {{"Options", build_options}},
    .operand = {.action = set_manifest, .field = FIELD(manifest)},
};

static bool can_redraw_line(void)
{
    const char *terminal = getenv("TERM");
    return is_terminal(stderr) && !(terminal && text_equals(terminal, "dumb"));
}

static void show_progress(const Build *build)
{
    size_t finished = build->compiled + build->failed;
    if (build->shows_progress && finished < build->stale.count)
        fprintf(stderr, "Compiling %zu/%zu", finished, build->stale.count);
    fflush(stderr);
}

static void erase_progress(const Build *build)
{
    if (build->shows_progress)
        fputs(ERASE_LINE, stderr);
}

/* A NULL result means that the shader could not be read. Returns whether the result is fit to use. */
static bool report_on(Build *build, const Target *target, const spry_result *result, int read_error)
{
    if (result && !result->diagnostic_count)
        return true;
    bool is_fit = false;
    enter_critical_section(LOCK_MESSAGES);
    erase_progress(build);
    if (result)
        is_fit = report_once(&build->printed, build->plan, target, result);
    else
        report_unreadable(&build->printed, build->plan, target, read_error);
    leave_critical_section(LOCK_MESSAGES);
    return is_fit;
}

static bool build_target(Build *build, Target *target)
{
    Flags flags = target->settings.flags;

    flags.compiler.options.cache = build->cache;
    const Input *input = &flags.inputs.items[0];
    Sources sources = {.reader = noting_reader(&target->prerequisites)};
    spry_source source;
    const SeenFile *file = see_file(target->prerequisites.snapshot, input->path);
    const spry_result *result = NULL;
    if (file->contents && sources_read_input(&sources, input->path, STDIN_NAME, &source))
        result = require_memory(translate_input(&flags, input, &source, &sources));
    bool is_built = report_on(build, target, result, file->error) &&
                    write_in_format(&target->settings, result, target->settings.output, &sources);
    spry_result_free(result);
    return is_built;
}

static void count_target(Build *build, bool is_built)
{
    enter_critical_section(LOCK_MESSAGES);
    if (is_built)
        build->compiled++;
    else
        build->failed++;
    erase_progress(build);
    show_progress(build);
    leave_critical_section(LOCK_MESSAGES);
}

static Target *take_target(Build *build)
{
    enter_critical_section(LOCK_MESSAGES);
    Target *target = build->started < build->stale.count ? build->stale.items[build->started++] : NULL;
    leave_critical_section(LOCK_MESSAGES);
    return target;
}

/* A Task, which is all of one thread's work. */
static void build_targets(void *opaque, size_t index)
{
    (void)index;
    Build *build = opaque;

    for (Target *target; (target = take_target(build)) != NULL;) {
        bool is_built = build_target(build, target);
        if (is_built)
            record_target(&build->journal, target);
        count_target(build, is_built);
    }
}

static bool carry_out(const Plan *plan, size_t most_threads)
{
    Build build = {.plan = plan, .shows_progress = can_redraw_line(), .journal = read_journal(plan)};
    for (size_t i = 0; i < plan->targets.count; i++)
        if (!keep_if_current(&build.journal, &plan->targets.items[i]))
            APPEND(build.stale, &plan->targets.items[i]);
    if (build.stale.count && !start_recording(&build.journal))
        return false;

    if (build.shows_progress)
        set_error_prefix(ERASE_LINE "spry: error: ");
    show_progress(&build);
    build.cache = spry_cache_new(&compilation_allocator);
    run_in_parallel(build_targets, &build, build.stale.count < most_threads ? build.stale.count : most_threads);
    spry_cache_free(build.cache);
    bool is_recorded = close_journal(&build.journal);
    printf("%zu compiled, %zu up to date, %zu failed\n", build.compiled, plan->targets.count - build.stale.count,
           build.failed);
    return is_recorded && !build.failed;
}

static void wait_for_change(const Snapshot *snapshot)
{
    puts("Watching for changes");
    fflush(NULL);
    while (snapshot_is_current(snapshot))
        sleep_milliseconds(POLL_MILLISECONDS);
    sleep_milliseconds(SETTLE_MILLISECONDS); /* an editor may save in several steps */
}

static void try_to_plan(void *plan)
{
    make_plan(plan);
}

static _Noreturn void watch(const Request *request)
{
    for (const void *mark = mark_memory();; free_memory_since(mark)) {
        Plan plan = {.manifest = request->manifest, .output_directory = request->output_directory};
        if (survive_failure(try_to_plan, &plan))
            carry_out(&plan, request->most_threads);
        wait_for_change(&plan.snapshot);
        free_plan(&plan);
    }
}

/* From the root, and with a separator at its end. */
static const char *make_output_directory(const char *path)
{
    make_directories_for(text_join(path, strlen(path), "/"));
    const char *directory = absolute_path(path);
    if (!directory)
        fail("cannot make the directory '%s': %s", path, strerror(errno));
    return text_join(directory, strlen(directory), "/");
}

bool run_builder(char **arguments)
{
    Request request = {.most_threads = UINT32_MAX};
    parse_command_line(&command_line, arguments, &request);
    if (!request.manifest)
        fail("no manifest; --help shows the usage");
    if (!identify_file(request.manifest, &(FileIdentity){0}))
        fail("cannot read '%s': %s", request.manifest, strerror(errno));
    request.output_directory = request.output_directory ? make_output_directory(request.output_directory) : "";
    /* The paths in debug information and in the journal are then the same from wherever the build is started. */
    if (!change_directory(path_beside(request.manifest, ".")))
        fail("cannot enter the directory of '%s': %s", request.manifest, strerror(errno));
    if (request.watches)
        watch(&request);

    Plan plan = {.manifest = request.manifest, .output_directory = request.output_directory};
    make_plan(&plan);
    bool succeeded = carry_out(&plan, request.most_threads);
    free_plan(&plan);
    return succeeded;
}
