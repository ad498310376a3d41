/* Algebraic identities. Those that do not hold for a signed zero, a denormal or a NaN apply to floats only where the
 * shader has not asked for exact results. */
#include "ssa/opt/simplify.h"

/* A constant with the same value in every component. True is all ones. */
typedef enum Special { SPECIAL_NONE, SPECIAL_ZERO, SPECIAL_ONE, SPECIAL_ALL_ONES } Special;

typedef enum LawTrait {
    LAW_COMMUTES = BIT(0),
    LAW_ASSOCIATES = BIT(1),
    LAW_IDEMPOTENT = BIT(2),
    LAW_INEXACT = BIT(3),
} LawTrait;

typedef struct Law {
    uint8_t traits;
    uint8_t identity;  /* on the right, it gives the left operand */
    uint8_t absorbing; /* on the right, it gives itself */
    uint16_t negation; /* the comparison with the opposite result */
} Law;

static const Law laws[SpvOpNot] = {
    [SpvOpIAdd] = {LAW_COMMUTES | LAW_ASSOCIATES, SPECIAL_ZERO},
    [SpvOpISub] = {0, SPECIAL_ZERO},
    [SpvOpIMul] = {LAW_COMMUTES | LAW_ASSOCIATES, SPECIAL_ONE, SPECIAL_ZERO},
    [SpvOpUDiv] = {0, SPECIAL_ONE},
    [SpvOpSDiv] = {0, SPECIAL_ONE},
    [SpvOpFAdd] = {LAW_COMMUTES | LAW_INEXACT, SPECIAL_ZERO},
    [SpvOpFSub] = {LAW_INEXACT, SPECIAL_ZERO},
    [SpvOpFMul] = {LAW_COMMUTES | LAW_INEXACT, SPECIAL_ONE, SPECIAL_ZERO},
    [SpvOpFDiv] = {LAW_INEXACT, SPECIAL_ONE},
    [SpvOpVectorTimesScalar] = {LAW_INEXACT, SPECIAL_ONE, SPECIAL_ZERO},
    [SpvOpMatrixTimesScalar] = {LAW_INEXACT, SPECIAL_ONE},
    [SpvOpDot] = {LAW_COMMUTES},
    [SpvOpLogicalEqual] = {LAW_COMMUTES, SPECIAL_ALL_ONES, .negation = SpvOpLogicalNotEqual},
    [SpvOpLogicalNotEqual] = {LAW_COMMUTES, SPECIAL_ZERO, .negation = SpvOpLogicalEqual},
    [SpvOpLogicalOr] = {LAW_COMMUTES | LAW_IDEMPOTENT, SPECIAL_ZERO, SPECIAL_ALL_ONES},
    [SpvOpLogicalAnd] = {LAW_COMMUTES | LAW_IDEMPOTENT, SPECIAL_ALL_ONES, SPECIAL_ZERO},
    [SpvOpIEqual] = {LAW_COMMUTES, .negation = SpvOpINotEqual},
    [SpvOpINotEqual] = {LAW_COMMUTES, .negation = SpvOpIEqual},
    [SpvOpUGreaterThan] = {.negation = SpvOpULessThanEqual},
    [SpvOpSGreaterThan] = {.negation = SpvOpSLessThanEqual},
    [SpvOpUGreaterThanEqual] = {.negation = SpvOpULessThan},
    [SpvOpSGreaterThanEqual] = {.negation = SpvOpSLessThan},
    [SpvOpULessThan] = {.negation = SpvOpUGreaterThanEqual},
    [SpvOpSLessThan] = {.negation = SpvOpSGreaterThanEqual},
    [SpvOpULessThanEqual] = {.negation = SpvOpUGreaterThan},
    [SpvOpSLessThanEqual] = {.negation = SpvOpSGreaterThan},
    [SpvOpShiftRightLogical] = {0, SPECIAL_ZERO},
    [SpvOpShiftRightArithmetic] = {0, SPECIAL_ZERO},
    [SpvOpShiftLeftLogical] = {0, SPECIAL_ZERO},
    [SpvOpBitwiseOr] = {LAW_COMMUTES | LAW_ASSOCIATES | LAW_IDEMPOTENT, SPECIAL_ZERO, SPECIAL_ALL_ONES},
    [SpvOpBitwiseXor] = {LAW_COMMUTES | LAW_ASSOCIATES, SPECIAL_ZERO},
    [SpvOpBitwiseAnd] = {LAW_COMMUTES | LAW_ASSOCIATES | LAW_IDEMPOTENT, SPECIAL_ALL_ONES, SPECIAL_ZERO},
};

