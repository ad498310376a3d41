/* Macro expansion. A use is replaced by a list of tokens on a stack, which is read before the input resumes; the macro
 * cannot expand again until its list is left behind. Only the expansion of arguments recurses. */
#include "preprocess/internal.h"

/* One use of a macro, while its replacement is being built. */
typedef struct MacroCall {
    Macro *macro;
    Token name;
    uint32_t first_argument;  /* in the preprocessor's `arguments` */
    Tokens written, expanded; /* what the arguments' ranges refer to */
    Tokens result;
} MacroCall;

static Tokens borrow_tokens(Preprocessor *pp)
{
    return pp->spare_tokens.count ? POP(pp->spare_tokens) : (Tokens){0};
}

static inline void return_tokens(Preprocessor *pp, Tokens tokens)
{
    tokens.count = 0;
    PUSH(pp->cx, pp->spare_tokens, tokens);
}

/* Every token that expansion copies or builds is paid for here, which bounds its time and memory. */
static void charge_tokens(Preprocessor *pp, const MacroCall *call, size_t count)
{
    pp->expanded_tokens += count;
    if (UNLIKELY(pp->expanded_tokens > LIMIT_EXPANDED_TOKENS))
        fatal_at(pp->cx, call->name.loc, E_LIMIT, "macros expand to more than the limit of %d tokens",
                 LIMIT_EXPANDED_TOKENS);
}

/* Reading */

static void pop_expansion(Preprocessor *pp)
{
    Expansion finished = POP(pp->expansions);
    finished.macro->is_active = false;
    return_tokens(pp, finished.storage);
}

void pp_drop_expansions(Preprocessor *pp)
{
    while (pp->expansions.count)
        pop_expansion(pp);
}

/* Where the next token comes from, or NULL for the input. */
static inline Expansion *current_expansion(Preprocessor *pp)
{
    for (; pp->expansions.count; pop_expansion(pp)) {
        Expansion *top = &LAST(pp->expansions);
        if (top->next != top->end || !top->macro)
            return top;
    }
    return NULL;
}

static inline void read_from_expansion(Expansion *expansion, Token *token)
{
    *token = *expansion->next++;
    if (pp_names_macro(token) && token->name->macro->is_active)
        token->flags |= TOKEN_PAINTED;
}

static NO_INLINE void read_from_anywhere(Preprocessor *pp, Token *token)
{
    Expansion *expansion = current_expansion(pp);
    if (!expansion) {
        lexer_next(&pp->input.lexer, token);
        pp_resolve_input(pp, token);
    } else if (expansion->next == expansion->end) {
        *token = (Token){.kind = TOK_END};
    } else {
        read_from_expansion(expansion, token);
    }
}

static inline void read_unexpanded(Preprocessor *pp, Token *token)
{
    if (pp->expansions.count && LAST(pp->expansions).next != LAST(pp->expansions).end)
        read_from_expansion(&LAST(pp->expansions), token);
    else
        read_from_anywhere(pp, token);
}

void pp_read_unexpanded(Preprocessor *pp, Token *token)
{
    read_unexpanded(pp, token);
}

/* It stands for itself, wherever it is. */
static inline bool is_plain_token(const Token *token)
{
    return token->kind == TOK_NAME ? !token->name->macro : !pp_is_stray(token);
}

static inline const Token *skip_plain_tokens(const Token *token, const Token *limit)
{
    while (token < limit && is_plain_token(token))
        token++;
    return token;
}

Token *pp_read_expansion_run(Preprocessor *pp, Token *token, const Token *limit)
{
    for (Expansion *top; token < limit && (top = current_expansion(pp)) != NULL;) {
        const Token *next = top->next, *end = next + MIN(top->end - next, limit - token);
        while (next < end && is_plain_token(next))
            *token++ = *next++;
        top->next = next;
        if (next != top->end)
            break;
    }
    return token;
}

