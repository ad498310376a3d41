/* Moves each local array that starts as a constant and is only read into a private variable, which all its copies
 * share. A driver can then keep it among its constants, and not fill it for each invocation. */
#include "ssa/opt/optimizer.h"

void opt_mark_written_variables(Optimizer *o)
{
    opt_clear_slots(o);
    FOR_EACH_INST (o->module, id, o->routine->function->body)
        FOR_EACH_USE (o, i, id)
            if (opt_op(o, id) != SpvOpLoad && opt_op(o, id) != SpvOpAccessChain)
                opt_set_slot(o, ssa_root_pointer(o->module, opt_operand(o, id, i)), true);
}

bool opt_has_initialized_variable(const Optimizer *o)
{
    FOR_EACH_INST (o->module, variable, o->routine->function->variables)
        if (opt_count(o, variable) > 1)
            return true;
    return false;
}

static Id table_for(Optimizer *o, Map *tables, Id variable)
{
    Id contents = opt_operand(o, variable, 1);
    if (map_get(tables, contents).number)
        return map_get(tables, contents).number;
    Id pointer = opt_pointer_type(o, SpvStorageClassPrivate, opt_pointee(o, variable));
    Id table = opt_new(o, SpvOpVariable, pointer, WORDS(SpvStorageClassPrivate, contents));
    ssa_append(o->module, &o->module->globals, table);
    ssa_flag(o->module, table, opt_inst(o, variable)->flags);
    opt_note(o, table)->facts |= FACT_GLOBAL;
    opt_add_twin(o, variable, table);
    map_at(o->cx, tables, contents)->number = table;
    return table;
}

static void share_routine_tables(Optimizer *o, Map *tables)
{
    SsaFunction *function = o->routine->function;
    InstList kept = {0};
    opt_mark_written_variables(o);
    FOR_EACH_INST (o->module, variable, function->variables) {
        if (opt_count(o, variable) == 1 || opt_slot(o, variable)) {
            ssa_append(o->module, &kept, variable);
            continue;
        }
        Id table = table_for(o, tables, variable);
        opt_note(o, variable)->replacement = table;
    }
    function->variables = ssa_end_list(o->module, kept);
    EDIT_ROUTINE (o, id) {
        opt_resolve_operands(o, id);
        if (opt_op(o, id) == SpvOpAccessChain)
            opt_retype_chain(o, id);
    }
}

void opt_share_tables(Optimizer *o)
{
    Map tables = {0}; /* by their contents */
    FOR_EACH (OptRoutine *, routine, o->routines) {
        o->routine = *routine;
        if (opt_has_initialized_variable(o))
            share_routine_tables(o, &tables);
    }
    FOR_EACH (SsaEntryPoint, entry, o->module->entry_points)
        entry->is_interface_complete &= !tables.count;
    ssa_check(o->module);
}
