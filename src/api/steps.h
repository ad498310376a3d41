/* Shaders that outlive their compilation, and the public functions that take them further. */
#ifndef SPRY_API_STEPS_H
#define SPRY_API_STEPS_H

#include "tree/tree.h"

/* Takes a tree that has not been placed yet. */
spry_shader *steps_keep_shader(Tree *tree, const spry_options *options, spry_stage stage);

#endif
