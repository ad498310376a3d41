/* Takes inputs and outputs apart, and keeps the reflection of what has been written. */
#include "emit/emitter.h"

#include <stdlib.h>

#include "base/real.h"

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
    const uint32_t *builtin = emit_decoration(e, variable, SpvDecorationBuiltIn);
    if (builtin && (*builtin == SpvBuiltInTessLevelOuter || *builtin == SpvBuiltInTessLevelInner))
        return false;
    switch (e->stage) {
    case SPRY_STAGE_TESS_CONTROL: return true;
    case SPRY_STAGE_TESS_EVALUATION:
    case SPRY_STAGE_GEOMETRY: return is_input;
    case SPRY_STAGE_MESH: return !is_input;
    default: return ssa_variable_has(&e->annotations, variable, SpvDecorationPerVertexKHR);
    }
}

bool emit_is_builtin_port(const Emitter *e, Id variable)
{
    Id type = ssa_without_arrays(e->module, ssa_pointee(e->module, variable));
    return emit_decoration(e, variable, SpvDecorationBuiltIn) ||
           emit_member_decoration(e, type, 0, SpvDecorationBuiltIn);
}

uint32_t emit_builtin_member(const Emitter *e, Id pointer)
{
    Id root = emit_root(e, pointer), type = ssa_pointee(e->module, pointer);
    Id block = ssa_without_arrays(e->module, ssa_pointee(e->module, root));
    while (pointer != root && ssa_without_arrays(e->module, type) != block) {
        Id chain = pointer;
        pointer = emit_operand(e, chain, 0);
        type = ssa_pointee(e->module, pointer);
        if (ssa_without_arrays(e->module, type) == block && emit_op(e, block) == SpvOpTypeStruct) {
            uint32_t position = 1;
            for (; type != block; type = emit_operand(e, type, 0))
                position++;
            return (uint32_t)emit_constant_bits(e, emit_operand(e, chain, position));
        }
    }
    return NO_MEMBER;
}

bool emit_uses_builtin_member(const Emitter *e, Id variable, uint32_t member)
{
    uint64_t key = (uint64_t)variable << 32;
    return map_get(&e->used_members, key | member).number || map_get(&e->used_members, key | NO_MEMBER).number;
}

static bool points_to_point_size(const Emitter *e, Id pointer)
{
    Id root = emit_root(e, pointer);
    if (!emit_is_port(e, root))
        return false;
    Leaf leaf = {.place.root = root, .member = emit_builtin_member(e, pointer)};
    if (leaf.member != NO_MEMBER)
        leaf.structure = ssa_without_arrays(e->module, ssa_pointee(e->module, root));
    const uint32_t *builtin = emit_leaf_decoration(e, &leaf, SpvDecorationBuiltIn);
    return builtin && *builtin == SpvBuiltInPointSize;
}

void emit_require_unit_points(Emitter *e)
{
    FOR_EACH (SsaFunction *, function, e->functions) {
        FOR_EACH_INST (e->module, id, (*function)->body) {
            if (emit_op(e, id) != SpvOpStore || !points_to_point_size(e, emit_operand(e, id, 0)))
                continue;
            Id size = emit_operand(e, id, 1);
            bool is_one = emit_is_literal(e, size) && emit_constant_bits(e, size) == real_to_bits(1, 32);
            bool is_passed_on = emit_op(e, size) == SpvOpLoad && points_to_point_size(e, emit_operand(e, size, 0));
            e->loc = ssa_inst(e->module, id)->loc;
            if (!is_one && !is_passed_on)
                emit_refuse(e, "a point size other than 1");
        }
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
    emit_gather_leaves_at(e, emit_lvalue(e, variable), leaves);
}

void emit_gather_leaves_at(Emitter *e, Lvalue place, Leaves *leaves)
{
    const uint32_t *location = emit_decoration(e, place.root, SpvDecorationLocation);
    Leaf whole = {.place = place, .name = e->entities[place.root].phrase.text, .location = location ? *location : 0};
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
    if (!variable)
        return (spry_emitted_origin){""};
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
    bool is_storage = kind == SPRY_EMITTED_STORAGE_BUFFER || kind == SPRY_EMITTED_STORAGE_IMAGE;
    resource.is_writable = is_storage && emit_is_writable(e, variable);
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
