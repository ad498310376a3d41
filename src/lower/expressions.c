/* Evaluates expressions in the order that the tree gives. */
#include "lower/lowering.h"

/* Whether evaluating it when the source would not is both harmless and cheaper than a branch. */
static bool is_trivial(const Expr *e)
{
    if (e->kind == EXPR_SWIZZLE || e->kind == EXPR_MEMBER)
        return is_trivial(e->operands[0]);
    if (e->kind == EXPR_VARIABLE)
        return e->variable->storage < STORAGE_BUFFER && e->variable->storage != STORAGE_ALIAS &&
               e->variable->direction != DIRECTION_REFERENCE;
    return e->kind == EXPR_CONSTANT || (e->flags & EXPR_IS_SPECIALIZED);
}

static bool is_trivial_condition(const Expr *e)
{
    if (e->kind != EXPR_OPERATION || (e->flags & EXPR_HAS_EFFECT) || e->type != BOOL_TYPE)
        return is_trivial(e);
    for (uint32_t i = 0; i < e->count; i++)
        if (!is_trivial(e->operands[i]) || !is_numeric(e->operands[i]->type))
            return false;
    return true;
}

static Id lower_short_circuit(Lowering *l, const Expr *e, Id left)
{
    Id from_left = l->block;
    Id right_block = new_label(l);
    Id merge = new_label(l);
    bool is_and = e->op == OP_AND_THEN;
    declare_merge(l, SpvOpSelectionMerge, WORDS(merge, SpvSelectionControlMaskNone));
    branch_if(l, left, is_and ? right_block : merge, is_and ? merge : right_block);

    begin_block(l, right_block);
    Id right = lower_expr(l, e->operands[1]);
    Id from_right = l->block;
    branch_to(l, merge);

    begin_merge(l, merge);
    emit_for(l, e);
    return emit(l, SpvOpPhi, lower_type(l, BOOL_TYPE), WORDS(left, from_left, right, from_right));
}

static Id lower_link(Lowering *l, const Expr *e, Id left)
{
    if ((e->op == OP_AND_THEN || e->op == OP_OR_ELSE) && !is_trivial_condition(e->operands[1]))
        return lower_short_circuit(l, e, left);
    const Operand operands[] = {{left, e->operands[0]->type}, lower_operand(l, e->operands[1])};
    emit_for(l, e);
    return apply_operation(l, e->op, e->type, operands, 2);
}

static Id lower_chain(Lowering *l, const Expr *e)
{
    uint32_t base = l->chain.count;
    uint32_t specialized = e->flags & EXPR_IS_SPECIALIZED;
    for (; is_chain_link(e) && (e->flags & EXPR_IS_SPECIALIZED) == specialized; e = e->operands[0])
        PUSH(l->cx, l->chain, e);
    Id value = lower_expr(l, e);
    while (l->chain.count > base)
        value = lower_link(l, POP(l->chain), value);
    return value;
}

/* What is said of an array of textures for image processing has to be said again of each element. */
static void mark_descriptor(Lowering *l, const Variable *array, Id element)
{
    static const SpvDecoration marks[] = {SpvDecorationWeightTextureQCOM, SpvDecorationBlockMatchTextureQCOM,
                                          SpvDecorationBlockMatchSamplerQCOM};
    for (uint32_t i = 0; array && i < COUNT_OF(marks); i++)
        if (has_decoration(&array->qualifiers, marks[i]))
            decorate(l, element, WHOLE_OBJECT, WORDS(marks[i]));
}

static Id lower_read(Lowering *l, const Expr *e)
{
    Place place = lower_place(l, e);
    l->module->loc = e->loc;
    if (e->kind == EXPR_INDEX && (e->type->holds & HOLDS_RESOURCE) && !place.is_value)
        mark_descriptor(l, expr_root_variable(e), place_pointer(l, &place));
    return load_place(l, &place);
}

static Id lower_operation(Lowering *l, const Expr *e)
{
    if (is_chain_link(e))
        return lower_chain(l, e);
    if (op_has(e->op, TRAIT_EFFECT | TRAIT_INTERPOLATES) || e->op == OP_ARRAY_LENGTH || e->op == OP_POINTER_TO)
        return lower_effect(l, e);
    if (e->op == OP_DEREFERENCE)
        return lower_read(l, e);
    l->module->needs_legalizing |= is_aggregate(e->type) && (e->type->holds & HOLDS_RESOURCE);

    Operand few[MAX_ROWS];
    Operand *operands = e->count <= MAX_ROWS ? few : NEW_ARRAY(l->cx, Operand, e->count);
    for (uint32_t i = 0; i < e->count; i++)
        operands[i] = lower_operand(l, e->operands[i]);
    emit_for(l, e);
    return apply_operation(l, e->op, e->type, operands, e->count);
}

static bool can_select(const Expr *e)
{
    bool is_selectable = e->type->kind == TYPE_SCALAR || e->type->kind == TYPE_VECTOR;
    return is_selectable && is_trivial(e->operands[1]) && is_trivial(e->operands[2]);
}

static Id lower_selection(Lowering *l, const Expr *e)
{
    Operand condition = lower_operand(l, e->operands[0]);
    Id if_true = lower_expr(l, e->operands[1]);
    Id if_false = lower_expr(l, e->operands[2]);
    emit_for(l, e);
    return select_value(l, e->type, condition, if_true, if_false);
}

