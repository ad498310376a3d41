/* Parses expressions. WGSL gives only some pairs of operators a precedence; the others need parentheses. */
#include "base/text.h"
#include "wgsl/parse/parser.h"

typedef WgslExpr *OperandRule(WgslParser *p);

/* Sets of operators, a bit for each LexemeKind. */
enum {
    MULTIPLICATIVE_LEXEMES = BIT(LEX_STAR) | BIT(LEX_SLASH) | BIT(LEX_PERCENT),
    ADDITIVE_LEXEMES = BIT(LEX_PLUS) | BIT(LEX_MINUS) | BIT(LEX_DECREMENT),
    SHIFT_LEXEMES = BIT(LEX_SHIFT_LEFT) | BIT(LEX_SHIFT_RIGHT),
    RELATIONAL_LEXEMES = BIT(LEX_LESS) | BIT(LEX_GREATER) | BIT(LEX_LESS_EQUAL) | BIT(LEX_GREATER_EQUAL) |
                         BIT(LEX_EQUAL) | BIT(LEX_NOT_EQUAL),
    BITWISE_LEXEMES = BIT(LEX_AMPERSAND) | BIT(LEX_BAR) | BIT(LEX_CARET),
    LOGICAL_LEXEMES = BIT(LEX_AND) | BIT(LEX_OR),
    BINARY_LEXEMES = MULTIPLICATIVE_LEXEMES | ADDITIVE_LEXEMES | SHIFT_LEXEMES | RELATIONAL_LEXEMES | BITWISE_LEXEMES |
                     LOGICAL_LEXEMES,
    PREFIX_LEXEMES =
        BIT(LEX_MINUS) | BIT(LEX_DECREMENT) | BIT(LEX_BANG) | BIT(LEX_TILDE) | BIT(LEX_STAR) | BIT(LEX_AMPERSAND),
};

static bool next_is_among(const WgslParser *p, uint32_t operators)
{
    return p->next->kind <= LEX_DECREMENT && (BIT(p->next->kind) & operators);
}

WgslExpr *wgsl_new_expr(WgslParser *p, WgslExprKind kind, Loc loc)
{
    WgslExpr *e = arena_allocate(&p->cx->arena, sizeof *e);
    *e = (WgslExpr){.kind = (uint8_t)kind, .loc = loc};
    return e;
}

WgslExpr *wgsl_missing_expr(WgslParser *p)
{
    return wgsl_new_expr(p, SYNTAX_MISSING, p->next->loc);
}

/* Inside an expression, "--" can only be two minus signs. */
static WgslExpr *take_operator(WgslParser *p, WgslExprKind kind)
{
    WgslExpr *e = wgsl_new_expr(p, kind, p->next->loc);
    if (wgsl_at(p, LEX_DECREMENT)) {
        e->detail = p->next->kind = LEX_MINUS;
        p->next->loc++;
    } else {
        e->detail = wgsl_advance(p).kind;
    }
    return e;
}

/* list: (expression ("," expression)* ","?)? */
WgslExpr *wgsl_parse_list(WgslParser *p, LexemeKind closer)
{
    WgslExpr *first = NULL;
    for (WgslExpr **link = &first; !wgsl_at(p, closer); link = &(*link)->next) {
        *link = wgsl_parse_expression(p);
        if (!wgsl_take(p, LEX_COMMA))
            break;
    }
    wgsl_expect(p, closer);
    return first;
}

/* template_list: "<" list ">", which cannot be empty */
WgslExpr *wgsl_parse_template_list(WgslParser *p)
{
    if (!wgsl_take(p, LEX_OPEN_TEMPLATE))
        return NULL;
    if (wgsl_at(p, LEX_CLOSE_TEMPLATE))
        wgsl_expected(p, "a template argument");
    return wgsl_parse_list(p, LEX_CLOSE_TEMPLATE);
}

WgslExpr *wgsl_name_expr(WgslParser *p, Lexeme word)
{
    WgslExpr *e = wgsl_new_expr(p, SYNTAX_NAME, word.loc);
    e->name = word.name;
    e->decl = innermost_declaration(word.name);
    if (hears_names(p->cx))
        PUSH(p->cx, p->module->names, e);
    return e;
}

