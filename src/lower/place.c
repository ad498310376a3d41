/* Follows members, indices and swizzles to the place that an expression names. */
#include "lower/lowering.h"

Place value_place(Id value, const Type *type)
{
    return (Place){.type = type, .base = value, .is_value = true};
}

Place local_place(Id pointer, const Type *type)
{
    return (Place){.type = type, .base = pointer, .storage = SpvStorageClassFunction};
}

void bind_place(Lowering *l, const Variable *variable, Place place)
{
    place.pointer = NO_ID;
    map_at(l->cx, &l->bound_places, (uint64_t)variable->index + 1)->pointer =
        arena_copy(&l->cx->arena, &place, sizeof place);
}

void bind_variable(Lowering *l, const Variable *variable, const Expr *bound)
{
    if (variable->storage == STORAGE_ALIAS) {
        bind_place(l, variable, lower_place(l, bound));
        return;
    }
    Id known_before = l->module->insts.count;
    Id value = l->variables[variable->index] = lower_expr(l, bound);
    if (variable->name && value >= known_before && bound->kind != EXPR_CONSTANT) {
        add_name(l, value, WHOLE_OBJECT, variable->name);
        record_origin(l, value, variable);
    }
}

Place variable_place(Lowering *l, const Variable *variable)
{
    if (UNLIKELY(variable->storage == STORAGE_ALIAS || variable->direction == DIRECTION_REFERENCE ||
                 variable->is_borrowed))
        return *(const Place *)map_get(&l->bound_places, (uint64_t)variable->index + 1).pointer;
    if (UNLIKELY(variable->qualifiers.flags & QUALIFIERS_HEAP))
        return heap_place(l, variable);
    return (Place){.type = variable->type,
                   .base = lower_variable(l, variable),
                   .storage = storage_class_of(l, variable),
                   .flags = variable->qualifiers.flags,
                   .is_value = is_held_as_value(variable),
                   .is_relaxed = is_relaxed(variable->qualifiers.precision)};
}

static Place pointee_place(Lowering *l, const Expr *e)
{
    const Type *pointer = e->operands[0]->type;
    Id base = lower_expr(l, e->operands[0]);
    return (Place){.type = pointer->pointee,
                   .base = base,
                   .storage = pointer_storage_class(l, pointer),
                   .flags = e->operands[0]->kind == EXPR_VARIABLE ? e->operands[0]->variable->qualifiers.flags &
                                                                        (QUALIFIERS_COHERENCE | QUALIFIER_NON_PRIVATE)
                                                                  : 0,
                   .alignment = pointer->alignment};
}

static Id emit_chain(Lowering *l, Id type, Id heap_view, Id base, const Step *last)
{
    uint32_t first = l->stack.count;
    if (heap_view)
        push_word(l, heap_view);
    uint32_t start = l->stack.count;
    uint32_t length = 1;
    for (const Step *step = last; step; step = step->outer)
        length++;
    RESERVE(l->cx, l->stack, length);
    l->stack.count += length;
    l->stack.items[start] = base;
    for (const Step *step = last; step; step = step->outer)
        l->stack.items[start + --length] = step->index;
    if (UNLIKELY(last->outer && last->outer->is_deferred)) {
        LAST(l->stack) = last->outer->index;
        l->stack.items[l->stack.count - 2] = last->index;
    }
    l->flags = 0;
    return emit_pushed(l, heap_view ? SpvOpUntypedAccessChainKHR : SpvOpAccessChain, type, first);
}

Id place_pointer(Lowering *l, Place *place)
{
    assert(!place->is_value);
    if (!place->last)
        return place->base;
    if (!place->pointer) {
        Id type = place->heap_view
                      ? untyped_pointer_type(l, place->storage)
                      : ssa_pointer_type(l->module, place->storage, lower_laid_out_type(l, place->type, place->layout));
        place->pointer = emit_chain(l, type, place->heap_view, place->base, place->last);
    }
    return place->pointer;
}

/* The array is the last member of a block, which is either the base or one of an array of blocks. */
Id runtime_length(Lowering *l, const Place *array, const Type *type)
{
    Module *module = l->module;
    Id block = array->base;
    if (array->last->outer) {
        Id inner = ssa_operands(module, ssa_type(module, block))[1];
        while (ssa_op(module, inner) != SpvOpTypeStruct)
            inner = ssa_operands(module, inner)[0];
        block = emit_chain(l, ssa_pointer_type(module, array->storage, inner), NO_ID, block, array->last->outer);
    }
    uint32_t member = ssa_operands(module, array->last->index)[0];
    return emit(l, SpvOpArrayLength, lower_type(l, type), WORDS(block, member));
}

static void add_step(Lowering *l, Place *place, Step step)
{
    Step *added = arena_allocate(&l->cx->arena, sizeof *added);
    *added = step;
    added->outer = place->last;
    place->last = added;
    place->pointer = NO_ID;
}

