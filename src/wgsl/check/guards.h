/* The results that WGSL promises where SPIR-V leaves them undefined. */
#ifndef SPRY_WGSL_CHECK_GUARDS_H
#define SPRY_WGSL_CHECK_GUARDS_H

#include "wgsl/check/formulas.h"
#include "wgsl/syntax.h"

/* guards.c */

/* OP_DIVIDE or OP_MOD_TRUNCATED on integers. A division that has no result is taken to be by 1. */
Expr *wgsl_guard_division(Formula *f, Op op, Expr *dividend, Expr *divisor);

/* The amount is taken modulo the width. */
Expr *wgsl_guard_shift(const Formula *f, Op op, Expr *value, Expr *amount);

/* A float that is out of range gives the nearest integer that is also a float of its type. */
Expr *wgsl_guard_truncation(const Formula *f, Expr *value, Scalar to);

/* The unsigned `index`, or the last one below `count`. */
Expr *wgsl_guard_below(const Formula *f, Expr *index, Expr *count);

/* Private variables that an entry point sets as it starts, for functions to read. */
typedef struct SubgroupPlace {
    Expr *own_id, *last_id;
} SubgroupPlace;

/* A broadcast or a shuffle, whose operands are the scope, the value and what picks an invocation. Past the subgroup's
 * last one, a plain shuffle reads that one, and the others give 0. */
Expr *wgsl_guard_exchange(Formula *f, SpvOp instruction, Expr **operands, const SubgroupPlace *subgroup);

/* interface/zeroing.c */

/* Statements with which the invocations of a workgroup, between them, zero the variables and then wait for each other.
 * `invocation` and `invocation_count` are values that may be used many times. */
Stmt *wgsl_zero_workgroup_memory(Tree *tree, const WgslDecls *variables, Expr *invocation, Expr *invocation_count);

Expr *wgsl_workgroup_barrier(const Formula *f);

#endif
