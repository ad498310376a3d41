/* Types. They are logical, with no layout, and interned: two types are equal when their addresses are. */
#ifndef SPRY_TREE_TYPE_H
#define SPRY_TREE_TYPE_H

#include "base/context.h"
#include "tree/qualifiers.h"

typedef struct Tree Tree;
typedef struct Expr Expr;
typedef struct Type Type;

/* Which instruction an operation becomes depends on the family of its operands. */
typedef enum Family { FAMILY_FLOAT, FAMILY_SIGNED, FAMILY_UNSIGNED, FAMILY_BOOL, FAMILY_COUNT } Family;

/* name, family, bits, spelling in the dump */
#define SCALARS(X)                                                                                                     \
    X(BOOL, FAMILY_BOOL, 32, "bool")                                                                                   \
    X(I8, FAMILY_SIGNED, 8, "int8_t")                                                                                  \
    X(U8, FAMILY_UNSIGNED, 8, "uint8_t")                                                                               \
    X(I16, FAMILY_SIGNED, 16, "int16_t")                                                                               \
    X(U16, FAMILY_UNSIGNED, 16, "uint16_t")                                                                            \
    X(I32, FAMILY_SIGNED, 32, "int")                                                                                   \
    X(U32, FAMILY_UNSIGNED, 32, "uint")                                                                                \
    X(I64, FAMILY_SIGNED, 64, "int64_t")                                                                               \
    X(U64, FAMILY_UNSIGNED, 64, "uint64_t")                                                                            \
    X(F16, FAMILY_FLOAT, 16, "float16_t")                                                                              \
    X(F32, FAMILY_FLOAT, 32, "float")                                                                                  \
    X(F64, FAMILY_FLOAT, 64, "double")                                                                                 \
    X(BF16, FAMILY_FLOAT, 16, "bfloat16_t")                                                                            \
    X(E4M3, FAMILY_FLOAT, 8, "floate4m3_t")                                                                            \
    X(E5M2, FAMILY_FLOAT, 8, "floate5m2_t")                                                                            \
    X(E2M1, FAMILY_FLOAT, 4, "floate2m1_t")                                                                            \
    X(E2M3, FAMILY_FLOAT, 6, "floate2m3_t")                                                                            \
    X(E3M2, FAMILY_FLOAT, 6, "floate3m2_t")                                                                            \
    X(UE8M0, FAMILY_FLOAT, 8, "floatue8m0_t")                                                                          \
    X(MXINT8, FAMILY_FLOAT, 8, "floatmxint8_t")

#define X(name, family, bits, spelling) SCALAR_##name,
typedef enum Scalar { SCALAR_NONE, SCALARS(X) SCALAR_COUNT } Scalar;
#undef X

/* Sets of scalars, a bit for each. */
enum {
    SIGNED_SCALARS = BIT(SCALAR_I8) | BIT(SCALAR_I16) | BIT(SCALAR_I32) | BIT(SCALAR_I64),
    UNSIGNED_SCALARS = BIT(SCALAR_U8) | BIT(SCALAR_U16) | BIT(SCALAR_U32) | BIT(SCALAR_U64),
    INTEGER_SCALARS = SIGNED_SCALARS | UNSIGNED_SCALARS,
    FLOAT_SCALARS = BIT(SCALAR_F16) | BIT(SCALAR_F32) | BIT(SCALAR_F64),
    NUMBER_SCALARS = INTEGER_SCALARS | FLOAT_SCALARS,
    SUB_BYTE_SCALARS = BIT(SCALAR_E2M1) | BIT(SCALAR_E2M3) | BIT(SCALAR_E3M2),
    /* These convert to other floats, and nothing converts to them. */
    MICROSCALING_SCALARS = SUB_BYTE_SCALARS | BIT(SCALAR_UE8M0) | BIT(SCALAR_MXINT8),
    /* These are converted, but never computed with. */
    STORAGE_FLOAT_SCALARS = BIT(SCALAR_BF16) | BIT(SCALAR_E4M3) | BIT(SCALAR_E5M2) | MICROSCALING_SCALARS,
    SCALARS_OF_8_BITS = BIT(SCALAR_I8) | BIT(SCALAR_U8),
    SCALARS_OF_16_BITS = BIT(SCALAR_I16) | BIT(SCALAR_U16) | BIT(SCALAR_F16),
    SCALARS_OF_64_BITS = BIT(SCALAR_I64) | BIT(SCALAR_U64) | BIT(SCALAR_F64),
};

