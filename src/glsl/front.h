/* The front end's state, and what its files call in one another. */
#ifndef SPRY_GLSL_FRONT_H
#define SPRY_GLSL_FRONT_H

#include "base/nearest.h"
#include "glsl/gate.h"
#include "glsl/glsl.h"
#include "glsl/specifiers.h"
#include "preprocess/preprocess.h"
#include "tree/build.h"
#include "tree/overload.h"

/* Sets of stages, as the tables write them. */
enum {
    VERTEX = BIT(SPRY_STAGE_VERTEX),
    TESS_CONTROL = BIT(SPRY_STAGE_TESS_CONTROL),
    TESS_EVALUATION = BIT(SPRY_STAGE_TESS_EVALUATION),
    GEOMETRY = BIT(SPRY_STAGE_GEOMETRY),
    FRAGMENT = BIT(SPRY_STAGE_FRAGMENT),
    COMPUTE = BIT(SPRY_STAGE_COMPUTE),
    TASK = BIT(SPRY_STAGE_TASK),
    MESH = BIT(SPRY_STAGE_MESH),
    RAY_GENERATION = BIT(SPRY_STAGE_RAY_GENERATION),
    INTERSECTION = BIT(SPRY_STAGE_INTERSECTION),
    ANY_HIT = BIT(SPRY_STAGE_ANY_HIT),
    CLOSEST_HIT = BIT(SPRY_STAGE_CLOSEST_HIT),
    MISS = BIT(SPRY_STAGE_MISS),
    CALLABLE = BIT(SPRY_STAGE_CALLABLE),
    HIT_STAGES = ANY_HIT | CLOSEST_HIT,
    TRACING_STAGES = RAY_GENERATION | CLOSEST_HIT | MISS,
    RAY_STAGES = TRACING_STAGES | INTERSECTION | ANY_HIT | CALLABLE,
    VERTEX_PROCESSING = VERTEX | TESS_CONTROL | TESS_EVALUATION | GEOMETRY,
    WORKGROUP_STAGES = COMPUTE | TASK | MESH,
    DERIVING_STAGES = FRAGMENT | WORKGROUP_STAGES, /* the latter with an extension */
    ALL_STAGES = UINT16_MAX,
};

/* For a builtin or a mode that SPIR-V does not have. */
#define SpvBuiltInNone UINT32_MAX
#define SpvExecutionModeNone INT32_MAX

/* The kinds of keyword. Those from KEYWORD_CONST to KEYWORD_PRECISION are qualifiers, and those from KEYWORD_TYPE to
 * KEYWORD_STRUCT start a type. */
typedef enum Keyword {
    KEYWORD_NONE,
    KEYWORD_CONST,
    KEYWORD_STORAGE,
    KEYWORD_FLAG,
    KEYWORD_LAYOUT,
    KEYWORD_SUBROUTINE,
    KEYWORD_INTRINSIC,
    KEYWORD_PRECISION,
    KEYWORD_DEFAULT_PRECISION,
    KEYWORD_TYPE,
    KEYWORD_IMAGE_TYPE,
    KEYWORD_TEMPLATE,
    KEYWORD_SPIRV_TYPE,
    KEYWORD_STRUCT,
    KEYWORD_BOOL_LITERAL,
    KEYWORD_IF,
    KEYWORD_ELSE,
    KEYWORD_SWITCH,
    KEYWORD_CASE,
    KEYWORD_DEFAULT,
    KEYWORD_FOR,
    KEYWORD_WHILE,
    KEYWORD_DO,
    KEYWORD_BREAK,
    KEYWORD_CONTINUE,
    KEYWORD_RETURN,
    KEYWORD_DISCARD,
    KEYWORD_DEMOTE,
    KEYWORD_TERMINATOR,
} Keyword;

/* The payload of a KEYWORD_INTRINSIC. */
typedef enum IntrinsicWord {
    INTRINSIC_INSTRUCTION,
    INTRINSIC_MODE,
    INTRINSIC_MODE_ID,
    INTRINSIC_DECORATE,
    INTRINSIC_DECORATE_ID,
    INTRINSIC_STORAGE_CLASS,
    INTRINSIC_BY_REFERENCE,
    INTRINSIC_LITERAL,
} IntrinsicWord;

