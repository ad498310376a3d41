/* Numbers, characters and strings. */
#include "hlsl/front.h"

#include <math.h>

#include "preprocess/number.h"

static const struct {
    char suffix[8];
    bool is_real;
    Element element;
} number_suffixes[] = {
    {"", false, OF_LITERAL_INT}, {"", true, OF_LITERAL_FLOAT}, {"f", true, OF_FLOAT},   {"u", false, OF_UINT},
    {"h", true, OF_HALF},        {"l", true, OF_DOUBLE},       {"lf", true, OF_DOUBLE}, {"l", false, OF_I64},
    {"ll", false, OF_I64},       {"ul", false, OF_U64},        {"lu", false, OF_U64},   {"ull", false, OF_U64},
    {"llu", false, OF_U64},      {"f", false, OF_FLOAT},       {"h", false, OF_HALF},
};

static HlslTerm literal_term(Hlsl *h, Loc loc, Element element, Value value)
{
    const HlslType *type = hlsl_numeric_of_code(h, NUMERIC_CODE(element, 0, 0));
    return term_of(build_constant(h->tree, loc, constant_splat(h->cx, type->core, value)), type);
}

/* Reads the digits after "0b", and leaves the suffix to be read as that of a 0. */
static bool read_binary_number(Hlsl *h, Token token, NumberLiteral *literal)
{
    uint64_t value = 0;
    uint32_t at = 2;
    for (; at < token.length && (token.text[at] | 1) == '1' && !(value >> 63); at++)
        value = value << 1 | (token.text[at] & 1);
    if (at == 2 || (at < token.length && is_digit(token.text[at]))) {
        error_at(h->cx, token.loc, E_SYNTAX, "a binary number has from 1 to 64 digits, each 0 or 1");
        return false;
    }
    token.text += at - 1;
    token.length = (uint16_t)(token.length - at + 1);
    bool is_valid = number_read(h->cx, &token, literal);
    literal->integer = value;
    return is_valid;
}

/* Reads a significand and a power of two, and leaves the suffix to be read as that of the exponent. */
static bool read_hexadecimal_real(Hlsl *h, Token token, NumberLiteral *literal)
{
    double significand = 0;
    int64_t exponent = 0;
    bool is_fraction = false;
    const char *at = token.text + strlen("0x");
    for (; number_digit_value(*at) < 16 || (*at == '.' && !is_fraction); at++) {
        exponent -= is_fraction ? 4 : 0;
        is_fraction |= *at == '.';
        significand = *at == '.' ? significand : significand * 16 + number_digit_value(*at);
    }
    const char *digits = at + (at[1] == '+' || at[1] == '-' ? 2 : 1);
    if ((*at | 0x20) != 'p' || digits >= token.text + token.length || !is_digit(*digits)) {
        error_at(h->cx, token.loc, E_SYNTAX, "a hexadecimal float is written as in 0x1.8p3");
        return false;
    }
    while (digits[0] == '0' && is_digit(digits[1])) /* the exponent is never octal */
        digits++;
    token.length = (uint16_t)(token.text + token.length - digits);
    token.text = digits;
    bool is_valid = number_read(h->cx, &token, literal);
    int64_t written = (int64_t)MIN(literal->integer, INT16_MAX);
    literal->real = ldexp(significand, (int)(exponent + (at[1] == '-' ? -written : written)));
    literal->is_real = true;
    return is_valid;
}

static bool read_any_number(Hlsl *h, Token token, NumberLiteral *literal)
{
    int base = token.length > 1 && token.text[0] == '0' ? token.text[1] | 0x20 : 0;
    if (base == 'b')
        return read_binary_number(h, token, literal);
    if (base == 'x' && (memchr(token.text, 'p', token.length) || memchr(token.text, 'P', token.length)))
        return read_hexadecimal_real(h, token, literal);
    return number_read(h->cx, &token, literal);
}

/* As in C, the first type that can hold it; a decimal number is never unsigned. */
static Element element_without_suffix(const NumberLiteral *literal)
{
    if (literal->is_real)
        return OF_FLOAT;
    if (literal->integer <= INT32_MAX)
        return OF_INT;
    return literal->integer <= UINT32_MAX && !literal->is_decimal ? OF_UINT : OF_I64;
}

