/* The front end for SPIR-V itself. */
#ifndef SPRY_API_MODULE_INPUT_H
#define SPRY_API_MODULE_INPUT_H

#include "ssa/module.h"

/* Reads a module, keeps the entry points that the options choose, and moves its bindings. `stage` becomes that of the
 * entry points, if they agree. */
Module *module_from_input(Context *cx, const spry_source *input, const spry_options *options, spry_stage *stage);

#endif
