/* spry-glslang: spry behind glslangValidator's flags, messages and exit statuses. */
#include <string.h>

#include "common/depfile.h"
#include "common/output.h"
#include "common/program.h"
#include "log.h"
#include "settings.h"
#include "shared/presets.h"

typedef enum ExitStatus { STATUS_SUCCESS, STATUS_USAGE, STATUS_COMPILE_ERROR, STATUS_LINK_ERROR } ExitStatus;

enum { WORDS_A_LINE = 8 };

static const char *output_path(const Settings *settings, spry_stage stage)
{
    const char *extension = spry_stage_extension(stage);
    return settings->output ? settings->output : text_join(extension, strlen(extension), ".spv");
}

static bool write_module(const Settings *settings, const spry_result *result, const Sources *sources)
{
    const char *path = output_path(settings, result->stage), *name = settings->variable_name;
    if (!settings->writes_numbers && !name)
        return write_result(result, path, sources);
    Buffer text = {0};
    buffer_printf(&text, "\t// spry %s\n", spry_version());
    if (name)
        buffer_printf(&text, "\t #pragma once\nconst uint32_t %s[] = {\n", name);
    add_words(&text, result, WORDS_A_LINE, "\t");
    buffer_add(&text, name ? "\n};\n" : "\n");
    return write_buffer(&text, path, sources);
}

static bool write_depfile(const Settings *settings, const spry_result *result, const Sources *sources)
{
    Buffer rules = {0};
    for (const spry_result *stage = result; stage; stage = settings->output ? NULL : stage->next) {
        add_make_path(&rules, output_path(settings, stage->stage));
        add_prerequisites(&rules, sources);
    }
    return write_buffer(&rules, settings->depfile, sources);
}

static void print_listing(const spry_result *result, spry_listing_style style)
{
    const spry_result *listing = disassemble_result(result, style);
    fwrite(listing->text, 1, listing->text_length, stdout);
    spry_result_free(listing);
}

static void print_reflection(const spry_result *result, QueryStyle style)
{
    LIST(spry_shader *) shaders = {0};
    for (const spry_result *stage = result; stage; stage = stage->next)
        APPEND(shaders, stage->shader);
    QueryTables tables = {style};
    if (!query_fill(&tables, shaders.items, shaders.count))
        fail("%s", tables.failure);
    query_print(&tables);
    query_free(&tables);
}

/* As in glslang, each stage in turn goes to the file that -o names, which ends up with the last. */
static bool deliver_modules(const Settings *settings, const spry_result *result, const Sources *sources)
{
    for (const spry_result *stage = result; stage; stage = stage->next) {
        if (!write_module(settings, stage, sources))
            return false;
        if (settings->lists_as_standard || settings->lists_as_glslang)
            print_listing(stage, settings->lists_as_standard ? SPRY_LISTING_STANDARD : SPRY_LISTING_GLSLANG);
    }
    return !settings->depfile || write_depfile(settings, result, sources);
}

static ExitStatus deliver(const Settings *settings, const spry_result *result, const Sources *sources)
{
    if (result->status != SPRY_OK) {
        if (settings->generates_code)
            puts("SPIR-V is not generated for failed compile or link");
        return settings->links && failed_only_to_link(result) ? STATUS_LINK_ERROR : STATUS_COMPILE_ERROR;
    }
    if (settings->preprocesses) {
        fwrite(result->text, 1, result->text_length, stdout);
        putchar('\n');
    }
    if (settings->reflects)
        print_reflection(result, settings->query);
    return !settings->generates_code || deliver_modules(settings, result, sources) ? STATUS_SUCCESS : STATUS_USAGE;
}

static bool read_unit(const Settings *settings, const char *path, Sources *sources, spry_unit *unit)
{
    spry_stage stage = settings->compiler.options.stage;
    unit->stage = stage ? stage : spry_stage_from_path(path);
    const char *absolute = settings->shows_absolute_paths && !settings->reads_stdin ? absolute_path(path) : NULL;
    return sources_read_input(sources, absolute ? absolute : path, "stdin", &unit->source);
}

static ExitStatus compile(const Settings *settings, const char *const *paths, size_t count)
{
    Sources sources = {.search.tries_outer_includers = true};
    spry_unit *units = allocate(count * sizeof *units);
    for (size_t i = 0; i < count; i++)
        if (!read_unit(settings, paths[i], &sources, &units[i]))
            return STATUS_USAGE;

    spry_options options = compiler_options(&settings->compiler, &sources);
    if (!options.language)
        options.language = spry_language_from_path(paths[0]);
    settle_as_glslang(&options, settings->never_optimizes);
    const spry_result *result = require_memory(spry_link(units, count, &options));
    buffer_free(&sources.search.includers);
    if (!settings->hides_log)
        print_log(settings, units, count, result);
    ExitStatus status = deliver(settings, result, &sources);
    spry_result_free(result);
    return status;
}

int main(int argc, char **argv)
{
    program_start("spry-glslang: Error: ");
    Settings settings = settings_from_arguments(argc > 0 ? argv + 1 : argv);
    Destinations claimed = {0};
    if (settings.depfile) {
        claim_output_of_flag(&claimed, settings.output, "-o");
        claim_output_of_flag(&claimed, settings.depfile, "--depfile");
    }
    size_t batch = settings.links ? settings.inputs.count : 1;
    ExitStatus first_failure = STATUS_SUCCESS;
    for (size_t i = 0; i < settings.inputs.count; i += batch) {
        ExitStatus status = compile(&settings, settings.inputs.items + i, batch);
        if (first_failure == STATUS_SUCCESS)
            first_failure = status;
    }
    lists_free(&settings.compiler.lists);
    return program_finish((int)first_failure);
}
