/* How GLSL spells each instruction. */
#include "emit/glsl/writer.h"

#include "spirv/literal.h"

#define NEEDS(need) .feature = GL_NEEDS_##need
#define SIGNED SIGN_SIGNED, SIGN_SIGNED
#define UNSIGNED SIGN_UNSIGNED, SIGN_UNSIGNED

static const Wording gl_core_wordings[] = {
    [SpvOpTranspose] = {"transpose($0)", NEEDS(MODERN)},
    [SpvOpOuterProduct] = {"outerProduct($*)", NEEDS(MODERN)},
    [SpvOpDot] = {"dot($*)"},
    [SpvOpAny] = {"any($0)"},
    [SpvOpAll] = {"all($0)"},
    [SpvOpIsNan] = {"isnan($0)", NEEDS(MODERN)},
    [SpvOpIsInf] = {"isinf($0)", NEEDS(MODERN)},
    [SpvOpFMod] = {"mod($*)"},
    [SpvOpFRem] = {"@0 - @1 * trunc(@0 / @1)", NEEDS(MODERN), .binds = BINDS_SUM},
    [SpvOpSRem] = {"@0 - @1 * (@0 / @1)", SIGNED, .binds = BINDS_SUM},
    [SpvOpBitFieldInsert] = {"bitfieldInsert($0, $1, $i2, $i3)", NEEDS(BIT_FIELDS)},
    [SpvOpBitFieldSExtract] = {"bitfieldExtract($0, $i1, $i2)", SIGNED, NEEDS(BIT_FIELDS)},
    [SpvOpBitFieldUExtract] = {"bitfieldExtract($0, $i1, $i2)", UNSIGNED, NEEDS(BIT_FIELDS)},
    [SpvOpBitReverse] = {"bitfieldReverse($0)", NEEDS(BIT_FIELDS)},
    [SpvOpBitCount] = {"bitCount($0)", SIGN_AS_IS, SIGN_SIGNED, NEEDS(BIT_FIELDS)},
    [SpvOpDPdx] = {"dFdx($0)", NEEDS(DERIVATIVES)},
    [SpvOpDPdy] = {"dFdy($0)", NEEDS(DERIVATIVES)},
    [SpvOpFwidth] = {"fwidth($0)", NEEDS(DERIVATIVES)},
    [SpvOpDPdxFine] = {"dFdxFine($0)", NEEDS(FINE_DERIVATIVES)},
    [SpvOpDPdyFine] = {"dFdyFine($0)", NEEDS(FINE_DERIVATIVES)},
    [SpvOpFwidthFine] = {"fwidthFine($0)", NEEDS(FINE_DERIVATIVES)},
    [SpvOpDPdxCoarse] = {"dFdxCoarse($0)", NEEDS(FINE_DERIVATIVES)},
    [SpvOpDPdyCoarse] = {"dFdyCoarse($0)", NEEDS(FINE_DERIVATIVES)},
    [SpvOpFwidthCoarse] = {"fwidthCoarse($0)", NEEDS(FINE_DERIVATIVES)},
    [SpvOpEmitVertex] = {"EmitVertex()"},
    [SpvOpEndPrimitive] = {"EndPrimitive()"},
    [SpvOpEmitStreamVertex] = {"EmitStreamVertex($i0)", NEEDS(STREAMS)},
    [SpvOpEndStreamPrimitive] = {"EndStreamPrimitive($i0)", NEEDS(STREAMS)},
    [SpvOpKill] = {"discard"},
};

#define RAY_QUERY(name, what, sign)                                                                                    \
    {                                                                                                                  \
        SpvOpRayQueryGetIntersection##name##KHR,                                                                       \
        {                                                                                                              \
            "rayQueryGetIntersection" what "EXT($0, bool($1))", .gives = (sign)                                        \
        }                                                                                                              \
    }

