/* Interface blocks: uniforms, buffers, push constants, inputs and outputs. */
#include "glsl/builtins/builtins.h"
#include "glsl/check/custom_types.h"
#include "glsl/check/telling.h"
#include "glsl/declarations.h"
#include "glsl/interface/link.h"

#include "tree/interface.h"

typedef struct Block {
    const Specifiers *specifiers;
    Name *name;
    Loc loc;
    Storage storage;
    Packing packing;
    BuiltinBlock builtin; /* BUILTIN_BLOCK_COUNT unless this is a redeclaration */
    Type *reference;      /* the type that its name stands for, if it has one */
    bool is_inline;
    uint32_t inherited; /* the flags that every member takes from the block */
} Block;

static bool is_builtin(const Block *block)
{
    return block->builtin != BUILTIN_BLOCK_COUNT;
}

/* What a task shader hands on with `taskNV` is laid out like a buffer. */
static bool is_varying(const Block *block)
{
    return (block->storage == STORAGE_INPUT || block->storage == STORAGE_OUTPUT) &&
           !(block->inherited & QUALIFIER_PER_TASK);
}

static void check_varying_block(Glsl *g, const Block *block)
{
    bool is_input = block->storage == STORAGE_INPUT;
    const char *what = is_input ? "an input block" : "an output block";
    need(g, GATE_IO_BLOCKS, block->loc, what);
    glsl_need_stage(g, ~(uint32_t)(is_input ? VERTEX | MESH : FRAGMENT | TASK), block->loc, what);
    glsl_forbid_flags(g, block->specifiers,
                      ~(uint32_t)(QUALIFIER_PATCH | QUALIFIER_PRECISE | QUALIFIER_PER_VERTEX | QUALIFIER_PER_PRIMITIVE |
                                  QUALIFIER_PER_VIEW),
                      what);
    glsl_forbid_layouts(g, block->specifiers,
                        ~(BIT(SLOT_LOCATION) | LAYOUT_DECORATION | (is_input ? 0 : LAYOUTS_XFB | BIT(SLOT_STREAM))),
                        what);
    if (block->specifiers->layouts & BIT(SLOT_LOCATION))
        need(g, GATE_VARYING_LOCATION, block->loc, "a location between stages");
}

/* What each kind of block with a layout may say, beyond its packing, matrix order and alignment. */
static const struct {
    char what[32];
    Gate gate;
    uint32_t flags, layouts;
} memory_blocks[STORAGE_COUNT] = {
    [STORAGE_UNIFORM] = {"a uniform block", GATE_UNIFORM_BLOCKS,
                         QUALIFIER_READ_ONLY | QUALIFIER_NON_PRIVATE | QUALIFIER_NON_TEMPORAL,
                         LAYOUTS_DESCRIPTOR | LAYOUTS_HEAP},
    [STORAGE_BUFFER] = {"a buffer block", GATE_STORAGE_BLOCKS, QUALIFIERS_MEMORY | QUALIFIER_PRECISE,
                        LAYOUTS_DESCRIPTOR | LAYOUTS_HEAP | LAYOUT_REFERENCE | LAYOUT_REFERENCE_ALIGN |
                            LAYOUT_HIT_OBJECT_RECORD},
    [STORAGE_PUSH_CONSTANT] = {"a block of push constants", GATE_ALWAYS, 0,
                               LAYOUT_PUSH_CONSTANT | LAYOUT_BANK | LAYOUT_BANK_OFFSET},
    [STORAGE_SHADER_RECORD] = {"a shader record", GATE_ALWAYS, QUALIFIERS_MEMORY, LAYOUT_SHADER_RECORD},
    [STORAGE_WORKGROUP] = {"a shared block", GATE_SHARED_BLOCKS, QUALIFIER_PRECISE, 0},
    [STORAGE_INPUT] = {"a task block", GATE_MESH_NV, QUALIFIER_PER_TASK, 0},
    [STORAGE_OUTPUT] = {"a task block", GATE_MESH_NV, QUALIFIER_PER_TASK, 0},
};

