/* The parts of the writer of HLSL, for Direct3D. Shader model 5 is compiled by FXC, and 6 by DXC.
 *
 * A column of SPIR-V's matrices is a row of HLSL's, so indexing stays as it is and `mul` swaps its operands. */
#ifndef SPRY_EMIT_HLSL_WRITER_H
#define SPRY_EMIT_HLSL_WRITER_H

#include "emit/emitter.h"

enum { D3D_LOCATIONS = 32 };

/* Its declaration has the register between `head` and `tail`. */
typedef struct D3dResource {
    uint32_t index; /* in the reflection */
    uint32_t count; /* of registers; 0 if it takes the rest of a space */
    const char *head, *tail;
} D3dResource;

typedef enum D3dSignatureKind {
    D3D_INPUTS,
    D3D_PARAMETERS, /* the system values that do not belong to a vertex */
    D3D_OUTPUTS,
    D3D_PATCH,
    D3D_PRIMITIVES,
    D3D_SIGNATURE_COUNT
} D3dSignatureKind;

/* A scalar or vector that passes between a variable of the shader and an element of a signature. */
typedef struct D3dCopy {
    Lvalue place;
    const char *field; /* such as "uv.xy"; NULL for the size of a point */
    NumericKind kind;  /* of the field */
    D3dSignatureKind signature;
    const uint32_t *builtin;
} D3dCopy;

/* A structure or a list of parameters with semantics. */
typedef struct D3dSignature {
    Leaves leaves;
    Phrases elements; /* their declarations */
    ARRAY(D3dCopy) copies;
    const char *type, *name;
    uint32_t scalar_count, distance_count;
    bool lacks_position; /* it has one, and the shader has none to copy */
} D3dSignature;

typedef struct D3dPatch {
    const char *domain;
    uint32_t outer_count, inner_count, input_count, output_count;
    const Leaf *invocation; /* the builtin, if it is used */
    bool ends_at_barrier;   /* nothing after one concerns the control points */
} D3dPatch;

typedef struct D3dWriter {
    Text macros, globals;
    Text helpers; /* those that mention resources, and so come after them */
    ARRAY(D3dResource) resources;
    D3dSignature signatures[D3D_SIGNATURE_COUNT];
    D3dPatch patch;
    Map extents;                      /* by structure */
    Map samplers;                     /* by variable or parameter, and whether it compares: the name */
    Map split_blocks;                 /* by variable: the names of its members, which are globals of their own */
    Map mesh_fields;                  /* by the text of a place: its D3dCopy */
    Map wrappers;                     /* by variable: the name of the structure that it is passed in */
    Map array_names;                  /* by type: a typedef */
    const char *payload, *attributes; /* the declarations of these parameters */
    const char *handed_on; /* the name of an amplification shader's payload, or of the attributes that are reported */
    uint64_t shared_bytes;
    bool has_first_indices, sets_mesh_outputs, appends_vertices, reads_own_pixel;
} D3dWriter;

static inline D3dWriter *d3d_state(const Emitter *e)
{
    return e->state;
}

static inline D3dSignature *d3d_signature(const Emitter *e, D3dSignatureKind kind)
{
    return &d3d_state(e)->signatures[kind];
}

static inline bool d3d_is_for_fxc(const Emitter *e)
{
    return e->target->version < 60;
}

/* Otherwise a half is a min16float, which takes 32 bits in a constant buffer and may be computed with as many. */
static inline bool d3d_has_16_bits(const Emitter *e)
{
    return e->target->version >= 62;
}

/* Refuses `what` before a shader model, such as 62 for 6.2. */
void d3d_need(const Emitter *e, uint32_t model, const char *what);

/* reserved.c */

bool d3d_is_reserved(const Emitter *e, const char *name);

/* types.c */

const char *d3d_numeric_name(Emitter *e, Numeric numeric);
const char *d3d_type_name(Emitter *e, Id type);
const char *d3d_declarator(Emitter *e, Id type, const char *name);
const char *d3d_declaration(Emitter *e, Declared what, Id id, Id type, const char *name);
Phrase d3d_number(Emitter *e, Numeric numeric, uint64_t bits);
Phrase d3d_zero(Emitter *e, Id type);
Phrase d3d_construct(Emitter *e, Id type, Phrases parts);
Phrase d3d_reinterpret(Emitter *e, Phrase value, Numeric from, Numeric to);

/* A name for a function's result, which cannot be spelt as an array. */
const char *d3d_result_type(Emitter *e, Id type);

/* constant_buffers.c */

/* Marks the structures that lie in constant buffers, before any is named. */
void d3d_survey_layouts(Emitter *e);

/* The pieces of padding that go before a member of a structure: how many floats each has. */
Words d3d_padding(Emitter *e, Id structure, uint32_t member);
const char *d3d_matrix_order(const Emitter *e, Id structure, uint32_t member);
void d3d_declare_constant_buffer(Emitter *e, Id variable);

/* A buffer that the application fills with what Direct3D has no system value for. */
void d3d_declare_supplied_buffer(Emitter *e, spry_emitted_kind kind, Id builtin);