/* The element that a suffix asks for, widened if the value needs it. */
static Element fitted_element(const Hlsl *h, Element element, const NumberLiteral *literal)
{
    if (is_literal_element(element) && !h->rules.has_literal_types)
        element = element_without_suffix(literal);
    if (literal->is_real || is_real_element(element))
        return element;
    bool is_long = element >= OF_I64 && !strstr(literal->suffix, "ll");
    if (is_long && h->rules.ignores_long_suffix && literal->integer <= UINT32_MAX)
        return element == OF_I64 && literal->integer <= INT32_MAX ? OF_INT : OF_UINT;
    bool is_too_big = literal->integer > (element == OF_UINT ? UINT32_MAX : (uint64_t)INT64_MAX);
    return is_too_big ? OF_U64 : element;
}

static HlslTerm parse_number(Hlsl *h)
{
    Token token = h->at.token;
    NumberLiteral literal;
    hlsl_advance(h);
    if (!read_any_number(h, token, &literal))
        return hlsl_poison(h, token.loc);
    if (literal.is_real && hlsl_at(h, TOK_HASH) && is_next(h, TOK_NAME) &&
        name_is(token_at(h, h->at.position + 1)->name, "INF")) {
        hlsl_seek(h, h->at.position + 2);
        return literal_term(h, token.loc, OF_FLOAT, (Value){.f = INFINITY});
    }
    for (uint32_t i = 0; i < COUNT_OF(number_suffixes); i++) {
        if (number_suffixes[i].is_real != literal.is_real ||
            memcmp(number_suffixes[i].suffix, literal.suffix, sizeof literal.suffix) != 0)
            continue;
        Element element = fitted_element(h, number_suffixes[i].element, &literal);
        double real = literal.is_real ? literal.real : (double)literal.integer;
        return literal_term(h, token.loc, element,
                            is_real_element(element) ? (Value){.f = real} : (Value){.u = literal.integer});
    }
    return hlsl_error(h, token.loc, E_SYNTAX, "this number cannot have the suffix '%s'", literal.suffix);
}

static HlslTerm parse_character(Hlsl *h)
{
    Token token = h->at.token;
    hlsl_advance(h);
    return literal_term(h, token.loc, OF_INT, (Value){.i = (signed char)*token_string_value(h->cx, &token)});
}

static HlslTerm parse_strings(Hlsl *h)
{
    Loc loc = h->at.token.loc;
    Text joined = {.cx = h->cx};
    for (; hlsl_at(h, TOK_STRING); hlsl_advance(h))
        text_printf(&joined, "%s", token_string_value(h->cx, &h->at.token));
    return term_of(build_text(h->tree, loc, EXPR_STRING, text_string(&joined)), &hlsl_string_type);
}

HlslTerm hlsl_parse_literal(Hlsl *h)
{
    Token token = h->at.token;
    if (token.kind == TOK_NUMBER)
        return parse_number(h);
    if (token.kind == TOK_STRING)
        return parse_strings(h);
    if (token.kind == TOK_STRAY && token.text[0] == '\'' && token.length > 1)
        return parse_character(h);
    if (hlsl_take_word(h, WORD_BOOLEAN))
        return literal_term(h, token.loc, OF_BOOL, (Value){.u = hlsl_word(token.name).value});
    hlsl_expected(h, "an expression");
    return hlsl_poison(h, token.loc);
}

uint32_t hlsl_constant_in(Hlsl *h, HlslTerm term, uint32_t least, uint32_t most, const char *what)
{
    if (hlsl_is_poison(term))
        return least;
    if (term.expr->kind != EXPR_CONSTANT || term.type->leaves != 1 || !is_arithmetic(term.type) ||
        is_real_element(term.type->element)) {
        error_at(h->cx, term.expr->loc, E_CONSTANT, "%s must be a constant integer", what);
        return least;
    }
    uint64_t value = term.expr->constant->values[0].u;
    if (value >= least && value <= most)
        return (uint32_t)value;
    error_at(h->cx, term.expr->loc, E_RANGE, "%s must be from %u to %u", what, least, most);
    return least;
}
