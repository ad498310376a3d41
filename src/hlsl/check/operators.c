/* The meanings of the operators. Each works lane by lane, on operands that have been brought to one type. */
#include "hlsl/declarations.h"

static const uint8_t token_operations[TOKEN_KIND_COUNT] = {
    [TOK_PLUS] = OP_ADD,
    [TOK_MINUS] = OP_SUBTRACT,
    [TOK_STAR] = OP_MULTIPLY,
    [TOK_SLASH] = OP_DIVIDE,
    [TOK_PERCENT] = OP_MOD_TRUNCATED,
    [TOK_SHIFT_LEFT] = OP_SHIFT_LEFT,
    [TOK_SHIFT_RIGHT] = OP_SHIFT_RIGHT,
    [TOK_AMPERSAND] = OP_BIT_AND,
    [TOK_CARET] = OP_BIT_XOR,
    [TOK_BAR] = OP_BIT_OR,
    [TOK_LESS] = OP_LESS,
    [TOK_GREATER] = OP_GREATER,
    [TOK_LESS_EQUAL] = OP_LESS_EQUAL,
    [TOK_GREATER_EQUAL] = OP_GREATER_EQUAL,
    [TOK_EQUAL_EQUAL] = OP_EQUAL,
    [TOK_BANG_EQUAL] = OP_NOT_EQUAL,
    [TOK_AND_AND] = OP_AND,
    [TOK_BAR_BAR] = OP_OR,
};

HlslTerm hlsl_by_rows(Hlsl *h, RowFormula *formula, const void *context, const HlslTerm *operands, uint32_t count)
{
    enum { MOST_OPERANDS = 3 };
    const HlslType *shape = operands[0].type;
    uint32_t mark = formula_begin(&h->formula);
    uint32_t row_count = is_grid(shape) ? shape->rows : 1;
    HlslTerm held[MOST_OPERANDS];
    for (uint32_t i = 0; i < count; i++)
        held[i] =
            term_of(row_count > 1 ? formula_hold(&h->formula, operands[i].expr) : operands[i].expr, operands[i].type);

    Expr *rows[MAX_ROWS] = {0};
    for (uint32_t row = 0; row < row_count; row++) {
        Expr *x[MOST_OPERANDS] = {0};
        for (uint32_t i = 0; i < count; i++)
            x[i] = is_grid(held[i].type) ? hlsl_part(h, held[i], row).expr : held[i].expr;
        rows[row] = formula(h, context, x);
    }
    Scalar scalar = rows[0]->type->scalar;
    const HlslType *type = hlsl_with_element(
        h, shape, scalar == hlsl_scalar_of(shape->element) ? shape->element : hlsl_element_of(scalar));
    return hlsl_end(h, mark, term_of(row_count > 1 ? hlsl_compose(h, type, rows, rows[0]->loc) : rows[0], type));
}

/* A shift uses only as many low bits of its count as the width needs. */
static Expr *operate(Hlsl *h, const void *context, Expr *const *x)
{
    Op op = *(const Op *)context;
    if (!x[1])
        return formula_unary(&h->formula, op, x[0]);
    if (op == OP_SHIFT_LEFT || op == OP_SHIFT_RIGHT)
        return formula_binary(&h->formula, op, x[0],
                              formula_binary(&h->formula, OP_BIT_AND, x[1],
                                             formula_number(&h->formula, x[1], type_bits(x[0]->type) - 1)));
    return formula_binary(&h->formula, op, x[0], x[1]);
}

HlslTerm hlsl_call_operator(Hlsl *h, TokenKind token, HlslTerm object, HlslTerm *arguments, uint32_t count, Loc loc)
{
    if (hlsl_is_poison(object))
        return object;
    object = hlsl_contents(object);
    Name *name = hlsl_operator_name(h, token);
    const Entity *found = object.type->form == FORM_RECORD ? hlsl_find_within(object.type->record->scope, name) : NULL;
    if (!found)
        return hlsl_error(h, loc, E_TYPE, "'%s' has no '%s'", hlsl_type_name(h, object.type), name->text);
    return hlsl_call(h, found, &(Invocation){name, loc, object, arguments, count});
}

