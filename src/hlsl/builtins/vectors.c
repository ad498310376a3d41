/* The intrinsics that mix lanes: linear algebra, geometry and packed bytes. */
#include "hlsl/builtins/builtins.h"

#include "hlsl/tables/vectors.gen.h"

static Expr *inner_product(Hlsl *h, Expr *a, Expr *b)
{
    if (a->type->kind == TYPE_SCALAR)
        return formula_binary(&h->formula, OP_MULTIPLY, a, b);
    return build_binary(h->tree, a->loc, OP_DOT, type_scalar(a->type->scalar), a, b);
}

static Expr *vector_of(Hlsl *h, Expr *const *lanes, uint32_t count)
{
    assert(count && lanes[0]);
    const Type *type = type_vector(lanes[0]->type->scalar, count);
    return count > 1 ? build_operation(h->tree, lanes[0]->loc, OP_CONSTRUCT, type, lanes, count) : lanes[0];
}

/* Matrices */

static Expr *column_of(Hlsl *h, HlslTerm matrix, uint32_t column)
{
    Expr *lanes[MAX_ROWS] = {0};
    if (matrix.type->columns == 1)
        return matrix.expr;
    for (uint32_t row = 0; row < matrix.type->rows; row++)
        lanes[row] = hlsl_part(h, hlsl_part(h, matrix, row), column).expr;
    return vector_of(h, lanes, matrix.type->rows);
}

static HlslTerm transposed(Hlsl *h, Invocation *call)
{
    HlslTerm matrix = hlsl_settle(h, call->arguments[0]);
    if (matrix.type->form != FORM_MATRIX)
        return hlsl_error(h, call->loc, E_TYPE, "'transpose' takes a matrix, not '%s'", hlsl_type_name(h, matrix.type));
    const HlslType *type = hlsl_numeric(h, matrix.type->element, matrix.type->columns, matrix.type->rows);
    if (!is_grid(type))
        return term_of(matrix.expr, type);
    if (is_real_element(type->element))
        return term_of(build_unary(h->tree, call->loc, OP_TRANSPOSE, type->core, matrix.expr), type);
    Expr *rows[MAX_ROWS];
    matrix.expr = formula_hold(&h->formula, matrix.expr);
    for (uint32_t i = 0; i < type->rows; i++)
        rows[i] = column_of(h, matrix, i);
    return term_of(hlsl_compose(h, type, rows, call->loc), type);
}

static HlslTerm determinant_of(Hlsl *h, Invocation *call)
{
    const HlslType *type = hlsl_unify(h, call, 1, ON_REALS);
    if (type->form == FORM_POISON || type->rows != type->columns)
        return type->form == FORM_POISON ? hlsl_poison(h, call->loc)
                                         : hlsl_error(h, call->loc, E_TYPE, "'determinant' takes a square matrix");
    const HlslType *scalar = hlsl_scalar(h, type->element);
    Expr *matrix = call->arguments[0].expr;
    return term_of(is_grid(type) ? build_unary(h->tree, call->loc, OP_DETERMINANT, scalar->core, matrix) : matrix,
                   scalar);
}

/* The tree's matrices are HLSL's transposed, so the factors trade places. */
static Expr *product_of_floats(Hlsl *h, HlslTerm left, HlslTerm right, const HlslType *type, Loc loc)
{
    Op op = OP_MATRIX_TIMES_MATRIX;
    if (!is_grid(left.type))
        op = OP_MATRIX_TIMES_VECTOR;
    else if (!is_grid(right.type))
        op = OP_VECTOR_TIMES_MATRIX;
    if ((left.expr->flags | right.expr->flags) & EXPR_HAS_EFFECT)
        left.expr = formula_hold(&h->formula, left.expr);
    return build_binary(h->tree, loc, op, type->core, right.expr, left.expr);
}

static Expr *product_by_lanes(Hlsl *h, HlslTerm left, HlslTerm right, const HlslType *type, Loc loc)
{
    Expr *rows[MAX_ROWS];
    left.expr = formula_hold(&h->formula, left.expr);
    right.expr = formula_hold(&h->formula, right.expr);
    for (uint32_t row = 0; row < type->rows; row++) {
        Expr *lanes[MAX_ROWS] = {0};
        for (uint32_t column = 0; column < type->columns; column++)
            lanes[column] = inner_product(h, hlsl_part(h, left, row).expr, column_of(h, right, column));
        rows[row] = vector_of(h, lanes, type->columns);
    }
    return hlsl_compose(h, type, rows, loc);
}

