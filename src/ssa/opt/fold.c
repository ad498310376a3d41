/* Folds instructions by handing them to the tree's folder. Where SPIR-V leaves a result undefined, or it would be an
 * infinity or a NaN, the instruction stays, so that the shader gets what the device gives with or without -O. */
#include <math.h>

#include "ssa/opt/optimizer.h"
#include "tree/fold.h"

/* An operation of the tree, and the family that it takes its operands to be of. */
typedef struct Folding {
    uint16_t instruction;
    uint16_t op;
    uint8_t family;
} Folding;

/* The instructions that ops.def leaves to code. */
static const Folding custom_foldings[] = {
    {SpvOpConvertFToU, OP_CONVERT, FAMILY_FLOAT},
    {SpvOpConvertFToS, OP_CONVERT, FAMILY_FLOAT},
    {SpvOpConvertSToF, OP_CONVERT, FAMILY_SIGNED},
    {SpvOpConvertUToF, OP_CONVERT, FAMILY_UNSIGNED},
    {SpvOpUConvert, OP_CONVERT, FAMILY_UNSIGNED},
    {SpvOpSConvert, OP_CONVERT, FAMILY_SIGNED},
    {SpvOpFConvert, OP_CONVERT, FAMILY_FLOAT},
    {SpvOpBitcast, OP_BITCAST, FAMILY_UNSIGNED},
    {SpvOpVectorTimesScalar, OP_SCALE_VECTOR, FAMILY_FLOAT},
    {SpvOpMatrixTimesScalar, OP_SCALE_MATRIX, FAMILY_FLOAT},
    {SpvOpDot, OP_DOT, FAMILY_FLOAT},
    {SpvOpSelect, OP_CHOOSE, FAMILY_BOOL},
};

static Folding folding_of(uint32_t instruction)
{
    for (uint32_t i = 0; i < COUNT_OF(custom_foldings); i++)
        if (custom_foldings[i].instruction == instruction)
            return custom_foldings[i];
    for (uint32_t op = OP_NONE + 1; op < OP_COUNT; op++)
        for (uint32_t family = 0; family < FAMILY_COUNT; family++)
            if (op_infos[op].instructions[family] == instruction)
                return (Folding){(uint16_t)instruction, (uint16_t)op, (uint8_t)family};
    return (Folding){0};
}

/* Between the two forms of types and constants */

static Scalar scalar_of_type(const Optimizer *o, Id type)
{
    const uint32_t *operands = opt_operands(o, type);
    switch (opt_op(o, type)) {
    case SpvOpTypeBool: return SCALAR_BOOL;
    case SpvOpTypeInt: return scalar_of(operands[1] ? FAMILY_SIGNED : FAMILY_UNSIGNED, operands[0]);
    case SpvOpTypeFloat: return opt_count(o, type) == 1 ? scalar_of(FAMILY_FLOAT, operands[0]) : SCALAR_NONE;
    default: return SCALAR_NONE;
    }
}

/* NULL unless it is a scalar, a vector or a matrix that the tree has a type for. */
static const Type *numeric_type(const Optimizer *o, Id type)
{
    uint32_t columns = 1;
    uint32_t rows = 1;
    if (opt_op(o, type) == SpvOpTypeMatrix) {
        columns = opt_operand(o, type, 1);
        type = opt_operand(o, type, 0);
    }
    if (opt_op(o, type) == SpvOpTypeVector) {
        rows = opt_operand(o, type, 1);
        type = opt_operand(o, type, 0);
    }
    Scalar scalar = scalar_of_type(o, type);
    return scalar && rows <= MAX_ROWS && columns <= MAX_ROWS ? type_numeric(scalar, columns, rows) : NULL;
}

static uint64_t constant_bits(const Optimizer *o, Id id)
{
    if (opt_op(o, id) != SpvOpConstant)
        return opt_op(o, id) == SpvOpConstantTrue;
    return opt_operand(o, id, 0) | (opt_count(o, id) > 1 ? (uint64_t)opt_operand(o, id, 1) << 32 : 0);
}

