/* Declarations: their qualifiers, and the variables, blocks and functions that they make. */
#ifndef SPRY_GLSL_DECLARATIONS_H
#define SPRY_GLSL_DECLARATIONS_H

#include "glsl/front.h"

/* check/precision.c */

void glsl_parse_default_precision(Glsl *g);

/* The precision of a declaration, given what it says itself. */
Precision glsl_precision(Glsl *g, const Type *type, Precision given, Loc loc);

/* parse/specifiers.c, parse/layout_qualifiers.c */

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

/* check/ignored_qualifiers.c */

const Specifiers *glsl_without_ignored(Glsl *g, const Specifiers *specifiers, Site site);

/* interface/stage_modes.c */

/* A declaration that is only qualifiers, such as `layout(triangles) in;`. */
void glsl_declare_defaults(Glsl *g, const Specifiers *specifiers);

/* Records the modes among the specifiers, which must be of the allowed groups. Returns the groups that they are of. */
ModeGroups glsl_set_modes(Glsl *g, const Specifiers *specifiers, ModeGroups allowed);

/* Sizes or checks an input or output that has an element for each vertex. */
void glsl_size_vertex_array(Glsl *g, Variable *variable, Loc loc);
bool glsl_declares_workgroup_size(const Glsl *g);
Expr *glsl_workgroup_size(Glsl *g, uint32_t axis, Loc loc);
void glsl_add_extra_mode(Glsl *g, ExecutionMode mode);

/* parse/declarations.c, interface/blocks.c, interface/block_layout.c, parse/functions.c, check/redeclarations.c */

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
void glsl_declare_instance(Glsl *g, const Variable *variable, Variable *shared, const Type *type, Loc name_loc);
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

/* check/variable_rules.c, interface/globals.c, interface/transform_feedback.c */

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

/* interface/heaps.c */

/* Makes a resource a view of a descriptor heap, if its declaration asks for that. */
void glsl_place_in_heap(Glsl *g, const Specifiers *specifiers, Variable *variable);
void glsl_parse_heap(Glsl *g, const Specifiers *specifiers);

/* parse/initializers.c */

/* An open length in `type` is taken from the value. */
Expr *glsl_parse_initializer(Glsl *g, const Type *type);
const Type *glsl_complete_type(Glsl *g, const Type *type, const Type *actual, Loc loc);

/* parse/attributes.c */

/* Adds any that come next to the list. */
void glsl_parse_attributes(Glsl *g, Attributes *attributes);
void glsl_attribute_statement(Glsl *g, Attributes attributes, Stmt *stmt);
void glsl_attribute_function(Glsl *g, Attributes attributes, Function *function);

/* builtins/inline_spirv.c */

void glsl_parse_intrinsic(Glsl *g, Specifiers *specifiers);
const Type *glsl_parse_spirv_type(Glsl *g);
Expr *glsl_call_intrinsic(Glsl *g, const CallSite *call, const Function *function, const Intrinsic *intrinsic);

#endif
