/* Functions and methods. */
#include "hlsl/check/telling.h"
#include "hlsl/declarations.h"

static bool is_aliased(const Declared *declared)
{
    const HlslAttribute *decoration = hlsl_attribute(declared->attributes, ATTR_EXT_DECORATE);
    bool is_marked = decoration && decoration->arguments[0]->constant->values[0].u == SpvDecorationAliased;
    return (declared->modifiers & MOD_GROUPSHARED) || (is_marked && (declared->modifiers & MOD_OUT));
}

/* A texture or a sampler is passed as its own place unless the body assigns to it, so that it needs no inlining. */
static Direction direction_of(const Declared *declared)
{
    const HlslType *element = innermost_type(declared->type);
    if (element->object == OBJECT_STREAM)
        return DIRECTION_IN;
    if ((declared->type->core->holds & BIT(TYPE_OBJECT)) || is_aliased(declared))
        return DIRECTION_REFERENCE;
    if (declared->modifiers & MOD_OUT)
        return declared->modifiers & MOD_IN ? DIRECTION_INOUT : DIRECTION_OUT;
    return element->form == FORM_OBJECT && element->object <= OBJECT_ACCELERATION ? DIRECTION_REFERENCE : DIRECTION_IN;
}

/* formal: modifiers base_type declarator ("=" initializer)? */
static Formal parse_formal(Hlsl *h)
{
    Formal formal = {0};
    Declared *declared = &formal.declared;
    hlsl_parse_modifiers(h, declared);
    hlsl_parse_base_type(h, declared);
    hlsl_parse_declarator(h, declared, false);
    hlsl_check_site(h, declared, AT_PARAMETER);
    bool may_be_open = direction_of(declared) == DIRECTION_REFERENCE && declared->type->form == FORM_ARRAY;
    bool may_be_unfinished = declared->type->form == FORM_RECORD; /* until the body */
    if (!may_be_open && !may_be_unfinished && !hlsl_check_storable(h, declared))
        declared->type = &hlsl_poison_type;
    if (!hlsl_take(h, TOK_EQUAL))
        return formal;
    formal.default_at = h->at.position;
    if (h->scope->is_in_template) {
        hlsl_skip_argument(h);
        return formal;
    }
    formal.default_value = hlsl_parse_initializer(h, declared->type);
    hlsl_parse_annotations(h, declared);
    if (h->rules.needs_constant_defaults && !hlsl_is_poison(formal.default_value) &&
        formal.default_value.expr->kind != EXPR_CONSTANT)
        error_at(h->cx, declared->loc, E_CONSTANT, "a default argument must be a constant");
    return formal;
}

/* formals: "(" ("void" | formal,*) ")" */
static void parse_formals(Hlsl *h, HlslRoutine *routine)
{
    hlsl_expect(h, TOK_LEFT_PAREN);
    if (h->at.word == WORD_VOID && is_next(h, TOK_RIGHT_PAREN))
        hlsl_advance(h);
    uint32_t base = h->formals.count;
    while (!hlsl_at(h, TOK_RIGHT_PAREN)) {
        Formal formal = parse_formal(h);
        if (h->formals.count > base && LAST(h->formals).default_at && !formal.default_at)
            error_at(h->cx, formal.declared.loc, E_DECLARATION,
                     "this parameter needs a default, as the one before has");
        PUSH(h->cx, h->formals, formal);
        if (!hlsl_take(h, TOK_COMMA))
            break;
    }
    POP_INTO(h->cx, routine->formals, h->formals, base);
    hlsl_expect(h, TOK_RIGHT_PAREN);
}

