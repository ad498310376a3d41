/* What -q prints: a program's uniforms, blocks, inputs and outputs, as OpenGL's queries would give them. */
#ifndef SPRY_CLI_GLSLANG_QUERY_H
#define SPRY_CLI_GLSLANG_QUERY_H

#include "spry/spry.h"

typedef struct QueryStyle {
    bool separates_buffers, marks_arrays, lists_elements, lists_ends, unwraps_blocks;
} QueryStyle;

/* `compiled` leads to a module for each stage. */
void print_query_database(const spry_result *compiled, QueryStyle style);

#endif
