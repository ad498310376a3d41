/* Implicit conversions. They change only the scalar type, never the shape. */
#include "glsl/check/custom_types.h"

enum { COST_PROMOTION = 1, COST_WIDENING, COST_CONVERSION, COST_INTEGER_TO_DOUBLE };

/* A conversion may not lose range, except that a signed integer becomes the unsigned one of its width. */
static uint32_t lossless_targets(Scalar from)
{
    uint32_t bits = scalar_infos[from].bits;
    Family family = scalar_infos[from].family;
    uint32_t wider = 0;
    if (bits == 8)
        wider = ~(uint32_t)SCALARS_OF_8_BITS;
    else if (bits == 16)
        wider = ~(uint32_t)(SCALARS_OF_8_BITS | SCALARS_OF_16_BITS);
    else if (bits == 32)
        wider = SCALARS_OF_64_BITS;
    if (family == FAMILY_FLOAT)
        return wider & FLOAT_SCALARS;
    Scalar as_float = SCALAR_NONE;
    if (bits == 16)
        as_float = SCALAR_F16;
    else if (bits == 32)
        as_float = SCALAR_F32;
    else if (bits == 64)
        as_float = SCALAR_F64;
    uint32_t same_width = BIT(as_float) | (family == FAMILY_SIGNED ? BIT(from + 1) : 0);
    return (wider | same_width) & NUMBER_SCALARS;
}

static uint32_t storage_float_targets(Scalar from)
{
    enum { FROM_16_BITS = FLOAT_SCALARS | BIT(SCALAR_BF16) };
    switch (from) {
    case SCALAR_UE8M0: return 0;
    case SCALAR_BF16: return BIT(SCALAR_F32) | BIT(SCALAR_F64);
    case SCALAR_E2M1: return FROM_16_BITS | BIT(SCALAR_E4M3) | BIT(SCALAR_E5M2);
    default: return FROM_16_BITS;
    }
}

static uint32_t conversion_targets(const Glsl *g, Scalar from)
{
    if (UNLIKELY(BIT(from) & STORAGE_FLOAT_SCALARS))
        return storage_float_targets(from);
    /* As in glslang, any of the extensions for sized types lets a stored float16_t widen. */
    uint32_t sources = g->scalars | (from == SCALAR_F16 && has(g, GATE_SIZED_TYPES) ? BIT(SCALAR_F16) : 0);
    if (!g->has_conversions || !(BIT(from) & sources & NUMBER_SCALARS))
        return 0;
    uint32_t excluded =
        from == SCALAR_I32 && !has(g, GATE_INT_TO_UINT) && !has(g, GATE_SIZED_TYPES) ? BIT(SCALAR_U32) : 0;
    return lossless_targets(from) & ~excluded;
}

static const struct {
    uint32_t scalars;
    Gate gate;
} arithmetic_gates[] = {
    {SCALARS_OF_8_BITS, GATE_INT8},
    {BIT(SCALAR_I16) | BIT(SCALAR_U16), GATE_INT16},
    {BIT(SCALAR_I64) | BIT(SCALAR_U64), GATE_INT64},
    {BIT(SCALAR_F16), GATE_FLOAT16},
    {BIT(SCALAR_F64), GATE_DOUBLES},
};

bool glsl_need_arithmetic(Glsl *g, const Type *type, Loc loc)
{
    if (type->kind == TYPE_CUSTOM && has(g, GATE_INTRINSICS)) /* its components may be a `spirv_type` */
        return true;
    for (uint32_t i = 0; i < COUNT_OF(arithmetic_gates); i++)
        if (type->scalars & ~g->scalars & arithmetic_gates[i].scalars & ~(uint32_t)SCALARS_OF_64_BITS)
            return need(g, arithmetic_gates[i].gate, loc,
                        format_text(g->cx, "doing more than storing and converting '%s'", glsl_type_name(g, type)));
    return true;
}

void glsl_update_conversions(Glsl *g)
{
    g->has_conversions = has(g, GATE_IMPLICIT_CONVERSIONS) || has(g, GATE_SIZED_TYPES);
    g->scalars = BIT(SCALAR_BOOL) | BIT(SCALAR_I32) | BIT(SCALAR_U32) | BIT(SCALAR_F32);
    for (uint32_t i = 0; i < COUNT_OF(arithmetic_gates); i++)
        g->scalars |= has(g, arithmetic_gates[i].gate) ? arithmetic_gates[i].scalars : 0;
}

