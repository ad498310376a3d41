/* Statements. Each parsing function returns a list of them, which may be empty. */
#include "front/case_labels.h"
#include "glsl/check/restrictions.h"
#include "glsl/declarations.h"

static Stmt *parse_statement(Glsl *g);

static Stmt *new_stmt(Glsl *g, StmtKind kind, Loc loc, Expr *expr)
{
    return tree_new_stmt(g->tree, kind, loc, expr);
}

/* Consumes the keyword that starts a statement. */
static Stmt *begin_stmt(Glsl *g, StmtKind kind)
{
    Stmt *stmt = new_stmt(g, kind, g->token.loc, NULL);
    glsl_advance(g);
    return stmt;
}

static Stmt *parse_statement_or_recover(Glsl *g)
{
    uint32_t open_braces = g->open_braces;
    Stmt *stmt = parse_statement(g);
    if (g->recovery.is_halted)
        glsl_resume(g, open_braces);
    return stmt;
}

Stmt *glsl_parse_block_body(Glsl *g, Loc loc)
{
    StmtList list = {0};
    while (!glsl_at(g, TOK_RIGHT_BRACE) && !glsl_at(g, TOK_END))
        stmt_list_append(&list, parse_statement_or_recover(g));
    if (glsl_at(g, TOK_END)) {
        glsl_expected(g, "'}'");
        note_at(g->cx, loc, "to close this '{'");
    }
    glsl_advance(g);
    Stmt *block = new_stmt(g, STMT_BLOCK, loc, NULL);
    block->body = list.first;
    return block;
}

/* A statement in the scope that the caller has opened, even if it is a block. */
static Stmt *parse_unscoped(Glsl *g)
{
    return glsl_at(g, TOK_LEFT_BRACE) ? glsl_parse_block_body(g, glsl_expect(g, TOK_LEFT_BRACE)) : parse_statement(g);
}

static Stmt *parse_scoped(Glsl *g)
{
    glsl_enter_scope(g);
    Stmt *stmt = parse_unscoped(g);
    glsl_leave_scope(g);
    return stmt;
}

static Expr *parse_parenthesized(Glsl *g)
{
    glsl_expect(g, TOK_LEFT_PAREN);
    Expr *e = glsl_read(g, glsl_parse_expression(g));
    glsl_expect(g, TOK_RIGHT_PAREN);
    return e;
}

/* Reads a leading type, and returns it if a declaration follows. Otherwise the expression parser takes it over. */
static const Type *parse_declared_type(Glsl *g)
{
    if (!glsl_at_type(g)) {
        /* Two names in a row can only be a declaration, so a misspelt type is reported as one. */
        bool is_unknown =
            glsl_at_identifier(g) && (!g->token.name->symbol || g->token.name->symbol->kind == SYMBOL_POISON);
        return is_unknown && glsl_peek(g)->kind == TOK_NAME ? glsl_parse_type(g) : NULL;
    }
    return glsl_accept_type(g);
}

/* simple: declaration | expression? ";" */
static Stmt *parse_simple_statement(Glsl *g)
{
    Loc loc = g->token.loc;
    if (glsl_take(g, TOK_SEMICOLON))
        return NULL;
    bool is_marked_value = g->keyword == KEYWORD_FLAG && glsl_peek(g)->kind == TOK_LEFT_PAREN;
    if ((at_qualifier(g) && !is_marked_value) || g->keyword == KEYWORD_DEFAULT_PRECISION)
        return glsl_parse_declaration(g);
    const Type *type = parse_declared_type(g);
    if (type)
        return glsl_parse_declarators(g, &(Specifiers){.loc = loc}, type);
    Stmt *stmt = new_stmt(g, STMT_EXPR, loc, glsl_parse_expression(g));
    glsl_expect(g, TOK_SEMICOLON);
    return stmt;
}

