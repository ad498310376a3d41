/* The parts of the writer of the Metal Shading Language. */
#ifndef SPRY_EMIT_MSL_WRITER_H
#define SPRY_EMIT_MSL_WRITER_H

#include "emit/emitter.h"

typedef enum MetalFeature {
    METAL_NEEDS_NOTHING,
#define FEATURE(name, macos, ios, what) METAL_NEEDS_##name,
#include "emit/msl/features.def"
#undef FEATURE
} MetalFeature;

/* Metal has no variables at program scope. What stands for one lives in the entry point, and is passed to each
 * function that mentions it. */
typedef struct MetalGlobal {
    const char *name;
    const char *parameter; /* its declaration in such a function */
    Id last_user;
} MetalGlobal;

typedef ARRAY(MetalGlobal *) MetalGlobals;

typedef enum MetalShape {
    METAL_PLAIN,        /* it has the type of its value */
    METAL_PACKED,       /* a packed vector */
    METAL_TRANSPOSED,   /* a matrix whose columns are the rows */
    METAL_COLUMNS,      /* a matrix as an array of columns */
    METAL_ROWS,         /* or of rows */
    METAL_SCATTERED,    /* a column of a matrix that is stored by rows */
    METAL_ARRAY,        /* of C, which cannot be copied */
    METAL_STRUCTURE,    /* other than its value's */
    METAL_POINTERS,     /* an array of buffers */
    METAL_WORDS,        /* a buffer that no structure can describe */
    METAL_ONLY_ELEMENT, /* an array of one, declared as that element */
} MetalShape;

/* How something is declared in memory. It is the `detail` of an Lvalue. */
typedef struct MetalStored {
    MetalShape shape;
    const char *type, *dimensions; /* what stands before and after the name */
    uint32_t size, alignment;
    bool is_wrapped; /* each element is the member `value` of a structure */
    const struct MetalStored *element, **members;
} MetalStored;

/* What an Lvalue starts from: a global variable, a member of a block of builtins, or a combined sampler's parameter. */
typedef struct MetalRoot {
    const char *text;
    MetalGlobal *global; /* what it is a part of, or NULL */
    const MetalStored *stored;
    NumericKind stored_kind;
    struct MetalResource *resource;
    Id owner; /* of a buffer: an earlier one with its binding */

    const char *sampler;     /* of a combined sampler */
    const char *interpolant; /* of an input that is interpolated at a chosen point */
    MetalGlobal *partner;    /* what either of those is a part of */
    bool is_coherent, is_measured, is_interpolated;
} MetalRoot;

typedef struct MetalResource MetalResource;
typedef struct MetalPort MetalPort;
typedef ARRAY(const char *) MetalLines;

typedef struct MetalWriter {
    Map roots;          /* by id and member */
    Map needs;          /* by function: its MetalGlobals */
    Map layouts;        /* by structure and the room that it has: a MetalStored */
    Map compared_types; /* the images that occur in a depth comparison */
    Map matrix_holders; /* the structures with a matrix in them */
    Map member_names;   /* by name: the structure that last declared such a member */
    Map builtins;       /* by builtin: the MetalGlobal of an input */
    Map sets;           /* the argument buffer of each */
    MetalGlobals mentioned;

    ARRAY(MetalResource *) resources;
    ARRAY(MetalPort) ports;
    MetalGlobal *sizes, *outputs;
    const char *output_type, *stage_in;
    bool has_coherent_memory, has_ray_queries;

    uint32_t end_of_constants;                 /* how long the definitions were after the latest */
    MetalLines parameters, prologue, epilogue; /* of the entry point */
} MetalWriter;

static inline MetalWriter *metal_state(const Emitter *e)
{
    return e->state;
}

#define ADD_LINE(e, lines, ...) PUSH((e)->cx, lines, emit_format(e, __VA_ARGS__))

/* features.c and reserved.c */

bool metal_has(const Emitter *e, MetalFeature feature);
void metal_need(const Emitter *e, MetalFeature feature);
bool metal_is_reserved(const Emitter *e, const char *name);

/* survey.c */

void metal_find_compared_types(Emitter *e);

/* Sets the flags of the roots, and marks the specialization constants that lengths depend on as MARK_CONSTANT. */
void metal_survey(Emitter *e);

/* What is extracted from the specialized composite that is the operand `first`; NO_ID if that is anything else. */
Id metal_constant_part(const Emitter *e, Id extraction, uint32_t first);

/* globals.c */

