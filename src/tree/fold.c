/* Folds what rearranges values; fold_lane.c and fold_linear.c do the arithmetic. */
#include "tree/fold.h"

#include <math.h>

#include "base/real.h"
#include "tree/build.h"

static const Constant *fold_construct(const Tree *tree, const Expr *e)
{
    Constant *result = constant_new(tree->cx, e->type);
    Value *next = result->values;
    const Value *end = next + type_lanes(e->type);
    for (uint32_t i = 0; i < e->count; i++) {
        const Constant *operand = expr_value(tree, e->operands[i]);
        if (is_aggregate(e->type))
            result->values[i].part = operand;
        for (uint32_t lane = 0, lanes = type_lanes(operand->type); lane < lanes && next < end; lane++)
            *next++ = operand->values[lane];
    }
    return result;
}

/* A matrix with `diagonal` on its diagonal, under as much of `corner` as fits. */
static const Constant *fold_matrix(Context *cx, const Type *type, Value diagonal, const Constant *corner)
{
    Constant *result = constant_new(cx, type);
    for (uint32_t column = 0; column < type->columns; column++) {
        for (uint32_t row = 0; row < type->rows; row++) {
            Value *lane = &result->values[column * type->rows + row];
            if (corner && column < corner->type->columns && row < corner->type->rows)
                *lane = corner->values[column * corner->type->rows + row];
            else if (row == column)
                *lane = diagonal;
        }
    }
    return result;
}

const Constant *fold_convert(Context *cx, const Type *type, const Constant *operand)
{
    if (operand->is_literal && type->scalar == SCALAR_F64)
        return constant_splat(cx, type, operand->values[1]);
    Constant *result = constant_new(cx, type);
    for (uint32_t i = 0; i < type_lanes(type); i++)
        result->values[i] = value_convert(operand->values[i], operand->type->scalar, type->scalar);
    return result;
}

static const Constant *fold_bitcast(Context *cx, const Type *type, const Constant *operand)
{
    uint8_t bytes[MAX_LANES * sizeof(uint64_t)] = {0};
    uint32_t from_size = type_bits(operand->type) / 8;
    uint32_t to_size = type_bits(type) / 8;
    for (uint32_t at = 0; at < type_lanes(operand->type) * from_size; at++)
        bytes[at] =
            (uint8_t)(value_to_bits(operand->type->scalar, operand->values[at / from_size]) >> at % from_size * 8);

    Constant *result = constant_new(cx, type);
    for (uint32_t i = 0; i < type_lanes(type); i++) {
        uint64_t bits = 0;
        for (uint32_t at = 0; at < to_size; at++)
            bits |= (uint64_t)bytes[i * to_size + at] << at * 8;
        result->values[i] = value_from_bits(type->scalar, bits);
    }
    return result;
}

static const Constant *fold_pack(Context *cx, Op op, const Constant *operand)
{
    uint32_t width = 32 / operand->type->rows;
    uint32_t mask = BIT(width) - 1;
    uint64_t packed = 0;
    for (uint32_t i = 0; i < operand->type->rows; i++) {
        double x = operand->values[i].f;
        double scaled =
            op == OP_PACK_SNORM ? real_min(real_max(x, -1), 1) * (mask >> 1) : real_min(real_max(x, 0), 1) * mask;
        uint64_t field = op == OP_PACK_HALF ? real_to_bits(x, 16) : (uint64_t)llround(scaled);
        packed |= (field & mask) << i * width;
    }
    return constant_splat(cx, UINT_TYPE, (Value){.u = packed});
}

static const Constant *fold_unpack(Context *cx, Op op, const Type *type, uint64_t packed)
{
    uint32_t width = 32 / type->rows;
    uint32_t mask = BIT(width) - 1;
    Constant *result = constant_new(cx, type);
    for (uint32_t i = 0; i < type->rows; i++) {
        Value field = {.u = packed >> i * width & mask};
        double x;
        if (op == OP_UNPACK_HALF)
            x = real_from_bits(field.u, 16);
        else if (op == OP_UNPACK_UNORM)
            x = (double)field.u / mask;
        else
            x = real_max((double)value_fit(scalar_of(FAMILY_SIGNED, width), field).i / (mask >> 1), -1);
        result->values[i] = value_fit(type->scalar, (Value){.f = x});
    }
    return result;
}

static const Constant *fold_truth(Context *cx, bool truth)
{
    return constant_splat(cx, BOOL_TYPE, (Value){.u = truth});
}

