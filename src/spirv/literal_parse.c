/* Reads numbers to the same bits as spirv-as: a decimal float is rounded to the nearest of 32 or 64 bits, and any
 * precision that the type lacks after that, or after a hexadecimal float, is cut off. */
#include "spirv/literal.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

/* Beyond every format's range, even after the longest run of digits has offset it. */
#define SATURATED_EXPONENT ((int64_t)1 << 40)

enum { E4M3_LARGEST = 448 };

/* At least 16 for anything but a hexadecimal digit. */
static unsigned literal_digit(char c)
{
    if (is_digit(c))
        return (unsigned)(c - '0');
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'f' ? (unsigned)((c | 0x20) - 'a' + 10) : 16;
}

/* True for a minus. */
static bool take_sign(const char **text)
{
    bool is_negative = **text == '-';
    *text += is_negative || **text == '+';
    return is_negative;
}

static bool take_hex_prefix(const char **text)
{
    bool is_hex = (*text)[0] == '0' && ((*text)[1] | 0x20) == 'x';
    *text += is_hex ? 2 : 0;
    return is_hex;
}

static SpvNumberFault parse_magnitude(const char *text, unsigned base, uint64_t *magnitude)
{
    bool overflows = false;
    *magnitude = 0;
    do {
        unsigned digit = literal_digit(*text);
        if (digit >= base)
            return SPV_NUMBER_MALFORMED;
        overflows |= *magnitude > (UINT64_MAX - digit) / base;
        *magnitude = *magnitude * base + digit;
    } while (*++text);
    return overflows ? SPV_NUMBER_OUT_OF_RANGE : SPV_NUMBER_OK;
}

static SpvNumberFault parse_integer_literal(SpvNumberType type, const char *text, uint64_t *bits)
{
    bool is_negative = take_sign(&text);
    bool is_hex = take_hex_prefix(&text);
    uint64_t magnitude = 0;
    unsigned other_base = *text == '0' ? 8 : 10;
    SpvNumberFault fault = parse_magnitude(text, is_hex ? 16 : other_base, &magnitude);
    if (fault)
        return fault;

    uint64_t all_bits = spirv_low_bits(type.width);
    uint64_t sign_bit = all_bits / 2 + 1;
    if (type.form == SPV_UNSIGNED) {
        *bits = magnitude;
        return is_negative || magnitude > all_bits ? SPV_NUMBER_OUT_OF_RANGE : SPV_NUMBER_OK;
    }
    /* Hexadecimal spells the bits, so it may set the sign. */
    uint64_t largest = sign_bit - 1;
    if (is_negative)
        largest = sign_bit;
    else if (is_hex)
        largest = all_bits;
    *bits = is_negative ? 0 - magnitude : (magnitude ^ sign_bit) - sign_bit;
    return magnitude > largest ? SPV_NUMBER_OUT_OF_RANGE : SPV_NUMBER_OK;
}

/* The rest of the text, as a signed decimal integer. */
static bool parse_literal_exponent(const char *text, int64_t *exponent)
{
    bool is_negative = take_sign(&text);
    uint64_t magnitude = 0;
    SpvNumberFault fault = parse_magnitude(text, 10, &magnitude);
    int64_t capped = fault || magnitude > SATURATED_EXPONENT ? SATURATED_EXPONENT : (int64_t)magnitude;
    *exponent = is_negative ? -capped : capped;
    return fault != SPV_NUMBER_MALFORMED;
}

/* Encodes significand * 2^exponent, without a sign. One binade past the highest lie infinity and the NaNs. */
static uint64_t encode_truncated(SpvNumberType type, uint64_t significand, int64_t exponent)
{
    if (significand == 0)
        return 0;
    for (; significand >> 63 == 0; significand <<= 1)
        exponent--;
    int64_t biased = exponent + 63 + spirv_exponent_bias(type);
    int64_t all_ones = 2 * (int64_t)spirv_exponent_bias(type) + 1;
    if (biased > all_ones)
        return type.format.style == REAL_ONE_NAN ? spirv_low_bits(type.width - 1U)
                                                 : (uint64_t)all_ones << type.format.fraction_bits;

    /* The leading 1 is added into the exponent field, except in a subnormal, which has shifted it out of there. */
    int64_t field = MAX(biased, 1);
    int64_t shift = 63 - type.format.fraction_bits + field - biased;
    return ((uint64_t)(field - 1) << type.format.fraction_bits) + (shift < 64 ? significand >> shift : 0);
}

