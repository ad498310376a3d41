/* Decides which values are spelt out where they are used, and which are named where they are computed.
 *
 * A value moves to its use if that is in the same block and nothing in between writes what it reads. Memory is a set
 * of 64 bits: variables share the bits in turn, which at worst gives a value a name that it could have done without. */
#include "emit/emitter.h"

enum {
    MEMORY_SHARED,      /* buffers, images and whatever else may have two names */
    MEMORY_INVOCATIONS, /* which invocations run together, as derivatives and subgroup operations see it */
    MEMORY_FIRST_GLOBAL,
    MEMORY_FIRST_LOCAL = 20,
    MEMORY_BITS = 64,
};

#define MEMORY(bit) ((uint64_t)1 << (bit))
#define ALL_GLOBAL_MEMORY (MEMORY(MEMORY_FIRST_LOCAL) - 1)

typedef struct Scheduler {
    Emitter *e;
    Id function, block;
    uint32_t position, local_count;
    uint32_t last_write[MEMORY_BITS]; /* positions, by first_memory */
    uint32_t latest_write;
    Words work;
} Scheduler;

static bool is_convergent_op(SpvOp op)
{
    return (op >= SpvOpDPdx && op <= SpvOpFwidthCoarse) || op == SpvOpImageQueryLod || emit_has_implicit_lod(op) ||
           (op >= SpvOpGroupNonUniformElect && op <= SpvOpGroupNonUniformQuadSwap) ||
           (op >= SpvOpSubgroupBallotKHR && op <= SpvOpSubgroupReadInvocationKHR) || op == SpvOpIsHelperInvocationEXT ||
           op == SpvOpGroupNonUniformQuadAllKHR || op == SpvOpGroupNonUniformQuadAnyKHR;
}

static bool does_more_than_compute(const Emitter *e, Id id)
{
    SpvOp op = emit_op(e, id);
    Id type = emit_type_of(e, id);
    if (!type || emit_op(e, type) == SpvOpTypeVoid || ssa_is_atomic(op))
        return true;
    switch (op) {
    case SpvOpFunctionCall: return emit_has(e, emit_operand(e, id, 0), MARK_EFFECT);
    case SpvOpExtInst: return emit_operand(e, id, 1) == GLSLstd450Modf || emit_operand(e, id, 1) == GLSLstd450Frexp;
    case SpvOpLoad: return emit_count(e, id) > 1 && (emit_operand(e, id, 1) & SpvMemoryAccessVolatileMask);
    case SpvOpReportIntersectionKHR:
    case SpvOpRayQueryProceedKHR:
    case SpvOpReadClockKHR: return true;
    default: return false;
    }
}

static inline bool is_spelt_operand(const Emitter *e, Id id, uint32_t index)
{
    return !ssa_is_literal(e->entities[id].literals, index);
}

static void count_operands(Emitter *e, Id id)
{
    const uint32_t *operands = ssa_operands(e->module, id);
    for (uint32_t i = 0, count = emit_count(e, id), literals = e->entities[id].literals; i < count; i++)
        if (!ssa_is_literal(literals, i))
            e->entities[operands[i]].uses++;
}

/* Going backwards, what only dead code uses is found dead too. */
static void count_live_uses(Scheduler *s, const SsaFunction *function)
{
    Emitter *e = s->e;
    FOR_EACH_INST (e->module, id, function->body) {
        if (emit_op(e, id) == SpvOpPhi)
            count_operands(e, id);
        else
            PUSH(e->cx, s->work, id);
    }
    while (s->work.count) {
        Id id = POP(s->work);
        if (!emit_only_computes(emit_op(e, id)) && does_more_than_compute(e, id))
            emit_mark(e, id, MARK_EFFECT);
        if (e->entities[id].uses || emit_has(e, id, MARK_EFFECT))
            count_operands(e, id);
    }
}

static uint64_t memory_of_variable(Scheduler *s, Id root)
{
    const Emitter *e = s->e;
    switch (ssa_storage(e->module, root)) {
    case SpvStorageClassFunction:
        return MEMORY(MEMORY_FIRST_LOCAL + s->local_count++ % (MEMORY_BITS - MEMORY_FIRST_LOCAL));
    case SpvStorageClassPrivate:
    case SpvStorageClassOutput: return MEMORY(MEMORY_FIRST_GLOBAL + root % (MEMORY_FIRST_LOCAL - MEMORY_FIRST_GLOBAL));
    case SpvStorageClassUniform: return emit_is_storage_buffer(e, root) ? MEMORY(MEMORY_SHARED) : 0;
    case SpvStorageClassUniformConstant:
    case SpvStorageClassPushConstant: return 0;
    case SpvStorageClassInput: {
        const uint32_t *builtin = emit_decoration(e, root, SpvDecorationBuiltIn);
        bool changes = builtin && (*builtin == SpvBuiltInHelperInvocation || *builtin == SpvBuiltInRayTmaxKHR);
        return changes ? MEMORY(MEMORY_SHARED) : 0;
    }
    default: return MEMORY(MEMORY_SHARED);
    }
}

