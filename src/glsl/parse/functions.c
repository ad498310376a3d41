/* Function prototypes and definitions. */
#include "glsl/check/telling.h"
#include "glsl/declarations.h"

#include "glsl/check/custom_types.h"
#include "glsl/interface/link.h"

static bool has_signature(const Function *function, const Name *name, const Type *const *types, uint32_t count)
{
    if (function->name != name || function->parameter_count != count)
        return false;
    for (uint32_t i = 0; i < count; i++)
        if (function->parameters[i]->type != types[i])
            return false;
    return true;
}

Function **glsl_function_slot(Glsl *g, const Name *name, const Type *const *types, uint32_t count)
{
    uint64_t key = hash_mix(count, name->hash);
    for (uint32_t i = 0; i < count; i++)
        key = hash_mix(key, types[i]->index);
    for (;; key = hash_mix(key, 1)) {
        Function **slot = (Function **)&map_at(g->cx, &g->signatures, key | 1)->pointer;
        if (!*slot || has_signature(*slot, name, types, count))
            return slot;
    }
}

/* The same for any two types that an implicit conversion joins. */
static uint64_t shape_of_type(const Type *type)
{
    const Type *element = type_without_arrays(type);
    return element->kind == TYPE_STRUCT ? type->index : (uint64_t)type->rows * MAX_ROWS + type->columns;
}

Functions **glsl_lookalikes_slot(Glsl *g, const Name *name, const Type *const *types, uint32_t count)
{
    uint64_t key = hash_mix(count, name->hash);
    for (uint32_t i = 0; i < count; i++)
        key = hash_mix(key, shape_of_type(types[i]));
    return (Functions **)&map_at(g->cx, &g->lookalikes, key | 1)->pointer;
}

static Direction parameter_direction(Glsl *g, const Specifiers *specifiers)
{
    if (specifiers->word == WORD_OUT || specifiers->word == WORD_INOUT) {
        if (specifiers->is_const)
            error_at(g->cx, specifiers->word_loc, E_QUALIFIER, "an output parameter cannot be 'const'");
        return specifiers->word == WORD_OUT ? DIRECTION_OUT : DIRECTION_INOUT;
    }
    if (specifiers->word == WORD_BY_REFERENCE)
        return DIRECTION_REFERENCE;
    if (specifiers->word && specifiers->word != WORD_IN && specifiers->word != WORD_LITERAL)
        error_at(g->cx, specifiers->word_loc, E_QUALIFIER, "a parameter can only be 'in', 'out', 'inout' or 'const'");
    return DIRECTION_IN;
}

static void check_parameter(Glsl *g, const Specifiers *specifiers, Variable *parameter)
{
    const Type *type = parameter->type;
    glsl_forbid_flags(g, specifiers, ~(uint32_t)(QUALIFIER_PRECISE | QUALIFIER_NON_UNIFORM | QUALIFIERS_MEMORY),
                      "a parameter");
    glsl_forbid_layouts(g, specifiers, UINT32_MAX, "a parameter");
    has_arithmetic(g, type, parameter->loc);
    const Type *element = type_without_arrays(type);
    if (type->kind == TYPE_REFERENCE) /* they are said of each access through it */
        parameter->qualifiers.flags &= ~(uint32_t)(QUALIFIER_READ_ONLY | QUALIFIER_WRITE_ONLY);
    else if (element->kind != TYPE_IMAGE &&
             !is_custom(element, SpvOpTypeTensorARM)) /* a copy has no memory to describe */
        parameter->qualifiers.flags &= ~(uint32_t)QUALIFIERS_MEMORY;
    if (type == VOID_TYPE)
        error_at(g->cx, parameter->loc, E_TYPE, "a parameter cannot be 'void'");
    else if (type->holds & HOLDS_OPEN_LENGTH)
        error_at(g->cx, parameter->loc, E_TYPE, "an array needs a size to be a parameter");
    else if ((opaque_parts(g, type) & HOLDS_RESOURCE) && (parameter->direction & DIRECTION_OUT))
        error_at(g->cx, parameter->loc, E_QUALIFIER, "'%s' cannot be an output parameter", glsl_type_name(g, type));
    else
        return;
    parameter->type = POISON_TYPE;
}

