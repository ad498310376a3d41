/* The targets, and the steps from a module to text. */
#include "emit/emitter.h"

#include "emit/writers.h"

enum { MOST_PARTS_SPELT_OUT = 1 << 20 };
enum {
    FXC_LACKS = LACKS_FALL_THROUGH | LACKS_SHORT_CIRCUITS | LACKS_CONTINUE_IN_SWITCH | LACKS_INDEXED_STORES |
                LACKS_SINGLE_CASES | LACKS_DERIVATIVES_IN_LOOPS
};

static const EmitTarget emit_targets[] = {
    {"vulkan-glsl", GLSL_WRITER, 460, .is_vulkan = true},
    {"glsl330", GLSL_WRITER, 330},
    {"glsl400", GLSL_WRITER, 400},
    {"glsl410", GLSL_WRITER, 410},
    {"glsl420", GLSL_WRITER, 420},
    {"glsl430", GLSL_WRITER, 430},
    {"glsl440", GLSL_WRITER, 440},
    {"glsl450", GLSL_WRITER, 450},
    {"glsl460", GLSL_WRITER, 460},
    {"essl100", GLSL_WRITER, 100, .is_es = true},
    {"essl300", GLSL_WRITER, 300, .is_es = true},
    {"essl310", GLSL_WRITER, 310, .is_es = true},
    {"essl320", GLSL_WRITER, 320, .is_es = true},
    {"wgsl", WGSL_WRITER, .lacks = LACKS_FALL_THROUGH},
    {"hlsl5.0", HLSL_WRITER, 50, FXC_LACKS},
    {"hlsl5.1", HLSL_WRITER, 51, FXC_LACKS},
    {"hlsl6.0", HLSL_WRITER, 60},
    {"hlsl6.1", HLSL_WRITER, 61},
    {"hlsl6.2", HLSL_WRITER, 62},
    {"hlsl6.3", HLSL_WRITER, 63},
    {"hlsl6.4", HLSL_WRITER, 64},
    {"hlsl6.5", HLSL_WRITER, 65},
    {"hlsl6.6", HLSL_WRITER, 66},
    {"hlsl6.7", HLSL_WRITER, 67},
    {"hlsl6.8", HLSL_WRITER, 68},
    {"msl2.0", MSL_WRITER, 200},
    {"msl2.1", MSL_WRITER, 210},
    {"msl2.2", MSL_WRITER, 220},
    {"msl2.3", MSL_WRITER, 230},
    {"msl2.4", MSL_WRITER, 240},
    {"msl3.0", MSL_WRITER, 300},
    {"msl3.1", MSL_WRITER, 310},
    {"msl3.2", MSL_WRITER, 320},
    {"msl2.0-ios", MSL_WRITER, 200, .is_ios = true},
    {"msl2.1-ios", MSL_WRITER, 210, .is_ios = true},
    {"msl2.2-ios", MSL_WRITER, 220, .is_ios = true},
    {"msl2.3-ios", MSL_WRITER, 230, .is_ios = true},
    {"msl2.4-ios", MSL_WRITER, 240, .is_ios = true},
};

const char *spry_emit_target(size_t index)
{
    return index < COUNT_OF(emit_targets) ? emit_targets[index].name : NULL;
}

static const EmitTarget *emit_target_named(Context *cx, const char *name)
{
    for (uint32_t i = 0; name && i < COUNT_OF(emit_targets); i++)
        if (strcmp(emit_targets[i].name, name) == 0)
            return &emit_targets[i];
    fatal_at(cx, NO_LOC, E_OPTIONS, "'%s' is not a target that can be written", name ? name : "");
}

