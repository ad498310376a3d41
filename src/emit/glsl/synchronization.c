/* Atomics, barriers and subgroup operations in GLSL. */
#include "emit/glsl/writer.h"

enum {
    ORDERING_SEMANTICS =
        SpvMemorySemanticsAcquireMask | SpvMemorySemanticsReleaseMask | SpvMemorySemanticsAcquireReleaseMask,
    STORAGE_SEMANTICS =
        SpvMemorySemanticsUniformMemoryMask | SpvMemorySemanticsWorkgroupMemoryMask | SpvMemorySemanticsImageMemoryMask,
};

static void need_atomics_on(Emitter *e, Id id, Numeric numeric)
{
    SpvOp op = emit_op(e, id);
    bool is_exchange = op == SpvOpAtomicExchange && emit_op(e, emit_operand(e, id, 0)) == SpvOpImageTexelPointer;
    if (numeric.kind == NUMERIC_FLOAT && !(is_exchange && gl_is_at_least(e, 450, 310)))
        gl_need(e, op == SpvOpAtomicFMinEXT || op == SpvOpAtomicFMaxEXT || numeric.width == 16 ? GL_NEEDS_ATOMIC_FLOAT2
                                                                                               : GL_NEEDS_ATOMIC_FLOAT);
    if (numeric.kind != NUMERIC_FLOAT && numeric.width == 64)
        gl_need(e, GL_NEEDS_ATOMIC_INT64);
}

Phrase gl_atomic(Emitter *e, Id id)
{
    Id pointer = emit_operand(e, id, 0);
    bool is_texel = emit_op(e, pointer) == SpvOpImageTexelPointer;
    Numeric stored = emit_numeric(e, ssa_pointee(e->module, pointer));
    need_atomics_on(e, id, stored);
    gl_need(e, is_texel ? GL_NEEDS_IMAGE_ATOMICS : GL_NOTHING);
    const char *target = is_texel ? gl_texel_arguments(e, pointer) : emit_atomic_target(e, pointer, &stored);

    AtomicCall atomic = emit_atomic_call(e, id, stored);
    const char *name = atomic.name, *value = atomic.value.text;
    uint32_t semantics = emit_literal_operand(e, id, 2);
    bool orders = (semantics & ORDERING_SEMANTICS) && (semantics & STORAGE_SEMANTICS);
    bool is_plain_access = emit_op(e, id) == SpvOpAtomicLoad || emit_op(e, id) == SpvOpAtomicStore;
    if (is_plain_access && e->target->is_vulkan) {
        orders = true;   /* these exist only with a scope */
    } else if (!value) { /* a load adds nothing */
        name = "Add";
        value = gl_number(e, stored, 0).text;
    } else if (strcmp(name, "Store") == 0) {
        name = "Exchange";
    } else if (strcmp(name, "Sub") == 0) {
        name = "Add";
        value = emit_prefix(e, "-", atomic.value).text;
    } else if (atomic.comparator.text) {
        name = "CompSwap";
        value = emit_format(e, "%s, %s", atomic.comparator.text, value);
    }
    if (orders) {
        gl_need(e, GL_NEEDS_MEMORY_SEMANTICS);
        value =
            emit_format(e, "%s%s%u, %u, %u%s", value ? value : "", value ? ", " : "", emit_literal_operand(e, id, 1),
                        semantics & ORDERING_SEMANTICS ? semantics & STORAGE_SEMANTICS : 0,
                        semantics & ORDERING_SEMANTICS, atomic.comparator.text ? ", 0, 0" : "");
    }
    Phrase call = ATOM(e, "%s%s(%s, %s)", is_texel ? "imageAtomic" : "atomic", name, target, value);
    return e->entities[id].uses ? emit_result_from(e, id, call, stored.kind) : call;
}

