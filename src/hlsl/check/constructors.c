/* Initialiser lists, constructors and casts of aggregates, which all see only a flat row of scalars and objects. */
#include "hlsl/front.h"

typedef struct Supply {
    Hlsl *h;
    HlslTerms stack; /* what is left, with the next on top */
    HlslTerm filler; /* if it has a type, what comes once the stack is empty */
    Loc loc;
} Supply;

static bool is_leaf(const HlslType *type)
{
    return type->form != FORM_ARRAY && type->form != FORM_RECORD && type->leaves == 1;
}

static void split_top(Supply *supply)
{
    Hlsl *h = supply->h;
    HlslTerm whole = POP(supply->stack);
    uint32_t count = whole.type->leaves ? hlsl_part_count(whole.type) : 0;
    if (count > LIMIT_LEAVES)
        fatal_at(h->cx, supply->loc, E_LIMIT, "this takes apart more than the limit of %d elements", LIMIT_LEAVES);
    whole.expr = whole.expr->type == whole.type->core ? hlsl_alias(h, whole.expr) : hlsl_hold_buffer(h, whole).expr;
    while (count--) {
        HlslTerm part = hlsl_part(h, whole, count);
        PUSH(h->cx, supply->stack, part);
    }
}

static bool fits_whole(const HlslType *item, const HlslType *wanted)
{
    if (is_arithmetic(item) && is_arithmetic(wanted))
        return item->rows == wanted->rows && item->columns == wanted->columns;
    return item == wanted || (is_leaf(item) && is_leaf(wanted));
}

static Expr *draw(Supply *supply, const HlslType *type);

static Expr *draw_parts(Supply *supply, const HlslType *type)
{
    Hlsl *h = supply->h;
    uint32_t count = hlsl_part_count(type);
    Expr **parts = NEW_ARRAY(h->cx, Expr *, count);
    for (uint32_t i = 0; i < count; i++)
        parts[i] = draw(supply, hlsl_part_type(h, type, i));
    return hlsl_compose(h, type, parts, supply->loc);
}

static Expr *draw_filler(Supply *supply, const HlslType *type)
{
    Hlsl *h = supply->h;
    const Expr *filler = supply->filler.expr;
    bool is_data = !(type->core->holds & (HOLDS_OPAQUE | BIT(TYPE_REFERENCE) | BIT(TYPE_CUSTOM)));
    if (is_arithmetic(type))
        return hlsl_operand(h, supply->filler, type);
    if (is_data && filler->kind == EXPR_CONSTANT && !filler->constant->values[0].u)
        return build_constant(h->tree, supply->loc, constant_zero(h->cx, type->core));
    if (is_leaf(type))
        return hlsl_temporary(h, type->core, NULL, supply->loc);
    if (type->leaves > LIMIT_LEAVES)
        fatal_at(h->cx, supply->loc, E_LIMIT, "this fills more than the limit of %d scalars", LIMIT_LEAVES);
    return draw_parts(supply, type);
}

static Expr *draw(Supply *supply, const HlslType *type)
{
    if (!type->leaves)
        return build_constant(supply->h->tree, supply->loc, constant_zero(supply->h->cx, type->core));
    while (supply->stack.count) {
        const HlslType *item = LAST(supply->stack).type;
        if (fits_whole(item, type))
            return hlsl_operand(supply->h, POP(supply->stack), type);
        if (item->leaves && !is_leaf(type) && item->leaves < type->leaves)
            return draw_parts(supply, type);
        if (is_leaf(item) || (!is_leaf(type) && is_arithmetic(item) && item->form != FORM_MATRIX))
            return draw_parts(supply, type);
        split_top(supply);
    }
    return draw_filler(supply, type);
}

static HlslTerm fill(Hlsl *h, const HlslType *type, const HlslTerm *items, uint32_t count, HlslTerm filler, Loc loc)
{
    Supply supply = {h, .filler = filler, .loc = loc};
    uint32_t mark = formula_begin(&h->formula);
    supply.filler.expr = formula_hold(&h->formula, filler.expr);
    RESERVE(h->cx, supply.stack, count);
    while (count--)
        PUSH(h->cx, supply.stack, type->object == OBJECT_CONSTANTS ? items[count] : hlsl_contents(items[count]));
    return hlsl_end(h, mark, term_of(draw(&supply, type), type));
}

static HlslTerm zero_filler(Hlsl *h, Loc loc)
{
    return term_of(hlsl_uint(h, loc, 0), hlsl_scalar(h, OF_UINT));
}

HlslTerm hlsl_flat_cast(Hlsl *h, HlslTerm term, const HlslType *to)
{
    Loc loc = term.expr->loc;
    if (is_leaf(term.type))
        return fill(h, to, NULL, 0, term, loc);
    return fill(h, to, &term, 1, zero_filler(h, loc), loc);
}

HlslTerm hlsl_from_items(Hlsl *h, const HlslType *type, const HlslTerm *items, uint32_t count, Loc loc)
{
    uint64_t given = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (hlsl_is_poison(items[i]))
            return items[i];
        given += (type->object == OBJECT_CONSTANTS ? items[i] : hlsl_contents(items[i])).type->leaves;
    }
    if (type->form == FORM_ARRAY && !type->length && type->inner->leaves && given && given <= INT32_MAX)
        type = hlsl_array(h, type->inner, (uint32_t)(given - 1) / type->inner->leaves + 1, OBJECT_NONE, loc);
    if (type->form == FORM_POISON)
        return hlsl_poison(h, loc);
    if (type->form == FORM_VOID || (type->core->holds & HOLDS_OPEN_LENGTH) ||
        (type->record && !type->record->is_complete))
        return hlsl_error(h, loc, E_TYPE, "a '%s' cannot be made, since its size is unknown", hlsl_type_name(h, type));
    if (given > type->leaves || (given < type->leaves && !h->rules.pads_short_initializers))
        return hlsl_error(h, loc, E_TYPE, "'%s' needs %u scalars, but is given %llu", hlsl_type_name(h, type),
                          type->leaves, (unsigned long long)given);
    return fill(h, type, items, count, zero_filler(h, loc), loc);
}

/* The tree's own constructor joins scalars and vectors. */
static bool joins_lanes(const HlslType *type, const HlslTerm *arguments, uint32_t count)
{
    uint32_t lanes = 0;
    for (uint32_t i = 0; i < count; i++)
        lanes +=
            is_arithmetic(arguments[i].type) && !is_grid(arguments[i].type) ? arguments[i].type->leaves : MAX_LANES;
    return is_numeric(type->core) && is_arithmetic(type) && lanes == type->leaves;
}

HlslTerm hlsl_construct(Hlsl *h, const HlslType *type, const HlslTerm *arguments, uint32_t count, Loc loc)
{
    bool is_miscounted =
        count == 1 && is_arithmetic(type) && !type->record && arguments[0].type->leaves != type->leaves;
    if (count == 1 && !(is_miscounted && h->rules.is_pedantic))
        return hlsl_cast(h, (HlslTerm){arguments[0].expr, arguments[0].type}, type, loc);
    if (!count && type->object == OBJECT_RAY_QUERY)
        return term_of(hlsl_temporary(h, type->core, NULL, loc), type);
    if (!joins_lanes(type, arguments, count))
        return hlsl_from_items(h, type, arguments, count, loc);
    Expr *operands[MAX_LANES];
    for (uint32_t i = 0; i < count; i++)
        operands[i] = hlsl_operand(h, arguments[i], hlsl_with_element(h, arguments[i].type, type->element));
    return term_of(build_operation(h->tree, loc, OP_CONSTRUCT, type->core, operands, count), type);
}
