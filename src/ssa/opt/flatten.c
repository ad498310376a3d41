/* Turns a selection whose arms only compute a few values into straight code, with a select for each phi. */
#include "ssa/opt/optimizer.h"

enum { MAX_SPECULATED = 3 }; /* instructions in an arm */

/* Reading one cannot fault, unlike a buffer that the branch may guard. */
static bool is_push_constant_member(const Optimizer *o, Id pointer)
{
    if (opt_op(o, pointer) != SpvOpAccessChain || opt_count(o, pointer) != 2)
        return false;
    Id block = opt_operand(o, pointer, 0);
    return opt_op(o, block) == SpvOpVariable && opt_operand(o, block, 0) == SpvStorageClassPushConstant &&
           opt_op(o, opt_pointee(o, block)) == SpvOpTypeStruct;
}

/* Whether running it when its arm is not taken is harmless and cheap. */
static bool can_speculate(const Optimizer *o, Id id)
{
    SpvOp op = opt_op(o, id);
    if (op == SpvOpLoad)
        return is_push_constant_member(o, opt_operand(o, id, 0)) && !opt_is_aggregate(o, opt_type(o, id));
    if (op == SpvOpAccessChain)
        return is_push_constant_member(o, id);
    bool may_divide_by_zero = op >= SpvOpUDiv && op <= SpvOpSMod && op != SpvOpFDiv;
    return opt_note(o, id)->effect == EFFECT_NONE && !may_divide_by_zero && op != SpvOpExtInst &&
           op != SpvOpVectorExtractDynamic && !opt_has(o, opt_type(o, id), FACT_RESOURCE);
}

static bool is_cheap_arm(const Optimizer *o, const FlowBlock *arm, Id merge)
{
    if (opt_op(o, arm->terminator) != SpvOpBranch || opt_operand(o, arm->terminator, 0) != merge || arm->in_count != 1)
        return false;
    uint32_t size = 0;
    for (Id id = opt_next(o, arm->label); id != arm->terminator; id = opt_next(o, id))
        if (opt_op(o, id) != SSA_OP_ASSIGNMENT && (++size > MAX_SPECULATED || !can_speculate(o, id)))
            return false;
    return true;
}

static bool can_flatten(const Optimizer *o, const Flow *flow, uint32_t index)
{
    const FlowBlock *header = flow_block(flow, index);
    if (!header->merge || opt_is_loop_header(o, header) || opt_op(o, header->terminator) != SpvOpBranchConditional ||
        (opt_operand(o, header->merge, 1) & SpvSelectionControlDontFlattenMask))
        return false;
    uint32_t end = opt_merge_block(o, header);
    const FlowBlock *merge = flow_block(flow, end);
    if (end > index + 3 || merge->in_count != 2 || opt_is_loop_header(o, merge))
        return false;
    FOR_EACH_EDGE_OUT (flow, edge, index)
        if (edge->to <= index || edge->to > end)
            return false;
    for (uint32_t arm = index + 1; arm < end; arm++)
        if (!is_cheap_arm(o, flow_block(flow, arm), merge->label))
            return false;
    FOR_EACH_PHI (o, phi, merge->label)
        if (!opt_can_select(o, opt_type(o, phi)))
            return false;
    return true;
}

static void select_for_phis(Optimizer *o, const FlowBlock *header, const FlowBlock *merge)
{
    Id condition = opt_operand(o, header->terminator, 0);
    Id true_target = opt_operand(o, header->terminator, 1);
    Id true_parent = true_target == merge->label ? header->label : true_target;
    EDIT_BLOCK (o, id, merge->label) {
        if (opt_op(o, id) != SpvOpPhi)
            break;
        uint32_t true_at = opt_operand(o, id, 1) == true_parent ? 0 : 2;
        Id if_true = opt_operand(o, id, true_at);
        Id if_false = opt_operand(o, id, 2 - true_at);
        if (if_true == condition || if_false == condition)
            opt_rewrite(o, id, if_true == condition ? SpvOpLogicalOr : SpvOpLogicalAnd, WORDS(if_true, if_false));
        else
            opt_rewrite(o, id, SpvOpSelect, WORDS(opt_condition_for(o, condition, opt_type(o, id)), if_true, if_false));
    }
}

static void flatten_selection(Optimizer *o, const Flow *flow, uint32_t index)
{
    const FlowBlock *header = flow_block(flow, index);
    uint32_t end = opt_merge_block(o, header);
    select_for_phis(o, header, flow_block(flow, end));
    opt_remove(o, header->merge);
    for (Id id = header->terminator; id != flow_block(flow, end)->label; id = opt_next(o, id))
        if (opt_op(o, id) == SSA_OP_ASSIGNMENT) /* both arms now run */
            opt_remove(o, id);
    for (; index < end; index++) {
        opt_remove(o, flow_block(flow, index)->terminator);
        opt_replace(o, flow_block(flow, index + 1)->label, opt_resolved(o, header->label));
    }
    o->routine->has_flow = false;
}

void opt_flatten_selections(Optimizer *o)
{
    const Flow *flow = opt_flow(o);
    FOR_EACH_BLOCK (flow, index)
        if (can_flatten(o, flow, index))
            flatten_selection(o, flow, index);
    if (!o->routine->has_flow)
        opt_resolve_routine(o);
}
