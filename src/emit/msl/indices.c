/* Gives each resource its index, and declares it as a parameter of the entry point or in its argument buffer. */
#include "emit/msl/resources.h"

#include <stdlib.h>

enum { METAL_BUFFER_COUNT = 31 };

static const struct {
    char attribute[8];
    uint32_t size;
} metal_tables[] = {
    [TABLE_BUFFERS] = {"buffer", METAL_BUFFER_COUNT},
    [TABLE_TEXTURES] = {"texture", 128},
    [TABLE_SAMPLERS] = {"sampler", 16},
    [TABLE_ARGUMENTS] = {"id", 1 << 20},
};

static int compare_resource_ranks(const void *a, const void *b)
{
    const MetalResource *left = *(MetalResource *const *)a, *right = *(MetalResource *const *)b;
    if (left->rank != right->rank)
        return left->rank < right->rank ? -1 : 1;
    return left->index < right->index ? -1 : 1;
}

static void sort_resources(const Emitter *e)
{
    MetalWriter *metal = metal_state(e);
    if (metal->resources.count)
        qsort(metal->resources.items, metal->resources.count, sizeof(MetalResource *), compare_resource_ranks);
}

static uint32_t index_space(const MetalResource *resource)
{
    return resource->holder ? TABLE_ARGUMENTS + resource->holder->index : resource->table;
}

static bool try_index(Emitter *e, MetalResource *resource, uint32_t index)
{
    uint32_t size = metal_tables[resource->table].size;
    if (index > size || resource->count > size - index ||
        !emit_take_bindings(e, index_space(resource), index, resource->count))
        return false;
    reflection_of(e, resource)->binding = index;
    if (resource->holder)
        resource->holder->end = MAX(resource->holder->end, index + resource->count);
    return true;
}

static bool keeps_its_binding(const Emitter *e, const MetalResource *resource)
{
    const spry_emitted_resource *reflected = reflection_of(e, resource);
    if (resource->holder || resource->structure)
        return true;
    return reflected->origin.set == 0 && reflected->kind != SPRY_EMITTED_PUSH_CONSTANTS &&
           reflected->kind != SPRY_EMITTED_BUFFER_SIZES && reflected->kind != SPRY_EMITTED_ARGUMENT_BUFFER;
}

static void take_free_index(Emitter *e, MetalResource *resource)
{
    uint32_t size = metal_tables[resource->table].size;
    for (uint32_t index = resource->holder ? resource->holder->end : 0; index < size; index++)
        if (try_index(e, resource, index))
            return;
    if (resource->holder)
        emit_refuse(e, emit_format(e, "an argument buffer with more than %u resources", size));
    emit_refuse(
        e, emit_format(e, "more than %u %ss outside argument buffers", size, metal_tables[resource->table].attribute));
}

/* First the caller's choices, then the input's bindings, and then the lowest that is free. */
static void choose_indices(Emitter *e)
{
    FOR_EACH (MetalResource *, each, metal_state(e)->resources) {
        const spry_emitted_resource *reflected = reflection_of(e, *each);
        (*each)->rank = (uint64_t)reflected->origin.set << 32 | reflected->origin.binding;
        if (reflected->kind == SPRY_EMITTED_PUSH_CONSTANTS || reflected->kind == SPRY_EMITTED_BUFFER_SIZES)
            (*each)->rank = reflected->kind == SPRY_EMITTED_BUFFER_SIZES ? UINT64_MAX : UINT64_MAX - 1;
        if ((*each)->is_placed && (*each)->count && !try_index(e, *each, reflected->binding))
            fatal_at(e->cx, NO_LOC, E_OPTIONS, "the index chosen for '%s' is too large, or also another resource's",
                     reflected->name);
        if (!(*each)->count) {
            reflection_of(e, *each)->binding = 0;
            (*each)->is_placed = true;
        }
    }
    sort_resources(e);
    FOR_EACH (MetalResource *, each, metal_state(e)->resources)
        if (!(*each)->is_placed && keeps_its_binding(e, *each))
            (*each)->is_placed = try_index(e, *each, reflection_of(e, *each)->binding);
    FOR_EACH (MetalResource *, each, metal_state(e)->resources) {
        if (!(*each)->is_placed)
            take_free_index(e, *each);
        if ((*each)->table != TABLE_ARGUMENTS)
            reflection_of(e, *each)->group = 0;
        (*each)->rank = (uint64_t)index_space(*each) << 32 | reflection_of(e, *each)->binding;
    }
    sort_resources(e);
}

