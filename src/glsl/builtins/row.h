/* A row of tables/functions.def. */
#ifndef SPRY_GLSL_BUILTINS_ROW_H
#define SPRY_GLSL_BUILTINS_ROW_H

#include "glsl/front.h"
#include "tree/signature.h"

typedef enum RowKind { ROW_OPERATION, ROW_INSTRUCTION, ROW_GROUP } RowKind;

typedef struct BuiltinRow {
    uint8_t kind; /* RowKind */
    uint8_t set;  /* the SpvExtendedSet of an instruction, if it has one */
    uint16_t op;
    uint16_t gate, stages;
    Signature signature;
} BuiltinRow;

/* What GLSL does with an argument or a result, beyond what its pattern says. Some tags have a number above them. */
typedef enum PatternTag {
    UNTAGGED,
    AS_INTEGER,
    WIDENED,
    SWAPPED,       /* with the next operand */
    AFTER_PAYLOAD, /* the instruction takes it last */
    LOCATION,      /* it stands for the variable with that location and a Storage */
    RESULT_ARRAY,  /* an array of a size of vector and a count, which takes the instruction's result */
    POWER_OF_TWO,
    CONSTANT_BEFORE_1_5,
    LOW_64_BITS,
    LESS_ONE,
} PatternTag;

enum { TAG_BITS = 4 };

static inline PatternTag pattern_tag(Pattern pattern)
{
    return pattern & PATTERN_IMPLIED ? UNTAGGED : (PatternTag)(pattern >> PATTERN_VALUE_SHIFT & (BIT(TAG_BITS) - 1));
}

static inline uint32_t pattern_tag_number(Pattern pattern)
{
    return pattern >> (PATTERN_VALUE_SHIFT + TAG_BITS);
}

#endif
