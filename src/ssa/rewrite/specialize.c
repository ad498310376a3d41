/* Turns specialization constants into constants, each in its place, and folds what is computed from them alone. */
#include "base/text.h"
#include "ssa/annotations.h"
#include "ssa/opt/optimizer.h"
#include "ssa/rewrite/rewrite.h"

typedef struct Specializer {
    Optimizer o;
    Annotations annotations;
    Specialization wanted;
    bool *is_applied; /* by value */
} Specializer;

/* The last one that names the constant or gives its id; or NULL. */
static const spry_override *value_for(const Specializer *s, Id constant)
{
    const uint32_t *id = ssa_decoration(&s->annotations, constant, SpvDecorationSpecId);
    const char *number = id ? format_text(s->o.cx, "%u", *id) : "";
    const char *name = ssa_name(&s->annotations, constant);
    const spry_override *found = NULL;
    for (size_t i = 0; i < s->wanted.count; i++) {
        const char *key = s->wanted.values[i].key;
        if (key && *key && (strcmp(key, number) == 0 || strcmp(key, name) == 0)) {
            found = &s->wanted.values[i];
            s->is_applied[i] = true;
        }
    }
    return found;
}

/* Gives an instruction the value of a constant. Its parts are copied ahead of it, since theirs may come too late. */
static void become_constant(Optimizer *o, Id id, Id constant)
{
    uint32_t count = opt_count(o, constant);
    uint32_t *operands = arena_copy(&o->cx->arena, opt_operands(o, constant), count * sizeof *operands);
    for (uint32_t i = 0; opt_op(o, constant) == SpvOpConstantComposite && i < count; i++) {
        Id part = opt_new(o, SpvOpConstantNull, opt_type(o, operands[i]), NULL, 0);
        opt_note(o, part)->facts |= FACT_GLOBAL;
        become_constant(o, part, operands[i]);
        operands[i] = opt_link(o, part);
    }
    opt_rewrite(o, id, opt_op(o, constant), operands, count);
}

static void freeze_scalar(Specializer *s, Id id)
{
    static const SpvOp plain_ops[] = {SpvOpConstantTrue, SpvOpConstantFalse, SpvOpConstant};
    Optimizer *o = &s->o;
    const spry_override *given = value_for(s, id);
    if (!given && !s->wanted.freezes_rest)
        return;
    opt_set_slot(o, id, true);
    if (!given) {
        opt_rewrite(o, id, plain_ops[opt_op(o, id) - SpvOpSpecConstantTrue], opt_operands(o, id), opt_count(o, id));
        return;
    }
    Id constant = opt_number(o, opt_type(o, id), given->value);
    if (!constant)
        fatal_at(o->cx, opt_inst(o, id)->loc, E_RANGE, "the value given for '%s' does not fit its type", given->key);
    become_constant(o, id, constant);
}

static bool has_only_constants(const Optimizer *o, Id id)
{
    FOR_EACH_USE (o, i, id)
        if (!opt_is_constant(o, opt_operand(o, id, i)))
            return false;
    return true;
}

static Id shuffled_constant(Optimizer *o, Id shuffle)
{
    uint32_t first_size = opt_part_count(o, opt_type(o, opt_operand(o, shuffle, 0)));
    Words parts = {0};
    for (uint32_t i = 2; i < opt_count(o, shuffle); i++) {
        uint32_t index = opt_operand(o, shuffle, i);
        bool is_second = index >= first_size;
        Id part = opt_constant_part(o, opt_operand(o, shuffle, is_second), is_second ? index - first_size : index);
        if (!part)
            return NO_ID;
        PUSH(o->cx, parts, part);
    }
    return opt_intern(o, SpvOpConstantComposite, opt_type(o, shuffle), parts.items, parts.count);
}

/* NO_ID if it is left to the driver, which is still right. */
static Id folded_operation(Optimizer *o, Id id)
{
    Id plain = opt_new(o, opt_operand(o, id, 0), opt_type(o, id), opt_operands(o, id) + 1, opt_count(o, id) - 1);
    if (opt_op(o, plain) == SpvOpVectorShuffle)
        return shuffled_constant(o, plain);
    if (opt_op(o, plain) != SpvOpCompositeExtract)
        return opt_fold(o, plain, opt_operands(o, plain));
    Id part = opt_operand(o, plain, 0);
    for (uint32_t i = 1; part && i < opt_count(o, plain); i++)
        part = opt_constant_part(o, part, opt_operand(o, plain, i));
    return part && !opt_is_aggregate(o, opt_type(o, id)) && opt_is_constant(o, part) ? part : NO_ID;
}

static void specialize_global(Specializer *s, Id id)
{
    Optimizer *o = &s->o;
    SpvOp op = opt_op(o, id);
    if (op >= SpvOpSpecConstantTrue && op <= SpvOpSpecConstant) {
        freeze_scalar(s, id);
    } else if (op == SpvOpSpecConstantComposite && has_only_constants(o, id)) {
        opt_rewrite(o, id, SpvOpConstantComposite, opt_operands(o, id), opt_count(o, id));
    } else if (op == SpvOpSpecConstantOp && has_only_constants(o, id)) {
        Id constant = folded_operation(o, id);
        if (constant)
            become_constant(o, id, constant);
    }
}

/* The slot of each constant that has been frozen is set. */
static void drop_spec_ids(const Optimizer *o)
{
    Words earlier = o->module->sections[SECTION_DECORATIONS];
    o->module->sections[SECTION_DECORATIONS] = (Words){0};
    FOR_EACH_STATEMENT (words, earlier)
        if (*statement_decoration(words) != SpvDecorationSpecId || !opt_slot(o, words[1]))
            ssa_copy_statement(o->module, SECTION_DECORATIONS, words);
}

void ssa_specialize(Module *module, Specialization specialization)
{
    Specializer s = {.annotations = ssa_index_decorations(module), .wanted = specialization};
    Optimizer *o = &s.o;
    opt_open_for(o, module, "constants cannot be specialized");
    ssa_index_names(&s.annotations);
    s.is_applied = NEW_ARRAY(o->cx, bool, specialization.count);

    /* The first global is a type, so the cursor can start there. */
    for (Id id = opt_next(o, o->cursor = module->globals.first); id; id = opt_step(o, id))
        specialize_global(&s, id);
    drop_spec_ids(o);
    for (size_t i = 0; i < specialization.count; i++) {
        const char *key = specialization.values[i].key ? specialization.values[i].key : "";
        if (!s.is_applied[i])
            (specialization.is_strict ? error_at : warning_at)(
                o->cx, NO_LOC, E_OPTIONS, "there is no specialization constant with the name or id '%s'", key);
    }
}
