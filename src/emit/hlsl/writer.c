/* Puts an HLSL shader together. Its functions are written first, because they decide what comes before them. */
#include "emit/hlsl/writer.h"

#include "emit/writers.h"

enum { MOST_SHARED_BYTES = 32768 };

void d3d_need(const Emitter *e, uint32_t model, const char *what)
{
    if (e->target->version < model)
        emit_refuse(e, what);
}

/* How an image is declared depends on its variable. */
static bool d3d_keeps_parameter(const Emitter *e, Id type)
{
    if (emit_op(e, type) == SpvOpTypeImage || emit_op(e, type) == SpvOpTypeSampledImage)
        return emit_image_type(e, type)[IMAGE_SAMPLED] == IMAGE_IS_SAMPLED;
    return emit_is_resource_type(e, type) && !emit_is_array(e, type);
}

/* Places */

/* A buffer takes its form once it has been chosen from any array of buffers. */
static void enter_buffer(const Emitter *e, Lvalue *place)
{
    Id whole = ssa_pointee(e->module, place->root), block = ssa_without_arrays(e->module, whole);
    if (ssa_without_arrays(e->module, place->type) != block)
        return;
    LvalueForm form = e->entities[place->root].form;
    place->form = form && place->type == block ? form : LVALUE_PARTS;
    if (place->form == LVALUE_ROWS && whole != block)
        place->text = emit_format(e, "%s.words", place->text);
}

static bool is_buffer_variable(const Emitter *e, Id root)
{
    return emit_op(e, root) == SpvOpVariable && emit_is_resource(e, root) &&
           ssa_storage(e->module, root) != SpvStorageClassUniformConstant;
}

static void d3d_locate_variable(Emitter *e, Lvalue *variable)
{
    if (emit_is_address_type(e, emit_type_of(e, variable->root)))
        emit_refuse(e, "buffer device addresses");
    if (map_get(&d3d_state(e)->split_blocks, variable->root).pointer) {
        variable->text = "";
        variable->form = LVALUE_PARTS;
    } else if (is_buffer_variable(e, variable->root)) {
        enter_buffer(e, variable);
    } else if (emit_is_port(e, variable->root)) {
        d3d_locate_port(e, variable);
    }
}

static void d3d_locate_part(Emitter *e, const Lvalue *whole, uint32_t member, Lvalue *part)
{
    const char **names = *whole->text ? NULL : map_get(&d3d_state(e)->split_blocks, whole->root).pointer;
    if (names)
        part->text = names[member];
    else if (is_buffer_variable(e, whole->root))
        enter_buffer(e, part);
    else if (e->stage == SPRY_STAGE_MESH && emit_is_port(e, whole->root))
        d3d_locate_mesh_output(e, whole, part);
}

static const char *d3d_subscript(Emitter *e, const Lvalue *whole, Id value, const char *index)
{
    (void)value;
    if (emit_op(e, whole->root) != SpvOpVariable || !emit_is_resource(e, whole->root) || !emit_is_array(e, whole->type))
        return index;
    Id descriptor = ssa_without_arrays(e->module, ssa_pointee(e->module, whole->root));
    if (ssa_without_arrays(e->module, whole->type) != descriptor)
        return index;
    d3d_need(e, 51, "a computed index of an array of resources");
    return e->module->flags_in_use & INST_NON_UNIFORM ? emit_format(e, "NonUniformResourceIndex(%s)", index) : index;
}

/* Declarations */

static void declare_d3d_constant(Emitter *e, Id id)
{
    emit_define_specialized(e, id, &d3d_state(e)->macros);
}

/* It stops counting past the limit. */
static uint64_t shared_bytes(Emitter *e, Id type)
{
    Numeric numeric = emit_numeric(e, type);
    if (numeric.kind)
        return (uint64_t)numeric.columns * numeric.rows * numeric.width / 8;
    uint64_t bytes = 0;
    if (emit_op(e, type) == SpvOpTypeArray)
        bytes = (uint32_t)emit_constant_bits(e, emit_operand(e, type, 1)) * shared_bytes(e, emit_operand(e, type, 0));
    for (uint32_t i = 0, count = emit_op(e, type) == SpvOpTypeStruct ? emit_spend_parts(e, type) : 0; i < count; i++)
        bytes += shared_bytes(e, emit_operand(e, type, i));
    return MIN(bytes, (uint64_t)MOST_SHARED_BYTES + 1);
}

static void check_shared_variable(Emitter *e, Id variable)
{
    Id type = ssa_pointee(e->module, variable);
    if (emit_count(e, variable) > 1)
        emit_refuse(e, "shared memory with an initial value");
    if (emit_decoration(e, type, SpvDecorationBlock))
        emit_refuse(e, "blocks of shared memory");
    d3d_state(e)->shared_bytes += shared_bytes(e, type);
    if (d3d_state(e)->shared_bytes > MOST_SHARED_BYTES)
        emit_refuse(e, "more than 32,768 bytes of shared memory");
}