/* The payload of a KEYWORD_TEMPLATE. */
typedef enum Template {
    TEMPLATE_MATRIX,
    TEMPLATE_FLOAT_MATRIX_NV,
    TEMPLATE_SIGNED_MATRIX_NV,
    TEMPLATE_UNSIGNED_MATRIX_NV,
    TEMPLATE_COOPERATIVE_VECTOR,
    TEMPLATE_VECTOR,
    TEMPLATE_TENSOR_LAYOUT,
    TEMPLATE_TENSOR_VIEW,
    TEMPLATE_TENSOR,
} Template;

/* The blocks that the language declares; builtin_variables.c describes them. */
typedef enum BuiltinBlock {
    BLOCK_VERTEX_IN,
    BLOCK_VERTEX_OUT,
    BLOCK_CONTROL_POINT,
    BLOCK_FRAGMENT,
    BLOCK_MESH_VERTEX,
    BLOCK_MESH_PRIMITIVE,
    BLOCK_MESH_VERTEX_NV,
    BLOCK_MESH_PRIMITIVE_NV,
    BUILTIN_BLOCK_COUNT
} BuiltinBlock;

typedef enum SymbolKind {
    SYMBOL_VARIABLE,
    SYMBOL_MEMBER, /* of a block that has no instance name */
    SYMBOL_TYPE,
    SYMBOL_FUNCTION,
    SYMBOL_BLOCK,  /* a block's own name, which nothing can refer to */
    SYMBOL_POISON, /* a name whose declaration or first use has had its error */
} SymbolKind;

typedef struct Symbol {
    struct Symbol *hidden; /* the declaration of the same name in an outer scope */
    Name *name;
    union {
        Variable *variable; /* for a member, its block */
        const Type *type;
    };
    uint32_t member; /* for a block's name, a bit for each StorageWord with a block so named; a builtin's traits */
    uint32_t depth;
    Loc loc;
    SymbolKind kind;
    bool is_used;
} Symbol;

typedef struct DefaultPrecision {
    const Type *type;
    Precision precision;
    uint32_t depth;
} DefaultPrecision;

/* The function whose body is being parsed. */
typedef struct Body {
    Function *function;
    uint32_t loop_depth, switch_depth;
    uint32_t branch_depth; /* of all conditional control flow */
    bool has_returned;     /* a return statement came earlier in the text */
} Body;

typedef struct XfbRange {
    uint64_t start, end;
} XfbRange;

typedef struct XfbBuffer {
    ARRAY(XfbRange) captured;
    Loc stride_loc; /* NO_LOC while the stride is implicit */
    uint32_t stride, alignment;
} XfbBuffer;

enum { MAX_XFB_BUFFERS = 16, MAX_COUNTER_BINDINGS = 16 };

typedef ARRAY(Expr *) Exprs;

typedef struct Attribute {
    const Name *name;
    Loc loc;
    const Expr *argument; /* or NULL */
} Attribute;

typedef ARRAY(Attribute) Attributes;

typedef struct Glsl {
    Context *cx;
    Tree *tree;
    const spry_options *options;
    spry_stage stage;

    /* The language in force */
    Dialect dialect;
    uint32_t scalars; /* the set that arithmetic is available for */
    bool has_conversions;
    bool is_everything_invariant;

    /* Reading */
    Preprocessor *pp;
    PreprocessHost host;
    Loc version_loc;
    bool has_started; /* the first token has been read */
    Token token;
    Keyword keyword; /* what the token is, if it is a keyword here */
    uint32_t payload;
    Token previous;
    Token ahead;
    bool has_ahead;
    Token stumbled_on; /* after a syntax error `token` reads as the end, until recovery puts this back */
    uint32_t errors_before_statement;
    uint32_t open_braces; /* of initialisers and structures */
    bool is_in_array_size;
    bool is_in_loop_header;    /* where a semicolon does not end the statement */
    bool is_in_attributes;     /* where no word is reserved */
    const Type *consumed_type; /* read in the hope of a declaration, but the start of a constructor */
    uint32_t nesting;

    /* Names */
    uint32_t depth; /* of scopes; 0 is global */
    ARRAY(Symbol *) locals;
    ARRAY(DefaultPrecision) precisions;
    Map signatures; /* Function by name and parameter types */
    ARRAY(Type *) references;
    Map intrinsics; /* the Intrinsic of each Function that is a SPIR-V instruction */
    Map overloads;  /* the first Function of each name */
    Exprs arguments;
    Body body;
    Attributes function_attributes; /* that came before the declaration being parsed */
    Function *main;
    Exprs global_calls; /* in initialisers, which run as part of main */

    /* Linking */
    Map *shared;          /* the globals of all the stage's sources; NULL if it has only one */
    struct Glsl *earlier; /* the source that was read before this one */
    Loc first_loc;        /* whatever is before it is another source's */

    /* The stage's interface */
    Mode modes[MODE_GROUP_COUNT];
    BlockDefaults block_defaults[STORAGE_COUNT];
    Variable *builtin_blocks[BUILTIN_BLOCK_COUNT];
    uint32_t redeclared_blocks; /* a bit for each */
    Variable *size_constants[3];
    Variable *singletons[STORAGE_COUNT]; /* of the kinds that a stage can have only one of */
    ARRAY(ExecutionMode) extra_modes;
    uint32_t counter_offsets[MAX_COUNTER_BINDINGS];
    Map builtins; /* Variable by storage and SpvBuiltIn */
    Map locations, spec_ids;
    XfbBuffer *xfb_buffers; /* MAX_XFB_BUFFERS of them, once any qualifier mentions transform feedback */
    bool has_critical_section, has_passthrough;
    bool has_write_only; /* something is, so reads have to be checked */
} Glsl;

