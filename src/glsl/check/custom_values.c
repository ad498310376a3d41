/* Constructors, operators and builtin functions for cooperative matrices and long vectors. */
#include "glsl/builtins/row.h"
#include "glsl/check/custom_types.h"

static bool is_long_vector(const Type *type)
{
    return is_custom(type, SpvOpTypeVectorIdEXT);
}

static Scalar scalar_of_lanes(const Type *type)
{
    return type_of_lanes(type) ? type_of_lanes(type)->scalar : SCALAR_NONE;
}

static Expr *splat(Glsl *g, const Type *type, Expr *scalar)
{
    scalar = build_convert(g->tree, scalar->loc, scalar, type->custom->component->scalar);
    return build_unary(g->tree, scalar->loc, OP_SPLAT, type, scalar);
}

static Expr *number_in_each_lane(Glsl *g, const Type *type, Loc loc, int64_t number)
{
    return splat(g, type, build_integer(g->tree, loc, INT_TYPE, number));
}

static Expr *apply_instruction(Glsl *g, SpvOp instruction, const Type *type, Expr *value)
{
    return build_instruction(g->tree, value->loc, instruction, type, &value, 1);
}

Expr *glsl_convert_custom(Glsl *g, Expr *value, const Type *to)
{
    const Type *from = value->type;
    const Type *old = from->custom->component;
    const Type *new = to->custom->component;
    if (old == new)
        return from == to ? value : apply_instruction(g, SpvOpCooperativeMatrixConvertNV, to, value);

    if (new == BOOL_TYPE)
        return build_binary(g->tree, value->loc, OP_NOT_EQUAL, to, value, number_in_each_lane(g, from, value->loc, 0));
    if (old == BOOL_TYPE)
        return build_instruction(
            g->tree, value->loc, SpvOpSelect, to,
            (Expr *[]){value, number_in_each_lane(g, to, value->loc, 1), number_in_each_lane(g, to, value->loc, 0)}, 3);

    if (is_made_of(old, INTEGER_SCALARS) && is_made_of(new, INTEGER_SCALARS) && type_family(old) != type_family(new)) {
        value = glsl_convert_custom(g, value, glsl_with_component(g, to, scalar_of(type_family(old), type_bits(new))));
        return apply_instruction(g, SpvOpBitcast, to, value);
    }
    return apply_instruction(g, op_conversion(old->scalar, new->scalar), to, value);
}

/* An accumulator can become an operand of the next product, and with the common extension the reverse. */
static bool changes_only_use(Glsl *g, const Type *from, const Type *to)
{
    if (!is_custom(from, SpvOpTypeCooperativeMatrixKHR) || !is_custom(to, SpvOpTypeCooperativeMatrixKHR))
        return false;
    bool is_common = has(g, GATE_MATRIX_MAINTENANCE);
    bool is_allowed =
        glsl_type_argument(g, from, MATRIX_USE) == SpvCooperativeMatrixUseMatrixAccumulatorKHR
            ? is_common || has(g, GATE_COOPERATIVE_MATRIX2)
            : is_common && glsl_type_argument(g, to, MATRIX_USE) == SpvCooperativeMatrixUseMatrixAccumulatorKHR;
    Expr *arguments[MATRIX_ARGUMENT_COUNT];
    memcpy(arguments, to->custom->operands, sizeof arguments);
    arguments[0] = from->custom->operands[0];
    arguments[MATRIX_USE] = from->custom->operands[MATRIX_USE];
    if (!is_allowed || glsl_instantiate(g, TEMPLATE_MATRIX, arguments, MATRIX_ARGUMENT_COUNT, NO_LOC) != from)
        return false;
    if (is_common)
        PUSH(g->cx, g->tree->capabilities, SpvCapabilityCooperativeMatrixConversionsEXT);
    return true;
}

static Expr *lane_of(Glsl *g, Variable *vector, uint32_t lane)
{
    Expr *whole = build_variable(g->tree, vector->loc, vector);
    return build_index(g->tree, vector->loc, whole, build_integer(g->tree, vector->loc, INT_TYPE, lane));
}

