/* What the files of the checker share. It takes the declarations in the order of their dependencies, and builds the
 * typed tree as it goes. A mistake gives a failed WgslTerm, which passes through later checks in silence. */
#ifndef SPRY_WGSL_FRONT_H
#define SPRY_WGSL_FRONT_H

#include "base/text.h"
#include "wgsl/check/guards.h"
#include "wgsl/parse/lexer.h"
#include "wgsl/syntax.h"

typedef enum WgslStage { WGSL_VERTEX, WGSL_FRAGMENT, WGSL_COMPUTE, WGSL_STAGE_COUNT } WgslStage;

enum { FOR_VERTEX = BIT(WGSL_VERTEX), FOR_FRAGMENT = BIT(WGSL_FRAGMENT), FOR_COMPUTE = BIT(WGSL_COMPUTE) };
enum { CONCRETE_INTEGERS = BIT(SCALAR_I32) | BIT(SCALAR_U32) };

/* The invocations between which a value is to be uniform. */
typedef enum UniformityScope { ACROSS_STAGE, ACROSS_SUBGROUP, UNIFORMITY_SCOPE_COUNT } UniformityScope;

/* Something that a function does, and that a stage cannot. */
typedef struct Offence {
    const char *what;
    Loc loc;
} Offence;

/* A checked function. */
typedef struct WgslRoutine {
    Function *function;
    const WgslType *result;
    uint32_t parameter_count; /* as the source has them */
    bool is_entry_point;
    uint8_t stage;    /* WgslStage */
    uint8_t traits;   /* the CallTraits of all the builtin functions that it reaches */
    uint8_t behavior; /* of its body */
    Offence offences[WGSL_STAGE_COUNT];
    Expr *workgroup_size[3];
    const struct UniformitySummary *summary; /* for the scope being analyzed */
    struct FunctionVariant *variants;
} WgslRoutine;

/* A loop or a switch around the statement being checked. */
typedef struct Enclosure {
    struct Enclosure *outer;
    const WgslStmt *stmt;
    Loc first_continue;
    bool is_continuing;
} Enclosure;

struct Wgsl {
    Context *cx;
    Tree *tree;
    const spry_options *options;
    WgslModule module;

    Map types;
    uint32_t type_count;
    Map conversions; /* of abstract arrays */
    Map overrides_by_id;
    bool *is_override_taken; /* for each value in the options */
    Map indirect_accesses;   /* see check/aliasing.c */
    uint32_t visit;          /* the mark of the latest walk over the dependencies */
    ARRAY(const struct FunctionVariant *) unbuilt_variants;
    SubgroupPlace subgroup; /* made when it is first needed */

    WgslRoutine *routine;
    Enclosure *enclosure;
    uint32_t skipping_loops; /* enclosing continuing blocks that a `continue` leads to */
    uint32_t unevaluated;    /* enclosing operands that a constant short-circuits */
    WgslDecls writes;        /* the function variables that each assignment and call so far may change */

    const struct WgslCall *call_at_cursor; /* of a builtin function; for the listener */
};

static inline Formula formula_at(const Wgsl *w, Loc loc)
{
    return (Formula){.tree = w->tree, .loc = loc};
}

/* Whether what has been checked since there were so many errors is as it was meant to be. */
static inline bool is_sound_since(const Wgsl *w, uint32_t error_count)
{
    return w->cx->diagnostics.error_count == error_count && !w->module.has_syntax_error;
}

/* check/expressions.c */

WgslTerm wgsl_poison(Wgsl *w, Loc loc);

/* Reports an error, and fails. */
WgslTerm wgsl_error(Wgsl *w, Loc loc, DiagnosticCode code, const char *format, ...) PRINTF_LIKE(4);

/* For a declared name that a '<' and a later '>' have given a template list. */
WgslTerm wgsl_mistaken_template(Wgsl *w, const WgslExpr *name);

bool wgsl_need_extension(Wgsl *w, WgslExtension extension, Loc loc, const char *what);

/* Records that the function does what only some stages can. */
void wgsl_limit_stages(Wgsl *w, uint32_t stages, Loc loc, const char *what);

/* The first may give a reference, and the second loads from it. */
WgslTerm wgsl_check(Wgsl *w, WgslExpr *e);
WgslTerm wgsl_check_value(Wgsl *w, WgslExpr *e);

/* A value that must be known by some phase. `what` names it in messages. */
WgslTerm wgsl_check_early(Wgsl *w, WgslExpr *e, Phase phase, const char *what);

/* Likewise, and an integer that fits an i32 or a u32, and is at least `least` if it is known by now. */
WgslTerm wgsl_check_count(Wgsl *w, WgslExpr *e, Phase phase, int64_t least, const char *what);

