/* What the operators mean for each type of operand. */
#include "glsl/check/custom_types.h"

typedef enum OperatorGroup {
    GROUP_NONE,
    GROUP_ARITHMETIC,
    GROUP_INTEGER,
    GROUP_SHIFT,
    GROUP_RELATION,
    GROUP_EQUALITY,
    GROUP_LOGIC,
    GROUP_SEQUENCE
} OperatorGroup;

typedef struct Operator {
    uint8_t op, group;
} Operator;

static const Operator operators[TOKEN_KIND_COUNT] = {
    [TOK_PLUS] = {OP_ADD, GROUP_ARITHMETIC},
    [TOK_MINUS] = {OP_SUBTRACT, GROUP_ARITHMETIC},
    [TOK_STAR] = {OP_MULTIPLY, GROUP_ARITHMETIC},
    [TOK_SLASH] = {OP_DIVIDE, GROUP_ARITHMETIC},
    [TOK_PERCENT] = {OP_MOD_FLOORED, GROUP_INTEGER},
    [TOK_SHIFT_LEFT] = {OP_SHIFT_LEFT, GROUP_SHIFT},
    [TOK_SHIFT_RIGHT] = {OP_SHIFT_RIGHT, GROUP_SHIFT},
    [TOK_AMPERSAND] = {OP_BIT_AND, GROUP_INTEGER},
    [TOK_CARET] = {OP_BIT_XOR, GROUP_INTEGER},
    [TOK_BAR] = {OP_BIT_OR, GROUP_INTEGER},
    [TOK_LESS] = {OP_LESS, GROUP_RELATION},
    [TOK_GREATER] = {OP_GREATER, GROUP_RELATION},
    [TOK_LESS_EQUAL] = {OP_LESS_EQUAL, GROUP_RELATION},
    [TOK_GREATER_EQUAL] = {OP_GREATER_EQUAL, GROUP_RELATION},
    [TOK_EQUAL_EQUAL] = {OP_ALL_EQUAL, GROUP_EQUALITY},
    [TOK_BANG_EQUAL] = {OP_ANY_NOT_EQUAL, GROUP_EQUALITY},
    [TOK_AND_AND] = {OP_AND_THEN, GROUP_LOGIC},
    [TOK_CARET_CARET] = {OP_XOR, GROUP_LOGIC},
    [TOK_BAR_BAR] = {OP_OR_ELSE, GROUP_LOGIC},
    [TOK_COMMA] = {OP_COMMA, GROUP_SEQUENCE},
};

/* An operation with its result's type, which is NULL if the operands do not suit it. */
typedef struct Meaning {
    Op op;
    const Type *type;
} Meaning;

static Meaning product_meaning(const Type *left, const Type *right)
{
    if (left->kind == TYPE_SCALAR || right->kind == TYPE_SCALAR) {
        const Type *whole = left->kind == TYPE_SCALAR ? right : left;
        return (Meaning){whole->kind == TYPE_MATRIX ? OP_SCALE_MATRIX : OP_SCALE_VECTOR, whole};
    }
    if (left->kind == TYPE_VECTOR)
        return (Meaning){OP_VECTOR_TIMES_MATRIX,
                         left->rows == right->rows ? type_vector(left->scalar, right->columns) : NULL};
    Op op = right->kind == TYPE_VECTOR ? OP_MATRIX_TIMES_VECTOR : OP_MATRIX_TIMES_MATRIX;
    return (Meaning){op, left->columns == right->rows ? type_numeric(left->scalar, right->columns, left->rows) : NULL};
}

static Meaning lanewise_meaning(Op op, const Type *left, const Type *right)
{
    bool is_plain = left->kind == right->kind && left->kind != TYPE_MATRIX;
    if (op == OP_MULTIPLY && !is_plain)
        return product_meaning(left, right);
    if (left == right || right->kind == TYPE_SCALAR)
        return (Meaning){op, left};
    return (Meaning){op, left->kind == TYPE_SCALAR ? right : NULL};
}

