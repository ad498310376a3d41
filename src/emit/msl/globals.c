/* Specialization constants, and the variables that the entry point keeps for the other functions. */
#include "emit/msl/writer.h"

enum { FUNCTION_CONSTANT_COUNT = 65536 };

MetalRoot *metal_root(Emitter *e, Id id, uint32_t member)
{
    MapValue *slot = map_at(e->cx, &metal_state(e)->roots, (uint64_t)id << 32 | member);
    if (!slot->pointer)
        slot->pointer = NEW(e->cx, MetalRoot);
    return slot->pointer;
}

MetalGlobal *metal_new_global(Emitter *e, const char *type, const char *name)
{
    MetalGlobal *global = NEW(e->cx, MetalGlobal);
    *global = (MetalGlobal){.name = name, .parameter = emit_format(e, "%s %s", type, name)};
    return global;
}

void metal_mention(Emitter *e, MetalGlobal *global)
{
    if (!global || global->last_user == e->function)
        return;
    global->last_user = e->function;
    PUSH(e->cx, metal_state(e)->mentioned, global);
}

/* A function constant has no default of its own, and cannot give an array its length as a macro can. */
static Phrase changeable_value(Emitter *e, Id id, uint32_t spec_id, Phrase fallback)
{
    Text *out = &e->definitions;
    const char *type = emit_type(e, emit_type_of(e, id));
    if (emit_has(e, id, MARK_CONSTANT)) {
        const char *macro = emit_constant_macro(e, spec_id, fallback, out);
        emit_report_constant(e, macro, spec_id);
        return ATOM(e, "%s(%s)", type, macro);
    }
    if (spec_id >= FUNCTION_CONSTANT_COUNT)
        emit_refuse(e, emit_format(e, "the specialization constant %u", spec_id));
    const char *given = emit_global_name(e, emit_format(e, "%s_given", e->entities[id].phrase.text), "");
    emit_report_constant(e, given, spec_id);
    ADD_TEXT(e, out, "constant %s %s [[function_constant(%u)]];\n", type, given, spec_id);
    return emit_choice(e, ATOM(e, "is_function_constant_defined(%s)", given), (Phrase){given}, fallback);
}

/* A composite is spelt out where it is used. */
void metal_declare_constant(Emitter *e, Id id)
{
    const uint32_t *spec_id = emit_decoration(e, id, SpvDecorationSpecId);
    Phrase value = emit_specialized(e, id);
    Numeric numeric = emit_numeric_of(e, id);
    if (!numeric.kind || numeric.rows > 1) {
        if (strlen(value.text) > LIMIT_STRING_BYTES)
            fatal_at(e->cx, e->loc, E_LIMIT, "a specialization constant would be too long to write");
        e->entities[id].phrase = value;
        return;
    }
    const char *name = emit_name_global(e, id, spec_id ? emit_format(e, "constant%u", *spec_id) : "derived");
    MetalWriter *metal = metal_state(e);
    if (metal->end_of_constants && metal->end_of_constants == e->definitions.bytes.count)
        e->definitions.bytes.count--; /* constants share a paragraph */
    if (spec_id)
        value = changeable_value(e, id, *spec_id, value);
    ADD_TEXT(e, &e->definitions, "constant %s %s = %s;\n\n", metal_numeric_name(e, numeric), name, value.text);
    metal->end_of_constants = e->definitions.bytes.count;
}

void metal_declare_local(Emitter *e, MetalRoot *root, const char *name, Id type, Id initializer)
{
    root->text = name;
    root->global = metal_new_global(e, emit_format(e, "thread %s&", emit_type(e, type)), name);
    const char *value = initializer ? emit_format(e, " = %s", emit_value(e, initializer).text) : "";
    ADD_LINE(e, metal_state(e)->prologue, "%s %s%s", emit_type(e, type), name, value);
}

static void declare_threadgroup_variable(Emitter *e, Id variable, MetalRoot *root)
{
    Id type = ssa_pointee(e->module, variable);
    if (emit_decoration(e, type, SpvDecorationBlock))
        emit_refuse(e, "blocks of shared memory");
    const char *name = root->text = emit_name_global(e, variable, "shared"), *declared, *dimensions = "";
    if (!metal_has(e, METAL_NEEDS_SHARED_MATRICES) && metal_holds_matrix(e, type)) {
        root->stored = metal_layout(e, type, 1, METAL_SHARED);
        declared = emit_format(e, "threadgroup %s", root->stored->type);
        dimensions = root->stored->dimensions;
    } else {
        declared = emit_format(e, "threadgroup %s", emit_type(e, type));
    }
    root->global = metal_new_global(e, emit_format(e, "%s&", declared), name);
    if (*dimensions)
        root->global->parameter = emit_format(e, "%s (&%s)%s", declared, name, dimensions);
    ADD_LINE(e, metal_state(e)->prologue, "%s %s%s", declared, name, dimensions);
}

void metal_declare_variable(Emitter *e, Id variable)
{
    MetalRoot *root = metal_root(e, variable, NO_MEMBER);
    SpvStorageClass storage = ssa_storage(e->module, variable);
    if (storage == SpvStorageClassWorkgroup) {
        declare_threadgroup_variable(e, variable, root);
        return;
    }
    if (storage != SpvStorageClassPrivate)
        emit_refuse(e, emit_format(e, "the storage class %s", emit_enumerant(SPV_OPERAND_STORAGE_CLASS, storage)));
    Id initializer = emit_count(e, variable) > 1 ? emit_operand(e, variable, 1) : NO_ID;
    const char *value = initializer && !emit_has(e, variable, MARK_WRITTEN) ? emit_value(e, initializer).text : NULL;
    if (value && !emit_numeric_of(e, initializer).kind &&
        !strpbrk(value, "({")) /* a table at program scope needs no copy */
        root->text = value;
    else
        metal_declare_local(e, root, emit_name_global(e, variable, "global"), ssa_pointee(e->module, variable),
                            initializer);
}