#define REPORT(g, loc, ...) error_at((g)->cx, loc, __VA_ARGS__)

/* Reports an error, and is an expression that has had it. */
#define FAIL(g, loc, ...) (REPORT(g, loc, __VA_ARGS__), build_poison((g)->tree, loc))

static inline bool has(const Glsl *g, Gate gate)
{
    return gate_is_open(&g->dialect, gate);
}

/* `what` is a word of the language, or a phrase such as "an array of arrays". */
static inline bool need(const Glsl *g, Gate gate, Loc loc, const char *what)
{
    return g->dialect.gate_states[gate] == GATE_IS_OPEN || gate_require(g->cx, &g->dialect, gate, loc, what);
}

/* The bits of `holds` that keep a type from being a value. With bindless textures, an image is a 64-bit handle. */
static inline uint32_t opaque_parts(const Glsl *g, const Type *type)
{
    uint32_t parts = type->holds & HOLDS_OPAQUE;
    return parts && has(g, GATE_BINDLESS) ? parts & ~(BIT(TYPE_IMAGE) | BIT(TYPE_SAMPLED_IMAGE)) : parts;
}

static inline bool in_stage(const Glsl *g, uint32_t stages)
{
    return BIT(g->stage) & stages;
}

/* dialect.c */

/* Settles the version, and makes the preprocessor. */
void glsl_open(Glsl *g, Source *source);
bool glsl_need_stage(const Glsl *g, uint32_t stages, Loc loc, const char *what);
bool glsl_need_spirv(const Glsl *g, spry_spirv_version version, Loc loc, const char *what);

/* Implicit derivatives: in a fragment shader, and with an extension in a workgroup. */
bool glsl_has_derivatives(const Glsl *g);
bool glsl_need_derivatives(const Glsl *g, Loc loc, const char *what);

/* Such as "a vertex shader". */
const char *glsl_stage_phrase(spry_stage stage);

/* keywords.c, image_types.c */

void glsl_introduce_keyword(Name *name);

/* Sets `keyword` and `payload` for the current token, whose name is a keyword in some version. */
void glsl_classify_keyword(Glsl *g);

/* The gate of a keyword that is an identifier here, or GATE_ALWAYS. */
Gate glsl_keyword_gate(const Glsl *g, const Name *name);

/* The keyword of one of these QualifierFlag bits. */
const char *glsl_flag_name(uint32_t flags);

enum { VARIANT_EXTERNAL = 1, VARIANT_YUV };

typedef struct ImageName {
    TypeKind kind;
    ImageShape shape;
    Gate gates[2];
    Gate reserved;
} ImageName;

bool glsl_read_image_name(const char *text, ImageName *image);

/* tokens.c */

void glsl_advance(Glsl *g);
const Token *glsl_peek(Glsl *g);

/* Reports what was expected here. Everything then reads as the end of the source, until glsl_recover. */
void glsl_expected(Glsl *g, const char *what);
void glsl_stumble(Glsl *g);

