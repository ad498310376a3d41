/* The parser's view of the lexemes, and its scopes. */
#include "wgsl/parse/parser.h"

#include "base/text.h"

void wgsl_reject(WgslParser *p, const char *message)
{
    if (!wgsl_at(p, LEX_INVALID))
        error_at(p->cx, p->next->loc, E_SYNTAX, "%s", message);
    recovery_halt(&p->recovery);
}

void wgsl_expected(WgslParser *p, const char *what)
{
    p->recovery.is_statement_suspect |= wgsl_at(p, LEX_INVALID);
    recovery_expected(&p->recovery, what);
}

void wgsl_expect(WgslParser *p, LexemeKind punctuation)
{
    if (wgsl_take(p, punctuation))
        return;
    p->recovery.is_statement_suspect |= wgsl_at(p, LEX_INVALID);
    recovery_missing(&p->recovery, wgsl_spell_punctuation(punctuation));
}

Lexeme wgsl_expect_name(WgslParser *p)
{
    if (wgsl_at(p, LEX_IDENTIFIER))
        return wgsl_advance(p);
    wgsl_expected(p, "a name");
    return (Lexeme){.kind = LEX_IDENTIFIER, .loc = p->next->loc, .name = name_of(p->cx, "")};
}

/* Recovery */

static Landmark landmark_of_lexeme(const Lexeme *lexeme)
{
    switch (lexeme->kind) {
    case LEX_END: return LANDMARK_END;
    case LEX_SEMICOLON: return LANDMARK_SEMICOLON;
    case LEX_OPEN_BRACE: return LANDMARK_LEFT_BRACE;
    case LEX_CLOSE_BRACE: return LANDMARK_RIGHT_BRACE;
    case LEX_CLOSE_PAREN: return LANDMARK_RIGHT_PAREN;
    case LEX_ELSE: return LANDMARK_ELSE;
    default: return LANDMARK_NONE;
    }
}

static const char *spell_lexeme(const WgslParser *p, const Lexeme *lexeme)
{
    if (lexeme->kind >= LEX_IDENTIFIER)
        return lexeme->name->text;
    if (lexeme->kind == LEX_COMPOUND)
        return format_text(p->cx, "%s=", wgsl_spell_punctuation(lexeme->detail));
    if (lexeme->kind != LEX_NUMBER && lexeme->kind != LEX_INVALID)
        return lexeme->kind == LEX_END ? "" : wgsl_spell_punctuation(lexeme->kind);
    const char *text = p->lexer.source->text + (lexeme->loc - p->lexer.source->start);
    return arena_copy_text(&p->cx->arena, text, strspn(text, "0123456789.abcdefABCDEFhipPuxX"));
}

static Glimpse look(void *parser)
{
    const WgslParser *p = parser;
    return (Glimpse){
        .landmark = landmark_of_lexeme(p->next),
        .is_keyword = p->next->kind > LEX_UNDERSCORE,
        .loc = p->next->loc,
        .previous_loc = p->previous.loc,
        .spelling = spell_lexeme(p, p->next),
        .previous_spelling = spell_lexeme(p, &p->previous),
    };
}

static void hide_token(void *parser)
{
    WgslParser *p = parser;
    p->hidden_lexeme = p->next;
    p->end.loc = p->next->loc;
    p->next = &p->end;
}

static void show_token(void *parser)
{
    WgslParser *p = parser;
    p->next = p->hidden_lexeme;
}

static void skip_token(void *parser)
{
    WgslParser *p = parser;
    if (wgsl_at(p, LEX_IDENTIFIER) && p->previous.kind != LEX_DOT) {
        map_at(p->cx, &p->module->excused, (uintptr_t)p->next->name)->number = true;
        wgsl_name_expr(p, *p->next); /* which only a listener hears of */
    }
    wgsl_advance(p);
}

const ParserHooks wgsl_parser_hooks = {look, hide_token, show_token, skip_token};

/* Scopes */

void wgsl_open_scope(WgslParser *p)
{
    p->scope_depth++;
}

void wgsl_close_scope(WgslParser *p)
{
    while (p->locals.count && LAST(p->locals)->depth == p->scope_depth) {
        WgslDecl *decl = POP(p->locals);
        decl->scope_end = p->next->loc;
        PUSH(p->cx, p->module->locals, decl);
        decl->name->symbol = (struct Symbol *)decl->shadowed;
    }
    p->scope_depth--;
}

void wgsl_declare(WgslParser *p, WgslDecl *decl)
{
    decl->depth = (uint16_t)p->scope_depth;
    if (!decl->name || !decl->name->length)
        return;
    decl->shadowed = innermost_declaration(decl->name);
    if (decl->shadowed && decl->shadowed->depth == decl->depth) {
        error_at(p->cx, decl->loc, E_DECLARATION, "'%s' is already declared", decl->name->text);
        note_at(p->cx, decl->shadowed->loc, "the earlier declaration is here");
        return;
    }
    decl->name->symbol = (struct Symbol *)decl;
    if (decl->depth)
        PUSH(p->cx, p->locals, decl);
}
