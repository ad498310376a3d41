/* The integer expressions of `#if` and `#line`. Arithmetic wraps, so no input has undefined behaviour. */
#include "preprocess/internal.h"
#include "preprocess/number.h"

typedef struct Evaluator {
    Preprocessor *pp;
    Token *token; /* the next one */
    uint32_t depth;
    bool is_wide;    /* values have 64 bits, not 32 */
    bool is_skipped; /* in an operand that short-circuiting leaves unevaluated */
    bool has_failed;
} Evaluator;

typedef struct Integer {
    uint64_t bits; /* a 32-bit value is sign-extended */
    bool is_unsigned;
} Integer;

/* 0 for a token that is no binary operator. */
static const uint8_t condition_precedences[TOKEN_KIND_COUNT] = {
    [TOK_BAR_BAR] = 1,       [TOK_AND_AND] = 2,    [TOK_BAR] = 3,         [TOK_CARET] = 4,   [TOK_AMPERSAND] = 5,
    [TOK_EQUAL_EQUAL] = 6,   [TOK_BANG_EQUAL] = 6, [TOK_LESS] = 7,        [TOK_GREATER] = 7, [TOK_LESS_EQUAL] = 7,
    [TOK_GREATER_EQUAL] = 7, [TOK_SHIFT_LEFT] = 8, [TOK_SHIFT_RIGHT] = 8, [TOK_PLUS] = 9,    [TOK_MINUS] = 9,
    [TOK_STAR] = 10,         [TOK_SLASH] = 10,     [TOK_PERCENT] = 10,
};

static Integer evaluate_choice(Evaluator *e);

static Integer wrapped_integer(const Evaluator *e, uint64_t bits, bool is_unsigned)
{
    const uint64_t sign = BIT(31);
    return (Integer){e->is_wide ? bits : ((bits & UINT32_MAX) ^ sign) - sign, is_unsigned};
}

static Integer truth_integer(bool truth)
{
    return (Integer){truth, false};
}

static bool is_negative_integer(Integer value)
{
    return !value.is_unsigned && value.bits >> 63;
}

static void advance_evaluator(Evaluator *e)
{
    pp_read_expanded(e->pp, e->token);
}

/* Only an expression's first syntax error is reported. */
static bool check_syntax(Evaluator *e, bool is_right, const char *expected)
{
    if (!is_right && !e->has_failed)
        pp_report_expected(e->pp, expected, e->token);
    e->has_failed |= !is_right;
    return is_right;
}

static void take_closing_token(Evaluator *e, TokenKind kind, const char *expected)
{
    if (check_syntax(e, e->token->kind == kind, expected))
        advance_evaluator(e);
}

static void deepen_evaluation(Evaluator *e)
{
    if (++e->depth > LIMIT_NESTING)
        fatal_at(e->pp->cx, e->token->loc, E_LIMIT, "this expression nests deeper than the limit of %d", LIMIT_NESTING);
}

static Integer evaluate_number(Evaluator *e)
{
    const Token *token = e->token;
    NumberLiteral literal;
    e->has_failed |= !number_read(e->pp->cx, token, &literal);
    check_syntax(e, !literal.is_real && !literal.suffix[strspn(literal.suffix, "ul")], "an integer");
    if (*literal.suffix && !e->has_failed)
        pp_require(e->pp, PREPROCESS_FULL_CONDITIONS, token->loc);
    check_syntax(e, e->is_wide || literal.integer <= UINT32_MAX, "an integer of at most 32 bits");
    advance_evaluator(e);
    bool is_unsigned = e->is_wide && (strchr(literal.suffix, 'u') || literal.integer > INT64_MAX);
    return wrapped_integer(e, literal.integer, is_unsigned);
}

/* defined: "defined" name | "defined" "(" name ")" */
static Integer evaluate_defined(Evaluator *e)
{
    Token *token = e->token;
    if (token->flags & TOKEN_FROM_BODY)
        pp_require(e->pp, PREPROCESS_FULL_CONDITIONS, token->loc);
    pp_read_unexpanded(e->pp, token);
    bool has_parentheses = token->kind == TOK_LEFT_PAREN;
    if (has_parentheses)
        pp_read_unexpanded(e->pp, token);
    if (!check_syntax(e, token->kind == TOK_NAME, "a macro's name"))
        return truth_integer(false);

    if (hears_names(e->pp->cx))
        pp_tell_macro_use(e->pp, token);
    bool is_defined = token->name->macro != NULL;
    advance_evaluator(e);
    if (has_parentheses)
        take_closing_token(e, TOK_RIGHT_PAREN, "')'");
    return truth_integer(is_defined);
}

