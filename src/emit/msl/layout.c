/* Declares memory so that it has the offsets and strides that the module states, through packed vectors and padding.
 * Where C++ gives them anyway, memory has the type of its value. */
#include "emit/msl/writer.h"

#include <stdlib.h>

#define UNLIMITED_ROOM UINT32_MAX

/* Where something has to fit. */
typedef struct MetalSlot {
    MetalUse use;
    uint32_t alignment; /* the most that its address is sure to have */
    uint32_t room;      /* before whatever follows it */
    bool is_element;    /* so a structure has to fill the room */
    uint32_t matrix_stride;
    bool is_row_major;
} MetalSlot;

static const MetalStored *lay_out_for_metal(Emitter *e, Id type, MetalSlot slot);

static const MetalStored *keep_stored(Emitter *e, MetalStored stored)
{
    if (!stored.dimensions)
        stored.dimensions = "";
    return arena_copy(&e->cx->arena, &stored, sizeof stored);
}

/* What is left of an alignment at an offset from there. */
static uint32_t alignment_at(uint32_t alignment, uint32_t offset)
{
    uint32_t both = alignment | offset;
    return both & (0 - both);
}

static const MetalStored *lay_out_vector(Emitter *e, Numeric numeric, MetalSlot slot)
{
    uint32_t scalar = numeric.width / 8U, size = scalar * (numeric.rows == 3 ? 4 : numeric.rows);
    const char *type = metal_numeric_name(e, numeric);
    bool fits = size <= slot.alignment && size <= slot.room && (numeric.rows != 3 || slot.use == METAL_ONLY_READ);
    if (fits || numeric.rows == 1 || slot.use == METAL_SHARED)
        return keep_stored(e, (MetalStored){.type = type, .size = size, .alignment = size});
    return keep_stored(e, (MetalStored){
                              .shape = METAL_PACKED,
                              .type = emit_format(e, "packed_%s", type),
                              .size = scalar * numeric.rows,
                              .alignment = scalar,
                          });
}

static MetalSlot element_slot(MetalSlot whole, uint32_t stride)
{
    whole.alignment = alignment_at(whole.alignment, stride);
    whole.room = stride ? stride : UNLIMITED_ROOM;
    whole.is_element = stride != 0;
    return whole;
}

/* An array of C. An element that is shorter than the stride is wrapped in a structure. */
static MetalStored repeat_stored(Emitter *e, const MetalStored *element, uint32_t stride, const char *count)
{
    MetalStored array = {
        .shape = METAL_ARRAY,
        .type = element->type,
        .dimensions = emit_format(e, "[%s]%s", count, element->dimensions),
        .alignment = element->alignment,
        .is_wrapped = element->size < stride,
        .element = element,
    };
    if (array.is_wrapped) {
        const char *members = emit_format(e, "    %s value%s;\n    char padding[%u];\n", element->type,
                                          element->dimensions, stride - element->size);
        array.type = emit_define_structure(e, emit_format(e, "Padded_%s", element->type), members);
        array.dimensions = emit_format(e, "[%s]", count);
    }
    return array;
}

static const MetalStored *lay_out_matrix(Emitter *e, Numeric numeric, MetalSlot slot)
{
    if (slot.is_row_major)
        numeric =
            (Numeric){.kind = numeric.kind, .width = numeric.width, .rows = numeric.columns, .columns = numeric.rows};
    Numeric line = numeric;
    line.columns = 1;
    const MetalStored *vector = lay_out_vector(e, line, element_slot(slot, slot.matrix_stride));
    uint32_t stride = slot.matrix_stride ? slot.matrix_stride : vector->size;
    if (vector->size > stride)
        return NULL;
    MetalStored matrix = repeat_stored(e, vector, stride, emit_format(e, "%u", numeric.columns));
    matrix.size = stride * numeric.columns;
    matrix.shape = slot.is_row_major ? METAL_ROWS : METAL_COLUMNS;
    if (vector->shape == METAL_PLAIN && !matrix.is_wrapped && slot.use <= METAL_WRITTEN) {
        matrix.shape = slot.is_row_major ? METAL_TRANSPOSED : METAL_PLAIN;
        matrix.type = metal_numeric_name(e, numeric);
        matrix.dimensions = "";
    }
    return keep_stored(e, matrix);
}