/* A vector is a row on the left and a column on the right. Where the inner sizes differ, the larger is cut down. */
static HlslTerm algebraic_product(Hlsl *h, Invocation *call)
{
    HlslTerm left = call->arguments[0];
    HlslTerm right = call->arguments[1];
    if (!is_arithmetic(left.type) || !is_arithmetic(right.type) || left.type->leaves == 1 || right.type->leaves == 1) {
        if (left.type->form == FORM_RECORD)
            return hlsl_error(h, call->loc, E_TYPE, "'mul' takes numbers, not '%s'", hlsl_type_name(h, left.type));
        return hlsl_binary(h, TOK_STAR, left, right, call->loc);
    }
    const HlslTerm scalars[] = {term_of(NULL, hlsl_scalar(h, left.type->element)),
                                term_of(NULL, hlsl_scalar(h, right.type->element))};
    Element element = hlsl_common_type(h, scalars, 2, "mul", call->loc)->element;
    if (element <= OF_LITERAL_INT)
        element = OF_INT;
    else if (element == OF_LITERAL_FLOAT)
        element = OF_FLOAT;

    bool is_row = left.type->form == FORM_VECTOR;
    bool is_column = right.type->form == FORM_VECTOR;
    uint32_t rows = left.type->rows;
    uint32_t inner = MIN(left.type->columns, is_column ? right.type->columns : right.type->rows);
    uint32_t columns = is_column ? 1 : right.type->columns;
    left = hlsl_convert(h, left, hlsl_numeric(h, element, rows, inner));
    right = hlsl_convert(h, right, hlsl_numeric(h, element, inner, columns));

    const HlslType *type = hlsl_numeric(h, element, rows, columns);
    bool is_native = is_real_element(element) && (is_grid(left.type) || is_grid(right.type));
    Expr *product = (is_native ? product_of_floats : product_by_lanes)(h, left, right, type, call->loc);
    return term_of(product, is_row || is_column ? hlsl_lanes(h, element, type->leaves) : type);
}

/* Geometry */

static const HlslType *unify_vectors(Hlsl *h, Invocation *call, uint32_t count, Domain domain)
{
    const HlslType *type = hlsl_unify(h, call, count, domain);
    if (!is_grid(type))
        return type;
    return hlsl_error(h, call->loc, E_TYPE, "'%s' takes vectors, not '%s'", call->name->text, hlsl_type_name(h, type))
        .type;
}

static HlslTerm measure(Hlsl *h, Invocation *call)
{
    const HlslType *type = unify_vectors(h, call, call->count, call->row->how);
    if (type->form == FORM_POISON)
        return hlsl_poison(h, call->loc);
    const HlslType *scalar = hlsl_scalar(h, type->element);
    Expr *x[] = {call->arguments[0].expr, call->arguments[call->count - 1].expr};
    if (call->row->what == OP_DOT)
        return term_of(inner_product(h, x[0], x[1]), scalar);
    return term_of(build_operation(h->tree, call->loc, call->row->what, scalar->core, x, call->count), scalar);
}

/* The row's second number counts the arguments that are vectors; any other is a scalar. */
static HlslTerm direct(Hlsl *h, Invocation *call)
{
    const HlslType *type = unify_vectors(h, call, call->row->how, ON_REALS);
    if (type->form == FORM_POISON)
        return hlsl_poison(h, call->loc);
    if (call->row->what == OP_CROSS)
        type = hlsl_lanes(h, type->element, 3);
    Expr *x[3];
    for (uint32_t i = 0; i < call->count; i++)
        x[i] = hlsl_operand(h, call->arguments[i], i < call->row->how ? type : hlsl_scalar(h, type->element));
    return term_of(build_operation(h->tree, call->loc, call->row->what, type->core, x, call->count), type);
}

static Expr *held_argument(Hlsl *h, const Invocation *call, uint32_t index, Element element, uint32_t lanes)
{
    return formula_hold(&h->formula, hlsl_operand(h, call->arguments[index], hlsl_lanes(h, element, lanes)));
}

