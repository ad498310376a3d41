/* Marks how each variable is used, and finds the pointer parameters that were values in the source.
 *
 * Compilers pass a value by storing it in a variable that is made for the call. Where every call does so, or the
 * function never writes the parameter, it is passed by value, and such a variable gives way to what was stored in it.
 * The entities' `uses`, `position` and `block` hold a variable's mentions, its store and its block until scheduling. */
#include "emit/emitter.h"

static bool is_pointer_value(const Emitter *e, Id id)
{
    return emit_type_of(e, id) && emit_op(e, emit_type_of(e, id)) == SpvOpTypePointer;
}

static Id first_parameter(const Emitter *e, Id call)
{
    return e->entities[emit_operand(e, call, 0)].position;
}

static void mark_with_sampler(Emitter *e, Id sampled_image, Mark mark)
{
    emit_mark(e, emit_root(e, sampled_image), mark);
    while (emit_op(e, sampled_image) == SpvOpCopyObject)
        sampled_image = emit_operand(e, sampled_image, 0);
    if (emit_op(e, sampled_image) == SpvOpSampledImage)
        emit_mark(e, emit_root(e, emit_operand(e, sampled_image, 1)), mark);
}

static void mark_arguments(Emitter *e, Id call)
{
    Id parameter = first_parameter(e, call);
    for (uint32_t i = 1; i < emit_count(e, call); i++, parameter = emit_next(e, parameter)) {
        Mark passed_on = e->entities[parameter].marks & (MARK_READ | MARK_WRITTEN | MARK_COMPARES | MARK_FILTERS);
        mark_with_sampler(e, emit_operand(e, call, i), passed_on);
    }
}

static void mark_image_access(Emitter *e, Id id)
{
    SpvOp op = emit_op(e, id);
    Id image = emit_operand(e, id, 0);
    if (op == SpvOpImageWrite || op == SpvOpImageRead || op == SpvOpImageSparseRead)
        emit_mark(e, emit_root(e, image), op == SpvOpImageWrite ? MARK_WRITTEN : MARK_READ);
    else if (emit_op(e, emit_type_of(e, image)) == SpvOpTypeSampledImage)
        mark_with_sampler(e, image, emit_compares_depth(op) ? MARK_COMPARES : MARK_FILTERS);
}

static void mark_access(Emitter *e, SpvOp op, Id pointer)
{
    Id root = emit_root(e, pointer);
    Mark marks = op == SpvOpLoad || op == SpvOpArrayLength ? MARK_READ : MARK_READ | MARK_WRITTEN;
    emit_mark(e, root, ssa_is_atomic(op) ? marks | MARK_ATOMIC : marks);
    if (emit_is_port(e, root) &&
        emit_op(e, ssa_without_arrays(e->module, ssa_pointee(e->module, root))) == SpvOpTypeStruct)
        map_at(e->cx, &e->used_members, (uint64_t)root << 32 | emit_builtin_member(e, pointer))->number = true;
}

static bool has_no_name(const Emitter *e, Id id)
{
    Id type = emit_type_of(e, id);
    switch (emit_op(e, id)) {
    case SpvOpAccessChain:
    case SpvOpInBoundsAccessChain:
    case SpvOpImageTexelPointer:
    case SpvOpSampledImage:
    case SpvOpImage: return true;
    case SpvOpLoad: return emit_is_resource_type(e, type);
    case SpvOpCopyObject:
        return emit_is_resource_type(e, type) ||
               (emit_op(e, type) == SpvOpTypePointer && !emit_is_address_type(e, type));
    default: return false;
    }
}

/* Both halves of a shuffle are often one vector, and all the components of a vector one scalar. It is spelt once. */
static uint32_t repeated_operands(const Emitter *e, Id id)
{
    if (emit_op(e, id) == SpvOpCompositeConstruct && emit_distinct_parts(e, id) < emit_count(e, id))
        return BIT(1) | BIT(2) | BIT(3);
    return emit_op(e, id) == SpvOpVectorShuffle && emit_operand(e, id, 0) == emit_operand(e, id, 1) ? BIT(1) : 0;
}

