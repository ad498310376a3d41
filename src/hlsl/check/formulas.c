/* What HLSL adds to the formulas of front/formula.h. */
#include "hlsl/front.h"

HlslTerm hlsl_nothing(Hlsl *h, Loc loc)
{
    Expr *idle = hlsl_uint(h, loc, 0);
    return term_of(build_binary(h->tree, loc, OP_COMMA, VOID_TYPE, idle, idle), &hlsl_void_type);
}

HlslTerm hlsl_end(Hlsl *h, uint32_t mark, HlslTerm result)
{
    result.expr = formula_end(&h->formula, mark, result.expr);
    return result;
}

bool hlsl_is_fixed_place(const Expr *e)
{
    while (is_access(e) && (e->kind != EXPR_INDEX || e->operands[1]->kind == EXPR_CONSTANT))
        e = e->operands[0];
    return e->kind == EXPR_VARIABLE;
}

Expr *hlsl_alias(Hlsl *h, Expr *place)
{
    if (hlsl_is_fixed_place(place))
        return place;
    return hlsl_is_memory(place) ? formula_alias(&h->formula, place) : formula_hold(&h->formula, place);
}

Expr *hlsl_temporary(Hlsl *h, const Type *type, Expr *value, Loc loc)
{
    Expr *variable = build_variable(h->tree, loc, tree_new_variable(h->tree, NULL, type, STORAGE_LOCAL, loc));
    if (value)
        formula_effect(&h->formula, build_assign(h->tree, loc, OP_NONE, variable, value));
    return variable;
}

Expr *hlsl_clone(Hlsl *h, const Expr *e)
{
    return arena_copy(&h->cx->arena, e, sizeof *e + e->count * sizeof(Expr *));
}

Expr *hlsl_uint(Hlsl *h, Loc loc, uint32_t number)
{
    return build_integer(h->tree, loc, UINT_TYPE, number);
}
