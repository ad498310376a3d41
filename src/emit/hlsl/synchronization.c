/* Atomics, barriers and wave operations in HLSL. */
#include "emit/hlsl/writer.h"

/* An interlocked function is a method of a byte-address buffer, and takes any other memory as an argument. */
typedef struct Interlocked {
    const char *owner, *place;
    bool is_bytes;
} Interlocked;

static Interlocked interlocked_place(Emitter *e, Id id, Numeric *stored)
{
    Id pointer = emit_operand(e, id, 0);
    if (emit_op(e, pointer) == SpvOpImageTexelPointer)
        return (Interlocked){"", d3d_texel(e, pointer)};
    Id root = emit_root(e, pointer);
    if (!emit_is_storage_buffer(e, root))
        return (Interlocked){"", emit_atomic_target(e, pointer, stored)};
    /* Bytes have no sign, so the operands decide. */
    SpvOp op = emit_op(e, id);
    stored->kind = op == SpvOpAtomicSMin || op == SpvOpAtomicSMax ? NUMERIC_INT : NUMERIC_UINT;
    Lvalue place = emit_lvalue(e, pointer);
    return (Interlocked){emit_format(e, "%s.", place.text), emit_byte_offset(e, &place), true};
}

static void check_atomic_type(Emitter *e, Id id, Numeric numeric)
{
    SpvOp op = emit_op(e, id);
    bool only_moves = op == SpvOpAtomicExchange || op == SpvOpAtomicStore || op == SpvOpAtomicLoad;
    bool is_bits = only_moves && emit_is_storage_buffer(e, emit_root(e, emit_operand(e, id, 0)));
    if (numeric.width == 16 || (numeric.kind == NUMERIC_FLOAT && !only_moves))
        emit_refuse(e, "atomic arithmetic on floats or 16-bit numbers");
    if (numeric.kind == NUMERIC_FLOAT && !is_bits)
        d3d_need(e, numeric.width == 32 && op != SpvOpAtomicLoad ? 66 : UINT32_MAX, "this atomic operation on floats");
    if (numeric.width == 64)
        d3d_need(e, 66, "atomics on 64 bits");
}

Phrase d3d_atomic(Emitter *e, Id id)
{
    Numeric given = emit_numeric(e, ssa_pointee(e->module, emit_operand(e, id, 0))), stored = given;
    check_atomic_type(e, id, given);
    Interlocked target = interlocked_place(e, id, &stored);
    AtomicCall atomic = emit_atomic_call(e, id, stored);
    if (!atomic.value.text) { /* a load changes no bits */
        atomic.name = "Or";
        atomic.value = d3d_number(e, stored, 0);
    } else if (given.kind == NUMERIC_FLOAT) {
        atomic.value = d3d_reinterpret(e, atomic.value, given, stored);
    }
    if (strcmp(atomic.name, "Store") == 0) {
        atomic.name = "Exchange";
    } else if (strcmp(atomic.name, "Sub") == 0) {
        atomic.name = "Add";
        atomic.value = emit_prefix(e, "-", atomic.value);
    }
    Phrases arguments = {0};
    PUSH(e->cx, arguments, (Phrase){target.place});
    if (atomic.comparator.text)
        PUSH(e->cx, arguments, atomic.comparator);
    bool needs_sign = target.is_bytes && stored.kind == NUMERIC_INT; /* a literal would be taken as unsigned */
    PUSH(e->cx, arguments,
         needs_sign ? ATOM(e, "%s(%s)", d3d_numeric_name(e, stored), atomic.value.text) : atomic.value);
    bool gives_old = e->entities[id].uses || target.is_bytes || strstr(atomic.name, "Exchange");
    Phrase old = {gives_old ? emit_scratch(e, d3d_numeric_name(e, stored)) : NULL};
    if (gives_old)
        PUSH(e->cx, arguments, old);
    emit_line(e, emit_format(e, "%sInterlocked%s%s(%s)", target.owner, atomic.name,
                             target.is_bytes && stored.width == 64 ? "64" : "", emit_list(e, arguments)));
    return e->entities[id].uses ? d3d_reinterpret(e, old, stored, given) : (Phrase){0};
}

