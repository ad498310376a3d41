/* Rules for putting structures, arrays and matrices together and taking them apart. */
#include "ssa/opt/simplify.h"

/* How many insertions into other parts an extraction looks past. */
enum { MAX_SKIPPED_INSERTIONS = 64 };

/* Rewrites an extraction to take its indices, from `position` on, out of another value. */
static Id extract_rest(Simplifier *s, Id id, Id whole, uint32_t position)
{
    Optimizer *o = s->o;
    if (position == opt_count(o, id))
        return whole;
    uint32_t *operands = opt_operands(o, id) + position - 1;
    operands[0] = whole;
    return simplify_to(s, id, SpvOpCompositeExtract, operands, opt_count(o, id) - position + 1);
}

static Id extract_from_insertion(Simplifier *s, Id id)
{
    Optimizer *o = s->o;
    const uint32_t *path = opt_operands(o, id) + 1;
    uint32_t length = opt_count(o, id) - 1;
    Id whole = opt_operand(o, id, 0);
    for (uint32_t skipped = 0; skipped < MAX_SKIPPED_INSERTIONS; skipped++) {
        if (opt_op(o, whole) != SpvOpCompositeInsert)
            return extract_rest(s, id, whole, 1);
        uint32_t inserted_length = opt_count(o, whole) - 2;
        if (memcmp(path, opt_operands(o, whole) + 2, MIN(length, inserted_length) * sizeof *path) == 0)
            return inserted_length <= length ? extract_rest(s, id, opt_operand(o, whole, 0), 1 + inserted_length)
                                             : NO_ID;
        whole = opt_operand(o, whole, 1);
    }
    return NO_ID;
}

/* A resource is loaded by itself, and never as a part of its array. */
static Id load_part(Simplifier *s, Id id, Id load)
{
    Optimizer *o = s->o;
    Id pointer = opt_operand(o, load, 0);
    uint32_t count = opt_count(o, id);
    Id *operands = NEW_ARRAY(o->cx, Id, count);
    operands[0] = pointer;
    for (uint32_t i = 1; i < count; i++)
        operands[i] = opt_uint(o, opt_operand(o, id, i));
    Id type = opt_pointer_type(o, opt_storage(o, pointer), opt_type(o, id));
    ssa_flag(o->module, id, opt_inst(o, load)->flags & INST_NON_UNIFORM);
    return simplify_to(s, id, SpvOpLoad, WORDS(simplify_build(s, SpvOpAccessChain, type, operands, count)));
}

/* Rewrites an extraction from an extraction as one. */
static Id join_extractions(Simplifier *s, Id id, Id inner)
{
    Optimizer *o = s->o;
    opt_push_operands(o, inner, 0);
    opt_push_operands(o, id, 1);
    opt_rewrite_pushed(o, id, SpvOpCompositeExtract);
    ssa_flag(o->module, id, opt_inst(o, inner)->flags & INST_NON_UNIFORM);
    return id;
}

/* Only the part that is used needs its layout changed, if even that. */
static Id extract_before_copying(Simplifier *s, Id id, Id copy)
{
    Optimizer *o = s->o;
    Id original = opt_operand(o, copy, 0);
    Id type = opt_type(o, original);
    for (uint32_t i = 1; i < opt_count(o, id); i++)
        type = opt_part_type(o, type, opt_operand(o, id, i));
    opt_operands(o, id)[0] = original;
    if (type == opt_type(o, id))
        return id;
    Id part = simplify_build(s, SpvOpCompositeExtract, type, opt_operands(o, id), opt_count(o, id));
    return simplify_to(s, id, SpvOpCopyLogical, &part, 1);
}

static Id simplify_extraction(Simplifier *s, Id id)
{
    Optimizer *o = s->o;
    Id whole = opt_operand(o, id, 0);
    uint32_t index = opt_operand(o, id, 1);
    if (opt_op(o, opt_type(o, whole)) == SpvOpTypeVector)
        return simplify_component(s, id);
    if (index >= opt_part_count(o, opt_type(o, whole)))
        return NO_ID;

    switch (opt_op(o, whole)) {
    case SpvOpCompositeConstruct: return extract_rest(s, id, opt_operand(o, whole, index), 2);
    case SpvOpCompositeInsert: return extract_from_insertion(s, id);
    case SpvOpCompositeExtract: return opt_is_aggregate(o, opt_type(o, whole)) ? join_extractions(s, id, whole) : NO_ID;
    case SpvOpCopyLogical: return extract_before_copying(s, id, whole);
    case SpvOpLoad: {
        Id pointer = opt_operand(o, whole, 0);
        bool is_typed = opt_op(o, opt_type(o, pointer)) == SpvOpTypePointer;
        return is_typed && opt_storage(o, pointer) == SpvStorageClassUniformConstant ? load_part(s, id, whole) : NO_ID;
    }
    default: {
        Id part = opt_constant_part(o, whole, index);
        return part ? extract_rest(s, id, part, 2) : NO_ID;
    }
    }
}

