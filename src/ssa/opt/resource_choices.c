/* Gets rid of phis and selects of resources. A choice among values that are all made the same way becomes that way of
 * making one, from choices among their operands. So in a few rounds, a choice among the textures of one array comes
 * down to a choice of index. Choices may feed each other in a cycle, so a whole web of them is treated at once. */
#include "ssa/opt/optimizer.h"

/* The slot of a choice has its position in `members`, from 1. Those before `first` belong to earlier webs. */
typedef struct Web {
    Optimizer *o;
    Words members;
    uint32_t first;
    Words leaves; /* the defined values that are chosen among */
    bool has_undefined, has_select;
} Web;

static bool is_resource_choice(const Optimizer *o, Id id)
{
    return (opt_op(o, id) == SpvOpPhi || opt_op(o, id) == SpvOpSelect) && opt_has(o, opt_type(o, id), FACT_RESOURCE);
}

static bool is_alternative(const Optimizer *o, Id choice, uint32_t position)
{
    return opt_op(o, choice) == SpvOpPhi ? position % 2 == 0 : position != 0;
}

static void add_to_web(Web *web, Id value)
{
    Optimizer *o = web->o;
    if (opt_slot(o, value) > web->first)
        return;
    if (is_resource_choice(o, value) && !opt_slot(o, value)) {
        PUSH(o->cx, web->members, value);
        opt_set_slot(o, value, web->members.count);
        web->has_select |= opt_op(o, value) == SpvOpSelect;
    } else if (opt_op(o, value) == SpvOpUndef) {
        web->has_undefined = true;
    } else {
        PUSH(o->cx, web->leaves, value);
    }
}

static void gather_web(Web *web, Id root)
{
    Optimizer *o = web->o;
    web->first = web->members.count;
    web->leaves.count = 0;
    web->has_undefined = web->has_select = false;
    add_to_web(web, root);
    for (uint32_t at = web->first; at < web->members.count; at++) {
        Id member = web->members.items[at];
        opt_resolve_operands(o, member);
        for (uint32_t i = 0; i < opt_count(o, member); i++)
            if (is_alternative(o, member, i))
                add_to_web(web, opt_operand(o, member, i));
    }
}

/* These take the operand at a position of each leaf, or with this position the leaf itself. */
#define WHOLE_LEAF UINT32_MAX

static Id leaf_part(const Optimizer *o, Id leaf, uint32_t position)
{
    return position == WHOLE_LEAF ? leaf : opt_resolved(o, opt_operand(o, leaf, position));
}

/* The value, if there is only one. Only a global is sure to be available on a path where the choice is undefined. */
static Id foregone_part(const Web *web, uint32_t position)
{
    Id part = leaf_part(web->o, web->leaves.items[0], position);
    FOR_EACH (const Id, leaf, web->leaves)
        if (leaf_part(web->o, *leaf, position) != part)
            return NO_ID;
    return !web->has_undefined || opt_has(web->o, part, FACT_GLOBAL) ? part : NO_ID;
}

static bool can_remake(const Optimizer *o, Id id)
{
    SpvOp op = opt_op(o, id);
    if (op == SpvOpLoad)
        return opt_count(o, id) == 1 && opt_storage(o, opt_operand(o, id, 0)) == SpvStorageClassUniformConstant;
    return op == SpvOpAccessChain || op == SpvOpSampledImage || op == SpvOpImage || op == SpvOpCompositeConstruct;
}

/* Indices may differ in signedness, which a bitcast mends. */
static bool are_alike_types(const Optimizer *o, Id a, Id b)
{
    return a == b || (opt_op(o, a) == SpvOpTypeInt && opt_op(o, b) == SpvOpTypeInt &&
                      opt_operand(o, a, 0) == opt_operand(o, b, 0));
}

static bool are_made_alike(const Web *web)
{
    const Optimizer *o = web->o;
    Id model = web->leaves.items[0];
    FOR_EACH (const Id, leaf, web->leaves) {
        if (!can_remake(o, *leaf) || opt_op(o, *leaf) != opt_op(o, model) || opt_count(o, *leaf) != opt_count(o, model))
            return false;
        for (uint32_t i = 0; i < opt_count(o, model); i++) {
            Id type = opt_type(o, opt_operand(o, model, i));
            if (!are_alike_types(o, type, opt_type(o, opt_operand(o, *leaf, i))) ||
                (web->has_select && !opt_can_select(o, type) && !opt_has(o, type, FACT_RESOURCE)))
                return false;
        }
    }
    return true;
}