/* A parameter has no format, and takes an image of any. */
static bool differs_only_in_format(const Glsl *g, const Type *from, const Type *to)
{
    for (; from->kind == TYPE_ARRAY && to->kind == TYPE_ARRAY; from = from->element, to = to->element)
        if (from->length != to->length || from->length_kind != to->length_kind)
            return false;
    if (from->kind != TYPE_IMAGE || to->kind != TYPE_IMAGE)
        return false;
    ImageShape shape = from->image;
    shape.format = to->image.format;
    return type_image(g->tree, TYPE_IMAGE, shape) == to;
}

static uint32_t conversion_cost(const Glsl *g, const Type *from, const Type *to)
{
    if (from == to)
        return 0;
    if (UNLIKELY(from->kind == TYPE_IMAGE) && has(g, GATE_BINDLESS))
        return differs_only_in_format(g, from, to) ? 0 : NO_CONVERSION;
    if (has_components(from) && has_components(to))
        return is_custom(from, SpvOpTypeVectorIdEXT) && !has(g, GATE_COOPERATIVE_VECTOR) &&
                       glsl_with_component((Glsl *)g, from, to->custom->component->scalar) == to
                   ? conversion_cost(g, from->custom->component, to->custom->component)
                   : NO_CONVERSION;
    if (!is_numeric(from) || from->rows != to->rows || from->columns != to->columns ||
        !is_made_of(to, conversion_targets(g, from->scalar)))
        return NO_CONVERSION;
    if (type_family(from) == FAMILY_FLOAT)
        return to->scalar == (from->scalar == SCALAR_F32 || (from->scalar == SCALAR_F16 && !has(g, GATE_GPU_SHADER5_NV))
                                  ? SCALAR_F64
                                  : SCALAR_F32)
                   ? COST_PROMOTION
                   : COST_CONVERSION;
    if (to->scalar == SCALAR_I32)
        return COST_PROMOTION;
    if ((g->scalars & BIT(SCALAR_I64)) && is_made_of(to, INTEGER_SCALARS) &&
        (type_family(from) == type_family(to) || type_bits(from) == type_bits(to)))
        return COST_WIDENING;
    return to->scalar == SCALAR_F64 ? COST_INTEGER_TO_DOUBLE : COST_CONVERSION;
}

uint32_t glsl_argument_cost(const Overloads *search, const Candidate *candidate, uint32_t index)
{
    const Type *given = search->arguments[index]->type;
    Parameter parameter = candidate->parameters[index];
    if (given == parameter.type || (parameter.type == POISON_TYPE && candidate->origin_kind == ORIGIN_BUILTIN))
        return 0;
    if (parameter.direction == DIRECTION_REFERENCE)
        return differs_only_in_format(search->language, given, parameter.type) ? 0 : NO_CONVERSION;
    uint32_t in = parameter.direction & DIRECTION_IN ? conversion_cost(search->language, given, parameter.type) : 0;
    uint32_t out = parameter.direction & DIRECTION_OUT ? conversion_cost(search->language, parameter.type, given) : 0;
    return MAX(in, out);
}

Expr *glsl_try_convert(Glsl *g, Expr *e, const Type *to)
{
    if (e->type == to)
        return e;
    if (conversion_cost(g, e->type, to) == NO_CONVERSION)
        return NULL;
    if (is_image(to))
        return e;
    return has_components(to) ? glsl_convert_custom(g, e, to) : build_convert(g->tree, e->loc, e, to->scalar);
}

Expr *glsl_convert(Glsl *g, Expr *e, const Type *to, Loc loc, const char *role)
{
    Expr *converted = glsl_try_convert(g, e, to);
    if (converted)
        return converted;
    if (is_poison(e) || to == POISON_TYPE)
        return build_poison(g->tree, loc);
    return glsl_error(g, loc, E_TYPE, "cannot convert '%s' to '%s' %s", glsl_type_name(g, e->type),
                      glsl_type_name(g, to), role);
}

bool glsl_unify(Glsl *g, Expr **a, Expr **b)
{
    Scalar left = (*a)->type->scalar;
    Scalar right = (*b)->type->scalar;
    if (left == right)
        return true;
    if (conversion_targets(g, left) & BIT(right))
        *a = build_convert(g->tree, (*a)->loc, *a, right);
    else if (conversion_targets(g, right) & BIT(left))
        *b = build_convert(g->tree, (*b)->loc, *b, left);
    return (*a)->type->scalar == (*b)->type->scalar;
}