/* hex_digits [. hex_digits] p exponent */
static SpvNumberFault parse_hex_float(SpvNumberType type, const char *text, uint64_t *bits)
{
    uint64_t significand = 0;
    int64_t scale = 0;
    bool has_point = false;
    for (; literal_digit(*text) < 16 || (*text == '.' && !has_point); text++) {
        if (*text == '.') {
            has_point = true;
        } else if (significand >> 60 == 0) {
            significand = significand << 4 | literal_digit(*text);
            scale -= has_point ? 4 : 0;
        } else {
            scale += has_point ? 0 : 4;
        }
    }
    int64_t exponent = 0;
    if ((*text | 0x20) != 'p' || !parse_literal_exponent(text + 1, &exponent))
        return SPV_NUMBER_MALFORMED;
    *bits = encode_truncated(type, significand, exponent + scale);
    return SPV_NUMBER_OK;
}

/* Rewrites `digits [. digits] [e exponent]` with no point, which strtod reads alike in every locale. Else NULL. */
static const char *without_decimal_point(Context *cx, const char *text)
{
    Text plain = {.cx = cx};
    int64_t scale = 0;
    bool has_point = false;
    for (; is_digit(*text) || (*text == '.' && !has_point); text++) {
        if (*text == '.') {
            has_point = true;
        } else {
            text_add_char(&plain, *text);
            scale -= has_point;
        }
    }
    int64_t exponent = 0;
    if (!plain.bytes.count || (*text && ((*text | 0x20) != 'e' || !parse_literal_exponent(text + 1, &exponent))))
        return NULL;
    text_printf(&plain, "e%lld", (long long)exponent + scale);
    return text_string(&plain);
}

static SpvNumberFault parse_decimal_float(Context *cx, SpvNumberType type, const char *text, uint64_t *bits)
{
    const char *plain = without_decimal_point(cx, text);
    if (!plain)
        return SPV_NUMBER_MALFORMED;
    /* Going through a double would round twice. */
    double value = type.width == 64 ? strtod(plain, NULL) : (double)strtof(plain, NULL);
    if (type.format.style == REAL_ONE_NAN ? value > E4M3_LARGEST : ilogb(value) > spirv_exponent_bias(type))
        return SPV_NUMBER_OUT_OF_RANGE;

    int exponent = 0;
    uint64_t significand = (uint64_t)ldexp(frexp(value, &exponent), DBL_MANT_DIG);
    *bits = encode_truncated(type, significand, exponent - DBL_MANT_DIG);
    return SPV_NUMBER_OK;
}

/* The one NaN among these formats is spelt as the power of two after the greatest. */
static SpvNumberFault parse_microscaling_float(Context *cx, SpvNumberType type, const char *text, uint64_t *bits)
{
    SpvNumberFault fault = spirv_parse_number(cx, spirv_float_type(64, NULL), text, bits);
    double value = real_from_bits(*bits, 64);
    bool is_power = type.format.style == REAL_POWER_OF_TWO;
    bool is_nan = is_power && value == ldexp(1, spirv_exponent_bias(type) + 1);
    double least = real_decode(real_encode(is_power ? 0 : -DBL_MAX, type.format), type.format);
    double greatest = real_decode(real_encode(DBL_MAX, type.format), type.format);
    *bits = real_encode(is_nan ? real_nan() : value, type.format);
    return fault || is_nan || (value >= least && value <= greatest) ? fault : SPV_NUMBER_OUT_OF_RANGE;
}

SpvNumberFault spirv_parse_number(Context *cx, SpvNumberType type, const char *text, uint64_t *bits)
{
    *bits = 0;
    if (type.form != SPV_FLOAT)
        return parse_integer_literal(type, text, bits);
    if (spirv_is_microscaling(type))
        return parse_microscaling_float(cx, type, text, bits);

    bool is_negative = take_sign(&text);
    bool is_hex = take_hex_prefix(&text);
    SpvNumberFault fault = is_hex ? parse_hex_float(type, text, bits) : parse_decimal_float(cx, type, text, bits);
    *bits |= (uint64_t)is_negative << (type.width - 1);
    return fault;
}
