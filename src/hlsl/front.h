/* What the parts of the HLSL front end share. */
#ifndef SPRY_HLSL_FRONT_H
#define SPRY_HLSL_FRONT_H

#include "base/bounds.h"
#include "hlsl/hlsl.h"
#include "hlsl/model.h"
#include "preprocess/preprocess.h"
#include "tree/layout.h"

/* The size of a constant register, which packoffset counts in. */
enum { REGISTER_BYTES = 16 };

/* The kinds of predefined word. Those before WORD_RESERVED_END are keywords; a declaration can hide the rest. */
typedef enum WordKind {
    WORD_NONE,
    WORD_IF,
    WORD_ELSE,
    WORD_FOR,
    WORD_WHILE,
    WORD_DO,
    WORD_SWITCH,
    WORD_CASE,
    WORD_DEFAULT,
    WORD_BREAK,
    WORD_CONTINUE,
    WORD_RETURN,
    WORD_DISCARD,
    WORD_BOOLEAN,
    WORD_THIS,
    WORD_SIZEOF,
    WORD_OPERATOR,
    WORD_TYPENAME,
    WORD_TYPEDEF, /* from here on, a keyword starts a declaration */
    WORD_USING,
    WORD_NAMESPACE,
    WORD_TEMPLATE,
    WORD_CBUFFER,
    WORD_STATIC_ASSERT,
    WORD_STRUCT,
    WORD_ENUM,
    WORD_MODIFIER,
    WORD_RESERVED_END,

    WORD_SOFT_MODIFIER, /* a modifier only where a type follows */
    WORD_LAYOUT,
    WORD_EFFECT,
    WORD_STATIC_CAST,
    WORD_VOID,
    WORD_STRING,
    WORD_UNSIGNED,
    WORD_NUMERIC,
    WORD_VECTOR,
    WORD_MATRIX,
    WORD_OBJECT,
    WORD_RAY_RECORD,
    WORD_CONSTANT,
    WORD_HEAP,
    WORD_VULKAN,
} WordKind;

typedef struct Word {
    WordKind kind;
    uint32_t value;           /* Modifier, NUMERIC_CODE, ObjectKind or a constant's own */
    uint16_t traits, variety; /* of an object */
} Word;

/* Where the parser is. Saving one and restoring it looks ahead, or reads a template again. */
typedef struct Cursor {
    Token token;
    uint32_t position;
    WordKind word;
    bool ends_at_greater; /* it is among template arguments */
} Cursor;

/* The function whose body is being parsed. Outside any, a routine stands for the globals' initialisers. */
typedef struct RoutineBody {
    Routine *routine;
    uint32_t loop_depth, switch_depth;
    bool allows_redeclaration;
} RoutineBody;

/* A step of a sequence: a binding, or with no variable an effect. */
typedef struct Pending {
    Variable *variable;
    Expr *expr;
} Pending;

/* A block whose members are declared one by one: a cbuffer, or the one that gathers loose uniforms. */
typedef struct OpenBlock {
    Variable *variable;
    Type *type;
    ARRAY(Member) members;
    uint32_t order; /* the Modifier for matrices that have none */
} OpenBlock;

typedef enum HeapKind { HEAP_NONE, HEAP_OF_RESOURCES, HEAP_OF_SAMPLERS, HEAP_OF_COUNTERS } HeapKind;

/* A global that takes a descriptor. */
typedef struct Resource {
    Variable *variable;
    Variable *counter;
    const HlslType *type; /* without arrays; NULL for a cbuffer */
    const HlslAttribute *attributes;
    Register slot;
    HeapKind heap;
} Resource;

typedef struct MatrixOrderMark {
    uint32_t position;
    Modifier order;
} MatrixOrderMark;

struct Hlsl {
    Context *cx;
    Tree *tree;
    const spry_options *options;
    spry_stage stage;
    bool is_2021, follows_glslang;

    PreprocessHost host;
    Preprocessor *pp;
    ARRAY(Token) tokens; /* the whole source, ending with TOK_END */
    ARRAY(MatrixOrderMark) order_marks;
    Cursor at;
    bool has_stumbled;
    uint32_t errors_before; /* the current statement; a syntax error that follows another in it is a consequence */
    bool is_trying;         /* a template's signature, whose errors only rule it out */
    uint32_t lost_names;    /* declarations that had none, each of which explains one name that is undeclared */
    uint32_t nesting;
    uint32_t depth; /* of the routine whose queued body is being parsed */

