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

static void survey_for_metal(Emitter *e, Id id)
{
    enum {
        COHERENT_ACCESS = SpvMemoryAccessVolatileMask | SpvMemoryAccessMakePointerAvailableMask |
                          SpvMemoryAccessMakePointerVisibleMask,
    };
    SpvOp op = emit_op(e, id);
    uint32_t access = op == SpvOpLoad ? 1 : 2;
    if (op == SpvOpArrayLength) {
        root_of_operand(e, id, 0)->is_measured = true;
    } else if (op == SpvOpLoad || op == SpvOpStore) {
        if (emit_count(e, id) > access && (emit_operand(e, id, access) & COHERENT_ACCESS))
            root_of_operand(e, id, 0)->is_coherent = true;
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

static void mark_what_fixes(Emitter *e, Id id)
{
    SpvOp op = emit_op(e, id);
    if (op == SpvOpSpecConstantOp && emit_operand(e, id, 0) == SpvOpCompositeExtract && emit_count(e, id) == 3 &&
        emit_op(e, emit_operand(e, id, 1)) == SpvOpSpecConstantComposite) {
        emit_mark(e, emit_operand(e, emit_operand(e, id, 1), emit_operand(e, id, 2)), MARK_CONSTANT);
    } else if (op == SpvOpTypeArray || op == SpvOpTypeStruct || emit_is_specialized(e, id)) {
        uint32_t literals = ssa_literal_operands(e->module, id);
        for (uint32_t i = 0; i < emit_count(e, id); i++)
            if (!ssa_is_literal(literals, i))
                emit_mark(e, emit_operand(e, id, i), MARK_CONSTANT);
    }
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
    FOR_EACH_INST (e->module, id, e->module->globals) {
        mark_declared_type(e, id);
        PUSH(e->cx, globals, id);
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