/* type: identifier template_list? */
WgslExpr *wgsl_parse_type(WgslParser *p)
{
    WgslExpr *e = wgsl_name_expr(p, wgsl_expect_name(p));
    if (!e->decl || !e->decl->depth)
        PUSH(p->cx, p->module->mentions, e);
    e->first = wgsl_parse_template_list(p);
    return e;
}

/* name_or_call: type ("(" list ")")? */
static WgslExpr *parse_name_or_call(WgslParser *p)
{
    WgslExpr *name = wgsl_parse_type(p);
    if (!wgsl_take(p, LEX_OPEN_PAREN))
        return name;
    WgslExpr *call = wgsl_new_expr(p, SYNTAX_CALL, name->loc);
    call->first = name;
    call->filters = p->filters;
    call->second = wgsl_parse_list(p, LEX_CLOSE_PAREN);
    return call;
}

static WgslExpr *parse_literal_value(WgslParser *p)
{
    if (!wgsl_at(p, LEX_NUMBER) && !wgsl_at(p, LEX_TRUE) && !wgsl_at(p, LEX_FALSE)) {
        wgsl_expected(p, "an expression");
        return wgsl_missing_expr(p);
    }
    WgslExpr *e = wgsl_new_expr(p, SYNTAX_LITERAL, p->next->loc);
    Lexeme literal = wgsl_advance(p);
    e->detail = literal.kind == LEX_NUMBER ? literal.detail : SCALAR_BOOL;
    e->value = literal.kind == LEX_NUMBER ? literal.value : (Value){.u = literal.kind == LEX_TRUE};
    return e;
}

/* primary: name_or_call | "(" expression ")" | literal */
static WgslExpr *parse_primary_term(WgslParser *p)
{
    if (wgsl_at(p, LEX_IDENTIFIER))
        return parse_name_or_call(p);
    if (!wgsl_take(p, LEX_OPEN_PAREN))
        return parse_literal_value(p);
    WgslExpr *inner = wgsl_parse_expression(p);
    wgsl_expect(p, LEX_CLOSE_PAREN);
    return inner;
}

/* singular: primary ("[" expression "]" | "." identifier)* */
static WgslExpr *parse_singular(WgslParser *p)
{
    WgslExpr *e = parse_primary_term(p);
    while (wgsl_at(p, LEX_DOT) || wgsl_at(p, LEX_OPEN_BRACKET)) {
        recovery_nest(&p->recovery);
        Lexeme opener = wgsl_advance(p);
        WgslExpr *part = wgsl_new_expr(p, opener.kind == LEX_DOT ? SYNTAX_MEMBER : SYNTAX_INDEX, opener.loc);
        part->first = e;
        if (opener.kind == LEX_DOT) {
            part->loc = p->next->loc;
            part->name = wgsl_expect_name(p).name;
        } else {
            part->second = wgsl_parse_expression(p);
            wgsl_expect(p, LEX_CLOSE_BRACKET);
        }
        e = part;
    }
    return e;
}

/* unary: ("-" | "!" | "~" | "*" | "&") unary | singular */
WgslExpr *wgsl_parse_unary(WgslParser *p)
{
    uint32_t nesting = p->recovery.nesting;
    recovery_nest(&p->recovery);
    WgslExpr *e;
    if (next_is_among(p, PREFIX_LEXEMES)) {
        e = take_operator(p, SYNTAX_UNARY);
        e->first = wgsl_parse_unary(p);
    } else {
        e = parse_singular(p);
    }
    p->recovery.nesting = nesting;
    return e;
}

/* chain: first (operator operand)*, where the comparisons and the shifts do not repeat */
static WgslExpr *parse_links(WgslParser *p, WgslExpr *first, uint32_t operators, OperandRule *operand)
{
    if (!next_is_among(p, operators))
        return first;
    WgslExpr *chain = wgsl_new_expr(p, SYNTAX_CHAIN, first->loc);
    chain->first = first;
    WgslExpr **link = &chain->second;
    do {
        *link = take_operator(p, SYNTAX_LINK);
        (*link)->first = operand(p);
        link = &(*link)->next;
    } while (next_is_among(p, operators) && !(operators & (SHIFT_LEXEMES | RELATIONAL_LEXEMES)));
    return chain;
}

