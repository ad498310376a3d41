/* Checks statements, and works out the ways in which control can leave each. */
#include "front/case_labels.h"
#include "wgsl/front.h"

static Stmt *add_stmt(Wgsl *w, StmtList *out, StmtKind kind, Loc loc, Expr *expr)
{
    stmt_list_append(out, tree_new_stmt(w->tree, kind, loc, expr));
    return out->last;
}

static Expr *check_test(Wgsl *w, WgslExpr *e)
{
    return wgsl_coerce(w, wgsl_check_value(w, e), plain_type(BOOL_TYPE), "a condition").expr;
}

static uint32_t check_into(Wgsl *w, WgslStmt *first, Stmt **body)
{
    StmtList list = {0};
    uint32_t behavior = wgsl_check_statements(w, first, &list);
    *body = list.first;
    return behavior;
}

static uint32_t check_if_chain(Wgsl *w, const WgslStmt *stmt, StmtList *out)
{
    uint32_t behavior = 0;
    Stmt *first = NULL;
    Stmt **link = &first;
    for (WgslStmt *clause = stmt->body; clause; clause = clause->next) {
        Stmt **body = link;
        if (clause->expr) {
            *link = tree_new_stmt(w->tree, STMT_IF, clause->loc, check_test(w, clause->expr));
            body = &(*link)->body;
            link = &(*link)->other;
        }
        clause->behavior = (uint8_t)check_into(w, clause->body, body);
        behavior |= clause->behavior | (clause->expr && !clause->next ? LEAVES_BY_NEXT : 0);
    }
    stmt_list_append(out, first);
    return behavior;
}

/* Switches */

typedef ARRAY(WgslTerm) WgslTerms;

/* The selector, and then those of the clauses, all of one concrete type unless they have failed. */
static WgslTerms check_selectors(Wgsl *w, const WgslStmt *stmt)
{
    WgslTerms terms = {0};
    WgslTerm selector = wgsl_check_value(w, stmt->expr);
    PUSH(w->cx, terms, selector);
    for (const WgslStmt *clause = stmt->body; clause; clause = clause->next) {
        for (WgslExpr *e = clause->expr; e; e = e->next) {
            selector = wgsl_check_early(w, e, PHASE_CONST, "a case");
            PUSH(w->cx, terms, selector);
        }
    }

    const WgslType *type = NULL;
    FOR_EACH (WgslTerm, term, terms) {
        if (!is_scalar_of(term->type, INTEGER_SCALARS) && !wgsl_is_poison(term))
            *term = wgsl_error(w, term->expr->loc, E_TYPE, "a selector must be an i32 or a u32, not %s",
                               wgsl_spell(w, term->type));
        if (!type && is_scalar_of(term->type, CONCRETE_INTEGERS))
            type = term->type;
    }
    FOR_EACH (WgslTerm, term, terms)
        *term = wgsl_coerce(w, *term, type ? type : plain_type(INT_TYPE), "this case");
    return terms;
}

static uint32_t check_switch_clauses(Wgsl *w, const WgslStmt *stmt, StmtList *out)
{
    const WgslTerm *selector = check_selectors(w, stmt).items;
    Stmt *lowered = add_stmt(w, out, STMT_SWITCH, stmt->loc, selector++->expr);
    Enclosure enclosure = {.outer = w->enclosure, .stmt = stmt};
    w->enclosure = &enclosure;

    StmtList cases = {0};
    CaseLabels labels = {0};
    uint32_t behavior = 0;
    for (WgslStmt *clause = stmt->body; clause; clause = clause->next) {
        for (const WgslExpr *e = clause->expr; e; e = e->next, selector++) {
            case_labels_add(w->cx, &labels, selector->expr, selector->expr->loc);
            add_stmt(w, &cases, STMT_CASE, e->loc, selector->expr);
        }
        if (clause->default_loc)
            add_stmt(w, &cases, STMT_CASE, clause->default_loc, NULL);
        StmtList body = {0};
        behavior |= clause->behavior = (uint8_t)wgsl_check_statements(w, clause->body, &body);
        if (clause->behavior & LEAVES_BY_NEXT)
            add_stmt(w, &body, STMT_BREAK, clause->loc, NULL);
        assert(cases.last); /* every clause has a selector */
        cases.last->body = body.first;
    }
    lowered->body = cases.first;
    w->enclosure = enclosure.outer;
    return behavior & LEAVES_BY_BREAK ? (behavior & ~(uint32_t)LEAVES_BY_BREAK) | LEAVES_BY_NEXT : behavior;
}

