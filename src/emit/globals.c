/* The order in which every target declares and names what lies outside functions. */
#include "emit/emitter.h"

enum { LONGEST_UNNAMED_SPECIALIZED = 60 };

bool emit_is_port(const Emitter *e, Id id)
{
    if (emit_op(e, id) != SpvOpVariable)
        return false;
    return ssa_storage(e->module, id) == SpvStorageClassInput || ssa_storage(e->module, id) == SpvStorageClassOutput;
}

static bool is_used_variable(const Emitter *e, Id id)
{
    return emit_op(e, id) == SpvOpVariable && e->entities[id].uses;
}

/* A module may have several constants with one id, and source cannot. */
static void declare_once_for_id(Emitter *e, Id id, const GlobalDeclarers *declare, Map *by_spec_id)
{
    const uint32_t *spec_id = emit_decoration(e, id, SpvDecorationSpecId);
    Id first = spec_id ? map_get(by_spec_id, (uint64_t)*spec_id + 1).number : NO_ID;
    if (first &&
        (emit_type_of(e, first) != emit_type_of(e, id) || emit_constant_bits(e, first) != emit_constant_bits(e, id)))
        emit_refuse(e, "different specialization constants that share an id");
    if (first) {
        e->entities[id].phrase = e->entities[first].phrase;
        return;
    }
    if (spec_id)
        map_at(e->cx, by_spec_id, (uint64_t)*spec_id + 1)->number = id;
    declare->constant(e, id);
}

/* What an application refers to comes first, so that it is the likeliest to keep its name. */
void emit_declare_globals(Emitter *e, const GlobalDeclarers *declare)
{
    Map by_spec_id = {0};
    FOR_EACH_INST (e->module, id, e->module->globals) {
        e->loc = ssa_inst(e->module, id)->loc;
        if (emit_is_specialized(e, id))
            declare_once_for_id(e, id, declare, &by_spec_id);
        else if (is_used_variable(e, id) && emit_is_resource(e, id))
            declare->resource(e, id);
    }
    FOR_EACH (const Id, id, e->ports_in_order) {
        e->loc = ssa_inst(e->module, *id)->loc;
        declare->port(e, *id);
    }
    FOR_EACH_INST (e->module, id, e->module->globals) {
        e->loc = ssa_inst(e->module, id)->loc;
        if (is_used_variable(e, id) && !emit_is_resource(e, id) && !emit_is_port(e, id))
            declare->variable(e, id);
    }
    FOR_EACH (SsaFunction *, function, e->functions)
        emit_name_global(e, (*function)->id, "routine");
}

/* A short composite with no name of its own is spelt out where it is used. */
static bool needs_declaring(const Emitter *e, Id id, Phrase value)
{
    Numeric numeric = emit_numeric_of(e, id);
    return (numeric.kind && numeric.rows == 1) || value.binds == BINDS_LIST || *ssa_name(&e->annotations, id) ||
           emit_decoration(e, id, SpvDecorationBuiltIn) || strlen(value.text) >= LONGEST_UNNAMED_SPECIALIZED;
}

const char *emit_constant_macro(Emitter *e, uint32_t spec_id, Phrase value, Text *macros)
{
    const char *name = emit_format(e, "SPRY_CONSTANT_%u", spec_id);
    ADD_TEXT(e, macros, "#ifndef %s\n#define %s %s\n#endif\n", name, name, value.text);
    return name;
}

void emit_define_specialized(Emitter *e, Id id, Text *macros)
{
    const uint32_t *spec_id = emit_decoration(e, id, SpvDecorationSpecId);
    Phrase value = emit_specialized(e, id);
    if (!needs_declaring(e, id, value)) {
        e->entities[id].phrase = value;
        return;
    }
    const char *name = emit_name_global(e, id, spec_id ? emit_format(e, "constant%u", *spec_id) : "derived");
    const char *declaration = e->writer->declaration(e, DECLARED_CONSTANT, NO_ID, emit_type_of(e, id), name);
    if (spec_id && macros) {
        name = emit_constant_macro(e, *spec_id, value, macros);
        value = ATOM(e, "%s(%s)", emit_type(e, emit_type_of(e, id)), name);
    }
    if (spec_id)
        emit_report_constant(e, name, *spec_id);
    ADD_TEXT(e, &e->definitions, "%s = %s;\n", declaration, value.text);
}

const char *emit_define_structure(Emitter *e, const char *wanted, const char *members)
{
    uint64_t key = (uintptr_t)name_of(e->cx, emit_format(e, "%s%s", wanted, members));
    const char *name = map_get(&e->structures, key).pointer;
    if (!name) {
        name = emit_global_name(e, wanted, "Struct");
        map_at(e->cx, &e->structures, key)->pointer = (void *)name;
        ADD_TEXT(e, &e->definitions, "struct %s {\n%s}%s\n\n", name, members, e->writer->has_wgsl_syntax ? "" : ";");
    }
    return name;
}
