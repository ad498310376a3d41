/* Folds branches on constants, dissolves the constructs that no longer choose or repeat anything, and removes the
 * blocks that control cannot reach. A construct that stays keeps its merge block and continue target, if only empty. */
#include "ssa/opt/optimizer.h"

typedef struct Fate {
    uint32_t entries;    /* how many live blocks branch forwards to it */
    uint32_t last_entry; /* the latest of them */
    Id only_target;      /* the one label that its terminator was cut down to */
    bool is_live;
    bool is_dissolved; /* a header that is one no more */
} Fate;

typedef struct BranchFolder {
    Optimizer *o;
    const Flow *flow;
    Fate *fates; /* by block */
    bool has_changes;
} BranchFolder;

/* Whether control comes to a block in at most one way, and that from the end of the construct's own sequence. */
static bool follows_in_sequence(const BranchFolder *f, uint32_t block, uint32_t header)
{
    const Fate *fate = &f->fates[block];
    if (fate->entries != 1)
        return fate->entries == 0;
    uint32_t from = fate->last_entry;
    if (!f->fates[from].only_target && opt_op(f->o, flow_block(f->flow, from)->terminator) != SpvOpBranch)
        return false;
    if (from != header)
        from = flow_block(f->flow, from)->parent;
    while (from != header && f->fates[from].is_dissolved)
        from = flow_block(f->flow, from)->parent;
    return from == header;
}

static void dissolve(BranchFolder *f, uint32_t header)
{
    f->fates[header].is_dissolved = f->has_changes = true;
}

/* The header of the loop whose back edge leaves this block, or NO_BLOCK. */
static uint32_t repeated_header(const BranchFolder *f, uint32_t block)
{
    FOR_EACH_EDGE_OUT (f->flow, edge, block)
        if (edge->to <= block)
            return edge->to;
    return NO_BLOCK;
}

/* A loop must have its back edge, so one that is never taken can go only with the loop. */
static bool can_fold_to(BranchFolder *f, uint32_t block, Id target)
{
    uint32_t loop = repeated_header(f, block);
    if (!loop || flow_block(f->flow, loop)->label == target)
        return true;
    const FlowBlock *header = flow_block(f->flow, loop);
    if (f->fates[opt_merge_block(f->o, header)].entries ||
        !follows_in_sequence(f, opt_continue_block(f->o, header), loop))
        return false;
    dissolve(f, loop);
    return true;
}

static bool takes_edge(const BranchFolder *f, uint32_t from, uint32_t to)
{
    const Fate *fate = &f->fates[from];
    return fate->is_live && (!fate->only_target || fate->only_target == flow_block(f->flow, to)->label);
}

static void follow_terminator(BranchFolder *f, uint32_t index)
{
    const Optimizer *o = f->o;
    const FlowBlock *block = flow_block(f->flow, index);
    Id target = opt_constant_target(o, block);
    if (target && can_fold_to(f, index, target)) {
        f->fates[index].only_target = target;
        f->has_changes |= opt_count(o, block->terminator) > 2;
        if (block->merge && !opt_is_loop_header(o, block) && opt_op(o, block->terminator) == SpvOpBranchConditional)
            dissolve(f, index);
    }
    FOR_EACH_EDGE_OUT (f->flow, edge, index) {
        if (edge->to > index && takes_edge(f, index, edge->to)) {
            f->fates[edge->to].entries++;
            f->fates[edge->to].last_entry = index;
        }
    }
}

/* A switch with one way to go, or a loop that never repeats, is needed only for the breaks out of it. */
static void close_construct(BranchFolder *f, uint32_t index, uint32_t merge)
{
    const FlowBlock *header = flow_block(f->flow, index);
    bool runs_once = opt_is_loop_header(f->o, header) ? !f->fates[opt_continue_block(f->o, header)].is_live
                                                      : f->fates[index].only_target != NO_ID;
    if (f->fates[index].is_live && runs_once && follows_in_sequence(f, merge, index))
        dissolve(f, index);
}