/* Lowers the condition and the first arm, and opens the second. Pushes that arm's value, its block and the merge. */
static void open_choice(Lowering *l, const Expr *e)
{
    Id condition = lower_expr(l, e->operands[0]);
    Id if_true = new_label(l);
    Id if_false = new_label(l);
    Id merge = new_label(l);
    declare_merge(l, SpvOpSelectionMerge, WORDS(merge, SpvSelectionControlMaskNone));
    branch_if(l, condition, if_true, if_false);
    begin_block(l, if_true);
    push_word(l, lower_expr(l, e->operands[1]));
    push_word(l, l->block);
    push_word(l, merge);
    branch_to(l, merge);
    begin_block(l, if_false);
}

static Id close_choice(Lowering *l, const Expr *e, Id if_false)
{
    Id merge = POP(l->stack);
    Id from_true = POP(l->stack);
    Id if_true = POP(l->stack);
    Id from_false = l->block;
    branch_to(l, merge);
    begin_merge(l, merge);
    emit_for(l, e);
    l->module->needs_legalizing |= (e->type->holds & HOLDS_RESOURCE) != 0;
    if (e->type == VOID_TYPE)
        return NO_ID;
    return emit(l, SpvOpPhi, lower_type(l, e->type), WORDS(if_true, from_true, if_false, from_false));
}

/* A chain of them nests in SPIR-V, but is walked in a loop. */
static Id lower_conditional(Lowering *l, const Expr *e)
{
    if (can_select(e))
        return lower_selection(l, e);
    uint32_t base = l->chain.count;
    for (bool goes_on = true; goes_on; e = e->operands[2]) {
        open_choice(l, e);
        PUSH(l->cx, l->chain, e);
        goes_on = has_further_choice(e) && !can_select(e->operands[2]);
    }
    Id value = lower_expr(l, e);
    while (l->chain.count > base)
        value = close_choice(l, POP(l->chain), value);
    return value;
}

/* Combines what a place holds with a value and stores the result. Returns the old contents or the new. */
static Id update_place(Lowering *l, const Expr *e, Place *place, Operand value)
{
    const Operand operands[] = {{load_place(l, place), e->type}, value};
    emit_for(l, e);
    if (e->kind == EXPR_ASSIGN && e->operands[1]->precision == PRECISION_HIGH)
        l->flags = 0;
    Id updated = apply_operation(l, e->op, e->type, operands, 2);
    store_place(l, place, updated);
    return e->kind == EXPR_POST_STEP ? operands[0].id : updated;
}

static Id lower_assign(Lowering *l, const Expr *e)
{
    Place place = lower_place(l, e->operands[0]);
    Operand value = lower_operand(l, e->operands[1]);
    if (e->op != OP_NONE)
        return update_place(l, e, &place, value);
    emit_for(l, e);
    store_place(l, &place, value.id);
    return value.id;
}

static Id lower_step(Lowering *l, const Expr *e)
{
    Place place = lower_place(l, e->operands[0]);
    const Type *scalar = type_scalar(e->type->scalar);
    return update_place(l, e, &place, (Operand){lower_number(l, scalar, 1), scalar});
}

static Id lower_specialized(Lowering *l, const Expr *e)
{
    l->is_specializing = true;
    Id value = lower_expr(l, e);
    l->is_specializing = false;
    return value;
}

void store_converted(Lowering *l, Place *place, Operand value)
{
    l->flags = 0;
    store_place(l, place, is_numeric(value.type) ? convert_value(l, value, place->type->scalar) : value.id);
}

Id lower_expr(Lowering *l, const Expr *e)
{
    if (UNLIKELY(e->flags & EXPR_IS_SPECIALIZED) && !l->is_specializing)
        return lower_specialized(l, e);
    switch ((ExprKind)e->kind) {
    case EXPR_CONSTANT: return lower_constant(l, e->constant);
    case EXPR_VARIABLE:
    case EXPR_MEMBER:
    case EXPR_INDEX:
    case EXPR_SWIZZLE: return lower_read(l, e);
    case EXPR_OPERATION: return lower_operation(l, e);
    case EXPR_INSTRUCTION: return lower_instruction(l, e);
    case EXPR_IMAGE: return lower_image(l, e);
    case EXPR_CALL: return lower_call(l, e);
    case EXPR_CONDITIONAL: return lower_conditional(l, e);
    case EXPR_ASSIGN: return lower_assign(l, e);
    case EXPR_PRE_STEP:
    case EXPR_POST_STEP: return lower_step(l, e);
    case EXPR_LET: bind_variable(l, e->variable, e->operands[0]); return lower_expr(l, e->operands[1]);
    case EXPR_STRING: return ssa_string(l->module, e->text);
    case EXPR_IMPORT: return ssa_import_named(l->module, e->text);
    case EXPR_TYPE: return lower_type(l, e->type);
    case EXPR_FUNCTION: return request_function(l, e->function, false);
    case EXPR_MEMORY_OPERANDS:
    case EXPR_POISON: break;
    }
    assert(false && "a tree with errors is never lowered");
    return NO_ID;
}