static HlslTerm lighting(Hlsl *h, Invocation *call)
{
    Expr *diffuse = held_argument(h, call, 0, OF_FLOAT, 1);
    Expr *specular = held_argument(h, call, 1, OF_FLOAT, 1);
    Expr *power = formula_binary(&h->formula, OP_POW, specular, held_argument(h, call, 2, OF_FLOAT, 1));
    Expr *zero = formula_number(&h->formula, diffuse, 0);
    Expr *one = formula_number(&h->formula, diffuse, 1);
    Expr *is_dark = formula_binary(&h->formula, OP_LESS, formula_binary(&h->formula, OP_MIN, diffuse, specular), zero);
    Expr *lanes[] = {one, formula_binary(&h->formula, OP_MAX, diffuse, zero),
                     build_conditional(h->tree, call->loc, is_dark, zero, power), one};
    return term_of(vector_of(h, lanes, 4), hlsl_lanes(h, OF_FLOAT, 4));
}

static HlslTerm distance_vector(Hlsl *h, Invocation *call)
{
    const HlslType *type = unify_vectors(h, call, 2, ON_NUMBERS);
    if (type->form == FORM_POISON)
        return hlsl_poison(h, call->loc);
    Expr *a = held_argument(h, call, 0, type->element, 4);
    Expr *b = held_argument(h, call, 1, type->element, 4);
    Expr *product = formula_binary(&h->formula, OP_MULTIPLY, formula_lanes(&h->formula, a, 1, 1),
                                   formula_lanes(&h->formula, b, 1, 1));
    Expr *lanes[] = {formula_number(&h->formula, product, 1), product, formula_lanes(&h->formula, a, 2, 1),
                     formula_lanes(&h->formula, b, 3, 1)};
    return term_of(vector_of(h, lanes, 4), hlsl_lanes(h, type->element, 4));
}

/* Bytes */

static HlslTerm color_to_bytes(Hlsl *h, Invocation *call)
{
    const double scale = 255.001953; /* just enough for 1.0 to survive truncation */
    Expr *color = build_swizzle(h->tree, call->loc, held_argument(h, call, 0, OF_FLOAT, 4), (Swizzle){4, {2, 1, 0, 3}});
    Expr *scaled = formula_binary(&h->formula, OP_MULTIPLY, color, formula_number(&h->formula, color, scale));
    return term_of(build_convert(h->tree, call->loc, scaled, SCALAR_I32), hlsl_lanes(h, OF_INT, 4));
}

static Expr *byte_shifts(Hlsl *h, const Expr *word, int64_t first, int64_t step)
{
    Constant *shifts = constant_new(h->cx, type_vector(word->type->scalar, 4));
    for (int64_t i = 0; i < 4; i++)
        shifts->values[i].i = first + i * step;
    return build_constant(h->tree, word->loc, shifts);
}

/* Each byte is extended by the word's signedness. */
static Expr *bytes_of(Hlsl *h, Expr *word)
{
    Expr *raised = formula_binary(&h->formula, OP_SHIFT_LEFT, word, byte_shifts(h, word, 24, -8));
    return formula_binary(&h->formula, OP_SHIFT_RIGHT, raised, formula_number(&h->formula, raised, 24));
}

static HlslTerm unpack_bytes(Hlsl *h, Invocation *call)
{
    Expr *bytes = bytes_of(h, held_argument(h, call, 0, call->row->what, 1));
    return hlsl_convert(h, term_of(bytes, hlsl_lanes(h, call->row->what, 4)), hlsl_lanes(h, call->row->how, 4));
}

/* The row's number, if it has one, is the greatest value to clamp to. */
static HlslTerm pack_bytes(Hlsl *h, Invocation *call)
{
    Expr *lanes = held_argument(h, call, 0, OF_INT, 4);
    double most = call->row->what;
    if (call->row->what)
        lanes = build_operation(h->tree, call->loc, OP_CLAMP, lanes->type,
                                (Expr *[]){lanes, formula_number(&h->formula, lanes, most - UINT8_MAX),
                                           formula_number(&h->formula, lanes, most)},
                                3);
    Expr *bytes = formula_bitcast(
        &h->formula, formula_binary(&h->formula, OP_BIT_AND, lanes, formula_number(&h->formula, lanes, UINT8_MAX)),
        SCALAR_U32);
    Expr *weights =
        formula_binary(&h->formula, OP_SHIFT_LEFT, formula_number(&h->formula, bytes, 1), byte_shifts(h, bytes, 0, 8));
    return term_of(inner_product(h, bytes, weights), hlsl_scalar(h, OF_UINT));
}