static void check_memory_block(Glsl *g, Block *block)
{
    const Specifiers *specifiers = block->specifiers;
    const char *what = memory_blocks[block->storage].what;
    need(g, memory_blocks[block->storage].gate, block->loc, what);
    glsl_forbid_flags(g, specifiers, ~memory_blocks[block->storage].flags, what);
    glsl_forbid_layouts(
        g, specifiers,
        ~(LAYOUT_PACKING | LAYOUT_MATRIX_ORDER | BIT(SLOT_ALIGN) | memory_blocks[block->storage].layouts), what);
    if (block->storage == STORAGE_WORKGROUP)
        glsl_need_spirv(g, SPRY_SPIRV_1_4, block->loc, what);
    if (block->inherited & QUALIFIER_PER_TASK)
        glsl_need_stage(g, block->storage == STORAGE_INPUT ? MESH : TASK, block->loc, what);

    const BlockDefaults *defaults =
        &g->block_defaults[block->inherited & QUALIFIER_PER_TASK ? STORAGE_WORKGROUP : block->storage];
    block->packing = specifiers->layouts & LAYOUT_PACKING ? specifiers->packing : defaults->packing;
    if (!block->packing && g->dialect.is_relaxed_vulkan)
        block->packing = block->storage == STORAGE_UNIFORM ? PACKING_STD140 : PACKING_STD430;
    if (!(specifiers->layouts & LAYOUT_MATRIX_ORDER))
        block->inherited |= defaults->is_row_major ? QUALIFIER_ROW_MAJOR : QUALIFIER_COLUMN_MAJOR;
    if (block->storage == STORAGE_UNIFORM && (specifiers->layouts & LAYOUT_PACKING) && block->packing == PACKING_STD430)
        need(g, GATE_SCALAR_LAYOUT, block->loc, "'std430' for a uniform block");
    if (!block->packing)
        glsl_forbid_layouts(g, specifiers, BIT(SLOT_ALIGN), "a block with no standard layout");
    if (g->options->glsl.hlsl_offsets && (block->packing == PACKING_STD140 || block->packing == PACKING_STD430))
        block->packing = block->packing == PACKING_STD140 ? PACKING_RELAXED_STD140 : PACKING_RELAXED_STD430;
    if (specifiers->layouts & LAYOUT_REFERENCE)
        block->reference = block->is_inline ? type_reference(g->tree, block->name)
                                            : glsl_declare_reference(g, block->name, block->loc);
    else
        glsl_forbid_layouts(g, specifiers, LAYOUT_REFERENCE_ALIGN, "a block that is no 'buffer_reference'");
}

static void check_block(Glsl *g, Block *block)
{
    if (block->specifiers->qualifiers.precision)
        error_at(g->cx, block->loc, E_QUALIFIER, "a block cannot have a precision");
    if (is_varying(block))
        check_varying_block(g, block);
    else if (*memory_blocks[block->storage].what)
        check_memory_block(g, block);
    else if (block->storage >= STORAGE_TASK_PAYLOAD)
        glsl_forbid_layouts(g, block->specifiers, ~BIT(SLOT_LOCATION), "this block");
    else
        error_at(g->cx, block->loc, E_DECLARATION, "a block must be global, and be 'uniform', 'buffer', 'in' or 'out'");
}

static void qualify_varying_member(Glsl *g, const Block *block, Member *member, const Specifiers *specifiers)
{
    const char *what = "a member of an input or output block";
    Qualifiers *q = &member->qualifiers;
    uint32_t layouts = BIT(SLOT_LOCATION) | BIT(SLOT_COMPONENT) | LAYOUT_DECORATION;
    glsl_forbid_flags(g, specifiers, QUALIFIERS_MEMORY | QUALIFIER_NON_UNIFORM, what);
    glsl_forbid_layouts(g, specifiers,
                        ~(layouts | (block->storage == STORAGE_OUTPUT ? LAYOUTS_XFB | BIT(SLOT_STREAM) : 0)), what);
    if (has_slot(q, SLOT_LOCATION))
        need(g, GATE_MEMBER_LOCATION, member->loc, "a location on a member");

    const Qualifiers *outer = &block->specifiers->qualifiers;
    uint32_t stream =
        has_slot(outer, SLOT_STREAM) ? outer->values[SLOT_STREAM] : g->block_defaults[STORAGE_OUTPUT].stream;
    if (has_slot(q, SLOT_STREAM) && q->values[SLOT_STREAM] != stream)
        error_at(g->cx, member->loc, E_LAYOUT, "a member's 'stream' must be that of its block");
    clear_slot(q, SLOT_STREAM);
    if (q->flags & QUALIFIER_PER_VIEW)
        glsl_size_view_array(g, member->type, member->loc);

    if (is_builtin(block))
        glsl_redeclare_member(g, block->builtin, block->loc, member, specifiers);
    else if (member->type->scalars & BIT(SCALAR_BOOL))
        error_at(g->cx, block->loc, E_TYPE, "an input or an output cannot hold a 'bool', as the member '%s' does",
                 member->name->text);
    else /* OpenGL's compilers let an integer in a block do without `flat` */
        glsl_check_varying(g, block->storage, member->type,
                           q->flags | (g->dialect.is_spirv || (q->flags & QUALIFIER_PATCH) ? 0 : QUALIFIER_FLAT),
                           member->loc);
}

