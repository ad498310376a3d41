/* Statements. Each parsing function returns a list of them, which may be empty. */
#include "front/case_labels.h"
#include "hlsl/declarations.h"

static Stmt *parse_hlsl_statement(Hlsl *h);

/* Consumes the keyword that starts a statement. */
static Stmt *start_statement(Hlsl *h, StmtKind kind)
{
    Stmt *stmt = tree_new_stmt(h->tree, kind, h->at.token.loc, NULL);
    hlsl_advance(h);
    return stmt;
}

static Stmt *statement_or_recovery(Hlsl *h)
{
    uint32_t start = hlsl_begin_statement(h);
    Stmt *stmt = parse_hlsl_statement(h);
    if (h->recovery.is_halted)
        hlsl_resume(h, start);
    return stmt;
}

static Stmt *block_of(Hlsl *h, Loc loc, Stmt *first)
{
    Stmt *block = tree_new_stmt(h->tree, STMT_BLOCK, loc, NULL);
    block->body = first;
    return block;
}

Stmt *hlsl_parse_block(Hlsl *h)
{
    StmtList list = {0};
    Loc loc = hlsl_expect(h, TOK_LEFT_BRACE);
    while (!hlsl_at(h, TOK_RIGHT_BRACE) && !hlsl_at(h, TOK_END))
        stmt_list_append(&list, statement_or_recovery(h));
    if (hlsl_at(h, TOK_END)) {
        hlsl_expected(h, "'}'");
        note_at(h->cx, loc, "to close this '{'");
    }
    hlsl_advance(h);
    return block_of(h, loc, list.first);
}

static Stmt *parse_substatement(Hlsl *h)
{
    hlsl_enter_block(h);
    Stmt *stmt = hlsl_at(h, TOK_LEFT_BRACE) ? hlsl_parse_block(h) : parse_hlsl_statement(h);
    hlsl_leave_scope(h);
    return stmt;
}

/* Reads up to the first declarator, if a declaration of variables starts here; otherwise nothing. */
static bool try_declaration_head(Hlsl *h, Declared *base)
{
    if (hlsl_at_modifier(h) || h->at.word == WORD_STRUCT || h->at.word == WORD_ENUM || h->at.word == WORD_TYPENAME) {
        hlsl_parse_modifiers(h, base);
    } else if (!hlsl_at_identifier(h) && !hlsl_at(h, TOK_COLON_COLON)) {
        return false;
    } else if (!is_next(h, TOK_NAME) || !hlsl_at_identifier(h)) { /* two names in a row can be nothing else */
        uint32_t start = h->at.position;
        bool may_be_type = hlsl_at(h, TOK_COLON_COLON) || is_next(h, TOK_LESS) || is_next(h, TOK_COLON_COLON);
        bool is_type = may_be_type && hlsl_try_type(h);
        hlsl_seek(h, start);
        if (!is_type)
            return false;
    }
    hlsl_parse_base_type(h, base);
    return true;
}

static Stmt *expression_statement(Hlsl *h, Loc loc)
{
    return tree_new_stmt(h->tree, STMT_EXPR, loc, hlsl_settle(h, hlsl_parse_expression(h)).expr);
}

/* simple: declaration | expression? ";" */
static Stmt *parse_simple(Hlsl *h, const HlslAttribute *attributes)
{
    Declared base = {.attributes = attributes};
    if (try_declaration_head(h, &base))
        return hlsl_parse_declarators(h, &base);
    if (hlsl_at(h, TOK_SEMICOLON) || (h->at.word >= WORD_TYPEDEF && h->at.word < WORD_RESERVED_END))
        return hlsl_parse_declaration(h, attributes);
    if (attributes)
        hlsl_check_site(h, &base, AT_STATEMENT);
    Stmt *stmt = expression_statement(h, h->at.token.loc);
    hlsl_expect(h, TOK_SEMICOLON);
    return stmt;
}

/* condition: expression | modifiers base_type declarator "=" initializer */
static HlslTerm parse_controlling(Hlsl *h)
{
    Declared declared = {0};
    if (!try_declaration_head(h, &declared))
        return hlsl_parse_expression(h);
    hlsl_parse_declarator(h, &declared, true);
    if (!hlsl_at(h, TOK_EQUAL)) {
        hlsl_expected(h, "'='");
        return hlsl_poison(h, declared.loc);
    }
    const Stmt *first = hlsl_declare_variable(h, &declared);
    const Entity *entity = hlsl_find(h, declared.name);
    HlslTerm variable = entity ? hlsl_entity_term(h, entity, declared.loc) : hlsl_poison(h, declared.loc);
    if (first && first->kind == STMT_DECLARE)
        variable.expr = build_assign(h->tree, declared.loc, OP_NONE, variable.expr, first->expr);
    return variable;
}

