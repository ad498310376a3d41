/* Finds the piece of memory that a value is a copy of. */
#ifndef SPRY_SSA_OPT_VIEWS_H
#define SPRY_SSA_OPT_VIEWS_H

#include "ssa/opt/optimizer.h"

enum { LONGEST_VIEW_PATH = 16 };

typedef struct View {
    Id base; /* a variable, or a parameter that leads to constant memory */
    Id indices[LONGEST_VIEW_PATH];
    uint32_t index_count;
    Id type;        /* of the memory, which may differ from the value's in layout */
    Id first_load;  /* the one with the lowest slot */
    uint32_t flags; /* of the pointer */
    uint32_t size;  /* how many instructions put the value together */
    bool is_pieced; /* it was loaded part by part */
} View;

/* The value may be a load, or be made from loads by extracting, changing the layout, and putting parts together again.
 * The slots of loads must rise in their order. */
bool opt_find_view(Optimizer *o, Id value, View *view);

/* Inserts the view's pointer. */
Id opt_view_pointer(Optimizer *o, const View *view);

/* Inserts what turns a part of the view's memory into a value of a type with another layout. */
Id opt_change_layout(Optimizer *o, const View *view, Id value, Id type);

#endif
