/* Source has no pointers to globals, and not every resource can be a parameter. Such functions are inlined, and so
 * are those that use what only the entry point has. */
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

/* `callees` has those of the functions that it may call which need the entry point. */
static bool needs_entry_point(const Emitter *e, const SsaFunction *function, const Map *callees)
{
    if (!e->writer->needs_entry_point || function->id == e->module->entry_points.items->function)
        return false;
    FOR_EACH_INST (e->module, id, function->body) {
        bool is_call = emit_op(e, id) == SpvOpFunctionCall;
        if (e->writer->needs_entry_point(e, id) || (is_call && map_get(callees, emit_operand(e, id, 0)).number))
            return true;
    }
    return false;
}

static const SsaFunction *first_unpassable(const Emitter *e)
{
    FOR_EACH (SsaFunction *, function, e->module->functions)
        if (takes_unpassable(e, *function) || needs_entry_point(e, *function, &(Map){0}))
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
    Map callees = {0};
    for (uint32_t i = o.routines.count; i-- > 0;) {
        OptRoutine *routine = o.routines.items[i];
        bool is_tied = needs_entry_point(e, routine->function, &callees);
        map_at(e->cx, &callees, routine->function->id)->number = is_tied;
        routine->must_inline = is_tied || takes_unpassable(e, routine->function);
    }
    opt_inline(&o, 0);
    opt_settle(&o);
    opt_survey_calls(&o);
    opt_remove_dead_globals(&o, (Preserved){.bindings = true, .inputs = true});
    opt_compact(&o);

    const SsaFunction *left = first_unpassable(e);
    if (left) {
        e->loc = ssa_inst(e->module, left->id)->loc;
        emit_refuse(e, "a function that has to be inlined and cannot be");
    }
}
