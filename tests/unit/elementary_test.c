/* The elementary functions are as exact as the C library's, and give the same bits on every machine. */
#include <float.h>
#include <math.h>

#include "base/elementary.h"
#include "base/map.h"
#include "base/real.h"
#include "support/modules.h"

typedef struct Unary {
    const char *name;
    double (*ours)(double), (*theirs)(double);
} Unary;

static const Unary unaries[] = {
    {"sin", real_sin, sin},       {"cos", real_cos, cos},       {"tan", real_tan, tan},       {"asin", real_asin, asin},
    {"acos", real_acos, acos},    {"sinh", real_sinh, sinh},    {"cosh", real_cosh, cosh},    {"tanh", real_tanh, tanh},
    {"asinh", real_asinh, asinh}, {"acosh", real_acosh, acosh}, {"atanh", real_atanh, atanh}, {"exp", real_exp, exp},
    {"exp2", real_exp2, exp2},    {"log", real_log, log},       {"log2", real_log2, log2},
};

static const double landmarks[] = {0, 0x1p-1074, 1e-30, 0.5, 1, 2, 3, 3.141592653589793, 710, 1e22, DBL_MAX, HUGE_VAL};

enum { LANDMARKS = 2 * COUNT_OF(landmarks) + 1, SAMPLES = 200, MOST_STEPS_APART = 2 };

/* Each landmark with each sign, NaN, and then values of every size, most of them near 1. */
static double sample(uint32_t index)
{
    if (index < LANDMARKS - 1)
        return index % 2 ? -landmarks[index / 2] : landmarks[index / 2];
    if (index < LANDMARKS)
        return real_nan();
    uint64_t bits = hash_mix(hash_mix(0, index), index);
    int reach = index % 8 ? 6 : 1000;
    return ldexp((double)(int64_t)bits, (int)(bits >> 20 & 0xFFFF) % (2 * reach) - reach - 63);
}

typedef void Visit(const char *name, double ours, double theirs, double x);

static void visit_results(Visit *visit)
{
    for (uint32_t i = 0; i < SAMPLES; i++) {
        double x = sample(i);
        for (uint32_t f = 0; f < COUNT_OF(unaries); f++)
            visit(unaries[f].name, unaries[f].ours(x), unaries[f].theirs(x), x);
        uint32_t first = i < LANDMARKS ? 0 : i + 1;
        uint32_t end = i < LANDMARKS ? LANDMARKS : i + 3;
        for (uint32_t j = first; j < end; j++) {
            double y = sample(j);
            visit("pow", real_pow(x, y), pow(x, y), x);
            visit("atan2", real_atan2(x, y), atan2(x, y), x);
        }
    }
}

#ifdef __GLIBC__ /* mingw-w64's functions are too rough to measure against */
static void require_closeness(const char *name, double ours, double theirs, double x)
{
    uint64_t a = real_to_bits(real_with_plain_nan(ours), 64);
    uint64_t b = real_to_bits(real_with_plain_nan(theirs), 64);
    if (MAX(a, b) - MIN(a, b) > MOST_STEPS_APART)
        fail_msg("%s of %.17g is %.17g, not %.17g", name, x, theirs, ours);
}

static void results_are_near_the_c_librarys(void **state)
{
    (void)state;
    visit_results(require_closeness);
}
#endif

static uint64_t digest;

static void add_to_digest(const char *name, double ours, double theirs, double x)
{
    (void)name, (void)theirs, (void)x;
    digest = hash_mix(digest, real_to_bits(real_with_plain_nan(ours), 64));
}

static void results_are_the_same_everywhere(void **state)
{
    (void)state;
    visit_results(add_to_digest);
    assert_int_equal(digest, 0xAB8E5B87FE066221);
}

static void exact_results_are_exact(void **state)
{
    (void)state;
    assert_true(real_pow(10, 22) == 1e22);
    assert_true(real_pow(-3, 5) == -243);
    assert_true(real_pow(0.25, -1.5) == 8);
    assert_true(real_fma(1 + DBL_EPSILON, 1 - DBL_EPSILON, -1) == -DBL_EPSILON * DBL_EPSILON);
    for (int exponent = -1074; exponent < 1024; exponent += 7) {
        assert_true(real_exp2(exponent) == ldexp(1, exponent));
        assert_true(real_log2(ldexp(1, exponent)) == exponent);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
#ifdef __GLIBC__
        cmocka_unit_test(results_are_near_the_c_librarys),
#endif
        cmocka_unit_test(results_are_the_same_everywhere),
        cmocka_unit_test(exact_results_are_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
