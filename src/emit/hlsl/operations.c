/* How HLSL spells each instruction. */
#include "emit/hlsl/writer.h"

/* A wording's feature says what it cannot be used with. */
enum { D3D_ANY, D3D_SINGLES, D3D_DERIVES };

#define UNSIGNED SIGN_UNSIGNED, SIGN_UNSIGNED

static const Wording d3d_core_wordings[] = {
    [SpvOpTranspose] = {"transpose($0)"},
    [SpvOpVectorTimesMatrix] = {"mul($1, $0)"},
    [SpvOpMatrixTimesVector] = {"mul($1, $0)"},
    [SpvOpMatrixTimesMatrix] = {"mul($1, $0)"},
    [SpvOpAny] = {"any($0)"},
    [SpvOpAll] = {"all($0)"},
    [SpvOpIsInf] = {"isinf($0)", .feature = D3D_SINGLES},
    [SpvOpFMod] = {"@0 - @1 * floor(@0 / @1)", .feature = D3D_SINGLES, .binds = BINDS_SUM},
    [SpvOpFRem] = {"@0 - @1 * trunc(@0 / @1)", .feature = D3D_SINGLES, .binds = BINDS_SUM},
    [SpvOpSRem] = {"@0 - @1 * (@0 / @1)", SIGN_SIGNED, SIGN_SIGNED, .binds = BINDS_SUM},
    [SpvOpQuantizeToF16] = {"f16tof32(f32tof16($0))"},
    [SpvOpBitReverse] = {"reversebits($0)", UNSIGNED},
    [SpvOpBitCount] = {"countbits($0)", UNSIGNED},
    [SpvOpDPdx] = {"ddx($0)", .feature = D3D_DERIVES},
    [SpvOpDPdy] = {"ddy($0)", .feature = D3D_DERIVES},
    [SpvOpFwidth] = {"fwidth($0)", .feature = D3D_DERIVES},
    [SpvOpDPdxFine] = {"ddx_fine($0)", .feature = D3D_DERIVES},
    [SpvOpDPdyFine] = {"ddy_fine($0)", .feature = D3D_DERIVES},
    [SpvOpFwidthFine] = {"abs(ddx_fine($0)) + abs(ddy_fine($0))", .feature = D3D_DERIVES, .binds = BINDS_SUM},
    [SpvOpDPdxCoarse] = {"ddx_coarse($0)", .feature = D3D_DERIVES},
    [SpvOpDPdyCoarse] = {"ddy_coarse($0)", .feature = D3D_DERIVES},
    [SpvOpFwidthCoarse] = {"abs(ddx_coarse($0)) + abs(ddy_coarse($0))", .feature = D3D_DERIVES, .binds = BINDS_SUM},
};

#undef UNSIGNED

/* The remainder with the sign of the divisor. */
static const char d3d_floored_remainder[] = "$T $N($T a, $T b) {\n"
                                            "    $T rest = a - b * (a / b);\n"
                                            "    return rest + b * $T(rest != 0) * $T((rest ^ b) < 0);\n"
                                            "}\n\n";

/* The upper half of a product, from products of halves. */
static const char d3d_unsigned_high_product[] =
    "$T $N($T a, $T b) {\n"
    "    $T first = (a >> 16u) * (b & 0xFFFFu) + (((a & 0xFFFFu) * (b & 0xFFFFu)) >> 16u);\n"
    "    $T second = (a & 0xFFFFu) * (b >> 16u) + (first & 0xFFFFu);\n"
    "    return (a >> 16u) * (b >> 16u) + (first >> 16u) + (second >> 16u);\n"
    "}\n\n";

static const char d3d_bit_extraction[] =
    "$T $N($T bits, $S offset, $S count) {\n"
    "    return count == 0 ? ($T)0 : (bits << (32 - offset - count)) >> (32 - count);\n"
    "}\n\n";

static const char d3d_bit_insertion[] = "$T $N($T bits, $T field, uint offset, uint count) {\n"
                                        "    uint mask = count == 0u ? 0u : (0xFFFFFFFFu >> (32u - count)) << offset;\n"
                                        "    return (bits & ~mask) | ((field << offset) & mask);\n"
                                        "}\n\n";

void d3d_need_derivatives(const Emitter *e)
{
    if (e->stage != SPRY_STAGE_FRAGMENT)
        d3d_need(e, 66, "derivatives outside a fragment shader");
}

/* HLSL would compute it with 32 bits. */
void d3d_refuse_doubles(Emitter *e, Id id, Id operand)
{
    Numeric numeric = emit_numeric_of(e, operand);
    if (numeric.kind == NUMERIC_FLOAT && numeric.width == 64)
        emit_refuse(e, emit_format(e, "%s of doubles", emit_instruction_name(e, id)));
}

static Phrase d3d_worded(Emitter *e, Id id, Wording wording)
{
    if (wording.feature == D3D_DERIVES)
        d3d_need_derivatives(e);
    if (wording.feature != D3D_ANY)
        d3d_refuse_doubles(e, id, emit_operand(e, id, 0));
    return emit_worded(e, id, 0, wording);
}

