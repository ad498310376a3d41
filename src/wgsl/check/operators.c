/* The unary and binary operators on values. */
#include "wgsl/front.h"

typedef enum OperatorShapes {
    TAKES_EQUAL_SHAPES, /* two scalars, or two vectors of one size */
    TAKES_MIXED_SHAPES, /* also a scalar and a vector */
    TAKES_SCALARS,
} OperatorShapes;

typedef struct BinaryOperator {
    uint8_t op, op_on_bools; /* Op */
    uint8_t shapes;          /* OperatorShapes */
    bool compares;
    uint16_t scalars;
} BinaryOperator;

enum { BOOL_OR_INTEGER = BIT(SCALAR_BOOL) | INTEGER_SCALARS, BOOL_OR_NUMBER = BIT(SCALAR_BOOL) | NUMBER_SCALARS };

static const BinaryOperator wgsl_operators[LEX_OR + 1] = {
    [LEX_PLUS] = {OP_ADD, OP_NONE, TAKES_MIXED_SHAPES, false, NUMBER_SCALARS},
    [LEX_MINUS] = {OP_SUBTRACT, OP_NONE, TAKES_MIXED_SHAPES, false, NUMBER_SCALARS},
    [LEX_STAR] = {OP_MULTIPLY, OP_NONE, TAKES_MIXED_SHAPES, false, NUMBER_SCALARS},
    [LEX_SLASH] = {OP_DIVIDE, OP_NONE, TAKES_MIXED_SHAPES, false, NUMBER_SCALARS},
    [LEX_PERCENT] = {OP_MOD_TRUNCATED, OP_NONE, TAKES_MIXED_SHAPES, false, NUMBER_SCALARS},
    [LEX_AMPERSAND] = {OP_BIT_AND, OP_AND, TAKES_EQUAL_SHAPES, false, BOOL_OR_INTEGER},
    [LEX_BAR] = {OP_BIT_OR, OP_OR, TAKES_EQUAL_SHAPES, false, BOOL_OR_INTEGER},
    [LEX_CARET] = {OP_BIT_XOR, OP_NONE, TAKES_EQUAL_SHAPES, false, INTEGER_SCALARS},
    [LEX_LESS] = {OP_LESS, OP_NONE, TAKES_EQUAL_SHAPES, true, NUMBER_SCALARS},
    [LEX_GREATER] = {OP_GREATER, OP_NONE, TAKES_EQUAL_SHAPES, true, NUMBER_SCALARS},
    [LEX_LESS_EQUAL] = {OP_LESS_EQUAL, OP_NONE, TAKES_EQUAL_SHAPES, true, NUMBER_SCALARS},
    [LEX_GREATER_EQUAL] = {OP_GREATER_EQUAL, OP_NONE, TAKES_EQUAL_SHAPES, true, NUMBER_SCALARS},
    [LEX_EQUAL] = {OP_EQUAL, OP_EQUAL, TAKES_EQUAL_SHAPES, true, BOOL_OR_NUMBER},
    [LEX_NOT_EQUAL] = {OP_NOT_EQUAL, OP_NOT_EQUAL, TAKES_EQUAL_SHAPES, true, BOOL_OR_NUMBER},
    [LEX_AND] = {OP_NONE, OP_AND_THEN, TAKES_SCALARS, false, BIT(SCALAR_BOOL)},
    [LEX_OR] = {OP_NONE, OP_OR_ELSE, TAKES_SCALARS, false, BIT(SCALAR_BOOL)},
};

/* An operation that fits some operands; `type` is NULL if none does. */
typedef struct Fit {
    Op op;
    const Type *type;
} Fit;

WgslTerm wgsl_unary(Wgsl *w, Loc loc, LexemeKind op, WgslTerm operand)
{
    if (wgsl_is_poison(&operand))
        return operand;
    uint32_t scalars;
    if (op == LEX_MINUS)
        scalars = SIGNED_SCALARS | FLOAT_SCALARS;
    else if (op == LEX_TILDE)
        scalars = INTEGER_SCALARS;
    else
        scalars = BIT(SCALAR_BOOL);
    if (!has_lanes_of(operand.type, scalars))
        return wgsl_error(w, loc, E_TYPE, "'%s' cannot be applied to %s", wgsl_spell_punctuation(op),
                          wgsl_spell(w, operand.type));

    Formula f = formula_at(w, loc);
    if (op == LEX_MINUS && operand.type->scalar == ABSTRACT_INT &&
        wgsl_refuses_integers(w, loc, OP_SUBTRACT, formula_constant(&f, operand.expr->type, 0), operand.expr))
        return wgsl_poison(w, loc);
    Op operation = OP_NOT;
    if (op == LEX_MINUS)
        operation = OP_NEGATE;
    else if (op == LEX_TILDE)
        operation = OP_BIT_NOT;
    return value_term(formula_unary(&f, operation, operand.expr), operand.type, operand.phase);
}

