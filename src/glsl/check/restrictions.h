/* What ESSL 1.00 lets a device lack (its appendix A). A resource limit of 0 asks for each restriction. */
#ifndef SPRY_GLSL_CHECK_RESTRICTIONS_H
#define SPRY_GLSL_CHECK_RESTRICTIONS_H

#include "glsl/front.h"

typedef enum Freedom {
    FREE_FOR,
    FREE_WHILE,
    FREE_DO,
    FREE_UNIFORM_INDEX,
    FREE_ATTRIBUTE_INDEX,
    FREE_VARYING_INDEX,
    FREE_SAMPLER_INDEX,
    FREE_VARIABLE_INDEX,
    FREE_CONSTANT_INDEX,
    FREEDOM_COUNT
} Freedom;

/* As a .conf file spells them. */
extern const char glsl_freedom_names[FREEDOM_COUNT][40];

void glsl_need_freedom(Glsl *g, Freedom freedom, Loc loc, const char *what);

/* Call this after the header of a `for`. The loop's index, if it has one, joins `loop_indices`. */
void glsl_check_for_header(Glsl *g, const Stmt *start, const Stmt *loop);
bool glsl_is_loop_index(const Glsl *g, const Variable *variable);
void glsl_check_index_form(Glsl *g, const Expr *base, const Expr *index);

#endif
