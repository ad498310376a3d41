/* Constant folding. Every step is rounded or wrapped to its type's own width, as it would be on a GPU. */
#ifndef SPRY_TREE_FOLD_H
#define SPRY_TREE_FOLD_H

#include "tree/tree.h"

/* The value of a node whose operands all have one; NULL if its operation cannot be done at compile time. */
const Constant *fold_expr(const Tree *tree, const Expr *e);

/* The parts of the folder. Each gives false or NULL for an operation that is not its own. */

enum { MAX_FOLDED_OPERANDS = 4 };

/* One lane of an operation on operands of the type `scalar`, not yet fitted to the result's type. */
bool fold_lane(Op op, Scalar scalar, const Value *operands, Value *result);

/* Products, norms and the like of floating-point vectors and matrices. */
const Constant *fold_linear(Context *cx, Op op, const Type *type, const Constant *const *operands);

const Constant *fold_convert(Context *cx, const Type *type, const Constant *operand);

#endif
