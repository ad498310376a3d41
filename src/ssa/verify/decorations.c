/* Checks that each name and decoration suits its target, and that resources have the decorations that they need. */
#include "ssa/verify/verifier.h"

typedef enum Target {
    ON_INPUT = BIT(0),
    ON_OUTPUT = BIT(1),
    ON_RESOURCE = BIT(2), /* a variable that a descriptor stands behind */
    ON_OWN_VARIABLE = BIT(3),
    ON_OTHER_VARIABLE = BIT(4),
    ON_PARAMETER = BIT(5),
    ON_MEMBER = BIT(6),
    ON_STRUCTURE = BIT(7),
    ON_ARRAY = BIT(8), /* or a pointer type */
    ON_SPEC_CONSTANT = BIT(9),
    ON_COMPOSITE_CONSTANT = BIT(10),
    ON_OPERATION = BIT(11),
    ON_ANYTHING_ELSE = BIT(12),

    ON_PORT = ON_INPUT | ON_OUTPUT | ON_MEMBER,
    ON_VARIABLE = ON_INPUT | ON_OUTPUT | ON_RESOURCE | ON_OWN_VARIABLE | ON_OTHER_VARIABLE,
    ON_MEMORY = ON_VARIABLE | ON_PARAMETER | ON_MEMBER,
    ON_ANY_TARGET = BIT(13) - 1,
} Target;

static uint32_t allowed_targets(SpvDecoration decoration)
{
    switch (decoration) {
    case SpvDecorationSpecId: return ON_SPEC_CONSTANT;
    case SpvDecorationBlock:
    case SpvDecorationBufferBlock: return ON_STRUCTURE;
    case SpvDecorationGLSLShared:
    case SpvDecorationGLSLPacked:
    case SpvDecorationLinkageAttributes: return 0;
    case SpvDecorationRelaxedPrecision:
    case SpvDecorationRowMajor:
    case SpvDecorationColMajor:
    case SpvDecorationMatrixStride: return ON_MEMBER;
    case SpvDecorationArrayStride: return ON_ARRAY;
    case SpvDecorationBuiltIn: return ON_PORT | ON_RESOURCE | ON_COMPOSITE_CONSTANT;
    case SpvDecorationNoPerspective:
    case SpvDecorationFlat:
    case SpvDecorationPatch:
    case SpvDecorationCentroid:
    case SpvDecorationSample:
    case SpvDecorationInvariant:
    case SpvDecorationStream:
    case SpvDecorationComponent:
    case SpvDecorationOffset:
    case SpvDecorationXfbBuffer:
    case SpvDecorationXfbStride:
    case SpvDecorationPerVertexKHR:
    case SpvDecorationPerPrimitiveEXT: return ON_PORT;
    case SpvDecorationIndex: return ON_OUTPUT;
    case SpvDecorationLocation: return ON_PORT | ON_OTHER_VARIABLE;
    case SpvDecorationBinding:
    case SpvDecorationDescriptorSet:
    case SpvDecorationInputAttachmentIndex: return ON_RESOURCE;
    case SpvDecorationRestrict:
    case SpvDecorationVolatile:
    case SpvDecorationCoherent:
    case SpvDecorationNonReadable: return ON_MEMORY;
    case SpvDecorationNonWritable: return ON_MEMORY & ~(ON_INPUT | ON_OUTPUT);
    case SpvDecorationAliased:
    case SpvDecorationRestrictPointer:
    case SpvDecorationAliasedPointer: return ON_VARIABLE | ON_PARAMETER;
    case SpvDecorationNoContraction:
    case SpvDecorationFPRoundingMode:
    case SpvDecorationFPFastMathMode:
    case SpvDecorationNoSignedWrap:
    case SpvDecorationNoUnsignedWrap:
    case SpvDecorationUniform:
    case SpvDecorationUniformId: return ON_OPERATION;
    case SpvDecorationCounterBuffer: return ON_RESOURCE;
    default: return ON_ANY_TARGET;
    }
}

static Target variable_target(SpvStorageClass storage)
{
    switch (storage) {
    case SpvStorageClassInput: return ON_INPUT;
    case SpvStorageClassOutput: return ON_OUTPUT;
    case SpvStorageClassUniform:
    case SpvStorageClassUniformConstant:
    case SpvStorageClassStorageBuffer:
    case SpvStorageClassTileAttachmentQCOM:
    case SpvStorageClassAtomicCounter: return ON_RESOURCE;
    case SpvStorageClassFunction:
    case SpvStorageClassPrivate:
    case SpvStorageClassPushConstant:
    case SpvStorageClassWorkgroup: return ON_OWN_VARIABLE;
    default: return ON_OTHER_VARIABLE;
    }
}

static Target target_of(const Verifier *v)
{
    switch (v->op) {
    case SpvOpVariable:
    case SpvOpUntypedVariableKHR: return variable_target(v->operands[0]);
    case SpvOpBufferPointerEXT:
    case SpvOpFunctionParameter: return ON_PARAMETER;
    case SpvOpTypeStruct: return ON_STRUCTURE;
    case SpvOpTypeArray:
    case SpvOpTypeRuntimeArray:
    case SpvOpTypeUntypedPointerKHR:
    case SpvOpTypePointer: return ON_ARRAY;
    case SpvOpSpecConstantTrue:
    case SpvOpSpecConstantFalse:
    case SpvOpSpecConstant: return ON_SPEC_CONSTANT;
    case SpvOpConstantComposite:
    case SpvOpConstantCompositeReplicateEXT:
    case SpvOpSpecConstantCompositeReplicateEXT:
    case SpvOpSpecConstantComposite: return ON_COMPOSITE_CONSTANT;
    default: return v->result && v->op != SpvOpFunction ? ON_OPERATION : ON_ANYTHING_ELSE;
    }
}

