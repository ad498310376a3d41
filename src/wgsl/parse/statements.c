/* Parses statements. The three forms of loop become one. */
#include "wgsl/parse/parser.h"

typedef struct WgslStmtList {
    WgslStmt *first, *last;
} WgslStmtList;

static WgslStmt *parse_any_statement(WgslParser *p);

static WgslStmt *new_syntax_stmt(WgslParser *p, WgslStmtKind kind, Loc loc)
{
    WgslStmt *stmt = NEW(p->cx, WgslStmt);
    stmt->kind = (uint8_t)kind;
    stmt->loc = loc;
    return stmt;
}

static void append_syntax(WgslStmtList *list, WgslStmt *stmt)
{
    if (stmt) {
        *(list->last ? &list->last->next : &list->first) = stmt;
        list->last = stmt;
    }
}

/* The only attributes that a statement takes are filters. Returns those that the caller restores after it. */
static Filters parse_statement_attributes(WgslParser *p)
{
    if (!wgsl_at(p, LEX_AT))
        return p->filters;
    const WgslAttribute *attributes = wgsl_parse_attributes(p);
    wgsl_allow_attributes(p, attributes, BIT(ATTRIBUTE_DIAGNOSTIC), "a statement");
    return wgsl_apply_filters(p, attributes);
}

/* A ';' or a '{' ends every run of lexemes, so there is always one more after a keyword. */
static bool is_at_break_if(const WgslParser *p)
{
    return wgsl_at(p, LEX_BREAK) && p->next[1].kind == LEX_IF;
}

/* "{" statement*, up to the "}" or to the keyword that starts the `ending` of a loop or of its continuing block. */
static WgslStmt *parse_open_block(WgslParser *p, LexemeKind ending)
{
    WgslStmtList list = {0};
    wgsl_expect(p, LEX_OPEN_BRACE);
    recovery_begin_statement(&p->recovery);
    while (!wgsl_at(p, LEX_CLOSE_BRACE) && !wgsl_at(p, LEX_END) &&
           !(ending == LEX_BREAK ? is_at_break_if(p) : wgsl_at(p, ending))) {
        WgslStmt *stmt = parse_any_statement(p);
        if (stmt)
            stmt->is_broken = p->recovery.is_halted;
        append_syntax(&list, stmt);
        wgsl_resume(p);
    }
    return list.first;
}

WgslStmt *wgsl_parse_body(WgslParser *p, Loc *end)
{
    Filters outer = parse_statement_attributes(p);
    WgslStmt *first = parse_open_block(p, LEX_CLOSE_BRACE);
    *end = p->next->loc;
    wgsl_expect(p, LEX_CLOSE_BRACE);
    p->filters = outer;
    return first;
}

/* block: attributes "{" statement* "}" */
static WgslStmt *parse_scoped_block(WgslParser *p)
{
    Loc end;
    wgsl_open_scope(p);
    WgslStmt *first = wgsl_parse_body(p, &end);
    wgsl_close_scope(p);
    return first;
}

/* if: "if" expression block ("else" "if" expression block)* ("else" block)? */
static WgslStmt *parse_if_chain(WgslParser *p)
{
    WgslStmt *stmt = new_syntax_stmt(p, SYNTAX_IF, p->next->loc);
    WgslStmtList clauses = {0};
    do {
        append_syntax(&clauses, new_syntax_stmt(p, SYNTAX_CLAUSE, p->next->loc));
        clauses.last->expr = wgsl_take(p, LEX_IF) ? wgsl_parse_expression(p) : NULL;
        clauses.last->body = parse_scoped_block(p);
    } while (clauses.last->expr && wgsl_take(p, LEX_ELSE));
    stmt->body = clauses.first;
    return stmt;
}

static void take_default(WgslParser *p, WgslStmt *clause, Loc *earlier)
{
    clause->default_loc = wgsl_advance(p).loc;
    if (*earlier) {
        error_at(p->cx, clause->default_loc, E_CONTROL_FLOW, "this switch already has a default");
        note_at(p->cx, *earlier, "it is here");
    }
    *earlier = clause->default_loc;
}

