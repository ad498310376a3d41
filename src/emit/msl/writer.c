/* Puts a Metal shader together. Each function's body is written before its head, since that has the globals which the
 * body turns out to need. */
#include "emit/msl/writer.h"

#include "emit/writers.h"

enum { MOST_THREADS = 1024 };

static void prepare_for_metal(Emitter *e)
{
    e->state = NEW(e->cx, MetalWriter);
    if (e->stage != SPRY_STAGE_VERTEX && e->stage != SPRY_STAGE_FRAGMENT && e->stage != SPRY_STAGE_COMPUTE)
        emit_refuse(e, emit_format(e, "a shader of the stage %s",
                                   emit_enumerant(SPV_OPERAND_EXECUTION_MODEL, e->entry->model)));
    metal_find_compared_types(e);
}

/* How a texture is declared depends on its uses, unless it is sampled and its type says whether it holds depths. */
static bool metal_keeps_parameter(const Emitter *e, Id type)
{
    if (emit_op(e, type) == SpvOpTypeSampledImage)
        type = emit_operand(e, type, 0);
    if (emit_op(e, type) != SpvOpTypeImage)
        return emit_op(e, type) == SpvOpTypeSampler || emit_op(e, type) == SpvOpTypeAccelerationStructureKHR;
    const uint32_t *image = emit_image_type(e, type);
    return !metal_is_storage_image(image) &&
           (image[IMAGE_DEPTH] == 1 || !map_get(&metal_state(e)->compared_types, type).number);
}

static bool is_metal_mode(SpvExecutionMode mode)
{
    switch (mode) {
    case SpvExecutionModeOriginUpperLeft:
    case SpvExecutionModeEarlyFragmentTests:
    case SpvExecutionModePostDepthCoverage:
    case SpvExecutionModeDepthReplacing:
    case SpvExecutionModeDepthGreater:
    case SpvExecutionModeDepthLess:
    case SpvExecutionModeDepthUnchanged:
    case SpvExecutionModeStencilRefReplacingEXT:
    case SpvExecutionModePixelInterlockOrderedEXT:
    case SpvExecutionModePixelInterlockUnorderedEXT:
    case SpvExecutionModeSampleInterlockOrderedEXT:
    case SpvExecutionModeSampleInterlockUnorderedEXT:
    case SpvExecutionModeLocalSize:
    case SpvExecutionModeLocalSizeId: return true;
    default: return false;
    }
}

static void check_metal_modes(const Emitter *e)
{
    FOR_EACH_STATEMENT (words, e->module->sections[SECTION_MODES])
        if (!is_metal_mode(words[2]))
            emit_refuse(e,
                        emit_format(e, "the execution mode %s", emit_enumerant(SPV_OPERAND_EXECUTION_MODE, words[2])));
}

/* Functions */

static const char *metal_parameter(Emitter *e, Id parameter)
{
    Id type = emit_type_of(e, parameter);
    const char *name = e->entities[parameter].phrase.text;
    bool is_pointer = emit_op(e, type) == SpvOpTypePointer && !emit_is_address_type(e, type);
    type = is_pointer ? emit_operand(e, type, 1) : type;
    if (emit_op(e, type) != SpvOpTypeImage && emit_op(e, type) != SpvOpTypeSampledImage) {
        bool is_reference = is_pointer && !emit_has(e, parameter, MARK_BY_VALUE) && !emit_is_resource_type(e, type);
        return emit_format(e, is_reference ? "thread %s& %s" : "%s %s", emit_type(e, type), name);
    }
    const char *texture = emit_format(e, "%s %s", metal_texture_type(e, parameter), name);
    if (!metal_has_own_sampler(e, parameter))
        return texture;
    MetalRoot *root = metal_root(e, parameter, NO_MEMBER);
    root->text = name;
    root->sampler = emit_local_name(e, emit_format(e, "%s_sampler", name));
    return emit_format(e, "%s, sampler %s", texture, root->sampler);
}

static void write_metal_function(Emitter *e, const SsaFunction *function, Text *out)
{
    MetalWriter *metal = metal_state(e);
    Text parameters = {.cx = e->cx}, body = parameters;
    emit_begin_function(e, function);
    emit_adopt_parameters(e, function);
    FOR_EACH_INST (e->module, parameter, function->parameters)
        emit_add_argument(e, &parameters, (Phrase){metal_parameter(e, parameter)});
    const char *result = emit_type(e, emit_type_of(e, function->id));
    emit_end_function(e, function, &body);

    FOR_EACH (MetalGlobal *, global, metal->mentioned)
        emit_add_argument(e, &parameters, (Phrase){(*global)->parameter});
    map_at(e->cx, &metal->needs, function->id)->pointer =
        arena_copy(&e->cx->arena, &metal->mentioned, sizeof metal->mentioned);
    metal->mentioned = (MetalGlobals){0};
    ADD_TEXT(e, out, "\n%s %s(%s)", result, e->entities[function->id].phrase.text, text_string(&parameters));
    text_add(out, text_string(&body));
}

/* The entry point */

