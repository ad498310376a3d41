/* The uniformity analysis: barriers, derivatives and subgroup operations must be reached by all of their invocations or
 * by none. It walks each function that matters, callees first, into a graph of influences; what the function asks of
 * its inputs and passes on from them is then summarized for its callers.
 *
 * Every value is influenced by the control flow that computes it, so that edge is added only where a value is kept. */
#include "wgsl/check/influence.h"
#include "wgsl/front.h"

/* Why something must be uniform. */
typedef struct Demand {
    const WgslExpr *builtin; /* the call that needs it; NULL for no demand */
    uint8_t severity;        /* FilterSeverity */
    bool is_of_argument;     /* rather than of control flow */
} Demand;

typedef struct Requirement {
    Influence node;
    Demand demand;
    const WgslExpr *call; /* in the function being analyzed */
} Requirement;

/* What a function's result depends on, or what it leaves behind a pointer. */
typedef struct Outcome {
    Influence source; /* that makes it vary whatever the inputs */
    Words inputs;
} Outcome;

/* A function's inputs and outcomes are numbered. An input is its control flow, a parameter or what one points to. */
enum { CONTROL_INPUT = 0, RESULT_OUTCOME = 0 };
#define VALUE_INPUT(parameter) (1 + 2 * (parameter))
#define CONTENTS_INPUT(parameter) (2 + 2 * (parameter))
#define CONTENTS_OUTCOME(parameter) (1 + (parameter))

typedef struct UniformitySummary {
    Demand *demands;
    Outcome *outcomes;
} UniformitySummary;

typedef struct Uniformity {
    Wgsl *w;
    UniformityScope scope;
    InfluenceGraph graph;

    const WgslDecl *function;
    Influence control;
    Influence *outcomes;
    ARRAY(Requirement) requirements;
    Meeting *break_target, *continue_target;
} Uniformity;

/* A reference or a pointer. */
typedef struct Trail {
    WgslDecl *root;
    Influence address;
    bool is_whole;
} Trail;

static Influence influence_of(Uniformity *u, const WgslExpr *e);
static void walk_statements(Uniformity *u, const WgslStmt *first);

static Influence mix_of(Uniformity *u, Influence a, Influence b)
{
    return wgsl_mix(&u->graph, a, b);
}

/* A node for a value that is kept. */
static Influence kept(Uniformity *u, InfluenceKind kind, Loc loc, const Name *name, Influence value)
{
    Influence node = wgsl_new_influence(&u->graph, kind, loc, name, value);
    u->graph.nodes.items[node].edges[1] = u->control;
    return node;
}

static void branch_on(Uniformity *u, Loc loc, Influence condition)
{
    if (condition)
        u->control = kept(u, INFLUENCE_CONDITION, loc, NULL, condition);
}

/* Memory */

static Trail follow(Uniformity *u, const WgslExpr *e)
{
    if (e->kind == SYNTAX_NAME)
        return (Trail){e->decl->term.root, e->decl->value_node, e->decl->term.is_whole};
    Trail trail = follow(u, e->kind == SYNTAX_CALL ? e->second : e->first);
    const WgslExpr *offsets = NULL;
    if (e->kind == SYNTAX_CALL)
        offsets = e->second->next;
    else if (e->kind == SYNTAX_INDEX)
        offsets = e->second;
    for (; offsets; offsets = offsets->next)
        trail.address = mix_of(u, trail.address, influence_of(u, offsets));
    trail.is_whole &= e->kind == SYNTAX_UNARY;
    return trail;
}

static Influence contents_of(Uniformity *u, const WgslDecl *root, Loc loc)
{
    if (root->term.space == SPACE_FUNCTION)
        return root->contents_node;
    if (root->term.access == MODE_READ)
        return UNINFLUENCED;
    return wgsl_new_influence(&u->graph, INFLUENCE_SHARED_MEMORY, loc, root->name, UNINFLUENCED);
}

static void write_through(Uniformity *u, Trail trail, Loc loc, Influence value)
{
    if (trail.root->term.space != SPACE_FUNCTION)
        return;
    Influence written = kept(u, INFLUENCE_ASSIGNMENT, loc, trail.root->name, mix_of(u, value, trail.address));
    wgsl_set_contents(&u->graph, trail.root, trail.is_whole ? written : mix_of(u, written, trail.root->contents_node));
}

/* Calls */

static void require(Uniformity *u, Influence node, Demand demand, const WgslExpr *call)
{
    if (demand.builtin && demand.severity != FILTER_OFF)
        PUSH(u->w->cx, u->requirements, (Requirement){mix_of(u, node, u->control), demand, call});
}