/* The constant argument of an attribute; -1 after an error. */
int64_t wgsl_attribute_number(Wgsl *w, const WgslAttribute *attribute, int64_t least);

/* check/hints.c */

/* These report a name that has no meaning, with what may have been meant. */
WgslTerm wgsl_undeclared(Wgsl *w, const WgslExpr *e);
WgslTerm wgsl_no_member(Wgsl *w, const WgslExpr *e, const WgslType *type);

/* check/access.c */

WgslTerm wgsl_check_member(Wgsl *w, WgslExpr *e);
WgslTerm wgsl_check_index(Wgsl *w, WgslExpr *e);
WgslTerm wgsl_address_of(Wgsl *w, Loc loc, WgslTerm reference);
WgslTerm wgsl_dereference(Wgsl *w, Loc loc, WgslTerm pointer);

/* Evaluates a reference once, so that it can be used any number of times in the formula. */
void wgsl_share_reference(Formula *f, WgslTerm *reference);

/* Anything but a reference comes back as it is. */
WgslTerm wgsl_load(Wgsl *w, WgslTerm term);

/* check/conversions.c */

/* The cost of an automatic conversion, from 0 for none to NO_CONVERSION. */
uint32_t wgsl_rank(Scalar from, Scalar to);
bool wgsl_converts(const WgslType *from, const WgslType *to);

/* The one that the other converts to; SCALAR_NONE if neither does. */
Scalar wgsl_common_scalar(Scalar a, Scalar b);

/* These two take a conversion that is known to be automatic, which can still find a value out of range. */
WgslTerm wgsl_convert(Wgsl *w, WgslTerm term, const WgslType *type);
WgslTerm wgsl_convert_lanes(Wgsl *w, WgslTerm term, Scalar scalar);

WgslTerm wgsl_concretize(Wgsl *w, WgslTerm term);
WgslTerm wgsl_coerce(Wgsl *w, WgslTerm term, const WgslType *type, const char *what);

/* check/evaluation.c */

/* Reports a fault in a constant, unless the expression is not evaluated. Returns whether it did. */
bool wgsl_refuses(Wgsl *w, Loc loc, const char *format, ...) PRINTF_LIKE(3);

/* The term, or a failure if it is a constant that is not finite. */
WgslTerm wgsl_finite(Wgsl *w, WgslTerm term);

/* Whether the constant operands of an operation on integers have an error, which this reports. */
bool wgsl_refuses_integers(Wgsl *w, Loc loc, Op op, const Expr *left, const Expr *right);

/* check/operators.c */

WgslTerm wgsl_unary(Wgsl *w, Loc loc, LexemeKind op, WgslTerm operand);
WgslTerm wgsl_binary(Wgsl *w, Loc loc, LexemeKind op, WgslTerm left, WgslTerm right);

/* check/type_specifiers.c */

bool wgsl_names_type(const WgslExpr *e);
const WgslType *wgsl_check_type(Wgsl *w, WgslExpr *e);

/* The address space and the optional access mode of a `var` or a `ptr`, into the term. */
bool wgsl_check_space(Wgsl *w, const WgslExpr *space, const WgslExpr *access, WgslTerm *term);

/* Whether a variable of the term's type, space and access could exist, or a pointer to one. */
bool wgsl_check_storable(Wgsl *w, Loc loc, const WgslTerm *term, bool is_pointee);

/* check/structures.c */

void wgsl_check_struct(Wgsl *w, WgslDecl *decl);

/* check/calls.c */

/* A call whose arguments are checked and loaded. */
typedef struct WgslCall {
    Wgsl *w;
    WgslExpr *syntax;
    const Name *name;
    Formula f;
    WgslTerm *arguments;
    uint32_t count;
    uint8_t phase; /* the latest of its arguments' */
    bool must_use;
    uint32_t op;            /* an Op or an instruction, from the row of a builtin function */
    const WgslType *result; /* once it is known */
} WgslCall;

WgslTerm wgsl_check_call(Wgsl *w, WgslExpr *e, bool is_statement);

/* Reports that nothing by the call's name takes its arguments. */
WgslTerm wgsl_no_overload(const WgslCall *call);

/* check/constructors.c */

WgslTerm wgsl_construct(WgslCall *call);

/* check/aliasing.c */

/* Records an access to memory by the function being checked. */
void wgsl_touch(Wgsl *w, const WgslTerm *view, AccessMode access);

/* Moves what it did to module-scope variables into its dependencies. */
void wgsl_settle_accesses(WgslDecl *function);

void wgsl_check_aliasing(const WgslCall *call, WgslDecl *callee);

/* Everything that a declaration depends on, however indirectly, after itself. */
WgslDecls wgsl_reach(Wgsl *w, WgslDecl *root);

