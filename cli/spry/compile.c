/* `spry FILE...` */
#include <string.h>

#include "commands.h"
#include "common/depfile.h"
#include "common/output.h"
#include "common/program.h"
#include "module_output.h"
#include "report.h"
#include "settings.h"

typedef struct Job {
    const Settings *settings;
    const Input *input;
    Sources sources;
    spry_source source;
    const spry_result *result;
} Job;

/* In the current directory. It keeps the input's extension only if that is a stage. */
static const char *name_after_input(const Job *job)
{
    const char *name = path_base_name(job->input->path), *end = path_extension(name);
    if (*end && spry_stage_from_name(end + 1) != SPRY_STAGE_INFER)
        end += strlen(end);
    return text_join(name, (size_t)(end - name),
                     job->settings->lists ? ".spvasm" : emitted_extension(&job->settings->flags.emit));
}

static const char *output_path(const Job *job)
{
    const Settings *settings = job->settings;
    if (settings->output)
        return settings->output;
    if (settings->preprocesses || (settings->flags.emit.options.target && !settings->compiles_each))
        return "-";
    return settings->compiles_each || settings->lists ? name_after_input(job) : "a.spv";
}

static const char *dependency_target(const Job *job)
{
    const Settings *settings = job->settings;
    bool names_module = settings->output && settings->dependencies != DEPENDENCIES_INSTEAD;
    return names_module ? settings->output : name_after_input(job);
}

static const char *dependency_path(const Job *job)
{
    const Settings *settings = job->settings;
    if (settings->dependency_file)
        return settings->dependency_file;
    if (settings->dependencies == DEPENDENCIES_INSTEAD)
        return output_path(job);
    const char *target = dependency_target(job);
    return text_join(target, strlen(target), ".d");
}

static bool write_dependencies(const Job *job)
{
    const Settings *settings = job->settings;
    Buffer rule = {0};
    if (settings->dependency_target)
        buffer_add(&rule, settings->dependency_target);
    else
        add_make_path(&rule, dependency_target(job));
    add_prerequisites(&rule, &job->sources);
    return write_buffer(&rule, dependency_path(job), &job->sources);
}

static bool deliver(const Job *job)
{
    if (job->result->tree)
        fputs(job->result->tree, stdout);
    if (job->settings->flags.only_checks)
        return true;
    if (job->settings->dependencies != DEPENDENCIES_INSTEAD &&
        !write_in_format(job->settings, job->result, output_path(job), &job->sources))
        return false;
    if (!write_emitted_reflection(&job->settings->flags.emit, job->result, &job->sources))
        return false;
    return !job->settings->dependencies || write_dependencies(job);
}

static void claim_destination(Destinations *claimed, const char *path, const Job *job)
{
    const char *input = job->input->path, *earlier = claim_output(claimed, path, input);
    if (earlier == input)
        fail("two outputs of one input would both be written to '%s'", path);
    if (earlier)
        fail("'%s' and '%s' would both be written to '%s'", earlier, input, path);
}

/* Exits if one output would replace another. */
static void check_destinations(const Settings *settings)
{
    Destinations claimed = {0};
    for (size_t i = 0; i < settings->flags.inputs.count; i++) {
        Job job = {.settings = settings, .input = &settings->flags.inputs.items[i]};
        if (settings->dependencies != DEPENDENCIES_INSTEAD)
            claim_destination(&claimed, output_path(&job), &job);
        if (settings->flags.emit.reflection_path)
            claim_destination(&claimed, settings->flags.emit.reflection_path, &job);
        if (settings->dependencies)
            claim_destination(&claimed, dependency_path(&job), &job);
    }
}

/* A Task. */
static void compile(void *jobs, size_t index)
{
    Job *job = (Job *)jobs + index;
    job->result = translate_input(&job->settings->flags, job->input, &job->source, &job->sources);
}

/* Only the compiling is parallel, so that messages and outputs come in the order of the inputs. */
static bool compile_all(const Settings *settings)
{
    bool has_several_outputs =
        settings->flags.inputs.count > 1 || settings->dependencies || settings->flags.emit.reflection_path;
    if (has_several_outputs && !settings->flags.only_checks)
        check_destinations(settings);

    LIST(Job) jobs = {0};
    for (size_t i = 0; i < settings->flags.inputs.count; i++) {
        Job job = {settings, &settings->flags.inputs.items[i]};
        if (sources_read_input(&job.sources, job.input->path, name_of_input(&settings->flags, job.input), &job.source))
            APPEND(jobs, job);
    }
    run_in_parallel(compile, jobs.items, jobs.count);

    size_t successes = 0;
    Tally total = {0};
    for (size_t i = 0; i < jobs.count; i++) {
        const Job *job = &jobs.items[i];
        Tally tally = report(require_memory(job->result), job->source.name, settings->flags.report);
        total = (Tally){total.warnings + tally.warnings, total.errors + tally.errors};
        successes += !tally.errors && deliver(job);
        spry_result_free(job->result);
    }
    Buffer summary = {0};
    if (settings->flags.report.format == REPORT_GLSLC)
        add_glslc_summary(&summary, total);
    print_buffer(stderr, &summary);
    return successes == settings->flags.inputs.count;
}

static bool run_as(char **arguments, bool is_glslc)
{
    Settings settings = settings_from_arguments(arguments, is_glslc);
    bool succeeded = compile_all(&settings);
    lists_free(&settings.flags.compiler.lists);
    return succeeded;
}

bool run_compiler(char **arguments)
{
    return run_as(arguments, false);
}

bool run_glslc(char **arguments)
{
    return run_as(arguments, true);
}