static uint32_t traits_of_scope(UniformityScope scope)
{
    return scope == ACROSS_SUBGROUP ? CALL_SPANS_SUBGROUP : CALL_SYNCHRONIZES | CALL_DIFFERENTIATES;
}

/* Constructors count as these. */
static Influence call_builtin_function(Uniformity *u, const WgslExpr *call)
{
    uint32_t traits = call->detail;
    Influence result = UNINFLUENCED;
    Influence last = UNINFLUENCED;
    for (const WgslExpr *argument = call->second; argument; argument = argument->next) {
        last = traits & CALL_TAKES_ADDRESS ? follow(u, argument).address : influence_of(u, argument);
        result = mix_of(u, result, last);
    }

    if (traits & traits_of_scope(u->scope)) {
        FilterRule rule = traits & CALL_DIFFERENTIATES ? RULE_DERIVATIVES : RULE_SUBGROUPS;
        uint8_t severity = traits & CALL_SYNCHRONIZES ? FILTER_ERROR : call->filters.severities[rule];
        require(u, UNINFLUENCED, (Demand){call, severity, false}, call);
        if (traits & CALL_NEEDS_UNIFORM_ARGUMENT)
            require(u, last, (Demand){call, severity, true}, call);
    }
    if ((traits & CALL_VARIES) || ((traits & CALL_SPANS_SUBGROUP) && u->scope == ACROSS_STAGE))
        return wgsl_new_influence(&u->graph, INFLUENCE_BUILTIN, call->loc, call->first->name, UNINFLUENCED);
    return traits & CALL_SPANS_SUBGROUP ? UNINFLUENCED : result;
}

static Influence apply_outcome(Uniformity *u, const WgslExpr *call, const Outcome *outcome, const Influence *inputs)
{
    Influence value = outcome->source;
    FOR_EACH (const uint32_t, input, outcome->inputs)
        value = mix_of(u, value, inputs[*input]);
    return value ? wgsl_new_influence(&u->graph, INFLUENCE_CALL, call->loc, call->first->name, value) : UNINFLUENCED;
}

static Influence call_user_function(Uniformity *u, const WgslExpr *call, const WgslDecl *callee)
{
    const UniformitySummary *summary = callee->global->routine->summary;
    uint32_t count = callee->global->routine->parameter_count;
    Influence *inputs = NEW_ARRAY(u->w->cx, Influence, VALUE_INPUT(count));
    Trail *trails = NEW_ARRAY(u->w->cx, Trail, count);
    const WgslExpr *argument = call->second;
    const WgslDecl *parameter = callee->global->parts;
    for (uint32_t i = 0; i < count; i++, argument = argument->next, parameter = parameter->next) {
        trails[i] = parameter->term.root ? follow(u, argument) : (Trail){.address = influence_of(u, argument)};
        inputs[VALUE_INPUT(i)] = trails[i].address;
    }
    for (uint32_t i = 0; i < count; i++)
        if (trails[i].root && trails[i].root->term.space == SPACE_FUNCTION)
            inputs[CONTENTS_INPUT(i)] = trails[i].root->contents_node;
    for (uint32_t input = 0; input < VALUE_INPUT(count); input++)
        require(u, inputs[input], summary->demands[input], call);

    parameter = callee->global->parts;
    for (uint32_t i = 0; i < count; i++, parameter = parameter->next)
        if (parameter->access & MODE_WRITE)
            write_through(u, trails[i], call->loc,
                          apply_outcome(u, call, &summary->outcomes[CONTENTS_OUTCOME(i)], inputs));
    return apply_outcome(u, call, &summary->outcomes[RESULT_OUTCOME], inputs);
}

/* Expressions */

/* The right of && and || runs as if in a branch. */
static Influence influence_of_chain(Uniformity *u, const WgslExpr *chain)
{
    Influence outer = u->control;
    Influence value = influence_of(u, chain->first);
    for (const WgslExpr *link = chain->second; link; link = link->next) {
        if (link->detail != LEX_AND && link->detail != LEX_OR) {
            value = mix_of(u, value, influence_of(u, link->first));
            continue;
        }
        Meeting after = wgsl_part_paths(&u->graph);
        wgsl_arrive(&u->graph, &after);
        branch_on(u, link->loc, value);
        value = mix_of(u, value, influence_of(u, link->first));
        wgsl_arrive(&u->graph, &after);
        wgsl_meet(&u->graph, &after);
    }
    u->control = outer;
    return value;
}

