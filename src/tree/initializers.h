/* Which initialisers of globals an entry point has to run. In a library, most are there for other entry points, whose
 * resources this one must not come to use. */
#ifndef SPRY_TREE_INITIALIZERS_H
#define SPRY_TREE_INITIALIZERS_H

#include "tree/tree.h"

typedef ARRAY(const Stmt *) Initializers;
typedef struct InitializerPlan InitializerPlan;

/* `all` are STMT_DECLAREs, in the order that they run in. */
InitializerPlan *initializers_plan(Tree *tree, Initializers all);

/* Those that the function reads, those that change anything else, and those that they read in turn. */
Initializers initializers_needed(InitializerPlan *plan, const Function *function);

#endif