static bool needs_integers(Op op)
{
    return op >= OP_BIT_NOT && op <= OP_SHIFT_RIGHT;
}

/* The type that an operation works in, given the one that its operands meet in. */
static const HlslType *working_type(Hlsl *h, Op op, const HlslType *type, TokenKind token, Loc loc)
{
    if (type->form == FORM_POISON)
        return type;
    if (op == OP_NOT || op == OP_AND || op == OP_OR)
        return hlsl_with_element(h, type, OF_BOOL);
    if (needs_integers(op) && is_real_element(type->element))
        return hlsl_error(h, loc, E_TYPE, "'%s' takes integers, not '%s'", punctuator_spelling(token),
                          hlsl_type_name(h, type))
            .type;
    return type->element == OF_BOOL && op != OP_EQUAL && op != OP_NOT_EQUAL ? hlsl_with_element(h, type, OF_INT) : type;
}

HlslTerm hlsl_unary(Hlsl *h, TokenKind token, HlslTerm operand, Loc loc)
{
    if (hlsl_contents(operand).type->form == FORM_RECORD)
        return hlsl_call_operator(h, token, operand, NULL, 0, loc);
    Op op = OP_NEGATE;
    if (token == TOK_BANG)
        op = OP_NOT;
    else if (token == TOK_TILDE)
        op = OP_BIT_NOT;
    operand = hlsl_convert(
        h, operand, working_type(h, op, hlsl_common_type(h, &operand, 1, punctuator_spelling(token), loc), token, loc));
    return hlsl_is_poison(operand) || token == TOK_PLUS ? operand : hlsl_by_rows(h, operate, &op, &operand, 1);
}

/* The tree spreads a scalar operand itself, except over a matrix that it holds as an array. */
static HlslTerm as_operand(Hlsl *h, HlslTerm term, const HlslType *type)
{
    bool stays_scalar = term.type->leaves == 1 && is_numeric(type->core);
    return hlsl_convert(h, term, stays_scalar ? hlsl_scalar(h, type->element) : type);
}

static HlslTerm short_circuit(Hlsl *h, Op op, const HlslType *type, const HlslTerm *operands, Loc loc)
{
    if (type->leaves > 1 || (h->rules.is_pedantic && type->form != FORM_SCALAR))
        return hlsl_error(h, loc, E_TYPE, "in HLSL 2021 '%s' takes scalars; %s() takes vectors",
                          op == OP_AND ? "&&" : "||", op == OP_AND ? "and" : "or");
    return term_of(build_binary(h->tree, loc, op == OP_AND ? OP_AND_THEN : OP_OR_ELSE, BOOL_TYPE, operands[0].expr,
                                operands[1].expr),
                   type);
}

static const HlslType *binary_type(Hlsl *h, TokenKind token, const HlslTerm *operands, Loc loc)
{
    Op op = token_operations[token];
    const HlslType *type = hlsl_common_type(h, operands, 2, punctuator_spelling(token), loc);
    if (UNLIKELY(type->form == FORM_POISON) && op == OP_MULTIPLY && is_arithmetic(operands[0].type) &&
        is_arithmetic(operands[1].type))
        hlsl_hint_product(h, loc);
    if ((op == OP_SHIFT_LEFT || op == OP_SHIFT_RIGHT) && is_arithmetic(type) && !is_literal_element(type->element) &&
        !is_real_element(type->element))
        type = hlsl_with_element(h, type, hlsl_settle(h, operands[0]).type->element);
    return working_type(h, op, type, token, loc);
}

static HlslTerm compare_records(Hlsl *h, Op op, HlslTerm left, HlslTerm right, Loc loc)
{
    Op whole = op == OP_EQUAL ? OP_ALL_EQUAL : OP_ANY_NOT_EQUAL;
    Expr *first = hlsl_value(h, left);
    return term_of(build_binary(h->tree, loc, whole, BOOL_TYPE, first, hlsl_value(h, right)), hlsl_scalar(h, OF_BOOL));
}

