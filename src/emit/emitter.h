/* What all the writers share.
 *
 * The passes reshape the module, and the schedule says which values need a name. Each function then becomes a tree of
 * clauses, whose expressions are already text. A target supplies a Writer: its spellings, and its declarations. */
#ifndef SPRY_EMIT_EMITTER_H
#define SPRY_EMIT_EMITTER_H

#include "base/bounds.h"
#include "base/text.h"
#include "emit/emit.h"
#include "ssa/descriptors.h"
#include "ssa/passes.h"

typedef struct Emitter Emitter;
typedef struct Clause Clause;
typedef struct Local Local;

/* From the tightest to the loosest. */
typedef enum Binds {
    BINDS_ATOM,
    BINDS_UNARY,
    BINDS_PRODUCT,
    BINDS_SUM,
    BINDS_SHIFT,
    BINDS_COMPARISON,
    BINDS_BITWISE,
    BINDS_AND,
    BINDS_OR,
    BINDS_CHOICE,
    BINDS_LIST, /* HLSL's {a, b}, which can only be what a declaration or another list starts with */
} Binds;

/* An expression as text. */
typedef struct Phrase {
    const char *text;
    Binds binds;
    uint32_t left_length; /* of an infix operation: where its left operand ends; of !(x): how x binds */
} Phrase;

typedef ARRAY(Phrase) Phrases;

typedef enum NumericKind { NUMERIC_NONE, NUMERIC_BOOL, NUMERIC_INT, NUMERIC_UINT, NUMERIC_FLOAT } NumericKind;

/* A scalar, vector or matrix type, whether or not the module has it. */
typedef struct Numeric {
    uint8_t kind; /* NumericKind */
    uint8_t width, rows, columns;
} Numeric;

typedef enum Mark {
    MARK_NAMED = BIT(0),      /* a value that is computed where it stands, and kept under a name */
    MARK_CHEAP = BIT(1),      /* a value that may be spelt out at each of several uses */
    MARK_EFFECT = BIT(2),     /* an instruction or a function that does more than give a value */
    MARK_CONVERGENT = BIT(3), /* a function whose result depends on which invocations call it together */
    MARK_BY_VALUE = BIT(4),   /* a pointer parameter for which a copy will do */
    MARK_REACHED = BIT(5),    /* a label that has been branched to, or a function that is called */
    MARK_VISITED = BIT(6),    /* a label whose block has been written */
    MARK_WRITTEN = BIT(7),    /* these are of variables and parameters */
    MARK_READ = BIT(8),
    MARK_ATOMIC = BIT(9),
    MARK_COMPARES = BIT(10),    /* a texture or sampler in a depth comparison */
    MARK_DECLARED = BIT(11),    /* a texture or sampler that has been declared; a structure in a constant buffer */
    MARK_SPECIALIZED = BIT(12), /* a constant that the pipeline can change */
    MARK_CONSTANT = BIT(13),    /* a value that is made of constants alone */
    MARK_FILTERS = BIT(14),     /* a texture or sampler in sampling that is no depth comparison */
    MARK_BOUNDED = BIT(15),     /* a signed sum that cannot overflow */
    MARK_MEDIUM = BIT(16),      /* a value whose expression GLSL may evaluate with medium precision */
    MARK_PATH = BIT(17),        /* see emit_is_path */
} Mark;

/* What is known about an id. */
typedef struct Entity {
    Phrase phrase;        /* a value's expression, or the name of a type, variable or function */
    Local *local;         /* where a named value or a function's variable is declared */
    const char **members; /* the names of a structure's */
    uint64_t reads;       /* the memory that its expression depends on */
    uint32_t literals;    /* from ssa_literal_operands, and also the operands that are not spelt */
    uint32_t uses;
    uint32_t position; /* of a function: its first parameter; of a label: its merge instruction or terminator */
    Id block;
    uint32_t marks;
    uint16_t decorations; /* emit_decoration_bit of each that it or a member has, which saves most searches */
    uint8_t form;         /* the LvalueForm of a buffer */
} Entity;

typedef enum LvalueForm {
    LVALUE_WHOLE,
    LVALUE_PARTS, /* only its parts can be loaded and stored */
    LVALUE_WORDS, /* a buffer whose layout the target cannot spell, declared as an array of uint */
    LVALUE_ROWS,  /* the same as an array of four uints, as uniform buffers need */
    LVALUE_BYTES, /* a buffer that the writer's `load` and `store` access by offsets in bytes */
} LvalueForm;

