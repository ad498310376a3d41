/* Values known at compile time. */
#ifndef SPRY_TREE_CONSTANT_H
#define SPRY_TREE_CONSTANT_H

#include "tree/type.h"

typedef struct Constant Constant;

/* An integer is extended to 64 bits by its sign, a bool is 0 or 1, and a float is rounded to its own width. */
typedef union Value {
    int64_t i;
    uint64_t u;
    double f;
    const Constant *part;
} Value;

/* A scalar, vector or matrix holds its lanes, column by column. An array or structure holds its parts. */
struct Constant {
    const Type *type;
    bool is_null;    /* an aggregate of zeros, which holds nothing and so may be of any size */
    bool is_literal; /* a float with a second value, as it was written, which a conversion to double takes instead */
    Value values[];
};

/* The values start as zero. */
Constant *constant_new(Context *cx, const Type *type);

const Constant *constant_zero(Context *cx, const Type *type);

/* Every lane is `value`, brought into the type's range. */
const Constant *constant_splat(Context *cx, const Type *type, Value value);

const Constant *constant_real_literal(Context *cx, const Type *type, double written);

/* A component, column, element or member. */
const Constant *constant_part(Context *cx, const Constant *whole, uint32_t index);

/* As the == operator compares. */
bool constants_equal(Context *cx, const Constant *a, const Constant *b);

/* A scalar stands for every lane. */
static inline Value constant_lane(const Constant *constant, uint32_t lane)
{
    return constant->values[constant->type->kind == TYPE_SCALAR ? 0 : lane];
}

Value value_fit_any(Scalar scalar, Value value);

/* Wraps an integer, or rounds a float, to the scalar's width. */
static inline Value value_fit(Scalar scalar, Value value)
{
    return scalar == SCALAR_F32 ? (Value){.f = (double)(float)value.f} : value_fit_any(scalar, value);
}

Value value_convert(Value value, Scalar from, Scalar to);

/* The encoding of a value in memory, and back. */
uint64_t value_to_bits(Scalar scalar, Value value);
Value value_from_bits(Scalar scalar, uint64_t bits);

#endif
