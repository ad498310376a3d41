/* The arithmetic of one lane. Where no language defines a result, any is as good as another, but the host's own
 * undefined behaviour is kept out. */
#include <math.h>

#include "base/elementary.h"
#include "base/real.h"
#include "tree/fold.h"

static const double pi = 3.14159265358979323846;

/* mingw-w64's `round` takes the double just below a half to 1. */
static double round_away_from_zero(double x)
{
    double whole = trunc(x);
    return fabs(x - whole) >= 0.5 ? whole + copysign(1, x) : whole;
}

static bool fold_float_function(Op op, double x, double *result)
{
    switch (op) {
    case OP_RADIANS: *result = x * (pi / 180); break;
    case OP_DEGREES: *result = x * (180 / pi); break;
    case OP_SIN: *result = real_sin(x); break;
    case OP_COS: *result = real_cos(x); break;
    case OP_TAN: *result = real_tan(x); break;
    case OP_ASIN: *result = real_asin(x); break;
    case OP_ACOS: *result = real_acos(x); break;
    case OP_ATAN: *result = real_atan2(x, 1); break;
    case OP_SINH: *result = real_sinh(x); break;
    case OP_COSH: *result = real_cosh(x); break;
    case OP_TANH: *result = real_tanh(x); break;
    case OP_ASINH: *result = real_asinh(x); break;
    case OP_ACOSH: *result = real_acosh(x); break;
    case OP_ATANH: *result = real_atanh(x); break;
    case OP_EXP: *result = real_exp(x); break;
    case OP_LOG: *result = real_log(x); break;
    case OP_EXP2: *result = real_exp2(x); break;
    case OP_LOG2: *result = real_log2(x); break;
    case OP_SQRT: *result = sqrt(x); break;
    case OP_INVERSE_SQRT: *result = 1 / sqrt(x); break;
    case OP_SIGN: *result = (x > 0) - (x < 0); break;
    case OP_FLOOR: *result = floor(x); break;
    case OP_CEIL: *result = ceil(x); break;
    case OP_TRUNC: *result = trunc(x); break;
    case OP_ROUND: *result = round_away_from_zero(x); break;
    case OP_ROUND_EVEN: *result = x - remainder(isfinite(x) ? x : 0, 1); break;
    case OP_DPDX:
    case OP_DPDY:
    case OP_FWIDTH:
    case OP_DPDX_FINE:
    case OP_DPDY_FINE:
    case OP_FWIDTH_FINE:
    case OP_DPDX_COARSE:
    case OP_DPDY_COARSE:
    case OP_FWIDTH_COARSE: *result = 0; break;
    case OP_QUANTIZE_TO_HALF: *result = real_round(x, 16); break;
    case OP_FRACT: *result = x - floor(x); break;
    default: return false;
    }
    return true;
}

static double smooth_step(double low, double high, double x)
{
    double t = real_min(real_max((x - low) / (high - low), 0), 1);
    return t * t * (3 - 2 * t);
}

static bool fold_arithmetic(Op op, uint32_t bits, const Value *in, Value *out)
{
    double a = in[0].f;
    double b = in[1].f;
    double c = in[2].f;
    switch (op) {
    case OP_ADD: out->f = a + b; break;
    case OP_SUBTRACT: out->f = a - b; break;
    case OP_MULTIPLY:
    case OP_SCALE_VECTOR:
    case OP_SCALE_MATRIX: out->f = a * b; break;
    case OP_DIVIDE: out->f = a / b; break;
    case OP_MOD_FLOORED: out->f = a - real_round(b * floor(real_round(a / b, bits)), bits); break;
    case OP_MOD_TRUNCATED: out->f = fmod(a, b); break;
    case OP_ATAN2: out->f = real_atan2(a, b); break;
    case OP_POW: out->f = real_pow(a, b); break;
    case OP_MIN_NUMBER: out->f = real_min(a, b); break;
    case OP_MAX_NUMBER: out->f = real_max(a, b); break;
    case OP_CLAMP_NUMBER:
    case OP_CLAMP: out->f = real_min(real_max(a, b), c); break;
    case OP_MIX: out->f = a * (1 - c) + b * c; break;
    case OP_STEP: out->f = b < a ? 0 : 1; break;
    case OP_SMOOTH_STEP: out->f = smooth_step(a, b, c); break;
    case OP_FMA: out->f = real_fma(a, b, c); break;
    case OP_LDEXP: out->f = ldexp(a, (int)MAX(MIN(in[1].i, INT16_MAX), INT16_MIN)); break;
    default: return fold_float_function(op, a, &out->f);
    }
    return true;
}

static bool fold_float(Op op, uint32_t bits, const Value *in, Value *out)
{
    double a = in[0].f;
    double b = in[1].f;
    switch (op) {
    case OP_NEGATE: out->f = -a; break;
    case OP_ABS: out->f = fabs(a); break;
    case OP_MIN: out->f = b < a ? b : a; break;
    case OP_MAX: out->f = a < b ? b : a; break;
    case OP_EQUAL: out->u = a == b; break;
    case OP_NOT_EQUAL: out->u = a != b; break;
    case OP_LESS: out->u = a < b; break;
    case OP_GREATER: out->u = a > b; break;
    case OP_LESS_EQUAL: out->u = a <= b; break;
    case OP_GREATER_EQUAL: out->u = a >= b; break;
    case OP_IS_NAN: out->i = isnan(a) != 0; break;
    case OP_IS_INF: out->i = isinf(a) != 0; break;
    default:
        if (!fold_arithmetic(op, bits, in, out))
            return false;
        out->f = real_with_plain_nan(out->f);
    }
    return true;
}

static uint64_t field_mask(uint64_t count)
{
    return count >= 64 ? UINT64_MAX : ((uint64_t)1 << count) - 1;
}