/* What is known of an address once `offset`, or any multiple of it, is added. */
static void add_offset(Place *place, uint32_t offset)
{
    place->alignment |= offset;
    place->alignment &= 0 - place->alignment;
}

/* Only read-only memory splits matrices, so the place can become the matrix's value at once. */
static void join_columns(Lowering *l, Place *place, const Type *matrix, uint32_t first_member)
{
    Id columns[MAX_ROWS];
    for (uint32_t i = 0; i < matrix->columns; i++) {
        Place column = *place;
        column.type = type_element(matrix);
        add_step(l, &column, (Step){.index = lower_index(l, first_member + i), .is_member = true});
        columns[i] = load_place(l, &column);
    }
    *place = value_place(emit(l, SpvOpCompositeConstruct, lower_type(l, matrix), columns, matrix->columns), matrix);
}

static void step_to_member(Lowering *l, Place *place, uint32_t index)
{
    const Type *structure = place->type;
    const Member *member = &structure->members[index];
    Layout outer = place->layout;
    place->layout = layout_of_member(structure, index, outer);
    place->flags |= member->qualifiers.flags;
    place->is_relaxed = is_relaxed(member->qualifiers.precision);
    place->type = member->type;
    if (UNLIKELY(place->alignment))
        add_offset(place, layout_struct(l->tree, structure, outer)->offsets[index]);
    if (UNLIKELY(packing_rules[place->layout.packing].splits_narrow_matrices))
        index = stored_member_index(structure, index, place->layout);

    if (is_split_matrix(member->type, place->layout))
        join_columns(l, place, member->type, index);
    else
        add_step(l, place, (Step){.index = lower_index(l, index), .is_member = true});
}

/* The lanes of one vector of a transposed array lie apart, so it is as good as scattered. */
static void step_into_rearranged(Lowering *l, Place *place, Id index)
{
    bool is_transposed = place->layout.arrangement == ARRANGED_TRANSPOSED;
    if (place->alignment)
        add_offset(place, type_bits(type_without_arrays(place->type)) / 8);
    add_step(l, place, (Step){.index = index, .is_deferred = is_transposed});
    place->type = type_element(place->type);
    place->layout.arrangement = is_transposed ? ARRANGED_SCATTERED : ARRANGED_PLAINLY;
}

void step_to_element(Lowering *l, Place *place, Id index)
{
    const Type *whole = place->type;
    if (UNLIKELY(is_rearranged(whole, place->layout))) {
        step_into_rearranged(l, place, index);
        return;
    }
    if (UNLIKELY(place->alignment)) {
        bool is_strided = whole->kind == TYPE_ARRAY || (whole->kind == TYPE_MATRIX && !place->layout.is_row_major);
        add_offset(place,
                   is_strided ? layout_stride(l->tree, whole, place->layout) : type_bits(type_of_lanes(whole)) / 8);
    }
    add_step(l, place, (Step){.index = index});
    place->type = type_element(whole);
    if (is_split_matrix(place->type, place->layout))
        join_columns(l, place, place->type, 0);
}

void step_to_part(Lowering *l, Place *place, uint32_t index)
{
    if (place->type->kind == TYPE_STRUCT)
        step_to_member(l, place, index);
    else
        step_to_element(l, place, lower_index(l, index));
}

static void select_part(Lowering *l, Place *place, uint32_t index)
{
    if (place->is_value)
        *place =
            value_place(extract_part(l, (Operand){place->base, place->type}, index), type_part(place->type, index));
    else
        step_to_part(l, place, index);
}

static void select_lanes(Lowering *l, Place *place, Swizzle swizzle)
{
    for (uint32_t i = 0; place->swizzle.count && i < swizzle.count; i++)
        swizzle.lanes[i] = place->swizzle.lanes[swizzle.lanes[i]];
    place->swizzle.count = 0;

    if (place->is_value) {
        Id value = apply_swizzle(l, (Operand){place->base, place->type}, swizzle);
        *place = value_place(value, type_vector(place->type->scalar, swizzle.count));
    } else if (swizzle.count > 1) {
        place->swizzle = swizzle;
    } else if (place->type->kind == TYPE_VECTOR) {
        select_part(l, place, swizzle.lanes[0]);
    }
}

/* Only memory can be indexed at run time. A constant is a table, which is filled once however often it is read. */
static Place spill(Lowering *l, const Place *value)
{
    SpvOp op = ssa_op(l->module, value->base);
    if (op >= SpvOpConstantTrue && op <= SpvOpSpecConstantOp) {
        if (!map_get(&l->tables, value->base).number) {
            Id table = new_local(l, value->type, value->base);
            if (l->module->version >= SPRY_SPIRV_1_4)
                decorate(l, table, WHOLE_OBJECT, WORDS(SpvDecorationNonWritable));
            map_at(l->cx, &l->tables, value->base)->number = table;
        }
        return local_place(map_get(&l->tables, value->base).number, value->type);
    }
    Place copy = local_place(new_local(l, value->type, NO_ID), value->type);
    store_place(l, &copy, value->base);
    return copy;
}

