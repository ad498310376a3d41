/* Finds the variables and parameters that are given one value and no other, so that a value can be traced. */
#include "emit/emitter.h"

/* A value of NO_ID is one that is not known. */
static void note_given_value(Emitter *e, Map *is_given, Id holder, Id value)
{
    bool is_first = map_at(e->cx, is_given, holder)->number++ == 0;
    uint32_t *only = &map_at(e->cx, &e->only_values, holder)->number;
    *only = is_first || *only == value ? value : NO_ID;
}

static void note_given_arguments(Emitter *e, Map *is_given, Id call)
{
    Id parameter = e->entities[emit_operand(e, call, 0)].position;
    for (uint32_t i = 1; i < emit_count(e, call); i++, parameter = emit_next(e, parameter)) {
        note_given_value(e, is_given, parameter, emit_operand(e, call, i));
        if (emit_has(e, parameter, MARK_WRITTEN) && !emit_has(e, parameter, MARK_BY_VALUE))
            note_given_value(e, is_given, emit_root(e, emit_operand(e, call, i)), NO_ID);
    }
}

void emit_find_only_values(Emitter *e)
{
    Map is_given = {0};
    FOR_EACH (SsaFunction *, function, e->functions) {
        FOR_EACH_INST (e->module, variable, (*function)->variables)
            if (emit_count(e, variable) > 1)
                note_given_value(e, &is_given, variable, emit_operand(e, variable, 1));
        FOR_EACH_INST (e->module, id, (*function)->body) {
            if (emit_op(e, id) == SpvOpStore)
                note_given_value(e, &is_given, emit_operand(e, id, 0), emit_operand(e, id, 1));
            else if (emit_op(e, id) == SpvOpFunctionCall)
                note_given_arguments(e, &is_given, id);
        }
    }
}
