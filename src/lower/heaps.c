/* Descriptor heaps. Every variable in one is a view of the same untyped memory, and only the driver knows how large a
 * descriptor is, so sizes and offsets are specialization constants. */
#include "lower/lowering.h"

typedef struct HeapExtent {
    Id size, alignment;
} HeapExtent;

typedef struct HeapType {
    Id id;
    HeapExtent extent;
} HeapType;

static Id combine_sizes(Lowering *l, SpvOp op, Id a, Id b)
{
    return ssa_intern(l->module, SpvOpSpecConstantOp, lower_type(l, UINT_TYPE), WORDS(op, a, b));
}

static Id larger_size(Lowering *l, Id a, Id b)
{
    Id is_first = ssa_intern(l->module, SpvOpSpecConstantOp, lower_type(l, BOOL_TYPE), WORDS(SpvOpUGreaterThan, a, b));
    return ssa_intern(l->module, SpvOpSpecConstantOp, lower_type(l, UINT_TYPE), WORDS(SpvOpSelect, is_first, a, b));
}

static Id aligned_size(Lowering *l, Id size, Id alignment)
{
    Id sum = combine_sizes(l, SpvOpIAdd, size, alignment);
    Id padded = combine_sizes(l, SpvOpISub, sum, lower_number(l, UINT_TYPE, 1));
    return combine_sizes(l, SpvOpIMul, combine_sizes(l, SpvOpUDiv, padded, alignment), alignment);
}

static HeapType declare_heap_type(Lowering *l, const Type *type, Layout layout, uint32_t stride);

static HeapType declare_heap_array(Lowering *l, const Type *type, Layout layout, uint32_t given_stride)
{
    HeapType element = declare_heap_type(l, type->element, layout, given_stride);
    Id stride = given_stride && type->element->kind != TYPE_ARRAY ? lower_number(l, UINT_TYPE, given_stride)
                                                                  : element.extent.size;
    Id length = type->length_kind == LENGTH_RUNTIME ? NO_ID : lower_array_length(l, type);
    Id id = ssa_add_global(l->module, length ? SpvOpTypeArray : SpvOpTypeRuntimeArray, NO_ID,
                           (uint32_t[]){element.id, length}, length ? 2 : 1);
    ssa_add_statement(l->module, SECTION_DECORATIONS, SpvOpDecorateId,
                      WORDS(id, SpvDecorationArrayStrideIdEXT, stride));
    return (HeapType){id, {length ? combine_sizes(l, SpvOpIMul, stride, length) : stride, element.extent.alignment}};
}

static HeapType declare_heap_struct(Lowering *l, const Type *type, Layout layout)
{
    Id *members = NEW_ARRAY(l->cx, Id, type->member_count);
    Id *offsets = NEW_ARRAY(l->cx, Id, type->member_count);
    HeapExtent whole = {lower_number(l, UINT_TYPE, 0), lower_number(l, UINT_TYPE, 1)};
    for (uint32_t i = 0; i < type->member_count; i++) {
        const Qualifiers *q = &type->members[i].qualifiers;
        HeapType member =
            declare_heap_type(l, type->members[i].type, layout_of_member(type, i, layout), q->values[SLOT_SIZE]);
        members[i] = member.id;
        offsets[i] = has_slot(q, SLOT_OFFSET) || !i ? lower_number(l, UINT_TYPE, q->values[SLOT_OFFSET])
                                                    : aligned_size(l, whole.size, member.extent.alignment);
        whole.size = combine_sizes(l, SpvOpIAdd, offsets[i], member.extent.size);
        whole.alignment = type->packing ? whole.alignment : larger_size(l, whole.alignment, member.extent.alignment);
    }

    Id id = ssa_add_global(l->module, SpvOpTypeStruct, NO_ID, members, type->member_count);
    add_name(l, id, WHOLE_OBJECT, type->name);
    if (type->members[type->member_count - 1].type->holds & HOLDS_OPEN_LENGTH)
        decorate(l, id, WHOLE_OBJECT, WORDS(SpvDecorationBlock));
    for (uint32_t i = 0; i < type->member_count; i++) {
        const Type *element = type_without_arrays(type->members[i].type);
        Layout own = layout_of_member(type, i, layout);
        add_name(l, id, (int32_t)i, type->members[i].name);
        ssa_add_statement(l->module, SECTION_DECORATIONS, SpvOpMemberDecorateIdEXT,
                          WORDS(id, i, SpvDecorationOffsetIdEXT, offsets[i]));
        if (element->kind == TYPE_MATRIX) {
            decorate(l, id, (int32_t)i, WORDS(own.is_row_major ? SpvDecorationRowMajor : SpvDecorationColMajor));
            decorate(l, id, (int32_t)i, WORDS(SpvDecorationMatrixStride, layout_stride(l->tree, element, own)));
        }
    }
    return (HeapType){id, {aligned_size(l, whole.size, whole.alignment), whole.alignment}};
}

