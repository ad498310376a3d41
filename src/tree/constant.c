#include "tree/constant.h"

#include <math.h>

#include "spirv/literal.h"

static inline Constant *new_scalar_constant(Context *cx, const Type *type, Value value)
{
    Constant *constant = arena_allocate(&cx->arena, sizeof(Constant) + sizeof(Value));
    *constant = (Constant){.type = type};
    constant->values[0] = value;
    return constant;
}

Constant *constant_new(Context *cx, const Type *type)
{
    if (type->kind == TYPE_SCALAR)
        return new_scalar_constant(cx, type, (Value){0});
    size_t count = is_numeric(type) ? type_lanes(type) : type_part_count(type);
    Constant *constant = arena_allocate_zeroed(&cx->arena, sizeof(Constant) + (uint64_t)count * sizeof(Value));
    constant->type = type;
    return constant;
}

const Constant *constant_zero(Context *cx, const Type *type)
{
    if (is_numeric(type))
        return constant_new(cx, type);
    Constant *constant = NEW(cx, Constant);
    constant->type = type;
    constant->is_null = true;
    return constant;
}

const Constant *constant_splat(Context *cx, const Type *type, Value value)
{
    if (type->kind == TYPE_SCALAR)
        return new_scalar_constant(cx, type, value_fit(type->scalar, value));
    Constant *constant = constant_new(cx, type);
    value = value_fit(is_numeric(type) ? type->scalar : type_element(type)->scalar, value);
    for (uint32_t i = 0; i < type_lanes(type); i++)
        constant->values[i] = value;
    return constant;
}

const Constant *constant_real_literal(Context *cx, const Type *type, double written)
{
    Constant *constant = arena_allocate(&cx->arena, sizeof(Constant) + 2 * sizeof(Value));
    *constant = (Constant){.type = type, .is_literal = true};
    constant->values[0] = value_fit(type->scalar, (Value){.f = written});
    constant->values[1].f = written;
    return constant;
}

const Constant *constant_part(Context *cx, const Constant *whole, uint32_t index)
{
    const Type *type = type_part(whole->type, index);
    if (whole->is_null)
        return constant_zero(cx, type);
    if (!is_numeric(whole->type))
        return whole->values[index].part;
    Constant *part = constant_new(cx, type);
    memcpy(part->values, &whole->values[(size_t)index * type->rows], type->rows * sizeof(Value));
    return part;
}

bool constants_equal(Context *cx, const Constant *a, const Constant *b)
{
    if (a->is_null && b->is_null)
        return true;
    if (!is_numeric(a->type)) {
        for (uint32_t i = 0; i < type_part_count(a->type); i++)
            if (!constants_equal(cx, constant_part(cx, a, i), constant_part(cx, b, i)))
                return false;
        return true;
    }
    bool is_float = type_family(a->type) == FAMILY_FLOAT;
    for (uint32_t i = 0; i < type_lanes(a->type); i++)
        if (is_float ? a->values[i].f != b->values[i].f : a->values[i].u != b->values[i].u)
            return false;
    return true;
}

static uint64_t low_bits(uint64_t value, uint32_t bits)
{
    return value & (UINT64_MAX >> (64 - bits));
}

static RealFormat storage_format(Scalar scalar)
{
    return spirv_float_type(scalar_infos[scalar].bits, &scalar_encodings[scalar]).format;
}

Value value_fit_any(Scalar scalar, Value value)
{
    uint32_t bits = scalar_infos[scalar].bits;
    uint64_t sign = (uint64_t)1 << (bits - 1);
    if (UNLIKELY(BIT(scalar) & STORAGE_FLOAT_SCALARS))
        return value_from_bits(scalar, value_to_bits(scalar, value));
    switch ((Family)scalar_infos[scalar].family) {
    case FAMILY_FLOAT: return (Value){.f = real_round(value.f, bits)};
    case FAMILY_SIGNED: return (Value){.u = (low_bits(value.u, bits) ^ sign) - sign};
    case FAMILY_UNSIGNED: return (Value){.u = low_bits(value.u, bits)};
    default: return (Value){.u = value.u != 0};
    }
}

/* Past the type's range no language promises a value; saturating is what GPUs do. A negative value still wraps into
 * an unsigned type, since shaders write uint(-1.0) for all ones. */
static Value float_to_integer(double value, Scalar to)
{
    bool is_signed = scalar_infos[to].family == FAMILY_SIGNED;
    uint32_t bits = scalar_infos[to].bits;
    uint64_t highest = low_bits(UINT64_MAX, bits - is_signed);
    if (isnan(value))
        return (Value){0};
    if (value >= ldexp(1, (int)(bits - is_signed)))
        return (Value){.u = highest};
    if (value >= 0)
        return (Value){.u = (uint64_t)value};
    return value_fit(to, (Value){.i = (int64_t)fmax(value, -ldexp(1, (int)bits - 1))});
}

Value value_convert(Value value, Scalar from, Scalar to)
{
    Family source = scalar_infos[from].family;
    Family target = scalar_infos[to].family;
    if (source == FAMILY_FLOAT && target == FAMILY_BOOL)
        return (Value){.u = value.f != 0};
    if (source == FAMILY_FLOAT && target != FAMILY_FLOAT)
        return float_to_integer(value.f, to);
    if (source != FAMILY_FLOAT && to == SCALAR_F32) /* directly, because going through double would round twice */
        return (Value){.f = source == FAMILY_SIGNED ? (float)value.i : (float)value.u};
    if (source != FAMILY_FLOAT && target == FAMILY_FLOAT)
        value.f = source == FAMILY_SIGNED ? (double)value.i : (double)value.u;
    return value_fit(to, value);
}

uint64_t value_to_bits(Scalar scalar, Value value)
{
    uint32_t bits = scalar_infos[scalar].bits;
    if (UNLIKELY(BIT(scalar) & STORAGE_FLOAT_SCALARS))
        return real_encode(value.f, storage_format(scalar));
    return scalar_infos[scalar].family == FAMILY_FLOAT ? real_to_bits(value.f, bits) : low_bits(value.u, bits);
}

Value value_from_bits(Scalar scalar, uint64_t bits)
{
    uint32_t width = scalar_infos[scalar].bits;
    if (UNLIKELY(BIT(scalar) & STORAGE_FLOAT_SCALARS))
        return (Value){.f = real_decode(bits, storage_format(scalar))};
    if (scalar_infos[scalar].family == FAMILY_FLOAT)
        return (Value){.f = real_from_bits(low_bits(bits, width), width)};
    return value_fit(scalar, (Value){.u = bits});
}