/* What a pointer leads to. */
typedef struct Lvalue {
    const char *text;
    const char *suffix; /* what follows the next subscript, as in gl_in[i].gl_Position */
    Id type, root;
    LvalueForm form;
    NumericKind stored_kind; /* if the target declares it with another sign */
    bool is_row_major;
    bool is_atomic; /* its type is one that only atomic functions can access */

    const void *detail; /* the writer's own, which a part inherits */

    /* In the forms that have offsets in place of types */
    uint32_t offset, matrix_stride, component_stride; /* in bytes */
    const char *rows, *units; /* sums of rows, and of words or bytes, that are added to the offset; or NULL */
} Lvalue;

/* A texture, a sampler or both, as the variables that they were loaded from. A part that is absent has no root. */
typedef struct Handles {
    Lvalue image, sampler;
} Handles;

/* The sign that an operation takes its integers with, or gives its result with. */
typedef enum Sign { SIGN_AS_IS, SIGN_SIGNED, SIGN_UNSIGNED, SIGN_OF_RESULT, SIGN_OF_FIRST } Sign;

/* How a target spells an instruction. In `pattern`, $0 is the first operand, @0 the same as the start of a postfix
 * expression, $i0 and $u0 the same as int and uint, $* all the operands, and $T the type of the result. */
typedef struct Wording {
    const char *pattern;
    uint8_t takes, gives; /* Sign */
    uint8_t feature;      /* the target's own number for what it needs */
    uint8_t binds;
} Wording;

typedef enum Declared {
    DECLARED_VALUE,
    DECLARED_VARIABLE,
    DECLARED_EMPTY, /* a variable with no initial value */
    DECLARED_CONSTANT,
} Declared;

/* A function that is said to be optional may be NULL. */
typedef struct Writer {
    void (*prepare)(Emitter *e); /* optional; it runs before the passes, and may add to the module */
    void (*write)(Emitter *e, Text *out);
    bool (*keeps_parameter)(const Emitter *e, Id type); /* of a resource; otherwise its function is inlined */
    bool (*needs_entry_point)(const Emitter *e, Id id); /* optional; a function with such an instruction is inlined */
    bool (*is_reserved)(const Emitter *e, const char *name);

    const char *(*numeric_name)(Emitter *e, Numeric numeric);
    const char *(*type_name)(Emitter *e, Id type); /* of any other type; it is asked once */

    /* NULL for a DECLARED_CONSTANT that cannot be global, which each use then spells out. */
    const char *(*declaration)(Emitter *e, Declared what, Id id, Id type, const char *name);
    Phrase (*number)(Emitter *e, Numeric numeric, uint64_t bits);
    Phrase (*zero)(Emitter *e, Id type); /* of a composite; no text if each part has to be listed */
    Phrase (*reinterpret)(Emitter *e, Phrase value, Numeric from, Numeric to);

    /* Optional, and it may give no text, for `T(a, b)`. One scalar stands for all the components of a vector. */
    Phrase (*construct)(Emitter *e, Id type, Phrases parts);

    /* The text is NULL if it has written clauses instead. Of a switch, it is the selector. */
    Phrase (*operation)(Emitter *e, Id id);
    const char *(*bare_return)(Emitter *e); /* optional; the statement for an OpReturn */

    /* These adjust what the shared code has worked out. `member` is NO_MEMBER for an element. */
    void (*locate_variable)(Emitter *e, Lvalue *variable);
    void (*locate_part)(Emitter *e, const Lvalue *whole, uint32_t member, Lvalue *part);
    const char *(*subscript)(Emitter *e, const Lvalue *whole, Id index, const char *text); /* optional */

    /* Optional, in place of emit_plain_load and emit_plain_store, for what need not go by parts. */
    Phrase (*load)(Emitter *e, const Lvalue *place);
    void (*store)(Emitter *e, const Lvalue *place, Phrase value);
    Phrase (*address)(Emitter *e, const Lvalue *place); /* optional; of a part of a buffer that has an address */

    Sign shift_count;
    bool has_choice;      /* ?: */
    bool returns_outputs; /* through `bare_return`, so the entry point must end in one even if that is never reached */
    bool members_hide_globals; /* from the declarations of later members, as in C++ */
    bool has_overloads;        /* of the shader's own functions */
    bool has_wgsl_syntax;      /* WGSL's syntax, in place of C's */
} Writer;

