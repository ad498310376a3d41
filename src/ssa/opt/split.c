/* Splits a local structure or array whose parts are always chosen by constants into a variable for each part. */
#include "ssa/opt/optimizer.h"

/* Only the elements that are used become variables, unless the array is also loaded or stored whole. */
enum { LONGEST_SPLIT_ARRAY = 1024, LONGEST_COPIED_ARRAY = 64 };

/* The slot of a candidate has its position in the list, from 1. */
typedef struct Whole {
    Id variable;
    Id *parts;       /* made when they are first used */
    uint32_t copies; /* loads and stores of all of it */
    uint32_t stores; /* among those */
    bool is_indexed, is_pinned;
} Whole;

typedef struct Splitter {
    Optimizer *o;
    ARRAY(Whole) wholes;
} Splitter;

static Whole *whole_of(const Splitter *splitter, Id id)
{
    uint32_t slot = opt_slot(splitter->o, id);
    return slot ? &splitter->wholes.items[slot - 1] : NULL;
}

static bool can_split(Optimizer *o, Id variable)
{
    Id type = opt_pointee(o, variable);
    if (!opt_is_aggregate(o, type) || !opt_part_count(o, type))
        return false;
    if (opt_op(o, type) == SpvOpTypeArray && opt_part_count(o, type) > LONGEST_SPLIT_ARRAY)
        return false;
    return opt_count(o, variable) == 1 || opt_is_constant(o, opt_operand(o, variable, 1));
}

static bool is_worth_splitting(const Optimizer *o, const Whole *whole)
{
    Id type = opt_pointee(o, whole->variable);
    bool has_resources = opt_has(o, type, FACT_RESOURCE);
    if (opt_op(o, type) == SpvOpTypeArray)
        return whole->is_indexed &&
               (!whole->copies || has_resources || opt_part_count(o, type) <= LONGEST_COPIED_ARRAY);

    /* A phi of a whole structure would keep the members alive that nothing uses. */
    return whole->is_indexed || has_resources || (whole->stores > 1 && !o->is_for_size);
}

static void find_candidates(Splitter *splitter, Id first)
{
    Optimizer *o = splitter->o;
    opt_clear_slots(o);
    splitter->wholes.count = 0;
    for (Id variable = first; variable; variable = opt_next(o, variable)) {
        if (!can_split(o, variable))
            continue;
        PUSH(o->cx, splitter->wholes, (Whole){.variable = variable});
        opt_set_slot(o, variable, splitter->wholes.count);
    }
}

static void survey_whole_use(const Optimizer *o, Whole *whole, Id id, uint32_t position)
{
    SpvOp op = opt_op(o, id);
    if (op == SpvOpAccessChain && opt_count(o, id) > 1) {
        whole->is_indexed = true;
        whole->is_pinned |= opt_index(o, opt_operand(o, id, 1)) >= opt_part_count(o, opt_pointee(o, whole->variable));
    } else {
        whole->copies++;
        whole->stores += op == SpvOpStore;
        whole->is_pinned |= position != 0 || (op != SpvOpLoad && op != SpvOpStore) || opt_is_volatile_access(o, id);
    }
}

static bool choose_wholes(Splitter *splitter)
{
    Optimizer *o = splitter->o;
    FOR_EACH_INST (o->module, id, o->routine->function->body) {
        FOR_EACH_USE (o, i, id) {
            Whole *whole = whole_of(splitter, opt_operand(o, id, i));
            if (whole)
                survey_whole_use(o, whole, id, i);
        }
    }
    bool has_any = false;
    FOR_EACH (Whole, whole, splitter->wholes) {
        uint32_t count = opt_part_count(o, opt_pointee(o, whole->variable));
        bool is_needed = o->is_legalizing && opt_has(o, opt_pointee(o, whole->variable), FACT_RESOURCE);
        if (whole->is_pinned || !is_worth_splitting(o, whole) ||
            !(opt_spend(o, (uint64_t)count * (2 * whole->copies + 1)) || is_needed)) {
            opt_set_slot(o, whole->variable, 0);
        } else {
            whole->parts = NEW_ARRAY(o->cx, Id, count);
            has_any = true;
        }
    }
    return has_any;
}

