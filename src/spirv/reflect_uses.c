/* Finds the features that Vulkan asks for because of how something is used, which no capability tells. */
#include "base/text.h"
#include "spirv/reflector.h"

/* Of VkShaderStageFlags. */
enum { VERTEX_PIPELINE_BITS = 0xF, FRAGMENT_BIT = 0x10 };

typedef struct UseFinder {
    Reflector *r;
    Map types; /* the id of each value's type */
} UseFinder;

static uint32_t type_id_of(const UseFinder *f, uint32_t value)
{
    return map_get(&f->types, (uint64_t)value + 1).number;
}

/* One with no bits, if the id is not a type's. */
static spry_type type_or_blank(const UseFinder *f, uint32_t type_id)
{
    const spry_type *type = reflect_facts(f->r, type_id)->type;
    return type ? *type : (spry_type){0};
}

static bool is_constant_id(const UseFinder *f, uint32_t id)
{
    const SpvInstruction *definition = reflect_facts(f->r, id)->definition;
    return definition && definition->opcode != SpvOpUndef;
}

static const char *atomic_memory_name(const UseFinder *f, uint32_t pointer)
{
    const SpvInstruction *type = reflect_facts(f->r, type_id_of(f, pointer))->definition;
    switch (type && type->word_count ? type->words[0] : SpvStorageClassStorageBuffer) {
    case SpvStorageClassWorkgroup:
    case SpvStorageClassTaskPayloadWorkgroupEXT: return "Shared";
    case SpvStorageClassImage: return "Image";
    default: return "Buffer";
    }
}

static void want_for_atomic(const UseFinder *f, const SpvInstruction *inst)
{
    uint32_t stored = inst->words[inst->word_count - 1];
    spry_type type = type_or_blank(f, inst->type ? inst->type : type_id_of(f, stored));
    if (type.rows != 1 || (type.kind != SPRY_TYPE_FLOAT && type.bits != 64))
        return;
    const char *ending = "s";
    if (inst->opcode == SpvOpAtomicFAddEXT)
        ending = "Add";
    else if (inst->opcode == SpvOpAtomicFMinEXT || inst->opcode == SpvOpAtomicFMaxEXT)
        ending = "MinMax";
    reflect_want(f->r, format_text(f->r->cx, "shader%s%s%uAtomic%s", atomic_memory_name(f, inst->words[0]),
                                   type.kind == SPRY_TYPE_FLOAT ? "Float" : "Int", type.bits, ending));
}

static void want_for_group_operation(const UseFinder *f, const SpvInstruction *inst)
{
    bool compares = inst->opcode == SpvOpGroupNonUniformAllEqual;
    spry_type type = type_or_blank(f, compares ? type_id_of(f, inst->words[1]) : inst->type);
    if (type.bits && type.bits != 32 && !(type.kind == SPRY_TYPE_FLOAT && type.bits == 64))
        reflect_want(f->r, "shaderSubgroupExtendedTypes");
    bool broadcasts =
        inst->opcode == SpvOpGroupNonUniformBroadcast || inst->opcode == SpvOpGroupNonUniformQuadBroadcast;
    if (broadcasts && !is_constant_id(f, inst->words[2]))
        reflect_want(f->r, "subgroupBroadcastDynamicId");
    if (inst->opcode == SpvOpGroupNonUniformRotateKHR && inst->word_count > 3)
        reflect_want(f->r, "shaderSubgroupRotateClustered");
}

static void want_for_image_operation(const UseFinder *f, const SpvInstruction *inst, const char *name)
{
    for (SpvOperands it = spirv_operands_of(inst); spirv_next_operand(&it);)
        if (it.kind == SPV_OPERAND_IMAGE_OPERANDS && (inst->words[it.first] & SpvImageOperandsOffsetMask) &&
            !strstr(name, "Gather"))
            reflect_want(f->r, "maintenance8");
}

static void want_for_mode(Reflector *r, const SpvInstruction *inst)
{
    switch (inst->words[1]) {
    case SpvExecutionModeLocalSizeId: reflect_want(r, "maintenance4"); break;
    case SpvExecutionModeSubgroupUniformControlFlowKHR: reflect_want(r, "shaderSubgroupUniformControlFlow"); break;
    case SpvExecutionModeMaximallyReconvergesKHR: reflect_want(r, "shaderMaximalReconvergence"); break;
    case SpvExecutionModeEarlyAndLateFragmentTestsAMD: reflect_want(r, "shaderEarlyAndLateFragmentTests"); break;
    case SpvExecutionModeDenormPreserve:
    case SpvExecutionModeDenormFlushToZero:
    case SpvExecutionModeSignedZeroInfNanPreserve:
    case SpvExecutionModeRoundingModeRTE:
    case SpvExecutionModeRoundingModeRTZ: {
        const char *mode = spirv_name(spirv_enumerant(SPV_OPERAND_EXECUTION_MODE, inst->words[1]));
        reflect_want(r, format_text(r->cx, "shader%sFloat%u", mode, inst->words[2]));
        break;
    }
    default: break;
    }
}