/* byte_buffers.c */

void d3d_declare_byte_buffer(Emitter *e, Id variable);
Phrase d3d_load(Emitter *e, const Lvalue *place);
void d3d_store(Emitter *e, const Lvalue *place, Phrase value);
Phrase d3d_array_length(Emitter *e, Id id);

/* resources.c */

void d3d_declare_resource(Emitter *e, Id variable);

/* Adds to the reflection, and keeps a declaration until the registers are known. Returns the reflection's entry. */
spry_emitted_resource *d3d_add_resource(Emitter *e, spry_emitted_kind kind, const char *name, Id variable,
                                        const char *head, const char *tail);

/* How the type of a writable resource starts, as in "globallycoherent RW". */
const char *d3d_writable_prefix(Emitter *e, Id variable);
const char *d3d_texture_type(Emitter *e, const uint32_t *image, const char *prefix, const char *texel);

/* How many components the texels of a texture or image are declared with. */
uint32_t d3d_texel_rows(const Emitter *e, const uint32_t *image, Id root);
bool d3d_is_writable_image(const Emitter *e, const uint32_t *image, Id root);
const char *d3d_sampler(Emitter *e, const Handles *handles, bool compares);

/* A texture or sampler as a parameter or an argument, with a sampler for each way in which the function samples. */
const char *d3d_handle_parameter(Emitter *e, Id parameter, Id type);
Phrase d3d_argument(Emitter *e, Id value, Id parameter);

/* registers.c */

void d3d_write_resources(Emitter *e, Text *out);

/* builtins.c */

typedef struct D3dBuiltin {
    SpvBuiltIn builtin;
    uint8_t model, kind, rows; /* the type that HLSL gives it; no rows for an array of floats */
    const char *name;          /* of the variable that stands for it; NULL if it needs none */
    const char *spelling;      /* a semantic, or else an expression */
} D3dBuiltin;

const D3dBuiltin *d3d_builtin(const Emitter *e, SpvBuiltIn builtin);

/* Makes `place` the expression of a builtin that has no variable. */
void d3d_locate_builtin(Emitter *e, const D3dBuiltin *builtin, Lvalue *place);

/* The mask of the lanes of a wave below one. */
const char *d3d_lanes_below(Emitter *e, const char *lane);
const char *d3d_pixel_position(Emitter *e);

/* ports.c */

void d3d_declare_port(Emitter *e, Id variable);
void d3d_locate_port(Emitter *e, Lvalue *variable);
void d3d_locate_mesh_output(Emitter *e, const Lvalue *whole, Lvalue *part);

/* signatures.c */

void d3d_define_signatures(Emitter *e);

/* copies.c */

/* These add lines that copy between the shader's variables and a signature. `vertex_count` is 0 if it is no array. */
void d3d_take_signature(Emitter *e, D3dSignatureKind kind, uint32_t vertex_count);
void d3d_give_signature(Emitter *e, D3dSignatureKind kind);

/* A loop of `spry_vertex`, until emit_close_region. The caller declares that, as FXC would keep it in scope. */
void d3d_open_vertex_loop(Emitter *e, uint32_t count);

/* entry_point.c */

void d3d_check_modes(Emitter *e);
bool d3d_needs_entry_point(const Emitter *e, Id id);

/* Whether the shader's own function is called by a `main` that is made up, and is not `main` itself. */
bool d3d_wraps_entry_point(const Emitter *e);

/* With `function` NULL, it writes the `main` that is made up. */
void d3d_write_entry_point(Emitter *e, const SsaFunction *function, Text *out);

/* Adds the system values that are parameters to a list of others, and puts each on a line if there are many. */
const char *d3d_parameter_list(Emitter *e, Phrases parameters);

/* An instruction that only geometry, mesh or amplification shaders have. */
Phrase d3d_stage_operation(Emitter *e, Id id);

/* tessellation.c */

void d3d_settle_patch(Emitter *e);
void d3d_hull_barrier(Emitter *e);
void d3d_write_hull_shader(Emitter *e, Text *out);

/* rays.c */

/* A payload of rays, callable shaders or a mesh shader, or the attributes of a hit. */
void d3d_declare_payload(Emitter *e, Id variable);
const char *d3d_empty_payload(Emitter *e);
void d3d_add_ray_parameters(Emitter *e, Phrases *parameters);

/* No pattern for an instruction that is not about rays. */
Wording d3d_ray_wording(Emitter *e, Id id);

/* operations.c, functions.c, images.c and synchronization.c */

Phrase d3d_operation(Emitter *e, Id id);
Phrase d3d_standard_function(Emitter *e, Id id);
void d3d_need_derivatives(const Emitter *e);
void d3d_refuse_doubles(Emitter *e, Id id, Id operand);
Phrase d3d_image_operation(Emitter *e, Id id);

/* The texel of an OpImageTexelPointer. */
const char *d3d_texel(Emitter *e, Id pointer);
Phrase d3d_atomic(Emitter *e, Id id);
void d3d_barrier(Emitter *e, Id id);
Phrase d3d_wave_operation(Emitter *e, Id id);

#endif
