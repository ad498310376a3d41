/* One writer for each family of targets. */
#ifndef SPRY_EMIT_WRITERS_H
#define SPRY_EMIT_WRITERS_H

#include "emit/emitter.h"

extern const Writer glsl_writer, wgsl_writer;

#endif
