#include "front/telling.h"

#include "base/text.h"

enum { MOST_VALUE_BYTES = 160 };

static void add_described_lane(Text *text, const Type *type, Value value)
{
    if (type->scalar == SCALAR_BOOL) {
        text_add(text, value.u ? "true" : "false");
    } else if (type_family(type) != FAMILY_FLOAT) {
        text_printf(text, type_family(type) == FAMILY_SIGNED ? "%lld" : "%llu", (long long)value.i);
    } else {
        uint32_t start = text->bytes.count;
        text_add_float(text, 'g', type_bits(type) == 64 ? 15 : 7, value.f);
        text_add(text, strpbrk(text_string(text) + start, ".en") ? "" : ".0");
    }
}

static void add_described_value(Text *text, const Constant *value)
{
    const Type *type = value->type;
    if (type->kind == TYPE_SCALAR) {
        add_described_lane(text, type, value->values[0]);
        return;
    }
    uint32_t count = is_numeric(type) || is_aggregate(type) ? type_part_count(type) : 0;
    uint32_t shown = 0;
    text_add_char(text, '(');
    for (; shown < count && text->bytes.count < MOST_VALUE_BYTES; shown++) {
        text_add(text, shown ? ", " : "");
        add_described_value(text, constant_part(text->cx, value, shown));
    }
    text_add(text, shown < count ? ", ...)" : ")");
}

const char *describe_value(Context *cx, const Constant *value)
{
    if (!value || (value->type->holds & (BIT(TYPE_POISON) | BIT(TYPE_CUSTOM) | HOLDS_SPECIALIZED_LENGTH)))
        return NULL;
    Text text = {.cx = cx};
    add_described_value(&text, value);
    return text_string(&text);
}

void describe_offset(Tree *tree, const Type *structure, uint32_t member, Layout layout, spry_symbol *symbol)
{
    if ((!structure->packing && !layout.packing) || (structure->holds & BIT(TYPE_POISON)))
        return;
    const Type *type = structure->members[member].type;
    symbol->has_offset = true;
    symbol->offset = layout_measure_struct(tree, structure, layout)->offsets[member];
    if (!has_open_length(type))
        symbol->size = (uint32_t)layout_extent(tree, type, layout_of_member(structure, member, layout)).size;
}

static Layout layout_of_described_place(const Expr *place)
{
    while (place->kind == EXPR_INDEX)
        place = place->operands[0];
    if (place->kind != EXPR_MEMBER)
        return NO_LAYOUT;
    return layout_of_member(place->operands[0]->type, place->member, layout_of_described_place(place->operands[0]));
}

void describe_offset_of_place(Tree *tree, const Expr *place, spry_symbol *symbol)
{
    if (place->kind == EXPR_MEMBER)
        describe_offset(tree, place->operands[0]->type, place->member, layout_of_described_place(place->operands[0]),
                        symbol);
}

void tell_swizzle_candidates(Context *cx, uint32_t lanes, const char *sets)
{
    for (const char *set = sets; *set; set += MAX_ROWS) {
        for (uint32_t i = 0; i < lanes; i++)
            tell_builtin_candidate(cx, SPRY_SYMBOL_MEMBER, arena_copy_text(&cx->arena, set + i, 1), NULL);
        for (uint32_t count = 2; count <= lanes; count++)
            tell_builtin_candidate(cx, SPRY_SYMBOL_MEMBER, arena_copy_text(&cx->arena, set, count), NULL);
    }
}