/* if: "if" "(" expression ")" statement ("else" statement)?   An else-if chain is read in a loop. */
static Stmt *parse_if(Glsl *g)
{
    Stmt *first = NULL;
    Stmt **link = &first;
    g->body.branch_depth++;
    do {
        Stmt *stmt = *link = begin_stmt(g, STMT_IF);
        stmt->expr = glsl_condition(g, parse_parenthesized(g));
        stmt->body = parse_scoped(g);
        link = g->keyword == KEYWORD_ELSE ? &stmt->other : NULL;
        if (link)
            glsl_advance(g);
    } while (link && g->keyword == KEYWORD_IF);
    if (link)
        *link = parse_scoped(g);
    g->body.branch_depth--;
    return first;
}

/* loop_condition: expression | specifiers type name "=" initializer */
static Expr *parse_loop_condition(Glsl *g)
{
    Specifiers specifiers = {.loc = g->token.loc};
    bool has_qualifiers = at_qualifier(g) && glsl_peek(g)->kind != TOK_LEFT_PAREN;
    if (has_qualifiers)
        glsl_parse_specifiers(g, &specifiers);
    const Type *type = has_qualifiers ? glsl_parse_type(g) : parse_declared_type(g);
    if (!type)
        return glsl_condition(g, glsl_read(g, glsl_parse_expression(g)));

    Loc loc = g->token.loc;
    Name *name = glsl_expect_name(g, "a name to declare");
    if (!name || !glsl_at(g, TOK_EQUAL)) {
        glsl_expected(g, "'='");
        return build_poison(g->tree, loc);
    }
    const Stmt *declaration = glsl_declare_variable(g, &specifiers, type, name, loc);
    Expr *variable = glsl_identifier(g, name, loc);
    return glsl_condition(g, declaration ? build_assign(g->tree, loc, OP_NONE, variable, declaration->expr) : variable);
}

static Stmt *parse_loop_body(Glsl *g, Stmt *(*parse)(Glsl *g))
{
    g->body.loop_depth++;
    g->body.branch_depth++;
    Stmt *body = parse(g);
    g->body.branch_depth--;
    g->body.loop_depth--;
    return body;
}

/* while: "while" "(" loop_condition ")" statement */
static Stmt *parse_while(Glsl *g)
{
    Stmt *loop = begin_stmt(g, STMT_LOOP);
    glsl_need_freedom(g, FREE_WHILE, loop->loc, "a 'while' loop");
    glsl_enter_scope(g);
    glsl_expect(g, TOK_LEFT_PAREN);
    loop->expr = parse_loop_condition(g);
    glsl_expect(g, TOK_RIGHT_PAREN);
    loop->body = parse_loop_body(g, parse_unscoped);
    glsl_leave_scope(g);
    return loop;
}

/* do: "do" statement "while" "(" expression ")" ";" */
static Stmt *parse_do(Glsl *g)
{
    Stmt *loop = begin_stmt(g, STMT_LOOP);
    glsl_need_freedom(g, FREE_DO, loop->loc, "a 'do' loop");
    loop->tests_last = true;
    loop->body = parse_loop_body(g, parse_scoped);
    if (g->keyword != KEYWORD_WHILE)
        glsl_expected(g, "'while'");
    glsl_advance(g);
    loop->expr = glsl_condition(g, parse_parenthesized(g));
    glsl_expect(g, TOK_SEMICOLON);
    return loop;
}

/* for: "for" "(" simple loop_condition? ";" expression? ")" statement */
static Stmt *parse_for(Glsl *g)
{
    Stmt *loop = begin_stmt(g, STMT_LOOP);
    StmtList list = {0};
    glsl_enter_scope(g);
    g->recovery.is_in_loop_header = true;
    glsl_expect(g, TOK_LEFT_PAREN);
    stmt_list_append(&list, parse_simple_statement(g));
    loop->expr = glsl_at(g, TOK_SEMICOLON) ? NULL : parse_loop_condition(g);
    glsl_expect(g, TOK_SEMICOLON);
    if (!glsl_at(g, TOK_RIGHT_PAREN))
        loop->other = new_stmt(g, STMT_EXPR, loop->loc, glsl_parse_expression(g));
    glsl_expect(g, TOK_RIGHT_PAREN);
    g->recovery.is_in_loop_header = g->recovery.is_halted;
    uint32_t outer_indices = g->loop_indices.count;
    if (g->restrictions)
        glsl_check_for_header(g, list.first, loop);
    loop->body = parse_loop_body(g, parse_unscoped);
    g->loop_indices.count = outer_indices;
    glsl_leave_scope(g);

    stmt_list_append(&list, loop);
    Stmt *block = new_stmt(g, STMT_BLOCK, loop->loc, NULL);
    block->body = list.first;
    return block;
}

