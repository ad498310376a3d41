/* The tree's builders fold every constant, wrapping and rounding as a GPU would. This finds the results that WGSL
 * calls errors. */
#include <math.h>

#include "wgsl/front.h"

bool wgsl_refuses(Wgsl *w, Loc loc, const char *format, ...)
{
    if (w->unevaluated)
        return false;
    va_list arguments;
    va_start(arguments, format);
    error_at(w->cx, loc, E_RANGE, "%s", format_text_v(w->cx, format, arguments));
    va_end(arguments);
    return true;
}

WgslTerm wgsl_finite(Wgsl *w, WgslTerm term)
{
    const Expr *e = term.expr;
    if (e->kind != EXPR_CONSTANT || !is_made_of(e->type, FLOAT_SCALARS))
        return term;
    for (uint32_t i = 0; i < type_lanes(e->type); i++) {
        double lane = e->constant->values[i].f;
        if (!isfinite(lane) &&
            wgsl_refuses(w, e->loc, "the result %s %s", isnan(lane) ? "is not a number in" : "overflows",
                         wgsl_spell_scalar(e->type->scalar)))
            return wgsl_poison(w, e->loc);
    }
    return term;
}

static bool product_overflows(int64_t a, int64_t b)
{
    if (a > 0)
        return b > 0 ? a > INT64_MAX / b : b < INT64_MIN / a;
    return a < 0 && (b > 0 ? a < INT64_MIN / b : b < INT64_MAX / a);
}

/* Whether shifting would lose a bit that differs from the sign. */
static bool shift_overflows(const Type *type, Value value, uint64_t amount)
{
    bool is_signed = type_family(type) == FAMILY_SIGNED;
    if (amount >= type_bits(type))
        return value.u != 0;
    uint64_t magnitude = is_signed && value.i < 0 ? ~value.u : value.u;
    return magnitude >> (type_bits(type) - is_signed - amount) != 0;
}

/* Concrete sums and products wrap. */
static bool lane_overflows(Op op, const Type *type, Value a, Value b)
{
    bool is_exact = type->scalar == ABSTRACT_INT;
    switch (op) {
    case OP_ADD: return is_exact && (b.i > 0 ? a.i > INT64_MAX - b.i : a.i < INT64_MIN - b.i);
    case OP_SUBTRACT: return is_exact && (b.i < 0 ? a.i > INT64_MAX + b.i : a.i < INT64_MIN + b.i);
    case OP_MULTIPLY: return is_exact && product_overflows(a.i, b.i);
    case OP_DIVIDE:
    case OP_MOD_TRUNCATED: return b.i == -1 && a.i == (is_exact ? INT64_MIN : INT32_MIN);
    case OP_SHIFT_LEFT: return shift_overflows(type, a, b.u);
    default: return false;
    }
}

bool wgsl_refuses_integers(Wgsl *w, Loc loc, Op op, const Expr *left, const Expr *right)
{
    if (right->kind != EXPR_CONSTANT)
        return false;
    const Type *type = left->type;
    for (uint32_t i = 0; i < MAX(type->rows, right->type->rows); i++) {
        Value b = constant_lane(right->constant, i);
        if ((op == OP_DIVIDE || op == OP_MOD_TRUNCATED) && b.u == 0)
            return wgsl_refuses(w, loc, "this divides an integer by zero");
        if ((op == OP_SHIFT_LEFT || op == OP_SHIFT_RIGHT) && type->scalar != ABSTRACT_INT && b.u >= type_bits(type))
            return wgsl_refuses(w, loc, "this shifts by %u, and must shift by less than %u", (uint32_t)b.u,
                                type_bits(type));
        if (left->kind == EXPR_CONSTANT && lane_overflows(op, type, constant_lane(left->constant, i), b))
            return wgsl_refuses(w, loc, "the result overflows %s", wgsl_spell_scalar(type->scalar));
    }
    return false;
}
