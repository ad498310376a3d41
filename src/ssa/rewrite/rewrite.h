/* The options that change what a module does, whatever it was made from. */
#ifndef SPRY_SSA_REWRITE_REWRITE_H
#define SPRY_SSA_REWRITE_REWRITE_H

#include "ssa/module.h"

/* Makes min, max and clamp prefer the operand that is not a NaN. */
void ssa_prefer_numbers(Module *module);

/* Negates the y of the position that a stage hands to the rasteriser. */
void ssa_invert_y(Module *module);

typedef struct Specialization {
    const spry_override *values;
    size_t count;
    bool freezes_rest; /* the others become constants too, with their default values */
    bool is_strict;    /* a value for a constant that is not there is an error, and not just a warning */
} Specialization;

/* Turns specialization constants into constants. The module must still have its names. */
void ssa_specialize(Module *module, Specialization specialization);

/* Keeps the entry points of a name and a stage, and drops what only the others need. NULL and SPRY_STAGE_INFER match
 * any. */
void ssa_choose_entry_point(Module *module, const char *name, spry_stage stage);

#endif
