/* What the host provides: resources, constant buffers and loose uniforms. */
#include "hlsl/declarations.h"

#define FORMAT(spelling, name)                                                                                         \
    {                                                                                                                  \
        spelling, SpvImageFormat##name                                                                                 \
    }
static const Choice image_formats[] = {
    FORMAT("rgba32f", Rgba32f),
    FORMAT("rgba16f", Rgba16f),
    FORMAT("r32f", R32f),
    FORMAT("rgba8", Rgba8),
    FORMAT("rgba8snorm", Rgba8Snorm),
    FORMAT("rg32f", Rg32f),
    FORMAT("rg16f", Rg16f),
    FORMAT("r11g11b10f", R11fG11fB10f),
    FORMAT("r11fg11fb10f", R11fG11fB10f),
    FORMAT("r16f", R16f),
    FORMAT("rgba16", Rgba16),
    FORMAT("rgb10a2", Rgb10A2),
    FORMAT("rg16", Rg16),
    FORMAT("rg8", Rg8),
    FORMAT("r16", R16),
    FORMAT("r8", R8),
    FORMAT("rgba16snorm", Rgba16Snorm),
    FORMAT("rg16snorm", Rg16Snorm),
    FORMAT("rg8snorm", Rg8Snorm),
    FORMAT("r16snorm", R16Snorm),
    FORMAT("r8snorm", R8Snorm),
    FORMAT("rgba32i", Rgba32i),
    FORMAT("rgba16i", Rgba16i),
    FORMAT("rgba8i", Rgba8i),
    FORMAT("r32i", R32i),
    FORMAT("rg32i", Rg32i),
    FORMAT("rg16i", Rg16i),
    FORMAT("rg8i", Rg8i),
    FORMAT("r16i", R16i),
    FORMAT("r8i", R8i),
    FORMAT("rgba32ui", Rgba32ui),
    FORMAT("rgba16ui", Rgba16ui),
    FORMAT("rgba8ui", Rgba8ui),
    FORMAT("r32ui", R32ui),
    FORMAT("rgb10a2ui", Rgb10a2ui),
    FORMAT("rg32ui", Rg32ui),
    FORMAT("rg16ui", Rg16ui),
    FORMAT("rg8ui", Rg8ui),
    FORMAT("r16ui", R16ui),
    FORMAT("r8ui", R8ui),
    FORMAT("r64ui", R64ui),
    FORMAT("r64i", R64i),
    FORMAT("unknown", Unknown),
    FORMAT("none", Unknown),
    FORMAT(NULL, Unknown),
};
#undef FORMAT

/* Blocks */

static Storage block_storage(Hlsl *h, const Declared *declared, bool is_texture_buffer)
{
    const HlslAttribute *push = hlsl_attribute(declared->attributes, ATTR_PUSH_CONSTANT);
    const HlslAttribute *special = push ? push : hlsl_attribute(declared->attributes, ATTR_SHADER_RECORD);
    if (!special)
        return is_texture_buffer ? STORAGE_BUFFER : STORAGE_UNIFORM;
    if (hlsl_attribute(declared->attributes, ATTR_BINDING))
        COMPLAIN(h, special->loc, E_QUALIFIER, "%s cannot have a binding", push ? "push constants" : "a shader record");
    if (push && h->push_constants) {
        COMPLAIN(h, push->loc, E_INTERFACE, "there can be only one block of push constants");
        note_at(h->cx, h->push_constants, "the other is here");
    }
    h->push_constants = push ? push->loc : h->push_constants;
    return push ? STORAGE_PUSH_CONSTANT : STORAGE_SHADER_RECORD;
}

static Type *new_block(Hlsl *h, Name *name, Storage storage, Member *members, uint32_t count, Loc loc)
{
    Type *block = type_struct(h->tree, name, members, count, loc);
    block->block = storage == STORAGE_BUFFER ? BLOCK_STORAGE : BLOCK_INTERFACE;
    block->packing = storage == STORAGE_UNIFORM ? PACKING_RELAXED_STD140 : PACKING_RELAXED_STD430;
    return block;
}

static void warn_of_integer_matrices(Hlsl *h, const Declared *declared, const HlslType *contents, uint32_t modifiers)
{
    if (hlsl_needs_integer_columns(contents, modifiers))
        warning_at(h->cx, declared->loc, E_LAYOUT,
                   "'%s' holds a matrix that is not of floats, and such a matrix is always laid out as 'row_major'",
                   declared->name->text);
}

