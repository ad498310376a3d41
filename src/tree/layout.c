#include "tree/layout.h"

enum { VECTOR_REGISTER_BYTES = 16 };

const PackingRules packing_rules[PACKING_COUNT] = {
    [PACKING_NONE] = {1},
    [PACKING_STD140] = {16},
    [PACKING_STD430] = {1},
    [PACKING_SCALAR] = {1, .packs_vectors = true, .omits_end_padding = true},
    [PACKING_RELAXED_STD140] = {16, .relaxes_vectors = true, .avoids_straddles = true},
    [PACKING_RELAXED_STD430] = {1, .relaxes_vectors = true, .avoids_straddles = true},
    [PACKING_NATURAL] = {1, .packs_vectors = true},
    [PACKING_REGISTERS] = {16, .packs_vectors = true, .avoids_straddles = true, .omits_end_padding = true},
    [PACKING_EXACT] = {1, .is_exact = true},
    [PACKING_EXACT_UNIFORM] = {1, .is_exact = true, .splits_narrow_matrices = true},
};

static uint64_t saturated(uint64_t size)
{
    return MIN(size, (uint64_t)1 << 32);
}

static Extent vector_extent(const Type *of, uint32_t count, const PackingRules *rules)
{
    uint32_t component = type_bits(of) / 8;
    uint32_t aligned_count = count < 3 ? count : 4;
    Extent extent = {(uint64_t)component * count, rules->packs_vectors ? component : component * aligned_count};
    if (rules->avoids_straddles && count > 1) {
        uint64_t last_good_start = VECTOR_REGISTER_BYTES - MIN(extent.size, VECTOR_REGISTER_BYTES);
        extent.straddling_starts = (uint16_t)(UINT32_MAX << (last_good_start + 1));
    }
    return extent;
}

/* The straddling starts of a whole, given those of the part that is `offset` bytes into it. */
static uint16_t starts_of_whole(Extent part, uint64_t offset)
{
    uint32_t doubled = (uint32_t)part.straddling_starts << VECTOR_REGISTER_BYTES | part.straddling_starts;
    return (uint16_t)(doubled >> offset % VECTOR_REGISTER_BYTES);
}

/* Even an empty structure needs one. */
static uint64_t stride_of(Extent item)
{
    return saturated(align_up(MAX(item.size, 1), item.alignment));
}

/* An array of unknown length counts as its first element, as it does for DXC and the validator. */
static uint16_t starts_of_sequence(Extent item, uint32_t count)
{
    uint16_t starts = item.straddling_starts;
    for (uint32_t i = 1; starts && i < MIN(count, VECTOR_REGISTER_BYTES); i++)
        starts |= starts_of_whole(item, i * stride_of(item));
    return starts;
}

static uint32_t item_count(const Type *type, Layout layout)
{
    if (is_rearranged(type, layout))
        return layout_rearranged(type).count;
    if (type->kind == TYPE_ARRAY)
        return type->length;
    return layout.is_row_major ? type->rows : type->columns;
}

/* What an array or a matrix repeats, with the alignment of the whole. */
static Extent item_extent(Tree *tree, const Type *type, Layout layout)
{
    const PackingRules *rules = &packing_rules[layout.packing];
    Extent item;
    if (is_rearranged(type, layout))
        item = layout_extent(tree, layout_rearranged(type).item, (Layout){layout.packing});
    else if (type->kind == TYPE_ARRAY)
        item = layout_extent(tree, type->element, layout);
    else
        item = vector_extent(type, layout.is_row_major ? type->columns : type->rows, rules);
    item.alignment = MAX(item.alignment, rules->least_aggregate_alignment);
    if (starts_of_sequence(item, item_count(type, layout)) & 1) /* a later element would straddle */
        item.alignment = MAX(item.alignment, VECTOR_REGISTER_BYTES);
    return item;
}

uint32_t layout_stride(Tree *tree, const Type *type, Layout layout)
{
    return (uint32_t)stride_of(item_extent(tree, type, layout));
}

