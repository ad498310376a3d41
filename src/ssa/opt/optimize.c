/* -O and -Os. */
#include "ssa/opt/optimizer.h"

/* A function of at most so many instructions is inlined at all its calls. Under -Os that is about what a call costs. */
enum { SMALL_FUNCTION = 64, TINY_FUNCTION = 8 };

/* The passes need ids to work with, so a module that is near SPIR-V's limit is left as it is. */
enum { LARGEST_OPTIMIZED_MODULE = LIMIT_IDS / 4 };

bool ssa_optimize(Module *module, OptimizeOptions options)
{
    Optimizer o;
    if (module->insts.count > LARGEST_OPTIMIZED_MODULE || !opt_open(&o, module))
        return false;
    o.unrolling = options.for_size ? UNROLL_NONE : UNROLL_REQUESTED;
    FOR_EACH (OptRoutine *, routine, o.routines) {
        (*routine)->is_pending = true;
        (*routine)->is_root |= !module->entry_points.count;
    }

    if (o.routines.count > 1) {
        opt_survey_calls(&o);
        opt_inline(&o, options.for_size ? TINY_FUNCTION : SMALL_FUNCTION);
    }
    opt_localize_privates(&o, false);
    opt_settle(&o);
    if (o.routines.count > 1)
        opt_survey_calls(&o);
    opt_remove_dead_globals(&o, options.preserved);
    opt_compact(&o);
    return true;
}

void ssa_tidy(Module *module, Preserved preserved)
{
    Optimizer o;
    if (!opt_open(&o, module))
        return;
    opt_remove_dead_globals(&o, preserved);
    opt_compact(&o);
}
