/* What instructions do besides giving a result, and what is special about the memory that they touch. */
#include "ssa/opt/optimizer.h"

/* In order of opcode. An instruction that is not here is opaque. */
static const struct {
    uint16_t first, last;
    uint8_t effect;
} effect_rows[] = {
    {SpvOpNop, SpvOpUndef, EFFECT_OBSERVES},
    {SpvOpImageTexelPointer, SpvOpImageTexelPointer, EFFECT_NONE},
    {SpvOpLoad, SpvOpLoad, EFFECT_OBSERVES},
    {SpvOpAccessChain, SpvOpAccessChain, EFFECT_NONE},
    {SpvOpArrayLength, SpvOpArrayLength, EFFECT_NONE},
    {SpvOpVectorExtractDynamic, SpvOpTranspose, EFFECT_NONE},
    /* A sampled image has to be made where it is used, and derivatives depend on which invocations are running. */
    {SpvOpSampledImage, SpvOpImageDrefGather, EFFECT_IN_BLOCK},
    {SpvOpImageRead, SpvOpImageRead, EFFECT_OBSERVES},
    {SpvOpImage, SpvOpImageQuerySamples, EFFECT_IN_BLOCK},
    {SpvOpConvertFToU, SpvOpBitCount, EFFECT_NONE},
    {SpvOpDPdx, SpvOpFwidthCoarse, EFFECT_IN_BLOCK},
    {SpvOpPhi, SpvOpPhi, EFFECT_OBSERVES},
    {SpvOpImageSparseSampleImplicitLod, SpvOpImageSparseTexelsResident, EFFECT_IN_BLOCK},
    {SpvOpGroupNonUniformElect, SpvOpGroupNonUniformQuadSwap, EFFECT_OBSERVES},
    {SpvOpCopyLogical, SpvOpCopyLogical, EFFECT_NONE},
    {SpvOpFmaKHR, SpvOpFmaKHR, EFFECT_NONE},
    {SpvOpSDot, SpvOpSUDotAccSat, EFFECT_NONE},
    {SpvOpRayQueryGetIntersectionTypeKHR, SpvOpRayQueryGetIntersectionTypeKHR, EFFECT_OBSERVES},
    {SpvOpRayQueryGetRayTMinKHR, SpvOpRayQueryGetIntersectionWorldToObjectKHR, EFFECT_OBSERVES},
    {SSA_OP_ASSIGNMENT, SSA_OP_ASSIGNMENT, EFFECT_OBSERVES},
};

static Effect extended_effect(const Optimizer *o, Id id)
{
    if (opt_operand(o, id, 0) != o->module->sets[SPV_SET_GLSL])
        return EFFECT_OPAQUE;
    switch (opt_operand(o, id, 1)) {
    case GLSLstd450Modf:
    case GLSLstd450Frexp: return EFFECT_OPAQUE;
    case GLSLstd450InterpolateAtCentroid:
    case GLSLstd450InterpolateAtSample:
    case GLSLstd450InterpolateAtOffset: return EFFECT_IN_BLOCK;
    default: return EFFECT_NONE;
    }
}

Effect opt_effect_of(const Optimizer *o, Id id)
{
    SpvOp op = opt_op(o, id);
    if (op == SpvOpExtInst)
        return extended_effect(o, id);
    for (uint32_t i = 0; i < COUNT_OF(effect_rows); i++)
        if (op <= effect_rows[i].last)
            return op >= effect_rows[i].first ? (Effect)effect_rows[i].effect : EFFECT_OPAQUE;
    return EFFECT_OPAQUE;
}

/* Facts */

static uint32_t builtin_facts(SpvBuiltIn builtin)
{
    switch (builtin) {
    case SpvBuiltInWorkgroupSize:
    case SpvBuiltInSampleId: /* these two make the shader run for each sample */
    case SpvBuiltInSamplePosition: return FACT_REQUIRED;
    default: return ssa_builtin_can_change(builtin) ? FACT_CHANGES : 0;
    }
}

static uint32_t decoration_facts(Optimizer *o, const uint32_t *decoration)
{
    switch (decoration[0]) {
    case SpvDecorationBuiltIn: return builtin_facts((SpvBuiltIn)decoration[1]);
    case SpvDecorationSample: return FACT_PER_SAMPLE;
    case SpvDecorationLinkageAttributes: return FACT_REQUIRED;
    case SpvDecorationBufferBlock: return FACT_CHANGES;
    case SpvDecorationCoherent: return FACT_VOLATILE;
    case SpvDecorationVolatile: o->has_volatile_memory = true; return FACT_VOLATILE;
    case SpvDecorationInvariant: o->has_invariance = true; return 0;
    default: return 0;
    }
}

