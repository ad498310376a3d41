/* WGSL evaluates what is constant when it compiles, and refuses an overflow, a division by zero or a shift that is too
 * long, which in SPIR-V wrap or merely give no particular value. Such an operand is put in a `let`. */
#include "emit/wgsl/writer.h"

static bool is_constant_expression(const Emitter *e, Id id)
{
    return emit_is_literal(e, id) || emit_op(e, id) == SpvOpUndef || emit_has(e, id, MARK_SPECIALIZED) ||
           (emit_has(e, id, MARK_CONSTANT) && !e->entities[id].local);
}

static bool only_rearranges(SpvOp op)
{
    return op == SpvOpCompositeConstruct || op == SpvOpCompositeExtract || op == SpvOpVectorShuffle ||
           op == SpvOpCopyObject || op == SpvOpCopyLogical || op == SpvOpFNegate || op == SpvOpLogicalNot ||
           op == SpvOpConvertSToF || op == SpvOpConvertUToF || op == SpvOpSelect;
}

/* Whether each component is an integer literal within a range. */
static bool is_literal_between(const Emitter *e, Id id, uint32_t least, uint32_t most)
{
    if (emit_op(e, id) != SpvOpConstantComposite)
        return emit_op(e, id) == SpvOpConstant && emit_operand(e, id, 0) >= least && emit_operand(e, id, 0) <= most;
    for (uint32_t i = 0; i < emit_count(e, id); i++)
        if (!is_literal_between(e, emit_operand(e, id, i), least, most))
            return false;
    return true;
}

/* Some operands are checked even if the others are not constant. */
static Id checked_operand(const Emitter *e, Id id)
{
    SpvOp op = emit_op(e, id);
    if (op == SpvOpUDiv || op == SpvOpSDiv || op == SpvOpUMod || op == SpvOpSRem)
        return is_literal_between(e, emit_operand(e, id, 1), 1, UINT32_MAX) ? NO_ID : emit_operand(e, id, 1);
    if (op >= SpvOpShiftRightLogical && op <= SpvOpShiftLeftLogical)
        return is_literal_between(e, emit_operand(e, id, 1), 0, 31) ? NO_ID : emit_operand(e, id, 1);
    if (op == SpvOpVectorExtractDynamic || op == SpvOpBitFieldSExtract || op == SpvOpBitFieldUExtract)
        return is_literal_between(e, emit_operand(e, id, 1), 0, 0) ? NO_ID : emit_operand(e, id, 1);
    if (op == SpvOpBitFieldInsert)
        return emit_operand(e, id, 2);
    if (op == SpvOpExtInst && emit_operand(e, id, 1) == GLSLstd450SmoothStep && emit_count(e, id) > 3)
        return emit_operand(e, id, 2) == emit_operand(e, id, 3) ? emit_operand(e, id, 2) : NO_ID;
    return NO_ID;
}

Id web_risky_constant(Emitter *e, Id id)
{
    SpvOp op = emit_op(e, id);
    Id checked = checked_operand(e, id), first = NO_ID;
    if (checked && is_constant_expression(e, checked))
        return checked;
    bool is_computation = (op >= SpvOpVectorExtractDynamic && op <= SpvOpTranspose) ||
                          (op >= SpvOpConvertFToU && op <= SpvOpBitCount) || op == SpvOpExtInst ||
                          op == SpvOpCopyLogical || (op >= SpvOpSDot && op <= SpvOpSUDot);
    for (uint32_t i = op == SpvOpExtInst ? 2 : 0; is_computation && i < emit_count(e, id); i++) {
        if (ssa_is_literal(e->entities[id].literals, i))
            continue;
        if (!is_constant_expression(e, emit_operand(e, id, i)))
            return NO_ID;
        first = first ? first : emit_operand(e, id, i);
    }
    if (!first || !only_rearranges(op))
        return first;
    emit_mark(e, id, MARK_CONSTANT);
    return NO_ID;
}
