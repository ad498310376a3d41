/* The intrinsics that work lane by lane. */
#include "hlsl/builtins/builtins.h"

#include <math.h>

#include "hlsl/tables/math.gen.h"

static uint32_t purpose(const void *call)
{
    return ((const Invocation *)call)->row->what;
}

Element hlsl_element_in_domain(Element element, Domain domain)
{
    bool is_real = is_real_element(element);
    switch (domain) {
    case ON_BOOLS: return OF_BOOL;
    case ON_WORDS: return OF_UINT;
    case ON_FLOATS: return OF_FLOAT;
    case ON_INTEGERS:
        if (is_real)
            return OF_INT;
        return element == OF_BOOL ? OF_UINT : element;
    case ON_NUMBERS: return element == OF_BOOL ? OF_INT : element;
    case ON_REALS: return is_real ? element : OF_FLOAT;
    case ON_SINGLES: return is_real && element != OF_DOUBLE ? element : OF_FLOAT;
    default: return element;
    }
}

const HlslType *hlsl_unify(Hlsl *h, Invocation *call, uint32_t count, Domain domain)
{
    const HlslType *type = hlsl_common_type(h, call->arguments, count, call->name->text, call->loc);
    if (type->form == FORM_POISON)
        return type;
    if (is_literal_element(type->element)) {
        for (uint32_t i = 0; i < count; i++)
            call->arguments[i] = hlsl_settle(h, call->arguments[i]);
        return hlsl_unify(h, call, count, domain);
    }
    type = hlsl_with_element(h, type, hlsl_element_in_domain(type->element, domain));
    for (uint32_t i = 0; i < count; i++)
        call->arguments[i] = term_of(hlsl_operand(h, call->arguments[i], type), type);
    return type;
}

static HlslTerm apply_formula(Hlsl *h, Invocation *call)
{
    if (hlsl_unify(h, call, call->count, call->row->how)->form == FORM_POISON)
        return hlsl_poison(h, call->loc);
    return hlsl_by_rows(h, call->row->formula, call, call->arguments, call->count);
}

/* Formulas */

static Expr *single_operation(Hlsl *h, const void *context, Expr *const *x)
{
    const Invocation *call = context;
    Op op = purpose(call);
    Expr *result = call->count == 1 ? formula_unary(&h->formula, op, x[0])
                                    : build_operation(h->tree, call->loc, op, x[0]->type, x, call->count);
    result->loc = call->loc;
    return result;
}

static Expr *derivative(Hlsl *h, const void *call, Expr *const *x)
{
    Expr *slope = formula_unary(&h->formula, purpose(call), build_convert(h->tree, x[0]->loc, x[0], SCALAR_F32));
    return build_convert(h->tree, x[0]->loc, slope, x[0]->type->scalar);
}

static Expr *magnitude(Hlsl *h, const void *call, Expr *const *x)
{
    (void)call;
    return type_family(x[0]->type) == FAMILY_UNSIGNED ? x[0] : formula_unary(&h->formula, OP_ABS, x[0]);
}

static Expr *signum(Hlsl *h, const void *call, Expr *const *x)
{
    Expr *sign = type_family(x[0]->type) == FAMILY_UNSIGNED
                     ? formula_binary(&h->formula, OP_NOT_EQUAL, x[0], formula_number(&h->formula, x[0], 0))
                     : formula_unary(&h->formula, OP_SIGN, x[0]);
    return build_convert(h->tree, ((const Invocation *)call)->loc, sign, SCALAR_I32);
}

