/* Declarations in general, and those of variables. */
#include "glsl/declarations.h"
#include "glsl/check/custom_types.h"
#include "glsl/check/telling.h"
#include "glsl/interface/link.h"

const Type *glsl_with_image_format(Glsl *g, const Type *type, SpvImageFormat format, Loc loc)
{
    if (type->kind == TYPE_ARRAY)
        return type_with_element(g->tree, type, glsl_with_image_format(g, type->element, format, loc), loc);
    if (type->kind != TYPE_IMAGE || !type->image.is_storage)
        return type;
    ImageShape shape = type->image;
    shape.format = (uint8_t)format;
    return type_image(g->tree, TYPE_IMAGE, shape);
}

void glsl_make_spec_constant(Glsl *g, Variable *variable, const Expr *value)
{
    uint32_t id = variable->qualifiers.values[SLOT_SPEC_ID];
    MapValue *owner = map_at(g->cx, &g->spec_ids, (uint64_t)id + 1);
    if (value->kind != EXPR_CONSTANT) {
        error_at(g->cx, value->loc, E_CONSTANT,
                 "the default of a specialization constant must be an ordinary constant");
    } else if (owner->pointer) {
        error_at(g->cx, variable->loc, E_LAYOUT, "the constant_id %u is already in use", id);
        note_at(g->cx, ((const Variable *)owner->pointer)->loc, "it is used here");
    }
    owner->pointer = variable;
    variable->storage = STORAGE_SPEC_CONSTANT;
    variable->value = value->kind == EXPR_CONSTANT ? value->constant : constant_zero(g->cx, variable->type);
}

/* Whether the value is known early enough for the variable to need no storage. */
static bool make_constant(Glsl *g, Variable *variable, const Expr *value)
{
    if (has_slot(&variable->qualifiers, SLOT_SPEC_ID)) {
        glsl_make_spec_constant(g, variable, value);
    } else if (value->kind == EXPR_CONSTANT) {
        variable->storage = STORAGE_CONSTANT;
        variable->value = value->constant;
    } else if (value->flags & EXPR_IS_SPECIALIZED) {
        variable->storage = STORAGE_SPEC_CONSTANT;
        variable->value = expr_value(g->tree, value);
        variable->initializer = value;
    } else if (g->depth) {
        need(g, GATE_PACK_420, variable->loc, "a 'const' variable whose value is not constant");
    } else {
        error_at(g->cx, variable->loc, E_CONSTANT, "the value of the global constant '%s' must be constant",
                 variable->name->text);
    }
    return variable->value;
}

static bool is_all_zeros(Glsl *g, const Constant *constant)
{
    return constant->is_null ||
           (is_numeric(constant->type) && constants_equal(g->cx, constant, constant_zero(g->cx, constant->type)));
}

static void check_initialized_storage(Glsl *g, const Variable *variable, const Expr *value)
{
    bool is_constant = expr_value(g->tree, value);
    if (variable->storage == STORAGE_UNIFORM) {
        if (need(g, GATE_UNIFORM_INITIALIZERS, variable->loc, "an initial value for a uniform") &&
            value->kind != EXPR_CONSTANT)
            error_at(g->cx, variable->loc, E_CONSTANT, "the initial value of a uniform must be constant");
    } else if (variable->storage == STORAGE_WORKGROUP) {
        if (need(g, GATE_NULL_INITIALIZER, variable->loc, "initialising a 'shared' variable") &&
            g->previous.kind == TOK_RIGHT_BRACE && value->kind == EXPR_CONSTANT && is_all_zeros(g, value->constant))
            return;
        error_at(g->cx, variable->loc, E_DECLARATION, "a 'shared' variable can be initialised only with '{}'");
    } else if (variable->storage != STORAGE_LOCAL && variable->storage != STORAGE_PRIVATE) {
        error_at(g->cx, variable->loc, E_DECLARATION, "'%s' cannot be initialised, given its storage",
                 variable->name->text);
    } else if (variable->storage == STORAGE_PRIVATE && !is_constant) {
        need(g, GATE_GLOBAL_INITIALIZERS, variable->loc, "a global whose initial value is not constant");
    }
}

