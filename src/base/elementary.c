/* Each function sums a series with about 100 bits, and rounds once. That takes only the operations whose results
 * IEEE 754 fixes, provided that the compiler neither fuses them nor keeps extra precision. */
#include "base/elementary.h"

#include <math.h>

#include "base/real.h"

/* The sum of a rounded value and what the rounding left out. */
typedef struct Precise {
    double high, low;
} Precise;

static const Precise half_pi = {0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54};
static const Precise log_of_two = {0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};

/* Below this, the odd functions round to their argument. */
static const double tiny = 0x1p-27;
/* Above this, 1 is nothing beside a square. */
static const double vast = 0x1p60;

/* e to this power, or to its negation, is past the range of a double; e to the other swamps its own reciprocal. */
enum { OVERFLOWING_POWER = 800, DOMINANT_POWER = 40 };

/* Arithmetic on finite values */

static Precise precise(double x)
{
    return (Precise){x, 0};
}

static Precise exact_sum(double a, double b)
{
    double sum = a + b;
    double from_b = sum - a;
    return (Precise){sum, (a - (sum - from_b)) + (b - from_b)};
}

/* Into parts of 26 bits, whose products are exact. */
static Precise split_in_half(double x)
{
    const uint64_t unit = (uint64_t)1 << 27;
    double high = real_from_bits((real_to_bits(x, 64) + unit / 2) & ~(unit - 1), 64);
    return (Precise){high, x - high};
}

static Precise exact_product(double a, double b)
{
    Precise x = split_in_half(a);
    Precise y = split_in_half(b);
    double product = a * b;
    return (Precise){product, x.high * y.high - product + x.high * y.low + x.low * y.high + x.low * y.low};
}

static Precise plus(Precise a, Precise b)
{
    Precise highs = exact_sum(a.high, b.high);
    Precise lows = exact_sum(a.low, b.low);
    Precise sum = exact_sum(highs.high, highs.low + lows.high);
    return exact_sum(sum.high, sum.low + lows.low);
}

static Precise opposite(Precise a)
{
    return (Precise){-a.high, -a.low};
}

static Precise minus(Precise a, Precise b)
{
    return plus(a, opposite(b));
}

static Precise times(Precise a, Precise b)
{
    Precise product = exact_product(a.high, b.high);
    return exact_sum(product.high, product.low + (a.high * b.low + a.low * b.high));
}

static Precise over(Precise a, Precise b)
{
    double estimate = a.high / b.high;
    return exact_sum(estimate, minus(a, times(b, precise(estimate))).high / b.high);
}

static Precise times_two_to(Precise a, int exponent)
{
    return (Precise){ldexp(a.high, exponent), ldexp(a.low, exponent)};
}

static Precise root_of(Precise a)
{
    double estimate = sqrt(a.high);
    if (estimate == 0)
        return a;
    return exact_sum(estimate, minus(a, exact_product(estimate, estimate)).high / (2 * estimate));
}

double real_fma(double a, double b, double c)
{
    Precise product = exact_product(a, b);
    double fused = plus(product, precise(c)).high;
    return product.low != 0 && isfinite(fused) ? fused : product.high + c;
}

/* Exponentials and logarithms */

static Precise exponential_of(Precise x)
{
    if (fabs(x.high) > OVERFLOWING_POWER)
        return precise(x.high < 0 ? 0 : HUGE_VAL);
    double doublings = floor(x.high / log_of_two.high + 0.5);
    Precise rest = minus(x, times(log_of_two, precise(doublings)));
    Precise sum = precise(1);
    for (int n = 22; n > 0; n--)
        sum = plus(precise(1), over(times(sum, rest), precise(n)));
    return times_two_to(sum, (int)doublings);
}

/* x (1 + s/3 + s^2/5 + ...), for s within 0.03 of 0: atanh if s is the square of x, and atan if it is its negation. */
static Precise arctangent_series(Precise x, Precise s)
{
    Precise sum = precise(0);
    for (int n = 41; n > 0; n -= 2)
        sum = plus(over(precise(1), precise(n)), times(sum, s));
    return times(sum, x);
}

/* Of a positive, finite value. */
static Precise logarithm_of(Precise x)
{
    int exponent = 0;
    if (frexp(x.high, &exponent) < sqrt(0.5))
        exponent--;
    Precise near_one = times_two_to(x, -exponent);
    Precise ratio = over(minus(near_one, precise(1)), plus(near_one, precise(1)));
    Precise half = arctangent_series(ratio, times(ratio, ratio));
    return plus(times(log_of_two, precise(exponent)), times_two_to(half, 1));
}