/* product: unary (("*" | "/" | "%") unary)* */
static WgslExpr *parse_product(WgslParser *p)
{
    return parse_links(p, wgsl_parse_unary(p), MULTIPLICATIVE_LEXEMES, wgsl_parse_unary);
}

/* arithmetic: unary ("<<" | ">>") unary | product (("+" | "-") product)* */
static WgslExpr *finish_arithmetic(WgslParser *p, WgslExpr *first)
{
    if (next_is_among(p, SHIFT_LEXEMES))
        return parse_links(p, first, SHIFT_LEXEMES, wgsl_parse_unary);
    WgslExpr *product = parse_links(p, first, MULTIPLICATIVE_LEXEMES, wgsl_parse_unary);
    return parse_links(p, product, ADDITIVE_LEXEMES, parse_product);
}

static WgslExpr *parse_arithmetic(WgslParser *p)
{
    return finish_arithmetic(p, wgsl_parse_unary(p));
}

/* relation: arithmetic (comparison arithmetic)? */
static WgslExpr *finish_relation(WgslParser *p, WgslExpr *first)
{
    return parse_links(p, finish_arithmetic(p, first), RELATIONAL_LEXEMES, parse_arithmetic);
}

static WgslExpr *parse_relation(WgslParser *p)
{
    return finish_relation(p, wgsl_parse_unary(p));
}

/* operations: unary (bitwise unary)+ | relation (logical relation)*, with one operator throughout */
static WgslExpr *finish_operations(WgslParser *p, WgslExpr *e)
{
    if (next_is_among(p, BITWISE_LEXEMES)) {
        e = parse_links(p, e, BIT(p->next->kind), wgsl_parse_unary);
    } else {
        e = finish_relation(p, e);
        e = parse_links(p, e, wgsl_at(p, LEX_AND) ? BIT(LEX_AND) : BIT(LEX_OR), parse_relation);
    }
    if (next_is_among(p, BINARY_LEXEMES))
        wgsl_reject(p, format_text(p->cx, "'%s' needs parentheses to be mixed with the operator before it",
                                   wgsl_spell_punctuation(p->next->kind)));
    return e;
}

/* The source from `begin` up to the next lexeme, without the space before that. */
static const char *text_since(const WgslParser *p, Loc begin)
{
    const char *text = source_text(p->cx, begin);
    size_t length = p->next->loc - begin;
    while (length && strchr(" \t\n", text[length - 1]))
        length--;
    return arena_copy_text(&p->cx->arena, text, length);
}

/* Reads the rest of C's `condition ? a : b`, whose condition starts at `begin`. */
static NO_INLINE WgslExpr *reject_choice(WgslParser *p, Loc begin)
{
    const char *condition = text_since(p, begin);
    Loc loc = wgsl_advance(p).loc;
    const char *sides[2];
    Loc end = NO_LOC;
    recovery_nest(&p->recovery);
    for (uint32_t i = 0; i < COUNT_OF(sides); i++) {
        if (i)
            wgsl_expect(p, LEX_COLON);
        Loc side = p->next->loc;
        wgsl_parse_expression(p);
        sides[i] = text_since(p, side);
        end = side + (uint32_t)strlen(sides[i]);
    }
    recovery_unnest(&p->recovery);
    error_at(p->cx, loc, E_SYNTAX, "WGSL has no '?:'; write 'select(if_false, if_true, condition)'");
    const char *fixed = format_text(p->cx, "select(%s, %s, %s)", sides[1], sides[0], condition);
    if (!strstr(fixed, "//"))
        fix_between(p->cx, begin, end, fixed);
    p->recovery.has_syntax_error = true;
    return wgsl_missing_expr(p);
}

/* expression: unary | operations */
WgslExpr *wgsl_parse_expression(WgslParser *p)
{
    Loc begin = p->next->loc;
    WgslExpr *e = wgsl_parse_unary(p);
    if (next_is_among(p, BINARY_LEXEMES))
        e = finish_operations(p, e);
    return UNLIKELY(wgsl_at(p, LEX_QUESTION)) ? reject_choice(p, begin) : e;
}
