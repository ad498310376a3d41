#include "ssa/opt/optimizer.h"

bool opt_is_loop_header(const Optimizer *o, const FlowBlock *block)
{
    return block->merge && opt_op(o, block->merge) == SpvOpLoopMerge;
}

uint32_t opt_merge_block(const Optimizer *o, const FlowBlock *header)
{
    return opt_note(o, opt_operand(o, header->merge, 0))->place;
}

uint32_t opt_continue_block(const Optimizer *o, const FlowBlock *header)
{
    return opt_note(o, opt_operand(o, header->merge, 1))->place;
}

static Id constant_case(const Optimizer *o, Id terminator)
{
    const uint32_t *operands = opt_operands(o, terminator);
    uint32_t words = opt_count(o, operands[0]);
    for (uint32_t at = 2; at < opt_count(o, terminator); at += words + 1)
        if (memcmp(&operands[at], opt_operands(o, operands[0]), words * sizeof *operands) == 0)
            return operands[at + words];
    return operands[1];
}

Id opt_constant_target(const Optimizer *o, const FlowBlock *block)
{
    Id terminator = block->terminator;
    SpvOp op = opt_op(o, terminator);
    if ((op != SpvOpBranchConditional && op != SpvOpSwitch) || block->has_loose_branch)
        return NO_ID;
    switch (opt_op(o, opt_operand(o, terminator, 0))) {
    case SpvOpConstantTrue: return opt_operand(o, terminator, 1);
    case SpvOpConstantFalse: return opt_operand(o, terminator, 2);
    case SpvOpConstant: return constant_case(o, terminator);
    default: return NO_ID;
    }
}

static void find_blocks(Optimizer *o, Flow *flow)
{
    FlowBlock *block = &flow->blocks.items[NO_BLOCK];
    FOR_EACH_INST (o->module, id, o->routine->function->body) {
        SpvOp op = opt_op(o, id);
        if (op == SpvOpLabel) {
            opt_note(o, id)->place = flow->blocks.count;
            PUSH(o->cx, flow->blocks, (FlowBlock){.label = id, .subtree = 1});
            block = &LAST(flow->blocks);
        } else if (op == SpvOpSelectionMerge || op == SpvOpLoopMerge) {
            block->merge = id;
        }
        block->terminator = id;
        flow->size++;
    }
}

static void find_edges(Optimizer *o, Flow *flow, uint32_t from)
{
    FlowBlock *block = flow_block(flow, from);
    block->first_out = flow->edges.count;
    LabelOperands labels = ssa_label_operands(o->module, block->terminator);
    for (uint32_t i = 0; i < labels.count; i++) {
        uint32_t to = opt_note(o, *ssa_label_at(labels, i))->place;
        FlowBlock *target = flow_block(flow, to);
        if (flow->edges.items[target->first_in].from == from)
            continue;
        PUSH(o->cx, flow->edges, (Edge){from, to, target->first_in});
        target->first_in = flow->edges.count - 1;
        target->in_count++;
        block->out_count++;
    }
}

static void find_nesting(const Optimizer *o, Flow *flow)
{
    uint32_t open = NO_BLOCK;
    uint32_t depth = 0;
    FOR_EACH_BLOCK (flow, index) {
        FlowBlock *block = flow_block(flow, index);
        if (block->header && !block->is_continue_target) {
            open = flow_block(flow, block->header)->parent;
            depth--;
        }
        block->parent = open;
        if (!block->merge)
            continue;
        open = index;
        depth++;
        flow->depth = MAX(flow->depth, depth);
        flow_block(flow, opt_merge_block(o, block))->header = index;
        if (opt_is_loop_header(o, block)) {
            FlowBlock *next = flow_block(flow, opt_continue_block(o, block));
            next->header = index;
            next->is_continue_target = true;
        }
    }
}

/* Other compilers leave an `if` early, or fall through to a case, on a condition. Such a branch needs its construct. */
static void find_loose_branches(const Optimizer *o, const Flow *flow, uint32_t index)
{
    const FlowBlock *block = flow_block(flow, index);
    if (block->out_count < 2 || block->merge || !block->parent)
        return;
    FlowBlock *header = flow_block(flow, block->parent);
    if (opt_is_loop_header(o, header))
        return;
    bool is_switch = opt_op(o, header->terminator) == SpvOpSwitch;
    bool has_exit = false;
    FOR_EACH_EDGE_OUT (flow, edge, index) {
        uint32_t ended = flow_block(flow, edge->to)->header;
        has_exit |= ended && (is_switch || ended != block->parent);
    }
    header->has_loose_branch |= !has_exit;
}

static uint32_t common_dominator(const Flow *flow, uint32_t a, uint32_t b)
{
    while (a != b) {
        if (a > b)
            a = flow_block(flow, a)->dominator;
        else
            b = flow_block(flow, b)->dominator;
    }
    return a;
}

/* Structured control flow is reducible, so back edges change nothing and one sweep is enough. */
static void find_dominators(Flow *flow)
{
    flow_block(flow, ENTRY_BLOCK)->is_reachable = true;
    for (uint32_t index = ENTRY_BLOCK + 1; index < flow->blocks.count; index++) {
        uint32_t dominator = NO_BLOCK;
        FOR_EACH_EDGE_IN (flow, edge, index)
            if (edge->from < index && flow_block(flow, edge->from)->is_reachable)
                dominator = dominator ? common_dominator(flow, dominator, edge->from) : edge->from;
        flow_block(flow, index)->is_reachable = dominator != NO_BLOCK;
        flow_block(flow, index)->dominator = dominator ? dominator : ENTRY_BLOCK;
    }
}

static void order_blocks(Context *cx, Flow *flow)
{
    uint32_t count = flow->blocks.count - 1;
    RESERVE(cx, flow->order, count);
    flow->order.count = count;
    flow->order.items[0] = ENTRY_BLOCK;

    /* Backwards, each block learns how many of its dominator's descendants come after its own. */
    for (uint32_t index = count; index > ENTRY_BLOCK; index--) {
        FlowBlock *block = flow_block(flow, index);
        FlowBlock *above = flow_block(flow, block->dominator);
        block->rank = above->subtree - 1;
        above->subtree += block->subtree;
    }
    for (uint32_t index = ENTRY_BLOCK + 1; index <= count; index++) {
        FlowBlock *block = flow_block(flow, index);
        const FlowBlock *above = flow_block(flow, block->dominator);
        block->rank = above->rank + above->subtree - block->rank - block->subtree;
        flow->order.items[block->rank] = index;
    }
}

Flow *opt_flow(Optimizer *o)
{
    Flow *flow = &o->routine->flow;
    if (o->routine->has_flow)
        return flow;
    o->routine->has_flow = true;
    flow->blocks.count = flow->edges.count = flow->order.count = flow->size = flow->depth = 0;
    PUSH(o->cx, flow->blocks, (FlowBlock){0});
    PUSH(o->cx, flow->edges, (Edge){0});

    find_blocks(o, flow);
    FOR_EACH_BLOCK (flow, index)
        find_edges(o, flow, index);
    find_nesting(o, flow);
    FOR_EACH_BLOCK (flow, index)
        find_loose_branches(o, flow, index);
    find_dominators(flow);
    order_blocks(o->cx, flow);
    return flow;
}
