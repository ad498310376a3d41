#include "preprocess/number.h"

#include "base/real.h"

typedef struct NumberReader {
    Context *cx;
    const Token *token;
    const char *at, *end;
} NumberReader;

unsigned number_digit_value(char c)
{
    if (is_digit(c))
        return (unsigned)(c - '0');
    int letter = c | 0x20;
    return letter >= 'a' && letter <= 'f' ? (unsigned)(letter - 'a' + 10) : 16;
}

static bool reject_number(const NumberReader *reader, const char *problem)
{
    const Token *token = reader->token;
    error_at(reader->cx, token->loc, E_SYNTAX, "the number '%.*s' %s", token->length, token->text, problem);
    return false;
}

/* Takes the next character if it is one of the two. */
static inline bool take_either(NumberReader *reader, char one, char other)
{
    bool is_next = reader->at < reader->end && (*reader->at == one || *reader->at == other);
    reader->at += is_next;
    return is_next;
}

static inline bool take_digits(NumberReader *reader, unsigned base)
{
    const char *start = reader->at;
    while (reader->at < reader->end && number_digit_value(*reader->at) < base)
        reader->at++;
    return reader->at != start;
}

/* The digits run from `digits` to the reader's position. */
static bool convert_integer(const NumberReader *reader, const char *digits, unsigned base, uint64_t *value)
{
    for (; digits < reader->at; digits++) {
        unsigned digit = number_digit_value(*digits);
        if (digit >= base)
            return reject_number(reader, "starts with 0, so it is octal and cannot have the digits 8 or 9");
        if (*value > UINT32_MAX && *value > (UINT64_MAX - digit) / base)
            return reject_number(reader, "does not fit in 64 bits");
        *value = *value * base + digit;
    }
    return true;
}

static bool read_hexadecimal_number(NumberReader *reader, NumberLiteral *literal)
{
    const char *digits = reader->at;
    if (!take_digits(reader, 16))
        return reject_number(reader, "needs hexadecimal digits after its 'x'");
    return convert_integer(reader, digits, 16, &literal->integer);
}

static bool read_decimal_or_octal_number(NumberReader *reader, NumberLiteral *literal)
{
    const char *start = reader->token->text;
    take_digits(reader, 10);
    if (take_either(reader, '.', '.')) {
        literal->is_real = true;
        take_digits(reader, 10);
    }
    if (take_either(reader, 'e', 'E')) {
        literal->is_real = true;
        take_either(reader, '+', '-');
        if (!take_digits(reader, 10))
            return reject_number(reader, "needs digits in its exponent");
    }

    size_t length = (size_t)(reader->at - start);
    literal->is_decimal = literal->is_real || *start != '0' || length == 1;
    if (!literal->is_real)
        return convert_integer(reader, start, literal->is_decimal ? 10 : 8, &literal->integer);
    literal->real = real_from_decimal(reader->cx, start, length);
    return true;
}

static bool read_number_suffix(const NumberReader *reader, NumberLiteral *literal)
{
    size_t length = (size_t)(reader->end - reader->at);
    if (length >= sizeof literal->suffix)
        return reject_number(reader, "has an unknown suffix");
    for (size_t i = 0; i < length; i++) {
        char c = reader->at[i];
        literal->suffix[i] = lower_case(c);
    }
    return true;
}

static NO_INLINE bool read_any_number(Context *cx, const Token *token, NumberLiteral *literal)
{
    NumberReader reader = {cx, token, token->text, token->text + token->length};
    bool is_hexadecimal = take_either(&reader, '0', '0') && take_either(&reader, 'x', 'X');
    bool is_valid =
        is_hexadecimal ? read_hexadecimal_number(&reader, literal) : read_decimal_or_octal_number(&reader, literal);
    return is_valid && read_number_suffix(&reader, literal);
}

/* Reads the usual kind in one pass: a few decimal digits, perhaps with a point, and then at most an `f` or a `u`. */
static inline bool read_short_number(const Token *token, NumberLiteral *literal)
{
    const char *at = token->text, *end = at + token->length, *point = NULL;
    char suffix = (char)(end[-1] | 0x20);
    bool has_suffix = suffix == 'f' || suffix == 'u';
    end -= has_suffix;
    uint64_t digits = 0;
    for (; at < end; at++) {
        if (is_digit(*at))
            digits = digits * 10 + (uint64_t)(*at - '0');
        else if (*at == '.')
            point = at;
        else
            return false;
    }
    bool is_octal = !point && token->text[0] == '0' && end - token->text > 1;
    if (is_octal || end - token->text > REAL_EXACT_DIGITS)
        return false;

    literal->is_decimal = true;
    literal->is_real = point;
    literal->suffix[0] = (char)(has_suffix ? suffix : '\0');
    if (point)
        literal->real = real_from_exact(digits, (int)(point + 1 - end));
    else
        literal->integer = digits;
    return true;
}

bool number_read(Context *cx, const Token *token, NumberLiteral *literal)
{
    *literal = (NumberLiteral){0};
    return read_short_number(token, literal) || read_any_number(cx, token, literal);
}
