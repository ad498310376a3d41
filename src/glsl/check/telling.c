#include "glsl/check/telling.h"

/* Descriptions */

static const char storage_prefixes[STORAGE_COUNT][9] = {
    [STORAGE_CONSTANT] = "const ",   [STORAGE_SPEC_CONSTANT] = "const ",   [STORAGE_INPUT] = "in ",
    [STORAGE_OUTPUT] = "out ",       [STORAGE_UNIFORM] = "uniform ",       [STORAGE_BUFFER] = "buffer ",
    [STORAGE_WORKGROUP] = "shared ", [STORAGE_PUSH_CONSTANT] = "uniform ",
};

static const char *direction_prefix(Direction direction)
{
    if (direction == DIRECTION_INOUT)
        return "inout ";
    return direction == DIRECTION_OUT ? "out " : "";
}

/* NULL if the type has had an error. */
static const char *typed_name(const Glsl *g, const char *prefix, const Type *type, const char *name)
{
    return type == POISON_TYPE ? NULL : format_text(g->cx, "%s%s %s", prefix, glsl_type_name(g, type), name);
}

static spry_symbol describe_glsl_variable(const Glsl *g, const Name *name, const Variable *variable, bool is_local)
{
    spry_symbol symbol = {is_local ? SPRY_SYMBOL_LOCAL : SPRY_SYMBOL_GLOBAL, name->text};
    const char *prefix = storage_prefixes[variable->storage];
    if (variable->storage == STORAGE_PARAMETER) {
        symbol.kind = SPRY_SYMBOL_PARAMETER;
        prefix = direction_prefix(variable->direction);
    } else if (variable->value && !is_local) {
        symbol.kind = SPRY_SYMBOL_CONSTANT;
    }
    symbol.declaration = typed_name(g, prefix, variable->type, name->text);
    symbol.value = describe_value(g->cx, variable->value);
    return symbol;
}

static spry_symbol describe_glsl_member(const Glsl *g, const Member *member)
{
    const char *name = member->name->text;
    return (spry_symbol){SPRY_SYMBOL_MEMBER, name, typed_name(g, "", member->type, name),
                         .is_builtin = member->loc == NO_LOC};
}

static spry_symbol describe_aggregate(const Glsl *g, const Name *name, const Type *type)
{
    return (spry_symbol){SPRY_SYMBOL_STRUCTURE, name->text,
                         type->kind == TYPE_STRUCT && !type->block ? format_text(g->cx, "struct %s", name->text)
                                                                   : NULL};
}

static void add_parameter_text(const Glsl *g, Text *text, uint32_t index, Parameter parameter, const Name *name)
{
    text_printf(text, "%s%s%s", index ? ", " : "", direction_prefix(parameter.direction),
                glsl_type_name(g, parameter.type));
    if (name)
        text_printf(text, " %s", name->text);
}

static spry_symbol describe_glsl_function(const Glsl *g, const Function *function)
{
    Text text = {.cx = g->cx};
    text_printf(&text, "%s %s(", glsl_type_name(g, function->result), function->name->text);
    for (uint32_t i = 0; i < function->parameter_count; i++) {
        const Variable *parameter = function->parameters[i];
        add_parameter_text(g, &text, i, (Parameter){parameter->type, parameter->direction}, parameter->name);
    }
    text_add_char(&text, ')');
    return (spry_symbol){SPRY_SYMBOL_FUNCTION, function->name->text, text_string(&text)};
}

static spry_symbol describe_builtin_overload(const Glsl *g, const char *name, const Candidate *overload)
{
    Text text = {.cx = g->cx};
    text_printf(&text, "%s %s(", glsl_type_name(g, overload->result), name);
    for (uint32_t i = 0; i < overload->count; i++)
        add_parameter_text(g, &text, i, overload->parameters[i], NULL);
    text_add_char(&text, ')');
    return (spry_symbol){SPRY_SYMBOL_FUNCTION, name, text_string(&text), .is_builtin = true};
}

