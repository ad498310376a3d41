/* What the host provides: resources, constant buffers and loose uniforms. */
#include "hlsl/check/telling.h"
#include "hlsl/declarations.h"

/* Blocks */

static Storage block_storage(Hlsl *h, const Declared *declared, bool is_texture_buffer)
{
    const HlslAttribute *push = hlsl_attribute(declared->attributes, ATTR_PUSH_CONSTANT);
    const HlslAttribute *special = push ? push : hlsl_attribute(declared->attributes, ATTR_SHADER_RECORD);
    if (!special)
        return is_texture_buffer ? STORAGE_BUFFER : STORAGE_UNIFORM;
    if (hlsl_attribute(declared->attributes, ATTR_BINDING))
        error_at(h->cx, special->loc, E_QUALIFIER, "%s cannot have a binding",
                 push ? "push constants" : "a shader record");
    if (push && h->push_constants) {
        error_at(h->cx, push->loc, E_INTERFACE, "there can be only one block of push constants");
        note_at(h->cx, h->push_constants, "the other is here");
    }
    h->push_constants = push ? push->loc : h->push_constants;
    return push ? STORAGE_PUSH_CONSTANT : STORAGE_SHADER_RECORD;
}

static Type *new_block(Hlsl *h, Name *name, Storage storage, Member *members, uint32_t count, Loc loc)
{
    Type *block = type_struct(h->tree, name, members, count, loc);
    block->block = storage == STORAGE_BUFFER ? BLOCK_STORAGE : BLOCK_INTERFACE;
    block->packing = (uint8_t)h->rules.packings.storage;
    if (storage == STORAGE_UNIFORM || storage == STORAGE_BUFFER)
        block->packing =
            (uint8_t)(storage == STORAGE_UNIFORM ? h->rules.packings.constants : h->rules.packings.texture_buffers);
    return block;
}

static BindingRequest *new_request(Hlsl *h, const Declared *declared)
{
    BindingRequest *request = NEW(h->cx, BindingRequest);
    request->slot = declared->slot;
    request->attributes = declared->attributes;
    return request;
}

static Resource *new_resource(Hlsl *h, const Declared *declared, const Type *type, Storage storage)
{
    Resource *resource = NEW(h->cx, Resource);
    resource->variable = tree_new_variable(h->tree, declared->name, type, storage, declared->loc);
    resource->type = declared->type ? innermost_type(declared->type) : NULL;
    hlsl_decorate(h, &resource->variable->qualifiers, declared->attributes);
    map_at(h->cx, &h->resource_of, (uint64_t)resource->variable->index + 1)->pointer = resource;
    return resource;
}

/* Within a structure, DXC leaves a binding for each element of an array. */
static void list_resource(Hlsl *h, Resource *resource, BindingRequest *request)
{
    resource->request = request;
    resource->distance = request->count;
    request->count += h->rules.binds_by_register ? type_element_total(resource->variable->type) : 1;
    PUSH(h->cx, h->resources, resource);
}

static void open_block(Hlsl *h, OpenBlock *block, Declared head, bool is_texture_buffer)
{
    Storage storage = block_storage(h, &head, is_texture_buffer);
    block->type = new_block(h, head.name, storage, NULL, 0, head.loc);
    if (h->rules.names_blocks_by_type)
        block->type->name = hlsl_block_label(h, head.name ? head.name->text : NULL, NULL);
    else
        head.name = NULL;
    head.type = NULL;
    block->resource = new_resource(h, &head, block->type, storage);
    block->resource->variable->qualifiers.flags |= storage == STORAGE_BUFFER ? QUALIFIER_READ_ONLY : 0;
}

void hlsl_close_block(Hlsl *h, OpenBlock *block)
{
    hlsl_fill_struct(h, block->type, block->members.items, block->members.count, block->resource->variable->loc);
    if (block == &h->loose_uniforms && h->rules.binds_by_register)
        hlsl_place_after_offsets(h, block->type);
    hlsl_check_offsets(h, block->type, NO_LAYOUT);
}

static OpenBlock *loose_uniforms(Hlsl *h, const Declared *first)
{
    OpenBlock *block = &h->loose_uniforms;
    if (!block->resource) {
        Declared head = {name_of(h->cx, h->rules.names_blocks_by_type ? "$Globals" : "$Global"), first->loc};
        open_block(h, block, head, false);
        block->type->packing = (uint8_t)h->rules.packings.globals;
        list_resource(h, block->resource, new_request(h, &head));
    }
    const HlslAttribute *binding = hlsl_attribute(first->attributes, ATTR_GLOBAL_CBUFFER_BINDING);
    if (binding)
        block->resource->request->slot =
            (Register){'b', true, hlsl_attribute_number(h, binding, 0), hlsl_attribute_number(h, binding, 1)};
    return block;
}