bool opt_holds_number(const Optimizer *o, Id id, int64_t number)
{
    Scalar scalar = scalar_of_type(o, opt_type(o, id));
    return scalar && opt_is_constant(o, id) &&
           value_from_bits(scalar, constant_bits(o, id)).u == value_convert((Value){.i = number}, SCALAR_I64, scalar).u;
}

static bool is_integer_family(Family family)
{
    return family == FAMILY_SIGNED || family == FAMILY_UNSIGNED;
}

/* It is the instruction that says whether an integer is signed, and not its type. */
static const Constant *read_constant(const Optimizer *o, Id id, Family family)
{
    const Type *type = numeric_type(o, opt_type(o, id));
    if (!type)
        return NULL;
    if (is_integer_family(family) && is_integer_family(type_family(type)))
        type = type_with_scalar(type, scalar_of(family, type_bits(type)));

    Constant *constant = constant_new(o->cx, type);
    for (uint32_t i = 0; i < type_lanes(type); i++) {
        Id lane = id;
        if (type->columns > 1 && opt_op(o, lane) == SpvOpConstantComposite)
            lane = opt_operand(o, lane, i / type->rows);
        if (opt_op(o, lane) == SpvOpConstantComposite)
            lane = opt_operand(o, lane, i % type->rows);
        constant->values[i] = value_from_bits(type->scalar, constant_bits(o, lane));
    }
    return constant;
}

static Id declare_folded(Optimizer *o, Id id_of_type, const Type *type, const Value *values)
{
    if (type == BOOL_TYPE)
        return opt_bool(o, values->u);
    if (type->kind == TYPE_SCALAR) {
        uint64_t bits = type_family(type) == FAMILY_FLOAT ? value_to_bits(type->scalar, *values) : values->u;
        const uint32_t words[] = {(uint32_t)bits, (uint32_t)(bits >> 32)};
        return opt_intern(o, SpvOpConstant, id_of_type, words, type_bits(type) > 32 ? 2 : 1);
    }
    const Type *part = type_element(type);
    Id parts[MAX_ROWS];
    for (uint32_t i = 0; i < type_part_count(type); i++)
        parts[i] = declare_folded(o, opt_operand(o, id_of_type, 0), part, values + (size_t)i * part->rows);
    return opt_intern(o, SpvOpConstantComposite, id_of_type, parts, type_part_count(type));
}

/* Computing */

static bool is_ordinary_value(Scalar scalar, Value value)
{
    return scalar_infos[scalar].family != FAMILY_FLOAT || isfinite(value.f);
}

Id opt_number(Optimizer *o, Id type, double number)
{
    Scalar scalar = scalar_of_type(o, type);
    if (!scalar)
        return NO_ID;
    Value value = value_convert((Value){.f = number}, SCALAR_F64, scalar);
    bool is_exact = value_convert(value, scalar, SCALAR_F64).f == number;
    bool fits = scalar_infos[scalar].family == FAMILY_FLOAT ? is_ordinary_value(scalar, value) : is_exact;
    return fits ? declare_folded(o, type, type_scalar(scalar), &value) : NO_ID;
}

static bool has_defined_result(Op op, const Type *from, const Type *to, const Value *in)
{
    bool is_float = type_family(from) == FAMILY_FLOAT;
    switch (op) {
    case OP_DIVIDE:
    case OP_MOD_FLOORED:
    case OP_MOD_TRUNCATED: return is_float || in[1].u != 0;
    case OP_SHIFT_LEFT:
    case OP_SHIFT_RIGHT: return in[1].u < type_bits(from);
    case OP_CONVERT:
        return !is_float || type_family(to) == FAMILY_FLOAT ||
               value_convert(value_convert(in[0], from->scalar, to->scalar), to->scalar, SCALAR_F64).f ==
                   trunc(in[0].f);
    default: return is_ordinary_value(from->scalar, in[0]);
    }
}