static HeapType declare_heap_type(Lowering *l, const Type *type, Layout layout, uint32_t stride)
{
    if (!(type->holds & HOLDS_RESOURCE)) {
        Extent extent = layout_extent(l->tree, type, layout);
        return (HeapType){
            lower_laid_out_type(l, type, layout),
            {lower_number(l, UINT_TYPE, (int64_t)extent.size), lower_number(l, UINT_TYPE, extent.alignment)}};
    }
    if (is_aggregate(type))
        return type->kind == TYPE_ARRAY ? declare_heap_array(l, type, layout, stride)
                                        : declare_heap_struct(l, type, layout);
    Id id = type->kind == TYPE_POINTER
                ? ssa_intern(l->module, SpvOpTypeBufferEXT, NO_ID, WORDS(pointer_storage_class(l, type)))
                : lower_type(l, type);
    Id size = ssa_intern(l->module, SpvOpConstantSizeOfEXT, lower_type(l, UINT_TYPE), &id, 1);
    return (HeapType){id, {size, size}};
}

Id untyped_pointer_type(Lowering *l, SpvStorageClass storage)
{
    return ssa_intern(l->module, SpvOpTypeUntypedPointerKHR, NO_ID, WORDS(storage));
}

static Id heap_variable(Lowering *l, bool holds_samplers)
{
    Id *heap = &l->heaps[holds_samplers];
    if (!*heap) {
        *heap =
            ssa_add_global(l->module, SpvOpUntypedVariableKHR, untyped_pointer_type(l, SpvStorageClassUniformConstant),
                           WORDS(SpvStorageClassUniformConstant));
        add_name(l, *heap, WHOLE_OBJECT, name_of(l->cx, holds_samplers ? "sampler_heap" : "resource_heap"));
        decorate(l, *heap, WHOLE_OBJECT,
                 WORDS(SpvDecorationBuiltIn, holds_samplers ? SpvBuiltInSamplerHeapEXT : SpvBuiltInResourceHeapEXT));
    }
    return *heap;
}

Place heap_place(Lowering *l, const Variable *variable)
{
    Id *view = &l->variables[variable->index];
    if (!*view)
        *view = declare_heap_type(l, variable->type, NO_LAYOUT, variable->qualifiers.values[SLOT_SIZE]).id;
    Place place = {.type = variable->type,
                   .base = heap_variable(l, variable->qualifiers.flags & QUALIFIER_SAMPLER_HEAP),
                   .heap_view = *view,
                   .storage = SpvStorageClassUniformConstant,
                   .flags = variable->qualifiers.flags};
    if (variable->initializer) {
        Id offset = lower_expr(l, variable->initializer);
        if (!l->heap_bytes) {
            l->heap_bytes =
                ssa_add_global(l->module, SpvOpTypeRuntimeArray, NO_ID, WORDS(lower_type(l, type_scalar(SCALAR_U8))));
            decorate(l, l->heap_bytes, WHOLE_OBJECT, WORDS(SpvDecorationArrayStride, 1));
        }
        l->flags = 0;
        place.base = emit(l, SpvOpUntypedAccessChainKHR, ssa_type(l->module, place.base),
                          WORDS(l->heap_bytes, place.base, offset));
    }
    return place;
}
