/* Source has no pointers to globals, and not every resource can be a parameter. Such functions are inlined. */
#include "emit/emitter.h"
#include "ssa/opt/optimizer.h"

static bool is_passable(const Emitter *e, Id type)
{
    if (emit_op(e, type) != SpvOpTypePointer)
        return !emit_is_resource_type(e, type) || e->writer->keeps_parameter(e, type);
    if (emit_operand(e, type, 0) == SpvStorageClassUniformConstant)
        return e->writer->keeps_parameter(e, emit_operand(e, type, 1));
    return emit_operand(e, type, 0) == SpvStorageClassFunction || emit_is_address_type(e, type);
}

static bool takes_unpassable(const Emitter *e, const SsaFunction *function)
{
    FOR_EACH_INST (e->module, parameter, function->parameters)
        if (!is_passable(e, emit_type_of(e, parameter)))
            return true;
    return false;
}

static const SsaFunction *first_unpassable(const Emitter *e)
{
    FOR_EACH (SsaFunction *, function, e->module->functions)
        if (takes_unpassable(e, *function))
            return *function;
    return NULL;
}

void emit_inline_unpassable(Emitter *e)
{
    if (!first_unpassable(e))
        return;
    Optimizer o;
    opt_open_for(&o, e->module, "functions cannot be inlined");
    o.is_legalizing = true;
    opt_survey_calls(&o);
    FOR_EACH (OptRoutine *, routine, o.routines)
        (*routine)->must_inline = takes_unpassable(e, (*routine)->function);
    opt_inline(&o, 0);
    opt_settle(&o);
    opt_survey_calls(&o);
    opt_remove_dead_globals(&o, (Preserved){.bindings = true, .inputs = true});
    opt_compact(&o);

    const SsaFunction *left = first_unpassable(e);
    if (left) {
        e->loc = ssa_inst(e->module, left->id)->loc;
        emit_refuse(e, "a function that takes a resource and cannot be inlined");
    }
}