/* What a target's statements lack. */
typedef enum Lack {
    LACKS_FALL_THROUGH = BIT(0),
    LACKS_SHORT_CIRCUITS = BIT(1), /* &&, || and ?: evaluate all their operands */
    LACKS_CONTINUE_IN_SWITCH = BIT(2),
    LACKS_INDEXED_STORES = BIT(3),       /* to a computed part of a vector, a matrix or an array in a structure */
    LACKS_SINGLE_CASES = BIT(4),         /* FXC skips the body of a switch that has only one */
    LACKS_DERIVATIVES_IN_LOOPS = BIT(5), /* FXC fails to unroll such a loop, unless it is told not to try */
} Lack;

typedef struct EmitTarget {
    const char *name;
    const Writer *writer; /* NULL if the build leaves it out */
    uint16_t version;
    uint8_t lacks; /* Lack */
    bool is_es, is_vulkan, is_ios;
} EmitTarget;

typedef struct Region Region;

struct Emitter {
    Context *cx;
    Module *module;
    const spry_emit_options *options;
    const EmitTarget *target;
    const Writer *writer;
    void *state; /* the writer's own */

    const SsaEntryPoint *entry;
    spry_stage stage;
    ARRAY(SsaFunction *) functions; /* callees first */
    Words ports_in_order;           /* the input and then the output variables, by location */
    Annotations annotations;
    Entity *entities; /* by id */
    Loc loc;          /* of what is being written */

    uint32_t patch_inputs; /* how many vertices a control shader is given; 0 if that is not known */
    Map used_members;      /* by block of builtins and member */
    Map only_values; /* in a control shader, by variable or parameter: all that it is ever given; 0 if that varies */
    Map phi_sources, member_names, taken_names, taken_members, footprints, structures, zeros, helpers;
    uint32_t name_scope, temporary_count;
    uint32_t part_budget; /* how many more parts of aggregates may be spelt out */

    Text *phrases;    /* where emit_format writes */
    Text definitions; /* structures, constants and helper functions, each before its first use */
    Region *region;   /* the block of clauses that is being added to */
    Id function;      /* the one that it lies in; NO_ID in one that the writer has made up */
    ARRAY(Local *) locals;
    uint32_t clock;            /* counts the mentions of locals */
    uint32_t convergent_count; /* of the instructions written so far */

    const char *entry_name;
    ARRAY(spry_emitted_resource) resources;
    ARRAY(spry_emitted_port) ports;
    ARRAY(spry_emitted_constant) constants;
    Map taken_bindings;
};

/* Reading the module */

static inline SpvOp emit_op(const Emitter *e, Id id)
{
    return ssa_op(e->module, id);
}

static inline Id emit_type_of(const Emitter *e, Id id)
{
    return ssa_type(e->module, id);
}

static inline uint32_t emit_count(const Emitter *e, Id id)
{
    return ssa_inst(e->module, id)->count;
}

static inline uint32_t emit_operand(const Emitter *e, Id id, uint32_t index)
{
    assert(index < emit_count(e, id));
    return ssa_operands(e->module, id)[index];
}

static inline Id emit_next(const Emitter *e, Id id)
{
    return ssa_inst(e->module, id)->next;
}

static inline bool emit_has(const Emitter *e, Id id, Mark marks)
{
    return e->entities[id].marks & marks;
}

static inline void emit_mark(Emitter *e, Id id, Mark marks)
{
    e->entities[id].marks |= marks;
}

static inline void emit_unmark(Emitter *e, Id id, Mark marks)
{
    e->entities[id].marks &= ~(uint32_t)marks;
}

static inline uint16_t emit_decoration_bit(uint32_t decoration)
{
    return (uint16_t)BIT((decoration + decoration / 16 * 5) % 16);
}

static inline const uint32_t *emit_member_decoration(const Emitter *e, Id id, uint32_t member, SpvDecoration decoration)
{
    if (!(e->entities[id].decorations & emit_decoration_bit(decoration)))
        return NULL;
    return ssa_member_decoration(&e->annotations, id, member, decoration);
}