static void inherit_facts(Optimizer *o, Id type)
{
    SpvOp op = opt_op(o, type);
    if (op < SpvOpTypeArray || op > SpvOpTypeStruct)
        return;
    FOR_EACH_USE (o, i, type)
        opt_note(o, type)->facts |=
            opt_note(o, opt_operand(o, type, i))->facts & (FACT_RESOURCE | FACT_VOLATILE | FACT_CHANGES);
}

void opt_learn_facts(Optimizer *o)
{
    const Module *module = o->module;
    FOR_EACH_STATEMENT (words, module->sections[SECTION_DECORATIONS])
        opt_note(o, words[1])->facts |= (uint8_t)(FACT_DECORATED | decoration_facts(o, statement_decoration(words)));
    FOR_EACH_STATEMENT (words, module->sections[SECTION_MODES])
        o->has_float_controls |=
            words[2] == SpvExecutionModeFPFastMathDefault ||
            (words[2] >= SpvExecutionModeDenormPreserve && words[2] <= SpvExecutionModeRoundingModeRTZ);
    FOR_EACH_INST (module, id, module->globals) {
        opt_note(o, id)->facts |= FACT_GLOBAL;
        inherit_facts(o, id);
    }
}

/* Memory */

static bool memory_has(const Optimizer *o, Id pointer, InstFact fact)
{
    Id root = ssa_root_pointer(o->module, pointer);
    if (opt_op(o, opt_type(o, root)) != SpvOpTypePointer) /* an untyped pointer could lead anywhere */
        return true;
    return opt_has(o, root, fact) || opt_has(o, opt_pointee(o, root), fact);
}

bool opt_is_volatile_access(const Optimizer *o, Id access)
{
    uint32_t mask_at = opt_op(o, access) == SpvOpLoad ? 1 : 2;
    if (opt_count(o, access) > mask_at && (opt_operand(o, access, mask_at) & ~(uint32_t)SpvMemoryAccessAlignedMask))
        return true;
    Id pointer = opt_operand(o, access, 0);
    switch (opt_storage(o, pointer)) {
    case SpvStorageClassFunction:
    case SpvStorageClassUniformConstant: return false; /* an image's qualifiers are about its texels */
    default: return memory_has(o, pointer, FACT_VOLATILE);
    }
}

bool opt_is_read_only(const Optimizer *o, Id pointer)
{
    switch (opt_storage(o, pointer)) {
    case SpvStorageClassUniformConstant:
    case SpvStorageClassPushConstant: return true;
    case SpvStorageClassInput:
    case SpvStorageClassUniform:
        return opt_op(o, ssa_root_pointer(o->module, pointer)) == SpvOpVariable &&
               !memory_has(o, pointer, FACT_CHANGES | FACT_VOLATILE);
    default: return false;
    }
}

static bool advances_ray_query(SpvOp op)
{
    return op >= SpvOpRayQueryInitializeKHR && op <= SpvOpRayQueryProceedKHR;
}

bool opt_may_write_shared_memory(const Optimizer *o, Id id)
{
    SpvOp op = opt_op(o, id);
    if (op == SpvOpStore) {
        SpvStorageClass storage = opt_storage(o, opt_operand(o, id, 0));
        return storage == SpvStorageClassUniform || storage >= SpvStorageClassImage;
    }
    bool is_control = ssa_is_terminator(op) || op == SpvOpSelectionMerge || op == SpvOpLoopMerge;
    return opt_note(o, id)->effect == EFFECT_OPAQUE && !is_control && !advances_ray_query(op);
}

bool opt_has_side_effect(const Optimizer *o, Id id)
{
    switch (opt_op(o, id)) {
    case SpvOpLoad: return opt_is_volatile_access(o, id);
    case SpvOpImageRead:
        return o->has_volatile_memory ||
               (opt_count(o, id) > 2 && (opt_operand(o, id, 2) & SpvImageOperandsVolatileTexelMask));
    default: return opt_note(o, id)->effect == EFFECT_OPAQUE;
    }
}

uint32_t opt_computed_offset(const Optimizer *o, Id id)
{
    SpvOp op = opt_op(o, id);
    bool takes_offset = (op >= SpvOpImageSampleImplicitLod && op <= SpvOpImageDrefGather) ||
                        (op >= SpvOpImageSparseSampleImplicitLod && op <= SpvOpImageSparseDrefGather);
    for (uint32_t i = 2; takes_offset && i < opt_count(o, id); i++)
        if (ssa_is_literal(opt_note(o, id)->literals, i))
            return opt_operand(o, id, i) & SpvImageOperandsOffsetMask ? i : 0;
    return 0;
}
