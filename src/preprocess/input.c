/* The stack of sources: the options' defines, the preamble, the main source and what they include. */
#include "preprocess/internal.h"

/* What makes including a file again pointless. */
typedef struct Header {
    bool is_once;
    Name *guard; /* the file is empty while this is a macro */
} Header;

static void enter_source(Preprocessor *pp, Source *source)
{
    if (pp->input.source)
        PUSH(pp->cx, pp->suspended_inputs, pp->input);
    pp->input = (Input){
        .lexer = lexer_new(pp->cx, source, pp->host), .source = source, .outer_conditionals = pp->conditionals.count};
}

static void enter_text(Preprocessor *pp, const char *name, const char *text)
{
    enter_source(pp, source_add(pp->cx, &(spry_source){name, text, 0}, NO_LOC));
}

/* Nothing in an option may end its directive early or continue it. */
static void add_directive_word(Text *text, const char *word)
{
    for (; *word; word++)
        text_add_char(text, (char)(*word == '\n' || *word == '\r' ? ' ' : *word));
    text_add_char(text, ' ');
}

static const char *directives_for_defines(Context *cx, const spry_options *options)
{
    Text text = {.cx = cx};
    for (size_t i = 0; i < options->define_count; i++) {
        const spry_define *define = &options->defines[i];
        text_add(&text, define->value ? "#define " : "#undef ");
        add_directive_word(&text, define->name ? define->name : "");
        add_directive_word(&text, define->value ? define->value : "");
        text_add_char(&text, '\n');
    }
    return text_string(&text);
}

void pp_open_inputs(Preprocessor *pp)
{
    const spry_options *options = pp->options;
    enter_source(pp, pp->main_source);
    if (options->preamble && *options->preamble)
        enter_text(pp, "<preamble>", options->preamble);
    if (options->define_count)
        enter_text(pp, "<defines>", directives_for_defines(pp->cx, options));
}

/* Returns false at the end of the main source. */
static bool leave_source(Preprocessor *pp, Loc end)
{
    pp_close_conditionals(pp, end);
    if (!pp->suspended_inputs.count)
        return false;
    bool was_included = pp->input.include_depth != 0;
    pp->input = POP(pp->suspended_inputs);
    pp_print_position(pp, NO_LOC, was_included);
    return true;
}

void pp_resolve_input(Preprocessor *pp, Token *token)
{
    for (Lexer *lexer = &pp->input.lexer; !lexer->in_directive; lexer_next(lexer, token)) {
        if (token->kind == TOK_HASH && (token->flags & TOKEN_STARTS_LINE))
            pp_run_directive(pp, token);
        else if (token->kind != TOK_END || !leave_source(pp, token->loc))
            return;
    }
}

/* Includes */

static Header *header_named(Preprocessor *pp, const char *name)
{
    MapValue *entry = map_at(pp->cx, &pp->headers, (uintptr_t)name_of(pp->cx, name));
    if (!entry->pointer)
        entry->pointer = NEW(pp->cx, Header);
    return entry->pointer;
}

void pp_mark_once(Preprocessor *pp)
{
    header_named(pp, pp->input.source->name)->is_once = true;
}

void pp_mark_guarded(Preprocessor *pp, Name *guard)
{
    header_named(pp, pp->input.source->name)->guard = guard;
}

/* The name that a macro gives as `"name"` or as `<name>`, or NULL. */
static const char *read_computed_file_name(Preprocessor *pp, bool *is_angled)
{
    Token token;
    pp_read_expanded(pp, &token);
    *is_angled = token.kind == TOK_LESS;
    if (!*is_angled)
        return token.kind == TOK_STRING ? arena_copy_text(&pp->cx->arena, token.text + 1, token.length - 2U) : NULL;

    Text name = {.cx = pp->cx};
    for (pp_read_expanded(pp, &token); token.kind != TOK_GREATER; pp_read_expanded(pp, &token)) {
        if (token.kind == TOK_END)
            return NULL;
        text_add_spaces(&name, name.bytes.count && (token.flags & TOKEN_AFTER_SPACE));
        text_add_bytes(&name, token_text(&token), token.length);
    }
    return text_string(&name);
}

/* The caller's files come before the built-in headers. On failure, `found` may have the caller's reason. */
static bool look_for_file(Preprocessor *pp, const spry_include_request *request, spry_source *found)
{
    const spry_options *options = pp->options;
    if (options->include && options->include(options->include_user, request, found))
        return true;
    const char *builtin = pp->host->builtin_header ? pp->host->builtin_header(pp->host->self, request->name) : NULL;
    if (builtin)
        *found = (spry_source){request->name, builtin};
    return builtin;
}

static spry_source find_included_file(Preprocessor *pp, const spry_include_request *request, Loc loc)
{
    const spry_options *options = pp->options;
    if (request->depth > LIMIT_INCLUDE_DEPTH)
        fatal_at(pp->cx, loc, E_LIMIT, "includes nest deeper than the limit of %d; does '%s' include itself?",
                 LIMIT_INCLUDE_DEPTH, request->name);

    spry_source found = {0};
    if (!look_for_file(pp, request, &found)) {
        const char *reason = options->include ? "file not found" : "no include callback is set";
        fatal_at(pp->cx, loc, E_INCLUDE, "cannot include '%s': %s", request->name, found.text ? found.text : reason);
    }
    if (!found.name || !*found.name)
        found.name = request->name;
    return found;
}

static void include_file(Preprocessor *pp, const spry_include_request *request, Loc loc)
{
    spry_source found = find_included_file(pp, request, loc);
    if (pp->cx->listener)
        tell_include(pp->cx, loc, found.name);
    const Header *header = header_named(pp, found.name);
    if (header->is_once || (header->guard && header->guard->macro))
        return;
    if (++pp->inclusion_count > LIMIT_INCLUSIONS)
        fatal_at(pp->cx, loc, E_LIMIT, "files are included more than the limit of %d times", LIMIT_INCLUSIONS);

    Input *input = &pp->input;
    enter_source(pp, source_add(pp->cx, &found, loc));
    input->file_name = input->source->name;
    input->include_depth = request->depth;
    pp_print_position(pp, NO_LOC, true);
    lexer_peek(&input->lexer);
    input->first_token = lexer_loc(&input->lexer);
}

void pp_include(Preprocessor *pp, const Token *directive)
{
    if (!pp_require(pp, PREPROCESS_INCLUDE, directive->loc)) {
        pp_abandon_directive(pp);
        return;
    }
    Lexer *lexer = &pp->input.lexer;
    char opening = lexer_peek(lexer);
    Loc loc = lexer_loc(lexer);
    spry_include_request request = {NULL, pp->input.source->name, opening == '<', pp->input.include_depth + 1};
    bool is_literal = opening == '"' || opening == '<';
    request.name = is_literal ? lexer_read_file_name(lexer) : read_computed_file_name(pp, &request.is_angled);
    if (!request.name || !*request.name) {
        error_at(pp->cx, loc, E_INCLUDE, "expected a file's name, as \"name\" or <name>");
        pp_abandon_directive(pp);
        return;
    }

    Token next;
    pp_read_expanded(pp, &next);
    pp_end_directive_at(pp, directive, &next);
    include_file(pp, &request, loc);
}

bool pp_has_include(Preprocessor *pp, bool *exists)
{
    spry_include_request request = {NULL, pp->input.source->name, false, pp->input.include_depth + 1};
    request.name = read_computed_file_name(pp, &request.is_angled);
    *exists = request.name && look_for_file(pp, &request, &(spry_source){0});
    return request.name;
}
