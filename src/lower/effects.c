/* Operations that take an address or order memory. */
#include "lower/lowering.h"

/* The instruction returns both results in a structure. */
static Id lower_pair(Lowering *l, const Expr *e)
{
    Id values[2] = {0};
    Place outputs[2];
    uint32_t value_count = 0;
    uint32_t output_count = 0;
    for (uint32_t i = 0; i < e->count; i++) {
        if (is_operation(e->operands[i], OP_ADDRESS))
            outputs[output_count++] = lower_place(l, e->operands[i]);
        else
            values[value_count++] = lower_expr(l, e->operands[i]);
    }
    assert(output_count == 1U + (e->type == VOID_TYPE));

    const Type *first = e->operands[0]->type;
    const Type *second;
    if (e->op != OP_FREXP)
        second = first;
    else if (is_numeric(first))
        second = type_with_scalar(first, SCALAR_I32);
    else
        second = e->operands[1]->type;
    Id members[2];
    members[0] = lower_type(l, first);
    members[1] = lower_type(l, second);
    bool has_narrow_exponents = e->op == OP_FREXP && !is_numeric(second) && type_bits(type_of_lanes(second)) != 32;
    if (has_narrow_exponents)
        members[1] = ssa_intern(l->module, SpvOpTypeVectorIdEXT, NO_ID,
                                WORDS(lower_type(l, INT_TYPE), ssa_operands(l->module, members[1])[1]));
    Id pair_type = ssa_intern(l->module, SpvOpTypeStruct, NO_ID, members, 2);
    l->flags = 0;
    Id pair = emit_instruction(l, op_infos[e->op].instructions[type_family(type_of_lanes(first))], pair_type, values,
                               value_count);
    Id result = emit(l, SpvOpCompositeExtract, members[0], WORDS(pair, 0));
    Id other = emit(l, SpvOpCompositeExtract, members[1], WORDS(pair, 1));
    if (has_narrow_exponents)
        other = emit(l, SpvOpSConvert, lower_type(l, second), &other, 1);
    store_converted(l, &outputs[0], (Operand){other, second});
    if (output_count == 2)
        store_converted(l, &outputs[1], (Operand){result, first});
    return result;
}

static bool has_half_interpolation(const Lowering *l)
{
    FOR_EACH (const char *, extension, l->tree->extensions)
        if (strcmp(*extension, spirv_extension_name(SPV_AMD_gpu_shader_half_float)) == 0)
            return true;
    return false;
}

/* The instruction takes a whole vector or one lane, so any other swizzle applies to its result. */
static Id lower_interpolation(Lowering *l, const Expr *e)
{
    Place place = lower_place(l, e->operands[0]);
    Id operands[2] = {place_pointer(l, &place)};
    l->module->needs_legalizing |= place.storage != SpvStorageClassInput;
    if (e->count > 1)
        operands[1] = lower_expr(l, e->operands[1]);
    emit_for(l, e);
    if (e->type->scalar != SCALAR_F32 && !(e->type->scalar == SCALAR_F16 && has_half_interpolation(l)))
        error_at(l->cx, e->loc, E_UNAVAILABLE, "SPIR-V can interpolate only 32-bit floats");
    uint32_t instruction = op_infos[e->op].instructions[FAMILY_FLOAT];
    Id whole = emit_instruction(l, instruction, lower_type(l, place.type), operands, e->count);
    return place.swizzle.count ? apply_swizzle(l, (Operand){whole, place.type}, place.swizzle) : whole;
}

static Id lower_place_query(Lowering *l, const Expr *e)
{
    Place place = lower_place(l, e->operands[0]);
    emit_for(l, e);
    if (e->op == OP_POINTER_TO)
        return place_pointer(l, &place);
    const Type *count = type_scalar(scalar_of(FAMILY_UNSIGNED, type_bits(e->type)));
    return convert_value(l, (Operand){runtime_length(l, &place, count), count}, e->type->scalar);
}