/* Of its value, or of what it refers to. */
static Influence influence_of(Uniformity *u, const WgslExpr *e)
{
    if (e->is_view) {
        Trail trail = follow(u, e);
        return mix_of(u, trail.address, contents_of(u, trail.root, e->loc));
    }
    switch (e->kind) {
    case SYNTAX_LITERAL: return UNINFLUENCED;
    case SYNTAX_NAME: return e->decl->value_node;
    case SYNTAX_CHAIN: return influence_of_chain(u, e);
    case SYNTAX_CALL: {
        const WgslDecl *callee = e->first->decl;
        return callee && callee->kind == DECLARES_FUNCTION ? call_user_function(u, e, callee)
                                                           : call_builtin_function(u, e);
    }
    default: {
        Influence whole = influence_of(u, e->first);
        return e->kind == SYNTAX_INDEX ? mix_of(u, whole, influence_of(u, e->second)) : whole;
    }
    }
}

/* Statements */

static void walk_declaration(Uniformity *u, WgslDecl *decl)
{
    const WgslExpr *initializer = decl->initializer;
    if (decl->kind == DECLARES_VAR) {
        Influence value = initializer ? influence_of(u, initializer) : UNINFLUENCED;
        decl->contents_node = kept(u, INFLUENCE_ASSIGNMENT, decl->loc, decl->name, value);
    } else if (decl->kind == DECLARES_LET) {
        Influence value = decl->term.root ? follow(u, initializer).address : influence_of(u, initializer);
        decl->value_node = value ? kept(u, INFLUENCE_ASSIGNMENT, decl->loc, decl->name, value) : UNINFLUENCED;
    }
}

static void walk_assignment(Uniformity *u, const WgslStmt *stmt)
{
    if (!stmt->target) {
        influence_of(u, stmt->expr);
        return;
    }
    Trail trail = follow(u, stmt->target);
    Influence old = stmt->op ? trail.root->contents_node : UNINFLUENCED;
    write_through(u, trail, stmt->loc, mix_of(u, old, stmt->expr ? influence_of(u, stmt->expr) : UNINFLUENCED));
}

/* Returns the control flow at its end. */
static Influence walk_clause(Uniformity *u, const WgslStmt *clause, Meeting *after)
{
    Influence outer = u->control;
    Meeting parting = wgsl_part_paths(&u->graph);
    walk_statements(u, clause->body);
    if (clause->behavior & LEAVES_BY_NEXT)
        wgsl_arrive(&u->graph, after);
    wgsl_retrace(&u->graph, &parting);
    Influence end = u->control;
    u->control = outer;
    return end;
}

/* Invocations come together again after clauses that can only fall through, and so after any last run of those. */
static void walk_if_chain(Uniformity *u, const WgslStmt *stmt)
{
    Meeting after = wgsl_part_paths(&u->graph);
    Influence ends = UNINFLUENCED;
    Influence result = u->control;
    for (const WgslStmt *clause = stmt->body; clause; clause = clause->next) {
        if (clause->expr)
            branch_on(u, clause->expr->loc, influence_of(u, clause->expr));
        ends = mix_of(u, ends, walk_clause(u, clause, &after));
        if (clause->behavior != LEAVES_BY_NEXT)
            result = ends;
        if (clause->expr && !clause->next)
            wgsl_arrive(&u->graph, &after);
    }
    wgsl_meet(&u->graph, &after);
    u->control = result;
}

static void walk_switch(Uniformity *u, const WgslStmt *stmt)
{
    Influence outer = u->control;
    branch_on(u, stmt->expr->loc, influence_of(u, stmt->expr));
    Meeting after = wgsl_part_paths(&u->graph);
    Meeting *outer_break = u->break_target;
    u->break_target = &after;
    Influence ends = UNINFLUENCED;
    for (const WgslStmt *clause = stmt->body; clause; clause = clause->next)
        ends = mix_of(u, ends, walk_clause(u, clause, &after));
    u->break_target = outer_break;
    wgsl_meet(&u->graph, &after);
    u->control = stmt->behavior == LEAVES_BY_NEXT ? outer : ends;
}

static void walk_exit_test(Uniformity *u, const WgslExpr *test)
{
    if (test) {
        branch_on(u, test->loc, influence_of(u, test));
        wgsl_arrive(&u->graph, u->break_target);
    }
}

/* Gives control flow, and each variable that the loop writes, a node for the start of any iteration. Returns the
 * first; the nodes of the variables follow it in the order of their changes. */
