#include "base/listener.h"

#include "base/map.h"

/* One place in a macro's body where a name is written. */
typedef struct Trace {
    struct Trace *next;
    Loc written;
    bool follows_dot;
} Trace;

typedef struct Listener {
    spry_listener callbacks;
    Map traces;  /* by name and place */
    Map origins; /* the place of the first declaration, by the name and the place of a later one */
    Loc cursor;
    uint32_t sources_searched; /* for the cursor */
    bool has_told_candidates;
} Listener;

void listener_start(Context *cx, const spry_listener *callbacks)
{
    cx->listener = NEW(cx, Listener);
    cx->listener->callbacks = *callbacks;
    cx->hears_names =
        callbacks->declaration || callbacks->use || callbacks->scope || callbacks->meaning || callbacks->candidate;
}

/* The preprocessor */

void tell_include(Context *cx, Loc loc, const char *file)
{
    const spry_listener *to = &cx->listener->callbacks;
    if (!to->include)
        return;
    const char *text = source_text(cx, loc);
    bool is_literal = *text == '"' || *text == '<';
    size_t length = is_literal ? 1 + strcspn(text + 1, "\">\n") : strcspn(text, " \t\n");
    length += is_literal && text[length] > '\n';
    spry_span span = source_span(cx, loc, loc + (uint32_t)length);
    to->include(to->user, &span, file);
}

static const Source *first_source_named(const Context *cx, const char *name, uint32_t from)
{
    for (uint32_t i = from; i < cx->sources.all.count; i++)
        if (strcmp(cx->sources.all.items[i]->name, name) == 0)
            return cx->sources.all.items[i];
    return NULL;
}

void tell_inactive(Context *cx, Loc begin, Loc end)
{
    const spry_listener *to = &cx->listener->callbacks;
    if (!to->inactive)
        return;
    Position last = source_position(cx, end);
    end -= last.column - 1;
    if (begin < end && first_source_named(cx, last.source->name, 0) == last.source) {
        spry_span span = source_span(cx, begin, end);
        to->inactive(to->user, &span);
    }
}

/* Where names are written */

static uint64_t key_of_mention(const char *name, Loc loc)
{
    return hash_mix(hash_mix(0, (uintptr_t)name), loc) | 1;
}

void listener_trace_name(Context *cx, const char *name, Loc loc, Loc written, bool follows_dot)
{
    Trace **link = (Trace **)&map_at(cx, &cx->listener->traces, key_of_mention(name, loc))->pointer;
    for (; *link; link = &(*link)->next)
        if ((*link)->written == written)
            return;
    *link = arena_copy(&cx->arena, &(Trace){NULL, written, follows_dot}, sizeof(Trace));
}

static const Trace *traces_of(const Context *cx, const char *name, Loc loc)
{
    return map_get(&cx->listener->traces, key_of_mention(name, loc)).pointer;
}

/* The first from `trace` on that is a member's name, or that is not. */
static const Trace *matching_trace(const Trace *trace, bool follows_dot)
{
    while (trace && trace->follows_dot != follows_dot)
        trace = trace->next;
    return trace;
}

static bool is_name_byte(char c)
{
    return is_word_character(c) || (c & 0x80);
}

static spry_span span_of_name(Context *cx, const char *name, Loc written)
{
    size_t length = strlen(name);
    if (!source_spells(cx, written, name))
        for (length = 0; is_name_byte(source_text(cx, written)[length]);)
            length++;
    return source_span(cx, written, written + (uint32_t)length);
}

static Loc where_declared(Context *cx, const char *name, Loc loc)
{
    const Trace *trace = source_spells(cx, loc, name) ? NULL : matching_trace(traces_of(cx, name, loc), false);
    return trace ? trace->written : loc;
}

static Loc origin_of(const Context *cx, const char *name, Loc declared_at)
{
    Loc origin = map_get(&cx->listener->origins, key_of_mention(name, declared_at)).number;
    return origin ? origin : declared_at;
}

static spry_mention mention_at(Context *cx, spry_role role, const char *name, Loc written, Loc declared_at)
{
    return (spry_mention){
        .role = role,
        .name = name,
        .span = span_of_name(cx, name, written),
        .origin = span_of_name(cx, name, where_declared(cx, name, origin_of(cx, name, declared_at))),
        .is_composed = !source_spells(cx, written, name),
    };
}

/* Declarations and uses */

/* A front end makes up names for what has none, or has lost it to an error. */
static bool is_users_name(const char *name)
{
    return is_name_byte(*name);
}

void tell_declaration(Context *cx, Loc loc, Loc earlier, spry_role role, spry_symbol symbol)
{
    Listener *listener = cx->listener;
    if (loc == NO_LOC || !is_users_name(symbol.name))
        return;
    if (earlier != NO_LOC) {
        Loc origin = origin_of(cx, symbol.name, earlier);
        map_at(cx, &listener->origins, key_of_mention(symbol.name, loc))->number = origin;
    }
    spry_mention mention = mention_at(cx, role, symbol.name, where_declared(cx, symbol.name, loc), loc);
    if (listener->callbacks.declaration)
        listener->callbacks.declaration(listener->callbacks.user, &mention, &symbol);
}

