/* The syntax of expressions. */
#include "hlsl/builtins/builtins.h"
#include "hlsl/check/telling.h"
#include "hlsl/declarations.h"

HlslTerm hlsl_error(Hlsl *h, Loc loc, DiagnosticCode code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    error_at_v(h->cx, loc, code, format, arguments);
    va_end(arguments);
    return hlsl_poison(h, loc);
}

static HlslTerm parse_prefixed(Hlsl *h);

/* Between any brackets, ">" is an operator again. */
static HlslTerm parse_enclosed(Hlsl *h, TokenKind opening)
{
    bool ended_at_greater = h->at.ends_at_greater;
    hlsl_expect(h, opening);
    h->at.ends_at_greater = false;
    HlslTerm inner = hlsl_parse_expression(h);
    h->at.ends_at_greater = ended_at_greater;
    hlsl_expect(h, opening + 1);
    return inner;
}

/* arguments: "(" assignment,* ")" */
static void parse_call_arguments(Hlsl *h, Invocation *call)
{
    uint32_t base = h->arguments.count;
    bool ended_at_greater = h->at.ends_at_greater;
    if (hlsl_at(h, TOK_LESS))
        call->template_arguments = hlsl_parse_template_arguments(h);
    hlsl_expect(h, TOK_LEFT_PAREN);
    h->at.ends_at_greater = false;
    for (bool has_more = !hlsl_at(h, TOK_RIGHT_PAREN); has_more; has_more = hlsl_take(h, TOK_COMMA)) {
        HlslTerm argument = hlsl_parse_assignment(h);
        PUSH(h->cx, h->arguments, argument);
    }
    h->at.ends_at_greater = ended_at_greater;
    hlsl_expect(h, TOK_RIGHT_PAREN);
    HlslTerms arguments;
    POP_INTO(h->cx, arguments, h->arguments, base);
    call->arguments = arguments.items;
    call->count = arguments.count;
}

static HlslTerm call_by_name(Hlsl *h, const Entity *overloads, Invocation *call)
{
    HlslTerm result = hlsl_call(h, overloads, call);
    if (hears_names(h->cx))
        hlsl_tell_call(h, overloads, call, result);
    return result;
}

static NO_INLINE HlslTerm parse_invocation(Hlsl *h, const Entity *overloads, HlslTerm object, const Named *named)
{
    Invocation call = {named->name, named->loc, object, .is_qualified = named->within && named->within->parent};
    parse_call_arguments(h, &call);
    return object.type && hlsl_is_poison(object) ? object : call_by_name(h, overloads, &call);
}

static NO_INLINE HlslTerm parse_construction(Hlsl *h, const HlslType *type, Loc loc)
{
    Invocation call = {0};
    type = hlsl_parse_dimensions(h, type);
    if (!hlsl_at(h, TOK_LEFT_PAREN))
        hlsl_expected(h, "'(' after a type");
    parse_call_arguments(h, &call);
    return hlsl_construct(h, type, call.arguments, call.count, loc);
}

/* Names */

static HlslTerm self_term(Hlsl *h, Loc loc)
{
    const HlslRoutine *routine = h->body.routine;
    if (!routine->self)
        return hlsl_error(h, loc, E_ACCESS, "there is no object here: this is not a method, or it is 'static'");
    return (HlslTerm){build_variable(h->tree, loc, routine->self), routine->owner, true};
}

static HlslTerm field_term(Hlsl *h, const Entity *field, Loc loc)
{
    HlslTerm self = self_term(h, loc);
    const HlslType *owner = field->home->record->type;
    if (!hlsl_is_poison(self) && !hlsl_derives_from(self.type, owner))
        return hlsl_error(h, loc, E_ACCESS, "this field of '%s' needs an object", hlsl_type_name(h, owner));
    return hlsl_is_poison(self) ? self : hlsl_part(h, hlsl_as_base(h, self, owner), field->index);
}

static HlslTerm variable_term(Hlsl *h, const Entity *entity, Loc loc)
{
    Variable *variable = entity->variable;
    if (variable->storage < STORAGE_PRIVATE && entity->home->routine != h->body.routine)
        return hlsl_error(h, loc, E_ACCESS, "'%s' is a local variable of another function", variable->name->text);
    if (variable->storage == STORAGE_WORKGROUP)
        hlsl_limit_stages(h, WORKGROUP_STAGES, loc, "groupshared");
    bool is_writable = !variable->is_immutable && variable->storage != STORAGE_CONSTANT;
    return (HlslTerm){build_variable(h->tree, loc, variable), entity->type, is_writable};
}

