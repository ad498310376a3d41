/* What the listener is told of HLSL's names. Call these only if `hears_names`. */
#ifndef SPRY_HLSL_CHECK_TELLING_H
#define SPRY_HLSL_CHECK_TELLING_H

#include "front/telling.h"
#include "hlsl/front.h"

/* telling.c */

/* At the end of the source, when each has its value and its offset: all that hlsl_declare has noted, but functions. */
COLD void hlsl_tell_entities(Hlsl *h);

/* Another declaration of a structure or a namespace. */
COLD void hlsl_tell_redeclaration(Hlsl *h, const Entity *entity, Loc loc);

/* A prototype or the start of a definition, before it is declared. `earlier` may be NULL. */
COLD void hlsl_tell_routine(Hlsl *h, const HlslRoutine *header, const HlslRoutine *earlier);

/* Once it has been skimmed. `primary` is what it declares again or specializes, or NULL. */
COLD void hlsl_tell_template(Hlsl *h, const Template *generic, const Template *primary);
COLD void hlsl_tell_template_parameters(Hlsl *h, const Template *generic);

/* After the closing brace of what was declared at `loc`. `name` may be NULL. */
COLD void hlsl_tell_scope(Hlsl *h, const Name *name, Loc loc);

/* A function's name is left to hlsl_tell_call, unless `is_import` makes it mean every overload. */
COLD void hlsl_tell_name(Hlsl *h, const Named *named, bool is_import);

/* `value` is what the member gives. It has no type if that is not known, as for a method. */
COLD void hlsl_tell_member(Hlsl *h, const HlslType *base, const Name *name, Loc loc, HlslTerm value);

COLD void hlsl_tell_call(Hlsl *h, const Entity *overloads, const Invocation *call, HlslTerm result);

/* builtins/telling.c */

/* Those of a kind of object, or with OBJECT_NONE the functions, that the stage has. */
COLD void hlsl_tell_intrinsic_candidates(Hlsl *h, ObjectKind receiver);
COLD spry_symbol hlsl_describe_intrinsic_call(Hlsl *h, const Invocation *call, const HlslType *result);

/* parse/keywords.c, interface/ports.c */

COLD void hlsl_tell_word_candidates(Hlsl *h);
COLD void hlsl_tell_semantic_candidates(Hlsl *h);

#endif
