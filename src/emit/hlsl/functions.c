/* The functions of GLSL.std.450 in HLSL, and helper functions for what it lacks. */
#include "emit/hlsl/writer.h"

/* Those that differ from emit_standard_function's. Its min and max pass over a NaN, as HLSL's do. */
static const Wording d3d_standard_wordings[] = {
    [GLSLstd450RoundEven] = {"round($0)"},
    [GLSLstd450FSign] = {"$T(sign($0))"},
    [GLSLstd450Fract] = {"frac($0)"},
    [GLSLstd450Asinh] = {"$T(sign($0)) * log(abs($0) + sqrt(@0 * @0 + 1))", .binds = BINDS_PRODUCT},
    [GLSLstd450Acosh] = {"log(@0 + sqrt(@0 * @0 - 1))"},
    [GLSLstd450Atanh] = {"log((1 + @0) / (1 - @0)) / 2", .binds = BINDS_PRODUCT},
    [GLSLstd450Atan2] = {"atan2($*)"},
    [GLSLstd450InverseSqrt] = {"rsqrt($0)"},
    [GLSLstd450FMix] = {"lerp($*)"},
    [GLSLstd450Fma] = {"mad($*)"},
    [GLSLstd450Ldexp] = {"ldexp($0, $T($i1))"},
    [GLSLstd450SSign] = {"$T(sign($0))", SIGN_SIGNED, SIGN_SIGNED},
    [GLSLstd450FaceForward] = {"faceforward($*)"},
    [GLSLstd450FindILsb] = {"$T(firstbitlow($u0))"},
    [GLSLstd450FindSMsb] = {"$T(firstbithigh($i0))"},
    [GLSLstd450FindUMsb] = {"$T(firstbithigh($u0))"},
    [GLSLstd450UnpackHalf2x16] = {"f16tof32(uint2($u0, @u0 >> 16u))"},
    [GLSLstd450UnpackUnorm2x16] = {"float2(uint2(@u0 & 0xFFFFu, @u0 >> 16u)) / 65535.0f", .binds = BINDS_PRODUCT},
    [GLSLstd450UnpackSnorm2x16] = {"max(float2(int2(@i0 << 16, $i0) >> 16) / 32767.0f, -1.0f)"},
    [GLSLstd450UnpackUnorm4x8] = {"float4(((uint4)@u0 >> uint4(0, 8, 16, 24)) & 255u) / 255.0f",
                                  .binds = BINDS_PRODUCT},
    [GLSLstd450UnpackSnorm4x8] = {"max(float4(((int4)@i0 << int4(24, 16, 8, 0)) >> 24) / 127.0f, -1.0f)"},
    [GLSLstd450InterpolateAtCentroid] = {"EvaluateAttributeCentroid($0)"},
    [GLSLstd450InterpolateAtSample] = {"EvaluateAttributeAtSample($0, $u1)"},
    [GLSLstd450InterpolateAtOffset] = {"EvaluateAttributeSnapped($0, int2(floor(@1 * 16.0f)))"},
};

/* HLSL's geometric functions are for vectors. */
static Wording d3d_scalar_wording(GLSLstd450Instruction number)
{
    switch (number) {
    case GLSLstd450Length: return (Wording){"abs($0)"};
    case GLSLstd450Distance: return (Wording){"abs(@0 - @1)"};
    case GLSLstd450Normalize: return (Wording){"$T(sign($0))"};
    case GLSLstd450FaceForward: return (Wording){"@2 * @1 < 0 ? @0 : -@0", .binds = BINDS_CHOICE};
    case GLSLstd450Reflect: return (Wording){"@0 - 2 * @1 * @0 * @1", .binds = BINDS_SUM};
    case GLSLstd450Refract: return (Wording){"refract($T2($0, 0), $T2($1, 0), $2).x"};
    default: return (Wording){0};
    }
}

/* HLSL has few functions of doubles. */
static Wording d3d_double_wording(GLSLstd450Instruction number)
{
    switch (number) {
    case GLSLstd450FAbs:
    case GLSLstd450FMin:
    case GLSLstd450FMax:
    case GLSLstd450FClamp:
    case GLSLstd450NMin:
    case GLSLstd450NMax:
    case GLSLstd450NClamp:
    case GLSLstd450Fma: return emit_standard_function(number);
    case GLSLstd450FSign: return (Wording){"$T(@0 > 0) - $T(@0 < 0)", .binds = BINDS_SUM};
    case GLSLstd450FMix: return (Wording){"@0 * (1 - @2) + @1 * @2", .binds = BINDS_SUM};
    case GLSLstd450Step: return (Wording){"$T(@1 >= @0)"};
    default: return (Wording){0};
    }
}

