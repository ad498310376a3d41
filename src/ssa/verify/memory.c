/* Checks the instructions that make pointers or go through them. */
#include "ssa/verify/verifier.h"

/* The type that an operand points to; NO_ID if the pointer is untyped. */
static Id pointed_type(const Verifier *v, uint32_t position)
{
    Id type = verify_operand_type(v, position);
    if (verify_is_type_op(v, type, SpvOpTypeUntypedPointerKHR))
        return NO_ID;
    verify_operand_fits(v, position, verify_is_type_op(v, type, SpvOpTypePointer));
    return ssa_operands(v->module, type)[1];
}

static bool can_be_shared(SpvStorageClass storage)
{
    return storage == SpvStorageClassUniform || storage == SpvStorageClassStorageBuffer ||
           storage == SpvStorageClassWorkgroup || storage == SpvStorageClassPhysicalStorageBuffer ||
           storage == SpvStorageClassImage || storage == SpvStorageClassTaskPayloadWorkgroupEXT;
}

static void verify_memory_operands(const Verifier *v, uint32_t position, Id type)
{
    enum { PLAIN_ACCESS = SpvMemoryAccessVolatileMask | SpvMemoryAccessAlignedMask | SpvMemoryAccessNontemporalMask };
    uint32_t mask = position < v->count ? v->operands[position++] : 0;
    SpvStorageClass storage = ssa_storage(v->module, v->operands[0]);
    uint32_t scoped =
        v->op == SpvOpLoad ? SpvMemoryAccessMakePointerVisibleMask : SpvMemoryAccessMakePointerAvailableMask;
    uint32_t allowed = PLAIN_ACCESS;
    if (v->module->memory_model == SpvMemoryModelVulkan && can_be_shared(storage))
        allowed |= SpvMemoryAccessNonPrivatePointerMask | (mask & SpvMemoryAccessNonPrivatePointerMask ? scoped : 0);
    verify_that(v, !(mask & ~allowed), "has memory operands that do not suit it");

    uint32_t alignment = mask & SpvMemoryAccessAlignedMask ? v->operands[position++] : 1;
    verify_that(v, alignment && !(alignment & (alignment - 1)), "has an alignment that is no power of two");
    if (storage == SpvStorageClassPhysicalStorageBuffer) {
        Id scalar = verify_type(v, type)->scalar;
        verify_that(v, mask & SpvMemoryAccessAlignedMask, "goes through an address, but gives no alignment");
        verify_that(v,
                    !scalar || verify_is_type_op(v, scalar, SpvOpTypeBool) ||
                        alignment >= ssa_operands(v->module, scalar)[0] / 8,
                    "has an alignment that is less than its components' size");
    }
    if (mask & scoped)
        verify_scope(v, position);
}

static void verify_load(const Verifier *v)
{
    Id pointee = pointed_type(v, 0);
    verify_type_of(v, v->id);
    verify_result_fits(v, !pointee || pointee == v->result);
    verify_that(v, !(verify_type(v, v->result)->contents & CONTAINS_RUNTIME_ARRAY), "loads what has no fixed size");
    verify_that(v, !verify_is_type_op(v, v->result, SpvOpTypeRayQueryKHR), "loads a ray query");
    verify_memory_operands(v, 1, v->result);
}

static bool is_writable(const Verifier *v, Id pointer)
{
    switch (ssa_storage(v->module, pointer)) {
    case SpvStorageClassUniformConstant:
    case SpvStorageClassInput:
    case SpvStorageClassPushConstant:
    case SpvStorageClassShaderRecordBufferKHR: return false;
    case SpvStorageClassUniform: {
        Id root = ssa_root_pointer(v->module, pointer);
        return ssa_op(v->module, root) != SpvOpVariable ||
               ssa_decoration(&v->annotations, ssa_without_arrays(v->module, ssa_pointee(v->module, root)),
                              SpvDecorationBufferBlock);
    }
    default: return true;
    }
}

static void verify_store(const Verifier *v)
{
    Id pointee = pointed_type(v, 0);
    Id type = verify_operand_type(v, 1);
    verify_operand_fits(v, 1, !pointee || pointee == type);
    verify_that(v, is_writable(v, v->operands[0]), "writes to memory that is read-only");
    verify_that(v, !(verify_type(v, type)->contents & CONTAINS_OPAQUE), "stores a resource, which has to be legalised");
    verify_memory_operands(v, 2, type);
}

static Id chained_part(const Verifier *v, Id type, uint32_t position)
{
    verify_operand(v, position, ONE_INTEGER);
    Id index = v->operands[position];
    if (verify_is_type_op(v, type, SpvOpTypeStruct)) {
        uint32_t member = opt_index(&v->o, index);
        verify_that(v, member < opt_count(&v->o, type), "does not choose a member by a constant in range");
        return opt_operand(&v->o, type, member);
    }
    bool is_array = verify_is_type_op(v, type, SpvOpTypeArray) || verify_is_type_op(v, type, SpvOpTypeRuntimeArray);
    verify_that(v, is_array || (verify_type(v, type)->type_class & (AS_VECTOR | AS_MATRIX | AS_COOPERATIVE)),
                "indexes what has no parts");
    bool is_negative = ssa_op(v->module, index) == SpvOpConstant &&
                       verify_is_in(v, ssa_type(v->module, index), OF_SIGNED | AS_SCALAR) &&
                       opt_operand(&v->o, index, opt_count(&v->o, index) - 1) > INT32_MAX;
    verify_that(v, !is_negative || ssa_storage(v->module, v->id) == SpvStorageClassPhysicalStorageBuffer,
                "has a negative index");
    return opt_operand(&v->o, type, 0);
}

