/* Templates. Only a template's position among the tokens is kept: each instance parses it again, in a scope where the
 * parameters have their meanings. Deduction matches those tokens against types, and parsing then checks the result. */
#include "hlsl/declarations.h"

typedef struct TemplateParameter {
    const Name *name;
    uint32_t type_at;    /* of a value's type; 0 for a type parameter */
    uint32_t default_at; /* 0 for none */
} TemplateParameter;

struct Template {
    const Name *name;
    NameScope *scope;
    ARRAY(TemplateParameter) parameters;
    uint32_t start;      /* of the declaration */
    uint32_t pattern_at; /* the "<" after a specialization's name */
    uint32_t formals_at; /* a function's "(" */
    bool is_defined;
    HlslTerms pattern;    /* of a specialization with no parameters, once it is read */
    Template *next_alike; /* such a one with the same hash */
    ARRAY(Template *) partial_specializations;
    ARRAY(Template *) full_specializations;
    uint32_t patterns_read; /* of those */
    Map full_by_hash;
    ARRAY(Template *) definitions; /* of a class's members, outside it */
    ARRAY(NameScope *) instances;
    Map instances_by_hash;
};

/* The state of the parser that reading a template disturbs. */
typedef struct Detour {
    Cursor at;
    NameScope *scope;
    RoutineBody body;
    OpenBlock *cbuffer;
    bool is_trying, is_halted, is_muted;
} Detour;

static Detour begin_detour(Hlsl *h, NameScope *scope, uint32_t position, bool is_trying)
{
    Detour saved = {
        h->at, h->scope, h->body, h->cbuffer, h->is_trying, h->recovery.is_halted, h->cx->diagnostics.is_muted};
    recovery_nest(&h->recovery);
    h->scope = scope;
    h->body = (RoutineBody){&h->initializers};
    h->cbuffer = NULL;
    h->is_trying = h->cx->diagnostics.is_muted = is_trying;
    h->recovery.is_halted = h->at.ends_at_greater = false;
    hlsl_seek(h, position);
    return saved;
}

/* Returns whether what was read had a good syntax. */
static bool end_detour(Hlsl *h, const Detour *saved)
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

/* Arguments */

static HlslTerm parse_template_argument(Hlsl *h)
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
        HlslTerm argument = parse_template_argument(h);
        PUSH(h->cx, arguments, argument);
        if (!hlsl_take(h, TOK_COMMA))
            break;
    }
    hlsl_close_angle(h);
    recovery_unnest(&h->recovery);
    return arguments;
}

static uint64_t argument_identity(HlslTerm argument)
{
    if (hlsl_is_poison(argument))
        return 0;
    return argument.expr ? argument.expr->constant->values[0].u : (uintptr_t)argument.type;
}

static uint64_t hash_arguments(HlslTerms arguments)
{
    uint64_t hash = 0;
    FOR_EACH (const HlslTerm, argument, arguments)
        hash = hash_mix(hash, argument_identity(*argument));
    return hash | 1;
}

static bool are_same_arguments(HlslTerms a, HlslTerms b)
{
    for (uint32_t i = 0; i < MIN(a.count, b.count); i++)
        if (hlsl_is_poison(a.items[i]) || !a.items[i].expr != !b.items[i].expr ||
            argument_identity(a.items[i]) != argument_identity(b.items[i]))
            return false;
    return a.count <= b.count;
}

/* Completes an argument from the parameter's default, and converts a value to the parameter's type. */
static HlslTerm settled_argument(Hlsl *h, NameScope *scope, const TemplateParameter *parameter, HlslTerm given)
{
    Detour detour = begin_detour(h, scope, parameter->default_at, true);
    if (!given.type && parameter->default_at)
        given = parse_template_argument(h);
    if (given.expr && parameter->type_at) {
        hlsl_seek(h, parameter->type_at);
        const HlslType *type = hlsl_try_type(h);
        given = type && type->form == FORM_SCALAR ? hlsl_convert(h, given, type) : (HlslTerm){0};
    }
    bool is_sound = end_detour(h, &detour);
    return is_sound && given.type && !hlsl_is_poison(given) && !given.expr == !parameter->type_at ? given
                                                                                                  : (HlslTerm){0};
}

static void name_argument(Hlsl *h, NameScope *scope, const TemplateParameter *parameter, HlslTerm argument)
{
    Entity meaning = {argument.expr ? ENTITY_TERM : ENTITY_TYPE, .type = argument.type, .home = scope,
                      .expr = argument.expr};
    if (parameter->name)
        hlsl_bind(h, scope, parameter->name, arena_copy(&h->cx->arena, &meaning, sizeof meaning));
}