double real_exp(double x)
{
    return isnan(x) ? x : exponential_of(precise(x)).high;
}

double real_exp2(double x)
{
    return real_pow(2, x);
}

static double logarithm_in_units(double x, Precise unit)
{
    if (x == 0)
        return -HUGE_VAL;
    if (x < 0)
        return real_nan();
    return isfinite(x) ? over(logarithm_of(precise(x)), unit).high : x;
}

double real_log(double x)
{
    return logarithm_in_units(x, precise(1));
}

double real_log2(double x)
{
    return logarithm_in_units(x, log_of_two);
}

static double power_of_magnitude(double x, double y)
{
    if (x == 1)
        return 1;
    if (x == 0 || isinf(x) || fabs(y) > vast * vast)
        return (x < 1) == (y < 0) ? HUGE_VAL : 0;
    return exponential_of(times(logarithm_of(precise(x)), precise(y))).high;
}

double real_pow(double x, double y)
{
    if (x == 1 || y == 0)
        return 1;
    if (isnan(x) || isnan(y) || (x < 0 && isfinite(x) && y != floor(y)))
        return real_nan();
    double magnitude = power_of_magnitude(fabs(x), y);
    bool is_odd = fabs(fmod(y, 2)) == 1;
    return is_odd ? copysign(magnitude, x) : magnitude;
}

/* Hyperbolic functions */

/* Half the sum of e^x and sign / e^x. */
static double mean_of_exponentials(double x, double sign)
{
    Precise half = exponential_of(minus(precise(real_min(x, OVERFLOWING_POWER)), log_of_two));
    return x > DOMINANT_POWER ? half.high : plus(half, over(precise(sign / 4), half)).high;
}

double real_sinh(double x)
{
    return isnan(x) || fabs(x) < tiny ? x : copysign(mean_of_exponentials(fabs(x), -1), x);
}

double real_cosh(double x)
{
    return isnan(x) ? x : mean_of_exponentials(fabs(x), 1);
}

double real_tanh(double x)
{
    if (isnan(x) || fabs(x) < tiny)
        return x;
    Precise square = exponential_of(precise(2 * real_min(fabs(x), DOMINANT_POWER)));
    return copysign(over(minus(square, precise(1)), plus(square, precise(1))).high, x);
}

/* The logarithm of x + sqrt(x^2 + offset). */
static double hyperbolic_area(double x, double offset)
{
    if (x > vast)
        return plus(logarithm_of(precise(x)), log_of_two).high;
    return logarithm_of(plus(precise(x), root_of(plus(exact_product(x, x), precise(offset))))).high;
}

double real_asinh(double x)
{
    return !isfinite(x) || fabs(x) < tiny ? x : copysign(hyperbolic_area(fabs(x), 1), x);
}

double real_acosh(double x)
{
    if (x < 1)
        return real_nan();
    return isfinite(x) ? hyperbolic_area(x, -1) : x;
}

double real_atanh(double x)
{
    if (isnan(x) || fabs(x) < tiny)
        return x;
    if (fabs(x) >= 1)
        return fabs(x) == 1 ? x * HUGE_VAL : real_nan();
    return logarithm_of(over(exact_sum(1, x), exact_sum(1, -x))).high / 2;
}

/* Circular functions */

enum { DIGIT_BITS = 24, NEGLIGIBLE_BITS = 200 };

/* 2 / pi, with enough digits for the fraction of its product with the largest double. */
static const uint32_t quarter_turns_in_a_radian[] = {
    0xA2F983, 0x6E4E44, 0x1529FC, 0x2757D1, 0xF534DD, 0xC0DB62, 0x95993C, 0x439041, 0xFE5163, 0xABDEBB, 0xC561B7,
    0x246E3A, 0x424DD2, 0xE00649, 0x2EEA09, 0xD1921C, 0xFE1DEB, 0x1CB129, 0xA73EE8, 0x8235F5, 0x2EBB44, 0x84E99C,
    0x7026B4, 0x5F7E41, 0x3991D6, 0x398353, 0x39F49C, 0x845F8B, 0xBDF928, 0x3B1FF8, 0x97FFDE, 0x05980F, 0xEF2F11,
    0x8B5A0A, 0x6D1F6D, 0x367ECF, 0x27CB09, 0xB74F46, 0x3F669E, 0x5FEA2D, 0x7527BA, 0xC7EBE5, 0xF17B3D, 0x0739F7,
    0x8A5292, 0xEA6BFB, 0x5FB11F, 0x8D5D08, 0x560330, 0x46FC7B, 0x6BABF0, 0xCFBC20,
};

