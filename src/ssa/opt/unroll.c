/* Unrolls loops whose number of iterations is bounded by a constant; the outermost first, one level a round.
 *
 * Each copy of the body keeps its tests, and sits in a switch of its own, which a continue breaks out of. The loop
 * stays around them all for the breaks, but never repeats. Folding then removes whichever of these turn out to be idle.
 */
#include "ssa/opt/optimizer.h"

enum {
    MAX_ITERATIONS = 1024,
    MAX_UNROLLED_SIZE = 1 << 14, /* instructions, for one loop */
    MAX_TEST_DEPTH = 4,          /* of the expressions that step and test a counter */
    MAX_TEST_OPERANDS = 4,
};

typedef struct Loop {
    uint32_t header, latch, merge; /* blocks */
    uint32_t copies;               /* 0 if it is not to be unrolled */
} Loop;

typedef struct Unroller {
    Optimizer *o;
    const Flow *flow;
    Loop **loops; /* by block: the chosen loop that it is in */
} Unroller;

static Id phi_input(const Optimizer *o, Id phi, Id parent, bool is_from_parent)
{
    return opt_operand(o, phi, (opt_operand(o, phi, 1) == parent) == is_from_parent ? 0 : 2);
}

/* Counting iterations */

/* The constant that a value has while each counter has the one in its slot, or NO_ID. */
static Id evaluate_in_loop(Optimizer *o, Id id, uint32_t depth)
{
    if (opt_is_constant(o, id))
        return id;
    if (opt_op(o, id) == SpvOpPhi)
        return opt_slot(o, id);
    if (!depth || opt_note(o, id)->effect != EFFECT_NONE || opt_count(o, id) > MAX_TEST_OPERANDS)
        return NO_ID;
    uint32_t operands[MAX_TEST_OPERANDS] = {0};
    memcpy(operands, opt_operands(o, id), opt_count(o, id) * sizeof *operands);
    FOR_EACH_USE (o, i, id) {
        if (opt_op(o, operands[i]) != SpvOpExtInstImport)
            operands[i] = evaluate_in_loop(o, operands[i], depth - 1);
        if (!operands[i])
            return NO_ID;
    }
    return opt_fold(o, id, operands);
}

static void step_counters(const Unroller *u, const Loop *loop, bool is_first)
{
    Optimizer *o = u->o;
    Id header = flow_block(u->flow, loop->header)->label;
    Id latch = flow_block(u->flow, loop->latch)->label;
    FOR_EACH_PHI (o, phi, header)
        opt_push(o, evaluate_in_loop(o, phi_input(o, phi, latch, !is_first), MAX_TEST_DEPTH));
    uint32_t at = 0;
    FOR_EACH_PHI (o, phi, header)
        opt_set_slot(o, phi, o->stack.items[at++]);
    o->stack.count = 0;
}

static bool leaves_loop(const Unroller *u, const Loop *loop, Id label)
{
    const Optimizer *o = u->o;
    Id merge = flow_block(u->flow, loop->merge)->label;
    Id end = flow_block(u->flow, opt_note(o, label)->place)->terminator;
    return label == merge || (opt_op(o, end) == SpvOpBranch && opt_operand(o, end, 0) == merge);
}

/* How many times the loop starts its body, if this branch is what ends it; otherwise 0. */
static uint32_t count_until_exit(const Unroller *u, const Loop *loop, Id branch, uint32_t limit)
{
    Optimizer *o = u->o;
    opt_clear_slots(o);
    for (uint32_t count = 1; count <= limit; count++) {
        step_counters(u, loop, count == 1);
        Id condition = evaluate_in_loop(o, opt_operand(o, branch, 0), MAX_TEST_DEPTH);
        if (!condition)
            return 0;
        if (leaves_loop(u, loop, opt_operand(o, branch, opt_op(o, condition) == SpvOpConstantTrue ? 1 : 2)))
            return count;
    }
    return 0;
}

/* Tries the last test that every iteration passes through, and the first. */
static uint32_t count_iterations(const Unroller *u, const Loop *loop, uint32_t limit)
{
    const Optimizer *o = u->o;
    Id tests[2] = {0};
    for (uint32_t index = loop->latch; index >= loop->header; index = flow_block(u->flow, index)->dominator) {
        Id end = flow_block(u->flow, index)->terminator;
        if (opt_op(o, end) == SpvOpBranchConditional &&
            leaves_loop(u, loop, opt_operand(o, end, 1)) != leaves_loop(u, loop, opt_operand(o, end, 2)))
            tests[tests[0] != NO_ID] = end;
    }
    uint32_t count = tests[1] ? count_until_exit(u, loop, tests[1], limit) : 0;
    return !count && tests[0] ? count_until_exit(u, loop, tests[0], limit) : count;
}

