/* The syntax of templates: their arguments, and their declarations as far as those can be read without any. */
#include "hlsl/parse/templates.h"
#include "hlsl/check/telling.h"

Detour hlsl_begin_detour(Hlsl *h, NameScope *scope, uint32_t position, bool is_trying)
{
    Detour saved = {
        .at = h->at,
        .scope = h->scope,
        .body = h->body,
        .cbuffer = h->cbuffer,
        .is_trying = h->is_trying,
        .is_halted = h->recovery.is_halted,
        .is_muted = h->cx->diagnostics.is_muted,
    };
    recovery_nest(&h->recovery);
    h->scope = scope;
    h->body = (RoutineBody){&h->initializers};
    h->cbuffer = NULL;
    h->is_trying = h->cx->diagnostics.is_muted = is_trying;
    h->recovery.is_halted = h->at.ends_at_greater = false;
    hlsl_seek(h, position);
    return saved;
}

bool hlsl_end_detour(Hlsl *h, const Detour *saved)
{
    bool is_sound = !h->recovery.is_halted;
    h->at = saved->at;
    h->scope = saved->scope;
    h->body = saved->body;
    h->cbuffer = saved->cbuffer;
    h->is_trying = saved->is_trying;
    h->recovery.is_halted = saved->is_halted;
    h->cx->diagnostics.is_muted = saved->is_muted;
    recovery_unnest(&h->recovery);
    return is_sound;
}

/* Patterns */

bool hlsl_is_word_at(const Hlsl *h, uint32_t position, WordKind kind)
{
    return token_at(h, position)->kind == TOK_NAME && hlsl_word(token_at(h, position)->name).kind == kind;
}

bool hlsl_ends_pattern(const Token *token)
{
    return token->kind == TOK_COMMA || token->kind == TOK_GREATER || token->kind == TOK_SHIFT_RIGHT ||
           token->kind == TOK_RIGHT_PAREN || token->kind == TOK_RIGHT_BRACE || token->kind == TOK_END;
}

uint32_t hlsl_past_pattern(const Hlsl *h, uint32_t position)
{
    while (!hlsl_ends_pattern(token_at(h, position)))
        position = (token_at(h, position)->kind == TOK_LESS ? hlsl_past_angles : hlsl_past_group)(h, position);
    return position;
}

uint32_t hlsl_past_modifiers(const Hlsl *h, uint32_t position)
{
    for (;; position = hlsl_past_group(h, position)) {
        bool is_soft_modifier =
            hlsl_is_word_at(h, position, WORD_SOFT_MODIFIER) && token_at(h, position + 1)->kind == TOK_NAME;
        if (!is_soft_modifier && !hlsl_is_word_at(h, position, WORD_MODIFIER) &&
            token_at(h, position)->kind != TOK_LEFT_BRACKET)
            return position;
    }
}

uint32_t hlsl_parameter_named(const Template *generic, const Token *token)
{
    uint32_t index = token->kind == TOK_NAME ? 0 : generic->parameters.count;
    while (index < generic->parameters.count && generic->parameters.items[index].name != token->name)
        index++;
    return index;
}

/* Arguments */

HlslTerm hlsl_parse_template_argument(Hlsl *h)
{
    bool ended_at_greater = h->at.ends_at_greater;
    h->at.ends_at_greater = true;
    HlslTerm argument = {.type = hlsl_try_type(h)};
    if (!argument.type)
        argument = hlsl_parse_conditional(h);
    h->at.ends_at_greater = ended_at_greater;
    if (argument.expr && !hlsl_is_poison(argument) &&
        (argument.expr->kind != EXPR_CONSTANT || argument.type->form != FORM_SCALAR))
        return hlsl_error(h, argument.expr->loc, E_CONSTANT, "a template argument must be a type or a constant scalar");
    return argument;
}

/* template_arguments: "<" (type | expression),* ">" */
HlslTerms hlsl_parse_template_arguments(Hlsl *h)
{
    HlslTerms arguments = {0};
    recovery_nest(&h->recovery);
    hlsl_expect(h, TOK_LESS);
    while (!hlsl_at(h, TOK_GREATER) && !hlsl_at(h, TOK_SHIFT_RIGHT)) {
        HlslTerm argument = hlsl_parse_template_argument(h);
        PUSH(h->cx, arguments, argument);
        if (!hlsl_take(h, TOK_COMMA))
            break;
    }
    hlsl_close_angle(h);
    recovery_unnest(&h->recovery);
    return arguments;
}

/* Default arguments. In a template, one need only suit the instances that are called without it. */

void hlsl_skip_argument(Hlsl *h)
{
    hlsl_seek(h, hlsl_past_pattern(h, h->at.position));
    while (hlsl_at(h, TOK_GREATER) || hlsl_at(h, TOK_SHIFT_RIGHT))
        hlsl_seek(h, hlsl_past_pattern(h, h->at.position + 1));
}