/* The scope in which the parameters mean the arguments; NULL if those do not fit. Any that is missing has no type. */
static NameScope *bind_arguments(Hlsl *h, const Template *generic, HlslTerms given)
{
    if (given.count > generic->parameters.count)
        return NULL;
    NameScope *scope = hlsl_new_scope(h, SCOPE_INSTANCE, generic->scope);
    for (uint32_t i = 0; i < generic->parameters.count; i++) {
        const TemplateParameter *parameter = &generic->parameters.items[i];
        HlslTerm argument = settled_argument(h, scope, parameter, i < given.count ? given.items[i] : (HlslTerm){0});
        if (!argument.type)
            return NULL;
        PUSH(h->cx, scope->arguments, argument);
        name_argument(h, scope, parameter, argument);
    }
    return scope;
}

/* Deduction */

typedef struct Deduction {
    Hlsl *h;
    const Template *generic;
    HlslTerms found;
} Deduction;

static Deduction new_deduction(Hlsl *h, const Template *generic)
{
    uint32_t count = generic->parameters.count;
    return (Deduction){h, generic, {NEW_ARRAY(h->cx, HlslTerm, count), count, count}};
}

static HlslTerm size_argument(Hlsl *h, uint32_t size)
{
    return term_of(hlsl_uint(h, NO_LOC, size), hlsl_scalar(h, OF_UINT));
}

/* The template arguments that would spell the type. */
static HlslTerms arguments_of(Hlsl *h, const HlslType *type)
{
    HlslTerms arguments = {0};
    if (type->record)
        return type->record->scope->parent->arguments;
    const HlslType *first = is_arithmetic(type) ? hlsl_scalar(h, type->element) : type->inner;
    if (first)
        PUSH(h->cx, arguments, term_of(NULL, first));
    if (type->form == FORM_MATRIX)
        PUSH(h->cx, arguments, size_argument(h, type->rows));
    PUSH(h->cx, arguments, size_argument(h, is_arithmetic(type) ? type->columns : type->length));
    return arguments;
}

static bool is_word_at(const Hlsl *h, uint32_t position, WordKind kind)
{
    return token_at(h, position)->kind == TOK_NAME && hlsl_word(token_at(h, position)->name).kind == kind;
}

static bool ends_pattern(const Token *token)
{
    return token->kind == TOK_COMMA || token->kind == TOK_GREATER || token->kind == TOK_SHIFT_RIGHT ||
           token->kind == TOK_RIGHT_PAREN || token->kind == TOK_RIGHT_BRACE || token->kind == TOK_END;
}

static uint32_t past_pattern(const Hlsl *h, uint32_t position)
{
    while (!ends_pattern(token_at(h, position)))
        position = (token_at(h, position)->kind == TOK_LESS ? hlsl_past_angles : hlsl_past_group)(h, position);
    return position;
}

/* The index of the parameter that the token names, or their count. */
static uint32_t parameter_named(const Template *generic, const Token *token)
{
    uint32_t index = token->kind == TOK_NAME ? 0 : generic->parameters.count;
    while (index < generic->parameters.count && generic->parameters.items[index].name != token->name)
        index++;
    return index;
}

static void deduce_name(Deduction *d, const Token *token, HlslTerm actual)
{
    uint32_t index = parameter_named(d->generic, token);
    if (index < d->found.count && !d->found.items[index].type)
        d->found.items[index] = actual;
}

static void deduce_list(Deduction *d, uint32_t position, HlslTerms actual);

static uint32_t past_modifiers(const Hlsl *h, uint32_t position)
{
    for (;; position = hlsl_past_group(h, position)) {
        bool is_soft_modifier =
            is_word_at(h, position, WORD_SOFT_MODIFIER) && token_at(h, position + 1)->kind == TOK_NAME;
        if (!is_soft_modifier && !is_word_at(h, position, WORD_MODIFIER) &&
            token_at(h, position)->kind != TOK_LEFT_BRACKET)
            return position;
    }
}