static void add_memory_barriers(Emitter *e, SpvScope scope, uint32_t semantics)
{
    const char *start = scope == SpvScopeSubgroup ? "subgroupMemoryBarrier" : "memoryBarrier";
    bool has_shared_memory = e->stage >= SPRY_STAGE_COMPUTE && e->stage <= SPRY_STAGE_MESH;
    if (!(semantics & STORAGE_SEMANTICS))
        return;
    gl_need(e, scope == SpvScopeSubgroup ? GL_NEEDS_SUBGROUP : GL_NEEDS_IMAGES);
    if ((semantics & STORAGE_SEMANTICS) == STORAGE_SEMANTICS || (!has_shared_memory && !gl_is_at_least(e, 430, 310))) {
        emit_line(e, scope == SpvScopeWorkgroup && has_shared_memory ? "groupMemoryBarrier()"
                                                                     : emit_format(e, "%s()", start));
        return;
    }
    if (semantics & SpvMemorySemanticsUniformMemoryMask)
        emit_line(e, emit_format(e, "%sBuffer()", start));
    if (semantics & SpvMemorySemanticsImageMemoryMask)
        emit_line(e, emit_format(e, "%sImage()", start));
    if ((semantics & SpvMemorySemanticsWorkgroupMemoryMask) && has_shared_memory)
        emit_line(e, emit_format(e, "%sShared()", start));
}

void gl_barrier(Emitter *e, Id id)
{
    if (emit_op(e, id) == SpvOpMemoryBarrier) {
        add_memory_barriers(e, emit_literal_operand(e, id, 0), emit_literal_operand(e, id, 1));
        return;
    }
    if (emit_literal_operand(e, id, 0) == SpvScopeSubgroup) {
        gl_need(e, GL_NEEDS_SUBGROUP);
        emit_line(e, "subgroupBarrier()");
        return;
    }
    /* barrier() orders shared memory by itself. */
    uint32_t semantics = emit_literal_operand(e, id, 2);
    if ((semantics & STORAGE_SEMANTICS) != SpvMemorySemanticsWorkgroupMemoryMask)
        add_memory_barriers(e, emit_literal_operand(e, id, 1), semantics);
    emit_line(e, "barrier()");
}

/* Operands are counted after the scope. */
static Wording gl_subgroup_wording(SpvOp op)
{
    switch (op) {
    case SpvOpGroupNonUniformElect: return (Wording){"subgroupElect()", .feature = GL_NEEDS_SUBGROUP};
    case SpvOpGroupNonUniformAll: return (Wording){"subgroupAll($0)", .feature = GL_NEEDS_SUBGROUP_VOTE};
    case SpvOpGroupNonUniformAny: return (Wording){"subgroupAny($0)", .feature = GL_NEEDS_SUBGROUP_VOTE};
    case SpvOpGroupNonUniformAllEqual: return (Wording){"subgroupAllEqual($0)", .feature = GL_NEEDS_SUBGROUP_VOTE};
    case SpvOpGroupNonUniformBroadcast:
        return (Wording){"subgroupBroadcast($0, $u1)", .feature = GL_NEEDS_SUBGROUP_BALLOT};
    case SpvOpGroupNonUniformBroadcastFirst:
        return (Wording){"subgroupBroadcastFirst($0)", .feature = GL_NEEDS_SUBGROUP_BALLOT};
    case SpvOpGroupNonUniformBallot: return (Wording){"subgroupBallot($0)", .feature = GL_NEEDS_SUBGROUP_BALLOT};
    case SpvOpGroupNonUniformInverseBallot:
        return (Wording){"subgroupInverseBallot($0)", .feature = GL_NEEDS_SUBGROUP_BALLOT};
    case SpvOpGroupNonUniformBallotBitExtract:
        return (Wording){"subgroupBallotBitExtract($0, $u1)", .feature = GL_NEEDS_SUBGROUP_BALLOT};
    case SpvOpGroupNonUniformBallotFindLSB:
        return (Wording){"subgroupBallotFindLSB($0)", .feature = GL_NEEDS_SUBGROUP_BALLOT};
    case SpvOpGroupNonUniformBallotFindMSB:
        return (Wording){"subgroupBallotFindMSB($0)", .feature = GL_NEEDS_SUBGROUP_BALLOT};
    case SpvOpGroupNonUniformShuffle:
        return (Wording){"subgroupShuffle($0, $u1)", .feature = GL_NEEDS_SUBGROUP_SHUFFLE};
    case SpvOpGroupNonUniformShuffleXor:
        return (Wording){"subgroupShuffleXor($0, $u1)", .feature = GL_NEEDS_SUBGROUP_SHUFFLE};
    case SpvOpGroupNonUniformShuffleUp:
        return (Wording){"subgroupShuffleUp($0, $u1)", .feature = GL_NEEDS_SUBGROUP_RELATIVE};
    case SpvOpGroupNonUniformShuffleDown:
        return (Wording){"subgroupShuffleDown($0, $u1)", .feature = GL_NEEDS_SUBGROUP_RELATIVE};
    case SpvOpGroupNonUniformQuadBroadcast:
        return (Wording){"subgroupQuadBroadcast($0, $u1)", .feature = GL_NEEDS_SUBGROUP_QUAD};
    default: return (Wording){0};
    }
}

