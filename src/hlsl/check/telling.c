#include "hlsl/check/telling.h"

#include "hlsl/parse/templates.h"

/* Descriptions */

static const char *modifier_prefix(uint32_t modifiers)
{
    static const struct {
        uint32_t modifiers;
        char text[14];
    } prefixes[] = {
        {MOD_IN | MOD_OUT, "inout "}, {MOD_OUT, "out "},       {MOD_STATIC | MOD_CONST, "static const "},
        {MOD_CONST, "const "},        {MOD_STATIC, "static "}, {MOD_GROUPSHARED, "groupshared "},
    };
    for (uint32_t i = 0; i < COUNT_OF(prefixes); i++)
        if ((modifiers & prefixes[i].modifiers) == prefixes[i].modifiers)
            return prefixes[i].text;
    return "";
}

static bool has_known_name(const HlslType *type)
{
    return type && (type->form != FORM_POISON || type->record);
}

static const char *describe_declared(Hlsl *h, const Declared *declared)
{
    Text text = {.cx = h->cx};
    text_add(&text, modifier_prefix(declared->modifiers));
    text_add(&text, has_known_name(declared->type) ? hlsl_type_name(h, declared->type) : "?");
    if (declared->name)
        text_printf(&text, " %s", declared->name->text);
    if (declared->semantic)
        text_printf(&text, " : %s", declared->semantic->text);
    return text_string(&text);
}

static spry_symbol describe_routine(Hlsl *h, const HlslRoutine *routine)
{
    Text text = {.cx = h->cx};
    Declared head = routine->declared;
    head.semantic = NULL;
    text_printf(&text, "%s(", describe_declared(h, &head));
    FOR_EACH (const Formal, formal, routine->formals)
        text_printf(&text, "%s%s", formal == routine->formals.items ? "" : ", ",
                    describe_declared(h, &formal->declared));
    text_add_char(&text, ')');
    const NameScope *home = routine->scope->kind == SCOPE_INSTANCE ? routine->scope->parent : routine->scope;
    return (spry_symbol){home->record ? SPRY_SYMBOL_METHOD : SPRY_SYMBOL_FUNCTION, head.name->text, text_string(&text)};
}

/* A template has no types yet, so this spells its tokens up to the body. */
static spry_symbol describe_template(Hlsl *h, const Template *generic)
{
    Text text = {.cx = h->cx};
    TokenKind previous = TOK_LEFT_PAREN;
    for (uint32_t position = generic->start;; position++) {
        const Token *token = token_at(h, position);
        if (token->kind == TOK_LEFT_BRACE || token->kind == TOK_SEMICOLON || token->kind == TOK_END)
            break;
        bool follows_word = previous == TOK_NAME || previous == TOK_GREATER;
        text_add_spaces(&text, previous == TOK_COMMA || (follows_word && token->kind == TOK_NAME));
        text_add_bytes(&text, token_text(token), token->length);
        previous = token->kind;
    }
    return (spry_symbol){generic->formals_at ? SPRY_SYMBOL_FUNCTION : SPRY_SYMBOL_TYPE, generic->name->text,
                         text_string(&text)};
}

static spry_symbol describe_type_entity(Hlsl *h, const Entity *entity)
{
    const char *name = entity->name->text;
    const HlslType *type = entity->type;
    if (!type->record || type->record->name != entity->name)
        return (spry_symbol){SPRY_SYMBOL_TYPE, name,
                             format_text(h->cx, "typedef %s %s", hlsl_type_name(h, type), name)};
    if (type->form == FORM_SCALAR)
        return (spry_symbol){SPRY_SYMBOL_TYPE, name, format_text(h->cx, "enum %s", name)};
    return (spry_symbol){SPRY_SYMBOL_STRUCTURE, name, format_text(h->cx, "struct %s", name)};
}

static const Constant *value_of_entity(const Entity *entity)
{
    if (entity->kind == ENTITY_VARIABLE)
        return entity->variable->value;
    return entity->kind == ENTITY_TERM && entity->expr->kind == EXPR_CONSTANT ? entity->expr->constant : NULL;
}

static spry_symbol describe_value_entity(Hlsl *h, const Entity *entity)
{
    Declared declared = {.name = (Name *)entity->name, .type = entity->type, .modifiers = entity->modifiers};
    spry_symbol symbol = {SPRY_SYMBOL_GLOBAL, entity->name->text,
                          .value = describe_value(h->cx, value_of_entity(entity))};
    if (entity->kind == ENTITY_FIELD)
        declared = entity->home->record->fields.items[entity->index].declared;
    if (has_known_name(declared.type))
        symbol.declaration = describe_declared(h, &declared);
    if (entity->kind == ENTITY_TERM)
        describe_offset_of_place(h->tree, entity->expr, &symbol);

    if (entity->home->kind == SCOPE_BLOCK)
        symbol.kind = entity->home->parent->kind == SCOPE_BLOCK ? SPRY_SYMBOL_LOCAL : SPRY_SYMBOL_PARAMETER;
    else if (symbol.value)
        symbol.kind = SPRY_SYMBOL_CONSTANT;
    else if (entity->home->kind == SCOPE_RECORD)
        symbol.kind = SPRY_SYMBOL_MEMBER;
    symbol.is_builtin = entity->loc == NO_LOC;
    return symbol;
}