/* One whose length can vary is declared with as many elements as there is room for, or at the end with one. */
static const MetalStored *lay_out_array(Emitter *e, Id type, MetalSlot slot)
{
    const uint32_t *stated = emit_decoration(e, type, SpvDecorationArrayStride);
    uint32_t stride = stated && slot.use != METAL_SHARED ? *stated : 0, count = emit_part_count(e, type);
    const MetalStored *element = lay_out_for_metal(e, emit_operand(e, type, 0), element_slot(slot, stride));
    if (slot.use == METAL_SHARED)
        return keep_stored(e, repeat_stored(e, element, 0, metal_array_count(e, type)));
    if (!element || !stride || stride % element->alignment || (uint64_t)stride * count >= UNLIMITED_ROOM)
        return NULL;
    if (!count)
        count = slot.room == UNLIMITED_ROOM ? 1 : MAX(slot.room / stride, 1);
    MetalStored array = repeat_stored(e, element, stride, emit_format(e, "%u", count));
    array.size = stride * count;
    if (element->shape == METAL_PLAIN && !array.is_wrapped && emit_part_count(e, type) && slot.use != METAL_VOLATILE)
        array = (MetalStored){.type = emit_type(e, type), .size = array.size, .alignment = array.alignment};
    return keep_stored(e, array);
}

/* Structures */

typedef struct PlacedMember {
    uint32_t offset, index;
} PlacedMember;

static int compare_placed_members(const void *a, const void *b)
{
    const PlacedMember *left = a, *right = b;
    if (left->offset != right->offset)
        return left->offset < right->offset ? -1 : 1;
    return left->index < right->index ? -1 : 1;
}

/* By offset, and then one more that stands for the end. */
static const PlacedMember *members_by_offset(Emitter *e, Id type, MetalSlot slot)
{
    uint32_t count = emit_count(e, type);
    PlacedMember *order = NEW_ARRAY(e->cx, PlacedMember, count + 1);
    for (uint32_t i = 0; i < count; i++)
        order[i] = (PlacedMember){slot.use == METAL_SHARED ? 0 : emit_member_offset(e, type, i), i};
    qsort(order, count, sizeof *order, compare_placed_members);
    order[count].offset = slot.is_element ? slot.room : UNLIMITED_ROOM;
    return order;
}

static const MetalStored *lay_out_member(Emitter *e, Id type, const PlacedMember *member, MetalSlot whole)
{
    const uint32_t *matrix_stride = emit_member_decoration(e, type, member->index, SpvDecorationMatrixStride);
    MetalSlot slot = {
        .use = whole.use, .alignment = alignment_at(whole.alignment, member->offset), .room = UNLIMITED_ROOM};
    if (whole.use != METAL_SHARED) {
        if (member[1].offset <= member->offset)
            return NULL;
        slot.room = member[1].offset == UNLIMITED_ROOM ? UNLIMITED_ROOM : member[1].offset - member->offset;
        slot.matrix_stride = matrix_stride ? *matrix_stride : 0;
        slot.is_row_major = emit_member_decoration(e, type, member->index, SpvDecorationRowMajor);
    }
    const MetalStored *stored = lay_out_for_metal(e, emit_operand(e, type, member->index), slot);
    bool fits = stored && member->offset % stored->alignment == 0 && stored->size < UNLIMITED_ROOM / 2 - member->offset;
    return fits && member->offset < UNLIMITED_ROOM / 2 ? stored : NULL;
}