static const struct {
    SpvOp op;
    Wording wording;
} gl_extension_wordings[] = {
    {SpvOpTerminateInvocation, {"discard"}},
    {SpvOpIsHelperInvocationEXT, {"helperInvocationEXT()", NEEDS(DEMOTE)}},
    {SpvOpImageSparseTexelsResident, {"sparseTexelsResidentARB($i0)", NEEDS(SPARSE)}},
    {SpvOpSubgroupAllKHR, {"allInvocationsARB($0)", NEEDS(VOTE)}},
    {SpvOpSubgroupAnyKHR, {"anyInvocationARB($0)", NEEDS(VOTE)}},
    {SpvOpSubgroupAllEqualKHR, {"allInvocationsEqualARB($0)", NEEDS(VOTE)}},
    {SpvOpBeginInvocationInterlockEXT, {"beginInvocationInterlockARB()", NEEDS(INTERLOCK)}},
    {SpvOpEndInvocationInterlockEXT, {"endInvocationInterlockARB()", NEEDS(INTERLOCK)}},
    {SpvOpSetMeshOutputsEXT, {"SetMeshOutputsEXT($u0, $u1)"}},
    {SpvOpEmitMeshTasksEXT, {"EmitMeshTasksEXT($u0, $u1, $u2)"}},
    {SpvOpIgnoreIntersectionKHR, {"ignoreIntersectionEXT"}},
    {SpvOpTerminateRayKHR, {"terminateRayEXT"}},
    {SpvOpReportIntersectionKHR, {"reportIntersectionEXT($0, $u1)"}},
    {SpvOpRayQueryInitializeKHR, {"rayQueryInitializeEXT($0, $1, $u2, $u3, $4, $5, $6, $7)"}},
    {SpvOpRayQueryProceedKHR, {"rayQueryProceedEXT($0)"}},
    {SpvOpRayQueryTerminateKHR, {"rayQueryTerminateEXT($0)"}},
    {SpvOpRayQueryGenerateIntersectionKHR, {"rayQueryGenerateIntersectionEXT($*)"}},
    {SpvOpRayQueryConfirmIntersectionKHR, {"rayQueryConfirmIntersectionEXT($0)"}},
    {SpvOpRayQueryGetRayTMinKHR, {"rayQueryGetRayTMinEXT($0)"}},
    {SpvOpRayQueryGetRayFlagsKHR, {"rayQueryGetRayFlagsEXT($0)", .gives = SIGN_UNSIGNED}},
    {SpvOpRayQueryGetWorldRayOriginKHR, {"rayQueryGetWorldRayOriginEXT($0)"}},
    {SpvOpRayQueryGetWorldRayDirectionKHR, {"rayQueryGetWorldRayDirectionEXT($0)"}},
    {SpvOpRayQueryGetIntersectionCandidateAABBOpaqueKHR, {"rayQueryGetIntersectionCandidateAABBOpaqueEXT($0)"}},
    RAY_QUERY(Type, "Type", SIGN_UNSIGNED),
    RAY_QUERY(T, "T", SIGN_AS_IS),
    RAY_QUERY(InstanceCustomIndex, "InstanceCustomIndex", SIGN_SIGNED),
    RAY_QUERY(InstanceId, "InstanceId", SIGN_SIGNED),
    RAY_QUERY(InstanceShaderBindingTableRecordOffset, "InstanceShaderBindingTableRecordOffset", SIGN_UNSIGNED),
    RAY_QUERY(GeometryIndex, "GeometryIndex", SIGN_SIGNED),
    RAY_QUERY(PrimitiveIndex, "PrimitiveIndex", SIGN_SIGNED),
    RAY_QUERY(Barycentrics, "Barycentrics", SIGN_AS_IS),
    RAY_QUERY(FrontFace, "FrontFace", SIGN_AS_IS),
    RAY_QUERY(ObjectRayDirection, "ObjectRayDirection", SIGN_AS_IS),
    RAY_QUERY(ObjectRayOrigin, "ObjectRayOrigin", SIGN_AS_IS),
    RAY_QUERY(ObjectToWorld, "ObjectToWorld", SIGN_AS_IS),
    RAY_QUERY(WorldToObject, "WorldToObject", SIGN_AS_IS),
};

