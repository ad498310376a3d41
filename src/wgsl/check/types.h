/* WGSL's types: a thin layer over the tree's, for the distinctions that matter only to checking. They are interned. */
#ifndef SPRY_WGSL_CHECK_TYPES_H
#define SPRY_WGSL_CHECK_TYPES_H

#include "tree/layout.h"

typedef struct Wgsl Wgsl;
typedef struct WgslDecl WgslDecl;
typedef struct WgslType WgslType;

/* Abstract numbers are constants of the two scalars that WGSL cannot name. */
#define ABSTRACT_INT SCALAR_I64
#define ABSTRACT_FLOAT SCALAR_F64
enum { ABSTRACT_SCALARS = BIT(ABSTRACT_INT) | BIT(ABSTRACT_FLOAT) };

typedef enum AddressSpace {
    SPACE_FUNCTION,
    SPACE_PRIVATE,
    SPACE_WORKGROUP,
    SPACE_UNIFORM,
    SPACE_STORAGE,
    SPACE_IMMEDIATE,
    SPACE_HANDLE
} AddressSpace;

typedef enum AccessMode { MODE_READ = 1, MODE_WRITE = 2, MODE_READ_WRITE = MODE_READ | MODE_WRITE } AccessMode;

/* These two are bits, so that the table of texture functions can name sets of them. */
typedef enum TextureClass {
    TEXTURE_SAMPLED = BIT(0),
    TEXTURE_DEPTH = BIT(1),
    TEXTURE_MULTISAMPLED = BIT(2),
    TEXTURE_DEPTH_MULTISAMPLED = BIT(3),
    TEXTURE_STORAGE = BIT(4),
    TEXTURE_EXTERNAL = BIT(5),
} TextureClass;

typedef enum TextureShape {
    TEXTURE_1D = BIT(0),
    TEXTURE_2D = BIT(1),
    TEXTURE_2D_ARRAY = BIT(2),
    TEXTURE_3D = BIT(3),
    TEXTURE_CUBE = BIT(4),
    TEXTURE_CUBE_ARRAY = BIT(5),
} TextureShape;

typedef enum WgslTypeKind {
    WGSL_POISON,
    WGSL_VOID,
    WGSL_SCALAR,
    WGSL_VECTOR,
    WGSL_MATRIX,
    WGSL_ATOMIC,
    WGSL_ARRAY,
    WGSL_STRUCT,
    WGSL_BUFFER,
    WGSL_POINTER,
    WGSL_TEXTURE,
    WGSL_SAMPLER
} WgslTypeKind;

/* What a type is or holds that keeps it from being constructible. */
typedef enum Hindrance {
    HAS_ATOMIC = BIT(0),
    HAS_RUNTIME_SIZE = BIT(1),
    HAS_OVERRIDE_SIZE = BIT(2),
    IS_NOT_PLAIN = BIT(3),
} Hindrance;

/* The structures that builtin functions return. */
typedef enum ResultStruct { RESULT_NONE, RESULT_FREXP, RESULT_MODF, RESULT_EXCHANGE } ResultStruct;

struct WgslType {
    uint8_t kind;       /* WgslTypeKind */
    uint8_t scalar;     /* of a scalar, vector or matrix; otherwise SCALAR_NONE */
    uint8_t hindrances; /* Hindrance */
    uint8_t space;      /* of a pointer */
    uint8_t access;     /* of a pointer or a storage texture */
    uint8_t result;     /* ResultStruct */
    uint32_t index;     /* dense */
    const Type *core;   /* an atomic is its integer, a pointer what it points to, and a buffer has none of its own */
    union {
        struct {
            const WgslType *element; /* of an array or a pointer */
            const Expr *size;        /* in bytes, of a buffer that has one */
        };
        struct {
            const WgslType **members;
            const WgslDecl *declaration; /* NULL if it is predeclared */
        };
        struct {
            const Name *name;   /* of a texture or a sampler, whose word gives the details */
            const Name *format; /* of a storage texture */
        };
    };
};

extern const WgslType wgsl_static_types[(SCALAR_F64 + 1) * SHAPE_COUNT];

/* The type of a scalar, vector or matrix, of nothing, or of poison. */
static inline const WgslType *plain_type(const Type *core)
{
    assert(core->index < STATIC_TYPE_COUNT);
    return &wgsl_static_types[core->index];
}

#define WGSL_POISON_TYPE (&wgsl_static_types[STATIC_POISON])

static inline bool is_abstract_scalar(Scalar scalar)
{
    return BIT(scalar) & ABSTRACT_SCALARS;
}

static inline bool is_abstract(const WgslType *type)
{
    return type->core->scalars & ABSTRACT_SCALARS;
}

static inline bool is_constructible(const WgslType *type)
{
    return !type->hindrances;
}

static inline bool is_handle(const WgslType *type)
{
    return type->kind == WGSL_TEXTURE || type->kind == WGSL_SAMPLER;
}

/* Whether the type is a scalar or a vector of one of a set of scalars. */
static inline bool has_lanes_of(const WgslType *type, uint32_t scalars)
{
    return type->kind != WGSL_MATRIX && (BIT(type->scalar) & scalars);
}

static inline bool is_scalar_of(const WgslType *type, uint32_t scalars)
{
    return type->kind == WGSL_SCALAR && (BIT(type->scalar) & scalars);
}

/* What indexing a vector, matrix or array gives. */
static inline const WgslType *indexed_type(const WgslType *type)
{
    return type->kind == WGSL_ARRAY ? type->element : plain_type(type_element(type->core));
}

/* Every address space lays a value out alike. */
#define WGSL_LAYOUT ((Layout){PACKING_EXACT, false})

const WgslType *wgsl_atomic_type(Wgsl *w, Scalar scalar);
const WgslType *wgsl_pointer_type(Wgsl *w, AddressSpace space, const WgslType *element, AccessMode access);

/* A length of 0 is one that only the bound buffer settles. */
const WgslType *wgsl_array_type(Wgsl *w, const WgslType *element, uint32_t length, Loc loc);

/* `name` is the override if the length is just that, which alone makes two such types the same. */
const WgslType *wgsl_override_array_type(Wgsl *w, const WgslType *element, const Expr *length, const WgslDecl *name);

/* `size` is constant, specialized, or NULL for a size that only the bound buffer settles. */
const WgslType *wgsl_buffer_type(Wgsl *w, const Expr *size, bool is_overridable, const WgslDecl *name);

/* For a storage texture, `format` and `access` are given; for any other, and for a sampler, they are zero. */
const WgslType *wgsl_handle_type(Wgsl *w, const Name *name, Scalar texel, const Name *format, AccessMode access);

const WgslType *wgsl_struct_type(Wgsl *w, const Type *core, const WgslType **members, const WgslDecl *declaration);

/* `of` is the type of the first member. */
const WgslType *wgsl_result_type(Wgsl *w, ResultStruct kind, const Type *of);

/* An abstract type with its numbers replaced. */
const WgslType *wgsl_with_scalar(Wgsl *w, const WgslType *type, Scalar scalar);

const char *wgsl_spell_scalar(Scalar scalar);
const char *wgsl_spell(Wgsl *w, const WgslType *type);

#endif