static Expr *add_block_member(Hlsl *h, const Declared *declared)
{
    OpenBlock *block = h->cbuffer ? h->cbuffer : loose_uniforms(h, declared);

    Member member = {declared->name, declared->type->core, declared->loc, hlsl_qualifiers(declared)};
    const HlslAttribute *offset = hlsl_attribute(declared->attributes, ATTR_OFFSET);
    if (offset || (declared->has_offset && h->cbuffer))
        set_slot(&member.qualifiers, SLOT_OFFSET, offset ? hlsl_attribute_number(h, offset, 0) : declared->offset);
    else if (declared->slot.letter == 'c')
        set_slot(&member.qualifiers, SLOT_OFFSET, declared->slot.number * REGISTER_BYTES);
    member.qualifiers.flags |= block->resource->variable->qualifiers.flags & QUALIFIER_READ_ONLY;
    hlsl_decorate(h, &member.qualifiers, declared->attributes);
    PUSH(h->cx, block->members, member);
    block->type->members = block->members.items;
    block->type->member_count = block->members.count;
    return build_member(h->tree, declared->loc, build_variable(h->tree, declared->loc, block->resource->variable),
                        block->members.count - 1);
}

/* cbuffer: ("cbuffer" | "tbuffer") name? annotations "{" declaration* "}" */
void hlsl_parse_cbuffer(Hlsl *h, const Declared *head)
{
    Declared declared = *head;
    declared.loc = h->at.token.loc;
    if (h->scope->kind != SCOPE_NAMESPACE)
        error_at(h->cx, declared.loc, E_DECLARATION, "a constant buffer cannot be inside a function or a structure");
    bool is_texture_buffer = hlsl_word(h->at.token.name).value;
    hlsl_advance(h);
    Loc name_loc = h->at.token.loc;
    declared.name = hlsl_at_identifier(h) ? hlsl_expect_name(h, "a name") : NULL;
    hlsl_parse_annotations(h, &declared);

    hlsl_check_site(h, &declared, AT_CBUFFER);
    if (h->rules.is_pedantic && declared.slot.letter && declared.slot.letter != (is_texture_buffer ? 't' : 'b'))
        error_at(h->cx, declared.loc, E_QUALIFIER,
                 "a cbuffer belongs in a 'b' register, and a tbuffer in a 't' register");
    OpenBlock *outer = h->cbuffer;
    h->cbuffer = NEW(h->cx, OpenBlock);
    h->cbuffer->order = declared.modifiers & MODS_ORDER;
    open_block(h, h->cbuffer, declared, is_texture_buffer);
    recovery_nest(&h->recovery);
    hlsl_expect(h, TOK_LEFT_BRACE);
    hlsl_parse_declarations(h);
    hlsl_expect(h, TOK_RIGHT_BRACE);
    recovery_unnest(&h->recovery);
    hlsl_close_block(h, h->cbuffer);
    if (hears_names(h->cx) && declared.name) {
        tell_definition(h->cx, name_loc, (spry_symbol){SPRY_SYMBOL_STRUCTURE, declared.name->text});
        hlsl_tell_scope(h, declared.name, name_loc);
    }

    /* It comes after the resources that are declared in it, and to DXC it is nothing without members. */
    if (h->cbuffer->members.count || !h->rules.binds_by_register)
        list_resource(h, h->cbuffer->resource, new_request(h, &declared));
    h->cbuffer = outer;
}

/* Resources */

static Name *constants_name(Hlsl *h, const Declared *declared, Storage storage)
{
    const HlslType *type = innermost_type(declared->type);
    if (!h->rules.names_blocks_by_type)
        return declared->name;
    if (type->object)
        return hlsl_block_label(h, type->name->text, type->inner);
    return hlsl_block_label(h, storage == STORAGE_PUSH_CONSTANT ? "PushConstant" : "ShaderRecordBufferKHR", type);
}

