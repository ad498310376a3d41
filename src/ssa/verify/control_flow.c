/* Checks that control flow is structured, and that the blocks are in the order that the passes rely on. */
#include "ssa/verify/verifier.h"

/* Nesting, which has to hold before a flow graph can be made. The slot of a label is set once a construct ends there.
 */

static void claim_construct_end(Verifier *v, Id label)
{
    verify_that(v, !opt_slot(&v->o, label), "names a block that is behind it, or that ends another construct");
    opt_set_slot(&v->o, label, v->id);
}

static void open_construct(Verifier *v, Words *open)
{
    Optimizer *o = &v->o;
    SpvOp branch = opt_op(o, opt_next(o, v->id));
    SpvOp other_branch = v->op == SpvOpLoopMerge ? SpvOpBranch : SpvOpSwitch;
    verify_that(v, branch == SpvOpBranchConditional || branch == other_branch, "comes before the wrong kind of branch");
    verify_that(v, open->count < 2 * LIMIT_CONSTRUCT_DEPTH, "is nested too deeply");
    claim_construct_end(v, v->operands[0]);
    PUSH(o->cx, *open, v->operands[0]);
    if (v->op == SpvOpLoopMerge) {
        claim_construct_end(v, v->operands[1]);
        PUSH(o->cx, *open, v->operands[1]);
    }
}

static void verify_nesting(Verifier *v)
{
    Optimizer *o = &v->o;
    Words *open = &o->stack; /* the blocks at which the open constructs end */
    opt_clear_slots(o);
    FOR_EACH_INST (v->module, id, o->routine->function->body) {
        SpvOp op = opt_op(o, id);
        if (op == SpvOpLabel && opt_slot(o, id)) {
            verify_look_at(v, opt_slot(o, id));
            verify_that(v, open->count && POP(*open) == id, "starts a construct that overlaps another");
        } else if (op == SpvOpLabel) {
            opt_set_slot(o, id, id);
        } else if (op == SpvOpSelectionMerge || op == SpvOpLoopMerge) {
            verify_look_at(v, id);
            open_construct(v, open);
        }
    }
}

/* Edges */

/* The constructs that a branch from a block can leave. */
typedef struct Surroundings {
    uint32_t loop, choice; /* the innermost loop, and the innermost switch inside that */
    uint32_t case_start;   /* the case that the block is in, if its parent is a switch */
    uint32_t falls_to;     /* of the start of a case: the case that it runs into */
    bool is_case, is_fallen_into;
} Surroundings;

typedef struct EdgeChecker {
    Verifier *v;
    const Flow *flow;
    Surroundings *around; /* by block; a header is inside its own construct */
} EdgeChecker;

static bool heads_switch(const Optimizer *o, const FlowBlock *block)
{
    return opt_op(o, block->terminator) == SpvOpSwitch;
}

static void find_surroundings(const EdgeChecker *c, uint32_t index)
{
    const Optimizer *o = &c->v->o;
    const FlowBlock *block = flow_block(c->flow, index);
    Surroundings *own = &c->around[index];
    own->loop = opt_is_loop_header(o, block) ? index : c->around[block->parent].loop;
    own->choice = own->loop == index ? NO_BLOCK : c->around[block->parent].choice;
    if (own->is_case)
        own->case_start = index;
    else if (block->header && !block->is_continue_target)
        own->case_start = c->around[block->header].case_start;
    if (!heads_switch(o, block))
        return;

    verify_that(c->v, block->merge, "has no OpSelectionMerge");
    own->choice = index;
    FOR_EACH_EDGE_OUT (c->flow, edge, index)
        c->around[edge->to].is_case = edge->to != opt_merge_block(o, block);
}

static void verify_back_edge(const EdgeChecker *c, uint32_t from, uint32_t to)
{
    const Optimizer *o = &c->v->o;
    const FlowBlock *source = flow_block(c->flow, from);
    const FlowBlock *header = flow_block(c->flow, to);
    verify_that(c->v, opt_is_loop_header(o, header) && source->parent == to && from + 1 == opt_merge_block(o, header),
                "leads backwards, but not from the end of a loop to its header");
}

/* Whether a forward edge is a break or a continue. */
static bool is_structured_exit(const EdgeChecker *c, uint32_t from, uint32_t to)
{
    const Optimizer *o = &c->v->o;
    const Surroundings *around = &c->around[from];
    const FlowBlock *target = flow_block(c->flow, to);
    if (!target->header)
        return false;
    if (target->header == around->choice)
        return true;
    if (target->header != around->loop)
        return false;
    const FlowBlock *loop = flow_block(c->flow, around->loop);
    return target->is_continue_target || from < opt_continue_block(o, loop) || from + 1 == opt_merge_block(o, loop);
}

static void verify_edge_in_switch(const EdgeChecker *c, uint32_t from, uint32_t to)
{
    Surroundings *target = &c->around[to];
    uint32_t start = c->around[from].case_start;
    if (!target->is_case) {
        verify_that(c->v, !target->case_start || target->case_start == start, "leads into the middle of another case");
        target->case_start = start;
        return;
    }
    uint32_t *falls_to = &c->around[start].falls_to;
    verify_that(c->v, *falls_to == to || (!*falls_to && !target->is_fallen_into), "falls through to the wrong case");
    *falls_to = to;
    target->is_fallen_into = true;
}

