/* Spreads `precise` backwards from the variables that have it to the arithmetic that computes their values.
 *
 * It follows whole variables and ignores the order of statements. That can only mark more than is needed, which costs
 * a fused multiply-add and never a result. */
#include "ssa/feeds.h"
#include "ssa/finish.h"

static bool can_contract(SpvOp op)
{
    return op >= SpvOpSNegate && op <= SpvOpDot;
}

static void visit_precise(Feeds *feeds, Id id)
{
    Module *module = feeds->module;
    SpvOp op = ssa_op(module, id);
    if (can_contract(op) || (op == SpvOpExtInst && ssa_operands(module, id)[1] == GLSLstd450Fma))
        ssa_flag(module, id, INST_NO_CONTRACTION);
    if (op == SpvOpAccessChain) {
        feeds_reach(feeds, ssa_operands(module, id)[0]);
    } else if (op != SpvOpFunctionCall) {
        SpvOperands walk = ssa_walk_operands(module, id);
        for (Id operand = ssa_next_id(&walk); operand; operand = ssa_next_id(&walk))
            feeds_reach(feeds, operand);
    }
}

void ssa_spread_precise(Module *module)
{
    if (!(module->flags_in_use & INST_PRECISE))
        return;
    Feeds feeds = feeds_across_calls(module, FEEDS_BACKWARDS);
    FOR_EACH (SsaFunction *, function, module->functions)
        FOR_EACH_INST (module, id, (*function)->body)
            if (ssa_op(module, id) == SpvOpStore)
                feeds_add(&feeds, ssa_operands(module, id)[1], ssa_root_pointer(module, ssa_operands(module, id)[0]));

    feeds_reach_flagged(&feeds, INST_PRECISE);
    for (Id id = feeds_next(&feeds); id; id = feeds_next(&feeds))
        visit_precise(&feeds, id);
}