HlslTerm hlsl_entity_term(Hlsl *h, const Entity *entity, Loc loc)
{
    switch (entity->kind) {
    case ENTITY_POISON: return hlsl_poison(h, loc);
    case ENTITY_VARIABLE: return variable_term(h, entity, loc);
    case ENTITY_FIELD: return field_term(h, entity, loc);
    case ENTITY_TERM: {
        Expr *copy = hlsl_clone(h, entity->expr);
        copy->loc = loc;
        return term_of(copy, entity->type);
    }
    case ENTITY_MESH_OUTPUT:
        if (hlsl_at(h, TOK_LEFT_BRACKET))
            return hlsl_mesh_element(h, entity->port, parse_enclosed(h, TOK_LEFT_BRACKET));
        return hlsl_error(h, loc, E_UNSUPPORTED, "a mesh shader's output array can only be indexed");
    default: return hlsl_error(h, loc, E_TYPE, "this name is not a value");
    }
}

/* static_cast: "static_cast" "<" type ">" "(" expression ")" */
static HlslTerm parse_static_cast(Hlsl *h, Loc loc)
{
    HlslTerms type = hlsl_parse_template_arguments(h);
    HlslTerm operand = parse_enclosed(h, TOK_LEFT_PAREN);
    if (type.count != 1 || type.items[0].expr)
        return hlsl_error(h, loc, E_TYPE, "'static_cast' takes one type");
    return hlsl_cast(h, operand, type.items[0].type, loc);
}

/* feature_test: "__has_feature" "(" name ")" */
static HlslTerm parse_feature_test(Hlsl *h, Loc loc)
{
    hlsl_expect(h, TOK_LEFT_PAREN);
    bool holds = hlsl_has_feature(hlsl_expect_name(h, "a feature"));
    hlsl_expect(h, TOK_RIGHT_PAREN);
    return term_of(build_integer(h->tree, loc, INT_TYPE, holds), hlsl_scalar(h, OF_INT));
}

/* A function that is not in scope is looked for in the namespaces of its arguments' structures, as in C++. */
static NO_INLINE HlslTerm parse_call_by_arguments(Hlsl *h, const Named *named)
{
    Invocation call = {named->name, named->loc};
    parse_call_arguments(h, &call);
    for (uint32_t i = 0; i < call.count; i++) {
        const Record *record = innermost_type(call.arguments[i].type)->record;
        const Entity *found = record ? hlsl_own_entity(hlsl_enclosing_namespace(record->scope), named->name) : NULL;
        if (found && found->kind == ENTITY_OVERLOADS)
            return call_by_name(h, found, &call);
    }
    hlsl_report_undeclared(h, named, "the function");
    return hlsl_poison(h, named->loc);
}

static HlslTerm parse_predefined(Hlsl *h, const Named *named)
{
    Word word = hlsl_word(named->name);
    if (word.kind == WORD_CONSTANT)
        return term_of(hlsl_uint(h, named->loc, word.value), hlsl_scalar(h, OF_UINT));
    if (word.kind == WORD_STATIC_CAST)
        return parse_static_cast(h, named->loc);
    if (word.kind == WORD_HAS_FEATURE)
        return parse_feature_test(h, named->loc);
    if (word.kind == WORD_HEAP) {
        hlsl_require_model(h, 6, named->loc, named->name->text);
        HlslType heap = {.object = OBJECT_HEAP, .traits = word.value, .name = named->name};
        return term_of(hlsl_uint(h, named->loc, 0), hlsl_object(h, heap, named->loc));
    }
    bool is_call = hlsl_at(h, TOK_LEFT_PAREN);
    if ((is_call || hlsl_at(h, TOK_LESS)) && hlsl_is_intrinsic(named->name))
        return parse_invocation(h, NULL, (HlslTerm){0}, named);
    const Declared *own = h->body.initialized;
    if (own && own->name == named->name && h->rules.knows_own_name && hlsl_is_plain_data(own->type)) {
        warning_at(h->cx, named->loc, E_DECLARATION, "'%s' has no value yet in its own initialiser", own->name->text);
        return (HlslTerm){hlsl_temporary(h, own->type->core, NULL, named->loc), own->type, true};
    }
    if (is_call && !named->within && h->has_namespaced_records)
        return parse_call_by_arguments(h, named);
    hlsl_report_undeclared(h, named, is_call ? "the function" : "the name");
    return hlsl_poison(h, named->loc);
}

