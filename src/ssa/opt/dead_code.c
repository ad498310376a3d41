/* Removes the instructions, local variables and whole constructs that no side effect depends on. Everything starts out
 * dead. A store to a local variable lives only if the variable does, and a construct only if something in it does. */
#include "ssa/opt/optimizer.h"

/* In a slot. Until a variable is live, its slot has the head of the list of stores to it. */
#define IS_LIVE UINT32_MAX

typedef struct WaitingStore {
    Id store;
    uint32_t next;
} WaitingStore;

typedef struct Sweeper {
    Optimizer *o;
    const Flow *flow;
    ARRAY(WaitingStore) stores; /* from 1 */
} Sweeper;

static bool is_marked_live(const Optimizer *o, Id id)
{
    return opt_slot(o, id) == IS_LIVE;
}

static void mark_live(Sweeper *sweeper, Id id)
{
    Optimizer *o = sweeper->o;
    uint32_t waiting = opt_slot(o, id);
    if (waiting == IS_LIVE || opt_has(o, id, FACT_GLOBAL))
        return;
    opt_set_slot(o, id, IS_LIVE);
    switch (opt_op(o, id)) {
    case SpvOpVariable:
        for (; waiting; waiting = sweeper->stores.items[waiting].next)
            mark_live(sweeper, sweeper->stores.items[waiting].store);
        break;
    case SpvOpFunction:
    case SpvOpFunctionParameter:
    case SpvOpExtInstImport:
    case SpvOpString:
    case SpvOpLabel: break;
    default: opt_push(o, id); break;
    }
}

static void mark_edges_into(Sweeper *sweeper, uint32_t block)
{
    FOR_EACH_EDGE_IN (sweeper->flow, edge, block)
        mark_live(sweeper, flow_block(sweeper->flow, edge->from)->terminator);
}

/* A live construct needs its own branch, and every break and continue that belongs to it. */
static void mark_construct(Sweeper *sweeper, const FlowBlock *header)
{
    mark_live(sweeper, header->terminator);
    mark_edges_into(sweeper, opt_merge_block(sweeper->o, header));
    if (opt_is_loop_header(sweeper->o, header))
        mark_edges_into(sweeper, opt_continue_block(sweeper->o, header));
    if (header->has_loose_branch)
        FOR_EACH_EDGE_OUT (sweeper->flow, edge, opt_note(sweeper->o, header->label)->place)
            mark_edges_into(sweeper, edge->to);
}

static void mark_dependencies(Sweeper *sweeper, Id id)
{
    Optimizer *o = sweeper->o;
    FOR_EACH_USE (o, i, id)
        mark_live(sweeper, opt_operand(o, id, i));

    uint32_t index = opt_note(o, id)->place;
    const FlowBlock *block = flow_block(sweeper->flow, index);
    if (block->parent)
        mark_live(sweeper, flow_block(sweeper->flow, block->parent)->merge);
    if (opt_op(o, id) == SpvOpPhi)
        mark_edges_into(sweeper, index);
    if (id == block->merge)
        mark_construct(sweeper, block);
    else if (block->merge && (id == block->terminator || opt_op(o, block->merge) == SpvOpLoopMerge))
        mark_live(sweeper, block->merge);
}

static bool waits_for_variable(Sweeper *sweeper, Id store)
{
    Optimizer *o = sweeper->o;
    Id root = ssa_root_pointer(o->module, opt_operand(o, store, 0));
    if (opt_op(o, root) != SpvOpVariable || opt_has(o, root, FACT_GLOBAL) || opt_is_volatile_access(o, store))
        return false;
    PUSH(o->cx, sweeper->stores, (WaitingStore){store, opt_slot(o, root)});
    opt_set_slot(o, root, sweeper->stores.count - 1);
    return true;
}

static bool is_needed_anyway(Sweeper *sweeper, Id id, const FlowBlock *block)
{
    const Optimizer *o = sweeper->o;
    switch (opt_op(o, id)) {
    case SpvOpStore: return !waits_for_variable(sweeper, id);
    case SpvOpSelectionMerge:
    case SpvOpLoopMerge: return !flow_block(sweeper->flow, opt_merge_block(o, block))->is_reachable;
    case SpvOpBranch:
    case SpvOpBranchConditional:
    case SpvOpSwitch:
    case SpvOpUnreachable: return false;
    default: return opt_has_side_effect(o, id);
    }
}

static void mark_all_live(Sweeper *sweeper)
{
    Optimizer *o = sweeper->o;
    FOR_EACH_BLOCK (sweeper->flow, index) {
        const FlowBlock *block = flow_block(sweeper->flow, index);
        EDIT_BLOCK (o, id, block->label) {
            opt_note(o, id)->place = index;
            if (is_needed_anyway(sweeper, id, block))
                mark_live(sweeper, id);
        }
    }
    while (o->stack.count)
        mark_dependencies(sweeper, POP(o->stack));
}

/* An assignment keeps nothing alive. It stays even so, or a debugger would show the variable's earlier value. */
static void keep_assignment(Optimizer *o, Id assignment)
{
    Id value = opt_operand(o, assignment, 0);
    if (is_marked_live(o, value) || opt_has(o, value, FACT_GLOBAL) || opt_op(o, value) == SpvOpFunctionParameter)
        return;
    Id undefined = opt_undefined(o, opt_type(o, value));
    opt_operands(o, assignment)[0] = undefined;
}

static void remove_dead(Optimizer *o, Id id)
{
    if (opt_op(o, id) == SSA_OP_ASSIGNMENT) {
        keep_assignment(o, id);
        return;
    }
    /* This may be the chain that kept a live variable in memory. */
    if (opt_op(o, id) == SpvOpAccessChain && is_marked_live(o, opt_operand(o, id, 0)))
        o->routine->is_pending |= opt_storage(o, id) == SpvStorageClassFunction;
    opt_remove(o, id);
}

/* Returns the next block that stays. */
static uint32_t sweep_block(Sweeper *sweeper, uint32_t index)
{
    Optimizer *o = sweeper->o;
    const FlowBlock *block = flow_block(sweeper->flow, index);
    uint32_t next = index + 1;
    if (block->merge && !is_marked_live(o, block->merge)) {
        next = opt_merge_block(o, block);
        Id label = flow_block(sweeper->flow, next)->label;
        opt_rewrite(o, block->terminator, SpvOpBranch, &label, 1);
        opt_inst(o, block->terminator)->next = label;
        o->routine->has_flow = false;
        o->routine->is_pending = true; /* more is known about memory once the paths no longer part */
    }
    EDIT_BLOCK (o, id, block->label)
        if (id != block->terminator && !is_marked_live(o, id))
            remove_dead(o, id);
    return next;
}

static void sweep_variables(Optimizer *o)
{
    InstList *variables = &o->routine->function->variables;
    InstList kept = {0};
    FOR_EACH_INST (o->module, variable, *variables)
        if (is_marked_live(o, variable))
            ssa_append(o->module, &kept, variable);
    *variables = ssa_end_list(o->module, kept);
}

void opt_remove_dead_code(Optimizer *o)
{
    Sweeper sweeper = {.o = o, .flow = opt_flow(o)};
    opt_clear_slots(o);
    PUSH(o->cx, sweeper.stores, (WaitingStore){0});
    mark_all_live(&sweeper);
    for (uint32_t index = ENTRY_BLOCK; index < sweeper.flow->blocks.count;)
        index = sweep_block(&sweeper, index);
    sweep_variables(o);
}
