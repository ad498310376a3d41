/* How WGSL spells each instruction. */
#include "emit/wgsl/writer.h"

#define DERIVATIVE(pattern)                                                                                            \
    {                                                                                                                  \
        pattern, .feature = WEB_ANY_DERIVATIVES                                                                        \
    }

static const Wording web_core_wordings[] = {
    [SpvOpTranspose] = {"transpose($0)"},
    [SpvOpDot] = {"dot($*)"},
    [SpvOpAny] = {"any($0)"},
    [SpvOpAll] = {"all($0)"},
    [SpvOpFMod] = {"@0 - @1 * floor(@0 / @1)", .binds = BINDS_SUM},
    [SpvOpQuantizeToF16] = {"quantizeToF16($0)"},
    [SpvOpBitFieldInsert] = {"insertBits($0, $1, $u2, $u3)"},
    [SpvOpBitFieldSExtract] = {"extractBits($0, $u1, $u2)", SIGN_SIGNED, SIGN_SIGNED},
    [SpvOpBitFieldUExtract] = {"extractBits($0, $u1, $u2)", SIGN_UNSIGNED, SIGN_UNSIGNED},
    [SpvOpBitReverse] = {"reverseBits($0)"},
    [SpvOpBitCount] = {"countOneBits($0)", SIGN_OF_RESULT},
    [SpvOpDPdx] = DERIVATIVE("dpdx($0)"),
    [SpvOpDPdy] = DERIVATIVE("dpdy($0)"),
    [SpvOpFwidth] = DERIVATIVE("fwidth($0)"),
    [SpvOpDPdxFine] = DERIVATIVE("dpdxFine($0)"),
    [SpvOpDPdyFine] = DERIVATIVE("dpdyFine($0)"),
    [SpvOpFwidthFine] = DERIVATIVE("fwidthFine($0)"),
    [SpvOpDPdxCoarse] = DERIVATIVE("dpdxCoarse($0)"),
    [SpvOpDPdyCoarse] = DERIVATIVE("dpdyCoarse($0)"),
    [SpvOpFwidthCoarse] = DERIVATIVE("fwidthCoarse($0)"),
};

#undef DERIVATIVE

/* The remainder with the sign of the divisor. */
static const char web_floored_remainder[] = "fn $N(a: $T, b: $T) -> $T {\n"
                                            "    let rest = a % b;\n"
                                            "    return select(rest, rest + b, (rest != $T()) & ((a ^ b) < $T()));\n"
                                            "}\n\n";

/* The upper half of a product, from products of halves. */
static const char web_unsigned_high_product[] =
    "fn $N(a: $T, b: $T) -> $T {\n"
    "    let half = $T(16);\n"
    "    let mask = $T(0xFFFF);\n"
    "    let first = (a >> half) * (b & mask) + (((a & mask) * (b & mask)) >> half);\n"
    "    let second = (a & mask) * (b >> half) + (first & mask);\n"
    "    return (a >> half) * (b >> half) + (first >> half) + (second >> half);\n"
    "}\n\n";

Phrase web_worded(Emitter *e, Id id, uint32_t first, Wording wording)
{
    web_enable(e, wording.feature);
    return emit_worded(e, id, first, wording);
}

static Phrase web_operator(Emitter *e, Id id, Wording wording)
{
    if (emit_op(e, id) == SpvOpShiftLeftLogical && !e->region) { /* in an override, a shift must lose no bits */
        const char *ones = web_numeric_name(e, emit_vector(NUMERIC_UINT, emit_numeric_of(e, id).rows));
        return emit_worded(
            e, id, 0, (Wording){emit_format(e, "@0 * $T(%s(1) << @u1)", ones), SIGN_OF_RESULT, .binds = BINDS_PRODUCT});
    }
    if (wording.binds >= BINDS_AND && emit_numeric_of(e, id).rows > 1)
        wording = (Wording){wording.pattern + 1, .binds = BINDS_BITWISE};
    return emit_operator_phrase(e, id, wording);
}