/* test: "__has_include" "(" file_name ")" | ("__has_feature" | "__has_extension") "(" name ")" */
static Integer evaluate_test(Evaluator *e)
{
    Token test = *e->token;
    bool holds = false;
    advance_evaluator(e);
    bool is_sound = e->token->kind == TOK_LEFT_PAREN;
    if (is_sound && name_is(test.name, "__has_include")) {
        is_sound = pp_has_include(e->pp, &holds);
    } else if (is_sound) {
        advance_evaluator(e);
        is_sound = e->token->kind == TOK_NAME;
        holds = is_sound && e->pp->host->has_feature(e->token->name);
    }
    if (!is_sound) {
        error_at(e->pp->cx, test.loc, E_PREPROCESSOR, "'%s' takes a name in parentheses", test.name->text);
        e->has_failed = true;
        return truth_integer(false);
    }
    advance_evaluator(e);
    take_closing_token(e, TOK_RIGHT_PAREN, "')'");
    return truth_integer(holds);
}

static Integer evaluate_name(Evaluator *e)
{
    const Name *name = e->token->name;
    if (name_is(name, "defined"))
        return evaluate_defined(e);
    if (e->pp->host->has_feature && name->macro && starts_with(name->text, "__has_"))
        return evaluate_test(e);
    if (e->pp->host->rules.undefined_names_fail && !e->is_skipped) {
        error_at(e->pp->cx, e->token->loc, E_PREPROCESSOR, "'%s' has no value here; test it with 'defined(%s)'",
                 name->text, name->text);
        e->has_failed = true;
    }
    advance_evaluator(e);
    return truth_integer(false);
}

/* unary: number | name | defined | "(" choice ")" | ("+" | "-" | "~" | "!") unary */
static Integer evaluate_unary(Evaluator *e)
{
    TokenKind kind = (TokenKind)e->token->kind;
    if (kind == TOK_NUMBER)
        return evaluate_number(e);
    if (kind == TOK_NAME)
        return evaluate_name(e);
    bool is_prefix = kind == TOK_PLUS || kind == TOK_MINUS || kind == TOK_TILDE || kind == TOK_BANG;
    if (!check_syntax(e, is_prefix || kind == TOK_LEFT_PAREN, "an integer expression"))
        return truth_integer(false);

    deepen_evaluation(e);
    advance_evaluator(e);
    Integer value = is_prefix ? evaluate_unary(e) : evaluate_choice(e);
    e->depth--;
    switch (kind) {
    case TOK_MINUS: return wrapped_integer(e, 0 - value.bits, value.is_unsigned);
    case TOK_TILDE: return wrapped_integer(e, ~value.bits, value.is_unsigned);
    case TOK_BANG: return truth_integer(!value.bits);
    case TOK_LEFT_PAREN: take_closing_token(e, TOK_RIGHT_PAREN, "')'"); return value;
    default: return value;
    }
}

static bool is_integer_less(Integer a, Integer b)
{
    return is_negative_integer(a) == is_negative_integer(b) ? a.bits < b.bits : is_negative_integer(a);
}

/* Works on magnitudes, where the most negative value is nothing special. */
static uint64_t divide_integers(Evaluator *e, const Token *operation, Integer a, Integer b)
{
    if (!b.bits) {
        if (!e->is_skipped && !e->has_failed) {
            error_at(e->pp->cx, operation->loc, E_PREPROCESSOR, "division by zero");
            e->has_failed = true;
        }
        return 0;
    }
    uint64_t dividend = is_negative_integer(a) ? 0 - a.bits : a.bits;
    uint64_t divisor = is_negative_integer(b) ? 0 - b.bits : b.bits;
    if (operation->kind == TOK_PERCENT)
        return is_negative_integer(a) ? 0 - dividend % divisor : dividend % divisor;
    return is_negative_integer(a) != is_negative_integer(b) ? 0 - dividend / divisor : dividend / divisor;
}

