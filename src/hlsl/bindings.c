/* Hands the resources to the tree, with the sets and bindings that the source gives. The rest are numbered later, in
 * the order of the tree's globals. */
#include "hlsl/declarations.h"

static void place_resource(Hlsl *h, const Resource *resource)
{
    Qualifiers *qualifiers = &resource->variable->qualifiers;
    const HlslAttribute *binding = hlsl_attribute(resource->attributes, ATTR_BINDING);
    const HlslAttribute *set = hlsl_attribute(resource->attributes, ATTR_SET);
    if (resource->variable->storage != STORAGE_UNIFORM && resource->variable->storage != STORAGE_BUFFER)
        return;
    if (binding || resource->slot.letter)
        set_slot(qualifiers, SLOT_BINDING,
                 binding && !resource->type ? hlsl_attribute_number(h, binding, 0) : resource->slot.number);
    if (set || binding)
        set_slot(qualifiers, SLOT_SET, set ? hlsl_attribute_number(h, set, 0) : hlsl_attribute_number(h, binding, 1));
    else if (resource->slot.has_space)
        set_slot(qualifiers, SLOT_SET, resource->slot.space);
}

static void add_counter(Hlsl *h, const Resource *resource)
{
    Variable *counter = resource->counter;
    if (!counter || !(counter->is_used || (resource->type->traits & IS_QUEUE && !h->follows_glslang)))
        return;
    const HlslAttribute *binding = hlsl_attribute(resource->attributes, ATTR_COUNTER_BINDING);
    if (binding)
        set_slot(&counter->qualifiers, SLOT_BINDING, hlsl_attribute_number(h, binding, 0));
    if (has_slot(&resource->variable->qualifiers, SLOT_SET))
        set_slot(&counter->qualifiers, SLOT_SET, resource->variable->qualifiers.values[SLOT_SET]);
    PUSH(h->cx, h->tree->globals, counter);
    if (h->options->hlsl.emit_semantics) {
        Expr *operand = build_address(h->tree, build_variable(h->tree, counter->loc, counter));
        add_decoration(h->cx, &resource->variable->qualifiers, SpvDecorationCounterBuffer, &operand, 1);
    }
}

/* The bindings of set 0 that stay free once everything else has one. */
typedef struct FreeBindings {
    Map taken;
    uint32_t next;
} FreeBindings;

static uint32_t take_free_binding(FreeBindings *free)
{
    while (map_get(&free->taken, (uint64_t)free->next + 1).number)
        free->next++;
    return free->next++;
}

static FreeBindings free_bindings(Hlsl *h)
{
    FreeBindings free = {0};
    uint32_t waiting = 0;
    FOR_EACH (Variable *, global, h->tree->globals) {
        const Qualifiers *q = &(*global)->qualifiers;
        if (((*global)->storage != STORAGE_UNIFORM && (*global)->storage != STORAGE_BUFFER) || q->values[SLOT_SET])
            continue;
        if (has_slot(q, SLOT_BINDING))
            map_at(h->cx, &free.taken, (uint64_t)q->values[SLOT_BINDING] + 1)->number = true;
        else
            waiting++;
    }
    while (waiting--)
        take_free_binding(&free);
    return free;
}

static void add_heaps(Hlsl *h)
{
    FreeBindings free = free_bindings(h);
    for (HeapKind kind = HEAP_OF_RESOURCES; kind <= HEAP_OF_COUNTERS; kind++) {
        const Variable *first = NULL;
        FOR_EACH (Resource *, each, h->resources) {
            Variable *variable = kind == HEAP_OF_COUNTERS ? (*each)->counter : (*each)->variable;
            if (!variable || !variable->is_used || (kind == HEAP_OF_COUNTERS ? !(*each)->heap : (*each)->heap != kind))
                continue;
            set_slot(&variable->qualifiers, SLOT_BINDING,
                     first ? first->qualifiers.values[SLOT_BINDING] : take_free_binding(&free));
            first = variable;
            if (h->mentions_coherence && kind == HEAP_OF_RESOURCES && ((*each)->type->traits & IS_WRITABLE))
                variable->qualifiers.flags |= QUALIFIER_COHERENT;
            PUSH(h->cx, h->tree->globals, variable);
        }
    }
}

/* glslang numbers a counter just after its buffer, and DXC after all the resources. */
void hlsl_bind_resources(Hlsl *h)
{
    if (h->loose_uniforms.variable)
        hlsl_close_block(h, &h->loose_uniforms);
    FOR_EACH (Resource *, each, h->resources) {
        if ((*each)->heap)
            continue;
        place_resource(h, *each);
        PUSH(h->cx, h->tree->globals, (*each)->variable);
        if (h->follows_glslang)
            add_counter(h, *each);
    }
    FOR_EACH (Resource *, each, h->resources)
        if (!h->follows_glslang && !(*each)->heap)
            add_counter(h, *each);
    if (h->heaps.count)
        add_heaps(h);
}