/* After a syntax error, skips to the next statement or declaration. `open_braces` is as it was at this one's start. */
void glsl_recover(Glsl *g, uint32_t open_braces);

Loc glsl_expect(Glsl *g, TokenKind kind);

/* NULL after an error. */
Name *glsl_expect_identifier(Glsl *g, const char *what);

/* Guards each recursion of the parser. */
void glsl_nest(Glsl *g);

static inline void glsl_unnest(Glsl *g)
{
    g->nesting--;
}

static inline bool at(const Glsl *g, TokenKind kind)
{
    return g->token.kind == kind;
}

static inline bool at_identifier(const Glsl *g)
{
    return at(g, TOK_NAME) && !g->keyword;
}

static inline bool accept(Glsl *g, TokenKind kind)
{
    if (!at(g, kind))
        return false;
    glsl_advance(g);
    return true;
}

static inline bool has_stumbled(const Glsl *g)
{
    return g->cx->diagnostics.is_muted;
}

static inline void glsl_begin_statement(Glsl *g)
{
    g->errors_before_statement = g->cx->diagnostics.error_count;
}

/* scope.c */

void glsl_enter_scope(Glsl *g);
void glsl_leave_scope(Glsl *g);

/* Reports a reserved name, or one that the scope has already. */
Symbol *glsl_declare(Glsl *g, Name *name, SymbolKind kind, Loc loc);
Symbol *glsl_declare_builtin(Glsl *g, Name *name, SymbolKind kind);
bool glsl_check_name(Glsl *g, const Name *name, Loc loc);
void glsl_report_undeclared(Glsl *g, Name *name, Loc loc, const char *what);

/* hints.c: these add a note to the latest error. */

extern const NameIndex *const glsl_keyword_names, *const glsl_function_names, *const glsl_texture_names;
extern const NameIndex *const glsl_variable_names, *const glsl_constant_names;

void glsl_hint_at_name(Glsl *g, const Name *name);
void glsl_hint_at_member(Glsl *g, const Type *type, const Name *name);
void glsl_hint_from_index(Glsl *g, const NameIndex *index, const Name *name);

/* types.c */

const char *glsl_type_name(const Glsl *g, const Type *type);
bool glsl_at_type(const Glsl *g);
const Type *glsl_parse_type(Glsl *g);

/* NULL if no type comes next, or if it starts a constructor, which the expression parser then takes over. */
const Type *glsl_accept_type(Glsl *g);

/* Wraps the type in whatever array sizes follow. */
const Type *glsl_parse_array_sizes(Glsl *g, const Type *type);

/* The same, for what follows a declared name. */
const Type *glsl_parse_declarator_type(Glsl *g, const Type *specified);

/* Reads a list of members in braces, and hands each to `qualify` with its specifiers. */
typedef ARRAY(Member) Members;
typedef void MemberQualifier(Glsl *g, Member *member, const Specifiers *specifiers, void *context);
Members glsl_parse_members(Glsl *g, MemberQualifier *qualify, void *context);

/* precision.c */

void glsl_parse_default_precision(Glsl *g);

/* The precision of a declaration, given what it says itself. */
Precision glsl_precision(Glsl *g, const Type *type, Precision given, Loc loc);

/* specifiers.c, layout_qualifiers.c */

static inline bool at_qualifier(const Glsl *g)
{
    return g->keyword >= KEYWORD_CONST && g->keyword <= KEYWORD_PRECISION;
}

void glsl_parse_specifiers(Glsl *g, Specifiers *specifiers);
void glsl_parse_layout(Glsl *g, Specifiers *specifiers);

/* The storage that a declaration in the current scope has. */
Storage glsl_storage(Glsl *g, const Specifiers *specifiers);
void glsl_choose_storage_class(const Specifiers *specifiers, Variable *variable);

/* Reports the first of these that the specifiers have, as unfit for `what`. */
void glsl_forbid_flags(Glsl *g, const Specifiers *specifiers, uint32_t flags, const char *what);
void glsl_forbid_layouts(Glsl *g, const Specifiers *specifiers, uint32_t layouts, const char *what);

/* stage_modes.c */

/* A declaration that is only qualifiers, such as `layout(triangles) in;`. */
void glsl_declare_defaults(Glsl *g, const Specifiers *specifiers);

