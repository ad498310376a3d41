/* The locations and bindings through which a stage meets its pipeline. */
#ifndef SPRY_TREE_INTERFACE_H
#define SPRY_TREE_INTERFACE_H

#include "tree/tree.h"

/* Whether the variable's outermost array has an element for each vertex or primitive, and so takes no locations. */
bool interface_is_arrayed(spry_stage stage, const Variable *variable);

/* The variable's type without such an array. */
const Type *interface_type(spry_stage stage, const Variable *variable);

/* Saturates. */
uint32_t interface_location_count(const Type *type);

/* An input or output of the user's that has no location, on itself or on its members. */
bool interface_lacks_location(const Variable *variable);

/* Whether the variable is reached through a descriptor. */
bool interface_is_resource(const Variable *variable);

/* Give the lowest free locations to whatever lacks them, in order of declaration. */
void interface_assign_locations(Tree *tree, spry_stage stage);
void interface_assign_uniform_locations(Tree *tree, const spry_glsl_options *options);

#endif