/* A variable's `reads` is the memory that it is. */
static uint64_t memory_behind(Scheduler *s, Id pointer)
{
    Emitter *e = s->e;
    Id type = emit_type_of(e, pointer);
    if (!type || emit_op(e, type) != SpvOpTypePointer)
        return 0;
    Id root = emit_root(e, pointer);
    bool is_variable = emit_op(e, root) == SpvOpVariable || emit_op(e, root) == SpvOpFunctionParameter;
    if (!is_variable || emit_is_address_type(e, type) || emit_op(e, pointer) == SpvOpImageTexelPointer)
        return MEMORY(MEMORY_SHARED);
    if (!e->entities[root].reads)
        e->entities[root].reads = memory_of_variable(s, root);
    return e->entities[root].reads;
}

/* A path can have no name, so its indices get one. */
static void require_name(Scheduler *s, Id value)
{
    Emitter *e = s->e;
    PUSH(e->cx, s->work, value);
    while (s->work.count) {
        Id id = POP(s->work);
        if (!e->entities[id].block || emit_has(e, id, MARK_NAMED))
            continue;
        emit_mark(e, id, MARK_NAMED);
        for (uint32_t i = 0; emit_is_path(e, id) && i < emit_count(e, id); i++)
            if (is_spelt_operand(e, id, i))
                PUSH(e->cx, s->work, emit_operand(e, id, i));
    }
}

/* A number below MEMORY_BITS that only the lowest of these bits has, by a de Bruijn sequence. */
static uint32_t first_memory(uint64_t memory)
{
    return (uint32_t)(((memory & (0 - memory)) * 0x03F79D71B4CB0A89U) >> 58);
}

static bool is_overwritten(const Scheduler *s, const Entity *value)
{
    for (uint64_t reads = s->latest_write > value->position ? value->reads : 0; reads; reads &= reads - 1)
        if (s->last_write[first_memory(reads)] > value->position)
            return true;
    return false;
}

/* Returns the memory that the user comes to read. A conditional use may be skipped by some invocations. */
static uint64_t schedule_use(Scheduler *s, Id value, bool is_conditional)
{
    Emitter *e = s->e;
    const Entity *entity = &e->entities[value];
    if (!entity->block || emit_op(e, value) == SpvOpLabel || emit_has(e, value, MARK_NAMED))
        return 0;
    bool diverges = is_conditional && (entity->reads & MEMORY(MEMORY_INVOCATIONS));
    if (entity->block == s->block && !diverges && !is_overwritten(s, entity))
        return entity->reads;
    require_name(s, value);
    return 0;
}

static void schedule_phi_sources(Scheduler *s, Id terminator)
{
    const Emitter *e = s->e;
    LabelOperands labels = ssa_label_operands(e->module, terminator);
    for (uint32_t i = 0; i < labels.count; i++) {
        Id target = *ssa_label_at(labels, i);
        for (Id phi = emit_next(e, target); emit_op(e, phi) == SpvOpPhi; phi = emit_next(e, phi))
            schedule_use(s, emit_phi_source(s->e, phi, s->block), labels.count > 1);
    }
}

static bool is_cheap(const Emitter *e, Id id)
{
    SpvOp op = emit_op(e, id);
    if (op != SpvOpLoad && op != SpvOpCompositeExtract && !emit_is_path(e, id))
        return false;
    if (op == SpvOpLoad && emit_reads_shared_memory(e, id))
        return false;
    for (uint32_t i = 0; i < emit_count(e, id); i++) {
        Id operand = emit_operand(e, id, i);
        if (is_spelt_operand(e, id, i) && e->entities[operand].block && !emit_has(e, operand, MARK_CHEAP | MARK_NAMED))
            return false;
    }
    return true;
}

static void note_effect(Scheduler *s, Id id, uint64_t pointed_to)
{
    Emitter *e = s->e;
    SpvOp op = emit_op(e, id);
    if (op == SpvOpNop || op == SpvOpLine || op == SpvOpNoLine || (op >= SpvOpLoopMerge && op <= SpvOpSwitch) ||
        op == SpvOpReturn || op == SpvOpReturnValue || op == SpvOpUnreachable)
        return;
    uint64_t written = op == SpvOpStore ? pointed_to : pointed_to | ALL_GLOBAL_MEMORY;
    if (written & ALL_GLOBAL_MEMORY)
        emit_mark(e, s->function, MARK_EFFECT);
    s->latest_write = s->position;
    for (; written; written &= written - 1)
        s->last_write[first_memory(written)] = s->position;
}