static void verify_member_exists(const Verifier *v, uint32_t member)
{
    verify_that(v, v->op == SpvOpTypeStruct && member < v->count, "has no such member as is named or decorated");
}

/* The statement that suits a decoration follows from its first operand. */
static bool has_right_opcode(const uint32_t *words, const SpvEntry *decoration)
{
    SpvOp op = statement_op(words);
    bool takes_ids = spirv_category((SpvOperandKind)spirv_rules(decoration)->kind) == SPV_CATEGORY_ID;
    return takes_ids == (op == SpvOpDecorateId || op == SpvOpMemberDecorateIdEXT);
}

static bool is_workgroup_size(const Verifier *v)
{
    for (uint32_t i = 0; i < v->count; i++)
        if (opt_holds_number(&v->o, v->operands[i], 0))
            return false;
    return verify_is_in(v, v->result, INTEGER32 | AS_VECTOR3);
}

static bool fits_value(const Verifier *v, const uint32_t *decoration, Target target)
{
    switch (decoration[0]) {
    case SpvDecorationBuiltIn:
        if (target == ON_COMPOSITE_CONSTANT)
            return decoration[1] == SpvBuiltInWorkgroupSize && is_workgroup_size(v);
        return (target == ON_RESOURCE) ==
               (decoration[1] == SpvBuiltInSamplerHeapEXT || decoration[1] == SpvBuiltInResourceHeapEXT);
    case SpvDecorationBufferBlock:
        return v->module->version < SPRY_SPIRV_1_4 && !ssa_decoration(&v->annotations, v->id, SpvDecorationBlock);
    case SpvDecorationComponent: return decoration[1] < 4;
    case SpvDecorationIndex: return decoration[1] < 2;
    case SpvDecorationCoherent:
    case SpvDecorationVolatile: return v->module->memory_model != SpvMemoryModelVulkan;
    case SpvDecorationFPRoundingMode: return v->op == SpvOpFConvert && decoration[1] <= SpvFPRoundingModeRTZ;
    case SpvDecorationCounterBuffer: return ssa_is_global_variable(v->module, decoration[1]);
    case SpvDecorationUniformId:
    case SpvDecorationArrayStrideIdEXT:
    case SpvDecorationOffsetIdEXT: return verify_is_constant(v, decoration[1]);
    default: return true;
    }
}

static void verify_decoration(const Verifier *v, const uint32_t *words)
{
    const uint32_t *decoration = statement_decoration(words);
    const SpvEntry *entry = spirv_enumerant(SPV_OPERAND_DECORATION, *decoration);
    uint32_t member = statement_is_for_member(words) ? words[2] : NO_MEMBER;
    if (statement_is_for_member(words))
        verify_member_exists(v, member);
    Target target = member == NO_MEMBER ? target_of(v) : ON_MEMBER;

    /* OpenGL's loose uniforms have locations, and its counters offsets. */
    bool is_allowed = (allowed_targets(*decoration) & target) || (target == ON_RESOURCE && !v->options.is_for_vulkan);
    if (!is_allowed || !has_right_opcode(words, entry) || !fits_value(v, decoration, target))
        verify_fail(v, "cannot have this %s decoration", spirv_name(entry));
    if (ssa_member_decoration(&v->annotations, v->id, member, *decoration) != decoration + 1 &&
        *decoration != SpvDecorationUserSemantic)
        verify_fail(v, "has the %s decoration twice", spirv_name(entry));
}

static void verify_sources(Verifier *v)
{
    v->id = NO_ID;
    FOR_EACH_STATEMENT (words, v->module->sections[SECTION_SOURCE])
        if (statement_op(words) == SpvOpSource && statement_size(words) > 3)
            verify_that(v, ssa_op(v->module, words[3]) == SpvOpString, "names a source by what is no string");
}

static void verify_needed_decorations(Verifier *v)
{
    if (v->op == SpvOpTypePointer && v->operands[0] == SpvStorageClassPhysicalStorageBuffer)
        verify_layout(v, v->operands[1]);
    if (v->op != SpvOpVariable)
        return;
    SpvStorageClass storage = v->operands[0];
    if (variable_target(storage) == ON_RESOURCE && v->options.is_for_vulkan)
        verify_that(v,
                    ssa_decoration(&v->annotations, v->id, SpvDecorationBinding) &&
                        ssa_decoration(&v->annotations, v->id, SpvDecorationDescriptorSet),
                    "lacks a set or a binding");
    Id block = ssa_without_arrays(v->module, ssa_pointee(v->module, v->id));
    bool is_buffer = storage == SpvStorageClassUniform || storage == SpvStorageClassStorageBuffer ||
                     storage == SpvStorageClassPushConstant || storage == SpvStorageClassShaderRecordBufferKHR;
    if (is_buffer || (storage == SpvStorageClassWorkgroup && (verify_type(v, block)->contents & CONTAINS_BLOCK)))
        verify_layout(v, block);
}

void verify_statements(Verifier *v)
{
    const Module *module = v->module;
    verify_sources(v);
    FOR_EACH_STATEMENT (words, module->sections[SECTION_NAMES]) {
        verify_look_at(v, words[1]);
        if (statement_op(words) == SpvOpMemberName)
            verify_member_exists(v, words[2]);
    }
    FOR_EACH_STATEMENT (words, module->sections[SECTION_DECORATIONS]) {
        verify_look_at(v, words[1]);
        verify_decoration(v, words);
    }
    FOR_EACH_INST (module, id, module->globals) {
        verify_look_at(v, id);
        verify_needed_decorations(v);
    }
}
