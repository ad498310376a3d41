/* What the listener is told of GLSL's names. Call these only if `hears_names`. */
#ifndef SPRY_GLSL_CHECK_TELLING_H
#define SPRY_GLSL_CHECK_TELLING_H

#include "front/telling.h"
#include "glsl/front.h"

/* telling.c */

/* A variable, or a buffer reference that is yet to be defined, which has just been declared. */
COLD void glsl_tell_symbol(Glsl *g, const Name *name);

/* A structure or a block with its members, after its closing brace. */
COLD void glsl_tell_aggregate(Glsl *g, const Type *type, Loc loc);

/* A prototype or the start of a definition. `earlier` is the place of the declaration before it. */
COLD void glsl_tell_function(Glsl *g, const Function *header, Loc earlier);

/* `value` is what the name gives, or NULL. */
COLD void glsl_tell_name(Glsl *g, const Name *name, Loc loc, const Expr *value);
COLD void glsl_tell_field(Glsl *g, const Type *base, const Name *field, Loc loc, const Expr *value);

/* `chosen` is NULL if no overload fits. */
COLD void glsl_tell_call(Glsl *g, const CallSite *call, const Candidate *chosen);

/* For the tables of builtins to tell of a row with. */
COLD void glsl_tell_overload_candidate(Glsl *g, const char *name, const Candidate *overload);
COLD void glsl_tell_variable_candidate(Glsl *g, spry_symbol_kind kind, const char *name, const Type *type);

/* Each of those tables tells of what is available here. The call's first argument picks a generic one's example. */

COLD void glsl_tell_keyword_candidates(Glsl *g);
COLD void glsl_tell_variable_candidates(Glsl *g);
COLD void glsl_tell_constant_candidates(Glsl *g);
COLD void glsl_tell_function_candidates(Glsl *g, const CallSite *call);
COLD void glsl_tell_texture_candidates(Glsl *g, const CallSite *call);
COLD void glsl_tell_special_candidates(Glsl *g);

#endif
