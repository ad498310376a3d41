/* Implicit conversions and casts. */
#include <math.h>

#include "hlsl/declarations.h"

/* Numbers */

static Expr *convert_row(Hlsl *h, const void *scalar, Expr *const *x)
{
    return build_convert(h->tree, x[0]->loc, x[0], *(const Scalar *)scalar);
}

static HlslTerm change_element(Hlsl *h, HlslTerm term, Element element)
{
    Scalar scalar = hlsl_scalar_of(element);
    Expr *e = term.expr;
    bool drops_sign = is_real_element(term.type->element) && scalar_infos[scalar].family == FAMILY_UNSIGNED;
    if (drops_sign && e->kind == EXPR_CONSTANT && !is_grid(term.type)) /* Direct3D takes a negative number to 0 */
        e = formula_binary(&h->formula, OP_MAX, e, formula_number(&h->formula, e, 0));
    bool lowers_literal =
        term.type->element == OF_LITERAL_FLOAT && is_minimum_element(element) && is_real_element(element);
    if (lowers_literal && h->rules.rounds_low_literals && e->kind == EXPR_CONSTANT && !is_grid(term.type))
        e = build_convert(h->tree, e->loc, e, SCALAR_F16);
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

static HlslTerm change_shape(Hlsl *h, HlslTerm term, const HlslType *to);

/* Each row of the result comes from the same row of a matrix, or from the one scalar. */
static HlslTerm change_rows(Hlsl *h, HlslTerm term, const HlslType *to)
{
    uint32_t mark = formula_begin(&h->formula);
    Expr *rows[MAX_ROWS];
    term.expr = formula_hold(&h->formula, term.expr);
    for (uint32_t i = 0; i < to->rows; i++)
        rows[i] = change_shape(h, is_grid(term.type) ? hlsl_part(h, term, i) : term, hlsl_part_type(h, to, i)).expr;
    return hlsl_end(h, mark, term_of(hlsl_compose(h, to, rows, term.expr->loc), to));
}

static HlslTerm change_shape(Hlsl *h, HlslTerm term, const HlslType *to)
{
    const HlslType *from = term.type;
    Loc loc = term.expr->loc;
    if (from->core == to->core)
        return term_of(term.expr, to);
    if (!is_grid(from) && !is_grid(to))
        return term_of(from->leaves == 1 ? build_unary(h->tree, loc, OP_SPLAT, to->core, term.expr)
                                         : formula_lanes(&h->formula, term.expr, 0, to->leaves),
                       to);
    if (from->core->kind == TYPE_MATRIX && to->core->kind == TYPE_MATRIX)
        return term_of(build_unary(h->tree, loc, OP_RESIZE_MATRIX, to->core, term.expr), to);
    return from->leaves == 1 || from->form == to->form ? change_rows(h, term, to) : hlsl_flat_cast(h, term, to);
}

/* Whichever change has fewer lanes to work on comes first. */
static HlslTerm convert_numbers(Hlsl *h, HlslTerm term, const HlslType *to)
{
    if (term.type->leaves > to->leaves)
        term = change_shape(h, term, hlsl_with_element(h, to, term.type->element));
    return change_shape(h, term.type->element == to->element ? term : change_element(h, term, to->element), to);
}

static Element settled_element(HlslTerm literal)
{
    if (literal.type->element == OF_LITERAL_FLOAT)
        return OF_FLOAT;
    int64_t value = literal.expr->kind == EXPR_CONSTANT ? literal.expr->constant->values[0].i : 0;
    if (value > UINT32_MAX || value < INT32_MIN)
        return OF_I64;
    if (value > INT32_MAX)
        return OF_UINT;
    return OF_INT;
}

HlslTerm hlsl_settle(Hlsl *h, HlslTerm term)
{
    if (!is_arithmetic(term.type) || !is_literal_element(term.type->element))
        return term;
    return change_element(h, term, settled_element(term));
}

/* Conversions of anything */

static HlslTerm apply_conversion(Hlsl *h, HlslTerm term, const HlslType *to)
{
    if (is_arithmetic(term.type) && is_arithmetic(to))
        return convert_numbers(h, term, to);
    if (term.type->object == OBJECT_DESCRIPTOR)
        term = hlsl_from_heap(h, term, to);
    if (to->object == OBJECT_TEXTURE && term.type->core != to->core) /* legalising undoes this */
        return term_of(
            build_instruction(h->tree, term.expr->loc, SpvOpBitcast, to->core, (Expr *[]){hlsl_value(h, term)}, 1), to);
    if (hlsl_derives_from(hlsl_contents(term).type, to))
        term = hlsl_as_base(h, hlsl_contents(term), to);
    return term.type->core == to->core ? term_of(hlsl_value(h, term), to) : hlsl_flat_cast(h, hlsl_contents(term), to);
}

static bool drops_fraction(HlslTerm term, const HlslType *to)
{
    const Type *from = term.type->core;
    if (!is_arithmetic(term.type) || !is_made_of(from, FLOAT_SCALARS) || !is_made_of(to->core, INTEGER_SCALARS))
        return false;
    bool is_whole = term.expr->kind == EXPR_CONSTANT;
    for (uint32_t i = 0; is_whole && i < type_lanes(from); i++)
        is_whole = trunc(term.expr->constant->values[i].f) == term.expr->constant->values[i].f;
    return !is_whole;
}

HlslTerm hlsl_convert_any(Hlsl *h, HlslTerm term, const HlslType *to)
{
    if (term.type == to)
        return term_of(hlsl_value(h, term), to);
    bool are_scalars = term.type->form == FORM_SCALAR && to->form == FORM_SCALAR && !to->record;
    if (are_scalars && !h->options->all_warnings) /* as most literals are */
        return convert_numbers(h, term, to);
    Loc loc = term.expr->loc;
    if (hlsl_is_poison(term) || to->form == FORM_POISON)
        return hlsl_poison(h, loc);
    Cost cost = hlsl_conversion_cost(h, term.type, to);
    if (cost == NOT_CONVERTIBLE)
        return hlsl_error(h, loc, E_TYPE, "'%s' cannot be converted to '%s'", hlsl_type_name(h, term.type),
                          hlsl_type_name(h, to));
    bool drops_parts = cost >= COST_OF_TRUNCATION;
    if (is_arithmetic(to) && (h->options->all_warnings ? drops_parts || drops_fraction(term, to)
                                                       : drops_parts && h->rules.warns_of_truncation))
        hlsl_warn(h, loc, E_TYPE, "'%s' is truncated to '%s'", hlsl_type_name(h, term.type), hlsl_type_name(h, to));
    return apply_conversion(h, term, to);
}

Expr *hlsl_operand(Hlsl *h, HlslTerm term, const HlslType *to)
{
    HlslTerm converted = hlsl_convert(h, term, to);
    return hlsl_is_poison(converted) ? hlsl_temporary(h, to->core, NULL, term.expr->loc) : converted.expr;
}

static HlslTerm cast_pointer(Hlsl *h, HlslTerm term, const HlslType *to, Loc loc)
{
    const HlslType *address = hlsl_scalar(h, OF_U64);
    Expr *number = term.type->object == OBJECT_POINTER ? build_unary(h->tree, loc, OP_BITCAST, address->core, term.expr)
                                                       : hlsl_operand(h, term, address);
    if (to->object != OBJECT_POINTER)
        return hlsl_cast(h, term_of(number, address), to, loc);
    return term_of(build_unary(h->tree, loc, OP_BITCAST, to->core, number), to);
}

HlslTerm hlsl_cast(Hlsl *h, HlslTerm term, const HlslType *to, Loc loc)
{
    const HlslType *from = hlsl_contents(term).type;
    if (hlsl_is_poison(term) || to->form == FORM_POISON)
        return hlsl_poison(h, loc);
    if (to->form == FORM_VOID)
        return term_of(build_binary(h->tree, loc, OP_COMMA, VOID_TYPE, hlsl_settle(h, term).expr, hlsl_uint(h, loc, 0)),
                       to);
    if (hlsl_derives_from(from, to) && from->form != FORM_OBJECT)
        return hlsl_as_base(h, hlsl_contents(term), to);
    if (hlsl_conversion_cost(h, term.type, to) != NOT_CONVERTIBLE)
        return apply_conversion(h, term, to);
    if (to->form == FORM_RECORD && from->form != FORM_SCALAR && !hlsl_is_plain_data(to) && from->leaves == to->leaves)
        return hlsl_from_items(h, to, &term, 1, loc);
    if (from->object == OBJECT_POINTER || to->object == OBJECT_POINTER)
        return cast_pointer(h, term, to, loc);

    bool fills = from->leaves == 1 && is_arithmetic(from) && (to->form == FORM_RECORD || to->length);
    bool has_enough = hlsl_is_plain_data(from) && hlsl_is_plain_data(to) && from->leaves >= to->leaves;
    if ((fills && to->form != FORM_OBJECT && !(to->record && !to->record->is_complete)) || has_enough)
        return hlsl_flat_cast(h, hlsl_contents(term), to);
    return hlsl_error(h, loc, E_TYPE, "'%s' cannot be cast to '%s'", hlsl_type_name(h, term.type),
                      hlsl_type_name(h, to));
}
