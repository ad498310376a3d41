/* Leaves a function with one return, at its very end, so that it can be inlined.
 *
 * The body goes inside a switch with only a default, and each return becomes a break. A break leaves just one loop or
 * switch, so a return from inside one also sets a flag, which is tested after it. The new edges would break dominance
 * for a value that outlives its loop, so this is best run before variables are promoted. */
#include "ssa/opt/optimizer.h"

typedef struct NewEdge {
    Id from, to; /* labels */
} NewEdge;

typedef struct ReturnMerger {
    Optimizer *o;
    const Flow *flow;
    Id exit;             /* a label */
    Id result, returned; /* variables */
    bool *is_left_early; /* by header */
    Map tails;
    ARRAY(NewEdge) new_edges;
} ReturnMerger;

static bool is_return(const Optimizer *o, Id id)
{
    return opt_op(o, id) == SpvOpReturn || opt_op(o, id) == SpvOpReturnValue;
}

static bool returns_only_at_end(const Optimizer *o, const Flow *flow)
{
    FOR_EACH_BLOCK (flow, index)
        if (is_return(o, flow_block(flow, index)->terminator) != (index + 1 == flow->blocks.count))
            return false;
    return true;
}

/* The label that a break from the block leads to. */
static Id leave_from(ReturnMerger *merger, const FlowBlock *block)
{
    const Optimizer *o = merger->o;
    for (uint32_t index = block->parent; index; index = flow_block(merger->flow, index)->parent) {
        const FlowBlock *header = flow_block(merger->flow, index);
        if (opt_is_loop_header(o, header) || opt_op(o, header->terminator) == SpvOpSwitch) {
            merger->is_left_early[index] = true;
            return opt_operand(o, header->merge, 0);
        }
    }
    return merger->exit;
}

/* Whether a value is used beyond a construct that is left early, and that it was made in. The slot of a value is the
 * first block at which it would be lost. */
static bool loses_values(const ReturnMerger *merger)
{
    Optimizer *o = merger->o;
    opt_clear_slots(o);
    FOR_EACH_BLOCK (merger->flow, index) {
        const FlowBlock *block = flow_block(merger->flow, index);
        const FlowBlock *parent = block->parent ? flow_block(merger->flow, block->parent) : NULL;
        uint32_t limit = parent ? opt_slot(o, parent->terminator) : NO_BLOCK;
        if (merger->is_left_early[block->parent])
            limit = opt_merge_block(o, parent);
        EDIT_BLOCK (o, id, block->label) {
            opt_set_slot(o, id, limit);
            FOR_EACH_USE (o, i, id) {
                uint32_t lost_at = opt_slot(o, opt_operand(o, id, i));
                bool is_in_phi = lost_at && opt_op(o, id) == SpvOpPhi; /* a parent's label has no slot */
                uint32_t used_at = is_in_phi ? opt_note(o, opt_operand(o, id, i + 1))->place : index;
                if (lost_at && lost_at <= used_at)
                    return true;
            }
        }
    }
    return false;
}

static bool can_merge_returns(ReturnMerger *merger)
{
    const Optimizer *o = merger->o;
    bool leaves_construct = false;
    FOR_EACH_BLOCK (merger->flow, index) {
        const FlowBlock *block = flow_block(merger->flow, index);
        if (is_return(o, block->terminator) || (merger->is_left_early[block->header] && !block->is_continue_target))
            leaves_construct |= leave_from(merger, block) != merger->exit;
    }
    bool returns_resource = opt_has(o, opt_type(o, o->routine->function->id), FACT_RESOURCE);
    return (o->is_legalizing || !returns_resource) && !(leaves_construct && loses_values(merger));
}

/* `label` is that of the block's last part. */
static void turn_into_break(ReturnMerger *merger, const FlowBlock *block, Id label)
{
    Optimizer *o = merger->o;
    Id target = leave_from(merger, block);
    if (merger->result)
        opt_insert(o, SpvOpStore, NO_ID, WORDS(merger->result, opt_operand(o, block->terminator, 0)));
    if (target != merger->exit) {
        if (!merger->returned)
            merger->returned = opt_new_variable(o, opt_bool_type(o), NO_ID);
        opt_insert(o, SpvOpStore, NO_ID, WORDS(merger->returned, opt_bool(o, true)));
    }
    opt_rewrite(o, block->terminator, SpvOpBranch, &target, 1);
    PUSH(o->cx, merger->new_edges, (NewEdge){label, target});
}

/* Returns the label of the rest of the block. */
static Id break_if_returned(ReturnMerger *merger, const FlowBlock *block)
{
    Optimizer *o = merger->o;
    Id rest = opt_new_label(o);
    Id target = leave_from(merger, block);
    o->cursor = block->label;
    FOR_EACH_PHI (o, phi, block->label)
        o->cursor = phi;
    Id returned = opt_insert(o, SpvOpLoad, opt_bool_type(o), &merger->returned, 1);
    opt_insert(o, SpvOpBranchConditional, NO_ID, WORDS(returned, target, rest));
    PUSH(o->cx, merger->new_edges, (NewEdge){block->label, target});
    map_at(o->cx, &merger->tails, block->label)->number = rest;
    return opt_link(o, rest);
}

static void wrap_body(ReturnMerger *merger)
{
    Optimizer *o = merger->o;
    SsaFunction *function = o->routine->function;
    Id first = function->body.first;
    function->body.first = o->cursor = opt_new_label(o);
    opt_inst(o, o->cursor)->next = first;
    if (merger->returned)
        opt_insert(o, SpvOpStore, NO_ID, WORDS(merger->returned, opt_bool(o, false)));
    opt_insert(o, SpvOpSelectionMerge, NO_ID, WORDS(merger->exit, SpvSelectionControlMaskNone));
    opt_insert(o, SpvOpSwitch, NO_ID, WORDS(opt_uint(o, 0), first));

    o->cursor = function->body.last;
    opt_link(o, merger->exit);
    if (merger->result) {
        Id value = opt_insert(o, SpvOpLoad, opt_type(o, function->id), &merger->result, 1);
        function->body.last = opt_insert(o, SpvOpReturnValue, NO_ID, &value, 1);
    } else {
        function->body.last = opt_insert(o, SpvOpReturn, NO_ID, NULL, 0);
    }
}

bool opt_merge_returns(Optimizer *o)
{
    const Flow *flow = opt_flow(o);
    if (returns_only_at_end(o, flow))
        return true;
    ReturnMerger merger = {o, flow, opt_new_label(o), .is_left_early = NEW_ARRAY(o->cx, bool, flow->blocks.count)};
    if (!can_merge_returns(&merger))
        return false;
    Id result_type = opt_type(o, o->routine->function->id);
    if (opt_op(o, result_type) != SpvOpTypeVoid)
        merger.result = opt_new_variable(o, result_type, NO_ID);

    FOR_EACH_BLOCK (flow, index) {
        const FlowBlock *block = flow_block(flow, index);
        bool tests_flag = merger.is_left_early[block->header] && !block->is_continue_target;
        Id label = tests_flag ? break_if_returned(&merger, block) : block->label;
        EDIT_BLOCK (o, id, label)
            if (is_return(o, id))
                turn_into_break(&merger, block, label);
    }
    wrap_body(&merger);
    opt_rename_phi_parents(o, &merger.tails);
    FOR_EACH (const NewEdge, edge, merger.new_edges)
        opt_add_undefined_parent(o, edge->to, edge->from);
    o->routine->has_flow = false;
    return true;
}
