/* Reads a module from any compiler into the SSA form. */
#ifndef SPRY_SSA_READ_READ_H
#define SPRY_SSA_READ_READ_H

#include "ssa/module.h"

typedef struct ReadOptions {
    bool is_for_vulkan;
    bool strips_debug_info; /* leave out sources and lines, and do not warn of what else is lost */
} ReadOptions;

/* The result has been verified, and has the habits of lowering that the passes rely on: shared types and constants,
 * blocks in structured order, and plain loop headers. Each OpLine has become the place of the instructions after it.
 * A module that is not valid is a fatal error. */
Module *ssa_read(Context *cx, const void *bytes, size_t size, ReadOptions options);

#endif
