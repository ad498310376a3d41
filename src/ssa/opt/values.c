/* Questions about types and constants, and the few that the passes make. */
#include "ssa/opt/optimizer.h"

uint32_t opt_part_count(const Optimizer *o, Id type)
{
    switch (opt_op(o, type)) {
    case SpvOpTypeVector:
    case SpvOpTypeMatrix: return opt_operand(o, type, 1);
    case SpvOpTypeStruct: return opt_count(o, type);
    case SpvOpTypeArray: {
        uint32_t length = opt_index(o, opt_operand(o, type, 1));
        return length == NO_INDEX ? 0 : length;
    }
    default: return 0;
    }
}

Id opt_part_type(const Optimizer *o, Id type, uint32_t index)
{
    return opt_operand(o, type, opt_op(o, type) == SpvOpTypeStruct ? index : 0);
}

Id opt_pointer_type(Optimizer *o, SpvStorageClass storage, Id pointee)
{
    return opt_intern(o, SpvOpTypePointer, NO_ID, WORDS(storage, pointee));
}

Id opt_chained_type(const Optimizer *o, Id type, const Id *indices, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        type = opt_part_type(o, type, opt_index(o, indices[i]));
    return type;
}

void opt_retype_chain(Optimizer *o, Id chain)
{
    Id base = opt_operand(o, chain, 0);
    SpvStorageClass storage = opt_storage(o, base);
    Id pointee = opt_chained_type(o, opt_pointee(o, base), opt_operands(o, chain) + 1, opt_count(o, chain) - 1);
    if (storage != opt_storage(o, chain) || pointee != opt_pointee(o, chain)) {
        Id type = opt_pointer_type(o, storage, pointee);
        opt_inst(o, chain)->type = type;
    }
}

uint32_t opt_index(const Optimizer *o, Id id)
{
    if (opt_op(o, id) != SpvOpConstant || (opt_count(o, id) > 1 && opt_operand(o, id, 1)))
        return NO_INDEX;
    return opt_operand(o, id, 0);
}

static Id zero_of_type(Optimizer *o, Id type)
{
    static const uint32_t zeros[2] = {0};
    if (opt_has(o, type, FACT_RESOURCE) && !opt_is_aggregate(o, type))
        return opt_undefined(o, type);
    switch (opt_op(o, type)) {
    case SpvOpTypeBool: return opt_bool(o, false);
    case SpvOpTypeInt:
    case SpvOpTypeFloat: return opt_intern(o, SpvOpConstant, type, zeros, opt_operand(o, type, 0) > 32 ? 2 : 1);
    case SpvOpTypePointer: return NO_ID; /* a device address has no null constant */
    default: return opt_intern(o, SpvOpConstantNull, type, NULL, 0);
    }
}

Id opt_constant_part(Optimizer *o, Id whole, uint32_t index)
{
    Id type = opt_type(o, whole);
    if (index >= opt_part_count(o, type))
        return NO_ID;
    switch (opt_op(o, whole)) {
    case SpvOpConstantComposite: return opt_operand(o, whole, index);
    case SpvOpConstantNull: return zero_of_type(o, opt_part_type(o, type, index));
    case SpvOpUndef: return opt_undefined(o, opt_part_type(o, type, index));
    default: return NO_ID;
    }
}

Id opt_bool_type(Optimizer *o)
{
    return opt_intern(o, SpvOpTypeBool, NO_ID, NULL, 0);
}

Id opt_bool(Optimizer *o, bool value)
{
    return opt_intern(o, value ? SpvOpConstantTrue : SpvOpConstantFalse, opt_bool_type(o), NULL, 0);
}

Id opt_integer(Optimizer *o, Id type, uint32_t value)
{
    return opt_intern(o, SpvOpConstant, type, (const uint32_t[]){value, 0}, opt_operand(o, type, 0) > 32 ? 2 : 1);
}

Id opt_uint(Optimizer *o, uint32_t value)
{
    return opt_integer(o, opt_intern(o, SpvOpTypeInt, NO_ID, WORDS(32, 0)), value);
}

Id opt_undefined(Optimizer *o, Id type)
{
    return opt_intern(o, SpvOpUndef, type, NULL, 0);
}

bool opt_can_select(const Optimizer *o, Id type)
{
    SpvOp op = opt_op(o, type);
    return op == SpvOpTypeBool || op == SpvOpTypeInt || op == SpvOpTypeFloat || op == SpvOpTypeVector;
}

/* Before SPIR-V 1.4, a select of vectors takes a vector of conditions. */
Id opt_condition_for(Optimizer *o, Id condition, Id type)
{
    if (opt_op(o, type) != SpvOpTypeVector || o->module->version >= SPRY_SPIRV_1_4)
        return condition;
    uint32_t size = opt_part_count(o, type);
    uint32_t base = o->stack.count;
    for (uint32_t i = 0; i < size; i++)
        opt_push(o, condition);
    Id conditions = opt_intern(o, SpvOpTypeVector, NO_ID, WORDS(opt_bool_type(o), size));
    return opt_insert_pushed(o, SpvOpCompositeConstruct, conditions, base);
}
