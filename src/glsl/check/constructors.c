/* Constructors: a type called like a function. */
#include "glsl/check/custom_types.h"
#include "glsl/declarations.h"

static Expr *construct_aggregate(Glsl *g, const Type *type, const CallSite *call)
{
    if (type->kind == TYPE_ARRAY && (type->holds & HOLDS_OPEN_LENGTH)) {
        const Type *element = glsl_complete_type(g, type->element, call->arguments[0]->type, call->loc);
        type = type_array(g->tree, element, has_open_length(type) ? call->count : type->length, call->loc);
    }
    if (!glsl_check_whole_value(g, type, call->loc, "constructed") || !has_arithmetic(g, type, call->loc))
        return build_poison(g->tree, call->loc);
    if (type->kind == TYPE_ARRAY && type->length_kind == LENGTH_SPECIALIZED)
        return glsl_error(g, call->loc, E_TYPE, "'%s' has a specialized size, so it cannot be constructed",
                          glsl_type_name(g, type));
    if (call->count != type_part_count(type))
        return glsl_error(g, call->loc, E_CALL, "'%s' is constructed from %u values, not %u", glsl_type_name(g, type),
                          type_part_count(type), call->count);

    for (uint32_t i = 0; i < call->count; i++) {
        Expr *argument = call->arguments[i];
        call->arguments[i] = glsl_convert(g, argument, type_part(type, i), call->loc, "in this constructor");
        if (is_poison(call->arguments[i]))
            return call->arguments[i];
    }
    return build_operation(g->tree, call->loc, OP_CONSTRUCT, type, call->arguments, call->count);
}

static Expr *combine_sampler(Glsl *g, const Type *type, const CallSite *call)
{
    ImageShape shape = type->image;
    shape.is_depth = false;
    const Type *texture = type_image(g->tree, TYPE_IMAGE, shape);
    if (!need(g, GATE_VULKAN, call->loc, "constructing a sampler"))
        return build_poison(g->tree, call->loc);
    if (call->count != 2 || call->arguments[0]->type != texture || call->arguments[1]->type->kind != TYPE_SAMPLER)
        return glsl_error(g, call->loc, E_CALL, "'%s' is constructed from a '%s' and a 'sampler'",
                          glsl_type_name(g, type), glsl_type_name(g, texture));
    return build_operation(g->tree, call->loc, OP_COMBINE_SAMPLER, type, call->arguments, 2);
}

/* Converts the lanes of an argument that will be used. There are no matrices of anything but floats. */
static Expr *converted_lanes(Glsl *g, Expr *argument, Scalar scalar, uint32_t wanted)
{
    const Type *type = argument->type;
    if (type->scalar == scalar)
        return argument;
    if (wanted <= MAX_ROWS && (wanted < type_lanes(type) || type->kind == TYPE_MATRIX))
        argument = build_unary(g->tree, argument->loc, OP_CONSTRUCT, type_vector(type->scalar, wanted), argument);
    return build_convert(g->tree, argument->loc, argument, scalar);
}

static Expr *construct_from_lanes(Glsl *g, const Type *type, const CallSite *call)
{
    uint32_t wanted = type_lanes(type);
    uint32_t given = 0;
    for (uint32_t i = 0; i < call->count; i++) {
        const Type *argument = call->arguments[i]->type;
        if (given >= wanted)
            return glsl_error(g, call->arguments[i]->loc, E_CALL,
                              "'%s' has %u components, so argument %u is one too many", glsl_type_name(g, type), wanted,
                              i + 1);
        if (argument->kind == TYPE_MATRIX && type->kind == TYPE_MATRIX)
            return glsl_error(g, call->loc, E_CALL, "a matrix that is constructed from a matrix can take nothing else");
        call->arguments[i] = converted_lanes(g, call->arguments[i], type->scalar, wanted - given);
        given += type_lanes(argument);
    }
    if (given < wanted)
        return glsl_error(g, call->loc, E_CALL, "'%s' has %u components, but the arguments give only %u",
                          glsl_type_name(g, type), wanted, given);
    const Expr *first = call->arguments[0];
    if (first->type == type && first->kind == EXPR_OPERATION && first->op == OP_CONVERT)
        return call->arguments[0];
    return build_operation(g->tree, call->loc, OP_CONSTRUCT, type, call->arguments, call->count);
}

/* A device that can only store a type cannot have constants of it. */
static Expr *narrow_at_run_time(Glsl *g, const Type *type, Expr *constant)
{
    Expr *wide = build_convert(g->tree, constant->loc, constant, scalar_of(type_family(type), 32));
    return build_instruction(g->tree, constant->loc, op_conversion(wide->type->scalar, type->scalar), type, &wide, 1);
}

