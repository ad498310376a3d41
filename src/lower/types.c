/* Declares types. One logical type becomes a SPIR-V type for each layout that it appears under. */
#include "lower/lowering.h"

#include "base/text.h"

const Type *stored_type(const Type *type, Layout layout)
{
    return type->scalar == SCALAR_BOOL && layout.packing ? type_with_scalar(type, SCALAR_U32) : type;
}

bool is_split_matrix(const Type *type, Layout layout)
{
    return type->kind == TYPE_MATRIX && packing_rules[layout.packing].splits_narrow_matrices &&
           type->rows * type_bits(type) <= 64;
}

static uint32_t stored_member_count(const Type *type, Layout layout)
{
    return is_split_matrix(type, layout) ? type->columns : 1;
}

uint32_t stored_member_index(const Type *structure, uint32_t member, Layout layout)
{
    uint32_t index = 0;
    for (uint32_t i = 0; i < member; i++)
        index += stored_member_count(structure->members[i].type, layout);
    return index;
}

static Id declare_scalar(Lowering *l, const Type *type)
{
    switch (type_family(type)) {
    case FAMILY_BOOL: return ssa_intern(l->module, SpvOpTypeBool, NO_ID, NULL, 0);
    case FAMILY_FLOAT:
        if (is_made_of(type, STORAGE_FLOAT_SCALARS))
            return ssa_intern(l->module, SpvOpTypeFloat, NO_ID, WORDS(type_bits(type), scalar_encodings[type->scalar]));
        return ssa_intern(l->module, SpvOpTypeFloat, NO_ID, WORDS(type_bits(type)));
    default:
        return ssa_intern(l->module, SpvOpTypeInt, NO_ID, WORDS(type_bits(type), type_family(type) == FAMILY_SIGNED));
    }
}

Id lower_array_length(Lowering *l, const Type *array)
{
    if (array->length_kind == LENGTH_SPECIALIZED)
        return lower_expr(l, array->length_expr);
    return lower_number(l, UINT_TYPE, MAX(array->length, 1));
}

static Id declare_array(Lowering *l, const Type *type, Layout layout)
{
    bool is_runtime = type->length_kind == LENGTH_RUNTIME;
    SpvOp op = is_runtime ? SpvOpTypeRuntimeArray : SpvOpTypeArray;
    uint32_t operands[2] = {lower_laid_out_type(l, type->element, layout)};
    if (!is_runtime)
        operands[1] = lower_array_length(l, type);
    if (!layout.packing)
        return ssa_intern(l->module, op, NO_ID, operands, is_runtime ? 1 : 2);

    Id id = ssa_add_global(l->module, op, NO_ID, operands, is_runtime ? 1 : 2);
    decorate(l, id, WHOLE_OBJECT, WORDS(SpvDecorationArrayStride, layout_stride(l->tree, type, layout)));
    return id;
}

static Id declare_rearranged(Lowering *l, const Type *type, Layout layout)
{
    Rearranged stored = layout_rearranged(type);
    Id item = lower_type(l, stored_type(stored.item, layout));
    Id id = ssa_add_global(l->module, SpvOpTypeArray, NO_ID, WORDS(item, lower_number(l, UINT_TYPE, stored.count)));
    decorate(l, id, WHOLE_OBJECT, WORDS(SpvDecorationArrayStride, layout_stride(l->tree, type, layout)));
    return id;
}

/* Names and decorates a member, or each column of a split matrix, from the index `first` of the declared structure. */
static void describe_member(Lowering *l, Id id, int32_t first, const Member *member, Layout layout, uint32_t offset)
{
    const Type *element = type_without_arrays(member->type);
    uint32_t stride = element->kind == TYPE_MATRIX && layout.packing ? layout_stride(l->tree, element, layout) : 0;
    for (uint32_t i = 0; i < stored_member_count(member->type, layout); i++) {
        int32_t index = first + (int32_t)i;
        add_name(l, id, index, i ? name_of(l->cx, format_text(l->cx, "%s_%u", member->name->text, i)) : member->name);
        decorate_with_qualifiers(l, id, index, &member->qualifiers);
        if (stride && !is_split_matrix(element, layout) && !layout.arrangement) {
            decorate(l, id, index, WORDS(layout.is_row_major ? SpvDecorationRowMajor : SpvDecorationColMajor));
            decorate(l, id, index, WORDS(SpvDecorationMatrixStride, stride));
        }
        if (layout.packing)
            decorate(l, id, index, WORDS(SpvDecorationOffset, offset + i * stride));
    }
}

