#include "ssa/passes.h"

/* How many words each value of a switch takes. */
static uint32_t case_words(const Module *module, Id id)
{
    return ssa_operands(module, ssa_type(module, ssa_operands(module, id)[0]))[0] > 32 ? 2 : 1;
}

SpvOperands ssa_walk_operands(const Module *module, Id id)
{
    const Inst *inst = ssa_inst(module, id);
    uint32_t number_words = inst->op == SpvOpSwitch ? case_words(module, id) : 0;
    return spirv_operands(inst->op, ssa_operands(module, id), inst->count, number_words);
}

LabelOperands ssa_label_operands(const Module *module, Id id)
{
    uint32_t *operands = ssa_operands(module, id);
    switch (ssa_op(module, id)) {
    case SpvOpBranch:
    case SpvOpSelectionMerge: return (LabelOperands){operands, 1, 1};
    case SpvOpLoopMerge: return (LabelOperands){operands, 2, 1};
    case SpvOpBranchConditional: return (LabelOperands){operands + 1, 2, 1};
    case SpvOpSwitch: {
        uint32_t stride = 1 + case_words(module, id);
        return (LabelOperands){operands + 1, 1 + (ssa_inst(module, id)->count - 2U) / stride, stride};
    }
    default: return (LabelOperands){0};
    }
}

Id ssa_next_id(SpvOperands *walk)
{
    while (spirv_next_operand(walk))
        if (spirv_category(walk->kind) == SPV_CATEGORY_ID)
            return walk->words[walk->first];
    return NO_ID;
}

uint32_t ssa_walk_for_literals(const Module *module, Id id)
{
    if (ssa_op(module, id) == SpvOpConstant)
        return UINT32_MAX;
    if (ssa_op(module, id) == SSA_OP_ASSIGNMENT)
        return BIT(1);
    SpvOperands walk = ssa_walk_operands(module, id);
    uint32_t mask = 0;
    while (walk.first + walk.count < LITERAL_MASK_BITS && spirv_next_operand(&walk))
        for (uint32_t i = walk.first; i < MIN(walk.first + walk.count, (uint32_t)LITERAL_MASK_BITS); i++)
            mask |= spirv_category(walk.kind) == SPV_CATEGORY_ID ? 0 : BIT(i);
    return walk.fault ? UNKNOWN_OPERANDS : mask;
}

uint32_t ssa_statement_literals(SpvOp op)
{
    switch (op) {
    case SpvOpName:
    case SpvOpMemberName:
    case SpvOpDecorate:
    case SpvOpMemberDecorate:
    case SpvOpDecorateString:
    case SpvOpMemberDecorateString:
    case SpvOpExecutionMode: return ~BIT(0);
    case SpvOpDecorateId:
    case SpvOpExecutionModeId: return BIT(1);
    case SpvOpMemberDecorateIdEXT: return BIT(1) | BIT(2);
    case SpvOpSource: return ~BIT(2);
    default: return UINT32_MAX;
    }
}
