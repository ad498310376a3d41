/* `a && b` is a branch on `a`, and a phi that takes `a` from the edge that skips `b`. On that edge `a` is known, so the
 * phi can take a constant. That leaves `a` with one use, and the selection in the shape of an operator. */
#include "emit/emitter.h"

static void settle_known_condition(Emitter *e, Id block, Id branch, Id merge)
{
    Id condition = emit_operand(e, branch, 0);
    bool is_true = emit_operand(e, branch, 1) == merge;
    if (is_true == (emit_operand(e, branch, 2) == merge))
        return;
    Id negated = emit_op(e, condition) == SpvOpLogicalNot ? emit_operand(e, condition, 0) : NO_ID;
    Id phi = emit_next(e, merge);
    for (uint32_t i = 0; emit_op(e, phi) == SpvOpPhi && i < emit_count(e, phi); i += 2) {
        Id value = emit_operand(e, phi, i);
        if (emit_operand(e, phi, i + 1) != block || (value != condition && value != negated))
            continue;
        SpvOp known = is_true == (value == condition) ? SpvOpConstantTrue : SpvOpConstantFalse;
        Id constant = ssa_intern(e->module, known, emit_type_of(e, phi), NULL, 0);
        ssa_operands(e->module, phi)[i] = constant;
    }
}

void emit_expose_short_circuits(Emitter *e)
{
    FOR_EACH (SsaFunction *, function, e->module->functions) {
        Id block = NO_ID;
        FOR_EACH_INST (e->module, id, (*function)->body) {
            if (emit_op(e, id) == SpvOpLabel)
                block = id;
            else if (emit_op(e, id) == SpvOpSelectionMerge && emit_op(e, emit_next(e, id)) == SpvOpBranchConditional)
                settle_known_condition(e, block, emit_next(e, id), emit_operand(e, id, 0));
        }
    }
}