/* Takes the arguments apart from `first` on, each evaluated once. */
static Expr *gather_lanes(Glsl *g, const Type *type, const CallSite *call, uint32_t first, Exprs *lanes)
{
    uint32_t wanted = is_numeric(type) ? type_lanes(type) : type->custom->length;
    for (uint32_t i = first; i < call->count; i++) {
        Expr *argument = call->arguments[i];
        if (lanes->count >= wanted)
            return glsl_error(g, call->loc, E_CALL, "'%s' has %u components, so argument %u is one too many",
                              glsl_type_name(g, type), wanted, i + 1);
        if (argument->type->kind == TYPE_SCALAR) {
            PUSH(g->cx, *lanes, build_convert(g->tree, argument->loc, argument, scalar_of_lanes(type)));
            continue;
        }
        if (argument->type->kind != TYPE_VECTOR && !is_long_vector(argument->type))
            return glsl_error(g, call->loc, E_TYPE, "'%s' cannot be constructed from '%s'", glsl_type_name(g, type),
                              glsl_type_name(g, argument->type));
        Variable *held = build_temporary(g->tree, argument, STORAGE_VALUE);
        for (uint32_t lane = 0; lane < vector_length(argument->type) && lanes->count < wanted; lane++)
            PUSH(g->cx, *lanes, build_convert(g->tree, argument->loc, lane_of(g, held, lane), scalar_of_lanes(type)));
        recovery_nest(&g->recovery);
        Expr *rest = gather_lanes(g, type, call, i + 1, lanes);
        recovery_unnest(&g->recovery);
        return is_poison(rest) ? rest : build_let(g->tree, held, argument, rest);
    }
    if (lanes->count < wanted)
        return glsl_error(g, call->loc, E_CALL, "'%s' has %u components, but the arguments give only %u",
                          glsl_type_name(g, type), wanted, lanes->count);
    return build_operation(g->tree, call->loc, OP_CONSTRUCT, type, lanes->items, lanes->count);
}

static bool has_fixed_length(const Type *type)
{
    return is_numeric(type) || (is_long_vector(type) && type->custom->operands[1]->kind == EXPR_CONSTANT);
}

Expr *glsl_construct_custom(Glsl *g, const Type *type, const CallSite *call)
{
    Expr *first = call->arguments[0];
    if (call->count == 1 && has_components(type)) {
        if (first->type->kind == TYPE_SCALAR)
            return splat(g, type, first);
        if (has_components(first->type) && (glsl_with_component(g, first->type, scalar_of_lanes(type)) == type ||
                                            changes_only_use(g, first->type, type)))
            return glsl_convert_custom(g, first, type);
    }
    for (uint32_t i = 0; i < call->count; i++)
        if (!(is_numeric(type) || is_long_vector(type)) || !has_fixed_length(call->arguments[i]->type))
            return glsl_error(g, call->loc, E_TYPE, "'%s' cannot be constructed from '%s'%s", glsl_type_name(g, type),
                              glsl_type_name(g, call->arguments[i]->type), call->count > 1 ? " among others" : "");
    return gather_lanes(g, type, call, 0, &(Exprs){0});
}

/* The operand with components of another scalar, or as it is if there is no such implicit conversion. */
static Expr *with_lanes_of(Glsl *g, Expr *e, Scalar scalar)
{
    const Type *wanted = has_components(e->type) ? glsl_with_component(g, e->type, scalar) : type_scalar(scalar);
    Expr *converted = glsl_try_convert(g, e, wanted);
    return converted ? converted : e;
}

static Expr *compare_vectors(Glsl *g, Loc loc, Op op, Expr *left, Expr *right)
{
    bool wants_equal = op == OP_ALL_EQUAL;
    Expr *lanes = build_binary(g->tree, loc, wants_equal ? OP_EQUAL : OP_NOT_EQUAL,
                               glsl_with_component(g, left->type, SCALAR_BOOL), left, right);
    return build_unary(g->tree, loc, wants_equal ? OP_ALL : OP_ANY, BOOL_TYPE, lanes);
}

static uint32_t operator_scalars(Op op, const Type *type)
{
    switch (op) {
    case OP_ADD:
    case OP_SUBTRACT:
    case OP_MULTIPLY:
    case OP_DIVIDE: return NUMBER_SCALARS;
    case OP_MOD_FLOORED:
    case OP_SHIFT_LEFT:
    case OP_SHIFT_RIGHT:
    case OP_BIT_AND:
    case OP_BIT_OR:
    case OP_BIT_XOR: return is_long_vector(type) ? INTEGER_SCALARS : 0;
    case OP_ALL_EQUAL:
    case OP_ANY_NOT_EQUAL: return is_long_vector(type) ? NUMBER_SCALARS | BIT(SCALAR_BOOL) : 0;
    default: return 0;
    }
}

Expr *glsl_custom_arithmetic(Glsl *g, Loc loc, Op op, Expr *left, Expr *right)
{
    if (!type_of_lanes(left->type) || !type_of_lanes(right->type))
        return NULL;
    bool is_shift = op == OP_SHIFT_LEFT || op == OP_SHIFT_RIGHT;
    bool is_comparison = op == OP_ALL_EQUAL || op == OP_ANY_NOT_EQUAL;
    if (!is_shift) {
        right = with_lanes_of(g, right, scalar_of_lanes(left->type));
        left = with_lanes_of(g, left, scalar_of_lanes(right->type));
    }
    bool is_scalar_first = left->type->kind == TYPE_SCALAR;
    const Type *type = is_scalar_first ? right->type : left->type;
    Expr **other = is_scalar_first ? &left : &right;
    Scalar other_scalar = scalar_of_lanes((*other)->type);
    if (!has_components(type) ||
        !(BIT(scalar_of_lanes(type)) & BIT(is_shift ? scalar_of_lanes(type) : other_scalar) &
          operator_scalars(op, type)) ||
        (is_shift && (is_scalar_first || !(BIT(other_scalar) & INTEGER_SCALARS))))
        return NULL;

    const Type *matching = glsl_with_component(g, type, other_scalar);
    if ((*other)->type->kind == TYPE_SCALAR && op == OP_MULTIPLY &&
        (!is_long_vector(type) || is_made_of(type->custom->component, FLOAT_SCALARS)))
        return build_binary(g->tree, loc, is_long_vector(type) ? OP_SCALE_VECTOR : OP_SCALE_MATRIX, type, left, right);
    if ((*other)->type->kind == TYPE_SCALAR && is_long_vector(type) && !is_comparison)
        *other = splat(g, matching, *other);
    if ((*other)->type != matching)
        return NULL;
    return is_comparison ? compare_vectors(g, loc, op, left, right) : build_binary(g->tree, loc, op, type, left, right);
}

