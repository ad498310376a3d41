/* The parts of the writer of GLSL, for Vulkan, OpenGL and OpenGL ES. */
#ifndef SPRY_EMIT_GLSL_WRITER_H
#define SPRY_EMIT_GLSL_WRITER_H

#include "emit/emitter.h"

typedef enum GlNeed {
    GL_NOTHING,
#define GL(name, ...) GL_NEEDS_##name,
#define BOTH GL
#define SUBGROUP GL
#define VULKAN GL
#include "emit/glsl/features.def"
#undef GL
#undef BOTH
#undef SUBGROUP
#undef VULKAN
    GL_NEED_COUNT
} GlNeed;

/* A resource as it is declared, but for its place, which is known only when all have been found. */
typedef struct GlResource {
    uint32_t index; /* in the reflection */
    uint32_t binding_count;
    const char *layout; /* the other layout qualifiers; may be empty */
    const char *declaration;
} GlResource;

typedef struct GlWriter {
    bool needs[GL_NEED_COUNT];
    Text macros, globals;
    ARRAY(GlResource) resources;
    Words addresses; /* pointer types, whose blocks have yet to be defined */
    Map samplers;    /* by texture, sampler and whether it compares: the name */
    Map locations;   /* of ray payloads and callable data, from 1 */
    Map split_ports; /* by variable: the names of its members */
    Map builtins;    /* those that have been mentioned */
} GlWriter;

static inline GlWriter *gl_state(const Emitter *e)
{
    return e->state;
}

static inline bool gl_is_essl100(const Emitter *e)
{
    return e->target->version == 100;
}

/* features.c */

/* Enables an extension if need be, or refuses. */
void gl_need(Emitter *e, GlNeed need);
bool gl_can_have(const Emitter *e, GlNeed need);
bool gl_is_at_least(const Emitter *e, uint32_t desktop, uint32_t es);
void gl_write_extensions(const Emitter *e, Text *out);

/* reserved.c */

bool gl_is_reserved(const Emitter *e, const char *name);

/* types.c */

const char *gl_numeric_name(Emitter *e, Numeric numeric);
const char *gl_type_name(Emitter *e, Id type);
Phrase gl_number(Emitter *e, Numeric numeric, uint64_t bits);
Phrase gl_zero(Emitter *e, Id type);
Phrase gl_reinterpret(Emitter *e, Phrase value, Numeric from, Numeric to);

/* Such as "[4][2]". */
const char *gl_array_sizes(Emitter *e, Id type);
const char *gl_declarator(Emitter *e, Id type, const char *name);
const char *gl_declaration(Emitter *e, Declared what, Id id, Id type, const char *name);

/* `family` is "sampler", "texture" or "image". */
const char *gl_image_type_name(Emitter *e, const uint32_t *image, const char *family, bool compares);

/* precision.c */

bool gl_is_relaxed(const Emitter *e, Id id);

/* A declarator, or a type, with the precision of what it declares. `id` may be NO_ID. */
const char *gl_with_precision(const Emitter *e, Id id, Id type, const char *declarator);

/* Notes the precision of an instruction. Returns an operand that has to be made `highp` for it, or NO_ID. */
Id gl_operand_to_raise(Emitter *e, Id id);

/* resources.c */

void gl_declare_resource(Emitter *e, Id variable);
void gl_define_addresses(Emitter *e);
void gl_write_resources(Emitter *e, Text *out);

/* An expression of a sampler type, or in Vulkan a texture if there is no sampler. */
const char *gl_sampler(Emitter *e, const Handles *handles, bool compares);

/* The same for an operation that takes either kind, which saves declaring another. */
const char *gl_any_sampler(Emitter *e, const Handles *handles);

/* ports.c */

void gl_declare_port(Emitter *e, Id variable);

/* Fills the variables that stand for attributes, and those that have initial values. */
void gl_load_port(Emitter *e, Id variable);
void gl_locate_port(Emitter *e, Lvalue *variable);
void gl_locate_port_part(Emitter *e, const Lvalue *whole, uint32_t member, Lvalue *part);

/* `qualifiers` has a comma and a space before each, and may be empty. */
const char *gl_layout(const Emitter *e, const char *qualifiers);

/* Those of streams and transform feedback, in that form. */
const char *gl_capture_layout(Emitter *e, const Leaf *port);

/* builtins.c */

void gl_locate_builtin(Emitter *e, SpvBuiltIn builtin, Lvalue *place);
void gl_locate_builtin_member(Emitter *e, SpvBuiltIn builtin, const Lvalue *block, Lvalue *member);

/* Such as "gl_in", for an array of blocks that holds the builtin; otherwise NULL. */
const char *gl_builtin_array(const Emitter *e, SpvBuiltIn builtin, Id variable);
void gl_redeclare_builtins(Emitter *e, Id variable);

/* modes.c */

void gl_write_modes(Emitter *e, Text *out);

/* operations.c, images.c and synchronization.c */

Phrase gl_operation(Emitter *e, Id id);
Phrase gl_worded(Emitter *e, Id id, uint32_t first, Wording wording);
void gl_remap_depth(Emitter *e);
Phrase gl_image_operation(Emitter *e, Id id);

/* The image, coordinate and sample of an OpImageTexelPointer, as arguments. */
const char *gl_texel_arguments(Emitter *e, Id pointer);
Phrase gl_atomic(Emitter *e, Id id);
void gl_barrier(Emitter *e, Id id);
Phrase gl_subgroup_operation(Emitter *e, Id id);

#endif
