/* Checks the offsets that packoffset, register(c0) and [[vk::offset]] give. */
#include "hlsl/declarations.h"

typedef struct PlacedStruct {
    Hlsl *h;
    const Type *type;
    Layout layout;
    const uint32_t *offsets;
} PlacedStruct;

static uint64_t end_of_member(const PlacedStruct *placed, uint32_t index)
{
    Layout layout = layout_of_member(placed->type, index, placed->layout);
    return placed->offsets[index] + layout_extent(placed->h->tree, placed->type->members[index].type, layout).size;
}

static void check_overlaps(const PlacedStruct *placed)
{
    const Member *members = placed->type->members;
    uint64_t furthest = 0;
    for (uint32_t i = 0; i < placed->type->member_count; i++) {
        uint64_t end = end_of_member(placed, i);
        for (uint32_t other = 0; placed->offsets[i] < furthest && other < i; other++)
            if (placed->offsets[other] < end && placed->offsets[i] < end_of_member(placed, other))
                error_at(placed->h->cx, members[i].loc, E_LAYOUT, "'%s' overlaps '%s'", members[i].name->text,
                         members[other].name->text);
        furthest = MAX(furthest, end);
    }
}

static void check_alignment(const PlacedStruct *placed, uint32_t index)
{
    const Member *member = &placed->type->members[index];
    uint32_t wanted = member->qualifiers.values[SLOT_OFFSET];
    if (placed->offsets[index] != wanted)
        (placed->h->rules.moves_misaligned_members ? warning_at : error_at)(
            placed->h->cx, member->loc, E_LAYOUT, "'%s' cannot be at offset %u: the next that Vulkan allows is %u",
            member->name->text, wanted, placed->offsets[index]);
}

/* The member that a structure ends with, at any depth, or that itself if it is no structure. */
static Member *final_member(Member *member)
{
    for (const Type *inner; (inner = type_without_arrays(member->type))->kind == TYPE_STRUCT && inner->member_count;)
        member = &inner->members[inner->member_count - 1];
    return member;
}

/* Direct3D packs a member into the last register of a `row_major` matrix. To the validator, that register is all the
 * matrix's own, but not if the matrix is an array of its rows. */
static void open_shared_registers(Hlsl *h, const Type *structure, Layout layout)
{
    const uint32_t *offsets = layout_measure_struct(h->tree, structure, layout)->offsets;
    for (uint32_t i = 1; i < structure->member_count; i++) {
        Member *before = final_member(&structure->members[i - 1]);
        if (offsets[i] % REGISTER_BYTES && (before->qualifiers.flags & QUALIFIER_COLUMN_MAJOR))
            before->qualifiers.flags |= QUALIFIER_SCATTERED;
    }
}

void hlsl_check_offsets(Hlsl *h, const Type *structure, Layout layout)
{
    uint32_t *is_checked =
        &map_at(h->cx, &h->checked_layouts, (uint64_t)structure->index << 8 | layout.packing)->number;
    if (*is_checked)
        return;
    *is_checked = true;

    PlacedStruct placed = {h, structure, layout};
    for (uint32_t i = 0; i < structure->member_count; i++) {
        const Type *inner = type_without_arrays(structure->members[i].type);
        if (inner->kind == TYPE_STRUCT)
            hlsl_check_offsets(h, inner, layout_of_member(structure, i, layout));
        if (!has_slot(&structure->members[i].qualifiers, SLOT_OFFSET))
            continue;
        if (!placed.offsets)
            placed.offsets = layout_measure_struct(h->tree, structure, layout)->offsets;
        check_alignment(&placed, i);
    }
    if (placed.offsets)
        check_overlaps(&placed);
    if ((structure->packing ? structure->packing : layout.packing) == PACKING_REGISTERS)
        open_shared_registers(h, structure, layout);
}

void hlsl_place_after_offsets(Hlsl *h, Type *block)
{
    PlacedStruct placed = {h, block, NO_LAYOUT, layout_measure_struct(h->tree, block, NO_LAYOUT)->offsets};
    uint64_t end = 0;
    for (uint32_t i = 0; i < block->member_count; i++)
        if (has_slot(&block->members[i].qualifiers, SLOT_OFFSET))
            end = MAX(end, end_of_member(&placed, i));

    for (uint32_t i = 0; end && i < block->member_count; i++) {
        Member *member = &block->members[i];
        if (has_slot(&member->qualifiers, SLOT_OFFSET))
            continue;
        Layout layout = layout_of_member(block, i, NO_LAYOUT);
        Extent extent = layout_extent(h->tree, member->type, layout);
        uint64_t offset = layout_first_fit(member->type, extent, end, layout.packing);
        set_slot(&member->qualifiers, SLOT_OFFSET, (uint32_t)offset);
        end = offset + extent.size;
    }
}
