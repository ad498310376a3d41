/* Cuts one source into tokens, where it lies: only a token that a line continuation interrupts is copied. */
#ifndef SPRY_PREPROCESS_LEXER_H
#define SPRY_PREPROCESS_LEXER_H

#include "base/bounds.h"
#include "preprocess/preprocess.h"

typedef enum TokenFlag {
    TOKEN_AFTER_SPACE = BIT(0),
    TOKEN_STARTS_LINE = BIT(1),
    TOKEN_FROM_BODY = BIT(2), /* it was written in a macro's definition */
    TOKEN_PAINTED = BIT(3),   /* it named a macro inside that macro's own expansion, so it never expands */
} TokenFlag;

typedef ARRAY(Token) Tokens;

typedef struct Lexer {
    const char *at;
    const char *text, *end;
    Loc start;
    uint8_t flags;     /* for the next token */
    bool in_directive; /* the end of the line reads as TOK_END */
    Context *cx;
    PreprocessHost *host; /* NULL in a look ahead, which introduces no name and reports nothing */
} Lexer;

Lexer lexer_new(Context *cx, const Source *source, PreprocessHost *host);

void lexer_next(Lexer *lexer, Token *token);

/* Reads tokens from `token` up to `limit`, for as long as none can be a directive or a mistake, and gives the end of
 * them. Only the last can name a macro. There may be none. */
Token *lexer_read_run(Lexer *lexer, Token *token, const Token *limit);

/* Skips space and comments, and gives the first character of the next token. */
char lexer_peek(Lexer *lexer);

static inline Loc lexer_loc(const Lexer *lexer)
{
    return lexer->start + (Loc)(lexer->at - lexer->text);
}

/* Appends the tokens that remain in a directive. */
void lexer_read_line(Lexer *lexer, Tokens *tokens);

/* At the `"` or `<` of a file's name, reads the name, in which nothing is an escape. NULL if it is not closed. */
const char *lexer_read_file_name(Lexer *lexer);

/* Moves to the start of the next line, whatever remains of this one, and so leaves a directive. */
void lexer_skip_line(Lexer *lexer);

/* From the start of a line, skips to a directive and reads its name. Returns false at the end of the source. */
bool lexer_skip_to_directive(Lexer *lexer, Token *name);

/* Reports whether the host has a feature, after having it refuse one that it lacks. */
bool lexer_require(const Lexer *lexer, PreprocessFeature feature, Loc loc);

/* The length of the token that NUL-terminated text starts with. */
size_t lexer_measure(const char *text);

/* Makes a token from a NUL-terminated spelling, which it copies. Keeps the token's place and flags. */
void lexer_respell(Lexer *lexer, Token *token, const char *text);

#endif
