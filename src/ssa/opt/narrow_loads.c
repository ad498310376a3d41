/* Replaces the load of a structure or an array, if only some of its parts are used, with loads of those in its place.
 */
#include "ssa/opt/optimizer.h"

/* The slot of a load counts the extractions from it, plus 1. */
#define IS_NEEDED_WHOLE UINT32_MAX

static bool can_narrow(const Optimizer *o, Id load)
{
    return opt_is_aggregate(o, opt_type(o, load)) && opt_count(o, load) == 1 && !opt_is_volatile_access(o, load) &&
           opt_op(o, opt_type(o, opt_operand(o, load, 0))) == SpvOpTypePointer;
}

/* Returns whether there is any such load. */
static bool count_extractions(Optimizer *o, bool is_only_local)
{
    bool has_any = false;
    opt_clear_slots(o);
    FOR_EACH_INST (o->module, id, o->routine->function->body) {
        if (opt_op(o, id) == SpvOpLoad && !opt_slot(o, id)) {
            bool is_wanted = can_narrow(o, id) &&
                             (!is_only_local || opt_storage(o, opt_operand(o, id, 0)) == SpvStorageClassFunction);
            opt_set_slot(o, id, is_wanted ? 1 : IS_NEEDED_WHOLE);
            has_any |= is_wanted;
        }
        /* A phi can come before its operand. */
        if ((!has_any && opt_op(o, id) != SpvOpPhi) || opt_op(o, id) == SSA_OP_ASSIGNMENT)
            continue;
        FOR_EACH_USE (o, i, id) {
            Id used = opt_operand(o, id, i);
            if (opt_op(o, used) == SpvOpLoad && opt_slot(o, used) != IS_NEEDED_WHOLE)
                opt_set_slot(o, used, opt_op(o, id) == SpvOpCompositeExtract ? opt_slot(o, used) + 1 : IS_NEEDED_WHOLE);
        }
    }
    return has_any;
}

/* With a structure or an array among its parts, it is not plain from their count how much of it is used. */
static bool is_partly_used(const Optimizer *o, Id load)
{
    if (opt_slot(o, load) == IS_NEEDED_WHOLE)
        return false;
    Id type = opt_type(o, load);
    for (uint32_t i = 0; i < (opt_op(o, type) == SpvOpTypeStruct ? opt_count(o, type) : 1); i++)
        if (opt_is_aggregate(o, opt_part_type(o, type, i)))
            return true;
    return opt_slot(o, load) <= opt_part_count(o, type);
}

/* It stops at a vector, whose components come at no further cost. */
static void load_extracted_part(Optimizer *o, Id extraction, Id load)
{
    Id pointer = opt_operand(o, load, 0);
    Id type = opt_type(o, load);
    uint32_t position = 1;
    opt_push(o, pointer);
    for (; position < opt_count(o, extraction) && opt_is_aggregate(o, type); position++) {
        type = opt_part_type(o, type, opt_operand(o, extraction, position));
        Id index = opt_uint(o, opt_operand(o, extraction, position));
        opt_push(o, index);
    }
    o->cursor = load;
    Id chain = opt_insert_pushed(o, SpvOpAccessChain, opt_pointer_type(o, opt_storage(o, pointer), type), 0);
    ssa_flag(o->module, chain, opt_inst(o, pointer)->flags & INST_NON_UNIFORM);
    Id part = opt_insert(o, SpvOpLoad, type, &chain, 1);
    ssa_flag(o->module, part, opt_inst(o, extraction)->flags | (opt_inst(o, load)->flags & INST_NON_UNIFORM));
    opt_set_slot(o, part, IS_NEEDED_WHOLE);

    opt_push(o, part);
    opt_push_operands(o, extraction, position);
    opt_rewrite_pushed(o, extraction, o->stack.count > 1 ? SpvOpCompositeExtract : SpvOpCopyObject);
}

static void narrow_loads(Optimizer *o, bool is_only_local)
{
    if (!count_extractions(o, is_only_local))
        return;
    Words narrowed = {0};
    FOR_EACH_INST (o->module, id, o->routine->function->body) {
        if (opt_op(o, id) == SpvOpLoad && is_partly_used(o, id)) {
            PUSH(o->cx, narrowed, id);
        } else if (opt_op(o, id) == SpvOpLoad) {
            opt_set_slot(o, id, IS_NEEDED_WHOLE);
        } else if (opt_op(o, id) == SpvOpCompositeExtract) {
            Id whole = opt_operand(o, id, 0);
            if (opt_op(o, whole) == SpvOpLoad && opt_slot(o, whole) != IS_NEEDED_WHOLE)
                load_extracted_part(o, id, whole);
        }
    }
    if (!narrowed.count)
        return;
    FOR_EACH (const Id, load, narrowed)
        opt_replace(o, *load, opt_undefined(o, opt_type(o, *load))); /* for debug information, which may still use it */
    opt_resolve_routine(o);
    o->routine->is_pending = true;
}

void opt_narrow_loads(Optimizer *o)
{
    narrow_loads(o, false);
}

void opt_narrow_local_loads(Optimizer *o)
{
    narrow_loads(o, true);
}