static inline const uint32_t *emit_decoration(const Emitter *e, Id id, SpvDecoration decoration)
{
    return emit_member_decoration(e, id, NO_MEMBER, decoration);
}

/* Whether it is one of the usual instructions that give a value from values, with no memory involved. */
static inline bool emit_only_computes(SpvOp op)
{
    return (op >= SpvOpVectorExtractDynamic && op <= SpvOpCompositeInsert) ||
           (op >= SpvOpSNegate && op <= SpvOpBitCount && op != SpvOpSelect);
}

static inline bool emit_lacks(const Emitter *e, Lack lack)
{
    return e->target->lacks & lack;
}

static inline bool emit_is_array(const Emitter *e, Id type)
{
    return emit_op(e, type) == SpvOpTypeArray || emit_op(e, type) == SpvOpTypeRuntimeArray;
}

static inline bool emit_is_integer(Numeric numeric)
{
    return numeric.kind == NUMERIC_INT || numeric.kind == NUMERIC_UINT;
}

static inline Numeric emit_vector(NumericKind kind, uint32_t rows)
{
    return (Numeric){.kind = (uint8_t)kind, .width = 32, .rows = (uint8_t)rows, .columns = 1};
}

/* queries.c */

/* Its kind is NUMERIC_NONE for any other type. */
Numeric emit_numeric(const Emitter *e, Id type);
Numeric emit_numeric_of(const Emitter *e, Id value);
Id emit_part_type(const Emitter *e, Id type, uint32_t index);

/* 0 if the shader does not fix it. */
uint32_t emit_part_count(const Emitter *e, Id type);

/* The bits of a scalar constant, or the default of a specialization constant. */
uint64_t emit_constant_bits(const Emitter *e, Id constant);
bool emit_is_literal(const Emitter *e, Id id);

/* An operand that has to be a literal. */
uint32_t emit_literal_operand(Emitter *e, Id id, uint32_t index);
bool emit_is_specialized(const Emitter *e, Id id);

/* Whether a global variable is a buffer, a texture or the like. */
bool emit_is_resource(const Emitter *e, Id variable);
bool emit_is_resource_type(const Emitter *e, Id type);
bool emit_is_address_type(const Emitter *e, Id type);
bool emit_is_storage_buffer(const Emitter *e, Id variable);

/* These are of a storage buffer or image. The first is true if the variable itself has the decoration, too. */
bool emit_any_member_has(const Emitter *e, Id variable, SpvDecoration decoration);
bool emit_is_coherent(const Emitter *e, Id variable);
bool emit_is_writable(const Emitter *e, Id variable);

/* Whether it is a pointer or a resource, which no name can hold, so that each use spells it out. */
static inline bool emit_is_path(const Emitter *e, Id id)
{
    return emit_has(e, id, MARK_PATH);
}

/* The variable, parameter or address that a path starts from. Of a sampled image, it is the image's. */
Id emit_root(const Emitter *e, Id path);

/* The operands of one of the entry point's execution modes, or NULL. */
const uint32_t *emit_mode(const Emitter *e, SpvExecutionMode mode);

/* One dimension of the workgroup: a constant, or else NO_ID and the `size`. */
Id emit_workgroup_size(const Emitter *e, uint32_t axis, uint32_t *size);
const char *emit_enumerant(SpvOperandKind kind, uint32_t value);
const char *emit_instruction_name(const Emitter *e, Id id);

/* Ends the compilation: the target lacks `what`. */
_Noreturn void emit_refuse(const Emitter *e, const char *what);
_Noreturn void emit_refuse_instruction(const Emitter *e, Id id);

/* passes/ */

/* Inlines the functions that take pointers or resources which the target cannot pass, or that need the entry point. */
void emit_inline_unpassable(Emitter *e);
void emit_order_functions(Emitter *e);
void emit_expose_short_circuits(Emitter *e);
void emit_regroup_vectors(Emitter *e);

/* Marks how each variable is used, and passes by value what need not be a pointer. */
void emit_survey_memory(Emitter *e);

/* Gives MARK_BOUNDED to the steps of loop counters. */
void emit_mark_bounded_counters(Emitter *e);

/* Fills `only_values`. */
void emit_find_only_values(Emitter *e);

/* schedule.c */

/* Counts the uses of a function's values, and marks those that need a name. Its callees must have been scheduled. */
void emit_schedule(Emitter *e, const SsaFunction *function);

