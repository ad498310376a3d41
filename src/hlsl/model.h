/* HLSL's own view of a program: its types, each with a representation in the tree, and what its names mean. */
#ifndef SPRY_HLSL_MODEL_H
#define SPRY_HLSL_MODEL_H

#include "tree/build.h"

typedef struct Hlsl Hlsl;
typedef struct HlslType HlslType;
typedef struct NameScope NameScope;
typedef struct Record Record;
typedef struct HlslRoutine HlslRoutine;
typedef struct Template Template;
typedef struct Port Port;

/* Types */

/* What numbers are made of, in rising rank: X(name, scalar, the bits that it promises, spelling).
 *
 * Only a constant has a literal element, and it yields to what it meets. Each `min` type is two: one for when 16-bit
 * types are on. Overloads tell all of these apart. */
#define HLSL_ELEMENTS(X)                                                                                               \
    X(BOOL, BOOL, 1, "bool")                                                                                           \
    X(LITERAL_INT, I64, 0, "int")                                                                                      \
    X(LOW_INT, I32, 12, "min12int")                                                                                    \
    X(LOW_I16, I16, 12, "min12int")                                                                                    \
    X(MIN_INT, I32, 16, "min16int")                                                                                    \
    X(MIN_UINT, U32, 16, "min16uint")                                                                                  \
    X(MIN_I16, I16, 16, "min16int")                                                                                    \
    X(MIN_U16, U16, 16, "min16uint")                                                                                   \
    X(I16, I16, 16, "int16_t")                                                                                         \
    X(U16, U16, 16, "uint16_t")                                                                                        \
    X(PACKED_INT, U32, 32, "int8_t4_packed")                                                                           \
    X(PACKED_UINT, U32, 32, "uint8_t4_packed")                                                                         \
    X(INT, I32, 32, "int")                                                                                             \
    X(UINT, U32, 32, "uint")                                                                                           \
    X(I64, I64, 64, "int64_t")                                                                                         \
    X(U64, U64, 64, "uint64_t")                                                                                        \
    X(LITERAL_FLOAT, F64, 0, "float")                                                                                  \
    X(LOW_FLOAT, F32, 10, "min10float")                                                                                \
    X(LOW_F16, F16, 10, "min10float")                                                                                  \
    X(MIN_FLOAT, F32, 16, "min16float")                                                                                \
    X(MIN_F16, F16, 16, "min16float")                                                                                  \
    X(F16, F16, 16, "float16_t")                                                                                       \
    X(HALF, F32, 32, "half")                                                                                           \
    X(FLOAT, F32, 32, "float")                                                                                         \
    X(DOUBLE, F64, 64, "double")

#define X(name, scalar, bits, spelling) OF_##name,
typedef enum Element { HLSL_ELEMENTS(X) OF_COUNT } Element;
#undef X

/* A scalar, vector or matrix type as one number, for tables. A size that it does not have is 0. */
#define NUMERIC_CODE(element, rows, columns) ((uint32_t)(element) << 6 | (uint32_t)(rows) << 3 | (uint32_t)(columns))

typedef enum Form {
    FORM_POISON,
    FORM_VOID,
    FORM_SCALAR, /* an enumeration too */
    FORM_VECTOR,
    FORM_MATRIX,
    FORM_ARRAY,
    FORM_RECORD,
    FORM_OBJECT,
    FORM_STRING,
} Form;

typedef enum ObjectKind {
    OBJECT_NONE,
    OBJECT_TEXTURE, /* a typed buffer too */
    OBJECT_SUBPASS,
    OBJECT_SAMPLER,
    OBJECT_ACCELERATION,
    OBJECT_STRUCTURED,
    OBJECT_BYTES,
    OBJECT_CONSTANTS, /* ConstantBuffer<T>, whose value is a T */
    OBJECT_RAY_QUERY,
    OBJECT_STREAM,  /* its value is the stream's number */
    OBJECT_POINTER, /* vk::BufferPointer<T> */
    OBJECT_HEAP,
    OBJECT_DESCRIPTOR,  /* an index into a heap, which becomes whatever resource it is converted to */
    OBJECT_SPIRV,       /* a type that inline SPIR-V declares */
    OBJECT_OPERAND,     /* a constant that is an operand of such a type */
    OBJECT_INPUT_PATCH, /* these two have FORM_ARRAY */
    OBJECT_OUTPUT_PATCH,
} ObjectKind;

