/* Puts a WGSL shader together. Its functions are written first, because they decide what comes before them. */
#include "emit/wgsl/writer.h"

#include <stdio.h>

#include "emit/writers.h"

/* How a texture is declared depends on all its uses, which have to be in sight. */
static bool web_keeps_parameter(const Emitter *e, Id type)
{
    (void)e;
    (void)type;
    return false;
}

static void web_locate_variable(Emitter *e, Lvalue *variable)
{
    Id root = variable->root;
    if (emit_is_address_type(e, emit_type_of(e, root)))
        emit_refuse(e, "buffer device addresses");
    if (emit_op(e, root) == SpvOpFunctionParameter && !emit_has(e, root, MARK_BY_VALUE))
        variable->text = emit_format(e, "(*%s)", variable->text);
    if (emit_decoration(e, root, SpvDecorationBuiltIn))
        web_locate_builtin(e, NO_ID, 0, variable);
    variable->form = e->entities[root].form;
    if (emit_op(e, root) == SpvOpVariable && !variable->text) { /* a block of builtins, or a sampler */
        variable->text = "";
        variable->form = LVALUE_PARTS;
    }
    if (!emit_has(e, root, MARK_ATOMIC))
        return;
    variable->is_atomic = variable->form == LVALUE_WORDS || web_is_atomic(e, root, NO_MEMBER);
    if (variable->form != LVALUE_WORDS && !emit_numeric(e, variable->type).kind)
        variable->form = LVALUE_PARTS;
}

static void web_locate_part(Emitter *e, const Lvalue *whole, uint32_t member, Lvalue *part)
{
    Numeric numeric = emit_numeric(e, part->type);
    if (member != NO_MEMBER && emit_member_decoration(e, whole->type, member, SpvDecorationBuiltIn)) {
        web_locate_builtin(e, whole->type, member, part);
        return;
    }
    bool has_rows = e->entities[whole->root].form == LVALUE_PARTS && whole->form == LVALUE_PARTS;
    if (has_rows && member != NO_MEMBER)
        has_rows = emit_member_footprint(e, whole->type, member, PACKING_WGSL).has_row_major;
    if (has_rows && numeric.columns > 1)
        part->text = emit_format(e, "transpose(%s)", part->text);

    bool has_atomics = emit_has(e, whole->root, MARK_ATOMIC);
    if (has_atomics && member != NO_MEMBER)
        part->is_atomic = web_is_atomic(e, whole->type, member);
    if (!numeric.kind && (has_rows || (has_atomics && (part->is_atomic || web_holds_atomics(e, part->type)))))
        part->form = LVALUE_PARTS;
}

/* The place as the atomic that it is declared as. */
static Numeric atomic_numeric(Emitter *e, const Lvalue *place, const char **target)
{
    bool is_word = place->form == LVALUE_WORDS;
    *target = is_word ? emit_word_at(e, place) : place->text;
    return is_word ? emit_vector(NUMERIC_UINT, 1) : emit_numeric(e, place->type);
}

static Phrase web_load_place(Emitter *e, const Lvalue *place)
{
    if (!place->is_atomic)
        return emit_plain_load(e, place);
    const char *target;
    Numeric stored = atomic_numeric(e, place, &target);
    return web_reinterpret(e, ATOM(e, "atomicLoad(&%s)", target), stored, emit_numeric(e, place->type));
}

static void web_store_place(Emitter *e, const Lvalue *place, Phrase value)
{
    if (!place->is_atomic) {
        emit_plain_store(e, place, value);
        return;
    }
    const char *target;
    Numeric stored = atomic_numeric(e, place, &target);
    value = web_reinterpret(e, value, emit_numeric(e, place->type), stored);
    emit_line(e, emit_format(e, "atomicStore(&%s, %s)", target, value.text));
}

/* What WebGPU lacks */

