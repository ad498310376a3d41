/* The intrinsics: math.c, vectors.c, textures.c, buffers.c, waves.c, rays.c and system.c. */
#ifndef SPRY_HLSL_BUILTINS_BUILTINS_H
#define SPRY_HLSL_BUILTINS_BUILTINS_H

#include "hlsl/front.h"

extern const IntrinsicTable hlsl_math, hlsl_vectors, hlsl_textures, hlsl_buffers, hlsl_waves, hlsl_rays, hlsl_system;
extern const IntrinsicTable *const hlsl_intrinsic_tables[7];

/* The elements that an intrinsic works on. Singles are reals of up to 32 bits, and words are `uint`s. */
typedef enum Domain { ON_ANY, ON_BOOLS, ON_WORDS, ON_FLOATS, ON_INTEGERS, ON_NUMBERS, ON_REALS, ON_SINGLES } Domain;

/* The element that an intrinsic takes an argument's in. */
Element hlsl_element_in_domain(Element element, Domain domain);

/* Converts a call's first arguments to one type, and gives that; poison if there is none. */
const HlslType *hlsl_unify(Hlsl *h, Invocation *call, uint32_t count, Domain domain);

/* Reports that this kind of the receiver lacks the method. */
HlslTerm hlsl_refuse_method(Hlsl *h, const Invocation *call);

/* `detail` is the level or the sample, or NULL. */
HlslTerm hlsl_texel(Hlsl *h, HlslTerm texture, HlslTerm coordinate, const HlslTerm *detail, Loc loc);
Expr *hlsl_write_texel(Hlsl *h, const Expr *read, Expr *value);

/* Builds an Interlocked call, whose arguments from the second on have `type`, on a place or a texel. */
HlslTerm hlsl_atomic(Hlsl *h, const Invocation *call, Expr *place, const HlslType *type);

Builder hlsl_execution_mode;

/* The input that an intrinsic reads. */
Expr *hlsl_system_value(Hlsl *h, SpvBuiltIn builtin, const Type *type, Loc loc);

/* The one variable of a type that carries data between ray tracing shaders. */
Expr *hlsl_ray_variable(Hlsl *h, Storage storage, const HlslType *type, Loc loc);

/* The function that appends a vertex to a stream, or else ends its strip. It gets its body from the entry point. */
HlslRoutine *hlsl_emitter(Hlsl *h, const HlslType *stream, bool appends, Loc loc);

/* The three vertices' values of a part of a parameter, for GetAttributeAtVertex; NULL after an error. */
Expr *hlsl_vertex_values(Hlsl *h, const Expr *part);

/* Identifies a part of a parameter: start from the variable's index, with 0 as `outer`, and add each member's. */
static inline uint64_t hlsl_input_key(uint64_t outer, uint32_t index)
{
    return hash_mix(outer, (uint64_t)index + 1) | 1;
}

#endif
