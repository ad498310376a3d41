/* Simplifies each instruction in one walk down the dominator tree: propagates constants and copies, applies the rules
 * of the files beside this one, and numbers values.
 *
 * It ignores the edges that constant conditions rule out, so dominance holds again only once branches are folded. */
#include "ssa/opt/simplify.h"

/* Value numbering */

static void start_numbering(Simplifier *s)
{
    Words *table = &s->o->numbers;
    uint32_t size = 16;
    while (size < 2 * s->flow->size)
        size *= 2;
    table->count = 0;
    RESERVE(s->o->cx, *table, size);
    table->count = size;
    memset(table->items, 0, size * sizeof *table->items);
    s->free_numbers = size - size / 4;
}

static bool is_same_computation(const Optimizer *o, Id a, Id b)
{
    const Inst *x = opt_inst(o, a);
    const Inst *y = opt_inst(o, b);
    return x->op == y->op && x->type == y->type && x->count == y->count && x->flags == y->flags &&
           memcmp(opt_operands(o, a), opt_operands(o, b), x->count * sizeof(uint32_t)) == 0;
}

static Id *numbering_slot(const Optimizer *o, Id id)
{
    const uint32_t *operands = opt_operands(o, id);
    uint64_t hash = hash_mix(0, (uint64_t)opt_type(o, id) << 16 | opt_op(o, id));
    for (uint32_t i = 0; i < opt_count(o, id); i++)
        hash = hash_mix(hash, operands[i]);
    for (uint32_t at = (uint32_t)(hash >> 32);; at++) {
        Id *slot = &o->numbers.items[at & (o->numbers.count - 1)];
        if (!*slot || is_same_computation(o, *slot, id))
            return slot;
    }
}

/* An equal instruction that does not dominate this one dominates nothing that is still to come, so it gives way. */
static Id number_value(Simplifier *s, Id id, Effect effect)
{
    Id *slot = numbering_slot(s->o, id);
    if (*slot) {
        uint32_t block = opt_note(s->o, *slot)->place;
        if (block == s->block || (effect == EFFECT_NONE && flow_dominates(s->flow, block, s->block)))
            return *slot;
        *slot = id;
    } else if (s->free_numbers) {
        s->free_numbers--;
        *slot = id;
    }
    return NO_ID;
}

/* Phis */

/* The slot of a terminator that the walk has passed has the only label that it can go to, if it is constant. */
static bool is_edge_taken(const Simplifier *s, uint32_t from, uint32_t to)
{
    const FlowBlock *source = flow_block(s->flow, from);
    Id target = from < to ? opt_slot(s->o, source->terminator) : NO_ID;
    return source->is_reachable && (!target || target == flow_block(s->flow, to)->label);
}

/* Whether a value that reaches the current block by a forward edge also dominates it. */
static bool dominates_block(const Simplifier *s, Id value)
{
    const Optimizer *o = s->o;
    if (opt_op(o, value) == SpvOpFunctionParameter || opt_op(o, value) == SpvOpVariable)
        return true;
    uint32_t block = opt_note(o, value)->place;
    return block != s->block && flow_dominates(s->flow, block, s->block);
}

/* The one value that reaches a phi, besides itself and undefined ones. */
static Id simplify_phi(Simplifier *s, Id phi)
{
    Optimizer *o = s->o;
    Id only = NO_ID;
    Id undefined = NO_ID;
    bool comes_forwards = false;
    for (uint32_t i = 0; i < opt_count(o, phi); i += 2) {
        Id value = opt_operand(o, phi, i);
        uint32_t from = opt_note(o, opt_operand(o, phi, i + 1))->place;
        if (value == phi || !is_edge_taken(s, from, s->block))
            continue;
        if (opt_op(o, value) == SpvOpUndef) {
            undefined = value;
            continue;
        }
        if (only && only != value)
            return NO_ID;
        only = value;
        comes_forwards |= from < s->block;
    }
    if (!only)
        return undefined;
    return !undefined || opt_has(o, only, FACT_GLOBAL) || (comes_forwards && dominates_block(s, only)) ? only : NO_ID;
}

/* Instructions */

Id simplify_to(Simplifier *s, Id id, SpvOp op, const uint32_t *operands, uint32_t count)
{
    opt_rewrite(s->o, id, op, operands, count);
    return id;
}

