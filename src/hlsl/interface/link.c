/* Makes a program of the checked source: its entry points, and what can be judged only once those are known. */
#include "hlsl/declarations.h"
#include "hlsl/interface/entry.h"

#include "tree/usage.h"

HlslRoutine *hlsl_defined_routine(Hlsl *h, const char *name)
{
    const Entity *entity = hlsl_find_within(h->global, name_of(h->cx, name));
    const Overload *overload = entity && entity->kind == ENTITY_OVERLOADS ? entity->overloads : NULL;
    while (overload && !(overload->routine && overload->routine->function->body))
        overload = overload->next;
    return overload ? overload->routine : NULL;
}

static spry_stage declared_stage(Hlsl *h, const HlslRoutine *routine)
{
    const HlslAttribute *attribute = hlsl_attribute(routine->declared.attributes, ATTR_SHADER);
    Choice stages[SPRY_STAGE_CALLABLE + 1] = {0};
    for (spry_stage stage = SPRY_STAGE_VERTEX; stage <= SPRY_STAGE_CALLABLE; stage++)
        stages[stage - 1] = (Choice){hlsl_stage_name(stage), stage};
    return attribute ? hlsl_attribute_choice(h, attribute, stages) : SPRY_STAGE_INFER;
}

/* What a wave intrinsic reads must be flat for a pixel. */
static void qualify_wave_inputs(const Wrapper *w)
{
    static const SpvBuiltIn builtins[] = {SpvBuiltInSubgroupSize, SpvBuiltInSubgroupLocalInvocationId};
    for (uint32_t i = 0; i < COUNT_OF(builtins); i++) {
        Variable *input = map_get(&w->h->system_values, (uint64_t)builtins[i] + 1).pointer;
        if (input && w->entry.stage == SPRY_STAGE_FRAGMENT)
            input->qualifiers.flags |= QUALIFIER_FLAT;
    }
}

static void list_side(Wrapper *w, const Side *side)
{
    Hlsl *h = w->h;
    FOR_EACH (Variable *, variable, side->variables) {
        PUSH(h->cx, w->entry.listed, *variable);
        PUSH(h->cx, h->tree->globals, *variable);
    }
    FOR_EACH (const uint32_t, mode, side->modes)
        entry_add_mode(h->cx, &w->entry, *mode, 0, 0);
}

static void add_entry(Hlsl *h, HlslRoutine *routine, const char *name, spry_stage stage)
{
    FOR_EACH (const EntryPoint, other, h->tree->entry_points)
        if (other->stage == stage && strcmp(other->name, name) == 0)
            error_at(h->cx, routine->declared.loc, E_INTERFACE, "there is already %s called '%s'",
                     hlsl_shader_of(h, stage), name);
    Side outputs = {h, stage, STORAGE_OUTPUT};
    Wrapper w = {h,
                 routine,
                 {.name = name, .stage = stage},
                 {h, stage, STORAGE_INPUT},
                 routine->mesh_outputs ? routine->mesh_outputs : &outputs};
    hlsl_configure_stage(&w);
    const HlslRoutine *wrapper = has_errors(h->cx) ? NULL : hlsl_wrap(&w);
    if (!wrapper)
        return;
    w.entry.function = wrapper->function;
    hlsl_meet_needs(&w);
    routine->function->name = name_of(h->cx, format_text(h->cx, "@%s", routine->declared.name->text));
    list_side(&w, &w.inputs);
    list_side(&w, w.outputs);
    hlsl_check_modes(&w);
    qualify_wave_inputs(&w);
    PUSH(h->cx, h->tree->entry_points, w.entry);
}

static void add_library_entries(Hlsl *h)
{
    for (uint32_t i = 0, count = h->routines.count; i < count; i++) {
        HlslRoutine *routine = h->routines.items[i];
        spry_stage stage = routine->function->body && !routine->self ? declared_stage(h, routine) : SPRY_STAGE_INFER;
        if (stage)
            add_entry(h, routine, routine->declared.name->text, stage);
    }
    if (h->tree->entry_points.count == 1)
        h->stage = h->tree->entry_points.items[0].stage;
    if (h->tree->entry_points.count || has_errors(h->cx))
        return;
    if (h->options->hlsl.is_library)
        error_at(
            h->cx, NO_LOC, E_UNSUPPORTED,
            "Vulkan cannot link modules, so a library needs a function with an attribute such as [shader(\"miss\")]");
    else
        error_at(h->cx, NO_LOC, E_OPTIONS,
                 "the stage is unknown: name the file like 'a.frag.hlsl', give the stage as an option, or give the "
                 "entry point an attribute such as [shader(\"pixel\")]");
}