/* Returns the statement that stores the value, if one is needed. */
static Stmt *parse_initial_value(Glsl *g, Variable *variable)
{
    if (variable->type->holds & HOLDS_SPECIALIZED_LENGTH && glsl_peek(g)->kind != TOK_LEFT_BRACE)
        error_at(g->cx, g->token.loc, E_TYPE, "'%s' has a specialized size, so it cannot be initialised",
                 glsl_type_name(g, variable->type));
    if (variable->type->holds & BIT(TYPE_ARRAY))
        need(g, GATE_ARRAY_OBJECTS, g->token.loc, "initialising an array");
    glsl_advance(g);
    Expr *value = glsl_parse_initializer(g, variable->type);
    if (is_poison(value)) {
        if (variable->is_immutable || (variable->type->holds & HOLDS_OPEN_LENGTH))
            variable->type = POISON_TYPE;
        return NULL;
    }

    variable->type = value->type;
    if (variable->is_immutable && make_constant(g, variable, value))
        return NULL;
    if (variable->is_immutable && !g->depth)
        variable->type = POISON_TYPE;
    else
        check_initialized_storage(g, variable, value);
    if (variable->storage == STORAGE_UNIFORM && g->dialect.is_relaxed_vulkan) {
        warning_at(g->cx, variable->loc, E_DECLARATION, "Vulkan ignores the initial value of '%s'",
                   variable->name->text);
        return NULL;
    }
    Stmt *stmt = tree_new_stmt(g->tree, STMT_DECLARE, variable->loc, value);
    stmt->variable = variable;
    return stmt;
}

static void check_uninitialized(Glsl *g, Variable *variable)
{
    if (variable->is_immutable) {
        error_at(g->cx, variable->loc, E_CONSTANT, "the constant '%s' needs a value", variable->name->text);
        variable->type = POISON_TYPE;
    }
    glsl_check_open_length(g, variable);
}

static Site site_of_variable(const Glsl *g, const Specifiers *specifiers, const Type *type, const Name *name)
{
    if (g->depth)
        return type->holds & (BIT(TYPE_REFERENCE) | BIT(TYPE_IMAGE)) ? SITE_OTHER : SITE_LOCAL;
    if (specifiers->word == WORD_UNIFORM)
        return type->holds & (BIT(TYPE_IMAGE) | BIT(TYPE_SAMPLER) | BIT(TYPE_SAMPLED_IMAGE)) ? SITE_RESOURCE
                                                                                             : SITE_LOOSE_UNIFORM;
    if (specifiers->word != WORD_IN && specifiers->word != WORD_OUT)
        return specifiers->word ? SITE_OTHER : SITE_PRIVATE;
    return starts_with(name->text, "gl_") && !has(g, GATE_INTRINSICS) ? SITE_BUILTIN : SITE_VARYING;
}

Stmt *glsl_declare_variable(Glsl *g, const Specifiers *specifiers, const Type *type, Name *name, Loc loc)
{
    type = glsl_parse_declarator_type(g, type);
    if (specifiers->layouts || specifiers->qualifiers.flags)
        specifiers = glsl_without_ignored(g, specifiers, site_of_variable(g, specifiers, type, name));
    if (glsl_redeclare(g, specifiers, type, name, loc)) {
        if (hears_names(g->cx))
            glsl_tell_name(g, name, loc, NULL);
        return NULL;
    }
    if (specifiers->layouts & LAYOUT_FORMAT)
        type = glsl_with_image_format(g, type, specifiers->format, loc);

    Variable *variable = tree_new_variable(g->tree, name, type, glsl_storage(g, specifiers), loc);
    variable->qualifiers = specifiers->qualifiers;
    variable->qualifiers.precision = (uint8_t)glsl_precision(g, type, specifiers->qualifiers.precision, loc);
    variable->is_immutable = specifiers->is_const;
    glsl_choose_storage_class(specifiers, variable);
    if (type != POISON_TYPE)
        glsl_check_variable(g, specifiers, variable);

    Stmt *initialization = NULL;
    if (glsl_at(g, TOK_EQUAL))
        initialization = parse_initial_value(g, variable);
    else
        check_uninitialized(g, variable);
    Symbol *symbol = glsl_declare(g, name, SYMBOL_VARIABLE, loc);
    Variable *shared = symbol->variable = glsl_share_global(g, variable);
    if (hears_names(g->cx))
        glsl_tell_symbol(g, name);
    /* A ray query or a hit object keeps its state from one call to the next, as other compilers have it. */
    if (variable->storage == STORAGE_LOCAL && (type->holds & BIT(TYPE_OBJECT)))
        variable->storage = STORAGE_PRIVATE;
    if ((!g->depth || variable->storage == STORAGE_PRIVATE) && variable->type != POISON_TYPE && shared == variable)
        glsl_add_global(g, specifiers, variable);
    return glsl_share_initialization(g, shared, initialization);
}

