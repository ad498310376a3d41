/* Declares variables and specialization constants. */
#include "lower/lowering.h"

static const SpvStorageClass storage_classes[STORAGE_COUNT] = {
    [STORAGE_LOCAL] = SpvStorageClassFunction,
    [STORAGE_PARAMETER] = SpvStorageClassFunction,
    [STORAGE_PRIVATE] = SpvStorageClassPrivate,
    [STORAGE_INPUT] = SpvStorageClassInput,
    [STORAGE_OUTPUT] = SpvStorageClassOutput,
    [STORAGE_PUSH_CONSTANT] = SpvStorageClassPushConstant,
    [STORAGE_WORKGROUP] = SpvStorageClassWorkgroup,
    [STORAGE_TASK_PAYLOAD] = SpvStorageClassTaskPayloadWorkgroupEXT,
    [STORAGE_RAY_PAYLOAD] = SpvStorageClassRayPayloadKHR,
    [STORAGE_INCOMING_RAY_PAYLOAD] = SpvStorageClassIncomingRayPayloadKHR,
    [STORAGE_CALLABLE_DATA] = SpvStorageClassCallableDataKHR,
    [STORAGE_INCOMING_CALLABLE_DATA] = SpvStorageClassIncomingCallableDataKHR,
    [STORAGE_HIT_ATTRIBUTE] = SpvStorageClassHitAttributeKHR,
    [STORAGE_HIT_OBJECT_ATTRIBUTE] = SpvStorageClassHitObjectAttributeEXT,
    [STORAGE_SHADER_RECORD] = SpvStorageClassShaderRecordBufferKHR,
};

/* Before SPIR-V 1.3, a storage buffer is a uniform block with another decoration. */
static SpvStorageClass block_storage_class(const Lowering *l, const Type *block)
{
    bool has_own_class = l->module->version >= SPRY_SPIRV_1_3 || l->tree->uses_storage_buffer_class;
    return block->block == BLOCK_STORAGE && has_own_class ? SpvStorageClassStorageBuffer : SpvStorageClassUniform;
}

SpvStorageClass pointer_storage_class(const Lowering *l, const Type *pointer)
{
    return pointer->kind == TYPE_REFERENCE ? SpvStorageClassPhysicalStorageBuffer
                                           : block_storage_class(l, pointer->pointee);
}

SpvStorageClass storage_class_of(const Lowering *l, const Variable *variable)
{
    if (UNLIKELY(has_slot(&variable->qualifiers, SLOT_STORAGE_CLASS)))
        return variable->qualifiers.values[SLOT_STORAGE_CLASS];
    if (variable->storage != STORAGE_UNIFORM && variable->storage != STORAGE_BUFFER)
        return storage_classes[variable->storage];
    const Type *element = type_without_arrays(variable->type);
    if (is_block(element))
        return block_storage_class(l, element);
    return element->kind == TYPE_ATOMIC_COUNTER ? SpvStorageClassAtomicCounter : SpvStorageClassUniformConstant;
}

/* A parameter that is only read needs no variable, unless it has an array, which only memory can index. */
bool is_held_as_value(const Variable *variable)
{
    if (variable->storage != STORAGE_PARAMETER)
        return variable->storage == STORAGE_SPEC_CONSTANT || variable->storage == STORAGE_VALUE;
    return variable->direction == DIRECTION_IN && !variable->is_assigned &&
           !(variable->type->holds & (BIT(TYPE_ARRAY) | BIT(TYPE_CUSTOM)));
}

void describe_variable(Lowering *l, Id id, const Variable *variable)
{
    record_origin(l, id, variable);
    if (variable->name || variable->type->kind == TYPE_STRUCT)
        add_name(l, id, WHOLE_OBJECT, variable->name);
    decorate_with_qualifiers(l, id, WHOLE_OBJECT, &variable->qualifiers);
    if ((variable->qualifiers.flags & QUALIFIER_PRECISE) || (variable->type->holds & HOLDS_PRECISE))
        ssa_flag(l->module, id, INST_PRECISE);
    if (type_without_arrays(variable->type)->kind == TYPE_REFERENCE &&
        !(variable->qualifiers.flags & QUALIFIER_RESTRICT))
        decorate(l, id, WHOLE_OBJECT,
                 WORDS(is_held_as_value(variable) ? SpvDecorationAliased : SpvDecorationAliasedPointer));
}

static Id define_spec_constant(Lowering *l, const Variable *variable)
{
    if (variable->initializer) {
        Id value = lower_expr(l, variable->initializer);
        record_origin(l, value, variable);
        if (variable->initializer->kind != EXPR_VARIABLE)
            add_name(l, value, WHOLE_OBJECT, variable->name);
        return value;
    }

    /* It differs from the ordinary constant of its default value only by its opcode. */
    Id plain = lower_constant(l, variable->value);
    Inst inst = *ssa_inst(l->module, plain);
    SpvOp op = (SpvOp)(inst.op + (SpvOpSpecConstant - SpvOpConstant));
    Id id = ssa_add_global(l->module, op, inst.type, ssa_operands(l->module, plain), inst.count);
    describe_variable(l, id, variable);
    return id;
}

Id define_variable(Lowering *l, const Variable *variable, Id initializer)
{

    l->module->loc = variable->loc;
    if (variable->storage == STORAGE_SPEC_CONSTANT)
        return l->variables[variable->index] = define_spec_constant(l, variable);

    /* A decoration can name only what is declared before its target. */
    for (const Decoration *other = variable->qualifiers.decorations; other; other = other->next) {
        uint32_t base = l->stack.count;
        push_operands(l, other->operands, other->count);
        l->stack.count = base;
    }

    Id id;
    SpvStorageClass storage = storage_class_of(l, variable);
    if (storage == SpvStorageClassFunction) {
        id = new_local(l, variable->type, initializer);
    } else {
        l->module->needs_legalizing |= storage == SpvStorageClassPrivate && (variable->type->holds & HOLDS_RESOURCE);
        Id pointer = ssa_pointer_type(l->module, storage, lower_type(l, variable->type));
        id = ssa_add_global(l->module, SpvOpVariable, pointer, (uint32_t[]){storage, initializer}, initializer ? 2 : 1);
    }
    describe_variable(l, id, variable);
    return l->variables[variable->index] = id;
}

Id lower_variable(Lowering *l, const Variable *variable)
{
    Id known = l->variables[variable->index];
    bool is_stale = known < l->first_local && variable->storage <= STORAGE_PARAMETER;
    return known && !is_stale ? known : define_variable(l, variable, NO_ID);
}
