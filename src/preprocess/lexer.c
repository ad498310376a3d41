#include "preprocess/lexer.h"

#include "base/scan.h"
#include "preprocess/number.h"

/* The token that each character starts; TOK_END for space and for strays. */
/* clang-format off */
#define LETTER(c) [c] = TOK_NAME, [(c) - 'a' + 'A'] = TOK_NAME
#define DIGIT(c) [c] = TOK_NUMBER
static const uint8_t kind_starting_with[256] = {
    LETTER('a'), LETTER('b'), LETTER('c'), LETTER('d'), LETTER('e'), LETTER('f'), LETTER('g'), LETTER('h'), LETTER('i'),
    LETTER('j'), LETTER('k'), LETTER('l'), LETTER('m'), LETTER('n'), LETTER('o'), LETTER('p'), LETTER('q'), LETTER('r'),
    LETTER('s'), LETTER('t'), LETTER('u'), LETTER('v'), LETTER('w'), LETTER('x'), LETTER('y'), LETTER('z'),
    DIGIT('0'), DIGIT('1'), DIGIT('2'), DIGIT('3'), DIGIT('4'), DIGIT('5'), DIGIT('6'), DIGIT('7'), DIGIT('8'), DIGIT('9'),
    ['_'] = TOK_NAME,         ['"'] = TOK_STRING,        ['('] = TOK_LEFT_PAREN, [')'] = TOK_RIGHT_PAREN,
    ['['] = TOK_LEFT_BRACKET, [']'] = TOK_RIGHT_BRACKET, ['{'] = TOK_LEFT_BRACE, ['}'] = TOK_RIGHT_BRACE,
    ['.'] = TOK_DOT,          [','] = TOK_COMMA,         [':'] = TOK_COLON,      [';'] = TOK_SEMICOLON,
    ['?'] = TOK_QUESTION,     ['#'] = TOK_HASH,          ['!'] = TOK_BANG,       ['~'] = TOK_TILDE,
    ['+'] = TOK_PLUS,         ['-'] = TOK_MINUS,         ['*'] = TOK_STAR,       ['/'] = TOK_SLASH,
    ['%'] = TOK_PERCENT,      ['&'] = TOK_AMPERSAND,     ['^'] = TOK_CARET,      ['|'] = TOK_BAR,
    ['<'] = TOK_LESS,         ['>'] = TOK_GREATER,       ['='] = TOK_EQUAL,
};
#undef LETTER
#undef DIGIT
/* clang-format on */

/* What a punctuator grows into when its character repeats, and when `=` follows it. */
static const struct {
    uint8_t doubled, with_equal;
} longer_punctuators[TOKEN_KIND_COUNT] = {
    [TOK_COLON] = {TOK_COLON_COLON, 0},
    [TOK_HASH] = {TOK_HASH_HASH, 0},
    [TOK_EQUAL] = {TOK_EQUAL_EQUAL, 0},
    [TOK_BANG] = {0, TOK_BANG_EQUAL},
    [TOK_PLUS] = {TOK_PLUS_PLUS, TOK_PLUS_EQUAL},
    [TOK_MINUS] = {TOK_MINUS_MINUS, TOK_MINUS_EQUAL},
    [TOK_STAR] = {0, TOK_STAR_EQUAL},
    [TOK_SLASH] = {0, TOK_SLASH_EQUAL},
    [TOK_PERCENT] = {0, TOK_PERCENT_EQUAL},
    [TOK_AMPERSAND] = {TOK_AND_AND, TOK_AMPERSAND_EQUAL},
    [TOK_CARET] = {TOK_CARET_CARET, TOK_CARET_EQUAL},
    [TOK_BAR] = {TOK_BAR_BAR, TOK_BAR_EQUAL},
    [TOK_LESS] = {TOK_SHIFT_LEFT, TOK_LESS_EQUAL},
    [TOK_GREATER] = {TOK_SHIFT_RIGHT, TOK_GREATER_EQUAL},
    [TOK_SHIFT_LEFT] = {0, TOK_SHIFT_LEFT_EQUAL},
    [TOK_SHIFT_RIGHT] = {0, TOK_SHIFT_RIGHT_EQUAL},
};

