/* The typed tree that every front end builds. Conversions, evaluation order and short circuits are explicit, so
 * nothing downstream needs to know the source language; but it keeps the source's shape, which the dump prints. */
#ifndef SPRY_TREE_TREE_H
#define SPRY_TREE_TREE_H

#include "base/map.h"
#include "tree/constant.h"
#include "tree/op.h"
#include "tree/swizzle.h"

typedef struct Stmt Stmt;
typedef struct Function Function;

/* Variables */

typedef enum Storage {
    STORAGE_LOCAL,
    STORAGE_PARAMETER,
    STORAGE_VALUE, /* a local name for a value, with no memory; its binding must come before each use on every path */
    STORAGE_ALIAS, /* likewise a local name for a place, whose indices are evaluated when it is bound */
    STORAGE_PRIVATE,
    STORAGE_CONSTANT,      /* its uses are replaced by its value */
    STORAGE_SPEC_CONSTANT, /* it has a SLOT_SPEC_ID, or an initialiser made of others */
    STORAGE_INPUT,
    STORAGE_OUTPUT,
    STORAGE_UNIFORM, /* a uniform block, or an opaque resource */
    STORAGE_BUFFER,
    STORAGE_PUSH_CONSTANT,
    STORAGE_WORKGROUP,
    STORAGE_TASK_PAYLOAD,
    STORAGE_RAY_PAYLOAD,
    STORAGE_INCOMING_RAY_PAYLOAD,
    STORAGE_CALLABLE_DATA,
    STORAGE_INCOMING_CALLABLE_DATA,
    STORAGE_HIT_ATTRIBUTE,
    STORAGE_HIT_OBJECT_ATTRIBUTE,
    STORAGE_SHADER_RECORD,
    STORAGE_COUNT
} Storage;

/* How an argument reaches a parameter. IN and OUT copy. */
typedef enum Direction {
    DIRECTION_IN = 1,
    DIRECTION_OUT = 2,
    DIRECTION_INOUT = DIRECTION_IN | DIRECTION_OUT,
    DIRECTION_REFERENCE = 4 /* the parameter is the argument's own place, whatever memory that is in */
} Direction;

typedef struct Variable {
    Name *name; /* NULL for a block with no instance name, and for an unnamed parameter */
    const Type *type;
    const Constant *value;   /* of a constant; the default of a specialization constant */
    const Expr *initializer; /* of a specialization constant that is made of others */
    Loc loc;
    uint32_t index;    /* dense, for side tables */
    uint8_t storage;   /* Storage */
    uint8_t direction; /* of a parameter */
    bool is_borrowed;  /* of an output parameter: memory that others can see is used in place, and not copied */
    bool is_immutable; /* it cannot be assigned after its initialisation */
    bool is_builtin;
    bool is_used;
    bool is_assigned;
    Qualifiers qualifiers;
} Variable;

/* Expressions */

typedef enum ExprKind {
    EXPR_POISON,
    EXPR_CONSTANT,
    EXPR_VARIABLE,
    EXPR_MEMBER,
    EXPR_INDEX,
    EXPR_SWIZZLE,
    EXPR_OPERATION,
    EXPR_INSTRUCTION, /* `op` is a SPIR-V instruction, which takes the operands as they are */
    EXPR_IMAGE,       /* an image operation */
    EXPR_CALL,
    EXPR_CONDITIONAL, /* evaluates only the chosen side */
    EXPR_ASSIGN,      /* with an `op` if compound; evaluates the place, then the value, and only then loads */
    EXPR_PRE_STEP,    /* ++x or --x: `op` is OP_ADD or OP_SUBTRACT */
    EXPR_POST_STEP,
    EXPR_LET, /* binds a STORAGE_VALUE or STORAGE_ALIAS variable to its first operand, and is then its second */

    /* These are only operands of an instruction, a decoration or a custom type. */
    EXPR_STRING,
    EXPR_TYPE,
    EXPR_IMPORT, /* an extended instruction set, by name */
    EXPR_FUNCTION,
    EXPR_MEMORY_OPERANDS, /* how the address before it is accessed; `op` is 1 for a write */
} ExprKind;

