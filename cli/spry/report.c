#include "report.h"

#include <stdlib.h>

#include "common/program.h"
#include "common/system.h"
#include "common/text.h"
#include "json.h"
#include "shared/excerpt.h"
#include "shared/printable.h"

typedef struct Palette {
    const char *severities[SPRY_SEVERITY_NOTE + 1];
    const char *strong, *marker, *reset;
} Palette;

static const Palette plain = {{"", "", ""}, "", "", ""};
static const Palette coloured = {{"\033[1;31m", "\033[1;35m", "\033[1;36m"}, "\033[1m", "\033[1;32m", "\033[0m"};
static const char *const severity_names[] = {"error", "warning", "note"};

static const Palette *choose_palette(void)
{
    const char *no_color = getenv("NO_COLOR"), *terminal = getenv("TERM");
    bool is_declined = (no_color && *no_color) || (terminal && text_equals(terminal, "dumb"));
    return !is_declined && is_terminal(stderr) ? &coloured : &plain;
}

static void print_diagnostic(const spry_diagnostic *diagnostic, spry_severity severity, const char *input_name)
{
    const Palette *palette = choose_palette();
    Buffer line = {0};
    buffer_add(&line, palette->strong);
    buffer_add_printable(&line, *diagnostic->file ? diagnostic->file : input_name);
    if (diagnostic->column)
        buffer_printf(&line, ":%u:%u", diagnostic->line, diagnostic->column);
    buffer_printf(&line, ": %s%s:%s ", palette->severities[severity], severity_names[severity], palette->reset);
    buffer_add_printable(&line, diagnostic->message);
    buffer_add(&line, "\n");
    add_excerpt(&line, diagnostic, (ExcerptStyle){.has_margin = true, palette->marker, palette->reset});
    print_buffer(stderr, &line);
}

static void print_with_notes(const spry_diagnostic *diagnostic, spry_severity severity, const char *input_name)
{
    print_diagnostic(diagnostic, severity, input_name);
    for (size_t i = 0; i < diagnostic->note_count; i++)
        print_diagnostic(&diagnostic->notes[i], SPRY_SEVERITY_NOTE, input_name);
}

static void add_json_diagnostic(Buffer *out, const spry_diagnostic *diagnostic, spry_severity severity,
                                const char *input_name)
{
    buffer_printf(out, "{\"severity\": \"%s\"", severity_names[severity]);
    add_text_field(out, "code", diagnostic->code);
    add_text_field(out, "message", diagnostic->message);
    add_text_field(out, "file", *diagnostic->file ? diagnostic->file : input_name);
    if (diagnostic->column)
        buffer_printf(out, ", \"line\": %u, \"column\": %u, \"length\": %u", diagnostic->line, diagnostic->column,
                      diagnostic->length);
    buffer_add(out, ", \"notes\": [");
    for (size_t i = 0; i < diagnostic->note_count; i++) {
        buffer_add(out, i ? ", " : "");
        add_json_diagnostic(out, &diagnostic->notes[i], SPRY_SEVERITY_NOTE, input_name);
    }
    buffer_add(out, severity == SPRY_SEVERITY_NOTE ? "]}" : "]}\n");
}

Tally report(const spry_result *result, const char *input_name, ReportStyle style)
{
    Buffer text = {0};
    Tally tally = {0};
    if (style.format == REPORT_GLSLC)
        tally = add_glslc_messages(&text, result, input_name, style.warnings);
    for (size_t i = 0; i < result->diagnostic_count && style.format != REPORT_GLSLC; i++) {
        spry_severity severity = result->diagnostics[i].severity;
        if (!tally_diagnostic(&tally, style.warnings, &severity))
            continue;
        if (style.format == REPORT_JSON)
            add_json_diagnostic(&text, &result->diagnostics[i], severity, input_name);
        else
            print_with_notes(&result->diagnostics[i], severity, input_name);
    }
    print_buffer(stderr, &text);
    return tally;
}
