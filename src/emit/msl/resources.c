/* Declares buffers, textures and samplers, as parameters of the entry point or in argument buffers. */
#include "emit/msl/writer.h"

#include <stdlib.h>

enum { BUFFER_ALIGNMENT = 16, METAL_BUFFER_COUNT = 31 };

/* Each has indices of its own. */
typedef enum MetalTable { TABLE_BUFFERS, TABLE_TEXTURES, TABLE_SAMPLERS, TABLE_ARGUMENTS } MetalTable;

static const struct {
    char attribute[8];
    uint32_t size;
} metal_tables[] = {
    [TABLE_BUFFERS] = {"buffer", METAL_BUFFER_COUNT},
    [TABLE_TEXTURES] = {"texture", 128},
    [TABLE_SAMPLERS] = {"sampler", 16},
    [TABLE_ARGUMENTS] = {"id", 1 << 20},
};

struct MetalResource {
    uint32_t index; /* in the reflection */
    const char *name;
    const char *type; /* of one element; of a buffer, what the pointer leads to */
    bool is_buffer, is_array, is_placed, is_measured;
    uint32_t count; /* 0 for an array with no length */
    MetalTable table;
    MetalGlobal *global;   /* its own, or its holder's */
    MetalResource *holder; /* the argument buffer that it lies in */
    uint64_t rank;         /* what the resources are being sorted by */

    /* Of an argument buffer */
    const char *structure; /* NULL if it is one array with no length */
    uint32_t end;          /* of the ids that are in use */
};

static spry_emitted_resource *reflection_of(const Emitter *e, const MetalResource *resource)
{
    return &e->resources.items[resource->index];
}

static MetalResource *new_metal_resource(Emitter *e, spry_emitted_kind kind, const char *name, Id variable)
{
    MetalResource *resource = NEW(e->cx, MetalResource);
    *resource =
        (MetalResource){.index = emit_report_resource(e, kind, name, variable, NO_ID), .name = name, .count = 1};
    resource->is_placed = emit_apply_chosen_place(e, reflection_of(e, resource));
    PUSH(e->cx, metal_state(e)->resources, resource);
    return resource;
}

/* A buffer that the input lacks. `type` ends in * or &. */
static MetalResource *add_own_buffer(Emitter *e, spry_emitted_kind kind, const char *name, const char *type)
{
    MetalResource *buffer = new_metal_resource(e, kind, name, NO_ID);
    buffer->global = metal_new_global(e, type, name);
    return buffer;
}

static MetalResource *argument_buffer_of_set(Emitter *e, uint32_t set)
{
    MetalResource *known = map_get(&metal_state(e)->sets, (uint64_t)set + 1).pointer;
    if (known)
        return known;
    const char *structure = emit_global_name(e, emit_format(e, "Set%u", set), "");
    const char *name = emit_global_name(e, emit_format(e, "set%u", set), "");
    known = add_own_buffer(e, SPRY_EMITTED_ARGUMENT_BUFFER, name, emit_format(e, "constant %s&", structure));
    known->structure = structure;
    reflection_of(e, known)->origin.set = set;
    if (!known->is_placed)
        reflection_of(e, known)->binding = set;
    map_at(e->cx, &metal_state(e)->sets, (uint64_t)set + 1)->pointer = known;
    return known;
}

static const char *element_type_name(const Emitter *e, const MetalResource *resource)
{
    return resource->is_buffer ? emit_format(e, "%s*", resource->type) : resource->type;
}

/* An array with no length is an argument buffer by itself. */
static MetalResource *argument_buffer_of_array(Emitter *e, const MetalResource *array)
{
    metal_need(e, METAL_NEEDS_DIRECT_ARGUMENTS);
    if (emit_is_new_helper(e, "spry_descriptor"))
        text_add(&e->definitions, "template<typename T>\nstruct spry_descriptor {\n    T value;\n};\n\n");
    const char *name = emit_global_name(e, emit_format(e, "%s_table", array->name), "");
    const char *type = emit_format(e, "const device spry_descriptor<%s>*", element_type_name(e, array));
    MetalResource *table = add_own_buffer(e, SPRY_EMITTED_ARGUMENT_BUFFER, name, type);
    reflection_of(e, table)->origin = reflection_of(e, array)->origin;
    return table;
}

static MetalTable table_of_kind(spry_emitted_kind kind)
{
    if (kind == SPRY_EMITTED_SAMPLER)
        return TABLE_SAMPLERS;
    return kind == SPRY_EMITTED_TEXTURE || kind == SPRY_EMITTED_STORAGE_IMAGE ? TABLE_TEXTURES : TABLE_BUFFERS;
}

