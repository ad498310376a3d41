/* What the listener is told of macros. */
#include "preprocess/internal.h"

static void add_macro_parameters(Text *text, const Macro *macro)
{
    text_add_char(text, '(');
    for (uint32_t i = 0; i < macro->parameter_count; i++) {
        bool is_ellipsis = macro->is_variadic && i + 1 == macro->parameter_count;
        text_add(text, i ? ", " : "");
        text_add(text, is_ellipsis ? "..." : macro->parameters[i]->text);
    }
    text_add_char(text, ')');
}

static spry_symbol describe_macro(Context *cx, const Name *name, const Macro *macro)
{
    enum { MOST_BYTES_SHOWN = 400 };
    Text text = {.cx = cx};
    text_printf(&text, "#define %s", name->text);
    if (macro->kind == MACRO_FUNCTION)
        add_macro_parameters(&text, macro);
    uint32_t shown = 0;
    for (; shown < macro->part_count && text.bytes.count < MOST_BYTES_SHOWN; shown++) {
        const MacroPart *part = &macro->parts[shown];
        text_add_spaces(&text, !shown || (part->token.flags & TOKEN_AFTER_SPACE));
        text_add(&text, part->is_pasted ? "##" : "");
        text_add(&text, part->is_stringified ? "#" : "");
        text_add_bytes(&text, token_text(&part->token), part->token.length);
    }
    text_add(&text, shown < macro->part_count ? " ..." : "");
    return (spry_symbol){SPRY_SYMBOL_MACRO, name->text, text_string(&text), .is_builtin = macro->loc == NO_LOC};
}

/* A Macro keeps no places for its parameters. `loc` is that of their opening parenthesis. */
static Loc find_parameter_after(Context *cx, Loc loc, const Name *parameter)
{
    for (const char *at = source_text(cx, loc); *at && *at != ')'; at++, loc++)
        if (!is_word_character(at[-1]) && source_spells(cx, loc, parameter->text))
            return loc;
    return NO_LOC;
}

void pp_tell_definition(Preprocessor *pp, const Name *name, const Macro *macro)
{
    Context *cx = pp->cx;
    Loc earlier = name->macro ? name->macro->loc : NO_LOC;
    tell_declaration(cx, macro->loc, earlier, SPRY_ROLE_DEFINITION, describe_macro(cx, name, macro));
    Loc *places = NEW_ARRAY(cx, Loc, macro->parameter_count);
    for (uint32_t i = 0; i < macro->parameter_count; i++) {
        const Name *parameter = macro->parameters[i];
        places[i] = find_parameter_after(cx, macro->loc + name->length, parameter);
        tell_definition(cx, places[i], (spry_symbol){SPRY_SYMBOL_PARAMETER, parameter->text});
    }
    for (uint32_t i = 0; i < macro->part_count; i++) {
        const Token *token = &macro->parts[i].token;
        if (macro->parts[i].parameter)
            tell_use(cx, token->name->text, token->loc, places[macro->parts[i].parameter - 1], USED_PLAINLY);
    }
}

void pp_tell_macro_use(Preprocessor *pp, const Token *token)
{
    const Name *name = token->name;
    if (name->macro) {
        tell_use(pp->cx, name->text, token->loc, name->macro->loc, USED_PLAINLY);
        if (is_at_cursor(pp->cx, name->text, token->loc))
            tell_meaning(pp->cx, describe_macro(pp->cx, name, name->macro));
    }
    if (needs_candidates(pp->cx, name->text, token->loc))
        preprocessor_tell_candidates(pp);
}

void pp_tell_expansion(Preprocessor *pp, const Token *name)
{
    const Macro *macro = name->name->macro;
    pp_tell_macro_use(pp, name);
    for (uint32_t i = 0; i < macro->part_count && macro->loc != NO_LOC; i++) {
        const MacroPart *part = &macro->parts[i];
        bool is_joined = part->is_pasted || (i + 1 < macro->part_count && part[1].is_pasted);
        if (part->token.kind == TOK_NAME && !part->parameter && !is_joined)
            listener_trace_name(pp->cx, part->token.name->text, name->loc, part->token.loc,
                                i && part[-1].token.kind == TOK_DOT);
    }
}

void preprocessor_tell_candidates(Preprocessor *pp)
{
    const NameTable *names = &pp->cx->names;
    for (uint32_t i = 0; i <= names->mask; i++)
        for (const Name *name = names->buckets[i]; name; name = name->next_in_bucket)
            if (name->macro)
                tell_candidate(pp->cx, describe_macro(pp->cx, name, name->macro));
}
