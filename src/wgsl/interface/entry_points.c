/* The rules on what each entry point reaches, and the choice of what goes into the module. */
#include "wgsl/front.h"

#include "tree/hints.h"

static const struct {
    spry_stage stage;
    char name[12];
} wgsl_stages[WGSL_STAGE_COUNT] = {
    [WGSL_VERTEX] = {SPRY_STAGE_VERTEX, "vertex"},
    [WGSL_FRAGMENT] = {SPRY_STAGE_FRAGMENT, "fragment"},
    [WGSL_COMPUTE] = {SPRY_STAGE_COMPUTE, "compute"},
};

const char *wgsl_spell_stage(WgslStage stage)
{
    return wgsl_stages[stage].name;
}

static bool declares_entry_point(const WgslDecl *decl)
{
    return decl->kind == DECLARES_FUNCTION && decl->global->routine->is_entry_point;
}

/* NULL if the declaration has none. */
static Variable *variable_of(const WgslDecl *decl)
{
    return decl->kind == DECLARES_VAR || decl->kind == DECLARES_OVERRIDE ? expr_root_variable(decl->term.expr) : NULL;
}

/* Rules */

static void check_stage_of_function(Wgsl *w, const WgslDecl *entry, const WgslDecl *function)
{
    WgslStage stage = entry->global->routine->stage;
    Offence *offence = &function->global->routine->offences[stage];
    if (!offence->what)
        return;
    error_at(w->cx, offence->loc, E_UNAVAILABLE, "'%s' cannot be used in a %s shader", offence->what,
             wgsl_spell_stage(stage));
    if (function != entry)
        note_at(w->cx, entry->loc, "the entry point '%s' reaches it", entry->name->text);
    offence->what = NULL; /* it is reported once */
}

/* What one entry point has in each place that only one variable can take. */
typedef struct TakenPlaces {
    Map sets; /* a Map of bindings for each */
    MapValue immediate;
} TakenPlaces;

static MapValue *binding_place(Context *cx, TakenPlaces *taken, const Qualifiers *qualifiers)
{
    MapValue *set = map_at(cx, &taken->sets, (uint64_t)qualifiers->values[SLOT_SET] + 1);
    set->pointer = set->pointer ? set->pointer : NEW(cx, Map);
    return map_at(cx, set->pointer, (uint64_t)qualifiers->values[SLOT_BINDING] + 1);
}

static void check_resource_is_alone(Wgsl *w, const WgslDecl *entry, const WgslDecl *decl, TakenPlaces *taken)
{
    const Qualifiers *qualifiers = &variable_of(decl)->qualifiers;
    bool is_immediate = decl->term.space == SPACE_IMMEDIATE;
    if (!has_slot(qualifiers, SLOT_BINDING) && !is_immediate)
        return;
    MapValue *slot = is_immediate ? &taken->immediate : binding_place(w->cx, taken, qualifiers);
    const WgslDecl *other = slot->pointer;
    slot->pointer = (void *)decl;
    if (!other)
        return;
    const WgslDecl *earlier = other->loc < decl->loc ? other : decl;
    const WgslDecl *later = earlier == other ? decl : other;
    error_at(w->cx, later->loc, E_INTERFACE, "'%s' uses both '%s' and '%s', which %s", entry->name->text,
             earlier->name->text, later->name->text,
             is_immediate ? "are both immediate data" : "have the same binding");
    note_at(w->cx, earlier->loc, "'%s' is declared here", earlier->name->text);
}

static void check_reached(Wgsl *w, const WgslDecls *reached)
{
    const WgslDecl *entry = reached->items[0];
    TakenPlaces taken = {0};
    FOR_EACH (WgslDecl *const, decl, *reached) {
        if ((*decl)->kind == DECLARES_FUNCTION)
            check_stage_of_function(w, entry, *decl);
        else if ((*decl)->kind == DECLARES_VAR && variable_of(*decl))
            check_resource_is_alone(w, entry, *decl, &taken);
    }
}

/* The module */

static bool is_selected(const Wgsl *w, const WgslDecl *entry)
{
    const spry_options *options = w->options;
    return (!options->entry_point || name_is(entry->name, options->entry_point)) &&
           (options->stage == SPRY_STAGE_INFER || options->stage == wgsl_stages[entry->global->routine->stage].stage);
}

static void add_entry_point(Wgsl *w, const WgslDecls *reached)
{
    const WgslDecl *function = reached->items[0];
    const WgslRoutine *routine = function->global->routine;
    WgslDecls workgroup_variables = {0};
    FOR_EACH (WgslDecl *const, decl, *reached) {
        if ((*decl)->kind == DECLARES_OVERRIDE && !(*decl)->global->is_emitted)
            wgsl_need_override_value(w, *decl);
        if ((*decl)->kind == DECLARES_VAR && (*decl)->term.space == SPACE_WORKGROUP)
            PUSH(w->cx, workgroup_variables, *decl);
        (*decl)->global->is_emitted = true;
    }

    EntryPoint entry = {.name = function->name->text, .stage = wgsl_stages[routine->stage].stage};
    for (uint32_t i = 0; routine->stage == WGSL_COMPUTE && i < COUNT_OF(entry.workgroup_size); i++) {
        entry.workgroup_size[i] = routine->workgroup_size[i];
        if (!wgsl_need_specialized(w, entry.workgroup_size[i], "a workgroup's size"))
            return;
    }
    if (routine->stage == WGSL_FRAGMENT)
        entry_add_mode(w->cx, &entry, SpvExecutionModeOriginUpperLeft, 0, 0);
    wgsl_wrap(w, function, &workgroup_variables, &entry);
    PUSH(w->cx, w->tree->entry_points, entry);
}