/* selectors: ("default" | expression) ("," ("default" | expression))* ","? */
static void parse_selectors(WgslParser *p, WgslStmt *clause, Loc *default_loc)
{
    WgslExpr **link = &clause->expr;
    do {
        if (wgsl_at(p, LEX_DEFAULT)) {
            take_default(p, clause, default_loc);
        } else {
            *link = wgsl_parse_expression(p);
            link = &(*link)->next;
        }
    } while (wgsl_take(p, LEX_COMMA) && !wgsl_at(p, LEX_COLON) && !wgsl_at(p, LEX_OPEN_BRACE) && !wgsl_at(p, LEX_AT));
}

/* clause: ("case" selectors | "default") ":"? block */
static WgslStmt *parse_switch_clause(WgslParser *p, Loc *default_loc)
{
    WgslStmt *clause = new_syntax_stmt(p, SYNTAX_CLAUSE, p->next->loc);
    if (wgsl_at(p, LEX_DEFAULT))
        take_default(p, clause, default_loc);
    else if (wgsl_take(p, LEX_CASE))
        parse_selectors(p, clause, default_loc);
    else
        wgsl_expected(p, "'case' or 'default'");
    wgsl_take(p, LEX_COLON);
    clause->body = parse_scoped_block(p);
    return clause;
}

/* switch: "switch" expression attributes "{" clause+ "}" */
static WgslStmt *parse_switch_clauses(WgslParser *p)
{
    WgslStmt *stmt = new_syntax_stmt(p, SYNTAX_SWITCH, wgsl_advance(p).loc);
    stmt->expr = wgsl_parse_expression(p);
    parse_statement_attributes(p);
    wgsl_expect(p, LEX_OPEN_BRACE);
    WgslStmtList clauses = {0};
    Loc default_loc = NO_LOC;
    for (; !wgsl_at(p, LEX_CLOSE_BRACE) && !wgsl_at(p, LEX_END); wgsl_resume(p)) {
        WgslStmt *clause = parse_switch_clause(p, &default_loc);
        append_syntax(&clauses, p->recovery.is_halted && !clause->body ? NULL : clause);
    }
    wgsl_expect(p, LEX_CLOSE_BRACE);
    if (!default_loc && !p->recovery.has_syntax_error)
        error_at(p->cx, stmt->loc, E_CONTROL_FLOW, "this switch needs a default");
    stmt->body = clauses.first;
    return stmt;
}

static WgslStmt *begin_loop_syntax(WgslParser *p)
{
    WgslStmt *loop = new_syntax_stmt(p, SYNTAX_LOOP, wgsl_advance(p).loc);
    loop->tail = NEW(p->cx, LoopTail);
    return loop;
}

/* The end of a block that must come straight after its last part. */
static void expect_block_end(WgslParser *p, const char *message)
{
    if (!wgsl_at(p, LEX_CLOSE_BRACE) && !wgsl_at(p, LEX_END))
        wgsl_reject(p, message);
    wgsl_resume(p);
    wgsl_expect(p, LEX_CLOSE_BRACE);
}

/* continuing: "continuing" attributes "{" statement* ("break" "if" expression ";")? "}" */
static void parse_continuing(WgslParser *p, LoopTail *tail)
{
    tail->loc = wgsl_advance(p).loc;
    parse_statement_attributes(p);
    wgsl_open_scope(p);
    tail->continuing = parse_open_block(p, LEX_BREAK);
    if (is_at_break_if(p)) {
        Loc loc = wgsl_advance(p).loc;
        wgsl_advance(p);
        tail->break_if = wgsl_parse_expression(p);
        wgsl_expect(p, LEX_SEMICOLON);
        if (!wgsl_at(p, LEX_CLOSE_BRACE) && !wgsl_at(p, LEX_END)) {
            error_at(p->cx, loc, E_CONTROL_FLOW, "'break if' must be the last statement of its continuing block");
            while (!wgsl_at(p, LEX_CLOSE_BRACE) && !wgsl_at(p, LEX_END))
                parse_any_statement(p);
        }
    }
    wgsl_expect(p, LEX_CLOSE_BRACE);
    wgsl_close_scope(p);
}

