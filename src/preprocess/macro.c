/* `#define` and `#undef`. */
#include "preprocess/internal.h"

static Macro *predefine_macro(Preprocessor *pp, Name *name, MacroKind kind)
{
    name->macro = NEW(pp->cx, Macro);
    name->macro->kind = kind;
    return name->macro;
}

void pp_define_builtins(Preprocessor *pp)
{
    predefine_macro(pp, name_of(pp->cx, "__LINE__"), MACRO_LINE);
    predefine_macro(pp, name_of(pp->cx, "__FILE__"), MACRO_FILE);
}

static void predefine_as_token(Preprocessor *pp, Name *name, Token token)
{
    Macro *macro = predefine_macro(pp, name, MACRO_OBJECT);
    macro->parts = NEW(pp->cx, MacroPart);
    macro->parts->token = token;
    macro->part_count = 1;
}

void preprocessor_define_number(Preprocessor *pp, Name *name, uint32_t value)
{
    Text text = {.cx = pp->cx};
    text_add_unsigned(&text, value);
    const char *digits = text_string(&text);
    predefine_as_token(pp, name, (Token){.text = digits, .length = (uint16_t)strlen(digits), .kind = TOK_NUMBER});
}

void preprocessor_define_counter(Preprocessor *pp, Name *name)
{
    predefine_macro(pp, name, MACRO_COUNTER);
}

void preprocessor_define_operator(Preprocessor *pp, Name *name)
{
    predefine_as_token(pp, name, (Token){.name = name, .length = (uint16_t)name->length, .kind = TOK_NAME});
}

/* Tells whether a `#define` or `#undef` may touch a name, and if not, says why. */
static bool check_macro_name(Preprocessor *pp, const Token *token)
{
    const PreprocessRules *rules = &pp->host->rules;
    const Name *name = token->name;
    bool is_builtin = name->text[0] == '_' && name->macro && name->macro->loc == NO_LOC &&
                      (name->macro->kind != MACRO_OBJECT || name_is(name, "__VERSION__"));
    const char *reason = NULL;
    if (name_is(name, "defined"))
        reason = "it is an operator";
    else if (rules->reserves_gl_prefix && starts_with(name->text, "GL_"))
        reason = "names that start with 'GL_' are reserved";
    else if (rules->reserves_underscores && strstr(name->text, "__"))
        reason = "names with two underscores in a row are reserved";
    else if (rules->reserves_builtin_macros && is_builtin)
        reason = "it is built in";

    if (reason)
        error_at(pp->cx, token->loc, E_PREPROCESSOR, "cannot define or undefine '%s': %s", name->text, reason);
    else if (is_builtin)
        warning_at(pp->cx, token->loc, E_PREPROCESSOR, "'%s' is built in, and keeps its meaning", name->text);
    return !reason && !is_builtin;
}

/* From 1; 0 if the name is not a parameter of the macro being defined. */
static uint16_t find_macro_parameter(const Preprocessor *pp, const Name *name)
{
    for (uint32_t i = 0; i < pp->parameters.count; i++)
        if (pp->parameters.items[i] == name)
            return (uint16_t)(i + 1);
    return 0;
}

/* No other place has an ellipsis, so it reaches here as three dots. `token` is the first. */
static bool take_ellipsis(Lexer *lexer, const Token *token)
{
    if (token->kind != TOK_DOT || !starts_with(lexer->at, ".."))
        return false;
    lexer->at += 2;
    return true;
}

/* parameter: name | "..." */
static bool add_macro_parameter(Preprocessor *pp, Macro *macro, const Token *token)
{
    macro->is_variadic = take_ellipsis(&pp->input.lexer, token);
    if (macro->is_variadic) {
        pp_require(pp, PREPROCESS_VARIADIC_MACROS, token->loc);
    } else if (token->kind != TOK_NAME) {
        pp_report_expected(pp, "a parameter's name", token);
        return false;
    }
    Name *name = macro->is_variadic ? name_of(pp->cx, "__VA_ARGS__") : token->name;
    if (find_macro_parameter(pp, name)) {
        error_at(pp->cx, token->loc, E_PREPROCESSOR, "the macro already has a parameter '%s'", name->text);
        return false;
    }
    if (pp->parameters.count == LIMIT_MACRO_PARAMETERS)
        fatal_at(pp->cx, token->loc, E_LIMIT, "the macro exceeds the limit of %d parameters", LIMIT_MACRO_PARAMETERS);
    PUSH(pp->cx, pp->parameters, name);
    return true;
}

/* parameters: "(" (parameter ("," parameter)*)? ")", from after the "(" */
static bool read_macro_parameters(Preprocessor *pp, Macro *macro)
{
    Lexer *lexer = &pp->input.lexer;
    Token token;
    do {
        lexer_next(lexer, &token);
        if (token.kind == TOK_RIGHT_PAREN && !pp->parameters.count)
            return true;
        if (!add_macro_parameter(pp, macro, &token))
            return false;
        lexer_next(lexer, &token);
    } while (token.kind == TOK_COMMA && !macro->is_variadic);

    if (token.kind != TOK_RIGHT_PAREN)
        pp_report_expected(pp, macro->is_variadic ? "')'" : "',' or ')'", &token);
    return token.kind == TOK_RIGHT_PAREN;
}