static void check_web_stage(Emitter *e)
{
    if (e->stage != SPRY_STAGE_VERTEX && e->stage != SPRY_STAGE_FRAGMENT && e->stage != SPRY_STAGE_COMPUTE)
        emit_refuse(e, emit_format(e, "a shader of the stage %s",
                                   emit_enumerant(SPV_OPERAND_EXECUTION_MODEL, e->entry->model)));
    FOR_EACH_STATEMENT (words, e->module->sections[SECTION_MODES]) {
        SpvExecutionMode mode = words[2];
        bool is_hint = mode >= SpvExecutionModeDepthReplacing && mode <= SpvExecutionModeDepthUnchanged;
        if (!is_hint && mode != SpvExecutionModeOriginUpperLeft && mode != SpvExecutionModeLocalSize &&
            mode != SpvExecutionModeLocalSizeId)
            emit_refuse(e, emit_format(e, "the execution mode %s", emit_enumerant(SPV_OPERAND_EXECUTION_MODE, mode)));
    }
}

/* Some of WGSL's rules, such as those on uniformity and aliasing, are about the whole program. The front end has them.
 */
static void check_written_wgsl(Emitter *e, Text *text)
{
#ifdef SPRY_WITHOUT_WGSL
    (void)text;
    fatal_at(e->cx, NO_LOC, E_UNAVAILABLE, "this build lacks the WGSL front end, which checks what is written");
#else
    spry_options options = {
        .language = SPRY_LANGUAGE_WGSL,
        .target = SPRY_TARGET_VULKAN_1_3,
        .output = SPRY_OUTPUT_UNIT_CHECK,
        .allocator = e->cx->arena.allocator,
    };
    const spry_result *result = spry_compile(&(spry_source){"", text_string(text), text->bytes.count}, &options);
    spry_status status = result->status;
    char objection[400] = "";
    for (size_t i = result->diagnostic_count; i-- > 0;) {
        const spry_diagnostic *found = &result->diagnostics[i];
        if (found->severity == SPRY_SEVERITY_ERROR)
            snprintf(objection, sizeof objection, "%.200s, in '%.150s'", found->message,
                     found->source_line + strspn(found->source_line, " "));
    }
    spry_result_free(result);
    if (status == SPRY_OUT_OF_MEMORY)
        longjmp(e->cx->escape, ESCAPE_OUT_OF_MEMORY);
    if (status != SPRY_OK)
        fatal_at(e->cx, NO_LOC, E_UNSUPPORTED, "as wgsl, the shader would break one of its rules: %s", objection);
#endif
}

/* Declarations */

/* Only a scalar can be an override. */
static void declare_web_constant(Emitter *e, Id id)
{
    const uint32_t *spec_id = emit_decoration(e, id, SpvDecorationSpecId);
    Phrase value = emit_specialized(e, id);
    if (!emit_numeric_of(e, id).kind || emit_numeric_of(e, id).rows > 1) {
        if (strlen(value.text) > LIMIT_STRING_BYTES)
            fatal_at(e->cx, e->loc, E_LIMIT, "a specialization constant would be too long to write");
        e->entities[id].phrase = value;
        return;
    }
    const char *name = emit_name_global(e, id, spec_id ? emit_format(e, "constant%u", *spec_id) : "derived");
    if (spec_id) {
        emit_report_constant(e, name, *spec_id);
        ADD_TEXT(e, &web_state(e)->overrides, "@id(%u) ", *spec_id);
    }
    ADD_TEXT(e, &web_state(e)->overrides, "override %s: %s = %s;\n", name, emit_type(e, emit_type_of(e, id)),
             value.text);
}

static void declare_web_variable(Emitter *e, Id variable)
{
    SpvStorageClass storage = ssa_storage(e->module, variable);
    if (storage != SpvStorageClassPrivate && storage != SpvStorageClassWorkgroup)
        emit_refuse(e, emit_format(e, "the storage class %s", emit_enumerant(SPV_OPERAND_STORAGE_CLASS, storage)));
    if (storage == SpvStorageClassWorkgroup && emit_decoration(e, ssa_pointee(e->module, variable), SpvDecorationBlock))
        emit_refuse(e, "blocks of shared memory");
    bool has_value = emit_count(e, variable) > 1 && emit_op(e, emit_operand(e, variable, 1)) != SpvOpConstantNull;
    const char *name = emit_name_global(e, variable, "global"), *type = web_stored_type(e, variable);
    ADD_TEXT(e, &web_state(e)->globals, "var<%s> %s: %s%s%s;\n",
             storage == SpvStorageClassPrivate ? "private" : "workgroup", name, type, has_value ? " = " : "",
             has_value ? emit_value(e, emit_operand(e, variable, 1)).text : "");
}

