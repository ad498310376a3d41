/* Checks the operations on values whose types no row of a table can describe. */
#include "ssa/verify/verifier.h"

static bool is_made_of_like_parts(SpvOp type)
{
    return type == SpvOpTypeVector || type == SpvOpTypeVectorIdEXT || type == SpvOpTypeMatrix ||
           type == SpvOpTypeArray || type == SpvOpTypeCooperativeMatrixKHR || type == SpvOpTypeCooperativeMatrixNV;
}

/* Composites */

static void verify_joined_vectors(const Verifier *v)
{
    const TypeFacts *whole = verify_type(v, v->result);
    uint64_t lanes = 0;
    for (uint32_t i = 0; i < v->count; i++) {
        const TypeFacts *part = verify_type(v, verify_operand_type(v, i));
        verify_operand_fits(v, i, part->scalar == whole->scalar && (part->type_class & AS_LANES));
        lanes += part->lanes;
    }
    bool is_counted = whole->lanes != UNKNOWN_LANES && lanes < UNKNOWN_LANES;
    verify_that(v, !is_counted || (lanes == whole->lanes && (v->count > 1 || lanes == 1)),
                "has the wrong number of components");
}

void verify_constituents(const Verifier *v, bool can_join_vectors)
{
    SpvOp op = ssa_op(v->module, v->result);
    verify_result_fits(v, op == SpvOpTypeStruct || is_made_of_like_parts(op));
    if (can_join_vectors && (op == SpvOpTypeVector || op == SpvOpTypeVectorIdEXT)) {
        verify_joined_vectors(v);
        return;
    }
    uint32_t count = verify_type(v, v->result)->type_class & AS_COOPERATIVE ? 1 : opt_part_count(&v->o, v->result);
    bool is_specialized = (op == SpvOpTypeArray && !opt_is_constant(&v->o, ssa_operands(v->module, v->result)[1])) ||
                          op == SpvOpTypeVectorIdEXT;
    verify_that(v, v->count == count || is_specialized, "has the wrong number of parts");
    for (uint32_t i = 0; i < v->count; i++)
        verify_operand_fits(v, i, verify_operand_type(v, i) == opt_part_type(&v->o, v->result, i));
}

/* Follows the literal indices from `first` on. */
static Id indexed_type(const Verifier *v, Id type, uint32_t first)
{
    verify_that(v, v->count > first && v->count - first <= UINT8_MAX, "has the wrong number of indices");
    for (uint32_t i = first; i < v->count; i++) {
        SpvOp op = ssa_op(v->module, type);
        uint32_t count = opt_part_count(&v->o, type);
        verify_that(v, op == SpvOpTypeStruct || is_made_of_like_parts(op), "indexes what has no parts");
        verify_that(v, v->operands[i] < count || (!count && op != SpvOpTypeStruct),
                    "has an index that is out of range");
        type = opt_part_type(&v->o, type, v->operands[i]);
    }
    return type;
}

static void verify_shuffle(const Verifier *v)
{
    verify_result(v, OF_BOOL | OF_NUMBER | AS_VECTOR);
    const TypeFacts *result = verify_type(v, v->result);
    verify_result_fits(v, result->lanes == v->count - 2 || result->lanes == UNKNOWN_LANES);
    uint64_t lanes = 0;
    for (uint32_t i = 0; i < 2; i++) {
        const TypeFacts *vector = verify_type(v, verify_operand_type(v, i));
        verify_operand_fits(v, i, vector->scalar == result->scalar && (vector->type_class & AS_VECTOR));
        lanes += vector->lanes;
    }
    for (uint32_t i = 2; i < v->count; i++)
        verify_that(v, v->operands[i] < lanes || v->operands[i] == NO_INDEX, "has an index that is out of range");
}

static bool match_logically(Verifier *v, Id a, Id b)
{
    uint64_t pair = (uint64_t)a << 32 | b;
    if (a == b || map_get(&v->alike, pair).number)
        return true;
    const Optimizer *o = &v->o;
    if (opt_op(o, a) != opt_op(o, b) || !opt_is_aggregate(o, a) || opt_part_count(o, a) != opt_part_count(o, b))
        return false;
    bool is_array = opt_op(o, a) == SpvOpTypeArray;
    if (is_array && opt_operand(o, a, 1) != opt_operand(o, b, 1))
        return false;
    for (uint32_t i = 0; i < (is_array ? 1 : opt_count(o, a)); i++)
        if (!match_logically(v, opt_operand(o, a, i), opt_operand(o, b, i)))
            return false;
    map_at(o->cx, &v->alike, pair)->number = true;
    return true;
}

/* Arithmetic */

/* A vector on the left of a product is one row, and on the right one column. */
typedef struct Extent {
    uint32_t rows, columns;
} Extent;

static Extent extent_of(const Verifier *v, Id type, bool is_matrix, bool is_row)
{
    verify_that(v, verify_is_in(v, type, OF_FLOAT | (is_matrix ? AS_MATRIX : AS_VECTOR)), "has the wrong types");
    const TypeFacts *facts = verify_type(v, type);
    verify_that(v, facts->scalar == verify_type(v, v->result)->scalar, "mixes types of component");
    if (is_matrix)
        return (Extent){.rows = facts->lanes, .columns = opt_part_count(&v->o, type)};
    return is_row ? (Extent){.rows = 1, .columns = facts->lanes} : (Extent){.rows = facts->lanes, .columns = 1};
}