/* Moves what the innermost expansion has next to `tokens`, as far as `end`. */
static inline void take_expanded_tokens(Preprocessor *pp, Tokens *tokens, const Token *end)
{
    Expansion *top = &LAST(pp->expansions);
    size_t count = (size_t)(end - top->next);
    if (!count)
        return;
    RESERVE(pp->cx, *tokens, count);
    memcpy(tokens->items + tokens->count, top->next, count * sizeof(Token));
    tokens->count += (uint32_t)count;
    top->next = end;
}

static bool is_left_paren_next(Preprocessor *pp)
{
    const Expansion *expansion = current_expansion(pp);
    if (!expansion)
        return lexer_peek(&pp->input.lexer) == '(';
    return expansion->next != expansion->end && expansion->next->kind == TOK_LEFT_PAREN;
}

/* Arguments */

static void note_macro_definition(Preprocessor *pp, const MacroCall *call)
{
    note_at(pp->cx, call->macro->loc, "'%s' is defined here", call->name.name->text);
}

static void check_macro_nesting(Preprocessor *pp, const MacroCall *call, uint32_t depth)
{
    if (depth > LIMIT_NESTING)
        fatal_at(pp->cx, call->name.loc, E_LIMIT, "macro arguments nest deeper than the limit of %d", LIMIT_NESTING);
}

static void add_macro_argument(Preprocessor *pp, const MacroCall *call, uint32_t begin)
{
    PUSH(pp->cx, pp->arguments, (MacroArgument){.written = {begin, call->written.count}});
}

/* Reads one argument, and returns what ended it: a comma, the closing parenthesis or TOK_END. */
static TokenKind collect_macro_argument(Preprocessor *pp, MacroCall *call, bool takes_commas)
{
    uint32_t begin = call->written.count;
    Token token;
    for (uint32_t depth = 0;;) {
        read_unexpanded(pp, &token);
        bool separates = token.kind == TOK_RIGHT_PAREN || (token.kind == TOK_COMMA && !takes_commas);
        if (token.kind == TOK_END || (separates && !depth))
            break;
        depth += token.kind == TOK_LEFT_PAREN;
        depth -= token.kind == TOK_RIGHT_PAREN;
        check_macro_nesting(pp, call, depth);
        PUSH(pp->cx, call->written, token);
    }
    charge_tokens(pp, call, call->written.count - begin + 1);
    add_macro_argument(pp, call, begin);
    return (TokenKind)token.kind;
}

/* Reports a wrong count, and makes up for missing arguments with empty ones. */
static void check_macro_argument_count(Preprocessor *pp, const MacroCall *call)
{
    const Macro *macro = call->macro;
    uint32_t given = pp->arguments.count - call->first_argument;
    uint32_t needed = macro->parameter_count - macro->is_variadic;
    if (given == 1 && !needed && !call->written.count)
        given = 0;
    if (given < needed || given > macro->parameter_count) {
        error_at(pp->cx, call->name.loc, E_PREPROCESSOR, "the macro '%s' takes %s%u argument%s, not %u",
                 call->name.name->text, macro->is_variadic ? "at least " : "", needed, needed == 1 ? "" : "s", given);
        note_macro_definition(pp, call);
    }
    while (pp->arguments.count - call->first_argument < macro->parameter_count)
        add_macro_argument(pp, call, call->written.count);
}

/* Reads from the opening parenthesis through the closing one. Returns false if there is none. */
static bool collect_macro_arguments(Preprocessor *pp, MacroCall *call)
{
    Token opening;
    pp_read_unexpanded(pp, &opening);
    bool was_in_arguments = pp->in_arguments;
    pp->in_arguments = true;
    TokenKind ending = TOK_COMMA;
    for (uint32_t number = 1; ending == TOK_COMMA; number++)
        ending = collect_macro_argument(pp, call, call->macro->is_variadic && number == call->macro->parameter_count);
    pp->in_arguments = was_in_arguments;

    if (ending == TOK_END) {
        error_at(pp->cx, call->name.loc, E_PREPROCESSOR, "the arguments of the macro '%s' are never closed with ')'",
                 call->name.name->text);
        return false;
    }
    check_macro_argument_count(pp, call);
    return true;
}