static void add_entries(Hlsl *h)
{
    const spry_options *options = h->options;
    const char *name = options->entry_point ? options->entry_point : "main";
    const char *source_name = hlsl_source_entry_point(h);
    HlslRoutine *routine = hlsl_defined_routine(h, source_name);
    bool is_named = options->entry_point || options->hlsl.source_entry_point;
    if (!h->stage && is_named && routine)
        h->stage = declared_stage(h, routine);
    if (!routine && (h->stage || is_named)) {
        error_at(h->cx, NO_LOC, E_INTERFACE, "there is no function '%s' to be the entry point", source_name);
        hlsl_hint_entry_points(h);
    } else if (h->stage) {
        add_entry(h, routine, name, h->stage);
    } else {
        add_library_entries(h);
    }
}

static bool uses_ordered_views(Hlsl *h)
{
    const bool *is_live = NULL;
    FOR_EACH (Resource *, each, h->resources) {
        if (!(*each)->type || !((*each)->type->traits & IS_ORDERED))
            continue;
        is_live = is_live ? is_live : usage_live_variables(h->tree);
        if (is_live[(*each)->variable->index])
            return true;
    }
    return false;
}

/* What is ordered is whatever the shader runs for: a sample, a coarse pixel or a pixel. */
static SpvExecutionMode interlock_mode(const EntryPoint *entry)
{
    SpvExecutionMode mode = SpvExecutionModePixelInterlockOrderedEXT;
    FOR_EACH (Variable *, variable, entry->listed) {
        const Qualifiers *q = &(*variable)->qualifiers;
        if ((q->flags & QUALIFIER_SAMPLE) || q->values[SLOT_BUILTIN] == SpvBuiltInSampleId)
            return SpvExecutionModeSampleInterlockOrderedEXT;
        if (q->values[SLOT_BUILTIN] == SpvBuiltInShadingRateKHR)
            mode = SpvExecutionModeShadingRateInterlockOrderedEXT;
    }
    return mode;
}

/* Rasterizer order is kept by making the whole shader one critical section. */
static void interlock_pixels(Hlsl *h, EntryPoint *entry)
{
    Stmt *block = entry->function->body;
    StmtList body = {0};
    for (SpvOp op = SpvOpBeginInvocationInterlockEXT; op <= SpvOpEndInvocationInterlockEXT; op++) {
        stmt_list_append(&body, tree_new_stmt(h->tree, STMT_EXPR, block->loc,
                                              build_instruction(h->tree, block->loc, op, VOID_TYPE, NULL, 0)));
        stmt_list_append(&body, op == SpvOpBeginInvocationInterlockEXT ? block->body : NULL);
    }
    block->body = body.first;
    entry_add_mode(h->cx, entry, interlock_mode(entry), 0, 0);
}

void hlsl_link(Hlsl *h)
{
    if (h->options->output != SPRY_OUTPUT_UNIT_CHECK)
        add_entries(h);
    FOR_EACH (const HlslType *, pointer, h->pointers)
        hlsl_complete_pointer(h, *pointer, NO_LOC);
    hlsl_bind_resources(h);
    if (has_errors(h->cx) || !h->tree->entry_points.count)
        return;
    FOR_EACH (Variable *, input, h->awaited_inputs)
        if ((*input)->storage != STORAGE_INPUT && usage_live_variables(h->tree)[(*input)->index])
            error_at(h->cx, (*input)->loc, E_UNSUPPORTED, "this must be one of the inputs of the entry point itself");
    FOR_EACH (EntryPoint, entry, h->tree->entry_points)
        if (entry->stage == SPRY_STAGE_FRAGMENT && uses_ordered_views(h))
            interlock_pixels(h, entry);
}