/* Those that emit_standard_function does not have. */
static const Wording gl_standard_wordings[] = {
    [GLSLstd450RoundEven] = {"roundEven($0)", NEEDS(MODERN)},
    [GLSLstd450Atan2] = {"atan($*)"},
    [GLSLstd450InverseSqrt] = {"inversesqrt($0)"},
    [GLSLstd450MatrixInverse] = {"inverse($0)", NEEDS(MODERN)},
    [GLSLstd450Ldexp] = {"ldexp($0, $i1)", NEEDS(EXPONENTS)},
    [GLSLstd450PackSnorm4x8] = {"packSnorm4x8($0)", UNSIGNED, NEEDS(PACK_4X8)},
    [GLSLstd450PackUnorm4x8] = {"packUnorm4x8($0)", UNSIGNED, NEEDS(PACK_4X8)},
    [GLSLstd450PackSnorm2x16] = {"packSnorm2x16($0)", UNSIGNED, NEEDS(PACK_2X16)},
    [GLSLstd450PackUnorm2x16] = {"packUnorm2x16($0)", UNSIGNED, NEEDS(PACK_2X16)},
    [GLSLstd450PackHalf2x16] = {"packHalf2x16($0)", UNSIGNED, NEEDS(PACK_2X16)},
    [GLSLstd450PackDouble2x32] = {"packDouble2x32($u0)"},
    [GLSLstd450UnpackSnorm2x16] = {"unpackSnorm2x16($u0)", NEEDS(PACK_2X16)},
    [GLSLstd450UnpackUnorm2x16] = {"unpackUnorm2x16($u0)", NEEDS(PACK_2X16)},
    [GLSLstd450UnpackHalf2x16] = {"unpackHalf2x16($u0)", NEEDS(PACK_2X16)},
    [GLSLstd450UnpackSnorm4x8] = {"unpackSnorm4x8($u0)", NEEDS(PACK_4X8)},
    [GLSLstd450UnpackUnorm4x8] = {"unpackUnorm4x8($u0)", NEEDS(PACK_4X8)},
    [GLSLstd450UnpackDouble2x32] = {"unpackDouble2x32($0)", UNSIGNED},
    [GLSLstd450FaceForward] = {"faceforward($*)"},
    [GLSLstd450FindILsb] = {"findLSB($0)", SIGN_AS_IS, SIGN_SIGNED, NEEDS(BIT_FIELDS)},
    [GLSLstd450FindSMsb] = {"findMSB($0)", SIGNED, NEEDS(BIT_FIELDS)},
    [GLSLstd450FindUMsb] = {"findMSB($0)", SIGN_UNSIGNED, SIGN_SIGNED, NEEDS(BIT_FIELDS)},
    [GLSLstd450InterpolateAtCentroid] = {"interpolateAtCentroid($0)", NEEDS(INTERPOLATION)},
    [GLSLstd450InterpolateAtSample] = {"interpolateAtSample($0, $i1)", NEEDS(INTERPOLATION)},
    [GLSLstd450InterpolateAtOffset] = {"interpolateAtOffset($*)", NEEDS(INTERPOLATION)},
};

#undef NEEDS
#undef SIGNED
#undef UNSIGNED
#undef RAY_QUERY

Phrase gl_worded(Emitter *e, Id id, uint32_t first, Wording wording)
{
    gl_need(e, wording.feature);
    Phrase phrase = emit_worded(e, id, first, wording);
    /* In ES, these give a lower precision, which would spread to the expression around them. */
    bool is_narrow = wording.feature == GL_NEEDS_BIT_FIELDS || wording.feature == GL_NEEDS_PACK_2X16;
    return is_narrow && e->target->is_es && e->region ? emit_temporary(e, DECLARED_VALUE, emit_type_of(e, id), phrase)
                                                      : phrase;
}

/* Operators */

static Phrase logical_component(Emitter *e, Id id, const Phrase *operands)
{
    Wording wording = emit_operator(emit_op(e, id));
    return emit_infix(e, operands[0], wording.pattern, operands[1], wording.binds);
}

