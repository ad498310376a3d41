/* Lists the functions that the entry point reaches, each after those that it calls. */
#include "emit/emitter.h"

typedef struct OpenFunction {
    SsaFunction *function;
    Id cursor;
} OpenFunction;

void emit_order_functions(Emitter *e)
{
    Map by_id = {0};
    FOR_EACH (SsaFunction *, function, e->module->functions)
        map_at(e->cx, &by_id, (*function)->id)->pointer = *function;

    ARRAY(OpenFunction) open = {0};
    SsaFunction *entry = map_get(&by_id, e->entry->function).pointer;
    PUSH(e->cx, open, (OpenFunction){entry, entry->body.first});
    while (open.count) {
        Id id = LAST(open).cursor;
        while (id && (emit_op(e, id) != SpvOpFunctionCall || emit_has(e, emit_operand(e, id, 0), MARK_REACHED)))
            id = emit_next(e, id);
        if (!id) {
            PUSH(e->cx, e->functions, POP(open).function);
            continue;
        }
        LAST(open).cursor = id;
        SsaFunction *callee = map_get(&by_id, emit_operand(e, id, 0)).pointer;
        emit_mark(e, callee->id, MARK_REACHED);
        PUSH(e->cx, open, (OpenFunction){callee, callee->body.first});
    }
}