/* parameter: specifiers type (name array_sizes)? */
static Variable *parse_parameter(Glsl *g)
{
    Specifiers specifiers;
    glsl_parse_specifiers(g, &specifiers);
    if (specifiers.layouts)
        specifiers = *glsl_without_ignored(g, &specifiers, SITE_PARAMETER);
    Variable *parameter = tree_new_variable(g->tree, NULL, NULL, STORAGE_PARAMETER, g->token.loc);
    if (g->keyword == KEYWORD_STRUCT)
        error_at(g->cx, g->token.loc, E_DECLARATION, "a structure cannot be defined in a parameter list");
    parameter->type = glsl_parse_type(g);
    if (glsl_at_identifier(g)) {
        parameter->name = g->token.name;
        parameter->loc = g->token.loc;
        glsl_advance(g);
        parameter->type = glsl_parse_array_sizes(g, parameter->type);
    }
    parameter->direction = (uint8_t)parameter_direction(g, &specifiers);
    parameter->is_immutable = specifiers.is_const;
    parameter->storage = specifiers.word == WORD_LITERAL ? STORAGE_CONSTANT : STORAGE_PARAMETER;
    parameter->qualifiers.flags = specifiers.qualifiers.flags;
    parameter->qualifiers.precision =
        (uint8_t)glsl_precision(g, parameter->type, specifiers.qualifiers.precision, parameter->loc);
    check_parameter(g, &specifiers, parameter);
    /* For Vulkan a structure of resources is taken apart, so it is a value. */
    if (g->dialect.is_vulkan && (parameter->type->holds & BIT(TYPE_STRUCT)) && parameter->direction == DIRECTION_IN &&
        !(parameter->type->holds & BIT(TYPE_OBJECT)))
        return parameter;
    if (opaque_parts(g, parameter->type) ||
        ((parameter->type->holds & HOLDS_OPAQUE) && parameter->direction == DIRECTION_IN))
        parameter->direction = DIRECTION_REFERENCE;
    return parameter;
}

/* parameters: "(" ("void"? | parameter ("," parameter)*) ")" */
static Variables parse_parameters(Glsl *g)
{
    Variables parameters = {0};
    glsl_advance(g);
    if (g->keyword == KEYWORD_TYPE && g->payload == STATIC_VOID && glsl_peek(g)->kind == TOK_RIGHT_PAREN)
        glsl_advance(g);
    if (!glsl_at(g, TOK_RIGHT_PAREN)) {
        do
            PUSH(g->cx, parameters, parse_parameter(g));
        while (glsl_take(g, TOK_COMMA));
    }
    glsl_expect(g, TOK_RIGHT_PAREN);
    return parameters;
}

static const Type *checked_result(Glsl *g, const Specifiers *specifiers, const Type *result, Loc loc)
{
    const char *what = "a function's result";
    if (specifiers->word || specifiers->is_const)
        error_at(g->cx, specifiers->loc, E_QUALIFIER, "%s cannot have a storage qualifier", what);
    glsl_forbid_flags(g, specifiers, ~(uint32_t)(QUALIFIER_PRECISE | QUALIFIER_NON_UNIFORM), what);
    glsl_forbid_layouts(g, specifiers, UINT32_MAX, what);
    if (result->holds & BIT(TYPE_ARRAY))
        need(g, GATE_ARRAY_OBJECTS, loc, "an array in a function's result");
    return has_arithmetic(g, result, loc) && glsl_check_whole_value(g, result, loc, "returned") ? result : POISON_TYPE;
}