void hlsl_register_routine(Hlsl *h, HlslRoutine *routine)
{
    const Declared *declared = &routine->declared;
    Function header = {.name = declared->name, .result = declared->type->core, .loc = declared->loc};
    header.precision = (uint8_t)hlsl_precision(declared->type);
    header.is_precise = declared->modifiers & MOD_PRECISE;
    header.hints = hlsl_attribute(declared->attributes, ATTR_NEVER_INLINE) ? SpvFunctionControlDontInlineMask : 0;
    header.parameters = NEW_ARRAY(h->cx, Variable *, routine->formals.count + 1);
    if (routine->owner && !(declared->modifiers & MOD_STATIC)) {
        routine->self =
            tree_new_variable(h->tree, name_of(h->cx, "this"), routine->owner->core, STORAGE_PARAMETER, declared->loc);
        routine->self->direction = DIRECTION_REFERENCE;
        header.parameters[header.parameter_count++] = routine->self;
    }
    FOR_EACH (Formal, formal, routine->formals) {
        if (formal->declared.modifiers & MODS_MESH_OUTPUT)
            continue;
        formal->variable = hlsl_new_variable(h, &formal->declared, STORAGE_PARAMETER);
        formal->variable->direction = (uint8_t)direction_of(&formal->declared);
        formal->variable->is_borrowed = formal->variable->direction & DIRECTION_OUT;
        header.parameters[header.parameter_count++] = formal->variable;
    }
    routine->function = tree_new_function(h->tree, &header);
    PUSH(h->cx, h->routines, routine);
}

static uint64_t key_of_routine(const Entity *overloads, const HlslRoutine *routine)
{
    uint64_t key = (uintptr_t)overloads;
    FOR_EACH (const Formal, formal, routine->formals)
        key = hlsl_signature_key(key, formal->declared.type);
    return key;
}

void hlsl_add_overload(Hlsl *h, const Name *name, Overload overload, Loc loc)
{
    Entity *entity = hlsl_own_entity(h->scope, name);
    if (!entity || entity->kind != ENTITY_OVERLOADS)
        entity = hlsl_declare(h, name, ENTITY_OVERLOADS, NULL, loc);
    if (overload.routine) {
        MapValue *latest = map_at(h->cx, &h->signatures, key_of_routine(entity, overload.routine));
        overload.routine->namesake = latest->pointer;
        latest->pointer = overload.routine;
    }
    MapValue *alike = map_at(h->cx, &h->subjects, hlsl_signature_key((uintptr_t)entity, overload.subject));
    overload.next = entity->overloads;
    overload.next_alike = alike->pointer;
    alike->pointer = entity->overloads = arena_copy(&h->cx->arena, &overload, sizeof overload);
    if (h->scope->kind == SCOPE_INSTANCE) /* in its own body, the name still means all the overloads */
        hlsl_bind(h, h->scope, name, NULL);
}

const Overload *hlsl_overloads_for(const Hlsl *h, const Entity *overloads, const HlslType *subject)
{
    return map_get(&h->subjects, hlsl_signature_key((uintptr_t)overloads, subject)).pointer;
}

static const HlslType *subject_of_routine(const HlslRoutine *routine)
{
    const Declared *first = routine->formals.count ? &routine->formals.items[0].declared : NULL;
    return first && first->type->form == FORM_RECORD && direction_of(first) != DIRECTION_OUT ? first->type : NULL;
}

static bool has_same_formals(const HlslRoutine *a, const HlslRoutine *b)
{
    bool is_same = a->formals.count == b->formals.count;
    for (uint32_t i = 0; is_same && i < a->formals.count; i++) {
        const Declared *left = &a->formals.items[i].declared;
        const Declared *right = &b->formals.items[i].declared;
        is_same = left->type == right->type && left->type->form != FORM_POISON &&
                  !((left->modifiers ^ right->modifiers) & (MOD_OUT | MOD_GROUPSHARED));
    }
    return is_same;
}

static HlslRoutine *earlier_declaration(const Hlsl *h, const NameScope *home, const HlslRoutine *routine)
{
    const Entity *entity = hlsl_own_entity(home, routine->declared.name);
    HlslRoutine *known = entity ? map_get(&h->signatures, key_of_routine(entity, routine)).pointer : NULL;
    while (known && !has_same_formals(known, routine))
        known = known->namesake;
    return known;
}

