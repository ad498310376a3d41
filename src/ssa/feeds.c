#include "ssa/feeds.h"

#include "base/map.h"

void feeds_add(Feeds *feeds, Id from, Id to)
{
    bool is_forwards = feeds->direction == FEEDS_FORWARDS;
    uint32_t *first = &feeds->first[is_forwards ? from : to];
    PUSH(feeds->module->cx, feeds->all, (Feed){is_forwards ? to : from, *first});
    *first = feeds->all.count;
}

/* The callee may write through a pointer, unless that is to a resource. */
static bool can_carry_result(const Module *module, Id parameter)
{
    Id type = ssa_type(module, parameter);
    return ssa_op(module, type) == SpvOpTypePointer && ssa_operands(module, type)[0] != SpvStorageClassUniformConstant;
}

static void add_call_feeds(Feeds *feeds, Id call, const SsaFunction *callee)
{
    const Module *module = feeds->module;
    const uint32_t *operands = ssa_operands(module, call);
    feeds_add(feeds, callee->id, call);
    FOR_EACH_INST (module, parameter, callee->parameters) {
        Id argument = *++operands;
        feeds_add(feeds, argument, parameter);
        if (can_carry_result(module, parameter))
            feeds_add(feeds, parameter, ssa_root_pointer(module, argument));
    }
}

Feeds feeds_across_calls(Module *module, FeedDirection direction)
{
    Feeds feeds = {.module = module, .direction = direction};
    feeds.first = NEW_ARRAY(module->cx, uint32_t, module->insts.count);
    feeds.is_reached = NEW_ARRAY(module->cx, bool, module->insts.count);

    Map functions = {0};
    FOR_EACH (SsaFunction *, function, module->functions)
        map_at(module->cx, &functions, (*function)->id)->pointer = *function;
    FOR_EACH (SsaFunction *, function, module->functions) {
        FOR_EACH_INST (module, id, (*function)->body) {
            if (ssa_op(module, id) == SpvOpReturnValue)
                feeds_add(&feeds, ssa_operands(module, id)[0], (*function)->id);
            else if (ssa_op(module, id) == SpvOpFunctionCall)
                add_call_feeds(&feeds, id, map_get(&functions, ssa_operands(module, id)[0]).pointer);
        }
    }
    return feeds;
}

void feeds_reach(Feeds *feeds, Id id)
{
    if (!feeds->is_reached[id])
        PUSH(feeds->module->cx, feeds->pending, id);
    feeds->is_reached[id] = true;
}

void feeds_reach_flagged(Feeds *feeds, InstFlag flag)
{
    for (Id id = 1; id < feeds->module->insts.count; id++)
        if (ssa_inst(feeds->module, id)->flags & flag)
            feeds_reach(feeds, id);
}

Id feeds_next(Feeds *feeds)
{
    if (!feeds->pending.count)
        return NO_ID;
    Id id = POP(feeds->pending);
    for (uint32_t at = feeds->first[id]; at; at = feeds->all.items[at - 1].next)
        feeds_reach(feeds, feeds->all.items[at - 1].neighbor);
    return id;
}
