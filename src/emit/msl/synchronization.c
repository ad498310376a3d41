/* Atomics and barriers in Metal. Memory keeps its plain type, and an atomic operation casts the pointer to it. */
#include "emit/msl/writer.h"

enum {
    ORDERING_SEMANTICS = SpvMemorySemanticsAcquireMask | SpvMemorySemanticsReleaseMask |
                         SpvMemorySemanticsAcquireReleaseMask | SpvMemorySemanticsSequentiallyConsistentMask,
    RESOURCE_SEMANTICS = SpvMemorySemanticsUniformMemoryMask | SpvMemorySemanticsImageMemoryMask,
    MEMORY_SEMANTICS = RESOURCE_SEMANTICS | SpvMemorySemanticsWorkgroupMemoryMask,
};

/* Barriers */

static const char *memory_flags(const Emitter *e, uint32_t semantics)
{
    Text flags = {.cx = e->cx};
    if (semantics & SpvMemorySemanticsUniformMemoryMask)
        text_add(&flags, " | mem_flags::mem_device");
    if (semantics & SpvMemorySemanticsWorkgroupMemoryMask)
        text_add(&flags, " | mem_flags::mem_threadgroup");
    if (semantics & SpvMemorySemanticsImageMemoryMask)
        text_add(&flags, " | mem_flags::mem_texture");
    return flags.bytes.count ? text_string(&flags) + strlen(" | ") : "mem_flags::mem_none";
}

static void add_memory_fence(Emitter *e, SpvScope scope, uint32_t semantics)
{
    if (!(semantics & MEMORY_SEMANTICS) || scope == SpvScopeInvocation)
        return;
    metal_need(e, METAL_NEEDS_FENCES);
    const char *reach = scope == SpvScopeSubgroup ? "simdgroup" : "threadgroup";
    if (scope != SpvScopeSubgroup && scope != SpvScopeWorkgroup && (semantics & RESOURCE_SEMANTICS))
        reach = "device";
    emit_line(e, emit_format(e, "atomic_thread_fence(%s, memory_order_seq_cst, thread_scope_%s)",
                             memory_flags(e, semantics), reach));
}

/* What barriers that follow one another ask for together. A wider scope has a lower number, but for the queue's. */
typedef struct BarrierRun {
    SpvScope waits, reach;
    uint32_t semantics;
} BarrierRun;

static BarrierRun gather_barriers(Emitter *e, Id id)
{
    BarrierRun run = {.waits = SpvScopeInvocation, .reach = SpvScopeInvocation};
    for (;; id = emit_next(e, id)) {
        SpvOp op = emit_op(e, id);
        if (op == SpvOpLine)
            continue;
        if (op != SpvOpControlBarrier && op != SpvOpMemoryBarrier)
            return run;
        emit_mark(e, id, MARK_VISITED);
        SpvScope reach = emit_literal_operand(e, id, op == SpvOpControlBarrier);
        run.reach = MIN(run.reach, reach > SpvScopeInvocation ? SpvScopeDevice : reach);
        run.semantics |= emit_barrier_semantics(e, id);
        if (op == SpvOpControlBarrier)
            run.waits = MIN(run.waits, emit_literal_operand(e, id, 0));
    }
}

void metal_barrier(Emitter *e, Id id)
{
    if (emit_has(e, id, MARK_VISITED))
        return;
    BarrierRun run = gather_barriers(e, id);
    if (run.reach == SpvScopeSubgroup && !metal_has(e, METAL_NEEDS_FENCES))
        run.waits = MIN(run.waits, SpvScopeSubgroup);
    if (run.waits == SpvScopeInvocation) {
        add_memory_fence(e, run.reach, run.semantics);
        return;
    }
    /* A barrier orders memory only among those that wait. Other groups can only see what is coherent. */
    bool is_seen_outside = metal_state(e)->has_coherent_memory && (run.semantics & RESOURCE_SEMANTICS);
    bool needs_fences =
        run.reach < run.waits && (run.waits == SpvScopeSubgroup || is_seen_outside) && metal_has(e, METAL_NEEDS_FENCES);
    if (run.waits == SpvScopeSubgroup)
        metal_need_subgroups(e);
    if (needs_fences)
        add_memory_fence(e, run.reach, run.semantics);
    emit_line(e, emit_format(e, "%s_barrier(%s)", run.waits == SpvScopeSubgroup ? "simdgroup" : "threadgroup",
                             memory_flags(e, run.semantics)));
    if (needs_fences)
        add_memory_fence(e, run.reach, run.semantics);
}

/* Atomics. Metal's exchange may fail for no reason, and SPIR-V's may not. */

static const char metal_exchange_helper[] =
    "$T $N(%s atomic_$T* target, $T value, $T comparator) {\n"
    "    $T old = comparator;\n"
    "    while (!atomic_compare_exchange_weak_explicit(target, &old, value, memory_order_relaxed, "
    "memory_order_relaxed) &&\n"
    "           old == comparator) {}\n"
    "    return old;\n"
    "}\n\n";

