/* Numeric literals. One with no suffix is abstract, and is held in the widest scalar of its family. */
#include <math.h>

#include "base/real.h"
#include "wgsl/check/types.h"
#include "wgsl/parse/lexer.h"

enum { GREATEST_BINARY_EXPONENT = 1 << 29 };

/* The digits of a literal, as far as 64 bits hold them. */
typedef struct Significand {
    uint64_t value;
    int32_t scale; /* the power of the base by which `value` falls short */
    uint32_t digit_count;
    bool is_inexact, has_point;
} Significand;

static uint32_t value_of_hex_digit(char c)
{
    uint32_t letter = (uint32_t)(c | 0x20) - 'a';
    if (is_digit(c))
        return (uint32_t)(c - '0');
    if (letter < 6)
        return letter + 10;
    return UINT32_MAX;
}

static const char *scan_significand(const char *at, uint32_t base, Significand *digits)
{
    uint64_t most = base == 16 ? UINT64_MAX / 16 : UINT64_MAX / 10 - 1;
    for (;; at++) {
        uint32_t digit = value_of_hex_digit(*at);
        if (digit < base) {
            bool fits = digits->value <= most;
            digits->value = fits ? digits->value * base + digit : digits->value;
            digits->scale += !fits - digits->has_point;
            digits->is_inexact |= !fits && digit;
            digits->digit_count++;
        } else if (*at == '.' && !digits->has_point) {
            digits->has_point = true;
        } else {
            return at;
        }
    }
}

/* Stays at `start` if no exponent is there. */
static const char *scan_exponent(const char *start, char letter, int32_t *exponent)
{
    const char *at = start + 1 + (start[1] == '+' || start[1] == '-');
    if ((*start | 0x20) != letter || !is_digit(*at))
        return start;
    int64_t magnitude = 0;
    for (; is_digit(*at); at++)
        magnitude = MIN(magnitude * 10 + (*at - '0'), GREATEST_BINARY_EXPONENT);
    *exponent = (int32_t)(start[1] == '-' ? -magnitude : magnitude);
    return at;
}

static Scalar scalar_of_suffix(char suffix, bool is_float, bool may_have_float_suffix)
{
    if (may_have_float_suffix && (suffix == 'f' || suffix == 'h'))
        return suffix == 'f' ? SCALAR_F32 : SCALAR_F16;
    if (!is_float && (suffix == 'i' || suffix == 'u'))
        return suffix == 'i' ? SCALAR_I32 : SCALAR_U32;
    return is_float ? ABSTRACT_FLOAT : ABSTRACT_INT;
}

static bool read_integer_literal(Significand digits, Lexeme *lexeme)
{
    uint64_t most = INT64_MAX;
    if (lexeme->detail == SCALAR_I32)
        most = INT32_MAX;
    else if (lexeme->detail == SCALAR_U32)
        most = UINT32_MAX;
    lexeme->value.u = digits.value;
    return digits.scale == 0 && digits.value <= most;
}

/* With a suffix, it has to be exact. */
static bool read_hex_float(Significand digits, int32_t exponent, Lexeme *lexeme)
{
    int power = 4 * digits.scale + exponent;
    double value = lexeme->value.f =
        real_round(ldexp((double)(digits.value | digits.is_inexact), power), scalar_infos[lexeme->detail].bits);
    double restored = ldexp(value, -power);
    bool is_exact = !digits.is_inexact && restored < 0x1p64 && (uint64_t)restored == digits.value;
    return isfinite(value) && (is_exact || lexeme->detail == ABSTRACT_FLOAT);
}

static bool read_decimal_float(Context *cx, const char *text, const char *end, Lexeme *lexeme)
{
    lexeme->value.f = real_round(real_from_decimal(cx, text, (size_t)(end - text)), scalar_infos[lexeme->detail].bits);
    return isfinite(lexeme->value.f);
}

const char *wgsl_scan_number(Context *cx, const char *text, Lexeme *lexeme)
{
    bool is_hex = text[0] == '0' && (text[1] | 0x20) == 'x';
    Significand digits = {0};
    int32_t exponent = 0;
    const char *digits_end = scan_significand(is_hex ? text + 2 : text, is_hex ? 16 : 10, &digits);
    const char *end = scan_exponent(digits_end, is_hex ? 'p' : 'e', &exponent);
    bool is_float = digits.has_point || end != digits_end;
    Scalar scalar = scalar_of_suffix(*end, is_float, !is_hex || end != digits_end);
    lexeme->kind = LEX_NUMBER;
    lexeme->detail = (uint8_t)scalar;

    bool fits;
    if (scalar_infos[scalar].family != FAMILY_FLOAT)
        fits = read_integer_literal(digits, lexeme);
    else if (is_hex)
        fits = read_hex_float(digits, exponent, lexeme);
    else
        fits = read_decimal_float(cx, text, end, lexeme);
    end += !is_abstract_scalar(scalar);
    bool has_leading_zero = !is_float && text[0] == '0' && is_digit(text[1]);
    if (fits && digits.digit_count && !has_leading_zero && !is_word_character(*end))
        return end;

    bool is_malformed = !digits.digit_count || is_word_character(*end);
    while (is_word_character(*end))
        end++;
    int length = (int)(end - text);
    if (is_malformed)
        error_at(cx, lexeme->loc, E_SYNTAX, "'%.*s' is not a number", length, text);
    else if (has_leading_zero)
        error_at(cx, lexeme->loc, E_SYNTAX, "an integer cannot have a leading zero");
    else
        error_at(cx, lexeme->loc, E_RANGE, "%.*s cannot be represented as %s", length, text, wgsl_spell_scalar(scalar));
    lexeme->kind = LEX_INVALID;
    return end;
}