/* From HLSL 2021, which is DXC's default, the operators that short-circuit take only scalars. */
static Phrase d3d_operator(Emitter *e, Id id, Wording wording)
{
    if (wording.binds >= BINDS_AND && emit_numeric_of(e, id).rows > 1 && !d3d_is_for_fxc(e))
        return emit_worded(e, id, 0, (Wording){wording.binds == BINDS_AND ? "and($*)" : "or($*)"});
    return emit_operator_phrase(e, id, wording);
}

static Phrase select_aggregate(Emitter *e, Id id)
{
    Phrase result = emit_temporary(e, DECLARED_VARIABLE, emit_type_of(e, id), emit_value(e, emit_operand(e, id, 2)));
    Phrase if_true = emit_value(e, emit_operand(e, id, 1));
    emit_open_if(e, emit_value(e, emit_operand(e, id, 0)));
    emit_assign(e, result.text, if_true);
    emit_close_region(e);
    return result;
}

static Phrase d3d_select(Emitter *e, Id id)
{
    if (!emit_numeric_of(e, id).kind)
        return select_aggregate(e, id);
    if (emit_is_conversion_of_bool(e, id))
        return emit_worded(e, id, 0, (Wording){"$T($0)"});
    if (emit_numeric_of(e, emit_operand(e, id, 0)).rows > 1 && !d3d_is_for_fxc(e))
        return emit_worded(e, id, 0, (Wording){"select($*)"});
    Phrase condition = emit_value(e, emit_operand(e, id, 0)), if_true = emit_value(e, emit_operand(e, id, 1));
    Phrase choice = emit_choice(e, condition, if_true, emit_value(e, emit_operand(e, id, 2)));
    bool has_no_type = emit_numeric_of(e, id).kind == NUMERIC_INT && emit_is_literal(e, emit_operand(e, id, 1)) &&
                       emit_is_literal(e, emit_operand(e, id, 2));
    return has_no_type ? ATOM(e, "%s(%s)", emit_type(e, emit_type_of(e, id)), choice.text) : choice;
}

/* FXC assumes that there are no NaNs, so only their bits can tell. */
static Phrase d3d_is_nan(Emitter *e, Id id)
{
    if (emit_numeric_of(e, emit_operand(e, id, 0)).width == 64)
        return emit_worded(e, id, 0, (Wording){"(@0 != @0)"});
    return emit_worded(e, id, 0,
                       (Wording){d3d_is_for_fxc(e) ? "((asuint($0) & 0x7FFFFFFFu) > 0x7F800000u)" : "isnan($0)"});
}

static Phrase double_dot(Emitter *e, Id id)
{
    Text pattern = {.cx = e->cx};
    for (uint32_t row = 0; row < emit_numeric_of(e, emit_operand(e, id, 0)).rows; row++)
        ADD_TEXT(e, &pattern, "%s@0[%u] * @1[%u]", row ? " + " : "", row, row);
    return emit_worded(e, id, 0, (Wording){text_string(&pattern), .binds = BINDS_SUM});
}

static Phrase d3d_insert_dynamic(Emitter *e, Id id)
{
    static const char *const lanes[] = {[2] = "int2(0, 1)", "int3(0, 1, 2)", "int4(0, 1, 2, 3)"};
    if (!d3d_is_for_fxc(e))
        return emit_common_operation(e, id);
    const char *pattern = emit_format(e, "@i2 == %s ? ($T)@1 : @0", lanes[emit_numeric_of(e, id).rows]);
    return emit_worded(e, id, 0, (Wording){pattern, .binds = BINDS_CHOICE});
}

static Phrase d3d_high_product(Emitter *e, Id id)
{
    return emit_helper_call(e, id, 0, "high_product", d3d_unsigned_high_product, SIGN_UNSIGNED);
}

/* HLSL's discard goes on as a helper invocation. That is what a quad's derivatives want, but a loop has to end. */
static Phrase d3d_terminate(Emitter *e)
{
    emit_line(e, "discard");
    return emit_is_in_loop(e) ? emit_any_return(e) : (Phrase){0};
}

static Phrase d3d_signed_modulo(Emitter *e, Id id)
{
    if (!e->region) /* a constant cannot call a helper */
        return emit_worded(e, id, 0,
                           (Wording){"(@0 % @1 + @1) % @1", SIGN_SIGNED, SIGN_SIGNED, .binds = BINDS_PRODUCT});
    return emit_helper_call(e, id, 0, "mod", d3d_floored_remainder, SIGN_SIGNED);
}