static NO_INLINE HlslTerm parse_named(Hlsl *h)
{
    Named named = hlsl_parse_name(h);
    const Entity *entity = named.entity;
    if (named.type && named.type->form == FORM_POISON)
        return hlsl_poison(h, named.loc);
    if (named.type)
        return parse_construction(h, named.type, named.loc);
    if (entity && entity->kind == ENTITY_OVERLOADS)
        return parse_invocation(h, entity, (HlslTerm){0}, &named);

    /* FXC lets a variable take the name of an intrinsic without hiding it. */
    bool is_called = entity && hlsl_at(h, TOK_LEFT_PAREN) && entity->type && entity->type->form != FORM_RECORD;
    if (!entity || (is_called && hlsl_is_intrinsic(named.name)))
        return parse_predefined(h, &named);
    return hlsl_entity_term(h, entity, named.loc);
}

/* primary: name | "this" | "(" expression ")" | literal */
static HlslTerm parse_primary_term(Hlsl *h)
{
    Loc loc = h->at.token.loc;
    if (hlsl_at_identifier(h) || hlsl_at(h, TOK_COLON_COLON))
        return parse_named(h);
    if (hlsl_at(h, TOK_LEFT_PAREN))
        return parse_enclosed(h, TOK_LEFT_PAREN);
    return hlsl_take_word(h, WORD_THIS) ? self_term(h, loc) : hlsl_parse_literal(h);
}

/* Postfix */

/* texture "." ("mips" | "sample") "[" expression "]" "[" expression "]" */
static HlslTerm parse_detailed_texel(Hlsl *h, HlslTerm texture, const Name *name, Loc loc)
{
    const HlslType *type = texture.type;
    bool has_levels = !(type->traits & IS_WRITABLE) && type->variety != SpvDimBuffer;
    if (!(type->traits & IS_MULTISAMPLED ? name_is(name, "sample") : has_levels && name_is(name, "mips")))
        return hlsl_error(h, loc, E_ACCESS, "'%s' has no member '%s'", hlsl_type_name(h, type), name->text);
    HlslTerm detail = parse_enclosed(h, TOK_LEFT_BRACKET);
    return hlsl_texel(h, texture, parse_enclosed(h, TOK_LEFT_BRACKET), &detail, loc);
}

/* In `object.Base::f`, the object is taken as that base. */
static HlslTerm parse_member_qualifiers(Hlsl *h, HlslTerm object)
{
    Loc loc = h->at.token.loc;
    const NameScope *scope = hlsl_parse_qualifiers(h);
    if (!scope || hlsl_is_poison(object))
        return object;
    if (!scope->record || !hlsl_derives_from(object.type, scope->record->type))
        return hlsl_error(h, loc, E_ACCESS, "this is not a base of '%s'", hlsl_type_name(h, object.type));
    return hlsl_as_base(h, object, scope->record->type);
}

static NO_INLINE HlslTerm parse_member_access(Hlsl *h, HlslTerm object)
{
    hlsl_take_word(h, WORD_TEMPLATE);
    object = hlsl_contents(object);
    if (object.type->form == FORM_RECORD)
        object = parse_member_qualifiers(h, object);
    Loc loc = h->at.token.loc;
    Name *name = h->at.word == WORD_OPERATOR ? hlsl_parse_operator_name(h) : hlsl_expect_name(h, "a member's name");
    const Entity *member = object.type->form == FORM_RECORD ? hlsl_find_within(object.type->record->scope, name) : NULL;
    bool has_arguments = hlsl_at(h, TOK_LEFT_PAREN) || (object.type->form == FORM_OBJECT && hlsl_at(h, TOK_LESS));
    bool is_method = member ? member->kind == ENTITY_OVERLOADS : has_arguments;
    HlslTerm value;
    if (is_method)
        value = parse_invocation(h, member, object, &(Named){name, loc});
    else if (object.type->object == OBJECT_TEXTURE)
        value = parse_detailed_texel(h, object, name, loc);
    else
        value = hlsl_member(h, object, name, loc);
    if (hears_names(h->cx))
        hlsl_tell_member(h, object.type, name, loc, is_method ? (HlslTerm){0} : value);
    return value;
}

