/* What most files of the front end call: types, names, attributes and expressions. */
#ifndef SPRY_HLSL_FRONT_H
#define SPRY_HLSL_FRONT_H

#include "hlsl/tokens.h"

/* pragmas.c */

/* A PreprocessHost's `directive`. */
bool hlsl_obey_directive(void *self, const Token *name, const Token *tokens, uint32_t count);

/* As `#pragma pack_matrix` or else the options have it here; 0 if neither says. */
Modifier hlsl_default_order(const Hlsl *h);

/* A warning that `#pragma dxc diagnostic` can hide, or make an error. */
void hlsl_warn(Hlsl *h, Loc loc, DiagnosticCode code, const char *format, ...) PRINTF_LIKE(4);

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

/* hints.c */

void hlsl_hint_name(Hlsl *h, const Named *named);

/* `what` is "member" or "method". */
Term hlsl_refuse_member(Hlsl *h, const HlslType *type, const char *what, const Name *name, Loc loc);

/* attributes.c */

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

/* records.c */

bool hlsl_derives_from(const HlslType *type, const HlslType *base);

/* needs.c. Each adds to the needs of the function that is being read. */

void hlsl_need(Hlsl *h, Need need);
void hlsl_limit_stages(Hlsl *h, uint32_t stages, Loc loc, const char *what);

/* An error that counts only if an entry point reaches it, since shared headers hold code for Direct3D too. */
void hlsl_refuse_if_reached(Hlsl *h, Loc loc, DiagnosticCode code, const char *message);

/* The capabilities and extensions that the attributes of inline SPIR-V name. */
void hlsl_need_attributes(Hlsl *h, const HlslAttribute *list);

/* pedantry.c */

/* Reports that the shader model, if one is named, is older than 6.`minor`. */
void hlsl_require_model(Hlsl *h, uint32_t minor, Loc loc, const char *what);

/* These check only under the rule `is_pedantic`. */
void hlsl_check_site(Hlsl *h, const Declared *declared, Site site);
void hlsl_check_end(Hlsl *h, const Routine *routine, Loc closing_brace);
void hlsl_check_texel_type(Hlsl *h, const HlslType *texture, Loc loc);
void hlsl_check_subscript(Hlsl *h, Term index, uint32_t lanes);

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

/* Whether evaluating it again costs nothing and finds the same place. */
bool hlsl_is_fixed_place(const Expr *e);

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

/* What reading it would give after that store: a bit-field keeps only its own bits. */
Expr *hlsl_as_stored(Hlsl *h, const Expr *pinned, Expr *value);

/* Checks, converts and stores an intrinsic's output. */
void hlsl_output(Hlsl *h, Term target, Term value);

/* access.c */

/* A component, row, element or field. */
Term hlsl_part(Hlsl *h, Term whole, uint32_t index);
Expr *hlsl_compose(Hlsl *h, const HlslType *type, Expr *const *parts, Loc loc);
Term hlsl_member(Hlsl *h, Term base, const Name *name, Loc loc);
Term hlsl_index(Hlsl *h, Term base, Term index, Loc loc);
Term hlsl_buffer_element(Hlsl *h, Term buffer, Term index, Loc loc);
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

/* ranking.c */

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
const HlslType *hlsl_common_type(Hlsl *h, const Term *terms, uint32_t count, const char *what, Loc loc);

/* conversions.c */

Term hlsl_convert(Hlsl *h, Term term, const HlslType *to);
Term hlsl_cast(Hlsl *h, Term term, const HlslType *to, Loc loc);

/* Converts, and after an error still gives something of the type, so that the caller need not check. */
Expr *hlsl_operand(Hlsl *h, Term term, const HlslType *to);

/* Gives a literal the type that it has when nothing else decides. */
Term hlsl_settle(Hlsl *h, Term term);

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

/* meshes.c, link.c */

/* Declares the outputs that `vertices`, `primitives` and `indices` parameters stand for. */
void hlsl_declare_mesh_outputs(Hlsl *h, Routine *routine);
Term hlsl_mesh_element(Hlsl *h, const Port *port, Term index);

void hlsl_link(Hlsl *h);

#endif