static bool has_lane(const Constant *bools, bool wanted)
{
    for (uint32_t i = 0; i < type_lanes(bools->type); i++)
        if (bools->values[i].u == wanted)
            return true;
    return false;
}

static const Constant *fold_integer_dot(Context *cx, const Constant *a, const Constant *b)
{
    Value sum = {0};
    for (uint32_t i = 0; i < a->type->rows; i++)
        sum.u += a->values[i].u * b->values[i].u;
    return constant_splat(cx, type_scalar(a->type->scalar), sum);
}

static const Constant *fold_each_lane(Context *cx, const Expr *e, const Constant *const *operands)
{
    Constant *result = constant_new(cx, e->type);
    for (uint32_t lane = 0; lane < type_lanes(e->type); lane++) {
        Value inputs[MAX_FOLDED_OPERANDS] = {0};
        for (uint32_t i = 0; i < e->count; i++)
            inputs[i] = constant_lane(operands[i], lane);
        if (!fold_lane(e->op, operands[0]->type->scalar, inputs, &result->values[lane]))
            return NULL;
        result->values[lane] = value_fit(e->type->scalar, result->values[lane]);
    }
    return result;
}

static const Constant *fold_operation(Context *cx, const Expr *e, const Constant *const *operands)
{
    const Constant *first = operands[0];
    switch ((Op)e->op) {
    case OP_CONVERT: return is_numeric(e->type) ? fold_convert(cx, e->type, first) : NULL;
    case OP_NEGATE:
        if (first->is_literal)
            return constant_real_literal(cx, e->type, -first->values[1].f);
        break;
    case OP_BITCAST: return is_numeric(e->type) ? fold_bitcast(cx, e->type, first) : NULL;
    case OP_SPLAT: return constant_splat(cx, e->type, first->values[0]);
    case OP_DIAGONAL: return fold_matrix(cx, e->type, first->values[0], NULL);
    case OP_RESIZE_MATRIX: return fold_matrix(cx, e->type, (Value){.f = 1}, first);
    case OP_ALL_EQUAL: return fold_truth(cx, constants_equal(cx, first, operands[1]));
    case OP_ANY_NOT_EQUAL: return fold_truth(cx, !constants_equal(cx, first, operands[1]));
    case OP_ANY: return fold_truth(cx, has_lane(first, true));
    case OP_ALL: return fold_truth(cx, !has_lane(first, false));
    case OP_PACK_SNORM:
    case OP_PACK_UNORM:
    case OP_PACK_HALF: return fold_pack(cx, e->op, first);
    case OP_UNPACK_SNORM:
    case OP_UNPACK_UNORM:
    case OP_UNPACK_HALF: return fold_unpack(cx, e->op, e->type, first->values[0].u);
    default: break;
    }
    if (e->op == OP_NON_UNIFORM)
        return first;
    if (e->op == OP_COMMA || !is_numeric(e->type) || !is_numeric(first->type))
        return NULL;
    if (e->op == OP_DOT && type_family(e->type) != FAMILY_FLOAT)
        return fold_integer_dot(cx, first, operands[1]);
    const Constant *linear = fold_linear(cx, e->op, e->type, operands);
    return linear ? linear : fold_each_lane(cx, e, operands);
}

const Constant *fold_expr(const Tree *tree, const Expr *e)
{
    if (is_operation(e, OP_CONSTRUCT))
        return is_numeric(e->type) || is_aggregate(e->type) ? fold_construct(tree, e)
                                                            : constant_zero(tree->cx, e->type);
    if (e->count > MAX_FOLDED_OPERANDS)
        return NULL;

    Context *cx = tree->cx;
    const Constant *first = expr_value(tree, e->operands[0]);
    const Constant *operands[MAX_FOLDED_OPERANDS] = {first, first, first, first};
    for (uint32_t i = 1; i < e->count; i++)
        operands[i] = expr_value(tree, e->operands[i]);

    switch ((ExprKind)e->kind) {
    case EXPR_MEMBER: return constant_part(cx, first, e->member);
    case EXPR_INDEX: {
        uint64_t index = operands[1]->values[0].u;
        return index < type_part_count(first->type) ? constant_part(cx, first, (uint32_t)index) : NULL;
    }
    case EXPR_SWIZZLE: {
        Constant *result = constant_new(cx, e->type);
        for (uint32_t i = 0; i < e->swizzle.count; i++)
            result->values[i] = first->values[e->swizzle.lanes[i]];
        return result;
    }
    case EXPR_CONDITIONAL: return operands[first->values[0].u ? 1 : 2];
    case EXPR_OPERATION: return fold_operation(cx, e, operands);
    default: return NULL;
    }
}