static Expr *parse_condition(Hlsl *h)
{
    HlslTerm condition = parse_controlling(h);
    if (is_arithmetic(condition.type) && condition.type->leaves > 1)
        return hlsl_error(h, condition.expr->loc, E_TYPE,
                          "a condition must be a scalar, not '%s'; any() or all() makes one",
                          hlsl_type_name(h, condition.type))
            .expr;
    return hlsl_convert(h, condition, hlsl_scalar(h, OF_BOOL)).expr;
}

static Expr *parse_condition_in_parentheses(Hlsl *h)
{
    hlsl_expect(h, TOK_LEFT_PAREN);
    Expr *condition = parse_condition(h);
    hlsl_expect(h, TOK_RIGHT_PAREN);
    return condition;
}

static uint32_t selection_hints(const HlslAttribute *attributes)
{
    if (hlsl_attribute(attributes, ATTR_FLATTEN))
        return SpvSelectionControlFlattenMask;
    return hlsl_attribute(attributes, ATTR_BRANCH) ? SpvSelectionControlDontFlattenMask : 0;
}

/* A branch that a constant rules out is dropped, so it may do what the stage cannot. */
static Stmt *parse_branch(Hlsl *h, const Expr *condition, bool is_taken_if)
{
    HlslRoutine *routine = h->body.routine;
    uint32_t needs = routine->needs.count;
    uint32_t calls = routine->function->calls.count;
    Stmt *branch = parse_substatement(h);
    if (condition->kind != EXPR_CONSTANT || condition->constant->values[0].u == is_taken_if)
        return branch;
    routine->needs.count = needs;
    routine->function->calls.count = calls;
    return NULL;
}

/* if: "if" "(" condition ")" statement ("else" statement)?   An else-if chain is read in a loop. */
static Stmt *parse_selection(Hlsl *h, const HlslAttribute *attributes)
{
    Stmt *first = NULL;
    Stmt *stmt = NULL;
    bool has_else;
    hlsl_enter_block(h);
    do {
        Stmt **link = stmt ? &stmt->other : &first;
        stmt = *link = start_statement(h, STMT_IF);
        stmt->hints = selection_hints(attributes);
        stmt->expr = parse_condition_in_parentheses(h);
        stmt->body = parse_branch(h, stmt->expr, true);
        has_else = hlsl_take_word(h, WORD_ELSE);
    } while (has_else && h->at.word == WORD_IF);
    if (has_else)
        stmt->other = parse_branch(h, stmt->expr, false);
    hlsl_leave_scope(h);
    return first;
}

static Stmt *start_loop(Hlsl *h, const HlslAttribute *attributes)
{
    Stmt *loop = start_statement(h, STMT_LOOP);
    if (hlsl_attribute(attributes, ATTR_UNROLL))
        loop->hints = SpvLoopControlUnrollMask;
    else if (hlsl_attribute(attributes, ATTR_LOOP) || hlsl_attribute(attributes, ATTR_FAST_OPT))
        loop->hints = SpvLoopControlDontUnrollMask;
    return loop;
}

static void parse_repeated(Hlsl *h, Stmt *loop)
{
    h->body.loop_depth++;
    loop->body = parse_substatement(h);
    h->body.loop_depth--;
}

/* while: "while" "(" condition ")" statement */
static Stmt *parse_while_loop(Hlsl *h, Stmt *loop)
{
    hlsl_enter_block(h);
    loop->expr = parse_condition_in_parentheses(h);
    parse_repeated(h, loop);
    hlsl_leave_scope(h);
    return loop;
}

/* do: "do" statement "while" "(" condition ")" ";" */
static Stmt *parse_do_loop(Hlsl *h, Stmt *loop)
{
    loop->tests_last = true;
    parse_repeated(h, loop);
    if (!hlsl_take_word(h, WORD_WHILE))
        hlsl_expected(h, "'while'");
    loop->expr = parse_condition_in_parentheses(h);
    hlsl_expect(h, TOK_SEMICOLON);
    return loop;
}

