/* Scopes, and names as the source writes them. A predefined name is found only where no declaration hides it. */
#include "hlsl/check/telling.h"
#include "hlsl/declarations.h"

NameScope *hlsl_new_scope(Hlsl *h, ScopeKind kind, NameScope *parent)
{
    NameScope *scope = NEW(h->cx, NameScope);
    scope->kind = kind;
    scope->parent = parent;
    scope->routine = kind == SCOPE_BLOCK ? h->body.routine : NULL;
    scope->is_in_template = kind == SCOPE_INSTANCE || (parent && parent->is_in_template);
    return scope;
}

void hlsl_enter_block(Hlsl *h)
{
    h->scope = hlsl_new_scope(h, SCOPE_BLOCK, h->scope);
}

void hlsl_leave_scope(Hlsl *h)
{
    h->scope = h->scope->parent;
}

NameScope *hlsl_enclosing_namespace(NameScope *scope)
{
    while (scope->kind != SCOPE_NAMESPACE)
        scope = scope->parent;
    return scope;
}

enum { MOST_LISTED_BINDINGS = 16 };

typedef struct Binding {
    const struct Binding *earlier;
    const Name *name;
    Entity *entity;
} Binding;

static uint64_t bit_of_name(const Name *name)
{
    return (uint64_t)1 << (name->hash % 64);
}

/* A name holds its own global meaning. */
static inline Entity *global_entity(const Name *name)
{
    return (Entity *)name->symbol;
}

Entity *hlsl_own_entity(const NameScope *scope, const Name *name)
{
    if (scope->is_global)
        return global_entity(name);
    const Bindings *bindings = &scope->bindings;
    if (!(bindings->name_bits & bit_of_name(name)))
        return NULL;
    if (bindings->by_name.count)
        return map_get(&bindings->by_name, (uintptr_t)name).pointer;
    const Binding *binding = bindings->latest;
    while (binding && binding->name != name)
        binding = binding->earlier;
    return binding ? binding->entity : NULL;
}

Entity *hlsl_find_within(const NameScope *scope, const Name *name)
{
    for (;; scope = scope->record->base->record->scope) {
        Entity *entity = hlsl_own_entity(scope, name);
        for (uint32_t i = 0; !entity && i < scope->imported.count; i++)
            entity = hlsl_own_entity(scope->imported.items[i], name);
        if (entity || !scope->record || !scope->record->base)
            return entity;
    }
}

Entity *hlsl_find(const Hlsl *h, const Name *name)
{
    if (!name->is_scoped)
        return global_entity(name);
    for (const NameScope *scope = h->scope; scope; scope = scope->parent) {
        if (scope->kind == SCOPE_BLOCK && !scope->imported.count && !(scope->bindings.name_bits & bit_of_name(name)))
            continue;
        Entity *entity = hlsl_find_within(scope, name);
        if (entity)
            return entity;
    }
    return NULL;
}

static const Entity *find_type(const Hlsl *h, const Name *name)
{
    for (const NameScope *scope = h->scope; scope; scope = scope->parent) {
        const Entity *entity = hlsl_find_within(scope, name);
        if (entity && (entity->kind == ENTITY_TYPE || entity->hidden))
            return entity->hidden ? entity->hidden : entity;
    }
    return NULL;
}

/* The latest binding of a name wins. */
static void map_bindings(Hlsl *h, Map *map, const Binding *binding)
{
    if (binding->earlier)
        map_bindings(h, map, binding->earlier);
    map_at(h->cx, map, (uintptr_t)binding->name)->pointer = binding->entity;
}

void hlsl_bind(Hlsl *h, NameScope *scope, const Name *name, Entity *entity)
{
    Name *own = (Name *)name; /* what it means is ours to change */
    if (scope->is_global) {
        own->symbol = (struct Symbol *)entity;
        return;
    }
    own->is_scoped = true;
    Bindings *bindings = &scope->bindings;
    bindings->name_bits |= bit_of_name(name);
    if (bindings->by_name.count) {
        map_at(h->cx, &bindings->by_name, (uintptr_t)name)->pointer = entity;
        return;
    }
    Binding *binding = arena_allocate(&h->cx->arena, sizeof *binding);
    *binding = (Binding){bindings->latest, name, entity};
    bindings->latest = binding;
    if (++bindings->count > MOST_LISTED_BINDINGS)
        map_bindings(h, &bindings->by_name, bindings->latest);
}

Entity *hlsl_declare(Hlsl *h, const Name *name, EntityKind kind, const HlslType *type, Loc loc)
{
    Entity *entity = arena_allocate(&h->cx->arena, sizeof *entity);
    *entity = (Entity){.kind = kind, .name = name, h->scope->latest, loc, type, .home = h->scope};
    h->scope->latest = entity;
    if (hears_names(h->cx))
        PUSH(h->cx, h->untold, entity);
    const Entity *earlier = hlsl_own_entity(h->scope, name);
    if (earlier && earlier->kind == ENTITY_TYPE && kind != ENTITY_TYPE) {
        entity->hidden = earlier;
    } else if (earlier && earlier->kind != ENTITY_POISON && kind != ENTITY_POISON && !h->body.allows_redeclaration &&
               !(kind == ENTITY_TYPE && earlier->kind == kind && earlier->type == type)) {
        error_at(h->cx, loc, E_DECLARATION, "'%s' is already declared in this scope", name->text);
        note_at(h->cx, earlier->loc, "the earlier declaration is here");
    }
    hlsl_bind(h, h->scope, name, entity);
    if (h->scope->kind == SCOPE_INSTANCE)
        h->scope->instance = entity;
    return entity;
}

/* Names */

static bool sees_predefined(const Hlsl *h, const NameScope *within)
{
    return !within || within == h->global || (within->name && hlsl_word(within->name).kind == WORD_VULKAN);
}