/* A wave runs in step, so a barrier for a subgroup has only memory to order. */
void d3d_barrier(Emitter *e, Id id)
{
    bool waits = emit_op(e, id) == SpvOpControlBarrier && emit_literal_operand(e, id, 0) != SpvScopeSubgroup;
    if (waits && e->stage == SPRY_STAGE_TESS_CONTROL)
        d3d_hull_barrier(e);
    uint32_t semantics = emit_barrier_semantics(e, id);
    bool has_group = e->stage >= SPRY_STAGE_COMPUTE && e->stage <= SPRY_STAGE_MESH;
    bool orders_device = semantics & (SpvMemorySemanticsUniformMemoryMask | SpvMemorySemanticsImageMemoryMask);
    bool orders_group = has_group && (semantics & SpvMemorySemanticsWorkgroupMemoryMask);
    waits &= has_group;
    if (!waits && !orders_device && !orders_group)
        return;
    const char *memory = orders_group ? "All" : "Device";
    emit_line(e, emit_format(e, "%sMemoryBarrier%s()", orders_device ? memory : "Group", waits ? "WithGroupSync" : ""));
}

/* Waves */

static const char d3d_bit_count[] = "uint $N(uint4 mask) {\n"
                                    "    uint4 counts = countbits(mask);\n"
                                    "    return counts.x + counts.y + counts.z + counts.w;\n"
                                    "}\n\n";

/* A word with no bit gives -1, which stays the greatest unsigned and the least signed number. */
static const char d3d_lowest_bit[] = "uint $N(uint4 mask) {\n"
                                     "    uint4 found = uint4(firstbitlow(mask)) | uint4(0, 32, 64, 96);\n"
                                     "    return min(min(found.x, found.y), min(found.z, found.w));\n"
                                     "}\n\n";

static const char d3d_highest_bit[] = "uint $N(uint4 mask) {\n"
                                      "    int4 found = int4(firstbithigh(mask)) | int4(0, 32, 64, 96);\n"
                                      "    return uint(max(max(found.x, found.y), max(found.z, found.w)));\n"
                                      "}\n\n";

/* A helper function of the bits of a ballot that lie below a lane. */
static Phrase ballot_query(Emitter *e, Id id, const char *name, const char *definition, const char *end)
{
    const char *helper = emit_helper(e, name, definition, emit_vector(NUMERIC_UINT, 4));
    const char *pattern = emit_format(e, "%s(@u0 & %s)", helper, d3d_lanes_below(e, end));
    return emit_worded(e, id, emit_count(e, id) - 1, (Wording){pattern, .gives = SIGN_UNSIGNED});
}

/* Operands are counted after the scope, if there is one. */
static const char *d3d_wave_pattern(Emitter *e, Id id)
{
    static const char *const swaps[] = {"QuadReadAcrossX($0)", "QuadReadAcrossY($0)", "QuadReadAcrossDiagonal($0)"};
    switch (emit_op(e, id)) {
    case SpvOpGroupNonUniformElect: return "WaveIsFirstLane()";
    case SpvOpSubgroupAllKHR:
    case SpvOpGroupNonUniformAll: return "WaveActiveAllTrue($0)";
    case SpvOpSubgroupAnyKHR:
    case SpvOpGroupNonUniformAny: return "WaveActiveAnyTrue($0)";
    case SpvOpSubgroupAllEqualKHR: return "WaveActiveAllEqual($0)";
    case SpvOpGroupNonUniformAllEqual:
        return emit_numeric_of(e, emit_operand(e, id, 1)).rows > 1 ? "all(WaveActiveAllEqual($0))"
                                                                   : "WaveActiveAllEqual($0)";
    case SpvOpSubgroupFirstInvocationKHR:
    case SpvOpGroupNonUniformBroadcastFirst: return "WaveReadLaneFirst($0)";
    case SpvOpSubgroupBallotKHR:
    case SpvOpGroupNonUniformBallot: return "WaveActiveBallot($0)";
    case SpvOpGroupNonUniformInverseBallot:
        return "bool((@0[WaveGetLaneIndex() / 32u] >> (WaveGetLaneIndex() % 32u)) & 1u)";
    case SpvOpGroupNonUniformBallotBitExtract: return "bool((@0[@u1 / 32u] >> (@u1 % 32u)) & 1u)";
    case SpvOpSubgroupReadInvocationKHR:
    case SpvOpGroupNonUniformBroadcast:
    case SpvOpGroupNonUniformShuffle: return "WaveReadLaneAt($0, $u1)";
    case SpvOpGroupNonUniformShuffleXor: return "WaveReadLaneAt($0, WaveGetLaneIndex() ^ @u1)";
    case SpvOpGroupNonUniformShuffleUp: return "WaveReadLaneAt($0, WaveGetLaneIndex() - @u1)";
    case SpvOpGroupNonUniformShuffleDown: return "WaveReadLaneAt($0, WaveGetLaneIndex() + @u1)";
    case SpvOpGroupNonUniformQuadBroadcast: return "QuadReadLaneAt($0, $u1)";
    case SpvOpGroupNonUniformQuadSwap: return swaps[emit_literal_operand(e, id, 2) % COUNT_OF(swaps)];
    default: return NULL;
    }
}