static Phrase web_select(Emitter *e, Id id)
{
    Numeric numeric = emit_numeric_of(e, id);
    if (emit_is_conversion_of_bool(e, id))
        return emit_worded(e, id, 0, (Wording){"$T($0)"});
    bool is_selectable = numeric.kind && numeric.columns == 1;
    return emit_worded(e, id, 0, (Wording){is_selectable ? "select($2, $1, $0)" : "array($2, $1)[i32($0)]"});
}

/* WGSL may assume that there are no NaNs and infinities, so only their bits can tell. */
static Phrase web_classify(Emitter *e, Id id, const char *relation)
{
    uint32_t rows = emit_numeric_of(e, id).rows;
    const char *bits = web_numeric_name(e, emit_vector(NUMERIC_UINT, rows)),
               *single = web_numeric_name(e, emit_vector(NUMERIC_FLOAT, rows));
    const char *pattern =
        emit_format(e, "(bitcast<%s>(%s($0)) & %s(0x7FFFFFFF)) %s %s(0x7F800000)", bits, single, bits, relation, bits);
    return (Phrase){emit_worded(e, id, 0, (Wording){pattern}).text, BINDS_COMPARISON};
}

static Phrase web_high_product(Emitter *e, Id id)
{
    return emit_helper_call(e, id, 0, "high_product", web_unsigned_high_product, SIGN_UNSIGNED);
}

static Phrase web_argument(Emitter *e, Id value, Id parameter)
{
    (void)parameter;
    if (emit_op(e, value) == SpvOpFunctionParameter && !emit_has(e, value, MARK_BY_VALUE))
        return emit_value(e, value);
    return (Phrase){emit_format(e, "&%s", emit_lvalue(e, value).text), BINDS_UNARY};
}

static Phrase web_array_length(Emitter *e, Id id)
{
    Lvalue block = emit_lvalue(e, emit_operand(e, id, 0)), array = emit_lvalue_part(e, &block, emit_operand(e, id, 1));
    Phrase length = ATOM(e, "arrayLength(&%s)", array.text);
    return emit_result_from(e, id, array.form == LVALUE_WORDS ? emit_length_from_units(e, &array, length) : length,
                            NUMERIC_UINT);
}

/* Synchronization */

/* WGSL's exchange may fail for no reason, and SPIR-V's may not. */
static Phrase web_compare_exchange(Emitter *e, Id id, const char *target, Numeric stored)
{
    emit_repeatable(e, emit_operand(e, id, 4));
    emit_repeatable(e, emit_operand(e, id, 5));
    AtomicCall atomic = emit_atomic_call(e, id, stored);
    const char *result = emit_local_name(e, "exchange");
    const char *call =
        emit_format(e, "atomicCompareExchangeWeak(%s, %s, %s)", target, atomic.comparator.text, atomic.value.text);
    Phrase old = ATOM(e, "%s.old_value", result);
    Phrase is_spurious = emit_infix(e, ATOM(e, "!%s.exchanged", result), "&&",
                                    emit_infix(e, old, "==", atomic.comparator, BINDS_COMPARISON), BINDS_AND);
    emit_line(e, emit_format(e, "var %s = %s", result, call));
    emit_while(e, is_spurious, emit_format(e, "%s = %s", result, call));
    return emit_result_from(e, id, old, stored.kind);
}

