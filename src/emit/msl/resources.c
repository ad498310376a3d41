/* Gives buffers, textures and samplers their types, and decides which argument buffer holds each, if any. */
#include "emit/msl/resources.h"

enum { BUFFER_ALIGNMENT = 16 };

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
    if (array->is_placed && !table->is_placed) {
        reflection_of(e, table)->binding = reflection_of(e, array)->binding;
        table->is_placed = true;
    }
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

static const char *qualified_block(Emitter *e, Id variable, const MetalRoot *root, bool is_const)
{
    return emit_format(e, "%s%s %s", is_const ? "const " : "", metal_address_space(e, variable), root->stored->type);
}

/* Another view of the buffer that its binding already has. */
static void declare_buffer_alias(Emitter *e, Id variable, const char *name, MetalRoot *root)
{
    const MetalRoot *owner = metal_root(e, root->owner, NO_MEMBER);
    bool is_const = emit_is_storage_buffer(e, variable) && !emit_has(e, variable, MARK_WRITTEN);
    bool is_words = root->stored->shape == METAL_WORDS;
    const char *type = qualified_block(e, variable, root, is_const);
    root->text = name;
    root->resource = owner->resource;
    root->global = metal_new_global(e, emit_format(e, "%s%s", type, is_words ? "*" : "&"), name);
    ADD_LINE(e, metal_state(e)->prologue, "%s = %s(%s*)%s%s", root->global->parameter, is_words ? "" : "*", type,
             owner->stored->shape == METAL_WORDS ? "" : "&", owner->text);
}

static void declare_metal_buffer(Emitter *e, Id variable, const char *name, MetalRoot *root)
{
    MetalUse use = emit_has(e, variable, MARK_WRITTEN) ? METAL_WRITTEN : METAL_ONLY_READ;
    Id block = ssa_without_arrays(e->module, ssa_pointee(e->module, variable));
    root->stored = metal_layout(e, block, BUFFER_ALIGNMENT, root->is_coherent ? METAL_VOLATILE : use);
    if (root->owner) {
        declare_buffer_alias(e, variable, name, root);
        return;
    }
    spry_emitted_kind kind = SPRY_EMITTED_UNIFORM_BUFFER;
    if (emit_is_storage_buffer(e, variable))
        kind = SPRY_EMITTED_STORAGE_BUFFER;
    else if (ssa_storage(e->module, variable) == SpvStorageClassPushConstant)
        kind = SPRY_EMITTED_PUSH_CONSTANTS;
    root->resource = new_metal_resource(e, kind, name, variable);
    bool is_const = kind == SPRY_EMITTED_STORAGE_BUFFER && !reflection_of(e, root->resource)->is_writable;
    const char *type = qualified_block(e, variable, root, is_const);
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
    bool is_storage_image =
        emit_op(e, element) == SpvOpTypeImage && metal_is_storage_image(emit_image_type(e, element));
    root->is_coherent |=
        is_storage_image ? emit_is_coherent(e, variable) : emit_any_member_has(e, variable, SpvDecorationCoherent);
    root->is_coherent |= emit_any_member_has(e, variable, SpvDecorationVolatile);
    metal_state(e)->has_coherent_memory |= root->is_coherent;

    bool is_pushed = ssa_storage(e->module, variable) == SpvStorageClassPushConstant;
    if (!*ssa_name(&e->annotations, variable) && *ssa_name(&e->annotations, element))
        e->entities[variable].phrase.text = emit_global_name(e, ssa_name(&e->annotations, element), "block");
    const char *name = emit_name_global(e, variable, is_pushed ? "constants" : emit_name_by_binding(e, variable));
    if (ssa_storage(e->module, variable) == SpvStorageClassUniformConstant)
        declare_metal_handle(e, variable, name, root);
    else
        declare_metal_buffer(e, variable, name, root);
    if (root->owner)
        return;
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