/* Expands an argument as if nothing followed it. */
static TokenRange expand_macro_argument(Preprocessor *pp, MacroCall *call, TokenRange written)
{
    check_macro_nesting(pp, call, ++pp->argument_depth);
    const Token *tokens = call->written.items;
    PUSH(pp->cx, pp->expansions, (Expansion){.next = tokens + written.begin, .end = tokens + written.end});

    uint32_t begin = call->expanded.count;
    Token token;
    for (;;) {
        const Expansion *top = &LAST(pp->expansions);
        take_expanded_tokens(pp, &call->expanded, skip_plain_tokens(top->next, top->end));
        pp_read_expanded(pp, &token);
        if (token.kind == TOK_END)
            break;
        PUSH(pp->cx, call->expanded, token);
    }
    pp->expansions.count--;
    pp->argument_depth--;
    return (TokenRange){begin, call->expanded.count};
}

static bool is_plain_argument(const MacroCall *call, TokenRange written)
{
    const Token *tokens = call->written.items;
    return written.begin == written.end ||
           skip_plain_tokens(tokens + written.begin, tokens + written.end) == tokens + written.end;
}

/* The tokens of the argument for a parameter. They hold until the call's next argument is expanded. */
static const Token *macro_argument_tokens(Preprocessor *pp, MacroCall *call, uint32_t parameter, bool as_written,
                                          uint32_t *count)
{
    uint32_t index = call->first_argument + parameter - 1;
    MacroArgument argument = pp->arguments.items[index];
    as_written = as_written || (!argument.is_expanded && is_plain_argument(call, argument.written));
    if (!as_written && !argument.is_expanded) {
        argument.expanded = expand_macro_argument(pp, call, argument.written);
        argument.is_expanded = true;
        pp->arguments.items[index] = argument;
    }
    TokenRange range = as_written ? argument.written : argument.expanded;
    *count = range.end - range.begin;
    charge_tokens(pp, call, *count);
    if (!*count)
        return NULL;
    return (as_written ? call->written : call->expanded).items + range.begin;
}

/* The operators `#` and `##` */

static Text *begin_spelling(Preprocessor *pp)
{
    pp->spelling.bytes.count = 0;
    return &pp->spelling;
}

static void add_escaped_bytes(Text *text, const char *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        if (bytes[i] == '"' || bytes[i] == '\\')
            text_add_char(text, '\\');
        text_add_char(text, bytes[i]);
    }
}

static Token stringify_macro_argument(Preprocessor *pp, MacroCall *call, uint32_t parameter)
{
    bool expands = pp->host->rules.stringifies_expansion;
    uint32_t count;
    const Token *tokens = macro_argument_tokens(pp, call, parameter, !expands, &count);

    Text *text = begin_spelling(pp);
    text_add_char(text, '"');
    for (uint32_t i = 0; i < count && text->bytes.count <= LIMIT_STRING_BYTES; i++) {
        if (i && (tokens[i].flags & TOKEN_AFTER_SPACE))
            text_add_char(text, ' ');
        if (expands && tokens[i].kind == TOK_STRING)
            text_add_bytes(text, tokens[i].text + 1, tokens[i].length - 2U);
        else
            add_escaped_bytes(text, token_text(&tokens[i]), tokens[i].length);
    }
    text_add_char(text, '"');
    charge_tokens(pp, call, text->bytes.count);

    Token string = {.loc = call->name.loc};
    lexer_respell(&pp->input.lexer, &string, text_string(text));
    return string;
}