/* The operands have been converted. */
static Meaning binary_meaning(Operator row, const Type *left, const Type *right)
{
    Meaning none = {row.op, NULL};
    Meaning truth = {row.op, BOOL_TYPE};
    switch ((OperatorGroup)row.group) {
    case GROUP_ARITHMETIC:
        return is_made_of(left, NUMBER_SCALARS) && left->scalar == right->scalar ? lanewise_meaning(row.op, left, right)
                                                                                 : none;
    case GROUP_INTEGER:
        return is_made_of(left, INTEGER_SCALARS) && left->scalar == right->scalar
                   ? lanewise_meaning(row.op, left, right)
                   : none;
    case GROUP_SHIFT: {
        bool fits = is_made_of(left, INTEGER_SCALARS) && is_made_of(right, INTEGER_SCALARS) &&
                    (right->rows == 1 || right->rows == left->rows);
        return fits ? (Meaning){row.op, left} : none;
    }
    case GROUP_RELATION:
        return left == right && left->kind == TYPE_SCALAR && is_made_of(left, NUMBER_SCALARS) ? truth : none;
    case GROUP_EQUALITY:
        return left == right && left != VOID_TYPE && !(left->holds & (BIT(TYPE_REFERENCE) | BIT(TYPE_CUSTOM))) &&
                       !(left->scalars & STORAGE_FLOAT_SCALARS)
                   ? truth
                   : none;
    case GROUP_LOGIC: return left == BOOL_TYPE && right == BOOL_TYPE ? truth : none;
    default: return (Meaning){row.op, right};
    }
}

static void check_integer_operator(Glsl *g, const Token *token, Operator row)
{
    if (row.group == GROUP_INTEGER || row.group == GROUP_SHIFT)
        need(g, GATE_V130_ES300, token->loc, punctuator_spelling(token->kind));
}

static bool check_aggregate_operation(Glsl *g, const Type *type, Loc loc, const char *operation)
{
    if (is_numeric(type))
        return true;
    if (!glsl_check_whole_value(g, type, loc, operation) || (is_aggregate(type) && !has_arithmetic(g, type, loc)))
        return false;
    if (type->holds & HOLDS_SPECIALIZED_LENGTH) {
        error_at(g->cx, loc, E_TYPE, "'%s' has a specialized size, so it cannot be %s", glsl_type_name(g, type),
                 operation);
        return false;
    }
    return !(type->holds & BIT(TYPE_ARRAY)) || need(g, GATE_ARRAY_OBJECTS, loc, "an operation on a whole array");
}

static Expr *unsuitable_operands(Glsl *g, const Token *token, const Type *left, const Type *right)
{
    error_at(g->cx, token->loc, E_TYPE, "'%s' cannot be applied to '%s' and '%s'", punctuator_spelling(token->kind),
             glsl_type_name(g, left), glsl_type_name(g, right));
    glsl_hint_at_operator(g, token->kind, left, right);
    return build_poison(g->tree, token->loc);
}

Expr *glsl_binary(Glsl *g, const Token *token, Expr *left, Expr *right)
{
    Operator row = operators[token->kind];
    const Type *written_left = left->type;
    const Type *written_right = right->type;
    if (is_poison(left) || is_poison(right))
        return build_poison(g->tree, token->loc);
    check_integer_operator(g, token, row);
    if (row.group != GROUP_SEQUENCE && !(is_numeric(written_left) && is_numeric(written_right))) {
        if (has_components(written_left) || has_components(written_right)) {
            Expr *e = glsl_custom_arithmetic(g, token->loc, row.op, left, right);
            return e ? e : unsuitable_operands(g, token, written_left, written_right);
        }
        if (written_left->kind == TYPE_REFERENCE || written_right->kind == TYPE_REFERENCE)
            return glsl_reference_arithmetic(g, token, token->kind, left, right);
    }
    if (row.group != GROUP_SEQUENCE &&
        !(has_arithmetic(g, written_left, token->loc) && has_arithmetic(g, written_right, token->loc)))
        return build_poison(g->tree, token->loc);
    if (row.group == GROUP_SEQUENCE) {
        if ((written_left->holds & HOLDS_OPAQUE) && !(left->flags & EXPR_HAS_EFFECT) &&
            g->dialect.rules->drops_opaque_before_comma)
            left = build_integer(g->tree, left->loc, INT_TYPE, 0);
        if (!glsl_check_whole_value(g, left->type, token->loc, "an operand of ','") ||
            !glsl_check_whole_value(g, right->type, token->loc, "an operand of ','"))
            return build_poison(g->tree, token->loc);
    } else if (row.group != GROUP_SHIFT) {
        glsl_unify(g, &left, &right);
    }

    Meaning meaning = binary_meaning(row, left->type, right->type);
    if (!meaning.type)
        return unsuitable_operands(g, token, written_left, written_right);
    if (row.group == GROUP_EQUALITY && !check_aggregate_operation(g, left->type, token->loc, "compared"))
        return build_poison(g->tree, token->loc);
    /* A negative operand of % has no defined result, and from constants people expect the one that C gives. */
    if (meaning.op == OP_MOD_FLOORED && left->kind == EXPR_CONSTANT && right->kind == EXPR_CONSTANT)
        meaning.op = OP_MOD_TRUNCATED;
    return build_binary(g->tree, token->loc, meaning.op, meaning.type, left, right);
}