/* How other functions than the entry point take one that is in no argument buffer. */
static const char *passed_type(const Emitter *e, const MetalResource *resource, bool is_words)
{
    if (resource->is_array && resource->table == TABLE_BUFFERS)
        return emit_format(e, "%s const thread*", element_type_name(e, resource));
    if (resource->is_array)
        return emit_format(e, "const thread array<%s, %u>&", resource->type, resource->count);
    return resource->is_buffer ? emit_format(e, "%s%s", resource->type, is_words ? "*" : "&") : resource->type;
}

/* Gives it its type and what holds it. Returns its text. */
static const char *settle_resource(Emitter *e, MetalResource *resource, Id variable, const char *type, bool is_words)
{
    Id whole = ssa_pointee(e->module, variable);
    spry_emitted_resource reflected = *reflection_of(e, resource);
    resource->type = type;
    resource->table = table_of_kind(reflected.kind);
    resource->is_buffer = ssa_storage(e->module, variable) != SpvStorageClassUniformConstant;
    resource->is_array = emit_is_array(e, whole);
    resource->count = resource->is_array ? emit_part_count(e, whole) : 1;
    if (!resource->count) {
        resource->holder = argument_buffer_of_array(e, resource);
    } else if (e->options->uses_argument_buffers && reflected.kind != SPRY_EMITTED_PUSH_CONSTANTS) {
        resource->holder = argument_buffer_of_set(e, reflected.group);
    } else {
        resource->global = metal_new_global(e, passed_type(e, resource, is_words), resource->name);
        return resource->name;
    }
    resource->table = TABLE_ARGUMENTS;
    resource->global = resource->holder->global;
    reflection_of(e, resource)->argument_buffer = reflection_of(e, resource->holder)->name;
    if (!resource->count)
        return resource->holder->name;
    bool is_pointer = resource->is_buffer && !resource->is_array && !is_words;
    return emit_format(e, is_pointer ? "(*%s.%s)" : "%s.%s", resource->holder->name, resource->name);
}

static const MetalStored *array_of_resources(Emitter *e, const MetalResource *resource, const MetalStored *element)
{
    MetalStored *array = NEW(e->cx, MetalStored);
    *array = (MetalStored){
        .shape = element ? METAL_POINTERS : METAL_ARRAY, .is_wrapped = !resource->count, .element = element};
    return array;
}

static void declare_metal_buffer(Emitter *e, Id variable, const char *name, MetalRoot *root)
{
    spry_emitted_kind kind = SPRY_EMITTED_UNIFORM_BUFFER;
    if (emit_is_storage_buffer(e, variable))
        kind = SPRY_EMITTED_STORAGE_BUFFER;
    else if (ssa_storage(e->module, variable) == SpvStorageClassPushConstant)
        kind = SPRY_EMITTED_PUSH_CONSTANTS;
    MetalUse use = emit_has(e, variable, MARK_WRITTEN) ? METAL_WRITTEN : METAL_ONLY_READ;
    Id block = ssa_without_arrays(e->module, ssa_pointee(e->module, variable));
    root->stored = metal_layout(e, block, BUFFER_ALIGNMENT, root->is_coherent ? METAL_VOLATILE : use);
    root->resource = new_metal_resource(e, kind, name, variable);
    bool is_const = kind == SPRY_EMITTED_STORAGE_BUFFER && !reflection_of(e, root->resource)->is_writable;
    const char *type =
        emit_format(e, "%s%s %s", is_const ? "const " : "", metal_address_space(e, variable), root->stored->type);
    root->text = settle_resource(e, root->resource, variable, type, root->stored->shape == METAL_WORDS);
}

static void declare_metal_handle(Emitter *e, Id variable, const char *name, MetalRoot *root)
{
    Id type = ssa_without_arrays(e->module, ssa_pointee(e->module, variable));
    SpvOp op = emit_op(e, type);
    if (!emit_is_resource_type(e, type))
        emit_refuse(e, "a uniform outside a block");
    bool is_image = op == SpvOpTypeImage || op == SpvOpTypeSampledImage;
    spry_emitted_kind kind = op == SpvOpTypeSampler ? SPRY_EMITTED_SAMPLER : SPRY_EMITTED_ACCELERATION_STRUCTURE;
    if (is_image)
        kind = metal_is_storage_image(emit_image_type(e, type)) ? SPRY_EMITTED_STORAGE_IMAGE : SPRY_EMITTED_TEXTURE;
    root->resource = new_metal_resource(e, kind, name, variable);
    root->text = settle_resource(e, root->resource, variable,
                                 is_image ? metal_texture_type(e, variable) : emit_type(e, type), false);
    if (!metal_has_own_sampler(e, variable))
        return;
    name = emit_global_name(e, emit_format(e, "%s_sampler", name), "");
    MetalResource *sampler = new_metal_resource(e, SPRY_EMITTED_SAMPLER, name, variable);
    root->sampler = settle_resource(e, sampler, variable, "sampler", false);
    root->partner = sampler->global;
}

