/* The table of operations, from ops.def. */
#ifndef SPRY_TREE_OP_H
#define SPRY_TREE_OP_H

#include "spirv/enums.gen.h"
#include "tree/type.h"

#define OP(name, ...) OP_##name,
typedef enum Op {
    OP_NONE,
#include "tree/ops.def"
    OP_COUNT
} Op;
#undef OP

typedef enum OpTrait {
    TRAIT_LANES = BIT(0),           /* each lane of the result comes from the same lane of the operands */
    TRAIT_INFIX = BIT(1),           /* it can form chains of any length down its first operand */
    TRAIT_SPECIALIZES = BIT(2),     /* OpSpecConstantOp can do it, at least for integers and bools */
    TRAIT_FIRST_PRECISION = BIT(3), /* only the first operand decides the result's precision */
    TRAIT_EFFECT = BIT(4),
    TRAIT_PAIR = BIT(5),
    TRAIT_ATOMIC = BIT(6),
    TRAIT_INTERPOLATES = BIT(7),
} OpTrait;

/* An instruction is a SpvOp, or this plus a number from GLSL.std.450. */
enum { STD_INSTRUCTION = 0x8000 };
#define STD(name) (STD_INSTRUCTION + GLSLstd450##name)

typedef struct OpInfo {
    uint16_t traits;
    uint16_t instructions[FAMILY_COUNT];
} OpInfo;

extern const OpInfo op_infos[OP_COUNT];

static inline bool op_has(Op op, OpTrait trait)
{
    return op_infos[op].traits & trait;
}

/* How many values an atomic takes after its place. */
static inline uint32_t op_atomic_value_count(Op op)
{
    if (op == OP_ATOMIC_LOAD)
        return 0;
    return op == OP_ATOMIC_COMPARE_EXCHANGE ? 2 : 1;
}

/* The instruction that converts one number to another. Integers must differ in width, and extension by zeros must
 * give an unsigned result. */
SpvOp op_conversion(Scalar from, Scalar to);

const char *op_label(Op op);

#endif
