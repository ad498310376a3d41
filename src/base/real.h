/* Floating-point numbers: reading them whatever the locale, and their encodings at each width. */
#ifndef SPRY_BASE_REAL_H
#define SPRY_BASE_REAL_H

#include "base/common.h"

/* The nearest double to `digits[.digits][e[+-]digits]`; the caller has checked that form. */
double real_from_decimal(Context *cx, const char *text, size_t length);

enum { REAL_EXACT_DIGITS = 15, REAL_EXACT_EXPONENT = 22 };

/* The nearest double to `digits` times ten to the `exponent`, where both are within those limits. */
double real_from_exact(uint64_t digits, int exponent);

/* The IEEE 754 encoding of the nearest value of 16, 32 or 64 bits, with ties to even. */
uint64_t real_to_bits(double value, unsigned width);
double real_from_bits(uint64_t bits, unsigned width);

/* The quiet NaN with no sign and no payload. Processors and C libraries differ in the NaNs that they make. */
double real_nan(void);

static inline double real_with_plain_nan(double value)
{
    return value == value ? value : real_nan();
}

/* As fmin and fmax, which pass over a NaN, but with -0 less than +0 on every machine. */
double real_min(double a, double b);
double real_max(double a, double b);

typedef enum RealStyle {
    REAL_IEEE,         /* the highest exponent holds infinity and the NaNs */
    REAL_ONE_NAN,      /* it holds ordinary values and one NaN */
    REAL_FINITE,       /* it holds only ordinary values */
    REAL_POWER_OF_TWO, /* an exponent alone, with no sign and no zero; the highest is NaN */
    REAL_FIXED,        /* a signed byte, of which `fraction_bits` follow the point */
} RealStyle;

/* A float narrower than 32 bits. */
typedef struct RealFormat {
    uint8_t exponent_bits, fraction_bits;
    uint8_t style; /* RealStyle */
} RealFormat;

uint64_t real_encode(double value, RealFormat format);
double real_decode(uint64_t bits, RealFormat format);

static inline double real_round(double value, unsigned width)
{
    if (width == 64)
        return value;
    if (width == 32)
        return (double)(float)value;
    return real_from_bits(real_to_bits(value, 16), 16);
}

#endif
