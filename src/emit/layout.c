/* Finds whether a target's packing rules can give a buffer the offsets and strides that the module states. */
#include "emit/emitter.h"

enum { VEC4_BYTES = 16 };

static Footprint footprint_of(Emitter *e, Id type, Id structure, uint32_t member, Packing packing);

uint32_t emit_member_offset(const Emitter *e, Id structure, uint32_t member)
{
    const uint32_t *offset = emit_member_decoration(e, structure, member, SpvDecorationOffset);
    return offset ? *offset : 0;
}

static Footprint vector_footprint(uint32_t rows, uint32_t bytes, Packing packing)
{
    uint32_t aligned_rows = rows == 3 ? 4 : rows;
    return (Footprint){rows * bytes, packing == PACKING_SCALAR ? bytes : aligned_rows * bytes, .fits = true};
}

static Footprint repeated_footprint(Footprint element, uint32_t count, const uint32_t *stride, bool rounds_up)
{
    element.alignment = rounds_up ? MAX(element.alignment, (uint32_t)VEC4_BYTES) : element.alignment;
    element.fits &= stride && *stride == align_up(element.size, element.alignment);
    element.size = stride ? *stride * count : 0;
    return element;
}

static Footprint matrix_footprint(const Emitter *e, Numeric numeric, Id structure, uint32_t member, Packing packing)
{
    bool is_row_major = emit_member_decoration(e, structure, member, SpvDecorationRowMajor);
    Footprint vector = vector_footprint(is_row_major ? numeric.columns : numeric.rows, numeric.width / 8, packing);
    const uint32_t *stride = emit_member_decoration(e, structure, member, SpvDecorationMatrixStride);
    Footprint matrix =
        repeated_footprint(vector, is_row_major ? numeric.rows : numeric.columns, stride, packing == PACKING_STD140);
    matrix.has_row_major = is_row_major;
    matrix.has_column_major = !is_row_major;
    /* WGSL's matrices are all column-major. A square one can at least be read transposed. */
    if (packing >= PACKING_WGSL && is_row_major)
        matrix.fits &= numeric.rows == numeric.columns;
    return matrix;
}

static Footprint array_footprint(Emitter *e, Id type, Id structure, uint32_t member, Packing packing)
{
    Footprint element = footprint_of(e, emit_operand(e, type, 0), structure, member, packing);
    const uint32_t *stride = emit_decoration(e, type, SpvDecorationArrayStride);
    uint32_t count = emit_op(e, type) == SpvOpTypeArray ? (uint32_t)emit_constant_bits(e, emit_operand(e, type, 1)) : 1;
    Footprint array = repeated_footprint(element, MAX(count, 1), stride, packing == PACKING_STD140);
    if (packing == PACKING_WGSL_UNIFORM)
        array.fits &= stride && *stride % VEC4_BYTES == 0;
    return array;
}

/* With `allows_gaps`, a member may lie later than the packing would put it. */
static Footprint structure_footprint(Emitter *e, Id type, Packing packing, bool allows_gaps)
{
    Footprint whole = {.alignment = packing == PACKING_STD140 ? VEC4_BYTES : 1, .fits = emit_count(e, type) != 0};
    for (uint32_t i = 0; i < emit_count(e, type); i++) {
        Footprint part = emit_member_footprint(e, type, i, packing);
        uint32_t offset = emit_member_offset(e, type, i), natural = (uint32_t)align_up(whole.size, part.alignment);
        bool may_move = allows_gaps && (i > 0 || packing < PACKING_WGSL);
        whole.fits &= part.fits && (may_move ? offset >= natural && offset % part.alignment == 0 : offset == natural);
        whole.fits &= packing >= PACKING_WGSL || !(part.has_row_major && part.has_column_major);
        if (packing == PACKING_WGSL_UNIFORM && !emit_numeric(e, emit_operand(e, type, i)).kind) {
            whole.fits &= offset % VEC4_BYTES == 0;
            bool is_last = i + 1 == emit_count(e, type);
            whole.fits &= is_last || emit_member_offset(e, type, i + 1) >= offset + align_up(part.size, VEC4_BYTES);
        }
        whole.size = MAX(whole.size, offset + part.size);
        whole.alignment = MAX(whole.alignment, part.alignment);
        whole.has_row_major |= part.has_row_major;
        whole.has_column_major |= part.has_column_major;
    }
    if (packing != PACKING_SCALAR)
        whole.size = (uint32_t)align_up(whole.size, whole.alignment);
    return whole;
}

static Footprint footprint_of(Emitter *e, Id type, Id structure, uint32_t member, Packing packing)
{
    Numeric numeric = emit_numeric(e, type);
    if (numeric.columns > 1)
        return matrix_footprint(e, numeric, structure, member, packing);
    if (numeric.kind)
        return vector_footprint(numeric.rows, numeric.width / 8, packing);
    if (emit_is_array(e, type))
        return array_footprint(e, type, structure, member, packing);
    if (emit_op(e, type) != SpvOpTypeStruct)
        return vector_footprint(1, sizeof(uint64_t), packing);

    uint64_t key = (uint64_t)type << 8 | packing;
    if (!map_get(&e->footprints, key).pointer) {
        Footprint footprint = structure_footprint(e, type, packing, packing >= PACKING_WGSL);
        map_at(e->cx, &e->footprints, key)->pointer = arena_copy(&e->cx->arena, &footprint, sizeof footprint);
    }
    return *(const Footprint *)map_get(&e->footprints, key).pointer;
}

Footprint emit_member_footprint(Emitter *e, Id structure, uint32_t member, Packing packing)
{
    return footprint_of(e, emit_operand(e, structure, member), structure, member, packing);
}

Footprint emit_block_footprint(Emitter *e, Id block, Packing packing)
{
    if (emit_op(e, block) != SpvOpTypeStruct)
        return footprint_of(e, block, block, 0, packing);
    return structure_footprint(e, block, packing, true);
}

uint32_t emit_row_count(Emitter *e, Id block)
{
    uint32_t size = emit_block_footprint(e, block, PACKING_SCALAR).size;
    return MAX((uint32_t)(align_up(size, VEC4_BYTES) / VEC4_BYTES), 1);
}
