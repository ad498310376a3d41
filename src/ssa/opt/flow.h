/* A function's control-flow graph, its nesting and its dominator tree. Blocks are numbered in their order, from 1. */
#ifndef SPRY_SSA_OPT_FLOW_H
#define SPRY_SSA_OPT_FLOW_H

#include "ssa/module.h"

typedef struct Optimizer Optimizer;

enum { NO_BLOCK = 0, ENTRY_BLOCK = 1 };

typedef struct Edge {
    uint32_t from, to;
    uint32_t next_in; /* the next edge with the same `to`, from an earlier block */
} Edge;

typedef struct FlowBlock {
    Id label, terminator;
    Id merge; /* the OpSelectionMerge or OpLoopMerge of a header */

    uint32_t first_in, in_count;
    uint32_t first_out, out_count;

    uint32_t parent;    /* the header of the innermost construct around it, other than its own */
    uint32_t header;    /* that it is the merge block or the continue target of */
    uint32_t dominator; /* the immediate one; the entry block for an unreachable block */
    uint32_t rank;      /* in Flow.order */
    uint32_t subtree;   /* how many blocks it dominates, with itself */
    bool is_reachable;
    bool is_continue_target;
    bool has_loose_branch; /* of a header: a branch in its construct has no merge, and is no break or continue */
} FlowBlock;

typedef struct Flow {
    ARRAY(FlowBlock) blocks;
    ARRAY(Edge) edges; /* numbered from 1 too */
    Words order;       /* a preorder of the dominator tree, in which a block follows those that branch forwards to it */
    uint32_t size;     /* in instructions */
    uint32_t depth;    /* of the deepest construct */
} Flow;

/* Of the current routine. It is kept until a pass clears OptRoutine.has_flow. */
Flow *opt_flow(Optimizer *o);

static inline FlowBlock *flow_block(const Flow *flow, uint32_t index)
{
    assert(index && index < flow->blocks.count);
    return &flow->blocks.items[index];
}

static inline bool flow_dominates(const Flow *flow, uint32_t above, uint32_t below)
{
    return flow_block(flow, below)->rank - flow_block(flow, above)->rank < flow_block(flow, above)->subtree;
}

#define FOR_EACH_BLOCK(flow, index) for (uint32_t index = ENTRY_BLOCK; (index) < (flow)->blocks.count; (index)++)

#define FOR_EACH_EDGE_IN(flow, edge, index)                                                                            \
    for (const Edge *edge = &(flow)->edges.items[flow_block(flow, index)->first_in]; (edge)->from;                     \
         (edge) = &(flow)->edges.items[(edge)->next_in])

#define FOR_EACH_EDGE_OUT(flow, edge, index)                                                                           \
    for (const Edge *edge = &(flow)->edges.items[flow_block(flow, index)->first_out],                                  \
                    *edge##_end = (edge) + flow_block(flow, index)->out_count;                                         \
         (edge) != edge##_end; (edge)++)

bool opt_is_loop_header(const Optimizer *o, const FlowBlock *block);

/* Of a header. */
uint32_t opt_merge_block(const Optimizer *o, const FlowBlock *header);
uint32_t opt_continue_block(const Optimizer *o, const FlowBlock *header);

/* The one label that a block's branch on a constant can be cut down to; NO_ID for any other block. */
Id opt_constant_target(const Optimizer *o, const FlowBlock *block);

#endif
