/* The builtin functions. Most are one operation of the tree; tables/functions.def names one of these for the others. */
#ifndef SPRY_WGSL_BUILTINS_BUILTINS_H
#define SPRY_WGSL_BUILTINS_BUILTINS_H

#include "wgsl/front.h"

/* Builds a call whose overload is chosen, from its converted arguments. It may replace the call's `result`. After
 * reporting an error it gives NULL. */
typedef Expr *Composer(WgslCall *call, Expr **in);

/* Checks and builds a call that no signature describes. */
typedef WgslTerm Irregular(WgslCall *call);

/* builtins.c */

bool wgsl_is_builtin_function(const Name *name);
void wgsl_offer_function_names(Nearest *nearest);

/* For any name that is neither declared nor a type. */
WgslTerm wgsl_call_builtin(WgslCall *call);

/* Records how the call bears on uniformity, and which stages can make it. */
void wgsl_add_traits(const WgslCall *call, uint32_t traits);

/* numbers.c */

Composer wgsl_compose_identity, wgsl_compose_select, wgsl_compose_extreme, wgsl_compose_clamp, wgsl_compose_saturate,
    wgsl_compose_smoothstep, wgsl_compose_pow, wgsl_compose_dot, wgsl_compose_ldexp, wgsl_compose_frexp,
    wgsl_compose_modf;

/* bits.c */

Composer wgsl_compose_leading_zeros, wgsl_compose_trailing_zeros, wgsl_compose_bit_field, wgsl_compose_pack_halves,
    wgsl_compose_pack_bytes, wgsl_compose_unpack_bytes, wgsl_compose_packed_dot;
Irregular wgsl_check_bitcast;

/* effects.c */

Composer wgsl_compose_exchange;
Irregular wgsl_check_atomic, wgsl_check_array_length, wgsl_check_uniform_load;

/* What the first of `count` arguments points to, as a reference; a failure with no message if the call has no such
 * form. */
WgslTerm wgsl_first_pointee(const WgslCall *call, uint32_t count);

/* check/views.c */

Irregular wgsl_check_buffer_view, wgsl_check_array_view, wgsl_check_buffer_length;

/* textures.c */

bool wgsl_is_texture_function(const Name *name);
void wgsl_offer_texture_function_names(Nearest *nearest);
Irregular wgsl_check_texture_call;

#endif