static Id alternative_part(const Web *web, Id alternative, uint32_t position, const Id *choices)
{
    Optimizer *o = web->o;
    Id type = opt_type(o, choices[0]);
    if (opt_slot(o, alternative) > web->first)
        return choices[opt_slot(o, alternative) - 1 - web->first];
    if (opt_op(o, alternative) == SpvOpUndef)
        return opt_undefined(o, type);
    Id part = leaf_part(o, alternative, position);
    o->cursor = alternative;
    return opt_type(o, part) == type ? part : opt_insert(o, SpvOpBitcast, type, &part, 1);
}

/* Fills `choices` with a copy of the web that chooses among the operands at a position. Each follows its member. */
static void choose_parts(const Web *web, uint32_t position, Id *choices)
{
    Optimizer *o = web->o;
    const Id *members = web->members.items + web->first;
    uint32_t count = web->members.count - web->first;
    Id type = opt_type(o, opt_operand(o, web->leaves.items[0], position));
    for (uint32_t at = 0; at < count; at++) {
        o->cursor = members[at];
        opt_push_operands(o, members[at], 0);
        if (opt_op(o, members[at]) == SpvOpSelect) {
            Id condition = opt_condition_for(o, o->stack.items[0], type);
            o->stack.items[0] = condition;
        }
        choices[at] = opt_insert_pushed(o, opt_op(o, members[at]), type, 0);
    }
    for (uint32_t at = 0; at < count; at++) {
        for (uint32_t i = 0; i < opt_count(o, members[at]); i++) {
            if (is_alternative(o, members[at], i)) {
                Id part = alternative_part(web, opt_operand(o, members[at], i), position, choices);
                opt_operands(o, choices[at])[i] = part;
            }
        }
    }
}

/* `parts` has a row for each operand position, of a value for each member. `end` is the member's last new choice. */
static void remake_member(const Web *web, uint32_t at, const Id *parts, Id end)
{
    Optimizer *o = web->o;
    Id model = web->leaves.items[0];
    Id member = web->members.items[web->first + at];
    uint32_t flags = opt_inst(o, model)->flags;
    for (size_t i = 0; i < opt_count(o, model); i++) {
        opt_push(o, parts[i * (web->members.count - web->first) + at]);
        if (opt_op(o, model) == SpvOpAccessChain && !opt_has(o, LAST(o->stack), FACT_GLOBAL))
            flags |= INST_NON_UNIFORM; /* nothing says that invocations choose alike */
    }
    o->cursor = end;
    for (Id id = end; opt_op(o, id) == SpvOpPhi || opt_op(o, id) == SpvOpNop; id = opt_next(o, id))
        o->cursor = opt_op(o, id) == SpvOpPhi ? id : o->cursor;
    Id value = opt_insert_pushed(o, opt_op(o, model), opt_type(o, model), 0);
    ssa_flag(o->module, value, flags);
    opt_replace(o, member, value);
}

static void sink_web(const Web *web)
{
    Optimizer *o = web->o;
    uint32_t count = web->members.count - web->first;
    uint32_t width = opt_count(o, web->leaves.items[0]);
    Id *parts = NEW_ARRAY(o->cx, Id, (uint64_t)width * count);
    const Id *ends = NULL;
    for (uint32_t position = 0; position < width; position++) {
        Id *row = parts + (size_t)position * count;
        Id foregone = foregone_part(web, position);
        for (uint32_t at = 0; at < count; at++)
            row[at] = foregone;
        if (!foregone) {
            choose_parts(web, position, row);
            ends = ends ? ends : row;
        }
    }
    for (uint32_t at = 0; at < count; at++)
        remake_member(web, at, parts, ends ? ends[at] : web->members.items[web->first + at]);
}

static bool resolve_web(const Web *web)
{
    Optimizer *o = web->o;
    Id type = opt_type(o, LAST(web->members));
    Id only = web->leaves.count ? foregone_part(web, WHOLE_LEAF) : opt_undefined(o, type);
    if (only) {
        for (uint32_t at = web->first; at < web->members.count; at++)
            opt_replace(o, web->members.items[at], only);
        return true;
    }
    if (!are_made_alike(web))
        return false;
    sink_web(web);
    return true;
}

void opt_sink_resource_choices(Optimizer *o)
{
    Web web = {.o = o};
    Id end_of_old = o->module->insts.count;
    opt_clear_slots(o);
    FOR_EACH_INST (o->module, id, o->routine->function->body) {
        if (id < end_of_old && is_resource_choice(o, id) && !opt_slot(o, id)) {
            gather_web(&web, id);
            o->routine->is_pending |= resolve_web(&web);
        }
    }
    if (web.members.count)
        opt_resolve_routine(o);
}