typedef enum ObjectTrait {
    IS_ARRAYED = BIT(0),
    IS_MULTISAMPLED = BIT(1),
    IS_WRITABLE = BIT(2),
    IS_COMBINED = BIT(3), /* a texture with its own sampler */
    IS_ORDERED = BIT(4),  /* by the rasterizer */
    IS_COMPARING = BIT(5),
    IS_COUNTED = BIT(6),
    IS_QUEUE = BIT(7), /* reached only through its counter */
    IS_TEXTURE_BUFFER = BIT(8),
    IS_OF_SAMPLERS = BIT(9),
    IS_LEGACY = BIT(10),    /* one of Direct3D 9's samplers */
    IS_ROW_MAJOR = BIT(11), /* a structured buffer of matrices */
} ObjectTrait;

/* Types are interned, or else nominal, so two are equal when their addresses are.
 *
 * In the tree, floatRxC is a matrix of R columns; other matrices are arrays of their rows, and a size of 1 is dropped.
 * A buffer is a pointer to its block, and one with a counter is a structure of two such pointers. */
struct HlslType {
    Form form;
    Element element;
    uint32_t rows, columns; /* a vector has one row */
    const Type *core;
    const HlslType *inner; /* an array's element, or an object's template argument */
    uint32_t length;       /* of an array, 0 if it has none; a ray query's flags; a pointer's alignment */
    Record *record;        /* of a structure or an enumeration */

    ObjectKind object;
    uint32_t traits;  /* ObjectTrait */
    uint32_t variety; /* a texture's SpvDim, or a stream's SpvExecutionMode */
    uint32_t format;  /* a SpvImageFormat that an attribute gave, plus 1 */
    const Name *name; /* of an object */
    Expr *operand;    /* of an OBJECT_OPERAND */

    uint32_t leaves;          /* the scalars and objects that it holds, saturating */
    uint32_t size, alignment; /* as `sizeof` and byte-address buffers lay it out */
};

extern const HlslType hlsl_poison_type, hlsl_void_type, hlsl_string_type;
extern const HlslType hlsl_auto_type; /* is `void` to whatever has no initialiser to deduce it from */

/* An expression with its HLSL type. A global buffer stays the place of its block, whose type in the tree is not
 * `type->core`, until hlsl_value is asked for it. As a template argument, a term with no expression is a type. */
typedef struct HlslTerm {
    Expr *expr;
    const HlslType *type;
    bool is_writable;
} HlslTerm;

typedef ARRAY(HlslTerm) HlslTerms;

/* Declarations */

typedef enum Modifier {
    MOD_STATIC = BIT(0),
    MOD_CONST = BIT(1),
    MOD_UNIFORM = BIT(2),
    MOD_GROUPSHARED = BIT(3),
    MOD_IN = BIT(4),
    MOD_OUT = BIT(5),
    MOD_ROW_MAJOR = BIT(6),
    MOD_COLUMN_MAJOR = BIT(7),
    MOD_PRECISE = BIT(8),
    MOD_COHERENT = BIT(9),
    MOD_LINEAR = BIT(10),
    MOD_CENTROID = BIT(11),
    MOD_FLAT = BIT(12),
    MOD_NO_PERSPECTIVE = BIT(13),
    MOD_SAMPLE = BIT(14),
    MOD_POINT = BIT(15),
    MOD_LINE = BIT(16),
    MOD_TRIANGLE = BIT(17),
    MOD_LINE_ADJACENCY = BIT(18),
    MOD_TRIANGLE_ADJACENCY = BIT(19),
    MOD_VERTICES = BIT(20),
    MOD_INDICES = BIT(21),
    MOD_PRIMITIVES = BIT(22),
    MOD_PAYLOAD = BIT(23),

    /* These change nothing in a module. */
    MOD_EXTERN = BIT(24),
    MOD_INLINE = BIT(25),
    MOD_VOLATILE = BIT(26),
    MOD_NORMALIZED = BIT(27),
    MOD_SHARED = BIT(28),
    MOD_EXPORT = BIT(29),

    MODS_ORDER = MOD_ROW_MAJOR | MOD_COLUMN_MAJOR,
    MODS_INTERPOLATION = MOD_LINEAR | MOD_CENTROID | MOD_FLAT | MOD_NO_PERSPECTIVE | MOD_SAMPLE,
    MODS_PRIMITIVE = MOD_POINT | MOD_LINE | MOD_TRIANGLE | MOD_LINE_ADJACENCY | MOD_TRIANGLE_ADJACENCY,
    MODS_MESH_OUTPUT = MOD_VERTICES | MOD_INDICES | MOD_PRIMITIVES,
} Modifier;

