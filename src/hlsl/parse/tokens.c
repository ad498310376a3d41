/* The parser's view of the tokens. They are all read first, since templates and methods are parsed out of order. */
#include "hlsl/check/telling.h"
#include "hlsl/front.h"

#include "front/glimpse.h"

static Token *next_free_token(Hlsl *h)
{
    if (h->token_count == h->token_pages.count * TOKENS_A_PAGE)
        PUSH(h->cx, h->token_pages, arena_allocate(&h->cx->arena, TOKENS_A_PAGE * sizeof(Token)));
    return &h->token_pages.items[h->token_count / TOKENS_A_PAGE][h->token_count % TOKENS_A_PAGE];
}

/* From here on, a token's flags hold its WordKind. */
static inline void classify_word(Token *token)
{
    token->flags = (uint8_t)(token->kind == TOK_NAME && token->name->keyword ? hlsl_word(token->name).kind : WORD_NONE);
}

static void add_token(Hlsl *h, Token token)
{
    classify_word(&token);
    *next_free_token(h) = token;
    h->token_count++;
}

/* The lexer reads `1.xxx` as one number. This gives the dot of such a one, or else NULL. */
static inline const char *dot_of_swizzle(const Token *token)
{
    if (token->kind != TOK_NUMBER)
        return NULL;
    for (const char *at = token->text; at < token->text + token->length - 1; at++)
        if (*at == '.')
            return at[1] == 'x' || at[1] == 'r' ? at : NULL;
    return NULL;
}

static NO_INLINE void add_splitting_swizzles(Hlsl *h, const Token *tokens, uint32_t count)
{
    tokens = arena_copy(&h->cx->arena, tokens, count * sizeof *tokens);
    for (const Token *token = tokens; token < tokens + count; token++) {
        const char *dot = dot_of_swizzle(token);
        if (!dot) {
            add_token(h, *token);
            continue;
        }
        uint16_t digits = (uint16_t)(dot - token->text);
        uint16_t letters = (uint16_t)(token->length - digits - 1);
        add_token(h, (Token){.text = token->text, .loc = token->loc, .length = digits, .kind = TOK_NUMBER});
        add_token(h, (Token){.loc = token->loc, .length = 1, .kind = TOK_DOT});
        add_token(h, (Token){.name = name_intern(h->cx, dot + 1, letters), token->loc, letters, TOK_NAME});
    }
}

void hlsl_read_tokens(Hlsl *h)
{
    Token *run;
    do {
        run = next_free_token(h);
        uint32_t count = preprocessor_read(h->pp, run, TOKENS_A_PAGE - h->token_count % TOKENS_A_PAGE);
        uint32_t plain = 0;
        for (; plain < count && !dot_of_swizzle(&run[plain]); plain++)
            classify_word(&run[plain]);
        h->token_count += plain;
        if (plain < count)
            add_splitting_swizzles(h, run + plain, count - plain);
    } while (run->kind != TOK_END);
    hlsl_seek(h, 0);
}

static inline void take_token(Hlsl *h, const Token *token)
{
    h->at.token = *token;
    h->at.word = token->flags;
    h->at.next = token + 1;
}

void hlsl_seek(Hlsl *h, uint32_t position)
{
    if (UNLIKELY(h->recovery.is_halted))
        return;
    position = h->at.position = MIN(position, h->token_count - 1);
    take_token(h, token_at(h, position));
    h->at.page_end = token_at(h, position | (TOKENS_A_PAGE - 1)) + 1;
}

void hlsl_advance(Hlsl *h)
{
    if (UNLIKELY(h->at.next == h->at.page_end || h->recovery.is_halted)) {
        hlsl_seek(h, h->at.position + 1);
        return;
    }
    h->at.position++;
    take_token(h, h->at.next);
}

Loc hlsl_expect(Hlsl *h, TokenKind kind)
{
    Loc loc = h->at.token.loc;
    if (!hlsl_take(h, kind))
        recovery_missing(&h->recovery, punctuator_spelling(kind));
    return loc;
}

Name *hlsl_expect_name(Hlsl *h, const char *what)
{
    if (!hlsl_at_identifier(h)) {
        hlsl_expected(h, what);
        return name_of(h->cx, "");
    }
    Name *name = h->at.token.name;
    hlsl_advance(h);
    return name;
}