static void declare_d3d_variable(Emitter *e, Id variable)
{
    SpvStorageClass storage = ssa_storage(e->module, variable);
    Id type = ssa_pointee(e->module, variable);
    bool has_value = emit_count(e, variable) > 1;
    switch (storage) {
    case SpvStorageClassPrivate: break;
    case SpvStorageClassWorkgroup: check_shared_variable(e, variable); break;
    case SpvStorageClassTaskPayloadWorkgroupEXT:
    case SpvStorageClassHitAttributeKHR:
    case SpvStorageClassRayPayloadKHR:
    case SpvStorageClassIncomingRayPayloadKHR:
    case SpvStorageClassCallableDataKHR:
    case SpvStorageClassIncomingCallableDataKHR: d3d_declare_payload(e, variable); return;
    default: emit_refuse(e, emit_format(e, "the storage class %s", emit_enumerant(SPV_OPERAND_STORAGE_CLASS, storage)));
    }
    const char *declarator = d3d_declarator(e, type, emit_name_global(e, variable, "global"));
    ADD_TEXT(e, &d3d_state(e)->globals, "%s %s%s%s;\n", storage == SpvStorageClassPrivate ? "static" : "groupshared",
             declarator, has_value ? " = " : "", has_value ? emit_value(e, emit_operand(e, variable, 1)).text : "");
}

static const char *d3d_parameter(Emitter *e, Id parameter)
{
    Id type = emit_type_of(e, parameter);
    bool is_pointer = emit_op(e, type) == SpvOpTypePointer && !emit_is_address_type(e, type);
    if (is_pointer)
        type = emit_operand(e, type, 1);
    if (emit_is_resource_type(e, type))
        return d3d_handle_parameter(e, parameter, type);
    const char *declarator = d3d_declarator(e, type, e->entities[parameter].phrase.text);
    return is_pointer && !emit_has(e, parameter, MARK_BY_VALUE) ? emit_format(e, "inout %s", declarator) : declarator;
}

static void write_d3d_function(Emitter *e, const SsaFunction *function, Text *out)
{
    emit_begin_function(e, function);
    emit_adopt_parameters(e, function);
    Text parameters = {.cx = e->cx};
    FOR_EACH_INST (e->module, parameter, function->parameters) {
        const char *declaration = d3d_parameter(e, parameter);
        if (*declaration)
            emit_add_argument(e, &parameters, (Phrase){declaration});
    }
    ADD_TEXT(e, out, "\n%s %s(%s)", d3d_result_type(e, emit_type_of(e, function->id)),
             e->entities[function->id].phrase.text, text_string(&parameters));
    emit_end_function(e, function, out);
}

static void write_d3d_functions(Emitter *e, Text *out)
{
    bool is_wrapped = d3d_wraps_entry_point(e);
    FOR_EACH (SsaFunction *, function, e->functions)
        if (is_wrapped || (*function)->id != e->entry->function)
            write_d3d_function(e, *function, out);
    if (e->stage == SPRY_STAGE_TESS_CONTROL)
        d3d_write_hull_shader(e, out);
    else
        d3d_write_entry_point(e, is_wrapped ? NULL : LAST(e->functions), out);
}

static void write_hlsl(Emitter *e, Text *out)
{
    D3dWriter d3d = {.macros.cx = e->cx,
                     .globals.cx = e->cx,
                     .helpers.cx = e->cx,
                     .has_first_indices = e->options->adds_first_indices};
    Text resources = {.cx = e->cx}, functions = resources;
    e->state = &d3d;
    d3d_check_modes(e);
    emit_require_unit_points(e);
    if (e->stage == SPRY_STAGE_TESS_CONTROL || e->stage == SPRY_STAGE_TESS_EVALUATION)
        d3d_settle_patch(e);
    d3d_survey_layouts(e);
    e->entry_name = "main";
    e->entities[e->entry->function].phrase.text =
        d3d_wraps_entry_point(e) ? emit_global_name(e, "main_body", "") : "main";
    emit_declare_globals(
        e, &(GlobalDeclarers){declare_d3d_constant, d3d_declare_resource, d3d_declare_port, declare_d3d_variable});
    d3d_define_signatures(e);
    write_d3d_functions(e, &functions);
    d3d_write_resources(e, &resources);

    const Text *parts[] = {&d3d.macros, &e->definitions, &resources, &d3d.globals, &d3d.helpers, &functions};
    for (uint32_t i = 0; i < COUNT_OF(parts); i++)
        emit_add_paragraph(out, parts[i]);
    e->state = NULL;
}

const Writer hlsl_writer = {
    .write = write_hlsl,
    .keeps_parameter = d3d_keeps_parameter,
    .needs_entry_point = d3d_needs_entry_point,
    .is_reserved = d3d_is_reserved,
    .numeric_name = d3d_numeric_name,
    .type_name = d3d_type_name,
    .declaration = d3d_declaration,
    .number = d3d_number,
    .zero = d3d_zero,
    .reinterpret = d3d_reinterpret,
    .construct = d3d_construct,
    .operation = d3d_operation,
    .locate_variable = d3d_locate_variable,
    .locate_part = d3d_locate_part,
    .subscript = d3d_subscript,
    .load = d3d_load,
    .store = d3d_store,
    .shift_count = SIGN_OF_FIRST,
    .has_choice = true,
    .members_hide_globals = true,
};