static const Law *law_of(SpvOp op)
{
    return &laws[op < COUNT_OF(laws) ? op : SpvOpNop];
}

/* The scalar that is every component of a vector, or NO_ID. */
static Id splatted_scalar(const Optimizer *o, Id vector)
{
    SpvOp op = opt_op(o, vector);
    Id type = opt_type(o, vector);
    if ((op != SpvOpCompositeConstruct && op != SpvOpConstantComposite) || opt_op(o, type) != SpvOpTypeVector ||
        opt_count(o, vector) != opt_part_count(o, type))
        return NO_ID;
    for (uint32_t i = 1; i < opt_count(o, vector); i++)
        if (opt_operand(o, vector, i) != opt_operand(o, vector, 0))
            return NO_ID;
    return opt_operand(o, vector, 0);
}

static Special special_of(const Optimizer *o, Id id)
{
    if (!opt_is_constant(o, id))
        return SPECIAL_NONE;
    if (splatted_scalar(o, id))
        id = splatted_scalar(o, id);
    if (opt_op(o, id) == SpvOpConstantNull || opt_holds_number(o, id, 0))
        return SPECIAL_ZERO;
    if (opt_op(o, id) == SpvOpConstantTrue || opt_holds_number(o, id, -1))
        return SPECIAL_ALL_ONES;
    return opt_holds_number(o, id, 1) ? SPECIAL_ONE : SPECIAL_NONE;
}

/* An integer operation's result may differ from its operands in signedness. */
static Id if_same_type(const Optimizer *o, Id id, Id value)
{
    return opt_type(o, id) == opt_type(o, value) ? value : NO_ID;
}

/* (x + a) + b, with constants a and b, is x + (a + b). */
static Id combine_constants(Simplifier *s, Id id, Id left, Id right)
{
    Optimizer *o = s->o;
    if (opt_op(o, left) != opt_op(o, id) || opt_inst(o, left)->flags != opt_inst(o, id)->flags)
        return NO_ID;
    Id combined = opt_fold(o, id, (const uint32_t[]){opt_operand(o, left, 1), right});
    return combined ? simplify_to(s, id, opt_op(o, id), WORDS(opt_operand(o, left, 0), combined)) : NO_ID;
}

/* (x + a) - b is x + (a - b), which a driver can put into the offset of an access. */
static Id subtract_from_sum(Simplifier *s, Id id, Id sum, Id right)
{
    Optimizer *o = s->o;
    if (opt_inst(o, sum)->flags != opt_inst(o, id)->flags)
        return NO_ID;
    Id difference = opt_fold(o, id, (const uint32_t[]){opt_operand(o, sum, 1), right});
    return difference ? simplify_to(s, id, SpvOpIAdd, WORDS(opt_operand(o, sum, 0), difference)) : NO_ID;
}

static bool must_be_exact(const Optimizer *o, Id id)
{
    return o->has_invariance || o->has_float_controls || (opt_inst(o, id)->flags & INST_NO_CONTRACTION);
}

/* Constants go on the right. Any fixed order of the rest lets value numbering see that two are equal. */
static void order_operands(const Optimizer *o, Id id)
{
    uint32_t *operands = opt_operands(o, id);
    Id left = operands[0];
    if (opt_is_constant(o, left) || (left > operands[1] && !opt_is_constant(o, operands[1]))) {
        operands[0] = operands[1];
        operands[1] = left;
    }
}

