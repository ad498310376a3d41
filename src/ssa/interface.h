/* What an entry point uses: the functions that it can call, and the global variables that those mention. */
#ifndef SPRY_SSA_INTERFACE_H
#define SPRY_SSA_INTERFACE_H

#include "base/map.h"
#include "ssa/module.h"

/* One finder serves all of a module's entry points, as long as no instruction is added. */
typedef struct UseFinder {
    const Module *module;
    Map functions;         /* by id */
    uint32_t *last_search; /* by id: the latest search that came to it */
    uint32_t search;

    /* What the latest search found. */
    ARRAY(const SsaFunction *) reached;
    Words variables;
} UseFinder;

UseFinder ssa_use_finder(const Module *module);
void ssa_find_uses(UseFinder *finder, const SsaEntryPoint *entry);

static inline bool ssa_was_found(const UseFinder *finder, Id id)
{
    return finder->last_search[id] == finder->search;
}

/* Of a global variable. Before SPIR-V 1.4 only inputs and outputs are listed. */
bool ssa_belongs_in_interface(const Module *module, Id variable);

#endif