HlslTerm hlsl_binary(Hlsl *h, TokenKind token, HlslTerm left, HlslTerm right, Loc loc)
{
    Op op = token_operations[token];
    if (is_aggregate(left.type->core) && !is_arithmetic(left.type) && left.type == right.type &&
        h->rules.compares_aggregates && (op == OP_EQUAL || op == OP_NOT_EQUAL) && left.type->leaves &&
        left.type->leaves <= LIMIT_LEAVES && !(left.type->core->holds & (HOLDS_OPAQUE | BIT(TYPE_REFERENCE))))
        return compare_records(h, op, left, right, loc);
    if (hlsl_contents(left).type->form == FORM_RECORD)
        return hlsl_call_operator(h, token, left, &right, 1, loc);

    const HlslType *type = binary_type(h, token, (HlslTerm[]){left, right}, loc);
    if (type->form == FORM_POISON)
        return hlsl_poison(h, loc);
    bool compares = op >= OP_EQUAL && op <= OP_GREATER_EQUAL;
    HlslTerm operands[2];
    operands[0] = compares && is_grid(type) ? hlsl_convert(h, left, type) : as_operand(h, left, type);
    operands[1] = as_operand(h, right, type);
    if ((op == OP_AND || op == OP_OR) && h->rules.short_circuits)
        return short_circuit(h, op, type, operands, loc);
    if (is_grid(type) && (compares || !is_numeric(type->core)))
        return hlsl_by_rows(h, operate, &op, operands, 2);

    Expr *result = operate(h, &op, (Expr *[]){operands[0].expr, operands[1].expr});
    result->loc = loc;
    if (is_literal_element(type->element) && result->kind != EXPR_CONSTANT) {
        left = hlsl_settle(h, left);
        return hlsl_binary(h, token, left, hlsl_settle(h, right), loc);
    }
    return term_of(result, compares ? hlsl_with_element(h, type, OF_BOOL) : type);
}

/* Assignments */

/* Whether the tree's own compound assignment means the same. */
static bool updates_in_place(HlslTerm target, const HlslType *type, Op op)
{
    return hlsl_is_memory(target.expr) && type == target.type && is_numeric(type->core) && op != OP_SHIFT_LEFT &&
           op != OP_SHIFT_RIGHT;
}

static void check_arithmetic_target(Hlsl *h, HlslTerm target, Op op, Loc loc)
{
    bool is_logical = op == OP_BIT_AND || op == OP_BIT_OR || op == OP_BIT_XOR;
    if (h->rules.is_pedantic && target.type->element == OF_BOOL && !is_logical)
        error_at(h->cx, loc, E_TYPE, "this operator cannot update a 'bool'");
}

static HlslTerm update(Hlsl *h, TokenKind token, HlslTerm target, HlslTerm value, bool gives_old, Loc loc)
{
    uint32_t mark = formula_begin(&h->formula);
    Expr *pinned = hlsl_pin(h, target.expr);
    if (value.expr->flags & EXPR_HAS_EFFECT)
        value.expr = formula_hold(&h->formula, value.expr);
    HlslTerm old = term_of(formula_hold(&h->formula, pinned), target.type);
    Expr *updated = formula_hold(&h->formula, hlsl_operand(h, hlsl_binary(h, token, old, value, loc), target.type));
    if (!gives_old && hlsl_is_memory(pinned))
        return hlsl_end(h, mark, (HlslTerm){build_assign(h->tree, loc, OP_NONE, pinned, updated), target.type, true});
    hlsl_store(h, pinned, updated);
    return hlsl_end(h, mark, gives_old ? old : term_of(hlsl_as_stored(h, pinned, updated), target.type));
}

