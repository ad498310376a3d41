/* Reads straight from memory what a local variable holds only a copy of, if that memory cannot change in between. This
 * keeps large arrays out of a GPU's scratch memory. It also lets a copy of an array of resources be indexed at run
 * time, and a copy of an input be interpolated.
 *
 * A variable that only ever gets one constant gets that as its initial value instead.
 *
 * Instructions are numbered in their order. The slot of a load has its position, and its place its block. */
#include "ssa/opt/views.h"

/* The slot of a variable, and later of each pointer that stands for a part of it, has the number of its Copy. */
typedef struct Copy {
    Id variable;
    Id fill;     /* the first store */
    Id constant; /* that every store writes to all of it */
    View view;
    uint32_t fill_block;
    uint32_t last_write, last_read; /* positions; a read inside a loop counts as being at the end of it */
    uint32_t whole_loads;           /* of structures and arrays */
    bool is_pinned, is_forwarded;
} Copy;

typedef struct Forwarder {
    Optimizer *o;
    const Flow *flow;
    ARRAY(Copy) copies;  /* from 1 */
    uint32_t *starts;    /* by block: its position */
    Words shared_writes; /* the positions of whatever may change memory that is not the invocation's own */
    uint32_t block, position;
} Forwarder;

static Copy *copy_behind(const Forwarder *f, Id pointer)
{
    Id root = ssa_root_pointer(f->o->module, pointer);
    uint32_t number = opt_op(f->o, root) == SpvOpVariable ? opt_slot(f->o, root) : 0;
    return number ? &f->copies.items[number] : NULL;
}

/* Surveying */

static void number_instructions(Forwarder *f)
{
    Optimizer *o = f->o;
    f->starts = NEW_ARRAY(o->cx, uint32_t, f->flow->blocks.count);
    FOR_EACH_INST (o->module, id, o->routine->function->body) {
        f->position++;
        if (opt_op(o, id) == SpvOpLabel) {
            f->starts[++f->block] = f->position;
        } else if (opt_op(o, id) == SpvOpLoad) {
            opt_set_slot(o, id, f->position);
            opt_note(o, id)->place = f->block;
        } else if (opt_may_write_shared_memory(o, id)) {
            PUSH(o->cx, f->shared_writes, f->position);
        }
    }
}

static void survey_write(Forwarder *f, Copy *copy, Id id, uint32_t operand)
{
    Optimizer *o = f->o;
    bool is_fill = opt_op(o, id) == SpvOpStore && operand == 0 && opt_operand(o, id, 0) == copy->variable;
    Id value = is_fill ? opt_operand(o, id, 1) : NO_ID;
    if (!copy->last_write && opt_count(o, copy->variable) == 1 && value && ssa_declares_constant(opt_op(o, value)))
        copy->constant = value;
    if (copy->constant != value)
        copy->constant = NO_ID;

    copy->is_pinned |= copy->last_write || !is_fill || !opt_find_view(o, value, &copy->view);
    copy->fill = id;
    copy->fill_block = f->block;
    copy->last_write = f->position;
}

/* The end of the outermost loop that repeats the current instruction, but not a load before it. */
static uint32_t last_repetition(const Forwarder *f, Id load)
{
    uint32_t end = f->position;
    uint32_t load_block = opt_note(f->o, load)->place;
    for (uint32_t index = f->block; index > load_block; index = flow_block(f->flow, index)->parent)
        if (opt_is_loop_header(f->o, flow_block(f->flow, index)))
            end = f->starts[opt_merge_block(f->o, flow_block(f->flow, index))];
    return end;
}

static void survey_read(const Forwarder *f, Copy *copy, Id id)
{
    copy->is_pinned |= !copy->fill || !flow_dominates(f->flow, copy->fill_block, f->block);
    if (copy->is_pinned)
        return;
    copy->last_read = MAX(copy->last_read, last_repetition(f, copy->view.first_load));
    copy->whole_loads += opt_is_aggregate(f->o, opt_type(f->o, id));
}

static void survey_copy_uses(Forwarder *f, Id id)
{
    const Optimizer *o = f->o;
    SpvOp op = opt_op(o, id);
    bool only_reads =
        op == SpvOpAccessChain || ((op == SpvOpLoad || op == SpvOpExtInst) && !opt_has_side_effect(o, id));
    FOR_EACH_USE (o, i, id) {
        Copy *copy = copy_behind(f, opt_operand(o, id, i));
        if (copy && only_reads)
            survey_read(f, copy, id);
        else if (copy)
            survey_write(f, copy, id, i);
    }
}

/* Choosing */

