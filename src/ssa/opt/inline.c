/* Inlines functions. A function is inlined at all of its calls or at none, and only into the functions that stay, so
 * each instruction of the result is copied once. */
#include "ssa/opt/optimizer.h"

/* How much larger a function may be and still count as small, if it asks to be inlined. */
enum { REQUESTED_SIZE_FACTOR = 16 };

/* Choosing */

static bool is_worth_inlining(Optimizer *o, const OptRoutine *routine, uint32_t small_size)
{
    uint32_t control = opt_operand(o, routine->function->id, 0);
    if (!small_size || (control & SpvFunctionControlDontInlineMask) ||
        (routine->ends_invocation && routine->runs_in_continue))
        return false;
    if (control & SpvFunctionControlInlineMask)
        small_size *= REQUESTED_SIZE_FACTOR;
    return routine->caller_count == 1 ||
           (routine->size <= small_size && opt_spend(o, (uint64_t)routine->size * routine->caller_count));
}

/* Its callees have been decided. Its size and depth become those that it will have with them inside it. */
static void decide_inlining(Optimizer *o, OptRoutine *routine, uint32_t small_size)
{
    uint32_t inner_depth = 0;
    FOR_EACH (const Call, call, routine->calls) {
        if (call->callee->is_inlined) {
            routine->size = MIN(routine->size + call->callee->size, (uint32_t)LIMIT_IDS);
            inner_depth = MAX(inner_depth, call->callee->depth);
        }
    }
    if (routine->size == LIMIT_IDS)
        fatal_at(o->cx, opt_inst(o, routine->function->id)->loc, E_LIMIT,
                 "the calls that pass resources have to be inlined, which makes this function too large for SPIR-V");
    routine->depth += (routine->depth != 0) + inner_depth; /* merging returns adds a level */
    routine->is_inlined = !routine->is_root && (routine->must_inline || is_worth_inlining(o, routine, small_size)) &&
                          routine->caller_depth + routine->depth < LIMIT_CONSTRUCT_DEPTH;
}

/* Preparing */

static Id new_terminating_function(Optimizer *o, SpvOp terminator)
{
    Module *module = o->module;
    Id void_type = opt_intern(o, SpvOpTypeVoid, NO_ID, NULL, 0);
    Id type = opt_intern(o, SpvOpTypeFunction, NO_ID, &void_type, 1);
    SsaFunction *function = NEW(o->cx, SsaFunction);
    function->id = opt_new(o, SpvOpFunction, void_type, WORDS(SpvFunctionControlDontInlineMask, type));
    ssa_append(module, &function->body, opt_new_label(o));
    ssa_append(module, &function->body, opt_new(o, terminator, NO_ID, NULL, 0));
    PUSH(o->cx, module->functions, function);
    opt_add_routine(o, function);
    return function->id;
}

/* A continue construct must run to its end, so a discard that is bound for one moves to a function of its own. */
static void outline_terminators(Optimizer *o)
{
    Id result_type = opt_type(o, o->routine->function->id);
    EDIT_ROUTINE (o, id) {
        SpvOp op = opt_op(o, id);
        if (!ssa_is_terminator(op) || opt_count(o, id) || op == SpvOpReturn || op == SpvOpUnreachable)
            continue;
        Id function = new_terminating_function(o, op);
        opt_insert(o, SpvOpFunctionCall, opt_type(o, function), &function, 1);
        if (opt_op(o, result_type) == SpvOpTypeVoid)
            opt_rewrite(o, id, SpvOpReturn, NULL, 0);
        else
            opt_rewrite(o, id, SpvOpReturnValue, WORDS(opt_undefined(o, result_type)));
    }
}

static bool is_one_block(const Optimizer *o, const OptRoutine *routine)
{
    FOR_EACH_INST (o->module, id, routine->function->body)
        if (opt_op(o, id) == SpvOpLabel && id != routine->function->body.first)
            return false;
    SpvOp end = opt_op(o, routine->function->body.last);
    return end == SpvOpReturn || end == SpvOpReturnValue;
}

/* A variable that is written has to get its first value again at each call. */
static void store_initializers(Optimizer *o)
{
    const SsaFunction *function = o->routine->function;
    if (!opt_has_initialized_variable(o))
        return;
    opt_mark_written_variables(o);
    o->cursor = function->body.first;
    FOR_EACH_INST (o->module, variable, function->variables) {
        if (opt_count(o, variable) > 1 && opt_slot(o, variable)) {
            opt_insert(o, SpvOpStore, NO_ID, WORDS(variable, opt_operand(o, variable, 1)));
            opt_rewrite(o, variable, SpvOpVariable, WORDS(SpvStorageClassFunction));
        }
    }
}

/* Returns false if it cannot be inlined after all. */
static bool prepare_callee(Optimizer *o)
{
    if (o->routine->ends_invocation && o->routine->runs_in_continue)
        outline_terminators(o);
    store_initializers(o);
    return is_one_block(o, o->routine) || opt_merge_returns(o);
}