/* Inside an instance, the template's name means that instance unless arguments follow. */
static Template *template_named(const Entity *entity)
{
    if (entity->kind == ENTITY_TEMPLATE)
        return entity->generic;
    return entity->home->instance == entity ? entity->home->origin : NULL;
}

static ALWAYS_INLINE Named parse_simple_name(Hlsl *h, const NameScope *within)
{
    static const Entity spoiled = {ENTITY_POISON};
    Named named = {.loc = h->at.token.loc, .within = within};
    named.name = hlsl_expect_name(h, "a name");
    named.entity = within ? hlsl_find_within(within, named.name) : hlsl_find(h, named.name);

    /* Two names in a row start a declaration, even if a variable has taken the name of its type. */
    if (named.entity && named.entity->kind < ENTITY_TYPE && !within && hlsl_at(h, TOK_NAME)) {
        const Entity *type = find_type(h, named.name);
        named.entity = type || named.name->keyword ? type : named.entity;
    }
    if (hears_names(h->cx))
        hlsl_tell_name(h, &named, false);
    if (named.entity && named.entity->kind == ENTITY_POISON && has_errors(h->cx))
        h->recovery.is_statement_suspect = true;
    Template *generic = named.entity && hlsl_at(h, TOK_LESS) ? template_named(named.entity) : NULL;
    if (generic) {
        named.entity = hlsl_instantiate(h, generic, hlsl_parse_template_arguments(h), named.loc);
        named.type = named.entity ? NULL : &hlsl_poison_type;
        named.entity = named.entity ? named.entity : &spoiled;
    }
    if (named.entity && named.entity->attributes)
        hlsl_need_attributes(h, named.entity->attributes);
    if (named.entity && named.entity->kind == ENTITY_TYPE)
        named.type = named.entity->type;
    else if (!named.entity && named.name->keyword && sees_predefined(h, within))
        named.type = hlsl_parse_predefined_type(h, named.name, named.loc);
    return named;
}

static NameScope *scope_named(Hlsl *h, const Named *named)
{
    if (named->entity && named->entity->kind == ENTITY_NAMESPACE)
        return named->entity->scope;
    if (named->type && named->type->record)
        return named->type->record->scope;
    NameScope *empty = hlsl_new_scope(h, SCOPE_NAMESPACE, NULL);
    empty->name = named->name;
    return empty;
}

static NO_INLINE Named parse_inner_names(Hlsl *h, Named named)
{
    while (hlsl_take(h, TOK_COLON_COLON)) {
        hlsl_take_word(h, WORD_TEMPLATE);
        Named outer = named;
        named = parse_simple_name(h, scope_named(h, &outer));
        if (outer.type && outer.type->form == FORM_POISON)
            named = outer;
    }
    return named;
}

/* name: "::"? (simple_name "::" "template"?)* simple_name */
Named hlsl_parse_name(Hlsl *h)
{
    Named named = parse_simple_name(h, hlsl_take(h, TOK_COLON_COLON) ? h->global : NULL);
    if (hlsl_at(h, TOK_COLON_COLON))
        named = parse_inner_names(h, named);
    return named;
}

static bool is_at_qualifier(const Hlsl *h)
{
    if (!hlsl_at_identifier(h) || !(is_next(h, TOK_LESS) || is_next(h, TOK_COLON_COLON)))
        return false;
    uint32_t after = is_next(h, TOK_LESS) ? hlsl_past_angles(h, h->at.position + 1) : h->at.position + 1;
    return token_at(h, after)->kind == TOK_COLON_COLON;
}

static NO_INLINE NameScope *parse_qualifier_list(Hlsl *h)
{
    NameScope *within = NULL;
    while (is_at_qualifier(h)) {
        Named named = parse_simple_name(h, within);
        if (!named.entity)
            hlsl_report_undeclared(h, &named, "the scope");
        within = scope_named(h, &named);
        hlsl_expect(h, TOK_COLON_COLON);
    }
    return within;
}

NameScope *hlsl_parse_qualifiers(Hlsl *h)
{
    return is_next(h, TOK_LESS) || is_next(h, TOK_COLON_COLON) ? parse_qualifier_list(h) : NULL;
}

void hlsl_report_undeclared(Hlsl *h, const Named *named, const char *what)
{
    if (hlsl_is_excused(h, named->name))
        return;
    if (named->within && named->within->name) {
        error_at(h->cx, named->loc, E_UNDECLARED, "%s '%s' is not declared in '%s'", what, named->name->text,
                 named->within->name->text);
        hlsl_hint_name(h, named);
        return;
    }
    if (h->lost_names && !h->cx->diagnostics.is_muted) {
        h->lost_names--;
        h->recovery.is_statement_suspect = true;
    } else {
        error_at(h->cx, named->loc, E_UNDECLARED, "%s '%s' is not declared", what, named->name->text);
        hlsl_hint_name(h, named);
    }
    if (!h->cx->diagnostics.is_muted)
        hlsl_excuse_name(h, named->name);
}

void hlsl_excuse_name(Hlsl *h, const Name *name)
{
    bool is_predefined = name->keyword ? hlsl_word(name).kind != WORD_SOFT_MODIFIER : hlsl_is_intrinsic(name);
    if (is_predefined || hlsl_find(h, name))
        return;
    Entity excused = {ENTITY_POISON, .home = h->global};
    hlsl_bind(h, h->global, name, arena_copy(&h->cx->arena, &excused, sizeof excused));
}

bool hlsl_is_excused(const Hlsl *h, const Name *name)
{
    const Entity *entity = hlsl_own_entity(h->global, name);
    return entity && entity->kind == ENTITY_POISON;
}