/* For any kind but functions. */
static spry_symbol describe_entity(Hlsl *h, const Entity *entity)
{
    const char *name = entity->name->text;
    switch (entity->kind) {
    case ENTITY_TYPE: return describe_type_entity(h, entity);
    case ENTITY_TEMPLATE: return describe_template(h, entity->generic);
    case ENTITY_NAMESPACE: return (spry_symbol){SPRY_SYMBOL_NAMESPACE, name, format_text(h->cx, "namespace %s", name)};
    default: return describe_value_entity(h, entity);
    }
}

static Loc place_of_overload(const Overload *overload)
{
    return overload->routine ? overload->routine->declared.loc : overload->generic->loc;
}

/* Declarations */

/* An attribute names that function in a string. */
static void tell_patch_function(Hlsl *h, const HlslRoutine *routine)
{
    const HlslAttribute *attribute = hlsl_attribute(routine->declared.attributes, ATTR_PATCH_CONSTANT_FUNC);
    const Expr *string = attribute && attribute->count ? attribute->arguments[0] : NULL;
    if (!string || string->kind != EXPR_STRING)
        return;
    const Entity *entity = hlsl_find_within(h->global, name_of(h->cx, string->text));
    Loc loc = string->loc + (*source_text(h->cx, string->loc) == '"');
    if (entity && entity->kind == ENTITY_OVERLOADS)
        tell_use(h->cx, entity->name->text, loc, place_of_overload(entity->overloads), USED_PLAINLY);
}

void hlsl_tell_entities(Hlsl *h)
{
    FOR_EACH (const Entity *, each, h->untold) {
        const Entity *entity = *each;
        if (entity->kind != ENTITY_OVERLOADS && entity->kind != ENTITY_TEMPLATE)
            tell_definition(h->cx, entity->loc, describe_entity(h, entity));
    }
    FOR_EACH (HlslRoutine *, routine, h->routines)
        tell_patch_function(h, *routine);
}

void hlsl_tell_redeclaration(Hlsl *h, const Entity *entity, Loc loc)
{
    tell_declaration(h->cx, loc, entity->loc, SPRY_ROLE_DEFINITION, describe_entity(h, entity));
}

void hlsl_tell_routine(Hlsl *h, const HlslRoutine *header, const HlslRoutine *earlier)
{
    Loc loc = header->declared.loc;
    bool has_body = hlsl_at(h, TOK_LEFT_BRACE);
    tell_declaration(h->cx, loc, earlier ? earlier->declared.loc : NO_LOC,
                     has_body ? SPRY_ROLE_DEFINITION : SPRY_ROLE_DECLARATION, describe_routine(h, header));
    if (has_body)
        tell_scope(h->cx, header->declared.name->text, loc, token_at(h, hlsl_past_group(h, h->at.position) - 1)->loc);
    FOR_EACH (const Formal, formal, header->formals) {
        const Declared *declared = &formal->declared;
        if (declared->name)
            tell_definition(h->cx, declared->loc,
                            (spry_symbol){SPRY_SYMBOL_PARAMETER, declared->name->text, describe_declared(h, declared)});
    }
}

void hlsl_tell_template(Hlsl *h, const Template *generic, const Template *primary)
{
    spry_role role = generic->is_defined ? SPRY_ROLE_DEFINITION : SPRY_ROLE_DECLARATION;
    tell_declaration(h->cx, generic->loc, primary ? primary->loc : NO_LOC, role, describe_template(h, generic));
    hlsl_tell_scope(h, generic->name, generic->loc);
}

void hlsl_tell_template_parameters(Hlsl *h, const Template *generic)
{
    FOR_EACH (const TemplateParameter, parameter, generic->parameters)
        if (parameter->name)
            tell_definition(h->cx, parameter->loc, (spry_symbol){SPRY_SYMBOL_PARAMETER, parameter->name->text});
}

void hlsl_tell_scope(Hlsl *h, const Name *name, Loc loc)
{
    if (name)
        tell_scope(h->cx, name->text, loc, token_at(h, h->at.position - 1)->loc);
}

/* Candidates */

static void tell_entity_candidates(Hlsl *h, const Entity *entity)
{
    if (entity->kind != ENTITY_OVERLOADS) {
        tell_candidate(h->cx, describe_entity(h, entity));
        return;
    }
    for (const Overload *each = entity->overloads; each; each = each->next)
        tell_candidate(h->cx, each->routine ? describe_routine(h, each->routine) : describe_template(h, each->generic));
}