/* Whether its expression reads memory that others may write, and so must be evaluated only once. */
bool emit_reads_shared_memory(const Emitter *e, Id value);

/* Whether it depends on which invocations run together, as a derivative does. */
bool emit_is_convergent(const Emitter *e, Id value);

/* The value that a phi takes when its block is entered from `parent`. */
Id emit_phi_source(Emitter *e, Id phi, Id parent);

/* Whether a value's only use comes straight after it, with nothing else to evaluate. */
bool emit_is_used_at_once(const Emitter *e, Id id);

/* globals.c */

typedef struct GlobalDeclarers {
    void (*constant)(Emitter *e, Id id); /* one that can be specialized */
    void (*resource)(Emitter *e, Id variable);
    void (*port)(Emitter *e, Id variable);
    void (*variable)(Emitter *e, Id variable);
} GlobalDeclarers;

/* Declares the globals that are used, and names the functions. */
void emit_declare_globals(Emitter *e, const GlobalDeclarers *declare);
bool emit_is_port(const Emitter *e, Id id);

/* Declares a specialization constant as a `const`. With `macros`, one that has an id takes its value from a macro. */
void emit_define_specialized(Emitter *e, Id id, Text *macros);

/* Gives the macro of a specialization constant its default, and returns its name. */
const char *emit_constant_macro(Emitter *e, uint32_t spec_id, Phrase value, Text *macros);

/* Returns its name. A module has a structure for each layout, which become one if their text is the same. */
const char *emit_define_structure(Emitter *e, const char *wanted, const char *members);

/* names.c */

void emit_index_member_names(Emitter *e);

/* What is left of a name of the module that every target can spell. It may be empty. */
const char *emit_identifier(const Emitter *e, const char *wanted);

/* A name like `wanted` that is free, or like `fallback` if nothing of that can be kept. */
const char *emit_global_name(Emitter *e, const char *wanted, const char *fallback);
const char *emit_local_name(Emitter *e, const char *wanted);

/* Names a global after the source, once. */
const char *emit_name_global(Emitter *e, Id id, const char *fallback);

/* For a resource that has lost its name. Every stage comes to the same one. */
const char *emit_name_by_binding(const Emitter *e, Id variable);

/* What is left of a member's name, which may not be free. */
const char *emit_member_identifier(const Emitter *e, Id structure, uint32_t member);

/* With `are_global`, they are in scope by themselves, as those of a block with no instance name are. */
const char **emit_name_members(Emitter *e, Id structure, bool are_global);

const char *emit_free_member_name(Emitter *e, Id owner, const char *identifier);

/* Whether `words`, which has a space before and after each, has `word`. */
bool emit_is_listed(const char *words, const char *word);

/* phrases.c */

/* PRINTF_LIKE would also mark every caller as seldom run. */
#ifdef __GNUC__
#define CHECKED_FORMAT __attribute__((format(printf, 2, 3)))
#else
#define CHECKED_FORMAT
#endif

/* As format_text, but quicker, and only with %s and %u. */
const char *emit_format(const Emitter *e, const char *format, ...) CHECKED_FORMAT;
void emit_add_text(Text *out, const char *format, ...) CHECKED_FORMAT;

#define ATOM(e, ...) ((Phrase){emit_format(e, __VA_ARGS__)})
#define ADD_TEXT(e, out, ...) ((void)(e), emit_add_text(out, __VA_ARGS__))

/* The commonest format, and quicker still. */
const char *emit_joined(const Emitter *e, const char *left, char between, const char *right);

/* In parentheses, if it binds more loosely than `loosest`. */
const char *emit_enclosed(const Emitter *e, Phrase phrase, Binds loosest);
Phrase emit_infix(const Emitter *e, Phrase left, const char *symbol, Phrase right, Binds binds);
Phrase emit_prefix(const Emitter *e, const char *symbol, Phrase operand);
Phrase emit_negation(const Emitter *e, Phrase condition);
Phrase emit_choice(const Emitter *e, Phrase condition, Phrase if_true, Phrase if_false);

/* Adds to a list with commas. */
void emit_add_argument(const Emitter *e, Text *list, Phrase argument);
const char *emit_list(const Emitter *e, Phrases arguments);

/* Components of a vector with `rows`, from `first` on. */
Phrase emit_components(const Emitter *e, Phrase vector, uint32_t rows, uint32_t first, uint32_t count);

