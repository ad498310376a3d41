/* Calls of types: zero values, conversions, and composites made of their parts. */
#include "wgsl/front.h"

static WgslTerm constructed(const WgslCall *call, Expr *e, const WgslType *type)
{
    return value_term(e, type, call->phase);
}

static WgslTerm zero_value(const WgslCall *call, const WgslType *type)
{
    return constructed(call, build_constant(call->w->tree, call->f.loc, constant_zero(call->w->cx, type->core)), type);
}

/* An explicit conversion between types of one shape. */
static WgslTerm convert_explicitly(const WgslCall *call, const WgslType *type)
{
    WgslTerm from = call->arguments[0];
    if (wgsl_converts(from.type, type))
        return wgsl_convert(call->w, from, type);
    bool truncates = is_made_of(from.type->core, FLOAT_SCALARS) && is_made_of(type->core, INTEGER_SCALARS);
    Expr *e = truncates ? wgsl_guard_truncation(&call->f, from.expr, type->scalar)
                        : apply_conversion(&call->f, from.expr, type->scalar);
    return wgsl_finite(call->w, constructed(call, e, type));
}

/* Whether the arguments are the columns of a matrix, all of its lanes, or scalars and vectors that fill a vector. */
static bool fill_shape(const WgslCall *call, const Type *shape)
{
    uint32_t lanes = 0;
    uint32_t rows_of_each = call->count == shape->columns ? shape->rows : 1;
    for (uint32_t i = 0; i < call->count; i++) {
        const WgslType *given = call->arguments[i].type;
        if (!has_lanes_of(given, ~BIT(SCALAR_NONE)) ||
            wgsl_common_scalar(given->scalar, shape->scalar) != shape->scalar ||
            (shape->kind == TYPE_MATRIX && given->core->rows != rows_of_each))
            return false;
        lanes += given->core->rows;
    }
    return lanes == type_lanes(shape) || (lanes == 1 && shape->kind == TYPE_VECTOR);
}

static WgslTerm construct_numeric(const WgslCall *call, const WgslType *type)
{
    const WgslType *first = call->arguments[0].type;
    if (call->count == 1 && first->scalar && type_with_scalar(first->core, type->scalar) == type->core)
        return convert_explicitly(call, type);
    if (!fill_shape(call, type->core))
        return wgsl_no_overload(call);

    Expr *parts[MAX_LANES];
    for (uint32_t i = 0; i < call->count; i++) {
        WgslTerm part = wgsl_convert_lanes(call->w, call->arguments[i], type->scalar);
        if (wgsl_is_poison(&part))
            return part;
        parts[i] = part.expr;
    }
    return constructed(call,
                       call->count == 1 ? wgsl_widen(&call->f, parts[0], type->core->rows)
                                        : apply_constructor(&call->f, type->core, parts, call->count),
                       type);
}

static WgslTerm construct_aggregate(const WgslCall *call, const WgslType *type)
{
    enum { MOST_PARTS = 65532 }; /* that fit in one instruction */
    Wgsl *w = call->w;
    bool is_array = type->kind == WGSL_ARRAY;
    uint32_t count = type_part_count(type->core);
    if (call->count != count)
        return wgsl_error(w, call->f.loc, E_CALL, "%s has %u %s%s, but is given %u", wgsl_spell(w, type), count,
                          is_array ? "element" : "member", count == 1 ? "" : "s", call->count);
    if (count > MOST_PARTS)
        return wgsl_error(w, call->f.loc, E_LIMIT, "this has more than SPIR-V's limit of %d elements", MOST_PARTS);

    Expr **parts = NEW_ARRAY(w->cx, Expr *, count);
    for (uint32_t i = 0; i < count; i++) {
        WgslTerm part = wgsl_coerce(w, call->arguments[i], is_array ? type->element : type->members[i],
                                    is_array ? "this element" : "this member");
        if (wgsl_is_poison(&part))
            return part;
        parts[i] = part.expr;
    }
    return constructed(call, apply_constructor(&call->f, type->core, parts, count), type);
}

static WgslTerm construct_inferred_shape(const WgslCall *call, const Type *shape)
{
    Scalar scalar = shape->kind == TYPE_MATRIX ? ABSTRACT_FLOAT : ABSTRACT_INT;
    for (uint32_t i = 0; i < call->count && scalar; i++)
        scalar = i == 0 && shape->kind == TYPE_VECTOR ? call->arguments[0].type->scalar
                                                      : wgsl_common_scalar(scalar, call->arguments[i].type->scalar);
    if (!scalar || (!call->count && shape->kind == TYPE_MATRIX))
        return wgsl_no_overload(call);
    const WgslType *type = plain_type(type_with_scalar(shape, scalar));
    return call->count ? construct_numeric(call, type) : zero_value(call, type);
}

static WgslTerm construct_inferred_array(const WgslCall *call)
{
    Wgsl *w = call->w;
    if (!call->count)
        return wgsl_error(w, call->f.loc, E_CALL, "an array with no elements needs its type spelled out");
    const WgslType *element = call->arguments[0].type;
    for (uint32_t i = 1; i < call->count; i++)
        if (wgsl_converts(element, call->arguments[i].type))
            element = call->arguments[i].type;
    if (!is_constructible(element))
        return wgsl_error(w, call->f.loc, E_TYPE, "%s cannot be the element of an array", wgsl_spell(w, element));
    return construct_aggregate(call, wgsl_array_type(w, element, call->count, call->f.loc));
}

WgslTerm wgsl_construct(WgslCall *call)
{
    Wgsl *w = call->w;
    WgslExpr *callee = call->syntax->first;
    const WgslWord *word = first_meaning(callee->name);
    if (!callee->decl && !callee->first && word->role == WORD_SHAPE)
        return construct_inferred_shape(call, &static_types[word->value]);
    if (!callee->decl && !callee->first && word->role == WORD_ARRAY)
        return construct_inferred_array(call);

    const WgslType *type = wgsl_check_type(w, callee);
    if (type == WGSL_POISON_TYPE)
        return wgsl_poison(w, callee->loc);
    if (!is_constructible(type))
        return wgsl_error(w, callee->loc, E_TYPE, "%s cannot be constructed", wgsl_spell(w, type));
    if (!call->count)
        return zero_value(call, type);
    call->result = type;
    return type->scalar ? construct_numeric(call, type) : construct_aggregate(call, type);
}
