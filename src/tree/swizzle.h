/* A choice of a vector's lanes, such as `.zyx`. */
#ifndef SPRY_TREE_SWIZZLE_H
#define SPRY_TREE_SWIZZLE_H

#include "tree/type.h"

typedef struct Swizzle {
    uint8_t count;
    uint8_t lanes[MAX_ROWS];
} Swizzle;

/* Up to four letters of xyzw, or of rgba. The count is 0 for any other name. */
Swizzle swizzle_named(const Name *name);

/* If so, it cannot be written. */
bool swizzle_repeats_lane(Swizzle swizzle);

#endif
