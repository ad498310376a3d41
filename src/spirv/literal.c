#include "spirv/literal.h"

#include <inttypes.h>
#include <math.h>

#include "base/context.h"

#include "spirv/grammar.h"

/* Enough decimal digits to tell any two values apart. */
enum { SINGLE_ROUND_TRIP_DIGITS = 9, DOUBLE_ROUND_TRIP_DIGITS = 17 };

SpvNumberType spirv_integer_type(uint32_t width, bool is_signed)
{
    if (width == 0 || width > 64)
        return (SpvNumberType){.form = SPV_NOT_A_NUMBER};
    return (SpvNumberType){.form = is_signed ? SPV_SIGNED : SPV_UNSIGNED, .width = (uint8_t)width};
}

enum { IEEE_754 = INT32_MAX };

static const struct {
    uint32_t encoding;
    uint8_t width;
    RealFormat format;
    char name[14];
} float_encodings[] = {
    {IEEE_754, 16, {5, 10, REAL_IEEE}},
    {IEEE_754, 32, {8, 23, REAL_IEEE}},
    {IEEE_754, 64, {11, 52, REAL_IEEE}},
    {SpvFPEncodingBFloat16KHR, 16, {8, 7, REAL_IEEE}, "bfloat16_t"},
    {SpvFPEncodingFloat8E4M3EXT, 8, {4, 3, REAL_ONE_NAN}, "floate4m3_t"},
    {SpvFPEncodingFloat8E5M2EXT, 8, {5, 2, REAL_IEEE}, "floate5m2_t"},
    {SpvFPEncodingFloat4E2M1EXT, 4, {2, 1, REAL_FINITE}, "floate2m1_t"},
    {SpvFPEncodingFloat6E2M3EXT, 6, {2, 3, REAL_FINITE}, "floate2m3_t"},
    {SpvFPEncodingFloat6E3M2EXT, 6, {3, 2, REAL_FINITE}, "floate3m2_t"},
    {SpvFPEncodingFloat8UnsignedE8M0EXT, 8, {8, 0, REAL_POWER_OF_TWO}, "floatue8m0_t"},
    {SpvFPEncodingMXInt8EXT, 8, {0, 6, REAL_FIXED}, "floatmxint8_t"},
};

SpvNumberType spirv_float_type(uint32_t width, const uint32_t *encoding)
{
    for (uint32_t i = 0; i < COUNT_OF(float_encodings); i++)
        if (float_encodings[i].encoding == (encoding ? *encoding : IEEE_754) && float_encodings[i].width == width)
            return (SpvNumberType){SPV_FLOAT, (uint8_t)width, float_encodings[i].format};
    return (SpvNumberType){.form = SPV_NOT_A_NUMBER};
}

const char *spirv_encoding_name(uint32_t encoding)
{
    for (uint32_t i = 0; i < COUNT_OF(float_encodings); i++)
        if (float_encodings[i].encoding == encoding && encoding != IEEE_754)
            return float_encodings[i].name;
    return NULL;
}

/* Infinities and NaNs need no spelling of their own: they print with an exponent one past the highest. */
static void print_hex_float(Text *out, SpvNumberType type, uint64_t bits)
{
    uint64_t magnitude = bits & spirv_low_bits(type.width - 1U);
    if (bits >> (type.width - 1) & 1)
        text_add_char(out, '-');
    if (magnitude == 0) {
        text_add(out, "0x0p+0");
        return;
    }

    int exponent = MAX((int)(magnitude >> type.format.fraction_bits), 1) - spirv_exponent_bias(type);
    for (; magnitude >> type.format.fraction_bits == 0; magnitude <<= 1)
        exponent--;
    uint64_t fraction = magnitude << (64 - type.format.fraction_bits);
    text_add(out, fraction ? "0x1." : "0x1");
    for (; fraction; fraction <<= 4)
        text_add_char(out, "0123456789abcdef"[fraction >> 60]);
    text_printf(out, "p%+d", exponent);
}

static void print_float_literal(Text *out, SpvNumberType type, uint64_t bits)
{
    if (spirv_is_microscaling(type)) {
        double value = real_decode(bits & spirv_low_bits(type.width), type.format);
        if (isnan(value))
            text_add(out, "0x1p+128");
        else
            print_hex_float(out, spirv_float_type(64, NULL), real_to_bits(value, 64));
        return;
    }
    if (type.width >= 32) {
        double value = real_from_bits(bits, type.width);
        if (value == 0 || (type.width == 32 ? isnormal((float)value) : isnormal(value))) {
            text_add_float(out, 'g', type.width == 32 ? SINGLE_ROUND_TRIP_DIGITS : DOUBLE_ROUND_TRIP_DIGITS, value);
            return;
        }
    }
    print_hex_float(out, type, bits);
}

void spirv_print_number(Text *out, SpvNumberType type, const uint32_t *words)
{
    bool is_wide = type.width > 32;
    uint64_t bits = is_wide ? (uint64_t)words[1] << 32 | words[0] : words[0];
    if (type.form == SPV_FLOAT)
        print_float_literal(out, type, bits);
    else if (type.form == SPV_SIGNED)
        text_printf(out, "%" PRId64, is_wide ? (int64_t)bits : (int32_t)words[0]);
    else
        text_printf(out, "%" PRIu64, bits);
}

const char *spirv_decode_string(Context *cx, const uint32_t *words, uint32_t word_count)
{
    size_t length = (size_t)word_count * 4;
    char *string = arena_allocate(&cx->arena, length + 1);
    for (size_t i = 0; i < length; i += 4) {
        uint32_t word = words[i / 4];
        const char bytes[] = {(char)word, (char)(word >> 8), (char)(word >> 16), (char)(word >> 24)};
        memcpy(string + i, bytes, sizeof bytes);
    }
    string[length] = '\0';
    return string;
}

void spirv_encode_string(Context *cx, Words *out, const char *string)
{
    size_t length = strlen(string);
    const unsigned char *bytes = (const unsigned char *)string;
    RESERVE(cx, *out, length / 4 + 1);
    uint32_t *word = out->items + out->count;
    out->count += (uint32_t)length / 4 + 1;
    for (; length >= 4; length -= 4, bytes += 4)
        *word++ = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
    for (*word = 0; length; length--)
        *word = *word << 8 | bytes[length - 1];
}
