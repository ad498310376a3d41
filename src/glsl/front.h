/* What most files of the front end call: names, types, expressions and calls. */
#ifndef SPRY_GLSL_FRONT_H
#define SPRY_GLSL_FRONT_H

#include "base/nearest.h"
#include "glsl/parse/tokens.h"
#include "tree/overload.h"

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

/* parse/keywords.c, parse/image_types.c */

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

/* check/scopes.c */

void glsl_enter_scope(Glsl *g);
void glsl_leave_scope(Glsl *g);

/* Reports a reserved name, or one that the scope has already. */
Symbol *glsl_declare(Glsl *g, Name *name, SymbolKind kind, Loc loc);
Symbol *glsl_declare_builtin(Glsl *g, Name *name, SymbolKind kind);
bool glsl_check_name(Glsl *g, const Name *name, Loc loc);
void glsl_report_undeclared(Glsl *g, Name *name, Loc loc, const char *what);

/* check/hints.c: these add a note to the latest error. */

extern const NameIndex *const glsl_keyword_names, *const glsl_function_names, *const glsl_texture_names;
extern const NameIndex *const glsl_variable_names, *const glsl_constant_names;

COLD void glsl_hint_at_name(Glsl *g, const Name *name);
COLD void glsl_hint_from_index(Glsl *g, const NameIndex *index, const Name *name, Loc loc);
COLD void glsl_hint_at_operator(Glsl *g, TokenKind kind, const Type *left, const Type *right);
COLD void glsl_hint_at_missing_main(Glsl *g);

/* parse/types.c */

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
Members glsl_parse_members(Glsl *g, Site site, MemberQualifier *qualify, void *context);

/* parse/statements.c */

/* From after the opening brace, in the scope that the caller has opened. */
Stmt *glsl_parse_block_body(Glsl *g, Loc loc);

/* parse/expressions.c, parse/literals.c */

Expr *glsl_parse_expression(Glsl *g);
Expr *glsl_parse_assignment(Glsl *g);
Expr *glsl_parse_conditional(Glsl *g);

/* An expression that ends before any `>`. */
Expr *glsl_parse_template_argument(Glsl *g);
Expr *glsl_number_literal(Glsl *g, const Token *token);

/* check/conversions.c */

void glsl_update_conversions(Glsl *g);
ArgumentCost glsl_argument_cost;

/* NULL if there is no implicit conversion. */
Expr *glsl_try_convert(Glsl *g, Expr *e, const Type *to);

/* `role` ends the sentence "cannot convert A to B ...". */
Expr *glsl_convert(Glsl *g, Expr *e, const Type *to, Loc loc, const char *role);

/* Converts one of the two so that their scalars agree. False if they cannot. */
bool glsl_unify(Glsl *g, Expr **a, Expr **b);

/* check/operators.c */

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

/* check/access.c, check/permissions.c */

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

/* check/constructors.c, check/calls.c, builtins/functions.c, builtins/textures.c */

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

/* Where the overloads are kept that arguments of these types might be converted to fit; NULL while there are none. */
Functions **glsl_lookalikes_slot(Glsl *g, const Name *name, const Type *const *types, uint32_t count);
/* What the origin of a Candidate is. */
typedef enum OriginKind { ORIGIN_FUNCTION, ORIGIN_BUILTIN, ORIGIN_TEXTURE } OriginKind;

void glsl_note_overload(Glsl *g, Loc loc, const CallSite *call, const Candidate *candidate);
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

#endif