static Resource *add_resource(Hlsl *h, const Declared *declared, const Type *type, Storage storage)
{
    Resource *resource = NEW(h->cx, Resource);
    resource->variable = tree_new_variable(h->tree, declared->name, type, storage, declared->loc);
    resource->type = declared->type ? innermost_type(declared->type) : NULL;
    resource->attributes = declared->attributes;
    resource->slot = declared->slot;
    hlsl_decorate(h, &resource->variable->qualifiers, declared->attributes);
    PUSH(h->cx, h->resources, resource);
    map_at(h->cx, &h->resource_of, (uint64_t)resource->variable->index + 1)->pointer = resource;
    return resource;
}

static void open_block(Hlsl *h, OpenBlock *block, Declared head, bool is_texture_buffer)
{
    Storage storage = block_storage(h, &head, is_texture_buffer);
    block->type = new_block(h, head.name, storage, NULL, 0, head.loc);
    head.name = NULL;
    head.type = NULL;
    block->variable = add_resource(h, &head, block->type, storage)->variable;
    block->variable->qualifiers.flags |= storage == STORAGE_BUFFER ? QUALIFIER_READ_ONLY : 0;
}

void hlsl_close_block(Hlsl *h, OpenBlock *block)
{
    hlsl_fill_struct(h, block->type, block->members.items, block->members.count, block->variable->loc);
    hlsl_check_offsets(h, block->type, NO_LAYOUT);
}

static OpenBlock *loose_uniforms(Hlsl *h, const Declared *first)
{
    if (!h->loose_uniforms.variable) {
        Name *name = name_of(h->cx, h->follows_glslang ? "$Global" : "$Globals");
        open_block(h, &h->loose_uniforms, (Declared){name, first->loc}, false);
        if (h->follows_glslang)
            h->loose_uniforms.type->packing = PACKING_STD140;
    }
    const HlslAttribute *binding = hlsl_attribute(first->attributes, ATTR_GLOBAL_CBUFFER_BINDING);
    if (binding) {
        Resource *resource = map_get(&h->resource_of, (uint64_t)h->loose_uniforms.variable->index + 1).pointer;
        resource->slot =
            (Register){'b', true, hlsl_attribute_number(h, binding, 0), hlsl_attribute_number(h, binding, 1)};
    }
    return &h->loose_uniforms;
}

static Expr *add_block_member(Hlsl *h, const Declared *declared)
{
    OpenBlock *block = h->cbuffer ? h->cbuffer : loose_uniforms(h, declared);
    warn_of_integer_matrices(h, declared, declared->type, declared->modifiers);
    Member member = {declared->name, declared->type->core, declared->loc, hlsl_qualifiers(declared)};
    const HlslAttribute *offset = hlsl_attribute(declared->attributes, ATTR_OFFSET);
    if (offset || (declared->has_offset && h->cbuffer))
        set_slot(&member.qualifiers, SLOT_OFFSET, offset ? hlsl_attribute_number(h, offset, 0) : declared->offset);
    else if (declared->slot.letter == 'c')
        set_slot(&member.qualifiers, SLOT_OFFSET, declared->slot.number * REGISTER_BYTES);
    member.qualifiers.flags |= block->variable->qualifiers.flags & QUALIFIER_READ_ONLY;
    hlsl_decorate(h, &member.qualifiers, declared->attributes);
    PUSH(h->cx, block->members, member);
    block->type->members = block->members.items;
    block->type->member_count = block->members.count;
    return build_member(h->tree, declared->loc, build_variable(h->tree, declared->loc, block->variable),
                        block->members.count - 1);
}

/* cbuffer: ("cbuffer" | "tbuffer") name? annotations "{" declaration* "}" */
void hlsl_parse_cbuffer(Hlsl *h, const Declared *head)
{
    Declared declared = *head;
    declared.loc = h->at.token.loc;
    if (h->scope->kind != SCOPE_NAMESPACE)
        COMPLAIN(h, declared.loc, E_DECLARATION, "a constant buffer cannot be inside a function or a structure");
    bool is_texture_buffer = hlsl_word(h->at.token.name).value;
    hlsl_advance(h);
    declared.name = is_at_identifier(h) ? hlsl_expect_name(h, "a name") : NULL;
    hlsl_parse_annotations(h, &declared);

    OpenBlock *outer = h->cbuffer;
    h->cbuffer = NEW(h->cx, OpenBlock);
    h->cbuffer->order = declared.modifiers & MODS_ORDER;
    open_block(h, h->cbuffer, declared, is_texture_buffer);
    hlsl_nest(h);
    hlsl_expect(h, TOK_LEFT_BRACE);
    hlsl_parse_declarations(h);
    hlsl_expect(h, TOK_RIGHT_BRACE);
    hlsl_unnest(h);
    hlsl_close_block(h, h->cbuffer);
    h->cbuffer = outer;
}

