/* Shows the variables behind an input or an output as one value of the type that the source declares. */
#include "hlsl/interface/entry.h"

static Expr *element_at(Hlsl *h, Expr *whole, uint32_t index)
{
    return build_index(h->tree, whole->loc, whole, hlsl_uint(h, whole->loc, index));
}

/* The same shape, with bools for the integers that stand for them. */
static Expr *retyped(Hlsl *h, Expr *e, const Type *type)
{
    if (e->type == type || is_numeric(type))
        return e->type == type ? e : build_convert(h->tree, e->loc, e, type->scalar);
    Expr **parts = NEW_ARRAY(h->cx, Expr *, type->length);
    for (uint32_t i = 0; i < type->length; i++)
        parts[i] = retyped(h, element_at(h, e, i), type->element);
    return build_operation(h->tree, e->loc, OP_CONSTRUCT, type, parts, type->length);
}

/* Lays a type over the scalars of a builtin, from `*lane` on. Those that the builtin lacks are 0. */
static Expr *spread_over(Hlsl *h, Expr *builtin, const HlslType *type, uint32_t *lane)
{
    if (type->form == FORM_SCALAR) {
        uint32_t at = (*lane)++;
        bool is_scalar = builtin->type->kind == TYPE_SCALAR;
        if (at >= (is_scalar ? 1 : type_part_count(builtin->type)))
            return build_constant(h->tree, builtin->loc, constant_zero(h->cx, type->core));
        return retyped(h, is_scalar ? builtin : element_at(h, builtin, at), type->core);
    }
    Expr *parts[MAX_LANES];
    for (uint32_t i = 0; i < hlsl_part_count(type); i++)
        parts[i] = spread_over(h, builtin, hlsl_part_type(h, type, i), lane);
    return hlsl_compose(h, type, parts, builtin->loc);
}

static Expr *builtin_view(Hlsl *h, const Port *port, Expr *e)
{
    const Type *type = port->type->core;
    SpvBuiltIn builtin = port->variable->qualifiers.values[SLOT_BUILTIN];
    if (port->base)
        e = formula_binary(&h->formula, OP_SUBTRACT, e, hlsl_port_view(h, port->base, NULL));
    if (builtin == SpvBuiltInFragCoord && h->options->hlsl.dx_position_w) {
        Expr *w = element_at(h, e, 3);
        e = build_binary(h->tree, e->loc, OP_CONSTRUCT, e->type, formula_lanes(&h->formula, e, 0, 3),
                         formula_binary(&h->formula, OP_DIVIDE, formula_number(&h->formula, w, 1), w));
    }
    if ((builtin == SpvBuiltInBaryCoordKHR || builtin == SpvBuiltInBaryCoordNoPerspKHR) &&
        h->rules.completes_barycentrics) {
        Expr *others = formula_binary(&h->formula, OP_ADD, element_at(h, e, 0), element_at(h, e, 1));
        e = build_binary(h->tree, e->loc, OP_CONSTRUCT, e->type, formula_lanes(&h->formula, e, 0, 2),
                         formula_binary(&h->formula, OP_SUBTRACT, formula_number(&h->formula, others, 1), others));
    }
    if (is_numeric(e->type) && is_numeric(type) && type->columns == 1 && type->rows <= e->type->rows)
        return retyped(h, formula_lanes(&h->formula, e, 0, type->rows), type);
    return e->type == type ? e : spread_over(h, e, port->type, &(uint32_t){port->first_lane});
}

Expr *hlsl_port_view(Hlsl *h, const Port *port, Expr *vertex)
{
    if (port->parts) {
        uint32_t count = hlsl_part_count(port->type);
        Expr **parts = NEW_ARRAY(h->cx, Expr *, count);
        for (uint32_t i = 0; i < count; i++)
            parts[i] = hlsl_port_view(h, port->parts[i], vertex);
        return hlsl_compose(h, port->type, parts, port->loc);
    }
    if (!port->variable)
        return build_constant(h->tree, port->loc, constant_zero(h->cx, port->type->core));
    Expr *e = build_variable(h->tree, port->loc, port->variable);
    if (port->is_arrayed)
        e = vertex ? build_index(h->tree, port->loc, e, vertex) : element_at(h, e, 0);
    return port->variable->is_builtin ? builtin_view(h, port, e) : retyped(h, e, port->type->core);
}
