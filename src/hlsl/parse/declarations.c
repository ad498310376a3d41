/* Declarations, in any scope. */
#include "hlsl/declarations.h"
#include "hlsl/check/telling.h"

static void declare_alias(Hlsl *h, const Declared *alias)
{
    hlsl_check_site(h, alias, AT_TYPEDEF);
    Entity *entity = hlsl_declare(h, alias->name, ENTITY_TYPE, alias->type, alias->loc);
    entity->modifiers = alias->modifiers;
    entity->attributes = alias->attributes;
}

/* typedef: "typedef" modifiers base_type declarator,+ ";" */
static void parse_typedef(Hlsl *h, const HlslAttribute *attributes)
{
    Declared base = {.attributes = attributes};
    hlsl_advance(h);
    hlsl_parse_modifiers(h, &base);
    hlsl_parse_base_type(h, &base);
    do {
        Declared alias = base;
        hlsl_parse_declarator(h, &alias, true);
        declare_alias(h, &alias);
    } while (hlsl_take(h, TOK_COMMA));
    hlsl_expect(h, TOK_SEMICOLON);
}

static void import_namespace(Hlsl *h, NameScope *imported)
{
    FOR_EACH (NameScope *, known, h->scope->imported)
        if (*known == imported)
            return;
    PUSH(h->cx, h->scope->imported, imported);
    recovery_nest(&h->recovery);
    for (uint32_t i = 0; i < imported->imported.count; i++)
        import_namespace(h, imported->imported.items[i]);
    recovery_unnest(&h->recovery);
}

static void parse_import(Hlsl *h)
{
    bool is_namespace = hlsl_take_word(h, WORD_NAMESPACE);
    Named named = hlsl_parse_name(h);
    if (hears_names(h->cx))
        hlsl_tell_name(h, &named, true);
    if (!named.entity && hlsl_word(named.name).kind != WORD_VULKAN)
        hlsl_report_undeclared(h, &named, "the name");
    else if (named.entity && !is_namespace)
        hlsl_bind(h, h->scope, named.name, (Entity *)named.entity);
    else if (named.entity && named.entity->kind == ENTITY_NAMESPACE)
        import_namespace(h, named.entity->scope);
    else if (named.entity)
        error_at(h->cx, named.loc, E_DECLARATION, "'%s' is not a namespace", named.name->text);
}

/* using: "using" ("namespace"? name | identifier attributes "=" type) ";" */
static void parse_using(Hlsl *h)
{
    hlsl_advance(h);
    if (is_next(h, TOK_EQUAL) || is_next(h, TOK_LEFT_BRACKET)) {
        Loc loc = h->at.token.loc;
        Declared alias = {.name = hlsl_expect_name(h, "a name to declare")};
        alias.attributes = hlsl_parse_attributes(h, NULL);
        hlsl_expect(h, TOK_EQUAL);
        hlsl_parse_modifiers(h, &alias);
        hlsl_parse_base_type(h, &alias);
        alias.type = hlsl_parse_dimensions(h, alias.type);
        alias.loc = loc;
        declare_alias(h, &alias);
    } else {
        parse_import(h);
    }
    hlsl_expect(h, TOK_SEMICOLON);
}

static NameScope *open_namespace(Hlsl *h, const Name *name, Loc loc)
{
    const Entity *known = hlsl_own_entity(h->scope, name);
    if (known && known->kind == ENTITY_NAMESPACE) {
        if (hears_names(h->cx))
            hlsl_tell_redeclaration(h, known, loc);
        return known->scope;
    }
    NameScope *scope = hlsl_new_scope(h, SCOPE_NAMESPACE, h->scope);
    scope->name = name;
    return hlsl_declare(h, name, ENTITY_NAMESPACE, NULL, loc)->scope = scope;
}

/* namespace: "namespace" name? "{" declaration* "}" */
static void parse_namespace(Hlsl *h)
{
    NameScope *outer = h->scope;
    Loc loc = h->at.token.loc;
    if (outer->kind != SCOPE_NAMESPACE) {
        error_at(h->cx, loc, E_DECLARATION, "a namespace cannot be inside a function or a structure");
        hlsl_seek(h, hlsl_past_statement(h, h->at.position));
        return;
    }
    hlsl_advance(h);
    loc = h->at.token.loc;
    if (!hlsl_at(h, TOK_LEFT_BRACE))
        h->scope = open_namespace(h, hlsl_expect_name(h, "the namespace's name"), loc);
    recovery_nest(&h->recovery);
    hlsl_expect(h, TOK_LEFT_BRACE);
    hlsl_parse_declarations(h);
    hlsl_expect(h, TOK_RIGHT_BRACE);
    recovery_unnest(&h->recovery);
    if (hears_names(h->cx))
        hlsl_tell_scope(h, h->scope->name, loc);
    h->scope = outer;
}