static void qualify_memory_member(Glsl *g, const Block *block, Member *member, const Specifiers *specifiers)
{
    const char *what = "a member of this block";
    const Qualifiers *outer = &block->specifiers->qualifiers;
    bool is_reference = type_without_arrays(member->type)->kind == TYPE_REFERENCE;
    bool is_handle = is_image(type_without_arrays(member->type));
    uint32_t placement = BIT(SLOT_OFFSET) | BIT(SLOT_ALIGN);
    if (is_handle && (specifiers->layouts & LAYOUT_FORMAT))
        member->type = glsl_with_image_format(g, member->type, specifiers->format, member->loc);
    bool has_memory =
        block->storage == STORAGE_BUFFER || block->storage == STORAGE_SHADER_RECORD || is_reference || is_handle;
    glsl_forbid_flags(g, specifiers, ~(uint32_t)(QUALIFIER_PRECISE | (has_memory ? QUALIFIERS_MEMORY : 0)), what);
    if (is_reference && block->storage != STORAGE_BUFFER)
        member->qualifiers.flags &= ~(uint32_t)QUALIFIERS_MEMORY;
    glsl_forbid_layouts(g, specifiers,
                        ~(LAYOUT_MATRIX_ORDER | (block->packing ? placement : 0) |
                          (is_handle ? LAYOUT_FORMAT | LAYOUT_HANDLE_KIND : 0)),
                        what);
    if (specifiers->layouts & BIT(SLOT_OFFSET))
        need(g, GATE_MEMBER_LAYOUTS, member->loc, "an offset on a member");
    if (has_slot(outer, SLOT_ALIGN) && !has_slot(&member->qualifiers, SLOT_ALIGN))
        set_slot(&member->qualifiers, SLOT_ALIGN, outer->values[SLOT_ALIGN]);
}

static void qualify_block_member(Glsl *g, Member *member, const Specifiers *specifiers, void *context)
{
    const Block *block = context;
    uint32_t overridden = specifiers->layouts & LAYOUT_MATRIX_ORDER ? QUALIFIERS_MATRIX_ORDER : 0;
    member->qualifiers.flags |= block->inherited & ~overridden;
    if (specifiers->is_const || (specifiers->word && specifiers->word != block->specifiers->word))
        error_at(g->cx, specifiers->loc, E_QUALIFIER, "a member's storage must be that of its block");
    if (!is_builtin(block) && !starts_with(block->name->text, "gl_"))
        glsl_check_name(g, member->name, member->loc);
    const Type *element = type_without_arrays(member->type);
    bool is_long_vector = is_custom(element, SpvOpTypeVectorIdEXT) && element->custom->component != BOOL_TYPE;
    if (opaque_parts(g, member->type) || (element->kind == TYPE_CUSTOM && !is_long_vector && !has(g, GATE_INTRINSICS)))
        error_at(g->cx, member->loc, E_TYPE, "a block cannot hold '%s'", glsl_type_name(g, member->type));
    glsl_check_addressable(g, member->type, member->loc);
    if (member->type->kind == TYPE_ARRAY && (member->type->element->holds & HOLDS_OPEN_LENGTH))
        error_at(g->cx, member->loc, E_TYPE, "only the outermost size of an array can be left out");

    if (is_varying(block))
        qualify_varying_member(g, block, member, specifiers);
    else
        qualify_memory_member(g, block, member, specifiers);
}

static void settle_open_lengths(Glsl *g, const Block *block, Members members)
{
    FOR_EACH (const Member, member, members) {
        if (!has_open_length(member->type))
            continue;
        bool can_be_open = block->storage == STORAGE_BUFFER || block->storage == STORAGE_SHADER_RECORD ||
                           (block->storage == STORAGE_UNIFORM && has(g, GATE_UNSIZED_UNIFORM_ARRAY));
        if (can_be_open && member == &LAST(members))
            type_pending(member->type)->length_kind = LENGTH_RUNTIME;
        else if (g->dialect.is_es && !is_builtin(block) && !(member->qualifiers.flags & QUALIFIER_PER_VIEW))
            error_at(g->cx, member->loc, E_TYPE, "in OpenGL ES, the array '%s' needs a size", member->name->text);
    }
}