/* The later declaration's names, semantics and attributes win, where it has any. */
static void redeclare_routine(Hlsl *h, HlslRoutine *earlier, const HlslRoutine *later)
{
    const Declared *declared = &later->declared;
    if (earlier->declared.type != declared->type || (earlier->body_at && hlsl_at(h, TOK_LEFT_BRACE))) {
        error_at(h->cx, declared->loc, E_DECLARATION,
                 earlier->declared.type != declared->type ? "'%s' is already declared with another result"
                                                          : "'%s' is already defined with these parameters",
                 declared->name->text);
        note_at(h->cx, earlier->declared.loc, "the earlier one is here");
    }
    if (earlier->body_at)
        return;
    earlier->declared.loc = earlier->function->loc = declared->loc;
    earlier->declared.semantic = declared->semantic ? declared->semantic : earlier->declared.semantic;
    earlier->declared.attributes = declared->attributes ? declared->attributes : earlier->declared.attributes;
    earlier->scope = later->scope;
    for (uint32_t i = 0; i < later->formals.count; i++) {
        Formal *formal = &earlier->formals.items[i];
        formal->declared = later->formals.items[i].declared;
        if (!formal->default_at) {
            formal->default_at = later->formals.items[i].default_at;
            formal->default_value = later->formals.items[i].default_value;
        }
        if (formal->variable)
            formal->variable->name = formal->declared.name;
    }
}

static HlslRoutine *declare_routine(Hlsl *h, HlslRoutine *routine)
{
    const Declared *declared = &routine->declared;
    HlslRoutine *earlier = earlier_declaration(h, declared->home ? declared->home : h->scope, routine);
    h->trace_count++;
    if (hears_names(h->cx))
        hlsl_tell_routine(h, routine, earlier);
    if (earlier) {
        redeclare_routine(h, earlier, routine);
        return earlier;
    }
    if (declared->home)
        error_at(h->cx, declared->loc, E_DECLARATION, "no '%s' with these parameters is declared there",
                 declared->name->text);
    const NameScope *home = h->scope->kind == SCOPE_INSTANCE ? h->scope->parent : h->scope;
    routine->owner = home->kind == SCOPE_RECORD ? home->record->type : NULL;
    routine->depth = h->depth + 1;
    hlsl_register_routine(h, routine);
    hlsl_add_overload(h, declared->name, (Overload){.routine = routine, .subject = subject_of_routine(routine)},
                      declared->loc);
    return routine;
}

void hlsl_define_routine(Hlsl *h, HlslRoutine *routine, Stmt *body)
{
    Stmt *definition = tree_new_stmt(h->tree, STMT_FUNCTION, routine->declared.loc, NULL);
    definition->function = routine->function;
    routine->function->body = body;
    stmt_list_append(&h->tree->top_level, definition);
}

static void declare_formal(Hlsl *h, const Formal *formal)
{
    const Declared *declared = &formal->declared;
    hlsl_need_attributes(h, declared->attributes);
    bool is_unfinished = declared->type->form == FORM_RECORD && !hlsl_check_storable(h, declared);
    bool is_spoiled_formal =
        is_unfinished || declared->type->form == FORM_POISON || (!formal->variable && !formal->port);
    EntityKind kind = ENTITY_VARIABLE;
    if (is_spoiled_formal)
        kind = ENTITY_POISON;
    else if (formal->port)
        kind = ENTITY_MESH_OUTPUT;
    Entity *entity = hlsl_declare(h, declared->name, kind, declared->type, declared->loc);
    if (kind == ENTITY_MESH_OUTPUT) {
        entity->port = formal->port;
    } else if (kind == ENTITY_VARIABLE) {
        entity->variable = formal->variable;
        entity->variable->is_immutable = declared->modifiers & MOD_CONST;
    }
}

static void parse_routine_body(Hlsl *h, HlslRoutine *routine)
{
    RoutineBody outer_body = h->body;
    NameScope *outer_scope = h->scope;
    OpenBlock *cbuffer = h->cbuffer;
    h->body = (RoutineBody){routine};
    h->scope = routine->scope;
    h->cbuffer = NULL;
    hlsl_need_attributes(h, routine->declared.attributes);
    if (routine->function->parameter_count < routine->formals.count)
        hlsl_declare_mesh_outputs(h, routine);
    hlsl_enter_block(h);
    FOR_EACH (const Formal, formal, routine->formals)
        if (formal->declared.name)
            declare_formal(h, formal);
    hlsl_seek(h, routine->body_at);
    hlsl_enter_block(h);
    hlsl_define_routine(h, routine, hlsl_parse_block(h));
    hlsl_check_end(h, routine, token_at(h, h->at.position - 1)->loc);
    h->body = outer_body;
    h->scope = outer_scope;
    h->cbuffer = cbuffer;
}