HlslTerm hlsl_step(Hlsl *h, ExprKind kind, TokenKind token, HlslTerm target, Loc loc)
{
    const HlslType *type = hlsl_common_type(h, &target, 1, punctuator_spelling(token), loc);
    if (type->form == FORM_POISON || !hlsl_check_writable(h, target))
        return hlsl_poison(h, loc);
    TokenKind sign = token == TOK_PLUS_PLUS ? TOK_PLUS : TOK_MINUS;
    check_arithmetic_target(h, target, OP_ADD, loc);
    if (type->element != OF_BOOL && updates_in_place(target, type, OP_ADD))
        return (HlslTerm){build_step(h->tree, loc, kind, token_operations[sign], target.expr), type,
                          kind == EXPR_PRE_STEP};
    const HlslType *literal = hlsl_scalar(h, OF_LITERAL_INT);
    return update(h, sign, target, term_of(build_integer(h->tree, loc, literal->core, 1), literal),
                  kind == EXPR_POST_STEP, loc);
}

static HlslTerm assign_compound(Hlsl *h, TokenKind token, HlslTerm target, HlslTerm value, Loc loc)
{
    Op op = token_operations[token];
    const HlslType *type = binary_type(h, token, (HlslTerm[]){target, value}, loc);
    if (type->form == FORM_POISON)
        return hlsl_poison(h, loc);
    check_arithmetic_target(h, target, op, loc);
    if (!updates_in_place(target, type, op))
        return update(h, token, target, value, false, loc);
    Expr *operand = as_operand(h, value, type).expr;
    if (op == OP_MULTIPLY && operand->type != type->core && is_real_element(type->element))
        op = is_grid(type) ? OP_SCALE_MATRIX : OP_SCALE_VECTOR;
    return (HlslTerm){build_assign(h->tree, loc, op, target.expr, operand), type, true};
}

/* The target's indices come first. */
static HlslTerm assign_in_order(Hlsl *h, TokenKind token, HlslTerm target, HlslTerm value, Loc loc)
{
    if (token != TOK_EQUAL)
        return assign_compound(h, punctuator_within(token), target, value, loc);
    value = hlsl_convert(h, value, target.type);
    if (hlsl_is_poison(value))
        return value;
    if (hlsl_is_memory(target.expr))
        return (HlslTerm){build_assign(h->tree, loc, OP_NONE, target.expr, value.expr), target.type, true};
    uint32_t mark = formula_begin(&h->formula);
    Expr *pinned = hlsl_pin(h, target.expr);
    value.expr = formula_hold(&h->formula, value.expr);
    hlsl_store(h, pinned, value.expr);
    value.expr = hlsl_as_stored(h, pinned, value.expr);
    return hlsl_end(h, mark, value);
}

HlslTerm hlsl_assign(Hlsl *h, TokenKind token, HlslTerm target, HlslTerm value, Loc loc)
{
    if (hlsl_is_poison(value) || !hlsl_check_writable(h, target))
        return hlsl_poison(h, loc);
    bool depends_on_order = (target.expr->flags | value.expr->flags) & EXPR_HAS_EFFECT;
    if (h->rules.evaluates_values_first && depends_on_order && !hlsl_is_fixed_place(target.expr) &&
        value.type->form > FORM_VOID) {
        uint32_t mark = formula_begin(&h->formula);
        value.expr = formula_hold(&h->formula, hlsl_value(h, value));
        return hlsl_end(h, mark, assign_in_order(h, token, target, value, loc));
    }
    return assign_in_order(h, token, target, value, loc);
}

/* Choices */

static Expr *choose_lanes(Hlsl *h, const void *context, Expr *const *x)
{
    (void)context;
    return build_operation(h->tree, x[0]->loc, OP_CHOOSE, x[0]->type, x, 3);
}

