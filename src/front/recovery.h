/* Syntax errors, and recovery from them, for any parser.
 *
 * A syntax error halts the parser: its token reads as the end of the source and diagnostics are muted, so every parsing
 * function finishes at once, in the ordinary way. The nearest list of statements or declarations then resumes it. */
#ifndef SPRY_FRONT_RECOVERY_H
#define SPRY_FRONT_RECOVERY_H

#include "base/bounds.h"
#include "base/context.h"

/* The tokens that recovery finds its way by. */
typedef enum Landmark {
    LANDMARK_NONE,
    LANDMARK_END,
    LANDMARK_SEMICOLON,
    LANDMARK_LEFT_BRACE,
    LANDMARK_RIGHT_BRACE,
    LANDMARK_RIGHT_PAREN,
    LANDMARK_ELSE,
} Landmark;

/* What a parser shows of its token, and of the one before. */
typedef struct Glimpse {
    Landmark landmark;
    bool is_keyword;
    Loc loc, previous_loc; /* the latter is NO_LOC at the start */
    const char *spelling, *previous_spelling;
} Glimpse;

typedef struct ParserHooks {
    Glimpse (*look)(void *parser);
    void (*hide_token)(void *parser); /* behind an end of the source */
    void (*show_token)(void *parser);
    void (*skip_token)(void *parser); /* which may have been a declaration's name */
} ParserHooks;

typedef struct Recovery {
    Context *cx;
    void *parser;
    const ParserHooks *hooks;
    uint32_t nesting;
    bool is_halted;
    bool has_syntax_error;

    /* A statement that has had one error has probably been misread since, so it gets no more about its syntax. */
    uint32_t errors_before_statement;
    bool is_statement_suspect; /* it depends on an earlier error */
    bool has_assumed_closer;
    bool is_in_loop_header; /* where a semicolon does not end the statement */
} Recovery;

static inline void recovery_begin_statement(Recovery *r)
{
    r->errors_before_statement = r->cx->diagnostics.error_count;
    r->is_statement_suspect = false;
    r->has_assumed_closer = false;
}

/* After an error that the caller has reported. */
void recovery_halt(Recovery *r);

/* Reports what was expected here, and halts. */
void recovery_expected(Recovery *r, const char *what);

/* The same for punctuation. But if a ";", ")" or "]" is missing at the end of a line, parsing goes on as if it were
 * not. */
void recovery_missing(Recovery *r, const char *punctuation);

/* If halted, skips to the next statement or declaration. The broken one has left `open_braces` unclosed. */
void recovery_resume(Recovery *r, uint32_t open_braces);

/* If halted, skips up to the landmark. */
void recovery_resume_at(Recovery *r, Landmark landmark);

_Noreturn void recovery_report_nesting(Recovery *r);

/* These guard each recursion of a parser. */
static inline void recovery_nest(Recovery *r)
{
    if (UNLIKELY(++r->nesting > LIMIT_NESTING))
        recovery_report_nesting(r);
}

static inline void recovery_unnest(Recovery *r)
{
    r->nesting--;
}

#endif
