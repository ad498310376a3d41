/* What the parts of lowering share. */
#ifndef SPRY_LOWER_LOWERING_H
#define SPRY_LOWER_LOWERING_H

#include "base/bounds.h"
#include "lower/lower.h"
#include "tree/initializers.h"
#include "tree/layout.h"

typedef struct Lowering {
    Context *cx;
    Tree *tree;
    Module *module;
    bool unrolls_loads;
    bool records_origins;
    bool has_write_only_outputs; /* as a mesh shader has */

    Id *plain_types;     /* by type index, with no layout */
    Map laid_out_types;  /* by type index and layout */
    uint32_t type_depth; /* of the types that are being declared inside one another */
    ARRAY(const Type *) open_references;
    Map aggregates; /* the ids of constant arrays and structures, by address */
    Id small_indices[16];
    Id *variables;                     /* by variable index: its pointer, or its value if it is held as one */
    Map bound_places;                  /* by variable index: the Place of an alias or of a reference parameter */
    Id heaps[2];                       /* of resources and of samplers */
    Id heap_bytes;                     /* the type that offsets into a heap */
    Initializers initializers;         /* of globals, which run at the start of an entry point */
    InitializerPlan *initializer_plan; /* only if there are several entry points */
    Map instances_by_key;
    ARRAY(struct Instance *) instances;

    SsaFunction *function;
    Id first_local; /* a variable with a lower id belongs to another instance */
    Map tables;     /* by constant id: the function's variable that holds it for indexing */
    Id block;       /* the label of the open block; NO_ID where control cannot reach */
    Id break_target, continue_target;
    uint32_t construct_depth;
    uint32_t continuing_depth; /* of the loops whose continue construct is being emitted */

    uint8_t flags;        /* InstFlag for what is emitted */
    bool is_specializing; /* emitting makes specialization constants instead of code */

    Words stack;               /* operand lists under construction */
    ARRAY(const Expr *) chain; /* the links of chains of operators that wait for an operand */
} Lowering;

/* A value with the type that it has in the tree. */
typedef struct Operand {
    Id id;
    const Type *type;
} Operand;

/* `declaration` is the Function of an OpFunction, and otherwise a Variable. */
static inline void record_origin(Lowering *l, Id id, const void *declaration)
{
    if (UNLIKELY(l->records_origins))
        PUSH(l->cx, l->module->origins, (Origin){id, declaration});
}

/* emit.c */

Id emit(Lowering *l, SpvOp op, Id type, const uint32_t *operands, uint32_t count);

/* `instruction` is as in ops.def. */
Id emit_instruction(Lowering *l, uint32_t instruction, Id type, const uint32_t *operands, uint32_t count);

/* Takes the operands that were pushed since the stack had `base` items. */
Id emit_pushed(Lowering *l, SpvOp op, Id type, uint32_t base);

static inline void push_word(Lowering *l, uint32_t word)
{
    PUSH(l->cx, l->stack, word);
}

/* Attributes what is emitted from now on to an expression. Call it once the operands are lowered. */
static inline void emit_for(Lowering *l, const Expr *e)
{
    l->module->loc = e->loc;
    l->flags = (is_relaxed(e->precision) ? INST_RELAXED : 0) | (l->tree->is_precise ? INST_PRECISE : 0);
}

Id new_label(Lowering *l);
void begin_block(Lowering *l, Id label);
void end_block(Lowering *l, SpvOp terminator, const uint32_t *operands, uint32_t count);

/* Does nothing where control cannot reach. */
void branch_to(Lowering *l, Id label);
void branch_if(Lowering *l, Id condition, Id if_true, Id if_false);

/* Opens a selection or a loop, which ends at begin_merge. That leaves no block open if nothing branched there. */
void declare_merge(Lowering *l, SpvOp merge, const uint32_t *operands, uint32_t count);
void begin_merge(Lowering *l, Id label);

/* A loop whose `index` counts from 0 up to `length`. Its body is what is emitted between the two calls. */
typedef struct CountedLoop {
    Id index, counter;
    Id header, next, merge;
} CountedLoop;
CountedLoop begin_counted_loop(Lowering *l, Id length);
void end_counted_loop(Lowering *l, const CountedLoop *loop);
/* A variable of the current function. */
Id new_local(Lowering *l, const Type *type, Id initializer);

/* types.c */

Id lower_laid_out_type(Lowering *l, const Type *type, Layout layout);

static inline Id lower_type(Lowering *l, const Type *type)
{
    Id known = l->plain_types[type->index];
    return known ? known : lower_laid_out_type(l, type, NO_LAYOUT);
}

/* The type that stands for a scalar or a vector in memory with a layout, where there are no bools. */
const Type *stored_type(const Type *type, Layout layout);

/* Whether a matrix is stored as separate columns. In a structure they are members, which moves the later ones up. */
bool is_split_matrix(const Type *type, Layout layout);
uint32_t stored_member_index(const Type *structure, uint32_t member, Layout layout);

/* constants.c */

Id lower_constant(Lowering *l, const Constant *constant);

/* A scalar, or a vector or matrix with `number` in every lane. */
Id lower_number(Lowering *l, const Type *type, int64_t number);
Id lower_index(Lowering *l, uint32_t index);
Id lower_array_length(Lowering *l, const Type *array);

/* variables.c */

SpvStorageClass storage_class_of(const Lowering *l, const Variable *variable);
SpvStorageClass pointer_storage_class(const Lowering *l, const Type *pointer);
bool is_held_as_value(const Variable *variable);
Id lower_variable(Lowering *l, const Variable *variable);

/* Makes the variable, which must not exist yet. */
Id define_variable(Lowering *l, const Variable *variable, Id initializer);
void describe_variable(Lowering *l, Id id, const Variable *variable);

