/* What the passes that legalise and optimise share.
 *
 * They all rely on the order of blocks that lowering gives, and keep it: a construct's blocks lie together between its
 * header and its merge block, a loop's continue construct comes last in it, and only a back edge leads backwards. */
#ifndef SPRY_SSA_OPT_OPTIMIZER_H
#define SPRY_SSA_OPT_OPTIMIZER_H

#include "base/bounds.h"
#include "base/map.h"
#include "ssa/opt/flow.h"
#include "ssa/passes.h"

/* What may be done with an instruction. */
typedef enum Effect {
    EFFECT_OPAQUE,   /* nothing: it may read or write any memory */
    EFFECT_OBSERVES, /* it can go if it is unused, but an equal one may give another result */
    EFFECT_IN_BLOCK, /* an equal one in the same block can stand for it */
    EFFECT_NONE,     /* an equal one that dominates it can stand for it */
} Effect;

typedef enum InstFact {
    FACT_GLOBAL = BIT(0),
    FACT_DECORATED = BIT(1),
    FACT_REQUIRED = BIT(2),   /* its presence means something, even if nothing uses it */
    FACT_PER_SAMPLE = BIT(3), /* it makes the whole shader run for each sample */

    /* An aggregate type has these from its parts. */
    FACT_RESOURCE = BIT(4), /* the type of a resource or a logical pointer, which no variable or phi may hold */
    FACT_VOLATILE = BIT(5), /* volatile or coherent memory, every access to which is kept */
    FACT_CHANGES = BIT(6),  /* memory that is not constant, although its storage class suggests so */
} InstFact;

/* What is known about an instruction. */
typedef struct Note {
    uint32_t literals;    /* from ssa_literal_operands */
    Id replacement;       /* of one that has been removed */
    Id twin;              /* the next in a list of copies that share names and decorations */
    uint32_t place;       /* the index of its block, or of a function's routine */
    uint32_t stamp, slot; /* see opt_slot */
    uint8_t effect;
    uint8_t facts;
} Note;

/* A function, with its analyses. */
typedef struct OptRoutine {
    SsaFunction *function;
    Flow flow;
    bool has_flow;

    bool is_entry_point;
    bool is_root;    /* it stays although nothing calls it */
    bool is_active;  /* the current round of passes works on it */
    bool is_pending; /* another round would find more to do */
    bool must_inline;
    bool uses_private_resource; /* itself or through its callees */

    /* From opt_survey_calls. */
    ARRAY(struct Call) calls;
    uint32_t caller_count;
    uint32_t size, depth; /* in instructions, and in nested constructs */
    uint32_t caller_depth;
    bool ends_invocation;
    bool runs_in_continue; /* it is called from a continue construct, directly or not */
    bool is_inlined;
} OptRoutine;

typedef struct Call {
    OptRoutine *callee;
    bool is_in_continue;
} Call;

typedef enum Unrolling { UNROLL_NONE, UNROLL_REQUESTED, UNROLL_FOR_RESOURCES, UNROLL_ALL } Unrolling;

typedef struct Optimizer {
    Context *cx;
    Module *module;
    ARRAY(Note) notes;            /* by id */
    ARRAY(OptRoutine *) routines; /* callers first */
    OptRoutine *routine;          /* the one that a pass is working on */
    Id cursor;                    /* new instructions go after this one */
    uint32_t stamp;

    Unrolling unrolling;
    uint32_t budget; /* how many more instructions the passes may add by choice */
    bool is_legalizing, is_for_size;
    bool keeps_zero_products;
    bool has_invariance;     /* other modules must compute the same bits */
    bool has_float_controls; /* the module asks for particular rounding, denormals or NaNs */
    bool has_volatile_memory;

    Map origins;   /* by id: its position among the module's, from 1 */
    Words stack;   /* operand lists under construction, and work lists */
    Words numbers; /* the table of value numbering */
} Optimizer;

/* Reading */

static inline Inst *opt_inst(const Optimizer *o, Id id)
{
    return ssa_inst(o->module, id);
}

/* The address holds until the next instruction is made. */
static inline Note *opt_note(const Optimizer *o, Id id)
{
    assert(id < o->notes.count);
    return &o->notes.items[id];
}

