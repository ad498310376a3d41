/* The preprocessor's output as text, in which every token stays on its line. */
#include "preprocess/internal.h"

struct Printer {
    Text *out;
    const Source *source; /* that the output is following */
    Loc reached;          /* in `source`: the output has caught up with the line endings before this */
    uint32_t lines_ahead; /* line endings that were printed before the source reached them */
    Token previous;       /* on the output's line; TOK_END at its start */
    Loc hoisted;          /* a directive that was printed ahead of the preamble */
    Text scratch;
};

static void end_printed_line(Printer *printer)
{
    /* A final backslash must not continue the line. */
    text_add_spaces(printer->out, printer->previous.kind == TOK_STRAY);
    text_add_char(printer->out, '\n');
    printer->previous.kind = TOK_END;
}

/* Moves down to the line of `loc`, and returns the blanks that it starts with. Macros can reorder their arguments, so
 * a place may already be behind. */
static size_t print_lines_up_to(Printer *printer, Loc loc)
{
    const Source *source = printer->source;
    if (loc < printer->reached || loc > source->start + source->length)
        return 0;
    const char *line = source->text + (printer->reached - source->start);
    const char *end = source->text + (loc - source->start);
    for (const char *ending; (ending = memchr(line, '\n', (size_t)(end - line))) != NULL; line = ending + 1) {
        if (printer->lines_ahead)
            printer->lines_ahead--;
        else
            end_printed_line(printer);
    }
    printer->reached = loc;
    return printer->previous.kind == TOK_END ? strspn(line, " \t") : 0;
}

/* Whether two tokens with nothing between them would be read as something else. */
static bool tokens_would_fuse(Printer *printer, const Token *left, const Token *right)
{
    Text *pair = &printer->scratch;
    pair->bytes.count = 0;
    text_add_bytes(pair, token_text(left), left->length);
    text_add_char(pair, *token_text(right));
    const char *text = text_string(pair);
    return lexer_measure(text) != left->length || starts_with(text, "//") || starts_with(text, "/*");
}

static void print_token(Printer *printer, const Token *token)
{
    const Token *previous = &printer->previous;
    if (previous->kind != TOK_END) {
        bool is_selection = previous->kind == TOK_DOT || token->kind == TOK_DOT;
        if (((token->flags & TOKEN_AFTER_SPACE) && !is_selection) || tokens_would_fuse(printer, previous, token))
            text_add_char(printer->out, ' ');
    }
    text_add_bytes(printer->out, token_text(token), token->length);
    printer->previous = *token;
}

static void begin_printed_directive(Printer *printer, const char *name)
{
    if (printer->previous.kind != TOK_END) {
        end_printed_line(printer);
        printer->lines_ahead++;
    }
    text_add_char(printer->out, '#');
    text_add(printer->out, name);
}

static void print_whole_directive(Printer *printer, const char *name, const Token *tokens, uint32_t count)
{
    begin_printed_directive(printer, name);
    text_add_spaces(printer->out, count != 0);
    for (uint32_t i = 0; i < count; i++)
        print_token(printer, &tokens[i]);
    end_printed_line(printer);
    printer->lines_ahead++;
}

void pp_print_directive(Preprocessor *pp, const Token *directive, const Tokens *tokens)
{
    Printer *printer = pp->printer;
    if (printer && directive->loc != printer->hoisted) {
        print_lines_up_to(printer, directive->loc);
        print_whole_directive(printer, directive->name->text, tokens->items, tokens->count);
    }
}

static void print_line_directive(Preprocessor *pp, bool with_file)
{
    Printer *printer = pp->printer;
    const Input *input = &pp->input;
    Position position = source_position(pp->cx, lexer_loc(&input->lexer));
    begin_printed_directive(printer, "line");
    text_printf(printer->out, " %lld", (long long)position.line - !pp->host->rules.line_names_next_line);
    if (with_file && input->file_number)
        text_printf(printer->out, " %s", input->file_number);
    else if (with_file && pp_has(pp, PREPROCESS_FILE_NAMES))
        text_printf(printer->out, " \"%s\"", position.name);
    end_printed_line(printer);
}

void pp_print_position(Preprocessor *pp, Loc directive, bool with_file)
{
    Printer *printer = pp->printer;
    if (!printer)
        return;
    print_lines_up_to(printer, directive);
    with_file |= directive == NO_LOC && pp->host->rules.prints_like_c;
    /* Passing from the defines to the start of the source needs no mark, and `#version` could not follow one. */
    if (directive != NO_LOC || with_file || printer->out->bytes.count)

        print_line_directive(pp, with_file);
    printer->source = pp->input.source;
    printer->reached = lexer_loc(&pp->input.lexer);
    printer->lines_ahead = 0;
}

/* The preamble is read first, but a `#version` has to stay at the top. */
static void hoist_version_directive(Preprocessor *pp)
{
    const Token *tokens;
    uint32_t count;
    pp->printer->hoisted = preprocess_peek_directive(pp->cx, pp->main_source, "version", &tokens, &count);
    if (pp->printer->hoisted != NO_LOC)
        print_whole_directive(pp->printer, "version", tokens, count);
}

/* As in glslang, quotes and `#` are errors already, and other strays are left for a compiler to refuse. */
static void print_stray(Preprocessor *pp, const Token *token)
{
    static const char mark[] = "<bad token>";
    char first = *token_text(token);
    if (first == '"' || first == '\'' || first == '#')
        pp_report_stray(pp, token);
    else if (first == '\\')
        print_token(pp->printer, token);
    else
        print_token(pp->printer, &(Token){{.text = mark}, token->loc, sizeof mark - 1, TOK_STRAY, TOKEN_AFTER_SPACE});
}

/* Prints the letters that follow an integer's suffix as a word of their own. */
static void print_split_number(Printer *printer, const Token *token)
{
    Text *copy = &printer->scratch;
    copy->bytes.count = 0;
    text_add_bytes(copy, token->text, token->length);
    const char *text = text_string(copy);
    const char *end = text + strspn(text, "0123456789");
    bool is_decimal_integer = !strchr(".eExX", *end);
    end += *end == 'u' || *end == 'U';
    end += *end && strchr("lLsS", *end);

    Token head = *token;
    head.length = is_decimal_integer ? (uint16_t)(end - text) : token->length;
    print_token(printer, &head);
    if (head.length < token->length)
        text_printf(printer->out, " %.*s", token->length - head.length, token->text + head.length);
}

void preprocessor_print(Preprocessor *pp, Text *out)
{
    Printer *printer = pp->printer = NEW(pp->cx, Printer);
    *printer =
        (Printer){.out = out, .source = pp->input.source, .reached = pp->input.source->start, .scratch.cx = pp->cx};
    if (pp->options->preamble && *pp->options->preamble)
        hoist_version_directive(pp);

    const PreprocessRules *rules = &pp->host->rules;
    if (rules->prints_like_c && pp->input.source == pp->main_source)
        print_line_directive(pp, true);
    Token token;
    for (pp_read_expanded(pp, &token); token.kind != TOK_END; pp_read_expanded(pp, &token)) {
        text_add_spaces(out, print_lines_up_to(printer, token.loc));
        if (token.kind == TOK_STRING)
            token_string_value(pp->cx, &token); /* for its errors */
        if (pp_is_stray(&token))
            print_stray(pp, &token);
        else if (token.kind == TOK_NUMBER && rules->splits_integer_suffixes)
            print_split_number(printer, &token);
        else if (token.kind != TOK_STRING || !rules->prints_no_strings)
            print_token(printer, &token);
    }
    if (printer->previous.kind != TOK_END)
        end_printed_line(printer);
}
