/* What a declarator that is no function declares, and its initialiser. */
#include "hlsl/check/telling.h"
#include "hlsl/declarations.h"

/* Inner braces mean nothing: only the order of the scalars counts. */
static void parse_items(Hlsl *h, HlslTerms *items)
{
    recovery_nest(&h->recovery);
    hlsl_expect(h, TOK_LEFT_BRACE);
    while (!hlsl_at(h, TOK_RIGHT_BRACE)) {
        if (hlsl_at(h, TOK_LEFT_BRACE)) {
            parse_items(h, items);
        } else {
            HlslTerm item = hlsl_parse_assignment(h);
            PUSH(h->cx, *items, item);
        }
        if (!hlsl_take(h, TOK_COMMA))
            break;
    }
    hlsl_expect(h, TOK_RIGHT_BRACE);
    recovery_unnest(&h->recovery);
}

/* initializer: expression | "{" initializer,* "}" */
HlslTerm hlsl_parse_initializer(Hlsl *h, const HlslType *type)
{
    Loc loc = h->at.token.loc;
    if (hlsl_at(h, TOK_LEFT_BRACE)) {
        HlslTerms items = {0};
        parse_items(h, &items);
        return hlsl_from_items(h, type, items.items, items.count, loc);
    }
    HlslTerm value = hlsl_parse_assignment(h);
    if (type == &hlsl_auto_type)
        type = hlsl_settle(h, value).type;
    if (type->form == FORM_ARRAY && !type->length && value.type->form == FORM_ARRAY)
        type = hlsl_array(h, type->inner, value.type->length, OBJECT_NONE, loc);

    return hlsl_convert(h, value, type);
}

Variable *hlsl_new_variable(Hlsl *h, const Declared *declared, Storage storage)
{
    Variable *variable = tree_new_variable(h->tree, declared->name, declared->type->core, storage, declared->loc);
    variable->qualifiers = hlsl_qualifiers(declared);
    variable->qualifiers.flags &= ~(uint32_t)(QUALIFIERS_MATRIX_ORDER | QUALIFIERS_ARRANGEMENT);
    return variable;
}

bool hlsl_check_storable(Hlsl *h, const Declared *declared)
{
    const HlslType *type = declared->type;
    const char *name = declared->name ? declared->name->text : "a parameter";
    if (type->form == FORM_VOID || type->form == FORM_STRING)
        error_at(h->cx, declared->loc, E_TYPE, "'%s' cannot be of type '%s'", name, hlsl_type_name(h, type));
    else if (type->form == FORM_RECORD && !type->record->is_complete)
        error_at(h->cx, declared->loc, E_TYPE, "'%s' cannot be of type '%s', which is not defined yet", name,
                 hlsl_type_name(h, type));
    else if (type->form == FORM_ARRAY && !type->length)
        error_at(h->cx, declared->loc, E_TYPE, "the array '%s' needs a length", name);
    else
        return type->form != FORM_POISON;
    return false;
}

static Variable *declare_as(Hlsl *h, const Declared *declared, Storage storage)
{
    Entity *entity = hlsl_declare(h, declared->name, ENTITY_VARIABLE, declared->type, declared->loc);
    entity->modifiers = declared->modifiers;
    entity->variable = hlsl_new_variable(h, declared, storage);
    entity->variable->is_immutable = declared->modifiers & MOD_CONST;
    hlsl_decorate(h, &entity->variable->qualifiers, declared->attributes);
    return entity->variable;
}

static Stmt *initialization(Hlsl *h, Variable *variable, Expr *value)
{
    Stmt *stmt = tree_new_stmt(h->tree, STMT_DECLARE, variable->loc, value);
    stmt->variable = variable;
    return stmt;
}

static void declare_constant(Hlsl *h, const Declared *declared, Expr *value)
{
    bool is_specialized = value->kind != EXPR_CONSTANT;
    Variable *variable = declare_as(h, declared, is_specialized ? STORAGE_SPEC_CONSTANT : STORAGE_CONSTANT);
    variable->value = expr_value(h->tree, value);
    variable->initializer = is_specialized ? value : NULL;
    if (is_specialized)
        PUSH(h->cx, h->tree->globals, variable);
}

static void declare_spec_constant(Hlsl *h, const Declared *declared, const HlslAttribute *id, const Expr *value)
{
    const char *fault = NULL;
    if (declared->modifiers & MOD_STATIC || h->scope->kind != SCOPE_NAMESPACE)
        fault = "be a global that is not 'static'";
    else if (declared->type->form != FORM_SCALAR)
        fault = "be a scalar";
    else if (!value || value->kind != EXPR_CONSTANT)
        fault = "have a constant as its default";
    if (fault) {
        error_at(h->cx, declared->loc, E_DECLARATION, "a specialization constant must %s", fault);
        hlsl_declare(h, declared->name, ENTITY_POISON, NULL, declared->loc);
        return;
    }
    Variable *variable = declare_as(h, declared, STORAGE_SPEC_CONSTANT);
    variable->is_immutable = true;
    variable->value = value->constant;
    set_slot(&variable->qualifiers, SLOT_SPEC_ID, hlsl_attribute_number(h, id, 0));
    PUSH(h->cx, h->tree->globals, variable);
}

