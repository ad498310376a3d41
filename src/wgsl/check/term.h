/* A checked expression. */
#ifndef SPRY_WGSL_CHECK_TERM_H
#define SPRY_WGSL_CHECK_TERM_H

#include "wgsl/check/types.h"

/* When a value is known, in rising order. */
typedef enum Phase { PHASE_CONST, PHASE_OVERRIDE, PHASE_RUNTIME } Phase;

/* The tree has no references or pointers: for both, and for a texture or a sampler, `expr` is the place. */
typedef struct WgslTerm {
    Expr *expr;
    const WgslType *type; /* of a reference, the type that it refers to */
    WgslDecl *root;       /* the variable or parameter that a reference or a pointer leads into */
    Expr *window;         /* not NULL if `expr` is raw memory, of which this picks a part; see views.c */
    Swizzle lanes;        /* if it has any, the term is these components of the vector at its window */
    uint8_t phase;        /* Phase */
    uint8_t space;        /* AddressSpace */
    uint8_t access;       /* AccessMode */
    bool is_reference;
    bool is_component; /* of a vector, and so without an address */
    bool is_whole;     /* it covers all of its root */
} WgslTerm;

static inline WgslTerm value_term(Expr *expr, const WgslType *type, Phase phase)
{
    return (WgslTerm){.expr = expr, .type = type, .phase = (uint8_t)phase};
}

/* It has had its error. */
static inline bool wgsl_is_poison(const WgslTerm *term)
{
    return term->type == WGSL_POISON_TYPE;
}

#endif