/* for: "for" "(" simple condition? ";" expression? ")" statement */
static Stmt *parse_for_loop(Hlsl *h, Stmt *loop)
{
    StmtList list = {0};
    NameScope *outer = h->scope;
    h->body.allows_redeclaration = h->rules.leaks_loop_variables;
    if (!h->body.allows_redeclaration)
        hlsl_enter_block(h);
    h->recovery.is_in_loop_header = true;
    hlsl_expect(h, TOK_LEFT_PAREN);
    stmt_list_append(&list, parse_simple(h, NULL));
    h->body.allows_redeclaration = false;
    loop->expr = hlsl_at(h, TOK_SEMICOLON) ? NULL : parse_condition(h);
    hlsl_expect(h, TOK_SEMICOLON);
    if (!hlsl_at(h, TOK_RIGHT_PAREN))
        loop->other = expression_statement(h, loop->loc);
    hlsl_expect(h, TOK_RIGHT_PAREN);
    h->recovery.is_in_loop_header = h->recovery.is_halted;
    parse_repeated(h, loop);
    h->scope = outer;
    stmt_list_append(&list, loop);
    return block_of(h, loop->loc, list.first);
}

typedef struct Labels {
    const HlslType *type;
    CaseLabels seen;
} Labels;

/* label: "case" expression ":" | "default" ":" */
static Stmt *parse_label(Hlsl *h, Labels *labels)
{
    bool is_default = h->at.word == WORD_DEFAULT;
    Stmt *arm = start_statement(h, STMT_CASE);
    if (!is_default)
        arm->expr = hlsl_convert(h, hlsl_parse_conditional(h), labels->type).expr;
    if (arm->expr && arm->expr->kind != EXPR_CONSTANT && !is_poison(arm->expr))
        error_at(h->cx, arm->loc, E_CONSTANT, "a case label must be a constant");
    case_labels_add(h->cx, &labels->seen, arm->expr, arm->loc);
    hlsl_expect(h, TOK_COLON);
    return arm;
}

static bool is_at_label(const Hlsl *h)
{
    return h->at.word == WORD_CASE || h->at.word == WORD_DEFAULT;
}

static bool is_at_labelled_block(const Hlsl *h)
{
    const Token *next = token_at(h, h->at.position + 1);
    WordKind word = next->kind == TOK_NAME ? hlsl_word(next->name).kind : WORD_NONE;
    return hlsl_at(h, TOK_LEFT_BRACE) && (word == WORD_CASE || word == WORD_DEFAULT);
}

/* cases: "{" (label | cases | statement)* "}"   What comes before the first label never runs. */
static void parse_arms(Hlsl *h, Labels *labels, StmtList *arms, StmtList *body)
{
    recovery_nest(&h->recovery);
    hlsl_enter_block(h);
    hlsl_expect(h, TOK_LEFT_BRACE);
    while (!hlsl_at(h, TOK_RIGHT_BRACE) && !hlsl_at(h, TOK_END)) {
        if (is_at_label(h)) {
            stmt_list_append(arms, parse_label(h, labels));
            *body = (StmtList){0};
        } else if (is_at_labelled_block(h)) {
            parse_arms(h, labels, arms, body);
        } else {
            stmt_list_append(body, statement_or_recovery(h));
        }
        if (arms->last)
            arms->last->body = body->first;
    }
    hlsl_expect(h, TOK_RIGHT_BRACE);
    hlsl_leave_scope(h);
    recovery_unnest(&h->recovery);
}

static HlslTerm switch_selector(Hlsl *h, HlslTerm selector, Loc loc)
{
    selector = hlsl_settle(h, selector);
    if (hlsl_is_poison(selector))
        return selector;
    if (!is_arithmetic(selector.type) || selector.type->leaves > 1)
        return hlsl_error(h, loc, E_TYPE, "a switch needs an integer, not '%s'", hlsl_type_name(h, selector.type));
    bool is_integer = is_made_of(selector.type->core, INTEGER_SCALARS);
    return hlsl_convert(h, selector, hlsl_scalar(h, is_integer ? selector.type->element : OF_INT));
}

/* switch: "switch" "(" condition ")" cases */
static Stmt *parse_multiway(Hlsl *h, const HlslAttribute *attributes)
{
    Stmt *stmt = start_statement(h, STMT_SWITCH);
    stmt->hints = selection_hints(attributes);
    hlsl_enter_block(h);
    hlsl_expect(h, TOK_LEFT_PAREN);
    HlslTerm selector = switch_selector(h, parse_controlling(h), stmt->loc);
    hlsl_expect(h, TOK_RIGHT_PAREN);
    StmtList arms = {0};
    h->body.switch_depth++;
    parse_arms(h, &(Labels){selector.type}, &arms, &(StmtList){0});
    h->body.switch_depth--;
    hlsl_leave_scope(h);
    stmt->expr = selector.expr;
    stmt->body = arms.first;
    return stmt;
}

