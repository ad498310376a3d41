/* Puts a GLSL shader together. Its functions are written first, because they decide what comes before them. */
#include "emit/glsl/writer.h"

#include "emit/writers.h"

static bool gl_keeps_parameter(const Emitter *e, Id type)
{
    if (!emit_is_resource_type(e, type) || emit_is_array(e, type))
        return false;
    if (emit_op(e, type) != SpvOpTypeSampledImage && emit_op(e, type) != SpvOpTypeImage)
        return e->target->is_vulkan;
    const uint32_t *image = emit_image_type(e, type);
    if (emit_op(e, type) == SpvOpTypeImage)
        return e->target->is_vulkan && image[IMAGE_SAMPLED] == IMAGE_IS_SAMPLED;
    return image[IMAGE_DEPTH] <= 1;
}

/* A block is not a value. */
static void settle_block_form(const Emitter *e, Lvalue *place)
{
    Id type = ssa_without_arrays(e->module, place->type);
    bool may_be_block = emit_op(e, type) == SpvOpTypeStruct && emit_op(e, place->root) == SpvOpVariable &&
                        type == ssa_without_arrays(e->module, ssa_pointee(e->module, place->root));
    if (may_be_block && ssa_storage(e->module, place->root) != SpvStorageClassFunction &&
        (emit_decoration(e, type, SpvDecorationBlock) || emit_decoration(e, type, SpvDecorationBufferBlock)))
        place->form = LVALUE_PARTS;
}

/* A buffer that is declared as words has them as its one member. */
static void enter_words(const Emitter *e, Lvalue *place)
{
    if (!e->entities[place->root].form || emit_is_array(e, place->type))
        return;
    place->form = e->entities[place->root].form;
    place->text = emit_format(e, "%s.words", place->text);
}

static void gl_locate_variable(Emitter *e, Lvalue *variable)
{
    if (emit_is_address_type(e, emit_type_of(e, variable->root))) {
        if (emit_op(e, variable->type) == SpvOpTypeStruct)
            variable->form = LVALUE_PARTS;
        else
            variable->text = emit_format(e, "%s.value", variable->text);
        return;
    }
    settle_block_form(e, variable);
    enter_words(e, variable);
    if (emit_is_port(e, variable->root))
        gl_locate_port(e, variable);
}

static void gl_locate_part(Emitter *e, const Lvalue *whole, uint32_t member, Lvalue *part)
{
    settle_block_form(e, part);
    enter_words(e, part);
    if (emit_is_port(e, whole->root))
        gl_locate_port_part(e, whole, member, part);
}

/* It follows casts, and variables that are assigned once. */
static bool is_invocation_id(const Emitter *e, Id value)
{
    for (uint32_t steps = 0; value && steps < LIMIT_NESTING; steps++) {
        SpvOp op = emit_op(e, value);
        const uint32_t *builtin = emit_decoration(e, value, SpvDecorationBuiltIn);
        if (builtin)
            return *builtin == SpvBuiltInInvocationId;
        if (op == SpvOpBitcast || op == SpvOpCopyObject || op == SpvOpLoad)
            value = emit_operand(e, value, 0);
        else
            value = map_get(&e->only_values, value).number;
    }
    return false;
}

static bool is_vertex_output(const Emitter *e, Id root)
{
    return e->stage == SPRY_STAGE_TESS_CONTROL && emit_is_port(e, root) &&
           ssa_storage(e->module, root) == SpvStorageClassOutput && emit_is_per_vertex(e, root);
}

/* A control shader may write only its own vertex, and GLSL wants to see that. */
static void check_vertex_store(Emitter *e, Id pointer)
{
    Id root = emit_root(e, pointer);
    if (!is_vertex_output(e, root))
        return;
    while (pointer != root && emit_operand(e, pointer, 0) != root)
        pointer = emit_operand(e, pointer, 0);
    if (pointer == root || emit_count(e, pointer) < 2 || !is_invocation_id(e, emit_operand(e, pointer, 1)))
        emit_refuse(e, "an output for a vertex that may be another invocation's");
}

