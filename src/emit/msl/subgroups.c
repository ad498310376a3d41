/* Subgroups as Metal's SIMD groups, which have at most 64 lanes and exchange neither bool nor 64-bit integers. */
#include "emit/msl/writer.h"

#include <math.h>

#include "base/real.h"

static const char metal_ballot_helper[] =
    "uint4 $N($T value) {\n"
    "    return uint4(as_type<uint2>((simd_vote::vote_t)simd_ballot(value)), 0u, 0u);\n"
    "}\n\n";

static const char metal_count_helper[] = "uint $N($T mask) {\n"
                                         "    return popcount(mask.x) + popcount(mask.y);\n"
                                         "}\n\n";

static const char metal_lowest_helper[] = "uint $N($T mask) {\n"
                                          "    return mask.x != 0u ? ctz(mask.x) : 32u + ctz(mask.y);\n"
                                          "}\n\n";

static const char metal_highest_helper[] = "uint $N($T mask) {\n"
                                           "    return mask.y != 0u ? 63u - clz(mask.y) : 31u - clz(mask.x);\n"
                                           "}\n\n";

/* Combines the values of the active lanes from `first` to before `end`. All lanes take each turn of the loop. */
static const char metal_combine_helper[] = "$T $N($T value, uint first, uint end, uint width, $T empty) {\n"
                                           "    $T result = empty;\n"
                                           "    uint4 active = %s(true);\n"
                                           "    for (uint lane = 0u; lane < width; lane++) {\n"
                                           "        if (extract_bits(active[lane / 32u], lane %% 32u, 1u) != 0u) {\n"
                                           "            $T other = simd_shuffle(value, ushort(lane));\n"
                                           "            if (lane >= first && lane < end) {\n"
                                           "                result = %s;\n"
                                           "            }\n"
                                           "        }\n"
                                           "    }\n"
                                           "    return result;\n"
                                           "}\n\n";

void metal_need_subgroups(const Emitter *e)
{
    if (e->stage == SPRY_STAGE_VERTEX)
        emit_refuse(e, "subgroups in a vertex shader");
    if (e->stage == SPRY_STAGE_FRAGMENT)
        metal_need(e, METAL_NEEDS_FRAGMENT_SIMD);
}

static const char *ballot_function(Emitter *e)
{
    metal_need(e, METAL_NEEDS_SIMD);
    return emit_helper(e, "ballot", metal_ballot_helper, emit_vector(NUMERIC_BOOL, 1));
}

/* The type in which a value passes between lanes. */
static Numeric exchanged_numeric(const Emitter *e, Numeric numeric)
{
    if (numeric.width == 64)
        emit_refuse(e, "a subgroup operation on numbers of 64 bits");
    if (numeric.kind == NUMERIC_BOOL)
        numeric.kind = NUMERIC_UINT;
    return numeric;
}

/* The pattern of a function of the operand `first`, and of `more`. */
static const char *exchange_pattern(Emitter *e, Id id, uint32_t first, const char *function, const char *more)
{
    Numeric numeric = emit_numeric_of(e, emit_operand(e, id, first)), exchanged = exchanged_numeric(e, numeric);
    if (numeric.kind != NUMERIC_BOOL)
        return emit_format(e, "%s($0%s)", function, more);
    return emit_format(e, "%s(%s(%s($0)%s))", metal_numeric_name(e, numeric), function,
                       metal_numeric_name(e, exchanged), more);
}

/* Arithmetic */

static uint64_t identity_bits(const char *name, Numeric numeric)
{
    uint64_t ones = UINT64_MAX >> (64 - numeric.width), sign = ones ^ ones >> 1;
    bool is_min = strcmp(name, "Min") == 0, is_max = strcmp(name, "Max") == 0, is_product = strcmp(name, "Mul") == 0;
    if (numeric.kind == NUMERIC_FLOAT && (is_min || is_max))
        return real_to_bits(is_min ? INFINITY : -INFINITY, numeric.width);
    if (is_product)
        return numeric.kind == NUMERIC_FLOAT ? real_to_bits(1, numeric.width) : 1;
    if (numeric.kind == NUMERIC_INT && (is_min || is_max))
        return is_min ? ones ^ sign : sign;
    return is_min || strcmp(name, "And") == 0 ? ones : 0;
}