static Expr *construct_numeric(Glsl *g, const Type *type, const CallSite *call)
{
    for (uint32_t i = 0; i < call->count; i++)
        if (!is_numeric(call->arguments[i]->type))
            return glsl_error(g, call->loc, E_TYPE, "'%s' cannot be constructed from '%s'", glsl_type_name(g, type),
                              glsl_type_name(g, call->arguments[i]->type));

    Expr *first = call->arguments[0];
    if (type->scalar == SCALAR_BOOL && is_made_of(first->type, STORAGE_FLOAT_SCALARS))
        return glsl_error(g, call->loc, E_TYPE, "'%s' cannot be converted to 'bool'", glsl_type_name(g, first->type));
    if (call->count == 1 && first->kind == EXPR_CONSTANT && type->scalar == SCALAR_F16 &&
        !(g->scalars & BIT(SCALAR_F16)) && is_made_of(first->type, INTEGER_SCALARS))
        first = call->arguments[0] = build_convert(g->tree, call->loc, first, SCALAR_F32);
    bool only_converts = call->count == 1 && first->type->rows == type->rows &&
                         is_made_of(first->type, FLOAT_SCALARS) == is_made_of(type, FLOAT_SCALARS) &&
                         first->type->scalar != SCALAR_BOOL && type->scalar != SCALAR_BOOL;
    for (uint32_t i = 0; i < call->count; i++)
        if (type->scalar == SCALAR_BOOL ||
            is_made_of(call->arguments[i]->type, FLOAT_SCALARS) != is_made_of(type, FLOAT_SCALARS))
            has_arithmetic(g, call->arguments[i]->type, call->loc);
    if (!only_converts)
        has_arithmetic(g, type, call->loc);

    if (only_converts && first->kind == EXPR_CONSTANT &&
        is_made_of(type, ~g->scalars & (SCALARS_OF_8_BITS | SCALARS_OF_16_BITS)))
        return narrow_at_run_time(g, type, first);

    Op op = OP_CONSTRUCT;
    if (call->count == 1 && first->type->kind == TYPE_SCALAR && type->kind != TYPE_SCALAR)
        op = type->kind == TYPE_MATRIX ? OP_DIAGONAL : OP_SPLAT;
    if (call->count == 1 && first->type->kind == TYPE_MATRIX && type->kind == TYPE_MATRIX) {
        need(g, GATE_V120_ES100, call->loc, "constructing a matrix from a matrix");
        op = OP_RESIZE_MATRIX;
    }
    if (op == OP_CONSTRUCT)
        return construct_from_lanes(g, type, call);
    return build_unary(g->tree, call->loc, op, type, build_convert(g->tree, first->loc, first, type->scalar));
}

/* Between a bindless image and the 64 bits of its handle. */
static Expr *convert_handle(Glsl *g, const Type *type, const CallSite *call)
{
    const Type *bits = is_image(type) ? call->arguments[0]->type : type;
    if (call->count != 1 ||
        (bits != type_vector(SCALAR_U32, 2) && bits != type_vector(SCALAR_I32, 2) && bits != type_scalar(SCALAR_U64)))
        return glsl_error(g, call->loc, E_TYPE,
                          "a texture's handle converts only to and from one 'uvec2' or 'uint64_t'");
    return build_instruction(g->tree, call->loc, SpvOpBitcast, type, call->arguments, 1);
}

Expr *glsl_construct(Glsl *g, const Type *type, const CallSite *call)
{
    if (type->holds & BIT(TYPE_POISON))
        return build_poison(g->tree, call->loc);
    if (!call->count)
        return glsl_error(g, call->loc, E_CALL, "constructing '%s' needs arguments", glsl_type_name(g, type));
    uint32_t scalars = type->scalars;
    for (uint32_t i = 0; i < call->count; i++)
        scalars |= glsl_read(g, call->arguments[i])->type->scalars;
    if (UNLIKELY(scalars & MICROSCALING_SCALARS) && !glsl_check_microscaling(g, type, call))
        return build_poison(g->tree, call->loc);

    const Type *first = call->arguments[0]->type;
    if (type->kind == TYPE_REFERENCE || type->kind == TYPE_HANDLE ||
        (first->kind == TYPE_REFERENCE && is_numeric(type)))
        return glsl_convert_reference(g, type, call);
    if (is_image(type) != is_image(first) && has(g, GATE_BINDLESS) && !is_aggregate(type))
        return convert_handle(g, type, call);
    if (has_components(type) || (has_components(first) && is_numeric(type)))
        return glsl_construct_custom(g, type, call);
    if (is_numeric(type))
        return construct_numeric(g, type, call);
    if (is_aggregate(type))
        return construct_aggregate(g, type, call);
    if (type->kind == TYPE_SAMPLED_IMAGE)
        return combine_sampler(g, type, call);
    error_at(g->cx, call->loc, E_TYPE, "'%s' cannot be constructed", glsl_type_name(g, type));
    if (type->kind == TYPE_IMAGE && call->count > 1)
        glsl_hint_successor(g->cx, glsl_type_name(g, type));
    return build_poison(g->tree, call->loc);
}
