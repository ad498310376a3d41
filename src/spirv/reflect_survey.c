/* Gathers what a module says about each id: its name, decorations, value and references. */
#include "spirv/reflector.h"

static const SpvDecoration fact_decorations[FACT_COUNT] = {
    [FACT_SET] = SpvDecorationDescriptorSet,
    [FACT_BINDING] = SpvDecorationBinding,
    [FACT_LOCATION] = SpvDecorationLocation,
    [FACT_COMPONENT] = SpvDecorationComponent,
    [FACT_BUILTIN] = SpvDecorationBuiltIn,
    [FACT_SPEC_ID] = SpvDecorationSpecId,
    [FACT_OFFSET] = SpvDecorationOffset,
    [FACT_ARRAY_STRIDE] = SpvDecorationArrayStride,
    [FACT_MATRIX_STRIDE] = SpvDecorationMatrixStride,
    [FACT_INPUT_ATTACHMENT] = SpvDecorationInputAttachmentIndex,
    [FACT_ROW_MAJOR] = SpvDecorationRowMajor,
    [FACT_BUFFER_BLOCK] = SpvDecorationBufferBlock,
    [FACT_NOT_WRITABLE] = SpvDecorationNonWritable,
    [FACT_NOT_READABLE] = SpvDecorationNonReadable,
    [FACT_BLOCK] = SpvDecorationBlock,
    [FACT_INDEX] = SpvDecorationIndex,
};

Facts *reflect_member_facts(Reflector *r, uint32_t id, uint32_t member)
{
    MapValue *slot = map_at(r->cx, &r->facts, ((uint64_t)id + 1) << 32 | member);
    if (!slot->pointer)
        slot->pointer = arena_copy(&r->cx->arena, &(Facts){.name = "", .integer = SPRY_NONE}, sizeof(Facts));
    return slot->pointer;
}

Facts *reflect_facts(Reflector *r, uint32_t id)
{
    return reflect_member_facts(r, id, SPRY_NONE);
}

const char *reflect_keep(Reflector *r, const char *text)
{
    return arena_copy_text(&r->cx->result_arena, text, strlen(text));
}

static const char *name_operand(Reflector *r, const SpvInstruction *inst, uint32_t first)
{
    return reflect_keep(r, spirv_decode_string(r->cx, inst->words + first, inst->word_count - first));
}

static void note_decoration(Facts *facts, const SpvInstruction *inst, uint32_t first)
{
    for (Fact fact = 0; fact < FACT_COUNT; fact++) {
        if (inst->words[first] == (uint32_t)fact_decorations[fact]) {
            facts->known |= BIT(fact);
            facts->values[fact] = first + 1 < inst->word_count ? inst->words[first + 1] : 0;
        }
    }
}

static void apply_decoration_group(Reflector *r, const SpvInstruction *inst)
{
    const Facts *group = reflect_facts(r, inst->words[0]);
    bool is_for_members = inst->opcode == SpvOpGroupMemberDecorate;
    for (uint32_t at = 1; at < inst->word_count; at += 1U + is_for_members) {
        Facts *target = reflect_member_facts(r, inst->words[at], is_for_members ? inst->words[at + 1] : SPRY_NONE);
        for (Fact fact = 0; fact < FACT_COUNT; fact++)
            target->values[fact] = fact_or(group, fact, target->values[fact]);
        target->known |= group->known;
    }
}