/* Copying */

static void bind_arguments(Optimizer *o, Id call, const SsaFunction *callee)
{
    uint32_t position = 1;
    FOR_EACH_INST (o->module, parameter, callee->parameters) {
        Id argument = opt_resolved(o, opt_operand(o, call, position++));
        if ((opt_inst(o, parameter)->flags & INST_NON_UNIFORM) && opt_op(o, argument) != SpvOpVariable) {
            argument = opt_insert(o, SpvOpCopyObject, opt_type(o, argument), &argument, 1);
            ssa_flag(o->module, argument, INST_NON_UNIFORM);
        }
        opt_set_slot(o, parameter, argument);
        Id before = o->cursor;
        o->cursor = opt_note_assignment(o, before, parameter, argument);
        if (o->cursor != before)
            opt_inst(o, o->cursor)->loc = opt_inst(o, callee->id)->loc;
    }
}

static void adopt_variables(Optimizer *o, const SsaFunction *callee)
{
    InstList *variables = &o->routine->function->variables;
    InstList copies = opt_clone(o, callee->variables);
    if (copies.first) {
        ssa_append(o->module, variables, copies.first);
        variables->last = copies.last;
    }
}

/* What stands for a call, given the return at the end of the callee's copy. */
static Id returned_value(Optimizer *o, Id call, Id end)
{
    if (opt_op(o, end) != SpvOpReturnValue)
        return NO_ID;
    Id value = opt_operand(o, end, 0);
    if (!(opt_inst(o, call)->flags & INST_NON_UNIFORM))
        return value;
    Id marked = opt_new(o, SpvOpCopyObject, opt_type(o, call), &value, 1);
    ssa_flag(o->module, marked, INST_NON_UNIFORM);
    opt_inst(o, marked)->next = opt_next(o, end);
    return opt_inst(o, end)->next = marked;
}

/* Puts a copy of the callee after the call, where the walk will come to the calls within it. Returns the label of the
 * block that then holds what followed the call, or NO_ID if the callee is one block and nothing was split. */
static Id expand_call(Optimizer *o, Id call)
{
    const SsaFunction *callee = opt_callee(o, call)->function;
    bool splits_block = !is_one_block(o, opt_callee(o, call));
    opt_clear_slots(o);
    bind_arguments(o, call, callee);
    adopt_variables(o, callee);
    InstList body = opt_clone(o, callee->body);
    opt_inst(o, body.last)->next = opt_next(o, call);
    Id value = returned_value(o, call, body.last);
    opt_inst(o, call)->next = body.first;
    opt_remove(o, call);
    opt_note(o, call)->replacement = value;

    if (!splits_block) {
        opt_remove(o, body.first);
        opt_remove(o, body.last);
        return NO_ID;
    }
    Id tail = opt_new_label(o);
    opt_insert(o, SpvOpBranch, NO_ID, &body.first, 1);
    opt_rewrite(o, body.last, SpvOpBranch, &tail, 1);
    opt_inst(o, tail)->next = opt_next(o, body.last);
    opt_inst(o, body.last)->next = tail;
    return tail;
}

static bool has_inlined_callee(const OptRoutine *routine)
{
    FOR_EACH (const Call, call, routine->calls)
        if (call->callee->is_inlined)
            return true;
    return false;
}

static void expand_calls(Optimizer *o)
{
    Map tails = {0};
    Id label = o->routine->function->body.first;
    EDIT_ROUTINE (o, id) {
        if (opt_op(o, id) == SpvOpLabel) {
            label = id;
        } else if (opt_op(o, id) == SpvOpFunctionCall && opt_callee(o, id)->is_inlined) {
            Id tail = expand_call(o, id);
            if (tail)
                map_at(o->cx, &tails, label)->number = tail;
        }
    }
    opt_rename_phi_parents(o, &tails);
    opt_resolve_routine(o);
    o->routine->has_flow = false;
    o->routine->is_pending = true;
}

static void drop_inlined(Optimizer *o)
{
    uint32_t kept = 0;
    FOR_EACH (OptRoutine *, routine, o->routines) {
        if ((*routine)->is_inlined)
            continue;
        opt_note(o, (*routine)->function->id)->place = kept;
        o->module->functions.items[kept] = (*routine)->function;
        o->routines.items[kept++] = *routine;
    }
    o->routines.count = o->module->functions.count = kept;
}

void opt_inline(Optimizer *o, uint32_t small_size)
{
    uint32_t count = o->routines.count;
    if (count == 1)
        return;
    for (uint32_t i = count; i-- > 0;) {
        o->routine = o->routines.items[i];
        decide_inlining(o, o->routine, small_size);
        o->routine->is_inlined = o->routine->is_inlined && prepare_callee(o);
    }
    for (uint32_t i = 0; i < count; i++) {
        o->routine = o->routines.items[i];
        if (!o->routine->is_inlined && has_inlined_callee(o->routine))
            expand_calls(o);
    }
    drop_inlined(o);
    ssa_check(o->module);
}