/* The shortest decimal that reads back as the same finite value. */
Phrase emit_real(const Emitter *e, double value, unsigned width, const char *suffix);
Phrase emit_integer(const Emitter *e, Numeric numeric, uint64_t bits, const char *suffix);

/* values.c */

const char *emit_type(Emitter *e, Id type);

/* Such as "[4][2]". */
const char *emit_array_sizes(Emitter *e, Id type);
Phrase emit_value(Emitter *e, Id id);
Phrase emit_zero(Emitter *e, Id type);
Phrase emit_construct(Emitter *e, Id type, Phrases parts);

/* A list in braces is put in a local. Anything else stays as it is. */
Phrase emit_as_expression(Emitter *e, Id type, Phrase value);

/* The default or the expression of a specialization constant. Those that it depends on must have their text. */
Phrase emit_specialized(Emitter *e, Id id);

/* How many operands spell a composite: one, for a vector whose components are all the same. */
uint32_t emit_distinct_parts(const Emitter *e, Id composite);

/* An integer with another sign. Anything else, or NUMERIC_NONE, leaves it as it is. */
Phrase emit_value_as(Emitter *e, Id id, NumericKind kind);
Phrase emit_with_kind(Emitter *e, Phrase value, Numeric from, NumericKind kind);

/* An operation's result, which has `kind`, with the sign that the instruction's type has. */
Phrase emit_result_from(Emitter *e, Id id, Phrase value, NumericKind kind);

/* Spells an instruction while one of its operands, unless that is NO_ID, goes by the name of a new local. */
Phrase emit_with_named_operand(Emitter *e, Id id, Id operand, Phrase (*spell)(Emitter *e, Id id));

/* A value in a form that is short enough to repeat. */
Phrase emit_repeatable(Emitter *e, Id id);
Phrase emit_part(Emitter *e, Phrase whole, Id type, uint32_t index);

/* The parts of an aggregate that is about to be spelt out. It is an error if they are unknown or too many. */
uint32_t emit_spend_parts(Emitter *e, Id type);

/* helpers.c */

/* Whether this is the first time that a helper function is asked for. */
bool emit_is_new_helper(Emitter *e, const char *name);

/* Defines a helper function for one type, if that is new, and returns its name. In `definition`, $N is the name and $T
 * the type; $B, $I, $U and $F are types of that shape with bool, int, uint and float, and $S is its scalar. */
const char *emit_helper(Emitter *e, const char *name, const char *definition, Numeric numeric);

/* Calls one for the type of the operand `first`, with the operands from there on, whose integers get `sign`. */
Phrase emit_helper_call(Emitter *e, Id id, uint32_t first, const char *name, const char *definition, Sign sign);

/* GLSL.std.450's MatrixInverse, for the targets with C's syntax and types such as float3. */
Phrase emit_inverse(Emitter *e, Id id);

/* A sum, difference or product with a second result. `high_product` spells the upper half of the unsigned product. */
Phrase emit_extended_arithmetic(Emitter *e, Id id, Phrase (*high_product)(Emitter *e, Id id));

/* operations.c */

/* An instruction whose operands start at `first`. */
Phrase emit_worded(Emitter *e, Id id, uint32_t first, Wording wording);

/* The symbol of an instruction that is an infix operator in every target; otherwise a NULL pattern. */
Wording emit_operator(SpvOp op);
Phrase emit_operator_phrase(Emitter *e, Id id, Wording wording);
bool emit_is_unordered_comparison(SpvOp op);

/* The same for a function of GLSL.std.450 that most targets call by one name. */
Wording emit_standard_function(GLSLstd450Instruction number);

/* Whether it selects between 1 and 0. */
bool emit_is_conversion_of_bool(const Emitter *e, Id select);

/* The instructions that all targets spell alike. It refuses any other. */
Phrase emit_common_operation(Emitter *e, Id id);

/* A scalar operation on each component in turn, where the target has none on vectors. */
Phrase emit_componentwise(Emitter *e, Id id, Phrase (*combine)(Emitter *e, Id id, const Phrase *operands));

/* The structure that is an instruction's result, from its two members. */
Phrase emit_pair(Emitter *e, Id id, Phrase first, Phrase second);

/* The result of modf or frexp, in the form with a structure or with a pointer. An exponent is given as signed. */
Phrase emit_split_result(Emitter *e, Id id, Phrase fraction, Phrase rest);

