/* Declaring again what exists: to size an array, or to qualify a builtin or an earlier variable. */
#include "glsl/builtins/builtins.h"
#include "glsl/check/telling.h"
#include "glsl/declarations.h"
#include "glsl/interface/link.h"

#include "tree/interface.h"

/* What a symbol names: a variable, or a member of a block with no instance name. */
typedef struct Object {
    Variable *variable;
    const Type **type;
    Qualifiers *qualifiers;
} Object;

static Object object_of(const Symbol *symbol)
{
    Variable *variable = symbol->variable;
    if (symbol->kind == SYMBOL_VARIABLE)
        return (Object){variable, &variable->type, &variable->qualifiers};
    Member *member = &variable->type->members[symbol->member];
    return (Object){variable, &member->type, &member->qualifiers};
}

static bool names_object(const Symbol *symbol)
{
    return symbol && (symbol->kind == SYMBOL_VARIABLE || symbol->kind == SYMBOL_MEMBER);
}

/* `type` may give a length to what had none, but cannot differ otherwise. */
static void redeclare_type(Glsl *g, Object object, const Type *type, const Name *name, Loc loc)
{
    const Type *earlier = *object.type;
    if (type == earlier || type == POISON_TYPE)
        return;
    if (earlier->kind != TYPE_ARRAY || type->kind != TYPE_ARRAY || type->element != earlier->element) {
        error_at(g->cx, loc, E_DECLARATION, "'%s' is '%s', and cannot be redeclared as '%s'", name->text,
                 glsl_type_name(g, earlier), glsl_type_name(g, type));
    } else if (!has_open_length(earlier)) {
        error_at(g->cx, loc, E_DECLARATION, "the array '%s' already has a size", name->text);
    } else if (!has_open_length(type) && type->length < earlier->length) {
        error_at(g->cx, loc, E_RANGE, "'%s' has been indexed with %u, so it cannot have a size of %u", name->text,
                 earlier->length - 1, type->length);
    } else if (!has_open_length(type)) {
        glsl_check_builtin_length(g, object.qualifiers, type->length, loc);
        type_pending(earlier)->length = type->length;
        *object.type = type;
    }
}

static ModeGroups builtin_mode_groups(uint32_t builtin)
{
    if (builtin == SpvBuiltInFragCoord)
        return MODES_OF_COORDINATES;
    if (builtin == SpvBuiltInFragDepth)
        return GROUP_BIT(MODE_DEPTH);
    if (builtin == SpvBuiltInFragStencilRefEXT)
        return MODES_OF_STENCIL;
    return 0;
}

/* All redeclarations must give the same modes, and the first must precede any use. */
static void redeclare_modes(Glsl *g, const Specifiers *specifiers, const Symbol *symbol, ModeGroups allowed, Loc loc)
{
    ModeGroups earlier = 0;
    for (ModeGroup group = 0; group < MODE_GROUP_COUNT; group++)
        earlier |= g->modes[group].name ? GROUP_BIT(group) & allowed : 0;
    ModeGroups groups = glsl_set_modes(g, specifiers, allowed);
    if (symbol->loc && groups != earlier && (groups || allowed == MODES_OF_COORDINATES) && allowed != MODES_OF_STENCIL)
        error_at(g->cx, loc, E_LAYOUT, "every redeclaration of '%s' must have the same layout", symbol->name->text);
    else if ((!symbol->loc || (allowed == GROUP_BIT(MODE_DEPTH) && g->dialect.rules->refuses_late_depth_layout)) &&
             symbol->is_used && (*object_of(symbol).type)->kind != TYPE_ARRAY)
        error_at(g->cx, loc, E_DECLARATION, "'%s' cannot be redeclared after its first use", symbol->name->text);
    if ((groups & GROUP_BIT(MODE_PIXEL_CENTER)) && g->dialect.is_vulkan)
        error_at(g->cx, loc, E_UNAVAILABLE, "'pixel_center_integer' is not available in Vulkan");
}

static void redeclare_builtin(Glsl *g, const Specifiers *specifiers, const Type *type, Symbol *symbol, Loc loc)
{
    Object object = object_of(symbol);
    uint32_t builtin = object.qualifiers->values[SLOT_BUILTIN];
    const char *what = format_text(g->cx, "'%s'", symbol->name->text);
    uint32_t flags = QUALIFIER_INVARIANT | QUALIFIER_PRECISE |
                     (builtin == SpvBuiltInNone ? QUALIFIERS_INTERPOLATION : QUALIFIER_SMOOTH);
    bool may_omit_storage = !specifiers->word && type->kind == TYPE_ARRAY && builtin == SpvBuiltInNone;
    if (!may_omit_storage && glsl_storage(g, specifiers) != object.variable->storage)
        error_at(g->cx, loc, E_QUALIFIER, "a redeclaration cannot change the storage of %s", what);
    glsl_forbid_flags(g, specifiers, ~flags, what);
    glsl_forbid_layouts(g, specifiers, ~(uint32_t)(LAYOUT_MODES | LAYOUT_DECORATION), what);
    redeclare_modes(g, specifiers, symbol, builtin_mode_groups(builtin), loc);
    /* A stage's own declarations may have sized an array already. */
    if (!has_open_length(type) || g->stage != SPRY_STAGE_MESH)
        redeclare_type(g, object, type, symbol->name, loc);
    object.qualifiers->flags |= specifiers->qualifiers.flags & flags;
    if (specifiers->qualifiers.decorations)
        object.qualifiers->decorations = specifiers->qualifiers.decorations;
    symbol->loc = loc;
}