/* Matches a pattern such as `const vector<T, N> a[M]`. What it cannot read deduces nothing. */
static void deduce(Deduction *d, uint32_t position, HlslTerm actual)
{
    Hlsl *h = d->h;
    position = past_modifiers(h, position);
    uint32_t first = position;
    while (token_at(h, position + 1)->kind == TOK_COLON_COLON)
        position += 2;
    bool has_arguments = token_at(h, position + 1)->kind == TOK_LESS;
    uint32_t rest = has_arguments ? hlsl_past_angles(h, position + 1) : position + 1;
    if (token_at(h, rest)->kind == TOK_COLON_COLON)
        return;
    rest += token_at(h, rest)->kind == TOK_NAME;
    for (; token_at(h, rest)->kind == TOK_LEFT_BRACKET && actual.type->form == FORM_ARRAY;
         rest = hlsl_past_group(h, rest)) {
        deduce_name(d, token_at(h, rest + 1), size_argument(h, actual.type->length));
        actual.type = actual.type->inner;
    }
    if (has_arguments && !actual.expr)
        deduce_list(d, position + 1, arguments_of(h, actual.type));
    else if (position == first)
        deduce_name(d, token_at(h, position), actual);
}

/* `position` is that of the bracket that opens the list. */
static void deduce_list(Deduction *d, uint32_t position, HlslTerms actual)
{
    recovery_nest(&d->h->recovery);
    for (uint32_t i = 0; i < actual.count && (!i || token_at(d->h, position)->kind == TOK_COMMA); i++) {
        if (actual.items[i].type)
            deduce(d, position + 1, actual.items[i]);
        position = past_pattern(d->h, position + 1);
    }
    recovery_unnest(&d->h->recovery);
}

/* Instances */

static NameScope *match_specialization(Hlsl *h, const Template *special, HlslTerms arguments)
{
    Deduction d = new_deduction(h, special);
    deduce_list(&d, special->pattern_at, arguments);
    NameScope *scope = bind_arguments(h, special, d.found);
    if (!scope)
        return NULL;
    Detour detour = begin_detour(h, scope, special->pattern_at, true);
    HlslTerms pattern = hlsl_parse_template_arguments(h);
    return end_detour(h, &detour) && are_same_arguments(pattern, arguments) ? scope : NULL;
}

/* A pattern may name instances, so it is read no sooner than it is needed. */
static void read_full_patterns(Hlsl *h, Template *primary)
{
    while (primary->patterns_read < primary->full_specializations.count) {
        Template *special = primary->full_specializations.items[primary->patterns_read++];
        Detour detour = begin_detour(h, special->scope, special->pattern_at, true);
        special->pattern = hlsl_parse_template_arguments(h);
        if (!end_detour(h, &detour))
            continue;
        MapValue *alike = map_at(h->cx, &primary->full_by_hash, hash_arguments(special->pattern));
        special->next_alike = alike->pointer;
        alike->pointer = special;
    }
}

/* A pattern can leave out the last arguments. */
static const Template *full_specialization(const Template *primary, HlslTerms arguments)
{
    for (HlslTerms first = arguments; primary->patterns_read; first.count--) {
        const Template *special = map_get(&primary->full_by_hash, hash_arguments(first)).pointer;
        while (special && !are_same_arguments(special->pattern, arguments))
            special = special->next_alike;
        if (special || !first.count)
            return special;
    }
    return NULL;
}

/* Of the specializations that match, the one with the fewest parameters is taken for the most special. */
static const Template *choose_definition(Hlsl *h, const Template *primary, NameScope **scope)
{
    HlslTerms arguments = (*scope)->arguments;
    const Template *chosen = full_specialization(primary, arguments);
    if (chosen) {
        *scope = hlsl_new_scope(h, SCOPE_INSTANCE, chosen->scope);
        (*scope)->arguments = arguments;
        return chosen;
    }
    chosen = primary;
    FOR_EACH (Template *, special, primary->partial_specializations) {
        if (chosen != primary && chosen->parameters.count <= (*special)->parameters.count)
            continue;
        NameScope *matched = match_specialization(h, *special, arguments);
        if (matched) {
            chosen = *special;
            *scope = matched;
            matched->arguments = arguments;
        }
    }
    return chosen;
}

static void parse_instance(Hlsl *h, const Template *definition, NameScope *scope, bool is_trying)
{
    Detour detour = begin_detour(h, scope, definition->start, is_trying);
    hlsl_parse_declaration(h, NULL);
    if (!end_detour(h, &detour))
        scope->instance = NULL;
}

static void define_member(Hlsl *h, const Template *definition, const NameScope *instance)
{
    NameScope *scope = bind_arguments(h, definition, instance->arguments);
    if (scope)
        parse_instance(h, definition, scope, false);
}

