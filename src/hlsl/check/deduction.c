/* Deduces a template's arguments by matching its tokens against types. Parsing the instance then checks the result. */
#include "hlsl/parse/templates.h"

Deduction hlsl_new_deduction(Hlsl *h, const Template *generic)
{
    uint32_t count = generic->parameters.count;
    return (Deduction){h, generic, {NEW_ARRAY(h->cx, HlslTerm, count), count, count}};
}

static HlslTerm size_argument(Hlsl *h, uint32_t size)
{
    return term_of(hlsl_uint(h, NO_LOC, size), hlsl_scalar(h, OF_UINT));
}

/* The template arguments that would spell the type. */
static HlslTerms arguments_of(Hlsl *h, const HlslType *type)
{
    HlslTerms arguments = {0};
    if (type->record)
        return type->record->scope->parent->arguments;
    const HlslType *first = is_arithmetic(type) ? hlsl_scalar(h, type->element) : type->inner;
    if (first)
        PUSH(h->cx, arguments, term_of(NULL, first));
    if (type->form == FORM_MATRIX)
        PUSH(h->cx, arguments, size_argument(h, type->rows));
    PUSH(h->cx, arguments, size_argument(h, is_arithmetic(type) ? type->columns : type->length));
    return arguments;
}

static void deduce_name(Deduction *d, const Token *token, HlslTerm actual)
{
    uint32_t index = hlsl_parameter_named(d->generic, token);
    if (index < d->found.count && !d->found.items[index].type)
        d->found.items[index] = actual;
}

/* Matches a pattern such as `const vector<T, N> a[M]`. What it cannot read deduces nothing. */
static void deduce(Deduction *d, uint32_t position, HlslTerm actual)
{
    Hlsl *h = d->h;
    position = hlsl_past_modifiers(h, position);
    uint32_t first = position;
    while (token_at(h, position + 1)->kind == TOK_COLON_COLON)
        position += 2;
    bool has_arguments = token_at(h, position + 1)->kind == TOK_LESS;
    uint32_t rest = has_arguments ? hlsl_past_angles(h, position + 1) : position + 1;
    if (token_at(h, rest)->kind == TOK_COLON_COLON)
        return;
    rest += token_at(h, rest)->kind == TOK_NAME;
    for (; token_at(h, rest)->kind == TOK_LEFT_BRACKET && actual.type->form == FORM_ARRAY;
         rest = hlsl_past_group(h, rest)) {
        deduce_name(d, token_at(h, rest + 1), size_argument(h, actual.type->length));
        actual.type = actual.type->inner;
    }
    if (has_arguments && !actual.expr)
        hlsl_deduce_list(d, position + 1, arguments_of(h, actual.type));
    else if (position == first)
        deduce_name(d, token_at(h, position), actual);
}

void hlsl_deduce_list(Deduction *d, uint32_t position, HlslTerms actual)
{
    recovery_nest(&d->h->recovery);
    for (uint32_t i = 0; i < actual.count && (!i || token_at(d->h, position)->kind == TOK_COMMA); i++) {
        if (actual.items[i].type)
            deduce(d, position + 1, actual.items[i]);
        position = hlsl_past_pattern(d->h, position + 1);
    }
    recovery_unnest(&d->h->recovery);
}