static Phrase gl_vector_comparison(Emitter *e, Id id, Wording wording)
{
    static const char *const functions[][2] = {
        {"==", "equal"},      {"!=", "notEqual"},      {"<", "lessThan"},
        {">", "greaterThan"}, {"<=", "lessThanEqual"}, {">=", "greaterThanEqual"},
    };
    uint32_t row = 0;
    while (strcmp(functions[row][0], wording.pattern) != 0)
        row++;
    const char *format = emit_is_unordered_comparison(emit_op(e, id)) ? "not(%s($*))" : "%s($*)";
    return emit_worded(e, id, 0, (Wording){emit_format(e, format, functions[row][1]), wording.takes});
}

static Phrase gl_operator(Emitter *e, Id id, Wording wording)
{
    bool is_vector = emit_numeric_of(e, id).rows > 1;
    if (wording.binds == BINDS_SHIFT || wording.binds == BINDS_BITWISE)
        gl_need(e, GL_NEEDS_BITS);
    if (is_vector && wording.binds == BINDS_COMPARISON)
        return gl_vector_comparison(e, id, wording);
    if (is_vector && wording.binds >= BINDS_AND)
        return emit_componentwise(e, id, logical_component);
    return emit_operator_phrase(e, id, wording);
}

static Phrase chosen_component(Emitter *e, Id id, const Phrase *operands)
{
    (void)id;
    return emit_choice(e, operands[0], operands[1], operands[2]);
}

static Phrase gl_select(Emitter *e, Id id)
{
    if (emit_is_conversion_of_bool(e, id))
        return emit_worded(e, id, 0, (Wording){"$T($0)"});
    if (emit_numeric_of(e, emit_operand(e, id, 0)).rows == 1) {
        Phrase condition = emit_value(e, emit_operand(e, id, 0)), if_true = emit_value(e, emit_operand(e, id, 1));
        return emit_choice(e, condition, if_true, emit_value(e, emit_operand(e, id, 2)));
    }
    bool can_mix = emit_numeric_of(e, id).kind == NUMERIC_FLOAT ? !gl_is_essl100(e) : gl_is_at_least(e, 450, 310);
    if (can_mix && e->region)
        return emit_worded(e, id, 0, (Wording){"mix($2, $1, $0)"});
    return emit_componentwise(e, id, chosen_component);
}

/* Operations with two results */

static Phrase gl_extended_arithmetic(Emitter *e, Id id, const char *function, bool returns_first)
{
    gl_need(e, GL_NEEDS_BIT_FIELDS);
    Id type = emit_type_of(e, id);
    Numeric numeric = emit_numeric(e, emit_operand(e, type, 0));
    if (numeric.width != 32 || (numeric.kind == NUMERIC_INT) != (function[0] == 'i'))
        emit_refuse(e, "extended arithmetic on integers of this type");
    const char *operands = emit_worded(e, id, 0, (Wording){"$*"}).text;
    Phrase result = emit_temporary(e, DECLARED_VARIABLE, type, (Phrase){0});
    const char *first = emit_part(e, result, type, 0).text, *second = emit_part(e, result, type, 1).text;
    if (returns_first)
        emit_assign(e, first, ATOM(e, "%s(%s, %s)", function, operands, second));
    else
        emit_line(e, emit_format(e, "%s(%s, %s, %s)", function, operands, second, first));
    return result;
}

static Phrase gl_split_float(Emitter *e, Id id, const char *function, GlNeed need)
{
    gl_need(e, need);
    Id value = emit_operand(e, id, 2);
    Numeric rest = emit_numeric_of(e, value);
    if (need == GL_NEEDS_EXPONENTS)
        rest = emit_vector(NUMERIC_INT, rest.rows);
    const char *name = emit_scratch(e, gl_numeric_name(e, rest));
    Phrase call = ATOM(e, "%s(%s, %s)", function, emit_value(e, value).text, name);
    return emit_split_result(e, id, emit_temporary(e, DECLARED_VALUE, emit_type_of(e, value), call), (Phrase){name});
}

/* Extended instructions */