/* loop: "loop" attributes "{" statement* continuing? "}" */
static WgslStmt *parse_plain_loop(WgslParser *p)
{
    WgslStmt *loop = begin_loop_syntax(p);
    parse_statement_attributes(p);
    wgsl_open_scope(p);
    loop->body = parse_open_block(p, LEX_CONTINUING);
    if (wgsl_at(p, LEX_CONTINUING))
        parse_continuing(p, loop->tail);
    expect_block_end(p, "nothing can follow the continuing block of a loop");
    wgsl_close_scope(p);
    return loop;
}

/* while: "while" expression block */
static WgslStmt *parse_while_loop(WgslParser *p)
{
    WgslStmt *loop = begin_loop_syntax(p);
    loop->expr = wgsl_parse_expression(p);
    loop->body = parse_scoped_block(p);
    return loop;
}

/* What there is of it is then checked as `_ = target`. */
static void reject_update(WgslParser *p, WgslStmt *stmt)
{
    if (stmt->target && stmt->target->kind == SYNTAX_NAME && wgsl_at(p, LEX_IDENTIFIER))
        wgsl_reject(p, "a declaration is written 'var name: type' or 'let name = value'");
    else
        wgsl_expected(p, "an assignment");
    stmt->expr = stmt->target ? stmt->target : wgsl_missing_expr(p);
    stmt->target = NULL;
}

/* update: call | "_" "=" expression | unary (("=" | compound) expression | "++" | "--") */
static WgslStmt *parse_update(WgslParser *p)
{
    WgslStmt *stmt = new_syntax_stmt(p, SYNTAX_ASSIGN, p->next->loc);
    if (wgsl_at(p, LEX_IDENTIFIER) || wgsl_at(p, LEX_OPEN_PAREN) || wgsl_at(p, LEX_STAR) || wgsl_at(p, LEX_AMPERSAND))
        stmt->target = wgsl_parse_unary(p);
    else if (!wgsl_take(p, LEX_UNDERSCORE))
        wgsl_expected(p, "a statement");

    if (stmt->target && (wgsl_at(p, LEX_INCREMENT) || wgsl_at(p, LEX_DECREMENT))) {
        stmt->op = wgsl_advance(p).kind == LEX_INCREMENT ? LEX_PLUS : LEX_MINUS;
    } else if (wgsl_at(p, LEX_ASSIGN) || (stmt->target && wgsl_at(p, LEX_COMPOUND))) {
        stmt->op = wgsl_advance(p).detail;
        stmt->expr = wgsl_parse_expression(p);
    } else if (stmt->target && stmt->target->kind == SYNTAX_CALL && stmt->target->loc == stmt->loc) {
        stmt->kind = SYNTAX_EVALUATE;
        stmt->expr = stmt->target;
    } else {
        reject_update(p, stmt);
    }
    return stmt;
}

static WgslStmt *parse_local_declaration(WgslParser *p)
{
    WgslStmt *stmt = new_syntax_stmt(p, SYNTAX_DECLARE, p->next->loc);
    stmt->decl = wgsl_parse_value_declaration(p);
    wgsl_declare(p, stmt->decl);
    return stmt;
}