typedef enum ExprFlag {
    EXPR_HAS_EFFECT = BIT(0),
    EXPR_IS_SPECIALIZED = BIT(1), /* constant once the specialization constants are given */
    EXPR_IS_IMPLIED = BIT(2),     /* an operand that the source does not spell */
    EXPR_IS_WORD = BIT(3),        /* an operand that an instruction takes as a literal, not as an id */
    EXPR_IS_CLAMPED = BIT(4),     /* an index past the end, or negative, reaches the last part */
    EXPR_IS_SATURATED = BIT(5),   /* a conversion to 8-bit floats that never overflows to infinity */
    EXPR_IS_TRANSPOSED = BIT(6),  /* a conversion of a cooperative matrix that also swaps rows and columns */
} ExprFlag;

typedef enum ImageRole {
    ROLE_IMAGE,
    ROLE_COORDINATE, /* with the layer, and the divisor last if projective */
    ROLE_REFERENCE,  /* of a depth comparison */
    ROLE_COMPONENT,
    ROLE_PATTERN, /* of the texels to gather, if they are not a square */
    ROLE_BIAS,
    ROLE_LOD,
    ROLE_GRADIENT_X,
    ROLE_GRADIENT_Y,
    ROLE_OFFSET,
    ROLE_OFFSETS,
    ROLE_SAMPLE,
    ROLE_MIN_LOD,
    ROLE_TEXEL, /* the value to write; in a sparse read, the address that takes the texel */
    ROLE_COUNT
} ImageRole;

typedef struct ImageCall {
    const Name *spelling;
    uint8_t roles[ROLE_COUNT]; /* of each operand, in the order of evaluation */
    uint8_t reference_lane;    /* if not 0, the lane of the coordinate that holds the depth reference */
    bool is_projective;
    bool is_sparse; /* the result is a residency code */
} ImageCall;

struct Expr {
    uint8_t kind;      /* ExprKind */
    uint8_t flags;     /* ExprFlag */
    uint8_t precision; /* Precision */
    uint16_t op;
    uint16_t height; /* how deep a walk must recurse, given that it loops down chains */
    Loc loc;
    uint32_t count;
    const Type *type;
    union {
        const Constant *constant;
        Variable *variable;
        uint32_t member;
        Swizzle swizzle;
        const Name *spelling; /* of an operation or instruction that the source called by name */
        const ImageCall *image;
        const char *text; /* of a string or an import */
        Function *function;
    };
    Expr *operands[];
};

static inline bool is_poison(const Expr *e)
{
    return e->type == POISON_TYPE;
}

/* A link of a chain such as a + b - c + ..., which is not nesting to whoever writes it: walk these in a loop. */
static inline bool is_chain_link(const Expr *e)
{
    return e->kind == EXPR_OPERATION && op_has(e->op, TRAIT_INFIX);
}

/* Likewise a link of a ? b : c ? d : ..., whose last operand is the next. */
static inline bool has_further_choice(const Expr *e)
{
    if (e->kind != EXPR_CONDITIONAL)
        return false;
    const Expr *rest = e->operands[2];
    return rest->kind == EXPR_CONDITIONAL && !(rest->flags & EXPR_IS_SPECIALIZED);
}

/* Whether the expression picks a part of its first operand. */
static inline bool is_access(const Expr *e)
{
    return e->kind == EXPR_MEMBER || e->kind == EXPR_INDEX || e->kind == EXPR_SWIZZLE;
}

static inline bool is_operation(const Expr *e, Op op)
{
    return e->kind == EXPR_OPERATION && e->op == op;
}

/* The variable that an expression names a part of, or NULL. */
static inline Variable *expr_root_variable(const Expr *e)
{
    while (is_access(e) || e->kind == EXPR_LET)
        e = e->operands[e->kind == EXPR_LET];
    return e->kind == EXPR_VARIABLE ? e->variable : NULL;
}

/* Statements */

typedef enum StmtKind {
    STMT_BLOCK,
    STMT_EXPR,
    STMT_DECLARE, /* gives a variable its first value, or binds it */
    STMT_FUNCTION,
    STMT_IF,
    STMT_LOOP,
    STMT_SWITCH,
    STMT_CASE, /* control falls from the end of one into the next */
    STMT_BREAK,
    STMT_CONTINUE,
    STMT_RETURN,
    STMT_TERMINATE, /* ends the invocation */
} StmtKind;

enum { MAX_LOOP_HINTS = 7 };