static Phrase gl_debug_printf(Emitter *e, Id id)
{
    gl_need(e, GL_NEEDS_PRINTF);
    Id format = emit_operand(e, id, 2);
    Text list = {.cx = e->cx};
    text_add_char(&list, '"');
    for (const char *at = spirv_decode_string(e->cx, ssa_operands(e->module, format), emit_count(e, format)); *at;
         at++) {
        if (*at == '"' || *at == '\\')
            text_add_char(&list, '\\');
        if ((unsigned char)*at < ' ')
            text_printf(&list, *at == '\n' ? "\\n" : "\\%03o", *at);
        else
            text_add_char(&list, *at);
    }
    text_add_char(&list, '"');
    for (uint32_t i = 3; i < emit_count(e, id); i++)
        emit_add_argument(e, &list, emit_value(e, emit_operand(e, id, i)));
    return ATOM(e, "debugPrintfEXT(%s)", text_string(&list));
}

/* ES has these only from 3.10, and only with medium precision. */
static Wording es_byte_packing(GLSLstd450Instruction number)
{
    switch (number) {
    case GLSLstd450UnpackUnorm4x8:
        return (Wording){"vec4((uvec4($u0) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0", .feature = GL_NEEDS_BITS,
                         .binds = BINDS_PRODUCT};
    case GLSLstd450UnpackSnorm4x8:
        return (Wording){"max(vec4((ivec4($i0) << ivec4(24, 16, 8, 0)) >> 24) / 127.0, -1.0)",
                         .feature = GL_NEEDS_BITS};
    default: return (Wording){0};
    }
}

/* GLSL's min and max may give either operand if one is a NaN. These give the other. */
static const char *extreme_of_numbers(Emitter *e, Id id, const char *name)
{
    const char *definition =
        emit_format(e, "$T $N($T a, $T b) {\n    return mix(mix(%s(a, b), a, isnan(b)), b, isnan(a));\n}\n\n", name);
    return emit_helper(e, name, definition, emit_numeric_of(e, id));
}

static Phrase gl_prefer_numbers(Emitter *e, Id id, GLSLstd450Instruction number)
{
    const char *first = extreme_of_numbers(e, id, number == GLSLstd450NMin ? "min" : "max");
    const char *pattern = emit_format(e, "%s($0, $1)", first);
    if (number == GLSLstd450NClamp) /* what the first gives is a number, as the bounds must be in order */
        pattern = emit_format(e, "min(%s, $2)", pattern);
    return emit_worded(e, id, 2, (Wording){pattern});
}

static bool is_in_essl100(const Emitter *e, Id id, GLSLstd450Instruction number)
{
    bool is_hyperbolic = number >= GLSLstd450Sinh && number <= GLSLstd450Atanh;
    return !is_hyperbolic && number != GLSLstd450Determinant && !emit_is_integer(emit_numeric_of(e, id));
}

static Phrase gl_extended_instruction(Emitter *e, Id id)
{
    if (emit_operand(e, id, 0) == e->module->sets[SPV_SET_DEBUG_PRINTF])
        return gl_debug_printf(e, id);
    if (emit_operand(e, id, 0) != e->module->sets[SPV_SET_GLSL])
        emit_refuse_instruction(e, id);
    GLSLstd450Instruction number = emit_operand(e, id, 1);
    if (number == GLSLstd450Modf || number == GLSLstd450ModfStruct)
        return gl_split_float(e, id, "modf", GL_NEEDS_MODERN);
    if (number == GLSLstd450Frexp || number == GLSLstd450FrexpStruct)
        return gl_split_float(e, id, "frexp", GL_NEEDS_EXPONENTS);
    if (number >= GLSLstd450InterpolateAtCentroid && number <= GLSLstd450InterpolateAtOffset &&
        !gl_is_at_least(e, 440, 0) && strchr(emit_lvalue(e, emit_operand(e, id, 2)).text, '.'))
        emit_refuse(e, "interpolating a part of an input");
    if (number >= GLSLstd450NMin && number <= GLSLstd450NClamp && !gl_is_essl100(e))
        return gl_prefer_numbers(e, id, number);
    if (number == GLSLstd450Fma && !gl_is_at_least(e, 400, 320))
        return emit_worded(e, id, 2, (Wording){"@0 * @1 + @2", .binds = BINDS_SUM});
    if (gl_is_essl100(e) && number == GLSLstd450Round)
        return emit_worded(e, id, 2, (Wording){"floor(@0 + 0.5)"});
    if (gl_is_essl100(e) && number == GLSLstd450Trunc)
        return emit_worded(e, id, 2, (Wording){"sign($0) * floor(abs($0))", .binds = BINDS_PRODUCT});

    if (e->target->is_es && es_byte_packing(number).pattern)
        return gl_worded(e, id, 2, es_byte_packing(number));
    bool is_own = number < COUNT_OF(gl_standard_wordings) && gl_standard_wordings[number].pattern;
    Wording wording = is_own ? gl_standard_wordings[number] : emit_standard_function(number);
    if (!wording.pattern || (gl_is_essl100(e) && !is_in_essl100(e, id, number)))
        emit_refuse_instruction(e, id);
    return gl_worded(e, id, 2, wording);
}