static inline TokenKind kind_at(const char *at)
{
    return (TokenKind)kind_starting_with[(unsigned char)*at];
}

static inline bool continues_word(const char *at)
{
    return kind_at(at) == TOK_NAME || kind_at(at) == TOK_NUMBER;
}

static inline bool is_continuation(const char *at)
{
    return at[0] == '\\' && at[1] == '\n';
}

static inline Loc loc_of_character(const Lexer *lexer, const char *at)
{
    return lexer->start + (Loc)(at - lexer->text);
}

Lexer lexer_new(Context *cx, const Source *source, PreprocessHost *host)
{
    const char *text = source->text;
    return (Lexer){
        .at = text,
        .text = text,
        .end = text + source->length,
        .start = source->start,
        .flags = TOKEN_STARTS_LINE,
        .cx = cx,
        .host = host,
    };
}

static bool lexer_has(const Lexer *lexer, PreprocessFeature feature)
{
    return !lexer->host || (lexer->host->rules.features & BIT(feature));
}

bool lexer_require(const Lexer *lexer, PreprocessFeature feature, Loc loc)
{
    if (lexer_has(lexer, feature))
        return true;
    lexer->host->refuse(lexer->host->self, feature, loc);
    return false;
}

/* Space and comments */

static const char *past_continuations(const char *at)
{
    while (is_continuation(at))
        at += 2;
    return at;
}

/* As past_continuations, for those that are being consumed and so need the feature. */
static const char *take_continuations(const Lexer *lexer, const char *at)
{
    if (is_continuation(at))
        lexer_require(lexer, PREPROCESS_LINE_CONTINUATION, loc_of_character(lexer, at));
    return past_continuations(at);
}

/* In Shift-JIS, the second byte of some characters is a backslash. Swallowing a comment or nothing does no harm. */
static void warn_of_continued_comment(const Lexer *lexer, const char *backslash)
{
    const char *next = backslash + strlen("\\\n");
    next += strspn(next, " \t");
    if (lexer->host && *next && *next != '\n' && !(next[0] == '/' && next[1] == '/'))
        warning_at(lexer->cx, loc_of_character(lexer, backslash), E_ENCODING,
                   "this comment ends in a backslash, so the next line is part of it");
}

static const char *end_of_line_comment(const Lexer *lexer, const char *body)
{
    for (const char *at = body; (at = memchr(at, '\n', (size_t)(lexer->end - at))) != NULL; at++) {
        if (at[-1] != '\\' || !lexer_has(lexer, PREPROCESS_LINE_CONTINUATION))
            return at;
        warn_of_continued_comment(lexer, at - 1);
    }
    return lexer->end;
}

static const char *end_of_block_comment(const Lexer *lexer, const char *opening, const char *body)
{
    /* Looking for the slash passes over a banner of stars in one step. */
    for (const char *at = body; (at = memchr(at, '/', (size_t)(lexer->end - at))) != NULL; at++) {
        const char *after_star = at;
        while (is_continuation(after_star - 2))
            after_star -= 2;
        if (after_star > body && after_star[-1] == '*')
            return at + 1;
    }
    if (lexer->host)
        error_at(lexer->cx, loc_of_character(lexer, opening), E_SYNTAX, "this comment is never closed with '*/'");
    return lexer->end;
}

/* The end of the comment that a slash opens, or NULL if it opens none. */
static const char *end_of_comment(const Lexer *lexer, const char *slash)
{
    const char *second = past_continuations(slash + 1);
    if (*second == '/')
        return end_of_line_comment(lexer, second + 1);
    return *second == '*' ? end_of_block_comment(lexer, slash, second + 1) : NULL;
}

char lexer_peek(Lexer *lexer)
{
    for (const char *at = lexer->at, *comment_end;;) {
        if (*at == ' ' || *at == '\t' || *at == '\f' || *at == '\v') {
            lexer->flags |= TOKEN_AFTER_SPACE;
            at = skip_indentation(at + 1);
        } else if (*at == '\n' && !lexer->in_directive) {
            lexer->flags |= TOKEN_AFTER_SPACE | TOKEN_STARTS_LINE;
            at++;
        } else if (*at == '/' && (comment_end = end_of_comment(lexer, at)) != NULL) {
            lexer->flags |= TOKEN_AFTER_SPACE;
            at = comment_end;
        } else if (is_continuation(at)) {
            at = take_continuations(lexer, at);
        } else {
            lexer->at = at;
            return *at;
        }
    }
}

