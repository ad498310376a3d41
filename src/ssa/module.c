#include "ssa/module.h"

#include "base/bounds.h"
#include "base/map.h"
#include "spirv/literal.h"

Module *ssa_new_module(Context *cx, uint32_t version, uint32_t size_hint)
{
    Module *module = NEW(cx, Module);
    module->cx = cx;
    module->version = version;
    module->addressing = SpvAddressingModelLogical;
    module->memory_model = SpvMemoryModelGLSL450;
    RESERVE(cx, module->insts, size_hint);
    RESERVE(cx, module->operands, 2 * (size_t)size_hint);
    RESERVE(cx, module->sections[SECTION_NAMES], size_hint);
    RESERVE(cx, module->sections[SECTION_DECORATIONS], size_hint / 2);
    PUSH(cx, module->insts, (Inst){0}); /* NO_ID */
    return module;
}

#define DETACH(cx, array)                                                                                              \
    ((array).items = arena_copy(&(cx)->arena, (array).items, (array).count * sizeof *(array).items),                   \
     (array).capacity = (array).count)

Module ssa_copy_module(const Module *module)
{
    Context *cx = module->cx;
    Module copy = *module;
    DETACH(cx, copy.insts);
    DETACH(cx, copy.operands);
    DETACH(cx, copy.capabilities);
    DETACH(cx, copy.extensions);
    DETACH(cx, copy.origins);
    DETACH(cx, copy.entry_points);
    FOR_EACH (SsaEntryPoint, entry, copy.entry_points)
        DETACH(cx, entry->interface);
    for (Section section = 0; section < SECTION_COUNT; section++)
        DETACH(cx, copy.sections[section]);
    DETACH(cx, copy.functions);
    FOR_EACH (SsaFunction *, function, copy.functions)
        *function = arena_copy(&cx->arena, *function, sizeof **function);
    copy.interned.slots = arena_copy(&cx->arena, copy.interned.slots, copy.interned.capacity * sizeof(Id));
    return copy;
}

#undef DETACH

static void check_word_count(Module *module, size_t words)
{
    if (UNLIKELY(words > SPV_MAX_INSTRUCTION_WORDS))
        fatal_at(module->cx, module->loc, E_LIMIT, "this needs an instruction longer than SPIR-V's limit of %d words",
                 SPV_MAX_INSTRUCTION_WORDS);
}

static inline Id add_inst(Module *module, SpvOp op, Id type, const uint32_t *operands, uint32_t count)
{
    Id id = module->insts.count++;
    uint32_t first = module->operands.count;
    module->operands.count = first + count;
    module->insts.items[id] =
        (Inst){.op = (uint16_t)op, .count = (uint16_t)count, .type = type, .first = first, .loc = module->loc};
    uint32_t *out = module->operands.items + first;
    for (size_t i = 0; i < count; i++)
        out[i] = operands[i];
    return id;
}

/* Out of line so that ssa_new makes only a tail call, and saves no registers. */
static NO_INLINE Id make_room_and_add_inst(Module *module, SpvOp op, Id type, const uint32_t *operands, uint32_t count)
{
    check_word_count(module, (size_t)count + 3);
    if (module->insts.count > LIMIT_IDS)
        fatal_at(module->cx, module->loc, E_LIMIT, "the module needs more than SPIR-V's limit of %d ids", LIMIT_IDS);
    RESERVE_AND_RECYCLE(module->cx, module->insts, 1);
    RESERVE(module->cx, module->operands, count);
    return add_inst(module, op, type, operands, count);
}

Id ssa_new(Module *module, SpvOp op, Id type, const uint32_t *operands, uint32_t count)
{
    Id id = module->insts.count;
    if (UNLIKELY(id == module->insts.capacity || id > LIMIT_IDS ||
                 count > module->operands.capacity - module->operands.count || count > SPV_MAX_INSTRUCTION_WORDS - 3))
        return make_room_and_add_inst(module, op, type, operands, count);
    return add_inst(module, op, type, operands, count);
}

void ssa_set_operands(Module *module, Id id, const uint32_t *operands, uint32_t count)
{
    Inst *inst = ssa_inst(module, id);
    if (count > inst->count) {
        check_word_count(module, (size_t)count + 3);
        RESERVE(module->cx, module->operands, count);
        inst->first = module->operands.count;
        module->operands.count += count;
    }
    inst->count = (uint16_t)count;
    if (count)
        memmove(ssa_operands(module, id), operands, count * sizeof *operands);
}

Id ssa_add_global(Module *module, SpvOp op, Id type, const uint32_t *operands, uint32_t count)
{
    return ssa_append(module, &module->globals, ssa_new(module, op, type, operands, count));
}

