/* Operations from values to a value. Most are one row of ops.def. */
#include "lower/lowering.h"

static uint32_t instruction_for(Op op, const Type *first)
{
    return op_infos[op].instructions[type_family(type_of_lanes(first))];
}

static Id apply_to_columns(Lowering *l, Op op, const Type *type, const Operand *operands, uint32_t count)
{
    Operand *parts = arena_copy(&l->cx->arena, operands, count * sizeof *operands);
    for (uint32_t i = 0; i < count; i++)
        if (operands[i].type->kind == TYPE_SCALAR)
            parts[i] = (Operand){splat_scalar(l, operands[i], type->rows), type_element(type)};

    Id columns[MAX_ROWS];
    for (uint32_t column = 0; column < type->columns; column++) {
        for (uint32_t i = 0; i < count; i++)
            if (operands[i].type->kind != TYPE_SCALAR)
                parts[i] = (Operand){extract_part(l, operands[i], column), type_element(operands[i].type)};
        columns[column] = apply_operation(l, op, type_element(type), parts, count);
    }
    return emit(l, SpvOpCompositeConstruct, lower_type(l, type), columns, type->columns);
}

/* Without maintenance8, Vulkan gives OpSRem no value for a negative operand. */
static Id signed_remainder(Lowering *l, Id type, Id dividend, Id divisor)
{
    Id quotient = emit(l, SpvOpSDiv, type, WORDS(dividend, divisor));
    Id multiple = emit(l, SpvOpIMul, type, WORDS(quotient, divisor));
    return emit(l, SpvOpISub, type, WORDS(dividend, multiple));
}

static Id apply_row(Lowering *l, Op op, const Type *type, const Operand *operands, uint32_t count)
{
    bool is_by_lane = op_has(op, TRAIT_LANES);
    if (is_by_lane && type->kind == TYPE_MATRIX)
        return apply_to_columns(l, op, type, operands, count);

    if (UNLIKELY(type_bits(type_of_lanes(operands[0].type)) != 32)) {
        Id adapted = apply_at_other_width(l, op, type, operands, count);
        if (adapted)
            return adapted;
    }

    Id ids[MAX_OPERANDS] = {0};
    assert(count <= MAX_OPERANDS);
    for (uint32_t i = 0; i < count; i++)
        ids[i] = is_by_lane && operands[i].type->kind == TYPE_SCALAR && type->kind == TYPE_VECTOR
                     ? splat_scalar(l, operands[i], type->rows)
                     : operands[i].id;
    uint32_t instruction = instruction_for(op, operands[0].type);
    if (instruction == SpvOpSRem)
        return signed_remainder(l, lower_type(l, type), ids[0], ids[1]);
    return emit_instruction(l, instruction, lower_type(l, type), ids, count);
}

static Id compare_whole(Lowering *l, bool wants_equal, Operand a, Operand b)
{
    Id bool_type = lower_type(l, BOOL_TYPE);
    const Type *type = a.type;
    if (type->kind == TYPE_SCALAR || (type->kind == TYPE_VECTOR && !l->is_specializing)) {
        const Type *lanes = type_with_scalar(type, SCALAR_BOOL);
        Id each = apply_row(l, wants_equal ? OP_EQUAL : OP_NOT_EQUAL, lanes, (Operand[]){a, b}, 2);
        if (type->kind == TYPE_SCALAR)
            return each;
        return emit(l, wants_equal ? SpvOpAll : SpvOpAny, bool_type, &each, 1);
    }

    Id result = NO_ID;
    for (uint32_t i = 0; i < type_part_count(type); i++) {
        Operand left = {extract_part(l, a, i), type_part(type, i)};
        Operand right = {extract_part(l, b, i), left.type};
        Id part = compare_whole(l, wants_equal, left, right);
        SpvOp join = wants_equal ? SpvOpLogicalAnd : SpvOpLogicalOr;
        result = result ? emit(l, join, bool_type, WORDS(result, part)) : part;
    }
    return result;
}

static Id scale(Lowering *l, Op op, const Type *type, const Operand *operands)
{
    if (is_numeric(type) && type_family(type) != FAMILY_FLOAT)
        return apply_row(l, OP_MULTIPLY, type, operands, 2);
    bool is_scalar_first = operands[0].type->kind == TYPE_SCALAR;
    return emit(l, op == OP_SCALE_MATRIX ? SpvOpMatrixTimesScalar : SpvOpVectorTimesScalar, lower_type(l, type),
                WORDS(operands[is_scalar_first].id, operands[!is_scalar_first].id));
}

