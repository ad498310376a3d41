/* References, types with parameters, and the smallest floats: what extensions add to the types. */
#ifndef SPRY_GLSL_CHECK_CUSTOM_TYPES_H
#define SPRY_GLSL_CHECK_CUSTOM_TYPES_H

#include "glsl/front.h"

/* references.c */

/* The reference type that `layout(buffer_reference) buffer NAME` declares, or declared earlier. */
Type *glsl_declare_reference(Glsl *g, Name *name, Loc loc);
Expr *glsl_dereference(Glsl *g, Loc loc, Expr *reference);
void glsl_complete_references(Glsl *g);
Expr *glsl_convert_reference(Glsl *g, const Type *type, const CallSite *call);
Expr *glsl_reference_arithmetic(Glsl *g, const Token *token, TokenKind operator_kind, Expr *left, Expr *right);

/* parse/templates.c, custom_values.c, builtins/special_functions.c */

enum { MAX_TENSOR_RANK = 5 };
enum { MATRIX_SCOPE = 1, MATRIX_ROWS, MATRIX_COLUMNS, MATRIX_USE, MATRIX_ARGUMENT_COUNT };

const Type *glsl_parse_template(Glsl *g);
const Type *glsl_instantiate(Glsl *g, Template which, Expr *const *arguments, uint32_t count, Loc loc);

/* The value of a number in the angle brackets, or its default if it is specialized. */
uint32_t glsl_type_argument(const Glsl *g, const Type *type, uint32_t index);

/* The same custom type with components of another scalar. */
const Type *glsl_with_component(Glsl *g, const Type *type, Scalar scalar);

static inline bool is_custom(const Type *type, SpvOp instruction)
{
    return type->kind == TYPE_CUSTOM && type->custom->instruction == instruction;
}

static inline bool has_components(const Type *type)
{
    return type->kind == TYPE_CUSTOM && type->custom->component;
}

/* Of an ordinary vector or a long one; 0 for any other type. */
static inline uint32_t vector_length(const Type *type)
{
    if (type->kind == TYPE_CUSTOM)
        return type->custom->length;
    if (type->kind == TYPE_VECTOR)
        return type->rows;
    return 0;
}

/* Each of these takes at least one value that has components. */
Expr *glsl_construct_custom(Glsl *g, const Type *type, const CallSite *call);
Expr *glsl_convert_custom(Glsl *g, Expr *value, const Type *to);

Expr *glsl_custom_length(Glsl *g, Loc loc, const Type *type);
Expr *glsl_custom_swizzle(Glsl *g, Loc loc, Expr *base, Swizzle swizzle);

/* These are NULL if the operands do not fit. */
Expr *glsl_custom_arithmetic(Glsl *g, Loc loc, Op op, Expr *left, Expr *right);
Expr *glsl_call_with_long_vectors(Glsl *g, const CallSite *call);

/* NULL if the name is not that of a function with irregular arguments, or is not available. */
Expr *glsl_call_special(Glsl *g, const CallSite *site);
Expr *glsl_function_operand(Glsl *g, const Name *name, Loc loc);

/* small_floats.c */

/* Checks the conversions that a constructor asks for. */
bool glsl_check_microscaling(Glsl *g, const Type *type, const CallSite *call);

/* For the type of something in any memory but an invocation's own. */
void glsl_check_addressable(Glsl *g, const Type *type, Loc loc);

#endif
