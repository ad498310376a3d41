/* Notes on the latest error that any front end can give. */
#ifndef SPRY_TREE_HINTS_H
#define SPRY_TREE_HINTS_H

#include "tree/type.h"

/* Says how `language` spells a word or a numeric type of one of the other two. False if the name is no such thing. */
COLD bool hint_translation(Context *cx, const Name *name, spry_language language);

/* Suggests the member of a structure that is nearest to the name. */
COLD void hint_nearest_member(Context *cx, const Type *type, const Name *name);

/* Lists what could be the entry point that was not found. Each name has its quotes. */
COLD void hint_entry_points(Context *cx, const char *const *names, uint32_t count);

#endif
