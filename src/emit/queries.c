/* Questions about the module, and the error for what a target lacks. */
#include "emit/emitter.h"

Numeric emit_numeric(const Emitter *e, Id type)
{
    Numeric numeric = {.rows = 1, .columns = 1};
    if (emit_op(e, type) == SpvOpTypeMatrix) {
        numeric.columns = (uint8_t)emit_operand(e, type, 1);
        type = emit_operand(e, type, 0);
    }
    if (emit_op(e, type) == SpvOpTypeVector) {
        numeric.rows = (uint8_t)emit_operand(e, type, 1);
        type = emit_operand(e, type, 0);
    }
    switch (emit_op(e, type)) {
    case SpvOpTypeBool: numeric.kind = NUMERIC_BOOL; break;
    case SpvOpTypeInt: numeric.kind = emit_operand(e, type, 1) ? NUMERIC_INT : NUMERIC_UINT; break;
    case SpvOpTypeFloat: numeric.kind = NUMERIC_FLOAT; break;
    default: return numeric;
    }
    if (numeric.rows > 4 || (numeric.kind == NUMERIC_FLOAT && emit_count(e, type) > 1))
        emit_refuse(e, numeric.rows > 4 ? "long vectors" : "floats that are not IEEE's");
    numeric.width = (uint8_t)(numeric.kind == NUMERIC_BOOL ? 32 : emit_operand(e, type, 0));
    return numeric;
}

Numeric emit_numeric_of(const Emitter *e, Id value)
{
    Id type = emit_type_of(e, value);
    return type ? emit_numeric(e, type) : (Numeric){0};
}

Id emit_part_type(const Emitter *e, Id type, uint32_t index)
{
    return emit_operand(e, type, emit_op(e, type) == SpvOpTypeStruct ? index : 0);
}

uint32_t emit_part_count(const Emitter *e, Id type)
{
    switch (emit_op(e, type)) {
    case SpvOpTypeStruct: return emit_count(e, type);
    case SpvOpTypeVector:
    case SpvOpTypeMatrix: return emit_operand(e, type, 1);
    case SpvOpTypeArray: {
        Id length = emit_operand(e, type, 1);
        return emit_is_literal(e, length) ? (uint32_t)emit_constant_bits(e, length) : 0;
    }
    default: return 0;
    }
}

uint64_t emit_constant_bits(const Emitter *e, Id constant)
{
    SpvOp op = emit_op(e, constant);
    if (op != SpvOpConstant && op != SpvOpSpecConstant)
        return op == SpvOpConstantTrue || op == SpvOpSpecConstantTrue;
    uint64_t high = emit_count(e, constant) > 1 ? emit_operand(e, constant, 1) : 0;
    return high << 32 | emit_operand(e, constant, 0);
}

bool emit_is_literal(const Emitter *e, Id id)
{
    return emit_op(e, id) >= SpvOpConstantTrue && emit_op(e, id) <= SpvOpConstantNull;
}

uint32_t emit_literal_operand(Emitter *e, Id id, uint32_t index)
{
    if (!emit_is_literal(e, emit_operand(e, id, index)))
        emit_refuse(e, emit_format(e, "%s with an operand that is not constant", spirv_bare_name(emit_op(e, id))));
    return (uint32_t)emit_constant_bits(e, emit_operand(e, id, index));
}

bool emit_is_resource_type(const Emitter *e, Id type)
{
    SpvOp op = emit_op(e, ssa_without_arrays(e->module, type));
    return (op >= SpvOpTypeImage && op <= SpvOpTypeSampledImage) || op == SpvOpTypeAccelerationStructureKHR;
}

bool emit_is_address_type(const Emitter *e, Id type)
{
    return emit_op(e, type) == SpvOpTypePointer && emit_operand(e, type, 0) == SpvStorageClassPhysicalStorageBuffer;
}

bool emit_is_storage_buffer(const Emitter *e, Id variable)
{
    Id block = ssa_without_arrays(e->module, ssa_pointee(e->module, variable));
    SpvStorageClass storage = ssa_storage(e->module, variable);
    return storage == SpvStorageClassStorageBuffer ||
           (storage == SpvStorageClassUniform && emit_decoration(e, block, SpvDecorationBufferBlock));
}

