/* What most files of the front end call: types, names, attributes and expressions. */
#ifndef SPRY_HLSL_FRONT_H
#define SPRY_HLSL_FRONT_H

#include "hlsl/parse/tokens.h"

/* parse/pragmas.c */

/* A PreprocessHost's `directive`. */
bool hlsl_obey_directive(void *self, const Token *name, const Token *tokens, uint32_t count);

/* As `#pragma pack_matrix` or else the options have it here; 0 if neither says. */
Modifier hlsl_default_order(const Hlsl *h);

/* A warning that `#pragma dxc diagnostic` can hide, or make an error. */
void hlsl_warn(Hlsl *h, Loc loc, DiagnosticCode code, const char *format, ...) PRINTF_LIKE(4);

/* check/types.c */

const HlslType *hlsl_new_numeric(Hlsl *h, Element element, uint32_t rows, uint32_t columns);

/* A size of 0 is one that the type does not have: a vector has 0 rows, and a scalar 0 columns as well. */
static inline const HlslType *hlsl_numeric(Hlsl *h, Element element, uint32_t rows, uint32_t columns)
{
    const HlslType *known = h->numeric_types[element][rows][columns];
    return known ? known : hlsl_new_numeric(h, element, rows, columns);
}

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
uint32_t hlsl_promised_bits(Element element);
Element hlsl_unsigned_element(Element element);

/* The type that equals `wanted` in all but its representation and measures. It is new if it has no `core`. */
HlslType *hlsl_intern(Hlsl *h, const HlslType *wanted);

/* A length of 0 leaves it open. `patch` is OBJECT_NONE for an ordinary array. */
const HlslType *hlsl_array(Hlsl *h, const HlslType *element, uint32_t length, ObjectKind patch, Loc loc);

/* The tree's type for the arrays of `shape` around another element. Descriptors have only one dimension. */
const Type *hlsl_descriptor_array(Hlsl *h, const HlslType *shape, const Type *element, Loc loc);

/* The parts of a composite are its components, rows, elements or fields. */
uint32_t hlsl_part_count(const HlslType *type);
const HlslType *hlsl_part_type(Hlsl *h, const HlslType *type, uint32_t index);

/* Complete, and made of numbers alone. */
bool hlsl_is_plain_data(const HlslType *type);
Precision hlsl_precision(const HlslType *type);
const char *hlsl_type_name(Hlsl *h, const HlslType *type);

/* check/objects.c */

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

/* check/scopes.c */

NameScope *hlsl_new_scope(Hlsl *h, ScopeKind kind, NameScope *parent);
void hlsl_enter_block(Hlsl *h);
void hlsl_leave_scope(Hlsl *h);
NameScope *hlsl_enclosing_namespace(NameScope *scope);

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

/* check/hints.c */

COLD void hlsl_hint_name(Hlsl *h, const Named *named);

/* For the '*' at `loc`, whose right operand has just been read. */
COLD void hlsl_hint_product(Hlsl *h, Loc loc);
COLD void hlsl_hint_entry_points(Hlsl *h);

/* `what` is "member" or "method". */
HlslTerm hlsl_refuse_member(Hlsl *h, const HlslType *type, const char *what, const Name *name, Loc loc);

/* parse/attributes.c */

/* Adds to the front of `others`. */
const HlslAttribute *hlsl_parse_attributes(Hlsl *h, const HlslAttribute *others);
const HlslAttribute *hlsl_parse_layout(Hlsl *h, const HlslAttribute *others);
const HlslAttribute *hlsl_attribute(const HlslAttribute *list, AttributeKind kind);

bool hlsl_attribute_fits(const HlslAttribute *attribute, Site site);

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

/* parse/records.c */

bool hlsl_derives_from(const HlslType *type, const HlslType *base);

/* interface/needs.c. Each adds to the needs of the function that is being read. */

void hlsl_need(Hlsl *h, Need need);
void hlsl_limit_stages(Hlsl *h, uint32_t stages, Loc loc, const char *what);

/* An error that counts only if an entry point reaches it, since shared headers hold code for Direct3D too. */
void hlsl_refuse_if_reached(Hlsl *h, Loc loc, DiagnosticCode code, const char *message);

/* The capabilities and extensions that the attributes of inline SPIR-V name. */
void hlsl_need_attributes(Hlsl *h, const HlslAttribute *list);

/* check/pedantry.c */

/* Reports that the shader model, if one is named, is older than 6.`minor`. */
void hlsl_require_model(Hlsl *h, uint32_t minor, Loc loc, const char *what);

