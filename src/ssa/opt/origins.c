/* Keeps track, for debug information, of which variable of the source a value or a piece of memory stands for. Nothing
 * here has any effect on the code, and without full debug information there are no origins. */
#include "ssa/opt/optimizer.h"

/* From 1; 0 if it has none. */
static uint32_t origin_number(const Optimizer *o, Id id)
{
    return map_get(&o->origins, id).number;
}

void opt_index_origins(Optimizer *o)
{
    for (uint32_t i = 0; i < o->module->origins.count; i++) {
        Id id = o->module->origins.items[i].id;
        if (id && !opt_has(o, id, FACT_GLOBAL))
            map_at(o->cx, &o->origins, id)->number = i + 1;
    }
}

static void add_origin(Optimizer *o, Origin origin)
{
    PUSH(o->cx, o->module->origins, origin);
    map_at(o->cx, &o->origins, origin.id)->number = o->module->origins.count;
}

void opt_copy_origin(Optimizer *o, Id original, Id copy)
{
    if (!origin_number(o, original))
        return;
    Origin origin = o->module->origins.items[origin_number(o, original) - 1];
    origin.id = copy;
    add_origin(o, origin);
}

void opt_split_origin(Optimizer *o, Id whole, uint32_t index, Id part)
{
    uint32_t number = origin_number(o, whole);
    if (!number)
        return;
    const void *declaration = o->module->origins.items[number - 1].declaration;
    add_origin(o, (Origin){.id = part, .declaration = declaration, .whole = number, .part = index});
}

Id opt_note_assignment(Optimizer *o, Id after, Id holder, Id value)
{
    uint32_t number = origin_number(o, holder);
    if (!number || opt_has(o, opt_type(o, value), FACT_RESOURCE))
        return after;
    o->module->loc = opt_inst(o, after)->loc;
    Id assignment = opt_new(o, SSA_OP_ASSIGNMENT, NO_ID, WORDS(value, number - 1));
    opt_inst(o, assignment)->next = opt_next(o, after);
    opt_inst(o, after)->next = assignment;
    return assignment;
}
