/* The parser's view of the tokens. */
#ifndef SPRY_GLSL_PARSE_TOKENS_H
#define SPRY_GLSL_PARSE_TOKENS_H

#include "glsl/state.h"

/* tokens.c */

void glsl_advance(Glsl *g);
const Token *glsl_peek(Glsl *g);

Loc glsl_expect(Glsl *g, TokenKind kind);

/* NULL after an error. */
Name *glsl_expect_name(Glsl *g, const char *what);

extern const ParserHooks glsl_parser_hooks;

/* After a syntax error, skips to the next statement or declaration. `open_braces` is as it was at this one's start. */
void glsl_resume(Glsl *g, uint32_t open_braces);

static inline void glsl_expected(Glsl *g, const char *what)
{
    recovery_expected(&g->recovery, what);
}

static inline bool glsl_at(const Glsl *g, TokenKind kind)
{
    return g->token.kind == kind;
}

static inline bool glsl_at_identifier(const Glsl *g)
{
    return glsl_at(g, TOK_NAME) && !g->keyword;
}

static inline bool glsl_take(Glsl *g, TokenKind kind)
{
    if (!glsl_at(g, kind))
        return false;
    glsl_advance(g);
    return true;
}

#endif