static Id simplify_offset(Optimizer *o, Id id)
{
    uint32_t mask_at = opt_computed_offset(o, id);
    if (!mask_at)
        return NO_ID;
    uint32_t *mask = &opt_operands(o, id)[mask_at];
    uint32_t earlier = (*mask & SpvImageOperandsBiasMask ? 1U : 0U) + (*mask & SpvImageOperandsLodMask ? 1U : 0U) +
                       (*mask & SpvImageOperandsGradMask ? 2U : 0U);
    if (!opt_is_constant(o, mask[1 + earlier]))
        return NO_ID;
    *mask ^= SpvImageOperandsOffsetMask | SpvImageOperandsConstOffsetMask;
    return id;
}

/* Undoes opt_detach_texel_pointers, once the image is known. */
static Id attach_texel_pointer(Optimizer *o, Id id)
{
    Id image = opt_operand(o, id, 0);
    if (opt_op(o, image) != SpvOpLoad || opt_storage(o, opt_operand(o, image, 0)) != SpvStorageClassUniformConstant)
        return NO_ID;
    opt_operands(o, id)[0] = opt_operand(o, image, 0);
    ssa_flag(o->module, id, opt_inst(o, image)->flags & INST_NON_UNIFORM);
    return id;
}

/* The most that a mesh shader which runs the routine declares; NO_INDEX if none does. */
static uint32_t declared_limit(const Optimizer *o, SpvExecutionMode mode)
{
    uint32_t limit = NO_INDEX;
    FOR_EACH_STATEMENT (words, o->module->sections[SECTION_MODES])
        if (words[2] == mode && (words[1] == o->routine->function->id || !o->routine->is_entry_point))
            limit = limit == NO_INDEX ? words[3] : MAX(limit, words[3]);
    return limit;
}

/* A count that is too large is undefined when it is computed, but would be invalid as a constant. */
static void limit_mesh_outputs(Optimizer *o, Id id)
{
    static const SpvExecutionMode modes[] = {SpvExecutionModeOutputVertices, SpvExecutionModeOutputPrimitivesEXT};
    for (uint32_t i = 0; i < COUNT_OF(modes); i++) {
        uint32_t limit = declared_limit(o, modes[i]);
        if (opt_op(o, opt_operand(o, id, i)) == SpvOpConstant && opt_index(o, opt_operand(o, id, i)) > limit) {
            Id count = opt_uint(o, limit);
            opt_operands(o, id)[i] = count;
        }
    }
}

static Id apply_rules(Simplifier *s, Id id)
{
    Optimizer *o = s->o;
    switch (opt_op(o, id)) {
    case SpvOpLoad: return NO_ID;
    case SpvOpPhi: return simplify_phi(s, id);
    case SpvOpCopyObject: return opt_operand(o, id, 0);
    case SpvOpAccessChain: return simplify_chain(s, id);
    case SpvOpImageTexelPointer: return attach_texel_pointer(o, id);
    case SpvOpImage:
        return opt_op(o, opt_operand(o, id, 0)) == SpvOpSampledImage ? opt_operand(o, opt_operand(o, id, 0), 0) : NO_ID;
    case SpvOpCopyLogical:
    case SpvOpVectorExtractDynamic:
    case SpvOpVectorShuffle:
    case SpvOpCompositeConstruct:
    case SpvOpCompositeExtract:
    case SpvOpCompositeInsert: return simplify_composite(s, id);
    default: break;
    }
    if (opt_note(o, id)->effect != EFFECT_NONE)
        return simplify_offset(o, id);
    Id constant = opt_fold(o, id, opt_operands(o, id));
    return constant ? constant : simplify_algebra(s, id);
}