void hlsl_close_angle(Hlsl *h)
{
    if (hlsl_at(h, TOK_SHIFT_RIGHT))
        h->at.token.kind = TOK_GREATER;
    else
        hlsl_expect(h, TOK_GREATER);
}

static bool opens_group(uint8_t kind)
{
    return kind == TOK_LEFT_PAREN || kind == TOK_LEFT_BRACKET || kind == TOK_LEFT_BRACE;
}

static bool closes_group(uint8_t kind)
{
    return kind == TOK_RIGHT_PAREN || kind == TOK_RIGHT_BRACKET || kind == TOK_RIGHT_BRACE;
}

/* Between braces only braces count, so that a mistake inside a body stays there. */
static uint32_t past_braces(const Hlsl *h, uint32_t position)
{
    uint32_t depth = 0;
    for (const Token *token = token_at(h, position); token->kind != TOK_END;
         token = token_after(h, token, position++)) {
        depth += token->kind == TOK_LEFT_BRACE;
        if (token->kind == TOK_RIGHT_BRACE && !--depth)
            return position + 1;
    }
    return position;
}

uint32_t hlsl_past_group(const Hlsl *h, uint32_t position)
{
    if (token_at(h, position)->kind == TOK_LEFT_BRACE)
        return past_braces(h, position);
    int depth = 0;
    do {
        uint8_t kind = token_at(h, position)->kind;
        if (kind == TOK_END)
            break;
        depth += opens_group(kind) - closes_group(kind);
        position++;
    } while (depth > 0);
    return position;
}

uint32_t hlsl_past_angles(const Hlsl *h, uint32_t position)
{
    int depth = 0;
    do {
        uint8_t kind = token_at(h, position)->kind;
        if (kind == TOK_END || closes_group(kind))
            break;
        depth += (kind == TOK_LESS) - (kind == TOK_GREATER) - 2 * (kind == TOK_SHIFT_RIGHT);
        position = depth < 0 ? position : hlsl_past_group(h, position);
    } while (depth > 0);
    return position;
}

uint32_t hlsl_past_statement(const Hlsl *h, uint32_t position)
{
    for (;;) {
        uint8_t kind = token_at(h, position)->kind;
        if (kind == TOK_END || kind == TOK_RIGHT_BRACE)
            return position;
        position = kind == TOK_LEFT_BRACE ? hlsl_past_group(h, position) : position + 1;
        if (kind == TOK_LEFT_BRACE || kind == TOK_SEMICOLON)
            return position;
    }
}

/* Recovery */

static Glimpse look(void *parser)
{
    static const Token nothing = {.kind = TOK_END};
    const Hlsl *h = parser;
    const Token *previous = h->at.position ? token_at(h, h->at.position - 1) : &nothing;
    return glimpse_of_tokens(h->cx, &h->at.token, previous, hlsl_at(h, TOK_NAME) && !hlsl_at_identifier(h));
}

static void hide_token(void *parser)
{
    Hlsl *h = parser;
    h->at.token.kind = TOK_END;
    h->at.word = WORD_NONE;
}

static void show_token(void *parser)
{
    Hlsl *h = parser;
    h->at.ends_at_greater = false;
    hlsl_seek(h, h->at.position);
}

static void skip_token(void *parser)
{
    Hlsl *h = parser;
    Name *name = h->at.token.name;
    if (hears_names(h->cx) && hlsl_at_identifier(h) && token_at(h, h->at.position - 1)->kind != TOK_DOT)
        hlsl_tell_name(h, &(Named){name, h->at.token.loc, hlsl_find(h, name)}, false);
    if (hlsl_at(h, TOK_NAME))
        hlsl_excuse_name(h, name);
    hlsl_advance(h);
}

const ParserHooks hlsl_parser_hooks = {look, hide_token, show_token, skip_token};

uint32_t hlsl_begin_statement(Hlsl *h)
{
    recovery_begin_statement(&h->recovery);
    return h->at.position;
}

void hlsl_resume(Hlsl *h, uint32_t start)
{
    uint32_t open_braces = 0;
    for (uint32_t position = start; position < h->at.position; position++) {
        const Token *token = token_at(h, position);
        open_braces += token->kind == TOK_LEFT_BRACE;
        open_braces -= token->kind == TOK_RIGHT_BRACE && open_braces;
        if (token->kind == TOK_NAME)
            hlsl_excuse_name(h, token->name);
    }
    recovery_resume(&h->recovery, open_braces);
}