typedef struct Angle {
    int quarter_turns;
    Precise rest; /* in radians, up to half a quarter turn either way */
} Angle;

/* Takes out the whole turns piece by piece, each product being exact, so that no cancellation costs precision. */
static Angle reduce_angle(double x)
{
    if (fabs(x) < half_pi.high / 2)
        return (Angle){.rest = precise(x)};
    int exponent = 0;
    Precise halves = split_in_half(frexp(x, &exponent));
    Angle angle = {0};
    for (uint32_t i = 0; i < COUNT_OF(quarter_turns_in_a_radian) && exponent > -NEGLIGIBLE_BITS; i++) {
        exponent -= DIGIT_BITS;
        double digit = ldexp(quarter_turns_in_a_radian[i], exponent);
        angle.rest = plus(angle.rest, exact_sum(fmod(halves.high * digit, 4), fmod(halves.low * digit, 4)));
        double whole = floor(angle.rest.high + 0.5);
        angle.quarter_turns += (int)whole;
        angle.rest = minus(angle.rest, precise(whole));
    }
    angle.rest = times(angle.rest, half_pi);
    return angle;
}

/* The sine of an angle that is some quarter turns further on. */
static Precise sine_after(Angle angle, int more_quarter_turns)
{
    unsigned quadrant = (unsigned)(angle.quarter_turns + more_quarter_turns) % 4;
    bool is_cosine = quadrant % 2;
    Precise square = times(angle.rest, angle.rest);
    Precise sum = precise(1);
    for (int n = is_cosine ? 26 : 27; n > 1; n -= 2)
        sum = minus(precise(1), over(times(sum, square), precise(n * (n - 1))));
    if (!is_cosine)
        sum = times(sum, angle.rest);
    return quadrant < 2 ? sum : opposite(sum);
}

double real_sin(double x)
{
    if (!isfinite(x))
        return real_nan();
    return fabs(x) < tiny ? x : sine_after(reduce_angle(x), 0).high;
}

double real_cos(double x)
{
    return isfinite(x) ? sine_after(reduce_angle(x), 1).high : real_nan();
}

double real_tan(double x)
{
    if (!isfinite(x))
        return real_nan();
    Angle angle = reduce_angle(x);
    return fabs(x) < tiny ? x : over(sine_after(angle, 0), sine_after(angle, 1)).high;
}

/* Of a value from 0 to 1. */
static Precise arctangent_of(Precise x)
{
    enum { HALVINGS = 3 };
    if (x.high < 1 / vast)
        return x;
    for (int i = 0; i < HALVINGS; i++)
        x = over(x, plus(precise(1), root_of(plus(precise(1), times(x, x)))));
    return times_two_to(arctangent_series(x, opposite(times(x, x))), HALVINGS);
}

/* The direction of a finite point other than the origin, with y not negative. */
static double direction_of(Precise y, Precise x)
{
    int exponent = 0;
    frexp(MAX(y.high, fabs(x.high)), &exponent);
    Precise rise = times_two_to(y, -exponent);
    Precise run = times_two_to(x.high < 0 ? opposite(x) : x, -exponent);
    bool is_steep = rise.high > run.high;
    Precise angle = is_steep ? minus(half_pi, arctangent_of(over(run, rise))) : arctangent_of(over(rise, run));
    return x.high < 0 ? minus(times_two_to(half_pi, 1), angle).high : angle.high;
}

double real_atan2(double y, double x)
{
    if (isnan(x) || isnan(y))
        return real_nan();
    if (isinf(x) || isinf(y)) {
        x = copysign(isinf(x) ? 1 : 0, x);
        y = copysign(isinf(y) ? 1 : 0, y);
    }
    if (y == 0)
        x = copysign(1, x);
    return copysign(direction_of(precise(fabs(y)), precise(x)), y);
}

static Precise other_leg(double x)
{
    return root_of(times(exact_sum(1, x), exact_sum(1, -x)));
}

double real_asin(double x)
{
    if (fabs(x) < tiny)
        return x;
    return fabs(x) <= 1 ? copysign(direction_of(precise(fabs(x)), other_leg(x)), x) : real_nan();
}

double real_acos(double x)
{
    return fabs(x) <= 1 ? direction_of(other_leg(x), precise(x)) : real_nan();
}