/* The type that both sides become. Literals stay so only if the choice between them is constant. */
static const HlslType *choice_type(Hlsl *h, HlslTerm condition, HlslTerm if_true, HlslTerm if_false, Loc loc)
{
    HlslTerm sides[] = {if_true, if_false};
    if (!is_arithmetic(if_true.type) && !is_arithmetic(if_false.type))
        return hlsl_conversion_cost(h, if_false.type, if_true.type) != NOT_CONVERTIBLE ? if_true.type : if_false.type;
    const HlslType *type = if_true.type == if_false.type ? if_true.type : hlsl_common_type(h, sides, 2, "?:", loc);
    if (!is_arithmetic(type) || !is_literal_element(type->element) || condition.expr->kind == EXPR_CONSTANT)
        return type;
    if_true = hlsl_settle(h, if_true);
    return choice_type(h, condition, if_true, hlsl_settle(h, if_false), loc);
}

static HlslTerm branch_on(Hlsl *h, HlslTerm condition, HlslTerm if_true, HlslTerm if_false, const HlslType *type,
                          Loc loc)
{
    if (type->form == FORM_STRING || (type->core->holds & (BIT(TYPE_OBJECT) | HOLDS_OPEN_LENGTH)))
        return hlsl_error(h, loc, E_TYPE, "a condition cannot choose between values of '%s'", hlsl_type_name(h, type));
    Expr *test = hlsl_operand(h, condition, hlsl_scalar(h, OF_BOOL));
    Expr *first = hlsl_operand(h, if_true, type);
    Expr *second = hlsl_operand(h, if_false, type);
    if (test->kind == EXPR_CONSTANT)
        return term_of(test->constant->values[0].u ? first : second, type);
    return term_of(build_conditional(h->tree, loc, test, first, second), type);
}

HlslTerm hlsl_select(Hlsl *h, HlslTerm condition, HlslTerm if_true, HlslTerm if_false, Loc loc)
{
    const HlslType *type = choice_type(h, condition, if_true, if_false, loc);
    if (hlsl_is_poison(condition) || type->form == FORM_POISON)
        return hlsl_poison(h, loc);
    uint32_t mark = formula_begin(&h->formula);
    if ((condition.expr->flags | if_true.expr->flags | if_false.expr->flags) & EXPR_HAS_EFFECT &&
        type->form != FORM_VOID) {
        condition.expr = formula_hold(&h->formula, hlsl_value(h, condition));
        if_true.expr = formula_hold(&h->formula, hlsl_value(h, if_true));
        if_false.expr = formula_hold(&h->formula, hlsl_value(h, if_false));
    }
    if (!is_arithmetic(type) || (condition.type->leaves == 1 && expr_value(h->tree, condition.expr)))
        return hlsl_end(h, mark, branch_on(h, condition, if_true, if_false, type, loc));

    const HlslType *shape = hlsl_common_type(h, (HlslTerm[]){condition, term_of(NULL, type)}, 2, "?:", loc);
    if (shape->form == FORM_POISON)
        return hlsl_end(h, mark, hlsl_poison(h, loc));
    type = hlsl_with_element(h, shape,
                             is_literal_element(type->element) ? hlsl_settle(h, if_true).type->element : type->element);
    const HlslTerm operands[] = {hlsl_convert(h, if_false, type), hlsl_convert(h, if_true, type),
                                 hlsl_convert(h, condition, hlsl_with_element(h, shape, OF_BOOL))};
    return hlsl_end(h, mark, hlsl_by_rows(h, choose_lanes, NULL, operands, 3));
}

/* Before HLSL 2021 both sides are always evaluated, so either may take a derivative. */
HlslTerm hlsl_conditional(Hlsl *h, HlslTerm condition, HlslTerm if_true, HlslTerm if_false, Loc loc)
{
    if (!h->rules.short_circuits)
        return hlsl_select(h, condition, if_true, if_false, loc);
    const HlslType *type = choice_type(h, condition, if_true, if_false, loc);
    if (hlsl_is_poison(condition) || type->form == FORM_POISON)
        return hlsl_poison(h, loc);
    if (is_arithmetic(condition.type) && condition.type->leaves > 1)
        return hlsl_error(h, loc, E_TYPE, "in HLSL 2021 '?:' takes a scalar condition; select() takes a vector");
    return branch_on(h, condition, if_true, if_false, type, loc);
}
