/* Attributes, in single or double brackets, and glslang's `layout(...)` spelling of some. */
#include "hlsl/check/telling.h"
#include "hlsl/front.h"

#include "base/nearest.h"
#include "hlsl/tables/attributes.gen.h"

enum { TAKES_NUMBER, TAKES_STRING, TAKES_OPERANDS };

#define ATTRIBUTE(spelling, kind, least, most, first, sites) {least, most, TAKES_##first, sites},
static const struct {
    uint8_t least, most, first;
    uint16_t sites;
} attribute_rows[] = {
    {0},
#include "hlsl/tables/attributes.def"
};
#undef ATTRIBUTE

Expr *hlsl_literal_word(Hlsl *h, const Expr *constant)
{
    Expr *word = hlsl_clone(h, constant);
    word->flags |= EXPR_IS_WORD;
    return word;
}

static Expr *checked_argument(Hlsl *h, const HlslAttribute *attribute, HlslTerm argument)
{
    Loc loc = argument.expr->loc;
    if (attribute->count == 0 && attribute_rows[attribute->kind].first == TAKES_STRING) {
        if (argument.type->form != FORM_STRING && !hlsl_is_poison(argument))
            error_at(h->cx, loc, E_TYPE, "this attribute takes a string");
        return argument.type->form == FORM_STRING ? argument.expr : build_poison(h->tree, loc);
    }
    if (attribute->count && attribute_rows[attribute->kind].first == TAKES_OPERANDS) {
        argument = hlsl_settle(h, argument);
        bool is_id = attribute->kind == ATTR_EXT_DECORATE_ID;
        if (argument.type->form == FORM_STRING ||
            (argument.type->form == FORM_SCALAR &&
             (is_id ? expr_value(h->tree, argument.expr) != NULL : argument.expr->kind == EXPR_CONSTANT)))
            return is_id ? argument.expr : hlsl_literal_word(h, argument.expr);
    }
    if (attribute->kind == ATTR_UNROLL && is_arithmetic(argument.type)) /* SPIR-V takes no count */
        return hlsl_uint(h, loc, 0);
    bool may_vary = attribute->kind == ATTR_NUM_THREADS && (argument.expr->flags & EXPR_IS_SPECIALIZED);
    if (may_vary || attribute->kind == ATTR_MAX_TESS_FACTOR)
        argument = hlsl_cast(h, argument, hlsl_scalar(h, OF_UINT), loc);
    if (may_vary && (argument.expr->flags & EXPR_IS_SPECIALIZED))
        return argument.expr;
    uint32_t least = attribute->kind == ATTR_NUM_THREADS;
    return hlsl_uint(h, loc, hlsl_constant_in(h, argument, least, INT32_MAX, "an attribute's argument"));
}

static void add_argument(Hlsl *h, HlslAttribute *attribute, HlslTerm argument)
{
    if (attribute->count < COUNT_OF(attribute->arguments))
        attribute->arguments[attribute->count] = checked_argument(h, attribute, argument);
    attribute->count++;
}

static const HlslAttribute *finish_attribute(Hlsl *h, const HlslAttribute *attribute, const Name *name)
{
    uint32_t least = attribute_rows[attribute->kind].least;
    uint32_t most = attribute_rows[attribute->kind].most;
    if (attribute->count < least || attribute->count > most) {
        error_at(h->cx, attribute->loc, E_CALL, "the attribute '%s' has too %s arguments", name->text,
                 attribute->count < least ? "few" : "many");
        return attribute->next;
    }
    if (attribute->count && is_poison(attribute->arguments[0]))
        return attribute->next;

    return arena_copy(&h->cx->arena, attribute, sizeof *attribute);
}

static Name *joined_name(Hlsl *h, const char *space, const Name *name)
{
    const Name *joined = name_of(h->cx, format_text(h->cx, "%s%s%s", space, *space ? "_" : "", name->text));
    return hlsl_fold_case(h, joined, joined->length, false);
}

static void report_unknown_attribute(Hlsl *h, const Name *name, const Name *key, Loc loc)
{
    if (starts_with(key->text, "vk_"))
        error_at(h->cx, loc, E_UNSUPPORTED, "the attribute 'vk::%s' is not supported", name->text);
    else
        hlsl_warn(h, loc, E_UNSUPPORTED, "the unknown attribute '%s' is ignored", name->text);
    Nearest nearest = {key->text};
    nearest_offer_index(&nearest, &hlsl_attributes_index);
    if (nearest.best && starts_with(nearest.best, "vk_"))
        nearest.best = format_text(h->cx, "vk::%s", nearest.best + strlen("vk_"));
    nearest_note(h->cx, &nearest);
}

/* `prefix` is "vk_" after `vk::`, and otherwise empty. */
static void tell_attribute_candidates(Hlsl *h, const char *prefix)
{
    for (uint32_t slot = 0; slot <= hlsl_attributes_index.slot_mask; slot++) {
        uint32_t row = hlsl_attributes_index.slots[slot];
        const char *spelling = name_index_spelling(&hlsl_attributes_index, row);
        if (row && starts_with(spelling, "vk_") == (*prefix != '\0'))
            tell_builtin_candidate(h->cx, SPRY_SYMBOL_KEYWORD, spelling + strlen(prefix), NULL);
    }
}