/* Tokens. A scanner returns the end of its token, and stops at a line continuation as at any other stranger. */

static inline const char *scan_name(const char *at)
{
    while (continues_word(at))
        at++;
    return at;
}

static inline const char *scan_digits(const char *at)
{
    while (is_digit(*at))
        at++;
    return at;
}

/* Narrower than C's preprocessing number: `1.0.xx` is a swizzle and `0xE+1` is a sum. */
/* Through the `p` and the sign of a hexadecimal float's exponent; otherwise nothing. */
static const char *scan_hexadecimal_significand(const char *start)
{
    const char *at = start + strlen("0x");
    while (number_digit_value(*at) < 16 || *at == '.')
        at++;
    if ((*at | 0x20) != 'p')
        return start;
    return at + (at[1] == '+' || at[1] == '-' ? 2 : 1);
}

static inline const char *scan_number(const char *at)
{
    if (at[0] == '0' && (at[1] | 0x20) == 'x')
        at = scan_hexadecimal_significand(at);
    at = scan_digits(at);
    if (*at == '.')
        at = scan_digits(at + 1);
    if ((*at == 'e' || *at == 'E') && (at[1] == '+' || at[1] == '-'))
        at += 2;
    return scan_name(at);
}

/* A string that its line does not close is a stray. */
static const char *scan_string(const char *at, TokenKind *kind)
{
    bool is_escaped = false;
    for (at++; *at && *at != '\n' && !is_continuation(at); at++) {
        if (*at == '"' && !is_escaped)
            return at + 1;
        is_escaped = *at == '\\' && !is_escaped;
    }
    *kind = TOK_STRAY;
    return at;
}

static inline const char *scan_punctuator(const char *at, TokenKind *kind)
{
    if (at[1] == at[0] && longer_punctuators[*kind].doubled) {
        *kind = (TokenKind)longer_punctuators[*kind].doubled;
        at++;
    }
    if (at[1] == '=' && longer_punctuators[*kind].with_equal) {
        *kind = (TokenKind)longer_punctuators[*kind].with_equal;
        at++;
    }
    return at + 1;
}

/* The bytes of one UTF-8 character stay together, and so do those of a character literal, which only HLSL has. */
static const char *scan_stray(const char *at)
{
    size_t escape = at[1] == '\\';
    if (*at == '\'' && at[1 + escape] >= ' ') {
        const char *close = at + 2 + escape + (escape ? strspn(at + 3, "0123456789abcdefABCDEF") : 0);
        if (*close == '\'')
            return close + 1;
    }
    const char *end = at + 1;
    while ((*at & 0x80) && (*end & 0xC0) == 0x80 && end - at < 4)
        end++;
    return end;
}

static const char *scan_token(const char *at, TokenKind *kind)
{
    *kind = *at == '.' && is_digit(at[1]) ? TOK_NUMBER : kind_at(at);
    switch (*kind) {
    case TOK_NAME: return scan_name(at);
    case TOK_NUMBER: return scan_number(at);
    case TOK_STRING: return scan_string(at, kind);
    case TOK_END: *kind = TOK_STRAY; return scan_stray(at);
    default: return scan_punctuator(at, kind);
    }
}

size_t lexer_measure(const char *text)
{
    TokenKind kind;
    return (size_t)(scan_token(text, &kind) - text);
}

static NO_INLINE void introduce_name(const Lexer *lexer, Name *name)
{
    if (lexer->host) {
        name->is_introduced = true;
        lexer->host->introduce(lexer->host->self, name);
    }
}