/* The bitwise operations take only unsigned integers. */
static const char *bitwise_reduction(Emitter *e, Id id, const char *name, SpvGroupOperation scan)
{
    Numeric bits = emit_numeric_of(e, id);
    bits.kind = NUMERIC_UINT;
    const char *type = d3d_numeric_name(e, bits), *symbol = name[0] == 'A' ? "&" : "|";
    if (scan == SpvGroupOperationReduce)
        return emit_format(e, "$T(WaveActiveBit%s(%s($0)))", name, type);
    d3d_need(e, 65, "a bitwise scan of a subgroup");
    const char *prefix = emit_format(e, "WaveMultiPrefixBit%s(%s($0), WaveActiveBallot(true))", name, type);
    if (scan == SpvGroupOperationInclusiveScan)
        return emit_format(e, "$T(%s %s %s($0))", prefix, name[0] == 'X' ? "^" : symbol, type);
    return emit_format(e, "$T(%s)", prefix);
}

static Phrase d3d_reduction(Emitter *e, Id id)
{
    SpvOp op = emit_op(e, id);
    SpvGroupOperation scan = emit_operand(e, id, 1);
    Wording wording = emit_reduction(op);
    bool is_extreme = op >= SpvOpGroupNonUniformSMin && op <= SpvOpGroupNonUniformFMax;
    if (scan > SpvGroupOperationExclusiveScan || (is_extreme && scan != SpvGroupOperationReduce))
        emit_refuse(e, "this scan or clustered operation on a subgroup");
    bool is_sum = op <= SpvOpGroupNonUniformFAdd;
    const char *name = is_sum ? "Sum" : "Product";
    if (op >= SpvOpGroupNonUniformBitwiseAnd)
        wording.pattern = bitwise_reduction(e, id, wording.pattern, scan);
    else if (scan == SpvGroupOperationReduce)
        wording.pattern = emit_format(e, "WaveActive%s($0)", is_extreme ? wording.pattern : name);
    else if (scan == SpvGroupOperationExclusiveScan)
        wording.pattern = emit_format(e, "WavePrefix%s($0)", name);
    else
        wording.pattern = emit_format(e, "(WavePrefix%s($0) %s @0)", name, is_sum ? "+" : "*");
    return emit_worded(e, id, 2, wording);
}

Phrase d3d_wave_operation(Emitter *e, Id id)
{
    static const char *const scan_ends[] = {"WaveGetLaneCount()", "WaveGetLaneIndex() + 1u", "WaveGetLaneIndex()"};
    SpvOp op = emit_op(e, id);
    d3d_need(e, 60, "subgroup operations");
    if ((op == SpvOpGroupNonUniformQuadBroadcast || op == SpvOpGroupNonUniformQuadSwap) &&
        e->stage != SPRY_STAGE_FRAGMENT && e->stage != SPRY_STAGE_COMPUTE)
        d3d_need(e, e->stage == SPRY_STAGE_TASK || e->stage == SPRY_STAGE_MESH ? 66 : UINT32_MAX,
                 "quads in this stage");
    if (op == SpvOpGroupNonUniformBallotBitCount)
        return ballot_query(e, id, "bit_count", d3d_bit_count, scan_ends[emit_operand(e, id, 1) % COUNT_OF(scan_ends)]);
    if (op == SpvOpGroupNonUniformBallotFindLSB)
        return ballot_query(e, id, "lowest_bit", d3d_lowest_bit, scan_ends[0]);
    if (op == SpvOpGroupNonUniformBallotFindMSB)
        return ballot_query(e, id, "highest_bit", d3d_highest_bit, scan_ends[0]);
    const char *pattern = d3d_wave_pattern(e, id);
    return pattern ? emit_worded(e, id, op <= SpvOpGroupNonUniformQuadSwap, (Wording){pattern}) : d3d_reduction(e, id);
}