/* Enough of OpSpecConstantOp for the lengths of arrays and the sizes of workgroups, which are positive. */
static uint32_t specialized_integer(Reflector *r, const SpvInstruction *inst)
{
    uint32_t operands[3] = {0};
    for (uint32_t i = 1; i < inst->word_count && i <= COUNT_OF(operands); i++)
        operands[i - 1] = reflect_facts(r, inst->words[i])->integer;
    if (inst->words[0] == SpvOpCompositeExtract && inst->word_count == 3) {
        const SpvInstruction *whole = reflect_facts(r, inst->words[1])->definition;
        return whole && inst->words[2] < whole->word_count ? reflect_facts(r, whole->words[inst->words[2]])->integer
                                                           : SPRY_NONE;
    }
    uint32_t a = operands[0], b = operands[1];
    if (a == SPRY_NONE || b == SPRY_NONE)
        return SPRY_NONE;
    switch (inst->words[0]) {
    case SpvOpUConvert:
    case SpvOpSConvert: return a;
    case SpvOpIAdd: return a + b;
    case SpvOpISub: return a - b;
    case SpvOpIMul: return a * b;
    case SpvOpUDiv:
    case SpvOpSDiv: return b ? a / b : SPRY_NONE;
    case SpvOpUMod:
    case SpvOpSMod:
    case SpvOpSRem: return b ? a % b : SPRY_NONE;
    case SpvOpShiftLeftLogical: return b < 32 ? a << b : SPRY_NONE;
    case SpvOpShiftRightLogical:
    case SpvOpShiftRightArithmetic: return b < 32 ? a >> b : SPRY_NONE;
    case SpvOpBitwiseAnd: return a & b;
    case SpvOpBitwiseOr: return a | b;
    case SpvOpSelect: return a ? b : operands[2];
    default: return SPRY_NONE;
    }
}

static void survey_definition(Reflector *r, const SpvInstruction *inst)
{
    Facts *facts = reflect_facts(r, inst->result);
    facts->definition = inst;
    switch (inst->opcode) {
    case SpvOpConstant:
    case SpvOpSpecConstant: facts->integer = inst->words[0]; break;
    case SpvOpConstantNull:
    case SpvOpConstantFalse:
    case SpvOpSpecConstantFalse: facts->integer = 0; break;
    case SpvOpConstantTrue:
    case SpvOpSpecConstantTrue: facts->integer = 1; break;
    case SpvOpSpecConstantOp: facts->integer = specialized_integer(r, inst); break;
    case SpvOpConstantComposite:
    case SpvOpSpecConstantComposite:
        if (fact_or(facts, FACT_BUILTIN, SPRY_NONE) == SpvBuiltInWorkgroupSize && inst->word_count == 3)
            r->workgroup_size = inst;
        break;
    default:
        if (starts_with(spirv_bare_name(inst->opcode), "Type"))
            reflect_declare_type(r, inst);
        break;
    }
}

static void survey_global(Reflector *r, const SpvInstruction *inst)
{
    const uint32_t *words = inst->words;
    switch (inst->opcode) {
    case SpvOpName: reflect_facts(r, words[0])->name = name_operand(r, inst, 1); break;
    case SpvOpMemberName: reflect_member_facts(r, words[0], words[1])->name = name_operand(r, inst, 2); break;
    case SpvOpDecorate: note_decoration(reflect_facts(r, words[0]), inst, 1); break;
    case SpvOpMemberDecorate: note_decoration(reflect_member_facts(r, words[0], words[1]), inst, 2); break;
    case SpvOpGroupDecorate:
    case SpvOpGroupMemberDecorate: apply_decoration_group(r, inst); break;
    case SpvOpTypeForwardPointer: reflect_declare_type(r, inst); break;
    case SpvOpExecutionMode:
    case SpvOpExecutionModeId: {
        Facts *function = reflect_facts(r, words[0]);
        PUSH(r->cx, function->modes, inst);
        break;
    }
    default:
        if (inst->result)
            survey_definition(r, inst);
        break;
    }
}

static bool is_global_variable(const Reflector *r, uint32_t id)
{
    const Facts *facts = map_get(&r->facts, ((uint64_t)id + 1) << 32 | SPRY_NONE).pointer;
    return facts && facts->definition && facts->definition->opcode == SpvOpVariable;
}

static void survey_references(Reflector *r, Facts *function, const SpvInstruction *inst)
{
    if (inst->opcode == SpvOpFunctionCall)
        PUSH(r->cx, function->references, inst->words[0]);
    for (SpvOperands it = spirv_operands_of(inst); spirv_next_operand(&it);)
        if (spirv_category(it.kind) == SPV_CATEGORY_ID && is_global_variable(r, inst->words[it.first]))
            PUSH(r->cx, function->references, inst->words[it.first]);
}

void reflect_survey(Reflector *r)
{
    Facts *function = NULL;
    FOR_EACH (const SpvInstruction, inst, r->module->instructions) {
        if (inst->opcode == SpvOpFunction)
            function = reflect_facts(r, inst->result);
        else if (function)
            survey_references(r, function, inst);
        else
            survey_global(r, inst);
    }
}