/* With no bounds, a clamp is to 0 and 1. */
static Expr *bound(Hlsl *h, const void *call, Expr *const *x)
{
    static const uint16_t past_nan[] = {
        [OP_MIN] = OP_MIN_NUMBER, [OP_MAX] = OP_MAX_NUMBER, [OP_CLAMP] = OP_CLAMP_NUMBER};
    Op op = purpose(call);
    Expr *operands[] = {x[0], x[1] ? x[1] : formula_number(&h->formula, x[0], 0),
                        x[1] ? x[2] : formula_number(&h->formula, x[0], 1)};
    uint32_t count = op == OP_CLAMP ? 3 : 2;
    if (type_family(x[0]->type) == FAMILY_FLOAT && (op == OP_CLAMP ? h->rules.clamps_nan : h->rules.passes_over_nan))
        op = past_nan[op];
    return build_operation(h->tree, x[0]->loc, op, x[0]->type, operands, count);
}

static Expr *multiply_add(Hlsl *h, const void *call, Expr *const *x)
{
    if (type_family(x[0]->type) == FAMILY_FLOAT)
        return build_operation(h->tree, ((const Invocation *)call)->loc, OP_FMA, x[0]->type, x, 3);
    return formula_binary(&h->formula, OP_ADD, formula_binary(&h->formula, OP_MULTIPLY, x[0], x[1]), x[2]);
}

static Expr *reciprocal(Hlsl *h, const void *call, Expr *const *x)
{
    (void)call;
    return formula_binary(&h->formula, OP_DIVIDE, formula_number(&h->formula, x[0], 1), x[0]);
}

static Expr *decimal_logarithm(Hlsl *h, const void *call, Expr *const *x)
{
    (void)call;
    const double log10_of_two = 0.30102999566398119521;
    return formula_binary(&h->formula, OP_MULTIPLY, formula_unary(&h->formula, OP_LOG2, x[0]),
                          formula_number(&h->formula, x[0], log10_of_two));
}

static Expr *scale_by_power(Hlsl *h, const void *call, Expr *const *x)
{
    (void)call;
    return formula_binary(&h->formula, OP_MULTIPLY, x[0], formula_unary(&h->formula, OP_EXP2, x[1]));
}

/* Finite, and if the row says so, neither zero nor subnormal. */
static Expr *is_in_range(Hlsl *h, const void *call, Expr *const *x)
{
    Expr *value = formula_hold(&h->formula, x[0]);
    Expr *is_finite = formula_unary(&h->formula, OP_NOT,
                                    formula_binary(&h->formula, OP_OR, formula_unary(&h->formula, OP_IS_NAN, value),
                                                   formula_unary(&h->formula, OP_IS_INF, value)));
    if (!purpose(call))
        return is_finite;
    uint32_t bits = type_bits(value->type);
    static const double least_normals[] = {[2] = 0x1p-14, [4] = 0x1p-126, [8] = 0x1p-1022}; /* by bytes */
    Expr *least = formula_number(&h->formula, value, least_normals[bits / 8]);
    return formula_binary(
        &h->formula, OP_AND, is_finite,
        formula_binary(&h->formula, OP_GREATER_EQUAL, formula_unary(&h->formula, OP_ABS, value), least));
}

static Expr *shifted(Hlsl *h, Op op, Expr *value, uint32_t count)
{
    return formula_binary(&h->formula, op, value, formula_number(&h->formula, value, count));
}

static Expr *converted(Hlsl *h, Expr *value, Scalar scalar)
{
    return build_convert(h->tree, value->loc, value, scalar);
}

/* Finding no bit gives all ones, which survives an OR and is the greatest unsigned number but the least signed one. */
static Expr *inspect_wide_bits(Hlsl *h, Op op, Expr *value)
{
    value = formula_hold(&h->formula, value);
    if (op == OP_FIND_MSB && type_family(value->type) == FAMILY_SIGNED)
        value = formula_hold(&h->formula,
                             formula_binary(&h->formula, OP_BIT_XOR, value, shifted(h, OP_SHIFT_RIGHT, value, 63)));
    Expr *low = formula_unary(&h->formula, op, converted(h, value, SCALAR_U32));
    Expr *high = formula_unary(&h->formula, op, converted(h, shifted(h, OP_SHIFT_RIGHT, value, 32), SCALAR_U32));
    if (op == OP_BIT_COUNT)
        return formula_binary(&h->formula, OP_ADD, low, high);
    if (op == OP_BIT_REVERSE)
        return formula_binary(&h->formula, OP_BIT_OR,
                              shifted(h, OP_SHIFT_LEFT, converted(h, low, value->type->scalar), 32),
                              converted(h, high, value->type->scalar));
    high = formula_binary(&h->formula, OP_BIT_OR, high, formula_number(&h->formula, high, 32));
    if (op == OP_FIND_LSB)
        return formula_binary(&h->formula, OP_MIN, low, high);
    return converted(h,
                     formula_binary(&h->formula, OP_MAX, converted(h, low, SCALAR_I32), converted(h, high, SCALAR_I32)),
                     SCALAR_U32);
}

