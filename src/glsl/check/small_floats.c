/* What is particular to the floats of 8 bits or fewer. */
#include <stdlib.h>

#include "glsl/builtins/special_call.h"
#include "glsl/check/custom_types.h"

void glsl_finish_saturation(Glsl *g, SpecialCall *call)
{
    const Type *given = call->arguments[1]->type;
    const Type *to = type_of_lanes(call->result) ? type_of_lanes(call->result) : VOID_TYPE;
    const Type *from = type_of_lanes(given) ? type_of_lanes(given) : BOOL_TYPE;
    if (!glsl_expect_argument(g, call, 0, is_made_of(to, BIT(SCALAR_E4M3) | BIT(SCALAR_E5M2)), "made of 8-bit floats"))
        return;
    bool is_alike = from->scalar != SCALAR_BOOL &&
                    (has_components(given) ? has_components(call->result) &&
                                                 given->custom->instruction == call->result->custom->instruction
                                           : type_with_scalar(given, to->scalar) == call->result);
    if (!glsl_expect_argument(g, call, 1, is_alike && from->scalar != to->scalar,
                              "other numbers in the result's shape"))
        return;
    call->instruction = op_conversion(from->scalar, to->scalar);
    call->flags = EXPR_IS_SATURATED;
}

/* The name says the rest: "unpackFloat8xfe2m1EXT" makes 8 lanes. Lanes of 6 bits fill three integers. */
void glsl_start_packing(Glsl *g, SpecialCall *call)
{
    const Name *name = call->site->name;
    Loc loc = call->site->loc;
    Scalar scalar = SCALAR_E3M2;
    if (call->gate == GATE_FLOAT_E2M1)
        scalar = SCALAR_E2M1;
    else if (call->gate == GATE_FLOAT_E2M3)
        scalar = SCALAR_E2M3;
    uint32_t lanes = (uint32_t)strtoul(strpbrk(name->text, "1248"), NULL, 10);
    Expr *parameters[] = {build_type_operand(g->tree, loc, type_scalar(scalar)),
                          build_integer(g->tree, loc, UINT_TYPE, lanes)};
    const Type *floats = glsl_instantiate(g, TEMPLATE_VECTOR, parameters, COUNT_OF(parameters), loc);
    uint32_t bits = lanes * scalar_infos[scalar].bits;
    uint32_t size = scalar == SCALAR_E2M1 ? MAX(bits / 32, 1) : 3;
    const Type *integers = type_vector(scalar_of(FAMILY_UNSIGNED, bits / size), size);

    bool unpacks = starts_with(name->text, "un");
    call->site->arguments[0] =
        glsl_convert(g, glsl_read(g, call->arguments[0]), unpacks ? integers : floats, loc, "in this call");
    call->result = unpacks ? floats : integers;
}

bool glsl_check_microscaling(Glsl *g, const Type *type, const CallSite *call)
{
    const Type *to = type_of_lanes(type);
    for (uint32_t i = 0; to && i < call->count; i++) {
        const Expr *argument = call->arguments[i];
        const Type *from = type_of_lanes(argument->type);
        if (!from || from->scalar == to->scalar || argument->kind == EXPR_CONSTANT)
            continue;
        bool is_narrowed = is_made_of(to, MICROSCALING_SCALARS);
        if (is_narrowed || (is_made_of(from, MICROSCALING_SCALARS) && type_family(to) != FAMILY_FLOAT)) {
            error_at(g->cx, argument->loc, E_TYPE, "only a constant can be converted from '%s' to '%s'%s",
                     glsl_type_name(g, from), glsl_type_name(g, to),
                     is_narrowed ? "" : ": convert it to 'float' first");
            return false;
        }
    }
    return true;
}

void glsl_check_addressable(Glsl *g, const Type *type, Loc loc)
{
    if (type->scalars & SUB_BYTE_SCALARS)
        error_at(g->cx, loc, E_TYPE,
                 "'%s' holds floats smaller than a byte, so it can only be private: store integers, and unpack them",
                 glsl_type_name(g, type));
}