static MapValue *instance_slot(Hlsl *h, Template *generic, HlslTerms arguments)
{
    for (uint64_t hash = hash_arguments(arguments);; hash = hash_mix(hash, 1)) {
        MapValue *slot = map_at(h->cx, &generic->instances_by_hash, hash | 1);
        if (!slot->pointer || are_same_arguments(arguments, ((const NameScope *)slot->pointer)->arguments))
            return slot;
    }
}

static const NameScope *find_or_make_instance(Hlsl *h, Template *generic, NameScope *scope)
{
    read_full_patterns(h, generic);
    const NameScope *known = instance_slot(h, generic, scope->arguments)->pointer;
    if (known)
        return known;
    const Template *definition = choose_definition(h, generic, &scope);
    scope->origin = generic;
    instance_slot(h, generic, scope->arguments)->pointer = scope;
    parse_instance(h, definition, scope, generic->formals_at != 0);
    if (definition != generic)
        return scope;
    PUSH(h->cx, generic->instances, scope);
    for (uint32_t i = 0; i < generic->definitions.count; i++)
        define_member(h, generic->definitions.items[i], scope);
    return scope;
}

const Entity *hlsl_instantiate(Hlsl *h, Template *generic, HlslTerms arguments, Loc loc)
{
    FOR_EACH (const HlslTerm, argument, arguments)
        if (hlsl_is_poison(*argument))
            return NULL;
    uint32_t errors = h->cx->diagnostics.error_count;
    NameScope *scope = h->recovery.is_halted ? NULL : bind_arguments(h, generic, arguments);
    const Entity *instance = scope ? find_or_make_instance(h, generic, scope)->instance : NULL;
    if (errors != h->cx->diagnostics.error_count)
        note_at(h->cx, loc, "in the instance of '%s' that is asked for here", generic->name->text);
    else if (!instance)
        error_at(h->cx, loc, E_TYPE, "'%s' has no instance for these template arguments", generic->name->text);
    return instance;
}

HlslRoutine *hlsl_instantiate_call(Hlsl *h, Template *generic, const Invocation *call)
{
    Deduction d = new_deduction(h, generic);
    if (call->template_arguments.count > d.found.count)
        return NULL;
    for (uint32_t i = 0; i < call->template_arguments.count; i++)
        d.found.items[i] = call->template_arguments.items[i];

    /* A literal deduces only what no other argument has. */
    HlslTerms types = {NEW_ARRAY(h->cx, HlslTerm, call->count), call->count};
    for (int takes_literals = 0; takes_literals < 2; takes_literals++) {
        for (uint32_t i = 0; i < call->count; i++) {
            const HlslType *settled = hlsl_settle(h, call->arguments[i]).type;
            types.items[i].type = takes_literals || settled == call->arguments[i].type ? settled : NULL;
        }
        deduce_list(&d, generic->formals_at, types);
    }
    NameScope *scope = bind_arguments(h, generic, d.found);
    const Entity *instance = scope ? find_or_make_instance(h, generic, scope)->instance : NULL;
    return instance && instance->kind == ENTITY_OVERLOADS ? instance->overloads->routine : NULL;
}

/* Default arguments. In a template, one need only suit the instances that are called without it. */

void hlsl_skip_argument(Hlsl *h)
{
    hlsl_seek(h, past_pattern(h, h->at.position));
    while (hlsl_at(h, TOK_GREATER) || hlsl_at(h, TOK_SHIFT_RIGHT))
        hlsl_seek(h, past_pattern(h, h->at.position + 1));
}