/* Records the modes among the specifiers, which must be of the allowed groups. Returns the groups that they are of. */
ModeGroups glsl_set_modes(Glsl *g, const Specifiers *specifiers, ModeGroups allowed);

/* Sizes or checks an input or output that has an element for each vertex. */
void glsl_size_vertex_array(Glsl *g, Variable *variable, Loc loc);
Expr *glsl_workgroup_size(Glsl *g, uint32_t axis, Loc loc);
void glsl_add_extra_mode(Glsl *g, ExecutionMode mode);

/* declarations.c, blocks.c, block_layout.c, functions.c, redeclarations.c */

/* Returns the statements that run its initialisers, or NULL. */
Stmt *glsl_parse_declaration(Glsl *g);
Stmt *glsl_parse_declarators(Glsl *g, const Specifiers *specifiers, const Type *type);

/* The same for one variable whose name has been read. */
Stmt *glsl_declare_variable(Glsl *g, const Specifiers *specifiers, const Type *type, Name *name, Loc loc);
void glsl_make_spec_constant(Glsl *g, Variable *variable, const Expr *value);
void glsl_parse_block(Glsl *g, const Specifiers *specifiers);

/* A block with no name, as the type of a member: a reference to it, or a pointer. */
const Type *glsl_parse_inline_block(Glsl *g, const Specifiers *specifiers);

/* Declares a block's instance name, or else its members. They stand for `shared`, which is the variable itself unless
 * an earlier source has the same block. */
void glsl_declare_instance(Glsl *g, const Variable *variable, Variable *shared, const Type *type);
const Type *glsl_with_image_format(Glsl *g, const Type *type, SpvImageFormat format, Loc loc);
void glsl_check_member_offsets(Glsl *g, const Type *type);
void glsl_locate_members(Glsl *g, Variable *variable, const Type *type);
Stmt *glsl_parse_function(Glsl *g, const Specifiers *specifiers, const Type *result, Name *name, Loc loc);

/* Whether the declaration was of something that exists already, and may be declared again. */
bool glsl_redeclare(Glsl *g, const Specifiers *specifiers, const Type *type, Name *name, Loc loc);
void glsl_redeclare_member(Glsl *g, BuiltinBlock block, Loc block_loc, Member *member, const Specifiers *specifiers);

/* Whether the variable now stands for the builtin block. */
bool glsl_redeclare_block(Glsl *g, BuiltinBlock block, Variable *variable);
void glsl_parse_requalification(Glsl *g, const Specifiers *specifiers);

/* variable_rules.c, globals.c, transform_feedback.c */

void glsl_check_variable(Glsl *g, const Specifiers *specifiers, Variable *variable);
void glsl_check_open_length(Glsl *g, const Variable *variable);

/* A declaration with a type but no name. */
void glsl_declare_bare_type(Glsl *g, const Specifiers *specifiers, const Type *type);

/* The rules that an input or output shares with a member of a block of them. */
void glsl_check_varying(Glsl *g, Storage storage, const Type *type, uint32_t flags, Loc loc);
void glsl_check_component(Glsl *g, const Qualifiers *qualifiers, const Type *type, Loc loc);
void glsl_check_invariant(Glsl *g, Storage storage, Loc loc);

/* Adds a checked global to the program, with what it takes from the stage: its size, stream and locations. */
void glsl_add_global(Glsl *g, const Specifiers *specifiers, Variable *variable);

/* Checks the locations of inputs and outputs again, now that implicit sizes and gl_FragData are known. */
void glsl_recheck_locations(Glsl *g);
bool glsl_check_counter_binding(Glsl *g, const Qualifiers *qualifiers, Loc loc);

static inline bool passes_through(const Variable *variable)
{
    return has_decoration(&variable->qualifiers, SpvDecorationPassthroughNV);
}

/* Gives an output that has a value for each view its array's length. */
void glsl_size_view_array(Glsl *g, const Type *type, Loc loc);

/* Checks the buffer's number, and records the stride if the qualifiers give one. */
void glsl_declare_xfb_buffer(Glsl *g, const Qualifiers *qualifiers, uint32_t buffer, Loc loc);
void glsl_place_xfb(Glsl *g, Variable *variable);
void glsl_finish_xfb(Glsl *g);

/* heaps.c */

