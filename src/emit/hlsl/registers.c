/* Gives each resource its register: its binding, in the space of its set, wherever that is possible.
 *
 * It is not when two resources share a binding, or an array, which has a register for each element, reaches the next
 * one's. Shader model 5.0 has no spaces, and few registers. */
#include "emit/hlsl/writer.h"

typedef enum RegisterClass { REGISTER_B, REGISTER_T, REGISTER_S, REGISTER_U, REGISTER_CLASS_COUNT } RegisterClass;

/* The last constant buffers that Direct3D 11 has go to what the input has no binding for. */
enum { PUSH_CONSTANT_REGISTER = 13, SUPPLIED_REGISTER = 12, SHADER_RECORD_REGISTER = 11, LAST_SPACE = 1 << 29 };

static const char d3d_register_letters[][2] = {"b", "t", "s", "u"};
static const uint32_t d3d_register_counts[] = {14, 128, 16, 64};

typedef struct RegisterFile {
    Emitter *e;
    bool *is_placed; /* by the index in the reflection */
    Map ends;        /* by range: the register after the last that is taken */
    Map gaps;        /* by range: no single register before this one is free */
} RegisterFile;

static RegisterClass class_of_resource(const spry_emitted_resource *resource)
{
    switch (resource->kind) {
    case SPRY_EMITTED_SAMPLER: return REGISTER_S;
    case SPRY_EMITTED_TEXTURE:
    case SPRY_EMITTED_ACCELERATION_STRUCTURE: return REGISTER_T;
    case SPRY_EMITTED_STORAGE_BUFFER:
    case SPRY_EMITTED_STORAGE_IMAGE: return resource->is_writable ? REGISTER_U : REGISTER_T;
    default: return REGISTER_B;
    }
}

/* The registers of one class in one space. It is not 0. */
static uint32_t range_of_resource(const Emitter *e, const spry_emitted_resource *resource)
{
    if (resource->group >= LAST_SPACE || resource->binding > INT32_MAX)
        emit_refuse(e, "so high a set or binding");
    return resource->group * REGISTER_CLASS_COUNT + class_of_resource(resource) + 1;
}

static bool exceeds_registers(const Emitter *e, const spry_emitted_resource *resource, uint32_t count)
{
    return e->target->version == 50 && resource->binding + count > d3d_register_counts[class_of_resource(resource)];
}

static bool take_registers(RegisterFile *file, const D3dResource *each)
{
    Emitter *e = file->e;
    const spry_emitted_resource *resource = &e->resources.items[each->index];
    uint32_t range = range_of_resource(e, resource), *end = &map_at(e->cx, &file->ends, range)->number;
    bool is_free = *end != UINT32_MAX && !exceeds_registers(e, resource, each->count);
    if (each->count)
        is_free = is_free && emit_take_bindings(e, range, resource->binding, each->count);
    else
        is_free = is_free && resource->binding >= *end;
    if (is_free)
        *end = each->count ? MAX(*end, resource->binding + each->count) : UINT32_MAX;
    return file->is_placed[each->index] = is_free;
}

static void take_chosen_registers(RegisterFile *file, const D3dResource *each)
{
    Emitter *e = file->e;
    spry_emitted_resource *resource = &e->resources.items[each->index];
    if (!emit_apply_chosen_place(e, resource))
        return;
    if ((e->target->version == 50 && resource->group) || exceeds_registers(e, resource, each->count))
        fatal_at(e->cx, NO_LOC, E_OPTIONS, "hlsl5.0 has no such place as the one chosen for '%s'", resource->name);
    if (!take_registers(file, each))
        fatal_at(e->cx, NO_LOC, E_OPTIONS, "the place chosen for '%s' is also another resource's", resource->name);
}

