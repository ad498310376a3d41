/* A document's symbols, each inside the structure or namespace that holds it. */
#include <stdlib.h>

#include "index.h"

/* The protocol's SymbolKind; 0 for what an outline leaves out. */
static const unsigned char outline_kinds[SPRY_SYMBOL_KEYWORD + 1] = {
    [SPRY_SYMBOL_GLOBAL] = 13,   [SPRY_SYMBOL_CONSTANT] = 14, [SPRY_SYMBOL_MEMBER] = 8,
    [SPRY_SYMBOL_FUNCTION] = 12, [SPRY_SYMBOL_METHOD] = 6,    [SPRY_SYMBOL_STRUCTURE] = 23,
    [SPRY_SYMBOL_TYPE] = 5,      [SPRY_SYMBOL_NAMESPACE] = 3, [SPRY_SYMBOL_MACRO] = 14,
};

typedef struct Entry {
    Place name;
    size_t end; /* of its body */
    spry_symbol symbol;
} Entry;

typedef struct Outline {
    const Request *request;
    LIST(Entry) entries;
    LIST(Place) scopes;
} Outline;

static void add_entry(void *user, const spry_mention *mention, const spry_symbol *symbol)
{
    Outline *outline = user;
    if (!outline_kinds[symbol->kind] || !text_equals(mention->span.file, outline->request->text->path))
        return;
    Place name = place_of_span(outline->request->server, &mention->span);
    APPEND(outline->entries, (Entry){name, name.end, copy_symbol(symbol)});
}

static void add_scope(void *user, const spry_span *span)
{
    Outline *outline = user;
    if (text_equals(span->file, outline->request->text->path))
        APPEND(outline->scopes, place_of_span(outline->request->server, span));
}

/* Takes the entries from `*next` on that start before `end`. */
static cJSON *nest_entries(const Outline *outline, size_t *next, size_t end)
{
    cJSON *list = cJSON_CreateArray();
    while (*next < outline->entries.count && outline->entries.items[*next].name.begin < end) {
        Entry entry = outline->entries.items[(*next)++];
        for (; *next < outline->entries.count && is_same_place(outline->entries.items[*next].name, entry.name); ++*next)
            if (outline->entries.items[*next].end > entry.end)
                entry = outline->entries.items[*next];
        cJSON *item = json_append_object(list);
        cJSON_AddStringToObject(item, "name", entry.symbol.name);
        if (entry.symbol.declaration)
            cJSON_AddStringToObject(item, "detail", entry.symbol.declaration);
        cJSON_AddNumberToObject(item, "kind", outline_kinds[entry.symbol.kind]);
        cJSON_AddItemToObject(item, "range", range_json((Place){entry.name.text, entry.name.begin, entry.end}));
        cJSON_AddItemToObject(item, "selectionRange", range_json(entry.name));
        cJSON_AddItemToObject(item, "children", nest_entries(outline, next, entry.end));
    }
    return list;
}

cJSON *answer_symbols(Request *request)
{
    Outline outline = {request};
    Unit unit = unit_of_document(request->server, request->document);
    listen_to_unit(request->server, &unit, &(spry_listener){&outline, .declaration = add_entry, .scope = add_scope});
    if (!outline.entries.count)
        return cJSON_CreateArray();
    qsort(outline.entries.items, outline.entries.count, sizeof(Entry), compare_places);
    for (size_t i = 0; i < outline.scopes.count; i++) {
        const Place *scope = &outline.scopes.items[i];
        Entry *owner = bsearch(scope, outline.entries.items, outline.entries.count, sizeof(Entry), compare_places);
        if (owner && scope->end > owner->end)
            owner->end = scope->end;
    }
    return nest_entries(&outline, &(size_t){0}, SIZE_MAX);
}
