/* The directives that are the language's own. The whole source is preprocessed before any is parsed, so what a pragma
 * sets is kept with its position among the tokens. */
#include "hlsl/declarations.h"

static const struct {
    const char *flag;
    DiagnosticCode code;
} warning_flags[] = {
    {"-Wconversion", E_TYPE},
    {"-Wreturn-type", E_CONTROL_FLOW},
    {"-Wunknown-attributes", E_UNSUPPORTED},
    {"-Wignored-attributes", E_UNSUPPORTED},
};

static Pragmas pragmas_at(const Hlsl *h, uint32_t position)
{
    uint32_t low = 0;
    for (uint32_t high = h->pragmas.count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (h->pragmas.items[middle].position <= position)
            low = middle + 1;
        else
            high = middle;
    }
    return low ? h->pragmas.items[low - 1]
               : (Pragmas){.order = h->options->hlsl.row_major_matrices ? MOD_ROW_MAJOR : 0};
}

Modifier hlsl_default_order(const Hlsl *h)
{
    return pragmas_at(h, h->at.position).order;
}

void hlsl_warn(Hlsl *h, Loc loc, DiagnosticCode code, const char *format, ...)
{
    WarningChoices choices = pragmas_at(h, h->at.position - !!h->at.position).warnings;
    h->cx->diagnostics.takes_notes = false;
    if (choices.ignored & BIT(code))
        return;
    va_list arguments;
    va_start(arguments, format);
    (choices.raised & BIT(code) ? error_at : warning_at)(h->cx, loc, code, "%s",
                                                         format_text_v(h->cx, format, arguments));
    va_end(arguments);
}

static Pragmas *begin_pragmas(Hlsl *h)
{
    uint32_t position = h->token_count; /* of the token that the preprocessor is looking for */
    Pragmas next = pragmas_at(h, position);
    next.position = position;
    PUSH(h->cx, h->pragmas, next);
    return &LAST(h->pragmas);
}

static bool is_spelt(Hlsl *h, const Token *token, const char *word)
{
    return token->kind == TOK_NAME && name_is(hlsl_fold_case(h, token->name, token->name->length, false), word);
}

static void choose_matrix_order(Hlsl *h, const Token *order)
{
    bool is_row_major = is_spelt(h, order, "row_major");
    if (!is_row_major && !is_spelt(h, order, "column_major"))
        warning_at(h->cx, order->loc, E_PREPROCESSOR, "'pack_matrix' takes 'row_major' or 'column_major'");
    begin_pragmas(h)->order = is_row_major ? MOD_ROW_MAJOR : MOD_COLUMN_MAJOR;
}

/* diagnostic: "push" | "pop" | ("ignored" | "warning" | "error") string */
static void choose_warnings(Hlsl *h, const Token *action, const Token *flag)
{
    WarningChoices *choices = &begin_pragmas(h)->warnings;
    if (is_spelt(h, action, "push"))
        PUSH(h->cx, h->pushed_warnings, *choices);
    if (is_spelt(h, action, "pop") && h->pushed_warnings.count)
        *choices = POP(h->pushed_warnings);
    for (uint32_t i = 0; flag->kind == TOK_STRING && i < COUNT_OF(warning_flags); i++) {
        if (strcmp(token_string_value(h->cx, flag), warning_flags[i].flag) != 0)
            continue;
        uint32_t code = BIT(warning_flags[i].code);
        choices->ignored = is_spelt(h, action, "ignored") ? choices->ignored | code : choices->ignored & ~code;
        choices->raised = is_spelt(h, action, "error") ? choices->raised | code : choices->raised & ~code;
    }
}

/* A pragma that is not ours is another compiler's. */
bool hlsl_obey_directive(void *self, const Token *name, const Token *tokens, uint32_t count)
{
    Hlsl *h = self;
    if (!name_is(name->name, "pragma"))
        return false;
    if (count >= 3 && is_spelt(h, &tokens[0], "dxc") && is_spelt(h, &tokens[1], "diagnostic"))
        choose_warnings(h, &tokens[2], &tokens[count - 1]);
    if (count != 4 || tokens[2].kind != TOK_NAME)
        return true;
    if (is_spelt(h, &tokens[0], "pack_matrix"))
        choose_matrix_order(h, &tokens[2]);
    if (is_spelt(h, &tokens[0], "shader_stage") && !h->options->stage)
        h->stage = spry_stage_from_name(hlsl_fold_case(h, tokens[2].name, tokens[2].name->length, false)->text);
    return true;
}
