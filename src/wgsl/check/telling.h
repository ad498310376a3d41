/* What the listener is told of WGSL's names. Call these only if `hears_names`. */
#ifndef SPRY_WGSL_CHECK_TELLING_H
#define SPRY_WGSL_CHECK_TELLING_H

#include "front/telling.h"
#include "wgsl/front.h"

/* telling.c */

/* Every declaration, and every use that the parser could bind, once all that can be checked has been. */
COLD void wgsl_tell_module(Wgsl *w);

/* `type` is that of the member or the swizzle, or poison. */
COLD void wgsl_tell_member(Wgsl *w, const WgslExpr *e, const WgslType *base, const WgslType *type);

COLD void wgsl_tell_call(const WgslCall *call, const WgslType *result);

/* builtins/builtins.c, builtins/textures.c. The call's first argument picks a generic function's example. */

COLD void wgsl_tell_function_candidates(const WgslCall *call);
COLD void wgsl_tell_texture_candidates(Wgsl *w);

#endif