/* Vulkan has these operations for 32 bits alone. */
static Expr *inspect_bits(Hlsl *h, const void *call, Expr *const *x)
{
    Op op = purpose(call);
    const Type *type = x[0]->type;
    if (type_bits(type) == 64)
        return inspect_wide_bits(h, op, x[0]);
    Expr *word = x[0];
    if (type_bits(type) == 16 && op == OP_FIND_MSB)
        word = converted(h, word, scalar_of(type_family(type), 32));
    else if (type_bits(type) == 16)
        word = converted(h, converted(h, word, SCALAR_U16), SCALAR_U32);
    Expr *result = formula_unary(&h->formula, op, word);
    if (op == OP_BIT_REVERSE)
        return type_bits(type) == 16 ? converted(h, shifted(h, OP_SHIFT_RIGHT, result, 16), type->scalar) : result;
    return h->rules.has_signed_bit_counts ? result : converted(h, result, SCALAR_U32);
}

typedef Expr *LaneFormula(Hlsl *h, Expr *a, Expr *b);

static Expr *for_each_lane(Hlsl *h, LaneFormula *formula, Expr *const *x)
{
    uint32_t count = x[0]->type->rows;
    if (count <= 1)
        return formula(h, x[0], x[1]);
    Expr *a = formula_hold(&h->formula, x[0]);
    Expr *b = x[1] ? formula_hold(&h->formula, x[1]) : NULL;
    Expr *lanes[MAX_ROWS] = {0};
    for (uint32_t i = 0; i < count; i++)
        lanes[i] = formula(h, formula_lanes(&h->formula, a, i, 1), b ? formula_lanes(&h->formula, b, i, 1) : NULL);
    return build_operation(h->tree, a->loc, OP_CONSTRUCT, type_vector(lanes[0]->type->scalar, count), lanes, count);
}

static Expr *pair_of(Hlsl *h, Expr *a, Expr *b)
{
    return build_binary(h->tree, a->loc, OP_CONSTRUCT, type_vector(a->type->scalar, 2), a,
                        b ? b : formula_number(&h->formula, a, 0));
}

static Expr *unpack_half_lane(Hlsl *h, Expr *a, Expr *b)
{
    (void)b;
    return formula_lanes(&h->formula, build_unary(h->tree, a->loc, OP_UNPACK_HALF, type_vector(SCALAR_F32, 2), a), 0,
                         1);
}

static Expr *pack_half_lane(Hlsl *h, Expr *a, Expr *b)
{
    return build_unary(h->tree, a->loc, OP_PACK_HALF, UINT_TYPE, pair_of(h, a, b));
}

static Expr *join_double_lane(Hlsl *h, Expr *a, Expr *b)
{
    return formula_bitcast(&h->formula, pair_of(h, a, b), SCALAR_F64);
}

static Expr *low_word_lane(Hlsl *h, Expr *a, Expr *b)
{
    (void)b;
    return formula_lanes(&h->formula, formula_bitcast(&h->formula, a, SCALAR_U32), 0, 1);
}

static Expr *high_word_lane(Hlsl *h, Expr *a, Expr *b)
{
    (void)b;
    return formula_lanes(&h->formula, formula_bitcast(&h->formula, a, SCALAR_U32), 1, 1);
}