static Extent sequence_extent(Tree *tree, const Type *type, Layout layout)
{
    Extent item = item_extent(tree, type, layout);
    uint32_t count = MAX(item_count(type, layout), 1);
    uint64_t last = packing_rules[layout.packing].omits_end_padding ? item.size : stride_of(item);
    uint64_t size = saturated(saturated(stride_of(item) * (count - 1)) + last);
    return (Extent){size, item.alignment, starts_of_sequence(item, count)};
}

Extent layout_extent(Tree *tree, const Type *type, Layout layout)
{
    if (is_rearranged(type, layout))
        return sequence_extent(tree, type, layout);
    switch (type->kind) {
    case TYPE_SCALAR:
    case TYPE_VECTOR: return vector_extent(type, type->rows, &packing_rules[layout.packing]);
    case TYPE_MATRIX:
    case TYPE_ARRAY: return sequence_extent(tree, type, layout);
    case TYPE_STRUCT: return layout_struct(tree, type, layout)->extent;
    case TYPE_CUSTOM:
        if (!type->custom->length)
            return (Extent){type->custom->size, MAX(type->custom->alignment, 1)};
        return vector_extent(type->custom->component, type->custom->length, &packing_rules[layout.packing]);
    default: return (Extent){sizeof(uint64_t), sizeof(uint64_t)}; /* a handle or an address */
    }
}

uint64_t layout_first_fit(const Type *type, Extent extent, uint64_t least, Packing packing)
{
    bool is_relaxed_vector =
        packing_rules[packing].relaxes_vectors && type->kind == TYPE_VECTOR && type_bits(type) <= 32;
    uint64_t offset = align_up(least, is_relaxed_vector ? MAX(type_bits(type) / 8, 1) : extent.alignment);
    return starts_of_whole(extent, offset) & 1 ? align_up(offset, VECTOR_REGISTER_BYTES) : offset;
}

StructLayout *layout_measure_struct(Tree *tree, const Type *structure, Layout layout)
{
    Packing packing = structure->packing ? structure->packing : layout.packing;
    const PackingRules *rules = &packing_rules[packing];
    StructLayout *placed =
        arena_allocate(&tree->cx->arena, sizeof(StructLayout) + structure->member_count * sizeof(uint32_t));
    Extent whole = {0, rules->least_aggregate_alignment};
    uint64_t next = 0;
    for (uint32_t i = 0; i < structure->member_count; i++) {
        const Member *member = &structure->members[i];
        Extent extent = layout_extent(tree, member->type, layout_of_member(structure, i, layout));
        uint32_t requested_alignment = member->qualifiers.values[SLOT_ALIGN];
        if (has_slot(&member->qualifiers, SLOT_OFFSET))
            next = member->qualifiers.values[SLOT_OFFSET];
        next = align_up(next, MAX(requested_alignment, 1));
        next = layout_first_fit(member->type, extent, next, packing);
        whole.straddling_starts |= starts_of_whole(extent, next);
        placed->offsets[i] = (uint32_t)next;
        next = saturated(next + MAX(extent.size, member->qualifiers.values[SLOT_SIZE]));
        whole.size = MAX(whole.size, next);
        whole.alignment = MAX(whole.alignment, MAX(extent.alignment, rules->is_exact ? requested_alignment : 0));
    }
    if (!rules->omits_end_padding)
        whole.size = saturated(align_up(whole.size, whole.alignment));
    placed->extent = whole;
    return placed;
}

const StructLayout *layout_struct(Tree *tree, const Type *structure, Layout layout)
{
    uint64_t key = layout_key(structure, layout);
    StructLayout *placed = map_get(&tree->struct_layouts, key).pointer;
    if (!placed) {
        placed = layout_measure_struct(tree, structure, layout);
        map_at(tree->cx, &tree->struct_layouts, key)->pointer = placed;
    }
    return placed;
}
