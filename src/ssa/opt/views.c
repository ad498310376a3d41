#include "ssa/opt/views.h"

enum { LARGEST_VIEW = 1 << 13, DEEPEST_VIEW = 32 };

typedef struct ViewFinder {
    Optimizer *o;
    uint32_t steps, depth;
    bool is_pieced;
} ViewFinder;

static bool follow_to_memory(ViewFinder *f, Id value, View *view);

static bool extend_view(View *view, Id index)
{
    if (view->index_count == LONGEST_VIEW_PATH)
        return false;
    view->indices[view->index_count++] = index;
    return true;
}

static bool view_of_load(const Optimizer *o, Id load, View *view)
{
    Id pointer = opt_operand(o, load, 0);
    bool is_chain = opt_op(o, pointer) == SpvOpAccessChain;
    *view = (View){
        .base = is_chain ? opt_operand(o, pointer, 0) : pointer,
        .first_load = load,
        .flags = (opt_inst(o, pointer)->flags | opt_inst(o, load)->flags) & INST_NON_UNIFORM,
    };
    for (uint32_t i = 1; is_chain && i < opt_count(o, pointer); i++)
        if (!extend_view(view, opt_operand(o, pointer, i)))
            return false;
    SpvOp base = opt_op(o, view->base);
    bool is_followed = base == SpvOpVariable || (base == SpvOpFunctionParameter && opt_is_read_only(o, pointer));
    return is_followed && opt_count(o, load) == 1 && !opt_is_volatile_access(o, load);
}

static Id viewed_type(const Optimizer *o, const View *view)
{
    return opt_chained_type(o, opt_pointee(o, view->base), view->indices, view->index_count);
}

static bool is_part_of_view(const Optimizer *o, const View *part, const View *whole, uint32_t index)
{
    if (part->base != whole->base || part->index_count != whole->index_count + 1 ||
        opt_index(o, part->indices[whole->index_count]) != index)
        return false;
    for (uint32_t i = 0; i < whole->index_count; i++) {
        uint32_t fixed = opt_index(o, whole->indices[i]);
        if (part->indices[i] != whole->indices[i] && (fixed == NO_INDEX || fixed != opt_index(o, part->indices[i])))
            return false;
    }
    return true;
}

static bool view_of_parts(ViewFinder *f, Id construction, View *view)
{
    const Optimizer *o = f->o;
    f->is_pieced = true;
    for (uint32_t i = 0; i < opt_count(o, construction); i++) {
        View part;
        if (!follow_to_memory(f, opt_operand(o, construction, i), &part) || !part.index_count)
            return false;
        if (i == 0) {
            *view = part;
            view->index_count--;
        }
        if (!is_part_of_view(o, &part, view, i))
            return false;
        view->flags |= part.flags;
        if (opt_slot(o, part.first_load) < opt_slot(o, view->first_load))
            view->first_load = part.first_load;
    }
    Id type = opt_type(o, construction);
    if (!opt_count(o, construction) || !opt_is_aggregate(o, type))
        return false;
    Id viewed = viewed_type(o, view);
    return opt_op(o, viewed) == opt_op(o, type) && opt_part_count(o, viewed) == opt_count(o, construction);
}

static bool view_of_operation(ViewFinder *f, Id value, View *view)
{
    Optimizer *o = f->o;
    switch (opt_op(o, value)) {
    case SpvOpLoad: return view_of_load(o, value, view);
    case SpvOpCopyLogical: return follow_to_memory(f, opt_operand(o, value, 0), view);
    case SpvOpCompositeConstruct: return view_of_parts(f, value, view);
    case SpvOpCompositeExtract:
        if (!follow_to_memory(f, opt_operand(o, value, 0), view))
            return false;
        for (uint32_t i = 1; i < opt_count(o, value); i++)
            if (!extend_view(view, opt_uint(o, opt_operand(o, value, i))))
                return false;
        return true;
    default: return false;
    }
}

static bool follow_to_memory(ViewFinder *f, Id value, View *view)
{
    if (++f->steps > LARGEST_VIEW || f->depth == DEEPEST_VIEW)
        return false;
    f->depth++;
    bool is_found = view_of_operation(f, value, view);
    f->depth--;
    return is_found;
}

bool opt_find_view(Optimizer *o, Id value, View *view)
{
    ViewFinder f = {.o = o};
    if (!follow_to_memory(&f, value, view))
        return false;
    view->type = viewed_type(o, view);
    view->size = f.steps;
    view->is_pieced = f.is_pieced;
    return true;
}

Id opt_view_pointer(Optimizer *o, const View *view)
{
    if (!view->index_count)
        return view->base;
    Id type = opt_pointer_type(o, opt_storage(o, view->base), view->type);
    opt_push(o, view->base);
    for (uint32_t i = 0; i < view->index_count; i++)
        opt_push(o, view->indices[i]);
    Id pointer = opt_insert_pushed(o, SpvOpAccessChain, type, 0);
    ssa_flag(o->module, pointer, view->flags);
    return pointer;
}

Id opt_change_layout(Optimizer *o, const View *view, Id value, Id type)
{
    Id stored = opt_type(o, value);
    if (stored == type)
        return value;
    if (!view->is_pieced || !opt_part_count(o, type))
        return opt_insert(o, SpvOpCopyLogical, type, &value, 1);
    uint32_t base = o->stack.count;
    for (uint32_t i = 0; i < opt_part_count(o, type); i++) {
        Id part = opt_insert(o, SpvOpCompositeExtract, opt_part_type(o, stored, i), WORDS(value, i));
        Id changed = opt_change_layout(o, view, part, opt_part_type(o, type, i));
        opt_push(o, changed);
    }
    return opt_insert_pushed(o, SpvOpCompositeConstruct, type, base);
}