static const char *gl_subscript(Emitter *e, const Lvalue *whole, Id value, const char *index)
{
    if (emit_op(e, whole->root) != SpvOpVariable)
        return index;
    SpvStorageClass storage = ssa_storage(e->module, whole->root);
    if (storage == SpvStorageClassOutput && e->stage == SPRY_STAGE_FRAGMENT && e->target->is_es &&
        emit_is_array(e, whole->type) && !emit_decoration(e, whole->root, SpvDecorationBuiltIn))
        emit_refuse(e, "a computed index of a colour output");
    if (is_vertex_output(e, whole->root) && is_invocation_id(e, value))
        return "gl_InvocationID";
    bool is_descriptor = emit_decoration(e, whole->root, SpvDecorationBinding) && emit_is_array(e, whole->type) &&
                         (whole->form == LVALUE_PARTS || emit_is_resource_type(e, whole->type));
    if (!is_descriptor)
        return index;
    gl_need(e, GL_NEEDS_SHADER5);
    if (e->target->is_es && emit_is_storage_buffer(e, whole->root))
        emit_refuse(e, "a computed index of an array of storage buffers");
    if (!(e->module->flags_in_use & INST_NON_UNIFORM))
        return index;
    gl_need(e, GL_NEEDS_DESCRIPTOR_INDEXING);
    return emit_format(e, "nonuniformEXT(%s)", index);
}

/* Globals */

/* In OpenGL, the application defines a macro to change one. */
static void declare_gl_constant(Emitter *e, Id id)
{
    const uint32_t *spec_id = emit_decoration(e, id, SpvDecorationSpecId);
    if (spec_id && e->target->is_vulkan)
        ADD_TEXT(e, &e->definitions, "layout(constant_id = %u) ", *spec_id);
    emit_define_specialized(e, id, e->target->is_vulkan ? NULL : &gl_state(e)->macros);
}

static const char *gl_storage_qualifier(Emitter *e, Id variable)
{
    SpvStorageClass storage = ssa_storage(e->module, variable);
    const char *payload;
    switch (storage) {
    case SpvStorageClassPrivate: return "";
    case SpvStorageClassWorkgroup:
        if (emit_decoration(e, ssa_pointee(e->module, variable), SpvDecorationBlock))
            emit_refuse(e, "blocks of shared memory");
        return "shared ";
    case SpvStorageClassTaskPayloadWorkgroupEXT: return "taskPayloadSharedEXT ";
    case SpvStorageClassHitAttributeKHR: return "hitAttributeEXT ";
    case SpvStorageClassRayPayloadKHR: payload = "rayPayloadEXT"; break;
    case SpvStorageClassIncomingRayPayloadKHR: payload = "rayPayloadInEXT"; break;
    case SpvStorageClassCallableDataKHR: payload = "callableDataEXT"; break;
    case SpvStorageClassIncomingCallableDataKHR: payload = "callableDataInEXT"; break;
    default: emit_refuse(e, emit_format(e, "the storage class %s", emit_enumerant(SPV_OPERAND_STORAGE_CLASS, storage)));
    }
    uint32_t location = gl_state(e)->locations.count;
    map_at(e->cx, &gl_state(e)->locations, variable)->number = location + 1;
    return emit_format(e, "layout(location = %u) %s ", location, payload);
}

static void declare_gl_variable(Emitter *e, Id variable)
{
    const char *qualifier = gl_storage_qualifier(e, variable), *initializer = "";
    Id type = ssa_pointee(e->module, variable);
    const char *declarator =
        gl_with_precision(e, variable, type, gl_declarator(e, type, emit_name_global(e, variable, "global")));
    if (emit_count(e, variable) > 1 && *qualifier) {
        gl_need(e, GL_NEEDS_NULL_INITIALIZER);
        initializer = " = {}";
    } else if (emit_count(e, variable) > 1) {
        initializer = emit_format(e, " = %s", emit_value(e, emit_operand(e, variable, 1)).text);
    }
    ADD_TEXT(e, &gl_state(e)->globals, "%s%s%s;\n", qualifier, declarator, initializer);
}

/* Functions */

static const char *gl_parameter(Emitter *e, Id parameter)
{
    Id type = emit_type_of(e, parameter);
    const char *name = e->entities[parameter].phrase.text;
    if (emit_op(e, type) != SpvOpTypePointer || emit_is_address_type(e, type))
        return gl_with_precision(e, parameter, type, gl_declarator(e, type, name));
    type = emit_operand(e, type, 1);
    bool is_copied_back = !emit_has(e, parameter, MARK_BY_VALUE) && !emit_is_resource_type(e, type) &&
                          emit_op(e, type) != SpvOpTypeRayQueryKHR;
    return emit_format(e, "%s%s", is_copied_back ? "inout " : "",
                       gl_with_precision(e, parameter, type, gl_declarator(e, type, name)));
}

