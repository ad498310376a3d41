/* The options that change a finished tree, whatever its language. */
#ifndef SPRY_API_REWRITES_H
#define SPRY_API_REWRITES_H

#include "tree/tree.h"

/* Makes each texture a combined image sampler, and takes the separate samplers away. */
void rewrite_combined_samplers(Tree *tree);

#endif