/* return: "return" initializer? ";" */
static Stmt *parse_result(Hlsl *h)
{
    const Declared *routine = &h->body.routine->declared;
    Stmt *stmt = start_statement(h, STMT_RETURN);
    if (hlsl_at(h, TOK_SEMICOLON)) {
        if (routine->type->form > FORM_VOID)
            error_at(h->cx, stmt->loc, E_TYPE, "'%s' must return a value", routine->name->text);
    } else if (routine->type->form != FORM_VOID) {
        stmt->expr = hlsl_at(h, TOK_LEFT_BRACE) ? hlsl_parse_initializer(h, routine->type).expr
                                                : hlsl_convert(h, hlsl_parse_expression(h), routine->type).expr;
    } else {
        HlslTerm value = hlsl_parse_expression(h);
        if (value.type->form > FORM_VOID)
            error_at(h->cx, stmt->loc, E_TYPE, "'%s' is 'void', so it cannot return a value", routine->name->text);
        stmt->expr = value.expr;
    }
    hlsl_expect(h, TOK_SEMICOLON);
    return stmt;
}

static Stmt *parse_leave(Hlsl *h, StmtKind kind, bool has_target, const char *where)
{
    if (!has_target)
        error_at(h->cx, h->at.token.loc, E_CONTROL_FLOW, "'%s' must be inside %s", h->at.token.name->text, where);
    Stmt *stmt = start_statement(h, kind);
    hlsl_expect(h, TOK_SEMICOLON);
    return stmt;
}

/* A discarded pixel goes on as a helper, as in Direct3D, if the target or an extension that is asked for allows. */
Expr *hlsl_discard(Hlsl *h, Loc loc)
{
    bool is_asked_for =
        h->tree->allowed_extensions.count && tree_allows_extension(h->tree, "SPV_EXT_demote_to_helper_invocation");
    bool demotes = is_asked_for || h->options->spirv_version >= SPRY_SPIRV_1_6;
    return build_instruction(h->tree, loc, demotes ? SpvOpDemoteToHelperInvocation : SpvOpKill, VOID_TYPE, NULL, 0);
}

static Stmt *parse_pixel_discard(Hlsl *h)
{
    Stmt *stmt = parse_leave(h, STMT_TERMINATE, true, NULL);
    Expr *instruction = hlsl_discard(h, stmt->loc);
    hlsl_limit_stages(h, FRAGMENT, stmt->loc, "discard");
    stmt->terminator = SpvOpKill;
    return instruction->op == SpvOpKill ? stmt : tree_new_stmt(h->tree, STMT_EXPR, stmt->loc, instruction);
}

static Stmt *parse_attributed(Hlsl *h, const HlslAttribute *attributes)
{
    if (attributes && (hlsl_at(h, TOK_LEFT_BRACE) || (h->at.word >= WORD_IF && h->at.word <= WORD_DISCARD)))
        hlsl_check_site(h, &(Declared){.attributes = attributes}, AT_STATEMENT);
    switch (h->at.word) {
    case WORD_IF: return parse_selection(h, attributes);
    case WORD_SWITCH: return parse_multiway(h, attributes);
    case WORD_WHILE: return parse_while_loop(h, start_loop(h, attributes));
    case WORD_DO: return parse_do_loop(h, start_loop(h, attributes));
    case WORD_FOR: return parse_for_loop(h, start_loop(h, attributes));
    case WORD_RETURN: return parse_result(h);
    case WORD_DISCARD: return parse_pixel_discard(h);
    case WORD_BREAK:
        return parse_leave(h, STMT_BREAK, h->body.loop_depth || h->body.switch_depth, "a loop or a switch");
    case WORD_CONTINUE: return parse_leave(h, STMT_CONTINUE, h->body.loop_depth, "a loop");
    case WORD_CASE:
    case WORD_DEFAULT:
        error_at(h->cx, h->at.token.loc, E_CONTROL_FLOW, "'%s' must be directly inside a switch",
                 h->at.token.name->text);
        parse_label(h, &(Labels){&hlsl_poison_type});
        return NULL;
    default: return hlsl_at(h, TOK_LEFT_BRACE) ? parse_substatement(h) : parse_simple(h, attributes);
    }
}

static Stmt *parse_hlsl_statement(Hlsl *h)
{
    recovery_nest(&h->recovery);
    Stmt *stmt = parse_attributed(h, hlsl_parse_attributes(h, NULL));
    recovery_unnest(&h->recovery);
    return stmt;
}