static Id part_variable(Optimizer *o, Whole *whole, uint32_t index)
{
    if (!whole->parts[index]) {
        Id variable = whole->variable;
        Id initializer = opt_count(o, variable) > 1 ? opt_constant_part(o, opt_operand(o, variable, 1), index) : NO_ID;
        o->module->loc = opt_inst(o, variable)->loc;
        whole->parts[index] = opt_new_variable(o, opt_part_type(o, opt_pointee(o, variable), index), initializer);
        ssa_flag(o->module, whole->parts[index], opt_inst(o, variable)->flags);
        opt_split_origin(o, variable, index, whole->parts[index]);
    }
    return whole->parts[index];
}

static void split_chain(Optimizer *o, Whole *whole, Id chain)
{
    Id part = part_variable(o, whole, opt_index(o, opt_operand(o, chain, 1)));
    if (opt_count(o, chain) == 2) {
        opt_replace(o, chain, part);
        return;
    }
    opt_operands(o, chain)[1] = part;
    opt_rewrite(o, chain, SpvOpAccessChain, opt_operands(o, chain) + 1, opt_count(o, chain) - 1);
}

static void split_load(Optimizer *o, Whole *whole, Id load)
{
    for (uint32_t i = 0; i < opt_part_count(o, opt_type(o, load)); i++) {
        Id part = part_variable(o, whole, i);
        opt_push(o, opt_insert(o, SpvOpLoad, opt_pointee(o, part), &part, 1));
        ssa_flag(o->module, LAST(o->stack), opt_inst(o, load)->flags & INST_NON_UNIFORM);
    }
    opt_rewrite_pushed(o, load, SpvOpCompositeConstruct);
}

static void split_store(Optimizer *o, Whole *whole, Id store)
{
    Id value = opt_operand(o, store, 1);
    for (uint32_t i = 0; i < opt_part_count(o, opt_type(o, value)); i++) {
        Id part = part_variable(o, whole, i);
        Id piece = opt_insert(o, SpvOpCompositeExtract, opt_pointee(o, part), WORDS(value, i));
        opt_insert(o, SpvOpStore, NO_ID, WORDS(part, piece));
    }
    opt_remove(o, store);
}

static void split_accesses(Splitter *splitter)
{
    Optimizer *o = splitter->o;
    EDIT_ROUTINE (o, id) {
        opt_resolve_operands(o, id);
        SpvOp op = opt_op(o, id);
        bool is_access = op == SpvOpAccessChain || op == SpvOpLoad || op == SpvOpStore;
        Whole *whole = is_access ? whole_of(splitter, opt_operand(o, id, 0)) : NULL;
        if (whole)
            (op == SpvOpAccessChain ? split_chain : op == SpvOpLoad ? split_load : split_store)(o, whole, id);
    }
}

/* Loading one whole would load each member, only for most of them to go unused. */
static bool has_large_structure(const Optimizer *o)
{
    enum { LARGE_STRUCTURE = 16 };
    FOR_EACH_INST (o->module, variable, o->routine->function->variables) {
        Id type = opt_pointee(o, variable);
        if (opt_op(o, type) == SpvOpTypeStruct && opt_count(o, type) >= LARGE_STRUCTURE)
            return true;
    }
    return false;
}

void opt_split_aggregates(Optimizer *o)
{
    Splitter splitter = {.o = o};
    const InstList *variables = &o->routine->function->variables;

    if (has_large_structure(o))
        opt_narrow_local_loads(o);

    /* Each sweep takes the parts that the one before it made. */
    for (Id first = variables->first; first;) {
        Id last = variables->last;
        find_candidates(&splitter, first);
        if (!splitter.wholes.count || !choose_wholes(&splitter))
            return;
        split_accesses(&splitter);
        first = opt_next(o, last);
    }
}
