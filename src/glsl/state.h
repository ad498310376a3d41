/* The front end's state. */
#ifndef SPRY_GLSL_STATE_H
#define SPRY_GLSL_STATE_H

#include "front/recovery.h"
#include "front/stages.h"
#include "glsl/gate.h"
#include "glsl/glsl.h"
#include "glsl/parse/specifiers.h"
#include "preprocess/preprocess.h"
#include "tree/build.h"
#include "tree/call_graph.h"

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

/* The blocks that the language declares; builtins/variables.c describes them. */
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
    union {
        uint32_t member;      /* its index in the block */
        uint32_t block_words; /* of a block's name: a bit for each StorageWord with a block so named */
        uint32_t view_traits; /* of a builtin variable that is seen as another type than it has */
    };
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
typedef ARRAY(Variable *) Variables;

typedef struct Attribute {
    const Name *name;
    Loc loc;
    const Expr *argument; /* or NULL */
} Attribute;

typedef ARRAY(Attribute) Attributes;

enum { TOKENS_AHEAD = 64 };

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
    uint32_t restrictions; /* a bit for each Freedom that the device lacks */

    /* Reading */
    Preprocessor *pp;
    PreprocessHost host;
    Loc version_loc;
    bool has_started; /* the first token has been read */
    Token token;
    Keyword keyword; /* what the token is, if it is a keyword here */
    uint32_t payload;
    Token previous;
    Token ahead[TOKENS_AHEAD];
    const Token *next, *ahead_end; /* those of `ahead` that follow `token` */
    Token hidden_token;            /* while the parser is halted */
    Recovery recovery;
    uint32_t open_braces; /* of initialisers and structures */
    bool is_in_array_size;

    bool is_in_attributes;     /* where no word is reserved */
    const Type *consumed_type; /* read in the hope of a declaration, but the start of a constructor */

    /* Names */
    uint32_t depth; /* of scopes; 0 is global */
    ARRAY(Symbol *) locals;
    ARRAY(DefaultPrecision) precisions;
    Map signatures; /* Function by name and parameter types */
    ARRAY(Type *) references;
    Map intrinsics; /* the Intrinsic of each Function that is a SPIR-V instruction */
    Map overloads;  /* the first Function of each name */
    Map lookalikes; /* the Functions of each name and shape of parameters */
    Exprs arguments;
    Body body;
    ARRAY(const Variable *) loop_indices; /* of the enclosing loops, if there are restrictions */
    Attributes function_attributes;       /* that came before the declaration being parsed */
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
    XfbBuffer *xfb_buffers;   /* MAX_XFB_BUFFERS of them, once any qualifier mentions transform feedback */
    uint32_t interlock_calls; /* 1 once the interlock has begun, and 2 once it has ended */
    bool has_passthrough;
    bool has_write_only; /* something is, so reads have to be checked */
} Glsl;

/* Reports an error, and gives an expression that has had it. */
Expr *glsl_error(const Glsl *g, Loc loc, DiagnosticCode code, const char *format, ...) PRINTF_LIKE(4);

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

#endif
