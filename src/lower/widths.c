/* Operations that Vulkan has only for 32 bits, on numbers of other widths. */
#include "lower/lowering.h"

static Operand converted(Lowering *l, Operand value, Scalar scalar)
{
    return (Operand){convert_value(l, value, scalar), type_with_scalar(value.type, scalar)};
}

static Id apply_in_32_bits(Lowering *l, Op op, const Type *type, const Operand *operands, uint32_t count)
{
    Operand wide[MAX_OPERANDS];
    for (uint32_t i = 0; i < count; i++)
        wide[i] = converted(l, operands[i], scalar_of(type_family(operands[i].type), 32));
    const Type *result = type_with_scalar(type, scalar_of(type_family(type), 32));
    return convert_value(l, (Operand){apply_operation(l, op, result, wide, count), result}, type->scalar);
}

static Operand apply_to_pair(Lowering *l, Op op, const Type *type, Operand a, Operand b)
{
    return (Operand){apply_operation(l, op, type, (Operand[]){a, b}, 2), type};
}

static Operand number_like(Lowering *l, const Type *type, int64_t number)
{
    return (Operand){lower_number(l, type, number), type};
}

/* Counts or finds bits in each half. "None" is -1, which is the least of signed numbers and the greatest of unsigned.
 */
static Id apply_to_halves(Lowering *l, Op op, const Type *type, Operand value)
{
    const Type *words = type_with_scalar(type, SCALAR_U32);
    const Type *counts = type_with_scalar(type, SCALAR_I32);
    if (op == OP_FIND_MSB && type_family(value.type) == FAMILY_SIGNED)
        value = apply_to_pair(l, OP_BIT_XOR, value.type, value,
                              apply_to_pair(l, OP_SHIFT_RIGHT, value.type, value, number_like(l, words, 63)));
    Operand halves[] = {value, apply_to_pair(l, OP_SHIFT_RIGHT, value.type, value, number_like(l, words, 32))};
    for (uint32_t i = 0; i < COUNT_OF(halves); i++) {
        Operand word = converted(l, halves[i], SCALAR_U32);
        halves[i] = (Operand){apply_operation(l, op, counts, &word, 1), counts};
    }
    if (op != OP_BIT_COUNT)
        halves[1] = apply_to_pair(l, OP_BIT_OR, counts, halves[1], number_like(l, counts, 32));
    if (op == OP_FIND_LSB)
        halves[0].type = words;
    Op join = op == OP_FIND_LSB ? OP_MIN : OP_MAX;
    if (op == OP_BIT_COUNT)
        join = OP_ADD;
    return convert_value(l, apply_to_pair(l, join, counts, halves[0], halves[1]), type->scalar);
}

static Operand shifted(Lowering *l, Op op, Operand value, Operand amount)
{
    return apply_to_pair(l, op, value.type, value, amount);
}

static Id reverse_bits(Lowering *l, Operand value)
{
    uint32_t bits = type_bits(value.type);
    Operand low = converted(l, value, SCALAR_U32);
    low.id = apply_operation(l, OP_BIT_REVERSE, low.type, &low, 1);
    if (bits < 32)
        return convert_value(l, shifted(l, OP_SHIFT_RIGHT, low, number_like(l, UINT_TYPE, 32 - bits)),
                             value.type->scalar);

    Operand half = number_like(l, UINT_TYPE, 32);
    Operand high = converted(l, shifted(l, OP_SHIFT_RIGHT, value, half), SCALAR_U32);
    high.id = apply_operation(l, OP_BIT_REVERSE, high.type, &high, 1);
    low = shifted(l, OP_SHIFT_LEFT, converted(l, low, value.type->scalar), half);
    return apply_to_pair(l, OP_BIT_OR, value.type, low, converted(l, high, value.type->scalar)).id;
}

