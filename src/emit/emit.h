/* Writes a module as source. */
#ifndef SPRY_EMIT_EMIT_H
#define SPRY_EMIT_EMIT_H

#include "spry/emit.h"
#include "ssa/module.h"

/* Fills the result's `text` and `emitted`, or reports what the target cannot express. It uses the module up. */
void emit_source(Module *module, const spry_emit_options *options, spry_result *result);

#endif