typedef struct ScalarInfo {
    uint8_t family, bits;
    char spelling[14];
} ScalarInfo;

extern const ScalarInfo scalar_infos[SCALAR_COUNT];
extern const uint32_t scalar_encodings[SCALAR_COUNT]; /* the SpvFPEncoding of each of STORAGE_FLOAT_SCALARS */

typedef enum TypeKind {
    TYPE_POISON, /* of an expression that has had its error; it silences later checks */
    TYPE_VOID,
    TYPE_SCALAR,
    TYPE_VECTOR,
    TYPE_MATRIX,
    TYPE_ARRAY,
    TYPE_STRUCT,
    TYPE_IMAGE,
    TYPE_SAMPLER,
    TYPE_SAMPLED_IMAGE,
    TYPE_ATOMIC_COUNTER,
    TYPE_HANDLE,    /* any other resource, such as an acceleration structure */
    TYPE_POINTER,   /* a buffer as a value; like a resource in a variable, it is legal only once it is optimised away */
    TYPE_OBJECT,    /* lives in a variable and is never copied, such as a ray query */
    TYPE_REFERENCE, /* a device address */
    TYPE_CUSTOM,    /* a value of the type that some SPIR-V instruction declares, such as a cooperative matrix */
    TYPE_STRING,
    TYPE_KIND_COUNT
} TypeKind;

/* What a type is or holds at any depth: a bit for each TypeKind, and these. */
enum {
    HOLDS_SPECIALIZED_LENGTH = BIT(TYPE_KIND_COUNT),
    HOLDS_OPEN_LENGTH = BIT(TYPE_KIND_COUNT + 1), /* an array that was declared without a length */
    HOLDS_PRECISE = BIT(TYPE_KIND_COUNT + 2),     /* a member with QUALIFIER_PRECISE */
    HOLDS_ARRANGED = BIT(TYPE_KIND_COUNT + 3),    /* a member with one of QUALIFIERS_ARRANGEMENT */
    HOLDS_RESOURCE = BIT(TYPE_IMAGE) | BIT(TYPE_SAMPLER) | BIT(TYPE_SAMPLED_IMAGE) | BIT(TYPE_ATOMIC_COUNTER) |
                     BIT(TYPE_HANDLE) | BIT(TYPE_POINTER),
    HOLDS_OPAQUE = HOLDS_RESOURCE | BIT(TYPE_OBJECT) | BIT(TYPE_STRING),
};

typedef enum LengthKind {
    LENGTH_LITERAL,
    LENGTH_SPECIALIZED, /* `length` is the default of `length_expr` */
    LENGTH_PENDING,     /* `length` is the least that the uses so far allow; linking settles it */
    LENGTH_RUNTIME
} LengthKind;

typedef struct ImageShape {
    uint16_t dim;   /* SpvDim */
    uint8_t texel;  /* Scalar */
    uint8_t format; /* SpvImageFormat */
    bool is_arrayed, is_multisampled;
    bool is_depth;   /* for a sampler: it compares */
    bool is_storage; /* used without a sampler */
    uint8_t variant; /* tells apart types that a language distinguishes and SPIR-V does not */
} ImageShape;

typedef enum BlockKind {
    BLOCK_NONE,      /* an ordinary structure */
    BLOCK_INTERFACE, /* inputs, outputs or uniforms */
    BLOCK_STORAGE    /* a storage buffer */
} BlockKind;