/* A value that can stand for the instruction, or NO_ID. */
static Id find_equivalent(Simplifier *s, Id id)
{
    Optimizer *o = s->o;
    if (UNLIKELY(opt_op(o, id) == SSA_OP_ASSIGNMENT))
        return NO_ID;
    if (UNLIKELY(opt_op(o, id) == SpvOpSetMeshOutputsEXT))
        limit_mesh_outputs(o, id);
    if (o->is_legalizing)
        opt_use_original_image(o, id);
    if (opt_note(o, id)->effect == EFFECT_OPAQUE || opt_has(o, id, FACT_DECORATED))
        return opt_op(o, id) == SpvOpPhi ? NO_ID : simplify_memory(s, id);

    Id value;
    do
        value = apply_rules(s, id);
    while (value == id);
    if (value)
        return value;

    Effect effect = (Effect)opt_note(o, id)->effect;
    if (opt_op(o, id) == SpvOpLoad && opt_is_read_only(o, opt_operand(o, id, 0)) && opt_count(o, id) == 1)
        effect = EFFECT_NONE;
    return effect == EFFECT_OBSERVES ? simplify_memory(s, id) : number_value(s, id, effect);
}

Id simplify_build(Simplifier *s, SpvOp op, Id type, const uint32_t *operands, uint32_t count)
{
    Optimizer *o = s->o;
    o->module->loc = opt_inst(o, opt_next(o, o->cursor))->loc;
    Id id = opt_new(o, op, type, operands, count);
    opt_note(o, id)->place = s->block;
    Id value = find_equivalent(s, id);
    return value ? value : opt_link(o, id);
}

static void simplify_branch(Optimizer *o, Id terminator)
{
    uint32_t *operands = opt_operands(o, terminator);
    if (opt_op(o, terminator) == SpvOpBranchConditional && opt_op(o, operands[0]) == SpvOpLogicalNot)
        opt_rewrite(o, terminator, SpvOpBranchConditional,
                    WORDS(opt_operand(o, operands[0], 0), operands[2], operands[1]));
}

/* Whether what has just been learnt about a chain's operands may let its variable be split or promoted. */
static bool uncovers_local(const Optimizer *o, Id chain)
{
    if (opt_storage(o, chain) != SpvStorageClassFunction)
        return false;
    for (uint32_t i = 1; i < opt_count(o, chain); i++) {
        Id index = opt_operand(o, chain, i);
        if (!opt_is_constant(o, index) && opt_is_constant(o, opt_resolved(o, index)))
            return true;
    }
    Id base = opt_operand(o, chain, 0);
    return opt_op(o, base) != SpvOpVariable && opt_op(o, base) != SpvOpFunctionParameter;
}

static bool is_entered(const Simplifier *s)
{
    FOR_EACH_EDGE_IN (s->flow, edge, s->block)
        if (edge->from < s->block && is_edge_taken(s, edge->from, s->block))
            return true;
    return s->block == ENTRY_BLOCK;
}

static void simplify_block(Simplifier *s)
{
    Optimizer *o = s->o;
    FlowBlock *block = flow_block(s->flow, s->block);
    block->is_reachable = block->is_reachable && is_entered(s);
    if (!block->is_reachable)
        return;
    if (block->in_count > 1)
        s->barrier = ++s->time;

    EDIT_BLOCK (o, id, block->label) {
        if (opt_op(o, id) == SpvOpAccessChain && uncovers_local(o, id))
            o->routine->is_pending = true;
        opt_resolve_operands(o, id);
        opt_note(o, id)->place = s->block;
        Id value = id == block->merge || id == block->terminator ? NO_ID : find_equivalent(s, id);
        if (value)
            opt_replace(o, id, value);
    }
    simplify_branch(o, block->terminator);
    opt_set_slot(o, block->terminator, opt_constant_target(o, block));
}

/* Resolves what the walk did not come to, or came to before its operands. */
static void finish_block(Simplifier *s)
{
    Optimizer *o = s->o;
    const FlowBlock *block = flow_block(s->flow, s->block);
    if (!block->is_reachable) {
        EDIT_BLOCK (o, id, block->label)
            opt_resolve_operands(o, id);
        return;
    }
    FOR_EACH_PHI (o, phi, block->label) {
        opt_resolve_operands(o, phi);
        if (opt_is_loop_header(o, block) && simplify_phi(s, phi))
            o->routine->is_pending = true;
    }
}

void opt_simplify(Optimizer *o)
{
    Simplifier s = {.o = o, .flow = opt_flow(o)};
    start_numbering(&s);
    simplify_start_memory(&s);
    FOR_EACH (const uint32_t, block, s.flow->order) {
        s.block = *block;
        simplify_block(&s);
    }
    FOR_EACH_BLOCK (s.flow, block) {
        s.block = block;
        finish_block(&s);
    }
}