/* The rest */

static Phrase gl_argument(Emitter *e, Id value, Id parameter)
{
    (void)parameter;
    Handles handles = emit_handles(e, value);
    Id type = ssa_without_arrays(e->module, handles.image.type);
    if (emit_op(e, type) != SpvOpTypeSampledImage)
        return (Phrase){handles.image.text};
    return (Phrase){gl_sampler(e, &handles, emit_image_type(e, type)[IMAGE_DEPTH] == 1)};
}

static Phrase gl_array_length(Emitter *e, Id id)
{
    Lvalue block = emit_lvalue(e, emit_operand(e, id, 0)), array = emit_lvalue_part(e, &block, emit_operand(e, id, 1));
    Phrase length = ATOM(e, "uint(%s.length())", array.text);
    return emit_result_from(e, id, array.form == LVALUE_WORDS ? emit_length_from_units(e, &array, length) : length,
                            NUMERIC_UINT);
}

/* The last operand is a variable, which GLSL names by its location. */
static Phrase gl_shader_call(Emitter *e, Id id, const char *start)
{
    uint32_t location = map_get(&gl_state(e)->locations, emit_operand(e, id, emit_count(e, id) - 1)).number;
    if (!location)
        emit_refuse(e, "a payload that is not a whole variable");
    return emit_worded(e, id, 0, (Wording){emit_format(e, "%s, %u)", start, location - 1)});
}

static Phrase gl_bitcast(Emitter *e, Id id)
{
    Id value = emit_operand(e, id, 0);
    Numeric from = emit_numeric_of(e, value), to = emit_numeric_of(e, id);
    if (from.kind && to.kind)
        return emit_common_operation(e, id);
    if (from.rows == 2 || to.rows == 2)
        gl_need(e, GL_NEEDS_ADDRESS_VECTORS);
    return emit_worded(e, id, 0, (Wording){"$T($u0)", .gives = SIGN_UNSIGNED});
}

static Phrase quantized_component(Emitter *e, Id id, const Phrase *operands)
{
    (void)id;
    return ATOM(e, "unpackHalf2x16(packHalf2x16(vec2(%s))).x", operands[0].text);
}

void gl_remap_depth(Emitter *e)
{
    emit_line(e, "gl_Position.z = 2.0 * gl_Position.z - gl_Position.w");
}

static Wording gl_wording(const Emitter *e, SpvOp op)
{
    /* A driver chooses how fine a plain derivative is, and a coarse one promises no more. */
    if (op >= SpvOpDPdxCoarse && op <= SpvOpFwidthCoarse && !gl_is_at_least(e, 450, 0))
        op -= SpvOpDPdxCoarse - SpvOpDPdx;
    if (op == SpvOpSMod && gl_is_essl100(e))
        op = SpvOpSRem;
    if (op < COUNT_OF(gl_core_wordings))
        return gl_core_wordings[op];
    for (uint32_t i = 0; i < COUNT_OF(gl_extension_wordings); i++)
        if (gl_extension_wordings[i].op == op)
            return gl_extension_wordings[i].wording;
    return (Wording){0};
}

