/* From sources to a stage, and from stages to a program. */
#ifndef SPRY_GLSL_INTERFACE_LINK_H
#define SPRY_GLSL_INTERFACE_LINK_H

#include "glsl/front.h"
#include "glsl/glsl.h"

/* sharing.c */

/* Starts from what the stage's earlier sources have settled about it. */
void glsl_continue_stage(Glsl *g, Glsl *earlier);

/* Each returns what an earlier source declared the same thing as, or else its argument. */
const Type *glsl_share_structure(Glsl *g, const Type *type);
Type *glsl_share_reference(Glsl *g, Type *type);
Variable *glsl_share_global(Glsl *g, Variable *variable);

/* These are NULL, or false, unless an earlier source has declared the same thing. */
Function *glsl_share_function(Glsl *g, const Name *name, const Type *const *types, uint32_t count);
bool glsl_share_pointee(Glsl *g, const Type *reference, const Type *block);
bool glsl_share_builtin_block(Glsl *g, BuiltinBlock block, const Variable *variable);

/* The statement, made to initialise `shared`; NULL if an earlier source does so already. */
Stmt *glsl_share_initialization(Glsl *g, Variable *shared, Stmt *stmt);

/* Stages that were compiled apart have a Name each for one spelling. Either may be NULL. */
bool glsl_names_agree(const Name *a, const Name *b);

/* The types may be of different trees. An open length agrees with any that its uses fit. */
bool glsl_types_agree(const Type *a, const Type *b);

/* A word for the first difference, or NULL. Of the flags, only `flags` count, and a number counts if both give it. */
const char *glsl_qualifier_difference(const Qualifiers *a, const Qualifiers *b, uint32_t flags);

/* A block goes by its own name, not by its instance's. */
const Name *glsl_linked_name(const Variable *variable);
void glsl_report_disagreement(Context *cx, const Variable *later, const Variable *earlier, const char *difference);

/* relaxed.c */

/* Takes a program's linked stages, in the order of the pipeline. */
void glsl_gather_loose_uniforms(Tree *const *trees, uint32_t count, const spry_options *options);

/* split_uniforms.c */

void glsl_split_structures(Glsl *g);
/* Adds a uniform to `globals` for each resource in the variable, and returns the statement that fills the variable, or
 * NULL if it is unused. Its numbers, if it has any, come from `stand_in`. */
Stmt *glsl_split_uniform(Tree *tree, const spry_options *options, Variable *variable, Expr *stand_in,
                         Variables *globals);
/* The copies run before any other initialiser. */
void glsl_replace_globals(Tree *tree, Variables globals, StmtList copies);

/* link.c, check/vulkan_rules.c */

void glsl_link(Glsl *g);
void glsl_check_vulkan_rules(Glsl *g);

#endif