static void check_emit_options(const Emitter *e)
{
    if (!e->writer)
        fatal_at(e->cx, NO_LOC, E_UNAVAILABLE, "this build of spry cannot write %s", e->target->name);
    if (e->module->entry_points.count != 1)
        fatal_at(e->cx, NO_LOC, E_OPTIONS, "source is written for one entry point, and there are %u: choose one",
                 e->module->entry_points.count);
    bool is_opengl = e->writer == GLSL_WRITER && !e->target->is_vulkan;
    if (e->options->remaps_depth && !is_opengl)
        fatal_at(e->cx, NO_LOC, E_OPTIONS, "depth can be remapped only for OpenGL; %s has Vulkan's range",
                 e->target->name);
    if (e->options->uses_argument_buffers && e->writer != MSL_WRITER)
        fatal_at(e->cx, NO_LOC, E_OPTIONS, "only Metal has argument buffers, and %s does not", e->target->name);
    if ((e->options->reads_images_as_textures || e->options->adds_first_indices) && e->writer != HLSL_WRITER)
        fatal_at(e->cx, NO_LOC, E_OPTIONS, "images as textures and first indices are options for HLSL, not for %s",
                 e->target->name);
}

static void prepare_for_writing(Emitter *e)
{
    e->entry = e->module->entry_points.items;
    e->stage = ssa_stage_of(e->entry->model);
    emit_apply_tessellation(e);
    if (e->writer->prepare)
        e->writer->prepare(e);
    emit_inline_unpassable(e);
    emit_expose_short_circuits(e);
    e->entities = NEW_ARRAY(e->cx, Entity, e->module->insts.count);
    e->annotations = ssa_index_decorations(e->module);
    FOR_EACH_STATEMENT (words, e->module->sections[SECTION_DECORATIONS])
        e->entities[words[1]].decorations |= emit_decoration_bit(*statement_decoration(words));
    ssa_index_names(&e->annotations);
    emit_index_member_names(e);

    emit_order_ports(e);
    emit_order_functions(e);
    emit_regroup_vectors(e);
    emit_survey_memory(e);
    if (e->stage == SPRY_STAGE_TESS_CONTROL)
        emit_find_only_values(e);
    FOR_EACH (SsaFunction *, function, e->functions)
        emit_schedule(e, *function);
}

#define KEEP_ITEMS(e, array) arena_copy(&(e)->cx->result_arena, (array).items, (array).count * sizeof *(array).items)

static const spry_emitted *keep_reflection(const Emitter *e)
{
    spry_emitted emitted = {
        .entry_point = arena_copy_text(&e->cx->result_arena, e->entry_name, strlen(e->entry_name)),
        .resources = KEEP_ITEMS(e, e->resources),
        .resource_count = e->resources.count,
        .ports = KEEP_ITEMS(e, e->ports),
        .port_count = e->ports.count,
        .constants = KEEP_ITEMS(e, e->constants),
        .constant_count = e->constants.count,
        .tessellation = emit_describe_tessellation(e),
    };
    bool has_workgroup = e->stage == SPRY_STAGE_COMPUTE || e->stage == SPRY_STAGE_TASK || e->stage == SPRY_STAGE_MESH;
    for (uint32_t axis = 0; axis < COUNT_OF(emitted.workgroup_size); axis++) {
        Id constant = has_workgroup ? emit_workgroup_size(e, axis, &emitted.workgroup_size[axis]) : NO_ID;
        const uint32_t *spec_id = constant ? emit_decoration(e, constant, SpvDecorationSpecId) : NULL;
        emitted.workgroup_size_ids[axis] = spec_id ? *spec_id : UINT32_MAX;
    }
    return arena_copy(&e->cx->result_arena, &emitted, sizeof emitted);
}

void emit_source(Module *module, const spry_emit_options *options, spry_result *result)
{
    Context *cx = module->cx;
    if (has_errors(cx))
        return;
    Emitter e = {
        .cx = cx,
        .module = module,
        .options = options,
        .target = emit_target_named(cx, options->target),
        .phrases = &(Text){.cx = cx},
        .definitions = {.cx = cx},
        .part_budget = MOST_PARTS_SPELT_OUT,
    };
    e.writer = e.target->writer;
    check_emit_options(&e);
    prepare_for_writing(&e);

    Text text = {.cx = cx};
    e.writer->write(&e, &text);
    result->text = text_keep(&text);
    result->text_length = text.bytes.count;
    result->emitted = keep_reflection(&e);
}
