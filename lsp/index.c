#include "index.h"

#include <stdlib.h>
#include <string.h>

static const char *copy_text(const char *text)
{
    return text ? text_join("", 0, text) : NULL;
}

spry_symbol copy_symbol(const spry_symbol *symbol)
{
    spry_symbol copy = *symbol;
    copy.name = copy_text(symbol->name);
    copy.declaration = copy_text(symbol->declaration);
    copy.value = copy_text(symbol->value);
    return copy;
}

/* Listening */

static void hear_declaration(void *user, const spry_mention *mention, const spry_symbol *symbol)
{
    Index *index = user;
    if (!text_equals(mention->name, index->name))
        return;
    Mention heard = {
        .place = place_of_span(index->server, &mention->span),
        .origin = place_of_span(index->server, &mention->origin),
        .role = mention->role,
        .is_composed = mention->is_composed,
        .symbol = symbol ? copy_symbol(symbol) : (spry_symbol){0},
    };
    APPEND(index->mentions, heard);
}

static void hear_use(void *user, const spry_mention *mention)
{
    hear_declaration(user, mention, NULL);
}

static void hear_scope(void *user, const spry_span *span)
{
    Index *index = user;
    APPEND(index->scopes, place_of_span(index->server, span));
}

static void hear_include(void *user, const spry_span *span, const char *file)
{
    Index *index = user;
    SourceText *included = place_of_span(index->server, &(spry_span){file, 1, 1, 1, 1}).text;
    APPEND(index->inclusions, (Inclusion){place_of_span(index->server, span), included});
}

static void hear_meaning(void *user, const spry_symbol *symbol)
{
    Index *index = user;
    if (!index->meaning.name)
        index->meaning = copy_symbol(symbol);
}

/* Choosing */

static const char *key_of_place(Place place)
{
    return formatted("%p %lu", (void *)place.text, (unsigned long)place.begin);
}

static bool has_place(const Table *places, Place place)
{
    char key[64];
    snprintf(key, sizeof key, "%p %lu", (void *)place.text, (unsigned long)place.begin);
    return table_get(places, key) != NULL;
}

/* Chooses what has the origin of a chosen mention, or on request its place. Returns whether there was any more. */
static bool spread_choice(Index *index, bool by_place)
{
    Table origins = {0}, places = {0};
    for (size_t i = 0; i < index->mentions.count; i++) {
        const Mention *mention = &index->mentions.items[i];
        if (mention->is_chosen && !has_place(&origins, mention->origin))
            table_set(&origins, key_of_place(mention->origin), index);
        if (mention->is_chosen && by_place && mention->place.text && !has_place(&places, mention->place))
            table_set(&places, key_of_place(mention->place), index);
    }
    bool has_spread = false;
    for (size_t i = 0; i < index->mentions.count; i++) {
        Mention *mention = &index->mentions.items[i];
        if (!mention->is_chosen && (has_place(&origins, mention->origin) || has_place(&places, mention->place)))
            has_spread = mention->is_chosen = true;
    }
    return has_spread;
}

Index index_word(const Request *request)
{
    Place word = word_at(request->text, request->offset);
    Index index = {request->server, spelling_of(word)};
    spry_listener listener = {
        .user = &index,
        .include = hear_include,
        .declaration = hear_declaration,
        .use = hear_use,
        .scope = hear_scope,
        .cursor = span_at_offset(request->text, request->offset),
        .meaning = hear_meaning,
    };
    APPEND(index.units, unit_of_document(request->server, request->document));
    listen_to_unit(request->server, &index.units.items[0], &listener);
    for (size_t i = 0; i < index.mentions.count; i++)
        index.mentions.items[i].is_chosen = is_same_place(index.mentions.items[i].place, word);
    spread_choice(&index, false);
    return index;
}

const Mention *chosen_declaration(const Index *index)
{
    const Mention *found = NULL;
    for (size_t i = 0; i < index->mentions.count; i++) {
        const Mention *mention = &index->mentions.items[i];
        bool is_better = !found || (mention->role == SPRY_ROLE_DEFINITION && found->role != SPRY_ROLE_DEFINITION);
        if (mention->is_chosen && is_declaration(mention) && is_better)
            found = mention;
    }
    return found;
}

bool is_local(const Index *index)
{
    const Mention *declaration = chosen_declaration(index);
    return declaration &&
           (declaration->symbol.kind == SPRY_SYMBOL_LOCAL || declaration->symbol.kind == SPRY_SYMBOL_PARAMETER);
}

/* Other units */

static const char *key_of_unit(const Unit *unit)
{
    uint64_t hash = hash_text(0, unit->manifest);
    for (const char **argument = unit->arguments.items; *argument; argument++)
        hash = hash_text(hash, *argument);
    return formatted("%llx", (unsigned long long)hash);
}

static void hear_units_reaching(Index *index, SourceText *file, Table *heard)
{
    Units units = units_reaching(index->server, file);
    for (size_t i = 0; i < units.count; i++) {
        Unit unit = units.items[i];
        const char *key = key_of_unit(&unit);
        if (table_get(heard, key))
            continue;
        table_set(heard, key, key);
        unit.guess = guess_dialect(index->server, &unit);
        APPEND(index->units, unit);
        listen_to_unit(index->server, &unit, &(spry_listener){index, .declaration = hear_declaration, .use = hear_use});
    }
}

void widen_index(Index *index)
{
    Table heard = {0}; /* the paths of files, and the keys of units */
    table_set(&heard, key_of_unit(&index->units.items[0]), index);
    for (bool has_spread = true; has_spread; has_spread = spread_choice(index, true)) {
        for (size_t i = 0; i < index->mentions.count; i++) {
            SourceText *file = index->mentions.items[i].place.text;
            if (index->mentions.items[i].is_chosen && file && !table_get(&heard, file->path)) {
                table_set(&heard, file->path, file);
                hear_units_reaching(index, file, &heard);
            }
        }
    }
}

Mentions chosen_mentions(const Index *index)
{
    Mentions all = {0}, distinct = {0};
    for (size_t i = 0; i < index->mentions.count; i++)
        if (index->mentions.items[i].is_chosen && index->mentions.items[i].place.text)
            APPEND(all, index->mentions.items[i]);
    if (all.count)
        qsort(all.items, all.count, sizeof *all.items, compare_places);
    for (size_t i = 0; i < all.count; i++) {
        Mention *last = distinct.count ? &distinct.items[distinct.count - 1] : NULL;
        if (!last || !is_same_place(last->place, all.items[i].place))
            APPEND(distinct, all.items[i]);
        else if (all.items[i].role < last->role)
            *last = all.items[i];
    }
    return distinct;
}