    NameScope *global, *scope;
    RoutineBody body;
    Routine initializers;
    ARRAY(Routine *) routines; /* by the index of their functions */
    ARRAY(Routine *) queued;   /* whose bodies wait to be parsed */
    ARRAY(Pending) pending;

    const HlslType *numeric_types[OF_COUNT][MAX_ROWS + 1][MAX_ROWS + 1];
    const HlslType *ray_records[2];
    Map signatures; /* routines, by hlsl_signature_key */
    Map types;
    Map blocks; /* of buffers, by element type and writability */
    Type *counter_block;
    ARRAY(const HlslType *) pointers;

    OpenBlock loose_uniforms;
    OpenBlock *cbuffer; /* that is being declared */
    ARRAY(Resource *) resources;
    Map checked_layouts;              /* by structure and packing */
    Map resource_of;                  /* by variable index */
    Map heaps;                        /* variables, by resource type */
    Map system_values;                /* variables that intrinsics use, by builtin or by storage and type */
    Map emitters;                     /* routines, by stream type */
    Map per_vertex;                   /* the variables that GetAttributeAtVertex reads, by hlsl_input_key */
    ARRAY(Variable *) awaited_inputs; /* those for members, which only an entry point can provide */
    Loc push_constants;
    bool mentions_counters;  /* otherwise no RWStructuredBuffer needs one */
    bool mentions_coherence; /* which a variable may claim for whatever it takes from a heap */
    bool has_image_formats;  /* some texture has a format that an attribute gave */
};

#define COMPLAIN(h, loc, ...) error_at((h)->cx, loc, __VA_ARGS__)

/* Reports an error, and is a term that has had it. */
#define REFUSE(h, loc, ...) (COMPLAIN(h, loc, __VA_ARGS__), hlsl_poison(h, loc))

static inline Term hlsl_poison(Hlsl *h, Loc loc)
{
    return term_of(build_poison(h->tree, loc), &hlsl_poison_type);
}

static inline bool is_in_body(const Hlsl *h)
{
    return h->body.routine != &h->initializers;
}

/* words.c */

void hlsl_introduce_word(Hlsl *h, Name *name);
Word hlsl_word(const Name *name);
const NameIndex *hlsl_word_index(void);

/* The name in another case, for the words that ignore it. Only its first `length` characters are kept. */
Name *hlsl_fold_case(Hlsl *h, const Name *name, uint32_t length, bool to_upper);

/* tokens.c */

void hlsl_read_tokens(Hlsl *h);
void hlsl_seek(Hlsl *h, uint32_t position);
void hlsl_advance(Hlsl *h);
void hlsl_expected(Hlsl *h, const char *what);
Loc hlsl_expect(Hlsl *h, TokenKind kind);
Name *hlsl_expect_name(Hlsl *h, const char *what);

/* Takes one ">" even from a ">>". */
void hlsl_close_angle(Hlsl *h);

/* The position after the token, or after the whole group if it is an opening bracket, brace or parenthesis. */
uint32_t hlsl_past_group(const Hlsl *h, uint32_t position);

/* The same for a "<", as far as it can be told without knowing the names. It stops at a ">>" that also closes
 * something outside. */
uint32_t hlsl_past_angles(const Hlsl *h, uint32_t position);

/* The position after the statement or declaration that starts there. */
uint32_t hlsl_past_statement(const Hlsl *h, uint32_t position);

/* Gives the position, for hlsl_recover. */
uint32_t hlsl_begin_statement(Hlsl *h);

/* After a syntax error, resumes past the statement or declaration that began at `start`. */
void hlsl_recover(Hlsl *h, uint32_t start);

void hlsl_nest(Hlsl *h);

static inline void hlsl_unnest(Hlsl *h)
{
    h->nesting--;
}

static inline const Token *token_at(const Hlsl *h, uint32_t position)
{
    return &h->tokens.items[MIN(position, h->tokens.count - 1)];
}

static inline bool is_at(const Hlsl *h, TokenKind kind)
{
    return h->at.token.kind == kind;
}

