/* Promotes local variables to values: places phis on the iterated dominance frontiers of their stores, then renames
 * down the dominator tree. An access to a fixed part of one becomes an extraction or an insertion. */
#include "ssa/opt/optimizer.h"

/* A phi with more would not fit in an instruction. */
enum { MAX_PHI_PARENTS = (SPV_MAX_INSTRUCTION_WORDS - 3) / 2 };

enum { MAX_LIVENESS_STEPS = 128 };

/* The slot of a variable, and of a chain to a fixed part of it, has its number. */
typedef struct Local {
    Id variable;
    uint32_t stores, store_count; /* a list of blocks */
    uint32_t reads;               /* a list of the blocks that read what they have not stored themselves */
    uint32_t values; /* a list of blocks and values: a stack of those that it has had on the way down the tree */
    uint32_t accesses;
    bool is_pinned;
} Local;

/* An item of one of the lists. */
typedef struct Link {
    uint32_t key;
    Id value;
    uint32_t next;
} Link;

typedef struct Junction {
    uint32_t frontier; /* a list of blocks */
    uint32_t phis;     /* a list of locals and their phis */
    uint32_t filled;   /* how many parents those have so far */

    /* The latest local that is stored here, that is live on entry, and that needs a phi. */
    uint32_t stored, live, joined;
} Junction;

typedef struct Promoter {
    Optimizer *o;
    const Flow *flow;
    ARRAY(Local) locals; /* from 1 */
    ARRAY(Link) links;   /* from 1 */
    Junction *junctions; /* by block */
    bool has_pinned;
} Promoter;

#define FOR_EACH_LINK(p, at, list) for (uint32_t at = (list); at; (at) = (p)->links.items[at].next)

static void add_link(Promoter *p, uint32_t *list, uint32_t key, Id value)
{
    PUSH(p->o->cx, p->links, (Link){key, value, *list});
    *list = p->links.count - 1;
}

/* Anything else gives local 0, which is pinned. */
static Local *local_of(const Promoter *p, Id pointer)
{
    return &p->locals.items[opt_slot(p->o, pointer)];
}

/* Finding what can be promoted */

static bool is_fixed_chain(const Optimizer *o, Id chain)
{
    Id type = opt_pointee(o, opt_operand(o, chain, 0));
    for (uint32_t i = 1; i < opt_count(o, chain); i++) {
        uint32_t index = opt_index(o, opt_operand(o, chain, i));
        if (index >= opt_part_count(o, type))
            return false;
        type = opt_part_type(o, type, index);
    }
    return opt_count(o, chain) > 1 && opt_op(o, opt_operand(o, chain, 0)) == SpvOpVariable;
}

static void survey_local_access(Promoter *p, Local *local, Id access, uint32_t block)
{
    const Optimizer *o = p->o;
    bool is_store = opt_op(o, access) == SpvOpStore;
    bool is_whole = opt_operand(o, access, 0) == local->variable;
    local->accesses++;
    bool is_stored_here = p->links.items[local->stores].key == block;
    if (!is_stored_here && !(is_store && is_whole) && p->links.items[local->reads].key != block)
        add_link(p, &local->reads, block, NO_ID);
    if (!is_stored_here && is_store) {
        add_link(p, &local->stores, block, NO_ID);
        local->store_count++;
    }

    /* An aggregate that was too large to split is better updated in memory. */
    local->is_pinned |= is_store && !is_whole && opt_is_aggregate(o, opt_pointee(o, local->variable));
    local->is_pinned |= opt_is_volatile_access(o, access);
}

static void survey_local_uses(Promoter *p, Id id, uint32_t block)
{
    Optimizer *o = p->o;
    SpvOp op = opt_op(o, id);
    FOR_EACH_USE (o, i, id) {
        uint32_t number = opt_slot(o, opt_operand(o, id, i));
        if (!number)
            continue;
        if (i == 0 && (op == SpvOpLoad || op == SpvOpStore))
            survey_local_access(p, &p->locals.items[number], id, block);
        else if (op == SpvOpAccessChain && is_fixed_chain(o, id))
            opt_set_slot(o, id, number);
        else
            p->locals.items[number].is_pinned = true;
    }
}

static bool find_locals(Promoter *p)
{
    Optimizer *o = p->o;
    opt_clear_slots(o);
    PUSH(o->cx, p->locals, (Local){.is_pinned = true});
    FOR_EACH_INST (o->module, variable, o->routine->function->variables) {
        opt_set_slot(o, variable, p->locals.count);
        PUSH(o->cx, p->locals, (Local){.variable = variable});
    }
    RESERVE(o->cx, p->links, 3 * (size_t)p->locals.count + p->flow->blocks.count);
    PUSH(o->cx, p->links, (Link){0});

    uint32_t block = NO_BLOCK;
    FOR_EACH_INST (o->module, id, o->routine->function->body) {
        if (opt_op(o, id) != SpvOpLabel)
            survey_local_uses(p, id, block);
        else if (flow_block(p->flow, ++block)->in_count > MAX_PHI_PARENTS)
            return false;
    }
    uint32_t pinned = 0;
    FOR_EACH (const Local, local, p->locals)
        pinned += local->is_pinned;
    p->has_pinned = pinned > 1;
    return pinned < p->locals.count;
}

