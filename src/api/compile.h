/* The part of the pipeline that a kept shader can go through again. */
#ifndef SPRY_API_COMPILE_H
#define SPRY_API_COMPILE_H

#include "tree/tree.h"

/* Takes a tree that is linked and placed, and leaves its meaning as it was. */
void generate_module(Tree *tree, const spry_options *options, spry_result *result);

#endif
