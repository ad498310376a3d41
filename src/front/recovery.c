#include "front/recovery.h"

#include "base/text.h"

static Glimpse look(const Recovery *r)
{
    return r->hooks->look(r->parser);
}

static bool starts_line(const Recovery *r, const Glimpse *token)
{
    return !token->previous_loc ||
           source_position(r->cx, token->previous_loc).line_text != source_position(r->cx, token->loc).line_text;
}

/* Where punctuation that is missing belongs. A token from a macro can be longer than what is left of its line. */
static Loc end_of_previous(const Recovery *r, const Glimpse *token)
{
    if (!token->previous_loc)
        return token->loc;
    Position previous = source_position(r->cx, token->previous_loc);
    size_t rest_of_line = strcspn(previous.line_text + previous.column - 1, "\n");
    return token->previous_loc + (uint32_t)MIN(strlen(token->previous_spelling), rest_of_line);
}

static bool is_statement_sound(const Recovery *r)
{
    return r->cx->diagnostics.error_count == r->errors_before_statement && !r->is_statement_suspect;
}

void recovery_halt(Recovery *r)
{
    if (r->is_halted)
        return;
    r->hooks->hide_token(r->parser);
    r->is_halted = true;
    r->has_syntax_error = true;
    r->cx->diagnostics.is_muted = true;
}

static void report_expected(const Recovery *r, const char *what)
{
    Glimpse token = look(r);
    if (token.landmark == LANDMARK_END) {
        error_at(r->cx, end_of_previous(r, &token), E_SYNTAX, "expected %s before the end of the source", what);
        return;
    }
    bool is_at_brace = token.landmark == LANDMARK_LEFT_BRACE || token.landmark == LANDMARK_RIGHT_BRACE;
    bool is_line_cut_short = (*what == '\'' || is_at_brace) && starts_line(r, &token);
    error_at(r->cx, is_line_cut_short ? end_of_previous(r, &token) : token.loc, E_SYNTAX, "expected %s, found %s'%s'",
             what, token.is_keyword ? "the keyword " : "", token.spelling);
}

void recovery_expected(Recovery *r, const char *what)
{
    r->cx->diagnostics.takes_notes = false;
    if (!r->is_halted && is_statement_sound(r))
        report_expected(r, what);
    recovery_halt(r);
}

/* One guess is enough for a statement. Only its end is guessed after another error. */
static bool may_assume(const Recovery *r, const Glimpse *token, char punctuation)
{
    if (r->has_assumed_closer || (token->landmark != LANDMARK_RIGHT_BRACE && !starts_line(r, token)))
        return false;
    if (punctuation == ';')
        return !r->is_in_loop_header;
    return (punctuation == ')' || punctuation == ']') && is_statement_sound(r);
}

void recovery_missing(Recovery *r, const char *punctuation)
{
    if (r->is_halted)
        return;
    Glimpse token = look(r);
    if (!may_assume(r, &token, *punctuation)) {
        recovery_expected(r, format_text(r->cx, "'%s'", punctuation));
        return;
    }
    if (is_statement_sound(r)) {
        Loc loc = end_of_previous(r, &token);
        error_at(r->cx, loc, E_SYNTAX, "expected '%s' after '%s'", punctuation, token.previous_spelling);
        if (token.previous_loc && starts_with(source_text(r->cx, token.previous_loc), token.previous_spelling))
            fix_between(r->cx, loc, loc, punctuation);
    }
    r->has_syntax_error = true;
    r->has_assumed_closer = *punctuation != ';';
}

static void leave_halt(Recovery *r)
{
    r->is_halted = false;
    r->is_in_loop_header = false;
    r->cx->diagnostics.is_muted = false;
    r->hooks->show_token(r->parser);
}

/* Nothing that is still open can be closed there, and none of it is worth an error. */
static void halt_at_end(Recovery *r)
{
    if (look(r).landmark == LANDMARK_END)
        recovery_halt(r);
}

void recovery_resume(Recovery *r, uint32_t open_braces)
{
    if (!r->is_halted)
        return;
    bool ends_with_block = !open_braces; /* unlike an initialiser, which a semicolon follows */
    bool passes_semicolons = r->is_in_loop_header;
    bool may_end = false;
    leave_halt(r);
    for (Glimpse token = look(r); token.landmark != LANDMARK_END; token = look(r)) {
        /* The rest of a line may still belong to the statement, as in a misspelt `for` or after a block's members. */
        if ((token.landmark == LANDMARK_RIGHT_BRACE && !open_braces) || (may_end && starts_line(r, &token)))
            break;
        open_braces += token.landmark == LANDMARK_LEFT_BRACE;
        open_braces -= token.landmark == LANDMARK_RIGHT_BRACE;
        passes_semicolons &= token.landmark != LANDMARK_RIGHT_PAREN;
        may_end = !open_braces && ((token.landmark == LANDMARK_SEMICOLON && !passes_semicolons) ||
                                   (token.landmark == LANDMARK_RIGHT_BRACE && ends_with_block));
        r->hooks->skip_token(r->parser);
    }
    if (look(r).landmark == LANDMARK_ELSE) /* of the broken statement */
        r->hooks->skip_token(r->parser);
    halt_at_end(r);
}

void recovery_resume_at(Recovery *r, Landmark landmark)
{
    if (!r->is_halted)
        return;
    leave_halt(r);
    while (look(r).landmark != landmark && look(r).landmark != LANDMARK_END)
        r->hooks->skip_token(r->parser);
    halt_at_end(r);
}

_Noreturn void recovery_report_nesting(Recovery *r)
{
    r->cx->diagnostics.is_muted = false;
    fatal_at(r->cx, look(r).loc, E_LIMIT, "the code here is nested beyond the limit of %d levels", LIMIT_NESTING);
}
