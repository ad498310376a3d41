/* A graph of which values feed which, for following a property through a whole module. */
#ifndef SPRY_SSA_FEEDS_H
#define SPRY_SSA_FEEDS_H

#include "ssa/module.h"

typedef enum FeedDirection { FEEDS_FORWARDS, FEEDS_BACKWARDS } FeedDirection;

typedef struct Feed {
    Id neighbor;
    uint32_t next;
} Feed;

typedef struct Feeds {
    Module *module;
    FeedDirection direction;
    uint32_t *first; /* by id; the feeds are numbered from 1 */
    ARRAY(Feed) all;
    bool *is_reached;
    Words pending;
} Feeds;

/* It starts with the feeds of arguments and results. A function's id stands for what it returns. */
Feeds feeds_across_calls(Module *module, FeedDirection direction);

void feeds_add(Feeds *feeds, Id from, Id to);
void feeds_reach(Feeds *feeds, Id id);
void feeds_reach_flagged(Feeds *feeds, InstFlag flag);

/* Returns each id that has been reached, once, and reaches its neighbours in the graph's direction. NO_ID at the end.
 */
Id feeds_next(Feeds *feeds);

#endif