/* Makes a resource a view of a descriptor heap, if its declaration asks for that. */
void glsl_place_in_heap(Glsl *g, const Specifiers *specifiers, Variable *variable);
void glsl_parse_heap(Glsl *g, const Specifiers *specifiers);

/* initializers.c */

/* An open length in `type` is taken from the value. */
Expr *glsl_parse_initializer(Glsl *g, const Type *type);
const Type *glsl_complete_type(Glsl *g, const Type *type, const Type *actual, Loc loc);

/* statements.c */

/* From after the opening brace, in the scope that the caller has opened. */
Stmt *glsl_parse_block_body(Glsl *g, Loc loc);

/* expressions.c, literals.c */

Expr *glsl_parse_expression(Glsl *g);
Expr *glsl_parse_assignment(Glsl *g);
Expr *glsl_parse_conditional(Glsl *g);

/* An expression that ends before any `>`. */
Expr *glsl_parse_template_argument(Glsl *g);
Expr *glsl_number_literal(Glsl *g, const Token *token);

/* conversions.c */

void glsl_update_conversions(Glsl *g);
ArgumentCost glsl_argument_cost;

/* NULL if there is no implicit conversion. */
Expr *glsl_try_convert(Glsl *g, Expr *e, const Type *to);

/* `role` ends the sentence "cannot convert A to B ...". */
Expr *glsl_convert(Glsl *g, Expr *e, const Type *to, Loc loc, const char *role);

/* Converts one of the two so that their scalars agree. False if they cannot. */
bool glsl_unify(Glsl *g, Expr **a, Expr **b);

/* operators.c */

Expr *glsl_unary(Glsl *g, const Token *token, Expr *operand);
Expr *glsl_binary(Glsl *g, const Token *token, Expr *left, Expr *right);
Expr *glsl_assign(Glsl *g, const Token *token, Expr *place, Expr *value);
Expr *glsl_step(Glsl *g, const Token *token, ExprKind kind, Expr *place);
Expr *glsl_conditional(Glsl *g, Loc loc, Expr *condition, Expr *if_true, Expr *if_false);
Expr *glsl_condition(Glsl *g, Expr *e);

/* Reports a type whose scalars can at present be stored, but not computed with. */
bool glsl_need_arithmetic(Glsl *g, const Type *type, Loc loc);

static inline bool has_arithmetic(Glsl *g, const Type *type, Loc loc)
{
    return !(type->scalars & ~(g->scalars | STORAGE_FLOAT_SCALARS)) || glsl_need_arithmetic(g, type, loc);
}

/* access.c, permissions.c */

Expr *glsl_identifier(Glsl *g, Name *name, Loc loc);
Expr *glsl_index(Glsl *g, Loc loc, Expr *base, Expr *index);
Expr *glsl_field(Glsl *g, Loc loc, Expr *base, const Name *field);
Expr *glsl_length(Glsl *g, Loc loc, Expr *base);

/* Whether a whole value of the type can be copied or compared; reports if not. */
bool glsl_check_whole_value(Glsl *g, const Type *type, Loc loc, const char *operation);

/* The qualifier flags of a variable and of the members on the way to the place. */
uint32_t glsl_place_flags(const Expr *place);
bool glsl_is_shared_memory(const Expr *place);
bool glsl_check_writable(Glsl *g, const Expr *place, Loc loc);
void glsl_check_readable(Glsl *g, const Expr *e);

/* Passes on an expression whose value is about to be used. */
static inline Expr *glsl_read(Glsl *g, Expr *e)
{
    if (UNLIKELY(g->has_write_only))
        glsl_check_readable(g, e);
    return e;
}

/* constructors.c, calls.c, builtin_functions.c, texture_functions.c */

/* A call whose arguments have been read, none of them poison. */
typedef struct CallSite {
    Name *name;
    Loc loc;
    Expr **arguments;
    uint32_t count;
} CallSite;

Expr *glsl_construct(Glsl *g, const Type *type, const CallSite *call);
Expr *glsl_call(Glsl *g, const CallSite *call);

/* Where the function with exactly these parameters is kept, or would be. */
Function **glsl_function_slot(Glsl *g, const Name *name, const Type *const *types, uint32_t count);

/* What the origin of a Candidate is. */
typedef enum OriginKind { ORIGIN_FUNCTION, ORIGIN_BUILTIN, ORIGIN_TEXTURE } OriginKind;

