/* The passes that every module needs, whether or not it is optimised. */
#ifndef SPRY_SSA_FINISH_H
#define SPRY_SSA_FINISH_H

#include "ssa/passes.h"

/* Marks as INST_NO_CONTRACTION the arithmetic that feeds anything marked INST_PRECISE. It runs before any other. */
void ssa_spread_precise(Module *module);

/* Marks as INST_NON_UNIFORM the pointers and resources that come from anything so marked. It runs after inlining. */
void ssa_spread_non_uniform(Module *module);

/* Tells Vulkan of the builtins whose values can change while a shader runs. The interfaces must be complete. */
void ssa_mark_volatile_builtins(Module *module);

/* Adds the capabilities and extensions that the module's contents need, and reports anything that its version of
 * SPIR-V cannot express. It runs last. */
void ssa_declare_capabilities(Module *module);

/* The same for a module that was read, but it is a fatal error if that lacks what the grammar itself asks for. */
void ssa_check_capabilities(Module *module);

/* Those that the module's contents call for, whatever it declares. */
Words ssa_needed_capabilities(const Module *module);

#endif