static const char metal_texel_exchange_helper[] =
    "template<typename Image, typename... Position>\n"
    "$T $N(Image image, $T value, $T comparator, Position... position) {\n"
    "    $T4 old = $T4(comparator);\n"
    "    while (!image.atomic_compare_exchange_weak(position..., &old, value) && old.x == comparator) {}\n"
    "    return old.x;\n"
    "}\n\n";

/* Such as "fetch_add", from "Add". */
static const char *metal_atomic_name(const Emitter *e, const AtomicCall *call)
{
    char *name = arena_copy_text(&e->cx->arena, call->name, strlen(call->name));
    name[0] += 'a' - 'A';
    return emit_is_listed(" load store exchange ", name) ? name : emit_format(e, "fetch_%s", name);
}

static Phrase metal_texel_atomic(Emitter *e, Id id, Numeric stored)
{
    metal_need(e, METAL_NEEDS_IMAGE_ATOMICS);
    ImageAccess access = emit_texel_pointer(e, emit_operand(e, id, 0));
    if (stored.kind == NUMERIC_FLOAT || access.image[IMAGE_DIM] == SpvDimCube)
        emit_refuse(e, "an atomic operation on a cube map or an image of floats");
    const char *image = access.handles.image.text, *position = metal_texel_position(e, &access);
    AtomicCall call = emit_atomic_call(e, id, stored);
    if (call.comparator.text) {
        const char *helper = emit_helper(e, "exchange_texel", metal_texel_exchange_helper, stored);
        return ATOM(e, "%s(%s, %s, %s, %s)", helper, image, call.value.text, call.comparator.text, position);
    }
    if (call.value.text)
        position = emit_format(e, "%s, %s", position, call.value.text);
    return ATOM(e, "%s.atomic_%s(%s)%s", image, metal_atomic_name(e, &call), position,
                e->entities[id].uses ? ".x" : "");
}

/* `stored` becomes the type that the operation has. */
static Phrase metal_memory_atomic(Emitter *e, Id id, Numeric *stored)
{
    SpvOp op = emit_op(e, id);
    Id pointer = emit_operand(e, id, 0);
    const char *target = emit_atomic_target(e, pointer, stored), *space = metal_address_space(e, emit_root(e, pointer));
    if (strstr(space, "coherent")) /* which an atomic is anyway */
        space = "volatile device";
    if (op >= SpvOpAtomicSMin && op <= SpvOpAtomicUMax)
        stored->kind = op == SpvOpAtomicSMin || op == SpvOpAtomicSMax ? NUMERIC_INT : NUMERIC_UINT;
    if (stored->kind == NUMERIC_FLOAT) {
        if (strcmp(space, "threadgroup") == 0 || op == SpvOpAtomicFMinEXT || op == SpvOpAtomicFMaxEXT)
            emit_refuse(e, "an atomic minimum or maximum of floats, or an atomic float in shared memory,");
        metal_need(e, METAL_NEEDS_FLOAT_ATOMICS);
    }
    AtomicCall call = emit_atomic_call(e, id, *stored);
    target = emit_format(e, "(%s atomic_%s*)&%s", space, metal_numeric_name(e, *stored), target);
    if (call.comparator.text) {
        const char *name = emit_format(e, "exchange_%s", emit_identifier(e, space));
        name = emit_helper(e, name, emit_format(e, metal_exchange_helper, space), *stored);
        return ATOM(e, "%s(%s, %s, %s)", name, target, call.value.text, call.comparator.text);
    }
    if (call.value.text)
        target = emit_format(e, "%s, %s", target, call.value.text);
    return ATOM(e, "atomic_%s_explicit(%s, memory_order_relaxed)", metal_atomic_name(e, &call), target);
}

/* Metal's are all relaxed, so any other stands between two fences. */
Phrase metal_atomic(Emitter *e, Id id)
{
    Id pointer = emit_operand(e, id, 0);
    Numeric stored = emit_numeric(e, ssa_pointee(e->module, pointer));
    if (stored.width != 32 || stored.rows != 1)
        emit_refuse(e, "an atomic operation on a number that does not have 32 bits");
    bool is_texel = emit_op(e, pointer) == SpvOpImageTexelPointer;
    Phrase call = is_texel ? metal_texel_atomic(e, id, stored) : metal_memory_atomic(e, id, &stored);
    if (e->entities[id].uses)
        call = emit_result_from(e, id, call, stored.kind);
    uint32_t semantics = emit_literal_operand(e, id, 2);
    if (!(semantics & ORDERING_SEMANTICS) || !(semantics & MEMORY_SEMANTICS))
        return call;
    add_memory_fence(e, emit_literal_operand(e, id, 1), semantics);
    if (e->entities[id].uses)
        emit_name_value(e, id, call);
    else
        emit_line(e, call.text);
    add_memory_fence(e, emit_literal_operand(e, id, 1), semantics);
    return (Phrase){0};
}
