/* The options under which spry behaves as glslang does, and as shaderc does on top of it. */
#ifndef SPRY_SHARED_PRESETS_H
#define SPRY_SHARED_PRESETS_H

#include "shared/lists.h"

/* What each assumes of GLSL that has no `#version`. Neither is enough for SPIR-V. */
enum { DEFAULT_ES_VERSION = 100, DEFAULT_DESKTOP_VERSION = 110 };

/* The options that a user starts from. */
spry_options glslang_preset(void);
spry_options shaderc_preset(OptionLists *lists); /* which gain its own limits */

/* Applies glslang's policies to options that are otherwise complete, their language included. */
void settle_as_glslang(spry_options *options, bool never_optimizes);

#endif
