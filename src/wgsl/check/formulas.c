#include "wgsl/check/formulas.h"

static bool is_settled_value(const Expr *e)
{
    if (e->kind != EXPR_VARIABLE)
        return e->kind == EXPR_CONSTANT;
    return e->variable->storage == STORAGE_VALUE || e->variable->storage == STORAGE_SPEC_CONSTANT ||
           e->variable->direction == DIRECTION_IN;
}

Expr *wgsl_share(Formula *f, Expr *e)
{
    if (is_settled_value(e))
        return e;
    if (!(e->flags & EXPR_IS_SPECIALIZED))
        return formula_hold(f, e);

    /* A constant of its own keeps the formula specialized. */
    Variable *constant = tree_new_variable(f->tree, NULL, e->type, STORAGE_SPEC_CONSTANT, e->loc);
    constant->initializer = e;
    constant->value = expr_value(f->tree, e);
    return build_variable(f->tree, e->loc, constant);
}

Expr *wgsl_share_place(Formula *f, Expr *place)
{
    return place->kind == EXPR_VARIABLE ? place : formula_alias(f, place);
}

Expr *wgsl_widen(const Formula *f, Expr *e, uint32_t size)
{
    return e->type->rows == size ? e : build_unary(f->tree, f->loc, OP_SPLAT, type_vector(e->type->scalar, size), e);
}

Expr *wgsl_choose(const Formula *f, Expr *if_false, Expr *if_true, Expr *condition)
{
    /* Only a conditional can be specialized, and its order of evaluation is then no matter. */
    Expr *operands[] = {if_false, if_true, condition};
    bool is_known = condition->type == BOOL_TYPE;
    for (uint32_t i = 0; i < COUNT_OF(operands); i++)
        is_known = is_known && expr_value(f->tree, operands[i]);
    return is_known ? build_conditional(f->tree, f->loc, condition, if_true, if_false)
                    : build_operation(f->tree, f->loc, OP_CHOOSE, if_true->type, operands, COUNT_OF(operands));
}

Expr *wgsl_clamp_between(const Formula *f, Expr *e, double low, double high)
{
    Expr *operands[] = {e, formula_constant(f, e->type, low), formula_constant(f, e->type, high)};
    Op op = type_family(e->type) == FAMILY_FLOAT ? OP_CLAMP_NUMBER : OP_CLAMP;
    return build_operation(f->tree, f->loc, op, e->type, operands, COUNT_OF(operands));
}
