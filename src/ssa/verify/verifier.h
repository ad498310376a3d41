/* What the parts of the verifier share. */
#ifndef SPRY_SSA_VERIFY_VERIFIER_H
#define SPRY_SSA_VERIFY_VERIFIER_H

#include "ssa/descriptors.h"
#include "ssa/opt/optimizer.h"
#include "ssa/verify/verify.h"

/* A numeric type has one bit from each of the first three groups, and any other type one from the last. A set of
 * classes that names no width takes any. */
typedef enum TypeClass {
    OF_BOOL = BIT(0),
    OF_SIGNED = BIT(1),
    OF_UNSIGNED = BIT(2),
    OF_FLOAT = BIT(3),
    OF_INTEGER = OF_SIGNED | OF_UNSIGNED,
    OF_NUMBER = OF_INTEGER | OF_FLOAT,

    OF_8_BITS = BIT(4), /* or fewer */
    OF_16_BITS = BIT(5),
    OF_32_BITS = BIT(6),
    OF_64_BITS = BIT(7),
    OF_ANY_WIDTH = OF_8_BITS | OF_16_BITS | OF_32_BITS | OF_64_BITS,

    AS_SCALAR = BIT(8),
    AS_VECTOR2 = BIT(9),
    AS_VECTOR3 = BIT(10),
    AS_VECTOR4 = BIT(11),
    AS_LONG_VECTOR = BIT(12),
    AS_MATRIX = BIT(13),
    AS_COOPERATIVE = BIT(14),
    AS_VECTOR = AS_VECTOR2 | AS_VECTOR3 | AS_VECTOR4 | AS_LONG_VECTOR,
    AS_LANES = AS_SCALAR | AS_VECTOR,
    AS_ANY_FORM = AS_LANES | AS_MATRIX | AS_COOPERATIVE,

    A_DEVICE_ADDRESS = BIT(15),
    A_RAY_QUERY_POINTER = BIT(16),
    AN_ACCELERATION_STRUCTURE = BIT(17),
    ANOTHER_TYPE = BIT(18),

    ONE_BOOL = OF_BOOL | AS_SCALAR,
    ONE_INTEGER = OF_INTEGER | AS_SCALAR,
    INTEGER32 = OF_INTEGER | OF_32_BITS,
    UNSIGNED32 = OF_UNSIGNED | OF_32_BITS,
    FLOAT32 = OF_FLOAT | OF_32_BITS,
    ONE_INTEGER32 = INTEGER32 | AS_SCALAR,
    ONE_UNSIGNED32 = UNSIGNED32 | AS_SCALAR,
    ONE_FLOAT32 = FLOAT32 | AS_SCALAR,
} TypeClass;

/* What a type is or holds, at any depth short of a pointer. */
typedef enum TypeContent {
    CONTAINS_BOOL = BIT(0),
    CONTAINS_OPAQUE = BIT(1),  /* an image, a sampler, or the like */
    CONTAINS_POINTER = BIT(2), /* a logical one */
    CONTAINS_ADDRESS = BIT(3),
    CONTAINS_RUNTIME_ARRAY = BIT(4),
    CONTAINS_LAYOUT = BIT(5), /* offsets or strides */
    CONTAINS_BLOCK = BIT(6),
    CONTAINS_NEED_FOR_FLAT = BIT(7), /* what cannot be interpolated */
} TypeContent;

#define UNKNOWN_LANES UINT32_MAX

typedef struct TypeFacts {
    uint32_t type_class; /* 0 until the type has been checked */
    uint32_t lanes;      /* of a scalar, a vector, or a matrix's column */
    Id scalar;           /* of a numeric type */
    uint32_t weight;     /* how many parts a walk down to its scalars would visit, up to a limit */
    uint8_t depth, contents;

    /* Once its layout has been checked. */
    uint32_t alignment;
    uint64_t size;
} TypeFacts;