static bool compute_lane(Op op, const Type *from, const Type *to, const Value *in, Value *out)
{
    if (!has_defined_result(op, from, to, in))
        return false;
    /* A shader may store narrow numbers without having the capability that a constant of one would need. */
    if (op == OP_CONVERT && type_bits(to) < 32 && type_bits(from) >= 32)
        return false;
    switch (op) {
    case OP_CHOOSE: *out = in[0].u ? in[1] : in[2]; return true;
    case OP_CONVERT: *out = value_convert(in[0], from->scalar, to->scalar); return true;
    case OP_BITCAST:
        *out = value_from_bits(to->scalar, value_to_bits(from->scalar, in[0]));
        return type_lanes(from) == type_lanes(to);
    default: return fold_lane(op, from->scalar, in, out);
    }
}

static const Constant *compute_lanes(Context *cx, Op op, const Type *type, const Constant *const *operands)
{
    Constant *result = constant_new(cx, type);
    for (uint32_t lane = 0; lane < type_lanes(type); lane++) {
        Value in[MAX_FOLDED_OPERANDS];
        for (uint32_t i = 0; i < MAX_FOLDED_OPERANDS; i++)
            in[i] = operands[i]->values[lane < type_lanes(operands[i]->type) ? lane : 0];
        Value out = {0};
        if (!compute_lane(op, operands[0]->type, type, in, &out))
            return NULL;
        result->values[lane] = value_fit(type->scalar, out);
    }
    return result;
}

static const Constant *compute_constant(const Optimizer *o, Id id, Op op, const Type *type,
                                        const Constant *const *operands)
{
    if (op == OP_ANY || op == OP_ALL) {
        bool is_all = op == OP_ALL;
        bool is_uniform =
            constants_equal(o->cx, operands[0], constant_splat(o->cx, operands[0]->type, (Value){.u = is_all}));
        return constant_splat(o->cx, type, (Value){.u = is_uniform == is_all});
    }
    const Constant *result = compute_lanes(o->cx, op, type, operands);
    bool rounds_each_step = opt_inst(o, id)->flags & INST_NO_CONTRACTION;
    return result || rounds_each_step ? result : fold_linear(o->cx, op, type, operands);
}

/* Reads `count` operands, and repeats the first for the rest. */
static bool read_operands(const Optimizer *o, Family family, const Id *ids, uint32_t count, const Constant **operands)
{
    for (uint32_t i = 0; i < MAX_FOLDED_OPERANDS; i++) {
        operands[i] = i < count ? read_constant(o, ids[i], family) : operands[0];
        if (!operands[i])
            return false;
    }
    return true;
}

Id opt_fold(Optimizer *o, Id id, const uint32_t *operands)
{
    bool is_extended = opt_op(o, id) == SpvOpExtInst;
    uint32_t first = is_extended ? 2 : 0;
    uint32_t count = opt_count(o, id) - first;
    if (!count || count > MAX_FOLDED_OPERANDS || (opt_note(o, id)->literals >> first))
        return NO_ID;
    for (uint32_t i = 0; i < count; i++)
        if (!opt_is_constant(o, operands[first + i]))
            return NO_ID;

    Folding folding = folding_of(is_extended ? STD_INSTRUCTION + operands[1] : opt_op(o, id));
    const Type *type = numeric_type(o, opt_type(o, id));
    const Constant *constants[MAX_FOLDED_OPERANDS];
    if (!folding.op || !type || !read_operands(o, (Family)folding.family, operands + first, count, constants))
        return NO_ID;
    if (o->has_float_controls && (folding.family == FAMILY_FLOAT || type_family(type) == FAMILY_FLOAT))
        return NO_ID;

    const Constant *result = compute_constant(o, id, (Op)folding.op, type, constants);
    for (uint32_t i = 0; result && i < type_lanes(type); i++)
        if (!is_ordinary_value(type->scalar, result->values[i]))
            return NO_ID;
    return result ? declare_folded(o, opt_type(o, id), type, result->values) : NO_ID;
}