/* A statement that leaves the current function, with zero if that has a result. */
Phrase emit_any_return(Emitter *e);

/* `argument` spells a pointer or a resource, or gives "" to leave it out. */
Phrase emit_call(Emitter *e, Id id, Phrase (*argument)(Emitter *e, Id value, Id parameter));

/* lvalues.c */

Lvalue emit_lvalue(Emitter *e, Id pointer);
Lvalue emit_lvalue_part(Emitter *e, const Lvalue *whole, uint32_t index);
Phrase emit_load(Emitter *e, const Lvalue *place);
void emit_store(Emitter *e, const Lvalue *place, Phrase value);
Phrase emit_load_parts(Emitter *e, const Lvalue *place);
void emit_store_parts(Emitter *e, const Lvalue *place, Phrase value);
Phrase emit_plain_load(Emitter *e, const Lvalue *place);
void emit_plain_store(Emitter *e, const Lvalue *place, Phrase value);

/* As emit_store, also where the target has LACKS_INDEXED_STORES. */
void emit_store_through(Emitter *e, Id pointer, Phrase value);
Handles emit_handles(Emitter *e, Id id);

/* The offset of a place in a buffer that is accessed by bytes. */
const char *emit_byte_offset(const Emitter *e, const Lvalue *place);

/* The uint that holds a scalar of a buffer that is declared as words. */
const char *emit_word_at(Emitter *e, const Lvalue *place);
const char *emit_words_at(Emitter *e, const Lvalue *place, uint32_t count); /* whatever the place's type */

/* The length of the array that ends a buffer, given how many words or bytes that has. */
Phrase emit_length_from_units(Emitter *e, const Lvalue *array, Phrase unit_count);

/* clauses.c, structure.c and print.c */

/* A statement, without its semicolon. */
void emit_line(Emitter *e, const char *text);
void emit_while(Emitter *e, Phrase condition, const char *line);

/* What is added from here until emit_close_region is the body of an `if`. */
void emit_open_if(Emitter *e, Phrase condition);
void emit_open_block(Emitter *e, const char *head); /* the same after any other head, such as a loop's */
void emit_close_region(Emitter *e);
bool emit_is_in_loop(const Emitter *e);

/* Declares a local in C's syntax, of a type that the module need not have, for use in this block. Returns its name. */
const char *emit_scratch(Emitter *e, const char *type);
void emit_assign(Emitter *e, const char *target, Phrase value);

/* A new local, which has no value if the phrase has no text. */
Phrase emit_temporary(Emitter *e, Declared what, Id type, Phrase value);

/* Gives a value a name from here on. */
Phrase emit_name_value(Emitter *e, Id id, Phrase value);

/* Notes a use of a local, so that its declaration is in scope there. Returns its name. */
Phrase emit_mention(Emitter *e, Id id);

/* Names the parameters, and starts the function's body, to which the writer may add lines. */
void emit_begin_function(Emitter *e, const SsaFunction *function);

/* Where parameters can be assigned: a function that starts by copying one to a variable works on it instead. */
void emit_adopt_parameters(Emitter *e, const SsaFunction *function);

/* Adds the code of `function`, if any, and writes the body with its braces. */
void emit_end_function(Emitter *e, const SsaFunction *function, Text *out);

/* Adds whole lines, if there are any, after one blank line. */
void emit_add_paragraph(Text *out, const Text *paragraph);

/* image_access.c */

/* The operands of an instruction that reads or writes an image. One that is absent is NO_ID. */
typedef struct ImageAccess {
    Handles handles;
    const uint32_t *image; /* the operands of its type */
    uint32_t dimensions;   /* of a coordinate, without the layer */
    Id coordinate, reference, component, texel;
    Id bias, lod, dx, dy, offset, offsets, sample, least_lod;
    bool is_projective, is_gather, is_sparse;
} ImageAccess;

bool emit_compares_depth(SpvOp op);
bool emit_has_implicit_lod(SpvOp op);

/* Whether it samples, gathers, fetches, reads, writes or queries. */
bool emit_accesses_image(SpvOp op);
ImageAccess emit_image_access(Emitter *e, Id id);
ImageAccess emit_texel_pointer(Emitter *e, Id pointer);

