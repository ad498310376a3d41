/* Constants, values and variables, in functions and at module scope. */
#include "wgsl/front.h"

static const Storage storage_of_space[] = {
    [SPACE_FUNCTION] = STORAGE_LOCAL,  [SPACE_PRIVATE] = STORAGE_PRIVATE, [SPACE_WORKGROUP] = STORAGE_WORKGROUP,
    [SPACE_UNIFORM] = STORAGE_UNIFORM, [SPACE_STORAGE] = STORAGE_BUFFER,  [SPACE_IMMEDIATE] = STORAGE_PUSH_CONSTANT,
    [SPACE_HANDLE] = STORAGE_UNIFORM,
};

Stmt *wgsl_new_declaration(Wgsl *w, Variable *variable, Expr *value)
{
    Stmt *stmt = tree_new_stmt(w->tree, STMT_DECLARE, variable->loc, value);
    stmt->variable = variable;
    return stmt;
}

WgslTerm wgsl_check_initializer(Wgsl *w, WgslDecl *decl, Phase phase)
{
    const WgslType *type = decl->type ? wgsl_check_type(w, decl->type) : NULL;
    if (type && !decl->initializer)
        return type == WGSL_POISON_TYPE ? wgsl_poison(w, decl->loc) : value_term(NULL, type, phase);
    WgslTerm value = wgsl_check_early(w, decl->initializer, phase, "this initializer");
    if (type)
        return wgsl_coerce(w, value, type, "this initializer");
    return decl->kind == DECLARES_CONST ? value : wgsl_concretize(w, value);
}

static void check_assertion(Wgsl *w, const WgslDecl *decl)
{
    WgslTerm truth = wgsl_check_early(w, decl->initializer, PHASE_CONST, "an assertion");
    truth = wgsl_coerce(w, truth, plain_type(BOOL_TYPE), "an assertion");
    if (!wgsl_is_poison(&truth) && !truth.expr->constant->values[0].u)
        error_at(w->cx, decl->loc, E_CONSTANT, "this assertion is false");
}

/* Binds a new variable to `*e`, which then names it. */
static Stmt *bind_to_name(Wgsl *w, const WgslDecl *decl, Storage storage, Expr **e)
{
    Variable *variable = tree_new_variable(w->tree, decl->name, (*e)->type, storage, decl->loc);
    Stmt *stmt = wgsl_new_declaration(w, variable, *e);
    variable->is_immutable = storage == STORAGE_VALUE;
    *e = build_variable(w->tree, decl->loc, variable);
    return stmt;
}

static Stmt *check_let(Wgsl *w, WgslDecl *decl)
{
    WgslTerm *term = &decl->term;
    *term = wgsl_check_initializer(w, decl, PHASE_RUNTIME);
    if (wgsl_is_poison(term))
        return NULL;
    assert(term->expr); /* the parser insists on an initializer */
    term->phase = PHASE_RUNTIME;
    if (term->window)
        return bind_to_name(w, decl, STORAGE_VALUE, &term->window);
    return bind_to_name(w, decl, is_constructible(term->type) ? STORAGE_VALUE : STORAGE_ALIAS, &term->expr);
}

/* Variables */

/* The space and the access mode, into a term that has its type. */
static bool check_variable_space(Wgsl *w, const WgslDecl *decl, WgslTerm *term)
{
    const WgslExpr *space = decl->space;
    if (list_length(space) > 2) {
        error_at(w->cx, space->next->next->loc, E_QUALIFIER, "'var' takes only an address space and an access mode");
        return false;
    }
    if (space && !wgsl_check_space(w, space, space->next, term))
        return false;
    if (!space) {
        term->space = decl->global ? SPACE_HANDLE : SPACE_FUNCTION;
        term->access = decl->global ? MODE_READ : MODE_READ_WRITE;
    }

    if (term->space == SPACE_HANDLE && !is_handle(term->type))
        error_at(w->cx, decl->loc, E_QUALIFIER,
                 "a variable at module scope needs an address space, as in 'var<private>'");
    else if ((term->space == SPACE_FUNCTION) == (decl->global != NULL))
        error_at(w->cx, decl->loc, E_QUALIFIER, "a variable in the %s address space must be declared %s",
                 wgsl_spell_word(WORD_SPACE, term->space), decl->global ? "in a function" : "at module scope");
    else if (decl->initializer && term->space > SPACE_PRIVATE)
        error_at(w->cx, decl->loc, E_DECLARATION, "only a function or private variable can have an initializer");
    else
        return term->space == SPACE_HANDLE || wgsl_check_storable(w, decl->loc, term, false);
    return false;
}

/* Vulkan wants memory that the host shares to be a block. A structure that is sized at run time is one already. */
static const Type *wrap_in_block(Wgsl *w, const WgslDecl *decl, const Type *type, AddressSpace space)
{
    if (space < SPACE_UNIFORM || space == SPACE_HANDLE || is_block(type))
        return type;
    Member *member = NEW(w->cx, Member);
    *member = (Member){.name = decl->name, .type = type, .loc = decl->loc};
    Type *block = type_struct(w->tree, decl->name, member, 1, decl->loc);
    block->block = space == SPACE_STORAGE ? BLOCK_STORAGE : BLOCK_INTERFACE;
    block->packing = space == SPACE_UNIFORM ? PACKING_EXACT_UNIFORM : PACKING_EXACT;
    return block;
}