/* The slot that holds an equal instruction, or the empty one where it belongs. */
static ALWAYS_INLINE Id *intern_slot(const Module *module, uint32_t op, Id type, const uint32_t *operands,
                                     uint32_t count)
{
    uint64_t hash = hash_mix(0, (uint64_t)op << 32 | type);
    for (uint32_t i = 0; i < count; i++)
        hash = hash_mix(hash, operands[i]);

    for (uint32_t at = (uint32_t)(hash >> 32);; at++) {
        Id *slot = &module->interned.slots[at & (module->interned.capacity - 1)];
        if (!*slot)
            return slot;
        const Inst *inst = ssa_inst(module, *slot);
        if (inst->op != op || inst->type != type || inst->count != count)
            continue;
        const uint32_t *known = ssa_operands(module, *slot);
        uint32_t same = 0;
        while (same < count && known[same] == operands[same])
            same++;
        if (same == count)
            return slot;
    }
}

static void rehash_interned(Module *module, uint32_t capacity)
{
    const Id *old = module->interned.slots;
    uint32_t old_capacity = module->interned.capacity;
    module->interned.capacity = capacity;
    module->interned.is_stale = false;
    module->interned.slots = NEW_ARRAY(module->cx, Id, module->interned.capacity);
    for (uint32_t i = 0; i < old_capacity; i++) {
        if (old[i]) {
            const Inst *inst = ssa_inst(module, old[i]);
            *intern_slot(module, inst->op, inst->type, ssa_operands(module, old[i]), inst->count) = old[i];
        }
    }
}

static NO_INLINE void make_room_to_intern(Module *module)
{
    if (2 * module->interned.count >= module->interned.capacity)
        rehash_interned(module, MAX(4 * module->interned.capacity, 256));
    else
        rehash_interned(module, module->interned.capacity);
}

static ALWAYS_INLINE Id intern_inst(Module *module, SpvOp op, Id type, const uint32_t *operands, uint32_t count)
{
    if (UNLIKELY(2 * module->interned.count >= module->interned.capacity || module->interned.is_stale))
        make_room_to_intern(module);
    Id *slot = intern_slot(module, op, type, operands, count);
    if (!*slot) {
        *slot = ssa_add_global(module, op, type, operands, count);
        module->interned.count++;
    }
    return *slot;
}

Id ssa_intern(Module *module, SpvOp op, Id type, const uint32_t *operands, uint32_t count)
{
    return intern_inst(module, op, type, operands, count);
}

Id ssa_word_constant(Module *module, Id type, uint32_t word)
{
    return intern_inst(module, SpvOpConstant, type, &word, 1);
}

Id ssa_pointer_type(Module *module, SpvStorageClass storage, Id pointee)
{
    return intern_inst(module, SpvOpTypePointer, NO_ID, WORDS(storage, pointee));
}

/* The instruction in the list whose one operand is the text, added if it is new. */
static Id text_instruction(Module *module, InstList *list, SpvOp op, const char *text)
{
    Words words = {0};
    ssa_encode_string(module->cx, &words, text);
    FOR_EACH_INST (module, id, *list)
        if (ssa_inst(module, id)->count == words.count &&
            memcmp(ssa_operands(module, id), words.items, words.count * sizeof(uint32_t)) == 0)
            return id;
    return ssa_append(module, list, ssa_new(module, op, NO_ID, words.items, words.count));
}

Id ssa_import(Module *module, SpvExtendedSet set)
{
    if (!module->sets[set])
        module->sets[set] = text_instruction(module, &module->imports, SpvOpExtInstImport, spirv_set_name(set));
    return module->sets[set];
}

Id ssa_import_named(Module *module, const char *name)
{
    SpvExtendedSet set = spirv_set_named(name);
    return set ? ssa_import(module, set) : text_instruction(module, &module->imports, SpvOpExtInstImport, name);
}

Id ssa_string(Module *module, const char *text)
{
    return text_instruction(module, &module->strings, SpvOpString, text);
}

bool ssa_has_extension(const Module *module, const char *name)
{
    FOR_EACH (const char *, extension, module->extensions)
        if (strcmp(*extension, name) == 0)
            return true;
    return false;
}

spry_stage ssa_stage_of(SpvExecutionModel model)
{
    switch (model) {
    case SpvExecutionModelVertex: return SPRY_STAGE_VERTEX;
    case SpvExecutionModelTessellationControl: return SPRY_STAGE_TESS_CONTROL;
    case SpvExecutionModelTessellationEvaluation: return SPRY_STAGE_TESS_EVALUATION;
    case SpvExecutionModelGeometry: return SPRY_STAGE_GEOMETRY;
    case SpvExecutionModelFragment: return SPRY_STAGE_FRAGMENT;
    case SpvExecutionModelGLCompute: return SPRY_STAGE_COMPUTE;
    case SpvExecutionModelTaskNV:
    case SpvExecutionModelTaskEXT: return SPRY_STAGE_TASK;
    case SpvExecutionModelMeshNV:
    case SpvExecutionModelMeshEXT: return SPRY_STAGE_MESH;
    case SpvExecutionModelRayGenerationKHR: return SPRY_STAGE_RAY_GENERATION;
    case SpvExecutionModelIntersectionKHR: return SPRY_STAGE_INTERSECTION;
    case SpvExecutionModelAnyHitKHR: return SPRY_STAGE_ANY_HIT;
    case SpvExecutionModelClosestHitKHR: return SPRY_STAGE_CLOSEST_HIT;
    case SpvExecutionModelMissKHR: return SPRY_STAGE_MISS;
    case SpvExecutionModelCallableKHR: return SPRY_STAGE_CALLABLE;
    default: return SPRY_STAGE_INFER;
    }
}

