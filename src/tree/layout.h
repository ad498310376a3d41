/* Where values lie in memory that the host shares. */
#ifndef SPRY_TREE_LAYOUT_H
#define SPRY_TREE_LAYOUT_H

#include "tree/tree.h"

typedef struct PackingRules {
    uint8_t least_aggregate_alignment; /* of arrays, matrices and structures */
    bool packs_vectors;                /* a vector aligns as its components do */
    bool relaxes_vectors;              /* so does one of up to 32-bit components, but what holds it aligns as it did */
    bool avoids_straddles;  /* a vector, at any depth, crosses a multiple of 16 bytes only if it starts on one */
    bool omits_end_padding; /* of arrays, matrices and structures */
    bool is_exact;
    bool splits_narrow_matrices; /* a matrix whose stride is under 16 is stored as a member for each column */
} PackingRules;

extern const PackingRules packing_rules[PACKING_COUNT];

/* How the innermost vectors of a type lie in memory. */
typedef enum Arrangement {
    ARRANGED_PLAINLY,
    ARRANGED_TRANSPOSED, /* an array of M vectors of N lanes is stored as an array of N vectors of M */
    ARRANGED_SCATTERED,  /* a vector is stored as an array of its lanes, and a matrix as an array of its columns */
} Arrangement;

/* How one object is laid out. A type can appear under many layouts. */
typedef struct Layout {
    uint8_t packing; /* Packing */
    bool is_row_major;
    uint8_t arrangement; /* Arrangement */
} Layout;

#define NO_LAYOUT ((Layout){PACKING_NONE, false})

typedef struct Extent {
    uint64_t size; /* saturates at 2^32 */
    uint32_t alignment;
    uint16_t straddling_starts; /* a bit for each offset, modulo 16, from which a vector in it would straddle */
} Extent;

typedef struct StructLayout {
    Extent extent;
    uint32_t offsets[];
} StructLayout;

/* The layout of a member, inside a structure that has the layout `outer`. */
static inline Layout layout_of_member(const Type *structure, uint32_t member, Layout outer)
{
    uint32_t flags = structure->members[member].qualifiers.flags;
    Layout layout = {structure->packing ? structure->packing : outer.packing, outer.is_row_major};
    if (flags & QUALIFIERS_MATRIX_ORDER)
        layout.is_row_major = (flags & QUALIFIERS_MATRIX_ORDER) == QUALIFIER_ROW_MAJOR;
    if (layout.packing && (flags & QUALIFIER_TRANSPOSED))
        layout.arrangement = ARRANGED_TRANSPOSED;
    if (layout.packing == PACKING_REGISTERS && (flags & QUALIFIER_SCATTERED))
        layout.arrangement = ARRANGED_SCATTERED;
    return layout;
}

/* Tells apart the layouts of one type. */
static inline uint64_t layout_key(const Type *type, Layout layout)
{
    return (uint64_t)type->index << 24 | (uint64_t)layout.packing << 16 | (uint64_t)layout.arrangement << 8 |
           layout.is_row_major;
}

/* Whether the type is the very one that the layout rearranges, rather than an array of such. */
static inline bool is_rearranged(const Type *type, Layout layout)
{
    if (layout.arrangement == ARRANGED_TRANSPOSED)
        return type->kind == TYPE_ARRAY && type->element->kind == TYPE_VECTOR;
    return layout.arrangement == ARRANGED_SCATTERED && (type->kind == TYPE_VECTOR || type->kind == TYPE_MATRIX);
}

/* What memory holds for such a type: an array of `count` of `item`, which lies plainly. */
typedef struct Rearranged {
    const Type *item;
    uint32_t count;
} Rearranged;

static inline Rearranged layout_rearranged(const Type *type)
{
    if (type->kind != TYPE_ARRAY)
        return (Rearranged){type_element(type), type_part_count(type)};
    return (Rearranged){type_vector(type->element->scalar, type->length), type->element->rows};
}

Extent layout_extent(Tree *tree, const Type *type, Layout layout);

/* The distance between an array's elements, or between a matrix's columns (its rows, if it is row-major). */
uint32_t layout_stride(Tree *tree, const Type *type, Layout layout);

/* The first offset from `least` on that a member can have. */
uint64_t layout_first_fit(const Type *type, Extent extent, uint64_t least, Packing packing);

/* Honours SLOT_OFFSET and SLOT_ALIGN, which the front end has to check. */
StructLayout *layout_measure_struct(Tree *tree, const Type *structure, Layout layout);

/* The same, remembered, so the structure's pending lengths must be settled by now. */
const StructLayout *layout_struct(Tree *tree, const Type *structure, Layout layout);

#endif