static Fit fit_matrices(Op op, const Type *a, const Type *b)
{
    if (op != OP_MULTIPLY)
        return (Fit){op, a == b && (op == OP_ADD || op == OP_SUBTRACT) ? a : NULL};
    if (a->kind == TYPE_SCALAR || b->kind == TYPE_SCALAR)
        return (Fit){OP_SCALE_MATRIX, a->kind == TYPE_SCALAR ? b : a};
    if (a->kind == TYPE_VECTOR)
        return (Fit){OP_VECTOR_TIMES_MATRIX, a->rows == b->rows ? type_vector(a->scalar, b->columns) : NULL};
    return (Fit){b->kind == TYPE_VECTOR ? OP_MATRIX_TIMES_VECTOR : OP_MATRIX_TIMES_MATRIX,
                 a->columns == b->rows ? type_numeric(a->scalar, b->columns, a->rows) : NULL};
}

/* `a` and `b` have the same scalar. */
static Fit fit_operator(const BinaryOperator *row, const Type *a, const Type *b)
{
    Op op = a->scalar == SCALAR_BOOL ? row->op_on_bools : row->op;
    if (a->kind == TYPE_MATRIX || b->kind == TYPE_MATRIX)
        return fit_matrices(op, a, b);
    if (a == b && (row->shapes != TAKES_SCALARS || a->kind == TYPE_SCALAR))
        return (Fit){op, row->compares ? type_with_scalar(a, SCALAR_BOOL) : a};
    if (a->kind == b->kind || row->shapes != TAKES_MIXED_SHAPES)
        return (Fit){op, NULL};
    return (Fit){op == OP_MULTIPLY && type_family(a) == FAMILY_FLOAT ? OP_SCALE_VECTOR : op, a->rows > 1 ? a : b};
}

static WgslTerm no_binary_operator(Wgsl *w, Loc loc, LexemeKind op, const WgslTerm *left, const WgslTerm *right)
{
    return wgsl_error(w, loc, E_TYPE, "'%s' cannot be applied to %s and %s", wgsl_spell_punctuation(op),
                      wgsl_spell(w, left->type), wgsl_spell(w, right->type));
}

static WgslTerm check_shift(Wgsl *w, Loc loc, LexemeKind op, WgslTerm left, WgslTerm right)
{
    if (!has_lanes_of(left.type, INTEGER_SCALARS) || !has_lanes_of(right.type, BIT(SCALAR_U32) | BIT(ABSTRACT_INT)) ||
        left.type->core->rows != right.type->core->rows)
        return no_binary_operator(w, loc, op, &left, &right);
    Op operation = op == LEX_SHIFT_LEFT ? OP_SHIFT_LEFT : OP_SHIFT_RIGHT;
    Phase phase = MAX(left.phase, right.phase);
    left = phase == PHASE_CONST ? left : wgsl_concretize(w, left);
    right = wgsl_convert_lanes(w, right, SCALAR_U32);
    if (wgsl_is_poison(&left) || wgsl_is_poison(&right) ||
        wgsl_refuses_integers(w, loc, operation, left.expr, right.expr))
        return wgsl_poison(w, loc);
    Formula f = formula_at(w, loc);
    return value_term(wgsl_guard_shift(&f, operation, left.expr, right.expr), left.type, phase);
}

WgslTerm wgsl_binary(Wgsl *w, Loc loc, LexemeKind op, WgslTerm left, WgslTerm right)
{
    if (wgsl_is_poison(&left) || wgsl_is_poison(&right))
        return wgsl_poison(w, loc);
    if (op == LEX_SHIFT_LEFT || op == LEX_SHIFT_RIGHT)
        return check_shift(w, loc, op, left, right);

    const BinaryOperator *row = &wgsl_operators[op];
    Scalar scalar = wgsl_common_scalar(left.type->scalar, right.type->scalar);
    Fit fit = BIT(scalar) & row->scalars ? fit_operator(row, type_with_scalar(left.type->core, scalar),
                                                        type_with_scalar(right.type->core, scalar))
                                         : (Fit){0};
    if (!fit.type)
        return no_binary_operator(w, loc, op, &left, &right);
    if (left.type->scalar != scalar)
        left = wgsl_convert_lanes(w, left, scalar);
    if (right.type->scalar != scalar)
        right = wgsl_convert_lanes(w, right, scalar);

    bool is_integer = BIT(scalar) & INTEGER_SCALARS;
    if (wgsl_is_poison(&left) || wgsl_is_poison(&right) ||
        (is_integer && wgsl_refuses_integers(w, loc, fit.op, left.expr, right.expr)))
        return wgsl_poison(w, loc);
    Formula f = formula_at(w, loc);
    Expr *e = is_integer && (fit.op == OP_DIVIDE || fit.op == OP_MOD_TRUNCATED)
                  ? wgsl_guard_division(&f, fit.op, left.expr, right.expr)
                  : build_binary(w->tree, loc, fit.op, fit.type, left.expr, right.expr);
    return wgsl_finite(w, value_term(e, plain_type(fit.type), MAX(left.phase, right.phase)));
}