void glsl_note_overload(Glsl *g, Loc loc, const Name *name, const Candidate *candidate);
void glsl_check_constant_argument(Glsl *g, const CallSite *call, const Expr *argument, const char *what);

struct BuiltinRow;

/* Each of the two kinds of builtin can say whether a name is available at all, offer its overloads, build a call whose
 * arguments are converted, and explain a failure. Explaining reports an overload that would fit in another version or
 * stage, and returns false if it finds none; listing adds the available overloads as notes. */
bool glsl_has_builtin_function(const Glsl *g, const Name *name);
void glsl_offer_builtins(Glsl *g, Overloads *search, const Name *name);
Expr *glsl_call_builtin(Glsl *g, const CallSite *call, const Candidate *chosen);
void glsl_check_builtin_call(Glsl *g, const CallSite *call, const struct BuiltinRow *row);
void glsl_check_atomic(Glsl *g, const CallSite *call, Op op, const Type *type, uint32_t scope_at);
bool glsl_explain_builtin(Glsl *g, const Overloads *search, const CallSite *call);
void glsl_list_builtins(Glsl *g, const CallSite *call);

bool glsl_has_texture_function(const Glsl *g, const Name *name);
void glsl_offer_textures(Glsl *g, Overloads *search, const Name *name);
Expr *glsl_call_texture(Glsl *g, const CallSite *call, const Candidate *chosen);
bool glsl_explain_texture(Glsl *g, const CallSite *call);
void glsl_list_textures(Glsl *g, const CallSite *call);

/* builtin_variables.c, builtin_constants.c, builtin_structures.c */

/* Declares the builtin of this name, and returns its symbol; NULL if the stage has none in any version. */
Symbol *glsl_find_builtin_variable(Glsl *g, Name *name, Loc loc);
Symbol *glsl_find_builtin_constant(Glsl *g, Name *name, Loc loc);
bool glsl_is_redeclarable(const Glsl *g, const Name *name);

Symbol *glsl_find_legacy_state(Glsl *g, Name *name, Loc loc);
void glsl_introduce_builtin_type(Glsl *g, const Name *name);

/* The value of a builtin variable, which may be a view of the SPIR-V one. */
Expr *glsl_builtin_value(Glsl *g, const Symbol *symbol, Loc loc);
Expr *glsl_low_64_bits(Glsl *g, Expr *ballot);

/* The stage's builtin block of this name and storage, or BUILTIN_BLOCK_COUNT. Its instance name may be "". */
BuiltinBlock glsl_builtin_block(const Glsl *g, const Name *name, Storage storage);
const char *glsl_builtin_instance_name(BuiltinBlock block);

/* A member as it is before any redeclaration. */
bool glsl_builtin_member(Glsl *g, BuiltinBlock block, Name *name, Member *member);
void glsl_check_builtin_member(Glsl *g, const Member *member, Loc loc);

/* A resource limit such as "gl_MaxDrawBuffers"; `lane` is for the few that are vectors. */
int32_t glsl_limit(const Glsl *g, const char *name, uint32_t lane);
void glsl_check_limits(const Glsl *g);

/* Checks an array's length against the limit of the builtin that it is, if any. */
void glsl_check_builtin_length(Glsl *g, const Qualifiers *qualifiers, uint64_t length, Loc loc);

/* references.c */

/* The reference type that `layout(buffer_reference) buffer NAME` declares, or declared earlier. */
Type *glsl_declare_reference(Glsl *g, Name *name, Loc loc);
Expr *glsl_dereference(Glsl *g, Loc loc, Expr *reference);
void glsl_complete_references(Glsl *g);
Expr *glsl_convert_reference(Glsl *g, const Type *type, const CallSite *call);
Expr *glsl_reference_arithmetic(Glsl *g, const Token *token, TokenKind operator_kind, Expr *left, Expr *right);

/* attributes.c */

/* Adds any that come next to the list. */
void glsl_parse_attributes(Glsl *g, Attributes *attributes);
void glsl_attribute_statement(Glsl *g, Attributes attributes, Stmt *stmt);
void glsl_attribute_function(Glsl *g, Attributes attributes, Function *function);

/* intrinsics.c */