static Phrase d3d_irregular_operation(Emitter *e, Id id)
{
    switch (emit_op(e, id)) {
    case SpvOpFunctionCall: return emit_call(e, id, d3d_argument);
    case SpvOpExtInst: return d3d_standard_function(e, id);
    case SpvOpSelect: return d3d_select(e, id);
    case SpvOpSMod: return d3d_signed_modulo(e, id);
    case SpvOpIsNan: return d3d_is_nan(e, id);
    case SpvOpDot:
        return emit_numeric_of(e, id).width == 64 ? double_dot(e, id) : emit_worded(e, id, 0, (Wording){"dot($*)"});
    case SpvOpVectorInsertDynamic: return d3d_insert_dynamic(e, id);
    case SpvOpBitFieldInsert: return emit_helper_call(e, id, 0, "insert_bits", d3d_bit_insertion, SIGN_UNSIGNED);
    case SpvOpBitFieldSExtract: return emit_helper_call(e, id, 0, "extract_bits", d3d_bit_extraction, SIGN_SIGNED);
    case SpvOpBitFieldUExtract: return emit_helper_call(e, id, 0, "extract_bits", d3d_bit_extraction, SIGN_UNSIGNED);
    case SpvOpIAddCarry:
    case SpvOpISubBorrow:
    case SpvOpUMulExtended:
    case SpvOpSMulExtended: return emit_extended_arithmetic(e, id, d3d_high_product);
    case SpvOpArrayLength: return d3d_array_length(e, id);
    case SpvOpImageSparseTexelsResident: return emit_worded(e, id, 0, (Wording){"CheckAccessFullyMapped($u0)"});
    case SpvOpIsHelperInvocationEXT:
        d3d_need(e, 66, "asking for a helper invocation");
        return (Phrase){"IsHelperLane()"};
    case SpvOpSubgroupAllKHR:
    case SpvOpSubgroupAnyKHR:
    case SpvOpSubgroupAllEqualKHR:
    case SpvOpSubgroupBallotKHR:
    case SpvOpSubgroupFirstInvocationKHR:
    case SpvOpSubgroupReadInvocationKHR: return d3d_wave_operation(e, id);
    case SpvOpSwitch: return emit_value(e, emit_operand(e, id, 0));
    case SpvOpControlBarrier:
    case SpvOpMemoryBarrier: d3d_barrier(e, id); return (Phrase){0};
    case SpvOpBeginInvocationInterlockEXT: /* the resources are rasterizer-ordered */
    case SpvOpEndInvocationInterlockEXT: return (Phrase){0};
    case SpvOpDemoteToHelperInvocation: return (Phrase){"discard"};
    case SpvOpKill:
    case SpvOpTerminateInvocation: return d3d_terminate(e);
    case SpvOpEmitVertex:
    case SpvOpEndPrimitive:
    case SpvOpEmitStreamVertex:
    case SpvOpEndStreamPrimitive:
    case SpvOpSetMeshOutputsEXT:
    case SpvOpEmitMeshTasksEXT: return d3d_stage_operation(e, id);
    default: return emit_common_operation(e, id);
    }
}

static Phrase d3d_spelling(Emitter *e, Id id)
{
    SpvOp op = emit_op(e, id);
    if (op < COUNT_OF(d3d_core_wordings) && d3d_core_wordings[op].pattern)
        return d3d_worded(e, id, d3d_core_wordings[op]);
    if (emit_operator(op).pattern)
        return d3d_operator(e, id, emit_operator(op));
    if (emit_accesses_image(op))
        return d3d_image_operation(e, id);
    if (ssa_is_atomic(op))
        return d3d_atomic(e, id);
    if (op >= SpvOpGroupNonUniformElect && op <= SpvOpGroupNonUniformQuadSwap)
        return d3d_wave_operation(e, id);
    Wording of_rays = op >= SpvOpTraceRayKHR ? d3d_ray_wording(e, id) : (Wording){0};
    return of_rays.pattern ? emit_worded(e, id, 0, of_rays) : d3d_irregular_operation(e, id);
}

/* An int literal has no type of its own, so arithmetic on nothing else would be done with 64 bits. */
static Id untyped_operand(const Emitter *e, Id id)
{
    SpvOp op = emit_op(e, id);
    bool computes = (op >= SpvOpSNegate && op <= SpvOpSMod) || (op >= SpvOpShiftRightLogical && op <= SpvOpBitCount);
    uint32_t first = op == SpvOpExtInst ? 2 : 0;
    if (!e->region || (!computes && op != SpvOpExtInst) || emit_count(e, id) <= first)
        return NO_ID;
    for (uint32_t i = first; i < emit_count(e, id); i++)
        if (!emit_is_literal(e, emit_operand(e, id, i)))
            return NO_ID;
    Id operand = emit_operand(e, id, first);
    return emit_is_integer(emit_numeric_of(e, operand)) ? operand : NO_ID;
}

Phrase d3d_operation(Emitter *e, Id id)
{
    if (emit_numeric_of(e, id).kind)
        emit_type(e, emit_type_of(e, id)); /* which may be one that the shader model lacks */
    return emit_with_named_operand(e, id, untyped_operand(e, id), d3d_spelling);
}