static Phrase web_atomic(Emitter *e, Id id)
{
    Numeric stored = emit_numeric(e, ssa_pointee(e->module, emit_operand(e, id, 0)));
    if (emit_op(e, id) == SpvOpAtomicCompareExchange) {
        Phrase pointer = ATOM(e, "&%s", emit_atomic_target(e, emit_operand(e, id, 0), &stored));
        return web_compare_exchange(e, id, emit_temporary(e, DECLARED_VALUE, emit_type_of(e, id), pointer).text,
                                    stored);
    }
    const char *target = emit_atomic_target(e, emit_operand(e, id, 0), &stored);
    AtomicCall atomic = emit_atomic_call(e, id, stored);
    Phrase call = ATOM(e, "atomic%s(&%s%s%s)", atomic.name, target, atomic.value.text ? ", " : "",
                       atomic.value.text ? atomic.value.text : "");
    return e->entities[id].uses ? emit_result_from(e, id, call, stored.kind) : call;
}

/* Each of WGSL's barriers also waits, so one for memory alone is possible only next to one that waits anyway. */
static void web_barrier(Emitter *e, Id id)
{
    bool waits = emit_op(e, id) == SpvOpControlBarrier;
    Id next = id;
    while (emit_op(e, next) == SpvOpMemoryBarrier || emit_op(e, next) == SpvOpLine)
        next = emit_next(e, next);
    if (emit_op(e, next) != SpvOpControlBarrier || emit_literal_operand(e, next, 0) != SpvScopeWorkgroup)
        emit_refuse(e, "a barrier that does not make the whole workgroup wait");
    uint32_t semantics = emit_barrier_semantics(e, id);
    if (semantics & SpvMemorySemanticsUniformMemoryMask)
        emit_line(e, "storageBarrier()");
    if (semantics & SpvMemorySemanticsImageMemoryMask)
        emit_line(e, "textureBarrier()");
    bool has_waited = semantics & (SpvMemorySemanticsUniformMemoryMask | SpvMemorySemanticsImageMemoryMask);
    if ((semantics & SpvMemorySemanticsWorkgroupMemoryMask) || (waits && !has_waited))
        emit_line(e, "workgroupBarrier()");
}

/* Operands are counted after the scope. */
static const char *web_subgroup_pattern(Emitter *e, Id id)
{
    static const char *const swaps[] = {"quadSwapX($0)", "quadSwapY($0)", "quadSwapDiagonal($0)"};
    switch (emit_op(e, id)) {
    case SpvOpGroupNonUniformElect: return "subgroupElect()";
    case SpvOpGroupNonUniformAll: return "subgroupAll($0)";
    case SpvOpGroupNonUniformAny: return "subgroupAny($0)";
    case SpvOpGroupNonUniformBroadcastFirst: return "subgroupBroadcastFirst($0)";
    case SpvOpGroupNonUniformBallot: return "subgroupBallot($0)";
    case SpvOpGroupNonUniformBroadcast:
        return emit_is_literal(e, emit_operand(e, id, 2)) ? "subgroupBroadcast($*)" : "subgroupShuffle($*)";
    case SpvOpGroupNonUniformShuffle: return "subgroupShuffle($*)";
    case SpvOpGroupNonUniformShuffleXor: return "subgroupShuffleXor($0, $u1)";
    case SpvOpGroupNonUniformShuffleUp: return "subgroupShuffleUp($0, $u1)";
    case SpvOpGroupNonUniformShuffleDown: return "subgroupShuffleDown($0, $u1)";
    case SpvOpGroupNonUniformQuadBroadcast: return "quadBroadcast($*)";
    case SpvOpGroupNonUniformQuadSwap: return swaps[emit_literal_operand(e, id, 2) % COUNT_OF(swaps)];
    default: return NULL;
    }
}

static Phrase web_subgroup_operation(Emitter *e, Id id)
{
    static const char *const scans[] = {"", "Inclusive", "Exclusive"};
    web_enable(e, WEB_SUBGROUPS);
    web_enable(e, WEB_ANY_SUBGROUPS);
    if (web_subgroup_pattern(e, id))
        return emit_worded(e, id, 1, (Wording){web_subgroup_pattern(e, id)});
    SpvOp op = emit_op(e, id);
    if (op < SpvOpGroupNonUniformIAdd || op > SpvOpGroupNonUniformBitwiseXor)
        emit_refuse_instruction(e, id);
    uint32_t scan = emit_operand(e, id, 1);
    if (scan >= COUNT_OF(scans) || (scan && op > SpvOpGroupNonUniformFMul))
        emit_refuse(e, "this scan or clustered operation on a subgroup");
    Wording wording = emit_reduction(op);
    wording.pattern = emit_format(e, "subgroup%s%s($0)", scans[scan], wording.pattern);
    return emit_worded(e, id, 2, wording);
}

