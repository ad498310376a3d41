/* What the parts of the reader share. A `number` is an id as the binary has it. */
#ifndef SPRY_SSA_READ_READER_H
#define SPRY_SSA_READ_READER_H

#include "base/map.h"
#include "spirv/module.h"
#include "ssa/passes.h"
#include "ssa/read/read.h"

/* The id of an instruction that the reader leaves out. */
#define LEFT_OUT UINT32_MAX

typedef struct Reader {
    Context *cx;
    Module *module;
    SpvModule binary;
    ReadOptions options;

    DenseMap ids;       /* by number */
    DenseMap decorated; /* by number: true, or for a group, the list of its decorations */
    Words numbers;      /* by id, for messages: the instruction's own number, or else the latest before it */
    uint32_t latest_number;
    Words scratch;

    SsaFunction *function; /* that is being read */
    Words lines;           /* the place of each OpLine that is still to come, the next one last */
    bool has_memory_model, has_lost_debug_info;
} Reader;

/* read.c */

_Noreturn void reader_reject(const Reader *r, const SpvInstruction *inst, const char *problem);

/* The id of a number that `user` mentions, or LEFT_OUT. It must have been defined. */
Id reader_id(const Reader *r, const SpvInstruction *user, uint32_t number);

/* Leaves an instruction's operands in `scratch`, with ids in place of numbers. */
void reader_translate(Reader *r, const SpvInstruction *inst);
void reader_translate_masked(Reader *r, const SpvInstruction *inst, uint32_t literals);

/* A new instruction, in no list yet. */
Id reader_new(Reader *r, SpvOp op, Id type, const uint32_t *operands, uint32_t count);

/* statements.c: what names, decorates or describes other things */

bool reader_is_statement(SpvOp op);
void reader_find_decorated(Reader *r);

/* Once everything that they can mention has its id. */
void reader_read_statements(Reader *r);

/* lines.c */

void reader_find_lines(Reader *r);

/* functions.c */

/* Takes the next instruction of a function. Its operands stay numbers, since they may lead forwards. */
void reader_add_to_function(Reader *r, const SpvInstruction *inst);
void reader_finish_function(Reader *r, SsaFunction *function);

/* blocks.c */

void reader_arrange_blocks(Reader *r, SsaFunction *function);

#endif
