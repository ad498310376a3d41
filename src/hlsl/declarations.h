/* Declarations: their modifiers, and the records, templates, variables, resources and functions that they make. */
#ifndef SPRY_HLSL_DECLARATIONS_H
#define SPRY_HLSL_DECLARATIONS_H

#include "hlsl/front.h"

/* parse/specifiers.c */

bool hlsl_at_modifier(const Hlsl *h);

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
/* `shape` has a letter for each template argument: 't' for a type and 'n' for a number. */
bool hlsl_check_template_arguments(Hlsl *h, const Name *name, HlslTerms arguments, const char *shape, uint32_t least,
                                   Loc loc);

Name *hlsl_operator_name(Hlsl *h, TokenKind kind);
Name *hlsl_parse_operator_name(Hlsl *h);

/* What the tree has to know of a variable or member besides its type. */
Qualifiers hlsl_qualifiers(const Declared *declared);

/* parse/records.c */

const HlslType *hlsl_parse_record(Hlsl *h);
const HlslType *hlsl_parse_enum(Hlsl *h);
Record *hlsl_new_record(Hlsl *h, Name *name, Loc loc);
void hlsl_add_field(Hlsl *h, Record *record, const Declared *declared);
void hlsl_complete_record(Hlsl *h, Record *record, Loc loc);

/* Gives members to a structure that the tree may already refer to. */
void hlsl_fill_struct(Hlsl *h, Type *structure, Member *members, uint32_t count, Loc loc);

/* parse/templates.c */

void hlsl_parse_template(Hlsl *h);
HlslTerms hlsl_parse_template_arguments(Hlsl *h);
void hlsl_skip_argument(Hlsl *h);
HlslTerm hlsl_default_argument(Hlsl *h, const HlslRoutine *routine, uint32_t index);

/* check/instances.c */

/* A class, alias or variable. Reports a failure, and gives NULL. */
const Entity *hlsl_instantiate(Hlsl *h, Template *generic, HlslTerms arguments, Loc loc);

/* The instance that a call's arguments deduce, or NULL. */
HlslRoutine *hlsl_instantiate_call(Hlsl *h, Template *generic, const Invocation *call);

/* parse/declarations.c */

/* Each gives the statements that initialise locals. `attributes` are any that the caller has read. */
Stmt *hlsl_parse_declaration(Hlsl *h, const HlslAttribute *attributes);
Stmt *hlsl_parse_declarators(Hlsl *h, const Declared *base);

/* Up to a "}" or the end of the source. */
void hlsl_parse_declarations(Hlsl *h);

/* parse/variables.c */

/* Reads the initialiser, if there is one. */
Stmt *hlsl_declare_variable(Hlsl *h, Declared *declared);
HlslTerm hlsl_parse_initializer(Hlsl *h, const HlslType *type);
Variable *hlsl_new_variable(Hlsl *h, const Declared *declared, Storage storage);

/* Reports, and returns false for, a type that no variable or field can have. */
bool hlsl_check_storable(Hlsl *h, const Declared *declared);

/* interface/resources.c */

void hlsl_parse_cbuffer(Hlsl *h, const Declared *head);
void hlsl_declare_uniform(Hlsl *h, const Declared *declared);

/* Makes what the host provides for a declaration, and gives the expression that reads it. */
Expr *hlsl_uniform(Hlsl *h, const Declared *declared);
void hlsl_close_block(Hlsl *h, OpenBlock *block);
HlslTerm hlsl_from_heap(Hlsl *h, HlslTerm descriptor, const HlslType *type);

/* builtins/inline_spirv.c */

/* At the arguments of one of the templates that spell a SPIR-V type. */
const HlslType *hlsl_parse_spirv_type(Hlsl *h, const Name *name, Loc loc);

/* A function with [[vk::ext_instruction]] is that instruction, of an extended set if one is named. */
HlslTerm hlsl_call_instruction(Hlsl *h, const HlslRoutine *routine, const HlslAttribute *attribute,
                               const Invocation *call);

/* interface/formats.c */

/* The format of a texture with no attribute, whose texel is made of `scalar`. */
SpvImageFormat hlsl_implied_format(Hlsl *h, const HlslType *texel, Scalar scalar);

/* The declared type, with any format that an attribute gives. */
const HlslType *hlsl_formatted_type(Hlsl *h, const Declared *declared);

/* interface/labels.c */

/* DXC's name for the block of a buffer, such as "type.StructuredBuffer.Light". Either part may be NULL. */
Name *hlsl_block_label(Hlsl *h, const char *kind, const HlslType *contents);

/* Records what kind of resource the source declared, for reflection. */
void hlsl_record_user_type(Hlsl *h, const Resource *resource);

/* interface/offsets.c */

/* Reports the offsets that the source gives and Vulkan does not allow, at any depth. */
void hlsl_check_offsets(Hlsl *h, const Type *structure, Layout layout);

/* Moves the members that have no offset to after all those that have one. */
void hlsl_place_after_offsets(Hlsl *h, Type *block);

/* interface/bindings.c, interface/registers.c */

/* Adds the resources to the tree's globals. */
void hlsl_bind_resources(Hlsl *h);

/* Gives every resource its set and binding, as DXC does. */
void hlsl_bind_by_registers(Hlsl *h);

/* Whether a buffer's counter is in the module. */
bool hlsl_has_counter(const Hlsl *h, const Resource *resource);

/* parse/functions.c */

/* At the "(" of a function's parameters. Returns whether a body followed. */
bool hlsl_parse_function(Hlsl *h, const Declared *declared);

/* Finds an overload by the exact types of its parameters. Start from the set's address, and add each type. */
static inline uint64_t hlsl_signature_key(uint64_t earlier, const HlslType *type)
{
    return hash_mix(earlier, (uintptr_t)type) | 1;
}

bool hlsl_has_sound_signature(const HlslRoutine *routine);
void hlsl_add_overload(Hlsl *h, const Name *name, Overload overload, Loc loc);

/* The latest overload with this subject, which leads to the others by `next_alike`. */
const Overload *hlsl_overloads_for(const Hlsl *h, const Entity *overloads, const HlslType *subject);

/* Makes the function in the tree, once the formals are there. */
void hlsl_register_routine(Hlsl *h, HlslRoutine *routine);
void hlsl_define_routine(Hlsl *h, HlslRoutine *routine, Stmt *body);
void hlsl_want_routine(Hlsl *h, HlslRoutine *routine);
void hlsl_parse_queued_bodies(Hlsl *h);

/* check/spared_bodies.c */

/* Once the tokens are read. */
void hlsl_choose_spared_bodies(Hlsl *h);

/* Either way, leaves the parser after the body. */
void hlsl_check_or_spare_body(Hlsl *h, HlslRoutine *routine, void (*check)(Hlsl *, HlslRoutine *));

#endif
