/* A call of a function from tables/special_functions.def, on its way to being an instruction. */
#ifndef SPRY_GLSL_BUILTINS_SPECIAL_CALL_H
#define SPRY_GLSL_BUILTINS_SPECIAL_CALL_H

#include "glsl/front.h"

typedef struct SpecialCall {
    const CallSite *site;
    Expr *const *arguments; /* checked and converted */
    uint32_t count;
    SpvOp instruction;
    Gate gate;
    Exprs operands;
    const Type *result;
    Expr *output;  /* the argument that takes the result, or NULL */
    Expr *built;   /* what the call is, where a hook makes more of it than one instruction */
    uint8_t flags; /* ExprFlag */
} SpecialCall;

static inline void add_operand(Glsl *g, SpecialCall *call, Expr *operand)
{
    PUSH(g->cx, call->operands, operand);
}

static inline void add_word(Glsl *g, SpecialCall *call, uint32_t word)
{
    add_operand(g, call, build_word(g->tree, call->site->loc, word));
}

/* Reports that an argument is not `what`, unless `holds`. Returns `holds`. */
bool glsl_expect_argument(Glsl *g, const SpecialCall *call, uint32_t index, bool holds, const char *what);

/* The value of an argument that an instruction takes as a literal. */
uint32_t glsl_literal_argument(Glsl *g, const SpecialCall *call, uint32_t index);
Expr *glsl_special_instruction(Glsl *g, const SpecialCall *call);

typedef void SpecialHook(Glsl *g, SpecialCall *call);

/* cooperative_functions.c */
SpecialHook glsl_finish_product, glsl_finish_addressing, glsl_finish_reduction, glsl_finish_per_element,
    glsl_finish_creation, glsl_check_dimensions, glsl_finish_vector_product, glsl_check_outer_product,
    glsl_finish_tensor_access, glsl_check_tensor_dimension, glsl_finish_transposition, glsl_finish_coordinate,
    glsl_check_array_cast, glsl_check_sub_array;

/* check/small_floats.c */
SpecialHook glsl_finish_saturation, glsl_start_packing;

/* vendor_image_functions.c */
SpecialHook glsl_finish_attachment_read, glsl_finish_fragment_fetch, glsl_finish_footprint,
    glsl_finish_image_processing;

#endif
