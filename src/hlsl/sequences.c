/* Expressions of several steps, and shorthands for building them. */
#include "hlsl/front.h"

Term hlsl_nothing(Hlsl *h, Loc loc)
{
    Expr *idle = hlsl_uint(h, loc, 0);
    return term_of(build_binary(h->tree, loc, OP_COMMA, VOID_TYPE, idle, idle), &hlsl_void_type);
}

/* Effects in a row become one chain, which has no depth. */
Term hlsl_end(Hlsl *h, uint32_t mark, Term result)
{
    const Pending *steps = h->pending.items;
    for (uint32_t end = h->pending.count; end > mark && !is_spoiled(result);) {
        uint32_t first = end - 1;
        if (steps[first].variable) {
            result.expr = build_let(h->tree, steps[first].variable, steps[first].expr, result.expr);
        } else {
            while (first > mark && !steps[first - 1].variable)
                first--;
            Expr *chain = steps[first].expr;
            for (uint32_t i = first + 1; i <= end; i++) {
                Expr *next = i < end ? steps[i].expr : result.expr;
                chain = build_binary(h->tree, next->loc, OP_COMMA, next->type, chain, next);
            }
            result.expr = chain;
        }
        end = first;
    }
    h->pending.count = mark;
    return result;
}

void hlsl_effect(Hlsl *h, Expr *effect)
{
    PUSH(h->cx, h->pending, (Pending){NULL, effect});
}

static Expr *bind_step(Hlsl *h, Expr *bound, Storage storage)
{
    bool is_bound = bound->kind == EXPR_VARIABLE && bound->variable->storage == STORAGE_VALUE;
    if (is_bound || expr_value(h->tree, bound))
        return bound;
    Variable *variable = build_temporary(h->tree, bound, storage);
    PUSH(h->cx, h->pending, (Pending){variable, bound});
    return build_variable(h->tree, bound->loc, variable);
}

Expr *hlsl_hold(Hlsl *h, Expr *value)
{
    return bind_step(h, value, STORAGE_VALUE);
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
    return bind_step(h, place, hlsl_is_memory(place) ? STORAGE_ALIAS : STORAGE_VALUE);
}

Expr *hlsl_temporary(Hlsl *h, const Type *type, Expr *value, Loc loc)
{
    Expr *variable = build_variable(h->tree, loc, tree_new_variable(h->tree, NULL, type, STORAGE_LOCAL, loc));
    if (value)
        hlsl_effect(h, build_assign(h->tree, loc, OP_NONE, variable, value));
    return variable;
}

Expr *hlsl_clone(Hlsl *h, const Expr *e)
{
    return arena_copy(&h->cx->arena, e, sizeof *e + e->count * sizeof(Expr *));
}

Expr *hlsl_op1(Hlsl *h, Op op, Expr *a)
{
    const Type *type = op == OP_IS_NAN || op == OP_IS_INF ? type_with_scalar(a->type, SCALAR_BOOL) : a->type;
    return build_unary(h->tree, a->loc, op, op == OP_ANY || op == OP_ALL ? BOOL_TYPE : type, a);
}

Expr *hlsl_op2(Hlsl *h, Op op, Expr *a, Expr *b)
{
    bool compares = op >= OP_EQUAL && op <= OP_GREATER_EQUAL;
    const Type *shape = a->type->kind == TYPE_SCALAR ? b->type : a->type;
    const Type *type = type_with_scalar(shape, compares ? SCALAR_BOOL : a->type->scalar);
    if (op == OP_MULTIPLY && a->type != b->type && type_family(type) == FAMILY_FLOAT)
        op = type->kind == TYPE_MATRIX ? OP_SCALE_MATRIX : OP_SCALE_VECTOR;
    return build_binary(h->tree, a->loc, op, type, a, b);
}

Expr *hlsl_number(Hlsl *h, const Expr *like, double number)
{
    Value value = type_family(like->type) == FAMILY_FLOAT ? (Value){.f = number} : (Value){.i = (int64_t)number};
    return build_constant(h->tree, like->loc, constant_splat(h->cx, like->type, value));
}

Expr *hlsl_uint(Hlsl *h, Loc loc, uint32_t number)
{
    return build_integer(h->tree, loc, UINT_TYPE, number);
}

Expr *hlsl_bitcast(Hlsl *h, Expr *value, Scalar scalar)
{
    if (value->type->scalar == scalar)
        return value;
    uint32_t lanes = value->type->rows * type_bits(value->type) / scalar_infos[scalar].bits;
    return build_unary(h->tree, value->loc, OP_BITCAST, type_vector(scalar, lanes), value);
}

Expr *hlsl_lane_range(Hlsl *h, Expr *vector, uint32_t first, uint32_t count)
{
    if (count == vector->type->rows)
        return vector;
    Swizzle swizzle = {(uint8_t)count};
    for (uint32_t i = 0; i < count; i++)
        swizzle.lanes[i] = (uint8_t)(first + i);
    return build_swizzle(h->tree, vector->loc, vector, swizzle);
}