HlslTerm hlsl_default_argument(Hlsl *h, const HlslRoutine *routine, uint32_t index)
{
    Formal *formal = &routine->formals.items[index];
    if (!formal->default_value.expr) {
        Detour detour = begin_detour(h, routine->scope, formal->default_at, false);
        formal->default_value = hlsl_parse_initializer(h, formal->declared.type);
        end_detour(h, &detour);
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
                   (ends_pattern(token_at(h, after_name)) || token_at(h, after_name)->kind == TOK_EQUAL);
    TemplateParameter parameter = {.type_at = is_type ? 0 : start};
    while (!ends_pattern(&h->at.token) && !hlsl_at(h, TOK_EQUAL)) {
        parameter.name = hlsl_at(h, TOK_NAME) && h->at.position > start ? h->at.token.name : NULL;
        hlsl_seek(h, (hlsl_at(h, TOK_LESS) ? hlsl_past_angles : hlsl_past_group)(h, h->at.position));
    }
    if (hlsl_take(h, TOK_EQUAL)) {
        parameter.default_at = h->at.position;
        hlsl_seek(h, past_pattern(h, h->at.position));
    }
    return parameter;
}

/* What can be told of a declaration without knowing its parameters. */
typedef struct Outline {
    const Name *owner; /* of a member that is defined outside its class */
    Loc loc;
    bool is_defined;
} Outline;

/* Finds the declared name: it is the last one before the formals, initialiser, body or end. */
static Outline skim_declaration(Hlsl *h, Template *generic)
{
    Outline outline = {.loc = h->at.token.loc};
    while (hlsl_at(h, TOK_LEFT_BRACKET))
        hlsl_seek(h, hlsl_past_group(h, h->at.position));
    const Name *qualifier = NULL;
    for (;;) {
        if (hlsl_at(h, TOK_NAME)) {
            outline = (Outline){qualifier, h->at.token.loc};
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
        const Token *first = token_at(h, past_modifiers(h, left + 1));
        const Token *second = token_at(h, past_modifiers(h, right + 1));
        uint32_t parameter = parameter_named(a, first);
        bool is_same_word = first->kind == second->kind && (first->kind != TOK_NAME || first->name == second->name);
        if (parameter != parameter_named(b, second) || (parameter == a->parameters.count && !is_same_word))
            return false;
        left = past_pattern(h, left + 1);
        right = past_pattern(h, right + 1);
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
    uint32_t position = past_modifiers(h, first);
    for (; first < position; first++)
        if (is_word_at(h, first, WORD_MODIFIER) && hlsl_word(token_at(h, first)->name).value == MOD_OUT)
            return NULL;
    const Token *token = token_at(h, position);
    TokenKind next = token_at(h, position + 1)->kind;
    bool is_fixed = token->kind == TOK_NAME && next != TOK_LESS && next != TOK_COLON_COLON &&
                    parameter_named(generic, token) == generic->parameters.count;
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
            name_argument(h, instance, &earlier->parameters.items[at], instance->arguments.items[at]);
        parse_instance(h, earlier, instance, false);
    }
}

static void declare_template(Hlsl *h, Template *generic, const Outline *outline)
{
    Template *primary = primary_named(h, outline->owner ? outline->owner : generic->name);
    Template *earlier = undefined_namesake(h, generic);
    if ((outline->owner || generic->pattern_at) && !primary) {
        error_at(h->cx, outline->loc, E_DECLARATION, "there is no template that this '%s' belongs to",
                 generic->name->text);
    } else if (outline->owner) {
        PUSH(h->cx, primary->definitions, generic);
        for (uint32_t i = 0, count = primary->instances.count; i < count; i++)
            define_member(h, generic, primary->instances.items[i]);
    } else if (generic->pattern_at && generic->parameters.count) {
        PUSH(h->cx, primary->partial_specializations, generic);
    } else if (generic->pattern_at) {
        PUSH(h->cx, primary->full_specializations, generic);
    } else if (earlier) {
        redeclare_template(h, earlier, generic);
    } else if (generic->formals_at) {
        hlsl_add_overload(h, generic->name, (Overload){.generic = generic, .subject = subject_of_template(h, generic)},
                          outline->loc);
    } else {
        hlsl_declare(h, generic->name, ENTITY_TEMPLATE, NULL, outline->loc)->generic = generic;
    }
}

/* template: "template" "<" template_parameter,* ">" declaration */
void hlsl_parse_template(Hlsl *h)
{
    Template *generic = NEW(h->cx, Template);
    generic->scope = h->scope;
    hlsl_advance(h);
    hlsl_expect(h, TOK_LESS);
    while (!ends_pattern(&h->at.token)) {
        TemplateParameter parameter = parse_template_parameter(h);
        PUSH(h->cx, generic->parameters, parameter);
        hlsl_take(h, TOK_COMMA);
    }
    if (!hlsl_take(h, TOK_SHIFT_RIGHT))
        hlsl_expect(h, TOK_GREATER);
    if (is_word_at(h, h->at.position, WORD_TEMPLATE))
        error_at(h->cx, h->at.token.loc, E_UNSUPPORTED, "a member template must be defined inside its class");

    generic->start = h->at.position;
    Outline outline = skim_declaration(h, generic);
    generic->is_defined = outline.is_defined;
    if (!generic->name)
        hlsl_expected(h, "a declaration");
    else if (!h->recovery.is_halted)
        declare_template(h, generic, &outline);
}