static uint64_t memory_read_by(const Emitter *e, Id id)
{
    SpvOp op = emit_op(e, id);
    if (op == SpvOpFunctionCall) {
        bool is_convergent = emit_has(e, emit_operand(e, id, 0), MARK_CONVERGENT);
        return is_convergent ? ALL_GLOBAL_MEMORY : ALL_GLOBAL_MEMORY & ~MEMORY(MEMORY_INVOCATIONS);
    }
    if (op == SpvOpImageRead || op == SpvOpImageSparseRead)
        return MEMORY(MEMORY_SHARED);
    return is_convergent_op(op) ? MEMORY(MEMORY_INVOCATIONS) : 0;
}

static void schedule_instruction(Scheduler *s, Id id)
{
    Emitter *e = s->e;
    SpvOp op = emit_op(e, id);
    Entity *entity = &e->entities[id];
    bool accesses = !emit_only_computes(op) && !emit_is_path(e, id);
    bool skips = op == SpvOpSelect || op == SpvOpLogicalAnd || op == SpvOpLogicalOr;
    uint64_t pointed_to = 0;
    entity->position = ++s->position;
    entity->reads = accesses ? memory_read_by(e, id) : 0;
    const uint32_t *operands = ssa_operands(e->module, id);
    for (uint32_t i = 0, count = emit_count(e, id), literals = entity->literals; i < count; i++) {
        if (ssa_is_literal(literals, i))
            continue;
        entity->reads |= schedule_use(s, operands[i], skips && i > 0);
        pointed_to |= accesses ? memory_behind(s, operands[i]) : 0;
    }
    entity->reads |= pointed_to;
    if (entity->reads & MEMORY(MEMORY_INVOCATIONS))
        emit_mark(e, s->function, MARK_CONVERGENT);

    bool is_precise = ssa_inst(e->module, id)->flags & INST_NO_CONTRACTION;
    if (emit_has(e, id, MARK_EFFECT)) {
        note_effect(s, id, pointed_to);
        if (emit_type_of(e, id) && !emit_is_used_at_once(e, id))
            emit_mark(e, id, MARK_NAMED);
    } else if (is_cheap(e, id)) {
        emit_mark(e, id, MARK_CHEAP);
    } else if (entity->uses > 1 || is_precise) {
        require_name(s, id);
    }
    if (op >= SpvOpBranch && op <= SpvOpSwitch)
        schedule_phi_sources(s, id);
}

bool emit_reads_shared_memory(const Emitter *e, Id value)
{
    return e->entities[value].reads & MEMORY(MEMORY_SHARED);
}

bool emit_is_convergent(const Emitter *e, Id value)
{
    return e->entities[value].reads & MEMORY(MEMORY_INVOCATIONS);
}

bool emit_is_used_at_once(const Emitter *e, Id id)
{
    Id user = emit_next(e, id);
    if (emit_op(e, user) == SpvOpSelectionMerge)
        user = emit_next(e, user);
    if (e->entities[id].uses != 1)
        return false;
    switch (emit_op(e, user)) {
    case SpvOpStore: return emit_operand(e, user, 1) == id && emit_op(e, emit_operand(e, user, 0)) == SpvOpVariable;
    case SpvOpReturnValue:
    case SpvOpBranchConditional: return emit_operand(e, user, 0) == id;
    default: return false;
    }
}

Id emit_phi_source(Emitter *e, Id phi, Id parent)
{
    uint64_t key = (uint64_t)phi << 32;
    if (!map_get(&e->phi_sources, key | parent).number)
        for (uint32_t i = 0; i < emit_count(e, phi); i += 2)
            map_at(e->cx, &e->phi_sources, key | emit_operand(e, phi, i + 1))->number = emit_operand(e, phi, i);
    return map_get(&e->phi_sources, key | parent).number;
}

void emit_schedule(Emitter *e, const SsaFunction *function)
{
    Scheduler s = {.e = e, .function = function->id};
    FOR_EACH_INST (e->module, parameter, function->parameters)
        if (emit_has(e, parameter, MARK_WRITTEN) && !emit_has(e, parameter, MARK_BY_VALUE))
            emit_mark(e, function->id, MARK_EFFECT);
    count_live_uses(&s, function);
    FOR_EACH_INST (e->module, id, function->body) {
        if (emit_op(e, id) == SpvOpLabel)
            s.block = id;
        else if (emit_op(e, id) == SpvOpPhi)
            emit_mark(e, id, MARK_NAMED);
        else if (e->entities[id].uses || emit_has(e, id, MARK_EFFECT))
            schedule_instruction(&s, id);
    }
}