static Id declare_members(Lowering *l, const Type *type, Layout layout)
{
    uint32_t base = l->stack.count;
    for (uint32_t i = 0; i < type->member_count; i++) {
        const Type *member = type->members[i].type;
        Layout own = layout_of_member(type, i, layout);
        Id id = lower_laid_out_type(l, is_split_matrix(member, own) ? type_element(member) : member, own);
        for (uint32_t n = stored_member_count(member, own); n; n--)
            push_word(l, id);
    }
    Id id = ssa_add_global(l->module, SpvOpTypeStruct, NO_ID, l->stack.items + base, l->stack.count - base);
    l->stack.count = base;
    return id;
}

static Id declare_struct(Lowering *l, const Type *type, Layout layout)
{
    Id id = declare_members(l, type, layout);
    add_name(l, id, WHOLE_OBJECT, type->name);
    if (type->block) {
        bool is_buffer_block =
            type->block == BLOCK_STORAGE && l->module->version < SPRY_SPIRV_1_3 && !l->tree->uses_storage_buffer_class;
        decorate(l, id, WHOLE_OBJECT, WORDS(is_buffer_block ? SpvDecorationBufferBlock : SpvDecorationBlock));
    }

    const StructLayout *placed = layout.packing || type->packing ? layout_struct(l->tree, type, layout) : NULL;
    if (placed && placed->extent.size > UINT32_MAX)
        error_at(l->cx, type->members[0].loc, E_LIMIT, "this structure is larger than the limit of 4 GiB");
    uint32_t index = 0;
    for (uint32_t i = 0; i < type->member_count; i++) {
        Layout own = layout_of_member(type, i, layout);
        describe_member(l, id, (int32_t)index, &type->members[i], own, placed ? placed->offsets[i] : 0);
        index += stored_member_count(type->members[i].type, own);
    }
    return id;
}

/* In an array, the columns of a split matrix need a structure around them. */
static Id declare_split_matrix(Lowering *l, const Type *matrix, Layout layout)
{
    Member *columns = NEW(l->cx, Member);
    *columns = (Member){.name = name_of(l->cx, "column"), .type = matrix};
    return declare_struct(l, type_struct(l->tree, NULL, columns, 1, NO_LOC), layout);
}

/* The pointer is declared ahead, since its block may hold it. It is completed after the type that first needed it. */
static Id declare_reference(Lowering *l, const Type *type)
{
    Id id = ssa_new(l->module, SpvOpTypePointer, NO_ID, WORDS(SpvStorageClassPhysicalStorageBuffer, NO_ID));
    ssa_add_global(l->module, SpvOpTypeForwardPointer, NO_ID, WORDS(id, SpvStorageClassPhysicalStorageBuffer));
    l->module->addressing = SpvAddressingModelPhysicalStorageBuffer64;
    PUSH(l->cx, l->open_references, type);
    return id;
}

static void complete_references(Lowering *l)
{
    while (l->open_references.count) {
        const Type *type = POP(l->open_references);
        Id pointee = lower_type(l, type->pointee);
        ssa_operands(l->module, l->plain_types[type->index])[1] = pointee;
        ssa_append(l->module, &l->module->globals, l->plain_types[type->index]);
    }
}

static Id declare_custom(Lowering *l, const CustomType *custom)
{
    if (custom->capability)
        PUSH(l->cx, l->module->capabilities, custom->capability);
    uint32_t base = l->stack.count;
    push_operands(l, custom->operands, custom->count);
    Id id = ssa_intern(l->module, custom->instruction, NO_ID, l->stack.items + base, l->stack.count - base);
    l->stack.count = base;
    return id;
}