/* The storage and the ordering that start at the operand `first`, if there are any. */
static uint32_t semantics_mask(const Expr *e, uint32_t first)
{
    uint64_t mask = 0;
    for (uint32_t i = first; i < MIN(first + 2, e->count); i++)
        mask |= e->operands[i]->constant->values[0].u;
    return (uint32_t)mask;
}

/* The barrier of a tessellation control shader. In the older memory model it orders the outputs without saying so. */
static bool is_patch_barrier(const Expr *e)
{
    const Expr *memory = e->operands[1];
    return e->op == OP_CONTROL_BARRIER && e->count == 3 && memory->kind == EXPR_CONSTANT &&
           memory->constant->values[0].u == SpvScopeInvocation;
}

static Id lower_barrier(Lowering *l, const Expr *e)
{
    uint32_t scope_count = e->op == OP_MEMORY_BARRIER ? 1 : 2;
    Id operands[3];
    uint32_t semantics = semantics_mask(e, scope_count);
    if (scope_count > 1)
        operands[0] = lower_expr(l, e->operands[0]);
    operands[scope_count - 1] = lower_memory_scope(l, e->operands[scope_count - 1], semantics);
    if (l->tree->uses_vulkan_memory_model && is_patch_barrier(e)) {
        operands[1] = lower_number(l, UINT_TYPE, SpvScopeWorkgroup);
        semantics = SpvMemorySemanticsOutputMemoryMask | SpvMemorySemanticsAcquireReleaseMask;
    }
    operands[scope_count] = lower_number(l, UINT_TYPE, semantics);
    emit_for(l, e);
    SpvOp op = SpvOpControlBarrierWaitINTEL;
    if (e->op == OP_MEMORY_BARRIER)
        op = SpvOpMemoryBarrier;
    else if (e->op == OP_CONTROL_BARRIER)
        op = SpvOpControlBarrier;
    else if (e->op == OP_BARRIER_ARRIVE)
        op = SpvOpControlBarrierArriveINTEL;
    return emit(l, op, NO_ID, operands, scope_count + 1);
}

static Id lower_atomic(Lowering *l, const Expr *e)
{
    const Expr *target = is_operation(e->operands[0], OP_ADDRESS) ? e->operands[0]->operands[0] : e->operands[0];
    bool compares = e->op == OP_ATOMIC_COMPARE_EXCHANGE;
    uint32_t value_count = compares ? 2 : e->op != OP_ATOMIC_LOAD;
    uint32_t scope_at = 1 + value_count;

    Place place = target->kind == EXPR_IMAGE ? lower_texel_place(l, target) : lower_place(l, target);
    Id operands[6] = {place_pointer(l, &place)};
    uint32_t count = compares ? 6 : 3 + value_count;
    for (uint32_t i = 1; i <= value_count; i++) /* SPIR-V has the comparator last */
        operands[count - i] = lower_expr(l, e->operands[i]);
    bool is_volatile = (place.flags & QUALIFIER_VOLATILE) && l->tree->uses_vulkan_memory_model && scope_at >= e->count;
    operands[1] =
        lower_memory_scope(l, scope_at < e->count ? e->operands[scope_at] : NULL, semantics_mask(e, scope_at + 1));
    for (uint32_t i = 0; i <= compares; i++)
        operands[2 + i] = lower_number(
            l, UINT_TYPE, semantics_mask(e, scope_at + 1 + 2 * i) | (is_volatile ? SpvMemorySemanticsVolatileMask : 0));

    l->module->loc = e->loc;
    l->flags = 0;
    Family family = type_family(is_numeric(target->type) ? target->type : e->type);
    return emit(l, op_infos[e->op].instructions[family], e->type == VOID_TYPE ? NO_ID : lower_type(l, e->type),
                operands, count);
}

Id lower_effect(Lowering *l, const Expr *e)
{
    if (op_has(e->op, TRAIT_PAIR))
        return lower_pair(l, e);
    if (op_has(e->op, TRAIT_ATOMIC))
        return lower_atomic(l, e);
    if (op_has(e->op, TRAIT_INTERPOLATES))
        return lower_interpolation(l, e);
    return op_has(e->op, TRAIT_EFFECT) ? lower_barrier(l, e) : lower_place_query(l, e);
}