static Expr *from_half_bits(Hlsl *h, const void *call, Expr *const *x)
{
    (void)call;
    return for_each_lane(h, unpack_half_lane, x);
}

static Expr *to_half_bits(Hlsl *h, const void *call, Expr *const *x)
{
    (void)call;
    return for_each_lane(h, pack_half_lane, x);
}

static Expr *join_double(Hlsl *h, const void *call, Expr *const *x)
{
    (void)call;
    return for_each_lane(h, join_double_lane, x);
}

/* Builders */

static Expr *bitcast_row(Hlsl *h, const void *call, Expr *const *x)
{
    return formula_bitcast(&h->formula, x[0], hlsl_scalar_of(purpose(call)));
}

/* A number of another width is first converted to this one, in its own family. */
static HlslTerm reinterpret_as(Hlsl *h, Invocation *call)
{
    Element given = call->arguments[0].type->element;
    bool is_literal = is_literal_element(given);
    const HlslType *type = hlsl_unify(h, call, 1, ON_NUMBERS);
    if (type->form == FORM_POISON)
        return hlsl_poison(h, call->loc);
    Family family = scalar_infos[hlsl_scalar_of(type->element)].family;
    Scalar source = scalar_of(family, scalar_infos[hlsl_scalar_of(purpose(call))].bits);
    if (h->rules.is_pedantic && !is_literal && scalar_infos[source].bits == 32 && hlsl_promised_bits(given) != 32)
        error_at(h->cx, call->loc, E_CALL, "'%s' takes a number of 32 bits", call->name->text);
    HlslTerm value = hlsl_convert(h, call->arguments[0], hlsl_with_element(h, type, hlsl_element_of(source)));
    return hlsl_by_rows(h, bitcast_row, call, &value, 1);
}

/* The first argument, for an intrinsic that gives several results from it. */
static HlslTerm held_input(Hlsl *h, Invocation *call, Domain domain)
{
    const HlslType *type = hlsl_unify(h, call, 1, domain);
    return type->form == FORM_POISON ? hlsl_poison(h, call->loc)
                                     : term_of(formula_hold(&h->formula, call->arguments[0].expr), type);
}

static Expr *unary_row(Hlsl *h, const void *op, Expr *const *x)
{
    return formula_unary(&h->formula, *(const Op *)op, x[0]);
}

static Expr *word_row(Hlsl *h, const void *is_high, Expr *const *x)
{
    Expr *whole = converted(h, x[0], SCALAR_F64);
    return for_each_lane(h, *(const bool *)is_high ? high_word_lane : low_word_lane, (Expr *[]){whole, NULL});
}

static HlslTerm split_double(Hlsl *h, Invocation *call)
{
    HlslTerm x = held_input(h, call, ON_REALS);
    for (uint32_t i = 0; i < 2 && !hlsl_is_poison(x); i++)
        hlsl_output(h, call->arguments[1 + i], hlsl_by_rows(h, word_row, &(bool){i}, &x, 1));
    return hlsl_nothing(h, call->loc);
}

static HlslTerm sine_and_cosine(Hlsl *h, Invocation *call)
{
    HlslTerm x = held_input(h, call, ON_SINGLES);
    for (uint32_t i = 0; i < 2 && !hlsl_is_poison(x); i++)
        hlsl_output(h, call->arguments[1 + i], hlsl_by_rows(h, unary_row, &(Op){i ? OP_COS : OP_SIN}, &x, 1));
    return hlsl_nothing(h, call->loc);
}

static HlslTerm split_fraction(Hlsl *h, Invocation *call)
{
    HlslTerm x = held_input(h, call, ON_REALS);
    if (hlsl_is_poison(x))
        return x;
    HlslTerm whole = hlsl_by_rows(h, unary_row, &(Op){OP_TRUNC}, &x, 1);
    whole.expr = formula_hold(&h->formula, whole.expr);
    hlsl_output(h, call->arguments[1], whole);
    return hlsl_binary(h, TOK_MINUS, x, whole, call->loc);
}

