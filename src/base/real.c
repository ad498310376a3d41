#include "base/real.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

#include "base/text.h"

#if FLT_EVAL_METHOD == 2
#error "x87 arithmetic would fold constants to other values: compile with -msse2 -mfpmath=sse"
#endif

enum { EXPONENT_CAP = 100000000 };

static const RealFormat half_format = {5, 10, REAL_IEEE};

static const double exact_powers_of_ten[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
                                             1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

static long read_exponent(const char *at, const char *end)
{
    bool is_negative = *at == '-';
    long exponent = 0;
    for (at += !is_digit(*at); at < end && exponent < EXPONENT_CAP; at++)
        exponent = exponent * 10 + (*at - '0');
    return is_negative ? -exponent : exponent;
}

/* One operation on two exact doubles is correctly rounded. */
double real_from_exact(uint64_t digits, int exponent)
{
    double scale = exact_powers_of_ten[abs(exponent)];
    return exponent < 0 ? (double)(int64_t)digits / scale : (double)(int64_t)digits * scale;
}

double real_from_decimal(Context *cx, const char *text, size_t length)
{
    const char *end = text + length;
    const char *at = text;
    uint64_t mantissa = 0;
    long exponent = 0;
    long digit_count = 0;
    for (bool is_fraction = false; at < end && (*at | 0x20) != 'e'; at++) {
        if (*at == '.') {
            is_fraction = true;
            continue;
        }
        mantissa = mantissa * 10 + (uint64_t)(*at - '0');
        digit_count += digit_count || mantissa;
        exponent -= is_fraction;
    }
    if (at + 1 < end)
        exponent += read_exponent(at + 1, end);

    if (digit_count <= REAL_EXACT_DIGITS && labs(exponent) <= REAL_EXACT_EXPONENT)
        return real_from_exact(mantissa, (int)exponent);

    /* With no decimal point, strtod reads the same in every locale. */
    Text plain = {.cx = cx};
    for (; text < at; text++)
        if (*text != '.')
            text_add_char(&plain, *text);
    text_printf(&plain, "e%ld", exponent);
    return strtod(text_string(&plain), NULL);
}

static int least_exponent(RealFormat format)
{
    return 2 - (1 << (format.exponent_bits - 1));
}

static uint64_t encode_power_of_two(double value, RealFormat format)
{
    int nan = (1 << format.exponent_bits) - 1;
    if (!isfinite(value))
        return (uint64_t)nan;
    int exponent = 0;
    bool rounds_up = frexp(fabs(value), &exponent) >= 0.75;
    return value == 0 ? 0 : (uint64_t)MIN(MAX(exponent - !rounds_up + nan / 2, 0), nan - 1);
}

uint64_t real_encode(double value, RealFormat format)
{
    if (format.style == REAL_POWER_OF_TWO)
        return encode_power_of_two(value, format);
    if (format.style == REAL_FIXED)
        return (uint8_t)(int)real_min(real_max(nearbyint(ldexp(value, format.fraction_bits)), INT8_MIN), INT8_MAX);

    uint64_t nan = BIT(format.exponent_bits + format.fraction_bits) - 1;
    uint64_t overflow = format.style != REAL_IEEE ? nan : nan >> format.fraction_bits << format.fraction_bits;
    uint64_t sign = signbit(value) ? nan + 1 : 0;
    if (!isfinite(value))
        return sign | overflow | (isnan(value) ? BIT(format.fraction_bits - 1) : 0);

    int least = least_exponent(format);
    int exponent = value == 0 ? least : MAX(ilogb(value), least);
    /* The significand keeps its leading 1, so a carry out of it rightly bumps the exponent. */
    uint64_t significand = (uint64_t)nearbyint(ldexp(fabs(value), format.fraction_bits - exponent));
    uint64_t magnitude = ((uint64_t)(exponent - least) << format.fraction_bits) + significand;
    return sign | MIN(magnitude, overflow);
}

double real_decode(uint64_t bits, RealFormat format)
{
    unsigned highest = BIT(format.exponent_bits) - 1;
    if (format.style == REAL_POWER_OF_TWO)
        return bits == highest ? real_nan() : ldexp(1, (int)bits - (int)highest / 2);
    if (format.style == REAL_FIXED)
        return ldexp((int8_t)bits, -format.fraction_bits);

    unsigned one = BIT(format.fraction_bits);
    unsigned exponent = (unsigned)(bits >> format.fraction_bits) & highest;
    unsigned fraction = (unsigned)bits & (one - 1);
    double magnitude = fraction ? real_nan() : HUGE_VAL;
    if (exponent != highest || format.style == REAL_FINITE || (format.style == REAL_ONE_NAN && fraction != one - 1))
        magnitude = ldexp(exponent ? fraction | one : fraction,
                          (int)MAX(exponent, 1) - 1 + least_exponent(format) - format.fraction_bits);
    return bits >> (format.exponent_bits + format.fraction_bits) & 1 ? -magnitude : magnitude;
}

typedef union Single {
    float value;
    uint32_t bits;
} Single;

typedef union Double {
    double value;
    uint64_t bits;
} Double;

uint64_t real_to_bits(double value, unsigned width)
{
    if (width == 16)
        return real_encode(value, half_format);
    return width == 32 ? (Single){.value = (float)value}.bits : (Double){.value = value}.bits;
}

double real_from_bits(uint64_t bits, unsigned width)
{
    if (width == 16)
        return real_decode(bits, half_format);
    return width == 32 ? (double)(Single){.bits = (uint32_t)bits}.value : (Double){.bits = bits}.value;
}

double real_nan(void)
{
    return (Double){.bits = 0x7FF8000000000000}.value;
}

double real_min(double a, double b)
{
    return isnan(b) || a < b || (a == b && signbit(a)) ? a : b;
}

double real_max(double a, double b)
{
    return isnan(b) || a > b || (a == b && signbit(b)) ? a : b;
}
