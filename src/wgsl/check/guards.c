#include "wgsl/check/guards.h"

#include <math.h>

/* Whether no lane of a constant divisor can make the division fail, whatever the dividend. */
static bool is_safe_divisor(const Expr *divisor)
{
    if (divisor->kind != EXPR_CONSTANT)
        return false;
    for (uint32_t i = 0; i < divisor->type->rows; i++)
        if (divisor->constant->values[i].i == 0 || divisor->constant->values[i].i == -1)
            return false;
    return true;
}

static Expr *equals_number(const Formula *f, Expr *e, double number)
{
    return formula_binary(f, OP_EQUAL, e, formula_constant(f, e->type, number));
}

static Expr *usable_divisor(const Formula *f, Expr *dividend, Expr *divisor)
{
    Expr *fails = equals_number(f, divisor, 0);
    if (type_family(divisor->type) == FAMILY_SIGNED) {
        Expr *overflows =
            formula_binary(f, OP_AND, equals_number(f, dividend, INT32_MIN), equals_number(f, divisor, -1));
        fails = formula_binary(f, OP_OR, fails, overflows);
    }
    return wgsl_choose(f, divisor, formula_constant(f, divisor->type, 1), fails);
}

Expr *wgsl_guard_division(Formula *f, Op op, Expr *dividend, Expr *divisor)
{
    uint32_t size = MAX(dividend->type->rows, divisor->type->rows);
    dividend = wgsl_widen(f, dividend, size);
    divisor = wgsl_widen(f, divisor, size);
    if (is_safe_divisor(divisor) || (dividend->kind == EXPR_CONSTANT && divisor->kind == EXPR_CONSTANT))
        return formula_binary(f, op, dividend, divisor);

    dividend = wgsl_share(f, dividend);
    divisor = usable_divisor(f, dividend, wgsl_share(f, divisor));
    return formula_conclude(f, formula_binary(f, op, dividend, divisor));
}

Expr *wgsl_guard_shift(const Formula *f, Op op, Expr *value, Expr *amount)
{
    if (!is_abstract_scalar(value->type->scalar))
        amount = apply_with_number(f, OP_BIT_AND, amount, type_bits(value->type) - 1);
    return formula_binary(f, op, value, amount);
}

Expr *wgsl_guard_truncation(const Formula *f, Expr *value, Scalar to)
{
    enum { GREATEST_HALF = 65504 };
    double end = to == SCALAR_I32 ? 0x1p31 : 0x1p32;
    double highest = end - 1;
    if (value->type->scalar == SCALAR_F16)
        highest = GREATEST_HALF;
    else if (value->type->scalar == SCALAR_F32)
        highest = nextafterf((float)end, 0);
    double lowest = -end;
    if (to == SCALAR_U32)
        lowest = 0;
    else if (value->type->scalar == SCALAR_F16)
        lowest = -GREATEST_HALF;
    return apply_conversion(f, wgsl_clamp_between(f, value, lowest, highest), to);
}

Expr *wgsl_guard_below(const Formula *f, Expr *index, Expr *count)
{
    return formula_binary(f, OP_MIN, index, apply_with_number(f, OP_SUBTRACT, count, 1));
}

static Expr *picked_invocation(const Formula *f, SpvOp instruction, Expr *own_id, Expr *operand)
{
    switch (instruction) {
    case SpvOpGroupNonUniformShuffleDown: return formula_binary(f, OP_ADD, own_id, operand);
    case SpvOpGroupNonUniformShuffleUp: return formula_binary(f, OP_SUBTRACT, own_id, operand);
    case SpvOpGroupNonUniformShuffleXor: return formula_binary(f, OP_BIT_XOR, own_id, operand);
    default: return operand;
    }
}

Expr *wgsl_guard_exchange(Formula *f, SpvOp instruction, Expr **operands, const SubgroupPlace *subgroup)
{
    const Type *type = operands[1]->type;
    if (instruction == SpvOpGroupNonUniformShuffle) {
        operands[2] = formula_binary(f, OP_MIN, operands[2], subgroup->last_id);
        return build_instruction(f->tree, f->loc, instruction, type, operands, 3);
    }
    operands[1] = wgsl_share(f, operands[1]);
    operands[2] = wgsl_share(f, operands[2]);
    Expr *picked = picked_invocation(f, instruction, subgroup->own_id, operands[2]);
    return wgsl_choose(f, formula_constant(f, type, 0),
                       build_instruction(f->tree, f->loc, instruction, type, operands, 3),
                       formula_binary(f, OP_LESS_EQUAL, picked, subgroup->last_id));
}
