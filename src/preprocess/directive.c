/* Tells directives apart, and obeys those too small for a file of their own. */
#include "preprocess/internal.h"

void pp_abandon_directive(Preprocessor *pp)
{
    pp_drop_expansions(pp);
    lexer_skip_line(&pp->input.lexer);
}

void pp_end_directive_at(Preprocessor *pp, const Token *directive, const Token *next)
{
    if (next->kind != TOK_END)
        (pp->host->rules.extra_tokens_fail ? error_at : warning_at)(
            pp->cx, next->loc, E_PREPROCESSOR, "unexpected '%s' after a complete '#%s'", token_spelling(pp->cx, next),
            directive->name->text);
    pp_abandon_directive(pp);
}

void pp_end_directive(Preprocessor *pp, const Token *directive)
{
    Token next;
    lexer_next(&pp->input.lexer, &next);
    pp_end_directive_at(pp, directive, &next);
}

void pp_report_expected(Preprocessor *pp, const char *what, const Token *found)
{
    if (found->kind == TOK_END)
        error_at(pp->cx, found->loc, E_PREPROCESSOR, "expected %s before the end of the line", what);
    else
        error_at(pp->cx, found->loc, E_PREPROCESSOR, "expected %s, not '%s'", what, token_spelling(pp->cx, found));
}

bool pp_read_macro_name(Preprocessor *pp, Token *name)
{
    lexer_next(&pp->input.lexer, name);
    if (name->kind == TOK_NAME)
        return true;
    pp_report_expected(pp, "a macro's name", name);
    pp_abandon_directive(pp);
    return false;
}

/* Leaves the rest of the directive, unexpanded, in `pp->line`. */
static void read_directive_line(Preprocessor *pp)
{
    pp->line.count = 0;
    lexer_read_line(&pp->input.lexer, &pp->line);
    lexer_skip_line(&pp->input.lexer);
}

static void run_message_directive(Preprocessor *pp, const Token *directive)
{
    read_directive_line(pp);
    Text message = {.cx = pp->cx};
    FOR_EACH (const Token, token, pp->line) {
        text_add_spaces(&message, token == pp->line.items || (token->flags & TOKEN_AFTER_SPACE));
        text_add_bytes(&message, token_text(token), token->length);
    }
    (name_is(directive->name, "error") ? error_at : warning_at)(pp->cx, directive->loc, E_PREPROCESSOR, "#%s%s",
                                                                directive->name->text, text_string(&message));
}

/* file: string | expression */
static bool read_line_directive_file(Preprocessor *pp, Token *token)
{
    Input *input = &pp->input;
    if (token->kind == TOK_STRING) {
        pp_require(pp, PREPROCESS_FILE_NAMES, token->loc);
        input->file_name = arena_copy_text(&pp->cx->arena, token->text + 1, token->length - 2U);
        input->file_number = NULL;
        pp_read_expanded(pp, token);
        return true;
    }
    int64_t number;
    if (!pp_evaluate(pp, token, &number))
        return false;
    input->file_name = NULL;
    input->file_number = format_text(pp->cx, "%lld", (long long)number);
    return true;
}

/* "#line" expression file? */
static void run_line_directive(Preprocessor *pp, const Token *directive)
{
    Token token;
    int64_t line;
    pp_read_expanded(pp, &token);
    bool is_valid = pp_evaluate(pp, &token, &line);
    bool has_file = token.kind != TOK_END;
    if (!is_valid || (has_file && !read_line_directive_file(pp, &token))) {
        pp_abandon_directive(pp);
        return;
    }
    pp_end_directive_at(pp, directive, &token);

    Input *input = &pp->input;
    const char *name = input->file_number ? input->file_number : input->file_name;
    source_mark_line(pp->cx, input->source, lexer_loc(&input->lexer),
                     (uint32_t)line + !pp->host->rules.line_names_next_line, name ? name : input->source->name);
    pp_print_position(pp, directive->loc, has_file);
}

static bool is_pragma_once(const Token *directive, const Tokens *line)
{
    return name_is(directive->name, "pragma") && line->count == 1 && line->items[0].kind == TOK_NAME &&
           name_is(line->items[0].name, "once");
}

static void run_other_directive(Preprocessor *pp, const Token *directive)
{
    if (pp->host->rules.forgives_like_c && name_is(directive->name, "warning")) {
        run_message_directive(pp, directive);
        return;
    }
    read_directive_line(pp);
    bool is_once = is_pragma_once(directive, &pp->line);
    if (is_once)
        pp_mark_once(pp);
    else if (!pp->host->directive(pp->host->self, directive, pp->line.items, pp->line.count))
        error_at(pp->cx, directive->loc, E_PREPROCESSOR, "unknown directive '#%s'", directive->name->text);
    if (!is_once || !pp->host->rules.prints_like_c)
        pp_print_directive(pp, directive, &pp->line);
}

static void run_named_directive(Preprocessor *pp, const Token *directive, Loc hash)
{
    switch (pp_directive_kind(directive->name)) {
    case DIRECTIVE_DEFINE: pp_define(pp); break;
    case DIRECTIVE_UNDEF: pp_undefine(pp, directive); break;
    case DIRECTIVE_IF: pp_if(pp, directive); break;
    case DIRECTIVE_IFDEF: pp_ifdef(pp, directive); break;
    case DIRECTIVE_IFNDEF: pp_ifndef(pp, directive, hash); break;
    case DIRECTIVE_ELIF:
    case DIRECTIVE_ELSE: pp_else_or_elif(pp, directive); break;
    case DIRECTIVE_ENDIF: pp_endif(pp, directive); break;
    case DIRECTIVE_INCLUDE: pp_include(pp, directive); break;
    case DIRECTIVE_LINE: run_line_directive(pp, directive); break;
    case DIRECTIVE_ERROR: run_message_directive(pp, directive); break;
    case DIRECTIVE_OTHER: run_other_directive(pp, directive); break;
    }
}

DirectiveKind pp_directive_kind(const Name *name)
{
    static const char spellings[DIRECTIVE_OTHER][8] = {
        [DIRECTIVE_DEFINE] = "define", [DIRECTIVE_UNDEF] = "undef",   [DIRECTIVE_IF] = "if",
        [DIRECTIVE_IFDEF] = "ifdef",   [DIRECTIVE_IFNDEF] = "ifndef", [DIRECTIVE_ELIF] = "elif",
        [DIRECTIVE_ELSE] = "else",     [DIRECTIVE_ENDIF] = "endif",   [DIRECTIVE_INCLUDE] = "include",
        [DIRECTIVE_LINE] = "line",     [DIRECTIVE_ERROR] = "error",
    };
    for (int kind = 0; kind < DIRECTIVE_OTHER; kind++)
        if (spellings[kind][0] == name->text[0] && name_is(name, spellings[kind]))
            return (DirectiveKind)kind;
    return DIRECTIVE_OTHER;
}

void pp_run_directive(Preprocessor *pp, const Token *hash)
{
    if (pp->in_arguments)
        pp_require(pp, PREPROCESS_DIRECTIVES_IN_ARGUMENTS, hash->loc);

    Token directive;
    pp->input.lexer.in_directive = true;
    lexer_next(&pp->input.lexer, &directive);
    if (directive.kind == TOK_NAME) {
        run_named_directive(pp, &directive, hash->loc);
        return;
    }
    if (directive.kind != TOK_END)
        pp_report_expected(pp, "a directive's name", &directive);
    pp_abandon_directive(pp);
}