/* Resources */

/* A block with the members of a structure. */
static Resource *add_constants(Hlsl *h, const Declared *declared, const HlslType *object)
{
    const Type *contents = object->core;
    Storage storage = block_storage(h, declared, object->traits & IS_TEXTURE_BUFFER);
    if (storage != STORAGE_UNIFORM && storage != STORAGE_BUFFER &&
        (declared->type != object || contents->kind != TYPE_STRUCT || (contents->holds & HOLDS_OPAQUE))) {
        COMPLAIN(h, declared->loc, E_TYPE, "'%s' must be a structure of plain data", declared->name->text);
        return add_resource(h, declared, declared->type->core, storage);
    }
    Member *members = arena_copy(&h->cx->arena, contents->members, contents->member_count * sizeof(Member));
    for (uint32_t i = 0; storage == STORAGE_BUFFER && i < contents->member_count; i++)
        members[i].qualifiers.flags |= QUALIFIER_READ_ONLY;
    Type *block = new_block(h, declared->name, storage, members, contents->member_count, declared->loc);
    hlsl_check_offsets(h, block, NO_LAYOUT);
    Resource *resource =
        add_resource(h, declared, hlsl_descriptor_array(h, declared->type, block, declared->loc), storage);
    resource->variable->qualifiers.flags |= storage == STORAGE_BUFFER ? QUALIFIER_READ_ONLY : 0;
    return resource;
}

static Resource *add_buffer(Hlsl *h, const Declared *declared, const HlslType *object)
{
    Loc loc = declared->loc;
    Type *block = hlsl_buffer_block(h, object);
    if (block->name == block->members[0].name) /* until its first variable names it */
        block->name = declared->name;
    hlsl_check_offsets(h, block, NO_LAYOUT);
    Resource *resource =
        add_resource(h, declared, hlsl_descriptor_array(h, declared->type, block, loc), STORAGE_BUFFER);
    resource->variable->qualifiers.flags |= object->traits & IS_WRITABLE ? 0 : QUALIFIER_READ_ONLY;
    if (object->traits & IS_COUNTED)
        resource->counter = tree_new_variable(
            h->tree, name_of(h->cx, format_text(h->cx, "%s@count", declared->name->text)),
            hlsl_descriptor_array(h, declared->type, hlsl_counter_block(h), loc), STORAGE_BUFFER, loc);
    return resource;
}

