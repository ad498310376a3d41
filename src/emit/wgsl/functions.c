/* The functions of GLSL.std.450 in WGSL, and helper functions for what it lacks. */
#include "emit/wgsl/writer.h"

#define UNSIGNED SIGN_UNSIGNED, SIGN_UNSIGNED

/* Those that emit_standard_function does not have. */
static const Wording web_standard_wordings[] = {
    [GLSLstd450RoundEven] = {"round($0)"},
    [GLSLstd450Atan2] = {"atan2($*)"},
    [GLSLstd450InverseSqrt] = {"inverseSqrt($0)"},
    [GLSLstd450Ldexp] = {"ldexp($0, $i1)"},
    [GLSLstd450PackSnorm4x8] = {"pack4x8snorm($0)", UNSIGNED},
    [GLSLstd450PackUnorm4x8] = {"pack4x8unorm($0)", UNSIGNED},
    [GLSLstd450PackSnorm2x16] = {"pack2x16snorm($0)", UNSIGNED},
    [GLSLstd450PackUnorm2x16] = {"pack2x16unorm($0)", UNSIGNED},
    [GLSLstd450PackHalf2x16] = {"pack2x16float($0)", UNSIGNED},
    [GLSLstd450UnpackSnorm2x16] = {"unpack2x16snorm($u0)"},
    [GLSLstd450UnpackUnorm2x16] = {"unpack2x16unorm($u0)"},
    [GLSLstd450UnpackHalf2x16] = {"unpack2x16float($u0)"},
    [GLSLstd450UnpackSnorm4x8] = {"unpack4x8snorm($u0)"},
    [GLSLstd450UnpackUnorm4x8] = {"unpack4x8unorm($u0)"},
    [GLSLstd450NClamp] = {"min(max($0, $1), $2)"}, /* which, unlike clamp, pass over a NaN */
    [GLSLstd450FaceForward] = {"faceForward($*)"},
    [GLSLstd450FindILsb] = {"firstTrailingBit($0)", SIGN_OF_RESULT},
    [GLSLstd450FindSMsb] = {"firstLeadingBit($0)", SIGN_SIGNED, SIGN_SIGNED},
    [GLSLstd450FindUMsb] = {"firstLeadingBit($0)", UNSIGNED},
};

#undef UNSIGNED

/* By the number of columns. Each is the transposed matrix of cofactors, over the determinant. */
static const char *const web_inverses[] = {
    [2] = "fn $N(m: $T) -> $T {\n"
          "    return $T(m[1].y, -m[0].y, -m[1].x, m[0].x) * (1 / determinant(m));\n"
          "}\n\n",
    [3] = "fn $N(m: $T) -> $T {\n"
          "    return transpose($T(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]))) * (1 / determinant(m));\n"
          "}\n\n",
    [4] = "fn $N(m: $T) -> $T {\n"
          "    let s = cross(m[0].xyz, m[1].xyz);\n"
          "    let t = cross(m[2].xyz, m[3].xyz);\n"
          "    let u = m[0].xyz * m[1].w - m[1].xyz * m[0].w;\n"
          "    let v = m[2].xyz * m[3].w - m[3].xyz * m[2].w;\n"
          "    let rows = $T(\n"
          "        vec4(cross(m[1].xyz, v) + t * m[1].w, -dot(m[1].xyz, t)),\n"
          "        vec4(cross(v, m[0].xyz) - t * m[0].w, dot(m[0].xyz, t)),\n"
          "        vec4(cross(m[3].xyz, u) + s * m[3].w, -dot(m[3].xyz, s)),\n"
          "        vec4(cross(u, m[2].xyz) - s * m[2].w, dot(m[2].xyz, s)));\n"
          "    return transpose(rows) * (1 / (dot(s, v) + dot(t, u)));\n"
          "}\n\n",
};

/* WGSL's geometric functions take only vectors. */
static Wording scalar_wording(GLSLstd450Instruction number)
{
    switch (number) {
    case GLSLstd450Normalize: return (Wording){"sign($0)"};
    case GLSLstd450FaceForward: return (Wording){"select(-@0, $0, (@2 * @1 < 0))"};
    case GLSLstd450Reflect: return (Wording){"reflect(vec2($0, 0), vec2($1, 0)).x"};
    case GLSLstd450Refract: return (Wording){"refract(vec2($0, 0), vec2($1, 0), $2).x"};
    default: return (Wording){0};
    }
}

static Phrase web_split_float(Emitter *e, Id id, const char *function, const char *member)
{
    Phrase call = ATOM(e, "%s(%s)", function, emit_value(e, emit_operand(e, id, 2)).text);
    const char *both = emit_temporary(e, DECLARED_VALUE, emit_type_of(e, id), call).text;
    return emit_split_result(e, id, ATOM(e, "%s.fract", both), ATOM(e, "%s.%s", both, member));
}

Phrase web_standard_function(Emitter *e, Id id)
{
    if (emit_operand(e, id, 0) != e->module->sets[SPV_SET_GLSL])
        emit_refuse_instruction(e, id);
    GLSLstd450Instruction number = emit_operand(e, id, 1);
    if (number == GLSLstd450Modf || number == GLSLstd450ModfStruct)
        return web_split_float(e, id, "modf", "whole");
    if (number == GLSLstd450Frexp || number == GLSLstd450FrexpStruct)
        return web_split_float(e, id, "frexp", "exp");
    if (number == GLSLstd450MatrixInverse)
        return emit_helper_call(e, id, 2, "inverse", web_inverses[emit_numeric_of(e, id).columns], SIGN_AS_IS);

    Wording wording = emit_numeric_of(e, id).rows == 1 ? scalar_wording(number) : (Wording){0};
    if (!wording.pattern && number < COUNT_OF(web_standard_wordings))
        wording = web_standard_wordings[number];
    if (!wording.pattern)
        wording = emit_standard_function(number);
    if (!wording.pattern)
        emit_refuse_instruction(e, id);
    return emit_worded(e, id, 2, wording);
}