/* Fills in everything but the place and the flags. The text must outlive the token. */
static void spell_token(const Lexer *lexer, Token *token, TokenKind kind, const char *text, size_t length)
{
    bool is_word = kind == TOK_NAME || kind == TOK_NUMBER;
    int limit = is_word ? LIMIT_WORD_LENGTH : LIMIT_STRING_BYTES;
    if (length > (size_t)limit) {
        const char *literal = is_word ? "number" : "string";
        fatal_at(lexer->cx, token->loc, E_LIMIT, "this %s is longer than the limit of %d characters",
                 kind == TOK_NAME ? "name" : literal, limit);
    }

    token->kind = (uint8_t)kind;
    token->length = (uint16_t)length;
    token->text = text;
    if (kind == TOK_NAME) {
        token->name = name_intern(lexer->cx, text, length);
        if (!token->name->is_introduced)
            introduce_name(lexer, token->name);
    }
}

void lexer_respell(Lexer *lexer, Token *token, const char *text)
{
    TokenKind kind;
    size_t length = (size_t)(scan_token(text, &kind) - text);
    spell_token(lexer, token, kind, kind == TOK_NAME ? text : arena_copy_text(&lexer->cx->arena, text, length), length);
}

/* Scans a copy of the text without its continuations, doubling the copy until the token ends inside it. */
static void read_continued_token(Lexer *lexer, Token *token)
{
    Text joined = {.cx = lexer->cx};
    const char *at = lexer->at;
    for (size_t size = 4; !joined.bytes.count || lexer_measure(text_string(&joined)) == joined.bytes.count; size *= 2) {
        while (joined.bytes.count < size) {
            text_add_char(&joined, *at);
            at = at < lexer->end ? past_continuations(at + 1) : at;
        }
    }
    lexer_respell(lexer, token, text_string(&joined));
    for (uint32_t i = 0; i < token->length; i++)
        lexer->at = take_continuations(lexer, lexer->at) + 1;
}

/* Reads any token at all; lexer_read_run is far quicker for the common ones. */
static NO_INLINE void read_any_token(Lexer *lexer, Token *token)
{
    bool is_end = lexer_peek(lexer) == '\n' || lexer->at == lexer->end;
    *token = (Token){.loc = lexer_loc(lexer), .flags = lexer->flags};
    lexer->flags = 0;
    if (is_end)
        return;

    TokenKind kind;
    const char *end = scan_token(lexer->at, &kind);
    if (is_continuation(end)) {
        read_continued_token(lexer, token);
    } else {
        spell_token(lexer, token, kind, lexer->at, (size_t)(end - lexer->at));
        lexer->at = end;
    }
}

/* Runs. Each scanner here gives NULL for whatever needs more care, which is left to read_any_token. */

static inline const char *scan_plain_space(const Lexer *lexer, const char *at, uint8_t *flags)
{
    if (*at == '\n' && !lexer->in_directive)
        *flags |= TOKEN_STARTS_LINE;
    else if (*at != ' ' && *at != '\t')
        return NULL;
    return skip_indentation(at + 1);
}

static const char *scan_plain_comment(const Lexer *lexer, const char *slash)
{
    const char *end = memchr(slash, '\n', (size_t)(lexer->end - slash));
    return end && end[-1] != '\\' ? end : NULL;
}

static NO_INLINE Name *meet_name(const Lexer *lexer, const char *text, size_t length)
{
    Name *name = name_intern_padded(lexer->cx, text, length);
    if (!name->is_introduced)
        introduce_name(lexer, name);
    return name;
}

static inline const char *scan_plain_name(const Lexer *lexer, const char *at, Name **name)
{
    const char *end = skip_word_characters(at);
    if (UNLIKELY(*end == '\\'))
        return NULL;
    *name = name_find_short(&lexer->cx->names, at, (size_t)(end - at));
    if (UNLIKELY(!*name || !(*name)->is_introduced)) {
        if (end - at > LIMIT_WORD_LENGTH)
            return NULL;
        *name = meet_name(lexer, at, (size_t)(end - at));
    }
    return end;
}

static inline const char *scan_plain_number_or_operator(const char *at, TokenKind *kind)
{
    if (*kind == TOK_NUMBER || (*kind == TOK_DOT && is_digit(at[1]))) {
        const char *end = scan_number(at);
        *kind = TOK_NUMBER;
        return *end != '\\' && end - at <= LIMIT_WORD_LENGTH ? end : NULL;
    }
    if (*kind == TOK_STRING || *kind == TOK_HASH || (*kind == TOK_SLASH && at[1] == '*'))
        return NULL;
    const char *end = scan_punctuator(at, kind);
    return *end != '\\' ? end : NULL;
}

