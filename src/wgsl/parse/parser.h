/* What the files of the parser share. */
#ifndef SPRY_WGSL_PARSE_PARSER_H
#define SPRY_WGSL_PARSE_PARSER_H

#include "base/listener.h"
#include "front/recovery.h"
#include "wgsl/parse/lexer.h"
#include "wgsl/syntax.h"

typedef struct WgslParser {
    Context *cx;
    WgslModule *module;
    WgslLexer lexer;
    Lexeme *next;
    Lexeme previous;

    Recovery recovery;
    Lexeme end; /* what `next` points at while the parser is halted */
    Lexeme *hidden_lexeme;

    uint32_t scope_depth;
    WgslDecls locals; /* that are in scope */
    Filters filters;
} WgslParser;

static inline bool wgsl_at(const WgslParser *p, LexemeKind kind)
{
    return p->next->kind == kind;
}

static inline Lexeme wgsl_advance(WgslParser *p)
{
    Lexeme taken = *p->next;
    p->previous = taken;
    if (taken.kind != LEX_END && p->next++ == &LAST(p->lexer.run)) {
        wgsl_scan_run(&p->lexer);
        p->next = p->lexer.run.items;
    }
    return taken;
}

static inline bool wgsl_take(WgslParser *p, LexemeKind kind)
{
    if (!wgsl_at(p, kind))
        return false;
    wgsl_advance(p);
    return true;
}

/* parser.c */

/* These report a syntax error at the next lexeme, and halt. */
void wgsl_reject(WgslParser *p, const char *message);
void wgsl_expected(WgslParser *p, const char *what);

void wgsl_expect(WgslParser *p, LexemeKind punctuation);

/* On an error, its name is a stand-in. */
Lexeme wgsl_expect_name(WgslParser *p);

extern const ParserHooks wgsl_parser_hooks;

/* If halted, skips what is left of the statement or declaration. Then the next one begins. */
static inline void wgsl_resume(WgslParser *p)
{
    if (UNLIKELY(p->recovery.is_halted))
        recovery_resume(&p->recovery, 0);
    recovery_begin_statement(&p->recovery);
}

void wgsl_open_scope(WgslParser *p);
void wgsl_close_scope(WgslParser *p);
void wgsl_declare(WgslParser *p, WgslDecl *decl);

/* expressions.c */

WgslExpr *wgsl_new_expr(WgslParser *p, WgslExprKind kind, Loc loc);

/* Stands for one that a syntax error has left out. */
WgslExpr *wgsl_missing_expr(WgslParser *p);

WgslExpr *wgsl_parse_expression(WgslParser *p);
WgslExpr *wgsl_parse_unary(WgslParser *p);
WgslExpr *wgsl_name_expr(WgslParser *p, Lexeme word);
WgslExpr *wgsl_parse_type(WgslParser *p);

/* Expressions and commas, up to and including `closer`. */
WgslExpr *wgsl_parse_list(WgslParser *p, LexemeKind closer);

/* NULL if there is none. */
WgslExpr *wgsl_parse_template_list(WgslParser *p);

/* attributes.c */

WgslAttribute *wgsl_parse_attributes(WgslParser *p);

/* `allowed` has a bit for each AttributeKind. */
void wgsl_allow_attributes(WgslParser *p, const WgslAttribute *list, uint32_t allowed, const char *owner);

/* Puts the list's filters in force. Returns those that were, which the caller restores. */
Filters wgsl_apply_filters(WgslParser *p, const WgslAttribute *list);

void wgsl_parse_directives(WgslParser *p);

/* statements.c */

/* "{" statement* "}", in the current scope. */
WgslStmt *wgsl_parse_body(WgslParser *p, Loc *end);

/* declarations.c */

/* A `var`, `let`, `const`, `override` or `const_assert`, without its ';'. */
WgslDecl *wgsl_parse_value_declaration(WgslParser *p);

#endif
