#include "preprocess/token.h"

#include <limits.h>

#include "preprocess/number.h"

#define X(kind, spelling) [kind] = {spelling},
static const char punctuator_spellings[TOKEN_KIND_COUNT][4] = {PUNCTUATORS(X)};
#undef X

const char *punctuator_spelling(TokenKind kind)
{
    return punctuator_spellings[kind];
}

TokenKind punctuator_within(TokenKind assignment)
{
    static const uint8_t operators[TOKEN_KIND_COUNT] = {
        [TOK_PLUS_EQUAL] = TOK_PLUS,
        [TOK_MINUS_EQUAL] = TOK_MINUS,
        [TOK_STAR_EQUAL] = TOK_STAR,
        [TOK_SLASH_EQUAL] = TOK_SLASH,
        [TOK_PERCENT_EQUAL] = TOK_PERCENT,
        [TOK_SHIFT_LEFT_EQUAL] = TOK_SHIFT_LEFT,
        [TOK_SHIFT_RIGHT_EQUAL] = TOK_SHIFT_RIGHT,
        [TOK_AMPERSAND_EQUAL] = TOK_AMPERSAND,
        [TOK_CARET_EQUAL] = TOK_CARET,
        [TOK_BAR_EQUAL] = TOK_BAR,
    };
    return (TokenKind)operators[assignment];
}

const char *token_text(const Token *token)
{
    switch (token->kind) {
    case TOK_NAME: return token->name->text;
    case TOK_NUMBER:
    case TOK_STRING:
    case TOK_STRAY: return token->text;
    default: return punctuator_spellings[token->kind];
    }
}

const char *token_spelling(Context *cx, const Token *token)
{
    if (token->kind == TOK_NUMBER || token->kind == TOK_STRING || token->kind == TOK_STRAY)
        return arena_copy_text(&cx->arena, token->text, token->length);
    return token_text(token);
}

/* Reads the digits of an octal or hexadecimal escape. Returns -1 unless they make a byte. */
static int read_numeric_escape(const char **at, unsigned base, unsigned most_digits)
{
    unsigned value = 0;
    unsigned count = 0;
    for (; count < most_digits && value <= UCHAR_MAX && number_digit_value(**at) < base; count++)
        value = value * base + number_digit_value(*(*at)++);
    return count && value <= UCHAR_MAX ? (int)value : -1;
}

/* Reads what follows a backslash. Returns the byte that it stands for, or -1. */
static int read_escape(const char **at)
{
    static const char letters[] = "abfnrtv\\'\"?";
    static const char meanings[] = "\a\b\f\n\r\t\v\\'\"?";

    if (number_digit_value(**at) < 8)
        return read_numeric_escape(at, 8, 3);
    char letter = *(*at)++;
    if (letter == 'x')
        return read_numeric_escape(at, 16, UINT_MAX);
    const char *found = memchr(letters, letter, sizeof letters - 1);
    return found ? meanings[found - letters] : -1;
}

const char *token_string_value(Context *cx, const Token *token)
{
    char *value = arena_allocate(&cx->arena, token->length);
    char *out = value;
    const char *end = token->text + token->length - 1;
    for (const char *at = token->text + 1; at < end;) {
        const char *start = at++;
        int byte = *start == '\\' ? read_escape(&at) : (unsigned char)*start;
        if (byte < 0 && token->text[0] == '\'' && at == start + 2)
            byte = (unsigned char)start[1];
        if (byte < 0)

            error_at(cx, token->loc, E_SYNTAX, "invalid escape '%.*s' in a string", (int)(at - start), start);
        else
            *out++ = (char)byte;
    }
    *out = '\0';
    return value;
}