/* Joins the result's token at `index` onto the one before it. */
static void paste_tokens(Preprocessor *pp, MacroCall *call, uint32_t index)
{
    Token *right = &call->result.items[index];
    Token *left = right - 1;
    Text *text = begin_spelling(pp);
    text_add_bytes(text, token_text(left), left->length);
    text_add_bytes(text, token_text(right), right->length);
    charge_tokens(pp, call, text->bytes.count / sizeof(Token));
    if (lexer_measure(text_string(text)) != text->bytes.count) {
        error_at(pp->cx, call->name.loc, E_PREPROCESSOR, "pasting '%s' and '%s' does not make one token",
                 token_spelling(pp->cx, left), token_spelling(pp->cx, right));
        note_macro_definition(pp, call);
        return;
    }
    left->flags &= (uint8_t)~TOKEN_PAINTED;
    lexer_respell(&pp->input.lexer, left, text_string(text));
    memmove(right, right + 1, (--call->result.count - index) * sizeof *right);
}

/* Replacement */

static void append_macro_part(Preprocessor *pp, MacroCall *call, const MacroPart *part, bool as_written)
{
    Tokens *result = &call->result;
    if (!part->parameter) {
        PUSH(pp->cx, *result, part->token);
        LAST(*result).loc = call->name.loc;
        return;
    }

    Token string;
    const Token *tokens = &string;
    uint32_t count = 1;
    if (part->is_stringified)
        string = stringify_macro_argument(pp, call, part->parameter);
    else
        tokens = macro_argument_tokens(pp, call, part->parameter, as_written, &count);
    if (!count)
        return;
    RESERVE(pp->cx, *result, count);
    Token *first = memcpy(result->items + result->count, tokens, count * sizeof *tokens);
    first->flags = (uint8_t)((first->flags & ~TOKEN_AFTER_SPACE) | (part->token.flags & TOKEN_AFTER_SPACE));
    result->count += count;
}

/* `, ## __VA_ARGS__` pastes nothing: it is the common idiom for dropping the comma when no arguments follow. */
static bool is_optional_comma(const Macro *macro, const MacroPart *pasted)
{
    return macro->is_variadic && pasted->parameter == macro->parameter_count && pasted[-1].token.kind == TOK_COMMA;
}

static void substitute_body_with_operators(Preprocessor *pp, MacroCall *call)
{
    const Macro *macro = call->macro;
    charge_tokens(pp, call, macro->part_count);
    if (macro->part_count && macro->parts[0].is_pasted) {
        error_at(pp->cx, call->name.loc, E_PREPROCESSOR, "the macro '%s' starts with '##', which has nothing to paste",
                 call->name.name->text);
        note_macro_definition(pp, call);
    }

    uint32_t chain_start = 0; /* where the tokens of the latest operands joined by `##` begin */
    for (uint32_t i = 0; i < macro->part_count; i++) {
        const MacroPart *part = &macro->parts[i];
        uint32_t start = call->result.count;
        bool is_joined = part->is_pasted || (i + 1 < macro->part_count && part[1].is_pasted);
        append_macro_part(pp, call, part, is_joined && !pp->host->rules.pastes_expansion);
        bool is_empty = call->result.count == start;
        if (!part->is_pasted || !i)
            chain_start = start;
        else if (is_optional_comma(macro, part))
            call->result.count -= is_empty;
        else if (!is_empty && start > chain_start)
            paste_tokens(pp, call, start);
    }
}

static void substitute_plain_body(Preprocessor *pp, MacroCall *call)
{
    const Macro *macro = call->macro;
    charge_tokens(pp, call, macro->part_count);
    Loc loc = call->name.loc;
    for (uint32_t i = 0; i < macro->part_count;) {
        RESERVE(pp->cx, call->result, macro->part_count - i);
        Token *next = call->result.items + call->result.count;
        for (; i < macro->part_count && !macro->parts[i].parameter; i++, next++) {
            *next = macro->parts[i].token;
            next->loc = loc;
        }
        call->result.count = (uint32_t)(next - call->result.items);
        if (i < macro->part_count)
            append_macro_part(pp, call, &macro->parts[i++], false);
    }
}

