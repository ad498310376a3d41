/* Finds the globals that an entry point's call tree uses, and completes its interface with them. */
#include "ssa/interface.h"

#include "ssa/passes.h"

UseFinder ssa_use_finder(const Module *module)
{
    UseFinder finder = {.module = module, .last_search = NEW_ARRAY(module->cx, uint32_t, module->insts.count)};
    FOR_EACH (SsaFunction *, function, module->functions)
        map_at(module->cx, &finder.functions, (*function)->id)->pointer = *function;
    return finder;
}

static void reach_from_entry(UseFinder *finder, Id id)
{
    const Module *module = finder->module;
    if (finder->last_search[id] == finder->search)
        return;
    finder->last_search[id] = finder->search;
    if (ssa_op(module, id) == SpvOpFunction)
        PUSH(module->cx, finder->reached, map_get(&finder->functions, id).pointer);
    else if (ssa_is_global_variable(module, id))
        PUSH(module->cx, finder->variables, id);
}

void ssa_find_uses(UseFinder *finder, const SsaEntryPoint *entry)
{
    const Module *module = finder->module;
    finder->search++;
    finder->variables.count = finder->reached.count = 0;
    reach_from_entry(finder, entry->function);
    for (uint32_t at = 0; at < finder->reached.count; at++) {
        FOR_EACH_INST (module, id, finder->reached.items[at]->body) {
            uint32_t literals = ssa_literal_operands(module, id);
            for (uint32_t i = 0; literals != UNKNOWN_OPERANDS && i < ssa_inst(module, id)->count; i++)
                if (!ssa_is_literal(literals, i))
                    reach_from_entry(finder, ssa_operands(module, id)[i]);
        }
    }
}

bool ssa_belongs_in_interface(const Module *module, Id variable)
{
    SpvStorageClass storage = ssa_operands(module, variable)[0];
    return module->version >= SPRY_SPIRV_1_4 || storage == SpvStorageClassInput || storage == SpvStorageClassOutput;
}

static void complete_interface(UseFinder *finder, SsaEntryPoint *entry)
{
    ssa_find_uses(finder, entry);
    FOR_EACH (const Id, listed, entry->interface)
        finder->last_search[*listed] = 0;
    FOR_EACH (const Id, variable, finder->variables)
        if (ssa_was_found(finder, *variable) && ssa_belongs_in_interface(finder->module, *variable))
            PUSH(finder->module->cx, entry->interface, *variable);
    entry->is_interface_complete = true;
}

void ssa_complete_interfaces(Module *module)
{
    UseFinder finder = {0};
    FOR_EACH (SsaEntryPoint, entry, module->entry_points) {
        if (entry->is_interface_complete)
            continue;
        if (!finder.module)
            finder = ssa_use_finder(module);
        complete_interface(&finder, entry);
    }
}