/* attribute: (name "::")? name ("(" arguments ")")? */
static const HlslAttribute *parse_attribute(Hlsl *h, const HlslAttribute *others)
{
    HlslAttribute attribute = {.next = others, .loc = h->at.token.loc};
    const Name *name = hlsl_expect_name(h, "an attribute");
    const char *space = hlsl_take(h, TOK_COLON_COLON) ? name->text : "";
    name = *space ? hlsl_expect_name(h, "an attribute") : name;
    if (hears_names(h->cx) && needs_candidates(h->cx, name->text, token_at(h, h->at.position - 1)->loc))
        tell_attribute_candidates(h, *space ? "vk_" : "");
    const Name *key = joined_name(h, space, name);
    attribute.kind = name_index_find(&hlsl_attributes_index, key);

    if (starts_with(key->text, "spv_format_")) {
        attribute.kind = ATTR_IMAGE_FORMAT;
        Expr *format = build_text(h->tree, attribute.loc, EXPR_STRING, key->text + strlen("spv_format_"));
        add_argument(h, &attribute, term_of(format, &hlsl_string_type));
    }
    if (!attribute.kind) {
        report_unknown_attribute(h, name, key, attribute.loc);
        if (hlsl_at(h, TOK_LEFT_PAREN))
            hlsl_seek(h, hlsl_past_group(h, h->at.position));
        return arena_copy(&h->cx->arena, &attribute, sizeof attribute);
    }
    if (hlsl_take(h, TOK_LEFT_PAREN) && !hlsl_take(h, TOK_RIGHT_PAREN)) {
        do
            add_argument(h, &attribute, hlsl_parse_assignment(h));
        while (hlsl_take(h, TOK_COMMA));
        hlsl_expect(h, TOK_RIGHT_PAREN);
    }
    return finish_attribute(h, &attribute, name);
}

static NO_INLINE const HlslAttribute *parse_attribute_lists(Hlsl *h, const HlslAttribute *others)
{
    while (hlsl_take(h, TOK_LEFT_BRACKET)) {
        bool is_double = hlsl_take(h, TOK_LEFT_BRACKET);
        while (!hlsl_at(h, TOK_RIGHT_BRACKET)) {
            others = parse_attribute(h, others);
            if (!hlsl_take(h, TOK_COMMA))
                break;
        }
        hlsl_expect(h, TOK_RIGHT_BRACKET);
        if (is_double)
            hlsl_expect(h, TOK_RIGHT_BRACKET);
    }
    return others;
}

/* attributes: ("[" attribute,+ "]" | "[[" attribute,+ "]]")* */
const HlslAttribute *hlsl_parse_attributes(Hlsl *h, const HlslAttribute *others)
{
    return hlsl_at(h, TOK_LEFT_BRACKET) ? parse_attribute_lists(h, others) : others;
}

/* layout: "layout" "(" (name ("=" expression)?),+ ")" */
const HlslAttribute *hlsl_parse_layout(Hlsl *h, const HlslAttribute *others)
{
    hlsl_advance(h);
    hlsl_expect(h, TOK_LEFT_PAREN);
    do {
        HlslAttribute attribute = {.next = others, .loc = h->at.token.loc};
        const Name *name = hlsl_expect_name(h, "a layout qualifier");
        attribute.kind = name_index_find(&hlsl_attributes_index, joined_name(h, "vk", name));
        if (hlsl_take(h, TOK_EQUAL))
            add_argument(h, &attribute, hlsl_parse_conditional(h));
        if (attribute.kind)
            others = finish_attribute(h, &attribute, name);
        else
            error_at(h->cx, attribute.loc, E_UNSUPPORTED, "the layout qualifier '%s' is not supported", name->text);
    } while (hlsl_take(h, TOK_COMMA));
    hlsl_expect(h, TOK_RIGHT_PAREN);
    return others;
}

bool hlsl_attribute_fits(const HlslAttribute *attribute, Site site)
{
    return site & (attribute->kind ? attribute_rows[attribute->kind].sites : AT_ANYTHING);
}

const HlslAttribute *hlsl_attribute(const HlslAttribute *list, AttributeKind kind)
{
    while (list && list->kind != kind)
        list = list->next;
    return list;
}

uint32_t hlsl_attribute_number(const Hlsl *h, const HlslAttribute *attribute, uint32_t index)
{
    return index < attribute->count ? (uint32_t)expr_value(h->tree, attribute->arguments[index])->values[0].u : 0;
}

uint32_t hlsl_attribute_choice(Hlsl *h, const HlslAttribute *attribute, const Choice *choices)
{
    const Name *given = name_of(h->cx, attribute->arguments[0]->text);
    const Name *lower = hlsl_fold_case(h, given, given->length, false);
    for (; choices->spelling; choices++)
        if (name_is(lower, choices->spelling))
            return choices->value;
    error_at(h->cx, attribute->loc, E_QUALIFIER, "\"%s\" is not a value that this attribute can have here",
             given->text);
    return choices->value;
}

void hlsl_decorate(Hlsl *h, Qualifiers *qualifiers, const HlslAttribute *list)
{
    for (; list; list = list->next) {
        if (list->kind < ATTR_EXT_DECORATE)
            continue;
        uint32_t number = hlsl_attribute_number(h, list, 0);
        bool has_number = list->count == 2 && list->arguments[1]->kind == EXPR_CONSTANT;
        if (list->kind == ATTR_EXT_STORAGE_CLASS)
            set_slot(qualifiers, SLOT_STORAGE_CLASS, number);
        else if (number == SpvDecorationLocation && has_number)
            set_slot(qualifiers, SLOT_LOCATION, hlsl_attribute_number(h, list, 1));
        else
            add_decoration(h->cx, qualifiers, number, list->arguments + 1, list->count - 1);
    }
}