static void declare_raw_builtin(Hlsl *h, const Declared *declared, const HlslAttribute *builtin)
{
    bool is_input = builtin->kind == ATTR_EXT_BUILTIN_INPUT;
    Variable *variable = declare_as(h, declared, is_input ? STORAGE_INPUT : STORAGE_OUTPUT);
    variable->is_builtin = true;
    variable->is_immutable = is_input;
    set_slot(&variable->qualifiers, SLOT_BUILTIN, hlsl_attribute_number(h, builtin, 0));
}

static void initialize_at_start(Hlsl *h, Variable *variable, Expr *value)
{
    if (!value && !(variable->type->holds & (HOLDS_OPAQUE | BIT(TYPE_REFERENCE) | BIT(TYPE_CUSTOM))))
        value = build_constant(h->tree, variable->loc, constant_zero(h->cx, variable->type));
    h->trace_count++;
    if (value)
        stmt_list_append(&h->tree->top_level, initialization(h, variable, value));
}

/* A static local is initialised when control first reaches it. */
static Stmt *initialize_once(Hlsl *h, Variable *variable, Expr *value)
{
    Loc loc = variable->loc;
    Variable *done = tree_new_variable(h->tree, name_of(h->cx, "@initialized"), BOOL_TYPE, STORAGE_PRIVATE, loc);
    initialize_at_start(h, done, NULL);
    Stmt *guard =
        tree_new_stmt(h->tree, STMT_IF, loc, formula_unary(&h->formula, OP_NOT, build_variable(h->tree, loc, done)));
    guard->body = initialization(h, variable, value);
    guard->body->next = initialization(h, done, build_integer(h->tree, loc, BOOL_TYPE, true));
    return guard;
}

static Stmt *declare_static(Hlsl *h, const Declared *declared, Expr *value)
{
    if (innermost_type(declared->type)->object == OBJECT_SUBPASS)
        error_at(h->cx, declared->loc, E_DECLARATION, "a subpass input cannot be 'static'");
    Variable *variable = declare_as(h, declared, STORAGE_PRIVATE);
    if (value && h->scope->kind == SCOPE_BLOCK && !expr_value(h->tree, value))
        return initialize_once(h, variable, value);
    if (value || h->scope->kind != SCOPE_RECORD)
        initialize_at_start(h, variable, value);
    return NULL;
}

static void define_static_member(Hlsl *h, const Declared *declared, Expr *value)
{
    Entity *entity = hlsl_own_entity(declared->home, declared->name);
    if (hears_names(h->cx))
        hlsl_tell_name(h, &(Named){declared->name, declared->loc, entity, .within = declared->home}, false);
    if (!entity || entity->kind != ENTITY_VARIABLE || entity->type != declared->type ||
        entity->variable->storage != STORAGE_PRIVATE || entity->home->kind != SCOPE_RECORD || entity->is_defined) {
        if (!entity || entity->kind != ENTITY_VARIABLE || value)
            error_at(h->cx, declared->loc, E_DECLARATION, "no static member '%s' of this type awaits a definition",
                     declared->name->text);
        return;
    }
    entity->is_defined = true;
    initialize_at_start(h, entity->variable, value);
    if (entity->variable->is_immutable && value && value->kind == EXPR_CONSTANT) {
        entity->variable = hlsl_new_variable(h, declared, STORAGE_CONSTANT);
        entity->variable->value = value->constant;
    }
}

/* A ray query is never copied: one that has an initialiser is another name for the same query. */
static Stmt *declare_local(Hlsl *h, const Declared *declared, Expr *value)
{
    bool is_alias = value && (declared->type->core->holds & BIT(TYPE_OBJECT));
    Variable *variable = declare_as(h, declared, is_alias ? STORAGE_ALIAS : STORAGE_LOCAL);
    return value ? initialization(h, variable, value) : NULL;
}

static void declare_groupshared(Hlsl *h, const Declared *declared, const Expr *value)
{
    if (value)
        warning_at(h->cx, declared->loc, E_DECLARATION, "the initialiser of a 'groupshared' variable is ignored");
    if (declared->type->core->holds & HOLDS_OPAQUE)
        error_at(h->cx, declared->loc, E_TYPE, "a resource cannot be 'groupshared'");
    declare_as(h, declared, STORAGE_WORKGROUP);
}

