/* Appends instructions and blocks to the current function. */
#include "lower/lowering.h"

static Id emit_specialized(Lowering *l, SpvOp op, Id type, const uint32_t *operands, uint32_t count)
{
    if (op == SpvOpCompositeConstruct || op == SpvOpCompositeConstructReplicateEXT)
        return ssa_intern(l->module,
                          op == SpvOpCompositeConstruct ? SpvOpSpecConstantComposite
                                                        : SpvOpSpecConstantCompositeReplicateEXT,
                          type, operands, count);
    uint32_t *words = NEW_ARRAY(l->cx, uint32_t, count + 1);
    words[0] = op;
    for (uint32_t i = 0; i < count; i++)
        words[1 + i] = operands[i];
    return ssa_intern(l->module, SpvOpSpecConstantOp, type, words, count + 1);
}

Id emit(Lowering *l, SpvOp op, Id type, const uint32_t *operands, uint32_t count)
{
    if (UNLIKELY(l->is_specializing))
        return emit_specialized(l, op, type, operands, count);
    assert(l->block);
    Id id = ssa_new(l->module, op, type, operands, count);
    if (l->flags && type)
        ssa_flag(l->module, id, l->flags);
    return ssa_append(l->module, &l->function->body, id);
}

Id emit_pushed(Lowering *l, SpvOp op, Id type, uint32_t base)
{
    Id id = emit(l, op, type, l->stack.items + base, l->stack.count - base);
    l->stack.count = base;
    return id;
}

Id emit_instruction(Lowering *l, uint32_t instruction, Id type, const uint32_t *operands, uint32_t count)
{
    assert(instruction);
    if (instruction < STD_INSTRUCTION)
        return emit(l, (SpvOp)instruction, type, operands, count);
    uint32_t base = l->stack.count;
    push_word(l, ssa_import(l->module, SPV_SET_GLSL));
    push_word(l, instruction - STD_INSTRUCTION);
    for (uint32_t i = 0; i < count; i++)
        push_word(l, operands[i]);
    return emit_pushed(l, SpvOpExtInst, type, base);
}

Id new_label(Lowering *l)
{
    return ssa_new(l->module, SpvOpLabel, NO_ID, NULL, 0);
}

void begin_block(Lowering *l, Id label)
{
    assert(!l->block);
    l->block = ssa_append(l->module, &l->function->body, label);
}

void end_block(Lowering *l, SpvOp terminator, const uint32_t *operands, uint32_t count)
{
    emit(l, terminator, NO_ID, operands, count);
    l->block = NO_ID;
}

void branch_to(Lowering *l, Id label)
{
    if (!l->block)
        return;
    ssa_flag(l->module, label, INST_IS_TARGET);
    end_block(l, SpvOpBranch, &label, 1);
}

void branch_if(Lowering *l, Id condition, Id if_true, Id if_false)
{
    ssa_flag(l->module, if_true, INST_IS_TARGET);
    ssa_flag(l->module, if_false, INST_IS_TARGET);
    end_block(l, SpvOpBranchConditional, WORDS(condition, if_true, if_false));
}

void declare_merge(Lowering *l, SpvOp merge, const uint32_t *operands, uint32_t count)
{
    if (++l->construct_depth > LIMIT_CONSTRUCT_DEPTH)
        fatal_at(l->cx, l->module->loc, E_LIMIT, "control flow is nested beyond SPIR-V's limit of %d levels",
                 LIMIT_CONSTRUCT_DEPTH);
    emit(l, merge, NO_ID, operands, count);
}

void begin_merge(Lowering *l, Id label)
{
    l->construct_depth--;
    begin_block(l, label);
    /* Every path through a continue construct has to lead to its back edge, even one that is never taken. */
    if (!(ssa_inst(l->module, label)->flags & INST_IS_TARGET) && !l->continuing_depth)
        end_block(l, SpvOpUnreachable, NULL, 0);
}

CountedLoop begin_counted_loop(Lowering *l, Id length)
{
    CountedLoop loop = {.counter = new_local(l, UINT_TYPE, NO_ID)};
    loop.header = new_label(l);
    loop.next = new_label(l);
    loop.merge = new_label(l);
    Id body = new_label(l);
    l->flags = 0;
    emit(l, SpvOpStore, NO_ID, WORDS(loop.counter, lower_number(l, UINT_TYPE, 0)));
    branch_to(l, loop.header);

    begin_block(l, loop.header);
    loop.index = emit(l, SpvOpLoad, lower_type(l, UINT_TYPE), &loop.counter, 1);
    Id has_more = emit(l, SpvOpULessThan, lower_type(l, BOOL_TYPE), WORDS(loop.index, length));
    declare_merge(l, SpvOpLoopMerge, WORDS(loop.merge, loop.next, SpvLoopControlMaskNone));
    branch_if(l, has_more, body, loop.merge);
    begin_block(l, body);
    return loop;
}

void end_counted_loop(Lowering *l, const CountedLoop *loop)
{
    branch_to(l, loop->next);
    begin_block(l, loop->next);
    l->flags = 0;
    Id one = lower_number(l, UINT_TYPE, 1);
    Id following = emit(l, SpvOpIAdd, lower_type(l, UINT_TYPE), WORDS(loop->index, one));
    emit(l, SpvOpStore, NO_ID, WORDS(loop->counter, following));
    branch_to(l, loop->header);
    begin_merge(l, loop->merge);
}

Id new_local(Lowering *l, const Type *type, Id initializer)
{
    l->module->needs_legalizing |= (type->holds & HOLDS_RESOURCE) != 0;
    Id pointer = ssa_pointer_type(l->module, SpvStorageClassFunction, lower_type(l, type));
    const uint32_t operands[] = {SpvStorageClassFunction, initializer};
    Id variable = ssa_new(l->module, SpvOpVariable, pointer, operands, initializer ? 2 : 1);
    return ssa_append(l->module, &l->function->variables, variable);
}
