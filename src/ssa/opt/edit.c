/* Makes, changes, copies and removes instructions, and keeps their notes up to date. */
#include "ssa/opt/optimizer.h"

static bool is_resource_type(const Optimizer *o, Id id)
{
    switch (opt_op(o, id)) {
    case SpvOpTypeImage:
    case SpvOpTypeSampler:
    case SpvOpTypeSampledImage:
    case SpvOpTypeAccelerationStructureKHR: return true;
    case SpvOpTypeUntypedPointerKHR:
    case SpvOpTypePointer: return opt_operand(o, id, 0) != SpvStorageClassPhysicalStorageBuffer;
    default: return false;
    }
}

static void describe_operation(Optimizer *o, Id id)
{
    Note *note = opt_note(o, id);
    note->literals = ssa_literal_operands(o->module, id);
    note->effect = (uint8_t)opt_effect_of(o, id);
}

void opt_describe_new(Optimizer *o)
{
    RESERVE_AND_RECYCLE(o->cx, o->notes, o->module->insts.count - o->notes.count);
    while (o->notes.count < o->module->insts.count) {
        Id id = o->notes.count++;
        o->notes.items[id] = (Note){.facts = is_resource_type(o, id) ? FACT_RESOURCE : 0};
        describe_operation(o, id);
    }
}

Id opt_new(Optimizer *o, SpvOp op, Id type, const uint32_t *operands, uint32_t count)
{
    Id id = ssa_new(o->module, op, type, operands, count);
    opt_describe_new(o);
    return id;
}

Id opt_new_label(Optimizer *o)
{
    return opt_new(o, SpvOpLabel, NO_ID, NULL, 0);
}

static bool holds_addresses(const Optimizer *o, Id type)
{
    while (opt_op(o, type) == SpvOpTypeArray)
        type = opt_operand(o, type, 0);
    return opt_op(o, type) == SpvOpTypePointer && !opt_has(o, type, FACT_RESOURCE);
}

Id opt_new_variable(Optimizer *o, Id type, Id initializer)
{
    const uint32_t operands[] = {SpvStorageClassFunction, initializer};
    Id pointer = opt_pointer_type(o, SpvStorageClassFunction, type);
    Id variable = opt_new(o, SpvOpVariable, pointer, operands, initializer ? 2 : 1);
    if (holds_addresses(o, type))
        ssa_add_statement(o->module, SECTION_DECORATIONS, SpvOpDecorate, WORDS(variable, SpvDecorationAliasedPointer));
    return ssa_append(o->module, &o->routine->function->variables, variable);
}

Id opt_intern(Optimizer *o, SpvOp op, Id type, const uint32_t *operands, uint32_t count)
{
    Id id = ssa_intern(o->module, op, type, operands, count);
    opt_describe_new(o);
    opt_note(o, id)->facts |= FACT_GLOBAL;
    return id;
}

Id opt_link(Optimizer *o, Id id)
{
    Inst *before = opt_inst(o, o->cursor);
    opt_inst(o, id)->next = before->next;
    before->next = id;
    return o->cursor = id;
}

Id opt_insert(Optimizer *o, SpvOp op, Id type, const uint32_t *operands, uint32_t count)
{
    Id next = opt_next(o, o->cursor);
    o->module->loc = opt_inst(o, next ? next : o->cursor)->loc;
    return opt_link(o, opt_new(o, op, type, operands, count));
}

void opt_rewrite(Optimizer *o, Id id, SpvOp op, const uint32_t *operands, uint32_t count)
{
    opt_inst(o, id)->op = (uint16_t)op;
    ssa_set_operands(o->module, id, operands, count);
    describe_operation(o, id);
}

void opt_push_operands(Optimizer *o, Id id, uint32_t first)
{
    for (uint32_t i = first; i < opt_count(o, id); i++)
        opt_push(o, opt_operand(o, id, i));
}

Id opt_insert_pushed(Optimizer *o, SpvOp op, Id type, uint32_t base)
{
    Id id = opt_insert(o, op, type, o->stack.items + base, o->stack.count - base);
    o->stack.count = base;
    return id;
}