/* For any kind but a function, or poison. */
static spry_symbol describe_glsl_symbol(const Glsl *g, const Symbol *symbol)
{
    spry_symbol described = {SPRY_SYMBOL_STRUCTURE, symbol->name->text};
    if (symbol->kind == SYMBOL_VARIABLE)
        described = describe_glsl_variable(g, symbol->name, symbol->variable, symbol->depth);
    else if (symbol->kind == SYMBOL_MEMBER)
        described = describe_glsl_member(g, &type_without_arrays(symbol->variable->type)->members[symbol->member]);
    else if (symbol->kind == SYMBOL_TYPE)
        described = describe_aggregate(g, symbol->name, symbol->type);
    described.is_builtin = symbol->loc == NO_LOC;
    return described;
}

/* Declarations */

void glsl_tell_symbol(Glsl *g, const Name *name)
{
    const Symbol *symbol = name->symbol;
    spry_role role = symbol->kind == SYMBOL_TYPE ? SPRY_ROLE_DECLARATION : SPRY_ROLE_DEFINITION;
    tell_declaration(g->cx, symbol->loc, NO_LOC, role, describe_glsl_symbol(g, symbol));
}

void glsl_tell_aggregate(Glsl *g, const Type *type, Loc loc)
{
    if (type->name && loc != NO_LOC && !starts_with(type->name->text, "gl_")) {
        const Symbol *reference = type->block ? type->name->symbol : NULL;
        Loc earlier = reference && reference->kind == SYMBOL_TYPE ? reference->loc : NO_LOC;
        tell_declaration(g->cx, loc, earlier, SPRY_ROLE_DEFINITION, describe_aggregate(g, type->name, type));
        tell_scope(g->cx, type->name->text, loc, g->previous.loc);
    }
    for (uint32_t i = 0; i < type->member_count; i++) {
        spry_symbol member = describe_glsl_member(g, &type->members[i]);
        describe_offset(g->tree, type, i, NO_LAYOUT, &member);
        if (!starts_with(member.name, "gl_"))
            tell_definition(g->cx, type->members[i].loc, member);
    }
}

void glsl_tell_function(Glsl *g, const Function *header, Loc earlier)
{
    spry_role role = glsl_at(g, TOK_LEFT_BRACE) ? SPRY_ROLE_DEFINITION : SPRY_ROLE_DECLARATION;
    tell_declaration(g->cx, header->loc, earlier, role, describe_glsl_function(g, header));
    for (uint32_t i = 0; i < header->parameter_count; i++) {
        const Variable *parameter = header->parameters[i];
        if (parameter->name)
            tell_definition(g->cx, parameter->loc, describe_glsl_variable(g, parameter->name, parameter, true));
    }
}

/* Candidates */

void glsl_tell_overload_candidate(Glsl *g, const char *name, const Candidate *overload)
{
    tell_candidate(g->cx, describe_builtin_overload(g, name, overload));
}

void glsl_tell_variable_candidate(Glsl *g, spry_symbol_kind kind, const char *name, const Type *type)
{
    tell_builtin_candidate(g->cx, kind, name, typed_name(g, "", type, name));
}

static const Function *latest_overload(const Glsl *g, const Name *name)
{
    return name->symbol && name->symbol->kind == SYMBOL_FUNCTION ? map_get(&g->overloads, (uintptr_t)name).pointer
                                                                 : NULL;
}

static void tell_declared_candidates(Glsl *g, const Name *name)
{
    for (const Function *function = latest_overload(g, name); function; function = function->next_overload)
        tell_candidate(g->cx, describe_glsl_function(g, function));
    SymbolKind kind = name->symbol->kind;
    if (kind == SYMBOL_VARIABLE || kind == SYMBOL_MEMBER || kind == SYMBOL_TYPE)
        tell_candidate(g->cx, describe_glsl_symbol(g, name->symbol));
}