static void substitute_macro(Preprocessor *pp, MacroCall *call)
{
    if (call->macro->has_operators)
        substitute_body_with_operators(pp, call);
    else
        substitute_plain_body(pp, call);
}

static void push_macro_result(Preprocessor *pp, MacroCall *call)
{
    Tokens result = call->result;
    if (!result.count) {
        return_tokens(pp, result);
        return;
    }
    call->macro->is_active = true;
    PUSH(pp->cx, pp->expansions, (Expansion){result.items, result.items + result.count, call->macro, result});
}

/* Each diagnostic searches these, so only so many are kept. */
static void record_macro_use(Preprocessor *pp, const MacroCall *call)
{
    enum { MOST_USES = 1 << 16 };
    Sources *sources = &pp->cx->sources;
    if (call->macro->loc && sources->macro_uses.count < MOST_USES)
        PUSH(pp->cx, sources->macro_uses, (MacroUse){call->name.loc, call->macro->loc, call->name.name->text});
}

static void replace_macro(Preprocessor *pp, const Token *name)
{
    MacroCall call = {name->name->macro, *name, pp->arguments.count, .result = borrow_tokens(pp)};
    if (hears_names(pp->cx))
        pp_tell_expansion(pp, name);
    if (call.macro->kind == MACRO_OBJECT) {
        substitute_macro(pp, &call);
    } else {
        call.written = borrow_tokens(pp);
        call.expanded = borrow_tokens(pp);
        if (collect_macro_arguments(pp, &call))
            substitute_macro(pp, &call);
        return_tokens(pp, call.expanded);
        return_tokens(pp, call.written);
        pp->arguments.count = call.first_argument;
    }
    record_macro_use(pp, &call);
    push_macro_result(pp, &call);
}

static void replace_with_number(Preprocessor *pp, Token *token, uint32_t number)
{
    Text *text = begin_spelling(pp);
    text_add_unsigned(text, number);
    lexer_respell(&pp->input.lexer, token, text_string(text));
}

static void replace_line_macro(Preprocessor *pp, Token *token)
{
    Loc loc = token->flags & TOKEN_FROM_BODY ? lexer_loc(&pp->input.lexer) : token->loc;
    replace_with_number(pp, token, source_position(pp->cx, loc).line);
}

static void replace_file_macro(Preprocessor *pp, Token *token)
{
    const char *name = pp_file_name(pp);
    Text *text = begin_spelling(pp);
    if (name && pp_require(pp, PREPROCESS_FILE_NAMES, token->loc)) {
        text_add_char(text, '"');
        add_escaped_bytes(text, name, strlen(name));
        text_add_char(text, '"');
    } else {
        text_add(text, pp->input.file_number ? pp->input.file_number : "0");
    }
    lexer_respell(&pp->input.lexer, token, text_string(text));
}

void pp_expand(Preprocessor *pp, Token *token)
{
    while (pp_names_macro(token) && !(token->flags & TOKEN_PAINTED)) {
        MacroKind kind = token->name->macro->kind;
        if (kind == MACRO_LINE) {
            replace_line_macro(pp, token);
        } else if (kind == MACRO_COUNTER) {
            replace_with_number(pp, token, pp->next_count++);
        } else if (kind == MACRO_FILE) {
            replace_file_macro(pp, token);
        } else if (kind == MACRO_OBJECT || is_left_paren_next(pp)) {
            uint8_t space = token->flags & TOKEN_AFTER_SPACE;
            replace_macro(pp, token);
            pp_read_unexpanded(pp, token);
            token->flags |= space;
        } else {
            return;
        }
    }
}

void pp_read_expanded(Preprocessor *pp, Token *token)
{
    pp_read_unexpanded(pp, token);
    pp_expand(pp, token);
}