void hlsl_want_routine(Hlsl *h, HlslRoutine *routine)
{
    h->trace_count += !routine->is_wanted && routine->scope && routine->scope->is_in_template;
    routine->is_wanted = true;
    if (!routine->body_at || routine->is_queued)
        return;
    routine->is_queued = true;
    PUSH(h->cx, h->queued, routine);
}

void hlsl_parse_queued_bodies(Hlsl *h)
{
    Cursor resume = h->at;
    for (uint32_t i = 0; i < h->queued.count && !h->recovery.is_halted; i++) {
        HlslRoutine *routine = h->queued.items[i];
        h->depth = routine->depth;
        if (h->depth > LIMIT_NESTING)
            fatal_at(h->cx, routine->declared.loc, E_LIMIT, "templates are nested beyond the limit of %d levels",
                     LIMIT_NESTING);
        if (!routine->owner || routine->owner->form != FORM_POISON)
            hlsl_check_or_spare_body(h, routine, parse_routine_body);
    }
    h->queued.count = h->depth = 0;
    if (!h->recovery.is_halted)
        h->at = resume;
}

/* A member that is defined outside its class sees the class, and then any template parameters of its own. */
static NameScope *scope_of_definition(Hlsl *h, const Declared *declared)
{
    if (!declared->home || h->scope->kind != SCOPE_INSTANCE)
        return declared->home ? declared->home : h->scope;
    NameScope *scope = hlsl_new_scope(h, SCOPE_INSTANCE, declared->home);
    scope->bindings = h->scope->bindings;
    return scope;
}

bool hlsl_has_sound_signature(const HlslRoutine *routine)
{
    FOR_EACH (const Formal, formal, routine->formals)
        if (formal->declared.type->form == FORM_POISON ||
            (formal->default_value.expr && hlsl_is_poison(formal->default_value)))
            return false;
    return routine->declared.type->form != FORM_POISON;
}

/* function: formals "const"? dimensions annotations block? */
bool hlsl_parse_function(Hlsl *h, const Declared *declared)
{
    NameScope *outer = h->scope;
    HlslRoutine *routine = NEW(h->cx, HlslRoutine);
    routine->declared = *declared;
    h->scope = routine->scope = scope_of_definition(h, declared);
    parse_formals(h, routine);
    hlsl_take_word(h, WORD_MODIFIER);
    routine->declared.type = hlsl_parse_dimensions(h, declared->type);
    hlsl_parse_annotations(h, &routine->declared);
    h->scope = outer;
    if (routine->declared.type->core->holds & (HOLDS_OPEN_LENGTH | BIT(TYPE_OBJECT) | BIT(TYPE_STRING)))
        error_at(h->cx, declared->loc, E_TYPE, "a function cannot return '%s'",
                 hlsl_type_name(h, routine->declared.type));
    if (h->recovery.is_halted || (h->is_trying && !hlsl_has_sound_signature(routine)))
        return true;
    if (outer->kind == SCOPE_BLOCK) /* a prototype there belongs to the namespace around it */
        h->scope = routine->scope = hlsl_enclosing_namespace(outer);
    routine = declare_routine(h, routine);
    h->scope = outer;
    if (!hlsl_at(h, TOK_LEFT_BRACE))
        return false;
    if (outer->kind == SCOPE_BLOCK)
        error_at(h->cx, declared->loc, E_DECLARATION, "a function cannot be defined inside another");

    routine->body_at = h->at.position;
    if (routine->scope->kind == SCOPE_NAMESPACE) {
        routine->is_queued = true;
        recovery_nest(&h->recovery);
        hlsl_check_or_spare_body(h, routine, parse_routine_body);
        recovery_unnest(&h->recovery);
        return true;
    }
    if (routine->is_wanted || !routine->scope->is_in_template)
        hlsl_want_routine(h, routine);
    hlsl_seek(h, hlsl_past_group(h, h->at.position));
    return true;
}