static Influence open_iteration(Uniformity *u, const WgslStmt *loop)
{
    Influence first = u->control = wgsl_new_influence(&u->graph, INFLUENCE_MIX, NO_LOC, NULL, u->control);
    for (uint32_t i = loop->tail->first_write; i < loop->tail->end_write; i++) {
        WgslDecl *variable = u->w->writes.items[i];
        if (variable->contents_node < first)
            wgsl_set_contents(&u->graph, variable,
                              wgsl_new_influence(&u->graph, INFLUENCE_MIX, NO_LOC, NULL, variable->contents_node));
    }
    return first;
}

static void walk_loop(Uniformity *u, const WgslStmt *loop)
{
    const LoopTail *tail = loop->tail;
    Influence outer = u->control;
    Meeting *outer_targets[] = {u->break_target, u->continue_target};
    uint32_t first_change = u->graph.changes.count;
    Influence start = open_iteration(u, loop);
    Meeting after = wgsl_part_paths(&u->graph);
    Meeting continuing = after;
    u->break_target = &after;
    u->continue_target = &continuing;

    walk_exit_test(u, loop->expr);
    walk_statements(u, loop->body);
    if (tail->body_behavior & LEAVES_BY_NEXT)
        wgsl_arrive(&u->graph, &continuing);
    if (continuing.is_reached) {
        wgsl_meet(&u->graph, &continuing);
        walk_statements(u, tail->continuing);
        walk_exit_test(u, tail->break_if);
        wgsl_add_influence(&u->graph, start, u->control);
        for (uint32_t i = first_change; i < after.first_change; i++)
            wgsl_add_influence(&u->graph, start + 1 + i - first_change,
                               u->graph.changes.items[i].variable->contents_node);
    }
    wgsl_meet(&u->graph, &after);
    u->break_target = outer_targets[0];
    u->continue_target = outer_targets[1];
    u->control = tail->body_behavior & LEAVES_BY_RETURN ? u->control : outer;
}

static void walk_return(Uniformity *u, const WgslExpr *value)
{
    if (value) {
        Influence returned = influence_of(u, value);
        u->outcomes[RESULT_OUTCOME] = mix_of(u, u->outcomes[RESULT_OUTCOME], mix_of(u, returned, u->control));
    }
    Influence *outcome = &u->outcomes[CONTENTS_OUTCOME(0)];
    for (const WgslDecl *parameter = u->function->global->parts; parameter; parameter = parameter->next, outcome++)
        if (parameter->access & MODE_WRITE)
            *outcome = mix_of(u, *outcome, parameter->contents_node);
}

static void walk_statements(Uniformity *u, const WgslStmt *first)
{
    for (const WgslStmt *stmt = first; stmt; stmt = stmt->behavior & LEAVES_BY_NEXT ? stmt->next : NULL) {
        switch (stmt->kind) {
        case SYNTAX_BLOCK: walk_statements(u, stmt->body); break;
        case SYNTAX_DECLARE: walk_declaration(u, stmt->decl); break;
        case SYNTAX_ASSIGN: walk_assignment(u, stmt); break;
        case SYNTAX_EVALUATE: influence_of(u, stmt->expr); break;
        case SYNTAX_IF: walk_if_chain(u, stmt); break;
        case SYNTAX_SWITCH: walk_switch(u, stmt); break;
        case SYNTAX_LOOP: walk_loop(u, stmt); break;
        case SYNTAX_BREAK: wgsl_arrive(&u->graph, u->break_target); break;
        case SYNTAX_CONTINUE: wgsl_arrive(&u->graph, u->continue_target); break;
        case SYNTAX_RETURN: walk_return(u, stmt->expr); break;
        default: break;
        }
    }
}

/* Functions */

static bool is_uniform_input(const Uniformity *u, const WgslDecl *input)
{
    bool is_uniform = u->function->global->routine->stage == WGSL_COMPUTE;
    for (const WgslDecl *member = varying_members(input); member; member = member->next)
        is_uniform &= is_uniform_input(u, member);
    return is_uniform && (varying_members(input) || input->varying->builtin->uniform_from <= u->scope);
}

/* Makes a node for each input, in the order of their numbers. */
static void begin_inputs(Uniformity *u)
{
    InfluenceGraph *graph = &u->graph;
    bool is_entry_point = u->function->global->routine->is_entry_point;
    u->control = wgsl_new_influence(graph, INFLUENCE_INPUT, NO_LOC, NULL, UNINFLUENCED);
    for (WgslDecl *parameter = u->function->global->parts; parameter; parameter = parameter->next) {
        InfluenceKind kind =
            is_entry_point && !is_uniform_input(u, parameter) ? INFLUENCE_STAGE_INPUT : INFLUENCE_INPUT;
        parameter->value_node = wgsl_new_influence(graph, kind, parameter->loc, parameter->name, UNINFLUENCED);
        parameter->contents_node = wgsl_new_influence(graph, INFLUENCE_INPUT, NO_LOC, NULL, UNINFLUENCED);
    }
}