static Expr *unsuitable_operand(Glsl *g, const Token *token, const Expr *operand)
{
    if (is_poison(operand))
        return build_poison(g->tree, token->loc);
    return glsl_error(g, token->loc, E_TYPE, "'%s' cannot be applied to '%s'", punctuator_spelling(token->kind),
                      glsl_type_name(g, operand->type));
}

Expr *glsl_unary(Glsl *g, const Token *token, Expr *operand)
{
    const Type *type = operand->type;
    const Type *lanes = has_components(type) ? type->custom->component : type;
    has_arithmetic(g, type, token->loc);
    if (token->kind == TOK_BANG && type == BOOL_TYPE)
        return build_unary(g->tree, token->loc, OP_NOT, type, operand);
    if (token->kind == TOK_TILDE && is_made_of(lanes, INTEGER_SCALARS) &&
        (lanes == type || is_custom(type, SpvOpTypeVectorIdEXT))) {
        need(g, GATE_V130_ES300, token->loc, "~");
        return build_unary(g->tree, token->loc, OP_BIT_NOT, type, operand);
    }
    if (token->kind == TOK_MINUS && (is_made_of(lanes, NUMBER_SCALARS) ||
                                     (operand->kind == EXPR_CONSTANT && is_made_of(lanes, STORAGE_FLOAT_SCALARS))))
        return build_unary(g->tree, token->loc, OP_NEGATE, type, operand);
    if (token->kind == TOK_PLUS && is_made_of(lanes, NUMBER_SCALARS))
        return build_unary(g->tree, token->loc, OP_CONSTRUCT, type, operand);
    return unsuitable_operand(g, token, operand);
}

/* `place = place OP value` for the types whose operators are not single operations, with the place evaluated once. */
static Expr *update_through_alias(Glsl *g, const Token *token, TokenKind operator_kind, Expr *place, Expr *value)
{
    Variable *alias = build_temporary(g->tree, place, STORAGE_ALIAS);
    Token binary = *token;
    binary.kind = (uint8_t)operator_kind;
    Expr *result = glsl_binary(g, &binary, build_variable(g->tree, token->loc, alias), value);
    result = glsl_convert(g, result, place->type, token->loc, "in this assignment");
    if (is_poison(result))
        return result;
    return build_let(g->tree, alias, place,
                     build_assign(g->tree, token->loc, OP_NONE, build_variable(g->tree, token->loc, alias), result));
}

static Expr *step_long_vector(Glsl *g, const Token *token, ExprKind kind, Expr *place)
{
    Tree *tree = g->tree;
    Variable *alias = build_temporary(tree, place, STORAGE_ALIAS);
    Variable *old = build_temporary(tree, place, STORAGE_VALUE);
    Expr *one = build_convert(tree, token->loc, build_integer(tree, token->loc, INT_TYPE, 1),
                              place->type->custom->component->scalar);
    Expr *e = update_through_alias(g, token, token->kind == TOK_PLUS_PLUS ? TOK_PLUS : TOK_MINUS,
                                   build_variable(tree, token->loc, alias), one);
    if (kind == EXPR_POST_STEP && !is_poison(e))
        e = build_let(tree, old, build_variable(tree, token->loc, alias),
                      build_binary(tree, token->loc, OP_COMMA, e->type, e, build_variable(tree, token->loc, old)));
    return build_let(tree, alias, place, e);
}

