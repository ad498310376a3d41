#include "compiling.h"

#include <errno.h>
#include <string.h>

#include "common/program.h"
#include "shared/unicode.h"
#include "spry/plan.h"

/* What a shader that no manifest lists may have been written for. The first row changes nothing. */
static const struct {
    spry_language language;
    spry_stage stage; /* of one whose name gives none */
    bool is_for_opengl, has_16bit_types;
    unsigned hlsl_version;
} dialects[] = {
    {SPRY_LANGUAGE_INFER},
    {SPRY_LANGUAGE_GLSL, .is_for_opengl = true},
    {SPRY_LANGUAGE_GLSL, SPRY_STAGE_COMPUTE},
    {SPRY_LANGUAGE_GLSL, SPRY_STAGE_COMPUTE, .is_for_opengl = true},
    {SPRY_LANGUAGE_GLSL, SPRY_STAGE_VERTEX},
    {SPRY_LANGUAGE_GLSL, SPRY_STAGE_VERTEX, .is_for_opengl = true},
    {SPRY_LANGUAGE_HLSL, .has_16bit_types = true},
    {SPRY_LANGUAGE_HLSL, .hlsl_version = 2018},
};

typedef struct Run {
    Server *server;
    const Unit *unit;
    Settings settings;
    Sources sources; /* only for its search */
    bool forgives_includes;
    TextList files_read;
} Run;

/* Flags */

const char *read_flags_file(Server *server, const char *path)
{
    const SourceText *file = read_text(server, path);
    if (!file)
        return NULL;
    Encoding encoding = {.unit_size = 1};
    size_t mark_size = read_byte_order_mark(file->bytes, file->length, &encoding);
    Buffer text = {0};
    buffer_add_as_utf8(&text, file->bytes + mark_size, file->length - mark_size, encoding);
    return text_from_buffer(&text);
}

/* Paths in flags start from the manifest's folder, or else from the workspace's. */
static const char *path_in_flags(const Run *run, const char *path)
{
    return path_beside(*run->unit->manifest ? run->unit->manifest : buffer_text(&run->server->root), path);
}

/* A FileReader's function. */
static const SourceFile *read_file_in_flags(void *run, const char *path)
{
    return read_whole_file(path_in_flags(run, path));
}

static void parse_flags(void *user)
{
    Run *run = user;
    check_arguments(&(Variant){.arguments = run->unit->arguments});
    run->settings = settings_from_arguments((char **)run->unit->arguments.items, false);
}

/* If it succeeds, the caller frees the settings' lists. */
static bool read_flags(Run *run)
{
    read_settings_through((FileReader){read_file_in_flags, run});
    bool is_sound = survive_failure(parse_flags, run);
    read_settings_through((FileReader){0});
    TextList *folders = &run->settings.flags.compiler.include_directories;
    for (size_t i = 0; i < folders->count; i++)
        folders->items[i] = path_in_flags(run, folders->items[i]);
    return is_sound;
}

const char *input_of_unit(Server *server, const Unit *unit)
{
    Run run = {server, unit};
    if (!read_flags(&run))
        return NULL;
    lists_free(&run.settings.flags.compiler.lists);
    return resolve_path(path_in_flags(&run, run.settings.flags.inputs.items[0].path));
}

/* Includes */

static bool open_text(void *user, const char *path, spry_source *found)
{
    Run *run = user;
    const SourceText *text = read_text(run->server, path);
    if (!text) {
        if (errno != ENOENT && errno != ENOTDIR)
            found->text = strerror(errno);
        return false;
    }
    *found = (spry_source){text->path, text->bytes, text->length};
    APPEND(run->files_read, text->path);
    return true;
}

static bool include_text(void *user, const spry_include_request *request, spry_source *found)
{
    Run *run = user;
    if (search_for_include(&run->sources.search, request, open_text, run, found))
        return true;
    if (!found->text)
        found->text = run->forgives_includes ? "" : describe_failed_search(&run->sources.search, request);
    return run->forgives_includes && !*found->text;
}

/* Compiling */

static void apply_guess(const Unit *unit, spry_options *options)
{
    if (options->output == SPRY_OUTPUT_SPIRV)
        options->output = SPRY_OUTPUT_LINK_CHECK;
    if (options->language == SPRY_LANGUAGE_GLSL && !spry_stage_from_path(unit->path))
        options->default_stage = dialects[unit->guess].stage ? dialects[unit->guess].stage : SPRY_STAGE_FRAGMENT;
    if (dialects[unit->guess].is_for_opengl)
        options->target = SPRY_TARGET_NONE;
    if (dialects[unit->guess].hlsl_version)
        options->hlsl.version = dialects[unit->guess].hlsl_version;
    options->hlsl.has_16bit_types |= dialects[unit->guess].has_16bit_types;
}

