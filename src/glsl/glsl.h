/* The GLSL front end. It parses and checks in one pass, straight into the typed tree. */
#ifndef SPRY_GLSL_GLSL_H
#define SPRY_GLSL_GLSL_H

#include "base/text.h"
#include "tree/tree.h"

/* Builds the tree and, unless the options ask for a unit check, links it and gives it its entry point.
 * `*stage` comes in as the options or the file's name have it, and `#pragma shader_stage` may change it. */
void glsl_compile(Tree *tree, const spry_options *options, Source *source, spry_stage *stage);

/* As spry_default_limit. */
spry_limit glsl_default_limit(size_t index);

/* Links the sources of each stage into a tree, and checks the stages against each other. Returns how many trees it
 * leaves in `trees`, which are in the order of the pipeline. Each unit must say its stage. */
uint32_t glsl_compile_program(Context *cx, const spry_options *options, const spry_unit *units, uint32_t count,
                              Tree **trees);

/* Takes linked stages in the order of the pipeline. They may have been compiled apart, in other contexts. */
void glsl_check_stages(Context *cx, Tree *const *trees, uint32_t count, bool needs_matching_outputs);

void glsl_preprocess(Context *cx, const spry_options *options, Source *source, spry_stage stage, Text *out);

#endif
