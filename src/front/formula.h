/* Builds one expression of the tree from many steps, some of which use the same operand. A formula of constants folds,
 * so the same code serves for constant evaluation and for run time. */
#ifndef SPRY_FRONT_FORMULA_H
#define SPRY_FRONT_FORMULA_H

#include "tree/build.h"

/* Binds a variable, or is only an effect if it has none. */
typedef struct FormulaStep {
    Variable *variable;
    Expr *expr;
} FormulaStep;

typedef struct Formula {
    Tree *tree;
    Loc loc; /* of all that it builds; with NO_LOC, an operation is where its first operand is */
    ARRAY(FormulaStep) steps;
} Formula;

/* Steps */

/* Formulas nest. This marks where an inner one's steps start. */
static inline uint32_t formula_begin(const Formula *f)
{
    return f->steps.count;
}

/* Takes away the steps since the mark, and gives an expression that runs them and is then `result`. */
Expr *formula_end(Formula *f, uint32_t mark, Expr *result);

/* The same for all the steps. */
static inline Expr *formula_conclude(Formula *f, Expr *result)
{
    return formula_end(f, 0, result);
}

void formula_effect(Formula *f, Expr *effect);

/* These evaluate once, as a step, and give an expression to use freely: a value, or a place that is loaded at need. */
Expr *formula_hold(Formula *f, Expr *value);
Expr *formula_alias(Formula *f, Expr *place);

/* Operations. The result has the first operand's scalar and the wider one's shape, and is of bools for a test. */

Expr *formula_unary(const Formula *f, Op op, Expr *a);
Expr *formula_binary(const Formula *f, Op op, Expr *a, Expr *b);

/* A number in every lane of a type, or of the type of `like`. */
Expr *formula_constant(const Formula *f, const Type *type, double number);
Expr *formula_number(const Formula *f, const Expr *like, double number);

/* The same bits, in as many lanes of another scalar as they fill. */
Expr *formula_bitcast(const Formula *f, Expr *value, Scalar scalar);

Expr *formula_lanes(const Formula *f, Expr *vector, uint32_t first, uint32_t count);

#endif
