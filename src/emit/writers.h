/* One writer for each family of targets. */
#ifndef SPRY_EMIT_WRITERS_H
#define SPRY_EMIT_WRITERS_H

#include "emit/emitter.h"

extern const Writer glsl_writer, wgsl_writer, hlsl_writer, msl_writer;

/* A build can leave any of them out. */
#ifdef SPRY_WITHOUT_EMIT_GLSL
#define GLSL_WRITER NULL
#else
#define GLSL_WRITER (&glsl_writer)
#endif

#ifdef SPRY_WITHOUT_EMIT_WGSL
#define WGSL_WRITER NULL
#else
#define WGSL_WRITER (&wgsl_writer)
#endif

#ifdef SPRY_WITHOUT_EMIT_HLSL
#define HLSL_WRITER NULL
#else
#define HLSL_WRITER (&hlsl_writer)
#endif

#ifdef SPRY_WITHOUT_EMIT_MSL
#define MSL_WRITER NULL
#else
#define MSL_WRITER (&msl_writer)
#endif

#endif
