/* Takes inputs and outputs apart, and keeps the reflection of what has been written. */
#include "emit/emitter.h"

#include <stdlib.h>

const uint32_t *emit_leaf_decoration(const Emitter *e, const Leaf *leaf, SpvDecoration decoration)
{
    const uint32_t *own = leaf->structure ? emit_member_decoration(e, leaf->structure, leaf->member, decoration) : NULL;
    return own ? own : emit_decoration(e, leaf->place.root, decoration);
}

bool emit_is_per_vertex(const Emitter *e, Id variable)
{
    bool is_input = ssa_storage(e->module, variable) == SpvStorageClassInput;
    if (!emit_is_array(e, ssa_pointee(e->module, variable)) ||
        ssa_variable_has(&e->annotations, variable, SpvDecorationPatch))
        return false;
    switch (e->stage) {
    case SPRY_STAGE_TESS_CONTROL: return true;
    case SPRY_STAGE_TESS_EVALUATION:
    case SPRY_STAGE_GEOMETRY: return is_input;
    case SPRY_STAGE_MESH: return !is_input;
    default: return ssa_variable_has(&e->annotations, variable, SpvDecorationPerVertexKHR);
    }
}

uint32_t emit_location_count(Emitter *e, Id type)
{
    Numeric numeric = emit_numeric(e, type);
    if (numeric.kind)
        return numeric.columns * (numeric.width == 64 && numeric.rows > 2 ? 2U : 1U);
    if (emit_op(e, type) == SpvOpTypeArray)
        return (uint32_t)emit_constant_bits(e, emit_operand(e, type, 1)) *
               emit_location_count(e, emit_operand(e, type, 0));
    uint32_t total = 0;
    for (uint32_t i = 0, count = emit_spend_parts(e, type); i < count; i++)
        total += emit_location_count(e, emit_operand(e, type, i));
    return total;
}

/* Returns the location that follows it. */
static uint32_t gather_leaves_of(Emitter *e, const Leaf *whole, Leaves *leaves)
{
    Id type = whole->place.type;
    Numeric numeric = emit_numeric(e, type);
    if ((numeric.kind && numeric.columns == 1) || emit_leaf_decoration(e, whole, SpvDecorationBuiltIn)) {
        PUSH(e->cx, *leaves, *whole);
        return whole->location + (numeric.kind ? emit_location_count(e, type) : 0);
    }
    uint32_t location = whole->location;
    for (uint32_t i = 0, count = emit_spend_parts(e, type); i < count; i++) {
        Leaf part = *whole;
        part.place = emit_lvalue_part(e, &whole->place, i);
        part.name = emit_format(e, "%s_%u", whole->name, i);
        part.location = location;
        if (emit_op(e, type) == SpvOpTypeStruct) {
            const uint32_t *stated = emit_member_decoration(e, type, i, SpvDecorationLocation);
            part.location = stated ? *stated : location;
            part.name = emit_name_members(e, type, false)[i];
            if (!whole->structure) {
                part.structure = type;
                part.member = i;
            }
        }
        location = gather_leaves_of(e, &part, leaves);
    }
    return location;
}

void emit_gather_leaves(Emitter *e, Id variable, Leaves *leaves)
{
    const uint32_t *location = emit_decoration(e, variable, SpvDecorationLocation);
    Leaf whole = {
        .place = emit_lvalue(e, variable),
        .name = e->entities[variable].phrase.text,
        .location = location ? *location : 0,
    };
    gather_leaves_of(e, &whole, leaves);
}

static const char *kept_name(const Emitter *e, const char *name)
{
    return arena_copy_text(&e->cx->result_arena, name, strlen(name));
}

void emit_report_port(Emitter *e, const char *name, uint32_t location, bool is_output)
{
    if (location >= LIMIT_PORTS - 1)
        emit_refuse(e, emit_format(e, "the location %u", location));
    PUSH(e->cx, e->ports, (spry_emitted_port){kept_name(e, name), location, is_output});
}

void emit_report_constant(Emitter *e, const char *name, uint32_t id)
{
    PUSH(e->cx, e->constants, (spry_emitted_constant){kept_name(e, name), id});
}

static spry_emitted_origin origin_of_resource(const Emitter *e, Id variable)
{
    const uint32_t *set = emit_decoration(e, variable, SpvDecorationDescriptorSet);
    const uint32_t *binding = emit_decoration(e, variable, SpvDecorationBinding);
    const char *name = ssa_name(&e->annotations, variable);
    if (!*name)
        name = ssa_name(&e->annotations, ssa_without_arrays(e->module, ssa_pointee(e->module, variable)));
    return (spry_emitted_origin){kept_name(e, name), set ? *set : 0, binding ? *binding : 0};
}

uint32_t emit_report_resource(Emitter *e, spry_emitted_kind kind, const char *name, Id variable, Id sampler)
{
    spry_emitted_resource resource = {
        .kind = kind, .name = kept_name(e, name), .origin = origin_of_resource(e, variable)};
    resource.group = resource.origin.set;
    resource.binding = resource.origin.binding;
    if (sampler)
        resource.sampler = origin_of_resource(e, sampler);
    PUSH(e->cx, e->resources, resource);
    return e->resources.count - 1;
}

bool emit_apply_chosen_place(const Emitter *e, spry_emitted_resource *resource)
{
    for (size_t i = e->options->place_count; i-- > 0;) {
        const spry_emit_place *place = &e->options->places[i];
        if (place->name && strcmp(place->name, resource->name) == 0) {
            resource->group = place->group;
            resource->binding = place->binding;
            return true;
        }
    }
    return false;
}

bool emit_take_bindings(Emitter *e, uint32_t group, uint32_t first, uint32_t count)
{
    uint64_t key = ((uint64_t)group << 32 | first) + 1;
    for (uint32_t i = 0; i < count; i++)
        if (map_get(&e->taken_bindings, key + i).number)
            return false;
    for (uint32_t i = 0; i < count; i++)
        map_at(e->cx, &e->taken_bindings, key + i)->number = true;
    return true;
}

static int compare_port_keys(const void *a, const void *b)
{
    uint64_t left = *(const uint64_t *)a, right = *(const uint64_t *)b;
    return (left > right) - (left < right);
}

void emit_order_ports(Emitter *e)
{
    ARRAY(uint64_t) keys = {0};
    FOR_EACH (const Id, variable, e->entry->interface) {
        SpvStorageClass storage = ssa_storage(e->module, *variable);
        const uint32_t *location = emit_decoration(e, *variable, SpvDecorationLocation);
        uint64_t rank = (uint64_t)(storage == SpvStorageClassOutput) << 31 | (location ? *location & INT32_MAX : 0);
        if (storage == SpvStorageClassInput || storage == SpvStorageClassOutput)
            PUSH(e->cx, keys, rank << 32 | *variable);
    }
    if (keys.count)
        qsort(keys.items, keys.count, sizeof *keys.items, compare_port_keys);
    FOR_EACH (const uint64_t, key, keys)
        if (key == keys.items || key[-1] != *key)
            PUSH(e->cx, e->ports_in_order, (Id)*key);
}