/* The rest */

/* WGSL's discard goes on as a helper invocation. */
static Phrase web_terminate(Emitter *e)
{
    emit_line(e, "discard");
    return emit_any_return(e);
}

static Phrase web_irregular_operation(Emitter *e, Id id)
{
    switch (emit_op(e, id)) {
    case SpvOpFunctionCall: return emit_call(e, id, web_argument);
    case SpvOpExtInst: return web_standard_function(e, id);
    case SpvOpSelect: return web_select(e, id);
    case SpvOpFRem: return emit_operator_phrase(e, id, (Wording){"%", .binds = BINDS_PRODUCT});
    case SpvOpSRem: return emit_operator_phrase(e, id, (Wording){"%", SIGN_SIGNED, .binds = BINDS_PRODUCT});
    case SpvOpSMod:
        if (!e->region) /* an override cannot call a helper */
            return emit_worded(e, id, 0,
                               (Wording){"(@0 % @1 + @1) % @1", SIGN_SIGNED, SIGN_SIGNED, .binds = BINDS_PRODUCT});
        return emit_helper_call(e, id, 0, "mod", web_floored_remainder, SIGN_SIGNED);
    case SpvOpIsNan: return web_classify(e, id, ">");
    case SpvOpIsInf: return web_classify(e, id, "==");
    case SpvOpIAddCarry:
    case SpvOpISubBorrow:
    case SpvOpUMulExtended:
    case SpvOpSMulExtended: return emit_extended_arithmetic(e, id, web_high_product);
    case SpvOpArrayLength: return web_array_length(e, id);
    case SpvOpSwitch: return emit_value(e, emit_operand(e, id, 0));
    case SpvOpControlBarrier:
    case SpvOpMemoryBarrier: web_barrier(e, id); return (Phrase){0};
    case SpvOpDemoteToHelperInvocation: return (Phrase){"discard"};
    case SpvOpKill:
    case SpvOpTerminateInvocation: return web_terminate(e);
    default: return emit_common_operation(e, id);
    }
}

static Phrase web_spelling(Emitter *e, Id id)
{
    SpvOp op = emit_op(e, id);
    if (emit_operator(op).pattern)
        return web_operator(e, id, emit_operator(op));
    if (op < COUNT_OF(web_core_wordings) && web_core_wordings[op].pattern)
        return web_worded(e, id, 0, web_core_wordings[op]);
    if (emit_accesses_image(op))
        return web_image_operation(e, id);
    if (ssa_is_atomic(op))
        return web_atomic(e, id);
    if (op >= SpvOpGroupNonUniformElect && op <= SpvOpGroupNonUniformQuadSwap)
        return web_subgroup_operation(e, id);
    return web_irregular_operation(e, id);
}

Phrase web_operation(Emitter *e, Id id)
{
    Id type = emit_type_of(e, id), hidden = e->region ? web_risky_constant(e, id) : NO_ID;
    bool has_result = type && emit_op(e, type) != SpvOpTypeVoid;
    if (has_result && emit_numeric(e, type).kind)
        emit_type(e, type); /* which may be one that WGSL lacks */
    Phrase phrase = emit_with_named_operand(e, id, hidden, web_spelling);
    bool is_dropped = e->region && has_result && !e->entities[id].uses && emit_op(e, id) != SpvOpFunctionCall;
    return is_dropped && phrase.text ? ATOM(e, "_ = %s", phrase.text) : phrase;
}