/* What a modifier or an attribute can stand on. */
typedef enum Site {
    AT_LOCAL = BIT(0),
    AT_GLOBAL = BIT(1),
    AT_FIELD = BIT(2),
    AT_PARAMETER = BIT(3),
    AT_FUNCTION = BIT(4),
    AT_METHOD = BIT(5),
    AT_TYPEDEF = BIT(6),
    AT_CBUFFER = BIT(7),
    AT_STATEMENT = BIT(8),
    AT_TYPE = BIT(9), /* in a cast or a template's argument, or a structure that declares nothing */

    AT_VARIABLES = AT_LOCAL | AT_GLOBAL | AT_FIELD,
    AT_FUNCTIONS = AT_FUNCTION | AT_METHOD,
    AT_PORTS = AT_FIELD | AT_PARAMETER | AT_FUNCTIONS,
    AT_DECLARATIONS = AT_VARIABLES | AT_PARAMETER | AT_FUNCTIONS | AT_TYPEDEF,
    AT_ANYTHING = AT_DECLARATIONS | AT_CBUFFER | AT_STATEMENT,
} Site;

#define ATTRIBUTE(spelling, name, ...) ATTR_##name,
typedef enum AttributeKind {
    ATTR_NONE,
#include "hlsl/tables/attributes.def"
} AttributeKind;
#undef ATTRIBUTE

enum { MOST_ATTRIBUTE_ARGUMENTS = 8 };

/* Its arguments have been checked: each is a string, or a scalar that is constant or specialized. */
typedef struct HlslAttribute {
    const struct HlslAttribute *next;
    AttributeKind kind;
    Loc loc;
    uint32_t count;
    Expr *arguments[MOST_ATTRIBUTE_ARGUMENTS];
} HlslAttribute;

typedef enum RegisterFit { FITS_NOTHING, FITS_OTHER_STAGE, FITS_ANY_STAGE, FITS_THIS_STAGE } RegisterFit;

typedef struct Register {
    char letter; /* in lower case; 0 if only a space is given */
    bool has_space;
    uint32_t number, space;
    RegisterFit fit; /* of the profile that it names */
} Register;

/* All that the source says of one declared name. */
typedef struct Declared {
    Name *name;
    Loc loc;
    const HlslType *type;
    uint32_t modifiers; /* Modifier */
    const HlslAttribute *attributes;
    NameScope *home; /* if the name is qualified, as in `S::f` */
    Name *semantic;
    Register slot;
    bool has_offset;
    uint32_t offset; /* from packoffset, in bytes */
    uint32_t width;  /* of a bit-field */
} Declared;

typedef struct Field {
    Declared declared;
    uint32_t member;    /* in the tree's structure; bit-fields share one */
    uint32_t first_bit; /* of a bit-field */
} Field;

/* A structure, a class or an enumeration. */
struct Record {
    Name *name;
    HlslType *type;
    NameScope *scope;
    const HlslType *base; /* it is also the first field */
    ARRAY(Field) fields;
    bool is_complete, is_interface;
    bool has_spoiled_field;
};

typedef struct Formal {
    Declared declared;
    uint32_t default_at;    /* the position of its default argument, or 0 */
    HlslTerm default_value; /* in a template, it has no expression until a call needs it */
    Variable *variable;
    Port *port; /* of a mesh shader's output, which the body writes directly */
} Formal;

typedef enum NeedKind {
    NEED_STAGES,     /* `number` has a bit for each that will do, and `text` says what needs them */
    NEED_QUADS,      /* in a workgroup, invocations should form quads as pixels do */
    NEED_CAPABILITY, /* `number` */
    NEED_COUNTER,    /* `number` is the index of its buffer's variable */
    /* The rest are not told apart by their numbers. */
    NEED_EXTENSION, /* `text` */
    NEED_MODE,      /* `mode` */
    NEED_REFUSAL,   /* `text` says what the target lacks, and `number` is a DiagnosticCode */
} NeedKind;

/* What a function asks of an entry point that reaches it. */
typedef struct Need {
    NeedKind kind;
    Loc loc;
    uint32_t number;
    union {
        const char *text;
        const ExecutionMode *mode;
    };
} Need;

struct HlslRoutine {
    Declared declared; /* its type is the result's */
    ARRAY(Formal) formals;
    Function *function;
    Variable *self; /* `this`, the first parameter in the tree */
    const HlslType *owner;
    HlslRoutine *namesake; /* an earlier overload whose parameters have the same types */
    ARRAY(Need) needs;
    struct Side *mesh_outputs;

    /* The bodies of methods and of templates' instances are parsed later, those of the latter only if called. */
    NameScope *scope;
    uint32_t body_at; /* the position of its "{", or 0 */
    uint32_t depth;   /* of the instances that led to it */
    bool is_wanted, is_queued;
};