static bool is_micromap_switch(const Glsl *g, const Name *name)
{
    return !g->depth && name_is(name, "gl_EnableOpacityMicromapEXT") && has(g, GATE_MICROMAP_QUERIES);
}

/* The builtin constant, or NULL if it is too late to change it. */
static Variable *redeclare_constant(Glsl *g, Name *name, Loc loc)
{
    if (!name->symbol)
        return glsl_find_builtin_constant(g, name, loc)->variable;
    error_at(g->cx, loc, E_DECLARATION, "'%s' can be redeclared only once, before any use of it", name->text);
    return NULL;
}

static void set_micromap_switch(Glsl *g, const Specifiers *specifiers, const Type *type, Name *name, Loc loc)
{
    Variable *variable = redeclare_constant(g, name, loc);
    const Expr *value = glsl_take(g, TOK_EQUAL) ? glsl_parse_initializer(g, BOOL_TYPE) : NULL;
    if (!specifiers->is_const || specifiers->layouts || type != BOOL_TYPE || !value || value->kind != EXPR_CONSTANT)
        error_at(
            g->cx, loc, E_DECLARATION,
            "'%s' can be redeclared as a 'const bool' with a constant value, or with only 'layout(constant_id = N)'",
            name->text);
    else if (variable)
        variable->value = value->constant;
}

/* As in `layout(constant_id = 1) gl_MaxImageUnits;`. */
static void specialize_builtin(Glsl *g, const Specifiers *specifiers)
{
    Variable *variable = redeclare_constant(g, g->token.name, g->token.loc);
    if (variable && variable->type->kind != TYPE_SCALAR) {
        error_at(g->cx, g->token.loc, E_LAYOUT, "only a scalar can be specialized");
    } else if (variable) {
        set_slot(&variable->qualifiers, SLOT_SPEC_ID, specifiers->qualifiers.values[SLOT_SPEC_ID]);
        glsl_make_spec_constant(g, variable, build_constant(g->tree, variable->loc, variable->value));
    }
    glsl_advance(g);
    glsl_expect(g, TOK_SEMICOLON);
}

bool glsl_redeclare(Glsl *g, const Specifiers *specifiers, const Type *type, Name *name, Loc loc)
{
    Symbol *symbol = name->symbol;
    if (name->text[0] == 'g' && is_micromap_switch(g, name)) {
        set_micromap_switch(g, specifiers, type, name, loc);
        return true;
    }
    if (!g->depth && name->text[0] == 'g' && !(specifiers->qualifiers.decorations && has(g, GATE_INTRINSICS)) &&
        glsl_is_redeclarable(g, name)) {
        symbol = symbol ? symbol : glsl_find_builtin_variable(g, name, loc);
        if (names_object(symbol))
            redeclare_builtin(g, specifiers, type, symbol, loc);
        return true;
    }

    if (!symbol || symbol->depth != g->depth || symbol->kind != SYMBOL_VARIABLE || symbol->variable->is_builtin ||
        symbol->variable->type->kind != TYPE_ARRAY || type->kind != TYPE_ARRAY || glsl_at(g, TOK_EQUAL))
        return false;
    Variable *variable = symbol->variable;
    bool is_arrayed = interface_is_arrayed(g->stage, variable);
    if (!has_open_length(variable->type) && !is_arrayed)
        return false;
    if (!has_open_length(type) || !is_arrayed)
        redeclare_type(g, object_of(symbol), type, name, loc);
    if (is_arrayed)
        glsl_size_vertex_array(g, variable, loc);
    return true;
}

