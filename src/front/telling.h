/* What every front end needs to describe its symbols to the listener. */
#ifndef SPRY_FRONT_TELLING_H
#define SPRY_FRONT_TELLING_H

#include "base/listener.h"
#include "tree/layout.h"

/* Such as "1.5" or "(0, 1, 2)"; NULL for NULL. A long one is cut short. */
COLD const char *describe_value(Context *cx, const Constant *value);

/* Gives a symbol the offset of a member, if its structure has a packing of its own or from `layout`. */
COLD void describe_offset(Tree *tree, const Type *structure, uint32_t member, Layout layout, spry_symbol *symbol);

/* The same for the member that an expression reaches, if it is one. */
COLD void describe_offset_of_place(Tree *tree, const Expr *place, spry_symbol *symbol);

/* The components of a vector, and its first few in a row. `sets` is such as "xyzwrgba". */
COLD void tell_swizzle_candidates(Context *cx, uint32_t lanes, const char *sets);

#endif