/* A name has only its innermost meaning, so the order is free. */
static void tell_glsl_candidates(Glsl *g, const CallSite *call)
{
    const NameTable *names = &g->cx->names;
    for (uint32_t i = 0; i <= names->mask; i++)
        for (const Name *name = names->buckets[i]; name; name = name->next_in_bucket)
            if (name->symbol && name->symbol->loc != NO_LOC)
                tell_declared_candidates(g, name);
    preprocessor_tell_candidates(g->pp);
    glsl_tell_keyword_candidates(g);
    glsl_tell_variable_candidates(g);
    glsl_tell_constant_candidates(g);
    glsl_tell_function_candidates(g, call);
    glsl_tell_texture_candidates(g, call);
    glsl_tell_special_candidates(g);
}

/* Uses */

void glsl_tell_name(Glsl *g, const Name *name, Loc loc, const Expr *value)
{
    const Symbol *symbol = name->symbol;
    bool is_sound = symbol && symbol->kind != SYMBOL_POISON;
    if (is_sound)
        tell_use(g->cx, name->text, loc, symbol->loc, USED_PLAINLY);
    if (is_sound && symbol->loc == NO_LOC && value && is_at_cursor(g->cx, name->text, loc)) {
        spry_symbol builtin = describe_glsl_symbol(g, symbol);
        if (symbol->kind == SYMBOL_VARIABLE && symbol->view_traits)
            builtin.declaration = typed_name(g, "in ", value->type, name->text);
        tell_meaning(g->cx, builtin);
    }
    if (needs_candidates(g->cx, name->text, loc))
        tell_glsl_candidates(g, &(CallSite){0});
}

static void tell_field_candidates(Glsl *g, const Type *base)
{
    for (uint32_t i = 0; base->kind == TYPE_STRUCT && i < base->member_count; i++)
        tell_candidate(g->cx, describe_glsl_member(g, &base->members[i]));
    if (base->kind == TYPE_SCALAR || base->kind == TYPE_VECTOR)
        tell_swizzle_candidates(g->cx, base->rows, "xyzwrgbastpq");
    if (base->kind == TYPE_ARRAY || base->kind == TYPE_VECTOR || base->kind == TYPE_MATRIX)
        tell_builtin_candidate(g->cx, SPRY_SYMBOL_METHOD, "length", "int length()");
}

void glsl_tell_field(Glsl *g, const Type *base, const Name *field, Loc loc, const Expr *value)
{
    if ((base->kind == TYPE_REFERENCE || base->kind == TYPE_POINTER) && base->pointee)
        base = base->pointee;
    uint32_t index = base->kind == TYPE_STRUCT ? type_find_member(base, field) : 0;
    bool is_member = base->kind == TYPE_STRUCT && index < base->member_count;
    if (is_member && !starts_with(field->text, "gl_"))
        tell_use(g->cx, field->text, loc, base->members[index].loc, USED_AFTER_DOT);
    if (!is_poison(value) && is_at_cursor(g->cx, field->text, loc)) {
        spry_symbol meaning =
            describe_glsl_member(g, is_member ? &base->members[index] : &(Member){(Name *)field, value->type});
        if (is_member)
            describe_offset_of_place(g->tree, value, &meaning);
        tell_meaning(g->cx, meaning);
    }
    if (needs_candidates(g->cx, field->text, loc))
        tell_field_candidates(g, base);
}

/* For a call that fits none: one with as many parameters, or else any. */
static const Function *likely_overload(const Glsl *g, const CallSite *call)
{
    const Function *latest = latest_overload(g, call->name);
    for (const Function *function = latest; function; function = function->next_overload)
        if (function->parameter_count == call->count)
            return function;
    return latest;
}

void glsl_tell_call(Glsl *g, const CallSite *call, const Candidate *chosen)
{
    const char *name = call->name->text;
    const Function *function = chosen ? NULL : likely_overload(g, call);
    if (chosen && chosen->origin_kind == ORIGIN_FUNCTION)
        function = chosen->origin;
    if (function)
        tell_use(g->cx, name, call->loc, function->loc, USED_IN_CALL);
    else if (chosen && is_at_cursor(g->cx, name, call->loc))
        tell_meaning(g->cx, describe_builtin_overload(g, name, chosen));
    if (needs_candidates(g->cx, name, call->loc))
        tell_glsl_candidates(g, call);
}