Token *lexer_read_run(Lexer *lexer, Token *token, const Token *limit)
{
    const char *at = lexer->at;
    uint8_t flags = lexer->flags;
    while (token < limit) {
        if (*at == ' ') {
            flags |= TOKEN_AFTER_SPACE;
            at++;
        }
        TokenKind kind = kind_at(at);
        const char *end = at + 1;
        if (kind == TOK_NAME) {
            end = scan_plain_name(lexer, at, &token->name);
            if (UNLIKELY(end && token->name->macro))
                limit = token;
        } else if (kind == TOK_END || (kind == TOK_SLASH && at[1] == '/')) {
            end = kind == TOK_END ? scan_plain_space(lexer, at, &flags) : scan_plain_comment(lexer, at);
            if (!end)
                break;
            flags |= TOKEN_AFTER_SPACE;
            at = end;
            continue;
        } else if (kind < TOK_LEFT_PAREN || kind > TOK_QUESTION) {
            token->text = at;
            end = scan_plain_number_or_operator(at, &kind);
        }
        if (!end)
            break;
        token->loc = loc_of_character(lexer, at);
        token->length = (uint16_t)(end - at);
        token->kind = (uint8_t)kind;
        token->flags = flags;
        token++;
        flags = 0;
        at = end;
    }
    lexer->at = at;
    lexer->flags = flags;
    return token;
}

void lexer_next(Lexer *lexer, Token *token)
{
    if (lexer_read_run(lexer, token, token + 1) == token)
        read_any_token(lexer, token);
}

/* Lines */

void lexer_read_line(Lexer *lexer, Tokens *tokens)
{
    for (;;) {
        RESERVE(lexer->cx, *tokens, 2);
        Token *next = lexer_read_run(lexer, tokens->items + tokens->count, tokens->items + tokens->capacity - 1);
        tokens->count = (uint32_t)(next - tokens->items);
        if (*lexer->at == '\n')
            return;
        lexer_next(lexer, next);
        if (next->kind == TOK_END)
            return;
        tokens->count++;
    }
}

const char *lexer_read_file_name(Lexer *lexer)
{
    char closing = *lexer->at == '<' ? '>' : '"';
    Text name = {.cx = lexer->cx};
    for (const char *at = lexer->at;;) {
        at = take_continuations(lexer, at + 1);
        if (*at == '\n' || *at == '\0')
            return NULL;
        if (*at == closing) {
            lexer->at = at + 1;
            return text_string(&name);
        }
        text_add_char(&name, *at);
    }
}

/* Only comments, strings and continuations can hide where a line ends, so nothing else is looked at. */
static const char *end_of_logical_line(const Lexer *lexer, const char *at)
{
    for (bool in_string = false;;) {
        at = skip_plain_text(at);
        if (*at == '\n' || at == lexer->end)
            return at;
        const char *comment_end = *at == '/' && !in_string ? end_of_comment(lexer, at) : NULL;
        if (comment_end) {
            at = comment_end;
        } else if (*at == '\\' && at + 1 < lexer->end && (in_string || at[1] == '\n')) {
            at += 2;
        } else {
            in_string ^= *at == '"';
            at++;
        }
    }
}

void lexer_skip_line(Lexer *lexer)
{
    const char *end = *lexer->at == '\n' ? lexer->at : end_of_logical_line(lexer, lexer->at);
    lexer->at = end + (end != lexer->end);
    lexer->flags = TOKEN_AFTER_SPACE | TOKEN_STARTS_LINE;
    lexer->in_directive = false;
}

bool lexer_skip_to_directive(Lexer *lexer, Token *name)
{
    for (; lexer->at != lexer->end; lexer_skip_line(lexer)) {
        if (lexer_peek(lexer) != '#')
            continue;
        lexer->at++;
        lexer->in_directive = true;
        if (*lexer->at == '#' && !lexer->host->rules.skips_doubled_hash)
            lexer->at++;
        lexer_peek(lexer);
        if (kind_at(lexer->at) == TOK_NAME) {
            lexer_next(lexer, name);
            return true;
        }
    }
    return false;
}