static Resource *add_handle(Hlsl *h, const Declared *declared, const HlslType *object)
{
    Resource *resource = add_resource(
        h, declared, hlsl_descriptor_array(h, declared->type, object->core, declared->loc), STORAGE_UNIFORM);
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

static Resource *add_object(Hlsl *h, const Declared *declared)
{
    const HlslType *object = innermost_type(declared->type);
    bool is_buffer = object->object == OBJECT_STRUCTURED || object->object == OBJECT_BYTES;
    Resource *resource = is_buffer                            ? add_buffer(h, declared, object)
                         : object->object == OBJECT_CONSTANTS ? add_constants(h, declared, object)
                                                              : add_handle(h, declared, object);
    if (object->inner && object->object > OBJECT_SUBPASS)
        warn_of_integer_matrices(h, declared, object->inner, object->traits & IS_ROW_MAJOR ? MOD_ROW_MAJOR : 0);
    if ((declared->modifiers & MOD_COHERENT) || (object->traits & IS_ORDERED))
        resource->variable->qualifiers.flags |= QUALIFIER_COHERENT;
    return resource;
}

/* Each resource in a structure is a global of its own, in the next register. */
static Expr *scatter_uniform(Hlsl *h, Declared *declared);

static Expr *scatter_parts(Hlsl *h, Declared *declared)
{
    const HlslType *type = declared->type;
    const char *name = declared->name->text;
    uint32_t count = hlsl_part_count(type);
    if (type->leaves > LIMIT_LEAVES || count > LIMIT_LEAVES || !count)
        return REFUSE(h, declared->loc, E_LIMIT, "'%s' holds too many resources to declare each", name).expr;
    Expr **parts = NEW_ARRAY(h->cx, Expr *, count);
    for (uint32_t i = 0; i < count; i++) {
        const Declared *field = type->record ? &type->record->fields.items[i].declared : NULL;
        Declared part = {.loc = declared->loc, .type = hlsl_part_type(h, type, i), .slot = declared->slot};
        part.modifiers = declared->modifiers | (field ? field->modifiers : 0);
        part.name = name_of(h->cx, !field        ? format_text(h->cx, "%s[%u]", name, i)
                                   : field->name ? format_text(h->cx, "%s.%s", name, field->name->text)
                                                 : name);
        Expr *place = scatter_uniform(h, &part);
        if (is_poison(place))
            return place;
        parts[i] = hlsl_value(h, term_of(place, part.type));
        declared->slot = part.slot;
    }
    return hlsl_compose(h, type, parts, declared->loc);
}

static bool takes_descriptor(const HlslType *type)
{
    return type->form == FORM_OBJECT && type->object <= OBJECT_CONSTANTS;
}

static Expr *scatter_uniform(Hlsl *h, Declared *declared)
{
    const HlslType *type = declared->type;
    const HlslType *element = innermost_type(type);
    bool is_flattened = type->form == FORM_ARRAY && type->length && element->object <= OBJECT_SAMPLER &&
                        h->options->hlsl.flatten_resource_arrays;
    if (takes_descriptor(element) && !is_flattened) {
        Variable *variable = add_object(h, declared)->variable;
        declared->slot.number++;
        return build_variable(h->tree, declared->loc, variable);
    }
    if (!hlsl_check_storable(h, declared))
        return hlsl_poison(h, declared->loc).expr;
    if (type->core->holds & BIT(TYPE_OBJECT))
        return REFUSE(h, declared->loc, E_TYPE, "a ray query cannot be a uniform").expr;
    return type->core->holds & HOLDS_RESOURCE ? scatter_parts(h, declared) : add_block_member(h, declared);
}

Expr *hlsl_uniform(Hlsl *h, const Declared *declared)
{
    Declared own = *declared;
    if (h->cbuffer && !(own.modifiers & MODS_ORDER))
        own.modifiers |= h->cbuffer->order;
    const HlslAttribute *binding = hlsl_attribute(own.attributes, ATTR_BINDING);
    if (binding)
        own.slot = (Register){own.slot.letter ? own.slot.letter : 't', true, hlsl_attribute_number(h, binding, 0),
                              hlsl_attribute_number(h, binding, 1)};
    if (hlsl_attribute(own.attributes, ATTR_PUSH_CONSTANT) || hlsl_attribute(own.attributes, ATTR_SHADER_RECORD))
        return build_variable(h->tree, own.loc, add_constants(h, &own, innermost_type(own.type))->variable);
    return scatter_uniform(h, &own);
}

void hlsl_declare_uniform(Hlsl *h, const Declared *declared)
{
    Declared own = *declared;
    const HlslAttribute *format = hlsl_attribute(own.attributes, ATTR_IMAGE_FORMAT);
    if (format)
        own.type = hlsl_with_format(h, own.type, hlsl_attribute_choice(h, format, image_formats), own.loc);
    Expr *place = hlsl_uniform(h, &own);
    hlsl_declare(h, own.name, is_poison(place) ? ENTITY_POISON : ENTITY_TERM, own.type, own.loc)->expr = place;
}

/* A heap is an open array for each type that is taken from it, and these share a binding. */
Term hlsl_from_heap(Hlsl *h, Term descriptor, const HlslType *type)
{
    Loc loc = descriptor.expr->loc;
    bool is_of_samplers = descriptor.type->traits & IS_OF_SAMPLERS;
    uint64_t key = (uintptr_t)type | is_of_samplers;
    Resource *heap = map_get(&h->heaps, key).pointer;
    if (!heap) {
        Name *name = name_of(h->cx, is_of_samplers ? "SamplerDescriptorHeap" : "ResourceDescriptorHeap");
        heap = add_object(h, &(Declared){name, loc, hlsl_array(h, type, 0, OBJECT_NONE, loc)});
        heap->heap = is_of_samplers ? HEAP_OF_SAMPLERS : HEAP_OF_RESOURCES;
        map_at(h->cx, &h->heaps, key)->pointer = heap;
    }
    return term_of(build_index(h->tree, loc, build_variable(h->tree, loc, heap->variable), descriptor.expr), type);
}
