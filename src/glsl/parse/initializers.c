/* Initial values: an expression, or a list in braces that follows the shape of the type. */
#include "glsl/check/custom_types.h"
#include "glsl/declarations.h"

const Type *glsl_complete_type(Glsl *g, const Type *type, const Type *actual, Loc loc)
{
    if (type->kind != TYPE_ARRAY || actual->kind != TYPE_ARRAY || !(type->holds & HOLDS_OPEN_LENGTH))
        return type;
    const Type *element = glsl_complete_type(g, type->element, actual->element, loc);
    return type_with_element(g->tree, has_open_length(type) ? actual : type, element, loc);
}

/* How many values a list for the type has. */
static uint32_t listed_count(const Type *type)
{
    return is_custom(type, SpvOpTypeVectorIdEXT) && type->custom->operands[1]->kind == EXPR_CONSTANT
               ? type->custom->length
               : type_part_count(type);
}

/* null: "{" "}" */
static Expr *parse_null(Glsl *g, const Type *type)
{
    Loc loc = g->token.loc;
    glsl_advance(g);
    glsl_advance(g);
    if (!need(g, GATE_NULL_INITIALIZER, loc, "an empty initialiser") || type == POISON_TYPE ||
        !glsl_check_whole_value(g, type, loc, "filled with zeros"))
        return build_poison(g->tree, loc);
    return build_constant(g->tree, loc, constant_zero(g->cx, type));
}

static Expr *finish_list(Glsl *g, const Type *type, Expr **values, uint32_t count, Loc loc)
{
    if (type->kind == TYPE_ARRAY && type->length_kind == LENGTH_SPECIALIZED)
        return glsl_error(g, loc, E_TYPE,
                          "an array whose size is a specialization constant cannot be given a list of values");
    if (!has_open_length(type) && count != listed_count(type))
        return glsl_error(g, loc, E_TYPE, "'%s' needs %u values, not %u", glsl_type_name(g, type), listed_count(type),
                          count);
    if (type->kind == TYPE_ARRAY)
        type = type_array(g->tree, values[0]->type, count, loc);
    return build_operation(g->tree, loc, OP_CONSTRUCT, type, values, count);
}

/* The type of the next value in a list. The first element settles any open lengths for the rest. */
static const Type *next_part_type(const Type *type, Expr *const *values, uint32_t count)
{
    if (type->kind == TYPE_ARRAY)
        return count ? values[0]->type : type->element;
    return count < listed_count(type) ? type_part(type, count) : POISON_TYPE;
}

/* list: "{" initializer ("," initializer)* ","? "}" */
static Expr *parse_list(Glsl *g, const Type *type)
{
    Loc loc = g->token.loc;
    if (glsl_peek(g)->kind == TOK_RIGHT_BRACE)
        return parse_null(g, type);
    need(g, GATE_PACK_420, loc, "an initialiser list");
    if (type != POISON_TYPE && type->kind != TYPE_ARRAY && !listed_count(type)) {
        error_at(g->cx, loc, E_TYPE, "'%s' cannot be initialised from a list", glsl_type_name(g, type));
        type = POISON_TYPE;
    }
    recovery_nest(&g->recovery);
    g->open_braces++;
    glsl_advance(g);

    Exprs *values = &g->arguments;
    uint32_t base = values->count;
    bool is_sound = type != POISON_TYPE;
    RESERVE(g->cx, *values, 1);
    do {
        const Type *part = next_part_type(type, values->items + base, values->count - base);
        if (part->kind == TYPE_ARRAY && glsl_at(g, TOK_LEFT_BRACE) && glsl_peek(g)->kind == TOK_RIGHT_BRACE &&
            g->dialect.rules->refuses_empty_inner_arrays)
            error_at(g->cx, g->token.loc, E_TYPE, "an array inside a list cannot have an empty initialiser");
        Expr *value = glsl_parse_initializer(g, part);
        is_sound &=
            !is_poison(value) || (part == POISON_TYPE && type->kind != TYPE_ARRAY && !(type->holds & BIT(TYPE_POISON)));
        PUSH(g->cx, *values, value);
    } while (glsl_take(g, TOK_COMMA) && !glsl_at(g, TOK_RIGHT_BRACE));

    glsl_expect(g, TOK_RIGHT_BRACE);
    g->open_braces -= !g->recovery.is_halted;
    recovery_unnest(&g->recovery);
    uint32_t count = values->count - base;
    values->count = base;
    return is_sound ? finish_list(g, type, values->items + base, count, loc) : build_poison(g->tree, loc);
}

/* initializer: assignment | list */
Expr *glsl_parse_initializer(Glsl *g, const Type *type)
{
    if (glsl_at(g, TOK_LEFT_BRACE))
        return parse_list(g, type);
    Loc loc = g->previous.loc;
    Expr *value = glsl_read(g, glsl_parse_assignment(g));
    if (!glsl_check_whole_value(g, value->type, value->loc, "an initial value"))
        return build_poison(g->tree, loc);
    return glsl_convert(g, value, glsl_complete_type(g, type, value->type, loc), loc, "in this initialisation");
}
