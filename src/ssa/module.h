/* The SSA form, which is SPIR-V's own: instructions with SPIR-V's opcodes and operands, in one flat array and linked
 * by index. An instruction's index is its result id, so writing the module is close to a copy. */
#ifndef SPRY_SSA_MODULE_H
#define SPRY_SSA_MODULE_H

#include "base/context.h"
#include "spirv/grammar.h"

typedef uint32_t Id;
enum { NO_ID = 0 };

typedef enum InstFlag {
    /* These are written out as decorations. */
    INST_RELAXED = BIT(0),
    INST_NO_CONTRACTION = BIT(1),
    INST_NON_UNIFORM = BIT(2),

    INST_PRECISE = BIT(3),   /* a variable, parameter or function whose values must be computed as written */
    INST_IS_TARGET = BIT(4), /* a label that something branches to */
} InstFlag;

/* The one opcode that is not SPIR-V's. It says that a variable of the source has a value from here on, until debug
 * information takes its place. Its operands are the value, and the variable's index among the module's origins. */
#define SSA_OP_ASSIGNMENT ((SpvOp)SpvOpCodeMask)

typedef struct Inst {
    uint16_t op;    /* SpvOp */
    uint16_t count; /* of operands, without the result's type and id */
    uint8_t flags;  /* InstFlag */
    Id type;
    uint32_t first; /* of its operands in the module's pool */
    Id next;
    Loc loc;
} Inst;

typedef struct InstList {
    Id first, last;
} InstList;

/* `id` is the OpFunction. The body is a run of blocks, each from an OpLabel to a terminator. */
typedef struct SsaFunction {
    Id id;
    InstList parameters, variables, body;
} SsaFunction;

typedef struct SsaEntryPoint {
    SpvExecutionModel model;
    Id function;
    const char *name;
    Words interface;
    bool is_interface_complete; /* otherwise the globals that it uses have still to be added */
} SsaEntryPoint;

/* Parts of a module whose instructions have no results. They are kept as the words that they will be. */
typedef enum Section { SECTION_MODES, SECTION_SOURCE, SECTION_NAMES, SECTION_DECORATIONS, SECTION_COUNT } Section;

/* For debug information: what in the source an id stands for. The id becomes NO_ID if it is optimised away. */
typedef struct Origin {
    Id id;
    const void *declaration;
    uint32_t whole; /* if it is only one part of a variable: the origin that it is a part of, from 1 */
    uint32_t part;
} Origin;

typedef struct Module {
    Context *cx;
    uint32_t version; /* as in the header */
    SpvAddressingModel addressing;
    SpvMemoryModel memory_model;
    Loc loc; /* given to each new instruction */

    ARRAY(Inst) insts;
    Words operands;

    bool was_read;         /* it is another compiler's, whose choice of optional capabilities stands */
    bool needs_legalizing; /* it keeps resources in variables, parameters or composites, which Vulkan does not allow */

    Words capabilities;
    ARRAY(const char *) extensions;
    Id sets[SPV_SET_COUNT];
    InstList imports, strings, globals;
    ARRAY(SsaEntryPoint) entry_points;
    Words sections[SECTION_COUNT];
    ARRAY(SsaFunction *) functions;
    ARRAY(Origin) origins;

    struct {
        Id *slots;
        uint32_t count, capacity;
        bool is_stale; /* the ids have been renumbered, so the slots are not where their hashes say */
    } interned;
    uint8_t flags_in_use; /* the flags of all instructions together, so that a pass can tell that it has no work */
} Module;

/* Spreads words over an operand pointer and a count. C leaves the order of evaluation open, so at most one of them
 * may add to the module. */
#define WORDS(...) (const uint32_t[]){__VA_ARGS__}, COUNT_OF(((const uint32_t[]){__VA_ARGS__}))

#define FOR_EACH_INST(module, id, list) for (Id id = (list).first; id; (id) = (module)->insts.items[id].next)

/* `size_hint` is a guess at the number of instructions. */
Module *ssa_new_module(Context *cx, uint32_t version, uint32_t size_hint);

/* A copy that no change to the original can reach. */
Module ssa_copy_module(const Module *module);

/* The addresses hold until the next instruction is made. */
static inline Inst *ssa_inst(const Module *module, Id id)
{
    assert(id && id < module->insts.count);
    return &module->insts.items[id];
}

static inline uint32_t *ssa_operands(const Module *module, Id id)
{
    return &module->operands.items[ssa_inst(module, id)->first];
}

static inline SpvOp ssa_op(const Module *module, Id id)
{
    return (SpvOp)ssa_inst(module, id)->op;
}

