/* OpenGL's numbers for types. */
#ifndef SPRY_SHARED_GL_TYPES_H
#define SPRY_SHARED_GL_TYPES_H

#include <stdint.h>

/* By the name in GLSL; 0 if there is none. A texture without a sampler has the number of the type with one. */
int gl_type_number(const char *name);

#endif
