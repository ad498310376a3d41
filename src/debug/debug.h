/* Adds debug information to a module whose code is final. Instructions keep their source positions through every pass,
 * so no pass has to know about it. */
#ifndef SPRY_DEBUG_DEBUG_H
#define SPRY_DEBUG_DEBUG_H

#include "ssa/module.h"
#include "tree/tree.h"

/* The sources' text, and an OpLine wherever the line changes. `other_text`, unless NULL, is embedded instead. */
void debug_add_lines(Module *module, const Tree *tree, const char *other_text);

/* For a module that was read: an OpLine wherever the line changes, if it had any. */
void debug_restore_lines(Module *module);

/* NonSemantic.Shader.DebugInfo.100. Lowering must have recorded the module's origins. */
void debug_add_full(Module *module, Tree *tree, bool embeds_text, const char *other_text);

#endif