/* Loops */

static void check_continuing(Wgsl *w, const LoopTail *tail, Stmt *lowered)
{
    bool is_skipped_to = w->enclosure->first_continue;
    w->enclosure->is_continuing = true;
    w->skipping_loops += is_skipped_to;
    check_into(w, tail->continuing, &lowered->other);
    if (tail->break_if) {
        Expr *is_done = check_test(w, tail->break_if);
        lowered->expr = build_unary(w->tree, is_done->loc, OP_NOT, BOOL_TYPE, is_done);
        lowered->tests_last = true;
    }
    w->skipping_loops -= is_skipped_to;
}

static uint32_t check_loop_statement(Wgsl *w, WgslStmt *stmt, StmtList *out)
{
    LoopTail *tail = stmt->tail;
    Enclosure enclosure = {.outer = w->enclosure, .stmt = stmt};
    uint32_t errors_before = w->cx->diagnostics.error_count;
    w->enclosure = &enclosure;
    tail->first_write = w->writes.count;
    Stmt *lowered = add_stmt(w, out, STMT_LOOP, stmt->loc, stmt->expr ? check_test(w, stmt->expr) : NULL);
    uint32_t body = check_into(w, stmt->body, &lowered->body) | (stmt->expr ? LEAVES_BY_BREAK : 0);
    check_continuing(w, tail, lowered);
    tail->end_write = w->writes.count;
    tail->body_behavior = (uint8_t)body;
    w->enclosure = enclosure.outer;

    bool breaks = (body & LEAVES_BY_BREAK) || (tail->break_if && body != LEAVES_BY_RETURN);
    uint32_t behavior = (body & LEAVES_BY_RETURN) | (breaks ? LEAVES_BY_NEXT : 0);
    if (!behavior && is_sound_since(w, errors_before))
        error_at(w->cx, stmt->loc, E_CONTROL_FLOW, "this loop never ends");
    return behavior ? behavior : LEAVES_BY_NEXT | LEAVES_BY_RETURN;
}

/* Jumps */

static uint32_t check_break(Wgsl *w, const WgslStmt *stmt, StmtList *out)
{
    if (!w->enclosure)
        error_at(w->cx, stmt->loc, E_CONTROL_FLOW, "'break' must be in a loop or a switch");
    else if (w->enclosure->is_continuing)
        error_at(w->cx, stmt->loc, E_CONTROL_FLOW, "'break' cannot leave a continuing block; end it with 'break if'");
    add_stmt(w, out, STMT_BREAK, stmt->loc, NULL);
    return LEAVES_BY_BREAK;
}

static uint32_t check_continue(Wgsl *w, const WgslStmt *stmt, StmtList *out)
{
    Enclosure *loop = w->enclosure;
    while (loop && loop->stmt->kind != SYNTAX_LOOP)
        loop = loop->outer;
    if (!loop)
        error_at(w->cx, stmt->loc, E_CONTROL_FLOW, "'continue' must be in a loop");
    else if (loop->is_continuing)
        error_at(w->cx, stmt->loc, E_CONTROL_FLOW, "'continue' cannot leave a continuing block");
    else if (!loop->first_continue)
        loop->first_continue = stmt->loc;
    add_stmt(w, out, STMT_CONTINUE, stmt->loc, NULL);
    return LEAVES_BY_CONTINUE;
}

