/* The verifier, for modules that come from outside. No pass is safe on a module that it would refuse. */
#ifndef SPRY_SSA_VERIFY_VERIFY_H
#define SPRY_SSA_VERIFY_VERIFY_H

#include "ssa/module.h"

typedef struct VerifyOptions {
    bool is_for_vulkan; /* otherwise for OpenGL */
    Words numbers;      /* by id: what messages call it, or the result before it; ids stand for themselves if empty */
} VerifyOptions;

/* Checks types, control flow, dominance, decorations, layouts and interfaces. The first fault is a fatal error.
 *
 * It takes for granted what the reader sees to: each instruction fits the grammar, each id is defined, a global follows
 * what it uses, and blocks are whole. */
void ssa_verify(Module *module, VerifyOptions options);

/* Ends the compilation with an error that names the instruction. */
_Noreturn void ssa_reject(const Module *module, Words numbers, Id id, const char *problem);

/* Reports, as warnings, what Vulkan forbids although spirv-val lets it pass. The types must be sound. */
void ssa_warn_of_vulkan_faults(const Module *module);

#endif
