/* The parser's view of the words and tokens. */
#ifndef SPRY_HLSL_PARSE_TOKENS_H
#define SPRY_HLSL_PARSE_TOKENS_H

#include "hlsl/state.h"

/* keywords.c */

void hlsl_introduce_word(Hlsl *h, Name *name);
Word hlsl_word(const Name *name);
const NameIndex *hlsl_word_index(void);
bool hlsl_has_feature(const Name *feature);

/* The name in another case, for the words that ignore it. Only its first `length` characters are kept. */
Name *hlsl_fold_case(Hlsl *h, const Name *name, uint32_t length, bool to_upper);

/* tokens.c */

void hlsl_read_tokens(Hlsl *h);
void hlsl_seek(Hlsl *h, uint32_t position);
void hlsl_advance(Hlsl *h);

Loc hlsl_expect(Hlsl *h, TokenKind kind);
Name *hlsl_expect_name(Hlsl *h, const char *what);

/* Takes one ">" even from a ">>". */
void hlsl_close_angle(Hlsl *h);

/* The position after the token, or after the whole group if it is an opening bracket, brace or parenthesis. */
uint32_t hlsl_past_group(const Hlsl *h, uint32_t position);

/* The same for a "<", as far as it can be told without knowing the names. It stops at a ">>" that also closes
 * something outside. */
uint32_t hlsl_past_angles(const Hlsl *h, uint32_t position);

/* The position after the statement or declaration that starts there. */
uint32_t hlsl_past_statement(const Hlsl *h, uint32_t position);

extern const ParserHooks hlsl_parser_hooks;

/* Gives the position, for hlsl_resume. */
uint32_t hlsl_begin_statement(Hlsl *h);

/* After a syntax error, resumes past the statement or declaration that began at `start`. */
void hlsl_resume(Hlsl *h, uint32_t start);

static inline void hlsl_expected(Hlsl *h, const char *what)
{
    recovery_expected(&h->recovery, what);
}

enum { TOKENS_A_PAGE = 512 };

static inline const Token *token_at(const Hlsl *h, uint32_t position)
{
    position = MIN(position, h->token_count - 1);
    return &h->token_pages.items[position / TOKENS_A_PAGE][position % TOKENS_A_PAGE];
}

/* For a walk: `token` is at `position`, and is not the end. */
static inline const Token *token_after(const Hlsl *h, const Token *token, uint32_t position)
{
    return (position + 1) % TOKENS_A_PAGE ? token + 1 : token_at(h, position + 1);
}

static inline bool hlsl_at(const Hlsl *h, TokenKind kind)
{
    return h->at.token.kind == kind;
}

static inline bool is_next(const Hlsl *h, TokenKind kind)
{
    return (h->at.next != h->at.page_end ? h->at.next : token_at(h, h->at.position + 1))->kind == kind;
}

static inline bool hlsl_at_identifier(const Hlsl *h)
{
    return hlsl_at(h, TOK_NAME) && (!h->at.word || h->at.word > WORD_RESERVED_END);
}

static inline bool is_at_text(const Hlsl *h, const char *text)
{
    return hlsl_at(h, TOK_NAME) && name_is(h->at.token.name, text);
}

static inline bool hlsl_take(Hlsl *h, TokenKind kind)
{
    if (!hlsl_at(h, kind))
        return false;
    hlsl_advance(h);
    return true;
}

static inline bool hlsl_take_word(Hlsl *h, WordKind word)
{
    if (h->at.word != word)
        return false;
    hlsl_advance(h);
    return true;
}

#endif
