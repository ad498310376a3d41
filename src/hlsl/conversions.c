/* Implicit conversions, their costs, and casts. */
#include <math.h>

#include "hlsl/declarations.h"

enum {
    COST_OF_RESPELLING = 1,
    COST_OF_PROMOTION = 1 << 4,
    COST_OF_NARROWING = 1 << 8,
    COST_OF_ANOTHER_KIND = 1 << 12,
    COST_OF_TRUNCATION = 1 << 24,
};

static uint32_t element_cost(Element from, Element to)
{
    if (from == to)
        return 0;
    Element usual = from == OF_LITERAL_INT ? OF_INT : from == OF_LITERAL_FLOAT ? OF_FLOAT : from;
    uint32_t distance = to > usual ? to - usual : usual - to;
    if (is_real_element(from) != is_real_element(to) || from == OF_BOOL || to == OF_BOOL) {
        Element favourite = is_real_element(to) ? OF_FLOAT : OF_INT;
        bool is_far = to == OF_BOOL || (from == OF_BOOL && is_real_element(to));
        return COST_OF_ANOTHER_KIND + (is_far ? 2 : to != favourite) * (uint32_t)OF_COUNT + to;
    }
    if (is_literal_element(from))
        return distance + (to < usual ? OF_COUNT : 0U);
    return (to > from ? COST_OF_PROMOTION : COST_OF_NARROWING) + distance;
}

static uint32_t shape_cost(const HlslType *from, const HlslType *to)
{
    if (from->rows == to->rows && from->columns == to->columns)
        return from->form == to->form ? 0 : COST_OF_RESPELLING;
    if (from->leaves == 1)
        return COST_OF_RESHAPING;
    if (from->form == to->form || to->leaves == 1)
        return from->rows >= to->rows && from->columns >= to->columns ? COST_OF_TRUNCATION + from->leaves - to->leaves
                                                                      : NOT_CONVERTIBLE;
    if (from->leaves == to->leaves)
        return is_grid(from) || is_grid(to) ? COST_OF_RESHAPING : COST_OF_RESPELLING;
    return from->leaves > to->leaves && !is_grid(from) && !is_grid(to) ? COST_OF_TRUNCATION : NOT_CONVERTIBLE;
}

static bool is_plain_data(const HlslType *type)
{
    return type->form > FORM_VOID && type->form <= FORM_RECORD &&
           !(type->core->holds & (HOLDS_OPAQUE | HOLDS_OPEN_LENGTH | BIT(TYPE_REFERENCE))) &&
           !(type->record && !type->record->is_complete);
}

static bool is_same_object(const HlslType *a, const HlslType *b)
{
    return a->object == b->object && a->core == b->core && a->inner == b->inner &&
           !((a->traits ^ b->traits) & ~(uint32_t)IS_LEGACY);
}

static uint32_t aggregate_cost(const Hlsl *h, const HlslType *from, const HlslType *to)
{
    if (from->form == FORM_ARRAY && to->form == FORM_ARRAY && from->core == to->core)
        return COST_OF_RESPELLING;
    if (hlsl_derives_from(from, to))
        return COST_OF_PROMOTION + (uint32_t)(from->core->depth - to->core->depth);
    if (!is_plain_data(from) || !is_plain_data(to))
        return NOT_CONVERTIBLE;
    if (from->form == to->form && from->leaves == to->leaves &&
        (h->rules.converts_equal_sizes || from->form == FORM_ARRAY))
        return COST_OF_TRUNCATION;
    return h->rules.fills_structures && from->form == FORM_SCALAR && to->form == FORM_RECORD ? 2 * COST_OF_TRUNCATION
                                                                                             : NOT_CONVERTIBLE;
}

uint32_t hlsl_conversion_cost(const Hlsl *h, const HlslType *from, const HlslType *to)
{
    if (from == to || from->form == FORM_POISON || to->form == FORM_POISON)
        return 0;
    if (is_arithmetic(from) && is_arithmetic(to)) {
        uint32_t shape = shape_cost(from, to);
        uint32_t naming = to->record ? 2 * COST_OF_ANOTHER_KIND : from->record != NULL;
        return shape == NOT_CONVERTIBLE ? shape : shape + naming + element_cost(from->element, to->element);
    }
    if (from->object == OBJECT_DESCRIPTOR)
        return to->form == FORM_OBJECT && to->object <= OBJECT_CONSTANTS ? COST_OF_PROMOTION : NOT_CONVERTIBLE;
    if (from->form == FORM_OBJECT && to->form == FORM_OBJECT)
        return is_same_object(from, to) ? COST_OF_RESPELLING : NOT_CONVERTIBLE;
    return aggregate_cost(h, from->object == OBJECT_CONSTANTS ? from->inner : from, to);
}

/* Numbers */

static Expr *convert_row(Hlsl *h, const void *scalar, Expr *const *x)
{
    return build_convert(h->tree, x[0]->loc, x[0], *(const Scalar *)scalar);
}

