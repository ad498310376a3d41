/* -O and -Os. */
#include "ssa/opt/optimizer.h"

/* Under -Os, a function is inlined at all its calls if it has at most so many instructions: about what a call costs. */
enum { TINY_FUNCTION = 8 };

/* The passes need ids to work with, so a module that is near SPIR-V's limit is left as it is. */
enum { LARGEST_OPTIMIZED_MODULE = LIMIT_IDS / 4 };

static bool run_passes(Module *module, OptimizeOptions options)
{
    Optimizer o;
    if (module->insts.count > LARGEST_OPTIMIZED_MODULE || !opt_open(&o, module))
        return false;
    o.is_for_size = options.for_size;
    o.keeps_zero_products = options.keeps_zero_products;
    o.unrolling = options.for_size ? UNROLL_NONE : UNROLL_REQUESTED;
    FOR_EACH (OptRoutine *, routine, o.routines) {
        (*routine)->is_pending = true;
        (*routine)->is_root |= !module->entry_points.count;
    }

    /* A driver inlines everything. Doing it here shows which members and resources are never used. */
    if (o.routines.count > 1) {
        opt_survey_calls(&o);
        opt_inline(&o, options.for_size ? TINY_FUNCTION : LIMIT_IDS);
    }
    opt_localize_privates(&o, false);
    opt_settle(&o);
    if (o.routines.count > 1)
        opt_survey_calls(&o);
    opt_share_tables(&o);
    opt_remove_dead_globals(&o, options.preserved);
    opt_compact(&o);
    ssa_complete_interfaces(module);
    return true;
}

/* Each pass weighs only its own step, so the whole is checked. */
static bool run_passes_for_size(Module *module, OptimizeOptions options)
{
    Module original = ssa_copy_module(module);
    ssa_complete_interfaces(&original);
    if (!run_passes(module, options))
        return false;
    if (ssa_word_count(module) > ssa_word_count(&original)) {
        *module = original;
        ssa_tidy(module, options.preserved);
    }
    return true;
}

bool ssa_optimize(Module *module, OptimizeOptions options)
{
    return options.for_size ? run_passes_for_size(module, options) : run_passes(module, options);
}

void ssa_tidy(Module *module, Preserved preserved)
{
    Optimizer o;
    if (!opt_open(&o, module))
        return;
    opt_remove_dead_globals(&o, preserved);
    opt_compact(&o);
}
