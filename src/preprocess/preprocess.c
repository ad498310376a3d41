#include "preprocess/internal.h"

Loc preprocess_peek_directive(Context *cx, const Source *source, const char *name, const Token **tokens,
                              uint32_t *count)
{
    *tokens = NULL;
    *count = 0;
    Lexer lexer = lexer_new(cx, source, NULL);
    Token token;
    lexer_next(&lexer, &token);
    if (token.kind != TOK_HASH)
        return NO_LOC;
    lexer.in_directive = true;
    lexer_next(&lexer, &token);
    if (token.kind != TOK_NAME || !name_is(token.name, name))
        return NO_LOC;

    Tokens line = {0};
    lexer_read_line(&lexer, &line);
    *tokens = line.items;
    *count = line.count;
    return token.loc;
}

Preprocessor *preprocessor_new(Context *cx, const spry_options *options, Source *source, PreprocessHost *host)
{
    Preprocessor *pp = NEW(cx, Preprocessor);
    pp->cx = pp->spelling.cx = cx;
    pp->host = host;
    pp->options = options;
    pp->main_source = source;
    pp_define_builtins(pp);
    pp_open_inputs(pp);
    return pp;
}

void pp_report_stray(Preprocessor *pp, const Token *token)
{
    unsigned char first = (unsigned char)*token_text(token);
    if (first == '#')
        error_at(pp->cx, token->loc, E_PREPROCESSOR, "'#' can only start a directive, at the beginning of a line");
    else if (first == '"')
        error_at(pp->cx, token->loc, E_SYNTAX, "this string is not closed on its line");
    else if (first == '\'')
        error_at(pp->cx, token->loc, E_SYNTAX,
                 pp->host->rules.has_odd_literals ? "this character literal is not closed after one character"
                                                  : "character literals are not supported");
    else if (first == '\\')
        error_at(pp->cx, token->loc, E_SYNTAX, "a backslash can only continue a line, as its very last character");
    else if (first > ' ' && first <= '~')
        error_at(pp->cx, token->loc, E_SYNTAX, "unexpected character '%c'", first);
    else
        error_at(pp->cx, token->loc, E_SYNTAX, "unexpected byte 0x%02X; only comments may hold such characters", first);
}

static bool is_odd_literal(const Preprocessor *pp, const Token *token)
{
    bool is_character = token->kind == TOK_STRAY && token->text[0] == '\'' && token->length > 1;
    bool may_be_infinity = token->kind == TOK_HASH && !(token->flags & TOKEN_AFTER_SPACE);
    return pp->host->rules.has_odd_literals && (is_character || may_be_infinity);
}

static void read_first_token(Preprocessor *pp, Token *token)
{
    if (pp->held.kind == TOK_END)
        pp_read_unexpanded(pp, token);
    else
        *token = pp->held;
    pp->held.kind = TOK_END;
    for (pp_expand(pp, token); pp_is_stray(token) && !is_odd_literal(pp, token); pp_read_expanded(pp, token))
        pp_report_stray(pp, token);
}

uint32_t preprocessor_read(Preprocessor *pp, Token *tokens, uint32_t room)
{
    read_first_token(pp, tokens);
    if (tokens->kind == TOK_END)
        return 1;
    Token *run = pp_read_expansion_run(pp, tokens + 1, tokens + room);
    Token *end = pp->expansions.count ? run : lexer_read_run(&pp->input.lexer, run, tokens + room);
    if (end != run && pp_names_macro(end - 1))
        pp->held = *--end;
    return (uint32_t)(end - tokens);
}
