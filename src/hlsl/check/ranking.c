/* Which types convert to which, at what cost to an overload, and in which type two operands meet. */
#include "hlsl/front.h"

static bool is_unsigned_element(Element element)
{
    return scalar_infos[hlsl_scalar_of(element)].family == FAMILY_UNSIGNED;
}

static Element common_element(const Hlsl *h, Element a, Element b)
{
    Element higher = MAX(a, b);
    Element lower = MIN(a, b);
    if (is_literal_element(higher) && !is_literal_element(lower))
        return higher == OF_LITERAL_INT ? OF_INT : OF_FLOAT;
    if (higher == OF_HALF && lower > OF_LITERAL_FLOAT && lower != OF_HALF)
        return OF_FLOAT;
    if (higher == OF_PACKED_INT || higher == OF_PACKED_UINT)
        return a == b ? higher : OF_UINT;
    return h->rules.spreads_unsigned && is_unsigned_element(lower) ? hlsl_unsigned_element(higher) : higher;
}

/* Elements */

/* Prefers a wider element of the same family, then a narrower one, then `int` or `float`, and then the nearest. */
static Cost element_distance(Element from, Element to)
{
    enum { WIDER = 1 << 6, NARROWER = 1 << 9, UNRELATED = 1 << 12 };
    Element usual = from;
    if (is_literal_element(from))
        usual = is_real_element(from) ? OF_FLOAT : OF_INT;
    uint32_t distance = to > usual ? to - usual : usual - to;

    if (to == OF_BOOL || (from == OF_BOOL && is_real_element(to)))
        return UNRELATED + 2U * OF_COUNT + to;
    if (from == OF_BOOL || is_real_element(from) != is_real_element(to))
        return UNRELATED + (to == OF_INT || to == OF_FLOAT ? 0U : OF_COUNT) + to;
    if (is_literal_element(from))
        return 1 + distance + (to < usual ? OF_COUNT : 0U);
    return (to > from ? WIDER : NARROWER) + distance;
}

static bool differ_only_in_sign(Element a, Element b)
{
    return hlsl_unsigned_element(a) == hlsl_unsigned_element(b);
}

static Cost cost_of_rising(Element from, Element common)
{
    bool keeps_family = from != OF_BOOL && is_real_element(from) == is_real_element(common);
    if (from == common || (keeps_family && is_literal_element(from)))
        return 0;
    if (differ_only_in_sign(from, common))
        return COST_OF_LOSING_SIGN;
    bool widens = is_real_element(from) || hlsl_promised_bits(common) > hlsl_promised_bits(from);
    return keeps_family && widens ? COST_OF_PROMOTION : COST_OF_ANOTHER_FAMILY;
}

static Cost cost_of_falling(Element common, Element to)
{
    if (common == to)
        return 0;
    return differ_only_in_sign(common, to) ? COST_OF_GAINING_SIGN : COST_OF_NARROWING;
}

/* DXC sees a conversion as a rise to the element that the two would meet in, and a fall from there. */
static Cost element_cost(const Hlsl *h, Element from, Element to)
{
    if (from == to)
        return 0;
    if (!h->rules.prefers_splats)
        return element_distance(from, to);
    Element common = common_element(h, from, to);
    return cost_of_rising(from, common) + cost_of_falling(common, to) + element_distance(from, to);
}

/* Whole types */

enum { COST_OF_RESPELLING = 1, COST_OF_BASE = 1 << 6, COST_OF_ENUMERATION = 1 << 13 };

static Cost shape_cost(const HlslType *from, const HlslType *to)
{
    if (from->rows == to->rows && from->columns == to->columns)
        return from->form == to->form ? 0 : COST_OF_RESPELLING;
    if (from->leaves == 1)
        return COST_OF_SPLAT;
    if (from->form == to->form || to->leaves == 1) {
        bool is_larger = from->rows >= to->rows && from->columns >= to->columns;
        return is_larger ? COST_OF_TRUNCATION + from->leaves - to->leaves : NOT_CONVERTIBLE;
    }
    bool has_grid = is_grid(from) || is_grid(to);
    if (from->leaves == to->leaves)
        return has_grid ? COST_OF_SPLAT : COST_OF_RESPELLING;
    return from->leaves > to->leaves && !has_grid ? COST_OF_TRUNCATION : NOT_CONVERTIBLE;
}