static Phrase gl_reduction(Emitter *e, Id id)
{
    static const char *const scans[] = {"", "Inclusive", "Exclusive", "Clustered"};
    SpvGroupOperation scan = emit_operand(e, id, 1);
    if (scan >= COUNT_OF(scans))
        emit_refuse(e, "partitioned subgroup operations");
    if (emit_op(e, id) == SpvOpGroupNonUniformBallotBitCount) {
        const char *pattern = emit_format(e, "subgroupBallot%sBitCount($0)", scans[scan]);
        return gl_worded(e, id, 2, (Wording){pattern, .feature = GL_NEEDS_SUBGROUP_BALLOT});
    }
    Wording wording = emit_reduction(emit_op(e, id));
    bool is_clustered = scan == SpvGroupOperationClusteredReduce;
    wording.pattern = emit_format(e, "subgroup%s%s($0%s)", scans[scan], wording.pattern, is_clustered ? ", $u1" : "");
    wording.feature = is_clustered ? GL_NEEDS_SUBGROUP_CLUSTERED : GL_NEEDS_SUBGROUP_ARITHMETIC;
    return gl_worded(e, id, 2, wording);
}

static GlNeed need_for_subgroup_type(Numeric numeric)
{
    if (numeric.kind == NUMERIC_FLOAT)
        return numeric.width == 16 ? GL_NEEDS_SUBGROUP_HALVES : GL_NOTHING;
    switch (numeric.width) {
    case 8: return GL_NEEDS_SUBGROUP_INT8;
    case 16: return GL_NEEDS_SUBGROUP_INT16;
    case 64: return GL_NEEDS_SUBGROUP_INT64;
    default: return GL_NOTHING;
    }
}

Phrase gl_subgroup_operation(Emitter *e, Id id)
{
    static const char *const swaps[] = {"subgroupQuadSwapHorizontal($0)", "subgroupQuadSwapVertical($0)",
                                        "subgroupQuadSwapDiagonal($0)"};
    SpvOp op = emit_op(e, id);
    gl_need(e, need_for_subgroup_type(
                   emit_numeric_of(e, op == SpvOpGroupNonUniformAllEqual ? emit_operand(e, id, 1) : id)));
    if (op == SpvOpGroupNonUniformQuadSwap)
        return gl_worded(
            e, id, 1,
            (Wording){swaps[emit_literal_operand(e, id, 2) % COUNT_OF(swaps)], .feature = GL_NEEDS_SUBGROUP_QUAD});
    bool is_broadcast = op == SpvOpGroupNonUniformBroadcast || op == SpvOpGroupNonUniformQuadBroadcast;
    if (is_broadcast && !emit_is_literal(e, emit_operand(e, id, 2))) {
        const char *pattern = op == SpvOpGroupNonUniformBroadcast
                                  ? "subgroupShuffle($0, $u1)"
                                  : "subgroupShuffle($0, (gl_SubgroupInvocationID & ~3u) + @u1)";
        return gl_worded(e, id, 1, (Wording){pattern, .feature = GL_NEEDS_SUBGROUP_SHUFFLE});
    }
    Wording wording = gl_subgroup_wording(op);
    return wording.pattern ? gl_worded(e, id, 1, wording) : gl_reduction(e, id);
}
