/* SPIR-V instructions that the tree spells out, and the operands that they share with decorations and types. */
#include "lower/lowering.h"

static void push_literal(Lowering *l, const Expr *e)
{
    if (e->kind == EXPR_STRING) {
        ssa_encode_string(l->cx, &l->stack, e->text);
        return;
    }
    uint64_t bits = value_to_bits(e->type->scalar, e->constant->values[0]);
    push_word(l, (uint32_t)bits);
    if (type_bits(e->type) > 32)
        push_word(l, (uint32_t)(bits >> 32));
}

bool push_operands(Lowering *l, Expr *const *operands, uint32_t count)
{
    bool has_id = false;
    Place place = {0};
    for (uint32_t i = 0; i < count; i++) {
        const Expr *operand = operands[i];
        has_id |= !(operand->flags & EXPR_IS_WORD);
        if (operand->flags & EXPR_IS_WORD) {
            push_literal(l, operand);
        } else if (is_operation(operand, OP_ADDRESS)) {
            place = lower_place(l, operand);
            push_word(l, place_pointer(l, &place));
        } else if (operand->kind == EXPR_MEMORY_OPERANDS) {
            uint32_t words[MAX_ACCESS_WORDS] = {0};
            uint32_t used = memory_access_words(l, &place, operand->op, words);
            for (uint32_t w = 0; w < MAX(used, 1); w++)
                push_word(l, words[w]);
        } else {
            push_word(l, lower_expr(l, operand));
        }
    }
    return has_id;
}

/* With several entry points, nothing here tells whose limits apply. */
static void check_mesh_output_counts(Lowering *l, const Expr *e)
{
    if (l->tree->entry_points.count != 1 || e->count != 2)
        return;
    FOR_EACH (const ExecutionMode, mode, l->tree->entry_points.items[0].modes) {
        bool is_of_primitives = mode->mode == SpvExecutionModeOutputPrimitivesEXT;
        const Expr *count = e->operands[is_of_primitives];
        if ((is_of_primitives || mode->mode == SpvExecutionModeOutputVertices) && count->kind == EXPR_CONSTANT &&
            count->constant->values[0].u > mode->operands[0])
            error_at(l->cx, count->loc, E_RANGE, "this shader can write at most %u %s", mode->operands[0],
                     is_of_primitives ? "primitives" : "vertices");
    }
}

Id lower_instruction(Lowering *l, const Expr *e)
{
    if (e->op == SpvOpSetMeshOutputsEXT)
        check_mesh_output_counts(l, e);
    if (l->continuing_depth && (e->op == SpvOpAbortKHR || ssa_is_terminator(e->op)))
        error_at(l->cx, e->loc, E_CONTROL_FLOW, "this ends the shader, so it cannot be in a loop's step or final test");
    if (e->op == SpvOpAbortKHR && e->count && e->operands[0]->kind == EXPR_STRING) {
        lower_abort(l, e);
        return NO_ID;
    }
    uint32_t base = l->stack.count;
    bool is_extended = e->op >= STD_INSTRUCTION || e->op == SpvOpExtInst;
    if (e->op >= STD_INSTRUCTION) {
        push_word(l, ssa_import(l->module, SPV_SET_GLSL));
        push_word(l, e->op - (uint32_t)STD_INSTRUCTION);
    }
    push_operands(l, e->operands, e->count);
    l->module->needs_legalizing |= (e->type->holds & HOLDS_RESOURCE) != 0;
    emit_for(l, e);
    Id id = emit_pushed(l, is_extended ? SpvOpExtInst : e->op,
                        e->type != VOID_TYPE || is_extended ? lower_type(l, e->type) : NO_ID, base);

    if (e->flags & EXPR_IS_SATURATED)
        decorate(l, id, WHOLE_OBJECT, WORDS(SpvDecorationSaturatedToLargestFloat8NormalConversionEXT));
    if (e->flags & EXPR_IS_TRANSPOSED)
        decorate(l, id, WHOLE_OBJECT, WORDS(SpvDecorationCooperativeMatrixTransposeEXT));

    /* Whatever follows in the expression has to go somewhere. */
    if (ssa_is_terminator(e->op)) {
        l->block = NO_ID;
        begin_block(l, new_label(l));
    }
    return id;
}