/* How a TYPE_CUSTOM is declared. */
typedef struct CustomType {
    const char *spelling;  /* for messages and the dump */
    const Type *component; /* what indexing gives; NULL if it cannot be indexed */
    Expr *const *operands; /* as those of an EXPR_INSTRUCTION */
    uint32_t count;
    uint32_t instruction;     /* SpvOp */
    uint32_t capability;      /* that it asks for where SPIR-V offers a choice; or 0 */
    uint32_t length;          /* of a vector, which can also be laid out in memory; otherwise 0 */
    uint32_t size, alignment; /* in bytes, of anything else that can; otherwise 0 */
    bool is_resource;
} CustomType;

typedef struct Member {
    Name *name;
    const Type *type;
    Loc loc;
    Qualifiers qualifiers;
} Member;

struct Type {
    uint8_t kind;          /* TypeKind */
    uint8_t scalar;        /* of a scalar, vector or matrix; otherwise SCALAR_NONE */
    uint8_t rows, columns; /* a scalar has one of each, and a vector one column */
    uint32_t index;        /* dense, for side tables */
    uint32_t holds;
    uint32_t scalars : 24; /* a bit for each Scalar that it is or holds */
    uint32_t depth : 8;    /* of nested arrays and structures */
    union {
        struct {
            const Type *element;
            const Expr *length_expr;
            uint32_t length;
            uint8_t length_kind; /* LengthKind */
        };
        struct {
            Name *name;
            Member *members;
            uint32_t member_count;
            uint8_t block;   /* BlockKind */
            uint8_t packing; /* Packing; only a block has one */
        };
        struct {
            const Type *pointee; /* a block; a reference has NULL here until its block is defined */
            const Name *pointee_name;
            uint32_t alignment; /* of a reference's addresses */
        };
        ImageShape image; /* of an image, a sampler or both */
        const CustomType *custom;
    };
};

/* Scalars, vectors and matrices are static data, as are the types with no parameters. */
enum { MAX_ROWS = 4, MAX_LANES = MAX_ROWS * MAX_ROWS, SHAPE_COUNT = 13 };
enum { STATIC_TYPE_COUNT = SCALAR_COUNT * SHAPE_COUNT };
extern const Type static_types[STATIC_TYPE_COUNT];

/* Indices into that array. */
enum {
    STATIC_POISON,
    STATIC_VOID,
    STATIC_STRING,
    STATIC_ATOMIC_COUNTER,
    STATIC_ACCELERATION_STRUCTURE,
    STATIC_RAY_QUERY,
    STATIC_HIT_OBJECT,
    STATIC_HIT_OBJECT_NV,
};
#define STATIC_TYPE_INDEX(scalar, columns, rows) (SHAPE_COUNT * (scalar) + 3 * (columns) + (rows)-4)

#define POISON_TYPE (&static_types[STATIC_POISON])
#define VOID_TYPE (&static_types[STATIC_VOID])
#define BOOL_TYPE (&static_types[STATIC_TYPE_INDEX(SCALAR_BOOL, 1, 1)])
#define INT_TYPE (&static_types[STATIC_TYPE_INDEX(SCALAR_I32, 1, 1)])
#define UINT_TYPE (&static_types[STATIC_TYPE_INDEX(SCALAR_U32, 1, 1)])
#define FLOAT_TYPE (&static_types[STATIC_TYPE_INDEX(SCALAR_F32, 1, 1)])

/* One column makes a vector, and one row as well a scalar. */
static inline const Type *type_numeric(Scalar scalar, uint32_t columns, uint32_t rows)
{
    assert(scalar != SCALAR_NONE && rows >= 1 + (columns > 1) && rows <= MAX_ROWS && columns <= MAX_ROWS);
    return &static_types[STATIC_TYPE_INDEX(scalar, columns, rows)];
}

static inline const Type *type_vector(Scalar scalar, uint32_t size)
{
    return type_numeric(scalar, 1, size);
}

static inline const Type *type_scalar(Scalar scalar)
{
    return type_numeric(scalar, 1, 1);
}

static inline const Type *type_with_scalar(const Type *shape, Scalar scalar)
{
    return type_numeric(scalar, shape->columns, shape->rows);
}

const Type *type_array(Tree *tree, const Type *element, uint32_t length, Loc loc);
const Type *type_specialized_array(Tree *tree, const Type *element, const Expr *length, uint32_t fallback, Loc loc);

