/* The tokens that GLSL and HLSL share. */
#ifndef SPRY_PREPROCESS_TOKEN_H
#define SPRY_PREPROCESS_TOKEN_H

#include "base/context.h"

/* The order matters. Up to "?", each is a whole token whatever follows it. The prefix operators go from "!" to "-", and
 * the assignments from "=" to the end. */
#define PUNCTUATORS(X)                                                                                                 \
    X(TOK_LEFT_PAREN, "(")                                                                                             \
    X(TOK_RIGHT_PAREN, ")")                                                                                            \
    X(TOK_LEFT_BRACKET, "[")                                                                                           \
    X(TOK_RIGHT_BRACKET, "]")                                                                                          \
    X(TOK_LEFT_BRACE, "{")                                                                                             \
    X(TOK_RIGHT_BRACE, "}")                                                                                            \
    X(TOK_COMMA, ",")                                                                                                  \
    X(TOK_SEMICOLON, ";")                                                                                              \
    X(TOK_QUESTION, "?")                                                                                               \
    X(TOK_DOT, ".")                                                                                                    \
    X(TOK_COLON, ":")                                                                                                  \
    X(TOK_COLON_COLON, "::")                                                                                           \
    X(TOK_HASH, "#")                                                                                                   \
    X(TOK_HASH_HASH, "##")                                                                                             \
    X(TOK_BANG, "!")                                                                                                   \
    X(TOK_TILDE, "~")                                                                                                  \
    X(TOK_PLUS_PLUS, "++")                                                                                             \
    X(TOK_MINUS_MINUS, "--")                                                                                           \
    X(TOK_PLUS, "+")                                                                                                   \
    X(TOK_MINUS, "-")                                                                                                  \
    X(TOK_STAR, "*")                                                                                                   \
    X(TOK_SLASH, "/")                                                                                                  \
    X(TOK_PERCENT, "%")                                                                                                \
    X(TOK_SHIFT_LEFT, "<<")                                                                                            \
    X(TOK_SHIFT_RIGHT, ">>")                                                                                           \
    X(TOK_AMPERSAND, "&")                                                                                              \
    X(TOK_CARET, "^")                                                                                                  \
    X(TOK_BAR, "|")                                                                                                    \
    X(TOK_LESS, "<")                                                                                                   \
    X(TOK_GREATER, ">")                                                                                                \
    X(TOK_LESS_EQUAL, "<=")                                                                                            \
    X(TOK_GREATER_EQUAL, ">=")                                                                                         \
    X(TOK_EQUAL_EQUAL, "==")                                                                                           \
    X(TOK_BANG_EQUAL, "!=")                                                                                            \
    X(TOK_AND_AND, "&&")                                                                                               \
    X(TOK_CARET_CARET, "^^")                                                                                           \
    X(TOK_BAR_BAR, "||")                                                                                               \
    X(TOK_EQUAL, "=")                                                                                                  \
    X(TOK_PLUS_EQUAL, "+=")                                                                                            \
    X(TOK_MINUS_EQUAL, "-=")                                                                                           \
    X(TOK_STAR_EQUAL, "*=")                                                                                            \
    X(TOK_SLASH_EQUAL, "/=")                                                                                           \
    X(TOK_PERCENT_EQUAL, "%=")                                                                                         \
    X(TOK_SHIFT_LEFT_EQUAL, "<<=")                                                                                     \
    X(TOK_SHIFT_RIGHT_EQUAL, ">>=")                                                                                    \
    X(TOK_AMPERSAND_EQUAL, "&=")                                                                                       \
    X(TOK_CARET_EQUAL, "^=")                                                                                           \
    X(TOK_BAR_EQUAL, "|=")

#define X(kind, spelling) kind,
typedef enum TokenKind {
    TOK_END,
    TOK_NAME,   /* an identifier or a keyword */
    TOK_NUMBER, /* still as text: see number.h */
    TOK_STRING, /* its text includes the quotes */
    TOK_STRAY,  /* a character that no token starts with; whoever meets it reports it */
    PUNCTUATORS(X) TOKEN_KIND_COUNT
} TokenKind;
#undef X

typedef struct Token {
    union {
        Name *name;       /* TOK_NAME */
        const char *text; /* TOK_NUMBER, TOK_STRING, TOK_STRAY; not NUL-terminated */
    };
    Loc loc;         /* for a token from a macro's body, where the outermost macro is used */
    uint16_t length; /* of the spelling */
    uint8_t kind;    /* TokenKind */
    uint8_t flags;   /* the preprocessor's own, and then the parser's */
} Token;

static inline bool is_suffix_operator(uint8_t kind)
{
    return kind == TOK_DOT || kind == TOK_LEFT_BRACKET || kind == TOK_PLUS_PLUS || kind == TOK_MINUS_MINUS;
}

const char *punctuator_spelling(TokenKind kind);

/* The binary operator inside a compound assignment: `+` for `+=`. */
TokenKind punctuator_within(TokenKind assignment);

/* The `length` bytes of any token's spelling; not NUL-terminated. */
const char *token_text(const Token *token);

/* NUL-terminated, for messages. Empty for TOK_END. */
const char *token_spelling(Context *cx, const Token *token);

/* The contents of a TOK_STRING, with its escapes replaced. Reports those that are malformed. */
const char *token_string_value(Context *cx, const Token *token);

#endif
