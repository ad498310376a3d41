/* What functions need of the entry points that reach them: a stage, a capability, an execution mode. A function that no
 * entry point reaches needs nothing. */
#include "hlsl/interface/entry.h"

#include "tree/call_graph.h"

void hlsl_need(Hlsl *h, Need need)
{
    HlslRoutine *routine = h->body.routine;
    Need last = routine->needs.count ? LAST(routine->needs) : (Need){NEED_REFUSAL};
    if (last.kind != need.kind || last.number != need.number || need.kind > NEED_COUNTER)
        PUSH(h->cx, routine->needs, need);
}

void hlsl_limit_stages(Hlsl *h, uint32_t stages, Loc loc, const char *what)
{
    hlsl_need(h, (Need){NEED_STAGES, loc, stages, .text = what});
}

void hlsl_refuse_if_reached(Hlsl *h, Loc loc, DiagnosticCode code, const char *message)
{
    hlsl_need(h, (Need){NEED_REFUSAL, loc, code, .text = message});
}

void hlsl_need_attributes(Hlsl *h, const HlslAttribute *list)
{
    for (; list; list = list->next) {
        if (list->kind == ATTR_EXT_CAPABILITY)
            hlsl_need(h, (Need){NEED_CAPABILITY, list->loc, hlsl_attribute_number(h, list, 0)});
        else if (list->kind == ATTR_EXT_EXTENSION)
            hlsl_need(h, (Need){NEED_EXTENSION, list->loc, .text = list->arguments[0]->text});
    }
}

typedef enum QuadUse { QUADS_UNUSED, QUADS_WANTED, QUADS_REQUIRED } QuadUse;

/* Each that inline SPIR-V gives has constant operands, and SPIR-V allows it only once. */
static void add_mode_once(Wrapper *w, const ExecutionMode *mode)
{
    FOR_EACH (const ExecutionMode, known, w->entry.modes) {
        bool is_same = known->mode == mode->mode && known->count == mode->count;
        for (uint32_t i = 0; is_same && known->exprs && i < mode->count; i++)
            is_same = constants_equal(w->h->cx, expr_value(w->h->tree, known->exprs[i]),
                                      expr_value(w->h->tree, mode->exprs[i]));
        if (is_same)
            return;
    }
    PUSH(w->h->cx, w->entry.modes, *mode);
}

static void list_counter(Hlsl *h, Resource *resource)
{
    if (!resource->needs_counter)
        PUSH(h->cx, h->counted, resource);
    resource->needs_counter = true;
}

static QuadUse meet_need(Wrapper *w, const Need *need)
{
    Hlsl *h = w->h;
    switch (need->kind) {
    case NEED_STAGES:
        if (!(need->number & BIT(w->entry.stage)))
            error_at(h->cx, need->loc, E_UNAVAILABLE, "%s cannot use '%s'", hlsl_shader_of(h, w->entry.stage),
                     need->text);
        return need->number == DERIVING_STAGES ? QUADS_REQUIRED : QUADS_UNUSED;
    case NEED_QUADS: return h->rules.forms_quads ? QUADS_WANTED : QUADS_UNUSED;
    case NEED_CAPABILITY:
        PUSH(h->cx, h->tree->capabilities, need->number);
        h->tree->uses_vulkan_memory_model |= need->number == SpvCapabilityVulkanMemoryModel;
        break;
    case NEED_COUNTER: list_counter(h, map_get(&h->resource_of, (uint64_t)need->number + 1).pointer); break;
    case NEED_EXTENSION: PUSH(h->cx, h->tree->extensions, need->text); break;
    case NEED_MODE: add_mode_once(w, need->mode); break;
    case NEED_REFUSAL: error_at(h->cx, need->loc, need->number, "%s", need->text); break;
    }
    return QUADS_UNUSED;
}

static QuadUse meet_needs_of(Wrapper *w, const HlslRoutine *routine, QuadUse quads)
{
    FOR_EACH (const Need, need, routine->needs) {
        QuadUse use = meet_need(w, need);
        quads = MAX(quads, use);
    }
    return quads;
}

/* In a workgroup, a quad is a square of invocations, or in one dimension a run of four. */
static void form_quads(Wrapper *w, QuadUse use)
{
    Hlsl *h = w->h;
    uint64_t size[3];
    for (uint32_t axis = 0; axis < 3; axis++)
        size[axis] = expr_value(h->tree, w->entry.workgroup_size[axis])->values[0].u;
    bool is_linear = size[1] == 1 && size[2] == 1;
    bool divides = is_linear ? size[0] % 4 == 0 : (size[0] | size[1]) % 2 == 0;
    bool has_khr = tree_allows_extension(h->tree, "SPV_KHR_compute_shader_derivatives");
    bool has_nv = tree_allows_extension(h->tree, "SPV_NV_compute_shader_derivatives");
    if (use == QUADS_WANTED && !(divides && (has_khr || has_nv)))
        return;

    if (!divides)
        error_at(h->cx, w->routine->declared.loc, E_INTERFACE, "derivatives need a workgroup that divides into quads");
    if (has_nv && !has_khr)
        PUSH(h->cx, h->tree->extensions, "SPV_NV_compute_shader_derivatives");
    entry_add_mode(h->cx, &w->entry,
                   is_linear ? SpvExecutionModeDerivativeGroupLinearKHR : SpvExecutionModeDerivativeGroupQuadsKHR, 0,
                   0);
}

static Functions nearest_first(Hlsl *h, Function *root)
{
    Map is_listed = {0};
    Functions reached = {0};
    PUSH(h->cx, reached, root);
    for (uint32_t i = 0; i < reached.count; i++) {
        const Function *caller = reached.items[i];
        FOR_EACH (const Expr *, call, caller->calls)
            if (!map_at(h->cx, &is_listed, (uint64_t)(*call)->function->index + 1)->number++)
                PUSH(h->cx, reached, (*call)->function);
    }
    return reached;
}

void hlsl_meet_needs(Wrapper *w)
{
    Hlsl *h = w->h;
    FOR_EACH (const Expr *, call, h->initializers.function->calls)
        PUSH(h->cx, w->entry.function->calls, *call);

    call_graph_order(h->tree, w->entry.function); /* reports recursion */
    Functions reached = nearest_first(h, w->entry.function);
    QuadUse quads = meet_needs_of(w, &h->initializers, QUADS_UNUSED);
    FOR_EACH (Function *, function, reached)
        quads = meet_needs_of(w, h->routines.items[(*function)->index], quads);
    if (quads && (BIT(w->entry.stage) & WORKGROUP_STAGES))
        form_quads(w, quads);
}