/* Choosing */

/* Such a continue would have two switches to break out of. */
static bool continues_from_switch(const Unroller *u, const Loop *loop)
{
    FOR_EACH_EDGE_IN (u->flow, edge, opt_continue_block(u->o, flow_block(u->flow, loop->header)))
        for (uint32_t index = edge->from; index != loop->header; index = flow_block(u->flow, index)->parent)
            if (opt_op(u->o, flow_block(u->flow, index)->terminator) == SpvOpSwitch)
                return true;
    return false;
}

static bool touches_illegal(const Optimizer *o, Id id)
{
    FOR_EACH_USE (o, i, id)
        if (opt_is_illegal(o, opt_operand(o, id, i)))
            return true;
    return opt_is_illegal(o, id);
}

/* Whether a value comes from nothing but constants and phis, which unrolling may make constants too. */
static bool may_become_constant(const Optimizer *o, Id id, uint32_t depth)
{
    if (opt_is_constant(o, id) || opt_op(o, id) == SpvOpPhi || opt_op(o, id) == SpvOpExtInstImport)
        return true;
    if (!depth || opt_note(o, id)->effect != EFFECT_NONE || opt_count(o, id) > MAX_TEST_OPERANDS)
        return false;
    FOR_EACH_USE (o, i, id)
        if (!may_become_constant(o, opt_operand(o, id, i), depth - 1))
            return false;
    return true;
}

static bool may_become_counted(const Unroller *u, Id loop_merge)
{
    const Optimizer *o = u->o;
    FOR_EACH_EDGE_IN (u->flow, edge, opt_note(o, opt_operand(o, loop_merge, 0))->place) {
        const FlowBlock *exit = flow_block(u->flow, edge->from);
        if (opt_op(o, exit->terminator) == SpvOpBranch)
            exit = flow_block(u->flow, exit->dominator);
        if (opt_op(o, exit->terminator) == SpvOpBranchConditional &&
            may_become_constant(o, opt_operand(o, exit->terminator, 0), MAX_TEST_DEPTH))
            return true;
    }
    return false;
}

/* The loop's size in instructions, or 0 if there is no reason to unroll it. */
static uint32_t size_if_wanted(const Unroller *u, const Loop *loop)
{
    const Optimizer *o = u->o;
    const FlowBlock *header = flow_block(u->flow, loop->header);
    bool is_wanted = o->unrolling == UNROLL_ALL;
    if (o->unrolling == UNROLL_REQUESTED) {
        if (!(opt_operand(o, header->merge, 2) & SpvLoopControlUnrollMask))
            return 0;
        is_wanted = true;
    }
    uint32_t size = 0;
    bool has_obstacle = false;
    bool indexes_local = false;
    for (Id id = header->label; id != flow_block(u->flow, loop->merge)->label; id = opt_next(o, id)) {
        is_wanted = is_wanted || touches_illegal(o, id);
        has_obstacle |=
            opt_op(o, id) == SpvOpControlBarrier || (opt_op(o, id) == SpvOpLoopMerge && !may_become_counted(u, id));
        indexes_local |= opt_op(o, id) == SpvOpAccessChain && opt_storage(o, id) == SpvStorageClassFunction;
        size += opt_op(o, id) != SSA_OP_ASSIGNMENT;
    }

    /* Nothing moves across a barrier or a loop that stays, so copies would only add code. The driver gets the hint. */
    bool is_left_to_driver = o->unrolling == UNROLL_REQUESTED && has_obstacle && !indexes_local;
    return is_wanted && !is_left_to_driver ? size : 0;
}