void opt_rewrite_pushed(Optimizer *o, Id id, SpvOp op)
{
    opt_rewrite(o, id, op, o->stack.items, o->stack.count);
    o->stack.count = 0;
}

void opt_remove(Optimizer *o, Id id)
{
    Inst *inst = opt_inst(o, id);
    inst->op = SpvOpNop;
    inst->count = 0;
    opt_note(o, id)->effect = EFFECT_OBSERVES;
}

void opt_replace(Optimizer *o, Id id, Id value)
{
    bool loses_mark = opt_inst(o, id)->flags & ~opt_inst(o, value)->flags & INST_NON_UNIFORM;
    if (UNLIKELY(loses_mark) && !opt_has(o, value, FACT_GLOBAL) && opt_op(o, value) != SpvOpVariable) {
        /* A copy would hide a resource from other passes, and cannot stand among phis. Marking more is harmless. */
        if (opt_op(o, id) != SpvOpPhi && !opt_has(o, opt_type(o, id), FACT_RESOURCE)) {
            opt_rewrite(o, id, SpvOpCopyObject, &value, 1);
            return;
        }
        ssa_flag(o->module, value, INST_NON_UNIFORM);
    }
    if (UNLIKELY(o->origins.count) && opt_op(o, id) != SpvOpPhi)
        opt_note_assignment(o, id, id, value);
    opt_remove(o, id);
    opt_note(o, id)->replacement = value;
}

void opt_resolve_routine(Optimizer *o)
{
    EDIT_ROUTINE (o, id)
        opt_resolve_operands(o, id);
}

void opt_add_twin(Optimizer *o, Id original, Id copy)
{
    opt_note(o, copy)->twin = opt_note(o, original)->twin;
    opt_note(o, original)->twin = copy;
}

static Id copy_instruction(Optimizer *o, Id id)
{
    Inst inst = *opt_inst(o, id);
    Note note = *opt_note(o, id);
    o->module->loc = inst.loc;
    Id copy = ssa_new(o->module, (SpvOp)inst.op, inst.type, opt_operands(o, id), inst.count);
    opt_inst(o, copy)->flags = inst.flags;
    RESERVE_AND_RECYCLE(o->cx, o->notes, 1);
    PUSH(o->cx, o->notes, (Note){.literals = note.literals, .effect = note.effect, .facts = note.facts});
    if (inst.op == SpvOpVariable || (note.facts & FACT_DECORATED))
        opt_add_twin(o, id, copy);
    if (UNLIKELY(o->origins.count))
        opt_copy_origin(o, id, copy);
    return copy;
}

InstList opt_clone(Optimizer *o, InstList run)
{
    InstList copies = {0};
    for (Id id = run.first; id; id = id == run.last ? NO_ID : opt_next(o, id))
        if (opt_op(o, id) != SpvOpNop)
            opt_set_slot(o, id, ssa_append(o->module, &copies, copy_instruction(o, id)));

    FOR_EACH_INST (o->module, copy, copies) {
        uint32_t *operands = opt_operands(o, copy);
        FOR_EACH_USE (o, i, copy)
            if (opt_slot(o, operands[i]))
                operands[i] = opt_slot(o, operands[i]);
    }
    return copies;
}

void opt_rename_phi_parents(Optimizer *o, const Map *tails)
{
    if (!tails->count)
        return;
    FOR_EACH_INST (o->module, id, o->routine->function->body) {
        uint32_t *operands = opt_operands(o, id);
        for (uint32_t i = 1; opt_op(o, id) == SpvOpPhi && i < opt_count(o, id); i += 2)
            while (map_get(tails, operands[i]).number)
                operands[i] = map_get(tails, operands[i]).number;
    }
}

void opt_add_undefined_parent(Optimizer *o, Id label, Id parent)
{
    FOR_EACH_PHI (o, phi, label) {
        opt_push_operands(o, phi, 0);
        opt_push(o, opt_undefined(o, opt_type(o, phi)));
        opt_push(o, parent);
        opt_rewrite_pushed(o, phi, SpvOpPhi);
    }
}