/* Returns whether the edge ends a construct or a case, rather than staying in it. */
static bool verify_edge(const EdgeChecker *c, uint32_t from, uint32_t to)
{
    const Optimizer *o = &c->v->o;
    const FlowBlock *source = flow_block(c->flow, from);
    const FlowBlock *target = flow_block(c->flow, to);
    if (to <= from) {
        verify_back_edge(c, from, to);
        return true;
    }
    if (is_structured_exit(c, from, to) && !(heads_switch(o, source) && target->header != from))
        return true;

    uint32_t home = source->merge ? from : source->parent;
    const FlowBlock *header = home ? flow_block(c->flow, home) : NULL;
    bool is_in_loop = header && opt_is_loop_header(o, header);
    if (target->header) {
        verify_that(c->v, target->header == home && !is_in_loop,
                    "leaves a construct other than by a break or continue");
        return true;
    }
    verify_that(c->v, target->parent == home, "leads into or out of the middle of a construct");
    if (is_in_loop)
        verify_that(c->v, (from < opt_continue_block(o, header)) == (to < opt_continue_block(o, header)),
                    "leads into the middle of a continue construct");
    if (!header || !heads_switch(o, header) || from == home)
        return false;
    verify_edge_in_switch(c, from, to);
    return c->around[to].is_case;
}

/* A case can fall only into the one that its switch lists next, if need be by way of the default. */
static void verify_case_order(const EdgeChecker *c, const FlowBlock *header)
{
    const Optimizer *o = &c->v->o;
    verify_look_at(c->v, header->terminator);
    LabelOperands labels = ssa_label_operands(o->module, header->terminator);
    uint32_t fallback = opt_note(o, *labels.first)->place;
    bool is_default_listed = false;
    for (uint32_t i = 1; i < labels.count; i++)
        is_default_listed |= *ssa_label_at(labels, i) == *labels.first;

    for (uint32_t i = 1; i < labels.count; i++) {
        uint32_t start = opt_note(o, *ssa_label_at(labels, i))->place;
        uint32_t next = i + 1 < labels.count ? opt_note(o, *ssa_label_at(labels, i + 1))->place : NO_BLOCK;
        uint32_t falls_to = c->around[start].is_case ? c->around[start].falls_to : NO_BLOCK;
        if (falls_to == fallback && !is_default_listed)
            falls_to = c->around[fallback].falls_to;
        verify_that(c->v, !falls_to || next == start || next == falls_to, "has a case that falls into a distant one");
    }
}

static void verify_block_edges(const EdgeChecker *c, uint32_t index)
{
    const Optimizer *o = &c->v->o;
    const FlowBlock *block = flow_block(c->flow, index);
    verify_look_at(c->v, block->terminator);
    find_surroundings(c, index);

    uint32_t ways_on = 0;
    FOR_EACH_EDGE_OUT (c->flow, edge, index)
        ways_on += !verify_edge(c, index, edge->to);
    bool is_selection = block->merge && !opt_is_loop_header(o, block);
    verify_that(c->v, is_selection || ways_on <= 1, "has no OpSelectionMerge");
    if (opt_is_loop_header(o, block)) {
        verify_look_at(c->v, block->merge);
        verify_that(c->v, c->flow->edges.items[block->first_in].from > index, "starts a loop that has no back edge");
    }
}

static void verify_continues_end_in_back_edge(Verifier *v, const Flow *flow)
{
    uint32_t continue_end = NO_BLOCK;
    FOR_EACH_BLOCK (flow, index) {
        const FlowBlock *block = flow_block(flow, index);
        if (block->is_continue_target)
            continue_end = MAX(continue_end, opt_merge_block(&v->o, flow_block(flow, block->header)));
        verify_look_at(v, block->terminator);
        verify_that(v, index >= continue_end || block->out_count, "leaves a continue construct");
    }
}

const Flow *verify_control_flow(Verifier *v)
{
    Optimizer *o = &v->o;
    verify_nesting(v);
    const Flow *flow = opt_flow(o);
    verify_look_at(v, flow_block(flow, ENTRY_BLOCK)->label);
    verify_that(v, !flow_block(flow, ENTRY_BLOCK)->in_count, "starts its function, but is the target of a branch");
    verify_that(v, flow->depth <= LIMIT_CONSTRUCT_DEPTH, "starts a function that is nested too deeply");

    EdgeChecker c = {v, flow, NEW_ARRAY(o->cx, Surroundings, flow->blocks.count)};
    FOR_EACH_BLOCK (flow, index)
        verify_block_edges(&c, index);
    FOR_EACH_BLOCK (flow, index)
        if (heads_switch(o, flow_block(flow, index)))
            verify_case_order(&c, flow_block(flow, index));
    verify_continues_end_in_back_edge(v, flow);
    return flow;
}
