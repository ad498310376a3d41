/* Going to a definition, and finding uses. */
#include "index.h"

/* For a word that the compiler never reads, as in an inactive region: the latest local before it, or else whatever
 * else has its name. */
static void choose_namesakes(Index *index, const Request *request)
{
    Place function = {0};
    for (size_t i = 0; i < index->scopes.count; i++)
        if (place_holds(index->scopes.items[i], request->text, request->offset))
            function = index->scopes.items[i];
    Mention *local = NULL;
    for (size_t i = 0; i < index->mentions.count; i++) {
        Mention *mention = &index->mentions.items[i];
        bool is_in_function =
            mention->symbol.kind == SPRY_SYMBOL_LOCAL || mention->symbol.kind == SPRY_SYMBOL_PARAMETER;
        mention->is_chosen = is_declaration(mention) && !is_in_function;
        if (is_declaration(mention) && is_in_function && mention->place.begin < request->offset &&
            place_holds(function, mention->place.text, mention->place.begin))
            local = mention;
    }
    for (size_t i = 0; local && i < index->mentions.count; i++)
        index->mentions.items[i].is_chosen = &index->mentions.items[i] == local;
}

cJSON *answer_definition(Request *request)
{
    Index index = index_word(request);
    cJSON *locations = cJSON_CreateArray();
    for (size_t i = 0; i < index.inclusions.count; i++) {
        const Inclusion *inclusion = &index.inclusions.items[i];
        if (inclusion->file && place_holds(inclusion->place, request->text, request->offset)) {
            cJSON_AddItemToArray(locations, location_json((Place){inclusion->file}));
            return locations;
        }
    }
    if (!chosen_declaration(&index) && !index.meaning.is_builtin)
        choose_namesakes(&index, request);
    const Mention *best = chosen_declaration(&index);
    Mentions mentions = chosen_mentions(&index);
    for (size_t i = 0; best && i < mentions.count; i++)
        if (mentions.items[i].role == best->role)
            cJSON_AddItemToArray(locations, location_json(mentions.items[i].place));
    return locations;
}

cJSON *answer_references(Request *request)
{
    Index index = index_word(request);
    if (!is_local(&index))
        widen_index(&index);
    bool wants_declarations = cJSON_IsTrue(json_at(request->parameters, "context.includeDeclaration"));
    Mentions mentions = chosen_mentions(&index);
    cJSON *locations = cJSON_CreateArray();
    for (size_t i = 0; i < mentions.count; i++)
        if (wants_declarations || !is_declaration(&mentions.items[i]))
            cJSON_AddItemToArray(locations, location_json(mentions.items[i].place));
    return locations;
}

cJSON *answer_highlights(Request *request)
{
    Index index = index_word(request);
    Mentions mentions = chosen_mentions(&index);
    cJSON *highlights = cJSON_CreateArray();
    for (size_t i = 0; i < mentions.count; i++)
        if (mentions.items[i].place.text == request->text)
            cJSON_AddItemToObject(json_append_object(highlights), "range", range_json(mentions.items[i].place));
    return highlights;
}
