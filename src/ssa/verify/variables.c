/* Checks that each variable holds what its storage class can. */
#include "ssa/verify/verifier.h"

static void verify_initializer(const Verifier *v, SpvStorageClass storage, Id pointee)
{
    Id value = v->operands[1];
    bool is_constant = verify_is_constant(v, value) || ssa_is_global_variable(v->module, value);
    verify_that(v, is_constant, "starts as what is no constant");
    verify_operand_fits(v, 1, verify_operand_type(v, 1) == pointee);
    bool is_own =
        storage == SpvStorageClassFunction || storage == SpvStorageClassPrivate || storage == SpvStorageClassOutput;
    bool is_zeroed = storage == SpvStorageClassWorkgroup && ssa_op(v->module, value) == SpvOpConstantNull;
    bool is_uniform = storage == SpvStorageClassUniformConstant && !v->options.is_for_vulkan;
    verify_that(v, is_own || is_zeroed || is_uniform, "cannot have an initial value");
}

static void verify_block_variable(const Verifier *v, SpvStorageClass storage, Id pointee)
{
    Id block = ssa_without_arrays(v->module, pointee);
    bool is_arrayed = block != pointee;
    verify_that(v,
                !is_arrayed ||
                    (storage != SpvStorageClassPushConstant && block == ssa_operands(v->module, pointee)[0]) ||
                    !v->options.is_for_vulkan,
                "has more levels of array than a descriptor can");
    bool can_be_old = storage == SpvStorageClassUniform || storage == SpvStorageClassShaderRecordBufferKHR;
    bool is_old_buffer = ssa_decoration(&v->annotations, block, SpvDecorationBufferBlock);
    verify_that(v, ssa_decoration(&v->annotations, block, SpvDecorationBlock) || (is_old_buffer && can_be_old),
                "does not hold a block");
    bool can_be_unsized = is_old_buffer ||
                          (storage != SpvStorageClassPushConstant && storage != SpvStorageClassUniform) ||
                          verify_has_capability(v, SpvCapabilityRuntimeDescriptorArray);
    verify_that(v, can_be_unsized || !(verify_type(v, block)->contents & CONTAINS_RUNTIME_ARRAY), "has no fixed size");
}

static void verify_resource_variable(const Verifier *v, Id pointee)
{
    Id resource = ssa_without_arrays(v->module, pointee);
    if (!v->options.is_for_vulkan)
        return;
    verify_that(v, verify_type(v, resource)->contents & CONTAINS_OPAQUE, "is a uniform outside any block");
    verify_that(v, resource == pointee || resource == ssa_operands(v->module, pointee)[0],
                "has more levels of array than a descriptor can");
    verify_that(v, !(verify_type(v, pointee)->contents & CONTAINS_LAYOUT), "cannot have a layout");
}

static void verify_plain_variable(const Verifier *v, SpvStorageClass storage, Id pointee)
{
    uint32_t contents = verify_type(v, pointee)->contents;
    bool is_own = storage == SpvStorageClassFunction || storage == SpvStorageClassPrivate;
    verify_that(v, !(contents & CONTAINS_RUNTIME_ARRAY), "has no fixed size");
    verify_that(v, !(contents & CONTAINS_POINTER) || (is_own && v->has_variable_pointers), "holds a pointer");
    bool is_laid_out = (contents & CONTAINS_LAYOUT) && v->options.is_for_vulkan;
    verify_that(v, !(is_laid_out && is_own && v->module->version > SPRY_SPIRV_1_4), "cannot have a layout");
    verify_that(v, !(is_laid_out && storage == SpvStorageClassWorkgroup && !(contents & CONTAINS_BLOCK)),
                "cannot have a layout");
}

void verify_variable(const Verifier *v, bool is_global)
{
    SpvStorageClass storage = v->operands[0];
    SpvOp pointer = v->op == SpvOpVariable ? SpvOpTypePointer : SpvOpTypeUntypedPointerKHR;
    verify_type(v, v->result);
    verify_result_fits(v, verify_is_type_op(v, v->result, pointer) && ssa_storage(v->module, v->id) == storage);
    verify_that(v, is_global == (storage != SpvStorageClassFunction), "has the wrong storage class for its place");
    verify_that(v, storage != SpvStorageClassPhysicalStorageBuffer && storage != SpvStorageClassImage,
                "has a storage class that no variable can");
    if (v->op != SpvOpVariable) {
        verify_that(v, is_global, "has a storage class that no untyped variable can");
        return;
    }

    Id pointee = ssa_pointee(v->module, v->id);
    verify_type(v, pointee);
    verify_that(v, !verify_is_type_op(v, pointee, SpvOpTypeVoid), "is void");
    if (v->count > 1)
        verify_initializer(v, storage, pointee);
    switch (storage) {
    case SpvStorageClassUniform:
    case SpvStorageClassStorageBuffer:
    case SpvStorageClassShaderRecordBufferKHR:
    case SpvStorageClassPushConstant: verify_block_variable(v, storage, pointee); break;
    case SpvStorageClassUniformConstant: verify_resource_variable(v, pointee); break;
    case SpvStorageClassTileAttachmentQCOM: break;
    default: verify_plain_variable(v, storage, pointee); break;
    }
}