static void verify_product(const Verifier *v)
{
    bool takes_row = v->op == SpvOpVectorTimesMatrix;
    bool is_outer = v->op == SpvOpOuterProduct;
    bool gives_matrix = is_outer || v->op == SpvOpMatrixTimesMatrix;
    Extent left = extent_of(v, verify_operand_type(v, 0), !takes_row && !is_outer, takes_row);
    Extent right = extent_of(v, verify_operand_type(v, 1), v->op != SpvOpMatrixTimesVector && !is_outer, is_outer);
    Extent result = extent_of(v, v->result, gives_matrix, takes_row);
    verify_that(v, left.columns == right.rows && result.rows == left.rows && result.columns == right.columns,
                "has sizes that do not fit together");
}

static void verify_transpose(const Verifier *v)
{
    Extent operand = extent_of(v, verify_operand_type(v, 0), true, false);
    Extent result = extent_of(v, v->result, true, false);
    verify_result_fits(v, result.rows == operand.columns && result.columns == operand.rows);
}

static void verify_wide_arithmetic(const Verifier *v)
{
    Id type = verify_operand_type(v, 0);
    verify_operand(v, 0, (v->op == SpvOpSMulExtended ? OF_INTEGER : OF_UNSIGNED) | AS_LANES);
    verify_operand_fits(v, 1, verify_operand_type(v, 1) == type);
    const uint32_t *members = ssa_operands(v->module, v->result);
    verify_result_fits(v, verify_is_type_op(v, v->result, SpvOpTypeStruct) && opt_part_count(&v->o, v->result) == 2 &&
                              members[0] == type && members[1] == type);
}

/* 0 if it is not known. */
static uint32_t bits_to_cast(const Verifier *v, Id type)
{
    const TypeFacts *facts = verify_type(v, type);
    if (facts->type_class == A_DEVICE_ADDRESS)
        return 64;
    verify_that(v, verify_is_in(v, type, OF_NUMBER | AS_LANES | AS_COOPERATIVE), "takes or gives what has no bits");
    return facts->lanes == UNKNOWN_LANES ? 0 : facts->lanes * ssa_operands(v->module, facts->scalar)[0];
}

static void verify_bitcast(const Verifier *v)
{
    Id from = verify_operand_type(v, 0);
    uint32_t classes = verify_type(v, from)->type_class | verify_type(v, v->result)->type_class;
    verify_that(v, !(classes & A_DEVICE_ADDRESS) || !(classes & OF_FLOAT), "casts between an address and a float");
    uint32_t given = bits_to_cast(v, from);
    uint32_t made = bits_to_cast(v, v->result);
    verify_that(v, given == made || !given || !made, "changes the number of bits");
}

static void verify_select(const Verifier *v)
{
    const TypeFacts *result = verify_type(v, v->result);
    verify_operand(v, 0, OF_BOOL | AS_LANES);
    verify_operand_fits(v, 1, verify_operand_type(v, 1) == v->result);
    verify_operand_fits(v, 2, verify_operand_type(v, 2) == v->result);
    uint32_t forbidden = CONTAINS_OPAQUE | (v->has_variable_pointers ? 0 : CONTAINS_POINTER);
    verify_result_fits(v, !(result->contents & forbidden));

    const TypeFacts *condition = verify_type(v, verify_operand_type(v, 0));
    bool is_by_lane = (result->type_class & AS_LANES) && condition->lanes == result->lanes;
    bool takes_any = v->module->version >= SPRY_SPIRV_1_4 || verify_is_type_op(v, v->result, SpvOpTypePointer);
    verify_operand_fits(v, 0, is_by_lane || (condition->lanes == 1 && takes_any));
}

bool verify_value_operation(Verifier *v)
{
    switch (v->op) {
    case SpvOpCompositeConstruct: verify_constituents(v, true); break;
    case SpvOpCompositeExtract:
        verify_result_fits(v, indexed_type(v, verify_operand_type(v, 0), 1) == v->result);
        break;
    case SpvOpCompositeInsert:
        verify_operand_fits(v, 1, verify_operand_type(v, 1) == v->result);
        verify_operand_fits(v, 0, verify_operand_type(v, 0) == indexed_type(v, v->result, 2));
        break;
    case SpvOpVectorShuffle: verify_shuffle(v); break;
    case SpvOpCopyLogical: verify_operand_fits(v, 0, match_logically(v, verify_operand_type(v, 0), v->result)); break;
    case SpvOpTranspose: verify_transpose(v); break;
    case SpvOpVectorTimesMatrix:
    case SpvOpMatrixTimesVector:
    case SpvOpMatrixTimesMatrix:
    case SpvOpOuterProduct: verify_product(v); break;
    case SpvOpIAddCarry:
    case SpvOpISubBorrow:
    case SpvOpUMulExtended:
    case SpvOpSMulExtended: verify_wide_arithmetic(v); break;
    case SpvOpBitcast: verify_bitcast(v); break;
    case SpvOpSelect: verify_select(v); break;
    default: return false;
    }
    return true;
}