static const struct MetalReduction {
    char shared[4], name[8], step[20];
} metal_reductions[] = {
    {"Add", "sum", "result + other"},     {"Mul", "product", "result * other"}, {"Min", "min", "min(result, other)"},
    {"Max", "max", "max(result, other)"}, {"And", "and", "result & other"},     {"Or", "or", "result | other"},
    {"Xor", "xor", "result ^ other"},
};

/* Metal has scans only of sums and products, and no clusters. */
static const char *combination_pattern(Emitter *e, Id id, const struct MetalReduction *row, Numeric numeric)
{
    const char *range = emit_operand(e, id, 1) == SpvGroupOperationInclusiveScan ? "0u, #L + 1u" : "0u, #L";
    if (emit_operand(e, id, 1) == SpvGroupOperationClusteredReduce) {
        uint32_t last = emit_literal_operand(e, id, 3) - 1;
        range = emit_format(e, "#L & ~%uu, (#L | %uu) + 1u", last, last);
    }
    const char *definition = emit_format(e, metal_combine_helper, ballot_function(e), row->step);
    const char *helper = emit_helper(e, emit_format(e, "%s_of_lanes", row->name), definition, numeric);
    const char *empty = metal_number(e, numeric, identity_bits(row->shared, numeric)).text;
    return exchange_pattern(e, id, 2, helper,
                            emit_format(e, ", %s, #W, %s(%s)", range, metal_numeric_name(e, numeric), empty));
}

static Wording metal_reduction(Emitter *e, Id id)
{
    static const char scans[][18] = {"", "prefix_inclusive_", "prefix_exclusive_"};
    Wording wording = emit_reduction(emit_op(e, id));
    const struct MetalReduction *row = metal_reductions;
    while (strcmp(row->shared, wording.pattern) != 0)
        row++;
    uint32_t scan = emit_operand(e, id, 1);
    if (scan > SpvGroupOperationClusteredReduce)
        emit_refuse(e, "a partitioned operation on a subgroup");
    if (emit_op(e, id) == SpvOpGroupNonUniformIAdd || emit_op(e, id) == SpvOpGroupNonUniformIMul)
        wording.takes = wording.gives = SIGN_UNSIGNED;
    Numeric numeric = exchanged_numeric(e, emit_numeric_of(e, id));
    if (wording.takes)
        numeric.kind = wording.takes == SIGN_SIGNED ? NUMERIC_INT : NUMERIC_UINT;
    if (scan == SpvGroupOperationReduce || (scan < COUNT_OF(scans) && emit_op(e, id) <= SpvOpGroupNonUniformFMul))
        wording.pattern = exchange_pattern(e, id, 2, emit_format(e, "simd_%s%s", scans[scan], row->name), "");
    else
        wording.pattern = combination_pattern(e, id, row, numeric);
    return wording;
}

/* The rest */

static const char *mask_pattern(Emitter *e, const char *name, const char *definition, const char *end)
{
    const char *helper = emit_helper(e, name, definition, emit_vector(NUMERIC_UINT, 4));
    return emit_format(e, "%s(@u0 & spry_lanes(0u, %s))", helper, end);
}