static void survey_instruction(Emitter *e, Id id, Id block)
{
    const Inst *inst = ssa_inst(e->module, id);
    const uint32_t *operands = ssa_operands(e->module, id);
    uint32_t literals = ssa_literal_operands(e->module, id);
    e->loc = inst->loc;
    if (literals == UNKNOWN_OPERANDS)
        emit_refuse_instruction(e, id);
    e->entities[id].literals = literals | repeated_operands(e, id);
    e->entities[id].block = block;
    if (emit_only_computes(inst->op))
        return;
    if (inst->op == SpvOpSelectionMerge || inst->op == SpvOpLoopMerge ||
        (!e->entities[block].position && !inst->type && ssa_is_terminator(inst->op)))
        e->entities[block].position = id;
    if (has_no_name(e, id))
        emit_mark(e, id, MARK_PATH);
    bool accesses = inst->op != SpvOpFunctionCall && !emit_is_path(e, id);
    for (uint32_t i = 0, count = inst->count; i < count; i++) {
        if (ssa_is_literal(literals, i) || !is_pointer_value(e, operands[i]))
            continue;
        Entity *entity = &e->entities[operands[i]];
        if (emit_op(e, operands[i]) == SpvOpVariable && entity->uses++ == 0 && inst->op == SpvOpStore && i == 0)
            entity->position = id;
        if (accesses)
            mark_access(e, inst->op, operands[i]);
    }
    if (emit_accesses_image(emit_op(e, id)))
        mark_image_access(e, id);
    if (emit_op(e, id) == SpvOpFunctionCall)
        mark_arguments(e, id);
}

/* The store that fills a variable which exists only for this call, or NO_ID. */
static Id scratch_store(const Emitter *e, Id call, Id argument)
{
    const Entity *variable = &e->entities[argument];
    if (emit_op(e, argument) != SpvOpVariable || ssa_is_global_variable(e->module, argument) || variable->uses != 2)
        return NO_ID;
    Id store = variable->position;
    return store && e->entities[store].block == e->entities[call].block ? store : NO_ID;
}

static void keep_written_pointers(Emitter *e, Id call)
{
    Id parameter = first_parameter(e, call);
    for (uint32_t i = 1; i < emit_count(e, call); i++, parameter = emit_next(e, parameter))
        if (emit_has(e, parameter, MARK_WRITTEN) && !scratch_store(e, call, emit_operand(e, call, i)))
            emit_unmark(e, parameter, MARK_BY_VALUE);
}

static void pass_stored_values(Emitter *e, Id call)
{
    Id parameter = first_parameter(e, call);
    for (uint32_t i = 1; i < emit_count(e, call); i++, parameter = emit_next(e, parameter)) {
        Id argument = emit_operand(e, call, i), store = scratch_store(e, call, argument);
        if (!store || !emit_has(e, parameter, MARK_BY_VALUE))
            continue;
        const char *name = ssa_name(&e->annotations, argument);
        if (*name && !starts_with(name, "param"))
            continue;
        ssa_operands(e->module, call)[i] = emit_operand(e, store, 1);
        ssa_inst(e->module, store)->op = SpvOpNop;
        ssa_inst(e->module, store)->count = 0;
    }
}

void emit_survey_memory(Emitter *e)
{
    Words calls = {0};
    FOR_EACH (SsaFunction *, function, e->functions) {
        e->entities[(*function)->id].position = (*function)->parameters.first;
        FOR_EACH_INST (e->module, parameter, (*function)->parameters)
            if (is_pointer_value(e, parameter) && ssa_storage(e->module, parameter) == SpvStorageClassFunction &&
                emit_op(e, ssa_pointee(e->module, parameter)) != SpvOpTypeRayQueryKHR)
                emit_mark(e, parameter, MARK_BY_VALUE);
        Id block = NO_ID;
        FOR_EACH_INST (e->module, id, (*function)->body) {
            block = emit_op(e, id) == SpvOpLabel ? id : block;
            survey_instruction(e, id, block);
            if (emit_op(e, id) == SpvOpFunctionCall)
                PUSH(e->cx, calls, id);
        }
    }
    FOR_EACH (const Id, call, calls)
        keep_written_pointers(e, *call);
    FOR_EACH (const Id, call, calls)
        pass_stored_values(e, *call);
    e->loc = NO_LOC;
}