static void take_lowest_registers(RegisterFile *file, const D3dResource *each)
{
    Emitter *e = file->e;
    spry_emitted_resource *resource = &e->resources.items[each->index];
    uint32_t range = range_of_resource(e, resource);
    for (resource->binding = map_get(&file->gaps, range).number; !take_registers(file, each); resource->binding++)
        if (exceeds_registers(e, resource, each->count))
            emit_refuse(e, emit_format(e, "a shader that needs more than %u %s registers",
                                       d3d_register_counts[class_of_resource(resource)],
                                       d3d_register_letters[class_of_resource(resource)]));
    if (each->count == 1 || e->target->version > 50)
        map_at(e->cx, &file->gaps, range)->number = resource->binding + each->count;
}

static bool has_no_binding(spry_emitted_resource *resource)
{
    switch (resource->kind) {
    case SPRY_EMITTED_PUSH_CONSTANTS: resource->binding = PUSH_CONSTANT_REGISTER; return true;
    case SPRY_EMITTED_DRAW_PARAMETERS:
    case SPRY_EMITTED_WORKGROUP_COUNT: resource->binding = SUPPLIED_REGISTER; return true;
    case SPRY_EMITTED_SHADER_RECORD: resource->binding = SHADER_RECORD_REGISTER; return true;
    default: return false;
    }
}

/* In Direct3D 11, the render targets are the first u registers. */
static void reserve_render_targets(Emitter *e)
{
    if (e->target->version > 50 || e->stage != SPRY_STAGE_FRAGMENT)
        return;
    uint32_t count = 0;
    FOR_EACH (const spry_emitted_port, port, e->ports)
        count = port->is_output ? MAX(count, port->location + 1) : count;
    emit_take_bindings(e, REGISTER_U + 1, 0, count);
}

/* Each round places what those before it have left. */
typedef enum PlacingRound {
    ROUND_CHOSEN,
    ROUND_SINGLE,
    ROUND_ARRAYS_AND_ADDED,
    ROUND_LOWEST_FREE,
    ROUND_CHOSEN_UNBOUNDED,
    ROUND_UNBOUNDED,
    ROUND_FREE_SPACE,
    ROUND_COUNT
} PlacingRound;

static void place_in_round(RegisterFile *file, const D3dResource *each, PlacingRound round)
{
    spry_emitted_resource *resource = &file->e->resources.items[each->index];
    if (file->is_placed[each->index] || (each->count == 0) != (round >= ROUND_CHOSEN_UNBOUNDED))
        return;
    switch (round) {
    case ROUND_CHOSEN:
    case ROUND_CHOSEN_UNBOUNDED: take_chosen_registers(file, each); break;
    case ROUND_SINGLE:
        if (!has_no_binding(resource) && each->count == 1)
            take_registers(file, each);
        break;
    case ROUND_LOWEST_FREE: take_lowest_registers(file, each); break;
    case ROUND_FREE_SPACE:
        resource->binding = 0;
        do
            resource->group++;
        while (!take_registers(file, each));
        break;
    default: take_registers(file, each);
    }
}

void d3d_write_resources(Emitter *e, Text *out)
{
    RegisterFile file = {.e = e, .is_placed = NEW_ARRAY(e->cx, bool, e->resources.count)};
    reserve_render_targets(e);
    FOR_EACH (spry_emitted_resource, resource, e->resources)
        resource->group = e->target->version == 50 ? 0 : resource->group;
    for (PlacingRound round = 0; round < ROUND_COUNT; round++)
        FOR_EACH (const D3dResource, each, d3d_state(e)->resources)
            place_in_round(&file, each, round);

    FOR_EACH (const D3dResource, each, d3d_state(e)->resources) {
        const spry_emitted_resource *resource = &e->resources.items[each->index];
        ADD_TEXT(e, out, "%s : register(%s%u%s)%s", each->head, d3d_register_letters[class_of_resource(resource)],
                 resource->binding, resource->group ? emit_format(e, ", space%u", resource->group) : "", each->tail);
    }
}