static inline bool is_next(const Hlsl *h, TokenKind kind)
{
    return token_at(h, h->at.position + 1)->kind == kind;
}

static inline bool is_at_identifier(const Hlsl *h)
{
    return is_at(h, TOK_NAME) && (!h->at.word || h->at.word > WORD_RESERVED_END);
}

static inline bool is_at_text(const Hlsl *h, const char *text)
{
    return is_at(h, TOK_NAME) && name_is(h->at.token.name, text);
}

static inline bool take(Hlsl *h, TokenKind kind)
{
    if (!is_at(h, kind))
        return false;
    hlsl_advance(h);
    return true;
}

static inline bool take_word(Hlsl *h, WordKind word)
{
    if (h->at.word != word)
        return false;
    hlsl_advance(h);
    return true;
}

/* types.c */

/* A size of 0 is one that the type does not have: a vector has 0 rows, and a scalar 0 columns as well. */
const HlslType *hlsl_numeric(Hlsl *h, Element element, uint32_t rows, uint32_t columns);
const HlslType *hlsl_numeric_of_code(Hlsl *h, uint32_t code);
const HlslType *hlsl_with_element(Hlsl *h, const HlslType *shape, Element element);

static inline const HlslType *hlsl_scalar(Hlsl *h, Element element)
{
    return hlsl_numeric(h, element, 0, 0);
}

/* A scalar if `size` is 1. */
static inline const HlslType *hlsl_lanes(Hlsl *h, Element element, uint32_t size)
{
    return hlsl_numeric(h, element, 0, size > 1 ? size : 0);
}

Scalar hlsl_scalar_of(Element element);
Element hlsl_element_of(Scalar scalar);

/* The type that equals `wanted` in all but its representation and measures. It is new if it has no `core`. */
HlslType *hlsl_intern(Hlsl *h, const HlslType *wanted);

/* A length of 0 leaves it open. `patch` is OBJECT_NONE for an ordinary array. */
const HlslType *hlsl_array(Hlsl *h, const HlslType *element, uint32_t length, ObjectKind patch, Loc loc);

/* The tree's type for the arrays of `shape` around another element. Descriptors have only one dimension. */
const Type *hlsl_descriptor_array(Hlsl *h, const HlslType *shape, const Type *element, Loc loc);

/* The parts of a composite are its components, rows, elements or fields. */
uint32_t hlsl_part_count(const HlslType *type);
const HlslType *hlsl_part_type(Hlsl *h, const HlslType *type, uint32_t index);

Precision hlsl_precision(const HlslType *type);
const char *hlsl_type_name(Hlsl *h, const HlslType *type);

/* objects.c */

/* `wanted` has the fields that hlsl_intern compares. */
const HlslType *hlsl_object(Hlsl *h, HlslType wanted, Loc loc);
const HlslType *hlsl_with_format(Hlsl *h, const HlslType *type, SpvImageFormat format, Loc loc);

/* The block that a structured or byte-address buffer, or its counter, is. */
Type *hlsl_buffer_block(Hlsl *h, const HlslType *buffer);
const Type *hlsl_counter_block(Hlsl *h);

/* Gives a vk::BufferPointer the block that it points to. Returns false if its pointee is not defined yet. */
bool hlsl_complete_pointer(Hlsl *h, const HlslType *pointer, Loc loc);

/* RayDesc is 0, and BuiltInTriangleIntersectionAttributes 1. */
const HlslType *hlsl_ray_record(Hlsl *h, uint32_t which);

/* scopes.c */

NameScope *hlsl_new_scope(Hlsl *h, ScopeKind kind, NameScope *parent);
void hlsl_enter_block(Hlsl *h);
void hlsl_leave_scope(Hlsl *h);

/* In that very scope. */
Entity *hlsl_own_entity(const NameScope *scope, const Name *name);

/* In the scope, its bases or what it imports. */
Entity *hlsl_find_within(const NameScope *scope, const Name *name);
Entity *hlsl_find(const Hlsl *h, const Name *name);
void hlsl_bind(Hlsl *h, NameScope *scope, const Name *name, Entity *entity);
Entity *hlsl_declare(Hlsl *h, const Name *name, EntityKind kind, const HlslType *type, Loc loc);