/* A function or a function template. */
typedef struct Overload {
    struct Overload *next;
    struct Overload *next_alike; /* that has the same subject */
    HlslRoutine *routine;
    Template *generic;
    const HlslType *subject; /* the structure that it takes first; NULL if it may take any */
} Overload;

typedef enum EntityKind {
    ENTITY_POISON,
    ENTITY_VARIABLE,
    ENTITY_TERM, /* it stands for an expression: an enumerator, or whatever the host provides */
    ENTITY_FIELD,
    ENTITY_MESH_OUTPUT,
    ENTITY_OVERLOADS,
    ENTITY_TYPE,
    ENTITY_TEMPLATE,
    ENTITY_NAMESPACE,
} EntityKind;

/* What a name means in one scope. */
typedef struct Entity {
    EntityKind kind;
    const Name *name;
    const struct Entity *previous; /* in its scope */
    Loc loc;
    const HlslType *type;
    uint32_t modifiers;
    const HlslAttribute *attributes; /* whose capabilities and extensions a use of the name needs */
    uint32_t index;                  /* of a field */
    bool is_defined;                 /* of a static member: outside its class */
    NameScope *home;
    const struct Entity *hidden; /* a type of the same name */
    union {
        Variable *variable;
        Expr *expr;
        Port *port;
        Overload *overloads;
        Template *generic;
        NameScope *scope;
    };
} Entity;

/* What a scope's names mean. Most scopes have a few, and are asked for others; only a large one pays for a map. */
typedef struct Bindings {
    uint64_t name_bits; /* a bit for each name's hash */
    const struct Binding *latest;
    uint32_t count;
    Map by_name;
} Bindings;

typedef enum ScopeKind { SCOPE_NAMESPACE, SCOPE_RECORD, SCOPE_INSTANCE, SCOPE_BLOCK } ScopeKind;

struct NameScope {
    ScopeKind kind;
    bool is_global, is_in_template;
    NameScope *parent;
    Bindings bindings;
    const Entity *latest;
    ARRAY(NameScope *) imported; /* by `using namespace` */
    const Name *name;
    Record *record;
    const HlslRoutine *routine; /* whose body a block is in */

    /* A template's instance is the one declaration in a scope that gives the parameters their meanings. */
    Template *origin;
    HlslTerms arguments;
    Entity *instance;
};

/* Intrinsics */

typedef struct Intrinsic Intrinsic;

typedef struct Invocation {
    Name *name;
    Loc loc;
    HlslTerm object; /* of a method; otherwise it has no type */
    HlslTerm *arguments;
    uint32_t count;
    HlslTerms template_arguments;
    const Intrinsic *row;      /* once an intrinsic is chosen */
    const HlslRoutine *chosen; /* or else a function */
    bool is_qualified;         /* by a namespace or a class, so that it names no intrinsic */
} Invocation;

/* A builder runs inside a formula, and no argument is poison. */
typedef HlslTerm Builder(Hlsl *h, Invocation *call);

/* Computes a scalar or a vector from others of one size. */
typedef Expr *RowFormula(Hlsl *h, const void *context, Expr *const *x);

struct Intrinsic {
    Builder *build;
    ObjectKind receiver;
    uint8_t least, most; /* arguments */
    uint16_t stages;     /* a bit for each that has it; 0 for all */
    uint32_t what, how;  /* for the builder */
    RowFormula *formula;
    const char *pattern;
};

typedef struct IntrinsicTable {
    const NameIndex *index;
    const Intrinsic *rows;
} IntrinsicTable;

static inline HlslTerm term_of(Expr *expr, const HlslType *type)
{
    return (HlslTerm){expr, type, false};
}

static inline bool hlsl_is_poison(HlslTerm term)
{
    return term.type->form == FORM_POISON;
}

static inline bool is_arithmetic(const HlslType *type)
{
    return type->form >= FORM_SCALAR && type->form <= FORM_MATRIX;
}

/* A matrix that is neither a scalar nor a vector in the tree. */
static inline bool is_grid(const HlslType *type)
{
    return type->rows > 1 && type->columns > 1;
}

static inline bool is_real_element(Element element)
{
    return element >= OF_LITERAL_FLOAT;
}

static inline bool is_literal_element(Element element)
{
    return element == OF_LITERAL_INT || element == OF_LITERAL_FLOAT;
}

/* It is stored in 32 bits, and may be computed in fewer. */
static inline bool is_minimum_element(Element element)
{
    return element == OF_LOW_INT || element == OF_MIN_INT || element == OF_MIN_UINT || element == OF_LOW_FLOAT ||
           element == OF_MIN_FLOAT;
}

static inline const HlslType *innermost_type(const HlslType *type)
{
    while (type->form == FORM_ARRAY)
        type = type->inner;
    return type;
}

#endif