static void tell_own_candidates(Hlsl *h, const NameScope *scope)
{
    for (const Entity *entity = scope->latest; entity; entity = entity->previous)
        tell_entity_candidates(h, entity);
}

/* With its bases, and what it imports. */
static void tell_scope_candidates(Hlsl *h, const NameScope *scope)
{
    for (; scope; scope = scope->record && scope->record->base ? scope->record->base->record->scope : NULL) {
        tell_own_candidates(h, scope);
        FOR_EACH (NameScope *const, imported, scope->imported)
            tell_own_candidates(h, *imported);
    }
}

static void tell_hlsl_candidates(Hlsl *h, const NameScope *within)
{
    if (within && within != h->global && (!within->name || hlsl_word(within->name).kind != WORD_VULKAN)) {
        tell_scope_candidates(h, within);
        return;
    }
    for (const NameScope *scope = within ? within : h->scope; scope; scope = scope->parent)
        tell_scope_candidates(h, scope);
    preprocessor_tell_candidates(h->pp);
    hlsl_tell_word_candidates(h);
    hlsl_tell_intrinsic_candidates(h, OBJECT_NONE);
}

static void tell_member_candidates(Hlsl *h, const HlslType *base)
{
    if (base->record && base->form != FORM_SCALAR)
        tell_scope_candidates(h, base->record->scope);
    else if (base->form == FORM_OBJECT)
        hlsl_tell_intrinsic_candidates(h, base->object);
    else if (base->form == FORM_SCALAR || base->form == FORM_VECTOR)
        tell_swizzle_candidates(h->cx, base->columns, "xyzwrgba");
    for (uint32_t i = 0; base->form == FORM_MATRIX && i < base->leaves; i++)
        tell_builtin_candidate(h->cx, SPRY_SYMBOL_MEMBER,
                               format_text(h->cx, "_m%u%u", i / base->columns, i % base->columns), NULL);
}

/* Uses */

void hlsl_tell_name(Hlsl *h, const Named *named, bool is_import)
{
    const char *name = named->name->text;
    const Entity *entity = named->entity;
    if (entity && entity->kind != ENTITY_OVERLOADS)
        tell_use(h->cx, name, named->loc, entity->loc, USED_PLAINLY);
    else if (entity && is_import)
        for (const Overload *each = entity->overloads; each; each = each->next)
            tell_use(h->cx, name, named->loc, place_of_overload(each), USED_PLAINLY);

    Word word = hlsl_word(named->name);
    if (!entity && word.kind == WORD_CONSTANT && is_at_cursor(h->cx, name, named->loc))
        tell_meaning(h->cx, (spry_symbol){SPRY_SYMBOL_CONSTANT, name, format_text(h->cx, "const uint %s", name),
                                          format_text(h->cx, "%u", word.value), .is_builtin = true});
    if (needs_candidates(h->cx, name, named->loc))
        tell_hlsl_candidates(h, named->within);
}

void hlsl_tell_member(Hlsl *h, const HlslType *base, const Name *name, Loc loc, HlslTerm value)
{
    const Entity *member = base->record ? hlsl_find_within(base->record->scope, name) : NULL;
    if (member && member->kind != ENTITY_OVERLOADS)
        tell_use(h->cx, name->text, loc, member->loc, USED_AFTER_DOT);
    if (value.type && !hlsl_is_poison(value) && is_at_cursor(h->cx, name->text, loc)) {
        spry_symbol meaning = {SPRY_SYMBOL_MEMBER, name->text,
                               describe_declared(h, &(Declared){(Name *)name, .type = value.type}), .is_builtin = true};
        if (member) {
            meaning = describe_entity(h, member);
            describe_offset_of_place(h->tree, value.expr, &meaning);
        }
        tell_meaning(h->cx, meaning);
    }
    if (needs_candidates(h->cx, name->text, loc))
        tell_member_candidates(h, base);
}

/* For a call that fits none: one with as many parameters, or else any. */
static Loc place_of_likely_overload(const Entity *overloads, const Invocation *call)
{
    const Overload *each = overloads->overloads;
    while (each->next && !(each->routine && each->routine->formals.count == call->count))
        each = each->next;
    return place_of_overload(each);
}

void hlsl_tell_call(Hlsl *h, const Entity *overloads, const Invocation *call, HlslTerm result)
{
    const char *name = call->name->text;
    uint32_t form = USED_IN_CALL | (call->object.type ? USED_AFTER_DOT : 0);
    if (call->chosen)
        tell_use(h->cx, name, call->loc, call->chosen->declared.loc, form);
    else if (overloads && !call->row)
        tell_use(h->cx, name, call->loc, place_of_likely_overload(overloads, call), form);
    else if (call->row && !hlsl_is_poison(result) && is_at_cursor(h->cx, name, call->loc))
        tell_meaning(h->cx, hlsl_describe_intrinsic_call(h, call, result.type));
}