MetalRoot *metal_root(Emitter *e, Id id, uint32_t member);
MetalGlobal *metal_new_global(Emitter *e, const char *type, const char *name);

/* Makes the current function take it, unless it is NULL. */
void metal_mention(Emitter *e, MetalGlobal *global);
void metal_declare_constant(Emitter *e, Id id);
void metal_declare_variable(Emitter *e, Id variable);

/* Declares a variable in the entry point, which other functions take by reference. */
void metal_declare_local(Emitter *e, MetalRoot *root, const char *name, Id type, Id initializer);

/* types.c */

const char *metal_numeric_name(Emitter *e, Numeric numeric);
const char *metal_type_name(Emitter *e, Id type);
const char *metal_declaration(Emitter *e, Declared what, Id id, Id type, const char *name);
Phrase metal_number(Emitter *e, Numeric numeric, uint64_t bits);
Phrase metal_zero(Emitter *e, Id type);
Phrase metal_construct(Emitter *e, Id type, Phrases parts);
Phrase metal_reinterpret(Emitter *e, Phrase value, Numeric from, Numeric to);
bool metal_holds_matrix(const Emitter *e, Id type);

const char *metal_array_name(Emitter *e, Id type, const char *element);
const char *metal_array_count(Emitter *e, Id type);

/* A member hides a type or a constant with its name. So, once the types of a structure's members are declared, these
 * name the members and then spell each type. */
const char **metal_name_members(Emitter *e, Id structure);
const char *metal_member_type(Emitter *e, Id structure, const char *type);

/* layout.c */

typedef enum MetalUse {
    METAL_ONLY_READ,
    METAL_WRITTEN, /* a store must leave the padding alone */
    METAL_VOLATILE,
    METAL_SHARED, /* in threadgroup memory, which has no offsets */
} MetalUse;

/* The declaration that gives a type its offsets and strides at an address with that alignment, or else METAL_WORDS. */
const MetalStored *metal_layout(Emitter *e, Id type, uint32_t alignment, MetalUse use);

/* memory.c */

void metal_locate_variable(Emitter *e, Lvalue *variable);
void metal_locate_part(Emitter *e, const Lvalue *whole, uint32_t member, Lvalue *part);
Phrase metal_load(Emitter *e, const Lvalue *place);
void metal_store(Emitter *e, const Lvalue *place, Phrase value);
Phrase metal_address(Emitter *e, const Lvalue *place);

/* Of shared memory or a buffer, with its qualifiers. */
const char *metal_address_space(Emitter *e, Id root);
bool metal_has_coherent_member(const Emitter *e, Id type);

/* resources.c and indices.c */

void metal_declare_resource(Emitter *e, Id variable);
void metal_bind_resources(Emitter *e);

/* Whether a variable or parameter is a combined sampler whose sampler is used. */
bool metal_has_own_sampler(const Emitter *e, Id root);
const char *metal_sampler(Emitter *e, const Handles *handles);
Phrase metal_array_length(Emitter *e, Id id);

/* builtins.c and ports.c */

/* The expression for an input. */
const char *metal_builtin(Emitter *e, SpvBuiltIn builtin);
_Noreturn void metal_refuse_builtin(const Emitter *e, SpvBuiltIn builtin);

/* Replaces #L by the lane, #W by the width of the SIMD group and #S by the index of the sample. */
const char *metal_with_builtins(Emitter *e, const char *pattern);
void metal_declare_port(Emitter *e, Id variable);
void metal_define_ports(Emitter *e);
void metal_initialize_outputs(Emitter *e);
Phrase metal_interpolate(Emitter *e, Id id);

/* images.c */

bool metal_is_storage_image(const uint32_t *image);

/* Of a variable or parameter. */
const char *metal_texture_type(Emitter *e, Id root);
Phrase metal_image_operation(Emitter *e, Id id);

/* The arguments that choose a texel by its integer coordinates. */
const char *metal_texel_position(Emitter *e, const ImageAccess *access);

/* operations.c, functions.c, synchronization.c, subgroups.c and ray_queries.c */

Phrase metal_operation(Emitter *e, Id id);
Phrase metal_standard_function(Emitter *e, Id id);
Phrase metal_atomic(Emitter *e, Id id);
void metal_barrier(Emitter *e, Id id);
void metal_need_subgroups(const Emitter *e);

/* These two give no text for an instruction of another kind. */
Phrase metal_subgroup_operation(Emitter *e, Id id);
Phrase metal_ray_query(Emitter *e, Id id);

#endif