static uint32_t check_return(Wgsl *w, const WgslStmt *stmt, StmtList *out)
{
    for (const Enclosure *loop = w->enclosure; loop; loop = loop->outer)
        if (loop->is_continuing)
            error_at(w->cx, stmt->loc, E_CONTROL_FLOW, "'return' cannot leave a continuing block");

    const WgslType *result = w->routine->result;
    const char *name = w->routine->function->name->text;
    Expr *value = NULL;
    if (stmt->expr && result->kind == WGSL_VOID)
        error_at(w->cx, stmt->loc, E_TYPE, "'%s' has no return type, so it cannot return a value", name);
    else if (stmt->expr)
        value = wgsl_coerce(w, wgsl_check_value(w, stmt->expr), result, "the returned value").expr;
    else if (result->kind != WGSL_VOID && result != WGSL_POISON_TYPE)
        error_at(w->cx, stmt->loc, E_TYPE, "'%s' must return %s", name, wgsl_spell(w, result));
    add_stmt(w, out, STMT_RETURN, stmt->loc, value);
    return LEAVES_BY_RETURN;
}

/* The invocation carries on as a helper, so that the derivatives of its neighbours stay right. */
static Expr *check_discard(Wgsl *w, const WgslStmt *stmt)
{
    wgsl_limit_stages(w, FOR_FRAGMENT, stmt->loc, "discard");
    return build_instruction(w->tree, stmt->loc, SpvOpDemoteToHelperInvocation, VOID_TYPE, NULL, 0);
}

static uint32_t check_one_statement(Wgsl *w, WgslStmt *stmt, StmtList *out)
{
    Expr *effect = NULL;
    switch (stmt->kind) {
    case SYNTAX_BLOCK: return check_into(w, stmt->body, &add_stmt(w, out, STMT_BLOCK, stmt->loc, NULL)->body);
    case SYNTAX_IF: return check_if_chain(w, stmt, out);
    case SYNTAX_SWITCH: return check_switch_clauses(w, stmt, out);
    case SYNTAX_LOOP: return check_loop_statement(w, stmt, out);
    case SYNTAX_BREAK: return check_break(w, stmt, out);
    case SYNTAX_CONTINUE: return check_continue(w, stmt, out);
    case SYNTAX_RETURN: return check_return(w, stmt, out);
    case SYNTAX_DECLARE: stmt_list_append(out, wgsl_check_local(w, stmt->decl)); break;
    case SYNTAX_ASSIGN: effect = wgsl_check_assignment(w, stmt); break;
    case SYNTAX_EVALUATE: effect = wgsl_check_call(w, stmt->expr, true).expr; break;
    default: effect = check_discard(w, stmt); break;
    }
    if (effect)
        add_stmt(w, out, STMT_EXPR, stmt->loc, effect);
    return LEAVES_BY_NEXT;
}

/* This still gives its names their meanings. */
static uint32_t check_in_silence(Wgsl *w, WgslStmt *stmt, StmtList *out)
{
    bool was_muted = w->cx->diagnostics.is_muted;
    w->cx->diagnostics.is_muted = true;
    uint32_t behavior = check_one_statement(w, stmt, out);
    w->cx->diagnostics.is_muted = was_muted;
    return behavior;
}

uint32_t wgsl_check_statements(Wgsl *w, WgslStmt *first, StmtList *out)
{
    uint32_t behavior = LEAVES_BY_NEXT;
    for (WgslStmt *stmt = first; stmt; stmt = stmt->next) {
        bool is_broken = UNLIKELY(stmt->is_broken);
        stmt->behavior = (uint8_t)(is_broken ? check_in_silence(w, stmt, out) : check_one_statement(w, stmt, out));
        if (behavior & LEAVES_BY_NEXT)
            behavior = (behavior & ~(uint32_t)LEAVES_BY_NEXT) | stmt->behavior;
    }
    return behavior;
}