static void tell_written_use(Context *cx, const char *name, Loc written, Loc declared_at, uint32_t form)
{
    const spry_listener *to = &cx->listener->callbacks;
    spry_role role = form & USED_IN_CALL ? SPRY_ROLE_CALL : SPRY_ROLE_USE;
    spry_mention mention = mention_at(cx, role, name, written, declared_at);
    to->use(to->user, &mention);
}

/* A macro's body may have the name several times. Only a dot before it tells those apart. */
void tell_use(Context *cx, const char *name, Loc loc, Loc declared_at, uint32_t form)
{
    if (declared_at == NO_LOC || !cx->listener->callbacks.use || !is_users_name(name))
        return;
    const Trace *traces = traces_of(cx, name, loc);
    bool follows_dot = (form & USED_AFTER_DOT) && matching_trace(traces, true);
    const Trace *trace = matching_trace(traces, follows_dot);
    if (!trace || source_spells(cx, loc, name))
        tell_written_use(cx, name, loc, declared_at, form);
    for (; trace; trace = matching_trace(trace->next, follows_dot))
        tell_written_use(cx, name, trace->written, declared_at, form);
}

void tell_scope(Context *cx, const char *name, Loc loc, Loc closing_brace)
{
    const spry_listener *to = &cx->listener->callbacks;
    if (!to->scope || closing_brace < loc || !is_users_name(name) || !source_spells(cx, loc, name))
        return;
    spry_span span = source_span(cx, loc, closing_brace + (*source_text(cx, closing_brace) == '}'));
    to->scope(to->user, &span);
}

/* The cursor */

/* The start of the word that the cursor is in. */
static Loc cursor_within(const Source *source, const spry_span *cursor)
{
    const char *line = source->text;
    for (unsigned number = 1; number < cursor->line && line; number++) {
        line = strchr(line, '\n');
        line = line ? line + 1 : NULL;
    }
    if (!line)
        return NO_LOC;
    const char *at = line + MIN(MAX(cursor->column, 1) - 1, strcspn(line, "\n"));
    while (at > line && is_name_byte(at[-1]))
        at--;
    return source->start + (uint32_t)(at - source->text);
}

/* NO_LOC until its file has been read. */
static Loc find_cursor(Context *cx)
{
    Listener *listener = cx->listener;
    const spry_span *cursor = &listener->callbacks.cursor;
    if (listener->cursor == NO_LOC && cursor->file) {
        const Source *source = first_source_named(cx, cursor->file, listener->sources_searched);
        listener->sources_searched = cx->sources.all.count;
        listener->cursor = source ? cursor_within(source, cursor) : NO_LOC;
    }
    return listener->cursor;
}

bool is_at_cursor(Context *cx, const char *name, Loc loc)
{
    Loc cursor = hears_names(cx) && is_users_name(name) ? find_cursor(cx) : NO_LOC;
    if (cursor == NO_LOC)
        return false;
    for (const Trace *trace = traces_of(cx, name, loc); trace; trace = trace->next)
        if (trace->written == cursor)
            return true;
    return loc == cursor && source_spells(cx, loc, name);
}

void tell_meaning(Context *cx, spry_symbol symbol)
{
    const spry_listener *to = &cx->listener->callbacks;
    if (to->meaning)
        to->meaning(to->user, &symbol);
}

bool needs_candidates(Context *cx, const char *name, Loc loc)
{
    Listener *listener = cx->listener;
    if (!listener->callbacks.candidate || listener->has_told_candidates)
        return false;
    listener->has_told_candidates = is_at_cursor(cx, name, loc);
    return listener->has_told_candidates;
}

void tell_candidate(Context *cx, spry_symbol symbol)
{
    const spry_listener *to = &cx->listener->callbacks;
    if (is_users_name(symbol.name))
        to->candidate(to->user, &symbol);
}

void tell_builtin_candidate(Context *cx, spry_symbol_kind kind, const char *name, const char *declaration)
{
    tell_candidate(cx, (spry_symbol){.kind = kind, .name = name, .declaration = declaration, .is_builtin = true});
}

void tell_choices(Context *cx, const Name *word, Loc loc, const NameIndex *choices)
{
    if (!hears_names(cx) || !needs_candidates(cx, word->text, loc))
        return;
    for (uint32_t slot = 0; slot <= choices->slot_mask; slot++)
        if (choices->slots[slot])
            tell_builtin_candidate(cx, SPRY_SYMBOL_KEYWORD, name_index_spelling(choices, choices->slots[slot]), NULL);
}
