/* Follows each value that is marked as non-uniform forwards, through arithmetic, choices, variables and calls, and
 * marks the pointers, resources and sampled images that it selects, which is where Vulkan wants to be told.
 *
 * It follows whole variables and merges the calls of a function. That can only mark more than is needed. */
#include "ssa/feeds.h"
#include "ssa/finish.h"

static bool is_resource_type_op(SpvOp type)
{
    return type == SpvOpTypeImage || type == SpvOpTypeSampler || type == SpvOpTypeSampledImage ||
           type == SpvOpTypeAccelerationStructureKHR;
}

static bool is_descriptor_storage(SpvStorageClass storage)
{
    return storage == SpvStorageClassUniformConstant || storage == SpvStorageClassUniform ||
           storage == SpvStorageClassStorageBuffer || storage == SpvStorageClassImage;
}

/* Whether a value is a descriptor, or a pointer that leads to one or through one. */
static bool stands_for_descriptor(const Module *module, Id id)
{
    Id type = ssa_type(module, id);
    if (!type || ssa_op(module, id) == SpvOpFunction)
        return false;
    if (ssa_op(module, type) == SpvOpTypePointer || ssa_op(module, type) == SpvOpTypeUntypedPointerKHR)
        return is_descriptor_storage(ssa_operands(module, type)[0]);
    return is_resource_type_op(ssa_op(module, type));
}

static bool is_own_variable(const Module *module, Id pointer)
{
    SpvStorageClass storage = ssa_storage(module, pointer);
    return storage == SpvStorageClassFunction || storage == SpvStorageClassPrivate;
}

/* Arithmetic on a non-uniform index is still that index, as far as its user means. */
static bool passes_on_operands(SpvOp op)
{
    switch (op) {
    case SpvOpUntypedAccessChainKHR:
    case SpvOpBufferPointerEXT:
    case SpvOpUntypedImageTexelPointerEXT:
    case SpvOpSampledImage:
    case SpvOpImage:
    case SpvOpExtInst:
    case SpvOpCopyLogical:
    case SpvOpSelect:
    case SpvOpPhi: return true;
    default:
        return (op >= SpvOpVectorExtractDynamic && op <= SpvOpCopyObject) ||
               (op >= SpvOpConvertFToU && op <= SpvOpFMod) || (op >= SpvOpShiftRightLogical && op <= SpvOpBitCount);
    }
}

static void feed_from_operands(Feeds *feeds, Id id)
{
    const uint32_t *operands = ssa_operands(feeds->module, id);
    uint32_t literals = ssa_literal_operands(feeds->module, id);
    for (uint32_t i = 0; i < ssa_inst(feeds->module, id)->count; i++)
        if (!ssa_is_literal(literals, i))
            feeds_add(feeds, operands[i], id);
}

static void find_forward_feeds(Feeds *feeds, Id id)
{
    const Module *module = feeds->module;
    const uint32_t *operands = ssa_operands(module, id);
    switch (ssa_op(module, id)) {
    case SpvOpAccessChain:
        feeds_add(feeds, operands[0], id);
        if (ssa_selects_descriptor(module, id))
            feeds_add(feeds, operands[1], id);
        break;
    case SpvOpImageTexelPointer: feeds_add(feeds, operands[0], id); break;
    case SpvOpLoad:
        if (is_own_variable(module, operands[0]) || stands_for_descriptor(module, id))
            feeds_add(feeds, operands[0], id);
        break;
    case SpvOpStore:
        if (is_own_variable(module, operands[0]))
            feeds_add(feeds, operands[1], ssa_root_pointer(module, operands[0]));
        break;
    default:
        if (passes_on_operands(ssa_op(module, id)))
            feed_from_operands(feeds, id);
        break;
    }
}

void ssa_spread_non_uniform(Module *module)
{
    if (!(module->flags_in_use & INST_NON_UNIFORM))
        return;
    Feeds feeds = feeds_across_calls(module, FEEDS_FORWARDS);
    FOR_EACH (SsaFunction *, function, module->functions)
        FOR_EACH_INST (module, id, (*function)->body)
            find_forward_feeds(&feeds, id);

    feeds_reach_flagged(&feeds, INST_NON_UNIFORM);
    for (Id id = feeds_next(&feeds); id; id = feeds_next(&feeds))
        if (stands_for_descriptor(module, id) && ssa_op(module, id) != SpvOpVariable)
            ssa_flag(module, id, INST_NON_UNIFORM);
}
