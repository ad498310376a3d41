/* `#if` and its relatives, and the skipping of branches that are not taken. */
#include "preprocess/internal.h"

static void open_conditional(Preprocessor *pp, const Token *directive, bool is_settled)
{
    PUSH(pp->cx, pp->conditionals, (Conditional){.loc = directive->loc, .is_settled = is_settled});
}

/* Reads the rest of an `#if` or `#elif`. A faulty condition is false. */
static bool read_condition(Preprocessor *pp, const Token *directive)
{
    Token token;
    int64_t value;
    pp_read_expanded(pp, &token);
    if (!pp_evaluate(pp, &token, &value)) {
        pp_abandon_directive(pp);
        return false;
    }
    pp_end_directive_at(pp, directive, &token);
    return value != 0;
}

/* Reads the rest of an `#else` or `#elif`, and tells whether its branch is taken. */
static bool enter_later_branch(Preprocessor *pp, const Token *directive)
{
    Conditional *conditional = &LAST(pp->conditionals);
    conditional->guard = NULL;
    if (conditional->else_loc != NO_LOC) {
        error_at(pp->cx, directive->loc, E_PREPROCESSOR, "'#%s' cannot follow '#else'", directive->name->text);
        note_at(pp->cx, conditional->else_loc, "the '#else' is here");
    }

    bool is_taken = !conditional->is_settled;
    if (pp_directive_kind(directive->name) == DIRECTIVE_ELSE) {
        conditional->else_loc = directive->loc;
        pp_end_directive(pp, directive);
    } else if (is_taken) {
        is_taken = read_condition(pp, directive);
    } else {
        pp_abandon_directive(pp);
    }
    conditional->is_settled |= is_taken;
    return is_taken;
}

static void close_conditional(Preprocessor *pp, const Token *directive)
{
    Name *guard = POP(pp->conditionals).guard;
    pp_end_directive(pp, directive);
    Lexer *lexer = &pp->input.lexer;
    if (guard && lexer_peek(lexer) == '\0' && lexer->at == lexer->end)
        pp_mark_guarded(pp, guard);
}

/* Skips to the innermost conditional's next branch that is taken, or past its `#endif`. */
static void skip_untaken_branches(Preprocessor *pp)
{
    uint32_t depth = pp->conditionals.count;
    Loc begin = lexer_loc(&pp->input.lexer);
    Token directive;
    while (pp->conditionals.count >= depth && lexer_skip_to_directive(&pp->input.lexer, &directive)) {
        DirectiveKind kind = pp_directive_kind(directive.name);
        bool ends_branch = pp->conditionals.count == depth && kind >= DIRECTIVE_ELIF && kind <= DIRECTIVE_ENDIF;
        if (UNLIKELY(pp->cx->listener) && ends_branch)
            tell_inactive(pp->cx, begin, directive.loc);
        switch (kind) {
        case DIRECTIVE_IF:
        case DIRECTIVE_IFDEF:
        case DIRECTIVE_IFNDEF:
            open_conditional(pp, &directive, true);
            pp_abandon_directive(pp);
            break;
        case DIRECTIVE_ELIF:
        case DIRECTIVE_ELSE:
            if (enter_later_branch(pp, &directive))
                return;
            break;
        case DIRECTIVE_ENDIF: close_conditional(pp, &directive); break;
        default: pp_abandon_directive(pp); break;
        }
        if (ends_branch)
            begin = lexer_loc(&pp->input.lexer);
    }
}

static void enter_first_branch(Preprocessor *pp, const Token *directive, bool is_taken, Name *guard)
{
    open_conditional(pp, directive, is_taken);
    LAST(pp->conditionals).guard = guard;
    if (!is_taken)
        skip_untaken_branches(pp);
}

void pp_if(Preprocessor *pp, const Token *directive)
{
    enter_first_branch(pp, directive, read_condition(pp, directive), NULL);
}

/* Reads the rest of an `#ifdef` or `#ifndef`. NULL after an error. */
static Name *read_tested_name(Preprocessor *pp, const Token *directive)
{
    Token name;
    if (!pp_read_macro_name(pp, &name))
        return NULL;
    if (hears_names(pp->cx))
        pp_tell_macro_use(pp, &name);
    pp_end_directive(pp, directive);
    return name.name;
}

void pp_ifdef(Preprocessor *pp, const Token *directive)
{
    const Name *name = read_tested_name(pp, directive);
    enter_first_branch(pp, directive, name && name->macro, NULL);
}

void pp_ifndef(Preprocessor *pp, const Token *directive, Loc hash)
{
    Name *name = read_tested_name(pp, directive);
    enter_first_branch(pp, directive, name && !name->macro, hash == pp->input.first_token ? name : NULL);
}

static bool check_inside_conditional(Preprocessor *pp, const Token *directive)
{
    if (pp->conditionals.count > pp->input.outer_conditionals)
        return true;
    error_at(pp->cx, directive->loc, E_PREPROCESSOR, "'#%s' has no matching '#if'", directive->name->text);
    pp_abandon_directive(pp);
    return false;
}

void pp_else_or_elif(Preprocessor *pp, const Token *directive)
{
    if (check_inside_conditional(pp, directive) && !enter_later_branch(pp, directive))
        skip_untaken_branches(pp);
}

void pp_endif(Preprocessor *pp, const Token *directive)
{
    if (check_inside_conditional(pp, directive))
        close_conditional(pp, directive);
}

void pp_close_conditionals(Preprocessor *pp, Loc end)
{
    if (pp->conditionals.count == pp->input.outer_conditionals)
        return;
    error_at(pp->cx, end, E_PREPROCESSOR, "expected '#endif' before the end of the file");
    note_at(pp->cx, LAST(pp->conditionals).loc, "to close this conditional");
    pp->conditionals.count = pp->input.outer_conditionals;
}
