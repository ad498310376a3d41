/* Splits the words of an instruction into operands, by the grammar. It allocates nothing and is safe on any words.
 *
 *     for (SpvOperands it = spirv_operands(opcode, words, count, 0); spirv_next_operand(&it);)
 *         if (spirv_category(it.kind) == SPV_CATEGORY_ID)
 *             visit(words[it.first]);
 */
#ifndef SPRY_SPIRV_OPERANDS_H
#define SPRY_SPIRV_OPERANDS_H

#include "spirv/grammar.h"

/* The bits of a mask, and so their parameters, count from the lowest. */
static inline uint32_t spirv_lowest_bit(uint32_t mask)
{
    return mask & (0U - mask);
}

/* What may still come in an instruction. Reading words and assembling text both follow one. */
typedef struct SpvPattern {
    const SpvRule *rules;      /* the rest of the instruction's own operands */
    const SpvRule *parameters; /* ahead of those: the rest of an enumerant's parameters, or of a pair */
    SpvOperandKind mask_kind;
    uint32_t mask; /* bits whose parameters come next */
} SpvPattern;

SpvPattern spirv_pattern(const SpvEntry *instruction);

/* Steps to the next operand, which is never a pair but one of its halves. The kind is SPV_OPERAND_NONE at the end. */
SpvRule spirv_pattern_next(SpvPattern *pattern);

/* Adds the operands that the latest one brings, given its first word. False if the grammar lacks that value. */
bool spirv_pattern_follow(SpvPattern *pattern, SpvOperandKind kind, uint32_t value);

/* Narrows the operands after an extended instruction's number, which are otherwise any ids, to those of its set. False
 * if the set lacks the instruction. Unknown and non-semantic sets allow anything, since they grow between versions. */
bool spirv_pattern_follow_extended(SpvPattern *pattern, SpvExtendedSet set, uint32_t number);

typedef enum SpvOperandFault {
    SPV_FAULT_NONE,
    SPV_FAULT_UNKNOWN_OPCODE,
    SPV_FAULT_UNKNOWN_VALUE, /* the word at `first` is no value of `kind` */
    SPV_FAULT_MISSING,       /* an operand of `kind` is absent or cut short */
    SPV_FAULT_EXCESS         /* the words from `first` on belong to no operand */
} SpvOperandFault;

typedef struct SpvOperands {
    SpvOperandKind kind;   /* of the current operand */
    uint32_t first, count; /* its words */
    SpvOperandFault fault; /* why the walk ended early */

    const uint32_t *words;
    uint32_t word_count, number_words;
    SpvPattern pattern;
} SpvOperands;

/* `words` are those after the result type and result id. `number_words` is the size of a literal whose width depends
 * on a type, which only OpSwitch needs; with 0, such a literal takes all the remaining words. */
SpvOperands spirv_operands(uint32_t opcode, const uint32_t *words, uint32_t word_count, uint32_t number_words);

/* False after the last operand, or at a fault. */
bool spirv_next_operand(SpvOperands *it);

/* A word has a zero byte only if taking 1 from each of its bytes borrows. */
static inline bool spirv_word_ends_string(uint32_t word)
{
    return (word - 0x01010101U) & ~word & 0x80808080U;
}

#endif