static bool is_instance_of_other_storage(const Symbol *symbol, const Block *block)
{
    return symbol && symbol->kind == SYMBOL_VARIABLE && is_block(type_without_arrays(symbol->variable->type)) &&
           symbol->variable->storage != block->storage;
}

/* Inputs, outputs, uniforms and buffers may each have a block of the same name. */
static void declare_block_name(Glsl *g, const Block *block)
{
    Symbol *symbol = block->name->symbol;
    if (g->dialect.rules->reuses_instance_names && is_instance_of_other_storage(symbol, block))
        return;
    if (!symbol || symbol->kind != SYMBOL_BLOCK || (symbol->block_words & BIT(block->specifiers->word)))
        symbol = glsl_declare(g, block->name, SYMBOL_BLOCK, block->loc);
    symbol->block_words |= BIT(block->specifiers->word);
}

void glsl_declare_instance(Glsl *g, const Variable *variable, Variable *shared, const Type *type, Loc name_loc)
{
    if (variable->name) {
        Symbol *symbol = glsl_declare(g, variable->name, SYMBOL_VARIABLE, variable->loc);
        symbol->loc = name_loc;
        symbol->variable = shared;
        if (hears_names(g->cx))
            glsl_tell_symbol(g, variable->name);
        return;
    }
    for (uint32_t i = 0; i < type->member_count; i++) {
        Symbol *symbol = glsl_declare(g, type->members[i].name, SYMBOL_MEMBER, variable->loc);
        symbol->loc = type->members[i].loc;
        symbol->variable = shared;
        symbol->member = i;
    }
}

static void check_instance(Glsl *g, const Block *block, Variable *variable, const Type *type)
{
    glsl_check_open_length(g, variable);
    if (is_varying(block))
        glsl_locate_members(g, variable, type);

    const Type *own = interface_type(g->stage, variable);
    if (own->kind == TYPE_ARRAY && own->element->kind == TYPE_ARRAY && g->dialect.is_es)
        error_at(g->cx, variable->loc, E_TYPE, "in OpenGL ES, there can be no array of arrays of blocks");
    if ((block->storage == STORAGE_PUSH_CONSTANT || block->storage == STORAGE_SHADER_RECORD) && variable->type != type)
        error_at(g->cx, variable->loc, E_TYPE, "%s cannot be an array", memory_blocks[block->storage].what);
}

static void decorate_instance(Glsl *g, const Block *block, Variable *variable)
{
    static const struct {
        uint32_t layout;
        SpvDecoration decoration;
    } numbers[] = {{LAYOUT_BANK, SpvDecorationBankNV}, {LAYOUT_BANK_OFFSET, SpvDecorationMemberOffsetNV}};
    for (uint32_t i = 0; i < COUNT_OF(numbers); i++) {
        if (block->specifiers->layouts & numbers[i].layout) {
            Expr *value = build_word(g->tree, block->loc, glsl_layout_value(block->specifiers, numbers[i].layout, 0));
            add_decoration(g->cx, &variable->qualifiers, numbers[i].decoration, &value, 1);
        }
    }
    if (block->storage == STORAGE_WORKGROUP) /* all shared blocks are views of the same memory */
        add_decoration(g->cx, &variable->qualifiers, SpvDecorationAliased, NULL, 0);
    glsl_choose_storage_class(block->specifiers, variable);
}

static void define_reference(Glsl *g, const Block *block, Type *type)
{
    enum { DEFAULT_ALIGNMENT = 16 };
    uint32_t alignment = glsl_layout_value(block->specifiers, LAYOUT_REFERENCE_ALIGN, DEFAULT_ALIGNMENT);
    if (!alignment || (alignment & (alignment - 1)))
        error_at(g->cx, block->loc, E_RANGE, "'buffer_reference_align' must be a power of 2");
    if (glsl_share_pointee(g, block->reference, type))
        return;
    if (block->reference->pointee)
        error_at(g->cx, block->loc, E_DECLARATION, "'%s' is already defined", block->name->text);
    block->reference->pointee = type;
    block->reference->alignment = MAX(alignment, 1);
    g->tree->uses_storage_buffer_class = true;
}