HlslTerm hlsl_default_argument(Hlsl *h, const HlslRoutine *routine, uint32_t index)
{
    Formal *formal = &routine->formals.items[index];
    if (!formal->default_value.expr) {
        Detour detour = hlsl_begin_detour(h, routine->scope, formal->default_at, false);
        formal->default_value = hlsl_parse_initializer(h, formal->declared.type);
        hlsl_end_detour(h, &detour);
    }
    return formal->default_value;
}

/* Declarations */

/* template_parameter: ("typename" | "class" | type) name? ("=" argument)? */
static TemplateParameter parse_template_parameter(Hlsl *h)
{
    uint32_t start = h->at.position;
    uint32_t after_name = start + 1 + is_next(h, TOK_NAME);
    bool is_type = (h->at.word == WORD_TYPENAME || h->at.word == WORD_STRUCT) &&
                   (hlsl_ends_pattern(token_at(h, after_name)) || token_at(h, after_name)->kind == TOK_EQUAL);
    TemplateParameter parameter = {.type_at = is_type ? 0 : start};
    while (!hlsl_ends_pattern(&h->at.token) && !hlsl_at(h, TOK_EQUAL)) {
        parameter.name = hlsl_at(h, TOK_NAME) && h->at.position > start ? h->at.token.name : NULL;
        parameter.loc = h->at.token.loc;
        hlsl_seek(h, (hlsl_at(h, TOK_LESS) ? hlsl_past_angles : hlsl_past_group)(h, h->at.position));
    }
    if (hlsl_take(h, TOK_EQUAL)) {
        parameter.default_at = h->at.position;
        hlsl_seek(h, hlsl_past_pattern(h, h->at.position));
    }
    return parameter;
}

/* What can be told of a declaration without knowing its parameters. */
typedef struct Outline {
    const Name *owner; /* of a member that is defined outside its class */
    bool is_defined;
} Outline;

/* Finds the declared name: it is the last one before the formals, initialiser, body or end. */
static Outline skim_declaration(Hlsl *h, Template *generic)
{
    Outline outline = {0};
    while (hlsl_at(h, TOK_LEFT_BRACKET))
        hlsl_seek(h, hlsl_past_group(h, h->at.position));
    const Name *qualifier = NULL;
    for (;;) {
        if (hlsl_at(h, TOK_NAME)) {
            outline.owner = qualifier;
            generic->loc = h->at.token.loc;
            generic->name = h->at.word == WORD_OPERATOR ? hlsl_parse_operator_name(h) : h->at.token.name;
            generic->pattern_at = 0;
            qualifier = NULL;
            if (generic->name == h->at.token.name)
                hlsl_advance(h);
        } else if (hlsl_at(h, TOK_LESS)) {
            generic->pattern_at = h->at.position;
            hlsl_seek(h, hlsl_past_angles(h, h->at.position));
        } else if (hlsl_take(h, TOK_COLON_COLON)) {
            qualifier = generic->name;
        } else {
            break;
        }
    }
    generic->formals_at = hlsl_at(h, TOK_LEFT_PAREN) ? h->at.position : 0;
    uint32_t end = hlsl_past_statement(h, h->at.position);
    outline.is_defined = token_at(h, end - 1)->kind == TOK_RIGHT_BRACE || hlsl_at(h, TOK_EQUAL);
    hlsl_seek(h, end);
    return outline;
}

static Template *primary_named(const Hlsl *h, const Name *name)
{
    const Entity *entity = hlsl_find(h, name);
    if (!entity || entity->kind != ENTITY_OVERLOADS)
        return entity && entity->kind == ENTITY_TEMPLATE ? entity->generic : NULL;
    const Overload *overload = entity->overloads;
    while (overload && !overload->generic)
        overload = overload->next;
    return overload ? overload->generic : NULL;
}

/* Whether two lists of formals are as long, and each formal starts with the same word or with a template parameter. */
static bool have_alike_formals(const Hlsl *h, const Template *a, const Template *b)
{
    uint32_t left = a->formals_at;
    uint32_t right = b->formals_at;
    do {
        const Token *first = token_at(h, hlsl_past_modifiers(h, left + 1));
        const Token *second = token_at(h, hlsl_past_modifiers(h, right + 1));
        uint32_t parameter = hlsl_parameter_named(a, first);
        bool is_same_word = first->kind == second->kind && (first->kind != TOK_NAME || first->name == second->name);
        if (parameter != hlsl_parameter_named(b, second) || (parameter == a->parameters.count && !is_same_word))
            return false;
        left = hlsl_past_pattern(h, left + 1);
        right = hlsl_past_pattern(h, right + 1);
    } while (token_at(h, left)->kind == TOK_COMMA && token_at(h, right)->kind == TOK_COMMA);
    return token_at(h, left)->kind == token_at(h, right)->kind;
}

static bool is_declaration_of(const Hlsl *h, const Template *earlier, const Template *later)
{
    return earlier && !earlier->is_defined && earlier->parameters.count == later->parameters.count &&
           (!later->formals_at || have_alike_formals(h, earlier, later));
}

