/* Literal numbers and strings: their words, and their spelling in the standard text. */
#ifndef SPRY_SPIRV_LITERAL_H
#define SPRY_SPIRV_LITERAL_H

#include "base/real.h"
#include "base/text.h"

typedef enum SpvNumberForm { SPV_NOT_A_NUMBER, SPV_UNSIGNED, SPV_SIGNED, SPV_FLOAT } SpvNumberForm;

typedef struct SpvNumberType {
    SpvNumberForm form;
    uint8_t width;     /* from 1 to 64 */
    RealFormat format; /* of a float */
} SpvNumberType;

/* The form is SPV_NOT_A_NUMBER where no literal can have the type. `encoding` is OpTypeFloat's operand, or NULL. */
SpvNumberType spirv_integer_type(uint32_t width, bool is_signed);
SpvNumberType spirv_float_type(uint32_t width, const uint32_t *encoding);

/* What GLSL calls the floats that have this SpvFPEncoding; NULL for an unknown one. */
const char *spirv_encoding_name(uint32_t encoding);

static inline uint32_t spirv_number_words(SpvNumberType type)
{
    return (type.width + 31U) / 32;
}

static inline int spirv_exponent_bias(SpvNumberType type)
{
    return (1 << (type.format.exponent_bits - 1)) - 1;
}

/* Text spells these by their values, and other floats by their fields. */
static inline bool spirv_is_microscaling(SpvNumberType type)
{
    return type.format.style >= REAL_FINITE;
}

/* `count` is from 1 to 64. */
static inline uint64_t spirv_low_bits(unsigned count)
{
    return UINT64_MAX >> (64 - count);
}

void spirv_print_number(Text *out, SpvNumberType type, const uint32_t *words);

typedef enum SpvNumberFault { SPV_NUMBER_OK, SPV_NUMBER_MALFORMED, SPV_NUMBER_OUT_OF_RANGE } SpvNumberFault;

/* Leaves the literal's words in `bits`, the first in the lower half. */
SpvNumberFault spirv_parse_number(Context *cx, SpvNumberType type, const char *text, uint64_t *bits);

/* The string that the words hold, up to its NUL or their end. */
const char *spirv_decode_string(Context *cx, const uint32_t *words, uint32_t word_count);
void spirv_encode_string(Context *cx, Words *out, const char *string);

#endif