static bool has_specialized_length(const Emitter *e, Id type)
{
    return emit_op(e, type) == SpvOpTypeArray && !emit_part_count(e, type);
}

static void check_gl_stores(Emitter *e, const SsaFunction *function)
{
    FOR_EACH_INST (e->module, id, function->body) {
        if (emit_op(e, id) != SpvOpStore)
            continue;
        e->loc = ssa_inst(e->module, id)->loc;
        if (e->stage == SPRY_STAGE_TESS_CONTROL)
            check_vertex_store(e, emit_operand(e, id, 0));
        if (e->target->is_vulkan && has_specialized_length(e, emit_type_of(e, emit_operand(e, id, 1))))
            emit_refuse(e, "a copy of an array whose length is not fixed");
    }
}

static void write_gl_function(Emitter *e, const SsaFunction *function, Text *out)
{
    emit_begin_function(e, function);
    emit_adopt_parameters(e, function);
    if (e->stage == SPRY_STAGE_TESS_CONTROL || e->constants.count)
        check_gl_stores(e, function);
    Text parameters = {.cx = e->cx};
    FOR_EACH_INST (e->module, parameter, function->parameters)
        emit_add_argument(e, &parameters, (Phrase){gl_parameter(e, parameter)});
    Id result = emit_type_of(e, function->id);
    ADD_TEXT(e, out, "\n%s %s(%s)", gl_with_precision(e, function->id, result, emit_type(e, result)),
             e->entities[function->id].phrase.text, text_string(&parameters));
    if (function->id == e->entry->function)
        FOR_EACH (const Id, port, e->ports_in_order)
            gl_load_port(e, *port);
    emit_end_function(e, function, out);
}

static bool remaps_at_end(const Emitter *e)
{
    return e->options->remaps_depth && (e->stage == SPRY_STAGE_VERTEX || e->stage == SPRY_STAGE_TESS_EVALUATION);
}

static void write_gl_functions(Emitter *e, Text *out)
{
    FOR_EACH (SsaFunction *, function, e->functions)
        write_gl_function(e, *function, out);
    if (!remaps_at_end(e))
        return;
    text_add(out, "\nvoid main()");
    emit_begin_function(e, NULL);
    emit_line(e, "spry_main()");
    gl_remap_depth(e);
    emit_end_function(e, NULL, out);
}

static void write_gl_heading(const Emitter *e, Text *out)
{
    ADD_TEXT(e, out, "#version %u%s\n", e->target->version, e->target->is_es && !gl_is_essl100(e) ? " es" : "");
    gl_write_extensions(e, out);
    if (e->target->is_es)
        text_add(out, "\nprecision highp float;\nprecision highp int;\n");
}

static void write_glsl(Emitter *e, Text *out)
{
    GlWriter gl = {.macros.cx = e->cx, .globals.cx = e->cx};
    Text modes = {.cx = e->cx}, resources = modes, functions = modes;
    e->state = &gl;
    gl_write_modes(e, &modes);
    e->entry_name = "main";
    e->entities[e->entry->function].phrase.text = remaps_at_end(e) ? "spry_main" : "main";
    emit_declare_globals(
        e, &(GlobalDeclarers){declare_gl_constant, gl_declare_resource, gl_declare_port, declare_gl_variable});
    write_gl_functions(e, &functions);
    FOR_EACH (const Id, port, e->ports_in_order)
        gl_redeclare_builtins(e, *port);
    gl_define_addresses(e);
    gl_write_resources(e, &resources);

    write_gl_heading(e, out);
    const Text *parts[] = {&gl.macros, &modes, &e->definitions, &resources, &gl.globals, &functions};
    for (uint32_t i = 0; i < COUNT_OF(parts); i++)
        emit_add_paragraph(out, parts[i]);
    e->state = NULL;
}

const Writer glsl_writer = {
    .write = write_glsl,
    .keeps_parameter = gl_keeps_parameter,
    .is_reserved = gl_is_reserved,
    .numeric_name = gl_numeric_name,
    .type_name = gl_type_name,
    .declaration = gl_declaration,
    .number = gl_number,
    .zero = gl_zero,
    .reinterpret = gl_reinterpret,
    .operation = gl_operation,
    .locate_variable = gl_locate_variable,
    .locate_part = gl_locate_part,
    .subscript = gl_subscript,
    .has_choice = true,
    .has_overloads = true,
};
