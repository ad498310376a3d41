/* The graph of the uniformity analysis. A node stands for a value or for the flow of control, and has an edge to each
 * node that can make it differ between invocations. */
#ifndef SPRY_WGSL_CHECK_INFLUENCE_H
#define SPRY_WGSL_CHECK_INFLUENCE_H

#include "base/map.h"
#include "wgsl/syntax.h"

typedef uint32_t Influence;
enum { UNINFLUENCED = 0 };

/* What a node is, for explaining a failure. */
typedef enum InfluenceKind {
    INFLUENCE_MIX,
    INFLUENCE_INPUT, /* of the function being analyzed */
    INFLUENCE_CONDITION,
    INFLUENCE_ASSIGNMENT,
    INFLUENCE_CALL,

    /* These differ between invocations of their own accord. */
    INFLUENCE_SHARED_MEMORY,
    INFLUENCE_STAGE_INPUT,
    INFLUENCE_BUILTIN,
} InfluenceKind;

typedef struct InfluenceNode {
    Influence edges[2]; /* more are reached through mixes */
    Influence found_from;
    uint32_t search;
    Loc loc;
    InfluenceKind kind;
    const Name *name;
} InfluenceNode;

typedef struct ContentsChange {
    WgslDecl *variable;
    Influence before;
} ContentsChange;

/* Start one as {.cx = cx}. */
typedef struct InfluenceGraph {
    Context *cx;
    ARRAY(InfluenceNode) nodes;
    ARRAY(ContentsChange) changes; /* to function variables, along the path being walked */
    ARRAY(ContentsChange) journal; /* those of every path, and their undoing */
    Words queue;
    uint32_t search;
} InfluenceGraph;

Influence wgsl_new_influence(InfluenceGraph *graph, InfluenceKind kind, Loc loc, const Name *name, Influence on);
Influence wgsl_mix(InfluenceGraph *graph, Influence a, Influence b);
void wgsl_add_influence(InfluenceGraph *graph, Influence node, Influence on);

/* Searching. Nodes that an earlier search found are passed over, until wgsl_forget_searches. */

/* Adds the inputs that it finds to `inputs`. Returns the nearest node that varies of its own accord, if any. */
Influence wgsl_search_influences(InfluenceGraph *graph, Influence start, Words *inputs);

static inline void wgsl_forget_searches(InfluenceGraph *graph)
{
    graph->search++;
}

/* Adds notes for the steps from the start of the latest search to the node that it returned. */
void wgsl_explain_influence(InfluenceGraph *graph, Influence source);

/* What function variables hold, where paths through the function meet again. */

typedef struct MetContents {
    WgslDecl *variable;
    Influence mixed, latest;
} MetContents;

typedef struct Meeting {
    uint32_t first_change; /* after the paths parted */
    uint32_t journal_read; /* as far as the latest arrival */
    bool is_reached;
    ARRAY(MetContents) contents;
    Map positions; /* in `contents`, from 1 */
} Meeting;

void wgsl_set_contents(InfluenceGraph *graph, WgslDecl *variable, Influence contents);

static inline Meeting wgsl_part_paths(const InfluenceGraph *graph)
{
    return (Meeting){.first_change = graph->changes.count, .journal_read = graph->journal.count};
}

/* The path being walked leads to the meeting. */
void wgsl_arrive(InfluenceGraph *graph, Meeting *meeting);

/* Goes back to where the paths parted. */
void wgsl_retrace(InfluenceGraph *graph, const Meeting *meeting);

/* Goes on from the meeting. */
void wgsl_meet(InfluenceGraph *graph, const Meeting *meeting);

#endif