static Phrase gl_irregular_operation(Emitter *e, Id id)
{
    switch (emit_op(e, id)) {
    case SpvOpFunctionCall: return emit_call(e, id, gl_argument);
    case SpvOpExtInst: return gl_extended_instruction(e, id);
    case SpvOpSelect: return gl_select(e, id);
    case SpvOpSMod: return emit_operator_phrase(e, id, (Wording){"%", SIGN_SIGNED, .binds = BINDS_PRODUCT});
    case SpvOpSwitch: gl_need(e, GL_NEEDS_SWITCH); return emit_value(e, emit_operand(e, id, 0));
    case SpvOpNot: gl_need(e, GL_NEEDS_BITS); return emit_common_operation(e, id);
    case SpvOpLogicalNot:
        return emit_numeric_of(e, id).rows > 1 ? emit_worded(e, id, 0, (Wording){"not($0)"})
                                               : emit_common_operation(e, id);
    case SpvOpBitcast:
    case SpvOpConvertUToPtr:
    case SpvOpConvertPtrToU: return gl_bitcast(e, id);
    case SpvOpQuantizeToF16: gl_need(e, GL_NEEDS_PACK_2X16); return emit_componentwise(e, id, quantized_component);
    case SpvOpArrayLength: return gl_array_length(e, id);
    case SpvOpIAddCarry: return gl_extended_arithmetic(e, id, "uaddCarry", true);
    case SpvOpISubBorrow: return gl_extended_arithmetic(e, id, "usubBorrow", true);
    case SpvOpUMulExtended: return gl_extended_arithmetic(e, id, "umulExtended", false);
    case SpvOpSMulExtended: return gl_extended_arithmetic(e, id, "imulExtended", false);
    case SpvOpTraceRayKHR: return gl_shader_call(e, id, "traceRayEXT($0, $u1, $u2, $u3, $u4, $u5, $6, $7, $8, $9");
    case SpvOpExecuteCallableKHR: return gl_shader_call(e, id, "executeCallableEXT($u0");
    case SpvOpControlBarrier:
    case SpvOpMemoryBarrier: gl_barrier(e, id); return (Phrase){0};
    case SpvOpDemoteToHelperInvocation:
        gl_need(e, e->target->is_vulkan ? GL_NEEDS_DEMOTE : GL_NOTHING);
        return (Phrase){e->target->is_vulkan ? "demote" : "discard"};
    default: return emit_common_operation(e, id);
    }
}

static Phrase gl_spelling(Emitter *e, Id id)
{
    SpvOp op = emit_op(e, id);
    if ((op == SpvOpEmitVertex || op == SpvOpEmitStreamVertex) && e->options->remaps_depth)
        gl_remap_depth(e);
    if (emit_operator(op).pattern)
        return gl_operator(e, id, emit_operator(op));
    if (op == SpvOpLoad || op == SpvOpCompositeExtract || op == SpvOpCompositeConstruct) /* the commonest by far */
        return emit_common_operation(e, id);
    Wording wording = gl_wording(e, op);
    if (wording.pattern)
        return gl_worded(e, id, 0, wording);
    if (emit_accesses_image(op))
        return gl_image_operation(e, id);
    if (ssa_is_atomic(op))
        return gl_atomic(e, id);
    if (op >= SpvOpGroupNonUniformElect && op <= SpvOpGroupNonUniformQuadSwap)
        return gl_subgroup_operation(e, id);
    return gl_irregular_operation(e, id);
}

/* In ES a constant has no precision, and Mesa takes the least for a function of bits that is given one. */
static Id operand_that_needs_precision(const Emitter *e, Id id)
{
    SpvOp op = emit_op(e, id);
    bool is_at_risk =
        (op >= SpvOpIAddCarry && op <= SpvOpSMulExtended) || (op >= SpvOpBitFieldInsert && op <= SpvOpBitCount);
    if (!is_at_risk || !e->target->is_es)
        return NO_ID;
    Id operand = emit_operand(e, id, 0);
    bool is_variable = e->entities[operand].local || emit_has(e, operand, MARK_NAMED) ||
                       emit_op(e, operand) == SpvOpLoad || emit_op(e, operand) == SpvOpFunctionParameter;
    return is_variable ? NO_ID : operand;
}

Phrase gl_operation(Emitter *e, Id id)
{
    Id operand = gl_operand_to_raise(e, id);
    return emit_with_named_operand(e, id, operand ? operand : operand_that_needs_precision(e, id), gl_spelling);
}