/* `fields` is an expression of `v` with the unsigned value of each field. */
static Phrase d3d_pack(Emitter *e, Id id, const char *name, const char *fields)
{
    bool has_bytes = emit_numeric_of(e, emit_operand(e, id, 2)).rows == 4;
    const char *sum =
        has_bytes ? "bits.x | (bits.y << 8u) | (bits.z << 16u) | (bits.w << 24u)" : "bits.x | (bits.y << 16u)";
    const char *definition = emit_format(e, "uint $N($T v) {\n    $U bits = %s;\n    return %s;\n}\n\n", fields, sum);
    return emit_helper_call(e, id, 2, name, definition, SIGN_UNSIGNED);
}

static Phrase d3d_modf(Emitter *e, Id id)
{
    Id operand = emit_operand(e, id, 2);
    Phrase value = emit_temporary(e, DECLARED_VALUE, emit_type_of(e, operand), emit_value(e, operand));
    Phrase whole = ATOM(e, "trunc(%s)", value.text);
    return emit_split_result(e, id, emit_infix(e, value, "-", whole, BINDS_SUM), whole);
}

/* FXC's frexp drops the sign, and DXC's gives the exponent as a float. */
static Phrase d3d_frexp(Emitter *e, Id id)
{
    Id operand = emit_operand(e, id, 2), type = emit_type_of(e, operand);
    uint32_t rows = emit_numeric(e, type).rows;
    const char *value = emit_temporary(e, DECLARED_VALUE, type, emit_value(e, operand)).text;
    const char *singles = d3d_numeric_name(e, emit_vector(NUMERIC_FLOAT, rows));
    const char *integers = d3d_numeric_name(e, emit_vector(NUMERIC_INT, rows));
    Phrase fraction = ATOM(e, "%s(asfloat((asuint(%s(%s)) & 0x807FFFFFu) | 0x3F000000u) * %s(%s != 0))",
                           emit_type(e, type), singles, value, singles, value);
    Phrase exponent = ATOM(e, "(((asint(%s(%s)) >> 23) & 255) - 126) * %s(%s != 0)", singles, value, integers, value);
    exponent.binds = BINDS_PRODUCT;
    return emit_split_result(e, id, fraction, exponent);
}

static Phrase d3d_irregular_function(Emitter *e, Id id, GLSLstd450Instruction number)
{
    switch (number) {
    case GLSLstd450Modf:
    case GLSLstd450ModfStruct: return d3d_modf(e, id);
    case GLSLstd450Frexp:
    case GLSLstd450FrexpStruct: return d3d_frexp(e, id);
    case GLSLstd450MatrixInverse: return emit_inverse(e, id);
    case GLSLstd450PackHalf2x16: return d3d_pack(e, id, "pack_half", "f32tof16(v)");
    case GLSLstd450PackUnorm2x16: return d3d_pack(e, id, "pack_unorm", "$U(round(saturate(v) * 65535.0f))");
    case GLSLstd450PackUnorm4x8: return d3d_pack(e, id, "pack_unorm", "$U(round(saturate(v) * 255.0f))");
    case GLSLstd450PackSnorm2x16:
        return d3d_pack(e, id, "pack_snorm", "$U($I(round(clamp(v, -1.0f, 1.0f) * 32767.0f)) & 0xFFFF)");
    case GLSLstd450PackSnorm4x8:
        return d3d_pack(e, id, "pack_snorm", "$U($I(round(clamp(v, -1.0f, 1.0f) * 127.0f)) & 0xFF)");
    default: emit_refuse_instruction(e, id);
    }
}

Phrase d3d_standard_function(Emitter *e, Id id)
{
    if (emit_operand(e, id, 0) != e->module->sets[SPV_SET_GLSL])
        emit_refuse_instruction(e, id);
    GLSLstd450Instruction number = emit_operand(e, id, 1);
    Id first = emit_operand(e, id, 2);
    Numeric given = emit_numeric_of(e, first);
    if (number == GLSLstd450PackDouble2x32 || number == GLSLstd450UnpackDouble2x32)
        return d3d_reinterpret(e, emit_value(e, first), given, emit_numeric_of(e, id));
    if (given.kind == NUMERIC_FLOAT && given.width == 64 && d3d_double_wording(number).pattern)
        return emit_worded(e, id, 2, d3d_double_wording(number));
    d3d_refuse_doubles(e, id, first);

    Wording wording = given.rows == 1 ? d3d_scalar_wording(number) : (Wording){0};
    if (!wording.pattern && number < COUNT_OF(d3d_standard_wordings))
        wording = d3d_standard_wordings[number];
    if (!wording.pattern)
        wording = emit_standard_function(number);
    return wording.pattern ? emit_worded(e, id, 2, wording) : d3d_irregular_function(e, id, number);
}
