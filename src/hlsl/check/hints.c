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
