/* The numeric builtin functions that are more than one operation, or that have rules for constant arguments. */
#include <math.h>

#include "wgsl/builtins/builtins.h"

static Expr *apply_row_operation(const WgslCall *call, Expr *const *in)
{
    return build_operation(call->f.tree, call->f.loc, call->op, call->result->core, in, call->count);
}

/* Whether the operands are constants, and the comparison holds for some lane. */
static bool holds_anywhere(const Formula *f, Op comparison, Expr *a, Expr *b)
{
    if (a->kind != EXPR_CONSTANT || b->kind != EXPR_CONSTANT)
        return false;
    return build_unary(f->tree, f->loc, OP_ANY, BOOL_TYPE, formula_binary(f, comparison, a, b))->constant->values[0].u;
}

static bool are_constants(const Expr *a, const Expr *b)
{
    return a->kind == EXPR_CONSTANT && b->kind == EXPR_CONSTANT;
}

Expr *wgsl_compose_identity(WgslCall *call, Expr **in)
{
    (void)call;
    return in[0];
}

Expr *wgsl_compose_select(WgslCall *call, Expr **in)
{
    return wgsl_choose(&call->f, in[0], in[1], in[2]);
}

/* Between integer overrides it is a choice, which SPIR-V can specialize. */
static Expr *extreme_of(WgslCall *call, Op op, Expr *a, Expr *b)
{
    Formula *f = &call->f;
    if (call->phase != PHASE_OVERRIDE || !is_scalar_of(call->result, INTEGER_SCALARS))
        return formula_binary(f, op, a, b);
    a = wgsl_share(f, a);
    b = wgsl_share(f, b);
    return wgsl_choose(f, a, b, formula_binary(f, op == OP_MIN ? OP_GREATER : OP_LESS, a, b));
}

Expr *wgsl_compose_extreme(WgslCall *call, Expr **in)
{
    return extreme_of(call, call->op, in[0], in[1]);
}

/* SPIR-V's own is undefined if the bounds cross. */
Expr *wgsl_compose_clamp(WgslCall *call, Expr **in)
{
    if (holds_anywhere(&call->f, OP_GREATER, in[1], in[2]) &&
        wgsl_refuses(call->w, call->f.loc, "the low bound of 'clamp' is above the high one"))
        return NULL;
    if (!are_constants(in[1], in[2]) || call->phase == PHASE_OVERRIDE)
        return extreme_of(call, OP_MIN, extreme_of(call, OP_MAX, in[0], in[1]), in[2]);
    call->op = type_family(in[0]->type) == FAMILY_FLOAT ? OP_CLAMP_NUMBER : OP_CLAMP;
    return apply_row_operation(call, in);
}

Expr *wgsl_compose_saturate(WgslCall *call, Expr **in)
{
    return wgsl_clamp_between(&call->f, in[0], 0, 1);
}

/* SPIR-V's own is undefined if the edges descend. */
Expr *wgsl_compose_smoothstep(WgslCall *call, Expr **in)
{
    Formula *f = &call->f;
    if (holds_anywhere(f, OP_EQUAL, in[0], in[1]) &&
        wgsl_refuses(call->w, f->loc, "the edges of 'smoothstep' are equal"))
        return NULL;
    if (are_constants(in[0], in[1]) && !holds_anywhere(f, OP_GREATER, in[0], in[1]))
        return apply_row_operation(call, in);

    Expr *start = wgsl_share(f, in[0]);
    Expr *width = wgsl_share(f, formula_binary(f, OP_SUBTRACT, in[1], start));
    Expr *ratio = formula_binary(f, OP_DIVIDE, formula_binary(f, OP_SUBTRACT, in[2], start), width);
    Expr *t = wgsl_share(f, wgsl_clamp_between(f, ratio, 0, 1));
    Expr *slope =
        formula_binary(f, OP_SUBTRACT, formula_constant(f, t->type, 3), apply_with_number(f, OP_MULTIPLY, t, 2));
    return formula_binary(f, OP_MULTIPLY, formula_binary(f, OP_MULTIPLY, t, t), slope);
}

Expr *wgsl_compose_pow(WgslCall *call, Expr **in)
{
    const Formula *f = &call->f;
    if (are_constants(in[0], in[1]) && holds_anywhere(f, OP_LESS, in[0], formula_constant(f, in[0]->type, 0)) &&
        wgsl_refuses(call->w, f->loc, "the base of 'pow' is negative"))
        return NULL;
    return apply_row_operation(call, in);
}

Expr *wgsl_compose_dot(WgslCall *call, Expr **in)
{
    const Formula *f = &call->f;
    if (in[0]->type->scalar != ABSTRACT_INT)
        return apply_row_operation(call, in);
    if (wgsl_refuses_integers(call->w, f->loc, OP_MULTIPLY, in[0], in[1]))
        return NULL;
    Expr *products = formula_binary(f, OP_MULTIPLY, in[0], in[1]);
    Expr *sum = pick_lane(f, products, 0);
    for (uint32_t i = 1; i < products->type->rows; i++) {
        Expr *product = pick_lane(f, products, i);
        if (wgsl_refuses_integers(call->w, f->loc, OP_ADD, sum, product))
            return NULL;
        sum = formula_binary(f, OP_ADD, sum, product);
    }
    return sum;
}

Expr *wgsl_compose_ldexp(WgslCall *call, Expr **in)
{
    const Formula *f = &call->f;
    uint32_t bits = type_bits(in[0]->type);
    int greatest = 1024;
    if (bits == 16)
        greatest = 16;
    else if (bits == 32)
        greatest = 128;
    if (holds_anywhere(f, OP_GREATER, in[1], formula_constant(f, in[1]->type, greatest)) &&
        wgsl_refuses(call->w, f->loc, "the exponent of 'ldexp' must be at most %d", greatest))
        return NULL;
    return apply_row_operation(call, in);
}

Expr *wgsl_compose_frexp(WgslCall *call, Expr **in)
{
    const Formula *f = &call->f;
    call->result = wgsl_result_type(call->w, RESULT_FREXP, in[0]->type);
    const Type *type = call->result->core;
    if (in[0]->kind != EXPR_CONSTANT)
        return build_instruction(f->tree, f->loc, STD(FrexpStruct), type, in, 1);

    Constant *fractions = constant_new(call->w->cx, type->members[0].type);
    Constant *exponents = constant_new(call->w->cx, type->members[1].type);
    for (uint32_t i = 0; i < in[0]->type->rows; i++) {
        int exponent = 0;
        fractions->values[i].f = frexp(in[0]->constant->values[i].f, &exponent);
        exponents->values[i].i = exponent;
    }
    Expr *parts[] = {build_constant(f->tree, f->loc, fractions), build_constant(f->tree, f->loc, exponents)};
    return apply_constructor(f, type, parts, COUNT_OF(parts));
}

Expr *wgsl_compose_modf(WgslCall *call, Expr **in)
{
    Formula *f = &call->f;
    call->result = wgsl_result_type(call->w, RESULT_MODF, in[0]->type);
    Expr *value = wgsl_share(f, in[0]);
    Expr *whole = wgsl_share(f, formula_unary(f, OP_TRUNC, value));
    Expr *parts[] = {formula_binary(f, OP_SUBTRACT, value, whole), whole};
    return apply_constructor(f, call->result->core, parts, COUNT_OF(parts));
}