static Expr *frexp_row(Hlsl *h, const void *wants_exponent, Expr *const *x)
{
    Expr *exponent = hlsl_temporary(h, type_with_scalar(x[0]->type, SCALAR_I32), NULL, x[0]->loc);
    Expr *mantissa = build_binary(h->tree, x[0]->loc, OP_FREXP, x[0]->type, x[0], build_address(h->tree, exponent));
    if (!*(const bool *)wants_exponent)
        return mantissa;
    formula_effect(&h->formula, mantissa);
    return exponent;
}

static HlslTerm split_exponent(Hlsl *h, Invocation *call)
{
    HlslTerm x = held_input(h, call, ON_REALS);
    if (hlsl_is_poison(x))
        return x;
    hlsl_output(h, call->arguments[1], hlsl_by_rows(h, frexp_row, &(bool){true}, &x, 1));
    return hlsl_by_rows(h, frexp_row, &(bool){false}, &x, 1);
}

static HlslTerm select_lanewise(Hlsl *h, Invocation *call)
{
    return hlsl_select(h, call->arguments[0], call->arguments[1], call->arguments[2], call->loc);
}

static Expr *truth_of(Hlsl *h, Op op, HlslTerm bools)
{
    if (!is_grid(bools.type))
        return bools.type->leaves > 1 ? formula_unary(&h->formula, op, bools.expr) : bools.expr;
    bools.expr = formula_hold(&h->formula, bools.expr);
    Expr *lanes = hlsl_part(h, bools, 0).expr;
    for (uint32_t i = 1; i < bools.type->rows; i++)
        lanes = formula_binary(&h->formula, op == OP_ANY ? OP_OR : OP_AND, lanes, hlsl_part(h, bools, i).expr);
    return formula_unary(&h->formula, op, lanes);
}

static HlslTerm reduce_truth(Hlsl *h, Invocation *call)
{
    if (hlsl_unify(h, call, 1, ON_BOOLS)->form == FORM_POISON)
        return hlsl_poison(h, call->loc);
    return term_of(truth_of(h, purpose(call), call->arguments[0]), hlsl_scalar(h, OF_BOOL));
}

static HlslTerm discard_negative(Hlsl *h, Invocation *call)
{
    Loc loc = call->loc;
    if (hlsl_unify(h, call, 1, ON_NUMBERS)->form == FORM_POISON)
        return hlsl_poison(h, loc);
    const HlslType *literal = hlsl_scalar(h, OF_LITERAL_INT);
    HlslTerm zero = term_of(build_integer(h->tree, loc, literal->core, 0), literal);
    Expr *is_negative = truth_of(h, OP_ANY, hlsl_binary(h, TOK_LESS, call->arguments[0], zero, loc));
    hlsl_limit_stages(h, FRAGMENT, loc, "clip");
    return term_of(build_conditional(h->tree, loc, is_negative, hlsl_discard(h, loc), hlsl_nothing(h, loc).expr),
                   &hlsl_void_type);
}

#define FORMULA(spelling, count, domain, formula, what)                                                                \
    {apply_formula, OBJECT_NONE, count, count, 0, what, ON_##domain, formula},
#define LANES(spelling, count, domain, op) FORMULA(spelling, count, domain, single_operation, OP_##op)
#define DERIVATIVE(spelling, op) {apply_formula, OBJECT_NONE, 1, 1, DERIVING_STAGES, OP_##op, ON_REALS, derivative},
#define SPECIAL(spelling, least, most, builder, what) {builder, OBJECT_NONE, least, most, 0, what},
static const Intrinsic math_rows[] = {
    {0},
#include "hlsl/tables/math.def"
};
#undef SPECIAL
#undef DERIVATIVE
#undef LANES
#undef FORMULA

const IntrinsicTable hlsl_math = {&hlsl_math_index, math_rows};
