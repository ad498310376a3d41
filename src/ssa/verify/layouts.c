/* Checks that what lies in a buffer has a complete layout, by the laxest rules that a device can have: each scalar is
 * aligned to its own size, and nothing overlaps. */
#include <stdlib.h>

#include "ssa/verify/verifier.h"

typedef struct MemberSpan {
    uint64_t start, end;
} MemberSpan;

/* How a member lays out any matrices in it. */
typedef struct MatrixLayout {
    const uint32_t *stride;
    bool is_row_major, is_column_major;
} MatrixLayout;

typedef struct Footprint {
    uint64_t size;
    uint32_t alignment;
} Footprint;

static Footprint footprint_of(Verifier *v, Id type, MatrixLayout matrices);

static Footprint array_footprint(Verifier *v, Id type, MatrixLayout matrices)
{
    Footprint element = footprint_of(v, ssa_operands(v->module, type)[0], matrices);
    verify_look_at(v, type);
    const uint32_t *stride = ssa_decoration(&v->annotations, type, SpvDecorationArrayStride);
    if (!stride && (verify_type(v, type)->contents & CONTAINS_BLOCK))
        return element;
    if (!stride)
        verify_fail(v, "lies in a buffer, but has no ArrayStride");
    verify_that(v, *stride && *stride % element.alignment == 0 && *stride >= element.size,
                "has a stride that its elements do not fit");
    uint32_t length = opt_part_count(&v->o, type);
    element.size = length ? MIN((uint64_t)(length - 1) * *stride + element.size, (uint64_t)UINT32_MAX) : 0;
    return element;
}

static Footprint matrix_footprint(const Verifier *v, Id type, MatrixLayout matrices, uint32_t scalar_size)
{
    if (!matrices.stride || matrices.is_row_major == matrices.is_column_major)
        verify_fail(v, "has a matrix that lacks a stride or an order");
    uint32_t rows = verify_type(v, type)->lanes;
    uint32_t columns = opt_part_count(&v->o, type);
    uint32_t run = scalar_size * (matrices.is_row_major ? columns : rows);
    verify_that(v, *matrices.stride % scalar_size == 0 && *matrices.stride >= run,
                "has a matrix that does not fit its stride");
    uint32_t runs = matrices.is_row_major ? rows : columns;
    return (Footprint){(uint64_t)(runs - 1) * *matrices.stride + run, scalar_size};
}

static MemberSpan member_span(Verifier *v, Id structure, uint32_t member, uint32_t *alignment)
{
    const Annotations *annotations = &v->annotations;
    MatrixLayout matrices = {0};
    Id type = ssa_operands(v->module, structure)[member];
    if (verify_is_type_op(v, ssa_without_arrays(v->module, type), SpvOpTypeMatrix)) {
        matrices.stride = ssa_member_decoration(annotations, structure, member, SpvDecorationMatrixStride);
        matrices.is_row_major = ssa_member_decoration(annotations, structure, member, SpvDecorationRowMajor);
        matrices.is_column_major = ssa_member_decoration(annotations, structure, member, SpvDecorationColMajor);
    }
    verify_look_at(v, structure);
    Footprint footprint = footprint_of(v, type, matrices);
    verify_look_at(v, structure);
    const uint32_t *offset = ssa_member_decoration(annotations, structure, member, SpvDecorationOffset);
    if (!offset || *offset % footprint.alignment != 0)
        verify_fail(v, "lies in a buffer, but its member %u has no Offset that is aligned for it", member);
    *alignment = MAX(*alignment, footprint.alignment);
    return (MemberSpan){*offset, *offset + footprint.size};
}

static int compare_member_spans(const void *a, const void *b)
{
    const MemberSpan *left = a;
    const MemberSpan *right = b;
    if (left->start != right->start)
        return left->start < right->start ? -1 : 1;
    return (left->end > right->end) - (left->end < right->end);
}

static Footprint structure_footprint(Verifier *v, Id structure)
{
    TypeFacts *facts = v->types[structure];
    if (facts->alignment)
        return (Footprint){facts->size, facts->alignment};
    uint32_t count = ssa_inst(v->module, structure)->count;
    MemberSpan *spans = NEW_ARRAY(v->module->cx, MemberSpan, count);
    facts->alignment = 1;
    for (uint32_t i = 0; i < count; i++)
        spans[i] = member_span(v, structure, i, &facts->alignment);
    qsort(spans, count, sizeof *spans, compare_member_spans);
    for (uint32_t i = 0; i < count; i++) {
        verify_that(v, spans[i].start >= facts->size, "has members that overlap");
        facts->size = spans[i].end;
    }
    return (Footprint){facts->size, facts->alignment};
}

static Footprint footprint_of(Verifier *v, Id type, MatrixLayout matrices)
{
    enum { ADDRESS_BYTES = 8 };
    const TypeFacts *facts = verify_type(v, type);
    switch (ssa_op(v->module, type)) {
    case SpvOpTypeStruct: return structure_footprint(v, type);
    case SpvOpTypeArray:
    case SpvOpTypeRuntimeArray: return array_footprint(v, type, matrices);
    default: break;
    }
    if (facts->type_class == A_DEVICE_ADDRESS)
        return (Footprint){ADDRESS_BYTES, ADDRESS_BYTES};
    verify_that(v, facts->type_class & OF_NUMBER, "lies in a buffer, but holds what has no size");
    uint32_t scalar_size = (ssa_operands(v->module, facts->scalar)[0] + 7) / 8;
    if (facts->type_class & AS_MATRIX)
        return matrix_footprint(v, type, matrices, scalar_size);
    return (Footprint){facts->lanes == UNKNOWN_LANES ? 0 : (uint64_t)facts->lanes * scalar_size, scalar_size};
}

/* A pointer to a matrix leads into a member, which has the layout. */
void verify_layout(Verifier *v, Id type)
{
    if (!verify_is_type_op(v, ssa_without_arrays(v->module, type), SpvOpTypeMatrix))
        footprint_of(v, type, (MatrixLayout){0});
}
