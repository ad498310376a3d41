/* Linear algebra on constants. It works in double and rounds once, which is within what every language allows. */
#include <math.h>

#include "base/real.h"
#include "tree/fold.h"

/* Indexed by column, then row. A vector is one column. */
typedef struct Grid {
    uint32_t columns, rows;
    double at[MAX_ROWS][MAX_ROWS];
} Grid;

static Grid grid_of(const Constant *constant)
{
    Grid grid = {constant->type->columns, constant->type->rows, {{0}}};
    for (uint32_t i = 0; i < type_lanes(constant->type); i++)
        grid.at[i / grid.rows][i % grid.rows] = constant->values[i].f;
    return grid;
}

static Grid grid_scalar(double value)
{
    return (Grid){1, 1, {{value}}};
}

static Grid grid_transpose(Grid a)
{
    Grid result = {a.rows, a.columns, {{0}}};
    for (uint32_t column = 0; column < a.columns; column++)
        for (uint32_t row = 0; row < a.rows; row++)
            result.at[row][column] = a.at[column][row];
    return result;
}

static Grid grid_product(Grid a, Grid b)
{
    Grid result = {b.columns, a.rows, {{0}}};
    for (uint32_t column = 0; column < b.columns; column++)
        for (uint32_t row = 0; row < a.rows; row++)
            for (uint32_t k = 0; k < a.columns; k++)
                result.at[column][row] += a.at[k][row] * b.at[column][k];
    return result;
}

static double grid_dot(Grid a, Grid b)
{
    return grid_product(grid_transpose(a), b).at[0][0];
}

/* x * a + y * b, for vectors. */
static Grid grid_combine(double x, Grid a, double y, Grid b)
{
    for (uint32_t row = 0; row < a.rows; row++)
        a.at[0][row] = x * a.at[0][row] + y * b.at[0][row];
    return a;
}

static Grid grid_scale(double x, Grid a)
{
    return grid_product(a, grid_scalar(x));
}

static double grid_determinant(const Grid *a);

static double grid_cofactor(const Grid *a, uint32_t column, uint32_t row)
{
    Grid minor = {a->columns - 1, a->rows - 1, {{0}}};
    for (uint32_t c = 0; c < minor.columns; c++)
        for (uint32_t r = 0; r < minor.rows; r++)
            minor.at[c][r] = a->at[c + (c >= column)][r + (r >= row)];
    return ((column + row) % 2 ? -1 : 1) * grid_determinant(&minor);
}

static double grid_determinant(const Grid *a)
{
    double sum = a->columns == 0;
    for (uint32_t column = 0; column < a->columns; column++)
        sum += a->at[column][0] * grid_cofactor(a, column, 0);
    return sum;
}

static Grid grid_inverse(Grid a)
{
    Grid result = a;
    double determinant = grid_determinant(&a);
    for (uint32_t column = 0; column < a.columns; column++)
        for (uint32_t row = 0; row < a.rows; row++)
            result.at[row][column] = grid_cofactor(&a, column, row) / determinant;
    return result;
}

static Grid grid_cross(Grid a, Grid b)
{
    Grid result = a;
    for (uint32_t i = 0; i < 3; i++)
        result.at[0][i] = a.at[0][(i + 1) % 3] * b.at[0][(i + 2) % 3] - b.at[0][(i + 1) % 3] * a.at[0][(i + 2) % 3];
    return result;
}

static Grid grid_refract(Grid incident, Grid normal, double eta)
{
    double cosine = grid_dot(normal, incident);
    double k = 1 - eta * eta * (1 - cosine * cosine);
    if (k < 0)
        return (Grid){1, incident.rows, {{0}}};
    return grid_combine(eta, incident, -(eta * cosine + sqrt(k)), normal);
}

static double grid_length(Grid a)
{
    return sqrt(grid_dot(a, a));
}

/* A result with no rows means that the operation is not a linear one. */
static Grid compute_linear(Op op, Grid a, Grid b, Grid c)
{
    switch (op) {
    case OP_MATRIX_TIMES_VECTOR:
    case OP_MATRIX_TIMES_MATRIX: return grid_product(a, b);
    case OP_VECTOR_TIMES_MATRIX: return grid_product(grid_transpose(b), a);
    case OP_OUTER_PRODUCT: return grid_product(a, grid_transpose(b));
    case OP_TRANSPOSE: return grid_transpose(a);
    case OP_DETERMINANT: return grid_scalar(grid_determinant(&a));
    case OP_INVERSE: return grid_inverse(a);
    case OP_DOT: return grid_scalar(grid_dot(a, b));
    case OP_CROSS: return grid_cross(a, b);
    case OP_LENGTH: return grid_scalar(grid_length(a));
    case OP_DISTANCE: return grid_scalar(grid_length(grid_combine(1, a, -1, b)));
    case OP_NORMALIZE: return grid_scale(1 / grid_length(a), a);
    case OP_FACE_FORWARD: return grid_scale(grid_dot(c, b) < 0 ? 1 : -1, a);
    case OP_REFLECT: return grid_combine(1, a, -2 * grid_dot(b, a), b);
    case OP_REFRACT: return grid_refract(a, b, c.at[0][0]);
    default: return (Grid){0};
    }
}

const Constant *fold_linear(Context *cx, Op op, const Type *type, const Constant *const *operands)
{
    if (op_has(op, TRAIT_LANES) || type_family(operands[0]->type) != FAMILY_FLOAT)
        return NULL;
    Grid grid = compute_linear(op, grid_of(operands[0]), grid_of(operands[1]), grid_of(operands[2]));
    if (!grid.rows)
        return NULL;
    Constant *result = constant_new(cx, type);
    for (uint32_t i = 0; i < type_lanes(type); i++) {
        double lane = grid.at[i / grid.rows][i % grid.rows];
        result->values[i] =
            value_fit(type->scalar, (Value){.f = op == OP_TRANSPOSE ? lane : real_with_plain_nan(lane)});
    }
    return result;
}