static Term change_element(Hlsl *h, Term term, Element element)
{
    Scalar scalar = hlsl_scalar_of(element);
    Expr *e = term.expr;
    if (!is_grid(term.type) || (is_real_element(term.type->element) && is_real_element(element)))
        e = convert_row(h, &scalar, &e);
    else if (hlsl_scalar_of(term.type->element) != scalar)
        e = hlsl_by_rows(h, convert_row, &scalar, &term, 1).expr;

    /* Precision spreads through the tree from operands, so a relaxed one that is widened has to say so. */
    if (is_relaxed(e->precision) && !is_minimum_element(element) && !(e->flags & EXPR_IS_SPECIALIZED)) {
        e = hlsl_clone(h, e);
        e->precision = PRECISION_HIGH;
    }
    return term_of(e, hlsl_with_element(h, term.type, element));
}

static Term change_shape(Hlsl *h, Term term, const HlslType *to);

/* Each row of the result comes from the same row of a matrix, or from the one scalar. */
static Term change_rows(Hlsl *h, Term term, const HlslType *to)
{
    uint32_t mark = hlsl_begin(h);
    Expr *rows[MAX_ROWS];
    term.expr = hlsl_hold(h, term.expr);
    for (uint32_t i = 0; i < to->rows; i++)
        rows[i] = change_shape(h, is_grid(term.type) ? hlsl_part(h, term, i) : term, hlsl_part_type(h, to, i)).expr;
    return hlsl_end(h, mark, term_of(hlsl_compose(h, to, rows, term.expr->loc), to));
}

static Term change_shape(Hlsl *h, Term term, const HlslType *to)
{
    const HlslType *from = term.type;
    Loc loc = term.expr->loc;
    if (from->core == to->core)
        return term_of(term.expr, to);
    if (!is_grid(from) && !is_grid(to))
        return term_of(from->leaves == 1 ? build_unary(h->tree, loc, OP_SPLAT, to->core, term.expr)
                                         : hlsl_lane_range(h, term.expr, 0, to->leaves),
                       to);
    if (from->core->kind == TYPE_MATRIX && to->core->kind == TYPE_MATRIX)
        return term_of(build_unary(h->tree, loc, OP_RESIZE_MATRIX, to->core, term.expr), to);
    return from->leaves == 1 || from->form == to->form ? change_rows(h, term, to) : hlsl_flat_cast(h, term, to);
}

/* Whichever change has fewer lanes to work on comes first. */
static Term convert_numbers(Hlsl *h, Term term, const HlslType *to)
{
    if (term.type->leaves > to->leaves)
        term = change_shape(h, term, hlsl_with_element(h, to, term.type->element));
    return change_shape(h, term.type->element == to->element ? term : change_element(h, term, to->element), to);
}

static Element settled_element(Term literal)
{
    if (literal.type->element == OF_LITERAL_FLOAT)
        return OF_FLOAT;
    int64_t value = literal.expr->kind == EXPR_CONSTANT ? literal.expr->constant->values[0].i : 0;
    return value > UINT32_MAX || value < INT32_MIN ? OF_I64 : value > INT32_MAX ? OF_UINT : OF_INT;
}

Term hlsl_settle(Hlsl *h, Term term)
{
    if (!is_arithmetic(term.type) || !is_literal_element(term.type->element))
        return term;
    return change_element(h, term, settled_element(term));
}

/* Conversions of anything */

static Term apply_conversion(Hlsl *h, Term term, const HlslType *to)
{
    if (is_arithmetic(term.type) && is_arithmetic(to))
        return convert_numbers(h, term, to);
    if (term.type->object == OBJECT_DESCRIPTOR)
        term = hlsl_from_heap(h, term, to);
    if (hlsl_derives_from(hlsl_contents(term).type, to))
        term = hlsl_as_base(h, hlsl_contents(term), to);
    return term.type->core == to->core ? term_of(hlsl_value(h, term), to) : hlsl_flat_cast(h, hlsl_contents(term), to);
}

static bool drops_fraction(Term term, const HlslType *to)
{
    const Type *from = term.type->core;
    if (!is_arithmetic(term.type) || !is_made_of(from, FLOAT_SCALARS) || !is_made_of(to->core, INTEGER_SCALARS))
        return false;
    bool is_whole = term.expr->kind == EXPR_CONSTANT;
    for (uint32_t i = 0; is_whole && i < type_lanes(from); i++)
        is_whole = trunc(term.expr->constant->values[i].f) == term.expr->constant->values[i].f;
    return !is_whole;
}

