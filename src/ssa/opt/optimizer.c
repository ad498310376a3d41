/* Sets up the optimiser, and runs its passes in rounds. */
#include "ssa/opt/optimizer.h"

/* A round is needed again only where one pass uncovers work for an earlier one, as when unrolling makes an index
 * constant. The limit keeps time in step with size. */
enum { MAX_ROUNDS = 24 };

/* The budget is this many instructions, and so many more for each that the module starts with. */
enum { BASE_BUDGET = 1 << 17, BUDGET_GROWTH = 8, GREATEST_BUDGET = LIMIT_IDS / 4 };

bool opt_spend(Optimizer *o, uint64_t cost)
{
    if (cost > o->budget)
        return false;
    o->budget -= (uint32_t)cost;
    return true;
}

OptRoutine *opt_add_routine(Optimizer *o, SsaFunction *function)
{
    OptRoutine *routine = NEW(o->cx, OptRoutine);
    routine->function = function;
    routine->is_root = opt_has(o, function->id, FACT_REQUIRED);
    opt_note(o, function->id)->place = o->routines.count;
    PUSH(o->cx, o->routines, routine);
    return routine;
}

bool opt_open(Optimizer *o, Module *module)
{
    uint32_t size = module->insts.count;
    *o = (Optimizer){.cx = module->cx, .module = module, .stamp = 1};
    o->budget = MIN(BASE_BUDGET + BUDGET_GROWTH * size, (uint32_t)GREATEST_BUDGET);
    RESERVE(o->cx, o->stack, 64);
    RESERVE(o->cx, o->notes, 2 * (size_t)size);
    PUSH(o->cx, o->notes, (Note){0});
    opt_describe_new(o);
    for (Id id = 1; id < size; id++)
        if (opt_note(o, id)->literals == UNKNOWN_OPERANDS)
            return false;
    opt_learn_facts(o);
    opt_index_origins(o);

    FOR_EACH (SsaFunction *, function, module->functions)
        opt_add_routine(o, *function);
    FOR_EACH (const SsaEntryPoint, entry, module->entry_points) {
        OptRoutine *routine = o->routines.items[opt_note(o, entry->function)->place];
        routine->is_entry_point = routine->is_root = true;
    }
    return true;
}

void opt_open_for(Optimizer *o, Module *module, const char *failure)
{
    if (!opt_open(o, module))
        fatal_at(module->cx, NO_LOC, E_UNSUPPORTED, "%s in a shader that has an unknown SPIR-V instruction", failure);
}

void opt_run(Optimizer *o, Pass *pass)
{
    FOR_EACH (OptRoutine *, routine, o->routines) {
        o->routine = *routine;
        if (o->routine->is_active)
            pass(o);
    }
    ssa_check(o->module);
}

static bool start_round(Optimizer *o)
{
    bool has_work = false;
    FOR_EACH (OptRoutine *, routine, o->routines) {
        has_work |= (*routine)->is_active = (*routine)->is_pending;
        (*routine)->is_pending = false;
    }
    return has_work;
}

void opt_settle(Optimizer *o)
{
    for (uint32_t round = 1; round <= MAX_ROUNDS && start_round(o); round++) {
        opt_run(o, opt_split_aggregates);
        opt_run(o, opt_promote_variables);
        opt_run(o, opt_simplify);
        opt_run(o, opt_fold_branches);
        opt_run(o, opt_remove_dead_code);
        opt_run(o, opt_merge_blocks);
        opt_run(o, opt_forward_copies);
        if (!o->is_legalizing && !o->is_for_size && round < MAX_ROUNDS)
            opt_run(o, opt_narrow_loads);
        if (o->is_legalizing)
            opt_run(o, opt_sink_resource_choices);
        else
            opt_run(o, opt_flatten_selections);
        if (round < MAX_ROUNDS) /* what it leaves needs a round to clean up */
            opt_run(o, opt_unroll_loops);
    }
    FOR_EACH (OptRoutine *, routine, o->routines)
        (*routine)->is_active = true;
    opt_run(o, opt_place_sampled_images);
    opt_run(o, opt_close_continues);
}