static void check_binding(Wgsl *w, const WgslDecl *decl, Qualifiers *qualifiers)
{
    const WgslAttribute *group = first_attribute_of(decl->attributes, BIT(ATTRIBUTE_GROUP));
    const WgslAttribute *binding = first_attribute_of(decl->attributes, BIT(ATTRIBUTE_BINDING));
    AddressSpace space = decl->term.space;
    if (space != SPACE_UNIFORM && space != SPACE_STORAGE && space != SPACE_HANDLE) {
        if (group || binding)
            error_at(w->cx, (group ? group : binding)->loc, E_QUALIFIER,
                     "only a resource can have @group and @binding");
    } else if (!group || !binding) {
        error_at(w->cx, decl->loc, E_QUALIFIER, "a resource needs both @group and @binding");
    } else {
        set_slot(qualifiers, SLOT_SET, (uint32_t)wgsl_attribute_number(w, group, 0));
        set_slot(qualifiers, SLOT_BINDING, (uint32_t)wgsl_attribute_number(w, binding, 0));
    }
}

/* A barrier orders only the accesses to memory that is coherent. */
static uint32_t access_qualifiers(const WgslTerm *term)
{
    static const uint32_t by_mode[] = {
        [MODE_READ] = QUALIFIER_READ_ONLY, [MODE_WRITE] = QUALIFIER_WRITE_ONLY, [MODE_READ_WRITE] = QUALIFIER_COHERENT};
    return by_mode[term->space == SPACE_STORAGE ? term->access : term->type->access];
}

/* Whether Vulkan takes the type's layout in a uniform buffer without uniformBufferStandardLayout. */
static bool has_extended_alignment(Tree *tree, const Type *type)
{
    enum { AGGREGATE_ALIGNMENT = 16 };
    if (type->kind == TYPE_ARRAY)
        return layout_stride(tree, type, WGSL_LAYOUT) % AGGREGATE_ALIGNMENT == 0 &&
               has_extended_alignment(tree, type->element);
    if (type->kind != TYPE_STRUCT)
        return true;
    const uint32_t *offsets = layout_struct(tree, type, WGSL_LAYOUT)->offsets;
    uint64_t first_free = 0;
    for (uint32_t i = 0; i < type->member_count; i++) {
        const Type *member = type->members[i].type;
        if (offsets[i] < first_free)
            return false;
        if (!is_aggregate(member))
            continue;
        if (offsets[i] % AGGREGATE_ALIGNMENT || !has_extended_alignment(tree, member))
            return false;
        first_free = align_up(offsets[i] + layout_extent(tree, member, WGSL_LAYOUT).size, AGGREGATE_ALIGNMENT);
    }
    return true;
}

/* The variable's type; or a buffer of its size, to view as that type, where the target cannot lay the type out. */
static const WgslType *stored_as(Wgsl *w, const WgslTerm *term, Loc loc)
{
    if (term->space != SPACE_UNIFORM || w->options->target >= SPRY_TARGET_VULKAN_1_2 ||
        has_extended_alignment(w->tree, term->type->core))
        return term->type;
    uint64_t size = layout_extent(w->tree, term->type->core, WGSL_LAYOUT).size;
    return wgsl_buffer_type(w, build_integer(w->tree, loc, UINT_TYPE, (int64_t)size), false, NULL);
}

/* Returns its initialization, if its space has one. */
static Stmt *check_variable(Wgsl *w, WgslDecl *decl)
{
    WgslTerm first = wgsl_check_initializer(w, decl, decl->global ? PHASE_OVERRIDE : PHASE_RUNTIME);
    WgslTerm *term = &decl->term;
    *term = value_term(NULL, first.type, PHASE_RUNTIME);
    if (wgsl_is_poison(term) || !check_variable_space(w, decl, term)) {
        *term = wgsl_poison(w, decl->loc);
        return NULL;
    }

    const WgslType *stored = stored_as(w, term, decl->loc);
    const Type *type = wgsl_memory_type(w, stored, term->space);
    Variable *variable = tree_new_variable(w->tree, decl->name, wrap_in_block(w, decl, type, term->space),
                                           storage_of_space[term->space], decl->loc);
    variable->qualifiers.flags = access_qualifiers(term);
    if (decl->global)
        check_binding(w, decl, &variable->qualifiers);
    term->expr = build_variable(w->tree, decl->loc, variable);
    if (variable->type != type)
        term->expr = build_member(w->tree, decl->loc, term->expr, 0);
    if (stored->kind == WGSL_BUFFER)
        term->window = wgsl_whole_window(w, stored, term->expr);
    term->is_reference = term->is_whole = term->space != SPACE_HANDLE;
    term->root = term->is_reference ? decl : NULL;

    if (term->space > SPACE_PRIVATE)
        return NULL;
    Expr *value = first.expr ? first.expr : build_constant(w->tree, decl->loc, constant_zero(w->cx, type));
    return wgsl_new_declaration(w, variable, value);
}

Stmt *wgsl_check_local(Wgsl *w, WgslDecl *decl)
{
    switch (decl->kind) {
    case DECLARES_LET: return check_let(w, decl);
    case DECLARES_VAR: return check_variable(w, decl);
    case DECLARES_CONST: decl->term = wgsl_check_initializer(w, decl, PHASE_CONST); return NULL;
    default: check_assertion(w, decl); return NULL;
    }
}

void wgsl_check_global(Wgsl *w, WgslDecl *decl)
{
    switch (decl->kind) {
    case DECLARES_ALIAS: decl->term.type = wgsl_check_type(w, decl->type); break;
    case DECLARES_STRUCT: wgsl_check_struct(w, decl); break;
    case DECLARES_OVERRIDE: wgsl_check_override(w, decl); break;
    case DECLARES_FUNCTION: wgsl_check_function(w, decl); break;
    default: decl->global->definition = wgsl_check_local(w, decl); break;
    }
}
