#include "api/places.h"

#include <stdlib.h>

#include "api/bindings.h"
#include "tree/interface.h"
#include "tree/placement.h"

typedef struct Namesake {
    Variable *own;
    const Variable *common;
} Namesake;

/* A made-up stage, with one global for each name that several real stages are to number alike. */
typedef struct Meeting {
    Tree *tree;
    Map by_name;
    ARRAY(Namesake) namesakes;
} Meeting;

/* In GLSL, the stages may give one block different instance names. In HLSL, many buffers may have one type. */
const Name *places_outer_name(const Tree *tree, const Variable *variable)
{
    const Type *element = type_without_arrays(variable->type);
    bool is_glsl = tree->language == SpvSourceLanguageGLSL || tree->language == SpvSourceLanguageESSL;
    return is_block(element) && (is_glsl || !variable->name) ? element->name : variable->name;
}

uint64_t places_shared_name(const Tree *tree, const Variable *variable)
{
    const Name *name = places_outer_name(tree, variable);
    if (!name)
        return (uintptr_t)variable;
    uint64_t space = 2 * placement_class(variable, false) + is_block(type_without_arrays(variable->type));
    return (uintptr_t)name_of(tree->cx, name->text) ^ space << 56;
}

/* Inputs meet as outputs, and with no array for their vertices. */
static void join_meeting(Meeting *meeting, StageTree stage, Variable *variable)
{
    Context *cx = meeting->tree->cx;
    MapValue *known = map_at(cx, &meeting->by_name, places_shared_name(stage.tree, variable));
    if (!known->pointer) {
        Variable *copy = known->pointer = arena_copy(&cx->arena, variable, sizeof *variable);
        copy->type = interface_type(stage.stage, variable);
        if (copy->storage == STORAGE_INPUT)
            copy->storage = STORAGE_OUTPUT;
        PUSH(cx, meeting->tree->globals, copy);
    }
    Variable *common = known->pointer;
    common->is_used |= variable->is_used;
    for (Slot slot = SLOT_LOCATION; slot <= SLOT_BINDING; slot++)
        if (has_slot(&variable->qualifiers, slot) && !has_slot(&common->qualifiers, slot))
            set_slot(&common->qualifiers, slot, variable->qualifiers.values[slot]);
    PUSH(cx, meeting->namesakes, (Namesake){variable, common});
}

static void join_by_storage(Meeting *meeting, StageTree stage, Storage storage)
{
    FOR_EACH (Variable *, global, stage.tree->globals)
        if ((*global)->storage == storage && !(*global)->is_builtin)
            join_meeting(meeting, stage, *global);
}

/* What a stage says for itself stays. */
static void hand_out_slot(const Meeting *meeting, Slot slot)
{
    FOR_EACH (const Namesake, namesake, meeting->namesakes) {
        const Qualifiers *common = &namesake->common->qualifiers;
        if (has_slot(common, slot) && !has_slot(&namesake->own->qualifiers, slot))
            set_slot(&namesake->own->qualifiers, slot, common->values[slot]);
    }
}

static void locate_between(StageTree producer, StageTree consumer)
{
    Meeting meeting = {tree_new(producer.tree->cx)};
    join_by_storage(&meeting, producer, STORAGE_OUTPUT);
    join_by_storage(&meeting, consumer, STORAGE_INPUT);
    interface_assign_locations(meeting.tree, SPRY_STAGE_VERTEX);
    hand_out_slot(&meeting, SLOT_LOCATION);
    hand_out_slot(&meeting, SLOT_COMPONENT);
}

typedef struct NamedGlobal {
    const char *name;
    Variable *variable;
} NamedGlobal;

static int compare_named_globals(const void *left, const void *right)
{
    const NamedGlobal *a = left, *b = right;
    int order = strcmp(a->name, b->name);
    return order ? order : (int)(a->variable->index - b->variable->index);
}

static void locate_in_order_of_names(StageTree stage)
{
    Context *cx = stage.tree->cx;
    ARRAY(NamedGlobal) globals = {0};
    FOR_EACH (Variable *, global, stage.tree->globals)
        if (interface_lacks_location(*global))
            PUSH(cx, globals, (NamedGlobal){places_outer_name(stage.tree, *global)->text, *global});
    if (!globals.count)
        return;
    qsort(globals.items, globals.count, sizeof *globals.items, compare_named_globals);

    Tree *sorted = tree_new(cx);
    FOR_EACH (Variable *, global, stage.tree->globals)
        if (!interface_lacks_location(*global))
            PUSH(cx, sorted->globals, *global);
    FOR_EACH (const NamedGlobal, global, globals)
        PUSH(cx, sorted->globals, global->variable);
    interface_assign_locations(sorted, stage.stage);
}

static bool locates_uniforms(const spry_options *options)
{
    return options->auto_locations && options->target == SPRY_TARGET_OPENGL;
}

static void share_places(const StageTree *stages, uint32_t count, const spry_options *options)
{
    Meeting uniforms = {tree_new(stages->tree->cx)};
    for (uint32_t i = 0; i < count; i++) {
        join_by_storage(&uniforms, stages[i], STORAGE_UNIFORM);
        join_by_storage(&uniforms, stages[i], STORAGE_BUFFER);
        if (i > 0 && options->auto_locations)
            locate_between(stages[i - 1], stages[i]);
    }
    if (locates_uniforms(options))
        interface_assign_uniform_locations(uniforms.tree, &options->glsl);
    hand_out_slot(&uniforms, SLOT_LOCATION);
    hand_out_slot(&uniforms, SLOT_SET);
    hand_out_slot(&uniforms, SLOT_BINDING);
}

void places_settle(const StageTree *stages, uint32_t count, const spry_options *options)
{
    if (count > 1)
        share_places(stages, count, options);
    for (const StageTree *stage = stages; stage < stages + count; stage++) {
        if (locates_uniforms(options) && options->glsl.plain_opengl)
            locate_in_order_of_names(*stage);
        else if (options->auto_locations)
            interface_assign_locations(stage->tree, stage->stage);
        if (locates_uniforms(options))
            interface_assign_uniform_locations(stage->tree, &options->glsl);
    }
    bindings_settle(stages, count, options);
}
