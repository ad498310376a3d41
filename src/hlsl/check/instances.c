/* The instances of templates: which definition each has, and the scope that it is parsed in. */
#include "hlsl/parse/templates.h"

/* Arguments */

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
    Detour detour = hlsl_begin_detour(h, scope, parameter->default_at, true);
    if (!given.type && parameter->default_at)
        given = hlsl_parse_template_argument(h);
    if (given.expr && parameter->type_at) {
        hlsl_seek(h, parameter->type_at);
        const HlslType *type = hlsl_try_type(h);
        given = type && type->form == FORM_SCALAR ? hlsl_convert(h, given, type) : (HlslTerm){0};
    }
    bool is_sound = hlsl_end_detour(h, &detour);
    return is_sound && given.type && !hlsl_is_poison(given) && !given.expr == !parameter->type_at ? given
                                                                                                  : (HlslTerm){0};
}

void hlsl_name_argument(Hlsl *h, NameScope *scope, const TemplateParameter *parameter, HlslTerm argument)
{
    Entity meaning = {argument.expr ? ENTITY_TERM : ENTITY_TYPE, .loc = parameter->loc, .type = argument.type,
                      .home = scope, .expr = argument.expr};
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
        hlsl_name_argument(h, scope, parameter, argument);
    }
    return scope;
}

/* Instances */

static NameScope *match_specialization(Hlsl *h, const Template *special, HlslTerms arguments)
{
    Deduction d = hlsl_new_deduction(h, special);
    hlsl_deduce_list(&d, special->pattern_at, arguments);
    NameScope *scope = bind_arguments(h, special, d.found);
    if (!scope)
        return NULL;
    Detour detour = hlsl_begin_detour(h, scope, special->pattern_at, true);
    HlslTerms pattern = hlsl_parse_template_arguments(h);
    return hlsl_end_detour(h, &detour) && are_same_arguments(pattern, arguments) ? scope : NULL;
}

/* A pattern may name instances, so it is read no sooner than it is needed. */
static void read_full_patterns(Hlsl *h, Template *primary)
{
    while (primary->patterns_read < primary->full_specializations.count) {
        Template *special = primary->full_specializations.items[primary->patterns_read++];
        h->trace_count++;
        Detour detour = hlsl_begin_detour(h, special->scope, special->pattern_at, true);
        special->pattern = hlsl_parse_template_arguments(h);
        if (!hlsl_end_detour(h, &detour))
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

void hlsl_parse_instance(Hlsl *h, const Template *definition, NameScope *scope, bool is_trying)
{
    Detour detour = hlsl_begin_detour(h, scope, definition->start, is_trying);
    hlsl_parse_declaration(h, NULL);
    if (!hlsl_end_detour(h, &detour))
        scope->instance = NULL;
}

void hlsl_define_member(Hlsl *h, const Template *definition, const NameScope *instance)
{
    NameScope *scope = bind_arguments(h, definition, instance->arguments);
    if (scope)
        hlsl_parse_instance(h, definition, scope, false);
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
    h->trace_count++;
    const Template *definition = choose_definition(h, generic, &scope);
    scope->origin = generic;
    instance_slot(h, generic, scope->arguments)->pointer = scope;
    hlsl_parse_instance(h, definition, scope, generic->formals_at != 0);
    if (definition != generic)
        return scope;
    PUSH(h->cx, generic->instances, scope);
    for (uint32_t i = 0; i < generic->definitions.count; i++)
        hlsl_define_member(h, generic->definitions.items[i], scope);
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
    Deduction d = hlsl_new_deduction(h, generic);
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
        hlsl_deduce_list(&d, generic->formals_at, types);
    }
    NameScope *scope = bind_arguments(h, generic, d.found);
    const Entity *instance = scope ? find_or_make_instance(h, generic, scope)->instance : NULL;
    return instance && instance->kind == ENTITY_OVERLOADS ? instance->overloads->routine : NULL;
}
