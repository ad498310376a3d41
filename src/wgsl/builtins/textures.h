/* A call of a function on textures, between textures.c, which checks it, and texels.c, which builds it. */
#ifndef SPRY_WGSL_BUILTINS_TEXTURES_H
#define SPRY_WGSL_BUILTINS_TEXTURES_H

#include "wgsl/builtins/builtins.h"

typedef enum TextureAction {
    ACTION_DIMENSIONS,
    ACTION_LAYERS,
    ACTION_LEVELS,
    ACTION_SAMPLES,
    ACTION_LOAD,
    ACTION_STORE,
    ACTION_GATHER,
    ACTION_SAMPLE_IMPLICITLY, /* the level comes from derivatives */
    ACTION_SAMPLE,            /* at level 0, unless the arguments say otherwise */
    ACTION_SAMPLE_WITHIN_EDGES,
} TextureAction;

/* The arguments that SPIR-V folds into others. */
enum { ROLE_OF_SAMPLER = ROLE_COUNT, ROLE_OF_LAYER, TEXTURE_ROLE_COUNT };

typedef struct TextureCall {
    Formula *f;
    const Name *name;
    TextureAction action;
    bool is_clamped;
    Expr *operands[TEXTURE_ROLE_COUNT]; /* by ImageRole; each may be used any number of times */
} TextureCall;

Expr *wgsl_build_texture_call(TextureCall *call);

#endif