static inline Id ssa_type(const Module *module, Id id)
{
    return ssa_inst(module, id)->type;
}

/* These two are of a value that is a pointer. */
static inline SpvStorageClass ssa_storage(const Module *module, Id pointer)
{
    return (SpvStorageClass)ssa_operands(module, ssa_type(module, pointer))[0];
}

static inline Id ssa_pointee(const Module *module, Id pointer)
{
    return ssa_operands(module, ssa_type(module, pointer))[1];
}

static inline bool ssa_is_global_variable(const Module *module, Id id)
{
    SpvOp op = ssa_op(module, id);
    return (op == SpvOpVariable || op == SpvOpUntypedVariableKHR) &&
           ssa_operands(module, id)[0] != SpvStorageClassFunction;
}

static inline void ssa_flag(Module *module, Id id, uint32_t flags)
{
    ssa_inst(module, id)->flags |= (uint8_t)flags;
    module->flags_in_use |= (uint8_t)flags;
}

/* A new instruction, in no list yet. */
Id ssa_new(Module *module, SpvOp op, Id type, const uint32_t *operands, uint32_t count);

static inline Id ssa_append(Module *module, InstList *list, Id id)
{
    *(list->last ? &ssa_inst(module, list->last)->next : &list->first) = id;
    return list->last = id;
}

/* Cuts off whatever used to follow a list that was gathered from the instructions of another. */
static inline InstList ssa_end_list(Module *module, InstList list)
{
    if (list.last)
        ssa_inst(module, list.last)->next = NO_ID;
    return list;
}

/* The new operands may overlap the old. */
void ssa_set_operands(Module *module, Id id, const uint32_t *operands, uint32_t count);

/* A global that is distinct from any other, such as a variable or a decorated type. */
Id ssa_add_global(Module *module, SpvOp op, Id type, const uint32_t *operands, uint32_t count);

/* A type or a constant, shared with any equal one. */
Id ssa_intern(Module *module, SpvOp op, Id type, const uint32_t *operands, uint32_t count);

Id ssa_word_constant(Module *module, Id type, uint32_t word);
Id ssa_pointer_type(Module *module, SpvStorageClass storage, Id pointee);
Id ssa_import(Module *module, SpvExtendedSet set);
Id ssa_import_named(Module *module, const char *name);
Id ssa_string(Module *module, const char *text);
bool ssa_has_extension(const Module *module, const char *name);

/* SPRY_STAGE_INFER for a model that is no shader's. */
spry_stage ssa_stage_of(SpvExecutionModel model);

bool ssa_is_terminator(SpvOp op);
bool ssa_is_atomic(SpvOp op);
bool ssa_declares_type(SpvOp op);

/* Specialization constants count. */
bool ssa_declares_constant(SpvOp op);

/* A statement is the words of one instruction in a section. */

static inline SpvOp statement_op(const uint32_t *words)
{
    return (SpvOp)(words[0] & SpvOpCodeMask);
}

static inline uint32_t statement_size(const uint32_t *words)
{
    return words[0] >> SpvWordCountShift;
}

static inline bool statement_is_for_member(const uint32_t *words)
{
    SpvOp op = statement_op(words);
    return op == SpvOpMemberDecorate || op == SpvOpMemberDecorateString || op == SpvOpMemberDecorateIdEXT;
}

/* Of a statement that decorates: the decoration, and then its operands. */
static inline const uint32_t *statement_decoration(const uint32_t *words)
{
    return words + (statement_is_for_member(words) ? 3 : 2);
}

#define FOR_EACH_STATEMENT(words, section)                                                                             \
    for (const uint32_t *words = (section).items; (words) && (words) != (section).items + (section).count;             \
         (words) += statement_size(words))

void ssa_add_statement(Module *module, Section section, SpvOp op, const uint32_t *operands, uint32_t count);

/* `words` must lie outside the section. */
void ssa_copy_statement(Module *module, Section section, const uint32_t *words);

/* As ssa_add_statement, for an instruction whose last operand is a string. */
void ssa_add_text_statement(Module *module, Section section, SpvOp op, const uint32_t *operands, uint32_t count,
                            const char *text);

/* Appends a string as SPIR-V encodes it. */
void ssa_encode_string(Context *cx, Words *words, const char *text);

/* A type without any arrays around it. */
Id ssa_without_arrays(const Module *module, Id type);

/* The variable or parameter that a pointer leads into. */
Id ssa_root_pointer(const Module *module, Id pointer);

/* Whether an access chain starts by choosing from an array of descriptors. */
bool ssa_selects_descriptor(const Module *module, Id chain);

#endif
