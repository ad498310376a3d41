/* Removes the types, constants, variables, strings and imports that nothing uses. A slot marks one that is used. */
#include "ssa/opt/optimizer.h"

static void use_global(Optimizer *o, Id id)
{
    if (opt_slot(o, id))
        return;
    opt_set_slot(o, id, true);
    if (opt_has(o, id, FACT_GLOBAL))
        opt_push(o, id);
}

static void use_operands(Optimizer *o, Id id)
{
    use_global(o, opt_type(o, id));
    FOR_EACH_USE (o, i, id)
        use_global(o, opt_operand(o, id, i));
}

static void use_from_list(Optimizer *o, InstList list)
{
    FOR_EACH_INST (o->module, id, list)
        use_operands(o, id);
}

/* Naming or decorating something is no use of it, but any other id in a statement is one. */
static void use_from_section(Optimizer *o, Section section)
{
    FOR_EACH_STATEMENT (words, o->module->sections[section]) {
        uint32_t literals = ssa_statement_literals(statement_op(words));
        for (uint32_t i = section == SECTION_DECORATIONS; i + 1 < statement_size(words); i++)
            if (!ssa_is_literal(literals, i))
                use_global(o, words[i + 1]);
    }
}

static bool port_stays(const Optimizer *o, Id variable, Preserved preserved)
{
    switch (opt_storage(o, variable)) {
    case SpvStorageClassOutput: return true; /* the next stage may declare one that this stage never writes */
    case SpvStorageClassInput: {
        InstFact reasons = FACT_REQUIRED | (preserved.per_sample_inputs ? FACT_PER_SAMPLE : 0);
        return preserved.inputs || opt_has(o, variable, reasons) || opt_has(o, opt_pointee(o, variable), reasons);
    }
    default: return false;
    }
}

static bool variable_stays(const Optimizer *o, Id variable, Preserved preserved)
{
    switch (opt_storage(o, variable)) {
    case SpvStorageClassPrivate: return false;
    case SpvStorageClassOutput:
    case SpvStorageClassInput: return !o->module->entry_points.count && port_stays(o, variable, preserved);
    case SpvStorageClassIncomingRayPayloadKHR:
    case SpvStorageClassIncomingCallableDataKHR:
    case SpvStorageClassHitAttributeKHR:
    case SpvStorageClassTaskPayloadWorkgroupEXT: return preserved.inputs || preserved.bindings;
    default: return preserved.bindings || opt_has(o, variable, FACT_REQUIRED);
    }
}

static bool stays_unused(const Optimizer *o, Id id, Preserved preserved)
{
    SpvOp op = opt_op(o, id);
    if (op == SpvOpVariable)
        return variable_stays(o, id, preserved);
    if (op >= SpvOpSpecConstantTrue && op <= SpvOpSpecConstant)
        return preserved.bindings;
    return op == SpvOpExtInst || (opt_type(o, id) && opt_has(o, id, FACT_REQUIRED));
}

static InstList used_part(Optimizer *o, InstList list)
{
    InstList kept = {0};
    FOR_EACH_INST (o->module, id, list)
        if (opt_slot(o, opt_op(o, id) == SpvOpTypeForwardPointer ? opt_operand(o, id, 0) : id))
            ssa_append(o->module, &kept, id);
    return ssa_end_list(o->module, kept);
}

void opt_remove_dead_globals(Optimizer *o, Preserved preserved)
{
    Module *module = o->module;
    opt_clear_slots(o);
    FOR_EACH (SsaFunction *, function, module->functions) {
        use_operands(o, (*function)->id);
        use_from_list(o, (*function)->variables);
        use_from_list(o, (*function)->body);
    }
    use_from_section(o, SECTION_MODES);
    use_from_section(o, SECTION_SOURCE);
    use_from_section(o, SECTION_DECORATIONS);
    FOR_EACH_INST (module, id, module->globals)
        if (stays_unused(o, id, preserved))
            use_global(o, id);
    FOR_EACH (const Origin, origin, module->origins)
        if (origin->id && opt_is_constant(o, origin->id))
            use_global(o, origin->id);
    FOR_EACH (const SsaEntryPoint, entry, module->entry_points)
        FOR_EACH (const Id, variable, entry->interface)
            if (port_stays(o, *variable, preserved))
                use_global(o, *variable);
    while (o->stack.count)
        use_operands(o, POP(o->stack));

    module->globals = used_part(o, module->globals);
    module->strings = used_part(o, module->strings);
    module->imports = used_part(o, module->imports);
    ssa_check(module);
}
