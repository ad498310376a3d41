/* The call graph, which has no cycles. */
#include "ssa/opt/optimizer.h"

static bool ends_invocation(SpvOp op)
{
    return op == SpvOpKill || (op > SpvOpUnreachable && ssa_is_terminator(op));
}

/* Some instructions call back a function that they are given, which then has to stay as it is. */
static void keep_callbacks(const Optimizer *o, Id id)
{
    FOR_EACH_USE (o, i, id)
        if (opt_op(o, opt_operand(o, id, i)) == SpvOpFunction)
            o->routines.items[opt_note(o, opt_operand(o, id, i))->place]->is_root = true;
}

/* The stack holds the merge instruction of each open construct. */
static void survey_routine(Optimizer *o, OptRoutine *routine)
{
    uint32_t continue_depth = 0; /* of the outermost loop whose continue construct this is */
    FOR_EACH_INST (o->module, id, routine->function->body) {
        SpvOp op = opt_op(o, id);
        routine->size += op != SSA_OP_ASSIGNMENT;
        if (op == SpvOpFunctionCall) {
            PUSH(o->cx, routine->calls, (Call){opt_callee(o, id), continue_depth != 0});
            opt_callee(o, id)->caller_count++;
        } else if (op == SpvOpSelectionMerge || op == SpvOpLoopMerge) {
            opt_push(o, id);
            routine->depth = MAX(routine->depth, o->stack.count);
        } else if (op == SpvOpLabel && o->stack.count) {
            Id merge = LAST(o->stack);
            if (id == opt_operand(o, merge, 0) && o->stack.count-- == continue_depth)
                continue_depth = 0;
            else if (!continue_depth && opt_op(o, merge) == SpvOpLoopMerge && id == opt_operand(o, merge, 1))
                continue_depth = o->stack.count;
        } else if (op != SpvOpStore && opt_note(o, id)->effect == EFFECT_OPAQUE) {
            keep_callbacks(o, id);
            routine->ends_invocation |= ends_invocation(op);
        }
    }
}

static void forget_survey(OptRoutine *routine)
{
    routine->calls.count = routine->caller_count = routine->size = routine->depth = routine->caller_depth = 0;
    routine->ends_invocation = routine->runs_in_continue = routine->is_inlined = false;
}

/* Counts down the callers of each routine, which leaves every count at 0. */
static void sort_callers_first(Optimizer *o)
{
    OptRoutine **sorted = NEW_ARRAY(o->cx, OptRoutine *, o->routines.count);
    uint32_t count = 0;
    FOR_EACH (OptRoutine *, routine, o->routines)
        if (!(*routine)->caller_count)
            sorted[count++] = *routine;
    for (uint32_t i = 0; i < count; i++)
        FOR_EACH (const Call, call, sorted[i]->calls)
            if (--call->callee->caller_count == 0)
                sorted[count++] = call->callee;
    o->routines.items = sorted;
    o->routines.capacity = o->routines.count;
}

static void keep_routine(Optimizer *o, OptRoutine *routine)
{
    opt_note(o, routine->function->id)->place = o->routines.count;
    o->routines.items[o->routines.count++] = routine;
    o->module->functions.items[o->module->functions.count++] = routine->function;
    FOR_EACH (const Call, call, routine->calls) {
        call->callee->caller_count++;
        call->callee->caller_depth = MAX(call->callee->caller_depth, routine->depth);
        call->callee->runs_in_continue |= routine->runs_in_continue || call->is_in_continue;
    }
}

void opt_survey_calls(Optimizer *o)
{
    FOR_EACH (OptRoutine *, routine, o->routines)
        forget_survey(*routine);
    FOR_EACH (OptRoutine *, routine, o->routines)
        survey_routine(o, *routine);
    sort_callers_first(o);

    uint32_t count = o->routines.count;
    o->routines.count = o->module->functions.count = 0;
    for (uint32_t i = 0; i < count; i++)
        if (o->routines.items[i]->is_root || o->routines.items[i]->caller_count)
            keep_routine(o, o->routines.items[i]);
}
