#include "front/formula.h"

/* Steps */

/* Effects in a row become one chain, which has no depth. */
static Expr *chain_effects(Tree *tree, const FormulaStep *steps, uint32_t count, Expr *result)
{
    Expr *chain = steps[0].expr;
    for (uint32_t i = 1; i <= count; i++) {
        Expr *next = i < count ? steps[i].expr : result;
        chain = build_binary(tree, next->loc, OP_COMMA, next->type, chain, next);
    }
    return chain;
}

Expr *formula_end(Formula *f, uint32_t mark, Expr *result)
{
    const FormulaStep *steps = f->steps.items;
    for (uint32_t end = f->steps.count; end > mark && !is_poison(result);) {
        uint32_t first = end - 1;
        if (steps[first].variable) {
            result = build_let(f->tree, steps[first].variable, steps[first].expr, result);
        } else {
            while (first > mark && !steps[first - 1].variable)
                first--;
            result = chain_effects(f->tree, &steps[first], end - first, result);
        }
        end = first;
    }
    f->steps.count = mark;
    return result;
}

void formula_effect(Formula *f, Expr *effect)
{
    PUSH(f->tree->cx, f->steps, (FormulaStep){.expr = effect});
}

static Expr *bind(Formula *f, Expr *bound, Storage storage)
{
    bool is_bound = bound->kind == EXPR_VARIABLE && bound->variable->storage == STORAGE_VALUE;
    if (is_bound || expr_value(f->tree, bound))
        return bound;
    Variable *variable = build_temporary(f->tree, bound, storage);
    PUSH(f->tree->cx, f->steps, (FormulaStep){variable, bound});
    return build_variable(f->tree, bound->loc, variable);
}

Expr *formula_hold(Formula *f, Expr *value)
{
    return bind(f, value, STORAGE_VALUE);
}

Expr *formula_alias(Formula *f, Expr *place)
{
    return bind(f, place, STORAGE_ALIAS);
}

/* Operations */

static Loc place_for(const Formula *f, const Expr *operand)
{
    return f->loc ? f->loc : operand->loc;
}

static const Type *unary_result(Op op, const Type *operand)
{
    switch (op) {
    case OP_ANY:
    case OP_ALL: return BOOL_TYPE;
    case OP_IS_NAN:
    case OP_IS_INF: return type_with_scalar(operand, SCALAR_BOOL);
    default: return operand;
    }
}

Expr *formula_unary(const Formula *f, Op op, Expr *a)
{
    return build_unary(f->tree, place_for(f, a), op, unary_result(op, a->type), a);
}

static bool is_comparison(Op op)
{
    switch (op) {
    case OP_EQUAL:
    case OP_NOT_EQUAL:
    case OP_LESS:
    case OP_LESS_EQUAL:
    case OP_GREATER:
    case OP_GREATER_EQUAL: return true;
    default: return false;
    }
}

Expr *formula_binary(const Formula *f, Op op, Expr *a, Expr *b)
{
    const Type *shape = a->type->kind == TYPE_SCALAR ? b->type : a->type;
    const Type *type = type_with_scalar(shape, is_comparison(op) ? SCALAR_BOOL : a->type->scalar);
    if (op == OP_MULTIPLY && a->type != b->type && type_family(type) == FAMILY_FLOAT)
        op = type->kind == TYPE_MATRIX ? OP_SCALE_MATRIX : OP_SCALE_VECTOR;
    return build_binary(f->tree, place_for(f, a), op, type, a, b);
}

Expr *formula_constant(const Formula *f, const Type *type, double number)
{
    Value value = type_family(type) == FAMILY_FLOAT ? (Value){.f = number} : (Value){.i = (int64_t)number};
    return build_constant(f->tree, f->loc, constant_splat(f->tree->cx, type, value));
}

Expr *formula_number(const Formula *f, const Expr *like, double number)
{
    Expr *constant = formula_constant(f, like->type, number);
    constant->loc = place_for(f, like);
    return constant;
}

Expr *formula_bitcast(const Formula *f, Expr *value, Scalar scalar)
{
    if (value->type->scalar == scalar)
        return value;
    uint32_t lanes = value->type->rows * type_bits(value->type) / scalar_infos[scalar].bits;
    return build_unary(f->tree, place_for(f, value), OP_BITCAST, type_vector(scalar, lanes), value);
}

Expr *formula_lanes(const Formula *f, Expr *vector, uint32_t first, uint32_t count)
{
    if (count == vector->type->rows)
        return vector;
    Swizzle swizzle = {.count = (uint8_t)count};
    for (uint32_t i = 0; i < count; i++)
        swizzle.lanes[i] = (uint8_t)(first + i);
    return build_swizzle(f->tree, place_for(f, vector), vector, swizzle);
}