bool ssa_is_terminator(SpvOp op)
{
    switch (op) {
    case SpvOpBranch:
    case SpvOpBranchConditional:
    case SpvOpSwitch:
    case SpvOpReturn:
    case SpvOpReturnValue:
    case SpvOpKill:
    case SpvOpTerminateInvocation:
    case SpvOpIgnoreIntersectionKHR:
    case SpvOpTerminateRayKHR:
    case SpvOpEmitMeshTasksEXT:
    case SpvOpAbortKHR:
    case SpvOpUnreachable: return true;
    default: return false;
    }
}

bool ssa_is_atomic(SpvOp op)
{
    return (op >= SpvOpAtomicLoad && op <= SpvOpAtomicXor) || op == SpvOpAtomicFAddEXT || op == SpvOpAtomicFMinEXT ||
           op == SpvOpAtomicFMaxEXT;
}

/* Extensions put their types and constants among all other opcodes. */
static inline bool is_extension_named(SpvOp op, const char *prefix)
{
    const SpvEntry *entry = op >= SpvOpTypePipeStorage ? spirv_instruction(op) : NULL;
    return entry && starts_with(spirv_name(entry), prefix);
}

bool ssa_declares_type(SpvOp op)
{
    return (op >= SpvOpTypeVoid && op <= SpvOpTypePipe) || is_extension_named(op, "OpType");
}

bool ssa_declares_constant(SpvOp op)
{
    return (op >= SpvOpConstantTrue && op <= SpvOpSpecConstantOp) || is_extension_named(op, "OpConstant") ||
           is_extension_named(op, "OpSpecConstant");
}

void ssa_add_statement(Module *module, Section section, SpvOp op, const uint32_t *operands, uint32_t count)
{
    Words *words = &module->sections[section];
    RESERVE(module->cx, *words, count + 1);
    uint32_t *out = words->items + words->count;
    out[0] = (count + 1) << SpvWordCountShift | op;
    for (uint32_t i = 0; i < count; i++)
        out[i + 1] = operands[i];
    words->count += count + 1;
}

void ssa_copy_statement(Module *module, Section section, const uint32_t *words)
{
    ssa_add_statement(module, section, statement_op(words), words + 1, statement_size(words) - 1);
}

void ssa_add_text_statement(Module *module, Section section, SpvOp op, const uint32_t *operands, uint32_t count,
                            const char *text)
{
    Words *words = &module->sections[section];
    uint32_t start = words->count;
    ssa_add_statement(module, section, op, operands, count);
    ssa_encode_string(module->cx, words, text);
    words->items[start] = (words->count - start) << SpvWordCountShift | op;
}

void ssa_encode_string(Context *cx, Words *words, const char *text)
{
    if (strlen(text) > LIMIT_STRING_BYTES)
        fatal_at(cx, NO_LOC, E_LIMIT, "a string is longer than SPIR-V's limit of %d bytes", LIMIT_STRING_BYTES);
    spirv_encode_string(cx, words, text);
}

Id ssa_without_arrays(const Module *module, Id type)
{
    while (ssa_op(module, type) == SpvOpTypeArray || ssa_op(module, type) == SpvOpTypeRuntimeArray)
        type = ssa_operands(module, type)[0];
    return type;
}

Id ssa_root_pointer(const Module *module, Id pointer)
{
    while (ssa_op(module, pointer) == SpvOpAccessChain || ssa_op(module, pointer) == SpvOpImageTexelPointer)
        pointer = ssa_operands(module, pointer)[0];
    return pointer;
}

bool ssa_selects_descriptor(const Module *module, Id chain)
{
    Id pointer_type = ssa_type(module, ssa_operands(module, chain)[0]);
    if (ssa_inst(module, chain)->count < 2 || ssa_op(module, pointer_type) != SpvOpTypePointer)
        return false;
    const uint32_t *pointer = ssa_operands(module, pointer_type);
    SpvOp pointee = ssa_op(module, pointer[1]);
    if (pointee != SpvOpTypeArray && pointee != SpvOpTypeRuntimeArray)
        return false;
    bool is_buffer = pointer[0] == SpvStorageClassUniform || pointer[0] == SpvStorageClassStorageBuffer;
    return pointer[0] == SpvStorageClassUniformConstant ||
           (is_buffer && ssa_op(module, ssa_operands(module, chain)[0]) == SpvOpVariable);
}