/* A parameter cannot be assigned, so one that is gets a copy. */
static const char *web_parameter(Emitter *e, Id parameter)
{
    Id type = emit_type_of(e, parameter);
    const char *name = e->entities[parameter].phrase.text;
    if (emit_op(e, type) != SpvOpTypePointer || emit_is_address_type(e, type))
        return emit_format(e, "%s: %s", name, emit_type(e, type));
    const char *pointee = emit_type(e, emit_operand(e, type, 1));
    if (!emit_has(e, parameter, MARK_BY_VALUE))
        return emit_format(e, "%s: ptr<function, %s>", name, pointee);
    if (!emit_has(e, parameter, MARK_WRITTEN))
        return emit_format(e, "%s: %s", name, pointee);
    const char *given = emit_local_name(e, emit_format(e, "%s_in", name));
    emit_line(e, emit_format(e, "var %s = %s", name, given));
    return emit_format(e, "%s: %s", given, pointee);
}

static void write_web_function(Emitter *e, const SsaFunction *function, Text *out)
{
    emit_begin_function(e, function);
    Text parameters = {.cx = e->cx};
    FOR_EACH_INST (e->module, parameter, function->parameters)
        emit_add_argument(e, &parameters, (Phrase){web_parameter(e, parameter)});
    Id result = emit_type_of(e, function->id);
    bool is_void = emit_op(e, result) == SpvOpTypeVoid;
    ADD_TEXT(e, out, "\nfn %s(%s)%s%s", e->entities[function->id].phrase.text, text_string(&parameters),
             is_void ? "" : " -> ", is_void ? "" : emit_type(e, result));
    emit_end_function(e, function, out);
}

static void write_web_directives(const Emitter *e, Text *out)
{
    static const char *const lines[] = {
        [WEB_NO_DIRECTIVE] = "",
        [WEB_F16] = "enable f16;\n",
        [WEB_SUBGROUPS] = "enable subgroups;\n",
        [WEB_CLIP_DISTANCES] = "enable clip_distances;\n",
        [WEB_DUAL_SOURCE] = "enable dual_source_blending;\n",
        [WEB_PRIMITIVE_INDEX] = "enable primitive_index;\n",
        [WEB_ANY_DERIVATIVES] = "diagnostic(off, derivative_uniformity);\n",
        [WEB_ANY_SUBGROUPS] = "diagnostic(off, subgroup_uniformity);\n",
    };
    for (uint32_t i = 0; i < COUNT_OF(lines); i++)
        text_add(out, web_state(e)->directives[i] ? lines[i] : "");
}

static void write_wgsl(Emitter *e, Text *out)
{
    WebWriter web = {.globals.cx = e->cx, .overrides.cx = e->cx};
    Text resources = {.cx = e->cx}, functions = resources;
    e->state = &web;
    check_web_stage(e);
    emit_require_unit_points(e);
    web_find_atomics(e);
    e->entry_name = emit_global_name(e, e->entry->name, "main");
    e->entities[e->entry->function].phrase.text = emit_global_name(e, emit_format(e, "%s_body", e->entry_name), "");
    emit_declare_globals(
        e, &(GlobalDeclarers){declare_web_constant, web_declare_resource, web_declare_port, declare_web_variable});
    FOR_EACH (SsaFunction *, function, e->functions)
        write_web_function(e, *function, &functions);
    web_write_entry_point(e, &functions);
    web_write_resources(e, &resources);

    write_web_directives(e, out);
    const Text *parts[] = {&web.overrides, &e->definitions, &resources, &web.globals, &functions};
    for (uint32_t i = 0; i < COUNT_OF(parts); i++)
        emit_add_paragraph(out, parts[i]);
    e->state = NULL;
    check_written_wgsl(e, out);
}

const Writer wgsl_writer = {
    .write = write_wgsl,
    .keeps_parameter = web_keeps_parameter,
    .is_reserved = web_is_reserved,
    .numeric_name = web_numeric_name,
    .type_name = web_type_name,
    .declaration = web_declaration,
    .number = web_number,
    .zero = web_zero,
    .reinterpret = web_reinterpret,
    .operation = web_operation,
    .locate_variable = web_locate_variable,
    .locate_part = web_locate_part,
    .load = web_load_place,
    .store = web_store_place,
    .shift_count = SIGN_UNSIGNED,
    .has_wgsl_syntax = true,
};
