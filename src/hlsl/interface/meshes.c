/* A mesh shader's outputs. The whole workgroup writes them, so the body uses them directly, with no copy. */
#include "hlsl/declarations.h"
#include "hlsl/interface/entry.h"

static Port *declare_indices(Side *side, const Declared *declared)
{
    static const SpvBuiltIn builtins[] = {SpvBuiltInPrimitivePointIndicesEXT, SpvBuiltInPrimitiveLineIndicesEXT,
                                          SpvBuiltInPrimitiveTriangleIndicesEXT};
    Hlsl *h = side->h;
    const HlslType *element = declared->type->inner;
    if (!is_numeric(element->core) || !is_made_of(element->core, BIT(SCALAR_U32) | BIT(SCALAR_I32)) ||
        element->leaves > COUNT_OF(builtins)) {
        error_at(h->cx, declared->loc, E_INTERFACE, "'indices' must be an array of 'uint2' or 'uint3'");
        return NULL;
    }
    Port *port = NEW(h->cx, Port);
    *port =
        (Port){element, .variable = hlsl_new_variable(h, declared, STORAGE_OUTPUT), declared->loc, .is_arrayed = true};
    port->variable->is_builtin = true;
    set_slot(&port->variable->qualifiers, SLOT_BUILTIN, builtins[element->leaves - 1]);
    PUSH(h->cx, side->variables, port->variable);
    return port;
}

static Port *declare_mesh_output(Side *side, const Declared *declared)
{
    Hlsl *h = side->h;
    const HlslType *type = declared->type;
    if ((declared->modifiers & (MOD_IN | MOD_OUT)) != MOD_OUT) {
        error_at(h->cx, declared->loc, E_INTERFACE, "'vertices', 'indices' and 'primitives' must be 'out' parameters");
        return NULL;
    }
    if (type->form != FORM_ARRAY || type->inner->form == FORM_ARRAY) {
        error_at(h->cx, declared->loc, E_INTERFACE, "a mesh shader's output must be an array of one dimension");
        return NULL;
    }
    if (declared->modifiers & MOD_INDICES)
        return declare_indices(side, declared);
    PortContext context = {declared->name ? declared->name->text : "", type->length,
                           declared->modifiers & MOD_PRIMITIVES ? QUALIFIER_PER_PRIMITIVE : 0};
    return hlsl_declare_port(side, declared, type->inner, context);
}

void hlsl_declare_mesh_outputs(Hlsl *h, HlslRoutine *routine)
{
    Side *side = routine->mesh_outputs = NEW(h->cx, Side);
    *side = (Side){h, SPRY_STAGE_MESH, STORAGE_OUTPUT};
    uint32_t seen = 0;
    FOR_EACH (Formal, formal, routine->formals) {
        uint32_t kind = formal->declared.modifiers & MODS_MESH_OUTPUT;
        if (seen & kind)
            error_at(h->cx, formal->declared.loc, E_INTERFACE, "a mesh shader has only one output of each kind");
        else if (kind && formal->declared.type->form != FORM_POISON)
            formal->port = declare_mesh_output(side, &formal->declared);
        seen |= kind;
    }
    hlsl_finish_side(side);
    FOR_EACH (Formal, formal, routine->formals)
        formal->port = has_errors(h->cx) ? NULL : formal->port;
}

HlslTerm hlsl_mesh_element(Hlsl *h, const Port *port, HlslTerm index)
{
    uint32_t mark = formula_begin(&h->formula);
    Expr *view = hlsl_port_view(h, port, formula_hold(&h->formula, hlsl_subscript(h, index)));
    return hlsl_end(h, mark, (HlslTerm){view, port->type, true});
}