static void want_for_other(const UseFinder *f, const SpvInstruction *inst)
{
    Reflector *r = f->r;
    switch (inst->opcode) {
    case SpvOpEntryPoint:
        if (inst->words[0] == SpvExecutionModelMeshEXT || inst->words[0] == SpvExecutionModelTaskEXT)
            reflect_want(r, inst->words[0] == SpvExecutionModelMeshEXT ? "meshShader" : "taskShader");
        break;
    case SpvOpExecutionMode:
    case SpvOpExecutionModeId: want_for_mode(r, inst); break;
    case SpvOpVariable:
        if (inst->words[0] == SpvStorageClassWorkgroup && inst->word_count > 1)
            reflect_want(r, "shaderZeroInitializeWorkgroupMemory");
        break;
    case SpvOpReadClockKHR:
        reflect_want(r, reflect_facts(r, inst->words[0])->integer == SpvScopeDevice ? "shaderDeviceClock"
                                                                                    : "shaderSubgroupClock");
        break;
    case SpvOpBitCount:
    case SpvOpBitReverse:
    case SpvOpBitFieldInsert:
    case SpvOpBitFieldSExtract:
    case SpvOpBitFieldUExtract:
        if (type_or_blank(f, type_id_of(f, inst->words[0])).bits != 32)
            reflect_want(r, "maintenance9");
        break;
    case SpvOpFmaKHR: reflect_want(r, format_text(r->cx, "shaderFmaFloat%u", type_or_blank(f, inst->type).bits)); break;
    case SpvOpExtInstWithForwardRefsKHR: reflect_want(r, "shaderRelaxedExtendedInstruction"); break;
    default: break;
    }
}

static void want_for_instructions(Reflector *r)
{
    UseFinder f = {r};
    FOR_EACH (const SpvInstruction, inst, r->module->instructions) {
        if (inst->type)
            map_at(r->cx, &f.types, (uint64_t)inst->result + 1)->number = inst->type;
        const char *name = spirv_bare_name(inst->opcode);
        if (starts_with(name, "Atomic"))
            want_for_atomic(&f, inst);
        else if (starts_with(name, "GroupNonUniform"))
            want_for_group_operation(&f, inst);
        else if (starts_with(name, "Image"))
            want_for_image_operation(&f, inst, name);
        else
            want_for_other(&f, inst);
    }
}

static void want_for_descriptor(Reflector *r, const spry_descriptor *descriptor)
{
    if (descriptor->is_writable && (descriptor->stages & FRAGMENT_BIT))
        reflect_want(r, "fragmentStoresAndAtomics");
    if (descriptor->is_writable && (descriptor->stages & VERTEX_PIPELINE_BITS))
        reflect_want(r, "vertexPipelineStoresAndAtomics");
    if (descriptor->kind == SPRY_DESCRIPTOR_ACCELERATION_STRUCTURE)
        reflect_want(r, "accelerationStructure");
    if (descriptor->kind == SPRY_DESCRIPTOR_INPUT_ATTACHMENT && descriptor->input_attachment == SPRY_NONE)
        reflect_want(r, "dynamicRenderingLocalRead");
}

static void want_for_output(Reflector *r, const spry_varying *output)
{
    if (output->index)
        reflect_want(r, "dualSrcBlend");
    if (output->builtin && strcmp(output->builtin, "PrimitiveShadingRateKHR") == 0)
        reflect_want(r, "primitiveFragmentShadingRate");
}

void reflect_want_for_uses(Reflector *r, const spry_reflection *reflection)
{
    want_for_instructions(r);
    for (size_t i = 0; i < reflection->descriptor_count; i++)
        want_for_descriptor(r, &reflection->descriptors[i]);
    for (size_t entry = 0; entry < reflection->entry_point_count; entry++)
        for (size_t i = 0; i < reflection->entry_points[entry].output_count; i++)
            want_for_output(r, &reflection->entry_points[entry].outputs[i]);
}
