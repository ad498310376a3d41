/* The front ends that this build has. SPRY_WITHOUT_GLSL, SPRY_WITHOUT_HLSL and SPRY_WITHOUT_WGSL each leave one out. */
#ifndef SPRY_API_LANGUAGES_H
#define SPRY_API_LANGUAGES_H

#include "base/text.h"
#include "tree/tree.h"

typedef struct FrontEnd {
    void (*compile)(Tree *tree, const spry_options *options, Source *source, spry_stage *stage);
    void (*preprocess)(Context *cx, const spry_options *options, Source *source, spry_stage stage, Text *out);
    uint32_t (*link)(Context *cx, const spry_options *options, const spry_unit *units, uint32_t count, Tree **trees);
    void (*check_stages)(Context *cx, Tree *const *trees, uint32_t count, bool needs_matching_outputs);
} FrontEnd;

/* Asking for one that is left out is a fatal error. */
const FrontEnd *language_front_end(Context *cx, spry_language language);

#endif
