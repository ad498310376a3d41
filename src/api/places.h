/* Gives inputs, outputs and resources their locations and bindings, in one stage or across several. */
#ifndef SPRY_API_PLACES_H
#define SPRY_API_PLACES_H

#include "tree/tree.h"

typedef struct StageTree {
    Tree *tree;
    spry_stage stage;
} StageTree;

/* The stages are in the order of the pipeline, and their trees have one context for the time being. */
void places_settle(const StageTree *stages, uint32_t count, const spry_options *options);

/* What a global is called outside its stage; NULL if it has no name. */
const Name *places_outer_name(const Tree *tree, const Variable *variable);

/* A key, never 0, that is the same for the globals of different stages that stand for one thing. */
uint64_t places_shared_name(const Tree *tree, const Variable *variable);

#endif
