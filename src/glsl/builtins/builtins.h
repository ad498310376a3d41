/* The variables and constants that the language declares. */
#ifndef SPRY_GLSL_BUILTINS_BUILTINS_H
#define SPRY_GLSL_BUILTINS_BUILTINS_H

#include "glsl/front.h"

/* variables.c, constants.c, structures.c */

/* Declares the builtin of this name, and returns its symbol; NULL if the stage has none in any version. */
Symbol *glsl_find_builtin_variable(Glsl *g, Name *name, Loc loc);
Symbol *glsl_find_builtin_constant(Glsl *g, Name *name, Loc loc);
bool glsl_is_redeclarable(const Glsl *g, const Name *name);

Symbol *glsl_find_legacy_state(Glsl *g, Name *name, Loc loc);
void glsl_introduce_builtin_type(Glsl *g, const Name *name);

/* The value of a builtin variable, which may be a view of the SPIR-V one. */
Expr *glsl_builtin_value(Glsl *g, const Symbol *symbol, Loc loc);
Expr *glsl_low_64_bits(Glsl *g, Expr *ballot);

/* The stage's builtin block of this name and storage, or BUILTIN_BLOCK_COUNT. Its instance name may be "". */
BuiltinBlock glsl_builtin_block(const Glsl *g, const Name *name, Storage storage);
const char *glsl_builtin_instance_name(BuiltinBlock block);

/* A member as it is before any redeclaration. */
bool glsl_builtin_member(Glsl *g, BuiltinBlock block, Name *name, Member *member);
void glsl_check_builtin_member(Glsl *g, const Member *member, Loc loc);

/* A resource limit such as "gl_MaxDrawBuffers"; `lane` is for the few that are vectors. */
int32_t glsl_limit(const Glsl *g, const char *name, uint32_t lane);
void glsl_check_limits(Glsl *g);

/* Checks an array's length against the limit of the builtin that it is, if any. */
void glsl_check_builtin_length(Glsl *g, const Qualifiers *qualifiers, uint64_t length, Loc loc);

#endif
