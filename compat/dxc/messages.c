#include "dxc/messages.h"

#include <string.h>

#include "shared/excerpt.h"
#include "shared/printable.h"

enum { MOST_NAMES = 5 };

/* What DXC does with a warning unless a flag says otherwise. */
typedef enum Treatment {
    SHOWN,
    HIDDEN,
    FATAL,
    ADVISORY /* shown, and not raised even by -WX, as those of its SPIR-V back end are not */
} Treatment;

/* DXC's names for the warnings that have each of spry's codes. A code with no row is advisory. */
static const struct {
    const char *code;
    Treatment by_default;
    const char *names[MOST_NAMES];
    bool shows_name; /* the first fits every such warning */
} warning_kinds[] = {
    {"type", SHOWN, {"conversion"}, true},
    {"unsupported", SHOWN, {"unknown-attributes", "ignored-attributes", "attributes"}, true},
    {"preprocessor",
     SHOWN,
     {"macro-redefined", "builtin-macro-redefined", "ignored-pragmas", "extra-tokens", "#warnings"}},
    {"control-flow", FATAL, {"return-type"}, true},
    {"encoding", HIDDEN, {"comment"}, true},
    {"declaration", ADVISORY, {"vk-ignored-features", "uninitialized"}},
};

static const char *const severity_names[] = {"error", "warning", "note"};

/* The row that stands for the code. All the codes that have no name share the one after the last. */
static unsigned kind_of_code(const char *code)
{
    unsigned kind = 0;
    while (kind < COUNT_OF(warning_kinds) && strcmp(warning_kinds[kind].code, code) != 0)
        kind++;
    return kind;
}

static unsigned kinds_called(const char *name)
{
    if (strcmp(name, "everything") == 0)
        return ~0U;
    for (unsigned kind = 0; kind < COUNT_OF(warning_kinds); kind++)
        for (size_t i = 0; i < MOST_NAMES && warning_kinds[kind].names[i]; i++)
            if (strcmp(warning_kinds[kind].names[i], name) == 0)
                return 1U << kind;
    return 0;
}

static unsigned kinds_by_default(Treatment treatment)
{
    unsigned kinds = 0;
    for (size_t i = 0; i < COUNT_OF(warning_kinds); i++)
        if (warning_kinds[i].by_default == treatment)
            kinds |= 1U << i;
    return kinds;
}

static bool skip_prefix(const char **text, const char *prefix)
{
    bool has_prefix = strncmp(*text, prefix, strlen(prefix)) == 0;
    *text += has_prefix ? strlen(prefix) : 0;
    return has_prefix;
}

void dxc_choose_warning(DxcMessageStyle *style, const char *request)
{
    bool is_negated = skip_prefix(&request, "no-");
    if (strcmp(request, "error") == 0) {
        style->warnings_are_errors = !is_negated;
        return;
    }
    bool is_about_errors = skip_prefix(&request, "error=");
    unsigned kinds = kinds_called(request);
    if (!is_negated) {
        style->shown |= kinds;
        style->hidden &= ~kinds;
    } else if (!is_about_errors) {
        style->hidden |= kinds;
    }
    if (is_about_errors) {
        style->always_errors = is_negated ? style->always_errors & ~kinds : style->always_errors | kinds;
        style->never_errors = is_negated ? style->never_errors | kinds : style->never_errors & ~kinds;
    }
}

static void add_place(Buffer *out, const spry_diagnostic *diagnostic, DxcPlaceFormat format)
{
    if (!diagnostic->column)
        return;
    buffer_add_printable(out, diagnostic->file);
    switch (format) {
    case DXC_PLACE_CLANG: buffer_printf(out, ":%u:%u: ", diagnostic->line, diagnostic->column); break;
    case DXC_PLACE_MSVC: buffer_printf(out, "(%u,%u): ", diagnostic->line, diagnostic->column); break;
    case DXC_PLACE_VI: buffer_printf(out, " +%u:%u: ", diagnostic->line, diagnostic->column); break;
    }
}

static void add_diagnostic(Buffer *out, const spry_diagnostic *diagnostic, spry_severity severity,
                           DxcMessageStyle style)
{
    add_place(out, diagnostic, style.place_format);
    buffer_printf(out, "%s: ", severity_names[severity]);
    buffer_add_printable(out, diagnostic->message);
    unsigned kind = kind_of_code(diagnostic->code);
    bool shows_name = kind < COUNT_OF(warning_kinds) && warning_kinds[kind].shows_name && !style.hides_flag_names;
    if (diagnostic->severity == SPRY_SEVERITY_WARNING && shows_name)
        buffer_printf(out, " [%s-W%s]", severity == SPRY_SEVERITY_ERROR ? "-Werror," : "",
                      warning_kinds[kind].names[0]);
    buffer_add(out, "\n");
    add_excerpt(out, diagnostic, (ExcerptStyle){.before_marker = "", .after_marker = ""});
    for (size_t i = 0; i < diagnostic->note_count; i++)
        add_diagnostic(out, &diagnostic->notes[i], SPRY_SEVERITY_NOTE, style);
}

bool add_dxc_messages(Buffer *out, const spry_result *result, DxcMessageStyle style)
{
    unsigned fatal = kinds_by_default(FATAL) & ~style.never_errors;
    unsigned hidden = style.hidden | (style.hides_warnings ? ~fatal : kinds_by_default(HIDDEN) & ~style.shown);
    unsigned errors = style.warnings_are_errors ? ~style.never_errors : style.always_errors | fatal;
    bool has_errors = false;
    for (size_t i = 0; i < result->diagnostic_count; i++) {
        const spry_diagnostic *diagnostic = &result->diagnostics[i];
        unsigned kind = kind_of_code(diagnostic->code);
        if (diagnostic->severity == SPRY_SEVERITY_WARNING && (hidden >> kind & 1))
            continue;
        bool is_raised =
            (errors >> kind & 1) && kind < COUNT_OF(warning_kinds) && warning_kinds[kind].by_default != ADVISORY;
        spry_severity severity = is_raised ? SPRY_SEVERITY_ERROR : diagnostic->severity;
        add_diagnostic(out, diagnostic, severity, style);
        has_errors = has_errors || severity == SPRY_SEVERITY_ERROR;
    }
    return has_errors;
}