/* These check only under the rule `is_pedantic`. */
void hlsl_check_site(Hlsl *h, const Declared *declared, Site site);
void hlsl_check_end(Hlsl *h, const HlslRoutine *routine, Loc closing_brace);
void hlsl_check_texel_type(Hlsl *h, const HlslType *texture, Loc loc);
void hlsl_check_subscript(Hlsl *h, HlslTerm index, uint32_t lanes);

/* check/calls.c */

/* `overloads` may be NULL, which leaves the intrinsics or an object's own methods. */
HlslTerm hlsl_call(Hlsl *h, const Entity *overloads, Invocation *call);
Expr *hlsl_build_call(Hlsl *h, HlslRoutine *routine, Expr *const *operands, Loc loc);
bool hlsl_is_intrinsic(const Name *name);

/* parse/statements.c */

/* At a "{", in the scope that the caller has opened. */
Stmt *hlsl_parse_block(Hlsl *h);
Expr *hlsl_discard(Hlsl *h, Loc loc);

/* parse/expressions.c, parse/literals.c */

HlslTerm hlsl_parse_expression(Hlsl *h);
HlslTerm hlsl_parse_assignment(Hlsl *h);
HlslTerm hlsl_parse_conditional(Hlsl *h);
HlslTerm hlsl_entity_term(Hlsl *h, const Entity *entity, Loc loc);
HlslTerm hlsl_parse_literal(Hlsl *h);

/* Reports a term that is not a constant integer in the range, and then gives `least`. */
uint32_t hlsl_constant_in(Hlsl *h, HlslTerm term, uint32_t least, uint32_t most, const char *what);

/* check/formulas.c
 *
 * One HLSL expression may need several steps. They gather in `h->formula` between formula_begin and hlsl_end, which
 * puts them before the result. Whatever says that it runs in a formula may add steps. */

HlslTerm hlsl_end(Hlsl *h, uint32_t mark, HlslTerm result);

/* As formula_alias, but what is no memory is held as a value. */
Expr *hlsl_alias(Hlsl *h, Expr *place);

/* Whether evaluating it again costs nothing and finds the same place. */
bool hlsl_is_fixed_place(const Expr *e);

/* A new local variable, with a first value unless that is NULL. */
Expr *hlsl_temporary(Hlsl *h, const Type *type, Expr *value, Loc loc);

/* A void term that does nothing. */
HlslTerm hlsl_nothing(Hlsl *h, Loc loc);

/* A copy of one node, with the same operands. */
Expr *hlsl_clone(Hlsl *h, const Expr *e);

Expr *hlsl_uint(Hlsl *h, Loc loc, uint32_t number);

/* check/places.c. All of these but the first two run in a formula. */

/* Whether the tree can assign to it as it is. Texels, bit-fields and scattered values need hlsl_store. */
bool hlsl_is_memory(const Expr *e);
bool hlsl_check_writable(Hlsl *h, HlslTerm target);

/* Evaluates the indices of something writable, so that it can then be read and stored to freely. */
Expr *hlsl_pin(Hlsl *h, Expr *target);
void hlsl_store(Hlsl *h, Expr *pinned, Expr *value);

/* What reading it would give after that store: a bit-field keeps only its own bits. */
Expr *hlsl_as_stored(Hlsl *h, const Expr *pinned, Expr *value);

/* Checks, converts and stores an intrinsic's output. */
void hlsl_output(Hlsl *h, HlslTerm target, HlslTerm value);

/* check/access.c */

/* A component, row, element or field. */
HlslTerm hlsl_part(Hlsl *h, HlslTerm whole, uint32_t index);
Expr *hlsl_compose(Hlsl *h, const HlslType *type, Expr *const *parts, Loc loc);
HlslTerm hlsl_member(Hlsl *h, HlslTerm base, const Name *name, Loc loc);
HlslTerm hlsl_index(Hlsl *h, HlslTerm base, HlslTerm index, Loc loc);
HlslTerm hlsl_buffer_element(Hlsl *h, HlslTerm buffer, HlslTerm index, Loc loc);
Expr *hlsl_subscript(Hlsl *h, HlslTerm index);
HlslTerm hlsl_as_base(Hlsl *h, HlslTerm derived, const HlslType *base);

/* A ConstantBuffer<T> as its T; anything else as it is. */
HlslTerm hlsl_contents(HlslTerm term);

Expr *hlsl_gathered_value(Hlsl *h, HlslTerm term);

/* The term with the representation that its type has. */
static inline Expr *hlsl_value(Hlsl *h, HlslTerm term)
{
    return term.expr->type == term.type->core || term.type->form <= FORM_VOID ? term.expr
                                                                              : hlsl_gathered_value(h, term);
}