bool emit_any_member_has(const Emitter *e, Id variable, SpvDecoration decoration)
{
    Id block = ssa_without_arrays(e->module, ssa_pointee(e->module, variable));
    for (uint32_t i = 0; emit_op(e, block) == SpvOpTypeStruct && i < emit_count(e, block); i++)
        if (emit_member_decoration(e, block, i, decoration))
            return true;
    return emit_decoration(e, variable, decoration);
}

bool emit_is_coherent(const Emitter *e, Id variable)
{
    return e->module->memory_model == SpvMemoryModelVulkan || emit_any_member_has(e, variable, SpvDecorationCoherent);
}

bool emit_is_writable(const Emitter *e, Id variable)
{
    return emit_has(e, variable, MARK_WRITTEN) ||
           !ssa_variable_has(&e->annotations, variable, SpvDecorationNonWritable);
}

Id emit_root(const Emitter *e, Id path)
{
    for (uint32_t steps = 0; emit_is_path(e, path); steps++) {
        if (steps == LIMIT_NESTING)
            fatal_at(e->cx, e->loc, E_LIMIT, "a pointer is derived in more than %d steps", LIMIT_NESTING);
        path = emit_operand(e, path, 0);
    }
    return path;
}

const uint32_t *emit_mode(const Emitter *e, SpvExecutionMode mode)
{
    FOR_EACH_STATEMENT (words, e->module->sections[SECTION_MODES])
        if (words[1] == e->entry->function && words[2] == (uint32_t)mode)
            return words + 3;
    return NULL;
}

Id emit_workgroup_size(const Emitter *e, uint32_t axis, uint32_t *size)
{
    const uint32_t *ids = emit_mode(e, SpvExecutionModeLocalSizeId);
    FOR_EACH_STATEMENT (words, e->module->sections[SECTION_DECORATIONS]) {
        if (statement_op(words) != SpvOpDecorate || words[2] != SpvDecorationBuiltIn ||
            words[3] != SpvBuiltInWorkgroupSize)
            continue;
        SpvOp op = emit_op(e, words[1]);
        if (op == SpvOpConstantComposite || op == SpvOpSpecConstantComposite)
            ids = ssa_operands(e->module, words[1]);
    }
    const uint32_t *sizes = emit_mode(e, SpvExecutionModeLocalSize);
    *size = sizes ? sizes[axis] : 1;
    if (!ids)
        return NO_ID;
    *size = (uint32_t)emit_constant_bits(e, ids[axis]);
    return emit_is_literal(e, ids[axis]) ? NO_ID : ids[axis];
}

const char *emit_enumerant(SpvOperandKind kind, uint32_t value)
{
    const SpvEntry *entry = spirv_enumerant(kind, value);
    return entry ? spirv_name(entry) : "unknown";
}

void emit_refuse(const Emitter *e, const char *what)
{
    fatal_at(e->cx, e->loc, E_UNSUPPORTED, "%s cannot be written as %s", what, e->target->name);
}

const char *emit_instruction_name(const Emitter *e, Id id)
{
    const SpvEntry *entry = spirv_instruction(emit_op(e, id));
    for (SpvExtendedSet set = SPV_SET_GLSL; emit_op(e, id) == SpvOpExtInst && set < SPV_SET_COUNT; set++)
        if (e->module->sets[set] == emit_operand(e, id, 0))
            entry = spirv_extended_instruction(set, emit_operand(e, id, 1));
    return entry ? spirv_name(entry) : "an unknown instruction";
}

void emit_refuse_instruction(const Emitter *e, Id id)
{
    emit_refuse(e, emit_instruction_name(e, id));
}

bool emit_is_specialized(const Emitter *e, Id id)
{
    return emit_op(e, id) >= SpvOpSpecConstantTrue && emit_op(e, id) <= SpvOpSpecConstantOp;
}

bool emit_is_resource(const Emitter *e, Id variable)
{
    switch (ssa_storage(e->module, variable)) {
    case SpvStorageClassUniformConstant:
    case SpvStorageClassUniform:
    case SpvStorageClassStorageBuffer:
    case SpvStorageClassPushConstant:
    case SpvStorageClassShaderRecordBufferKHR: return true;
    default: return false;
    }
}