static uint64_t shift_left(uint64_t value, uint64_t count)
{
    return count < 64 ? value << count : 0;
}

static uint64_t shift_right(Value value, uint64_t count, bool is_signed)
{
    uint64_t fill = is_signed && value.i < 0 ? UINT64_MAX : 0;
    return count < 64 ? ((value.u ^ fill) >> count) ^ fill : fill;
}

static int64_t highest_set_bit(uint64_t value)
{
    int64_t position = -1;
    for (; value; value >>= 1)
        position++;
    return position;
}

static uint64_t extract_field(const Value *in, bool is_signed)
{
    uint64_t mask = field_mask(in[2].u);
    uint64_t field = shift_right(in[0], in[1].u, false) & mask;
    return is_signed && field > mask >> 1 ? field | ~mask : field;
}

static bool fold_bits(Op op, uint32_t bits, bool is_signed, const Value *in, Value *out)
{
    uint64_t a = in[0].u;
    uint64_t b = in[1].u;
    out->u = 0;
    switch (op) {
    case OP_BIT_NOT: out->u = ~a; break;
    case OP_BIT_AND:
    case OP_AND:
    case OP_AND_THEN: out->u = a & b; break;
    case OP_BIT_OR:
    case OP_OR:
    case OP_OR_ELSE: out->u = a | b; break;
    case OP_BIT_XOR:
    case OP_XOR: out->u = a ^ b; break;
    case OP_NOT: out->u = !a; break;
    case OP_SHIFT_LEFT: out->u = shift_left(a, b); break;
    case OP_SHIFT_RIGHT: out->u = shift_right(in[0], b, is_signed); break;
    case OP_BIT_COUNT:
        for (uint32_t i = 0; i < bits; i++)
            out->u += a >> i & 1;
        break;
    case OP_BIT_REVERSE:
        for (uint32_t i = 0; i < bits; i++)
            out->u = out->u << 1 | (a >> i & 1);
        break;
    case OP_BIT_EXTRACT: out->u = extract_field(in, is_signed); break;
    case OP_BIT_INSERT: out->u = a ^ ((a ^ shift_left(b, in[2].u)) & shift_left(field_mask(in[3].u), in[2].u)); break;
    case OP_FIND_LSB: out->i = highest_set_bit(a & (0 - a)); break;
    case OP_FIND_MSB: out->i = highest_set_bit(is_signed && in[0].i < 0 ? ~a : a); break;
    default: return false;
    }
    return true;
}

static uint64_t divide(Value a, Value b, uint32_t bits, bool is_signed)
{
    if (b.u == 0) /* saturates, as the limit of the quotient does */
        return is_signed && a.i < 0 ? ~field_mask(bits - 1) : field_mask(bits - is_signed);
    if (!is_signed)
        return a.u / b.u;
    return b.i == -1 ? 0 - a.u : (uint64_t)(a.i / b.i);
}

static uint64_t integer_remainder(Value a, Value b, bool is_signed, bool is_floored)
{
    if (b.u == 0)
        return a.u;
    if (!is_signed)
        return a.u % b.u;
    int64_t rest = b.i == -1 ? 0 : a.i % b.i;
    return (uint64_t)(is_floored && rest && (rest < 0) != (b.i < 0) ? rest + b.i : rest);
}

static bool is_less(Value a, Value b, bool is_signed)
{
    return is_signed ? a.i < b.i : a.u < b.u;
}

static bool fold_integer(Op op, uint32_t bits, bool is_signed, const Value *in, Value *out)
{
    Value a = in[0];
    Value b = in[1];
    switch (op) {
    case OP_NEGATE: out->u = 0 - a.u; break;
    case OP_ADD: out->u = a.u + b.u; break;
    case OP_SUBTRACT: out->u = a.u - b.u; break;
    case OP_MULTIPLY:
    case OP_SCALE_VECTOR: out->u = a.u * b.u; break;
    case OP_DIVIDE: out->u = divide(a, b, bits, is_signed); break;
    case OP_MOD_FLOORED:
    case OP_MOD_TRUNCATED: out->u = integer_remainder(a, b, is_signed, op == OP_MOD_FLOORED); break;
    case OP_ABS: out->u = is_signed && a.i < 0 ? 0 - a.u : a.u; break;
    case OP_SIGN: out->i = is_signed && a.i < 0 ? -1 : a.u != 0; break;
    case OP_MIN: *out = is_less(b, a, is_signed) ? b : a; break;
    case OP_MAX: *out = is_less(a, b, is_signed) ? b : a; break;
    case OP_CLAMP:
        a = is_less(a, b, is_signed) ? b : a;
        *out = is_less(in[2], a, is_signed) ? in[2] : a;
        break;
    case OP_EQUAL: out->u = a.u == b.u; break;
    case OP_NOT_EQUAL: out->u = a.u != b.u; break;
    case OP_LESS: out->u = is_less(a, b, is_signed); break;
    case OP_GREATER: out->u = is_less(b, a, is_signed); break;
    case OP_LESS_EQUAL: out->u = !is_less(b, a, is_signed); break;
    case OP_GREATER_EQUAL: out->u = !is_less(a, b, is_signed); break;
    default: return fold_bits(op, bits, is_signed, in, out);
    }
    return true;
}

bool fold_lane(Op op, Scalar scalar, const Value *operands, Value *result)
{
    const ScalarInfo *info = &scalar_infos[scalar];
    if (op == OP_CHOOSE) {
        *result = operands[operands[2].u];
        return true;
    }
    if (info->family == FAMILY_FLOAT)
        return fold_float(op, info->bits, operands, result);
    return fold_integer(op, info->bits, info->family == FAMILY_SIGNED, operands, result);
}
