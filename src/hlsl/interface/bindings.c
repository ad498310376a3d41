/* Hands the resources to the tree, with their sets and bindings. */
#include "hlsl/declarations.h"

#include "tree/interface.h"

bool hlsl_has_counter(const Hlsl *h, const Resource *resource)
{
    if (!resource->counter || !h->rules.binds_by_register)
        return resource->counter && resource->counter->is_used;
    return resource->needs_counter || (resource->type->traits & IS_QUEUE);
}

/* Only what the source gives. The options then shift these and number the rest, in the order of the tree's globals. */
static void place_as_declared(Hlsl *h, const Resource *resource)
{
    const BindingRequest *request = resource->request;
    const HlslAttribute *binding = hlsl_attribute(request->attributes, ATTR_BINDING);
    const HlslAttribute *set = hlsl_attribute(request->attributes, ATTR_SET);
    Qualifiers *qualifiers = &resource->variable->qualifiers;
    if (binding)
        set_slot(qualifiers, SLOT_BINDING, hlsl_attribute_number(h, binding, 0) + resource->distance);
    else if (request->slot.letter)
        set_slot(qualifiers, SLOT_BINDING, request->slot.number + resource->distance);

    if (set || binding)
        set_slot(qualifiers, SLOT_SET, set ? hlsl_attribute_number(h, set, 0) : hlsl_attribute_number(h, binding, 1));
    else if (request->slot.has_space)
        set_slot(qualifiers, SLOT_SET, request->slot.space);

    const HlslAttribute *counter_binding = hlsl_attribute(request->attributes, ATTR_COUNTER_BINDING);
    if (resource->counter && counter_binding)
        set_slot(&resource->counter->qualifiers, SLOT_BINDING, hlsl_attribute_number(h, counter_binding, 0));
    if (resource->counter && has_slot(qualifiers, SLOT_SET))
        set_slot(&resource->counter->qualifiers, SLOT_SET, qualifiers->values[SLOT_SET]);
}

static void add_to_globals(Hlsl *h, const Resource *resource)
{
    Variable *variable = resource->variable;
    bool is_described = h->options->hlsl.emit_semantics;
    if (resource->heap && h->mentions_coherence && (resource->type->traits & IS_WRITABLE))
        variable->qualifiers.flags |= QUALIFIER_COHERENT;
    if (is_described && h->rules.names_blocks_by_type)
        hlsl_record_user_type(h, resource);
    PUSH(h->cx, h->tree->globals, variable);
    if (!hlsl_has_counter(h, resource))
        return;

    PUSH(h->cx, h->tree->globals, resource->counter);
    if (is_described) {
        Expr *operand = build_address(h->tree, build_variable(h->tree, variable->loc, resource->counter));
        add_decoration(h->cx, &variable->qualifiers, SpvDecorationCounterBuffer, &operand, 1);
    }
}

void hlsl_bind_resources(Hlsl *h)
{
    if (h->loose_uniforms.resource)
        hlsl_close_block(h, &h->loose_uniforms);

    /* Only DXC has heaps, so only its rules can find them a place. */
    h->tree->has_final_bindings = h->rules.binds_by_register || h->heaps.count;
    if (h->tree->has_final_bindings)
        hlsl_bind_by_registers(h);
    FOR_EACH (Resource *, each, h->resources) {
        if (!h->tree->has_final_bindings && interface_is_resource((*each)->variable))
            place_as_declared(h, *each);
        add_to_globals(h, *each);
    }
}