/* check/views.c */

/* What a variable of the type is in the tree. */
const Type *wgsl_memory_type(Wgsl *w, const WgslType *type, AddressSpace space);

/* The window on all of a buffer, whose memory is `place`. */
Expr *wgsl_whole_window(Wgsl *w, const WgslType *buffer, Expr *place);

/* These take a reference that has a window. The first two give the window on a part. */
Expr *wgsl_member_window(Wgsl *w, Loc loc, const WgslTerm *view, uint32_t member);
Expr *wgsl_element_window(Wgsl *w, Loc loc, const WgslTerm *view, Expr *index);
void wgsl_swizzle_view(Wgsl *w, Loc loc, WgslTerm *view, Swizzle swizzle);
Expr *wgsl_view_length(Wgsl *w, Loc loc, const WgslTerm *view);
Expr *wgsl_load_view(Wgsl *w, const WgslTerm *view);
Expr *wgsl_store_view(Wgsl *w, Loc loc, const WgslTerm *view, Expr *value);

/* check/statements.c */

/* Returns the list's Behavior. */
uint32_t wgsl_check_statements(Wgsl *w, WgslStmt *first, StmtList *out);

/* check/assignments.c */

Expr *wgsl_check_assignment(Wgsl *w, WgslStmt *stmt);

/* check/declarations.c */

void wgsl_check_global(Wgsl *w, WgslDecl *decl);

/* The statements that it needs, if any. */
Stmt *wgsl_check_local(Wgsl *w, WgslDecl *decl);

/* Its initializer as its type, which is concrete unless it declares a constant. With no initializer, `expr` is NULL. */
WgslTerm wgsl_check_initializer(Wgsl *w, WgslDecl *decl, Phase phase);

Stmt *wgsl_new_declaration(Wgsl *w, Variable *variable, Expr *value);

/* check/overrides.c */

void wgsl_check_override(Wgsl *w, WgslDecl *decl);

/* Numbers the specialization constants that have no @id, and checks that each value in the options was used. */
void wgsl_finish_overrides(Wgsl *w);

/* Reports an override that is in use, and that nothing could give a value. */
void wgsl_need_override_value(Wgsl *w, const WgslDecl *decl);

/* Whether an override-expression can size something in a module; reports it if not. */
bool wgsl_need_specialized(Wgsl *w, const Expr *e, const char *what);

/* check/functions.c */

void wgsl_check_function(Wgsl *w, WgslDecl *decl);

/* The function to call with these arguments. Its body may be left to wgsl_build_variants, once all else is checked. */
Function *wgsl_function_for(Wgsl *w, WgslDecl *decl, const WgslTerm *arguments);
void wgsl_build_variants(Wgsl *w);

/* interface/varyings.c */

typedef struct BuiltinValue {
    uint16_t input, output; /* SpvBuiltIn */
    uint8_t input_stages, output_stages;
    uint8_t type;         /* the index of a static type; for an array, of its element */
    uint8_t extension;    /* WgslExtension */
    uint8_t uniform_from; /* the first UniformityScope in which a compute shader finds it uniform */
    bool is_linearized;   /* it is the position in the grid that the vector `input` gives */
} BuiltinValue;

/* What the attributes of an input or an output say. */
typedef struct WgslVarying {
    const BuiltinValue *builtin;
    const Name *builtin_name;
    Qualifiers qualifiers;
    SpvExecutionMode depth_mode; /* 0 for none */
} WgslVarying;

/* Sets `varying`, if the member, parameter or result has such attributes. */
void wgsl_check_varying(Wgsl *w, WgslDecl *decl);

void wgsl_check_member_locations(Wgsl *w, const WgslDecl *structure);
void wgsl_check_stage_interface(Wgsl *w, const WgslDecl *function);

/* The members of a structure that is an input or an output, or NULL for any other type. */
static inline const WgslDecl *varying_members(const WgslDecl *decl)
{
    const WgslType *type = decl->term.type;
    return type->kind == WGSL_STRUCT && type->declaration ? type->declaration->global->parts : NULL;
}

/* interface/entry_points.c */

const char *wgsl_spell_stage(WgslStage stage);

/* Checks what each entry point reaches, and gives the tree those that the options ask for. */
void wgsl_link(Wgsl *w);

/* interface/wrapper.c */

/* Gives an entry point its function, which connects the user's to the stage's inputs and outputs. */
void wgsl_wrap(Wgsl *w, const WgslDecl *function, const WgslDecls *workgroup_variables, EntryPoint *entry);

Function *wgsl_new_procedure(Wgsl *w, Name *name, Loc loc, Stmt *body);

/* check/uniformity.c */

void wgsl_check_uniformity(Wgsl *w);

#endif