/* Extracts or inserts a field of 64-bit numbers. An empty one would shift by 64, so its result is chosen apart. */
static Id move_wide_field(Lowering *l, Op op, const Operand *operands, uint32_t count)
{
    Operand base = operands[0];
    Operand offset = operands[count - 2];
    Operand width = operands[count - 1];
    Operand spare = apply_to_pair(l, OP_SUBTRACT, width.type, number_like(l, width.type, 64), width);
    Operand is_empty = apply_to_pair(l, OP_EQUAL, BOOL_TYPE, width, number_like(l, width.type, 0));
    if (op == OP_BIT_EXTRACT) {
        Operand at_top = shifted(l, OP_SHIFT_LEFT, base, apply_to_pair(l, OP_SUBTRACT, spare.type, spare, offset));
        Operand field = shifted(l, OP_SHIFT_RIGHT, at_top, spare);
        return select_value(l, base.type, is_empty, lower_number(l, base.type, 0), field.id);
    }
    Operand ones = shifted(l, OP_SHIFT_RIGHT, number_like(l, type_with_scalar(base.type, SCALAR_U64), -1), spare);
    Operand mask = converted(l, shifted(l, OP_SHIFT_LEFT, ones, offset), base.type->scalar);
    Operand changes = apply_to_pair(l, OP_BIT_XOR, base.type, base, shifted(l, OP_SHIFT_LEFT, operands[1], offset));
    changes = apply_to_pair(l, OP_BIT_AND, base.type, changes, mask);
    return select_value(l, base.type, is_empty, base.id, apply_to_pair(l, OP_BIT_XOR, base.type, base, changes).id);
}

static Id apply_to_bits(Lowering *l, Op op, const Type *type, const Operand *operands, uint32_t count)
{
    Operand value = operands[0];
    uint32_t bits = type_bits(value.type);
    if (op == OP_BIT_REVERSE)
        return reverse_bits(l, value);
    if (bits > 32)
        return count > 1 ? move_wide_field(l, op, operands, count) : apply_to_halves(l, op, type, value);
    if (op != OP_BIT_COUNT)
        return apply_in_32_bits(l, op, type, operands, count);
    value = converted(l, value, scalar_of(FAMILY_UNSIGNED, bits)); /* so that widening adds no ones */
    return apply_in_32_bits(l, op, type, &value, 1);
}

/* The length may be specialized, so this is a loop. */
static Id apply_to_long_vector(Lowering *l, Op op, const Type *type, const Operand *operands, uint32_t count)
{
    Place result = local_place(new_local(l, type, NO_ID), type);
    CountedLoop loop = begin_counted_loop(l, lower_expr(l, type->custom->operands[1]));
    Operand lanes[MAX_OPERANDS];
    assert(count > 0);
    for (uint32_t i = 0; i < count; i++) {
        lanes[i] = operands[i];
        if (operands[i].type->kind != TYPE_CUSTOM)
            continue;
        lanes[i].type = operands[i].type->custom->component;
        lanes[i].id = emit(l, SpvOpVectorExtractDynamic, lower_type(l, lanes[i].type), WORDS(lanes[i].id, loop.index));
    }
    Place lane = result;
    step_to_element(l, &lane, loop.index);
    store_place(l, &lane, apply_to_bits(l, op, lane.type, lanes, count));
    end_counted_loop(l, &loop);
    return load_place(l, &result);
}

Id apply_at_other_width(Lowering *l, Op op, const Type *type, const Operand *operands, uint32_t count)
{
    switch (op) {
    case OP_BIT_COUNT:
    case OP_BIT_REVERSE:
    case OP_BIT_EXTRACT:
    case OP_BIT_INSERT:
    case OP_FIND_LSB:
    case OP_FIND_MSB:
        if (type->kind == TYPE_CUSTOM)
            return apply_to_long_vector(l, op, type, operands, count);
        return apply_to_bits(l, op, type, operands, count);
    default: break;
    }
    uint32_t instruction = op_infos[op].instructions[FAMILY_FLOAT];
    if (instruction < SpvOpDPdx || instruction > SpvOpFwidthCoarse)
        return NO_ID;
    if (type->scalar == SCALAR_F16)
        return apply_in_32_bits(l, op, type, operands, count);
    error_at(l->cx, l->module->loc, E_UNAVAILABLE, "SPIR-V has no derivatives of %s",
             is_numeric(type) ? "doubles" : "such a vector");
    return NO_ID;
}