void metal_declare_resource(Emitter *e, Id variable)
{
    Id type = ssa_pointee(e->module, variable), element = ssa_without_arrays(e->module, type);
    if (type != element && emit_operand(e, type, 0) != element)
        emit_refuse(e, "arrays of arrays of resources");
    if (emit_op(e, type) == SpvOpTypeArray && !emit_part_count(e, type))
        emit_refuse(e, "an array of resources whose length is a specialization constant");
    MetalRoot *root = metal_root(e, variable, NO_MEMBER);
    root->is_coherent |= emit_decoration(e, variable, SpvDecorationCoherent) ||
                         emit_decoration(e, variable, SpvDecorationVolatile) || metal_has_coherent_member(e, element);
    metal_state(e)->has_coherent_memory |= root->is_coherent;

    bool is_pushed = ssa_storage(e->module, variable) == SpvStorageClassPushConstant;
    if (!*ssa_name(&e->annotations, variable) && *ssa_name(&e->annotations, element))
        e->entities[variable].phrase.text = emit_global_name(e, ssa_name(&e->annotations, element), "block");
    const char *name = emit_name_global(e, variable, is_pushed ? "constants" : emit_name_by_binding(e, variable));
    if (ssa_storage(e->module, variable) == SpvStorageClassUniformConstant)
        declare_metal_handle(e, variable, name, root);
    else
        declare_metal_buffer(e, variable, name, root);
    root->global = root->resource->global;
    root->resource->is_measured = root->is_measured;
    if (type != element)
        root->stored = array_of_resources(e, root->resource, root->stored);
    if (root->is_measured && !root->resource->count)
        emit_refuse(e, "the length of a buffer in an array that has none");
    if (root->is_measured && !metal_state(e)->sizes)
        metal_state(e)->sizes =
            add_own_buffer(e, SPRY_EMITTED_BUFFER_SIZES, "spry_buffer_sizes", "constant uint*")->global;
}

bool metal_has_own_sampler(const Emitter *e, Id root)
{
    Id type = emit_type_of(e, root);
    type = ssa_without_arrays(e->module, emit_op(e, type) == SpvOpTypePointer ? emit_operand(e, type, 1) : type);
    return emit_op(e, type) == SpvOpTypeSampledImage && emit_has(e, root, MARK_FILTERS | MARK_COMPARES);
}

const char *metal_sampler(Emitter *e, const Handles *handles)
{
    if (handles->sampler.root)
        return handles->sampler.text;
    const MetalRoot *root = metal_root(e, handles->image.root, NO_MEMBER);
    if (!root->sampler)
        emit_refuse(e, "this use of a combined sampler");
    metal_mention(e, root->partner);
    return emit_format(e, "%s%s", root->sampler, handles->image.text + strlen(root->text));
}

/* Indices */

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
        if ((*each)->is_placed && !try_index(e, *each, reflected->binding))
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

Phrase metal_array_length(Emitter *e, Id id)
{
    Id pointer = emit_operand(e, id, 0), variable = emit_root(e, pointer), block = ssa_pointee(e->module, pointer);
    const MetalResource *resource = metal_root(e, variable, NO_MEMBER)->resource;
    if (!resource)
        emit_refuse(e, "the length of an array that is reached by its address");
    Phrase index = ATOM(e, "%u", reflection_of(e, resource)->size_index);
    for (; pointer != variable; pointer = emit_operand(e, pointer, 0))
        if (emit_count(e, pointer) > 1)
            index = emit_infix(e, index, "+", emit_value(e, emit_operand(e, pointer, 1)), BINDS_SUM);
    metal_mention(e, metal_state(e)->sizes);
    uint32_t member = emit_operand(e, id, 1);
    Lvalue array = {
        .type = emit_operand(e, block, member), .form = LVALUE_BYTES, .offset = emit_member_offset(e, block, member)};
    return emit_length_from_units(e, &array, ATOM(e, "%s[%s]", metal_state(e)->sizes->name, index.text));
}