/* The lane of the whole vector that lane `index` of a swizzle names. */
static Id unswizzle_index(Lowering *l, Swizzle swizzle, Id index)
{
    Constant *lanes = constant_new(l->cx, type_vector(SCALAR_U32, swizzle.count));
    for (uint32_t i = 0; i < swizzle.count; i++)
        lanes->values[i].u = swizzle.lanes[i];
    Id table = lower_constant(l, lanes);
    l->flags = 0;
    return emit(l, SpvOpVectorExtractDynamic, lower_type(l, UINT_TYPE), WORDS(table, index));
}

static void select_dynamic_part(Lowering *l, Place *place, Id index)
{
    if (place->swizzle.count && place->type->kind == TYPE_SCALAR) {
        place->swizzle.count = 0;
    } else if (place->is_value && place->type->kind == TYPE_VECTOR) {
        const Type *scalar = type_element(place->type);
        *place =
            value_place(emit(l, SpvOpVectorExtractDynamic, lower_type(l, scalar), WORDS(place->base, index)), scalar);
    } else {
        if (place->is_value)
            *place = spill(l, place);
        if (place->swizzle.count)
            index = unswizzle_index(l, place->swizzle, index);
        place->swizzle.count = 0;
        step_to_element(l, place, index);
    }
}

static Id clamp_index(Lowering *l, const Place *place, const Type *indexed, Operand index)
{
    Id uint_type = lower_type(l, UINT_TYPE);
    Id last;
    if (indexed->kind != TYPE_ARRAY || indexed->length_kind == LENGTH_LITERAL) {
        last = lower_number(l, UINT_TYPE, type_part_count(indexed) - 1);
    } else {
        Id length = indexed->length_kind == LENGTH_RUNTIME ? runtime_length(l, place, UINT_TYPE)
                                                           : lower_array_length(l, indexed);
        last = emit(l, SpvOpISub, uint_type, WORDS(length, lower_number(l, UINT_TYPE, 1)));
    }
    return emit_instruction(l, STD(UMin), uint_type, WORDS(convert_value(l, index, SCALAR_U32), last));
}

static void select_index(Lowering *l, Place *place, const Expr *e)
{
    const Expr *index = e->operands[1];
    const Type *indexed = e->operands[0]->type;
    bool is_fixed =
        indexed->kind != TYPE_ARRAY || indexed->length_kind != LENGTH_SPECIALIZED || !(e->flags & EXPR_IS_CLAMPED);
    if (index->kind == EXPR_CONSTANT && is_fixed && index->constant->values[0].u < type_part_count(indexed)) {
        uint32_t known = (uint32_t)index->constant->values[0].u;
        if (indexed->kind == TYPE_VECTOR)
            select_lanes(l, place, (Swizzle){1, {(uint8_t)known}});
        else
            select_part(l, place, known);
        return;
    }

    /* An access chain reads its indices as signed. */
    Operand value = lower_operand(l, index);
    emit_for(l, e);
    if (e->flags & EXPR_IS_CLAMPED)
        value.id = clamp_index(l, place, indexed, value);
    else if (type_bits(index->type) < 32)
        value.id = convert_value(l, value, SCALAR_I32);
    else if (l->tree->has_64_bit_indices && index->type == UINT_TYPE && indexed->kind == TYPE_ARRAY)
        value.id = convert_value(l, value, SCALAR_U64);
    select_dynamic_part(l, place, value.id);
}

static Place root_place(Lowering *l, const Expr *e)
{
    if (e->kind == EXPR_LET)
        bind_variable(l, e->variable, e->operands[0]);
    if (e->kind == EXPR_LET || is_operation(e, OP_ADDRESS))
        return lower_place(l, e->operands[e->count - 1]);
    return is_operation(e, OP_DEREFERENCE) ? pointee_place(l, e) : value_place(lower_expr(l, e), e->type);
}

Place lower_place(Lowering *l, const Expr *e)
{
    if (e->kind == EXPR_VARIABLE)
        return variable_place(l, e->variable);
    if (!is_access(e) || ((e->flags & EXPR_IS_SPECIALIZED) && !l->is_specializing))
        return root_place(l, e);

    Place place = lower_place(l, e->operands[0]);
    emit_for(l, e);
    if (e->kind == EXPR_MEMBER)
        select_part(l, &place, e->member);
    else if (e->kind == EXPR_SWIZZLE)
        select_lanes(l, &place, e->swizzle);
    else
        select_index(l, &place, e);
    return place;
}
