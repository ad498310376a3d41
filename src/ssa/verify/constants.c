/* Checks constants, specialization constants and undefined values. */
#include "ssa/verify/verifier.h"

static void verify_number_constant(const Verifier *v)
{
    verify_result(v, OF_NUMBER | AS_SCALAR);
    uint32_t width = ssa_operands(v->module, v->result)[0];
    if (width >= 32)
        return;
    bool is_negative = verify_is_in(v, v->result, OF_SIGNED | AS_SCALAR) && (v->operands[0] >> (width - 1) & 1);
    verify_that(v, v->operands[0] >> width == (is_negative ? UINT32_MAX >> width : 0), "does not fit in its type");
}

static bool can_specialize(const Verifier *v, SpvOp op)
{
    switch (op) {
    case SpvOpUConvert:
        return v->module->version >= SPRY_SPIRV_1_4 ||
               ssa_has_extension(v->module, spirv_extension_name(SPV_AMD_gpu_shader_int16));
    case SpvOpSConvert:
    case SpvOpFConvert:
    case SpvOpQuantizeToF16:
    case SpvOpSNegate:
    case SpvOpIAdd:
    case SpvOpISub:
    case SpvOpIMul:
    case SpvOpUDiv:
    case SpvOpSDiv:
    case SpvOpVectorShuffle:
    case SpvOpCompositeExtract:
    case SpvOpCompositeInsert:
    case SpvOpCooperativeMatrixLengthKHR:
    case SpvOpCooperativeMatrixLengthNV: return true;
    default:
        return (op >= SpvOpUMod && op <= SpvOpSMod) || (op >= SpvOpLogicalEqual && op <= SpvOpSLessThanEqual) ||
               (op >= SpvOpShiftRightLogical && op <= SpvOpNot);
    }
}

static void verify_constant_operands(const Verifier *v, bool can_be_specialized)
{
    FOR_EACH_USE (&v->o, i, v->id) {
        Id operand = opt_operand(&v->o, v->id, i);
        SpvOp op = ssa_op(v->module, operand);
        bool is_specialized = op >= SpvOpSpecConstantTrue && op <= SpvOpSpecConstantOp;
        verify_that(v, ssa_declares_constant(op) || ssa_declares_type(op) || op == SpvOpUndef, "uses no constant");
        verify_that(v, can_be_specialized || !is_specialized, "uses a specialization constant");
    }
}

static void verify_specialized_operation(Verifier *v)
{
    verify_constant_operands(v, true);
    v->op = (SpvOp)*v->operands++;
    v->count--;
    verify_that(v, can_specialize(v, v->op), "has an operation that a constant cannot have");
    if (!verify_value_operation(v))
        verify_by_signature(v);
}

void verify_constant(Verifier *v)
{
    const TypeFacts *type = verify_type(v, v->result);
    verify_type_of(v, v->id);
    verify_result_fits(v, !verify_is_type_op(v, v->result, SpvOpTypeFunction));
    switch (v->op) {
    case SpvOpConstantTrue:
    case SpvOpConstantFalse:
    case SpvOpSpecConstantTrue:
    case SpvOpSpecConstantFalse: verify_result(v, ONE_BOOL); break;
    case SpvOpConstant:
    case SpvOpSpecConstant: verify_number_constant(v); break;
    case SpvOpConstantComposite:
    case SpvOpSpecConstantComposite:
        verify_constant_operands(v, v->op == SpvOpSpecConstantComposite);
        verify_constituents(v, false);
        break;
    case SpvOpSpecConstantOp: verify_specialized_operation(v); break;
    case SpvOpConstantNull:
        verify_result_fits(v, !(type->contents & (CONTAINS_OPAQUE | CONTAINS_RUNTIME_ARRAY | CONTAINS_ADDRESS)));
        verify_result_fits(v, v->has_variable_pointers || !(type->contents & CONTAINS_POINTER));
        break;
    default: verify_constant_operands(v, true); break;
    }
}