/* static_assert: "_Static_assert" "(" expression ("," string)? ")" ";" */
static void parse_static_assert(Hlsl *h)
{
    hlsl_advance(h);
    Loc loc = hlsl_expect(h, TOK_LEFT_PAREN);
    HlslTerm condition = hlsl_convert(h, hlsl_parse_assignment(h), hlsl_scalar(h, OF_BOOL));
    HlslTerm message = hlsl_take(h, TOK_COMMA) ? hlsl_parse_assignment(h) : condition;
    if (!hlsl_is_poison(condition) && condition.expr->kind != EXPR_CONSTANT)
        error_at(h->cx, loc, E_CONSTANT, "a static assertion needs a constant");
    else if (!hlsl_is_poison(condition) && !condition.expr->constant->values[0].u)
        error_at(h->cx, loc, E_CONSTANT, "this assertion fails: %s",
                 message.type->form == FORM_STRING ? message.expr->text : "its condition is false");
    hlsl_expect(h, TOK_RIGHT_PAREN);
    hlsl_expect(h, TOK_SEMICOLON);
}

/* Whether the ";" after the body of a structure is missing. */
static bool is_at_next_declaration(const Hlsl *h)
{
    return token_at(h, h->at.position - 1)->kind == TOK_RIGHT_BRACE &&
           (!hlsl_at_identifier(h) || is_next(h, TOK_NAME) || is_next(h, TOK_LESS));
}

static Site site_here(const Hlsl *h, bool is_function)
{
    ScopeKind kind = h->scope->kind == SCOPE_INSTANCE ? h->scope->parent->kind : h->scope->kind;
    if (is_function)
        return kind == SCOPE_RECORD ? AT_METHOD : AT_FUNCTION;
    if (kind == SCOPE_RECORD)
        return AT_FIELD;
    return kind == SCOPE_BLOCK ? AT_LOCAL : AT_GLOBAL;
}

/* declarators: (declarator (function | initializer?)),* ";" */
Stmt *hlsl_parse_declarators(Hlsl *h, const Declared *base)
{
    StmtList list = {0};
    if (base->type->record && (hlsl_at(h, TOK_SEMICOLON) || is_at_next_declaration(h))) {
        hlsl_check_site(h, &(Declared){.loc = base->loc, .attributes = base->attributes}, AT_TYPE);
        hlsl_expect(h, TOK_SEMICOLON);
        return NULL;
    }
    do {
        Declared declared = *base;
        hlsl_parse_declarator(h, &declared, true);
        if (declared.modifiers & (MOD_IN | MOD_OUT))
            error_at(h->cx, declared.loc, E_QUALIFIER, "only a parameter can be 'in' or 'out'");
        if (base->type->form == FORM_POISON && h->scope->kind == SCOPE_BLOCK && hlsl_at(h, TOK_LEFT_PAREN))
            hlsl_expected(h, "';'"); /* it was never a declaration */
        if (h->recovery.is_halted)
            return NULL;
        hlsl_check_site(h, &declared, site_here(h, hlsl_at(h, TOK_LEFT_PAREN)));
        if (!hlsl_at(h, TOK_LEFT_PAREN))
            stmt_list_append(&list, hlsl_declare_variable(h, &declared));
        else if (hlsl_parse_function(h, &declared))
            return NULL;
    } while (hlsl_take(h, TOK_COMMA));
    hlsl_expect(h, TOK_SEMICOLON);
    return list.first;
}

/* Techniques and blocks of pipeline state are for an effects framework. */
static bool skip_effect_block(Hlsl *h)
{
    if (hlsl_find(h, h->at.token.name))
        return false;
    hlsl_seek(h, hlsl_past_statement(h, h->at.position));
    return true;
}

static bool parse_interface(Hlsl *h)
{
    if (hlsl_find(h, h->at.token.name))
        return false;
    Record *record = hlsl_parse_record(h)->record;
    if (record)
        record->is_interface = true;
    return true;
}

static bool parse_keyword_declaration(Hlsl *h, const HlslAttribute *attributes)
{
    switch (h->at.word) {
    case WORD_TYPEDEF: parse_typedef(h, attributes); return true;
    case WORD_USING: parse_using(h); return true;
    case WORD_NAMESPACE: parse_namespace(h); return true;
    case WORD_TEMPLATE: hlsl_parse_template(h); return true;
    case WORD_STATIC_ASSERT: parse_static_assert(h); return true;
    case WORD_INTERFACE: return parse_interface(h);
    case WORD_EFFECT: return skip_effect_block(h);
    default: return hlsl_take(h, TOK_SEMICOLON);
    }
}

Stmt *hlsl_parse_declaration(Hlsl *h, const HlslAttribute *attributes)
{
    Declared base = {.attributes = hlsl_parse_attributes(h, attributes)};
    if (parse_keyword_declaration(h, base.attributes))
        return NULL;
    hlsl_parse_modifiers(h, &base);
    if (h->at.word == WORD_CBUFFER) {
        hlsl_parse_cbuffer(h, &base);
        return NULL;
    }
    hlsl_parse_base_type(h, &base);
    return hlsl_parse_declarators(h, &base);
}

void hlsl_parse_declarations(Hlsl *h)
{
    while (!hlsl_at(h, TOK_RIGHT_BRACE) && !hlsl_at(h, TOK_END)) {
        uint32_t start = hlsl_begin_statement(h);
        hlsl_parse_declaration(h, NULL);
        if (h->recovery.is_halted)
            hlsl_resume(h, start);
        if (h->scope->kind == SCOPE_NAMESPACE && !is_in_body(h))
            hlsl_parse_queued_bodies(h);
    }
}