Term hlsl_convert(Hlsl *h, Term term, const HlslType *to)
{
    if (term.type == to)
        return term_of(hlsl_value(h, term), to);
    Loc loc = term.expr->loc;
    if (is_spoiled(term) || to->form == FORM_POISON)
        return hlsl_poison(h, loc);
    uint32_t cost = hlsl_conversion_cost(h, term.type, to);
    if (cost == NOT_CONVERTIBLE)
        return REFUSE(h, loc, E_TYPE, "'%s' cannot be converted to '%s'%s", hlsl_type_name(h, term.type),
                      hlsl_type_name(h, to), term.type->format ? ", which has another image format" : "");
    bool drops_parts = cost >= COST_OF_TRUNCATION;
    if (is_arithmetic(to) && (h->options->all_warnings ? drops_parts || drops_fraction(term, to)
                                                       : drops_parts && h->rules.warns_of_truncation))
        warning_at(h->cx, loc, E_TYPE, "'%s' is truncated to '%s'", hlsl_type_name(h, term.type),
                   hlsl_type_name(h, to));
    return apply_conversion(h, term, to);
}

Expr *hlsl_operand(Hlsl *h, Term term, const HlslType *to)
{
    Term converted = hlsl_convert(h, term, to);
    return is_spoiled(converted) ? hlsl_temporary(h, to->core, NULL, term.expr->loc) : converted.expr;
}

static Term cast_pointer(Hlsl *h, Term term, const HlslType *to, Loc loc)
{
    const HlslType *address = hlsl_scalar(h, OF_U64);
    Expr *number = term.type->object == OBJECT_POINTER ? build_unary(h->tree, loc, OP_BITCAST, address->core, term.expr)
                                                       : hlsl_operand(h, term, address);
    if (to->object != OBJECT_POINTER)
        return hlsl_cast(h, term_of(number, address), to, loc);
    return term_of(build_unary(h->tree, loc, OP_BITCAST, to->core, number), to);
}

Term hlsl_cast(Hlsl *h, Term term, const HlslType *to, Loc loc)
{
    const HlslType *from = hlsl_contents(term).type;
    if (is_spoiled(term) || to->form == FORM_POISON)
        return hlsl_poison(h, loc);
    if (to->form == FORM_VOID)
        return term_of(build_binary(h->tree, loc, OP_COMMA, VOID_TYPE, hlsl_settle(h, term).expr, hlsl_uint(h, loc, 0)),
                       to);
    if (hlsl_derives_from(from, to) && from->form != FORM_OBJECT)
        return hlsl_as_base(h, hlsl_contents(term), to);
    if (hlsl_conversion_cost(h, term.type, to) != NOT_CONVERTIBLE)
        return apply_conversion(h, term, to);
    if (from->object == OBJECT_POINTER || to->object == OBJECT_POINTER)
        return cast_pointer(h, term, to, loc);

    bool fills = from->leaves == 1 && is_arithmetic(from) && (to->form == FORM_RECORD || to->length);
    bool has_enough = is_plain_data(from) && is_plain_data(to) && from->leaves >= to->leaves;
    if ((fills && to->form != FORM_OBJECT && !(to->record && !to->record->is_complete)) || has_enough)
        return hlsl_flat_cast(h, hlsl_contents(term), to);
    return REFUSE(h, loc, E_TYPE, "'%s' cannot be cast to '%s'", hlsl_type_name(h, term.type), hlsl_type_name(h, to));
}

/* Operands */

static Element common_element(Element a, Element b)
{
    Element higher = MAX(a, b);
    if (!is_literal_element(higher) || is_literal_element(MIN(a, b)))
        return higher;
    return higher == OF_LITERAL_INT ? OF_INT : OF_FLOAT;
}

/* One lane spreads to any shape, and otherwise the larger operand is cut down. NULL if neither can be. */
static const HlslType *common_shape(const HlslType *a, const HlslType *b)
{
    if (a->leaves == 1 || b->leaves == 1)
        return a->leaves > b->leaves || (a->leaves == b->leaves && a->form >= b->form) ? a : b;
    if (shape_cost(b, a) != NOT_CONVERTIBLE)
        return a;
    return shape_cost(a, b) != NOT_CONVERTIBLE ? b : NULL;
}

const HlslType *hlsl_common_type(Hlsl *h, const Term *terms, uint32_t count, const char *what, Loc loc)
{
    const HlslType *shape = terms[0].type;
    Element element = shape->element;
    for (uint32_t i = 0; i < count; i++) {
        const HlslType *type = terms[i].type;
        if (type->form == FORM_POISON)
            return type;
        if (!is_arithmetic(type))
            return REFUSE(h, loc, E_TYPE, "'%s' takes numbers, not '%s'", what, hlsl_type_name(h, type)).type;
        const HlslType *met = common_shape(shape, type);
        if (!met)
            return REFUSE(h, loc, E_TYPE, "'%s' cannot take '%s' with '%s'", what, hlsl_type_name(h, shape),
                          hlsl_type_name(h, type))
                .type;
        shape = met;
        element = common_element(element, type->element);
    }
    return hlsl_with_element(h, shape, element);
}
