/* Makes a module legal for Vulkan, which lets no variable, parameter, composite or phi hold a resource.
 *
 * It optimises only the functions that have such things, and no harder than it takes to make them go. */
#include "ssa/opt/optimizer.h"

/* A function of at most so many instructions may be inlined in case it computes an index. */
enum { LARGEST_HELPER = 2048 };

static bool is_illegal_parameter(const Optimizer *o, Id parameter)
{
    Id type = opt_type(o, parameter);
    if (!opt_has(o, type, FACT_RESOURCE) || opt_op(o, type) != SpvOpTypePointer)
        return opt_has(o, type, FACT_RESOURCE);
    switch (opt_storage(o, parameter)) {
    case SpvStorageClassUniformConstant: return false;
    case SpvStorageClassFunction:
    case SpvStorageClassPrivate:
    case SpvStorageClassWorkgroup: return opt_has(o, opt_pointee(o, parameter), FACT_RESOURCE);
    default: return true;
    }
}

static bool is_gather(SpvOp op)
{
    return op == SpvOpImageGather || op == SpvOpImageDrefGather || op == SpvOpImageSparseGather ||
           op == SpvOpImageSparseDrefGather;
}

static bool interpolates_copy(const Optimizer *o, Id id)
{
    return opt_op(o, id) == SpvOpExtInst && opt_note(o, id)->effect == EFFECT_IN_BLOCK &&
           opt_storage(o, opt_operand(o, id, 2)) != SpvStorageClassInput;
}

bool opt_is_illegal(const Optimizer *o, Id id)
{
    SpvOp op = opt_op(o, id);
    switch (op) {
    case SpvOpVariable:
        return (opt_storage(o, id) == SpvStorageClassFunction || opt_storage(o, id) == SpvStorageClassPrivate) &&
               opt_has(o, opt_pointee(o, id), FACT_RESOURCE);
    case SpvOpFunctionParameter: return is_illegal_parameter(o, id);
    case SpvOpFunction:
    case SpvOpUndef:
    case SpvOpConstantNull:
    case SpvOpBitcast:
    case SpvOpPhi:
    case SpvOpSelect:
    case SpvOpCompositeConstruct:
    case SpvOpCompositeExtract:
    case SpvOpCompositeInsert: return opt_has(o, opt_type(o, id), FACT_RESOURCE);
    default: return (opt_computed_offset(o, id) && !is_gather(op)) || interpolates_copy(o, id);
    }
}

/* Finding the work */

static bool has_illegal_signature(const Optimizer *o, const SsaFunction *function)
{
    FOR_EACH_INST (o->module, parameter, function->parameters)
        if (opt_is_illegal(o, parameter))
            return true;
    return opt_is_illegal(o, function->id);
}

/* The first operand that is illegal, or NO_ID. */
static Id illegal_operand(const Optimizer *o, Id id)
{
    FOR_EACH_USE (o, i, id)
        if (opt_is_illegal(o, opt_operand(o, id, i)))
            return opt_operand(o, id, i);
    return NO_ID;
}

/* A private resource can be followed only within an entry point, so all that lies between the two has to go. */
static void survey_legality(Optimizer *o, OptRoutine *routine)
{
    const SsaFunction *function = routine->function;
    routine->is_pending = false;
    routine->uses_private_resource = false;
    FOR_EACH_INST (o->module, variable, function->variables)
        routine->is_pending |= opt_is_illegal(o, variable);
    FOR_EACH_INST (o->module, id, function->body) {
        Id operand = illegal_operand(o, id);
        routine->is_pending |= operand || opt_is_illegal(o, id);
        routine->uses_private_resource |=
            operand && opt_op(o, operand) == SpvOpVariable && opt_has(o, operand, FACT_GLOBAL);
    }
    FOR_EACH (const Call, call, routine->calls)
        routine->uses_private_resource |= call->callee->uses_private_resource;
    routine->must_inline = routine->uses_private_resource || has_illegal_signature(o, function);
}

/* Leaves the routines that are still illegal pending. */
static bool find_illegal(Optimizer *o)
{
    bool has_any = false;
    opt_survey_calls(o);
    for (uint32_t i = o->routines.count; i-- > 0;) {
        survey_legality(o, o->routines.items[i]);
        has_any |= o->routines.items[i]->is_pending || o->routines.items[i]->must_inline;
    }
    return has_any;
}

/* A function that nothing calls was asked for by name, and stays unless it could never be legal by itself. */
static void keep_uncalled(Optimizer *o)
{
    opt_clear_slots(o);
    FOR_EACH (OptRoutine *, routine, o->routines)
        FOR_EACH_INST (o->module, id, (*routine)->function->body)
            if (opt_op(o, id) == SpvOpFunctionCall)
                opt_set_slot(o, opt_operand(o, id, 0), true);
    FOR_EACH (OptRoutine *, routine, o->routines)
        (*routine)->is_root |=
            !opt_slot(o, (*routine)->function->id) && !has_illegal_signature(o, (*routine)->function);
}

