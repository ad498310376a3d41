/* What the options say of where a resource goes. Where several entries apply, the last wins. */
#ifndef SPRY_TREE_PLACEMENT_H
#define SPRY_TREE_PLACEMENT_H

#include "tree/tree.h"

spry_resource_class placement_class(const Variable *variable, bool by_register_class);

/* NULL if there is none. One for the very set wins over one for all. */
const spry_binding_shift *placement_shift(const spry_binding_options *options, spry_stage stage,
                                          spry_resource_class resource_class, uint32_t set);

/* The letter of the registers of a class, which must be one of those by register. */
char placement_letter(spry_resource_class by_register);

/* What a placement can call a resource. A name that it lacks is "", and with no register the letter is 0. */
typedef struct ResourceNames {
    const char *variable, *block;
    char letter;
    uint32_t number;
} ResourceNames;

/* NULL if there is none. */
const spry_placement *placement_among(const spry_binding_options *options, spry_stage stage, ResourceNames names);

/* The one that names the resource, its block or its register; or NULL. `letter` is 0 if it has no register. */
const spry_placement *placement_named(const spry_binding_options *options, spry_stage stage, const Variable *variable,
                                      char letter, uint32_t number);

/* The set of the resources that declare none. */
uint32_t placement_default_set(const spry_binding_options *options, spry_stage stage, uint32_t otherwise);

#endif