/* What is written, with four components. */
Phrase emit_whole_texel(Emitter *e, const ImageAccess *access);

/* The operands of the image type within a type. */
const uint32_t *emit_image_type(const Emitter *e, Id type);

/* atomics.c */

typedef struct AtomicCall {
    const char *name; /* such as "Add", as most targets end the function's name */
    Phrase value, comparator;
} AtomicCall;

/* The memory that an atomic instruction works on. `stored` becomes the type that it is declared with. */
const char *emit_atomic_target(Emitter *e, Id pointer, Numeric *stored);
AtomicCall emit_atomic_call(Emitter *e, Id id, Numeric stored);

/* Of an arithmetic subgroup operation. The pattern is only such a name as "Add". */
Wording emit_reduction(SpvOp op);

/* The memory semantics of a control or memory barrier. */
uint32_t emit_barrier_semantics(Emitter *e, Id id);

/* tessellation.c */

/* Adds to the module what the caller says about the patch. */
void emit_apply_tessellation(Emitter *e);

/* What the module says about it, in memory that the result keeps; NULL in another stage. */
const char *emit_describe_tessellation(const Emitter *e);
const char *emit_tessellation_word(SpvExecutionMode mode);

/* layout.c */

typedef enum Packing { PACKING_STD140, PACKING_STD430, PACKING_SCALAR, PACKING_WGSL, PACKING_WGSL_UNIFORM } Packing;

/* How a type with explicit offsets and strides looks by the rules of a packing. */
typedef struct Footprint {
    uint32_t size, alignment;
    bool fits;
    bool has_row_major, has_column_major;
} Footprint;

Footprint emit_member_footprint(Emitter *e, Id structure, uint32_t member, Packing packing);

/* It fits if the packing can put each member at its offset, given padding between them. */
Footprint emit_block_footprint(Emitter *e, Id block, Packing packing);
uint32_t emit_member_offset(const Emitter *e, Id structure, uint32_t member);

/* How many groups of 16 bytes hold a block. */
uint32_t emit_row_count(Emitter *e, Id block);

/* interface.c */

/* A scalar or vector of an input or output, or a whole builtin. */
typedef struct Leaf {
    Lvalue place;
    const char *name;
    uint32_t location;
    Id structure; /* with `member`, the outermost member that it lies in; NO_ID if none */
    uint32_t member;
} Leaf;

typedef ARRAY(Leaf) Leaves;

/* Whether an input or output is an array with an element for each vertex or primitive. */
bool emit_is_per_vertex(const Emitter *e, Id variable);

/* Whether it is a builtin or a block of them. */
bool emit_is_builtin_port(const Emitter *e, Id variable);

/* The member of such a block that a pointer leads into, or NO_MEMBER. */
uint32_t emit_builtin_member(const Emitter *e, Id pointer);

/* Whether the shader accesses that member of a block of builtins. */
bool emit_uses_builtin_member(const Emitter *e, Id variable, uint32_t member);

/* For a target whose points are all one pixel wide: refuses a shader that asks for others. */
void emit_require_unit_points(Emitter *e);
void emit_order_ports(Emitter *e);
uint32_t emit_location_count(Emitter *e, Id type);
void emit_gather_leaves(Emitter *e, Id variable, Leaves *leaves);

/* The same from a whole variable, or one vertex of it, that the caller has spelt. */
void emit_gather_leaves_at(Emitter *e, Lvalue place, Leaves *leaves);

/* The leaf's own, or else its variable's. */
const uint32_t *emit_leaf_decoration(const Emitter *e, const Leaf *leaf, SpvDecoration decoration);
void emit_report_port(Emitter *e, const char *name, uint32_t location, bool is_output);
void emit_report_constant(Emitter *e, const char *name, uint32_t id);

/* Adds to the reflection, at the place that it has in the input. `sampler` may be NO_ID, and so may `variable`
 * for what the writer has added. Returns its index. */
uint32_t emit_report_resource(Emitter *e, spry_emitted_kind kind, const char *name, Id variable, Id sampler);

/* Moves a resource to where the caller wants it, if anywhere. */
bool emit_apply_chosen_place(const Emitter *e, spry_emitted_resource *resource);

/* Takes `count` bindings of a group, or of whatever else has bindings of its own, if all are free. */
bool emit_take_bindings(Emitter *e, uint32_t group, uint32_t first, uint32_t count);

#endif