/* What a name in the source, perhaps qualified, stands for. With no entity, it is predefined or undeclared. */
typedef struct Named {
    Name *name;
    Loc loc;
    const Entity *entity;
    const HlslType *type; /* if it names one */
    const NameScope *within;
} Named;

/* Reports nothing for a name that is undeclared. */
Named hlsl_parse_name(Hlsl *h);

/* Reads the scopes before the name in a declarator; NULL if there are none. */
NameScope *hlsl_parse_qualifiers(Hlsl *h);
void hlsl_report_undeclared(Hlsl *h, const Named *named, const char *what);

/* If a name has no meaning, its declaration may have been lost to an error, so its uses pass in silence. */
void hlsl_excuse_name(Hlsl *h, const Name *name);
bool hlsl_is_excused(const Hlsl *h, const Name *name);

/* hints.c */

void hlsl_hint_name(Hlsl *h, const Named *named);

/* `what` is "member" or "method". */
Term hlsl_refuse_member(Hlsl *h, const HlslType *type, const char *what, const Name *name, Loc loc);

/* attributes.c */

/* Adds to the front of `others`. */
const HlslAttribute *hlsl_parse_attributes(Hlsl *h, const HlslAttribute *others);
const HlslAttribute *hlsl_parse_layout(Hlsl *h, const HlslAttribute *others);
const HlslAttribute *hlsl_attribute(const HlslAttribute *list, AttributeKind kind);

/* 0 for an argument that is left out. */
uint32_t hlsl_attribute_number(const Hlsl *h, const HlslAttribute *attribute, uint32_t index);

/* Adds what the attributes of inline SPIR-V say. */
void hlsl_decorate(Hlsl *h, Qualifiers *qualifiers, const HlslAttribute *list);

/* A constant or a string as a literal operand of an instruction. */
Expr *hlsl_literal_word(Hlsl *h, const Expr *constant);

typedef struct Choice {
    const char *spelling;
    uint32_t value;
} Choice;

/* The value that the attribute's string chooses from a list that ends with no spelling; that of the end on an error. */
uint32_t hlsl_attribute_choice(Hlsl *h, const HlslAttribute *attribute, const Choice *choices);

/* specifiers.c */

bool hlsl_at_modifier(const Hlsl *h);

/* As `#pragma pack_matrix` has it here; 0 if there has been none. */
Modifier hlsl_default_order(const Hlsl *h);

/* These three fill in a declaration, in this order. */
void hlsl_parse_modifiers(Hlsl *h, Declared *declared);
void hlsl_parse_base_type(Hlsl *h, Declared *declared);
void hlsl_parse_declarator(Hlsl *h, Declared *declared, bool needs_name);

/* What follows a colon or lies in angle brackets after a declarator. */
void hlsl_parse_annotations(Hlsl *h, Declared *declared);
const HlslType *hlsl_parse_dimensions(Hlsl *h, const HlslType *element);

/* A type with no declared name, as in a cast. If there is none, this gives NULL and reads nothing. */
const HlslType *hlsl_try_type(Hlsl *h);

/* The type that a predefined word names, with any template arguments that follow; NULL if it is no type. */
const HlslType *hlsl_parse_predefined_type(Hlsl *h, const Name *name, Loc loc);
Name *hlsl_operator_name(Hlsl *h, TokenKind kind);
Name *hlsl_parse_operator_name(Hlsl *h);

/* What the tree has to know of a variable or member besides its type. */
Qualifiers hlsl_qualifiers(const Declared *declared);

/* records.c */

const HlslType *hlsl_parse_record(Hlsl *h);
const HlslType *hlsl_parse_enum(Hlsl *h);
Record *hlsl_new_record(Hlsl *h, Name *name, Loc loc);
void hlsl_add_field(Hlsl *h, Record *record, const Declared *declared);
void hlsl_complete_record(Hlsl *h, Record *record, Loc loc);

/* Gives members to a structure that the tree may already refer to. */
void hlsl_fill_struct(Hlsl *h, Type *structure, Member *members, uint32_t count, Loc loc);

/* Whether it is or holds a column-major matrix that is not of floats, which SPIR-V has no way to lay out. */
bool hlsl_needs_integer_columns(const HlslType *type, uint32_t modifiers);
bool hlsl_derives_from(const HlslType *type, const HlslType *base);