static const char *metal_bare_return(Emitter *e)
{
    const MetalWriter *metal = metal_state(e);
    if (e->function != e->entry->function || !metal->outputs)
        return "return";
    FOR_EACH (const char *, line, metal->epilogue)
        emit_line(e, *line);
    return emit_format(e, "return %s", metal->outputs->name);
}

/* Threadgroup memory can have no initial value, so the first thread clears it. */
static void clear_threadgroup_memory(Emitter *e)
{
    bool is_open = false;
    FOR_EACH_INST (e->module, id, e->module->globals) {
        if (emit_op(e, id) != SpvOpVariable || ssa_storage(e->module, id) != SpvStorageClassWorkgroup ||
            emit_count(e, id) == 1 || !e->entities[id].uses)
            continue;
        if (!is_open)
            emit_open_if(e, ATOM(e, "%s == 0u", metal_builtin(e, SpvBuiltInLocalInvocationIndex)));
        is_open = true;
        emit_store_through(e, id, emit_zero(e, ssa_pointee(e->module, id)));
    }
    if (is_open) {
        emit_close_region(e);
        emit_line(e, "threadgroup_barrier(mem_flags::mem_threadgroup)");
    }
}

static const char *metal_stage_qualifiers(const Emitter *e)
{
    if (e->stage == SPRY_STAGE_VERTEX)
        return "vertex";
    if (e->stage == SPRY_STAGE_FRAGMENT)
        return emit_mode(e, SpvExecutionModeEarlyFragmentTests) ? "[[early_fragment_tests]]\nfragment" : "fragment";
    uint64_t threads = 1;
    bool is_fixed = true;
    for (uint32_t axis = 0; axis < 3; axis++) {
        uint32_t size;
        is_fixed &= !emit_workgroup_size(e, axis, &size);
        threads *= MIN(size, MOST_THREADS + 1);
    }
    if (is_fixed && threads > MOST_THREADS)
        emit_refuse(e, emit_format(e, "a workgroup of more than %u invocations", MOST_THREADS));
    if (!is_fixed || !metal_has(e, METAL_NEEDS_THREAD_LIMIT))
        return "kernel";
    return emit_format(e, "[[max_total_threads_per_threadgroup(%u)]]\nkernel", (unsigned)threads);
}

static void write_metal_entry_point(Emitter *e, const SsaFunction *function, Text *out)
{
    MetalWriter *metal = metal_state(e);
    Text body = {.cx = e->cx};
    emit_begin_function(e, function);
    if (metal->outputs)
        emit_line(e, emit_format(e, "%s %s = {}", metal->output_type, metal->outputs->name));
    FOR_EACH (const char *, line, metal->prologue)
        emit_line(e, *line);
    metal_initialize_outputs(e);
    clear_threadgroup_memory(e);
    emit_end_function(e, function, &body);

    ADD_TEXT(e, out, "\n%s %s %s(", metal_stage_qualifiers(e), metal->outputs ? metal->output_type : "void",
             e->entry_name);
    if (metal->stage_in)
        ADD_TEXT(e, out, "\n    %s", metal->stage_in);
    FOR_EACH (const char *, parameter, metal->parameters)
        ADD_TEXT(e, out, "%s\n    %s", LAST(out->bytes) == '(' ? "" : ",", *parameter);
    text_add(out, LAST(out->bytes) == '(' ? ")" : "\n)");
    text_add(out, text_string(&body));
}

static void write_msl(Emitter *e, Text *out)
{
    MetalWriter *metal = metal_state(e);
    check_metal_modes(e);
    metal_survey(e);
    emit_mark_bounded_counters(e);
    e->entry_name = emit_global_name(e, strcmp(e->entry->name, "main") == 0 ? "main0" : e->entry->name, "main0");
    e->entities[e->entry->function].phrase.text = e->entry_name;
    emit_declare_globals(e, &(GlobalDeclarers){metal_declare_constant, metal_declare_resource, metal_declare_port,
                                               metal_declare_variable});
    e->loc = NO_LOC;
    metal_bind_resources(e);
    metal_define_ports(e);

    Text functions = {.cx = e->cx};
    FOR_EACH (SsaFunction *, function, e->functions)
        ((*function)->id == e->entry->function ? write_metal_entry_point : write_metal_function)(e, *function,
                                                                                                 &functions);
    ADD_TEXT(e, out, "#include <metal_stdlib>\n%susing namespace metal;\n",
             metal->has_ray_queries ? "#include <metal_raytracing>\n" : "");
    emit_add_paragraph(out, &e->definitions);
    emit_add_paragraph(out, &functions);
}

const Writer msl_writer = {
    .prepare = prepare_for_metal,
    .write = write_msl,
    .keeps_parameter = metal_keeps_parameter,
    .is_reserved = metal_is_reserved,
    .numeric_name = metal_numeric_name,
    .type_name = metal_type_name,
    .declaration = metal_declaration,
    .number = metal_number,
    .zero = metal_zero,
    .reinterpret = metal_reinterpret,
    .construct = metal_construct,
    .operation = metal_operation,
    .bare_return = metal_bare_return,
    .locate_variable = metal_locate_variable,
    .locate_part = metal_locate_part,
    .load = metal_load,
    .store = metal_store,
    .address = metal_address,
    .has_choice = true,
    .returns_outputs = true,
    .has_overloads = true,
};
