/* What has to be known of the whole shader before anything is declared. */
#include "emit/msl/writer.h"

void metal_find_compared_types(Emitter *e)
{
    FOR_EACH (SsaFunction *, function, e->module->functions) {
        FOR_EACH_INST (e->module, id, (*function)->body) {
            if (!emit_compares_depth(emit_op(e, id)))
                continue;
            Id image = emit_operand(e, id, 0);
            map_at(e->cx, &metal_state(e)->compared_types, emit_operand(e, emit_type_of(e, image), 0))->number = true;
            if (emit_op(e, image) == SpvOpSampledImage) /* the two types may differ in what they say of depth */
                map_at(e->cx, &metal_state(e)->compared_types, emit_type_of(e, emit_operand(e, image, 0)))->number =
                    true;
        }
    }
}

static MetalRoot *root_of_operand(Emitter *e, Id id, uint32_t index)
{
    return metal_root(e, emit_root(e, emit_operand(e, id, index)), NO_MEMBER);
}

/* Vulkan's memory model says at each access what GLSL's says of a variable. */
static void note_coherent_access(Emitter *e, Id id, uint32_t mask_position)
{
    uint32_t mask = emit_count(e, id) > mask_position ? emit_operand(e, id, mask_position) : 0;
    if (!(mask & (SpvMemoryAccessVolatileMask | SpvMemoryAccessNonPrivatePointerMask)) ||
        ssa_storage(e->module, emit_operand(e, id, 0)) == SpvStorageClassWorkgroup)
        return;
    root_of_operand(e, id, 0)->is_coherent = true;
    metal_state(e)->has_coherent_memory = true;
}

static void survey_for_metal(Emitter *e, Id id)
{
    SpvOp op = emit_op(e, id);
    if (op == SpvOpArrayLength) {
        root_of_operand(e, id, 0)->is_measured = true;
    } else if (op == SpvOpLoad || op == SpvOpStore) {
        note_coherent_access(e, id, op == SpvOpLoad ? 1 : 2);
    } else if (op == SpvOpExtInst && emit_operand(e, id, 0) == e->module->sets[SPV_SET_GLSL]) {
        uint32_t number = emit_operand(e, id, 1);
        if (number >= GLSLstd450InterpolateAtCentroid && number <= GLSLstd450InterpolateAtOffset)
            root_of_operand(e, id, 2)->is_interpolated = true;
    }
}

/* The type of a value or of a variable is declared with its lengths. That of a buffer can do without. */
static void mark_declared_type(Emitter *e, Id id)
{
    bool is_own_variable = emit_op(e, id) == SpvOpVariable && !emit_is_resource(e, id);
    Id type = is_own_variable ? ssa_pointee(e->module, id) : emit_type_of(e, id);
    if (type)
        emit_mark(e, type, MARK_CONSTANT);
}

Id metal_constant_part(const Emitter *e, Id extraction, uint32_t first)
{
    Id part = emit_operand(e, extraction, first);
    if (emit_op(e, part) != SpvOpSpecConstantComposite)
        return NO_ID;
    for (uint32_t i = first + 1; i < emit_count(e, extraction); i++) {
        if (emit_op(e, part) != SpvOpSpecConstantComposite && emit_op(e, part) != SpvOpConstantComposite)
            return NO_ID;
        part = emit_operand(e, part, emit_operand(e, extraction, i));
    }
    return part;
}

static void mark_what_fixes(Emitter *e, Id id)
{
    SpvOp op = emit_op(e, id);
    bool extracts = op == SpvOpSpecConstantOp && emit_operand(e, id, 0) == SpvOpCompositeExtract;
    if (extracts && metal_constant_part(e, id, 1)) {
        emit_mark(e, metal_constant_part(e, id, 1), MARK_CONSTANT);
    } else if (op == SpvOpTypeArray || op == SpvOpTypeStruct || emit_is_specialized(e, id)) {
        uint32_t literals = ssa_literal_operands(e->module, id);
        for (uint32_t i = 0; i < emit_count(e, id); i++)
            if (!ssa_is_literal(literals, i))
                emit_mark(e, emit_operand(e, id, i), MARK_CONSTANT);
    }
}

/* Metal assumes that two buffers never overlap, so those that share a binding have to be one. */
static void note_alias(Emitter *e, Id variable, Map *by_binding)
{
    const uint32_t *set = emit_decoration(e, variable, SpvDecorationDescriptorSet);
    const uint32_t *binding = emit_decoration(e, variable, SpvDecorationBinding);
    if (!set || !binding || emit_op(e, ssa_pointee(e->module, variable)) != SpvOpTypeStruct)
        return;
    Id *first = &map_at(e->cx, by_binding, ((uint64_t)*set << 32 | *binding) | (uint64_t)1 << 63)->number;
    if (!*first) {
        *first = variable;
        return;
    }
    MetalRoot *alias = metal_root(e, variable, NO_MEMBER), *owner = metal_root(e, *first, NO_MEMBER);
    alias->owner = *first;
    owner->is_measured |= alias->is_measured;
    if (emit_has(e, variable, MARK_WRITTEN))
        emit_mark(e, *first, MARK_WRITTEN);
}

void metal_survey(Emitter *e)
{
    FOR_EACH (SsaFunction *, function, e->functions) {
        FOR_EACH_INST (e->module, id, (*function)->variables)
            mark_declared_type(e, id);
        FOR_EACH_INST (e->module, id, (*function)->body) {
            mark_declared_type(e, id);
            survey_for_metal(e, id);
        }
    }
    Words globals = {0};
    Map by_binding[2] = {0};
    FOR_EACH_INST (e->module, id, e->module->globals) {
        mark_declared_type(e, id);
        PUSH(e->cx, globals, id);
        metal_state(e)->has_coherent_memory |= metal_has_coherent_member(e, id);
        if (emit_op(e, id) == SpvOpVariable && e->entities[id].uses)
            note_alias(e, id, &by_binding[emit_is_storage_buffer(e, id)]);
        for (uint32_t i = 0; emit_op(e, id) == SpvOpTypeStruct && i < emit_count(e, id); i++)
            if (metal_holds_matrix(e, emit_operand(e, id, i)))
                map_at(e->cx, &metal_state(e)->matrix_holders, id)->number = true;
    }
    while (globals.count) {
        Id id = POP(globals);
        if (emit_has(e, id, MARK_CONSTANT))
            mark_what_fixes(e, id);
    }
}