/* The place of a buffer's block, or of its counter's. */
Expr *hlsl_block_of(Hlsl *h, HlslTerm buffer);
Expr *hlsl_counter_of(Hlsl *h, HlslTerm buffer);

/* Runs in a formula, and gives a buffer that can be used many times. */
HlslTerm hlsl_hold_buffer(Hlsl *h, HlslTerm buffer);

/* check/ranking.c */

/* What a conversion costs. Costs add up over a call's arguments, and each kind outweighs any number of the kinds
 * before it. The bits below them all break ties. */
typedef uint64_t Cost;
#define COST_OF_KIND(n) ((Cost)1 << (20 + 6 * (n)))
#define COST_OF_SPLAT COST_OF_KIND(0)
#define COST_OF_PROMOTION COST_OF_KIND(1)
#define COST_OF_GAINING_SIGN COST_OF_KIND(2)
#define COST_OF_LOSING_SIGN COST_OF_KIND(3)
#define COST_OF_NARROWING COST_OF_KIND(4)
#define COST_OF_ANOTHER_FAMILY COST_OF_KIND(5)
#define COST_OF_TRUNCATION COST_OF_KIND(6)
#define NOT_CONVERTIBLE UINT64_MAX

Cost hlsl_conversion_cost(const Hlsl *h, const HlslType *from, const HlslType *to);

/* The type that numbers meet in, which is literal if they all are; NULL if there is none. */
const HlslType *hlsl_meeting_type(Hlsl *h, const HlslType *a, const HlslType *b);

/* The same for any operands. Reports that there is none, as poison. */
const HlslType *hlsl_common_type(Hlsl *h, const HlslTerm *terms, uint32_t count, const char *what, Loc loc);

/* check/conversions.c */

HlslTerm hlsl_convert_any(Hlsl *h, HlslTerm term, const HlslType *to);

static inline HlslTerm hlsl_convert(Hlsl *h, HlslTerm term, const HlslType *to)
{
    return term.type == to && term.expr->type == to->core ? term_of(term.expr, to) : hlsl_convert_any(h, term, to);
}

HlslTerm hlsl_cast(Hlsl *h, HlslTerm term, const HlslType *to, Loc loc);

/* Converts, and after an error still gives something of the type, so that the caller need not check. */
Expr *hlsl_operand(Hlsl *h, HlslTerm term, const HlslType *to);

/* Gives a literal the type that it has when nothing else decides. */
HlslTerm hlsl_settle(Hlsl *h, HlslTerm term);

/* check/constructors.c */

/* Fills a type from the scalars and objects of the items, in order. An open array takes as many as there are. */
HlslTerm hlsl_from_items(Hlsl *h, const HlslType *type, const HlslTerm *items, uint32_t count, Loc loc);

/* The same from one term, which may have too many, or be one scalar that stands for all. */
HlslTerm hlsl_flat_cast(Hlsl *h, HlslTerm term, const HlslType *to);
HlslTerm hlsl_construct(Hlsl *h, const HlslType *type, const HlslTerm *arguments, uint32_t count, Loc loc);

/* check/operators.c */

HlslTerm hlsl_unary(Hlsl *h, TokenKind token, HlslTerm operand, Loc loc);
HlslTerm hlsl_binary(Hlsl *h, TokenKind token, HlslTerm left, HlslTerm right, Loc loc);
HlslTerm hlsl_step(Hlsl *h, ExprKind kind, TokenKind token, HlslTerm target, Loc loc);

/* `token` is "=" or a compound assignment. */
HlslTerm hlsl_assign(Hlsl *h, TokenKind token, HlslTerm target, HlslTerm value, Loc loc);
HlslTerm hlsl_conditional(Hlsl *h, HlslTerm condition, HlslTerm if_true, HlslTerm if_false, Loc loc);
HlslTerm hlsl_select(Hlsl *h, HlslTerm condition, HlslTerm if_true, HlslTerm if_false, Loc loc);

/* Calls a structure's own operator. */
HlslTerm hlsl_call_operator(Hlsl *h, TokenKind token, HlslTerm object, HlslTerm *arguments, uint32_t count, Loc loc);

/* Applies a formula to up to three operands of one shape, row by row if they are matrices. */
HlslTerm hlsl_by_rows(Hlsl *h, RowFormula *formula, const void *context, const HlslTerm *operands, uint32_t count);

/* interface/meshes.c, interface/link.c */

/* Declares the outputs that `vertices`, `primitives` and `indices` parameters stand for. */
void hlsl_declare_mesh_outputs(Hlsl *h, HlslRoutine *routine);
HlslTerm hlsl_mesh_element(Hlsl *h, const Port *port, HlslTerm index);

void hlsl_link(Hlsl *h);

#endif
