#include "shared/messages.h"

#include <string.h>

#include "shared/printable.h"

enum { LONGEST_TOKEN = 256 };

static const char *const stage_names[] = {
    [SPRY_STAGE_INFER] = "unknown",
    [SPRY_STAGE_VERTEX] = "vertex",
    [SPRY_STAGE_TESS_CONTROL] = "tessellation control",
    [SPRY_STAGE_TESS_EVALUATION] = "tessellation evaluation",
    [SPRY_STAGE_GEOMETRY] = "geometry",
    [SPRY_STAGE_FRAGMENT] = "fragment",
    [SPRY_STAGE_COMPUTE] = "compute",
    [SPRY_STAGE_TASK] = "task",
    [SPRY_STAGE_MESH] = "mesh",
    [SPRY_STAGE_RAY_GENERATION] = "ray-generation",
    [SPRY_STAGE_INTERSECTION] = "intersection",
    [SPRY_STAGE_ANY_HIT] = "any-hit",
    [SPRY_STAGE_CLOSEST_HIT] = "closest-hit",
    [SPRY_STAGE_MISS] = "miss",
    [SPRY_STAGE_CALLABLE] = "callable",
};

const char *stage_in_words(spry_stage stage)
{
    return stage_names[stage];
}

bool tally_diagnostic(Tally *tally, WarningPolicy policy, spry_severity *severity)
{
    if (*severity == SPRY_SEVERITY_WARNING && policy.are_hidden)
        return false;
    if (policy.are_errors)
        *severity = SPRY_SEVERITY_ERROR;
    ++*(*severity == SPRY_SEVERITY_ERROR ? &tally->errors : &tally->warnings);
    return true;
}

static bool is_link_error(const spry_diagnostic *diagnostic)
{
    return diagnostic->severity == SPRY_SEVERITY_ERROR && diagnostic->column == 0 &&
           strcmp(diagnostic->code, "options") != 0 && strcmp(diagnostic->code, "limit") != 0;
}

static size_t count_compile_errors(const spry_result *result)
{
    size_t count = 0;
    for (size_t i = 0; i < result->diagnostic_count; i++)
        count += result->diagnostics[i].severity == SPRY_SEVERITY_ERROR && !is_link_error(&result->diagnostics[i]);
    return count;
}

bool failed_only_to_link(const spry_result *result)
{
    return count_compile_errors(result) == 0;
}

static void add_token(Buffer *out, const spry_diagnostic *diagnostic)
{
    size_t line_length = strlen(diagnostic->source_line), start = diagnostic->column - 1;
    if (start >= line_length)
        return;
    size_t length = diagnostic->length < line_length - start ? diagnostic->length : line_length - start;
    buffer_add_printable_bytes(out, diagnostic->source_line + start, length < LONGEST_TOKEN ? length : LONGEST_TOKEN);
}

/* What follows the place and the severity, which is the same in both tools. */
static void add_message(Buffer *out, const spry_diagnostic *diagnostic, spry_stage stage)
{
    if (diagnostic->column) {
        buffer_add(out, "'");
        add_token(out, diagnostic);
        buffer_add(out, "' : ");
    } else if (is_link_error(diagnostic)) {
        buffer_printf(out, stage ? "Linking %s stage: " : "Linking: ", stage_in_words(stage));
    }
    buffer_add_printable(out, diagnostic->message);
    buffer_add(out, "\n");
}

Tally add_glslc_messages(Buffer *out, const spry_result *result, const char *input_name, WarningPolicy policy)
{
    Tally tally = {0};
    for (size_t i = 0; i < result->diagnostic_count; i++) {
        const spry_diagnostic *diagnostic = &result->diagnostics[i];
        spry_severity severity = diagnostic->severity;
        if (!tally_diagnostic(&tally, policy, &severity))
            continue;
        buffer_add_printable(out, *diagnostic->file ? diagnostic->file : input_name);
        if (diagnostic->column)
            buffer_printf(out, ":%u", diagnostic->line);
        buffer_add(out, severity == SPRY_SEVERITY_ERROR ? ": error: " : ": warning: ");
        add_message(out, diagnostic, result->stage);
    }
    return tally;
}

void add_glslc_summary(Buffer *out, Tally tally)
{
    if (tally.warnings)
        buffer_printf(out, "%zu warning%s%s", tally.warnings, tally.warnings > 1 ? "s" : "",
                      tally.errors ? " and " : "");
    if (tally.errors)
        buffer_printf(out, "%zu error%s", tally.errors, tally.errors > 1 ? "s" : "");
    if (tally.warnings || tally.errors)
        buffer_add(out, " generated.\n");
}

static void add_glslang_place(Buffer *out, const spry_diagnostic *diagnostic, GlslangStyle style)
{
    bool is_numbered = style.numbered_file && strcmp(diagnostic->file, style.numbered_file) == 0;
    SourceString string = {is_numbered ? NULL : diagnostic->file, 1};
    size_t number = 0;
    for (size_t i = 0; i < style.string_count && strcmp(diagnostic->file, style.joined_file) == 0; i++) {
        if (style.strings[i].first_line <= diagnostic->line) {
            string = style.strings[i];
            number = i;
        }
    }
    if (string.name)
        buffer_add_printable(out, string.name);
    else
        buffer_printf(out, "%zu", number);
    buffer_printf(out, ":%u", diagnostic->line - string.first_line + 1);
    if (style.shows_columns)
        buffer_printf(out, ":%u", diagnostic->column);
    buffer_add(out, ": ");
}

void add_glslang_messages(Buffer *out, const spry_result *result, GlslangStyle style)
{
    for (size_t i = 0; i < result->diagnostic_count; i++) {
        const spry_diagnostic *diagnostic = &result->diagnostics[i];
        bool is_error = diagnostic->severity == SPRY_SEVERITY_ERROR;
        if (is_error ? style.hides_errors : style.hides_warnings)
            continue;
        buffer_add(out, is_error ? "ERROR: " : "WARNING: ");
        if (diagnostic->column)
            add_glslang_place(out, diagnostic, style);
        add_message(out, diagnostic, result->stage);
    }
    size_t error_count = count_compile_errors(result);
    if (error_count && !style.hides_errors)
        buffer_printf(out, "ERROR: %zu compilation errors.  No code generated.\n\n", error_count);
}
