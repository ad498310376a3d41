/* The passes over the SSA form, one to a file. */
#ifndef SPRY_SSA_PASSES_H
#define SPRY_SSA_PASSES_H

#include "spirv/operands.h"
#include "ssa/module.h"

/* Returns a description of the first broken invariant, or NULL. A broken one is a fault of the compiler's own. */
const char *ssa_link_fault(const Module *module);

/* In a debug build, ends the compilation if that finds a fault. */
void ssa_check(const Module *module);

/* Takes resources out of variables, parameters, composites and phis, and reports any that it cannot. */
void ssa_legalize(Module *module);

/* What stays in a module although nothing uses it. */
typedef struct Preserved {
    bool bindings; /* resources and specialization constants */
    bool inputs;
    bool per_sample_inputs;
} Preserved;

typedef struct OptimizeOptions {
    bool for_size;
    bool keeps_zero_products; /* of floats, and so whatever inputs they use */
    Preserved preserved;
} OptimizeOptions;

/* The module must be legal. Returns false if it is too large or too strange, and has been left as it is. */
bool ssa_optimize(Module *module, OptimizeOptions options);

/* Removes the globals that nothing uses and the ids that nothing has, and leaves the code as it is. */
void ssa_tidy(Module *module, Preserved preserved);

/* Adds to each incomplete interface the globals that the entry point's call tree uses. */
void ssa_complete_interfaces(Module *module);

/* The size of the binary, but for its capabilities, extensions and entry points' names, and any debug information. */
size_t ssa_word_count(const Module *module);

/* The binary, in the result's arena. */
const uint32_t *ssa_write(const Module *module, size_t *word_count);

/* Walks an instruction's operands by the grammar. */
SpvOperands ssa_walk_operands(const Module *module, Id id);

/* The labels that a branch leads to, or that a merge instruction names. Any other instruction has none. */
typedef struct LabelOperands {
    uint32_t *first;
    uint32_t count, stride;
} LabelOperands;

LabelOperands ssa_label_operands(const Module *module, Id id);

static inline uint32_t *ssa_label_at(LabelOperands labels, uint32_t index)
{
    return labels.first + (size_t)index * labels.stride;
}

/* Steps to the next operand that is an id, and returns it; NO_ID after the last. */
Id ssa_next_id(SpvOperands *walk);

/* A quicker form of that walk: a mask with a bit for each word that is no id. Past the mask's end, its last six bits
 * repeat, which describes any run of single words, pairs or triples. */
enum { LITERAL_MASK_BITS = 32, LITERAL_MASK_PERIOD = 6 };

/* The mask for operands that do not fit the grammar. No instruction that does has this one. */
#define UNKNOWN_OPERANDS 0x80000000U

uint32_t ssa_walk_for_literals(const Module *module, Id id);

static inline uint32_t ssa_literal_operands(const Module *module, Id id)
{
    const SpvShape *shape = spirv_shape(ssa_op(module, id), ssa_inst(module, id)->count);
    return shape ? (uint32_t)shape->literals : ssa_walk_for_literals(module, id);
}

/* The same for a name, a decoration, an execution mode or a source. */
uint32_t ssa_statement_literals(SpvOp op);

static inline bool ssa_is_literal(uint32_t mask, uint32_t position)
{
    if (UNLIKELY(position >= LITERAL_MASK_BITS))
        position = LITERAL_MASK_BITS - LITERAL_MASK_PERIOD + (position - LITERAL_MASK_BITS) % LITERAL_MASK_PERIOD;
    return mask >> position & 1;
}

/* Whether its value can change while an invocation runs, in some stage. */
bool ssa_builtin_can_change(SpvBuiltIn builtin);

#endif