static bool choose_loop(Unroller *u, uint32_t index)
{
    Optimizer *o = u->o;
    const FlowBlock *header = flow_block(u->flow, index);
    Loop loop = {index, u->flow->edges.items[header->first_in].from, opt_merge_block(o, header), 0};
    uint32_t size = size_if_wanted(u, &loop);
    if (!size || header->in_count != 2 || !flow_block(u->flow, loop.latch)->is_reachable ||
        continues_from_switch(u, &loop))
        return false;
    uint32_t room = MIN(o->budget, (uint32_t)MAX_UNROLLED_SIZE);
    uint32_t limit = MIN(room / size, (uint32_t)MAX_ITERATIONS + 1);
    loop.copies = count_iterations(u, &loop, limit);
    opt_spend(o, loop.copies ? loop.copies * size : limit); /* counting in vain has a cost too */
    if (!loop.copies)
        return false;

    if (!u->loops)
        u->loops = NEW_ARRAY(o->cx, Loop *, u->flow->blocks.count);
    Loop *chosen = arena_copy(&o->cx->arena, &loop, sizeof loop);
    for (; index < loop.merge; index++)
        u->loops[index] = chosen;
    return true;
}

/* Values that outlive their loop. The slot of a value in the body has the value itself, until it has its phi. */

/* The chosen loop that a use takes a value out of, other than through a phi of its merge block. */
static Loop *loop_left_by(const Unroller *u, Id value, Id user, uint32_t block)
{
    const Optimizer *o = u->o;
    Loop *loop = opt_slot(o, value) && opt_op(o, value) != SpvOpLabel ? u->loops[opt_note(o, value)->place] : NULL;
    return loop && loop != u->loops[block] && !(block == loop->merge && opt_op(o, user) == SpvOpPhi) ? loop : NULL;
}

static Id exit_phi(const Unroller *u, const Loop *loop, Id value)
{
    Optimizer *o = u->o;
    if (opt_slot(o, value) == value) {
        FOR_EACH_EDGE_IN (u->flow, edge, loop->merge) {
            opt_push(o, value);
            opt_push(o, flow_block(u->flow, edge->from)->label);
        }
        o->cursor = flow_block(u->flow, loop->merge)->label;
        Id phi = opt_insert_pushed(o, SpvOpPhi, opt_type(o, value), 0);
        ssa_flag(o->module, phi, opt_inst(o, value)->flags & (INST_RELAXED | INST_NON_UNIFORM));
        opt_set_slot(o, value, phi);
    }
    return opt_slot(o, value);
}

static void close_use(const Unroller *u, Id user, uint32_t position, uint32_t block)
{
    Optimizer *o = u->o;
    Id value = opt_operand(o, user, position);
    Loop *loop = loop_left_by(u, value, user, block);
    if (!loop || !loop->copies)
        return;
    /* A phi of pointers or resources is illegal, and with several exits it might not fold away. */
    if (!o->is_legalizing && opt_has(o, opt_type(o, value), FACT_RESOURCE)) {
        loop->copies = flow_block(u->flow, loop->merge)->in_count == 1 ? loop->copies : 0;
        if (!loop->copies)
            return;
    }
    Id phi = exit_phi(u, loop, value);
    opt_operands(o, user)[position] = phi;
}

static void close_loops(const Unroller *u)
{
    Optimizer *o = u->o;
    opt_clear_slots(o);
    uint32_t block = NO_BLOCK;
    FOR_EACH_INST (o->module, id, o->routine->function->body) {
        block += opt_op(o, id) == SpvOpLabel;
        opt_note(o, id)->place = block;
        opt_set_slot(o, id, id);
    }
    block = NO_BLOCK;
    FOR_EACH_INST (o->module, id, o->routine->function->body) {
        block += opt_op(o, id) == SpvOpLabel;
        FOR_EACH_USE (o, i, id)
            close_use(u, id, i, block);
    }
}

/* Copying */

static Id copy_of(const Optimizer *o, Id id)
{
    return opt_slot(o, id) ? opt_slot(o, id) : id;
}

/* Gives each phi of the header, as its copy, the value that it has in the next iteration. */
static void advance_phis(const Unroller *u, const Loop *loop, bool is_first)
{
    Optimizer *o = u->o;
    Id header = flow_block(u->flow, loop->header)->label;
    FOR_EACH_PHI (o, phi, header)
        opt_push(o, copy_of(o, phi_input(o, phi, flow_block(u->flow, loop->latch)->label, !is_first)));
    uint32_t at = 0;
    FOR_EACH_PHI (o, phi, header)
        opt_set_slot(o, phi, o->stack.items[at++]);
    o->stack.count = 0;
}

