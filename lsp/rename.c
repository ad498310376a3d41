/* Renaming. The edited shaders are compiled before the editor sees them, to be sure that they mean the same. */
#include <ctype.h>
#include <string.h>

#include "index.h"

/* NULL if there is no reason. */
static const char *reason_to_keep(const Index *index)
{
    bool has_any = false;
    for (size_t i = 0; i < index->mentions.count; i++) {
        const Mention *mention = &index->mentions.items[i];
        has_any |= mention->is_chosen;
        if (mention->is_chosen && (!mention->place.text || !mention->origin.text))
            return formatted("'%s' is declared by the flags or by the compiler, not in a file", index->name);
        if (mention->is_chosen && mention->is_composed)
            return formatted("a macro puts '%s' together in %s, so it cannot be renamed", index->name,
                             path_base_name(mention->place.text->path));
    }
    return has_any ? NULL : "this is not a name that the shader declares";
}

cJSON *answer_prepare_rename(Request *request)
{
    Index index = index_word(request);
    request->refusal = reason_to_keep(&index);
    return range_json(word_at(request->text, request->offset));
}

/* What the names mean */

/* Sums up which mentions of two names belong together, in a way that no spelling or place bears on. */
typedef struct Bindings {
    const char *old_name, *new_name;
    Table ordinals; /* of the symbols, as they turn up */
    uint64_t hash;
} Bindings;

static void hash_use(void *user, const spry_mention *mention)
{
    Bindings *bindings = user;
    if (!text_equals(mention->name, bindings->old_name) && !text_equals(mention->name, bindings->new_name))
        return;
    const char *key = formatted("%s:%u:%u", mention->origin.file, mention->origin.line, mention->origin.column);
    const char *ordinal = table_get(&bindings->ordinals, key);
    if (!ordinal) {
        ordinal = formatted("%lu", (unsigned long)bindings->ordinals.count);
        table_set(&bindings->ordinals, key, ordinal);
    }
    bindings->hash = hash_text(bindings->hash, ordinal);
}

static void hash_declaration(void *user, const spry_mention *mention, const spry_symbol *symbol)
{
    (void)symbol;
    hash_use(user, mention);
}

static uint64_t hash_meanings(const Index *index, const char *new_name)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < index->units.count; i++) {
        Bindings bindings = {index->name, new_name, .hash = hash};
        spry_listener listener = {&bindings, .declaration = hash_declaration, .use = hash_use};
        size_t error_count = listen_to_unit(index->server, &index->units.items[i], &listener);
        hash = hash_bytes(bindings.hash, &error_count, sizeof error_count);
    }
    return hash;
}

static void substitute_edited_texts(Server *server, Mentions mentions, const char *new_name)
{
    for (size_t i = 0; i < mentions.count;) {
        const SourceText *text = mentions.items[i].place.text;
        Buffer edited = {0};
        size_t copied = 0;
        for (; i < mentions.count && mentions.items[i].place.text == text; i++) {
            buffer_add_bytes(&edited, text->bytes + copied, mentions.items[i].place.begin - copied);
            buffer_add(&edited, new_name);
            copied = mentions.items[i].place.end;
        }
        buffer_add(&edited, text->bytes + copied);
        substitute_text(server, text, text_from_buffer(&edited));
    }
}

/* What no compilation reads */

static bool is_mentioned_at(const Index *index, Place word)
{
    for (size_t i = 0; i < index->mentions.count; i++)
        if (is_same_place(index->mentions.items[i].place, word))
            return true;
    return false;
}

/* A place where the name stands outside comments, and is not known to mean anything. It has no text if there is none.
 */
static Place find_unread_word(const Index *index, Place within, bool follows_dot)
{
    SourceText *text = within.text;
    for (size_t at = within.begin; at < within.end;) {
        size_t next = skip_comment(text, at);
        if (next == at && is_name_character(text->bytes[at])) {
            Place word = word_at(text, at);
            bool is_name = word.end - at == strlen(index->name) && text_starts_with(text->bytes + at, index->name);
            if (is_name && (at && text->bytes[at - 1] == '.') == follows_dot && !is_mentioned_at(index, word))
                return word;
            next = word.end;
        }
        at = next > at ? next : at + 1;
    }
    return (Place){0};
}

static void warn_of_unread_uses(const Index *index, Mentions mentions)
{
    const Mention *declaration = chosen_declaration(index);
    bool is_member = declaration && declaration->symbol.kind == SPRY_SYMBOL_MEMBER;
    Place unread = {0};
    for (size_t i = 0; declaration && is_local(index) && i < index->scopes.count && !unread.text; i++)
        if (place_holds(index->scopes.items[i], declaration->place.text, declaration->place.begin))
            unread = find_unread_word(
                index, (Place){declaration->place.text, declaration->place.begin, index->scopes.items[i].end}, false);
    for (size_t i = 0; !is_local(index) && i < mentions.count && !unread.text; i++) {
        SourceText *text = mentions.items[i].place.text;
        if (!i || text != mentions.items[i - 1].place.text)
            unread = find_unread_word(index, (Place){text, 0, text->length}, is_member);
    }
    if (unread.text)
        show_warning(formatted("'%s' is left as it is at %s:%u, where no compilation gives it a meaning", index->name,
                               path_base_name(unread.text->path), span_at_offset(unread.text, unread.begin).line));
}

/* The request */

static bool is_name(const char *text)
{
    for (const char *at = text; *at; at++)
        if (!is_name_character(*at))
            return false;
    return *text && !isdigit((unsigned char)*text);
}

static cJSON *workspace_edit_json(Mentions mentions, const char *new_name)
{
    cJSON *edit = cJSON_CreateObject();
    cJSON *changes = cJSON_AddObjectToObject(edit, "changes");
    cJSON *edits = NULL;
    for (size_t i = 0; i < mentions.count; i++) {
        Place place = mentions.items[i].place;
        if (!i || place.text != mentions.items[i - 1].place.text)
            edits = cJSON_AddArrayToObject(changes, uri_of_text(place.text));
        cJSON_AddItemToArray(edits, edit_json(place, new_name));
    }
    return edit;
}

cJSON *answer_rename(Request *request)
{
    const char *new_name = json_text(request->parameters, "newName");
    if (!new_name || !is_name(new_name)) {
        request->refusal = "a name has only letters, digits and '_', and starts with no digit";
        return NULL;
    }
    Index index = index_word(request);
    widen_index(&index);
    request->refusal = reason_to_keep(&index);
    if (request->refusal)
        return NULL;

    Mentions mentions = chosen_mentions(&index);
    uint64_t meanings = hash_meanings(&index, new_name);
    substitute_edited_texts(request->server, mentions, new_name);
    if (hash_meanings(&index, new_name) != meanings) {
        request->refusal =
            formatted("renaming '%s' to '%s' would cause an error, or change what a name means", index.name, new_name);
        return NULL;
    }
    warn_of_unread_uses(&index, mentions);
    return workspace_edit_json(mentions, new_name);
}