/* The value whose parts, in order, are the operands of a construction. */
static Id reassembled_whole(const Optimizer *o, Id id)
{
    Id whole = NO_ID;
    for (uint32_t i = 0; i < opt_count(o, id); i++) {
        Id part = opt_operand(o, id, i);
        if (opt_op(o, part) != SpvOpCompositeExtract || opt_count(o, part) != 2 || opt_operand(o, part, 1) != i ||
            (whole && opt_operand(o, part, 0) != whole))
            return NO_ID;
        whole = opt_operand(o, part, 0);
    }
    return whole && opt_type(o, whole) == opt_type(o, id) ? whole : NO_ID;
}

static Id simplify_construction(Simplifier *s, Id id)
{
    Optimizer *o = s->o;
    if (opt_count(o, id) != opt_part_count(o, opt_type(o, id)))
        return NO_ID;
    for (uint32_t i = 0; i < opt_count(o, id); i++)
        if (!opt_is_constant(o, opt_operand(o, id, i)))
            return reassembled_whole(o, id);
    return opt_intern(o, SpvOpConstantComposite, opt_type(o, id), opt_operands(o, id), opt_count(o, id));
}

/* An insertion into a matrix whose columns are at hand is a construction from them. */
static Id simplify_insertion(Simplifier *s, Id id)
{
    Optimizer *o = s->o;
    Id whole = opt_operand(o, id, 1);
    Id columns[4];
    uint32_t count = opt_part_count(o, opt_type(o, id));
    if (opt_op(o, opt_type(o, id)) != SpvOpTypeMatrix || count > COUNT_OF(columns))
        return NO_ID;
    for (uint32_t i = 0; i < count; i++) {
        bool is_constructed = opt_op(o, whole) == SpvOpCompositeConstruct;
        columns[i] = is_constructed ? opt_operand(o, whole, i) : opt_constant_part(o, whole, i);
        if (!columns[i])
            return NO_ID;
    }
    Id *column = &columns[opt_operand(o, id, 2)];
    Id part = opt_operand(o, id, 0);
    if (opt_count(o, id) > 3)
        part =
            simplify_build(s, SpvOpCompositeInsert, opt_type(o, *column), WORDS(part, *column, opt_operand(o, id, 3)));
    *column = part;
    return simplify_to(s, id, SpvOpCompositeConstruct, columns, count);
}

static Id simplify_dynamic_component(Simplifier *s, Id id)
{
    const Optimizer *o = s->o;
    Id vector = opt_operand(o, id, 0);
    uint32_t index = opt_index(o, opt_operand(o, id, 1));
    if (index >= opt_part_count(o, opt_type(o, vector)))
        return NO_ID;
    return simplify_to(s, id, SpvOpCompositeExtract, WORDS(vector, index));
}

static Id simplify_logical_copy(const Optimizer *o, Id id)
{
    Id copied = opt_operand(o, id, 0);
    bool is_round_trip =
        opt_op(o, copied) == SpvOpCopyLogical && opt_type(o, opt_operand(o, copied, 0)) == opt_type(o, id);
    return is_round_trip ? opt_operand(o, copied, 0) : NO_ID;
}

Id simplify_composite(Simplifier *s, Id id)
{
    const Optimizer *o = s->o;
    bool is_vector = opt_op(o, opt_type(o, id)) == SpvOpTypeVector;
    switch (opt_op(o, id)) {
    case SpvOpCopyLogical: return simplify_logical_copy(o, id);
    case SpvOpVectorExtractDynamic: return simplify_dynamic_component(s, id);
    case SpvOpCompositeExtract: return simplify_extraction(s, id);
    case SpvOpCompositeConstruct: return is_vector ? simplify_vector(s, id) : simplify_construction(s, id);
    default: return is_vector ? simplify_vector(s, id) : simplify_insertion(s, id);
    }
}