/* A block with the members of a structure. */
static Resource *new_constants(Hlsl *h, const Declared *declared, const HlslType *object)
{
    const Type *contents = object->core;
    Storage storage = block_storage(h, declared, object->traits & IS_TEXTURE_BUFFER);
    if (storage != STORAGE_UNIFORM && storage != STORAGE_BUFFER &&
        (declared->type != object || contents->kind != TYPE_STRUCT || (contents->holds & HOLDS_OPAQUE))) {
        error_at(h->cx, declared->loc, E_TYPE, "'%s' must be a structure of plain data", declared->name->text);
        return new_resource(h, declared, declared->type->core, storage);
    }
    Member *members = arena_copy(&h->cx->arena, contents->members, contents->member_count * sizeof(Member));
    for (uint32_t i = 0; storage == STORAGE_BUFFER && i < contents->member_count; i++)
        members[i].qualifiers.flags |= QUALIFIER_READ_ONLY;
    Type *block =
        new_block(h, constants_name(h, declared, storage), storage, members, contents->member_count, declared->loc);
    hlsl_check_offsets(h, block, NO_LAYOUT);
    Resource *resource =
        new_resource(h, declared, hlsl_descriptor_array(h, declared->type, block, declared->loc), storage);
    resource->variable->qualifiers.flags |= storage == STORAGE_BUFFER ? QUALIFIER_READ_ONLY : 0;
    return resource;
}

static Resource *new_buffer(Hlsl *h, const Declared *declared, const HlslType *object)
{
    Loc loc = declared->loc;
    Type *block = hlsl_buffer_block(h, object);
    if (block->name == block->members[0].name) /* until its first variable names it */
        block->name = declared->name;
    hlsl_check_offsets(h, block, NO_LAYOUT);
    Resource *resource =
        new_resource(h, declared, hlsl_descriptor_array(h, declared->type, block, loc), STORAGE_BUFFER);
    resource->variable->qualifiers.flags |= object->traits & IS_WRITABLE ? 0 : QUALIFIER_READ_ONLY;
    if (object->traits & IS_COUNTED)
        resource->counter = tree_new_variable(
            h->tree,
            name_of(h->cx, format_text(h->cx, h->rules.names_blocks_by_type ? "counter.var.%s" : "%s@count",
                                       declared->name->text)),
            hlsl_descriptor_array(h, declared->type, hlsl_counter_block(h), loc), STORAGE_BUFFER, loc);
    return resource;
}

static Resource *new_handle(Hlsl *h, const Declared *declared, const HlslType *object)
{
    const Type *core = object->core;
    if (core->kind == TYPE_IMAGE && !core->image.is_storage && core->image.dim != SpvDimBuffer &&
        hlsl_attribute(declared->attributes, ATTR_COMBINED_IMAGE_SAMPLER))
        core = type_image(h->tree, TYPE_SAMPLED_IMAGE, core->image);
    Resource *resource =
        new_resource(h, declared, hlsl_descriptor_array(h, declared->type, core, declared->loc), STORAGE_UNIFORM);
    Qualifiers *qualifiers = &resource->variable->qualifiers;
    const HlslAttribute *attachment = hlsl_attribute(declared->attributes, ATTR_INPUT_ATTACHMENT);
    qualifiers->precision = (uint8_t)hlsl_precision(object);
    if (object->object == OBJECT_SUBPASS)
        set_slot(qualifiers, SLOT_INPUT_ATTACHMENT, attachment ? hlsl_attribute_number(h, attachment, 0) : 0);
    if (hlsl_attribute(declared->attributes, ATTR_NON_WRITABLE))
        qualifiers->flags |= QUALIFIER_READ_ONLY;
    if (hlsl_attribute(declared->attributes, ATTR_NON_READABLE))
        qualifiers->flags |= QUALIFIER_WRITE_ONLY;
    return resource;
}

static Resource *new_object(Hlsl *h, const Declared *declared)
{
    const HlslType *object = innermost_type(declared->type);
    Resource *resource;
    if (object->object == OBJECT_STRUCTURED || object->object == OBJECT_BYTES)
        resource = new_buffer(h, declared, object);
    else if (object->object == OBJECT_CONSTANTS)
        resource = new_constants(h, declared, object);
    else
        resource = new_handle(h, declared, object);
    if ((declared->modifiers & MOD_COHERENT) || (object->traits & IS_ORDERED))
        resource->variable->qualifiers.flags |= QUALIFIER_COHERENT;
    return resource;
}

/* Each resource in a structure is a global of its own. */
static Expr *scatter_uniform(Hlsl *h, const Declared *declared, BindingRequest *request);

static Declared declared_part(Hlsl *h, const Declared *whole, uint32_t index)
{
    const char *name = whole->name->text;
    Declared part = {.loc = whole->loc, .type = hlsl_part_type(h, whole->type, index), .modifiers = whole->modifiers};
    if (whole->type->form == FORM_ARRAY) {
        part.name = name_of(h->cx, format_text(h->cx, "%s[%u]", name, index));
        return part;
    }
    const Declared *field = &whole->type->record->fields.items[index].declared;
    part.name = field->name ? name_of(h->cx, format_text(h->cx, "%s.%s", name, field->name->text)) : whole->name;
    part.modifiers |= field->modifiers;
    return part;
}

