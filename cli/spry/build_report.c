#include "build_report.h"

#include <string.h>

#include "common/output.h"

typedef LIST(spry_diagnostic) Diagnostics;

static const char *file_of(const spry_diagnostic *diagnostic, const Target *target)
{
    return *diagnostic->file ? diagnostic->file : target->settings.flags.inputs.items[0].path;
}

/* Shaders in different directories reach one header by different paths. */
static const char *identify(const spry_diagnostic *diagnostic, spry_severity severity, const Target *target)
{
    Buffer key = {0};
    buffer_printf(&key, "%s:%u:%u:%d:%s", resolve_path(file_of(diagnostic, target)), diagnostic->line,
                  diagnostic->column, (int)severity, diagnostic->message);
    return text_from_buffer(&key);
}

/* With paths that start from where the user ran the command, so that an editor can follow them. */
static spry_diagnostic relocated(spry_diagnostic diagnostic, const Plan *plan, const Target *target)
{
    Diagnostics notes = {0};
    for (size_t i = 0; i < diagnostic.note_count; i++)
        APPEND(notes, relocated(diagnostic.notes[i], plan, target));
    diagnostic.file = path_beside(plan->manifest, file_of(&diagnostic, target));
    diagnostic.notes = notes.items;
    return diagnostic;
}

static void name_variant(spry_diagnostic *diagnostic, const Plan *plan, const Target *target)
{
    Buffer message = {0};
    buffer_printf(&message, "while compiling %s", describe_target(target));
    Diagnostics notes = {0};
    for (size_t i = 0; i < diagnostic->note_count; i++)
        APPEND(notes, diagnostic->notes[i]);
    APPEND(notes, (spry_diagnostic){.severity = SPRY_SEVERITY_NOTE,
                                    .code = "",
                                    .message = text_from_buffer(&message),
                                    .file = plan->manifest,
                                    .line = target->variant->line,
                                    .column = 1,
                                    .source_line = ""});
    diagnostic->notes = notes.items;
    diagnostic->note_count = notes.count;
}

bool report_once(Table *printed, const Plan *plan, const Target *target, const spry_result *result)
{
    ReportStyle style = target->settings.flags.report;
    Tally tally = {0};
    Diagnostics fresh = {0};
    for (size_t i = 0; i < result->diagnostic_count; i++) {
        const spry_diagnostic *diagnostic = &result->diagnostics[i];
        spry_severity severity = diagnostic->severity;
        if (!tally_diagnostic(&tally, style.warnings, &severity))
            continue;
        const char *key = identify(diagnostic, severity, target);
        if (!table_get(printed, key))
            APPEND(fresh, relocated(*diagnostic, plan, target));
        table_set(printed, key, key);
    }
    if (fresh.count) {
        name_variant(&fresh.items[fresh.count - 1], plan, target);
        report(&(spry_result){.diagnostics = fresh.items, .diagnostic_count = fresh.count}, "", style);
    }
    return !tally.errors;
}

void report_unreadable(Table *printed, const Plan *plan, const Target *target, int error)
{
    Buffer message = {0};
    buffer_printf(&message, "cannot read the file: %s", strerror(error));
    spry_diagnostic diagnostic = {.severity = SPRY_SEVERITY_ERROR,
                                  .code = "file",
                                  .message = text_from_buffer(&message),
                                  .file = "",
                                  .source_line = ""};
    report_once(printed, plan, target, &(spry_result){.diagnostics = &diagnostic, .diagnostic_count = 1});
}
