/* Turns a checked and linked tree into the SSA form. */
#ifndef SPRY_LOWER_LOWER_H
#define SPRY_LOWER_LOWER_H

#include "ssa/module.h"
#include "tree/tree.h"

typedef struct LowerOptions {
    uint32_t version; /* of SPIR-V, as in a module's header */
    bool records_origins;
    bool
        unrolls_loads; /* the optimiser sees through a long array that is loaded part by part, but not through a loop */
} LowerOptions;

/* Only the functions that an entry point reaches are kept. */
Module *lower_tree(Tree *tree, LowerOptions options);

#endif
