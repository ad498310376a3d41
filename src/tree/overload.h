/* Chooses among the overloads of a function. The language supplies the cost of each implicit conversion. */
#ifndef SPRY_TREE_OVERLOAD_H
#define SPRY_TREE_OVERLOAD_H

#include "tree/tree.h"

typedef struct Parameter {
    const Type *type;
    Direction direction;
} Parameter;

typedef struct Candidate {
    const void *origin; /* the caller's own: a function, or a row of a table */
    uint32_t origin_kind;
    const Type *result;
    const Parameter *parameters;
    uint32_t count;
} Candidate;

typedef struct Overloads Overloads;

/* The cost of passing an argument to the candidate's parameter: 0 if it needs no conversion, and lower is better. */
typedef uint32_t ArgumentCost(const Overloads *search, const Candidate *candidate, uint32_t index);
#define NO_CONVERSION UINT32_MAX

/* One call's search. Set the first five fields and leave the rest zero. */
struct Overloads {
    Context *cx;
    ArgumentCost *cost;
    const void *language; /* for `cost` */
    Expr *const *arguments;
    uint32_t count;

    ARRAY(Candidate) viable;
    bool is_settled; /* one candidate needs no conversion, so it is the only viable one, and offers are ignored */
};

/* Ends the search with a copy of a candidate that needs no conversion. */
void overloads_settle(Overloads *search, const Candidate *candidate);

/* Keeps a copy of the candidate if the arguments fit it. */
void overloads_offer(Overloads *search, const Candidate *candidate);

/* The candidate that is no worse than any other for every argument and better for one; otherwise NULL, which is an
 * ambiguity if any are viable. */
const Candidate *overloads_best(const Overloads *search);

#endif