typedef struct Switch {
    const Type *type;
    CaseLabels labels;
} Switch;

static Expr *checked_label(Glsl *g, const Switch *owner, Expr *label)
{
    if (is_poison(label) || owner->type == POISON_TYPE)
        return build_poison(g->tree, label->loc);
    if (label->kind != EXPR_CONSTANT || label->type->kind != TYPE_SCALAR || !is_made_of(label->type, INTEGER_SCALARS))
        return glsl_error(g, label->loc, E_CONSTANT, "a case label must be a constant integer");
    return build_convert(g->tree, label->loc, label, owner->type->scalar);
}

/* case: "case" expression ":" | "default" ":" */
static Stmt *parse_case(Glsl *g, Switch *owner)
{
    bool is_default = g->keyword == KEYWORD_DEFAULT;
    Stmt *arm = begin_stmt(g, STMT_CASE);
    if (!is_default)
        arm->expr = checked_label(g, owner, glsl_parse_expression(g));
    case_labels_add(g->cx, &owner->labels, arm->expr, arm->loc);
    glsl_expect(g, TOK_COLON);
    return arm;
}

static bool at_case(const Glsl *g)
{
    return g->keyword == KEYWORD_CASE || g->keyword == KEYWORD_DEFAULT;
}

static Stmt *parse_cases(Glsl *g, Switch *owner)
{
    StmtList cases = {0};
    StmtList body = {0};
    bool ends_with_label = false;
    if (!at_case(g) && !glsl_at(g, TOK_RIGHT_BRACE))
        error_at(g->cx, g->token.loc, E_CONTROL_FLOW, "a switch must start with a 'case' or 'default' label");
    while (!glsl_at(g, TOK_RIGHT_BRACE) && !glsl_at(g, TOK_END)) {
        ends_with_label = at_case(g);
        if (ends_with_label) {
            stmt_list_append(&cases, parse_case(g, owner));
            body = (StmtList){0};
        } else {
            stmt_list_append(&body, parse_statement(g));
        }
        if (g->recovery.is_halted)
            glsl_resume(g, 0);
        if (cases.last)
            cases.last->body = body.first;
    }

    /* Versions of the specifications have gone back and forth on this. */
    uint32_t version = g->dialect.version;
    bool is_error = g->dialect.is_es ? version != 310 : version <= 430 || version >= 460;
    if (ends_with_label)
        (is_error ? error_at : warning_at)(g->cx, cases.last->loc, E_CONTROL_FLOW,
                                           "the last label of a switch needs a statement after it");
    return cases.first;
}

/* switch: "switch" "(" expression ")" "{" (case | statement)* "}" */
static Stmt *parse_switch(Glsl *g)
{
    Stmt *stmt = begin_stmt(g, STMT_SWITCH);
    stmt->expr = parse_parenthesized(g);
    Switch owner = {.type = stmt->expr->type};
    if (!is_poison(stmt->expr) && (owner.type->kind != TYPE_SCALAR || !is_made_of(owner.type, INTEGER_SCALARS))) {
        error_at(g->cx, stmt->loc, E_TYPE, "a switch needs an integer, not '%s'", glsl_type_name(g, owner.type));
        owner.type = POISON_TYPE;
    }
    glsl_expect(g, TOK_LEFT_BRACE);
    glsl_enter_scope(g);
    g->body.switch_depth++;
    g->body.branch_depth++;
    stmt->body = parse_cases(g, &owner);
    g->body.branch_depth--;
    g->body.switch_depth--;
    glsl_leave_scope(g);
    glsl_expect(g, TOK_RIGHT_BRACE);
    return stmt;
}