static Expr *scatter_parts(Hlsl *h, const Declared *declared, BindingRequest *request)
{
    const HlslType *type = declared->type;
    uint32_t count = hlsl_part_count(type);
    if (type->leaves > LIMIT_LEAVES || count > LIMIT_LEAVES || !count)
        return hlsl_error(h, declared->loc, E_LIMIT, "'%s' holds too many resources to declare each",
                          declared->name->text)
            .expr;

    h->has_resource_structures |= type->form == FORM_RECORD;
    Expr **parts = NEW_ARRAY(h->cx, Expr *, count);
    for (uint32_t i = 0; i < count; i++) {
        Declared part = declared_part(h, declared, i);
        Expr *place = scatter_uniform(h, &part, request);
        if (is_poison(place))
            return place;
        parts[i] = hlsl_value(h, term_of(place, part.type));
    }
    return hlsl_compose(h, type, parts, declared->loc);
}

static bool takes_descriptor(const HlslType *type)
{
    if (type->object == OBJECT_SPIRV)
        return type->core->holds & HOLDS_RESOURCE;
    return type->form == FORM_OBJECT && type->object <= OBJECT_CONSTANTS;
}

static bool is_flattened(const Hlsl *h, const HlslType *type)
{
    if (type->form != FORM_ARRAY || !type->length || !h->options->hlsl.flatten_resource_arrays)
        return false;
    return innermost_type(type)->object <= OBJECT_SAMPLER || h->rules.flattens_buffer_arrays;
}

static Expr *scatter_uniform(Hlsl *h, const Declared *declared, BindingRequest *request)
{
    const HlslType *type = declared->type;
    bool is_of_descriptors = takes_descriptor(innermost_type(type));
    if (is_of_descriptors && !is_flattened(h, type)) {
        Resource *resource = new_object(h, declared);
        list_resource(h, resource, request);
        return build_variable(h->tree, declared->loc, resource->variable);
    }
    if (!hlsl_check_storable(h, declared))
        return hlsl_poison(h, declared->loc).expr;
    if (type->core->holds & BIT(TYPE_OBJECT))
        return hlsl_error(h, declared->loc, E_TYPE, "a ray query cannot be a uniform").expr;
    if (is_of_descriptors || (type->core->holds & HOLDS_RESOURCE))
        return scatter_parts(h, declared, request);
    return add_block_member(h, declared);
}

Expr *hlsl_uniform(Hlsl *h, const Declared *declared)
{
    Declared own = *declared;
    if (h->cbuffer && !(own.modifiers & MODS_ORDER))
        own.modifiers |= h->cbuffer->order;
    if (!hlsl_attribute(own.attributes, ATTR_PUSH_CONSTANT) && !hlsl_attribute(own.attributes, ATTR_SHADER_RECORD))
        return scatter_uniform(h, &own, new_request(h, &own));

    Resource *resource = new_constants(h, &own, innermost_type(own.type));
    list_resource(h, resource, new_request(h, &own));
    return build_variable(h->tree, own.loc, resource->variable);
}

void hlsl_declare_uniform(Hlsl *h, const Declared *declared)
{
    Declared own = *declared;
    own.type = hlsl_formatted_type(h, declared);
    Expr *place = hlsl_uniform(h, &own);
    hlsl_declare(h, own.name, is_poison(place) ? ENTITY_POISON : ENTITY_TERM, own.type, own.loc)->expr = place;
}

/* A heap is an open array for each type that is taken from it, and these share a binding. */
HlslTerm hlsl_from_heap(Hlsl *h, HlslTerm descriptor, const HlslType *type)
{
    Loc loc = descriptor.expr->loc;
    bool is_of_samplers = descriptor.type->traits & IS_OF_SAMPLERS;
    uint64_t key = (uintptr_t)type | is_of_samplers;
    Resource *heap = map_get(&h->heaps, key).pointer;
    if (!heap) {
        Name *name = name_of(h->cx, is_of_samplers ? "SamplerDescriptorHeap" : "ResourceDescriptorHeap");
        Declared declared = {name, loc, hlsl_array(h, type, 0, OBJECT_NONE, loc)};
        heap = new_object(h, &declared);
        list_resource(h, heap, new_request(h, &declared));
        heap->heap = is_of_samplers ? HEAP_OF_SAMPLERS : HEAP_OF_RESOURCES;
        map_at(h->cx, &h->heaps, key)->pointer = heap;
    }
    return term_of(build_index(h->tree, loc, build_variable(h->tree, loc, heap->variable), descriptor.expr), type);
}
