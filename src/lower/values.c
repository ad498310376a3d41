/* Takes values apart, puts them together, and converts them. All of it also works on specialization constants. */
#include "lower/lowering.h"

Id extract_part(Lowering *l, Operand whole, uint32_t index)
{
    if (whole.type->kind == TYPE_SCALAR)
        return whole.id;
    return emit(l, SpvOpCompositeExtract, lower_type(l, type_part(whole.type, index)), WORDS(whole.id, index));
}

static Id compose(Lowering *l, const Type *type, const Id *parts, uint32_t count)
{
    return type->kind == TYPE_SCALAR ? parts[0] : emit(l, SpvOpCompositeConstruct, lower_type(l, type), parts, count);
}

Id splat_scalar(Lowering *l, Operand scalar, uint32_t size)
{
    const Id lanes[MAX_ROWS] = {scalar.id, scalar.id, scalar.id, scalar.id};
    const Type *type = type_vector(scalar.type->scalar, size);
    if (size > 1 && ssa_op(l->module, scalar.id) == SpvOpConstant)
        return ssa_intern(l->module, SpvOpConstantComposite, lower_type(l, type), lanes, size);
    return compose(l, type, lanes, size);
}

Id apply_swizzle(Lowering *l, Operand whole, Swizzle swizzle)
{
    if (whole.type->kind == TYPE_SCALAR)
        return splat_scalar(l, whole, swizzle.count);
    if (swizzle.count == 1)
        return extract_part(l, whole, swizzle.lanes[0]);

    uint32_t operands[2 + MAX_ROWS] = {whole.id, whole.id};
    bool is_identity = swizzle.count == whole.type->rows;
    for (uint32_t i = 0; i < swizzle.count; i++) {
        operands[2 + i] = swizzle.lanes[i];
        is_identity &= swizzle.lanes[i] == i;
    }
    if (is_identity)
        return whole.id;
    Id type = lower_type(l, type_vector(whole.type->scalar, swizzle.count));
    return emit(l, SpvOpVectorShuffle, type, operands, 2U + swizzle.count);
}

static Id leading_lanes(Lowering *l, Operand vector, uint32_t count)
{
    return apply_swizzle(l, vector, (Swizzle){(uint8_t)count, {0, 1, 2, 3}});
}

Id select_value(Lowering *l, const Type *type, Operand condition, Id if_true, Id if_false)
{
    /* In a specialization constant, Mesa applies a scalar condition to the first lane only. */
    bool needs_lanes = l->module->version < SPRY_SPIRV_1_4 || l->is_specializing;
    if (type->kind == TYPE_VECTOR && condition.type->kind == TYPE_SCALAR && needs_lanes)
        condition.id = splat_scalar(l, condition, type->rows);
    return emit(l, SpvOpSelect, lower_type(l, type), WORDS(condition.id, if_true, if_false));
}

/* Conversions */

static Id change_signedness(Lowering *l, Id value, const Type *to)
{
    Id type = lower_type(l, to);
    if (l->is_specializing) /* OpSpecConstantOp has no bitcast */
        return emit(l, SpvOpIAdd, type, WORDS(value, lower_number(l, to, 0)));
    return emit(l, SpvOpBitcast, type, &value, 1);
}

static Id convert_integer(Lowering *l, Operand value, const Type *to)
{
    uint32_t from_bits = type_bits(value.type);
    if (from_bits == type_bits(to))
        return change_signedness(l, value.id, to);
    if (op_conversion(value.type->scalar, to->scalar) == SpvOpSConvert)
        return emit(l, SpvOpSConvert, lower_type(l, to), &value.id, 1);

    if (l->is_specializing && l->module->version < SPRY_SPIRV_1_4) { /* nor, until then, zero extension */
        Id extended = emit(l, SpvOpSConvert, lower_type(l, to), &value.id, 1);
        Id mask = lower_number(l, to, ((int64_t)1 << from_bits) - 1);
        return emit(l, SpvOpBitwiseAnd, lower_type(l, to), WORDS(extended, mask));
    }
    const Type *wide = type_with_scalar(to, scalar_of(FAMILY_UNSIGNED, type_bits(to)));
    Id extended = emit(l, SpvOpUConvert, lower_type(l, wide), &value.id, 1);
    return wide == to ? extended : change_signedness(l, extended, to);
}

Id convert_value(Lowering *l, Operand value, Scalar to)
{
    const Type *type = type_with_scalar(value.type, to);
    Family source = type_family(value.type);
    Family target = type_family(type);
    if (type == value.type)
        return value.id;

    if (type->kind == TYPE_MATRIX) {
        Id columns[MAX_ROWS];
        for (uint32_t i = 0; i < type->columns; i++)
            columns[i] = convert_value(l, (Operand){extract_part(l, value, i), type_element(value.type)}, to);
        return compose(l, type, columns, type->columns);
    }
    if (source == FAMILY_BOOL) {
        Id one = lower_number(l, type, 1);
        return select_value(l, type, value, one, lower_number(l, type, 0));
    }
    if (target == FAMILY_BOOL) {
        if (is_made_of(value.type, STORAGE_FLOAT_SCALARS))
            value = (Operand){convert_value(l, value, SCALAR_F32), type_with_scalar(type, SCALAR_F32)};
        Id zero = lower_number(l, value.type, 0);
        return emit(l, op_infos[OP_NOT_EQUAL].instructions[source], lower_type(l, type), WORDS(value.id, zero));
    }
    if (source == FAMILY_FLOAT || target == FAMILY_FLOAT)
        return emit(l, op_conversion(value.type->scalar, to), lower_type(l, type), &value.id, 1);
    return convert_integer(l, value, type);
}

