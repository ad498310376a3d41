/* What a declaration says about a variable or a member besides its type. */
#ifndef SPRY_TREE_QUALIFIERS_H
#define SPRY_TREE_QUALIFIERS_H

#include "base/common.h"

/* In rising order, so that the precision of an operation is the greatest of its operands'. */
typedef enum Precision { PRECISION_NONE, PRECISION_LOW, PRECISION_MEDIUM, PRECISION_HIGH } Precision;

/* A set of rules that place a value in memory; layout.c has a row for each. */
typedef enum Packing {
    PACKING_NONE, /* memory whose layout is the driver's business */
    PACKING_STD140,
    PACKING_STD430,
    PACKING_SCALAR,
    PACKING_RELAXED_STD140, /* a vector may start at any component, unless it would then cross 16 bytes */
    PACKING_RELAXED_STD430,
    PACKING_NATURAL,   /* as C does it: scalar, but a structure's end is padded */
    PACKING_REGISTERS, /* Direct3D's constant buffers: aggregates start on 16 bytes, and what follows may share their
                          last 16 */
    PACKING_EXACT,     /* as std430, but SLOT_ALIGN also aligns the structure, and stores leave padding alone */
    PACKING_EXACT_UNIFORM, /* the same, read-only, for memory where Vulkan wants a matrix stride of 16 */
    PACKING_COUNT
} Packing;

typedef enum QualifierFlag {
    QUALIFIER_INVARIANT = BIT(0),
    QUALIFIER_PRECISE = BIT(1),
    QUALIFIER_SMOOTH = BIT(2),
    QUALIFIER_FLAT = BIT(3),
    QUALIFIER_NO_PERSPECTIVE = BIT(4),
    QUALIFIER_PER_VERTEX = BIT(5),
    QUALIFIER_CENTROID = BIT(6),
    QUALIFIER_SAMPLE = BIT(7),
    QUALIFIER_PATCH = BIT(8),
    QUALIFIER_PER_PRIMITIVE = BIT(9),
    QUALIFIER_COHERENT = BIT(10),
    QUALIFIER_VOLATILE = BIT(11),
    QUALIFIER_RESTRICT = BIT(12),
    QUALIFIER_READ_ONLY = BIT(13),
    QUALIFIER_WRITE_ONLY = BIT(14),
    QUALIFIER_ROW_MAJOR = BIT(15),
    QUALIFIER_COLUMN_MAJOR = BIT(16),
    QUALIFIER_NON_UNIFORM = BIT(17),
    QUALIFIER_NON_TEMPORAL = BIT(18),
    QUALIFIER_PER_VIEW = BIT(19),
    QUALIFIER_PER_TASK = BIT(20),
    QUALIFIER_EXPLICIT_INTERPOLATION = BIT(21),

    /* These need the Vulkan memory model, in which plain coherence is that of the queue family. */
    QUALIFIER_DEVICE_COHERENT = BIT(22),
    QUALIFIER_WORKGROUP_COHERENT = BIT(23),
    QUALIFIER_SUBGROUP_COHERENT = BIT(24),
    QUALIFIER_SHADER_CALL_COHERENT = BIT(25),
    QUALIFIER_NON_PRIVATE = BIT(26),

    /* The variable is a view of a descriptor heap, from the byte that its initialiser gives. */
    QUALIFIER_RESOURCE_HEAP = BIT(27),
    QUALIFIER_SAMPLER_HEAP = BIT(28),
    /* Of a member that is, or is an array of, a matrix that SPIR-V's own cannot be. See Arrangement in layout.h. */
    QUALIFIER_TRANSPOSED = BIT(29),
    QUALIFIER_SCATTERED = BIT(30),

    QUALIFIERS_ARRANGEMENT = QUALIFIER_TRANSPOSED | QUALIFIER_SCATTERED,
    QUALIFIERS_HEAP = QUALIFIER_RESOURCE_HEAP | QUALIFIER_SAMPLER_HEAP,

    QUALIFIERS_INTERPOLATION = QUALIFIER_SMOOTH | QUALIFIER_FLAT | QUALIFIER_NO_PERSPECTIVE | QUALIFIER_PER_VERTEX |
                               QUALIFIER_EXPLICIT_INTERPOLATION,
    QUALIFIERS_AUXILIARY = QUALIFIER_CENTROID | QUALIFIER_SAMPLE | QUALIFIER_PATCH | QUALIFIER_PER_PRIMITIVE,
    QUALIFIERS_COHERENCE = QUALIFIER_COHERENT | QUALIFIER_VOLATILE | QUALIFIER_DEVICE_COHERENT |
                           QUALIFIER_WORKGROUP_COHERENT | QUALIFIER_SUBGROUP_COHERENT | QUALIFIER_SHADER_CALL_COHERENT,
    QUALIFIERS_MEMORY = QUALIFIERS_COHERENCE | QUALIFIER_NON_PRIVATE | QUALIFIER_NON_TEMPORAL | QUALIFIER_RESTRICT |
                        QUALIFIER_READ_ONLY | QUALIFIER_WRITE_ONLY,
    QUALIFIERS_MATRIX_ORDER = QUALIFIER_ROW_MAJOR | QUALIFIER_COLUMN_MAJOR,
} QualifierFlag;

/* The qualifiers that carry a number. */
typedef enum Slot {
    SLOT_LOCATION,
    SLOT_COMPONENT,
    SLOT_INDEX,
    SLOT_SET,
    SLOT_BINDING,
    SLOT_STREAM,
    SLOT_OFFSET,
    SLOT_ALIGN,
    SLOT_SIZE, /* the room that a member takes, with padding; or that each descriptor takes in a heap */
    SLOT_XFB_BUFFER,
    SLOT_XFB_OFFSET,
    SLOT_XFB_STRIDE,
    SLOT_INPUT_ATTACHMENT,
    SLOT_SPEC_ID,
    SLOT_BUILTIN,       /* a SpvBuiltIn */
    SLOT_STORAGE_CLASS, /* a SpvStorageClass, in place of the usual one for the variable's Storage */
    SLOT_COUNT
} Slot;

/* A decoration that has no flag or slot. Its operands are as those of an EXPR_INSTRUCTION. */
typedef struct Decoration {
    const struct Decoration *next;
    uint32_t decoration; /* SpvDecoration */
    uint32_t count;
    struct Expr *const *operands;
} Decoration;

typedef struct Qualifiers {
    uint32_t flags;    /* QualifierFlag */
    uint16_t slots;    /* a bit for each Slot that has a value */
    uint8_t precision; /* Precision */
    uint32_t values[SLOT_COUNT];
    const Decoration *decorations;
} Qualifiers;

static inline bool has_slot(const Qualifiers *qualifiers, Slot slot)
{
    return qualifiers->slots & BIT(slot);
}

static inline void set_slot(Qualifiers *qualifiers, Slot slot, uint32_t value)
{
    qualifiers->slots |= (uint16_t)BIT(slot);
    qualifiers->values[slot] = value;
}

static inline void clear_slot(Qualifiers *qualifiers, Slot slot)
{
    qualifiers->slots &= (uint16_t)~BIT(slot);
    qualifiers->values[slot] = 0;
}

static inline bool is_relaxed(Precision precision)
{
    return precision == PRECISION_LOW || precision == PRECISION_MEDIUM;
}

#endif
