#include "api/bindings.h"

#include "tree/interface.h"
#include "tree/placement.h"
#include "tree/usage.h"

/* OpenGL has no device with this many bindings, and reserving them would take unbounded time. */
enum { LONGEST_RESERVED_RUN = 1024 };

typedef struct Resource {
    Variable *variable;
    spry_resource_class resource_class;
    uint32_t shift;
    uint64_t name; /* its places_shared_name if there are several stages, and otherwise 0 */
    bool is_live;
} Resource;

typedef struct Binder {
    Context *cx;
    const spry_options *options;
    spry_stage stage; /* whose resources are being added */
    ARRAY(Resource) unbound;
    Map taken;      /* by binding_key */
    Map first_free; /* by the binding_key of a shift: nothing between the two is free */
    Map assigned;   /* by a resource's `name`: the first Variable that was given a binding */
} Binder;

/* That of the register which a declared binding stands for; 0 if there is none. */
static char register_letter(const Variable *variable)
{
    if (!has_slot(&variable->qualifiers, SLOT_BINDING))
        return 0;
    return placement_letter(placement_class(variable, true));
}

static void place_by_name(const Binder *b, Variable *variable)
{
    Qualifiers *q = &variable->qualifiers;
    const spry_placement *placement =
        placement_named(&b->options->bindings, b->stage, variable, register_letter(variable), q->values[SLOT_BINDING]);
    if (placement) {
        set_slot(q, SLOT_SET, placement->set);
        set_slot(q, SLOT_BINDING, placement->binding);
    }
}

/* Sets are told apart up to 2^28, which is far beyond any device's. */
static uint64_t binding_key(const Binder *b, const Resource *resource, uint32_t binding)
{
    uint32_t space = 1 + (b->options->bindings.numbers_per_class ? resource->resource_class : 0);
    return ((uint64_t)resource->variable->qualifiers.values[SLOT_SET] << 4 | space) << 32 | binding;
}

/* In OpenGL, each element of an array has a binding of its own. */
static uint32_t bindings_needed(const Binder *b, const Resource *resource)
{
    bool is_opengl = b->options->target == SPRY_TARGET_OPENGL;
    return is_opengl ? MIN(type_element_total(resource->variable->type), LONGEST_RESERVED_RUN) : 1;
}

static void bind_resource(Binder *b, const Resource *resource, uint64_t binding)
{
    if (binding > UINT32_MAX)
        error_at(b->cx, resource->variable->loc, E_RANGE, "the shifted binding does not fit in 32 bits");
    set_slot(&resource->variable->qualifiers, SLOT_BINDING, (uint32_t)binding);
    for (uint32_t i = 0; i < bindings_needed(b, resource); i++)
        map_at(b->cx, &b->taken, binding_key(b, resource, (uint32_t)binding + i))->number = true;
}

static uint64_t first_free_bindings(const Binder *b, const Resource *resource, uint64_t start, uint32_t count)
{
    for (uint64_t at = start; at < start + count; at++)
        if (map_get(&b->taken, binding_key(b, resource, (uint32_t)at)).number)
            start = at + 1;
    return start;
}

static void assign_binding(Binder *b, const Resource *resource)
{
    MapValue *namesake = resource->name ? map_at(b->cx, &b->assigned, resource->name) : NULL;
    if (namesake && namesake->pointer) {
        bind_resource(b, resource, ((const Variable *)namesake->pointer)->qualifiers.values[SLOT_BINDING]);
        return;
    }
    if (namesake)
        namesake->pointer = resource->variable;
    uint32_t *known = &map_at(b->cx, &b->first_free, binding_key(b, resource, resource->shift))->number;
    *known = (uint32_t)first_free_bindings(b, resource, MAX(*known, resource->shift), 1);
    bind_resource(b, resource, first_free_bindings(b, resource, *known, bindings_needed(b, resource)));
}

static void assign_bindings(Binder *b, bool are_live)
{
    FOR_EACH (const Resource, resource, b->unbound)
        if (resource->is_live == are_live)
            assign_binding(b, resource);
}

static void add_resource(Binder *b, Variable *variable)
{
    const spry_binding_options *options = &b->options->bindings;
    Qualifiers *q = &variable->qualifiers;
    place_by_name(b, variable);
    Resource resource = {variable, placement_class(variable, options->by_register_class)};
    const spry_binding_shift *shift = placement_shift(options, b->stage, resource.resource_class, q->values[SLOT_SET]);
    resource.shift = shift ? shift->amount : 0;
    if (!has_slot(q, SLOT_SET) && b->options->target != SPRY_TARGET_NONE)
        set_slot(q, SLOT_SET, placement_default_set(options, b->stage, 0));
    if (has_slot(q, SLOT_BINDING))
        bind_resource(b, &resource, (uint64_t)q->values[SLOT_BINDING] + resource.shift);
    else
        PUSH(b->cx, b->unbound, resource);
}

static void add_stage_resources(Binder *b, StageTree stage, bool shares_names)
{
    uint32_t first = b->unbound.count;
    b->stage = stage.stage;
    FOR_EACH (Variable *, global, stage.tree->globals)
        if (interface_is_resource(*global))
            add_resource(b, *global);
    if (b->unbound.count == first || !b->options->auto_bindings)
        return;

    const bool *is_live = usage_live_variables(stage.tree);
    for (uint32_t i = first; i < b->unbound.count; i++) {
        Resource *resource = &b->unbound.items[i];
        resource->is_live = is_live[resource->variable->index];
        resource->name = shares_names ? places_shared_name(stage.tree, resource->variable) : 0;
    }
}

void bindings_settle(const StageTree *stages, uint32_t count, const spry_options *options)
{
    Binder b = {.cx = stages->tree->cx, .options = options};
    for (uint32_t i = 0; i < count; i++)
        if (!stages[i].tree->has_final_bindings)
            add_stage_resources(&b, stages[i], count > 1);

    /* As in glslang, the resources in use come first. */
    if (options->auto_bindings) {
        assign_bindings(&b, true);
        assign_bindings(&b, false);
    }
    FOR_EACH (const Resource, resource, b.unbound)
        if (!has_slot(&resource->variable->qualifiers, SLOT_BINDING) && options->target != SPRY_TARGET_NONE)
            set_slot(&resource->variable->qualifiers, SLOT_BINDING, 0);
}