/* Declarations */

static bool has_interlock(const Emitter *e)
{
    for (SpvExecutionMode mode = SpvExecutionModePixelInterlockOrderedEXT;
         mode <= SpvExecutionModeSampleInterlockUnorderedEXT; mode++)
        if (emit_mode(e, mode))
            return true;
    return false;
}

static const char *index_attribute(const Emitter *e, const MetalResource *resource, uint32_t element)
{
    const spry_emitted_resource *reflected = reflection_of(e, resource);
    bool is_ordered = reflected->is_writable && e->stage == SPRY_STAGE_FRAGMENT && has_interlock(e);
    return emit_format(e, "[[%s(%u)%s]]", metal_tables[resource->table].attribute, reflected->binding + element,
                       is_ordered ? ", raster_order_group(0)" : "");
}

/* A parameter cannot be an array of buffers, so the entry point gathers one. */
static void declare_as_parameter(Emitter *e, const MetalResource *resource)
{
    MetalWriter *metal = metal_state(e);
    if (!resource->is_array) {
        ADD_LINE(e, metal->parameters, "%s %s", resource->global->parameter, index_attribute(e, resource, 0));
    } else if (resource->table != TABLE_BUFFERS) {
        ADD_LINE(e, metal->parameters, "array<%s, %u> %s %s", resource->type, resource->count, resource->name,
                 index_attribute(e, resource, 0));
    } else {
        Text elements = {.cx = e->cx};
        for (uint32_t i = 0; i < resource->count; i++) {
            const char *name = emit_global_name(e, emit_format(e, "%s_%u", resource->name, i), "");
            ADD_LINE(e, metal->parameters, "%s %s %s", element_type_name(e, resource), name,
                     index_attribute(e, resource, i));
            emit_add_argument(e, &elements, (Phrase){name});
        }
        ADD_LINE(e, metal->prologue, "%s %s[] = {%s}", element_type_name(e, resource), resource->name,
                 text_string(&elements));
    }
}

/* From MSL 3.0 an application may fill an argument buffer itself, so each id has its eight bytes. */
static void declare_as_argument(Emitter *e, const MetalResource *resource, const MetalResource *previous)
{
    bool is_first = !previous || previous->holder != resource->holder;
    uint32_t id = reflection_of(e, resource)->binding,
             end = is_first ? 0 : reflection_of(e, previous)->binding + previous->count;
    Text *out = &e->definitions;
    if (is_first)
        ADD_TEXT(e, out, "struct %s {\n", resource->holder->structure);
    if (end < id && metal_has(e, METAL_NEEDS_DIRECT_ARGUMENTS))
        ADD_TEXT(e, out, "    constant void* spry_padding%u [[id(%u)]] [%u];\n", end, end, id - end);
    const char *type = element_type_name(e, resource), *dimension = "";
    if (resource->is_array && resource->is_buffer)
        dimension = emit_format(e, " [%u]", resource->count);
    else if (resource->is_array)
        type = emit_format(e, "array<%s, %u>", type, resource->count);
    ADD_TEXT(e, out, "    %s %s %s%s;\n", type, resource->name, index_attribute(e, resource, 0), dimension);
    if (id + resource->count == resource->holder->end)
        text_add(out, "};\n\n");
}

void metal_bind_resources(Emitter *e)
{
    choose_indices(e);
    const MetalResource *previous = NULL;
    uint32_t next_size = METAL_BUFFER_COUNT;
    FOR_EACH (MetalResource *, each, metal_state(e)->resources) {
        MetalResource *resource = *each;
        if (!resource->holder)
            declare_as_parameter(e, resource);
        else if (resource->count)
            declare_as_argument(e, resource, previous);
        previous = resource;
        spry_emitted_resource *reflected = reflection_of(e, resource);
        if (resource->is_measured) {
            reflected->needs_size = true;
            reflected->size_index = resource->holder ? next_size : reflected->binding;
            next_size += resource->holder ? resource->count : 0;
        }
    }
}