static void check_agreement(Glsl *g, const Function *earlier, const Function *header)
{
    const char *difference = earlier->result != header->result ? "result type" : NULL;
    for (uint32_t i = 0; i < header->parameter_count && !difference; i++) {
        const Variable *a = earlier->parameters[i];
        const Variable *b = header->parameters[i];
        if (a->direction != b->direction || a->is_immutable != b->is_immutable ||
            a->qualifiers.precision != b->qualifiers.precision)
            difference = "parameter qualifiers";
    }
    if (difference) {
        error_at(g->cx, header->loc, E_DECLARATION,
                 "this declaration of '%s' differs from an earlier one only in its %s", header->name->text, difference);
        note_at(g->cx, earlier->loc, "the earlier declaration is here");
    } else if (g->dialect.is_es && g->dialect.version < 300 && glsl_at(g, TOK_SEMICOLON) && !earlier->body) {
        error_at(g->cx, header->loc, E_DECLARATION, "in version 100, '%s' can have only one prototype",
                 header->name->text);
    }
}

static bool is_builtin_signature(Glsl *g, const Function *header)
{
    Expr **arguments = NEW_ARRAY(g->cx, Expr *, header->parameter_count);
    for (uint32_t i = 0; i < header->parameter_count; i++)
        arguments[i] = build_type_operand(g->tree, header->loc, header->parameters[i]->type);
    Overloads search = {.cx = g->cx,
                        .cost = glsl_argument_cost,
                        .language = g,
                        .arguments = arguments,
                        .count = header->parameter_count};
    glsl_offer_builtins(g, &search, header->name);
    return search.is_settled;
}

/* The function that a header declares, whether or not an earlier one did. */
static Function *declare_function(Glsl *g, const Function *header)
{
    Name *name = header->name;
    if (!name->symbol || name->symbol->kind != SYMBOL_FUNCTION)
        glsl_declare(g, name, SYMBOL_FUNCTION, header->loc);
    if (has(g, GATE_ES300) && (glsl_has_builtin_function(g, name) || glsl_has_texture_function(g, name)))
        error_at(g->cx, header->loc, E_DECLARATION, "in OpenGL ES, the builtin '%s' cannot be redefined or overloaded",
                 name->text);

    const Type **types = NEW_ARRAY(g->cx, const Type *, header->parameter_count);
    for (uint32_t i = 0; i < header->parameter_count; i++)
        types[i] = header->parameters[i]->type;
    if (g->dialect.version == 100 && is_builtin_signature(g, header))
        error_at(g->cx, header->loc, E_DECLARATION,
                 "in OpenGL ES, this overload of the builtin '%s' cannot be redefined", name->text);
    Function **slot = glsl_function_slot(g, name, types, header->parameter_count);
    if (*slot) {
        check_agreement(g, *slot, header);
        return *slot;
    }

    Function *shared = glsl_share_function(g, name, types, header->parameter_count);
    if (shared)
        check_agreement(g, shared, header);
    Function *function = *slot = shared ? shared : tree_new_function(g->tree, header);
    MapValue *first = map_at(g->cx, &g->overloads, (uintptr_t)name);
    function->next_overload = first->pointer;
    first->pointer = function;
    Functions **lookalikes = glsl_lookalikes_slot(g, name, types, header->parameter_count);
    if (!*lookalikes)
        *lookalikes = NEW(g->cx, Functions);
    PUSH(g->cx, **lookalikes, function);
    if (name_is(name, "main")) {
        if (function->parameter_count || function->result->kind > TYPE_VOID)
            error_at(g->cx, header->loc, E_DECLARATION, "'main' must take no parameters and return 'void'");
        g->main = function;
    }
    return function;
}

static bool takes_rectangle(const Function *function)
{
    for (uint32_t i = 0; i < function->parameter_count; i++) {
        const Type *element = type_without_arrays(function->parameters[i]->type);
        if (is_image(element) && element->image.dim == SpvDimRect)
            return true;
    }
    return false;
}

