/* The parser's view of the tokens. They are read as they are needed, since directives change what the words mean. */
#include "glsl/check/telling.h"
#include "glsl/front.h"

#include "front/glimpse.h"

static void classify_token(Glsl *g)
{
    g->keyword = KEYWORD_NONE;
    if (g->token.kind == TOK_NAME && g->token.name->keyword)
        glsl_classify_keyword(g);
}

static NO_INLINE void read_ahead(Glsl *g)
{
    g->ahead_end = g->ahead + preprocessor_read(g->pp, g->ahead, TOKENS_AHEAD);
    g->next = g->ahead;
}

static inline void take_next_token(Glsl *g)
{
    g->previous = g->token;
    g->token = *g->next++;
    classify_token(g);
}

/* Out of line so that glsl_advance makes only tail calls, and saves no registers. */
static NO_INLINE void read_ahead_and_advance(Glsl *g)
{
    read_ahead(g);
    take_next_token(g);
}

void glsl_advance(Glsl *g)
{
    if (UNLIKELY(g->recovery.is_halted))
        return;
    if (UNLIKELY(g->next == g->ahead_end))
        read_ahead_and_advance(g);
    else
        take_next_token(g);
}

const Token *glsl_peek(Glsl *g)
{
    if (g->recovery.is_halted)
        return &g->token;
    if (g->next == g->ahead_end)
        read_ahead(g);
    return g->next;
}

Loc glsl_expect(Glsl *g, TokenKind kind)
{
    Loc loc = g->token.loc;
    if (!glsl_take(g, kind))
        recovery_missing(&g->recovery, punctuator_spelling(kind));
    return loc;
}

Name *glsl_expect_name(Glsl *g, const char *what)
{
    if (!glsl_at_identifier(g)) {
        glsl_expected(g, what);
        return NULL;
    }
    Name *name = g->token.name;
    glsl_advance(g);
    return name;
}

/* Recovery */

static Glimpse look(void *parser)
{
    const Glsl *g = parser;
    return glimpse_of_tokens(g->cx, &g->token, &g->previous, g->keyword);
}

static void hide_token(void *parser)
{
    Glsl *g = parser;
    g->hidden_token = g->token;
    g->token.kind = TOK_END;
    g->keyword = KEYWORD_NONE;
}

static void show_token(void *parser)
{
    Glsl *g = parser;
    g->token = g->hidden_token;
    classify_token(g);
}

static void skip_token(void *parser)
{
    Glsl *g = parser;
    Name *name = g->token.name;
    if (hears_names(g->cx) && glsl_at_identifier(g) && g->previous.kind != TOK_DOT)
        glsl_tell_name(g, name, g->token.loc, NULL);
    if (glsl_at_identifier(g) && !name->symbol && !starts_with(name->text, "gl_") &&
        !glsl_has_builtin_function(g, name) && !glsl_has_texture_function(g, name))
        glsl_declare(g, name, SYMBOL_POISON, g->token.loc);
    glsl_advance(g);
}

const ParserHooks glsl_parser_hooks = {look, hide_token, show_token, skip_token};

void glsl_resume(Glsl *g, uint32_t open_braces)
{
    uint32_t unclosed = g->open_braces - open_braces;
    g->open_braces = open_braces;
    g->consumed_type = NULL;
    recovery_resume(&g->recovery, unclosed);
}
