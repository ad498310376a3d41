/* Descriptor heaps: arrays of resources that overlay a heap, and structures that describe a part of one. A buffer in a
 * heap is a pointer to its block. */
#include "glsl/check/telling.h"
#include "glsl/declarations.h"

static void check_descriptor_stride(Glsl *g, const Qualifiers *qualifiers, Loc loc)
{
    uint32_t stride = qualifiers->values[SLOT_SIZE];
    if (has_slot(qualifiers, SLOT_SIZE) && (!stride || (stride & (stride - 1))))
        error_at(g->cx, loc, E_RANGE, "'descriptor_stride' must be a power of 2");
}

static void check_heap_contents(Glsl *g, const Type *type, bool is_sampler_heap, Loc loc)
{
    uint32_t foreign = is_sampler_heap ? HOLDS_RESOURCE & ~BIT(TYPE_SAMPLER) : BIT(TYPE_SAMPLER);
    if (type->holds & (foreign | BIT(TYPE_SAMPLED_IMAGE) | BIT(TYPE_ATOMIC_COUNTER) | BIT(TYPE_OBJECT)))
        error_at(g->cx, loc, E_TYPE, "a %s heap cannot hold '%s'", is_sampler_heap ? "sampler" : "resource",
                 glsl_type_name(g, type));
}

static void enter_heap(Glsl *g, Variable *variable, bool is_sampler_heap)
{
    variable->storage = STORAGE_UNIFORM;
    variable->qualifiers.flags |= is_sampler_heap ? QUALIFIER_SAMPLER_HEAP : QUALIFIER_RESOURCE_HEAP;
    g->tree->uses_storage_buffer_class = true;
    glsl_need_spirv(g, SPRY_SPIRV_1_4, variable->loc, "a descriptor heap");
}

void glsl_place_in_heap(Glsl *g, const Specifiers *specifiers, Variable *variable)
{
    const Type *element = type_without_arrays(variable->type);
    bool is_implied = has_open_length(variable->type) && !(specifiers->layouts & (LAYOUTS_DESCRIPTOR | LAYOUTS_HEAP)) &&
                      element->kind != TYPE_SAMPLED_IMAGE;
    if (specifiers->heap_role != HEAP_ARRAY && !is_implied) {
        glsl_forbid_layouts(g, specifiers, LAYOUTS_HEAP, "anything but an array in a descriptor heap");
        return;
    }
    if (!has_open_length(variable->type)) {
        error_at(g->cx, variable->loc, E_TYPE, "a view of a descriptor heap must be an array with no size");
        return;
    }
    glsl_forbid_layouts(g, specifiers, LAYOUTS_DESCRIPTOR, "an array in a descriptor heap");
    check_descriptor_stride(g, &variable->qualifiers, variable->loc);
    check_heap_contents(g, element, element->kind == TYPE_SAMPLER, variable->loc);
    if (is_block(variable->type->element))
        variable->type = type_pending_array(g->tree, type_pointer(g->tree, element), variable->loc);
    else if (is_block(element))
        error_at(g->cx, variable->loc, E_TYPE, "a descriptor heap cannot be viewed as an array of arrays of blocks");
    type_pending(variable->type)->length_kind = LENGTH_RUNTIME;
    enter_heap(g, variable, element->kind == TYPE_SAMPLER);
}

static void qualify_heap_member(Glsl *g, Member *member, const Specifiers *specifiers, void *context)
{
    const Specifiers *heap = context;
    const char *what = "a member of a heap";
    const Type *element = type_without_arrays(member->type);
    bool is_inline_block = specifiers->word == WORD_BUFFER || specifiers->word == WORD_UNIFORM;
    if (specifiers->is_const ||
        (specifiers->word && !(is_inline_block && (element->kind == TYPE_POINTER || element->kind == TYPE_REFERENCE))))
        error_at(g->cx, specifiers->loc, E_QUALIFIER, "%s cannot have a storage qualifier", what);
    glsl_forbid_flags(g, specifiers, ~(uint32_t)QUALIFIERS_MEMORY, what);
    if (!is_inline_block)
        glsl_forbid_layouts(g, specifiers, ~(LAYOUT_MATRIX_ORDER | LAYOUT_FORMAT | BIT(SLOT_OFFSET) | BIT(SLOT_SIZE)),
                            what);
    glsl_check_name(g, member->name, member->loc);
    check_descriptor_stride(g, &member->qualifiers, member->loc);
    check_heap_contents(g, member->type, heap->word == WORD_SAMPLER_HEAP, member->loc);

    if (specifiers->layouts & LAYOUT_FORMAT)
        member->type = glsl_with_image_format(g, member->type, specifiers->format, member->loc);
    if (!(specifiers->layouts & LAYOUT_MATRIX_ORDER))
        member->qualifiers.flags |= heap->qualifiers.flags & QUALIFIERS_MATRIX_ORDER;
    if (has_open_length(member->type))
        type_pending(member->type)->length_kind = LENGTH_RUNTIME;
}

/* heap: name "{" member_declaration+ "}" name? ";" */
void glsl_parse_heap(Glsl *g, const Specifiers *specifiers)
{
    Name *name = g->token.name;
    Loc loc = g->token.loc;
    glsl_storage(g, specifiers);
    glsl_forbid_flags(g, specifiers, UINT32_MAX, "a heap");
    glsl_forbid_layouts(g, specifiers,
                        ~(uint32_t)(LAYOUT_MATRIX_ORDER | (specifiers->heap_role == HEAP_OFFSET ? LAYOUT_HEAP : 0)),
                        "a heap");
    glsl_advance(g);
    Members members = glsl_parse_members(g, SITE_OTHER, qualify_heap_member, (void *)specifiers);
    for (uint32_t i = 0; i + 1 < members.count; i++)
        if (members.items[i].type->holds & HOLDS_OPEN_LENGTH)
            error_at(g->cx, members.items[i].loc, E_TYPE,
                     "only the last member of a heap can be an array with no size");

    Type *type = type_struct(g->tree, name, members.items, members.count, loc);
    type->block = BLOCK_INTERFACE;
    type->packing = PACKING_SCALAR;
    if (hears_names(g->cx))
        glsl_tell_aggregate(g, type, loc);
    Loc name_loc = g->token.loc;
    Variable *variable =
        tree_new_variable(g->tree, glsl_at_identifier(g) ? g->token.name : NULL, type, STORAGE_UNIFORM, loc);
    variable->initializer = specifiers->heap_offset;
    if (variable->name)
        glsl_advance(g);
    glsl_declare(g, name, SYMBOL_BLOCK, loc);
    glsl_declare_instance(g, variable, variable, type, name_loc);
    enter_heap(g, variable, specifiers->word == WORD_SAMPLER_HEAP);
    PUSH(g->cx, g->tree->globals, variable);
    glsl_expect(g, TOK_SEMICOLON);
}