static NO_INLINE HlslTerm parse_object_call(Hlsl *h, HlslTerm object, Loc loc)
{
    Invocation call = {0};
    parse_call_arguments(h, &call);
    return hlsl_call_operator(h, TOK_LEFT_PAREN, object, call.arguments, call.count, loc);
}

static NO_INLINE HlslTerm parse_term_suffixes(Hlsl *h, HlslTerm term)
{
    for (;;) {
        Token token = h->at.token;
        if (token.kind == TOK_LEFT_BRACKET)
            term = hlsl_index(h, term, parse_enclosed(h, TOK_LEFT_BRACKET), token.loc);
        else if (token.kind == TOK_LEFT_PAREN)
            term = parse_object_call(h, term, token.loc);
        else if (hlsl_take(h, TOK_DOT))
            term = parse_member_access(h, term);
        else if (hlsl_take(h, TOK_PLUS_PLUS) || hlsl_take(h, TOK_MINUS_MINUS))
            term = hlsl_step(h, EXPR_POST_STEP, token.kind, term, token.loc);
        else
            return term;
    }
}

/* postfix: primary ("[" expression "]" | "." member | arguments | "++" | "--")* */
static inline HlslTerm parse_suffixed(Hlsl *h)
{
    HlslTerm term = parse_primary_term(h);
    return is_suffix_operator(h->at.token.kind) || hlsl_at(h, TOK_LEFT_PAREN) ? parse_term_suffixes(h, term) : term;
}

/* Prefix */

/* Reads "(" type ")" if that is what follows; otherwise nothing. */
static const HlslType *try_parenthesized_type(Hlsl *h)
{
    uint32_t start = h->at.position;
    const HlslType *type = hlsl_take(h, TOK_LEFT_PAREN) ? hlsl_try_type(h) : NULL;
    if (type && hlsl_take(h, TOK_RIGHT_PAREN))
        return type;
    hlsl_seek(h, start);
    return NULL;
}

static NO_INLINE HlslTerm parse_sizeof(Hlsl *h, Loc loc)
{
    const HlslType *type = try_parenthesized_type(h);
    type = type ? type : hlsl_settle(h, parse_prefixed(h)).type;
    if (type->form == FORM_POISON)
        return hlsl_poison(h, loc);
    if (type->form == FORM_VOID || (type->core->holds & (HOLDS_OPAQUE | HOLDS_OPEN_LENGTH)))
        return hlsl_error(h, loc, E_TYPE, "'%s' has no size", hlsl_type_name(h, type));
    return term_of(hlsl_uint(h, loc, type->size), hlsl_scalar(h, OF_UINT));
}

/* unary: postfix | prefix_operator unary | "(" type ")" unary | "sizeof" ("(" type ")" | unary) */
static HlslTerm parse_prefixed(Hlsl *h)
{
    TokenKind kind = h->at.token.kind;
    Loc loc = h->at.token.loc;
    const HlslType *cast = kind == TOK_LEFT_PAREN ? try_parenthesized_type(h) : NULL;
    if (!cast && (kind < TOK_BANG || kind > TOK_MINUS) && h->at.word != WORD_SIZEOF)
        return parse_suffixed(h);

    recovery_nest(&h->recovery);
    if (!cast)
        hlsl_advance(h);
    HlslTerm term = kind == TOK_NAME ? parse_sizeof(h, loc) : parse_prefixed(h);
    recovery_unnest(&h->recovery);
    if (cast || kind == TOK_NAME)
        return cast ? hlsl_cast(h, term, cast, loc) : term;
    if (kind == TOK_PLUS_PLUS || kind == TOK_MINUS_MINUS)
        return hlsl_step(h, EXPR_PRE_STEP, kind, term, loc);
    return hlsl_unary(h, kind, term, loc);
}

/* Infix */

