/* Where the members of a block go, when the source has a say: at offsets in memory, or at locations. */
#include "glsl/declarations.h"

#include "tree/interface.h"
#include "tree/layout.h"

/* SPIR-V lets explicit offsets come in any order. */
static const Member *overlapped_member(Glsl *g, const Type *type, const uint32_t *offsets, uint32_t index, uint64_t end)
{
    for (uint32_t i = 0; i < index; i++) {
        Extent other = layout_extent(g->tree, type->members[i].type, layout_of_member(type, i, NO_LAYOUT));
        if (offsets[index] <
                offsets[i] + align_up(other.size, is_aggregate(type->members[i].type) ? other.alignment : 1) &&
            (offsets[i] < end || !g->dialect.is_spirv))
            return &type->members[i];
    }
    return NULL;
}

void glsl_check_member_offsets(Glsl *g, const Type *type)
{
    bool has_explicit = false;
    for (uint32_t i = 0; i < type->member_count; i++)
        has_explicit |= has_slot(&type->members[i].qualifiers, SLOT_OFFSET);
    if (!has_explicit)
        return;

    const uint32_t *offsets = layout_measure_struct(g->tree, type, NO_LAYOUT)->offsets;
    uint64_t furthest = 0;
    for (uint32_t i = 0; i < type->member_count; i++) {
        const Member *member = &type->members[i];
        Extent extent = layout_extent(g->tree, member->type, layout_of_member(type, i, NO_LAYOUT));
        uint64_t end = member->type->kind == TYPE_ARRAY && member->type->length_kind == LENGTH_RUNTIME
                           ? UINT64_MAX
                           : offsets[i] + extent.size;
        const Member *other = offsets[i] < furthest ? overlapped_member(g, type, offsets, i, end) : NULL;
        if (member->qualifiers.values[SLOT_OFFSET] % extent.alignment)
            error_at(g->cx, member->loc, E_LAYOUT, "the offset of '%s' must be a multiple of %u", member->name->text,
                     extent.alignment);
        else if (other)
            error_at(g->cx, member->loc, E_LAYOUT, "'%s' at offset %u collides with '%s'", member->name->text,
                     offsets[i], other->name->text);
        furthest = MAX(furthest, offsets[i] + align_up(extent.size, is_aggregate(member->type) ? extent.alignment : 1));
    }
}

/* If any member has a location of its own, then every member is given one and the block keeps none. */
void glsl_locate_members(Glsl *g, Variable *variable, const Type *type)
{
    uint32_t located = 0;
    for (uint32_t i = 0; i < type->member_count; i++)
        located += has_slot(&type->members[i].qualifiers, SLOT_LOCATION) ||
                   has_slot(&type->members[i].qualifiers, SLOT_COMPONENT);
    if (!located)
        return;
    if (!has_slot(&variable->qualifiers, SLOT_LOCATION) && located < type->member_count)
        error_at(g->cx, variable->loc, E_LAYOUT, "either the block or all of its members must have a location");
    if (interface_type(g->stage, variable) != type)
        error_at(g->cx, variable->loc, E_LAYOUT,
                 "the members of an array of blocks cannot have locations of their own");

    uint32_t next = variable->qualifiers.values[SLOT_LOCATION];
    clear_slot(&variable->qualifiers, SLOT_LOCATION);
    for (uint32_t i = 0; i < type->member_count; i++) {
        Member *member = &type->members[i];
        glsl_check_component(g, &member->qualifiers, member->type, member->loc);
        if (!has_slot(&member->qualifiers, SLOT_LOCATION))
            set_slot(&member->qualifiers, SLOT_LOCATION, next);
        next = MIN(member->qualifiers.values[SLOT_LOCATION] + interface_location_count(member->type), INT16_MAX);
    }
}
