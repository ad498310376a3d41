/* From registers to sets and bindings, as DXC has it. Whatever the source or the options place goes first; then each
 * other resource takes the lowest free binding of its set, in order of declaration; and then come the counters of
 * RWStructuredBuffers, in order of use, and the heaps. */
#include "hlsl/declarations.h"

#include "tree/interface.h"
#include "tree/placement.h"

/* Reserving a longer run would take unbounded time. */
enum { LONGEST_RESERVED_RUN = 1 << 16 };

typedef struct Registrar {
    Hlsl *h;
    const spry_hlsl_options *options;
    uint32_t default_set;
    Map taken;      /* by descriptor_key */
    Map first_free; /* by the descriptor_key of a shift: nothing between the two is free */
} Registrar;

static uint64_t descriptor_key(uint32_t set, uint64_t binding)
{
    return ((uint64_t)set << 32 | (uint32_t)binding) + 1;
}

static void reserve_bindings(Registrar *r, uint32_t set, uint64_t first, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        map_at(r->h->cx, &r->taken, descriptor_key(set, first + i))->number = true;
}

static uint64_t first_free_run(const Registrar *r, uint32_t set, uint64_t start, uint32_t count)
{
    for (uint64_t at = start; at < start + count; at++)
        if (map_get(&r->taken, descriptor_key(set, at)).number)
            start = at + 1;
    return start;
}

static uint64_t take_free_run(Registrar *r, uint32_t set, uint32_t least, uint32_t count)
{
    uint32_t *known = &map_at(r->h->cx, &r->first_free, descriptor_key(set, least))->number;
    *known = (uint32_t)first_free_run(r, set, MAX(*known, least), 1);
    uint64_t first = first_free_run(r, set, *known, count);
    reserve_bindings(r, set, first, count);
    return first;
}

static void put_variable(Registrar *r, Variable *variable, uint32_t set, uint64_t binding)
{
    if (binding > UINT32_MAX)
        error_at(r->h->cx, variable->loc, E_RANGE, "the shifted binding does not fit in 32 bits");
    set_slot(&variable->qualifiers, SLOT_SET, set);
    set_slot(&variable->qualifiers, SLOT_BINDING, (uint32_t)binding);
}

/* An array takes one binding, until something in the program has to be taken apart: then DXC counts its elements. */
static uint32_t bindings_taken(const Registrar *r, const BindingRequest *request)
{
    bool counts_elements = r->h->has_resource_structures || r->options->flatten_resource_arrays;
    return counts_elements ? MIN(request->count, LONGEST_RESERVED_RUN) : 1;
}

static void put_request(Registrar *r, const Resource *first, uint32_t set, uint64_t binding)
{
    BindingRequest *request = first->request;
    put_variable(r, first->variable, set, binding);
    reserve_bindings(r, set, binding, bindings_taken(r, request));
    request->set = set;
    request->binding = (uint32_t)binding;
    request->is_placed = true;
}

/* Shifts */

static spry_resource_class class_of_register(char letter, spry_resource_class otherwise)
{
    switch (letter) {
    case 'b': return SPRY_RESOURCE_UNIFORM_BUFFER;
    case 's': return SPRY_RESOURCE_SAMPLER;
    case 't': return SPRY_RESOURCE_TEXTURE;
    case 'u': return SPRY_RESOURCE_UAV;
    default: return otherwise;
    }
}

/* The register's letter chooses the shift, unless one is given for a kind of resource that no letter stands for. */
static uint32_t shift_of(const Registrar *r, const Resource *resource, uint32_t set)
{
    const spry_binding_options *options = &r->h->options->bindings;
    spry_resource_class kind = placement_class(resource->variable, false);
    spry_resource_class implied = placement_class(resource->variable, true);
    if (kind == SPRY_RESOURCE_ACCELERATION_STRUCTURE || kind == SPRY_RESOURCE_COMBINED_SAMPLER)
        implied = SPRY_RESOURCE_TEXTURE;
    const spry_binding_shift *shift = kind != implied ? placement_shift(options, r->h->stage, kind, set) : NULL;

    /* The sampler of a combined pair has to land where its texture does. */
    bool is_paired = hlsl_attribute(resource->request->attributes, ATTR_COMBINED_IMAGE_SAMPLER);
    spry_resource_class lettered =
        is_paired ? SPRY_RESOURCE_TEXTURE : class_of_register(resource->request->slot.letter, implied);
    if (!shift)
        shift = placement_shift(options, r->h->stage, lettered, set);
    return shift ? shift->amount : 0;
}

static uint32_t least_free_binding(const Registrar *r, const Resource *resource, uint32_t set)
{
    return r->options->shifts_unregistered || r->h->options->auto_bindings ? shift_of(r, resource, set) : 0;
}

/* What is placed */

static uint32_t declared_set(const Registrar *r, const BindingRequest *request)
{
    const HlslAttribute *binding = hlsl_attribute(request->attributes, ATTR_BINDING);
    const HlslAttribute *set = hlsl_attribute(request->attributes, ATTR_SET);
    if (set)
        return hlsl_attribute_number(r->h, set, 0);
    if (binding)
        return binding->count > 1 ? hlsl_attribute_number(r->h, binding, 1) : r->default_set;
    return request->slot.has_space ? request->slot.space : r->default_set;
}

