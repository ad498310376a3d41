/* Every path through a continue construct has to lead to the back edge, even one that is never taken. So an unreachable
 * block that inlining or folding has left in one gets a branch to the end of the construct around it. */
#include "ssa/opt/optimizer.h"

static Id way_onwards(const Optimizer *o, const Flow *flow, uint32_t index)
{
    const FlowBlock *header = flow_block(flow, flow_block(flow, index)->parent);
    bool ends_continue = opt_is_loop_header(o, header) && index >= opt_continue_block(o, header);
    return ends_continue ? header->label : opt_operand(o, header->merge, 0);
}

static void lead_onwards(Optimizer *o, const FlowBlock *block, Id target)
{
    opt_rewrite(o, block->terminator, SpvOpBranch, &target, 1);
    opt_add_undefined_parent(o, target, block->label);
    o->routine->has_flow = false;
}

void opt_close_continues(Optimizer *o)
{
    const Flow *flow = opt_flow(o);
    uint32_t continue_end = NO_BLOCK;
    FOR_EACH_BLOCK (flow, index) {
        const FlowBlock *block = flow_block(flow, index);
        if (block->is_continue_target)
            continue_end = MAX(continue_end, opt_merge_block(o, flow_block(flow, block->header)));
        if (index < continue_end && opt_op(o, block->terminator) == SpvOpUnreachable)
            lead_onwards(o, block, way_onwards(o, flow, index));
    }
}