/* Reporting */

static const char *illegality(const Optimizer *o, Id id)
{
    switch (opt_op(o, id)) {
    case SpvOpUndef:
    case SpvOpConstantNull: return "this uses a resource that has not been assigned";
    case SpvOpVariable:
        if (!opt_has(o, id, FACT_GLOBAL) && opt_is_aggregate(o, opt_pointee(o, id)))
            return "this picks from a local array of resources by an index that is not known at compile time";
        return "the resource that this variable holds cannot be worked out at compile time";
    case SpvOpFunction:
    case SpvOpFunctionParameter: return "this resource passes through a function that cannot be inlined";
    case SpvOpPhi:
    case SpvOpSelect:
        return "which resource this uses is decided at run time, which Vulkan allows only among the elements of one "
               "array";
    case SpvOpExtInst: return "only an input of the shader can be interpolated";
    default:
        return opt_computed_offset(o, id) ? "this texel offset must be known at compile time"
                                          : "the resource that this uses cannot be worked out at compile time";
    }
}

/* A store, or a chain to a fixed part: neither is what keeps a variable in memory. */
static bool only_fills(const Optimizer *o, Id id)
{
    if (opt_op(o, id) != SpvOpAccessChain || opt_op(o, opt_operand(o, id, 0)) != SpvOpVariable)
        return opt_op(o, id) == SpvOpStore;
    for (uint32_t i = 1; i < opt_count(o, id); i++)
        if (!opt_is_constant(o, opt_operand(o, id, i)))
            return false;
    return true;
}

/* An illegal value is blamed on its uses, other than those that merely pass it on. */
static void report_illegal(Optimizer *o, const SsaFunction *function)
{
    opt_clear_slots(o);
    FOR_EACH_INST (o->module, id, function->body) {
        bool is_passed_on = opt_is_illegal(o, id) && opt_has(o, opt_type(o, id), FACT_RESOURCE);
        Id cause = !is_passed_on && opt_is_illegal(o, id) ? id : illegal_operand(o, id);
        if (cause && !is_passed_on && !only_fills(o, id) && !opt_slot(o, cause)) {
            opt_set_slot(o, cause, true);
            error_at(o->cx, opt_inst(o, id)->loc, E_UNSUPPORTED, "%s", illegality(o, cause));
        }
    }
    if (!has_errors(o->cx))
        error_at(o->cx, opt_inst(o, function->id)->loc, E_UNSUPPORTED,
                 "the resources that this function uses cannot be worked out at compile time");
}

/* The attempts */

static void prepare_for_later_inlining(Optimizer *o)
{
    if (!o->routine->is_root)
        opt_merge_returns(o);
}

typedef struct Attempt {
    Unrolling unrolling;
    bool follows_everything; /* any function or private variable may have a part in computing an index */
    bool searches_arrays;
} Attempt;

static const Attempt attempts[] = {
    {UNROLL_NONE, false, false},
    {UNROLL_FOR_RESOURCES, false, false},
    {UNROLL_ALL, true, false},
    {UNROLL_NONE, false, true},
};

static void activate_pending(Optimizer *o)
{
    FOR_EACH (OptRoutine *, routine, o->routines)
        (*routine)->is_active = (*routine)->is_pending;
}

static void attempt_legalizing(Optimizer *o, Attempt attempt)
{
    o->unrolling = attempt.unrolling;
    opt_inline(o, attempt.follows_everything ? LARGEST_HELPER : 0);
    activate_pending(o);
    opt_run(o, opt_detach_texel_pointers);
    if (attempt.searches_arrays)
        opt_run(o, opt_search_resource_arrays);
    opt_localize_privates(o, !attempt.follows_everything);
    activate_pending(o);
    opt_run(o, prepare_for_later_inlining);
    opt_settle(o);
}

void ssa_legalize(Module *module)
{
    Optimizer o;
    opt_open_for(&o, module, "resources cannot be kept in variables");
    o.is_legalizing = true;
    keep_uncalled(&o);

    bool is_illegal = find_illegal(&o);
    for (uint32_t i = 0; is_illegal && i < COUNT_OF(attempts); i++) {
        attempt_legalizing(&o, attempts[i]);
        is_illegal = find_illegal(&o);
    }
    FOR_EACH (OptRoutine *, routine, o.routines)
        if ((*routine)->is_pending || (*routine)->must_inline)
            report_illegal(&o, (*routine)->function);

    opt_remove_dead_globals(&o, (Preserved){.bindings = true, .inputs = true});
    opt_compact(&o);
    module->needs_legalizing = false;
}