/* part: "##"+ token | "#" parameter | token */
static bool read_macro_part(Preprocessor *pp, Token *token, MacroPart *part)
{
    Lexer *lexer = &pp->input.lexer;
    uint8_t flags = (uint8_t)(TOKEN_FROM_BODY | (pp->parts.count ? token->flags & TOKEN_AFTER_SPACE : 0));
    *part = (MacroPart){.is_stringified = token->kind == TOK_HASH, .is_pasted = token->kind == TOK_HASH_HASH};
    if (part->is_stringified || part->is_pasted) {
        pp_require(pp, PREPROCESS_MACRO_OPERATORS, token->loc);
        do
            lexer_next(lexer, token);
        while (part->is_pasted && token->kind == TOK_HASH_HASH);
    }
    part->token = *token;
    part->token.flags = flags;
    part->parameter = token->kind == TOK_NAME ? find_macro_parameter(pp, token->name) : 0;

    if (part->is_stringified && !part->parameter)
        pp_report_expected(pp, "a parameter of the macro after '#'", token);
    else if (part->is_pasted && (token->kind == TOK_END || token->kind == TOK_HASH))
        pp_report_expected(pp, "a token to paste after '##'", token);
    else
        return true;
    return false;
}

/* Reads what follows the macro's name. The result's arrays are the preprocessor's scratch ones. */
static bool read_macro_definition(Preprocessor *pp, Macro *macro)
{
    Lexer *lexer = &pp->input.lexer;
    pp->parameters.count = pp->parts.count = 0;
    Token token;
    lexer_next(lexer, &token);
    if (token.kind == TOK_LEFT_PAREN && !(token.flags & TOKEN_AFTER_SPACE)) {
        macro->kind = MACRO_FUNCTION;
        if (!read_macro_parameters(pp, macro))
            return false;
        lexer_next(lexer, &token);
    }
    for (MacroPart part; token.kind != TOK_END; lexer_next(lexer, &token)) {
        if (!read_macro_part(pp, &token, &part))
            return false;
        macro->has_operators |= part.is_stringified || part.is_pasted;
        PUSH(pp->cx, pp->parts, part);
    }
    macro->parameters = pp->parameters.items;
    macro->parameter_count = pp->parameters.count;
    macro->parts = pp->parts.items;
    macro->part_count = pp->parts.count;
    return true;
}

static bool macro_parts_match(const MacroPart *a, const MacroPart *b)
{
    return a->is_stringified == b->is_stringified && a->is_pasted == b->is_pasted &&
           !((a->token.flags ^ b->token.flags) & TOKEN_AFTER_SPACE) && a->token.length == b->token.length &&
           memcmp(token_text(&a->token), token_text(&b->token), a->token.length) == 0;
}

static bool macros_match(const Macro *a, const Macro *b)
{
    if (a->kind != b->kind || a->parameter_count != b->parameter_count || a->part_count != b->part_count)
        return false;
    for (uint32_t i = 0; i < a->parameter_count; i++)
        if (a->parameters[i] != b->parameters[i])
            return false;
    for (uint32_t i = 0; i < a->part_count; i++)
        if (!macro_parts_match(&a->parts[i], &b->parts[i]))
            return false;
    return true;
}

static void install_macro(Preprocessor *pp, Name *name, Macro macro)
{
    const Macro *earlier = name->macro;
    if (hears_names(pp->cx))
        pp_tell_definition(pp, name, &macro);
    if (earlier && macros_match(earlier, &macro))
        return;
    if (earlier) {
        (pp->host->rules.forgives_like_c ? warning_at : error_at)(
            pp->cx, macro.loc, E_PREPROCESSOR, "the macro '%s' is already defined differently", name->text);
        if (earlier->loc != NO_LOC)
            note_at(pp->cx, earlier->loc, "the earlier definition is here");
    }
    Arena *arena = &pp->cx->arena;
    macro.parameters = arena_copy(arena, macro.parameters, macro.parameter_count * sizeof(Name *));
    macro.parts = arena_copy(arena, macro.parts, macro.part_count * sizeof(MacroPart));
    name->macro = arena_copy(arena, &macro, sizeof macro);
}

void pp_define(Preprocessor *pp)
{
    Token name;
    if (!pp_read_macro_name(pp, &name))
        return;
    Macro macro = {.kind = MACRO_OBJECT, .loc = name.loc};
    if (check_macro_name(pp, &name) && read_macro_definition(pp, &macro))
        install_macro(pp, name.name, macro);
    pp_abandon_directive(pp);
}

void pp_undefine(Preprocessor *pp, const Token *directive)
{
    Token name;
    if (!pp_read_macro_name(pp, &name))
        return;
    if (hears_names(pp->cx))
        pp_tell_macro_use(pp, &name);
    if (check_macro_name(pp, &name))
        name.name->macro = NULL;
    pp_end_directive(pp, directive);
}