/* Goes from `end` to `offset`. Returns whether a copy of the structure as a value can still do the same. */
static bool pad_structure(Emitter *e, Text *body, uint32_t end, uint32_t offset, uint32_t alignment, MetalUse use)
{
    if (offset <= align_up(end, alignment))
        return offset == end || use == METAL_ONLY_READ;
    ADD_TEXT(e, body, "    char spry_padding%u[%u];\n", end, offset - end);
    return false;
}

static const MetalStored *lay_out_structure(Emitter *e, Id type, MetalSlot slot)
{
    uint32_t count = emit_count(e, type);
    const PlacedMember *order = members_by_offset(e, type, slot);
    MetalStored whole = {.alignment = 1, .members = NEW_ARRAY(e->cx, const MetalStored *, count + 1)};
    for (uint32_t i = 0; i < count; i++) {
        whole.members[order[i].index] = lay_out_member(e, type, &order[i], slot);
        if (!whole.members[order[i].index])
            return NULL;
    }

    const char **names = metal_name_members(e, type);
    bool is_plain = count && slot.use <= METAL_WRITTEN;
    Text body = {.cx = e->cx};
    for (uint32_t i = 0; i < count; i++) {
        uint32_t index = order[i].index;
        const MetalStored *member = whole.members[index];
        is_plain &= pad_structure(e, &body, whole.size, order[i].offset, member->alignment, slot.use);
        is_plain &= member->shape == METAL_PLAIN && index == i;
        ADD_TEXT(e, &body, "    %s %s%s;\n", metal_member_type(e, type, member->type), names[index],
                 member->dimensions);
        whole.size = order[i].offset + member->size;
        whole.alignment = MAX(whole.alignment, member->alignment);
    }
    uint32_t size = MAX((uint32_t)align_up(whole.size, whole.alignment), slot.is_element ? slot.room : 1);
    is_plain &= pad_structure(e, &body, whole.size, size, whole.alignment, slot.use);
    whole.size = size;
    whole.shape = is_plain ? METAL_PLAIN : METAL_STRUCTURE;
    whole.type = emit_define_structure(e, ssa_name(&e->annotations, type), text_string(&body));
    return keep_stored(e, whole);
}

/* Its size is a multiple of its alignment, so that is no more than what divides the room. */
static const MetalStored *known_structure(Emitter *e, Id type, MetalSlot slot)
{
    if (slot.room != UNLIMITED_ROOM)
        slot.alignment = alignment_at(slot.alignment, slot.room);
    uint64_t key =
        (uint64_t)type << 42 | (uint64_t)(slot.is_element ? slot.room : 0) << 10 | slot.alignment << 2 | slot.use;
    if (!map_get(&metal_state(e)->layouts, key).pointer) {
        const MetalStored *stored = lay_out_structure(e, type, slot);
        map_at(e->cx, &metal_state(e)->layouts, key)->pointer = (void *)stored;
    }
    return map_get(&metal_state(e)->layouts, key).pointer;
}

/* NULL if it cannot fit. */
static const MetalStored *lay_out_for_metal(Emitter *e, Id type, MetalSlot slot)
{
    Numeric numeric = emit_numeric(e, type);
    const MetalStored *stored;
    if (numeric.kind)
        stored = numeric.columns > 1 ? lay_out_matrix(e, numeric, slot) : lay_out_vector(e, numeric, slot);
    else if (emit_is_array(e, type))
        stored = lay_out_array(e, type, slot);
    else if (emit_op(e, type) == SpvOpTypeStruct)
        stored = known_structure(e, type, slot);
    else
        stored = keep_stored(e, (MetalStored){.type = emit_type(e, type), .size = 8, .alignment = 8});
    return stored && stored->size <= slot.room ? stored : NULL;
}

const MetalStored *metal_layout(Emitter *e, Id type, uint32_t alignment, MetalUse use)
{
    static const MetalStored words = {.shape = METAL_WORDS, .type = "uint", .dimensions = ""};
    const MetalStored *stored = lay_out_for_metal(e, type, (MetalSlot){use, alignment, UNLIMITED_ROOM});
    return stored ? stored : &words;
}
