/* Declares constants. */
#include "base/real.h"
#include "lower/lowering.h"

static Id declare_scalar_constant(Lowering *l, const Type *type, Value value)
{
    Id id = lower_type(l, type);
    if (type == FLOAT_TYPE)
        return ssa_word_constant(l->module, id, (uint32_t)real_to_bits(value.f, 32));
    if (type == BOOL_TYPE)
        return ssa_intern(l->module, value.u ? SpvOpConstantTrue : SpvOpConstantFalse, id, NULL, 0);
    /* A narrow signed integer fills its word with its sign, as a Value does. */
    uint64_t bits = type_family(type) == FAMILY_FLOAT ? value_to_bits(type->scalar, value) : value.u;
    const uint32_t words[] = {(uint32_t)bits, (uint32_t)(bits >> 32)};
    return ssa_intern(l->module, SpvOpConstant, id, words, type_bits(type) > 32 ? 2 : 1);
}

/* `step` is 0 to use the first value for every lane. */
static Id declare_lanes(Lowering *l, const Type *type, const Value *values, size_t step)
{
    if (type->kind == TYPE_SCALAR)
        return declare_scalar_constant(l, type, values[0]);
    const Type *part = type_element(type);
    uint32_t count = type_part_count(type);
    Id parts[MAX_ROWS];
    for (uint32_t i = 0; i < count; i++)
        parts[i] = part->kind == TYPE_SCALAR ? declare_scalar_constant(l, part, values[step * i])
                                             : declare_lanes(l, part, values + step * i * part->rows, step);
    return ssa_intern(l->module, SpvOpConstantComposite, lower_type(l, type), parts, count);
}

static Id declare_aggregate_constant(Lowering *l, const Constant *constant)
{
    Id type = lower_type(l, constant->type);
    if (constant->is_null && (constant->type->holds & BIT(TYPE_REFERENCE)))
        error_at(l->cx, l->module->loc, E_UNAVAILABLE,
                 "SPIR-V has no null reference: construct one from an address of 0");
    if (constant->is_null)
        return ssa_intern(l->module, SpvOpConstantNull, type, NULL, 0);
    uint32_t count = type_part_count(constant->type);
    Id *parts = NEW_ARRAY(l->cx, Id, count);
    for (uint32_t i = 0; i < count; i++)
        parts[i] = lower_constant(l, constant->values[i].part);
    return ssa_intern(l->module, SpvOpConstantComposite, type, parts, count);
}

Id lower_constant(Lowering *l, const Constant *constant)
{
    if (constant->type->kind == TYPE_SCALAR)
        return declare_scalar_constant(l, constant->type, constant->values[0]);
    if (is_numeric(constant->type))
        return declare_lanes(l, constant->type, constant->values, 1);
    Id id = map_get(&l->aggregates, (uintptr_t)constant).number;
    if (!id) {
        id = declare_aggregate_constant(l, constant);
        map_at(l->cx, &l->aggregates, (uintptr_t)constant)->number = id;
    }
    return id;
}

Id lower_number(Lowering *l, const Type *type, int64_t number)
{
    Value value = value_convert((Value){.i = number}, SCALAR_I64, type->scalar);
    return declare_lanes(l, type, &value, 0);
}

Id lower_index(Lowering *l, uint32_t index)
{
    if (index >= COUNT_OF(l->small_indices))
        return lower_number(l, INT_TYPE, index);
    if (!l->small_indices[index])
        l->small_indices[index] = lower_number(l, INT_TYPE, index);
    return l->small_indices[index];
}