static Id dot_product(Lowering *l, const Type *type, const Operand *operands)
{
    if (operands[0].type != type && type_family(type) == FAMILY_FLOAT)
        return emit(l, SpvOpDot, lower_type(l, type), WORDS(operands[0].id, operands[1].id));
    Operand products = {apply_row(l, OP_MULTIPLY, operands[0].type, operands, 2), operands[0].type};
    Id sum = extract_part(l, products, 0);
    Id sum_type = lower_type(l, type);
    for (uint32_t i = 1; i < products.type->rows; i++)
        sum = emit(l, SpvOpIAdd, sum_type, WORDS(sum, extract_part(l, products, i)));
    return sum;
}

static Id reinterpret(Lowering *l, const Type *type, Operand value)
{
    /* Doubles have instructions of their own, which every driver knows. */
    const Type *halves = type_vector(SCALAR_U32, 2);
    const Type *whole = type_scalar(SCALAR_F64);
    uint32_t instruction = SpvOpBitcast;
    if (type == whole && value.type == halves)
        instruction = STD(PackDouble2x32);
    if (type == halves && value.type == whole)
        instruction = STD(UnpackDouble2x32);
    if (type->kind == TYPE_REFERENCE && value.type->kind == TYPE_SCALAR)
        instruction = SpvOpConvertUToPtr;
    if (type->kind == TYPE_SCALAR && value.type->kind == TYPE_REFERENCE)
        instruction = SpvOpConvertPtrToU;
    return type == value.type ? value.id : emit_instruction(l, instruction, lower_type(l, type), &value.id, 1);
}

static uint32_t packing_instruction(Op op, bool has_four_lanes)
{
    switch (op) {
    case OP_PACK_SNORM: return has_four_lanes ? STD(PackSnorm4x8) : STD(PackSnorm2x16);
    case OP_PACK_UNORM: return has_four_lanes ? STD(PackUnorm4x8) : STD(PackUnorm2x16);
    case OP_UNPACK_SNORM: return has_four_lanes ? STD(UnpackSnorm4x8) : STD(UnpackSnorm2x16);
    default: return has_four_lanes ? STD(UnpackUnorm4x8) : STD(UnpackUnorm2x16);
    }
}

Id apply_operation(Lowering *l, Op op, const Type *type, const Operand *operands, uint32_t count)
{

    switch (op) {
    case OP_CONSTRUCT:
    case OP_SPLAT:
    case OP_DIAGONAL:
    case OP_RESIZE_MATRIX: return construct_value(l, op, type, operands, count);
    case OP_CONVERT: return convert_value(l, operands[0], type->scalar);
    case OP_BITCAST: return reinterpret(l, type, operands[0]);
    case OP_CHOOSE: return select_value(l, type, operands[2], operands[1].id, operands[0].id);
    case OP_COMMA: return operands[1].id;
    case OP_ALL_EQUAL:
    case OP_ANY_NOT_EQUAL: return compare_whole(l, op == OP_ALL_EQUAL, operands[0], operands[1]);
    case OP_SCALE_VECTOR:
    case OP_SCALE_MATRIX: return scale(l, op, type, operands);
    case OP_DOT: return dot_product(l, type, operands);
    case OP_NON_UNIFORM:
        if (ssa_op(l->module, operands[0].id) == SpvOpSampledImage) {
            ssa_flag(l->module, operands[0].id, INST_NON_UNIFORM);
            return operands[0].id;
        }
        l->flags |= INST_NON_UNIFORM;
        return emit(l, SpvOpCopyObject, ssa_type(l->module, operands[0].id), &operands[0].id, 1);
    case OP_COMBINE_SAMPLER:
        if (ssa_op(l->module, lower_type(l, type)) == SpvOpTypeImage)
            return operands[0].id;
        return emit(l, SpvOpSampledImage, lower_type(l, type), WORDS(operands[0].id, operands[1].id));
    case OP_PACK_SNORM:
    case OP_PACK_UNORM:
    case OP_UNPACK_SNORM:
    case OP_UNPACK_UNORM: {
        uint32_t instruction = packing_instruction(op, type->rows == 4 || operands[0].type->rows == 4);
        return emit_instruction(l, instruction, lower_type(l, type), &operands[0].id, 1);
    }
    default: return apply_row(l, op, type, operands, count);
    }
}