static Site site_of_members(const Block *block)
{
    if (is_builtin(block))
        return SITE_STRUCT_MEMBER;
    return block->specifiers->word == WORD_BUFFER ? SITE_BUFFER_MEMBER : SITE_BLOCK_MEMBER;
}

static Type *parse_block_type(Glsl *g, Block *block)
{
    block->storage = glsl_storage(g, block->specifiers);
    block->builtin = glsl_builtin_block(g, block->name, block->storage);
    block->inherited = block->specifiers->qualifiers.flags;
    if (!is_builtin(block))
        glsl_check_name(g, block->name, block->loc);
    check_block(g, block);
    if (!block->is_inline)
        glsl_advance(g);

    Members members = glsl_parse_members(g, site_of_members(block), qualify_block_member, block);
    settle_open_lengths(g, block, members);
    Type *type = type_struct(g->tree, block->name, members.items, members.count, block->loc);
    type->block = block->storage == STORAGE_BUFFER ? BLOCK_STORAGE : BLOCK_INTERFACE;
    type->packing = (uint8_t)block->packing;
    if (hears_names(g->cx))
        glsl_tell_aggregate(g, type, block->is_inline ? NO_LOC : block->loc);
    if (block->reference)
        define_reference(g, block, type);
    if (!is_varying(block) && block->packing && !(type->holds & BIT(TYPE_POISON)))
        glsl_check_member_offsets(g, type);
    return type;
}

const Type *glsl_parse_inline_block(Glsl *g, const Specifiers *specifiers)
{
    Block block = {.specifiers = specifiers, .name = name_of(g->cx, "buffer"), .loc = g->token.loc, .is_inline = true};
    const Type *type = parse_block_type(g, &block);
    return block.reference ? block.reference : type_pointer(g->tree, type);
}

static Site site_of_block(const Specifiers *specifiers, const Name *name)
{
    if (specifiers->word == WORD_IN || specifiers->word == WORD_OUT)
        return starts_with(name->text, "gl_") ? SITE_BUILTIN_BLOCK : SITE_VARYING_BLOCK;
    if (specifiers->layouts & LAYOUT_REFERENCE)
        return SITE_REFERENCE_BLOCK;
    return specifiers->word == WORD_UNIFORM ? SITE_UNIFORM_BLOCK : SITE_OTHER_BLOCK;
}

/* block: name "{" member_declaration+ "}" (name array_sizes)? ";" */
void glsl_parse_block(Glsl *g, const Specifiers *specifiers)
{
    specifiers = glsl_without_ignored(g, specifiers, site_of_block(specifiers, g->token.name));
    Block block = {.specifiers = specifiers, .name = g->token.name, .loc = g->token.loc};
    const Type *type = parse_block_type(g, &block);
    if (specifiers->heap_role == HEAP_BUFFER_TYPE) {
        glsl_declare(g, block.name, SYMBOL_TYPE, block.loc)->type = type_pointer(g->tree, type);
        glsl_expect(g, TOK_SEMICOLON);
        return;
    }

    Variable *variable = tree_new_variable(g->tree, NULL, type, block.storage, block.loc);
    variable->qualifiers = specifiers->qualifiers;
    Loc name_loc = g->token.loc;
    if (glsl_at_identifier(g)) {
        variable->name = g->token.name;
        glsl_advance(g);
        variable->type = glsl_parse_array_sizes(g, type);
    }
    variable->qualifiers.flags = block.inherited;
    bool has_instance =
        is_builtin(&block) ? glsl_redeclare_block(g, block.builtin, variable) : variable->name || !block.reference;
    Variable *shared = has_instance && !is_builtin(&block) ? glsl_share_global(g, variable) : variable;
    bool is_misnamed = !is_builtin(&block) && starts_with(block.name->text, "gl_") && !has(g, GATE_INTRINSICS);

    if (!is_builtin(&block) && !block.reference && !is_misnamed)
        declare_block_name(g, &block);
    if (!is_builtin(&block) && has_instance && !is_misnamed)
        glsl_declare_instance(g, variable, shared, type, name_loc);
    if (variable->type != POISON_TYPE && !g->recovery.is_halted && block.storage > STORAGE_PRIVATE) {
        check_instance(g, &block, variable, type);
        decorate_instance(g, &block, variable);
        if (has_instance && shared == variable)
            glsl_add_global(g, specifiers, variable);
    }
    glsl_expect(g, TOK_SEMICOLON);
}