/* Constructors */

static Id extract_lane(Lowering *l, Operand value, uint32_t lane)
{
    const Type *type = value.type;
    if (type->kind != TYPE_MATRIX)
        return extract_part(l, value, lane);
    Id scalar = lower_type(l, type_scalar(type->scalar));
    return emit(l, SpvOpCompositeExtract, scalar, WORDS(value.id, lane / type->rows, lane % type->rows));
}

static Id compose_lanes(Lowering *l, const Type *type, const Id *lanes)
{
    if (type->kind != TYPE_MATRIX)
        return compose(l, type, lanes, type->rows);
    Id columns[MAX_ROWS];
    for (uint32_t i = 0; i < type->columns; i++)
        columns[i] = compose(l, type_element(type), lanes + (size_t)i * type->rows, type->rows);
    return compose(l, type, columns, type->columns);
}

/* Whether OpCompositeConstruct can take the operands as they are. */
static bool are_constituents(const Lowering *l, const Type *type, const Operand *operands, uint32_t count)
{
    uint32_t lanes = 0;
    for (uint32_t i = 0; i < count; i++) {
        const Type *given = operands[i].type;
        bool is_joined = type->kind == TYPE_VECTOR && given->kind == TYPE_VECTOR && !l->is_specializing;
        if (type->kind == TYPE_SCALAR || (given != type_element(type) && !is_joined))
            return false;
        lanes += given->rows;
    }
    return lanes == type_lanes(type);
}

static Id concatenate(Lowering *l, const Type *type, const Operand *operands, uint32_t count)
{
    if (count == 1 && operands[0].type == type)
        return operands[0].id;
    if (count == 1 && operands[0].type->kind == TYPE_VECTOR && type->columns == 1)
        return leading_lanes(l, operands[0], type->rows);
    if (!is_numeric(type) || are_constituents(l, type, operands, count)) {
        uint32_t base = l->stack.count;
        for (uint32_t i = 0; i < count; i++)
            push_word(l, operands[i].id);
        return emit_pushed(l, SpvOpCompositeConstruct, lower_type(l, type), base);
    }

    Id lanes[MAX_LANES] = {0};
    uint32_t filled = 0;
    for (uint32_t i = 0; i < count; i++)
        for (uint32_t lane = 0; lane < type_lanes(operands[i].type) && filled < type_lanes(type); lane++)
            lanes[filled++] = extract_lane(l, operands[i], lane);
    return compose_lanes(l, type, lanes);
}

static Id diagonal_matrix(Lowering *l, const Type *type, Id diagonal)
{
    Id zero = lower_number(l, type_scalar(type->scalar), 0);
    Id lanes[MAX_LANES] = {0};
    for (uint32_t i = 0; i < type_lanes(type); i++)
        lanes[i] = i / type->rows == i % type->rows ? diagonal : zero;
    return compose_lanes(l, type, lanes);
}

static Id resized_column(Lowering *l, const Type *type, Operand matrix, uint32_t column)
{
    uint32_t kept = column < matrix.type->columns ? MIN(matrix.type->rows, type->rows) : 0;
    if (kept == type->rows)
        return leading_lanes(l, (Operand){extract_part(l, matrix, column), type_element(matrix.type)}, kept);
    Id lanes[MAX_ROWS] = {0};
    for (uint32_t row = 0; row < type->rows; row++)
        lanes[row] = row < kept ? extract_lane(l, matrix, column * matrix.type->rows + row)
                                : lower_number(l, type_scalar(type->scalar), row == column);
    return compose(l, type_element(type), lanes, type->rows);
}

/* A cooperative matrix is constructed from one value. A vector lists its lanes if it can, which needs no capability. */
static Id splat_custom(Lowering *l, const Type *type, Id scalar)
{
    enum { LONGEST_LISTED = 4096 };
    const CustomType *custom = type->custom;
    bool can_list = !custom->length || (custom->operands[1]->kind == EXPR_CONSTANT && custom->length <= LONGEST_LISTED);
    uint32_t base = l->stack.count;
    for (uint32_t n = can_list ? MAX(custom->length, 1) : 1; n; n--)
        push_word(l, scalar);
    return emit_pushed(l, can_list ? SpvOpCompositeConstruct : SpvOpCompositeConstructReplicateEXT, lower_type(l, type),
                       base);
}

Id construct_value(Lowering *l, Op op, const Type *type, const Operand *operands, uint32_t count)
{
    if (op == OP_SPLAT)
        return is_numeric(type) ? splat_scalar(l, operands[0], type->rows) : splat_custom(l, type, operands[0].id);
    if (op == OP_DIAGONAL)
        return diagonal_matrix(l, type, operands[0].id);
    if (op == OP_CONSTRUCT)
        return concatenate(l, type, operands, count);

    Id columns[MAX_ROWS] = {0};
    for (uint32_t i = 0; i < type->columns; i++)
        columns[i] = resized_column(l, type, operands[0], i);
    return compose(l, type, columns, type->columns);
}