struct Stmt {
    uint8_t kind;    /* StmtKind */
    bool tests_last; /* of a loop: after `other`, which cannot itself leave the loop */
    Loc loc;
    Stmt *next;
    Expr *expr;  /* the value, initialiser, condition or selector; the label of a case, or NULL for the default */
    Stmt *body;  /* the first statement of a block or a case; the first case of a switch; a branch; a loop's body */
    Stmt *other; /* the else branch; what a loop runs before it goes round again */
    union {
        Variable *variable;
        Function *function;
        struct {
            uint32_t hints;      /* a SpvSelectionControl or SpvLoopControl */
            uint32_t hint_count; /* of the literals that those take */
            const uint32_t *hint_operands;
        };
        SpvOp terminator;
    };
};

/* Functions */

struct Function {
    Name *name;
    const Type *result;
    Variable **parameters;
    uint32_t parameter_count;
    uint32_t index; /* dense, for side tables */
    Loc loc;
    uint8_t precision; /* of the result */
    bool is_precise;
    bool is_non_uniform;       /* its result may differ between invocations */
    bool is_kept;              /* in the module, even if no entry point reaches it */
    uint32_t hints;            /* a SpvFunctionControl */
    Stmt *body;                /* NULL while it is only declared */
    ARRAY(const Expr *) calls; /* that its body makes */
    Function *next_overload;
};

typedef struct ExecutionMode {
    SpvExecutionMode mode;
    uint32_t count;
    uint32_t operands[3];
    Expr *const *exprs; /* if not NULL, the operands instead, as those of an EXPR_INSTRUCTION */
} ExecutionMode;

typedef struct EntryPoint {
    const char *name;
    Function *function;
    spry_stage stage;
    SpvExecutionModel model; /* if not 0, in place of the stage's usual one */
    ARRAY(ExecutionMode) modes;
    const Expr *workgroup_size[3]; /* constant or specialized; NULL in a stage that has none */

    /* The interface has the globals that the function uses. It may list more, which a pipeline must then match. */
    bool lists_all_globals;
    ARRAY(Variable *) listed;
} EntryPoint;

/* A whole program */

typedef struct StmtList {
    Stmt *first, *last;
} StmtList;

struct Tree {
    Context *cx;
    SpvSourceLanguage language; /* for OpSource alone */
    uint32_t language_version;
    ARRAY(const char *) language_extensions;
    uint32_t first_source, source_count; /* its own among the context's, if other stages have some too */
    bool uses_storage_buffer_class;      /* even before SPIR-V 1.3 */
    bool uses_vulkan_memory_model;
    bool is_sound_unit;          /* its one source had no errors before it was linked */
    bool has_final_bindings;     /* the front end has applied the options that place resources */
    bool needs_constant_offsets; /* a computed texel offset, except a gather's, has to optimise to a constant */
    bool has_64_bit_indices;     /* an unsigned index may be 2^31 or more */
    Words capabilities;          /* that the source asks for, beyond those that follow from what the module contains */
    ARRAY(const char *) extensions;
    ARRAY(const char *)
    allowed_extensions; /* if there are any, the only others that the module may have; "KHR" is all of Khronos' */
    bool is_precise;    /* every operation is */

    StmtList top_level;               /* functions, and the initialisers that an entry point runs first */
    ARRAY(Variable *) used_constants; /* the source's own, for debug information */
    ARRAY(Variable *) globals;        /* these are in the module even if unused; any other is there only if used */
    ARRAY(Function *) functions;
    ARRAY(EntryPoint) entry_points;

    uint32_t type_count, variable_count;
    uint32_t used_interface_count; /* of the variables that are not the shader's own */
    Map types;
    Map defaults;       /* the Constant of each specialized Expr */
    Map struct_layouts; /* see layout.c */
};

Tree *tree_new(Context *cx);
bool tree_allows_extension(const Tree *tree, const char *name);
Variable *tree_new_variable(Tree *tree, Name *name, const Type *type, Storage storage, Loc loc);

/* Adds a copy of `header` to the program. */
Function *tree_new_function(Tree *tree, const Function *header);
Stmt *tree_new_stmt(Tree *tree, StmtKind kind, Loc loc, Expr *expr);

/* Takes NULL, and a statement that has others after it. */
void stmt_list_append(StmtList *list, Stmt *stmt);

void entry_add_mode(Context *cx, EntryPoint *entry, SpvExecutionMode mode, uint32_t count, uint32_t operand);
bool has_decoration(const Qualifiers *qualifiers, SpvDecoration decoration);
void add_decoration(Context *cx, Qualifiers *qualifiers, SpvDecoration decoration, Expr *const *operands,
                    uint32_t count);

#endif