static void place_by_table(Registrar *r, const Resource *resource)
{
    const Register *slot = &resource->request->slot;
    uint32_t space = slot->has_space ? slot->space : r->default_set;
    for (size_t i = r->options->register_binding_count; i-- > 0;) {
        const spry_register_binding *row = &r->options->register_bindings[i];
        if (row->letter == slot->letter && row->number == slot->number && row->space == space) {
            put_request(r, resource, row->set, row->binding);
            return;
        }
    }
    error_at(r->h->cx, resource->variable->loc, E_INTERFACE,
             "some registers are bound by options, so every resource needs a register and a binding for it");
}

static void place_declared(Registrar *r, const Resource *resource)
{
    Hlsl *h = r->h;
    const BindingRequest *request = resource->request;
    const HlslAttribute *binding = hlsl_attribute(request->attributes, ATTR_BINDING);
    const spry_descriptor_place *globals = &r->options->globals;
    const spry_placement *named = placement_named(&h->options->bindings, h->stage, resource->variable,
                                                  request->slot.letter, request->slot.number);
    uint32_t set = declared_set(r, request);

    if (named)
        put_request(r, resource, named->set, (uint64_t)named->binding + shift_of(r, resource, named->set));
    else if (resource == h->loose_uniforms.resource && globals->is_given)
        put_request(r, resource, globals->set,
                    (uint64_t)globals->binding + least_free_binding(r, resource, globals->set));
    else if (r->options->register_binding_count)
        place_by_table(r, resource);
    else if (binding)
        put_request(r, resource, set, hlsl_attribute_number(h, binding, 0));
    else if (request->slot.letter)
        put_request(r, resource, set, (uint64_t)request->slot.number + shift_of(r, resource, set));

    const HlslAttribute *counter_binding = hlsl_attribute(request->attributes, ATTR_COUNTER_BINDING);
    if (counter_binding && hlsl_has_counter(h, resource)) {
        put_variable(r, resource->counter, set, hlsl_attribute_number(h, counter_binding, 0));
        reserve_bindings(r, set, hlsl_attribute_number(h, counter_binding, 0), 1);
    }
}

/* What is left */

static void place_counter(Registrar *r, const Resource *resource)
{
    if (!hlsl_has_counter(r->h, resource) || has_slot(&resource->counter->qualifiers, SLOT_BINDING))
        return;
    uint32_t set = resource->request->set;
    put_variable(r, resource->counter, set, take_free_run(r, set, 0, 1));
}

static void place_rest(Registrar *r, const Resource *resource)
{
    const BindingRequest *request = resource->request;
    if (!request->is_placed) {
        uint32_t set = declared_set(r, request);
        uint32_t least = least_free_binding(r, resource, set);
        put_request(r, resource, set, take_free_run(r, set, least, bindings_taken(r, request)));
    }
    put_variable(r, resource->variable, request->set, (uint64_t)request->binding + resource->distance);
    if (resource->type && (resource->type->traits & IS_QUEUE))
        place_counter(r, resource);
}

/* The variable that a resource has in one of the heaps, or NULL. */
static Variable *heap_view(const Hlsl *h, const Resource *resource, HeapKind kind)
{
    if (kind == HEAP_OF_COUNTERS)
        return resource->heap && hlsl_has_counter(h, resource) ? resource->counter : NULL;
    return resource->heap == kind ? resource->variable : NULL;
}

static void place_heap(Registrar *r, HeapKind kind, spry_descriptor_place place)
{
    FOR_EACH (Resource *, each, r->h->resources) {
        Variable *view = heap_view(r->h, *each, kind);
        if (view && !place.is_given)
            place = (spry_descriptor_place){true, 0, (uint32_t)take_free_run(r, 0, 0, 1)};
        if (view)
            put_variable(r, view, place.set, place.binding);
    }
}

static bool has_own_binding(const Resource *resource)
{
    return !resource->heap && interface_is_resource(resource->variable);
}

void hlsl_bind_by_registers(Hlsl *h)
{
    const spry_hlsl_options *options = &h->options->hlsl;
    const spry_descriptor_place heaps[] = {
        [HEAP_OF_RESOURCES] = options->resource_heap,
        [HEAP_OF_SAMPLERS] = options->sampler_heap,
        [HEAP_OF_COUNTERS] = options->counter_heap,
    };
    Registrar r = {h, options, placement_default_set(&h->options->bindings, h->stage, options->default_space)};

    for (HeapKind kind = HEAP_OF_RESOURCES; kind <= HEAP_OF_COUNTERS; kind++)
        if (heaps[kind].is_given)
            reserve_bindings(&r, heaps[kind].set, heaps[kind].binding, 1);
    FOR_EACH (Resource *, each, h->resources)
        if (has_own_binding(*each) && !(*each)->distance)
            place_declared(&r, *each);

    FOR_EACH (Resource *, each, h->resources)
        if (has_own_binding(*each))
            place_rest(&r, *each);
    FOR_EACH (Resource *, each, h->counted)
        if (has_own_binding(*each))
            place_counter(&r, *each);
    for (HeapKind kind = HEAP_OF_RESOURCES; kind <= HEAP_OF_COUNTERS; kind++)
        place_heap(&r, kind, heaps[kind]);
}