/* Adds an iteration after the cursor, which is at its label, and leaves the cursor at the label of the next. */
static void add_iteration(const Unroller *u, const Loop *loop, InstList body)
{
    Optimizer *o = u->o;
    const FlowBlock *header = flow_block(u->flow, loop->header);
    Id first = opt_new_label(o);
    Id next = opt_new_label(o);
    opt_set_slot(o, header->label, first);
    InstList copy = opt_clone(o, body);
    opt_remove(o, opt_slot(o, header->merge));
    Id back_branch = opt_slot(o, flow_block(u->flow, loop->latch)->terminator);
    FOR_EACH_USE (o, i, back_branch)
        if (opt_operand(o, back_branch, i) == first)
            opt_operands(o, back_branch)[i] = next;

    Id continue_target = opt_slot(o, opt_operand(o, header->merge, 1));
    opt_insert(o, SpvOpSelectionMerge, NO_ID, WORDS(continue_target, SpvSelectionControlMaskNone));
    opt_insert(o, SpvOpSwitch, NO_ID, WORDS(opt_uint(o, 0), first));
    opt_inst(o, opt_link(o, first))->next = copy.first;
    o->cursor = copy.last;
    opt_link(o, next);
}

/* Adds the exits of the latest iteration to the operands of each phi of the merge block. */
static void collect_exits(Optimizer *o, Id merge, Words *inputs)
{
    FOR_EACH_PHI (o, phi, merge) {
        for (uint32_t i = 0; i < opt_count(o, phi); i++)
            PUSH(o->cx, *inputs, copy_of(o, opt_operand(o, phi, i)));
        inputs++;
    }
}

/* The header becomes that of a loop that runs the iterations, from `first` to the cursor, once. */
static void enclose_iterations(Optimizer *o, const FlowBlock *header, Id first, Id merge)
{
    Id idle = opt_new_label(o);
    opt_insert(o, SpvOpUnreachable, NO_ID, NULL, 0);
    opt_link(o, idle);
    opt_insert(o, SpvOpBranch, NO_ID, &header->label, 1);
    opt_inst(o, o->cursor)->next = merge;

    opt_inst(o, o->cursor = header->label)->next = first;
    opt_insert(o, SpvOpLoopMerge, NO_ID, WORDS(merge, idle, SpvLoopControlMaskNone));
    opt_insert(o, SpvOpBranch, NO_ID, &first, 1);
}

static void unroll_loop(const Unroller *u, const Loop *loop)
{
    Optimizer *o = u->o;
    const FlowBlock *header = flow_block(u->flow, loop->header);
    Id merge = flow_block(u->flow, loop->merge)->label;
    InstList body = {opt_next(o, header->label), flow_block(u->flow, loop->merge - 1)->terminator};
    while (opt_op(o, body.first) == SpvOpPhi)
        body.first = opt_next(o, body.first);
    uint32_t phi_count = 0;
    FOR_EACH_PHI (o, phi, merge)
        phi_count++;
    Words *inputs = NEW_ARRAY(o->cx, Words, phi_count);

    opt_clear_slots(o);
    Id first = o->cursor = opt_new_label(o);
    for (uint32_t i = 0; i < loop->copies; i++) {
        advance_phis(u, loop, i == 0);
        add_iteration(u, loop, body);
        collect_exits(o, merge, inputs);
    }
    FOR_EACH_PHI (o, phi, merge) {
        opt_rewrite(o, phi, SpvOpPhi, inputs->items, inputs->count);
        inputs++;
    }
    enclose_iterations(o, header, first, merge);
}

void opt_unroll_loops(Optimizer *o)
{
    if (o->unrolling == UNROLL_NONE)
        return;
    Unroller u = {.o = o, .flow = opt_flow(o)};
    for (uint32_t index = ENTRY_BLOCK; index < u.flow->blocks.count && u.flow->depth < LIMIT_CONSTRUCT_DEPTH; index++)
        if (opt_is_loop_header(o, flow_block(u.flow, index)) && choose_loop(&u, index))
            index = u.loops[index]->merge - 1;
    if (!u.loops)
        return;

    close_loops(&u);
    FOR_EACH_BLOCK (u.flow, index) {
        const Loop *loop = u.loops[index];
        if (loop && loop->header == index && loop->copies) {
            unroll_loop(&u, loop);
            o->routine->has_flow = false;
            o->routine->is_pending = true;
        }
    }
}