/* templates.c */

void hlsl_parse_template(Hlsl *h);
Terms hlsl_parse_template_arguments(Hlsl *h);

/* A class, alias or variable. Reports a failure, and gives NULL. */
const Entity *hlsl_instantiate(Hlsl *h, Template *generic, Terms arguments, Loc loc);

/* The instance that a call's arguments deduce, or NULL. */
Routine *hlsl_instantiate_call(Hlsl *h, Template *generic, const Invocation *call);

/* declarations.c */

/* Each gives the statements that initialise locals. `attributes` are any that the caller has read. */
Stmt *hlsl_parse_declaration(Hlsl *h, const HlslAttribute *attributes);
Stmt *hlsl_parse_declarators(Hlsl *h, const Declared *base);

/* Up to a "}" or the end of the source. */
void hlsl_parse_declarations(Hlsl *h);

/* variables.c */

/* Reads the initialiser, if there is one. */
Stmt *hlsl_declare_variable(Hlsl *h, Declared *declared);
Term hlsl_parse_initializer(Hlsl *h, const HlslType *type);
Variable *hlsl_new_variable(Hlsl *h, const Declared *declared, Storage storage);

/* Reports, and returns false for, a type that no variable or field can have. */
bool hlsl_check_storable(Hlsl *h, const Declared *declared);

/* resources.c */

void hlsl_parse_cbuffer(Hlsl *h, const Declared *head);
void hlsl_declare_uniform(Hlsl *h, const Declared *declared);

/* Makes what the host provides for a declaration, and gives the expression that reads it. */
Expr *hlsl_uniform(Hlsl *h, const Declared *declared);
void hlsl_close_block(Hlsl *h, OpenBlock *block);
Term hlsl_from_heap(Hlsl *h, Term descriptor, const HlslType *type);

/* offsets.c, bindings.c */

/* Reports the offsets that the source gives and Vulkan does not allow, at any depth. */
void hlsl_check_offsets(Hlsl *h, const Type *structure, Layout layout);

/* Adds the resources to the tree's globals. */
void hlsl_bind_resources(Hlsl *h);

/* functions.c */

/* At the "(" of a function's parameters. Returns whether a body followed. */
bool hlsl_parse_function(Hlsl *h, const Declared *declared);

/* Finds an overload by the exact types of its parameters. Start from the set's address, and add each type. */
static inline uint64_t hlsl_signature_key(uint64_t earlier, const HlslType *type)
{
    return hash_mix(earlier, (uintptr_t)type) | 1;
}

bool hlsl_has_sound_signature(const Routine *routine);
void hlsl_add_overload(Hlsl *h, const Name *name, Overload overload, Loc loc);

/* Makes the function in the tree, once the formals are there. */
void hlsl_register_routine(Hlsl *h, Routine *routine);
void hlsl_define_routine(Hlsl *h, Routine *routine, Stmt *body);
void hlsl_want_routine(Hlsl *h, Routine *routine);
void hlsl_parse_queued_bodies(Hlsl *h);
void hlsl_limit_stages(Hlsl *h, uint32_t stages, Loc loc, const char *what);

/* calls.c */

/* `overloads` may be NULL, which leaves the intrinsics or an object's own methods. */
Term hlsl_call(Hlsl *h, const Entity *overloads, Invocation *call);
Expr *hlsl_build_call(Hlsl *h, Routine *routine, Expr *const *operands, Loc loc);
bool hlsl_is_intrinsic(const Name *name);

/* statements.c */

/* At a "{", in the scope that the caller has opened. */
Stmt *hlsl_parse_block(Hlsl *h);
Expr *hlsl_discard(Hlsl *h, Loc loc);

/* expressions.c, literals.c */

Term hlsl_parse_expression(Hlsl *h);
Term hlsl_parse_assignment(Hlsl *h);
Term hlsl_parse_conditional(Hlsl *h);
Term hlsl_entity_term(Hlsl *h, const Entity *entity, Loc loc);
Term hlsl_parse_literal(Hlsl *h);

/* Reports a term that is not a constant integer in the range, and then gives `least`. */
uint32_t hlsl_constant_in(Hlsl *h, Term term, uint32_t least, uint32_t most, const char *what);