Expr *glsl_custom_length(Glsl *g, Loc loc, const Type *type)
{
    if (is_long_vector(type))
        return build_convert(g->tree, loc, type->custom->operands[1], SCALAR_I32);
    SpvOp instruction = is_custom(type, SpvOpTypeCooperativeMatrixNV) ? SpvOpCooperativeMatrixLengthNV
                                                                      : SpvOpCooperativeMatrixLengthKHR;
    Expr *length = apply_instruction(g, instruction, UINT_TYPE, build_type_operand(g->tree, loc, type));
    if (!g->body.function || g->is_in_array_size)
        mark_specialized(g->tree, length, build_integer(g->tree, loc, UINT_TYPE, 1)->constant);
    return build_convert(g->tree, loc, length, SCALAR_I32);
}

Expr *glsl_custom_swizzle(Glsl *g, Loc loc, Expr *base, Swizzle swizzle)
{
    if (swizzle.count == 1)
        return build_index(g->tree, loc, base, build_integer(g->tree, loc, INT_TYPE, swizzle.lanes[0]));
    Variable *held = build_temporary(g->tree, base, STORAGE_VALUE);
    Expr *lanes[MAX_ROWS];
    for (uint32_t i = 0; i < swizzle.count; i++)
        lanes[i] = lane_of(g, held, swizzle.lanes[i]);
    const Type *type = type_vector(scalar_of_lanes(base->type), swizzle.count);
    return build_let(g->tree, held, base, build_operation(g->tree, loc, OP_CONSTRUCT, type, lanes, swizzle.count));
}

/* What stands for `type` of the overload that was chosen with vectors of four in place of `model`. */
static const Type *lengthened(Glsl *g, const Type *model, const Type *type, Pattern pattern)
{
    return type->kind == TYPE_VECTOR && pattern_shape(pattern) == SHAPE_OF_T
               ? glsl_with_component(g, model, type->scalar)
               : type;
}

Expr *glsl_call_with_long_vectors(Glsl *g, const CallSite *call)
{
    const Type *model = NULL;
    Expr **stand_ins = NEW_ARRAY(g->cx, Expr *, call->count);
    for (uint32_t i = 0; i < call->count; i++) {
        const Type *type = call->arguments[i]->type;
        model = !model && is_long_vector(type) ? type : model;
        stand_ins[i] = is_long_vector(type)
                           ? build_type_operand(g->tree, call->loc, type_vector(scalar_of_lanes(type), MAX_ROWS))
                           : call->arguments[i];
    }
    Overloads search = {
        .cx = g->cx, .cost = glsl_argument_cost, .language = g, .arguments = stand_ins, .count = call->count};
    if (model)
        glsl_offer_builtins(g, &search, call->name);
    const Candidate *best = overloads_best(&search);
    if (!best)
        return NULL;

    const BuiltinRow *row = best->origin;
    const Pattern *pattern = row->signature.patterns;
    Candidate chosen = *best;
    chosen.result = lengthened(g, model, best->result, *pattern);
    for (uint32_t i = 0; i < call->count; i++) {
        for (pattern++; *pattern & PATTERN_IMPLIED;)
            pattern++;
        const Type *type = lengthened(g, model, best->parameters[i].type, *pattern);
        bool is_input = best->parameters[i].direction == DIRECTION_IN;
        if (g->dialect.rules->needs_exact_long_vectors && pattern_element(*pattern) == ELEMENT_OF_T &&
            call->arguments[i]->type != type)
            return NULL;
        Expr *argument =
            is_input || call->arguments[i]->type == type ? glsl_try_convert(g, call->arguments[i], type) : NULL;
        if (!argument)
            return NULL;
        if (!is_input && !glsl_check_writable(g, argument, argument->loc))
            return build_poison(g->tree, call->loc);
        bool needs_splat = type->kind == TYPE_SCALAR && row->kind == ROW_OPERATION && op_has(row->op, TRAIT_LANES) &&
                           pattern_element(*pattern) == ELEMENT_OF_T;
        call->arguments[i] = needs_splat ? splat(g, chosen.result, argument) : argument;
    }
    return glsl_call_builtin(g, call, &chosen);
}