static const HlslType *subject_of_template(const Hlsl *h, const Template *generic)
{
    uint32_t first = generic->formals_at + 1;
    uint32_t position = hlsl_past_modifiers(h, first);
    for (; first < position; first++)
        if (hlsl_is_word_at(h, first, WORD_MODIFIER) && hlsl_word(token_at(h, first)->name).value == MOD_OUT)
            return NULL;
    const Token *token = token_at(h, position);
    TokenKind next = token_at(h, position + 1)->kind;
    bool is_fixed = token->kind == TOK_NAME && next != TOK_LESS && next != TOK_COLON_COLON &&
                    hlsl_parameter_named(generic, token) == generic->parameters.count;
    const Entity *entity = is_fixed ? hlsl_find(h, token->name) : NULL;
    return entity && entity->kind == ENTITY_TYPE && entity->type->form == FORM_RECORD ? entity->type : NULL;
}

/* The earlier declaration of the same template, if that lacks a definition. */
static Template *undefined_namesake(const Hlsl *h, const Template *generic)
{
    const Entity *entity = hlsl_own_entity(h->scope, generic->name);
    if (entity && entity->kind == ENTITY_TEMPLATE)
        return is_declaration_of(h, entity->generic, generic) ? entity->generic : NULL;
    if (!entity || !generic->formals_at)
        return NULL;
    const Overload *overload = hlsl_overloads_for(h, entity, subject_of_template(h, generic));
    while (overload && !is_declaration_of(h, overload->generic, generic))
        overload = overload->next_alike;
    return overload ? overload->generic : NULL;
}

/* A definition takes the place of an earlier declaration, whose default arguments it keeps. */
static void redeclare_template(Hlsl *h, Template *earlier, const Template *later)
{
    for (uint32_t i = 0; i < MIN(earlier->parameters.count, later->parameters.count); i++)
        if (!later->parameters.items[i].default_at)
            later->parameters.items[i].default_at = earlier->parameters.items[i].default_at;
    earlier->parameters = later->parameters;
    earlier->start = later->start;
    earlier->formals_at = later->formals_at;
    earlier->is_defined = later->is_defined;

    /* The instances that were named meanwhile now get their definitions. */
    for (uint32_t i = 0, count = earlier->instances.count; i < count && later->is_defined && !later->formals_at; i++) {
        NameScope *instance = earlier->instances.items[i];
        for (uint32_t at = 0; at < instance->arguments.count; at++)
            hlsl_name_argument(h, instance, &earlier->parameters.items[at], instance->arguments.items[at]);
        hlsl_parse_instance(h, earlier, instance, false);
    }
}

static void declare_template(Hlsl *h, Template *generic, const Outline *outline)
{
    Template *primary = primary_named(h, outline->owner ? outline->owner : generic->name);
    Template *earlier = undefined_namesake(h, generic);
    if (hears_names(h->cx) && !outline->owner)
        hlsl_tell_template(h, generic, generic->pattern_at ? primary : earlier);
    if (hears_names(h->cx))
        hlsl_tell_template_parameters(h, generic);
    if ((outline->owner || generic->pattern_at) && !primary) {
        error_at(h->cx, generic->loc, E_DECLARATION, "there is no template that this '%s' belongs to",
                 generic->name->text);
    } else if (outline->owner) {
        PUSH(h->cx, primary->definitions, generic);
        for (uint32_t i = 0, count = primary->instances.count; i < count; i++)
            hlsl_define_member(h, generic, primary->instances.items[i]);
    } else if (generic->pattern_at && generic->parameters.count) {
        PUSH(h->cx, primary->partial_specializations, generic);
    } else if (generic->pattern_at) {
        PUSH(h->cx, primary->full_specializations, generic);
    } else if (earlier) {
        redeclare_template(h, earlier, generic);
    } else if (generic->formals_at) {
        hlsl_add_overload(h, generic->name, (Overload){.generic = generic, .subject = subject_of_template(h, generic)},
                          generic->loc);
    } else {
        hlsl_declare(h, generic->name, ENTITY_TEMPLATE, NULL, generic->loc)->generic = generic;
    }
}

/* template: "template" "<" template_parameter,* ">" declaration */
void hlsl_parse_template(Hlsl *h)
{
    Template *generic = NEW(h->cx, Template);
    generic->scope = h->scope;
    hlsl_advance(h);
    hlsl_expect(h, TOK_LESS);
    while (!hlsl_ends_pattern(&h->at.token)) {
        TemplateParameter parameter = parse_template_parameter(h);
        PUSH(h->cx, generic->parameters, parameter);
        hlsl_take(h, TOK_COMMA);
    }
    if (!hlsl_take(h, TOK_SHIFT_RIGHT))
        hlsl_expect(h, TOK_GREATER);
    if (hlsl_is_word_at(h, h->at.position, WORD_TEMPLATE))
        error_at(h->cx, h->at.token.loc, E_UNSUPPORTED, "a member template must be defined inside its class");

    generic->start = h->at.position;
    Outline outline = skim_declaration(h, generic);
    generic->is_defined = outline.is_defined;
    if (!generic->name)
        hlsl_expected(h, "a declaration");
    else if (!h->recovery.is_halted)
        declare_template(h, generic, &outline);
}