/* A texture keeps its own format in whatever variable it travels. */
static bool is_same_object(const HlslType *a, const HlslType *b)
{
    bool has_same_core = a->core == b->core || (a->object == OBJECT_TEXTURE && a->variety == b->variety);
    return a->object == b->object && has_same_core && a->inner == b->inner &&
           !((a->traits ^ b->traits) & ~(uint32_t)IS_LEGACY);
}

static bool is_unnamed_record(const HlslType *type)
{
    return type->form == FORM_RECORD && !type->record->name;
}

static Cost aggregate_cost(const Hlsl *h, const HlslType *from, const HlslType *to)
{
    if (from->form == FORM_ARRAY && to->form == FORM_ARRAY && from->core == to->core)
        return COST_OF_RESPELLING;
    if (hlsl_derives_from(from, to))
        return COST_OF_BASE + (uint32_t)(from->core->depth - to->core->depth);
    if (!hlsl_is_plain_data(from) || !hlsl_is_plain_data(to))
        return NOT_CONVERTIBLE;

    /* No cast could name a structure that has no name. */
    bool goes_by_size =
        h->rules.converts_equal_sizes || from->form == FORM_ARRAY || is_unnamed_record(from) || is_unnamed_record(to);
    if (from->form == to->form && from->leaves == to->leaves && goes_by_size)
        return COST_OF_TRUNCATION;
    bool fills = h->rules.fills_structures && from->form == FORM_SCALAR && to->form == FORM_RECORD;
    return fills ? 2 * COST_OF_TRUNCATION : NOT_CONVERTIBLE;
}

Cost hlsl_conversion_cost(const Hlsl *h, const HlslType *from, const HlslType *to)
{
    if (from == to || from->form == FORM_POISON || to->form == FORM_POISON)
        return 0;
    if (is_arithmetic(from) && is_arithmetic(to)) {
        Cost shape = shape_cost(from, to);
        Cost naming = to->record ? COST_OF_ENUMERATION : from->record != NULL;
        return shape == NOT_CONVERTIBLE ? shape : shape + naming + element_cost(h, from->element, to->element);
    }
    if (from->object == OBJECT_DESCRIPTOR)
        return to->form == FORM_OBJECT && to->object <= OBJECT_CONSTANTS ? COST_OF_BASE : NOT_CONVERTIBLE;
    if (from->form == FORM_OBJECT && to->form == FORM_OBJECT)
        return is_same_object(from, to) ? COST_OF_RESPELLING : NOT_CONVERTIBLE;
    return aggregate_cost(h, from->object == OBJECT_CONSTANTS ? from->inner : from, to);
}

/* Operands */

/* One lane spreads to any shape, and otherwise the larger operand is cut down. NULL if neither can be. */
static const HlslType *common_shape(const HlslType *a, const HlslType *b)
{
    if (a->leaves == 1 || b->leaves == 1)
        return a->leaves > b->leaves || (a->leaves == b->leaves && a->form >= b->form) ? a : b;
    if (shape_cost(b, a) != NOT_CONVERTIBLE)
        return a;
    return shape_cost(a, b) != NOT_CONVERTIBLE ? b : NULL;
}

const HlslType *hlsl_meeting_type(Hlsl *h, const HlslType *a, const HlslType *b)
{
    const HlslType *shape = common_shape(a, b);
    return shape ? hlsl_with_element(h, shape, common_element(h, a->element, b->element)) : NULL;
}

const HlslType *hlsl_common_type(Hlsl *h, const HlslTerm *terms, uint32_t count, const char *what, Loc loc)
{
    const HlslType *common = terms[0].type;
    for (uint32_t i = 0; i < count; i++) {
        const HlslType *type = terms[i].type;
        if (type->form == FORM_POISON)
            return type;
        if (!is_arithmetic(type))
            return hlsl_error(h, loc, E_TYPE, "'%s' takes numbers, not '%s'", what, hlsl_type_name(h, type)).type;
        if (type == common && !type->record)
            continue;
        const HlslType *met = hlsl_meeting_type(h, common, type);
        if (!met)
            return hlsl_error(h, loc, E_TYPE, "'%s' cannot take '%s' with '%s'", what, hlsl_type_name(h, common),
                              hlsl_type_name(h, type))
                .type;
        common = met;
    }
    return common;
}
