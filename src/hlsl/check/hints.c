/* What to suggest for a name that means nothing. Each hint is a note on the latest error. */
#include "hlsl/builtins/builtins.h"

#include "base/nearest.h"
#include "tree/hints.h"

static void offer_scope(Nearest *nearest, const NameScope *scope)
{
    for (; scope; scope = scope->record && scope->record->base ? scope->record->base->record->scope : NULL)
        for (const Entity *entity = scope->latest; entity; entity = entity->previous)
            nearest_offer(nearest, entity->name->text);
}

/* Only the stems of numeric types are in the table, so a size is put back on the nearest. */
static void offer_numeric_type(Hlsl *h, Nearest *nearest)
{
    size_t length = strcspn(nearest->misspelt, "1234");
    Nearest stem = {arena_copy_text(&h->cx->arena, nearest->misspelt, length)};
    if (nearest->misspelt[length])
        nearest_offer_index(&stem, hlsl_word_index());
    Name *element = stem.best ? name_of(h->cx, stem.best) : NULL;
    if (element)
        hlsl_introduce_word(h, element);
    if (element && hlsl_word(element).kind == WORD_NUMERIC)
        nearest_offer(nearest, format_text(h->cx, "%s%s", stem.best, nearest->misspelt + length));
}

static void offer_intrinsics(Nearest *nearest, ObjectKind receiver)
{
    for (uint32_t i = 0; i < COUNT_OF(hlsl_intrinsic_tables); i++) {
        const IntrinsicTable *table = hlsl_intrinsic_tables[i];
        for (uint32_t slot = 0; slot <= table->index->slot_mask; slot++)
            for (uint32_t row = table->index->slots[slot]; row; row = table->index->next_row[row])
                if (table->rows[row].receiver == receiver)
                    nearest_offer(nearest, name_index_spelling(table->index, row));
    }
}

void hlsl_hint_name(Hlsl *h, const Named *named)
{
    if (h->cx->diagnostics.is_muted || hint_translation(h->cx, named->name, SPRY_LANGUAGE_HLSL))
        return;
    Nearest nearest = {named->name->text};
    for (const NameScope *scope = named->within ? named->within : h->scope; scope; scope = scope->parent)
        offer_scope(&nearest, scope);
    offer_numeric_type(h, &nearest);
    nearest_offer_index(&nearest, hlsl_word_index());
    offer_intrinsics(&nearest, OBJECT_NONE);
    nearest_note(h->cx, &nearest);
}

HlslTerm hlsl_refuse_member(Hlsl *h, const HlslType *type, const char *what, const Name *name, Loc loc)
{
    if (hlsl_is_excused(h, name))
        return hlsl_poison(h, loc);
    error_at(h->cx, loc, E_ACCESS, "'%s' has no %s '%s'", hlsl_type_name(h, type), what, name->text);
    Nearest nearest = {name->text};
    if (type->record)
        offer_scope(&nearest, type->record->scope);
    else if (type->object)
        offer_intrinsics(&nearest, type->object);
    nearest_note(h->cx, &nearest);
    return hlsl_poison(h, loc);
}

/* The position of the first token of the product whose last '*' is at `star`. */
static uint32_t start_of_product(const Hlsl *h, uint32_t star)
{
    uint32_t start = star;
    for (uint32_t depth = 0; start > 0; start--) {
        const Token *token = token_at(h, start - 1);
        TokenKind kind = token->kind;
        WordKind word = kind == TOK_NAME ? hlsl_word(token->name).kind : WORD_NONE;
        bool is_name = kind == TOK_NAME && (word == WORD_NONE || word >= WORD_BOOLEAN);
        bool binds = kind == TOK_DOT || kind == TOK_COLON_COLON || (kind >= TOK_STAR && kind <= TOK_PERCENT);
        depth += kind == TOK_RIGHT_PAREN || kind == TOK_RIGHT_BRACKET;
        if (!depth && !is_name && !binds && kind != TOK_NUMBER)
            break;
        depth -= kind == TOK_LEFT_PAREN || kind == TOK_LEFT_BRACKET;
    }
    return start;
}

static bool is_written_in_place(const Hlsl *h, const Token *token)
{
    return strncmp(source_text(h->cx, token->loc), token_text(token), token->length) == 0;
}

void hlsl_hint_product(Hlsl *h, Loc loc)
{
    note_at(h->cx, NO_LOC, "'*' multiplies component by component; for the product of a matrix, write 'mul(a, b)'");
    uint32_t star = h->at.position - 1;
    while (star > 0 && token_at(h, star)->loc != loc)
        star--;
    const Token *first = token_at(h, start_of_product(h, star));
    const Token *left_end = token_at(h, star - 1);
    const Token *right = token_at(h, star + 1);
    const Token *last = token_at(h, h->at.position - 1);
    if (token_at(h, star)->kind != TOK_STAR || !is_written_in_place(h, left_end) || !is_written_in_place(h, last) ||
        first->loc > left_end->loc || left_end->loc >= loc || loc >= right->loc || right->loc > last->loc ||
        source_position(h->cx, first->loc).source != source_position(h->cx, last->loc).source)
        return;
    Loc end = last->loc + last->length;
    fix_between(h->cx, first->loc, end,
                format_text(h->cx, "mul(%.*s, %.*s)", (int)(left_end->loc + left_end->length - first->loc),
                            source_text(h->cx, first->loc), (int)(end - right->loc), source_text(h->cx, right->loc)));
}

static bool has_semantics(const Declared *declared)
{
    const Record *record = innermost_type(declared->type)->record;
    return declared->semantic || (record && record->fields.count && LAST(record->fields).declared.semantic);
}

/* They are the functions that nothing calls, and that have a semantic or an attribute. */
void hlsl_hint_entry_points(Hlsl *h)
{
    bool *is_called = NEW_ARRAY(h->cx, bool, h->tree->functions.count);
    FOR_EACH (HlslRoutine *, routine, h->routines)
        FOR_EACH (const Expr *, call, (*routine)->function->calls)
            is_called[(*call)->function->index] = true;
    ARRAY(const char *) names = {0};
    FOR_EACH (HlslRoutine *, each, h->routines) {
        const HlslRoutine *routine = *each;
        bool is_marked = routine->declared.attributes || has_semantics(&routine->declared);
        FOR_EACH (const Formal, formal, routine->formals)
            is_marked |= has_semantics(&formal->declared);
        if (is_marked && routine->function->body && routine->scope == h->global && !is_called[routine->function->index])
            PUSH(h->cx, names, format_text(h->cx, "'%s'", routine->declared.name->text));
    }
    hint_entry_points(h->cx, names.items, names.count);
}