/* Placing phis */

static void find_frontiers(Promoter *p)
{
    const Flow *flow = p->flow;
    FOR_EACH_BLOCK (flow, join) {
        FOR_EACH_EDGE_IN (flow, edge, join) {
            uint32_t block = edge->from;
            while (flow_block(flow, block)->is_reachable && block != flow_block(flow, join)->dominator &&
                   p->links.items[p->junctions[block].frontier].key != join) {
                add_link(p, &p->junctions[block].frontier, join, NO_ID);
                block = flow_block(flow, block)->dominator;
            }
        }
    }
}

/* Marks the blocks at whose start the local's value may still be read. It gives up, and returns false, on a local that
 * lives long: following all of those would take quadratic time, and most of their phis are needed anyway. */
static bool find_live_blocks(Promoter *p, uint32_t number)
{
    Optimizer *o = p->o;
    FOR_EACH_LINK (p, at, p->locals.items[number].stores)
        p->junctions[p->links.items[at].key].stored = number;
    FOR_EACH_LINK (p, at, p->locals.items[number].reads) {
        p->junctions[p->links.items[at].key].live = number;
        opt_push(o, p->links.items[at].key);
    }
    for (uint32_t steps = 0; o->stack.count;) {
        uint32_t block = POP(o->stack);
        steps += flow_block(p->flow, block)->in_count;
        if (steps > MAX_LIVENESS_STEPS) {
            o->stack.count = 0;
            return false;
        }
        FOR_EACH_EDGE_IN (p->flow, edge, block) {
            Junction *before = &p->junctions[edge->from];
            if (before->stored != number && before->live != number) {
                before->live = number;
                opt_push(o, edge->from);
            }
        }
    }
    return true;
}

/* Leaves on the stack the blocks that store to the local, and then those that need a phi for it. */
static void find_joins(Promoter *p, uint32_t number)
{
    Optimizer *o = p->o;
    bool knows_liveness = find_live_blocks(p, number);
    FOR_EACH_LINK (p, at, p->locals.items[number].stores)
        opt_push(o, p->links.items[at].key);
    for (uint32_t i = 0; i < o->stack.count; i++) {
        FOR_EACH_LINK (p, at, p->junctions[o->stack.items[i]].frontier) {
            Junction *join = &p->junctions[p->links.items[at].key];
            if (join->joined != number && (!knows_liveness || join->live == number)) {
                join->joined = number;
                opt_push(o, p->links.items[at].key);
            }
        }
    }
}

static void add_phi(Promoter *p, uint32_t number, uint32_t block)
{
    Optimizer *o = p->o;
    Id variable = p->locals.items[number].variable;
    uint32_t base = o->stack.count;
    for (uint32_t i = 0; i < 2 * flow_block(p->flow, block)->in_count; i++)
        opt_push(o, NO_ID);
    o->cursor = flow_block(p->flow, block)->label;
    Id phi = opt_insert_pushed(o, SpvOpPhi, opt_pointee(o, variable), base);
    ssa_flag(o->module, phi, opt_inst(o, variable)->flags & INST_RELAXED);
    add_link(p, &p->junctions[block].phis, number, phi);
}

/* A variable that is seldom touched, but lives across a join of very many paths, is smaller in memory. A driver will
 * promote it just the same. */
static bool are_phis_too_large(const Optimizer *o, const Local *local, uint64_t phis, uint64_t parents)
{
    enum { PHI_WORDS = 3, PARENT_WORDS = 2, ACCESS_WORDS = 4, VARIABLE_WORDS = 4 };
    enum { TOLERATED_GROWTH = 4, FREE_WORDS = 256 };
    uint64_t saved = (uint64_t)ACCESS_WORDS * local->accesses + VARIABLE_WORDS;
    uint64_t allowed = o->is_for_size ? saved : TOLERATED_GROWTH * saved + FREE_WORDS;
    return !o->is_legalizing && PHI_WORDS * phis + PARENT_WORDS * parents > allowed;
}

static void place_phis(Promoter *p, uint32_t number)
{
    Optimizer *o = p->o;
    Local *local = &p->locals.items[number];
    find_joins(p, number);
    uint64_t cost = 0;
    for (uint32_t i = local->store_count; i < o->stack.count; i++)
        cost += flow_block(p->flow, o->stack.items[i])->in_count;
    bool is_too_costly = are_phis_too_large(o, local, o->stack.count - local->store_count, cost) || !opt_spend(o, cost);
    local->is_pinned = is_too_costly && !opt_has(o, opt_pointee(o, local->variable), FACT_RESOURCE);
    for (uint32_t i = local->store_count; !local->is_pinned && i < o->stack.count; i++)
        add_phi(p, number, o->stack.items[i]);
    o->stack.count = 0;
}

