/* Describes a tree's globals, and what its code uses of them. Everything that it returns is in the result's arena. */
#ifndef SPRY_API_DESCRIBE_H
#define SPRY_API_DESCRIBE_H

#include "spry/reflect.h"
#include "tree/tree.h"

const spry_description *describe_tree(Tree *tree, spry_stage stage);

#endif
