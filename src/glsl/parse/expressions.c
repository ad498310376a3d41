/* The grammar of expressions. Their meaning is in check/operators.c, check/access.c, check/constructors.c and
 * check/calls.c. */
#include "glsl/check/telling.h"
#include "glsl/front.h"

Expr *glsl_error(const Glsl *g, Loc loc, DiagnosticCode code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    error_at_v(g->cx, loc, code, format, arguments);
    va_end(arguments);
    return build_poison(g->tree, loc);
}

/* Higher binds tighter; 0 for a token that is no binary operator. */
static const uint8_t binary_precedence[TOKEN_KIND_COUNT] = {
    [TOK_BAR_BAR] = 1,    [TOK_CARET_CARET] = 2,   [TOK_AND_AND] = 3,    [TOK_BAR] = 4,         [TOK_CARET] = 5,
    [TOK_AMPERSAND] = 6,  [TOK_EQUAL_EQUAL] = 7,   [TOK_BANG_EQUAL] = 7, [TOK_LESS] = 8,        [TOK_GREATER] = 8,
    [TOK_LESS_EQUAL] = 8, [TOK_GREATER_EQUAL] = 8, [TOK_SHIFT_LEFT] = 9, [TOK_SHIFT_RIGHT] = 9, [TOK_PLUS] = 10,
    [TOK_MINUS] = 10,     [TOK_STAR] = 11,         [TOK_SLASH] = 11,     [TOK_PERCENT] = 11,
};

static Expr *parse_unary(Glsl *g);

/* call: "(" ("void"? | assignment ("," assignment)*) ")"   It constructs `type`, or else calls `name`. */
static NO_INLINE Expr *parse_call(Glsl *g, const Type *type, Name *name, Loc loc)
{
    Exprs *arguments = &g->arguments;
    uint32_t base = arguments->count;
    bool is_sound = type != POISON_TYPE;
    RESERVE(g->cx, *arguments, 1);
    glsl_expect(g, TOK_LEFT_PAREN);
    if (g->keyword == KEYWORD_TYPE && g->payload == STATIC_VOID)
        glsl_advance(g);
    if (!glsl_at(g, TOK_RIGHT_PAREN)) {
        do {
            Expr *argument = glsl_parse_assignment(g);
            is_sound &= !is_poison(argument);
            PUSH(g->cx, *arguments, argument);
        } while (glsl_take(g, TOK_COMMA));
    }
    glsl_expect(g, TOK_RIGHT_PAREN);

    CallSite call = {name, loc, arguments->items + base, arguments->count - base};
    arguments->count = base;
    if (is_sound && !g->recovery.is_halted)
        return type ? glsl_construct(g, type, &call) : glsl_call(g, &call);
    if (name && hears_names(g->cx))
        glsl_tell_call(g, &call, NULL);
    return build_poison(g->tree, loc);
}

/* An element of an array of resources stays a place, and it is its index that is marked. */
static Expr *non_uniform(Glsl *g, Loc loc, Expr *e)
{
    if (is_poison(e))
        return e;
    if (e->kind == EXPR_INDEX && ((e->type->holds & HOLDS_RESOURCE) || is_block(e->type)))
        return build_index(g->tree, e->loc, e->operands[0], non_uniform(g, loc, e->operands[1]));
    if (is_operation(e, OP_COMBINE_SAMPLER))
        return build_unary(g->tree, loc, OP_NON_UNIFORM, e->type, e);
    if ((e->type->holds & HOLDS_OPAQUE) || is_block(e->type) || expr_value(g->tree, e))
        return e;
    if (e->type == VOID_TYPE || !glsl_check_whole_value(g, e->type, loc, "marked as non-uniform"))
        return glsl_error(g, loc, E_TYPE, "'nonuniformEXT' needs a value");
    return build_unary(g->tree, loc, OP_NON_UNIFORM, e->type, e);
}

/* cast: "(" type ")" unary   The parenthesis has been read. A type with arguments is a constructor instead. */
static NO_INLINE Expr *parse_cast(Glsl *g)
{
    Loc loc = g->token.loc;
    const Type *type = glsl_parse_type(g);
    if (!glsl_take(g, TOK_RIGHT_PAREN)) {
        g->consumed_type = type;
        return NULL;
    }
    recovery_nest(&g->recovery);
    Expr *operand = parse_unary(g);
    recovery_unnest(&g->recovery);
    if (is_poison(operand) || type == POISON_TYPE)
        return build_poison(g->tree, loc);
    if (!is_numeric(type) && type->kind != TYPE_REFERENCE)
        return glsl_error(g, loc, E_TYPE, "only scalars, vectors, matrices and buffer references can be cast to");
    return glsl_construct(g, type, &(CallSite){NULL, loc, &operand, 1});
}

