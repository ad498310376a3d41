/* Automatic conversions, which only ever take an abstract constant to a less abstract type. */
#include <math.h>

#include "tree/overload.h"
#include "wgsl/front.h"

static const uint8_t ranks_from_abstract_float[SCALAR_COUNT] = {[SCALAR_F32] = 1, [SCALAR_F16] = 2};
static const uint8_t ranks_from_abstract_int[SCALAR_COUNT] = {
    [SCALAR_I32] = 3, [SCALAR_U32] = 4, [ABSTRACT_FLOAT] = 5, [SCALAR_F32] = 6, [SCALAR_F16] = 7};

uint32_t wgsl_rank(Scalar from, Scalar to)
{
    if (from == to)
        return 0;
    uint32_t rank = 0;
    if (from == ABSTRACT_INT)
        rank = ranks_from_abstract_int[to];
    else if (from == ABSTRACT_FLOAT)
        rank = ranks_from_abstract_float[to];
    return rank ? rank : NO_CONVERSION;
}

Scalar wgsl_common_scalar(Scalar a, Scalar b)
{
    if (wgsl_rank(a, b) != NO_CONVERSION)
        return b;
    if (wgsl_rank(b, a) != NO_CONVERSION)
        return a;
    return SCALAR_NONE;
}

bool wgsl_converts(const WgslType *from, const WgslType *to)
{
    if (from == to)
        return true;
    if (from->kind != to->kind || !is_abstract(from) || !is_constructible(to))
        return false;
    if (from->kind == WGSL_ARRAY)
        return from->core->length == to->core->length && wgsl_converts(from->element, to->element);
    if (from->kind == WGSL_STRUCT)
        return from->result == to->result && wgsl_converts(from->members[0], to->members[0]);
    return type_with_scalar(from->core, to->scalar) == to->core && wgsl_rank(from->scalar, to->scalar) != NO_CONVERSION;
}

static bool refuses_lane(Wgsl *w, Loc loc, Value value, Scalar from, Scalar to)
{
    Text number = {.cx = w->cx};
    if (from == ABSTRACT_FLOAT)
        text_add_float(&number, 'g', 9, value.f);
    else
        text_printf(&number, "%lld", (long long)value.i);
    return wgsl_refuses(w, loc, "%s cannot be represented as %s", text_string(&number), wgsl_spell_scalar(to));
}

/* These give NULL after an error. */
static const Constant *convert_numbers(Wgsl *w, Loc loc, const Constant *constant, const Type *type)
{
    Constant *result = constant_new(w->cx, type);
    for (uint32_t i = 0; i < type_lanes(type); i++) {
        Value value = constant->values[i];
        Value converted = result->values[i] = value_convert(value, constant->type->scalar, type->scalar);
        bool fits = type_family(type) == FAMILY_FLOAT ? isfinite(converted.f) : converted.i == value.i;
        if (!fits && refuses_lane(w, loc, value, constant->type->scalar, type->scalar))
            return NULL;
    }
    return result;
}

/* An aggregate is converted once, however often it is used or nested. */
static const Constant *convert_abstract(Wgsl *w, Loc loc, const Constant *constant, const Type *type)
{
    if (is_numeric(type))
        return convert_numbers(w, loc, constant, type);
    uint64_t key = (uintptr_t)constant + (w->unevaluated != 0);
    Constant *result = map_get(&w->conversions, key).pointer;
    if (result && result->type == type)
        return result;

    result = constant_new(w->cx, type);
    for (uint32_t i = 0; i < type_part_count(type); i++) {
        result->values[i].part = convert_abstract(w, loc, constant_part(w->cx, constant, i), type_part(type, i));
        if (!result->values[i].part)
            return NULL;
    }
    return map_at(w->cx, &w->conversions, key)->pointer = result;
}

WgslTerm wgsl_convert(Wgsl *w, WgslTerm term, const WgslType *type)
{
    if (term.type == type)
        return term;
    Loc loc = term.expr->loc;
    const Constant *converted = convert_abstract(w, loc, term.expr->constant, type->core);
    return converted ? value_term(build_constant(w->tree, loc, converted), type, term.phase) : wgsl_poison(w, loc);
}

WgslTerm wgsl_convert_lanes(Wgsl *w, WgslTerm term, Scalar scalar)
{
    return wgsl_convert(w, term, plain_type(type_with_scalar(term.type->core, scalar)));
}

WgslTerm wgsl_concretize(Wgsl *w, WgslTerm term)
{
    if (!is_abstract(term.type))
        return term;
    Scalar scalar = term.type->core->scalars & BIT(ABSTRACT_FLOAT) ? SCALAR_F32 : SCALAR_I32;
    return wgsl_convert(w, term, wgsl_with_scalar(w, term.type, scalar));
}

WgslTerm wgsl_coerce(Wgsl *w, WgslTerm term, const WgslType *type, const char *what)
{
    if (term.type == type)
        return term;
    if (wgsl_is_poison(&term) || type == WGSL_POISON_TYPE)
        return wgsl_poison(w, term.expr->loc);
    if (wgsl_converts(term.type, type))
        return wgsl_convert(w, term, type);
    return wgsl_error(w, term.expr->loc, E_TYPE, "%s must be %s, not %s", what, wgsl_spell(w, type),
                      wgsl_spell(w, term.type));
}