/* A pointer parameter has to be able to point to a function's own variable. */
static bool can_stand_alone(const WgslDecl *function)
{
    for (const WgslDecl *parameter = function->global->parts; parameter; parameter = parameter->next)
        if (parameter->term.root && !is_constructible(parameter->term.type->element))
            return false;
    return true;
}

static void keep_everything(Wgsl *w)
{
    FOR_EACH (WgslDecl *, decl, w->module.globals) {
        (*decl)->global->is_emitted = true;
        if ((*decl)->kind == DECLARES_FUNCTION && !declares_entry_point(*decl))
            (*decl)->global->routine->function->is_kept = can_stand_alone(*decl);
    }
}

static void add_empty_entry_point(Wgsl *w)
{
    Name *name = name_of(w->cx, "unused_entry_point");
    const Expr *one = build_integer(w->tree, NO_LOC, UINT_TYPE, 1);
    EntryPoint entry = {.name = name->text, .stage = SPRY_STAGE_COMPUTE, .workgroup_size = {one, one, one}};
    entry.function = wgsl_new_procedure(w, name, NO_LOC, NULL);
    PUSH(w->cx, w->tree->entry_points, entry);
}

/* Before SPIR-V 1.6, a workgroup's size is specialized for the whole module. */
static void check_workgroup_sizes_fit(Wgsl *w)
{
    uint32_t count = 0;
    const Expr *specialized = NULL;
    FOR_EACH (const EntryPoint, entry, w->tree->entry_points) {
        count += entry->stage == SPRY_STAGE_COMPUTE;
        for (uint32_t i = 0; entry->stage == SPRY_STAGE_COMPUTE && i < COUNT_OF(entry->workgroup_size); i++)
            specialized = entry->workgroup_size[i]->kind == EXPR_CONSTANT ? specialized : entry->workgroup_size[i];
    }
    if (specialized && count > 1 && w->options->spirv_version < SPRY_SPIRV_1_6)
        error_at(w->cx, specialized->loc, E_UNSUPPORTED,
                 "before Vulkan 1.3, an override here would size every compute shader in the module; compile one entry "
                 "point at a time, or give the override its value in the options");
}

/* The user's definitions go before the wrappers. */
static void emit_definitions(Wgsl *w)
{
    StmtList wrappers = w->tree->top_level;
    w->tree->top_level = (StmtList){0};
    FOR_EACH (WgslDecl *, decl, w->module.sorted) {
        if (!(*decl)->global->is_emitted)
            continue;
        stmt_list_append(&w->tree->top_level, (*decl)->global->definition);
        Variable *variable = variable_of(*decl);
        if (variable)
            PUSH(w->cx, w->tree->globals, variable);
    }
    stmt_list_append(&w->tree->top_level, wrappers.first);
}

static void hint_wgsl_entry_points(Wgsl *w)
{
    ARRAY(const char *) names = {0};
    FOR_EACH (WgslDecl *, decl, w->module.globals)
        if (declares_entry_point(*decl))
            PUSH(w->cx, names,
                 format_text(w->cx, "'%s' (%s)", (*decl)->name->text,
                             wgsl_spell_stage((*decl)->global->routine->stage)));
    hint_entry_points(w->cx, names.items, names.count);
}

void wgsl_link(Wgsl *w)
{
    const spry_options *options = w->options;
    bool has_entry_point = false;
    FOR_EACH (WgslDecl *, decl, w->module.globals) {
        if (!declares_entry_point(*decl))
            continue;
        WgslDecls reached = wgsl_reach(w, *decl);
        check_reached(w, &reached);
        if (!has_errors(w->cx) && is_selected(w, *decl))
            add_entry_point(w, &reached);
        has_entry_point = true;
    }
    if (has_errors(w->cx))
        return;

    if (!w->tree->entry_points.count && (has_entry_point || options->entry_point)) {
        error_at(w->cx, NO_LOC, E_OPTIONS, "there is no entry point%s%s",
                 options->entry_point ? format_text(w->cx, " named '%s'", options->entry_point) : "",
                 options->stage ? " for the stage that the options give" : "");
        hint_wgsl_entry_points(w);
        return;
    }
    if (!has_entry_point)
        add_empty_entry_point(w);
    if (!has_entry_point || options->keep_uncalled)
        keep_everything(w);
    check_workgroup_sizes_fit(w);
    emit_definitions(w);
}
