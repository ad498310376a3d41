/* Numbers what is left of the module from 1 with no gaps, and drops whatever else mentions the rest. The slot of an
 * instruction has its new id. */
#include "ssa/opt/optimizer.h"

typedef struct Compactor {
    Optimizer *o;
    Inst *insts;
    uint32_t count;
} Compactor;

typedef void ListVisitor(Compactor *c, InstList *list);

static void visit_lists(Compactor *c, ListVisitor *visit)
{
    Module *module = c->o->module;
    visit(c, &module->imports);
    visit(c, &module->strings);
    visit(c, &module->globals);
    FOR_EACH (SsaFunction *, function, module->functions) {
        InstList itself = {(*function)->id, (*function)->id};
        visit(c, &itself);
        (*function)->id = itself.first;
        visit(c, &(*function)->parameters);
        visit(c, &(*function)->variables);
        visit(c, &(*function)->body);
    }
}

static void number_list(Compactor *c, InstList *list)
{
    FOR_EACH_INST (c->o->module, id, *list)
        opt_set_slot(c->o, id, c->count++);
}

static void move_list(Compactor *c, InstList *list)
{
    Optimizer *o = c->o;
    FOR_EACH_INST (o->module, id, *list) {
        uint32_t *operands = opt_operands(o, id);
        FOR_EACH_USE (o, i, id)
            operands[i] = opt_slot(o, operands[i]);
        Inst *moved = &c->insts[opt_slot(o, id)];
        *moved = *opt_inst(o, id);
        o->module->flags_in_use |= moved->flags;
        moved->type = opt_slot(o, moved->type);
        moved->next = opt_slot(o, moved->next);
    }
    *list = (InstList){opt_slot(o, list->first), opt_slot(o, list->last)};
}

static void copy_statement(Optimizer *o, Words *out, const uint32_t *words, Id target)
{
    uint32_t literals = ssa_statement_literals(statement_op(words));
    RESERVE(o->cx, *out, statement_size(words));
    out->items[out->count++] = words[0];
    for (uint32_t i = 0; i + 1 < statement_size(words); i++) {
        uint32_t word = i == 0 && target ? target : words[i + 1];
        out->items[out->count++] = ssa_is_literal(literals, i) ? word : opt_slot(o, word);
    }
}

static void move_section(Optimizer *o, Section section)
{
    Words *old = &o->module->sections[section];
    Words out = {0};
    RESERVE(o->cx, out, old->count);
    FOR_EACH_STATEMENT (words, *old) {
        if (section != SECTION_NAMES && section != SECTION_DECORATIONS) {
            copy_statement(o, &out, words, NO_ID);
            continue;
        }
        for (Id target = words[1]; target; target = opt_note(o, target)->twin)
            if (opt_slot(o, target))
                copy_statement(o, &out, words, target);
    }
    *old = out;
}

static void move_entry_point(const Optimizer *o, SsaEntryPoint *entry)
{
    entry->function = opt_slot(o, entry->function);
    uint32_t kept = 0;
    FOR_EACH (const Id, variable, entry->interface)
        if (opt_slot(o, *variable))
            entry->interface.items[kept++] = opt_slot(o, *variable);
    entry->interface.count = kept;
}

void opt_compact(Optimizer *o)
{
    Module *module = o->module;
    Compactor c = {.o = o, .count = 1};
    opt_clear_slots(o);
    visit_lists(&c, number_list);
    c.insts = arena_allocate(&o->cx->arena, c.count * sizeof *c.insts);
    c.insts[NO_ID] = (Inst){0};
    module->flags_in_use = 0;
    visit_lists(&c, move_list);

    for (Section section = 0; section < SECTION_COUNT; section++)
        move_section(o, section);
    FOR_EACH (SsaEntryPoint, entry, module->entry_points)
        move_entry_point(o, entry);
    for (uint32_t set = 0; set < SPV_SET_COUNT; set++)
        module->sets[set] = opt_slot(o, module->sets[set]);
    FOR_EACH (Origin, origin, module->origins)
        origin->id = origin->id ? opt_slot(o, origin->id) : NO_ID;
    for (uint32_t i = 0; i < module->interned.capacity; i++)
        if (module->interned.slots[i])
            module->interned.slots[i] = opt_slot(o, module->interned.slots[i]);

    arena_recycle(&o->cx->arena, module->insts.items, module->insts.capacity * sizeof(Inst));
    arena_recycle(&o->cx->arena, o->notes.items, o->notes.capacity * sizeof(Note));
    module->insts.items = c.insts;
    module->insts.count = module->insts.capacity = c.count;
    module->interned.is_stale = true;
    ssa_check(module);
}