Expr *glsl_step(Glsl *g, const Token *token, ExprKind kind, Expr *place)
{
    bool is_long_vector = is_custom(place->type, SpvOpTypeVectorIdEXT);
    if (!is_made_of(place->type, NUMBER_SCALARS) && !is_long_vector)
        return unsuitable_operand(g, token, place);
    has_arithmetic(g, place->type, token->loc);
    if (!glsl_check_writable(g, glsl_read(g, place), token->loc))
        return build_poison(g->tree, token->loc);
    if (is_long_vector)
        return step_long_vector(g, token, kind, place);
    return build_step(g->tree, token->loc, kind, token->kind == TOK_PLUS_PLUS ? OP_ADD : OP_SUBTRACT, place);
}

static Expr *compound_assign(Glsl *g, const Token *token, Expr *place, Expr *value)
{
    Operator row = operators[punctuator_within(token->kind)];
    const Type *written = value->type;
    if (has_components(place->type) || place->type->kind == TYPE_REFERENCE)
        return update_through_alias(g, token, punctuator_within(token->kind), place, value);
    if (!g->dialect.rules->updates_stored_types)
        has_arithmetic(g, place->type, token->loc);
    check_integer_operator(g, token, row);
    if (row.group != GROUP_SHIFT && is_numeric(place->type) && is_numeric(written)) {
        Expr *converted = glsl_try_convert(g, value, type_with_scalar(written, place->type->scalar));
        value = converted ? converted : value;
    }
    Meaning meaning = binary_meaning(row, place->type, value->type);
    if (meaning.type != place->type)
        return unsuitable_operands(g, token, place->type, written);
    /* glslang lets this read a 'writeonly' buffer, and real shaders rely on that. */
    if (!glsl_is_shared_memory(place))
        glsl_read(g, place);
    return build_assign(g->tree, token->loc, meaning.op, place, value);
}

Expr *glsl_assign(Glsl *g, const Token *token, Expr *place, Expr *value)
{
    if (is_poison(place) || !glsl_check_writable(g, place, token->loc) || is_poison(value))
        return build_poison(g->tree, token->loc);
    if (token->kind != TOK_EQUAL)
        return compound_assign(g, token, place, value);
    if (!check_aggregate_operation(g, place->type, token->loc, "assigned"))
        return build_poison(g->tree, token->loc);
    value = glsl_convert(g, value, place->type, token->loc, "in this assignment");
    return is_poison(value) ? value : build_assign(g->tree, token->loc, OP_NONE, place, value);
}

Expr *glsl_condition(Glsl *g, Expr *e)
{
    if (e->type == BOOL_TYPE || is_poison(e))
        return e;
    error_at(g->cx, e->loc, E_TYPE, "a condition must be 'bool', not '%s'", glsl_type_name(g, e->type));
    if (e->type->scalar == SCALAR_BOOL)
        note_at(g->cx, NO_LOC, "any() or all() makes one, and mix() chooses by a vector of them");
    return build_poison(g->tree, e->loc);
}

Expr *glsl_conditional(Glsl *g, Loc loc, Expr *condition, Expr *if_true, Expr *if_false)
{
    const Type *first = if_true->type;
    const Type *second = if_false->type;
    if (is_poison(condition) || is_poison(if_true) || is_poison(if_false))
        return build_poison(g->tree, loc);
    glsl_unify(g, &if_true, &if_false);
    if (if_true->type != if_false->type)
        return glsl_error(g, loc, E_TYPE, "the two results of '?:' are '%s' and '%s', which have no type in common",
                          glsl_type_name(g, first), glsl_type_name(g, second));
    if (!glsl_check_whole_value(g, first, loc, "chosen by '?:'") || !has_arithmetic(g, first, loc))
        return build_poison(g->tree, loc);
    if (first->kind == TYPE_REFERENCE && condition->kind == EXPR_CONSTANT)
        return condition->constant->values[0].u ? if_true : if_false;
    return build_conditional(g->tree, loc, condition, if_true, if_false);
}
