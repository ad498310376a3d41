/* What recovery sees of the preprocessor's tokens. */
#ifndef SPRY_FRONT_GLIMPSE_H
#define SPRY_FRONT_GLIMPSE_H

#include "front/recovery.h"
#include "preprocess/token.h"

static inline Landmark landmark_of_token(const Token *token)
{
    switch (token->kind) {
    case TOK_END: return LANDMARK_END;
    case TOK_SEMICOLON: return LANDMARK_SEMICOLON;
    case TOK_LEFT_BRACE: return LANDMARK_LEFT_BRACE;
    case TOK_RIGHT_BRACE: return LANDMARK_RIGHT_BRACE;
    case TOK_RIGHT_PAREN: return LANDMARK_RIGHT_PAREN;
    case TOK_NAME: return name_is(token->name, "else") ? LANDMARK_ELSE : LANDMARK_NONE;
    default: return LANDMARK_NONE;
    }
}

/* `previous` has no place at the start of the source. */
static inline Glimpse glimpse_of_tokens(Context *cx, const Token *token, const Token *previous, bool is_keyword)
{
    return (Glimpse){
        .landmark = landmark_of_token(token),
        .is_keyword = is_keyword,
        .loc = token->loc,
        .previous_loc = previous->loc,
        .spelling = token->kind == TOK_END ? "" : token_spelling(cx, token),
        .previous_spelling = previous->kind == TOK_END ? "" : token_spelling(cx, previous),
    };
}

#endif
