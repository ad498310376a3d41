/* Splits WGSL into lexemes, and finds which '<' and '>' enclose template lists. No such list reaches past a ';' or a
 * '{', so the lexer works a run at a time, up to the next of those. */
#ifndef SPRY_WGSL_PARSE_LEXER_H
#define SPRY_WGSL_PARSE_LEXER_H

#include "tree/constant.h"

/* name, spelling. The operators up to SHIFT_RIGHT have a compound assignment. */
#define WGSL_PUNCTUATION(X)                                                                                            \
    X(PLUS, "+")                                                                                                       \
    X(MINUS, "-")                                                                                                      \
    X(STAR, "*")                                                                                                       \
    X(SLASH, "/")                                                                                                      \
    X(PERCENT, "%")                                                                                                    \
    X(AMPERSAND, "&")                                                                                                  \
    X(BAR, "|")                                                                                                        \
    X(CARET, "^")                                                                                                      \
    X(SHIFT_LEFT, "<<")                                                                                                \
    X(SHIFT_RIGHT, ">>")                                                                                               \
    X(LESS, "<")                                                                                                       \
    X(GREATER, ">")                                                                                                    \
    X(LESS_EQUAL, "<=")                                                                                                \
    X(GREATER_EQUAL, ">=")                                                                                             \
    X(EQUAL, "==")                                                                                                     \
    X(NOT_EQUAL, "!=")                                                                                                 \
    X(AND, "&&")                                                                                                       \
    X(OR, "||")                                                                                                        \
    X(BANG, "!")                                                                                                       \
    X(TILDE, "~")                                                                                                      \
    X(ASSIGN, "=")                                                                                                     \
    X(INCREMENT, "++")                                                                                                 \
    X(DECREMENT, "--")                                                                                                 \
    X(ARROW, "->")                                                                                                     \
    X(AT, "@")                                                                                                         \
    X(DOT, ".")                                                                                                        \
    X(COMMA, ",")                                                                                                      \
    X(QUESTION, "?") /* only to say that WGSL has none */                                                              \
    X(COLON, ":")                                                                                                      \
    X(SEMICOLON, ";")                                                                                                  \
    X(OPEN_PAREN, "(")                                                                                                 \
    X(CLOSE_PAREN, ")")                                                                                                \
    X(OPEN_BRACKET, "[")                                                                                               \
    X(CLOSE_BRACKET, "]")                                                                                              \
    X(OPEN_BRACE, "{")                                                                                                 \
    X(CLOSE_BRACE, "}")                                                                                                \
    X(OPEN_TEMPLATE, "<")                                                                                              \
    X(CLOSE_TEMPLATE, ">")

#define X(name, spelling) LEX_##name,
typedef enum LexemeKind {
    LEX_END,
    WGSL_PUNCTUATION(X) LEX_COMPOUND, /* an assignment such as += */
    LEX_NUMBER,
    LEX_INVALID, /* it has had its error */

    /* The rest have a name. */
    LEX_IDENTIFIER,
    LEX_UNDERSCORE,
    LEX_ALIAS,
    LEX_BREAK,
    LEX_CASE,
    LEX_CONST,
    LEX_CONST_ASSERT,
    LEX_CONTINUE,
    LEX_CONTINUING,
    LEX_DEFAULT,
    LEX_DIAGNOSTIC,
    LEX_DISCARD,
    LEX_ELSE,
    LEX_ENABLE,
    LEX_FALSE,
    LEX_FN,
    LEX_FOR,
    LEX_IF,
    LEX_LET,
    LEX_LOOP,
    LEX_OVERRIDE,
    LEX_REQUIRES,
    LEX_RETURN,
    LEX_STRUCT,
    LEX_SWITCH,
    LEX_TRUE,
    LEX_VAR,
    LEX_WHILE,
    LEX_COUNT
} LexemeKind;
#undef X

typedef struct Lexeme {
    uint8_t kind;   /* LexemeKind */
    uint8_t detail; /* the Scalar of a number; the operator of a compound assignment */
    Loc loc;
    union {
        Name *name;
        Value value;
    };
} Lexeme;

/* A '<' that starts a template list if a '>' turns up at the same depth of brackets. */
typedef struct TemplateStart {
    uint32_t lexeme, depth;
} TemplateStart;

/* Set the first three fields and leave the rest zero. */
typedef struct WgslLexer {
    Context *cx;
    const Source *source;
    const char *at;
    ARRAY(Lexeme) run;
    ARRAY(TemplateStart) open_templates;
    uint32_t depth;
} WgslLexer;

/* Replaces `run` with the next one, which is never empty. */
void wgsl_scan_run(WgslLexer *lexer);

const char *wgsl_spell_punctuation(LexemeKind kind);

/* Reads the number at `text` into a lexeme that has its place already. Returns where it ends. */
const char *wgsl_scan_number(Context *cx, const char *text, Lexeme *lexeme);

#endif
