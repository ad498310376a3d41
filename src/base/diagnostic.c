#include "base/diagnostic.h"

#include <stdarg.h>

#include "base/bounds.h"
#include "base/context.h"
#include "base/text.h"

/* Generated shaders can be one enormous line; what follows the span by more than this is left out. */
enum { EXCERPT_TAIL = 1024, INCLUDE_NOTES = 8, MACRO_NOTES = 4 };

#define X(code, spelling) spelling,
static const char code_spellings[][16] = {DIAGNOSTIC_CODES(X)};
#undef X

/* An estimate that serves every language, so that tokens need not carry their length into the tree. */
static uint32_t token_length(const char *text)
{
    if (*text == '"') {
        size_t length = 1 + strcspn(text + 1, "\"\n");
        return (uint32_t)length + (text[length] == '"');
    }
    bool is_number = is_digit(text[0]) || (text[0] == '.' && is_digit(text[1]));
    uint32_t length = *text == '%' || *text == '#';
    while (is_word_character(text[length]) || (text[length] & 0x80) || (is_number && text[length] == '.'))
        length++;
    if (length)
        return length;
    if (*text == '\0' || *text == '\n')
        return 0;
    length = text[1] == text[0] && strchr("+-<>&|^", *text) ? 2 : 1;
    return length + (text[length] == '=' && strchr("+-*/<>&|^=!", *text));
}

static spry_span kept_span(Context *cx, Loc begin, Loc end)
{
    spry_span span = source_span(cx, begin, end);
    span.file = arena_copy_text(&cx->result_arena, span.file, strlen(span.file));
    return span;
}

/* A job that compares shaders which others have read has no sources, and so cannot say where anything is. */
static bool has_place(const Context *cx, Loc loc)
{
    return loc != NO_LOC && cx->sources.all.count;
}

static spry_diagnostic describe(Context *cx, Loc loc, spry_severity severity, const char *code, const char *message)
{
    Arena *kept = &cx->result_arena;
    spry_diagnostic diagnostic = {.severity = severity, .code = code, .file = "", .source_line = ""};
    diagnostic.message = arena_copy_text(kept, message, strlen(message));
    if (!has_place(cx, loc))
        return diagnostic;

    Position at = source_position(cx, loc);
    const char *span = at.line_text + at.column - 1;
    diagnostic.file = arena_copy_text(kept, at.name, strlen(at.name));
    diagnostic.line = at.line;
    diagnostic.column = at.column;
    diagnostic.length = token_length(span);
    diagnostic.span = kept_span(cx, loc, loc + diagnostic.length);
    size_t tail = MIN(strcspn(span, "\n"), (size_t)diagnostic.length + EXCERPT_TAIL);
    diagnostic.source_line = arena_copy_text(kept, at.line_text, at.column - 1 + tail);
    return diagnostic;
}

static void add_note(Context *cx, Loc loc, const char *message)
{
    spry_diagnostic *owner = &LAST(cx->diagnostics.all);
    spry_diagnostic *notes = arena_allocate(&cx->result_arena, (owner->note_count + 1) * sizeof *notes);
    for (size_t i = 0; i < owner->note_count; i++)
        notes[i] = owner->notes[i];
    notes[owner->note_count] = describe(cx, loc, SPRY_SEVERITY_NOTE, "", message);
    owner->notes = notes;
    owner->note_count++;
}

static void note_macros(Context *cx, Loc loc)
{
    const char *noted[MACRO_NOTES];
    uint32_t count = 0;
    FOR_EACH (const MacroUse, use, cx->sources.macro_uses) {
        bool is_new = use->loc == loc && count < MACRO_NOTES;
        for (uint32_t i = 0; is_new && i < count; i++)
            is_new = noted[i] != use->name;
        if (is_new) {
            add_note(cx, use->defined_at,
                     format_text(cx, count ? "which also expands '%s'" : "in the expansion of '%s'", use->name));
            noted[count++] = use->name;
        }
    }
}

static void add(Context *cx, Loc loc, spry_severity severity, DiagnosticCode code, const char *message)
{
    Diagnostics *d = &cx->diagnostics;
    spry_diagnostic diagnostic = describe(cx, loc, severity, code_spellings[code], message);
    if (d->all.count == d->all.capacity)
        d->all.items =
            array_grow(&cx->result_arena, d->all.items, d->all.count, 1, &d->all.capacity, sizeof diagnostic);
    d->all.items[d->all.count++] = diagnostic;
    d->error_count += severity == SPRY_SEVERITY_ERROR;
    d->warning_count += severity == SPRY_SEVERITY_WARNING;
    d->takes_notes = true;
    d->latest = loc;

    note_macros(cx, loc);
    for (int i = 0; i < INCLUDE_NOTES && has_place(cx, loc); i++) {
        loc = source_position(cx, loc).source->included_at;
        if (loc != NO_LOC)
            add_note(cx, loc, "in the file included here");
    }
}

void error_at_v(Context *cx, Loc loc, DiagnosticCode code, const char *format, va_list arguments)
{
    Diagnostics *d = &cx->diagnostics;
    d->takes_notes = false;
    if (d->is_muted || (has_place(cx, loc) && loc == d->last_error))
        return;
    if (d->error_count >= LIMIT_ERRORS && cx->hears_names) { /* the listener is owed the rest of the source */
        d->error_count++;
        return;
    }
    if (d->error_count == LIMIT_ERRORS)
        fatal_at(cx, NO_LOC, E_LIMIT, "stopping at the limit of %d errors", LIMIT_ERRORS);
    d->last_error = loc;
    add(cx, loc, SPRY_SEVERITY_ERROR, code, format_text_v(cx, format, arguments));
}

void error_at(Context *cx, Loc loc, DiagnosticCode code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    error_at_v(cx, loc, code, format, arguments);
    va_end(arguments);
}

void warning_at(Context *cx, Loc loc, DiagnosticCode code, const char *format, ...)
{
    cx->diagnostics.takes_notes = false;
    if (cx->diagnostics.is_muted || cx->diagnostics.warning_count == LIMIT_WARNINGS)
        return;

    va_list arguments;
    va_start(arguments, format);
    add(cx, loc, SPRY_SEVERITY_WARNING, code, format_text_v(cx, format, arguments));
    va_end(arguments);
}

void note_at(Context *cx, Loc loc, const char *format, ...)
{
    if (!cx->diagnostics.takes_notes)
        return;

    va_list arguments;
    va_start(arguments, format);
    add_note(cx, loc, format_text_v(cx, format, arguments));
    va_end(arguments);
}

void fix_between(Context *cx, Loc begin, Loc end, const char *text)
{
    if (!cx->diagnostics.takes_notes)
        return;
    spry_fix fix = {kept_span(cx, begin, end), arena_copy_text(&cx->result_arena, text, strlen(text))};
    LAST(cx->diagnostics.all).fix = arena_copy(&cx->result_arena, &fix, sizeof fix);
}

void fix_word(Context *cx, const char *word, const char *replacement)
{
    Loc loc = cx->diagnostics.latest;
    if (loc != NO_LOC && source_spells(cx, loc, word))
        fix_between(cx, loc, loc + (uint32_t)strlen(word), replacement);
}

_Noreturn void fatal_at(Context *cx, Loc loc, DiagnosticCode code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(cx, loc, SPRY_SEVERITY_ERROR, code, format_text_v(cx, format, arguments));
    va_end(arguments);
    longjmp(cx->escape, ESCAPE_REPORTED);
}
