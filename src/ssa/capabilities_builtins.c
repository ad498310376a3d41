/* What builtins need, which can depend on the stage and on whether they are used. */
#include "ssa/capabilities.h"

static void survey_builtin_in_stage(Survey *survey, SpvBuiltIn builtin, SpvExecutionModel model)
{
    bool is_tessellation =
        model == SpvExecutionModelTessellationControl || model == SpvExecutionModelTessellationEvaluation;
    bool is_layer = builtin == SpvBuiltInLayer;
    if (builtin == SpvBuiltInSubgroupSize || builtin == SpvBuiltInSubgroupLocalInvocationId ||
        (builtin >= SpvBuiltInSubgroupEqMask && builtin <= SpvBuiltInSubgroupLtMask)) {
        if (survey->module->version < SPRY_SPIRV_1_3)
            survey_require(survey, SpvCapabilitySubgroupBallotKHR);
        else if (builtin >= SpvBuiltInSubgroupEqMask && !survey_has(survey, SpvCapabilitySubgroupBallotKHR))
            survey_require(survey, SpvCapabilityGroupNonUniformBallot);
    }

    if (builtin == SpvBuiltInPointSize && survey->module->was_read)
        return;
    if (builtin == SpvBuiltInPointSize && is_tessellation) {
        survey_require(survey, SpvCapabilityTessellationPointSize);
    } else if (builtin == SpvBuiltInPointSize && model == SpvExecutionModelGeometry) {
        survey_require(survey, SpvCapabilityGeometryPointSize);
    } else if ((is_layer || builtin == SpvBuiltInViewportIndex) &&
               (is_tessellation || model == SpvExecutionModelVertex)) {
        if (survey->module->version < SPRY_SPIRV_1_5)
            survey_require(survey, SpvCapabilityShaderViewportIndexLayerEXT);
        else
            survey_require(survey, is_layer ? SpvCapabilityShaderLayer : SpvCapabilityShaderViewportIndex);
    }
}

void survey_builtin(Survey *survey, SpvBuiltIn builtin)
{
    FOR_EACH (const SsaEntryPoint, entry, survey->module->entry_points)
        survey_builtin_in_stage(survey, builtin, entry->model);
    bool is_distance = builtin == SpvBuiltInClipDistance || builtin == SpvBuiltInCullDistance;
    if (!is_distance || !survey->module->was_read) /* other compilers may leave their capabilities out */
        survey_enumerant(survey, SPV_OPERAND_BUILT_IN, builtin);
}

static uint64_t member_key(Id structure, uint32_t member)
{
    return (uint64_t)structure << 32 | member;
}

/* gl_PerVertex declares some builtins whether or not the device has them. */
void survey_builtin_member(Survey *survey, Id structure, uint32_t member, SpvBuiltIn builtin)
{
    if (builtin == SpvBuiltInPointSize || builtin == SpvBuiltInClipDistance || builtin == SpvBuiltInCullDistance)
        map_at(survey->module->cx, &survey->builtin_on_access, member_key(structure, member))->number = builtin;
    else
        survey_builtin(survey, builtin);
}

void survey_builtin_access(Survey *survey, Id chain)
{
    const Module *module = survey->module;
    const uint32_t *operands = ssa_operands(module, chain);
    const uint32_t *pointer = ssa_operands(module, ssa_type(module, operands[0]));
    if (pointer[0] != SpvStorageClassInput && pointer[0] != SpvStorageClassOutput)
        return;
    Id type = pointer[1];
    uint32_t at = 1;
    for (; ssa_op(module, type) == SpvOpTypeArray; at++)
        type = ssa_operands(module, type)[0];
    if (at < ssa_inst(module, chain)->count && ssa_op(module, type) == SpvOpTypeStruct) {
        uint64_t key = member_key(type, ssa_operands(module, operands[at])[0]);
        uint32_t builtin = map_get(&survey->builtin_on_access, key).number;
        if (builtin)
            survey_builtin(survey, builtin);
    }
}