static bool is_written_between(const Forwarder *f, uint32_t start, uint32_t end)
{
    uint32_t low = 0;
    for (uint32_t high = f->shared_writes.count; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (f->shared_writes.items[middle] < start)
            low = middle + 1;
        else
            high = middle;
    }
    return low < f->shared_writes.count && f->shared_writes.items[low] < end;
}

static bool stays_the_same(const Forwarder *f, const Copy *copy)
{
    const Optimizer *o = f->o;
    Id base = copy->view.base;
    uint32_t start = opt_slot(o, copy->view.first_load);
    switch (opt_storage(o, base)) {
    case SpvStorageClassFunction: {
        const Copy *original = copy_behind(f, base);
        return original->last_write < start && !original->is_forwarded;
    }
    case SpvStorageClassUniform:
    case SpvStorageClassStorageBuffer:
        return opt_is_read_only(o, base) || !is_written_between(f, start, copy->last_read);
    default: return opt_is_read_only(o, base);
    }
}

/* Returns whether it has changed anything. */
static bool settle_copy(const Forwarder *f, Copy *copy)
{
    Optimizer *o = f->o;
    if (copy->constant && copy->fill) {
        opt_rewrite(o, copy->variable, SpvOpVariable, WORDS(SpvStorageClassFunction, copy->constant));
        return true;
    }
    copy->constant = NO_ID;
    if (copy->is_pinned || !copy->fill || !stays_the_same(f, copy) ||
        !opt_spend(o, 2 * (uint64_t)copy->view.size * copy->whole_loads))
        return false;
    Copy *original = copy_behind(f, copy->view.base);
    if (original)
        original->is_pinned = true; /* it is now read for longer than the survey saw */
    copy->is_forwarded = true;
    return true;
}

/* Rewriting */

static void forward_access(const Forwarder *f, Id id, uint32_t number)
{
    Optimizer *o = f->o;
    const Copy *copy = &f->copies.items[number];
    if (opt_op(o, id) == SpvOpAccessChain) {
        opt_retype_chain(o, id);
        ssa_flag(o->module, id, copy->view.flags);
        opt_set_slot(o, id, number);
    } else if (opt_op(o, id) == SpvOpLoad && opt_pointee(o, opt_operand(o, id, 0)) != opt_type(o, id)) {
        Id stored = opt_insert(o, SpvOpLoad, opt_pointee(o, opt_operand(o, id, 0)), opt_operands(o, id), 1);
        opt_replace(o, id, opt_change_layout(o, &copy->view, stored, opt_type(o, id)));
    }
}

static void rewrite_copies(const Forwarder *f)
{
    Optimizer *o = f->o;
    EDIT_ROUTINE (o, id) {
        SpvOp op = opt_op(o, id);
        Id pointer = op == SpvOpLoad || op == SpvOpStore || op == SpvOpAccessChain ? opt_operand(o, id, 0) : NO_ID;
        uint32_t number = pointer && opt_op(o, pointer) != SpvOpLoad ? opt_slot(o, pointer) : 0;
        const Copy *copy = &f->copies.items[number];
        opt_resolve_operands(o, id);
        if (op == SpvOpStore && copy->is_forwarded) {
            View view = copy->view;
            for (uint32_t i = 0; i < view.index_count; i++)
                view.indices[i] = opt_resolved(o, view.indices[i]);
            Id source = opt_view_pointer(o, &view);
            opt_note(o, copy->variable)->replacement = source;
        }
        if (op == SpvOpStore && (copy->is_forwarded || copy->constant))
            opt_remove(o, id);
        else if (copy->is_forwarded)
            forward_access(f, id, number);
    }
    opt_resolve_routine(o);
}

void opt_forward_copies(Optimizer *o)
{
    const SsaFunction *function = o->routine->function;
    if (!function->variables.first)
        return;
    Forwarder f = {.o = o, .flow = opt_flow(o)};
    opt_clear_slots(o);
    PUSH(o->cx, f.copies, (Copy){0});
    FOR_EACH_INST (o->module, variable, function->variables) {
        Id initializer = opt_count(o, variable) > 1 ? opt_operand(o, variable, 1) : NO_ID;
        opt_set_slot(o, variable, f.copies.count);
        PUSH(o->cx, f.copies, (Copy){.variable = variable, .constant = initializer});
    }
    number_instructions(&f);

    f.block = f.position = 0;
    FOR_EACH_INST (o->module, id, function->body) {
        f.position++;
        f.block += opt_op(o, id) == SpvOpLabel;
        survey_copy_uses(&f, id);
    }
    bool has_changes = false;
    for (uint32_t number = 1; number < f.copies.count; number++)
        has_changes |= settle_copy(&f, &f.copies.items[number]);
    if (has_changes) {
        rewrite_copies(&f);
        o->routine->is_pending = true;
    }
}