/* Renaming */

static Id current_value(Promoter *p, Local *local, uint32_t block)
{
    while (local->values && !flow_dominates(p->flow, p->links.items[local->values].key, block))
        local->values = p->links.items[local->values].next;
    if (local->values)
        return p->links.items[local->values].value;
    if (opt_count(p->o, local->variable) > 1)
        return opt_operand(p->o, local->variable, 1);
    return opt_undefined(p->o, opt_pointee(p->o, local->variable));
}

static void set_value(Promoter *p, Local *local, uint32_t block, Id value)
{
    if (p->links.items[local->values].key == block)
        p->links.items[local->values].value = value;
    else
        add_link(p, &local->values, block, value);
}

static void push_fixed_indices(Optimizer *o, Id chain)
{
    for (uint32_t i = 1; i < opt_count(o, chain); i++)
        opt_push(o, opt_index(o, opt_operand(o, chain, i)));
}

static void promote_load(Promoter *p, Local *local, Id load, uint32_t block)
{
    Optimizer *o = p->o;
    Id pointer = opt_operand(o, load, 0);
    Id value = current_value(p, local, block);
    if (pointer == local->variable) {
        /* It may be the index that kept another variable in memory. */
        o->routine->is_pending |= p->has_pinned && opt_op(o, value) == SpvOpConstant;
        opt_replace(o, load, value);
        return;
    }
    opt_push(o, value);
    push_fixed_indices(o, pointer);
    opt_rewrite_pushed(o, load, SpvOpCompositeExtract);
}

static void promote_store(Promoter *p, Local *local, Id store, uint32_t block)
{
    Optimizer *o = p->o;
    Id pointer = opt_operand(o, store, 0);
    Id value = opt_operand(o, store, 1);
    if (pointer != local->variable) {
        opt_push(o, value);
        opt_push(o, current_value(p, local, block));
        push_fixed_indices(o, pointer);
        value = opt_insert_pushed(o, SpvOpCompositeInsert, opt_pointee(o, local->variable), 0);
        ssa_flag(o->module, value, opt_inst(o, local->variable)->flags & INST_RELAXED);
    }
    set_value(p, local, block, value);
    opt_note_assignment(o, store, local->variable, value);
    opt_remove(o, store);
}

static void fill_phis(Promoter *p, uint32_t from, uint32_t to)
{
    uint32_t position = 2 * p->junctions[to].filled++;
    FOR_EACH_LINK (p, at, p->junctions[to].phis) {
        Link phi = p->links.items[at];
        Id value = current_value(p, &p->locals.items[phi.key], from);
        opt_operands(p->o, phi.value)[position] = value;
        opt_operands(p->o, phi.value)[position + 1] = flow_block(p->flow, from)->label;
    }
}

static void note_joined_values(Promoter *p, uint32_t block)
{
    Optimizer *o = p->o;
    Id last = flow_block(p->flow, block)->label;
    FOR_EACH_PHI (o, phi, last)
        last = phi;
    FOR_EACH_LINK (p, at, p->junctions[block].phis)
        last = opt_note_assignment(o, last, p->locals.items[p->links.items[at].key].variable, p->links.items[at].value);
}

static void rename_in_block(Promoter *p, uint32_t block)
{
    Optimizer *o = p->o;
    FOR_EACH_LINK (p, at, p->junctions[block].phis)
        set_value(p, &p->locals.items[p->links.items[at].key], block, p->links.items[at].value);
    if (o->origins.count)
        note_joined_values(p, block);
    EDIT_BLOCK (o, id, flow_block(p->flow, block)->label) {
        opt_resolve_operands(o, id);
        SpvOp op = opt_op(o, id);
        Local *local = op == SpvOpLoad || op == SpvOpStore ? local_of(p, opt_operand(o, id, 0)) : NULL;
        if (local && !local->is_pinned)
            (op == SpvOpLoad ? promote_load : promote_store)(p, local, id, block);
    }
    FOR_EACH_EDGE_OUT (p->flow, edge, block)
        fill_phis(p, block, edge->to);
}

void opt_promote_variables(Optimizer *o)
{
    if (!o->routine->function->variables.first)
        return;
    Promoter p = {.o = o, .flow = opt_flow(o)};
    if (!find_locals(&p))
        return;
    p.junctions = NEW_ARRAY(o->cx, Junction, p.flow->blocks.count);
    find_frontiers(&p);
    for (uint32_t number = 1; number < p.locals.count; number++)
        if (!p.locals.items[number].is_pinned && p.locals.items[number].reads)
            place_phis(&p, number);

    FOR_EACH (const uint32_t, block, p.flow->order)
        rename_in_block(&p, *block);
    FOR_EACH_BLOCK (p.flow, block)
        FOR_EACH_PHI (o, phi, flow_block(p.flow, block)->label)
            opt_resolve_operands(o, phi);
}