static const spry_result *compile_source(Run *run, const SourceText *text, spry_output output,
                                         const spry_listener *listener)
{
    const Flags *flags = &run->settings.flags;
    spry_source source = {text->path, text->bytes, text->length};
    spry_options options =
        options_for_input(flags, &flags->inputs.items[flags->inputs.count - 1], &source, &run->sources);
    options.output = output;
    options.optimization = SPRY_OPTIMIZE_NONE;
    options.debug_info = SPRY_DEBUG_STRIPPED;
    options.emit = NULL;
    options.include = include_text;
    options.include_user = run;
    options.allocator = spry_pool_allocator(&run->server->pool);
    options.cache = run->server->cache;
    options.listener = listener;
    if (!*run->unit->manifest)
        apply_guess(run->unit, &options);
    APPEND(run->files_read, text->path);
    return require_memory(spry_compile(&source, &options));
}

static Outcome run_unit(Run run, spry_output output, const spry_listener *listener)
{
    const SourceText *text = read_text(run.server, run.unit->path);
    if (!text || !read_flags(&run))
        return (Outcome){0};
    const spry_result *result = compile_source(&run, text, output, listener);
    lists_free(&run.settings.flags.compiler.lists);
    return (Outcome){result, run.settings.flags.report.warnings, run.files_read};
}

Outcome check_unit(Server *server, const Unit *unit, const spry_listener *listener)
{
    return run_unit((Run){server, unit}, SPRY_OUTPUT_SPIRV, listener);
}

static bool lacks_include(const spry_result *result)
{
    return result && result->diagnostic_count &&
           text_equals(result->diagnostics[result->diagnostic_count - 1].code, "include");
}

/* Only a failure shows that a file is not one of the library's own headers. */
size_t listen_to_unit(Server *server, const Unit *unit, const spry_listener *listener)
{
    const spry_result *result = run_unit((Run){server, unit}, SPRY_OUTPUT_LINK_CHECK, listener).result;
    if (lacks_include(result)) {
        spry_result_free(result);
        result = run_unit((Run){server, unit, .forgives_includes = true}, SPRY_OUTPUT_LINK_CHECK, listener).result;
    }
    size_t error_count = result ? result->error_count : 0;
    spry_result_free(result);
    return error_count;
}

bool unit_includes(Server *server, const Unit *unit, const SourceText *header)
{
    Outcome outcome = run_unit((Run){server, unit}, SPRY_OUTPUT_PREPROCESSED, NULL);
    spry_result_free(outcome.result);
    for (size_t i = 0; i < outcome.files_read.count; i++)
        if (text_equals(outcome.files_read.items[i], header->path))
            return true;
    return false;
}

Place place_within(Server *server, const spry_diagnostic *diagnostic, const SourceText *text)
{
    Place place = place_of_span(server, &diagnostic->span);
    for (size_t i = 0; i < diagnostic->note_count && place.text != text; i++)
        if (text_equals(diagnostic->notes[i].message, "in the file included here"))
            place = place_of_span(server, &diagnostic->notes[i].span);
    return place.text == text ? place : (Place){0};
}

/* Guessing */

typedef struct Misfit {
    size_t error_count, first_error; /* an offset in the shader */
} Misfit;

static Misfit measure_misfit(Server *server, const Unit *unit)
{
    Misfit misfit = {.first_error = SIZE_MAX};
    const spry_result *result = check_unit(server, unit, NULL).result;
    for (size_t i = 0; result && i < result->diagnostic_count; i++) {
        const spry_diagnostic *diagnostic = &result->diagnostics[i];
        if (diagnostic->severity == SPRY_SEVERITY_ERROR && diagnostic->span.file && !misfit.error_count++)
            misfit.first_error = place_within(server, diagnostic, read_text(server, unit->path)).begin;
    }
    spry_result_free(result);
    return misfit;
}

static bool is_worth_trying(Server *server, const Unit *unit)
{
    const SourceText *text = read_text(server, unit->path);
    spry_language language = text && text->document ? text->document->language : SPRY_LANGUAGE_INFER;
    bool changes_flags = dialects[unit->guess].is_for_opengl || dialects[unit->guess].language == SPRY_LANGUAGE_HLSL;
    return dialects[unit->guess].language == (language ? language : spry_language_from_path(unit->path)) &&
           !(dialects[unit->guess].stage && spry_stage_from_path(unit->path)) &&
           !(changes_flags && server->flags.length);
}

/* The wrong dialect tends to fail early, and may then stop at one error. */
unsigned guess_dialect(Server *server, const Unit *unit)
{
    Unit trial = *unit;
    unsigned best = trial.guess = 0;
    Misfit least = *unit->manifest ? (Misfit){0} : measure_misfit(server, &trial);
    for (trial.guess = 1; least.error_count && trial.guess < COUNT_OF(dialects); trial.guess++) {
        Misfit misfit = is_worth_trying(server, &trial) ? measure_misfit(server, &trial) : least;
        if (misfit.first_error > least.first_error ||
            (misfit.first_error == least.first_error && misfit.error_count < least.error_count)) {
            least = misfit;
            best = trial.guess;
        }
    }
    return best;
}
