#include "shared/excerpt.h"

#include <stdio.h>
#include <string.h>

#include "shared/printable.h"

enum {
    TAB_WIDTH = 4,
    LONGEST_EXCERPT = 160, /* bytes */
    LEAD_IN = 60           /* bytes kept before the span when a line is cut */
};

static const char ellipsis[] = "...";

typedef struct Range {
    size_t start, end;
} Range;

/* Moves `at` back out of the middle of a UTF-8 sequence. */
static size_t character_start(const char *line, size_t at)
{
    for (int steps = 0; steps < 3 && at > 0 && ((unsigned char)line[at] & 0xC0) == 0x80; steps++)
        at--;
    return at;
}

static Range visible_bytes(const char *line, size_t length, Range span)
{
    if (length <= LONGEST_EXCERPT)
        return (Range){0, length};
    size_t start = span.start > LEAD_IN ? character_start(line, span.start - LEAD_IN) : 0;
    return (Range){start, length - start > LONGEST_EXCERPT ? character_start(line, start + LONGEST_EXCERPT) : length};
}

/* Adds the part of `line` around the bytes `span`, and returns the screen columns that they took. */
static Range add_source(Buffer *out, const char *line, size_t length, Range span)
{
    Range visible = visible_bytes(line, length, span), marked = {0, 0};
    const char *opening = visible.start > 0 ? ellipsis : "";
    buffer_add(out, opening);
    size_t column = strlen(opening);
    for (size_t at = visible.start; at < visible.end;) {
        Glyph glyph = read_glyph(line + at, visible.end - at);
        if (line[at] == '\t') {
            glyph.width = TAB_WIDTH - column % TAB_WIDTH;
            buffer_printf(out, "%*s", (int)glyph.width, "");
        } else {
            buffer_add(out, glyph.shown);
        }
        column += glyph.width;
        if (at < span.end)
            marked.end = column;
        at += glyph.size;
        if (at <= span.start)
            marked.start = column;
    }
    buffer_printf(out, "%s\n", visible.end < length ? ellipsis : "");
    return marked;
}

void add_excerpt(Buffer *out, const spry_diagnostic *diagnostic, ExcerptStyle style)
{
    size_t length = strlen(diagnostic->source_line);
    if (!diagnostic->column || !length)
        return;
    size_t start = diagnostic->column <= length ? diagnostic->column - 1 : length;
    char number[sizeof "4294967295"];
    int number_width = snprintf(number, sizeof number, "%5u", diagnostic->line);
    if (style.has_margin)
        buffer_printf(out, "%s | ", number);
    Range marked = add_source(out, diagnostic->source_line, length, (Range){start, start + diagnostic->length});

    if (style.has_margin)
        buffer_printf(out, "%*s | ", number_width, "");
    buffer_printf(out, "%*s%s^", (int)marked.start, "", style.before_marker);
    for (size_t column = marked.start + 1; column < marked.end; column++)
        buffer_add(out, "~");
    buffer_printf(out, "%s\n", style.after_marker);
}