/* Each call makes a distinct type, whose length belongs to the one object that has it. */
Type *type_pending_array(Tree *tree, const Type *element, Loc loc);

/* The one way to change a type: a pending length grows with use, and is settled by linking. */
Type *type_pending(const Type *array);

/* An array of the same length as `array`. */
const Type *type_with_element(Tree *tree, const Type *array, const Type *element, Loc loc);

/* Structures are nominal: each call makes a distinct type. */
Type *type_struct(Tree *tree, Name *name, Member *members, uint32_t member_count, Loc loc);

/* `kind` is TYPE_IMAGE, TYPE_SAMPLER or TYPE_SAMPLED_IMAGE. */
const Type *type_image(Tree *tree, TypeKind kind, ImageShape shape);

/* A pointer to a uniform or storage block. */
const Type *type_pointer(Tree *tree, const Type *block);

/* References are nominal, and can be given their pointee later, so that blocks can refer to each other. */
Type *type_reference(Tree *tree, const Name *name);

/* Interned by instruction and operands, which must be types, constants or specialization constants. */
const Type *type_custom(Tree *tree, const CustomType *custom);

static inline bool is_numeric(const Type *type)
{
    return type->scalar != SCALAR_NONE;
}

static inline bool is_aggregate(const Type *type)
{
    return type->kind == TYPE_ARRAY || type->kind == TYPE_STRUCT;
}

static inline bool is_image(const Type *type)
{
    return type->kind == TYPE_IMAGE || type->kind == TYPE_SAMPLED_IMAGE;
}

static inline bool is_block(const Type *type)
{
    return type->kind == TYPE_STRUCT && type->block != BLOCK_NONE;
}

static inline bool has_open_length(const Type *type)
{
    return type->kind == TYPE_ARRAY && type->length_kind >= LENGTH_PENDING;
}

/* Whether the type is a scalar, vector or matrix of one of a set of scalars. */
static inline bool is_made_of(const Type *type, uint32_t scalars)
{
    return BIT(type->scalar) & scalars;
}

static inline Family type_family(const Type *type)
{
    return (Family)scalar_infos[type->scalar].family;
}

static inline uint32_t type_bits(const Type *type)
{
    return scalar_infos[type->scalar].bits;
}

static inline uint32_t type_lanes(const Type *type)
{
    return (uint32_t)type->rows * type->columns;
}

/* The scalar of a family and width, or SCALAR_NONE. */
Scalar scalar_of(Family family, uint32_t bits);

/* What indexing a vector, matrix or array gives. */
static inline const Type *type_element(const Type *type)
{
    if (!is_numeric(type))
        return type->kind == TYPE_ARRAY ? type->element : type->custom->component;
    return type_vector(type->scalar, type->kind == TYPE_MATRIX ? type->rows : 1);
}

/* A number itself, or one component of a custom type that has them; otherwise NULL. */
static inline const Type *type_of_lanes(const Type *type)
{
    if (is_numeric(type))
        return type;
    if (type->kind == TYPE_CUSTOM)
        return type->custom->component;
    return NULL;
}

/* The parts of a composite: its components, columns, elements or members. */
uint32_t type_part_count(const Type *type);

static inline const Type *type_part(const Type *type, uint32_t index)
{
    return type->kind == TYPE_STRUCT ? type->members[index].type : type_element(type);
}

static inline const Type *type_without_arrays(const Type *type)
{
    while (type->kind == TYPE_ARRAY)
        type = type->element;
    return type;
}

/* The product of all the array lengths, saturating; an open length counts as at least 1. */
uint32_t type_element_total(const Type *type);

/* Most names are members of one structure, so remembering one place spares most searches. The name may be NULL. */
static inline void type_note_member(Name *name, uint32_t index)
{
    if (name && !name->member)
        name->member = (uint16_t)(MIN(index, UINT16_MAX - 1U) + 1);
}

/* The member's index, or `member_count` if there is none of that name. */
uint32_t type_find_member(const Type *structure, const Name *name);

/* The coordinates that address a texel or a direction, without the array layer. */
uint32_t image_dimensions(ImageShape shape);

#endif
