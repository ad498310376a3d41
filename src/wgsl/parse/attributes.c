/* Parses attributes and directives. Diagnostic filters follow the syntax alone, so they are settled here. */
#include "base/text.h"
#include "wgsl/parse/parser.h"

static WgslExpr *parse_context_word(WgslParser *p)
{
    Lexeme word = wgsl_expect_name(p);
    WgslExpr *e = wgsl_new_expr(p, SYNTAX_NAME, word.loc);
    e->name = word.name;
    return e;
}

/* words: identifier ("," identifier)* ","? */
static WgslExpr *parse_context_words(WgslParser *p, LexemeKind closer)
{
    WgslExpr *first = parse_context_word(p);
    for (WgslExpr *last = first; wgsl_take(p, LEX_COMMA) && !wgsl_at(p, closer); last = last->next)
        last->next = parse_context_word(p);
    wgsl_expect(p, closer);
    return first;
}

static const WgslWord *expect_role(WgslParser *p, const WgslExpr *word, WordRole role, const char *what)
{
    const WgslWord *found = wgsl_find_word(word->name, role);
    if (!found) {
        wgsl_tell_choices(p->cx, word->name, word->loc, role);
        error_at(p->cx, word->loc, E_UNDECLARED, "'%s' is not %s", word->name->text, what);
        wgsl_note_choices(p->cx, word->name->text, role);
    }
    return found;
}

/* filter: "(" severity "," identifier ("." identifier)? ","? ")" */
static WgslExpr *parse_filter(WgslParser *p)
{
    wgsl_expect(p, LEX_OPEN_PAREN);
    WgslExpr *severity = parse_context_word(p);
    expect_role(p, severity, WORD_SEVERITY, "a severity");
    wgsl_expect(p, LEX_COMMA);
    WgslExpr *rule = severity->next = parse_context_word(p);
    if (wgsl_take(p, LEX_DOT)) /* the rule of some other tool */
        rule->name = name_of(p->cx, format_text(p->cx, "%s.%s", rule->name->text, wgsl_expect_name(p).name->text));
    else if (!wgsl_find_word(rule->name, WORD_RULE))
        warning_at(p->cx, rule->loc, E_UNDECLARED, "'%s' is not a diagnostic rule", rule->name->text);
    wgsl_take(p, LEX_COMMA);
    wgsl_expect(p, LEX_CLOSE_PAREN);
    return severity;
}

/* `seen` has the earlier filters of the same range by rule. Only directives may repeat themselves. */
static void apply_filter(WgslParser *p, const WgslExpr *filter, Map *seen, bool may_repeat)
{
    const WgslExpr *rule = filter->next;
    MapValue *slot = map_at(p->cx, seen, (uintptr_t)rule->name);
    const WgslExpr *earlier = slot->pointer;
    if (earlier && (!may_repeat || earlier->name != filter->name)) {
        error_at(p->cx, rule->loc, E_QUALIFIER, "'%s' already has a severity here", rule->name->text);
        note_at(p->cx, earlier->loc, "it is given here");
    }
    slot->pointer = (void *)filter;

    const WgslWord *known = wgsl_find_word(rule->name, WORD_RULE);
    const WgslWord *severity = wgsl_find_word(filter->name, WORD_SEVERITY);
    if (known && severity)
        p->filters.severities[known->value] = (uint8_t)severity->value;
}

Filters wgsl_apply_filters(WgslParser *p, const WgslAttribute *list)
{
    Filters outer = p->filters;
    Map seen = {0};
    for (; list; list = list->next)
        if (list->kind == ATTRIBUTE_DIAGNOSTIC)
            apply_filter(p, list->arguments, &seen, false);
    return outer;
}

static WgslExpr *parse_attribute_arguments(WgslParser *p, const Lexeme *name, const WgslWord *word)
{
    if (word->value == ATTRIBUTE_DIAGNOSTIC)
        return parse_filter(p);
    if (!word->variant)
        return NULL;
    wgsl_expect(p, LEX_OPEN_PAREN);
    if (wgsl_at(p, LEX_CLOSE_PAREN))
        wgsl_expected(p, "an argument");
    bool takes_words = word->value == ATTRIBUTE_BUILTIN || word->value == ATTRIBUTE_INTERPOLATE;
    WgslExpr *arguments = takes_words ? parse_context_words(p, LEX_CLOSE_PAREN) : wgsl_parse_list(p, LEX_CLOSE_PAREN);
    if (list_length(arguments) > word->variant) {
        error_at(p->cx, name->loc, E_QUALIFIER, "@%s takes %s%d argument%s", name->name->text,
                 word->variant > 1 ? "at most " : "", word->variant, word->variant > 1 ? "s" : "");
        arguments->next = NULL;
    }
    return arguments;
}

/* attributes: ("@" identifier ("(" arguments ")")?)* */
WgslAttribute *wgsl_parse_attributes(WgslParser *p)
{
    WgslAttribute *first = NULL;
    uint32_t present = 0;
    for (WgslAttribute **link = &first; wgsl_take(p, LEX_AT); link = &(*link)->next) {
        const WgslWord *word = p->next->kind >= LEX_IDENTIFIER ? wgsl_find_word(p->next->name, WORD_ATTRIBUTE) : NULL;
        if (!word) {
            const char *given = wgsl_at(p, LEX_IDENTIFIER) ? p->next->name->text : "";
            if (*given)
                wgsl_tell_choices(p->cx, p->next->name, p->next->loc, WORD_ATTRIBUTE);
            wgsl_expected(p, "the name of an attribute");
            wgsl_note_choices(p->cx, given, WORD_ATTRIBUTE);
            break;
        }
        Lexeme name = wgsl_advance(p);
        if (present & BIT(word->value) & ~BIT(ATTRIBUTE_DIAGNOSTIC))
            error_at(p->cx, name.loc, E_QUALIFIER, "@%s is given twice", name.name->text);
        present |= BIT(word->value);
        WgslAttribute attribute = {NULL, word->value, name.loc, parse_attribute_arguments(p, &name, word)};
        if (p->recovery.is_halted)
            break;
        *link = arena_copy(&p->cx->arena, &attribute, sizeof attribute);
    }
    return first;
}

void wgsl_allow_attributes(WgslParser *p, const WgslAttribute *list, uint32_t allowed, const char *owner)
{
    const WgslAttribute *stray = first_attribute_of(list, ~allowed);
    if (stray)
        error_at(p->cx, stray->loc, E_QUALIFIER, "@%s cannot be applied to %s",
                 wgsl_spell_word(WORD_ATTRIBUTE, stray->kind), owner);
}

static void parse_extension_list(WgslParser *p, WordRole role, const char *what)
{
    for (const WgslExpr *name = parse_context_words(p, LEX_SEMICOLON); name; name = name->next) {
        const WgslWord *word = expect_role(p, name, role, what);
        p->module->extensions |= word ? word->value : 0;
    }
}

/* directives: ("enable" words ";" | "requires" words ";" | "diagnostic" filter ";")* */
void wgsl_parse_directives(WgslParser *p)
{
    for (Map seen = {0};; wgsl_resume(p)) {
        if (wgsl_take(p, LEX_ENABLE)) {
            parse_extension_list(p, WORD_EXTENSION, "an extension that can be enabled");
        } else if (wgsl_take(p, LEX_REQUIRES)) {
            parse_extension_list(p, WORD_FEATURE, "a supported language extension");
        } else if (wgsl_take(p, LEX_DIAGNOSTIC)) {
            apply_filter(p, parse_filter(p), &seen, true);
            wgsl_expect(p, LEX_SEMICOLON);
        } else {
            return;
        }
    }
}