static Stmt *parse_definition(Glsl *g, Function *function, const Function *header)
{
    if (function->body) {
        error_at(g->cx, header->loc, E_DECLARATION, "'%s' is already defined", function->name->text);
        note_at(g->cx, function->loc, "the earlier definition is here");
    }
    function->loc = header->loc;
    function->result = header->result;
    function->parameters = header->parameters;
    function->is_precise |= header->is_precise;
    function->is_non_uniform |= header->is_non_uniform;
    function->is_kept =
        g->options->keep_uncalled && function != g->main && !(g->dialect.is_vulkan && takes_rectangle(function));

    glsl_enter_scope(g);
    for (uint32_t i = 0; i < function->parameter_count; i++) {
        Variable *parameter = function->parameters[i];
        if (parameter->name)
            glsl_declare(g, parameter->name, SYMBOL_VARIABLE, parameter->loc)->variable = parameter;
    }
    uint32_t errors_before = g->cx->diagnostics.error_count;
    g->body = (Body){.function = function};
    bool has_own_scope = g->dialect.version == 100; /* apart from that of the parameters */
    if (has_own_scope)
        glsl_enter_scope(g);
    function->body = glsl_parse_block_body(g, glsl_expect(g, TOK_LEFT_BRACE));
    if (has_own_scope)
        glsl_leave_scope(g);
    if (function->result->kind > TYPE_VOID && !g->body.has_returned && errors_before == g->cx->diagnostics.error_count)
        error_at(g->cx, function->loc, E_CONTROL_FLOW, "'%s' never returns a value", function->name->text);
    if (hears_names(g->cx))
        tell_scope(g->cx, function->name->text, function->loc, g->previous.loc);
    g->body = (Body){0};
    glsl_leave_scope(g);

    Stmt *stmt = tree_new_stmt(g->tree, STMT_FUNCTION, function->loc, NULL);
    stmt->function = function;
    return stmt;
}

/* function: name parameters (";" | block) */
Stmt *glsl_parse_function(Glsl *g, const Specifiers *specifiers, const Type *result, Name *name, Loc loc)
{
    Function header = {.name = name, .loc = loc, .result = checked_result(g, specifiers, result, loc)};
    header.precision = (uint8_t)glsl_precision(g, result, specifiers->qualifiers.precision, loc);
    header.is_precise = specifiers->qualifiers.flags & QUALIFIER_PRECISE;
    header.is_non_uniform = specifiers->qualifiers.flags & QUALIFIER_NON_UNIFORM;
    Variables parameters = parse_parameters(g);
    header.parameters = parameters.items;
    header.parameter_count = parameters.count;
    if (g->recovery.is_halted) {
        glsl_declare(g, name, SYMBOL_POISON, loc);
        return NULL;
    }

    if (g->depth)
        need(g, GATE_DESKTOP, loc, "declaring a function inside another");
    Function *function = declare_function(g, &header);
    glsl_parse_attributes(g, &g->function_attributes);
    if (hears_names(g->cx))
        glsl_tell_function(g, &header, function->loc);
    glsl_attribute_function(g, g->function_attributes, function);
    g->function_attributes.count = 0;
    if (specifiers->intrinsic)
        map_at(g->cx, &g->intrinsics, (uintptr_t)function)->pointer = (void *)specifiers->intrinsic;
    for (uint32_t i = 0; i < parameters.count && (!specifiers->intrinsic || glsl_at(g, TOK_LEFT_BRACE)); i++)
        if (parameters.items[i]->storage == STORAGE_CONSTANT)
            fatal_at(g->cx, parameters.items[i]->loc, E_QUALIFIER,
                     "only a 'spirv_instruction' can have such a parameter");
    if (glsl_at(g, TOK_LEFT_BRACE) && !g->depth)
        return parse_definition(g, function, &header);
    glsl_expect(g, TOK_SEMICOLON);
    return NULL;
}