/* decorations.c */

enum { WHOLE_OBJECT = -1 };

void add_name(Lowering *l, Id target, int32_t member, const Name *name);
void decorate(Lowering *l, Id target, int32_t member, const uint32_t *decoration, uint32_t count);
void decorate_with_qualifiers(Lowering *l, Id target, int32_t member, const Qualifiers *qualifiers);

/* place.c */

/* One index of an access chain. Chains share their beginnings. */
typedef struct Step {
    const struct Step *outer;
    Id index;
    bool is_member;
    bool is_deferred; /* it picks a vector of a transposed array, and so goes after the step that picks a lane */
} Step;

/* Somewhere a value is: in memory, at the end of an access chain that is not emitted until it is needed, or already
 * in hand. Loads and stores convert between the memory's layout and the logical type. */
typedef struct Place {
    const Type *type; /* before the swizzle */
    const Step *last;
    Id base;      /* the pointer that the chain starts from, or the value */
    Id pointer;   /* to the end of the chain, once it is emitted */
    Id heap_view; /* the type that the chain goes through, where the base is an untyped pointer */
    SpvStorageClass storage;
    uint32_t flags;     /* QualifierFlag, gathered along the chain */
    uint32_t alignment; /* in bytes, where memory is reached by address */
    bool is_value;
    bool is_relaxed;
    Layout layout;
    Swizzle swizzle; /* with a count of 0 for none */
} Place;

/* Evaluates the indices in an expression. Any expression has a place, if only the value that it yields. */
Place lower_place(Lowering *l, const Expr *e);
Place variable_place(Lowering *l, const Variable *variable);
Place local_place(Id pointer, const Type *type);
Place value_place(Id value, const Type *type);

/* Gives a STORAGE_VALUE or STORAGE_ALIAS variable its meaning. */
void bind_variable(Lowering *l, const Variable *variable, const Expr *bound);
void bind_place(Lowering *l, const Variable *variable, Place place);

/* The length of the runtime array that a place names, as an unsigned `type`. */
Id runtime_length(Lowering *l, const Place *array, const Type *type);

/* Step to a part of a place in memory. */
void step_to_part(Lowering *l, Place *place, uint32_t index);
void step_to_element(Lowering *l, Place *place, Id index);

/* The place must be in memory, and its swizzle is left out. */
Id place_pointer(Lowering *l, Place *place);

/* heaps.c */

Place heap_place(Lowering *l, const Variable *variable);
Id untyped_pointer_type(Lowering *l, SpvStorageClass storage);

/* scopes.c */

/* Of an atomic or a barrier with these semantics. `given` is NULL for the default. */
Id lower_memory_scope(Lowering *l, const Expr *given, uint32_t semantics);
/* The scope at which memory with some of QUALIFIERS_COHERENCE is kept coherent. */
Id lower_coherence_scope(Lowering *l, uint32_t flags);

/* memory.c */

/* Writes the optional memory operands of an access to the place, and returns their count. */
enum { MAX_ACCESS_WORDS = 3 };
uint32_t memory_access_words(Lowering *l, const Place *place, bool is_write, uint32_t *words);

Id load_place(Lowering *l, Place *place);
void store_place(Lowering *l, Place *place, Id value);

/* values.c */

Id extract_part(Lowering *l, Operand whole, uint32_t index);
Id apply_swizzle(Lowering *l, Operand whole, Swizzle swizzle);
Id splat_scalar(Lowering *l, Operand scalar, uint32_t size);
Id convert_value(Lowering *l, Operand value, Scalar to);
Id select_value(Lowering *l, const Type *type, Operand condition, Id if_true, Id if_false);

/* OP_CONSTRUCT and the other constructors. */
Id construct_value(Lowering *l, Op op, const Type *type, const Operand *operands, uint32_t count);

/* operations.c */

enum { MAX_OPERANDS = 4 }; /* of an operation that is a row of ops.def */
/* Any operation that takes only values and evaluates them all. */
Id apply_operation(Lowering *l, Op op, const Type *type, const Operand *operands, uint32_t count);

/* widths.c */

/* An operation whose first operand is not 32 bits wide; NO_ID if its instruction takes that as it is. */
Id apply_at_other_width(Lowering *l, Op op, const Type *type, const Operand *operands, uint32_t count);

/* expressions.c */

Id lower_expr(Lowering *l, const Expr *e);

static inline Operand lower_operand(Lowering *l, const Expr *e)
{
    return (Operand){lower_expr(l, e), e->type};
}

/* Stores a value through an OP_ADDRESS or an output argument, converting it to the place's type. */
void store_converted(Lowering *l, Place *place, Operand value);

/* functions.c */

Id lower_call(Lowering *l, const Expr *e);

/* Adds a function that nothing need call, and returns its id. Its references must be able to point to variables of a
 * function, or else to resources. Only an entry point runs the globals' initialisers. */
Id request_function(Lowering *l, const Function *function, bool is_entry_point);
void lower_requested_functions(Lowering *l);

/* instructions.c, abort.c, effects.c, images.c */

Id lower_instruction(Lowering *l, const Expr *e);
void lower_abort(Lowering *l, const Expr *e);

/* Pushes the words of operands like an instruction's. Returns whether any of them is an id. */
bool push_operands(Lowering *l, Expr *const *operands, uint32_t count);

/* An operation that takes an address or orders memory. */
Id lower_effect(Lowering *l, const Expr *e);
Id lower_image(Lowering *l, const Expr *e);
Place lower_texel_place(Lowering *l, const Expr *e);

/* statements.c */

void lower_statement(Lowering *l, const Stmt *stmt);
void lower_statements(Lowering *l, const Stmt *first);

#endif