static Id apply_law(Simplifier *s, Id id, const Law *law)
{
    Optimizer *o = s->o;
    if ((law->traits & LAW_INEXACT) && must_be_exact(o, id))
        return NO_ID;
    if (law->traits & LAW_COMMUTES)
        order_operands(o, id);
    Id left = opt_operand(o, id, 0);
    Id right = opt_operand(o, id, 1);
    if (!opt_is_constant(o, right))
        return left == right && (law->traits & LAW_IDEMPOTENT) ? if_same_type(o, id, left) : NO_ID;

    Special special = special_of(o, right);
    if (special && special == law->identity)
        return if_same_type(o, id, left);
    if (special && special == law->absorbing && !(o->keeps_zero_products && (law->traits & LAW_INEXACT)))
        return opt_op(o, id) == SpvOpVectorTimesScalar ? opt_intern(o, SpvOpConstantNull, opt_type(o, id), NULL, 0)
                                                       : if_same_type(o, id, right);
    if (opt_op(o, id) == SpvOpISub && opt_op(o, left) == SpvOpIAdd)
        return subtract_from_sum(s, id, left, right);
    return law->traits & LAW_ASSOCIATES ? combine_constants(s, id, left, right) : NO_ID;
}

static Id simplify_selection(Simplifier *s, Id id)
{
    const Optimizer *o = s->o;
    Id condition = opt_operand(o, id, 0);
    Id if_true = opt_operand(o, id, 1);
    Id if_false = opt_operand(o, id, 2);
    if (if_true == if_false || special_of(o, condition) == SPECIAL_ALL_ONES || opt_op(o, if_false) == SpvOpUndef)
        return if_true;
    if (special_of(o, condition) == SPECIAL_ZERO || opt_op(o, if_true) == SpvOpUndef)
        return if_false;
    if (opt_op(o, condition) == SpvOpLogicalNot)
        return simplify_to(s, id, SpvOpSelect, WORDS(opt_operand(o, condition, 0), if_false, if_true));
    if (opt_type(o, id) != opt_type(o, condition))
        return NO_ID;
    if (if_false == condition || special_of(o, if_false) == SPECIAL_ZERO)
        return simplify_to(s, id, SpvOpLogicalAnd, WORDS(condition, if_true));
    if (if_true == condition || special_of(o, if_true) == SPECIAL_ALL_ONES)
        return simplify_to(s, id, SpvOpLogicalOr, WORDS(condition, if_false));
    return NO_ID;
}

/* An operation that undoes itself. */
static Id simplify_involution(Simplifier *s, Id id)
{
    const Optimizer *o = s->o;
    Id inner = opt_operand(o, id, 0);
    if (opt_op(o, inner) == opt_op(o, id))
        return if_same_type(o, id, opt_operand(o, inner, 0));
    SpvOp negation = (SpvOp)law_of(opt_op(o, inner))->negation;
    if (opt_op(o, id) == SpvOpLogicalNot && negation)
        return simplify_to(s, id, negation, opt_operands(o, inner), 2);
    return NO_ID;
}

static Id scale_by_scalar(Simplifier *s, Id id)
{
    const Optimizer *o = s->o;
    for (uint32_t i = 0; i < 2; i++) {
        Id scalar = splatted_scalar(o, opt_operand(o, id, i));
        if (scalar)
            return simplify_to(s, id, SpvOpVectorTimesScalar, WORDS(opt_operand(o, id, 1 - i), scalar));
    }
    return NO_ID;
}

Id simplify_algebra(Simplifier *s, Id id)
{
    SpvOp op = opt_op(s->o, id);
    switch (op) {
    case SpvOpSelect: return simplify_selection(s, id);
    case SpvOpBitcast:
    case SpvOpTranspose:
    case SpvOpSNegate:
    case SpvOpFNegate:
    case SpvOpNot:
    case SpvOpLogicalNot: return simplify_involution(s, id);
    default: break;
    }
    const Law *law = law_of(op);
    Id value = law->traits || law->identity ? apply_law(s, id, law) : NO_ID;
    return !value && op == SpvOpFMul ? scale_by_scalar(s, id) : value;
}
