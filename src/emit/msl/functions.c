/* The functions of GLSL.std.450 in Metal. */
#include "emit/msl/writer.h"

#define UNSIGNED SIGN_UNSIGNED, SIGN_UNSIGNED

/* Those that emit_standard_function lacks, or that Metal has by no such name. */
static Wording metal_standard_wording(GLSLstd450Instruction number)
{
    switch (number) {
    case GLSLstd450RoundEven: return (Wording){"rint($0)"};
    case GLSLstd450Atan2: return (Wording){"atan2($*)"};
    case GLSLstd450InverseSqrt: return (Wording){"rsqrt($0)"};
    case GLSLstd450Radians: return (Wording){"@0 * $T(0.017453292)", .binds = BINDS_PRODUCT};
    case GLSLstd450Degrees: return (Wording){"@0 * $T(57.29578)", .binds = BINDS_PRODUCT};
    case GLSLstd450SSign: return (Wording){"clamp($0, $T(-1), $T(1))", SIGN_SIGNED, SIGN_SIGNED};
    case GLSLstd450FaceForward: return (Wording){"faceforward($*)"};
    case GLSLstd450PackSnorm4x8: return (Wording){"pack_float_to_snorm4x8($0)", UNSIGNED};
    case GLSLstd450PackUnorm4x8: return (Wording){"pack_float_to_unorm4x8($0)", UNSIGNED};
    case GLSLstd450PackSnorm2x16: return (Wording){"pack_float_to_snorm2x16($0)", UNSIGNED};
    case GLSLstd450PackUnorm2x16: return (Wording){"pack_float_to_unorm2x16($0)", UNSIGNED};
    case GLSLstd450PackHalf2x16: return (Wording){"as_type<$T>(half2($0))"};
    case GLSLstd450UnpackSnorm4x8: return (Wording){"unpack_snorm4x8_to_float($u0)"};
    case GLSLstd450UnpackUnorm4x8: return (Wording){"unpack_unorm4x8_to_float($u0)"};
    case GLSLstd450UnpackSnorm2x16: return (Wording){"unpack_snorm2x16_to_float($u0)"};
    case GLSLstd450UnpackUnorm2x16: return (Wording){"unpack_unorm2x16_to_float($u0)"};
    case GLSLstd450UnpackHalf2x16: return (Wording){"float2(as_type<half2>($0))"};
    case GLSLstd450FindILsb: return (Wording){"select(ctz($0), $T(-1), @0 == $T(0))", SIGN_OF_RESULT, SIGN_OF_RESULT};
    case GLSLstd450FindUMsb: return (Wording){"31u - clz($0)", UNSIGNED, .binds = BINDS_SUM};
    case GLSLstd450FindSMsb:
        return (Wording){"31 - clz(@0 ^ (@0 >> 31))", SIGN_SIGNED, SIGN_SIGNED, .binds = BINDS_SUM};
    default: return emit_standard_function(number);
    }
}

#undef UNSIGNED

/* Metal's geometric functions take only vectors. `type` is the scalar's. */
static const char *metal_scalar_geometry(const Emitter *e, GLSLstd450Instruction number, const char *type)
{
    switch (number) {
    case GLSLstd450Length: return "abs($0)";
    case GLSLstd450Distance: return "abs(@0 - @1)";
    case GLSLstd450Normalize: return "sign($0)";
    case GLSLstd450FaceForward: return "select(-@0, $0, @2 * @1 < $T(0))";
    case GLSLstd450Reflect: return emit_format(e, "reflect(%s2($0, 0), %s2($1, 0)).x", type, type);
    case GLSLstd450Refract: return emit_format(e, "refract(%s2($0, 0), %s2($1, 0), $2).x", type, type);
    default: return NULL;
    }
}

/* With fast math, which is Metal's default, these would give NaNs where SPIR-V has a number. */
static bool needs_precise_variant(GLSLstd450Instruction number)
{
    return number == GLSLstd450Tanh || number == GLSLstd450Atan2 ||
           (number >= GLSLstd450NMin && number <= GLSLstd450NClamp);
}

static Phrase metal_split_float(Emitter *e, Id id, const char *function, NumericKind rest_kind)
{
    Id value = emit_operand(e, id, 2);
    Numeric numeric = emit_numeric_of(e, value);
    Numeric rest = rest_kind == NUMERIC_FLOAT ? numeric : emit_vector(rest_kind, numeric.rows);
    const char *given = emit_value(e, value).text, *other = emit_scratch(e, metal_numeric_name(e, rest));
    Phrase call = ATOM(e, "%s(%s, %s)", function, given, other);
    return emit_split_result(e, id, emit_temporary(e, DECLARED_VALUE, emit_type_of(e, value), call), (Phrase){other});
}

static Phrase metal_ldexp(Emitter *e, Id id)
{
    Numeric exponent = emit_numeric_of(e, emit_operand(e, id, 3));
    const char *type = metal_numeric_name(e, emit_vector(NUMERIC_INT, exponent.rows));
    return emit_worded(e, id, 2,
                       (Wording){exponent.width == 32 ? "ldexp($0, $i1)" : emit_format(e, "ldexp($0, %s($i1))", type)});
}

Phrase metal_standard_function(Emitter *e, Id id)
{
    if (emit_operand(e, id, 0) == e->module->sets[SPV_SET_DEBUG_PRINTF]) {
        warning_at(e->cx, e->loc, E_UNSUPPORTED, "%s has no debug printf, so this prints nothing", e->target->name);
        return (Phrase){0};
    }
    if (emit_operand(e, id, 0) != e->module->sets[SPV_SET_GLSL])
        emit_refuse_instruction(e, id);
    GLSLstd450Instruction number = emit_operand(e, id, 1);
    switch (number) {
    case GLSLstd450Modf:
    case GLSLstd450ModfStruct: return metal_split_float(e, id, "modf", NUMERIC_FLOAT);
    case GLSLstd450Frexp:
    case GLSLstd450FrexpStruct: return metal_split_float(e, id, "frexp", NUMERIC_INT);
    case GLSLstd450Ldexp: return metal_ldexp(e, id);
    case GLSLstd450MatrixInverse: return emit_inverse(e, id);
    case GLSLstd450InterpolateAtCentroid:
    case GLSLstd450InterpolateAtSample:
    case GLSLstd450InterpolateAtOffset: return metal_interpolate(e, id);
    default: break;
    }
    Wording wording = metal_standard_wording(number);
    if (!wording.pattern)
        emit_refuse_instruction(e, id);
    Numeric first = emit_numeric_of(e, emit_operand(e, id, 2));
    if (number >= GLSLstd450FindILsb && number <= GLSLstd450FindUMsb && first.width != 32)
        emit_refuse(e, "finding a bit of an integer that does not have 32 bits");
    const char *scalar = first.rows == 1 ? metal_scalar_geometry(e, number, metal_numeric_name(e, first)) : NULL;
    if (scalar)
        wording.pattern = scalar;
    else if (needs_precise_variant(number) && first.width == 32)
        wording.pattern = emit_format(e, "precise::%s", wording.pattern);
    return emit_worded(e, id, 2, wording);
}