void glsl_parse_intrinsic(Glsl *g, Specifiers *specifiers);
const Type *glsl_parse_spirv_type(Glsl *g);
Expr *glsl_call_intrinsic(Glsl *g, const CallSite *call, const Function *function, const Intrinsic *intrinsic);

/* templates.c, custom_values.c, special_functions.c */

enum { MAX_TENSOR_RANK = 5 };
enum { MATRIX_SCOPE = 1, MATRIX_ROWS, MATRIX_COLUMNS, MATRIX_USE, MATRIX_ARGUMENT_COUNT };

const Type *glsl_parse_template(Glsl *g);
const Type *glsl_instantiate(Glsl *g, Template which, Expr *const *arguments, uint32_t count, Loc loc);

/* The value of a number in the angle brackets, or its default if it is specialized. */
uint32_t glsl_type_argument(const Glsl *g, const Type *type, uint32_t index);

/* The same custom type with components of another scalar. */
const Type *glsl_with_component(Glsl *g, const Type *type, Scalar scalar);

static inline bool is_custom(const Type *type, SpvOp instruction)
{
    return type->kind == TYPE_CUSTOM && type->custom->instruction == instruction;
}

static inline bool has_components(const Type *type)
{
    return type->kind == TYPE_CUSTOM && type->custom->component;
}

/* Each of these takes at least one value that has components. */
Expr *glsl_construct_custom(Glsl *g, const Type *type, const CallSite *call);
Expr *glsl_convert_custom(Glsl *g, Expr *value, const Type *to);

Expr *glsl_custom_length(Glsl *g, Loc loc, const Type *type);
Expr *glsl_custom_swizzle(Glsl *g, Loc loc, Expr *base, Swizzle swizzle);

/* These are NULL if the operands do not fit. */
Expr *glsl_custom_arithmetic(Glsl *g, Loc loc, Op op, Expr *left, Expr *right);
Expr *glsl_call_with_long_vectors(Glsl *g, const CallSite *call);

/* NULL if the name is not that of a function with irregular arguments, or is not available. */
Expr *glsl_call_special(Glsl *g, const CallSite *site);
Expr *glsl_function_operand(Glsl *g, const Name *name, Loc loc);

/* small_floats.c */

/* Checks the conversions that a constructor asks for. */
bool glsl_check_microscaling(Glsl *g, const Type *type, const CallSite *call);

/* For the type of something in any memory but an invocation's own. */
void glsl_check_addressable(Glsl *g, const Type *type, Loc loc);

/* sharing.c */

/* Starts from what the stage's earlier sources have settled about it. */
void glsl_continue_stage(Glsl *g, Glsl *earlier);

/* Each returns what an earlier source declared the same thing as, or else its argument. */
const Type *glsl_share_structure(Glsl *g, const Type *type);
Type *glsl_share_reference(Glsl *g, Type *type);
Variable *glsl_share_global(Glsl *g, Variable *variable);

/* These are NULL, or false, unless an earlier source has declared the same thing. */
Function *glsl_share_function(Glsl *g, const Name *name, const Type *const *types, uint32_t count);
bool glsl_share_pointee(Glsl *g, const Type *reference, const Type *block);
bool glsl_share_builtin_block(Glsl *g, BuiltinBlock block, const Variable *variable);

/* The statement, made to initialise `shared`; NULL if an earlier source does so already. */
Stmt *glsl_share_initialization(Glsl *g, Variable *shared, Stmt *stmt);

/* The types may be of different trees. An open length agrees with any that its uses fit. */
bool glsl_types_agree(const Type *a, const Type *b);

/* A word for the first difference, or NULL. Of the flags, only `flags` count, and a number counts if both give it. */
const char *glsl_qualifier_difference(const Qualifiers *a, const Qualifiers *b, uint32_t flags);

/* A block goes by its own name, not by its instance's. */
const Name *glsl_linked_name(const Variable *variable);
void glsl_report_disagreement(Context *cx, const Variable *later, const Variable *earlier, const char *difference);

/* stages.c, relaxed.c: these take a program's linked stages, in the order of the pipeline */

void glsl_check_stages(Context *cx, Tree *const *trees, uint32_t count);
void glsl_gather_loose_uniforms(Tree *const *trees, uint32_t count, const spry_options *options);

/* link.c, vulkan_rules.c */

void glsl_link(Glsl *g);
void glsl_check_vulkan_rules(Glsl *g);

#endif