static void report_failure(Uniformity *u, const Requirement *requirement, Influence source)
{
    Context *cx = u->w->cx;
    const WgslExpr *builtin = requirement->demand.builtin;
    const char *message = format_text(cx, "'%s' must %s", builtin->first->name->text,
                                      requirement->demand.is_of_argument ? "be given a uniform argument"
                                                                         : "only be called from uniform control flow");
    if (requirement->demand.severity == FILTER_ERROR)
        error_at(cx, builtin->loc, E_CONTROL_FLOW, "%s", message);
    else
        warning_at(cx, builtin->loc, E_CONTROL_FLOW, "%s", message);
    if (requirement->call != builtin)
        note_at(cx, requirement->call->loc, "it is reached through this call of '%s'",
                requirement->call->first->name->text);
    wgsl_explain_influence(&u->graph, source);
}

/* Reports the requirements that fail, gravest first, and passes the others on to the inputs that they depend on. */
static void settle_requirements(Uniformity *u, Influence first_input, Demand *demands)
{
    Words inputs = {0};
    wgsl_forget_searches(&u->graph);
    for (FilterSeverity severity = FILTER_ERROR; severity < FILTER_OFF; severity++) {
        FOR_EACH (const Requirement, requirement, u->requirements) {
            if (requirement->demand.severity != severity)
                continue;
            inputs.count = 0;
            Influence source = wgsl_search_influences(&u->graph, requirement->node, &inputs);
            if (source)
                report_failure(u, requirement, source);
            FOR_EACH (const uint32_t, input, inputs)
                demands[*input - first_input] = requirement->demand;
        }
    }
}

static void analyze_function(Uniformity *u, const WgslDecl *function)
{
    Context *cx = u->w->cx;
    WgslRoutine *routine = function->global->routine;
    uint32_t outcome_count = CONTENTS_OUTCOME(routine->parameter_count);
    u->function = function;
    u->outcomes = NEW_ARRAY(cx, Influence, outcome_count);
    u->requirements.count = u->graph.changes.count = u->graph.journal.count = 0;
    begin_inputs(u);
    Influence first_input = u->control;
    walk_statements(u, function->global->body);
    if (routine->behavior & LEAVES_BY_NEXT)
        walk_return(u, NULL);

    UniformitySummary summary = {NEW_ARRAY(cx, Demand, VALUE_INPUT(routine->parameter_count)),
                                 NEW_ARRAY(cx, Outcome, outcome_count)};
    settle_requirements(u, first_input, summary.demands);
    for (uint32_t i = 0; i < outcome_count && !routine->is_entry_point; i++) {
        Outcome *outcome = &summary.outcomes[i];
        wgsl_forget_searches(&u->graph);
        outcome->source = wgsl_search_influences(&u->graph, u->outcomes[i], &outcome->inputs);
        FOR_EACH (uint32_t, input, outcome->inputs)
            *input -= first_input;
    }
    routine->summary = arena_copy(&cx->arena, &summary, sizeof summary);
}

/* A function matters if it reaches a call that has a requirement in this scope, or if one that matters calls it. */
static void analyze_scope(Wgsl *w, UniformityScope scope)
{
    const WgslDecls *sorted = &w->module.sorted;
    uint32_t matters = ++w->visit;
    for (uint32_t i = sorted->count; i-- > 0;) {
        WgslGlobal *global = sorted->items[i]->global;
        if (!global->routine || !(global->visit == matters || (global->routine->traits & traits_of_scope(scope))))
            continue;
        global->visit = matters;
        FOR_EACH (const Dependency, dependency, global->dependencies)
            dependency->decl->global->visit = matters;
    }

    Uniformity u = {.w = w, .scope = scope, .graph = {.cx = w->cx}};
    FOR_EACH (WgslDecl *const, decl, *sorted)
        if ((*decl)->global->routine && (*decl)->global->visit == matters)
            analyze_function(&u, *decl);
}

void wgsl_check_uniformity(Wgsl *w)
{
    analyze_scope(w, ACROSS_STAGE);
    if (w->module.extensions & ENABLE_SUBGROUPS)
        analyze_scope(w, ACROSS_SUBGROUP);
}