/* Sampler states in braces are for an effects framework. */
static HlslTerm parse_optional_initializer(Hlsl *h, const Declared *declared)
{
    const HlslType *type = innermost_type(declared->type);
    bool takes_state = type->object == OBJECT_SAMPLER || (type->traits & IS_LEGACY);
    bool has_value = hlsl_take(h, TOK_EQUAL);
    if (takes_state && (has_value ? is_at_text(h, "sampler_state") : hlsl_at(h, TOK_LEFT_BRACE))) {
        hlsl_seek(h, hlsl_past_group(h, h->at.position + has_value));
        has_value = false;
    }
    if (!has_value)
        return term_of(NULL, declared->type);

    NameScope *outer = h->scope;
    if (declared->home && outer->kind != SCOPE_INSTANCE)
        h->scope = declared->home;
    h->body.initialized = declared;
    HlslTerm value = hlsl_parse_initializer(h, declared->type);
    h->body.initialized = NULL;
    h->scope = outer;
    return value;
}

static bool is_provided_by_host(const Hlsl *h, const Declared *declared, const Expr *value)
{
    bool is_constant = h->rules.has_const_globals && (declared->modifiers & MOD_CONST) && value;
    return h->scope->kind == SCOPE_NAMESPACE && !declared->home && !is_constant &&
           !(declared->modifiers & (MOD_STATIC | MOD_GROUPSHARED));
}

/* FXC gives the shader a copy of its own of a loose uniform, to write to. */
static void declare_provided(Hlsl *h, const Declared *declared)
{
    bool is_copied = h->options->hlsl.writable_globals && !h->cbuffer && !(declared->modifiers & MOD_CONST) &&
                     hlsl_is_plain_data(declared->type);
    if (is_copied)
        declare_static(h, declared,
                       hlsl_operand(h, term_of(hlsl_uniform(h, declared), declared->type), declared->type));
    else
        hlsl_declare_uniform(h, declared);
}

static Stmt *declare_storage(Hlsl *h, const Declared *declared, Expr *value)
{
    const HlslAttribute *builtin = hlsl_attribute(declared->attributes, ATTR_EXT_BUILTIN_INPUT);
    builtin = builtin ? builtin : hlsl_attribute(declared->attributes, ATTR_EXT_BUILTIN_OUTPUT);
    if (builtin)
        declare_raw_builtin(h, declared, builtin);
    else if (declared->home)
        define_static_member(h, declared, value);
    else if (declared->modifiers & MOD_GROUPSHARED)
        declare_groupshared(h, declared, value);
    else if (h->scope->kind == SCOPE_RECORD && !(declared->modifiers & MOD_STATIC))
        hlsl_add_field(h, h->scope->record, declared);
    else if ((declared->modifiers & MOD_CONST) && value && expr_value(h->tree, value))
        declare_constant(h, declared, value);
    else if ((declared->modifiers & MOD_STATIC) || h->scope->kind != SCOPE_BLOCK)
        return declare_static(h, declared, value);
    else
        return declare_local(h, declared, value);
    return NULL;
}

Stmt *hlsl_declare_variable(Hlsl *h, Declared *declared)
{
    HlslTerm value = parse_optional_initializer(h, declared);
    if (h->scope->kind != SCOPE_RECORD)
        hlsl_need_attributes(h, declared->attributes);
    const HlslAttribute *id = hlsl_attribute(declared->attributes, ATTR_CONSTANT_ID);
    bool is_field = h->scope->kind == SCOPE_RECORD && !(declared->modifiers & MOD_STATIC);
    if (is_field && value.expr)
        error_at(h->cx, declared->loc, E_DECLARATION, "a field cannot have an initialiser");
    declared->type = value.type;

    if (value.type->form == FORM_STRING && !is_field) {
        Expr *text = value.expr ? value.expr : build_text(h->tree, declared->loc, EXPR_STRING, "");
        hlsl_declare(h, declared->name, ENTITY_TERM, value.type, declared->loc)->expr = text;
    } else if (id && !hlsl_is_poison(value)) {
        declare_spec_constant(h, declared, id, value.expr);
    } else if (is_provided_by_host(h, declared, value.expr) && !hlsl_is_poison(value)) {
        if (value.expr)
            warning_at(h->cx, declared->loc, E_DECLARATION,
                       "'%s' is a uniform, so its initialiser is ignored; 'static' would keep it",
                       declared->name->text);
        declare_provided(h, declared);
    } else if (hlsl_check_storable(h, declared)) {
        return declare_storage(h, declared, value.expr);
    } else {
        hlsl_declare(h, declared->name, ENTITY_POISON, NULL, declared->loc);
        if (is_field)
            h->scope->record->has_spoiled_field = true;
    }
    return NULL;
}