/* sequences.c
 *
 * One HLSL expression may need several steps. They gather between hlsl_begin and hlsl_end, which puts them before the
 * result. Whatever says that it runs in a sequence may add steps. */

static inline uint32_t hlsl_begin(const Hlsl *h)
{
    return h->pending.count;
}

Term hlsl_end(Hlsl *h, uint32_t mark, Term result);
void hlsl_effect(Hlsl *h, Expr *effect);

/* Evaluates once, here, and gives an expression to use freely: a value, or a place whose parts are loaded at need. */
Expr *hlsl_hold(Hlsl *h, Expr *value);
Expr *hlsl_alias(Hlsl *h, Expr *place);

/* A new local variable, with a first value unless that is NULL. */
Expr *hlsl_temporary(Hlsl *h, const Type *type, Expr *value, Loc loc);

/* A void term that does nothing. */
Term hlsl_nothing(Hlsl *h, Loc loc);

/* A copy of one node, with the same operands. */
Expr *hlsl_clone(Hlsl *h, const Expr *e);

/* Shorthands for formulas. The result has the shape of the wider operand, and is of bools for a comparison. */
Expr *hlsl_op1(Hlsl *h, Op op, Expr *a);
Expr *hlsl_op2(Hlsl *h, Op op, Expr *a, Expr *b);
Expr *hlsl_number(Hlsl *h, const Expr *like, double number);
Expr *hlsl_uint(Hlsl *h, Loc loc, uint32_t number);
Expr *hlsl_bitcast(Hlsl *h, Expr *value, Scalar scalar);
Expr *hlsl_lane_range(Hlsl *h, Expr *vector, uint32_t first, uint32_t count);

/* places.c. All of these but the first two run in a sequence. */

/* Whether the tree can assign to it as it is. Texels, bit-fields and scattered values need hlsl_store. */
bool hlsl_is_memory(const Expr *e);
bool hlsl_check_writable(Hlsl *h, Term target);

/* Evaluates the indices of something writable, so that it can then be read and stored to freely. */
Expr *hlsl_pin(Hlsl *h, Expr *target);
void hlsl_store(Hlsl *h, Expr *pinned, Expr *value);

/* Checks, converts and stores an intrinsic's output. */
void hlsl_output(Hlsl *h, Term target, Term value);

/* access.c */

/* A component, row, element or field. */
Term hlsl_part(Hlsl *h, Term whole, uint32_t index);
Expr *hlsl_compose(Hlsl *h, const HlslType *type, Expr *const *parts, Loc loc);
Term hlsl_member(Hlsl *h, Term base, const Name *name, Loc loc);
Term hlsl_index(Hlsl *h, Term base, Term index, Loc loc);
Expr *hlsl_subscript(Hlsl *h, Term index);
Term hlsl_as_base(Hlsl *h, Term derived, const HlslType *base);

/* A ConstantBuffer<T> as its T; anything else as it is. */
Term hlsl_contents(Term term);

/* The term with the representation that its type has. */
Expr *hlsl_value(Hlsl *h, Term term);

/* The place of a buffer's block, or of its counter's. */
Expr *hlsl_block_of(Hlsl *h, Term buffer);
Expr *hlsl_counter_of(Hlsl *h, Term buffer);

/* Runs in a sequence, and gives a buffer that can be used many times. */
Term hlsl_hold_buffer(Hlsl *h, Term buffer);

/* conversions.c */

/* Costs add up over a call's arguments. Any change of shape costs at least COST_OF_RESHAPING. */
enum { COST_OF_RESHAPING = 1 << 16 };
#define NOT_CONVERTIBLE UINT32_MAX
uint32_t hlsl_conversion_cost(const Hlsl *h, const HlslType *from, const HlslType *to);

Term hlsl_convert(Hlsl *h, Term term, const HlslType *to);
Term hlsl_cast(Hlsl *h, Term term, const HlslType *to, Loc loc);

/* Converts, and after an error still gives something of the type, so that the caller need not check. */
Expr *hlsl_operand(Hlsl *h, Term term, const HlslType *to);

/* Gives a literal the type that it has when nothing else decides. */
Term hlsl_settle(Hlsl *h, Term term);

/* The type that numeric operands meet in, which is literal if they all are. Reports that there is none, as poison. */
const HlslType *hlsl_common_type(Hlsl *h, const Term *terms, uint32_t count, const char *what, Loc loc);

