/* The labels of one switch, which must all differ. */
#ifndef SPRY_FRONT_CASE_LABELS_H
#define SPRY_FRONT_CASE_LABELS_H

#include "tree/tree.h"

/* Starts as all zeros. */
typedef struct CaseLabels {
    Map places; /* by value; 0 cannot be a key */
    Loc zero_place, default_place;
} CaseLabels;

/* `value` is NULL for `default`. Any but a constant is passed over, as having had its error. */
void case_labels_add(Context *cx, CaseLabels *labels, const Expr *value, Loc loc);

#endif
