/* The signatures of builtin functions, as static data. One signature stands for all the overloads of a generic type T.
 */
#ifndef SPRY_TREE_SIGNATURE_H
#define SPRY_TREE_SIGNATURE_H

#include "tree/overload.h"

/* A parameter or a result: an element, a shape, and modifiers. */
typedef uint32_t Pattern;

/* An element is a Scalar or one of these. */
enum { ELEMENT_OF_T = SCALAR_COUNT, ELEMENT_SIGNED_OF_T, ELEMENT_UNSIGNED_OF_T, ELEMENT_FLOAT_OF_T };

/* A shape is a vector size from 1 to 4, or one of these. */
enum {
    SHAPE_OF_T = MAX_ROWS + 1,
    SHAPE_TRANSPOSED,
    SHAPE_COLUMN,
    SHAPE_ROW,
    SHAPE_STATIC_TYPE /* the element is the index of a type in static_types */
};

enum {
    PATTERN_OUT = BIT(12),
    PATTERN_REFERENCE = BIT(13),
    PATTERN_CONSTANT = BIT(14), /* the argument must be a constant expression */
    PATTERN_HIGH = BIT(15),     /* the result has high precision whatever the arguments have */
    PATTERN_IMPLIED = BIT(16),  /* an unsigned constant that the call does not spell */
    PATTERN_WORD = BIT(17),     /* an instruction takes it as a literal */
    PATTERN_VALUE_SHIFT = 18,   /* above this: an implied operand's value, or else whatever the language likes */
};

#define PATTERN(element, shape) ((Pattern)(element) | (Pattern)(shape) << 8)
#define IMPLIED(value) (PATTERN_IMPLIED | (Pattern)(value) << PATTERN_VALUE_SHIFT)

static inline uint32_t pattern_element(Pattern pattern)
{
    return pattern & 0xFF;
}

static inline uint32_t pattern_shape(Pattern pattern)
{
    return pattern >> 8 & 0xF;
}

/* The shapes that T may take. */
typedef enum Shapes {
    SHAPES_SCALAR = BIT(0),
    SHAPES_VECTOR = BIT(1),
    SHAPES_SQUARE = BIT(2),
    SHAPES_OBLONG = BIT(3),
} Shapes;

enum { MAX_PATTERNS = 16 };

typedef struct Signature {
    uint32_t scalars;        /* that T may be made of; 0 if no pattern mentions T */
    uint8_t shapes;          /* Shapes */
    const Pattern *patterns; /* the result, then the parameters, then a zero */
} Signature;

/* clang-format off */
#define SIGNATURE(scalars, shapes, ...) {scalars, shapes, (const Pattern[]){__VA_ARGS__, 0}}
/* clang-format on */

/* Offers the overloads whose T has the shape that the arguments suggest and one of the `available` scalars. Each has
 * the origin of `origin`. */
void signature_offer(Overloads *search, const Signature *signature, uint32_t available, Candidate origin);

/* Settles the search if one of those overloads has exactly the arguments' types, as most calls do. */
bool signature_offer_exact(Overloads *search, const Signature *signature, uint32_t available, Candidate origin);

/* One overload, with its parameters written to `parameters`, which has room for MAX_PATTERNS. */
Candidate signature_instance(const Signature *signature, const Type *t, Parameter *parameters);

/* Weaves the implied operands in among the arguments. `operands` has room for MAX_PATTERNS. Returns their count. */
uint32_t signature_operands(Tree *tree, const Signature *signature, Loc loc, Expr *const *arguments, Expr **operands);

#endif
