/* The lists that spry_options points to, which are given their items one flag or one call at a time. */
#ifndef SPRY_SHARED_LISTS_H
#define SPRY_SHARED_LISTS_H

#include "shared/buffer.h"
#include "spry/spry.h"

/* All zeros is empty. Each buffer is an array; `strings` has the copies that the items point to. */
typedef struct OptionLists {
    Buffer defines, limits, shifts, placements, register_bindings, extensions, strings;
} OptionLists;

/* A copy that lives as long as the lists; "" if there is no memory, which lists_apply then reports. */
const char *lists_keep(OptionLists *lists, const char *text, size_t length);
const char *lists_keep_string(OptionLists *lists, const char *text);

/* It replaces an earlier definition of the name. */
void lists_add_define(OptionLists *lists, const char *name, size_t name_length, const char *value, size_t value_length);

/* The same for "NAME=VALUE", or for "NAME", which gets `default_value`. */
void lists_add_definition(OptionLists *lists, const char *text, const char *default_value);

void lists_add_shift(OptionLists *lists, spry_binding_shift shift);

/* `index` is that of spry_default_limit. These two return whether their arguments make sense. */
bool lists_add_limit(OptionLists *lists, size_t index, int value);
bool lists_add_placement(OptionLists *lists, spry_stage stage, const char *name, const char *set, const char *binding);

/* Points the options at the lists. False if memory ran out while those were built. */
bool lists_apply(const OptionLists *lists, spry_options *options);

/* Copies the lists that shaderc's options can have. */
OptionLists lists_copy(const OptionLists *lists);
void lists_free(OptionLists *lists);

#endif
