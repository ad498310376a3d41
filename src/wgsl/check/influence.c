#include "wgsl/check/influence.h"

Influence wgsl_new_influence(InfluenceGraph *graph, InfluenceKind kind, Loc loc, const Name *name, Influence on)
{
    if (!graph->nodes.count) {
        RESERVE(graph->cx, graph->nodes, 128);
        PUSH(graph->cx, graph->nodes, (InfluenceNode){.kind = INFLUENCE_MIX});
    }
    PUSH(graph->cx, graph->nodes, (InfluenceNode){.edges = {on}, .loc = loc, .kind = kind, .name = name});
    return graph->nodes.count - 1;
}

Influence wgsl_mix(InfluenceGraph *graph, Influence a, Influence b)
{
    if (!a || !b || a == b)
        return a ? a : b;
    Influence mix = wgsl_new_influence(graph, INFLUENCE_MIX, NO_LOC, NULL, a);
    graph->nodes.items[mix].edges[1] = b;
    return mix;
}

void wgsl_add_influence(InfluenceGraph *graph, Influence node, Influence on)
{
    Influence rest = wgsl_mix(graph, graph->nodes.items[node].edges[1], on);
    graph->nodes.items[node].edges[1] = rest;
}

/* Searching */

static void find_node(InfluenceGraph *graph, Influence found, Influence from)
{
    InfluenceNode *node = &graph->nodes.items[found];
    if (found && node->search != graph->search) {
        node->search = graph->search;
        node->found_from = from;
        PUSH(graph->cx, graph->queue, found);
    }
}

Influence wgsl_search_influences(InfluenceGraph *graph, Influence start, Words *inputs)
{
    Influence source = UNINFLUENCED;
    graph->queue.count = 0;
    find_node(graph, start, UNINFLUENCED);
    for (uint32_t i = 0; i < graph->queue.count; i++) {
        Influence at = graph->queue.items[i];
        const InfluenceNode *node = &graph->nodes.items[at];
        if (node->kind == INFLUENCE_INPUT)
            PUSH(graph->cx, *inputs, at);
        else if (node->kind >= INFLUENCE_SHARED_MEMORY && !source)
            source = at;
        find_node(graph, node->edges[0], at);
        find_node(graph, node->edges[1], at);
    }
    return source;
}

static void explain_node(Context *cx, const InfluenceNode *node)
{
    const char *name = node->name ? node->name->text : "";
    switch (node->kind) {
    case INFLUENCE_CONDITION: note_at(cx, node->loc, "control flow depends on this condition"); break;
    case INFLUENCE_ASSIGNMENT: note_at(cx, node->loc, "which depends on what '%s' is given here", name); break;
    case INFLUENCE_CALL: note_at(cx, node->loc, "which depends on this call of '%s'", name); break;
    case INFLUENCE_SHARED_MEMORY:
        note_at(cx, node->loc, "'%s' can be written, so invocations may read different values from it", name);
        break;
    case INFLUENCE_STAGE_INPUT: note_at(cx, node->loc, "the input '%s' may differ between invocations", name); break;
    default: note_at(cx, node->loc, "the result of '%s' may differ between invocations", name); break;
    }
}

void wgsl_explain_influence(InfluenceGraph *graph, Influence source)
{
    enum { MOST_STEPS_FROM_EACH_END = 4 };
    Words steps = {0};
    for (Influence at = source; at; at = graph->nodes.items[at].found_from)
        if (graph->nodes.items[at].kind != INFLUENCE_MIX)
            PUSH(graph->cx, steps, at);
    for (uint32_t i = steps.count; i-- > 0;)
        if (i < MOST_STEPS_FROM_EACH_END || steps.count - i <= MOST_STEPS_FROM_EACH_END)
            explain_node(graph->cx, &graph->nodes.items[steps.items[i]]);
}

/* Contents. An arrival at a meeting costs only as much as has changed since the one before. */

static void change_contents(InfluenceGraph *graph, WgslDecl *variable, Influence contents)
{
    PUSH(graph->cx, graph->journal, (ContentsChange){variable, variable->contents_node});
    variable->contents_node = contents;
}

void wgsl_set_contents(InfluenceGraph *graph, WgslDecl *variable, Influence contents)
{
    PUSH(graph->cx, graph->changes, (ContentsChange){variable, variable->contents_node});
    change_contents(graph, variable, contents);
}

void wgsl_arrive(InfluenceGraph *graph, Meeting *meeting)
{
    while (meeting->journal_read < graph->journal.count) {
        ContentsChange change = graph->journal.items[meeting->journal_read++];
        MapValue *position = map_at(graph->cx, &meeting->positions, change.variable->loc);
        if (!position->number) {
            Influence earlier = meeting->is_reached ? change.before : UNINFLUENCED;
            PUSH(graph->cx, meeting->contents, (MetContents){change.variable, earlier, earlier});
            position->number = meeting->contents.count;
        }
        MetContents *met = &meeting->contents.items[position->number - 1];
        if (met->latest != change.variable->contents_node)
            met->mixed = wgsl_mix(graph, met->mixed, change.variable->contents_node);
        met->latest = change.variable->contents_node;
    }
    meeting->is_reached = true;
}

void wgsl_retrace(InfluenceGraph *graph, const Meeting *meeting)
{
    while (graph->changes.count > meeting->first_change) {
        ContentsChange change = POP(graph->changes);
        change_contents(graph, change.variable, change.before);
    }
}

void wgsl_meet(InfluenceGraph *graph, const Meeting *meeting)
{
    wgsl_retrace(graph, meeting);
    FOR_EACH (const MetContents, met, meeting->contents)
        wgsl_set_contents(graph, met->variable, met->mixed);
}