/* A count that is negative or too large shifts every bit out. */
static uint64_t shift_integer(TokenKind direction, Integer value, uint64_t count)
{
    if (direction == TOK_SHIFT_LEFT)
        return count < 64 ? value.bits << count : 0;
    uint64_t fill = is_negative_integer(value) ? UINT64_MAX : 0;
    return count < 64 ? ((value.bits ^ fill) >> count) ^ fill : fill;
}

static Integer combine_integers(Evaluator *e, const Token *operation, Integer a, Integer b)
{
    TokenKind kind = (TokenKind)operation->kind;
    if (kind == TOK_SHIFT_LEFT || kind == TOK_SHIFT_RIGHT)
        return wrapped_integer(e, shift_integer(kind, a, b.bits), a.is_unsigned);

    bool is_unsigned = a.is_unsigned || b.is_unsigned;
    a.is_unsigned = b.is_unsigned = is_unsigned;
    switch (kind) {
    case TOK_BAR_BAR: return truth_integer(a.bits || b.bits);
    case TOK_AND_AND: return truth_integer(a.bits && b.bits);
    case TOK_EQUAL_EQUAL: return truth_integer(a.bits == b.bits);
    case TOK_BANG_EQUAL: return truth_integer(a.bits != b.bits);
    case TOK_LESS: return truth_integer(is_integer_less(a, b));
    case TOK_GREATER: return truth_integer(is_integer_less(b, a));
    case TOK_LESS_EQUAL: return truth_integer(!is_integer_less(b, a));
    case TOK_GREATER_EQUAL: return truth_integer(!is_integer_less(a, b));
    case TOK_BAR: return wrapped_integer(e, a.bits | b.bits, is_unsigned);
    case TOK_CARET: return wrapped_integer(e, a.bits ^ b.bits, is_unsigned);
    case TOK_AMPERSAND: return wrapped_integer(e, a.bits & b.bits, is_unsigned);
    case TOK_PLUS: return wrapped_integer(e, a.bits + b.bits, is_unsigned);
    case TOK_MINUS: return wrapped_integer(e, a.bits - b.bits, is_unsigned);
    case TOK_STAR: return wrapped_integer(e, a.bits * b.bits, is_unsigned);
    default: return wrapped_integer(e, divide_integers(e, operation, a, b), is_unsigned);
    }
}

/* binary: unary (operator unary)*, taking the operators that bind tighter than `precedence` */
static Integer evaluate_binary(Evaluator *e, unsigned precedence)
{
    Integer left = evaluate_unary(e);
    while (!e->has_failed && condition_precedences[e->token->kind] > precedence) {
        Token operation = *e->token;
        bool was_skipped = e->is_skipped;
        e->is_skipped |= operation.kind == (left.bits ? TOK_BAR_BAR : TOK_AND_AND);
        deepen_evaluation(e);
        advance_evaluator(e);
        Integer right = evaluate_binary(e, condition_precedences[operation.kind]);
        e->depth--;
        e->is_skipped = was_skipped;
        left = combine_integers(e, &operation, left, right);
    }
    return left;
}

static Integer evaluate_alternative(Evaluator *e, bool is_chosen)
{
    bool was_skipped = e->is_skipped;
    e->is_skipped |= !is_chosen;
    deepen_evaluation(e);
    Integer value = evaluate_choice(e);
    e->depth--;
    e->is_skipped = was_skipped;
    return value;
}

/* choice: binary ("?" choice ":" choice)? */
static Integer evaluate_choice(Evaluator *e)
{
    Integer condition = evaluate_binary(e, 0);
    if (e->has_failed || e->token->kind != TOK_QUESTION)
        return condition;
    pp_require(e->pp, PREPROCESS_FULL_CONDITIONS, e->token->loc);
    advance_evaluator(e);
    Integer if_true = evaluate_alternative(e, condition.bits != 0);
    take_closing_token(e, TOK_COLON, "':'");
    Integer if_false = evaluate_alternative(e, condition.bits == 0);
    return (Integer){condition.bits ? if_true.bits : if_false.bits, if_true.is_unsigned || if_false.is_unsigned};
}

bool pp_evaluate(Preprocessor *pp, Token *token, int64_t *value)
{
    Evaluator e = {.pp = pp, .token = token, .is_wide = pp_has(pp, PREPROCESS_FULL_CONDITIONS)};
    *value = (int64_t)evaluate_choice(&e).bits;
    return !e.has_failed;
}