/* for: "for" "(" (declaration | update)? ";" expression? ";" update? ")" block */
static WgslStmt *parse_for_loop(WgslParser *p)
{
    WgslStmt *loop = begin_loop_syntax(p);
    WgslStmtList parts = {0};
    wgsl_open_scope(p);
    wgsl_expect(p, LEX_OPEN_PAREN);
    if (wgsl_at(p, LEX_VAR) || wgsl_at(p, LEX_LET) || wgsl_at(p, LEX_CONST))
        append_syntax(&parts, parse_local_declaration(p));
    else if (!wgsl_at(p, LEX_SEMICOLON))
        append_syntax(&parts, parse_update(p));
    wgsl_expect(p, LEX_SEMICOLON);
    loop->expr = wgsl_at(p, LEX_SEMICOLON) ? NULL : wgsl_parse_expression(p);
    wgsl_expect(p, LEX_SEMICOLON);
    loop->tail->continuing = wgsl_at(p, LEX_CLOSE_PAREN) ? NULL : parse_update(p);
    wgsl_expect(p, LEX_CLOSE_PAREN);
    if (p->recovery.is_halted) { /* the body is still worth checking */
        if (parts.first)
            parts.first->is_broken = true;
        loop->expr = NULL;
        loop->tail->continuing = NULL;
    }
    recovery_resume_at(&p->recovery, LANDMARK_LEFT_BRACE);
    loop->body = parse_scoped_block(p);
    wgsl_close_scope(p);

    WgslStmt *block = new_syntax_stmt(p, SYNTAX_BLOCK, loop->loc);
    append_syntax(&parts, loop);
    block->body = parts.first;
    return block;
}

/* A statement that has braces, and so may have attributes. */
static WgslStmt *parse_braced_statement(WgslParser *p)
{
    switch (p->next->kind) {
    case LEX_IF: return parse_if_chain(p);
    case LEX_SWITCH: return parse_switch_clauses(p);
    case LEX_LOOP: return parse_plain_loop(p);
    case LEX_FOR: return parse_for_loop(p);
    case LEX_WHILE: return parse_while_loop(p);
    default: break;
    }
    if (!wgsl_at(p, LEX_OPEN_BRACE))
        wgsl_reject(p, "this kind of statement cannot have attributes");
    WgslStmt *block = new_syntax_stmt(p, SYNTAX_BLOCK, p->next->loc);
    block->body = parse_scoped_block(p);
    return block;
}

/* A statement that a ';' ends. NULL if it is empty. */
static WgslStmt *parse_terminated_statement(WgslParser *p)
{
    switch (p->next->kind) {
    case LEX_SEMICOLON: return NULL;
    case LEX_VAR:
    case LEX_LET:
    case LEX_CONST:
    case LEX_CONST_ASSERT: return parse_local_declaration(p);
    case LEX_OVERRIDE: wgsl_reject(p, "an override can only be declared at module scope"); return NULL;
    case LEX_CONTINUE: return new_syntax_stmt(p, SYNTAX_CONTINUE, wgsl_advance(p).loc);
    case LEX_DISCARD: return new_syntax_stmt(p, SYNTAX_DISCARD, wgsl_advance(p).loc);
    case LEX_BREAK:
        if (is_at_break_if(p))
            wgsl_reject(p, "'break if' can only be the last statement of a continuing block");
        return new_syntax_stmt(p, SYNTAX_BREAK, wgsl_advance(p).loc);
    case LEX_RETURN: {
        WgslStmt *stmt = new_syntax_stmt(p, SYNTAX_RETURN, wgsl_advance(p).loc);
        stmt->expr = wgsl_at(p, LEX_SEMICOLON) ? NULL : wgsl_parse_expression(p);
        return stmt;
    }
    default: return parse_update(p);
    }
}

static WgslStmt *parse_any_statement(WgslParser *p)
{
    WgslStmt *stmt;
    switch (p->next->kind) {
    case LEX_AT:
    case LEX_OPEN_BRACE:
    case LEX_IF:
    case LEX_SWITCH:
    case LEX_LOOP:
    case LEX_FOR:
    case LEX_WHILE: {
        Filters outer = parse_statement_attributes(p);
        recovery_nest(&p->recovery);
        stmt = parse_braced_statement(p);
        recovery_unnest(&p->recovery);
        p->filters = outer;
        return stmt;
    }
    default:
        stmt = parse_terminated_statement(p);
        wgsl_expect(p, LEX_SEMICOLON);
        return stmt;
    }
}
