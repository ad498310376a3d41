/* The parser's view of the tokens. */
#ifndef SPRY_GLSL_TOKENS_H
#define SPRY_GLSL_TOKENS_H

#include "glsl/state.h"

/* tokens.c */

void glsl_advance(Glsl *g);
const Token *glsl_peek(Glsl *g);

/* Reports what was expected here. Everything then reads as the end of the source, until glsl_recover. */
void glsl_expected(Glsl *g, const char *what);
void glsl_stumble(Glsl *g);

/* After a syntax error, skips to the next statement or declaration. `open_braces` is as it was at this one's start. */
void glsl_recover(Glsl *g, uint32_t open_braces);

Loc glsl_expect(Glsl *g, TokenKind kind);

/* NULL after an error. */
Name *glsl_expect_identifier(Glsl *g, const char *what);

/* Guards each recursion of the parser. */
void glsl_nest(Glsl *g);

static inline void glsl_unnest(Glsl *g)
{
    g->nesting--;
}

static inline bool at(const Glsl *g, TokenKind kind)
{
    return g->token.kind == kind;
}

static inline bool at_identifier(const Glsl *g)
{
    return at(g, TOK_NAME) && !g->keyword;
}

static inline bool accept(Glsl *g, TokenKind kind)
{
    if (!at(g, kind))
        return false;
    glsl_advance(g);
    return true;
}

static inline bool has_stumbled(const Glsl *g)
{
    return g->cx->diagnostics.is_muted;
}

static inline void glsl_begin_statement(Glsl *g)
{
    g->errors_before_statement = g->cx->diagnostics.error_count;
}

#endif