static const SpvOp plain_type_instructions[] = {
    [STATIC_VOID] = SpvOpTypeVoid,
    [STATIC_ACCELERATION_STRUCTURE] = SpvOpTypeAccelerationStructureKHR,
    [STATIC_RAY_QUERY] = SpvOpTypeRayQueryKHR,
    [STATIC_HIT_OBJECT] = SpvOpTypeHitObjectEXT,
    [STATIC_HIT_OBJECT_NV] = SpvOpTypeHitObjectNV,
};

static Id declare_image(Lowering *l, ImageShape shape)
{
    Id texel = lower_type(l, type_scalar(shape.texel));
    return ssa_intern(l->module, SpvOpTypeImage, NO_ID,
                      WORDS(texel, shape.dim, shape.is_depth, shape.is_arrayed, shape.is_multisampled,
                            shape.is_storage ? 2 : 1, shape.format));
}

static Id declare_type(Lowering *l, const Type *type, Layout layout)
{
    Module *module = l->module;
    if (is_rearranged(type, layout))
        return declare_rearranged(l, type, layout);
    switch ((TypeKind)type->kind) {
    case TYPE_SCALAR: return declare_scalar(l, type);
    case TYPE_VECTOR:
        return ssa_intern(module, SpvOpTypeVector, NO_ID, WORDS(lower_type(l, type_element(type)), type->rows));
    case TYPE_MATRIX:
        if (is_split_matrix(type, layout))
            return declare_split_matrix(l, type, layout);
        return ssa_intern(module, SpvOpTypeMatrix, NO_ID, WORDS(lower_type(l, type_element(type)), type->columns));
    case TYPE_ARRAY: return declare_array(l, type, layout);
    case TYPE_STRUCT: return declare_struct(l, type, layout);
    case TYPE_IMAGE: return declare_image(l, type->image);
    case TYPE_SAMPLER: return ssa_intern(module, SpvOpTypeSampler, NO_ID, NULL, 0);
    case TYPE_SAMPLED_IMAGE:
        if (type->image.dim == SpvDimBuffer &&
            module->version >= SPRY_SPIRV_1_6) /* it never had a use for its sampler */
            return declare_image(l, type->image);
        return ssa_intern(module, SpvOpTypeSampledImage, NO_ID, WORDS(declare_image(l, type->image)));
    case TYPE_ATOMIC_COUNTER: return lower_type(l, UINT_TYPE);
    case TYPE_POINTER: return ssa_pointer_type(module, pointer_storage_class(l, type), lower_type(l, type->pointee));
    case TYPE_REFERENCE: return declare_reference(l, type);
    case TYPE_CUSTOM: return declare_custom(l, type->custom);
    default: return ssa_intern(module, plain_type_instructions[type->index], NO_ID, NULL, 0);
    }
}

static Id find_or_declare_type(Lowering *l, const Type *type, Layout layout)
{
    if (!layout.packing || !(is_aggregate(type) || is_split_matrix(type, layout) || is_rearranged(type, layout))) {
        type = stored_type(type, layout);
        if (!l->plain_types[type->index])
            l->plain_types[type->index] = declare_type(l, type, NO_LAYOUT);
        return l->plain_types[type->index];
    }

    layout.is_row_major &= (type->holds & BIT(TYPE_MATRIX)) != 0;
    uint64_t key = layout_key(type, layout);
    Id id = map_get(&l->laid_out_types, key).number;
    if (!id) {
        id = declare_type(l, type, layout);
        map_at(l->cx, &l->laid_out_types, key)->number = id;
    }
    return id;
}

static NO_INLINE Id lower_any_type(Lowering *l, const Type *type, Layout layout)
{
    l->type_depth++;
    Id id = find_or_declare_type(l, type, layout);
    if (UNLIKELY(l->open_references.count) && l->type_depth == 1)
        complete_references(l);
    l->type_depth--;
    return id;
}

Id lower_laid_out_type(Lowering *l, const Type *type, Layout layout)
{
    bool ignores_layout = type->kind <= TYPE_VECTOR && type->scalar != SCALAR_BOOL && !layout.arrangement;
    Id known = !layout.packing || ignores_layout ? l->plain_types[type->index] : NO_ID;
    return known ? known : lower_any_type(l, type, layout);
}