static void verify_chain(const Verifier *v)
{
    Id type = pointed_type(v, 0);
    verify_operand_fits(v, 0, type != NO_ID);
    verify_result_fits(v, verify_is_type_op(v, v->result, SpvOpTypePointer) &&
                              ssa_storage(v->module, v->id) == ssa_storage(v->module, v->operands[0]));
    verify_that(v, v->count <= UINT8_MAX, "has too many indices");
    uint32_t first = 1;
    if (v->op == SpvOpPtrAccessChain) {
        verify_operand(v, first++, ONE_INTEGER);
        verify_that(v, v->has_variable_pointers || verify_is_in(v, v->result, A_DEVICE_ADDRESS),
                    "needs variable pointers");
    }
    for (uint32_t i = first; i < v->count; i++)
        type = chained_part(v, type, i);
    verify_result_fits(v, ssa_pointee(v->module, v->id) == type);
}

static void verify_untyped_chain(const Verifier *v)
{
    Id type = v->operands[0];
    verify_type(v, type);
    pointed_type(v, 1);
    verify_that(v, !(verify_type(v, type)->contents & CONTAINS_POINTER), "starts from the type of a pointer");
    verify_result_fits(v, verify_is_type_op(v, v->result, SpvOpTypeUntypedPointerKHR) &&
                              ssa_storage(v->module, v->id) == ssa_storage(v->module, v->operands[1]));
    for (uint32_t i = 2; i < v->count; i++)
        type = chained_part(v, type, i);
}

static void verify_array_length(const Verifier *v)
{
    verify_result(v, OF_UNSIGNED | OF_32_BITS | OF_64_BITS | AS_SCALAR);
    Id block = pointed_type(v, 0);
    verify_operand_fits(v, 0, block && verify_is_type_op(v, block, SpvOpTypeStruct));
    uint32_t member = v->operands[1];
    verify_that(v,
                member < opt_count(&v->o, block) &&
                    verify_is_type_op(v, opt_operand(&v->o, block, member), SpvOpTypeRuntimeArray),
                "does not name a runtime array");
}

static void verify_atomic(const Verifier *v)
{
    verify_that(v, verify_by_signature(v), "is for OpenCL");
    Id pointee = pointed_type(v, 0);
    Id type = v->op == SpvOpAtomicStore ? verify_operand_type(v, 3) : v->result;
    SpvStorageClass storage = ssa_storage(v->module, v->operands[0]);
    verify_operand_fits(v, 0, !pointee || pointee == type);
    verify_that(v, can_be_shared(storage) || storage == SpvStorageClassAtomicCounter,
                "works on memory that is not shared");
    verify_that(v, !verify_is_in(v, type, OF_INTEGER | OF_8_BITS | OF_16_BITS | AS_LANES), "works on too few bits");
}

static void verify_payload(const Verifier *v, SpvStorageClass outgoing, SpvStorageClass incoming)
{
    Id payload = v->operands[v->count - 1];
    bool is_variable = ssa_op(v->module, payload) == SpvOpVariable;
    verify_operand_fits(
        v, v->count - 1,
        is_variable && (ssa_storage(v->module, payload) == outgoing || ssa_storage(v->module, payload) == incoming));
    verify_by_signature(v);
}

bool verify_memory_operation(const Verifier *v)
{
    switch (v->op) {
    case SpvOpLoad: verify_load(v); return true;
    case SpvOpStore: verify_store(v); return true;
    case SpvOpAccessChain:
    case SpvOpPtrAccessChain: verify_chain(v); return true;
    case SpvOpUntypedAccessChainKHR:
    case SpvOpUntypedInBoundsAccessChainKHR: verify_untyped_chain(v); return true;
    case SpvOpArrayLength: verify_array_length(v); return true;
    case SpvOpTraceRayKHR:
        verify_payload(v, SpvStorageClassRayPayloadKHR, SpvStorageClassIncomingRayPayloadKHR);
        return true;
    case SpvOpExecuteCallableKHR:
        verify_payload(v, SpvStorageClassCallableDataKHR, SpvStorageClassIncomingCallableDataKHR);
        return true;
    case SpvOpEmitMeshTasksEXT:
        if (v->count > 3)
            verify_payload(v, SpvStorageClassTaskPayloadWorkgroupEXT, SpvStorageClassTaskPayloadWorkgroupEXT);
        return v->count > 3;
    default:
        if (ssa_is_atomic(v->op))
            verify_atomic(v);
        return ssa_is_atomic(v->op);
    }
}
