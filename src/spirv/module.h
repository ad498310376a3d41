/* A module as a list of instructions. */
#ifndef SPRY_SPIRV_MODULE_H
#define SPRY_SPIRV_MODULE_H

#include "spirv/literal.h"
#include "spirv/operands.h"

typedef struct SpvInstruction {
    SpvOp opcode;
    uint32_t type, result; /* 0 where the opcode has none */
    uint32_t word_count;
    const uint32_t *words;    /* those after the result type and result id */
    SpvNumberType number;     /* of a constant's value or of a switch's cases */
    SpvExtendedSet set;       /* of an extended instruction */
    bool is_plain_annotation; /* a name or a decoration whose only id is its target */
} SpvInstruction;

typedef struct SpvModule {
    uint32_t version, generator, bound, schema;
    uint32_t dense_bound; /* for tables by id, whose memory must follow the module's size and not what it claims */
    ARRAY(SpvInstruction) instructions;
} SpvModule;

/* In either byte order. */
bool spirv_has_magic_number(const void *bytes, size_t size);

/* Reads a binary in either byte order. Damage is a fatal error, so in the result every instruction has the operands
 * that the grammar gives it, and every id is below the bound and is defined at most once. Nothing more is validated. */
SpvModule spirv_read_module(Context *cx, const void *bytes, size_t size);

static inline SpvOperands spirv_operands_of(const SpvInstruction *inst)
{
    return spirv_operands(inst->opcode, inst->words, inst->word_count, spirv_number_words(inst->number));
}

/* The string operand that the iterator is at. */
static inline const char *spirv_operand_string(Context *cx, const SpvOperands *it)
{
    return spirv_decode_string(cx, it->words + it->first, it->count);
}

#endif