/* How tightly each binary operator binds; 0 for any other token. */
static const uint8_t binding_powers[TOKEN_KIND_COUNT] = {
    [TOK_BAR_BAR] = 1,       [TOK_AND_AND] = 2,    [TOK_BAR] = 3,         [TOK_CARET] = 4,   [TOK_AMPERSAND] = 5,
    [TOK_EQUAL_EQUAL] = 6,   [TOK_BANG_EQUAL] = 6, [TOK_LESS] = 7,        [TOK_GREATER] = 7, [TOK_LESS_EQUAL] = 7,
    [TOK_GREATER_EQUAL] = 7, [TOK_SHIFT_LEFT] = 8, [TOK_SHIFT_RIGHT] = 8, [TOK_PLUS] = 9,    [TOK_MINUS] = 9,
    [TOK_STAR] = 10,         [TOK_SLASH] = 10,     [TOK_PERCENT] = 10,
};

static HlslTerm parse_infix(Hlsl *h, uint32_t weakest)
{
    HlslTerm left = parse_prefixed(h);
    for (;;) {
        TokenKind kind = h->at.token.kind;
        Loc loc = h->at.token.loc;
        if (binding_powers[kind] < weakest ||
            (h->at.ends_at_greater && (kind == TOK_GREATER || kind == TOK_SHIFT_RIGHT)))
            return left;
        hlsl_advance(h);
        recovery_nest(&h->recovery);
        HlslTerm right = parse_infix(h, binding_powers[kind] + 1U);
        recovery_unnest(&h->recovery);
        left = hlsl_binary(h, kind, left, right, loc);
    }
}

/* A condition and its first side, which wait for the other. */
typedef struct OpenChoice {
    HlslTerm condition, if_true;
    Loc loc;
} OpenChoice;

static HlslTerm parse_assigned_term(Hlsl *h, HlslTerm target);

static inline HlslTerm parse_assignment_to(Hlsl *h, HlslTerm target)
{
    return h->at.token.kind < TOK_EQUAL ? target : parse_assigned_term(h, target);
}

static NO_INLINE HlslTerm parse_choices(Hlsl *h, HlslTerm term)
{
    ARRAY(OpenChoice) open = {0};
    while (hlsl_at(h, TOK_QUESTION)) {
        OpenChoice choice = {term, .loc = hlsl_expect(h, TOK_QUESTION)};
        choice.if_true = hlsl_parse_expression(h);
        hlsl_expect(h, TOK_COLON);
        PUSH(h->cx, open, choice);
        term = parse_infix(h, 1);
    }
    for (term = parse_assignment_to(h, term); open.count; open.count--)
        term = hlsl_conditional(h, LAST(open).condition, LAST(open).if_true, term, LAST(open).loc);
    return term;
}

/* conditional: binary ("?" expression ":" assignment)?   A chain of them is read in a loop. */
HlslTerm hlsl_parse_conditional(Hlsl *h)
{
    HlslTerm condition = parse_infix(h, 1);
    return hlsl_at(h, TOK_QUESTION) ? parse_choices(h, condition) : condition;
}

static NO_INLINE HlslTerm parse_assigned_term(Hlsl *h, HlslTerm target)
{
    TokenKind kind = h->at.token.kind;
    Loc loc = h->at.token.loc;
    hlsl_advance(h);
    HlslTerm value = hlsl_at(h, TOK_LEFT_BRACE) ? hlsl_parse_initializer(h, target.type) : hlsl_parse_assignment(h);
    return hlsl_assign(h, kind, target, value, loc);
}

/* assignment: conditional (assignment_operator (assignment | braces))? */
HlslTerm hlsl_parse_assignment(Hlsl *h)
{
    recovery_nest(&h->recovery);
    HlslTerm term = parse_assignment_to(h, hlsl_parse_conditional(h));
    recovery_unnest(&h->recovery);
    return term;
}

/* expression: assignment,+ */
HlslTerm hlsl_parse_expression(Hlsl *h)
{
    HlslTerm term = hlsl_parse_assignment(h);
    for (Loc loc = h->at.token.loc; hlsl_take(h, TOK_COMMA); loc = h->at.token.loc) {
        HlslTerm next = hlsl_settle(h, hlsl_parse_assignment(h));
        Expr *value = hlsl_value(h, next);
        bool is_idle = !(term.expr->flags & EXPR_HAS_EFFECT) || hlsl_is_poison(next);
        term =
            term_of(is_idle ? value : build_binary(h->tree, loc, OP_COMMA, value->type, term.expr, value), next.type);
    }
    return term;
}