/* Its operands are counted from `first`. */
static const char *vote_pattern(Emitter *e, Id id, uint32_t first)
{
    static const char ends[][8] = {"#W", "#L + 1u", "#L"};
    switch (emit_op(e, id)) {
    case SpvOpGroupNonUniformElect: return "simd_is_first()";
    case SpvOpSubgroupAllKHR:
    case SpvOpGroupNonUniformAll: return "simd_all($0)";
    case SpvOpSubgroupAnyKHR:
    case SpvOpGroupNonUniformAny: return "simd_any($0)";
    case SpvOpGroupNonUniformQuadAllKHR: return "quad_all($0)";
    case SpvOpGroupNonUniformQuadAnyKHR: return "quad_any($0)";
    case SpvOpSubgroupAllEqualKHR:
    case SpvOpGroupNonUniformAllEqual:
        return emit_format(e, "simd_all(all(@0 == %s))", exchange_pattern(e, id, first, "simd_broadcast_first", ""));
    case SpvOpSubgroupFirstInvocationKHR:
    case SpvOpGroupNonUniformBroadcastFirst: return exchange_pattern(e, id, first, "simd_broadcast_first", "");
    case SpvOpSubgroupBallotKHR:
    case SpvOpGroupNonUniformBallot: return emit_format(e, "%s($0)", ballot_function(e));
    case SpvOpGroupNonUniformInverseBallot: return "bool(extract_bits(@0[#L / 32u], #L % 32u, 1u))";
    case SpvOpGroupNonUniformBallotBitExtract: return "bool(extract_bits(@0[@u1 / 32u], @u1 % 32u, 1u))";
    case SpvOpGroupNonUniformBallotFindLSB: return mask_pattern(e, "lowest_lane", metal_lowest_helper, "#W");
    case SpvOpGroupNonUniformBallotFindMSB: return mask_pattern(e, "highest_lane", metal_highest_helper, "#W");
    case SpvOpGroupNonUniformBallotBitCount:
        return mask_pattern(e, "count_lanes", metal_count_helper, ends[emit_operand(e, id, 1) % COUNT_OF(ends)]);
    default: return NULL;
    }
}

static const char *shuffle_pattern(Emitter *e, Id id, uint32_t first)
{
    const char *function, *lane = "$1";
    switch (emit_op(e, id)) {
    case SpvOpSubgroupReadInvocationKHR:
    case SpvOpGroupNonUniformBroadcast: function = "simd_broadcast"; break;
    case SpvOpGroupNonUniformShuffle: function = "simd_shuffle"; break;
    case SpvOpGroupNonUniformShuffleXor: function = "simd_shuffle_xor"; break;
    case SpvOpGroupNonUniformShuffleUp: function = "simd_shuffle_up"; break;
    case SpvOpGroupNonUniformShuffleDown: function = "simd_shuffle_down"; break;
    case SpvOpGroupNonUniformQuadBroadcast: function = "quad_broadcast"; break;
    case SpvOpGroupNonUniformQuadSwap:
        function = "quad_shuffle_xor";
        lane = emit_format(e, "%u", emit_literal_operand(e, id, 2) + 1);
        break;
    case SpvOpGroupNonUniformRotateKHR: {
        const char *size = emit_count(e, id) > 3 ? "@u2" : "#W";
        function = "simd_shuffle";
        lane = emit_format(e, "#L - #L %% %s + (#L + @u1) %% %s", size, size);
        break;
    }
    default: return NULL;
    }
    return exchange_pattern(e, id, first, function, emit_format(e, ", ushort(%s)", lane));
}

Phrase metal_subgroup_operation(Emitter *e, Id id)
{
    SpvOp op = emit_op(e, id);
    bool has_scope =
        (op >= SpvOpGroupNonUniformElect && op <= SpvOpGroupNonUniformQuadSwap) || op == SpvOpGroupNonUniformRotateKHR;
    bool has_scan = op >= SpvOpGroupNonUniformIAdd && op <= SpvOpGroupNonUniformLogicalXor;
    uint32_t first = (uint32_t)has_scope + (has_scan || op == SpvOpGroupNonUniformBallotBitCount);
    Wording wording = has_scan ? metal_reduction(e, id) : (Wording){vote_pattern(e, id, first)};
    MetalFeature feature = wording.pattern ? METAL_NEEDS_SIMD : METAL_NEEDS_SHUFFLES;
    if (!wording.pattern)
        wording.pattern = shuffle_pattern(e, id, first);
    if (!wording.pattern)
        return (Phrase){0};
    metal_need(e, feature);
    metal_need_subgroups(e);
    wording.pattern = metal_with_builtins(e, wording.pattern);
    return emit_worded(e, id, first, wording);
}
