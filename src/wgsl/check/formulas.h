/* What WGSL adds to the formulas of front/formula.h. */
#ifndef SPRY_WGSL_CHECK_FORMULAS_H
#define SPRY_WGSL_CHECK_FORMULAS_H

#include "front/formula.h"

/* As formula_hold and formula_alias, but a parameter cannot change, and an override's expression stays specialized. */
Expr *wgsl_share(Formula *f, Expr *e);
Expr *wgsl_share_place(Formula *f, Expr *place);

/* A scalar in every lane of a vector, or what is already a vector. */
Expr *wgsl_widen(const Formula *f, Expr *e, uint32_t size);

static inline Expr *apply_with_number(const Formula *f, Op op, Expr *a, double b)
{
    return formula_binary(f, op, a, formula_constant(f, a->type, b));
}

static inline Expr *apply_conversion(const Formula *f, Expr *a, Scalar scalar)
{
    return build_convert(f->tree, f->loc, a, scalar);
}

static inline Expr *apply_constructor(const Formula *f, const Type *type, Expr *const *parts, uint32_t count)
{
    return build_operation(f->tree, f->loc, OP_CONSTRUCT, type, parts, count);
}

static inline Expr *pick_lane(const Formula *f, Expr *vector, uint32_t lane)
{
    return build_swizzle(f->tree, f->loc, vector, (Swizzle){1, {(uint8_t)lane}});
}

Expr *wgsl_choose(const Formula *f, Expr *if_false, Expr *if_true, Expr *condition);
Expr *wgsl_clamp_between(const Formula *f, Expr *e, double low, double high);

#endif