static HlslTerm dot_of_bytes(Hlsl *h, Invocation *call)
{
    Element element = call->row->what;
    Expr *a = bytes_of(h, held_argument(h, call, 0, element, 1));
    Expr *b = bytes_of(h, held_argument(h, call, 1, element, 1));
    return term_of(formula_binary(&h->formula, OP_ADD, inner_product(h, a, b), held_argument(h, call, 2, element, 1)),
                   hlsl_scalar(h, element));
}

static HlslTerm dot_of_halves(Hlsl *h, Invocation *call)
{
    Expr *a = held_argument(h, call, 0, OF_FLOAT, 2);
    Expr *b = held_argument(h, call, 1, OF_FLOAT, 2);
    return term_of(formula_binary(&h->formula, OP_ADD, inner_product(h, a, b), held_argument(h, call, 2, OF_FLOAT, 1)),
                   hlsl_scalar(h, OF_FLOAT));
}

/* Each pair of lanes is a number of 64 bits, low half first. */
static HlslTerm add_wide_numbers(Hlsl *h, Invocation *call)
{
    uint32_t count = call->arguments[0].type->leaves == 4 ? 4 : 2;
    Expr *a = held_argument(h, call, 0, OF_UINT, count);
    Expr *sums =
        formula_hold(&h->formula, formula_binary(&h->formula, OP_ADD, a, held_argument(h, call, 1, OF_UINT, count)));
    Expr *carries = formula_hold(
        &h->formula, build_convert(h->tree, call->loc, formula_binary(&h->formula, OP_LESS, sums, a), SCALAR_U32));
    Expr *lanes[4];
    for (uint32_t i = 0; i < count; i++)
        lanes[i] = i % 2 ? formula_lanes(&h->formula, carries, i - 1, 1) : hlsl_uint(h, call->loc, 0);
    return term_of(formula_binary(&h->formula, OP_ADD, sums, vector_of(h, lanes, count)),
                   hlsl_lanes(h, OF_UINT, count));
}

/* Compares the reference's bytes that are not 0 with the source's, at each of four alignments. */
static HlslTerm masked_differences(Hlsl *h, Invocation *call)
{
    Expr *reference = formula_hold(
        &h->formula, formula_bitcast(&h->formula, bytes_of(h, held_argument(h, call, 0, OF_UINT, 1)), SCALAR_I32));
    Expr *source = held_argument(h, call, 1, OF_UINT, 2);
    Expr *sums[4];
    for (uint32_t i = 0; i < 4; i++) {
        Expr *window = formula_binary(&h->formula, OP_SHIFT_RIGHT, formula_lanes(&h->formula, source, 0, 1),
                                      hlsl_uint(h, call->loc, 8 * i));
        if (i)
            window = formula_binary(&h->formula, OP_BIT_OR, window,
                                    formula_binary(&h->formula, OP_SHIFT_LEFT, formula_lanes(&h->formula, source, 1, 1),
                                                   hlsl_uint(h, call->loc, 32 - 8 * i)));
        Expr *difference = formula_binary(&h->formula, OP_SUBTRACT, reference,
                                          formula_bitcast(&h->formula, bytes_of(h, window), SCALAR_I32));
        sums[i] = inner_product(h, formula_unary(&h->formula, OP_ABS, difference),
                                formula_unary(&h->formula, OP_SIGN, reference));
    }
    Expr *totals = formula_bitcast(&h->formula, vector_of(h, sums, 4), SCALAR_U32);
    return term_of(formula_binary(&h->formula, OP_ADD, totals, held_argument(h, call, 2, OF_UINT, 4)),
                   hlsl_lanes(h, OF_UINT, 4));
}

#define VECTORS(spelling, count, builder, what, how) {builder, OBJECT_NONE, count, count, 0, what, how},
static const Intrinsic vector_rows[] = {
    {0},
#include "hlsl/tables/vectors.def"
};
#undef VECTORS

const IntrinsicTable hlsl_vectors = {&hlsl_vectors_index, vector_rows};
