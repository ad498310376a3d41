#include "tree/op.h"

/* The vocabulary of ops.def. */
/* clang-format off */
#define LANES TRAIT_LANES
#define INFIX TRAIT_INFIX
#define SPECIALIZES TRAIT_SPECIALIZES
#define FIRST_PRECISION TRAIT_FIRST_PRECISION
#define EFFECT TRAIT_EFFECT
#define PAIR TRAIT_PAIR
#define ATOMIC TRAIT_ATOMIC
#define INTERPOLATES TRAIT_INTERPOLATES
#define CUSTOM {0}
#define FLOATS(instruction) {instruction}
#define INTEGERS(instruction) {0, instruction, instruction}
#define BOOLS(instruction) {0, 0, 0, instruction}
#define EVERY(instruction) {instruction, instruction, instruction, instruction}
/* clang-format on */

#define OP(name, label, traits, ...) [OP_##name] = {traits, __VA_ARGS__},
const OpInfo op_infos[OP_COUNT] = {
#include "tree/ops.def"
};
#undef OP

#define OP(name, label, ...) [OP_##name] = {label},
static const char op_labels[OP_COUNT][36] = {
#include "tree/ops.def"
};
#undef OP

const char *op_label(Op op)
{
    return op_labels[op];
}

SpvOp op_conversion(Scalar from, Scalar to)
{
    Family source = scalar_infos[from].family;
    Family target = scalar_infos[to].family;
    if (source == FAMILY_FLOAT && target == FAMILY_FLOAT)
        return SpvOpFConvert;
    if (source == FAMILY_FLOAT)
        return target == FAMILY_SIGNED ? SpvOpConvertFToS : SpvOpConvertFToU;
    if (target == FAMILY_FLOAT)
        return source == FAMILY_SIGNED ? SpvOpConvertSToF : SpvOpConvertUToF;
    return source == FAMILY_SIGNED || scalar_infos[from].bits > scalar_infos[to].bits ? SpvOpSConvert : SpvOpUConvert;
}