typedef enum ModelSet {
    FOR_VERTEX = BIT(SPRY_STAGE_VERTEX),
    FOR_CONTROL = BIT(SPRY_STAGE_TESS_CONTROL),
    FOR_EVALUATION = BIT(SPRY_STAGE_TESS_EVALUATION),
    FOR_GEOMETRY = BIT(SPRY_STAGE_GEOMETRY),
    FOR_FRAGMENT = BIT(SPRY_STAGE_FRAGMENT),
    FOR_COMPUTE = BIT(SPRY_STAGE_COMPUTE),
    FOR_TASK = BIT(SPRY_STAGE_TASK),
    FOR_MESH = BIT(SPRY_STAGE_MESH),
    FOR_RAY_GENERATION = BIT(SPRY_STAGE_RAY_GENERATION),
    FOR_INTERSECTION = BIT(SPRY_STAGE_INTERSECTION),
    FOR_ANY_HIT = BIT(SPRY_STAGE_ANY_HIT),
    FOR_CLOSEST_HIT = BIT(SPRY_STAGE_CLOSEST_HIT),
    FOR_MISS = BIT(SPRY_STAGE_MISS),
    FOR_CALLABLE = BIT(SPRY_STAGE_CALLABLE),

    FOR_TESSELLATION = FOR_CONTROL | FOR_EVALUATION,
    FOR_VERTICES = FOR_VERTEX | FOR_TESSELLATION | FOR_GEOMETRY | FOR_MESH,
    FOR_WORKGROUPS = FOR_COMPUTE | FOR_TASK | FOR_MESH,
    FOR_HITS = FOR_INTERSECTION | FOR_ANY_HIT | FOR_CLOSEST_HIT,
    FOR_TRACING = FOR_RAY_GENERATION | FOR_CLOSEST_HIT | FOR_MISS,
    FOR_RAYS = FOR_HITS | FOR_TRACING | FOR_CALLABLE,
    FOR_ALL_MODELS = FOR_VERTICES | FOR_FRAGMENT | FOR_WORKGROUPS | FOR_RAYS,
} ModelSet;

typedef struct Verifier {
    Optimizer o; /* for its notes and its control-flow graphs */
    const Module *module;
    VerifyOptions options;
    Annotations annotations;
    TypeFacts **types; /* by id; NULL for what is no type */
    Map alike;         /* by two types: true once they are known to match logically */
    bool has_variable_pointers;

    /* What is being checked. For an OpSpecConstantOp, these describe the operation inside it. */
    Id id;
    SpvOp op;
    Id result;
    const uint32_t *operands;
    uint32_t count;
} Verifier;

/* verify.c */

/* Makes an instruction the one that is being checked. */
void verify_look_at(Verifier *v, Id id);

/* The problem continues a sentence that starts with the instruction. */
_Noreturn void verify_fail(const Verifier *v, const char *format, ...) PRINTF_LIKE(2);

static inline void verify_that(const Verifier *v, bool holds, const char *problem)
{
    if (UNLIKELY(!holds))
        verify_fail(v, "%s", problem);
}

bool verify_has_capability(const Verifier *v, SpvCapability capability);

/* These fail if the id is no type, or no value. */
const TypeFacts *verify_type(const Verifier *v, Id type);
Id verify_type_of(const Verifier *v, Id value);

static inline Id verify_operand_type(const Verifier *v, uint32_t position)
{
    return verify_type_of(v, v->operands[position]);
}

static inline bool verify_is_in(const Verifier *v, Id type, uint32_t classes)
{
    classes |= classes & OF_ANY_WIDTH ? 0 : OF_ANY_WIDTH;
    return !(verify_type(v, type)->type_class & ~classes);
}

/* These fail unless the condition holds, or the type is one of the classes. */
void verify_operand_fits(const Verifier *v, uint32_t position, bool fits);
void verify_operand(const Verifier *v, uint32_t position, uint32_t classes);

static inline void verify_result_fits(const Verifier *v, bool fits)
{
    verify_that(v, fits, "has the wrong result type");
}

static inline void verify_result(const Verifier *v, uint32_t classes)
{
    verify_result_fits(v, verify_is_in(v, v->result, classes));
}

/* Whether a value is a constant, which may be specialized. */
static inline bool verify_is_constant(const Verifier *v, Id value)
{
    return ssa_declares_constant(ssa_op(v->module, value));
}

static inline bool verify_is_type_op(const Verifier *v, Id type, SpvOp op)
{
    return ssa_op(v->module, type) == op;
}

/* types.c, constants.c and variables.c */
void verify_declared_type(const Verifier *v);
void verify_constant(Verifier *v);
void verify_variable(const Verifier *v, bool is_global);

/* control_flow.c: of the current routine */
const Flow *verify_control_flow(Verifier *v);

/* signatures.c: false if the tables have no row for the operation */
bool verify_by_signature(const Verifier *v);
void verify_extended(Verifier *v);
void verify_scope(const Verifier *v, uint32_t position);

/* These three return false if the operation is none of theirs. */
bool verify_value_operation(Verifier *v);        /* values.c */
bool verify_memory_operation(const Verifier *v); /* memory.c */
bool verify_image_operation(const Verifier *v);  /* images.c */

/* values.c: the operands are the parts of the result */
void verify_constituents(const Verifier *v, bool can_join_vectors);

/* images.c */
void verify_image_type(const Verifier *v);

/* decorations.c */
void verify_statements(Verifier *v);

/* layouts.c: of a type that lies in a buffer */
void verify_layout(Verifier *v, Id type);

/* entry_points.c */
void verify_entry_points(Verifier *v);

/* interfaces.c */
void verify_inputs_and_outputs(Verifier *v, const SsaEntryPoint *entry, ModelSet model);

/* builtins.c. `type` is without any array for the vertices. */
void verify_builtin(const Verifier *v, SpvBuiltIn builtin, Id type, ModelSet model);

#endif