/* declarators: (function | variable ("," variable)*)? ";" */
Stmt *glsl_parse_declarators(Glsl *g, const Specifiers *specifiers, const Type *type)
{
    if (glsl_at(g, TOK_SEMICOLON)) {
        glsl_declare_bare_type(g, specifiers, type);
        glsl_advance(g);
        return NULL;
    }

    StmtList initializations = {0};
    bool is_first = true;
    do {
        Loc loc = g->token.loc;
        Name *name = glsl_expect_name(g, "a name to declare");
        if (name && is_first && glsl_at(g, TOK_LEFT_PAREN))
            return glsl_parse_function(g, glsl_without_ignored(g, specifiers, SITE_RESULT), type, name, loc);
        if (name)
            stmt_list_append(&initializations, glsl_declare_variable(g, specifiers, type, name, loc));
        is_first = false;
    } while (glsl_take(g, TOK_COMMA));
    glsl_expect(g, TOK_SEMICOLON);
    return initializations.first;
}

/* declaration: default_precision | specifiers (";" | block | requalification | type declarators) */
Stmt *glsl_parse_declaration(Glsl *g)
{
    if (g->keyword == KEYWORD_DEFAULT_PRECISION) {
        glsl_parse_default_precision(g);
        return NULL;
    }
    bool has_qualifiers = at_qualifier(g);
    Specifiers specifiers;
    glsl_parse_specifiers(g, &specifiers);

    TokenKind after_name = has_qualifiers && glsl_at_identifier(g) ? glsl_peek(g)->kind : TOK_END;
    if (has_qualifiers && glsl_at(g, TOK_SEMICOLON)) {
        glsl_declare_defaults(g, specifiers.word ? glsl_without_ignored(g, &specifiers, SITE_DEFAULTS) : &specifiers);
        glsl_advance(g);
    } else if (after_name == TOK_LEFT_BRACE &&
               (specifiers.word == WORD_RESOURCE_HEAP || specifiers.word == WORD_SAMPLER_HEAP)) {
        glsl_parse_heap(g, &specifiers);
    } else if (after_name == TOK_LEFT_BRACE) {
        glsl_parse_block(g, &specifiers);
    } else if (after_name == TOK_SEMICOLON && (specifiers.layouts & LAYOUT_REFERENCE)) {
        if (specifiers.word != WORD_BUFFER)
            error_at(g->cx, g->token.loc, E_QUALIFIER, "'%s' is a buffer reference, so it needs 'buffer'",
                     g->token.name->text);
        glsl_declare_reference(g, g->token.name, g->token.loc);
        if (hears_names(g->cx))
            glsl_tell_symbol(g, g->token.name);
        glsl_advance(g);
        glsl_advance(g);
    } else if ((after_name == TOK_COMMA || after_name == TOK_SEMICOLON) && !glsl_at_type(g)) {
        glsl_parse_requalification(g, &specifiers);
    } else {
        return glsl_parse_declarators(g, &specifiers, glsl_parse_type(g));
    }
    return NULL;
}
