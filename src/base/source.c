#include "base/source.h"

#include "base/bounds.h"
#include "base/context.h"

static bool has_prefix(const char *text, size_t length, const char *prefix)
{
    return length >= strlen(prefix) && memcmp(text, prefix, strlen(prefix)) == 0;
}

/* Turns CRLF and lone CR into LF, in place. Returns the new length. */
static size_t unify_line_endings(char *text, size_t length)
{
    const char *end = text + length;
    char *out = memchr(text, '\r', length);
    if (!out)
        return length;
    for (const char *in = out; in < end;) {
        if (++in == end || *in != '\n')
            *out++ = '\n';
        const char *next = memchr(in, '\r', (size_t)(end - in));
        size_t run = (size_t)((next ? next : end) - in);
        memmove(out, in, run);
        out += run;
        in += run;
    }
    return (size_t)(out - text);
}

Source *source_add(Context *cx, const spry_source *input, Loc included_at)
{
    const char *name = input->name ? input->name : "";
    const char *text = input->text ? input->text : "";
    size_t length = input->length && input->text ? input->length : strlen(text);

    if (has_prefix(text, length, "\xFF\xFE") || has_prefix(text, length, "\xFE\xFF"))
        fatal_at(cx, included_at, E_ENCODING, "'%s' is saved as UTF-16; save it as UTF-8", name);
    if (has_prefix(text, length, "\xEF\xBB\xBF")) {
        text += 3;
        length -= 3;
    }
    while (length && text[length - 1] == '\0')
        length--;
    if (length > LIMIT_SOURCE_BYTES || cx->sources.end + length > LIMIT_SOURCE_BYTES)
        fatal_at(cx, included_at, E_LIMIT, "the sources exceed the limit of %d MiB", LIMIT_SOURCE_BYTES >> 20);

    char *copy = memcpy(arena_allocate(&cx->arena, length + SOURCE_PADDING), text, length);
    length = unify_line_endings(copy, length);
    memset(copy + length, 0, SOURCE_PADDING);

    Source *source = NEW(cx, Source);
    source->name = arena_copy_text(&cx->arena, name, strlen(name));
    source->text = copy;
    source->length = (uint32_t)length;
    source->start = cx->sources.end + 1;
    source->included_at = included_at;
    cx->sources.end = source->start + source->length; /* the end of the text has a position too */
    PUSH(cx, cx->sources.all, source);
    return source;
}

void source_mark_line(Context *cx, Source *source, Loc loc, uint32_t line, const char *name)
{
    PUSH(cx, source->marks, (LineMark){loc, line, name});
}

static Source *source_at(const Sources *sources, Loc loc)
{
    uint32_t low = 0;
    for (uint32_t high = sources->all.count; high - low > 1;) {
        uint32_t middle = (low + high) / 2;
        *(sources->all.items[middle]->start <= loc ? &low : &high) = middle;
    }
    return sources->all.items[low];
}

static const LineMark *mark_before(const Source *source, Loc loc)
{
    uint32_t low = 0;
    for (uint32_t high = source->marks.count; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (source->marks.items[middle].loc <= loc)
            low = middle + 1;
        else
            high = middle;
    }
    return low ? &source->marks.items[low - 1] : NULL;
}

/* The index of the physical line that holds `loc`. */
static uint32_t line_index(Context *cx, Source *source, Loc loc)
{
    if (!source->line_starts.count) {
        PUSH(cx, source->line_starts, 0);
        const char *end = source->text + source->length;
        for (const char *at = source->text; (at = memchr(at, '\n', (size_t)(end - at))) != NULL; at++)
            PUSH(cx, source->line_starts, (uint32_t)(at + 1 - source->text));
    }
    uint32_t low = 0;
    for (uint32_t high = source->line_starts.count; high - low > 1;) {
        uint32_t middle = (low + high) / 2;
        *(source->line_starts.items[middle] <= loc - source->start ? &low : &high) = middle;
    }
    return low;
}

Position source_position(Context *cx, Loc loc)
{
    assert(loc != NO_LOC);
    Source *source = source_at(&cx->sources, loc);
    uint32_t index = line_index(cx, source, loc);
    uint32_t line_start = source->line_starts.items[index];
    Position position = {
        .source = source,
        .name = source->name,
        .line = index + 1,
        .column = loc - source->start - line_start + 1,
        .line_text = source->text + line_start,
        .physical_line = index + 1,
    };

    const LineMark *mark = mark_before(source, loc);
    if (mark) {
        position.name = mark->name;
        position.line = mark->line + (index - line_index(cx, source, mark->loc));
    }
    return position;
}

const char *source_text(Context *cx, Loc loc)
{
    const Source *source = source_at(&cx->sources, loc);
    return source->text + (loc - source->start);
}

bool source_spells(Context *cx, Loc loc, const char *word)
{
    const char *text = source_text(cx, loc);
    return starts_with(text, word) && !is_word_character(text[strlen(word)]);
}

spry_span source_span(Context *cx, Loc begin, Loc end)
{
    Position first = source_position(cx, begin);
    Position last = source_position(cx, end);
    if (last.source != first.source || end < begin)
        last = first;
    return (spry_span){first.source->name, first.physical_line, first.column, last.physical_line, last.column};
}