static bool is_empty_stub(const Optimizer *o, const FlowBlock *block)
{
    SpvOp end = block->is_continue_target ? SpvOpBranch : SpvOpUnreachable;
    return block->header && opt_next(o, block->label) == block->terminator && opt_op(o, block->terminator) == end &&
           (!block->is_continue_target || opt_note(o, opt_operand(o, block->terminator, 0))->place == block->header);
}

static void decide_fates(BranchFolder *f)
{
    FOR_EACH_BLOCK (f->flow, index) {
        const FlowBlock *block = flow_block(f->flow, index);
        if (block->header && !block->is_continue_target)
            close_construct(f, block->header, index);
        f->fates[index].is_live = index == ENTRY_BLOCK || f->fates[index].entries;
        if (f->fates[index].is_live)
            follow_terminator(f, index);
        else
            f->has_changes |= !is_empty_stub(f->o, block);
    }
}

/* Rewriting */

static bool is_kept_header(const BranchFolder *f, uint32_t index)
{
    return f->fates[index].is_live && !f->fates[index].is_dissolved;
}

static void trim_phi(BranchFolder *f, Id phi, uint32_t index)
{
    Optimizer *o = f->o;
    for (uint32_t i = 0; i < opt_count(o, phi); i += 2) {
        if (takes_edge(f, opt_note(o, opt_operand(o, phi, i + 1))->place, index)) {
            opt_push(o, opt_operand(o, phi, i));
            opt_push(o, opt_operand(o, phi, i + 1));
        }
    }
    const FlowBlock *block = flow_block(f->flow, index);
    if (opt_is_loop_header(o, block) && is_kept_header(f, index) && !f->fates[opt_continue_block(o, block)].is_live) {
        opt_push(o, opt_undefined(o, opt_type(o, phi)));
        opt_push(o, opt_operand(o, block->merge, 1));
    }
    opt_rewrite_pushed(o, phi, SpvOpPhi);
}

static void rewrite_live_block(BranchFolder *f, uint32_t index)
{
    Optimizer *o = f->o;
    const FlowBlock *block = flow_block(f->flow, index);
    const Fate *fate = &f->fates[index];
    FOR_EACH_PHI (o, phi, block->label)
        trim_phi(f, phi, index);
    if (fate->is_dissolved)
        opt_remove(o, block->merge);
    if (fate->only_target && opt_op(o, block->terminator) == SpvOpSwitch && !fate->is_dissolved)
        opt_rewrite(o, block->terminator, SpvOpSwitch, WORDS(opt_operand(o, block->terminator, 0), fate->only_target));
    else if (fate->only_target)
        opt_rewrite(o, block->terminator, SpvOpBranch, &fate->only_target, 1);
}

static void rewrite_stub(const BranchFolder *f, const FlowBlock *block)
{
    Optimizer *o = f->o;
    opt_inst(o, block->label)->next = block->terminator;
    if (block->is_continue_target)
        opt_rewrite(o, block->terminator, SpvOpBranch, &flow_block(f->flow, block->header)->label, 1);
    else
        opt_rewrite(o, block->terminator, SpvOpUnreachable, NULL, 0);
}

void opt_fold_branches(Optimizer *o)
{
    const Flow *flow = opt_flow(o);
    if (flow->order.count == 1)
        return;
    BranchFolder f = {o, flow, NEW_ARRAY(o->cx, Fate, flow->blocks.count), false};
    decide_fates(&f);
    if (!f.has_changes)
        return;

    InstList body = {0};
    FOR_EACH_BLOCK (flow, index) {
        const FlowBlock *block = flow_block(flow, index);
        if (f.fates[index].is_live)
            rewrite_live_block(&f, index);
        else if (is_kept_header(&f, block->header))
            rewrite_stub(&f, block);
        else
            continue;
        ssa_append(o->module, &body, block->label);
        body.last = block->terminator;
    }

    o->routine->function->body = ssa_end_list(o->module, body);
    o->routine->has_flow = false;
    o->routine->is_pending = true;
}