static Expr *parse_parenthesized_value(Glsl *g)
{
    glsl_advance(g);
    Expr *e = glsl_at_type(g) && has(g, GATE_TYPECAST) ? parse_cast(g) : NULL;
    if (e)
        return e;
    e = glsl_parse_expression(g);
    glsl_expect(g, TOK_RIGHT_PAREN);
    return e;
}

static NO_INLINE Expr *parse_string(Glsl *g)
{
    Expr *e = build_text(g->tree, g->token.loc, EXPR_STRING, token_string_value(g->cx, &g->token));
    bool is_allowed = need(g, GATE_STRINGS, g->token.loc, "a string literal");
    glsl_advance(g);
    return is_allowed ? e : build_poison(g->tree, e->loc);
}

static Expr *parse_name(Glsl *g)
{
    Token token = g->token;
    if (glsl_at_type(g) && g->keyword != KEYWORD_STRUCT)
        return parse_call(g, glsl_parse_type(g), NULL, token.loc);
    if (g->keyword == KEYWORD_FLAG && g->payload == QUALIFIER_NON_UNIFORM) {
        glsl_advance(g);
        glsl_expect(g, TOK_LEFT_PAREN);
        Expr *e = non_uniform(g, token.loc, glsl_parse_assignment(g));
        glsl_expect(g, TOK_RIGHT_PAREN);
        return e;
    }
    if (g->keyword == KEYWORD_BOOL_LITERAL) {
        Expr *e = build_integer(g->tree, token.loc, BOOL_TYPE, g->payload);
        glsl_advance(g);
        return e;
    }
    if (g->keyword) {
        glsl_expected(g, "an expression");
        return build_poison(g->tree, token.loc);
    }
    glsl_advance(g);
    if (glsl_at(g, TOK_LEFT_PAREN))
        return parse_call(g, NULL, token.name, token.loc);
    Expr *e = glsl_identifier(g, token.name, token.loc);
    if (hears_names(g->cx))
        glsl_tell_name(g, token.name, token.loc, e);
    return e;
}

/* primary: literal | name call? | type call | "(" expression ")" */
static Expr *parse_primary(Glsl *g)
{
    Expr *e;
    if (UNLIKELY(g->consumed_type)) {
        const Type *type = g->consumed_type;
        g->consumed_type = NULL;
        return parse_call(g, type, NULL, g->previous.loc);
    }
    switch (g->token.kind) {
    case TOK_NAME: return parse_name(g);
    case TOK_NUMBER:
        e = glsl_number_literal(g, &g->token);
        glsl_advance(g);
        return e;
    case TOK_STRING: return parse_string(g);
    case TOK_LEFT_PAREN: return parse_parenthesized_value(g);
    default: glsl_expected(g, "an expression"); return build_poison(g->tree, g->token.loc);
    }
}

/* field: name | "length" "(" ")" */
static inline Expr *parse_field(Glsl *g, Expr *base)
{
    Loc loc = g->token.loc;
    const Name *field = glsl_expect_name(g, "a member's name");
    if (!field)
        return build_poison(g->tree, loc);
    bool is_wide = has(g, GATE_INDEXING_64) && name_is(field, "length64");
    if (!glsl_at(g, TOK_LEFT_PAREN) || !(is_wide || name_is(field, "length"))) {
        Expr *value = glsl_field(g, loc, base, field);
        if (hears_names(g->cx))
            glsl_tell_field(g, base->type, field, loc, value);
        return value;
    }
    glsl_advance(g);
    glsl_expect(g, TOK_RIGHT_PAREN);
    Expr *length = glsl_length(g, loc, base);
    if (is_wide && is_operation(length, OP_ARRAY_LENGTH))
        length->type = type_scalar(SCALAR_I64);
    return is_wide && !is_poison(length) ? build_convert(g->tree, loc, length, SCALAR_I64) : length;
}

static NO_INLINE Expr *parse_suffixes(Glsl *g, Expr *e)
{
    for (;;) {
        Loc loc = g->token.loc;
        if (glsl_take(g, TOK_DOT)) {
            e = parse_field(g, e);
        } else if (glsl_take(g, TOK_LEFT_BRACKET)) {
            e = glsl_index(g, loc, e, glsl_read(g, glsl_parse_expression(g)));
            glsl_expect(g, TOK_RIGHT_BRACKET);
        } else if (glsl_at(g, TOK_PLUS_PLUS) || glsl_at(g, TOK_MINUS_MINUS)) {
            e = glsl_step(g, &g->token, EXPR_POST_STEP, e);
            glsl_advance(g);
        } else {
            return e;
        }
    }
}

