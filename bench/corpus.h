/* The shaders of a folder, in memory. */
#ifndef SPRY_BENCH_CORPUS_H
#define SPRY_BENCH_CORPUS_H

#include "spry/spry.h"

typedef struct Shader {
    char *path, *text;
    size_t length;
    spry_language language;
    spry_stage stage; /* WGSL and SPIR-V have none */
} Shader;

typedef struct Corpus {
    Shader *shaders;
    size_t count;
    spry_language language;
} Corpus;

/* Reads the shaders of one language below `folder`, in the order of their paths. Exits on failure.
 * A file such as "a.frag" is HLSL if its path has "hlsl" anywhere in it, and its entry point is then `main`. */
Corpus corpus_read(const char *folder, spry_language language);

/* Drops each shader whose element of `is_kept` is false. */
void corpus_filter(Corpus *corpus, const bool *is_kept);

void corpus_free(Corpus *corpus);

#endif