/* flatten.c */

/* Fills a type from the scalars and objects of the items, in order. An open array takes as many as there are. */
Term hlsl_from_items(Hlsl *h, const HlslType *type, const Term *items, uint32_t count, Loc loc);

/* The same from one term, which may have too many, or be one scalar that stands for all. */
Term hlsl_flat_cast(Hlsl *h, Term term, const HlslType *to);
Term hlsl_construct(Hlsl *h, const HlslType *type, const Term *arguments, uint32_t count, Loc loc);

/* operators.c */

Term hlsl_unary(Hlsl *h, TokenKind token, Term operand, Loc loc);
Term hlsl_binary(Hlsl *h, TokenKind token, Term left, Term right, Loc loc);
Term hlsl_step(Hlsl *h, ExprKind kind, TokenKind token, Term target, Loc loc);

/* `token` is "=" or a compound assignment. */
Term hlsl_assign(Hlsl *h, TokenKind token, Term target, Term value, Loc loc);
Term hlsl_conditional(Hlsl *h, Term condition, Term if_true, Term if_false, Loc loc);
Term hlsl_select(Hlsl *h, Term condition, Term if_true, Term if_false, Loc loc);

/* Calls a structure's own operator. */
Term hlsl_call_operator(Hlsl *h, TokenKind token, Term object, Term *arguments, uint32_t count, Loc loc);

/* Applies a formula to up to three operands of one shape, row by row if they are matrices. */
Term hlsl_by_rows(Hlsl *h, Formula *formula, const void *context, const Term *operands, uint32_t count);

/* The intrinsics: math.c, vectors.c, textures.c, buffers.c, waves.c, rays.c and system.c */

extern const IntrinsicTable hlsl_math, hlsl_vectors, hlsl_textures, hlsl_buffers, hlsl_waves, hlsl_rays, hlsl_system;
extern const IntrinsicTable *const hlsl_intrinsic_tables[7];

/* The elements that an intrinsic works on. Singles are reals of up to 32 bits, and words are `uint`s. */
typedef enum Domain { ON_ANY, ON_BOOLS, ON_WORDS, ON_FLOATS, ON_INTEGERS, ON_NUMBERS, ON_REALS, ON_SINGLES } Domain;

/* Converts a call's first arguments to one type, and gives that; poison if there is none. */
const HlslType *hlsl_unify(Hlsl *h, Invocation *call, uint32_t count, Domain domain);

/* `detail` is the level or the sample, or NULL. */
Term hlsl_texel(Hlsl *h, Term texture, Term coordinate, const Term *detail, Loc loc);
Expr *hlsl_write_texel(Hlsl *h, const Expr *read, Expr *value);

/* Builds an Interlocked call, whose arguments from the second on have `type`, on a place or a texel. */
Term hlsl_atomic(Hlsl *h, const Invocation *call, Expr *place, const HlslType *type);

/* The input that an intrinsic reads. */
Expr *hlsl_system_value(Hlsl *h, SpvBuiltIn builtin, const Type *type, Loc loc);

/* The one variable of a type that carries data between ray tracing shaders. */
Expr *hlsl_ray_variable(Hlsl *h, Storage storage, const HlslType *type, Loc loc);

/* The function that appends a vertex to a stream, or else ends its strip. It gets its body from the entry point. */
Routine *hlsl_emitter(Hlsl *h, const HlslType *stream, bool appends, Loc loc);

/* The three vertices' values of a part of a parameter, for GetAttributeAtVertex; NULL after an error. */
Expr *hlsl_vertex_values(Hlsl *h, const Expr *part);

/* Identifies a part of a parameter: start from the variable's index, with 0 as `outer`, and add each member's. */
static inline uint64_t hlsl_input_key(uint64_t outer, uint32_t index)
{
    return hash_mix(outer, (uint64_t)index + 1) | 1;
}

/* meshes.c, link.c */

/* Declares the outputs that `vertices`, `primitives` and `indices` parameters stand for. */
void hlsl_declare_mesh_outputs(Hlsl *h, Routine *routine);
Term hlsl_mesh_element(Hlsl *h, const Port *port, Term index);

void hlsl_link(Hlsl *h);

#endif