/* return: "return" expression? ";" */
static Stmt *parse_return(Glsl *g)
{
    const Function *function = g->body.function;
    Stmt *stmt = begin_stmt(g, STMT_RETURN);
    Expr *value = glsl_at(g, TOK_SEMICOLON) ? NULL : glsl_read(g, glsl_parse_expression(g));
    g->body.has_returned = true;
    if (value && function->result != VOID_TYPE)
        stmt->expr = glsl_convert(g, value, function->result, stmt->loc, "as this function's result");
    else if (value && !is_poison(value))
        error_at(g->cx, stmt->loc, E_TYPE, "'%s' is 'void', so it cannot return a value", function->name->text);
    else if (!value && function->result->kind > TYPE_VOID)
        error_at(g->cx, stmt->loc, E_TYPE, "'%s' must return a value", function->name->text);
    glsl_expect(g, TOK_SEMICOLON);
    return stmt;
}

static Stmt *parse_jump(Glsl *g, StmtKind kind, bool has_target, const char *where)
{
    if (!has_target)
        error_at(g->cx, g->token.loc, E_CONTROL_FLOW, "'%s' must be inside %s", g->token.name->text, where);
    Stmt *stmt = begin_stmt(g, kind);
    glsl_expect(g, TOK_SEMICOLON);
    return stmt;
}

/* From SPIR-V 1.6, which deprecates OpKill, a discarded invocation goes on as a helper, so derivatives stay right. */
static Stmt *parse_discard(Glsl *g)
{
    SpvOp op = SpvOpKill;
    if (g->keyword == KEYWORD_TERMINATOR)
        op = g->payload;
    else if (g->keyword == KEYWORD_DEMOTE)
        op = SpvOpDemoteToHelperInvocation;
    if (op == SpvOpKill && g->options->spirv_version >= SPRY_SPIRV_1_6)
        op = g->options->glsl.discard_terminates ? SpvOpTerminateInvocation : SpvOpDemoteToHelperInvocation;
    bool is_for_rays = op == SpvOpTerminateRayKHR || op == SpvOpIgnoreIntersectionKHR;
    glsl_need_stage(g, is_for_rays ? ANY_HIT : FRAGMENT, g->token.loc, g->token.name->text);
    Stmt *stmt = parse_jump(g, STMT_TERMINATE, true, NULL);
    stmt->terminator = op;
    if (op != SpvOpDemoteToHelperInvocation)
        return stmt;
    return new_stmt(g, STMT_EXPR, stmt->loc, build_instruction(g->tree, stmt->loc, op, VOID_TYPE, NULL, 0));
}

static Stmt *parse_keyword_statement(Glsl *g)
{
    switch (g->keyword) {
    case KEYWORD_IF: return parse_if(g);
    case KEYWORD_SWITCH: return parse_switch(g);
    case KEYWORD_WHILE: return parse_while(g);
    case KEYWORD_DO: return parse_do(g);
    case KEYWORD_FOR: return parse_for(g);
    case KEYWORD_RETURN: return parse_return(g);
    case KEYWORD_DISCARD:
    case KEYWORD_DEMOTE:
    case KEYWORD_TERMINATOR: return parse_discard(g);
    case KEYWORD_BREAK:
        return parse_jump(g, STMT_BREAK, g->body.loop_depth || g->body.switch_depth, "a loop or a switch");
    case KEYWORD_CONTINUE: return parse_jump(g, STMT_CONTINUE, g->body.loop_depth, "a loop");
    case KEYWORD_CASE:
    case KEYWORD_DEFAULT:
        error_at(g->cx, g->token.loc, E_CONTROL_FLOW, "'%s' must be directly inside a switch", g->token.name->text);
        parse_case(g, &(Switch){.type = POISON_TYPE});
        return NULL;
    default: return parse_simple_statement(g);
    }
}

static Stmt *parse_statement(Glsl *g)
{
    recovery_nest(&g->recovery);
    recovery_begin_statement(&g->recovery);
    Attributes attributes = {0};
    if (glsl_at(g, TOK_LEFT_BRACKET))
        glsl_parse_attributes(g, &attributes);
    Stmt *stmt = glsl_at(g, TOK_LEFT_BRACE) ? parse_scoped(g) : parse_keyword_statement(g);
    if (attributes.count)
        glsl_attribute_statement(g, attributes, stmt);
    recovery_unnest(&g->recovery);
    return stmt;
}