void glsl_redeclare_member(Glsl *g, BuiltinBlock block, Loc block_loc, Member *member, const Specifiers *specifiers)
{
    Member builtin;
    if (!glsl_builtin_member(g, block, member->name, &builtin)) {
        error_at(g->cx, block_loc, E_DECLARATION, "this builtin block has no member called '%s' here",
                 member->name->text);
        return;
    }
    if (builtin.qualifiers.values[SLOT_BUILTIN] == SpvBuiltInPrimitiveShadingRateKHR && !has(g, GATE_SHADING_RATE)) {
        member->name = NULL; /* nothing can use it, and having it would need a capability */
        return;
    }
    const char *what = "a member of a builtin block";
    glsl_forbid_flags(g, specifiers, QUALIFIER_PATCH, what);
    glsl_forbid_layouts(g, specifiers, LAYOUTS_LOCATION, what);
    if (!(builtin.qualifiers.flags & QUALIFIER_PER_VIEW))
        redeclare_type(g, (Object){NULL, &builtin.type, &builtin.qualifiers}, member->type, member->name, member->loc);
    member->qualifiers.flags |= builtin.qualifiers.flags;
    set_slot(&member->qualifiers, SLOT_BUILTIN, builtin.qualifiers.values[SLOT_BUILTIN]);
}

bool glsl_redeclare_block(Glsl *g, BuiltinBlock block, Variable *variable)
{
    const char *instance = glsl_builtin_instance_name(block);
    bool is_again = g->redeclared_blocks & BIT(block);
    g->redeclared_blocks |= BIT(block);
    variable->is_builtin = true;
    if (!is_again && glsl_share_builtin_block(g, block, variable))
        return false;
    if (is_again || (g->builtin_blocks[block] && block != BLOCK_VERTEX_IN)) {
        error_at(g->cx, variable->loc, E_DECLARATION,
                 "a builtin block can be redeclared only once, before any use of it");
    } else if (strcmp(variable->name ? variable->name->text : "", instance) != 0 && !passes_through(variable)) {
        error_at(g->cx, variable->loc, E_DECLARATION, "this block must be redeclared with %s%s",
                 *instance ? "the instance name " : "no instance name", instance);
    } else if (has_slot(&variable->qualifiers, SLOT_LOCATION)) {
        error_at(g->cx, variable->loc, E_LAYOUT, "a builtin block cannot have a location");
    } else if (g->builtin_blocks[block]) {
        warning_at(g->cx, variable->loc, E_DECLARATION,
                   "this redeclaration comes after a use of '%s', so it has no effect", instance);
    } else {
        variable->qualifiers.flags |=
            block == BLOCK_MESH_PRIMITIVE || block == BLOCK_MESH_PRIMITIVE_NV ? QUALIFIER_PER_PRIMITIVE : 0;
        g->builtin_blocks[block] = variable;
    }
    return g->builtin_blocks[block] == variable;
}

static void requalify(Glsl *g, const Specifiers *specifiers, Name *name, Loc loc)
{
    Symbol *symbol = name->symbol ? name->symbol : glsl_find_builtin_variable(g, name, loc);
    uint32_t flags = specifiers->qualifiers.flags;
    if (hears_names(g->cx))
        glsl_tell_name(g, name, loc, NULL);
    if (!symbol) {
        glsl_report_undeclared(g, name, loc, "the variable");
    } else if (!names_object(symbol)) {
        if (symbol->kind != SYMBOL_POISON)
            error_at(g->cx, loc, E_DECLARATION, "'%s' is not a variable", name->text);
    } else if (symbol->is_used &&
               (symbol->variable->storage == STORAGE_OUTPUT || symbol->variable->storage == STORAGE_INPUT)) {
        error_at(g->cx, loc, E_QUALIFIER, "'%s' cannot be qualified after its first use", name->text);
    } else {
        if ((flags & QUALIFIER_INVARIANT) && g->depth)
            error_at(g->cx, loc, E_QUALIFIER, "'invariant' can be added only at global scope");
        else if (flags & QUALIFIER_INVARIANT)
            glsl_check_invariant(g, symbol->variable->storage, loc);
        object_of(symbol).qualifiers->flags |= flags;
        symbol->variable->qualifiers.flags |= flags & QUALIFIER_PRECISE;
    }
}

/* requalification: name ("," name)* ";" */
void glsl_parse_requalification(Glsl *g, const Specifiers *specifiers)
{
    const char *what = "an existing variable";
    if (specifiers->layouts == BIT(SLOT_SPEC_ID) && !g->depth && name_index_find(glsl_constant_names, g->token.name)) {
        specialize_builtin(g, specifiers);
        return;
    }
    if (specifiers->word || specifiers->is_const || specifiers->qualifiers.precision ||
        (specifiers->layouts & LAYOUT_MODES)) {
        glsl_parse_type(g); /* reports the name as no type */
        recovery_halt(&g->recovery);
    }
    glsl_forbid_flags(g, specifiers, ~(uint32_t)(QUALIFIER_INVARIANT | QUALIFIER_PRECISE), what);
    glsl_forbid_layouts(g, specifiers, UINT32_MAX, what);
    do {
        Loc loc = g->token.loc;
        Name *name = glsl_expect_name(g, "a variable's name");
        if (name)
            requalify(g, specifiers, name, loc);
    } while (glsl_take(g, TOK_COMMA));
    glsl_expect(g, TOK_SEMICOLON);
}