/* postfix: primary ("[" expression "]" | "." field | "++" | "--")* */
static inline Expr *parse_postfix(Glsl *g)
{
    Expr *e = parse_primary(g);
    return is_suffix_operator(g->token.kind) ? parse_suffixes(g, e) : e;
}

/* unary: ("+" | "-" | "!" | "~" | "++" | "--") unary | postfix */
static Expr *parse_unary(Glsl *g)
{
    if (g->token.kind < TOK_BANG || g->token.kind > TOK_MINUS)
        return parse_postfix(g);
    Token token = g->token;
    glsl_advance(g);
    recovery_nest(&g->recovery);
    Expr *operand = parse_unary(g);
    recovery_unnest(&g->recovery);
    if (token.kind == TOK_PLUS_PLUS || token.kind == TOK_MINUS_MINUS)
        return glsl_step(g, &token, EXPR_PRE_STEP, operand);
    return glsl_unary(g, &token, glsl_read(g, operand));
}

/* Extends `left` by the operators that bind tighter than `floor`. */
static Expr *parse_binary(Glsl *g, Expr *left, uint32_t floor)
{
    while (binary_precedence[g->token.kind] > floor) {
        Token token = g->token;
        glsl_advance(g);
        Expr *right = parse_unary(g);
        if (binary_precedence[g->token.kind] > binary_precedence[token.kind])
            right = parse_binary(g, right, binary_precedence[token.kind]);
        left = glsl_read(g, left);
        left = glsl_binary(g, &token, left, glsl_read(g, right));
    }
    return left;
}

Expr *glsl_parse_template_argument(Glsl *g)
{
    recovery_nest(&g->recovery);
    Expr *e = parse_binary(g, parse_unary(g), binary_precedence[TOK_GREATER]);
    recovery_unnest(&g->recovery);
    return e;
}

/* Makes `target` an assignment, if an operator for one follows it. */
static Expr *parse_assigned_value(Glsl *g, Expr *target)
{
    if (g->token.kind < TOK_EQUAL)
        return target;
    Token token = g->token;
    glsl_advance(g);
    return glsl_assign(g, &token, target, glsl_read(g, glsl_parse_assignment(g)));
}

typedef struct Choice {
    Loc loc;
    Expr *condition, *if_true;
} Choice;

/* From the first "?". A chain of them is read in a loop. */
static NO_INLINE Expr *parse_choices(Glsl *g, Expr *e)
{
    ARRAY(Choice) choices = {0};
    g->body.branch_depth++;
    while (glsl_at(g, TOK_QUESTION)) {
        Choice choice = {.loc = g->token.loc, .condition = glsl_condition(g, glsl_read(g, e))};
        glsl_advance(g);
        choice.if_true = glsl_read(g, glsl_parse_expression(g));
        PUSH(g->cx, choices, choice);
        glsl_expect(g, TOK_COLON);
        e = parse_binary(g, parse_unary(g), 0);
    }
    e = glsl_read(g, parse_assigned_value(g, e));
    g->body.branch_depth--;
    while (choices.count) {
        Choice choice = POP(choices);
        e = glsl_conditional(g, choice.loc, choice.condition, choice.if_true, e);
    }
    return e;
}

/* conditional: binary ("?" expression ":" assignment)? */
Expr *glsl_parse_conditional(Glsl *g)
{
    Expr *e = parse_unary(g);
    if (binary_precedence[g->token.kind])
        e = parse_binary(g, e, 0);
    return glsl_at(g, TOK_QUESTION) ? parse_choices(g, e) : e;
}

/* assignment: conditional (assignment_operator assignment)? */
Expr *glsl_parse_assignment(Glsl *g)
{
    recovery_nest(&g->recovery);
    Expr *e = parse_assigned_value(g, glsl_parse_conditional(g));
    recovery_unnest(&g->recovery);
    return e;
}

/* expression: assignment ("," assignment)* */
Expr *glsl_parse_expression(Glsl *g)
{
    Expr *e = glsl_parse_assignment(g);
    while (glsl_at(g, TOK_COMMA)) {
        Token token = g->token;
        glsl_advance(g);
        e = glsl_binary(g, &token, e, glsl_parse_assignment(g));
    }
    return e;
}