static inline SpvOp opt_op(const Optimizer *o, Id id)
{
    return ssa_op(o->module, id);
}

static inline Id opt_type(const Optimizer *o, Id id)
{
    return ssa_type(o->module, id);
}

static inline Id opt_next(const Optimizer *o, Id id)
{
    return opt_inst(o, id)->next;
}

static inline uint32_t opt_count(const Optimizer *o, Id id)
{
    return opt_inst(o, id)->count;
}

static inline uint32_t *opt_operands(const Optimizer *o, Id id)
{
    return ssa_operands(o->module, id);
}

static inline uint32_t opt_operand(const Optimizer *o, Id id, uint32_t index)
{
    assert(index < opt_count(o, id));
    return opt_operands(o, id)[index];
}

static inline bool opt_has(const Optimizer *o, Id id, InstFact fact)
{
    return opt_note(o, id)->facts & fact;
}

static inline OptRoutine *opt_callee(const Optimizer *o, Id call)
{
    return o->routines.items[opt_note(o, opt_operand(o, call, 0))->place];
}

/* Declares `index` as the position of each operand that is an id. */
#define FOR_EACH_USE(o, index, id)                                                                                     \
    for (uint32_t index = 0, index##_end = opt_count(o, id), index##_literals = opt_note(o, id)->literals;             \
         (index) < index##_end; (index)++)                                                                             \
        if (!ssa_is_literal(index##_literals, index))

#define FOR_EACH_PHI(o, phi, label)                                                                                    \
    for (Id phi = opt_next(o, label); opt_op(o, phi) == SpvOpPhi; (phi) = opt_next(o, phi))

/* Slots are a map from ids to numbers, for whichever pass is running. It reads as 0 where nothing is set. */

static inline void opt_clear_slots(Optimizer *o)
{
    o->stamp++;
}

static inline uint32_t opt_slot(const Optimizer *o, Id id)
{
    const Note *note = opt_note(o, id);
    return note->stamp == o->stamp ? note->slot : 0;
}

static inline void opt_set_slot(Optimizer *o, Id id, uint32_t value)
{
    Note *note = opt_note(o, id);
    note->stamp = o->stamp;
    note->slot = value;
}

/* Editing: edit.c */

/* Gives notes to the instructions that have none yet. */
void opt_describe_new(Optimizer *o);

/* A new instruction, in no list yet. */
Id opt_new(Optimizer *o, SpvOp op, Id type, const uint32_t *operands, uint32_t count);
Id opt_new_label(Optimizer *o);
Id opt_new_variable(Optimizer *o, Id type, Id initializer);
Id opt_intern(Optimizer *o, SpvOp op, Id type, const uint32_t *operands, uint32_t count);

/* These put an instruction after the cursor, and move the cursor to it. */
Id opt_link(Optimizer *o, Id id);
Id opt_insert(Optimizer *o, SpvOp op, Id type, const uint32_t *operands, uint32_t count);

/* Changes an instruction in place. Its type and flags stay. */
void opt_rewrite(Optimizer *o, Id id, SpvOp op, const uint32_t *operands, uint32_t count);

/* A removed instruction is an OpNop until a walk unlinks it. */
void opt_remove(Optimizer *o, Id id);

/* Removes an instruction in favour of a value, which its uses get once they are resolved. If that would lose a mark of
 * non-uniformity, the instruction becomes a copy of the value instead. */
void opt_replace(Optimizer *o, Id id, Id value);

static inline Id opt_resolved(const Optimizer *o, Id id)
{
    while (opt_note(o, id)->replacement)
        id = opt_note(o, id)->replacement;
    return id;
}

static inline void opt_resolve_operands(Optimizer *o, Id id)
{
    uint32_t *operands = opt_operands(o, id);
    FOR_EACH_USE (o, i, id)
        operands[i] = opt_resolved(o, operands[i]);
}

/* Resolves the operands of the whole routine, and unlinks what has been removed. */
void opt_resolve_routine(Optimizer *o);

/* Makes `copy` share the names and decorations of `original`. */
void opt_add_twin(Optimizer *o, Id original, Id copy);

/* Copies a run of instructions, and leaves each one's copy in its slot. Operands that have slots are mapped too. */
InstList opt_clone(Optimizer *o, InstList run);

/* After blocks are split: `tails` has, by label, the block that took over its end. */
void opt_rename_phi_parents(Optimizer *o, const Map *tails);

/* Tells the phis of a block that it has a new parent, which brings them no value. */
void opt_add_undefined_parent(Optimizer *o, Id label, Id parent);

/* Moves the cursor past `id`, which follows it, or unlinks `id` if it was removed. Returns what comes next. */
static inline Id opt_step(Optimizer *o, Id id)
{
    const Inst *inst = opt_inst(o, id);
    if (inst->op == SpvOpNop)
        opt_inst(o, o->cursor)->next = inst->next;
    else
        o->cursor = id;
    return inst->next;
}

/* These walk with the cursor just before `id`, so that the body can insert ahead of it, or remove it. */
#define EDIT_BLOCK(o, id, label)                                                                                       \
    for (Id id = opt_next(o, (o)->cursor = (label)); (id) && opt_op(o, id) != SpvOpLabel; (id) = opt_step(o, id))
#define EDIT_ROUTINE(o, id)                                                                                            \
    for (Id id = opt_next(o, (o)->cursor = (o)->routine->function->body.first); id; (id) = opt_step(o, id))

static inline void opt_push(Optimizer *o, uint32_t word)
{
    PUSH(o->cx, o->stack, word);
}

/* Pushes an instruction's operands, from `first` on. */
void opt_push_operands(Optimizer *o, Id id, uint32_t first);

/* These take their operands off the stack: those above its first `base` items, or all of them. */
Id opt_insert_pushed(Optimizer *o, SpvOp op, Id type, uint32_t base);
void opt_rewrite_pushed(Optimizer *o, Id id, SpvOp op);

/* Debug information: origins.c */

void opt_index_origins(Optimizer *o);
void opt_copy_origin(Optimizer *o, Id original, Id copy);
void opt_split_origin(Optimizer *o, Id whole, uint32_t index, Id part);

/* If `holder` stands for a variable of the source, says after an instruction that the variable now has the value.
 * Returns the last of the two. */
Id opt_note_assignment(Optimizer *o, Id after, Id holder, Id value);

/* Types, pointers and constants: values.c */

#define NO_INDEX UINT32_MAX

/* 0 unless the type is a composite of a fixed size. */
uint32_t opt_part_count(const Optimizer *o, Id type);
Id opt_part_type(const Optimizer *o, Id type, uint32_t index);
Id opt_pointer_type(Optimizer *o, SpvStorageClass storage, Id pointee);

static inline bool opt_is_aggregate(const Optimizer *o, Id type)
{
    return opt_op(o, type) == SpvOpTypeStruct || opt_op(o, type) == SpvOpTypeArray;
}

static inline SpvStorageClass opt_storage(const Optimizer *o, Id pointer)
{
    return (SpvStorageClass)opt_operand(o, opt_type(o, pointer), 0);
}

static inline Id opt_pointee(const Optimizer *o, Id pointer)
{
    return opt_operand(o, opt_type(o, pointer), 1);
}

/* The part of a type that the indices of an access chain lead to. */
Id opt_chained_type(const Optimizer *o, Id type, const Id *indices, uint32_t count);

/* Gives an access chain the type that follows from its base. */
void opt_retype_chain(Optimizer *o, Id chain);

/* Specialization constants do not count. */
static inline bool opt_is_constant(const Optimizer *o, Id id)
{
    return opt_op(o, id) >= SpvOpConstantTrue && opt_op(o, id) <= SpvOpConstantNull;
}

/* The value of an integer constant; NO_INDEX for anything else, or if it does not fit. */
uint32_t opt_index(const Optimizer *o, Id id);

/* A part of a constant or of an undefined value; NO_ID for anything else. */
Id opt_constant_part(Optimizer *o, Id whole, uint32_t index);

Id opt_bool_type(Optimizer *o);
Id opt_bool(Optimizer *o, bool value);
Id opt_integer(Optimizer *o, Id type, uint32_t value);
Id opt_uint(Optimizer *o, uint32_t value);
Id opt_undefined(Optimizer *o, Id type);

/* Whether every version of SPIR-V can select between two values of the type, given what the second function makes. */
bool opt_can_select(const Optimizer *o, Id type);
Id opt_condition_for(Optimizer *o, Id condition, Id type);

/* Effects: effects.c */

Effect opt_effect_of(const Optimizer *o, Id id);

/* Records what the module's decorations and execution modes say about its contents. */
void opt_learn_facts(Optimizer *o);

/* Whether a load or a store has to stay as it is. */
bool opt_is_volatile_access(const Optimizer *o, Id access);

/* Whether nothing can change what a pointer leads to. */
bool opt_is_read_only(const Optimizer *o, Id pointer);

/* Whether it may change memory that other invocations can see, or show this one what they have written. */
bool opt_may_write_shared_memory(const Optimizer *o, Id id);

/* Whether it must run even if its result is unused. */
bool opt_has_side_effect(const Optimizer *o, Id id);

/* The position of the mask of image operands, if they have an offset that only a gather may compute; otherwise 0. */
uint32_t opt_computed_offset(const Optimizer *o, Id id);

/* The whole module: optimizer.c, calls.c */

/* False if the module has an instruction that the grammar does not describe, so that its uses cannot be found. */
bool opt_open(Optimizer *o, Module *module);

/* The same, for work that cannot be skipped. `failure` starts the error. */
void opt_open_for(Optimizer *o, Module *module, const char *failure);

/* Orders the routines, callers first, and drops those that no root reaches. */
void opt_survey_calls(Optimizer *o);

/* Takes the cost of a change from the budget, or returns false if it is more than is left. */
bool opt_spend(Optimizer *o, uint64_t cost);

OptRoutine *opt_add_routine(Optimizer *o, SsaFunction *function);

/* Works on o->routine. */
typedef void Pass(Optimizer *o);

/* Runs a pass on each active routine, and then the verifier. */
void opt_run(Optimizer *o, Pass *pass);

/* Runs rounds of the passes within a function, until no routine is pending. */
void opt_settle(Optimizer *o);

/* Passes over the module */

/* Inlines what must be, and functions that are called once or have at most `small_size` instructions. */
void opt_inline(Optimizer *o, uint32_t small_size);
void opt_localize_privates(Optimizer *o, bool resources_only);
void opt_remove_dead_globals(Optimizer *o, Preserved preserved);
void opt_share_tables(Optimizer *o);

/* Ends the optimiser's work: its notes no longer apply. */
void opt_compact(Optimizer *o);

/* Passes over a routine */

/* False, having changed nothing, if it cannot be done. */
bool opt_merge_returns(Optimizer *o);

void opt_split_aggregates(Optimizer *o);
void opt_forward_copies(Optimizer *o);
void opt_use_original_image(Optimizer *o, Id id);
void opt_narrow_loads(Optimizer *o);
void opt_narrow_local_loads(Optimizer *o);
void opt_promote_variables(Optimizer *o);
void opt_simplify(Optimizer *o);
void opt_fold_branches(Optimizer *o);
void opt_remove_dead_code(Optimizer *o);
void opt_merge_blocks(Optimizer *o);
void opt_flatten_selections(Optimizer *o);
void opt_unroll_loops(Optimizer *o);
void opt_detach_texel_pointers(Optimizer *o);
void opt_search_resource_arrays(Optimizer *o);
void opt_sink_resource_choices(Optimizer *o);
void opt_place_sampled_images(Optimizer *o);
void opt_close_continues(Optimizer *o);

/* Of the current routine. The first sets the slot of each variable that anything but a load goes through. */
void opt_mark_written_variables(Optimizer *o);
bool opt_has_initialized_variable(const Optimizer *o);

/* Whether Vulkan forbids the instruction, or would forbid it to be used, for the way that it holds a resource. */
bool opt_is_illegal(const Optimizer *o, Id id);

/* Folding: fold.c */

/* Whether it is a scalar constant with that value, once the number is converted to its type. */
bool opt_holds_number(const Optimizer *o, Id id, int64_t number);

/* A scalar constant; NO_ID if the type cannot hold the number. A float is rounded. */
Id opt_number(Optimizer *o, Id type, double number);

/* The constant that an instruction gives for these operands; NO_ID if they are not constants, or it has none. */
Id opt_fold(Optimizer *o, Id id, const uint32_t *operands);

#endif
