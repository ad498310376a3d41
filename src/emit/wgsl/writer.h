/* The parts of the writer of WGSL. */
#ifndef SPRY_EMIT_WGSL_WRITER_H
#define SPRY_EMIT_WGSL_WRITER_H

#include "emit/emitter.h"

typedef enum WebDirective {
    WEB_NO_DIRECTIVE,
    WEB_F16,
    WEB_SUBGROUPS,
    WEB_CLIP_DISTANCES,
    WEB_DUAL_SOURCE,
    WEB_PRIMITIVE_INDEX,
    WEB_ANY_DERIVATIVES,
    WEB_ANY_SUBGROUPS,
    WEB_DIRECTIVE_COUNT
} WebDirective;

typedef struct WebResource {
    uint32_t index; /* in the reflection */
    bool is_added;  /* the input has no binding for it */
    const char *declaration;
} WebResource;

typedef struct WebWriter {
    bool directives[WEB_DIRECTIVE_COUNT];
    Text overrides, globals;
    ARRAY(WebResource) resources;
    Leaves builtins;    /* those that have been mentioned; each is a private variable */
    Map atomics;        /* by structure and member, or by variable: whether its scalars are atomic */
    Map atomic_types;   /* by structure: the name of its form in memory, if that has atomics */
    Map samplers;       /* by variable and whether it compares: the name */
    bool has_own_pixel; /* an input attachment needs the position of the fragment, and the shader has none */
} WebWriter;

static inline WebWriter *web_state(const Emitter *e)
{
    return e->state;
}

static inline void web_enable(const Emitter *e, WebDirective directive)
{
    web_state(e)->directives[directive] = true;
}

/* reserved.c */

bool web_is_reserved(const Emitter *e, const char *name);

/* types.c */

const char *web_numeric_name(Emitter *e, Numeric numeric);
const char *web_type_name(Emitter *e, Id type);
const char *web_declaration(Emitter *e, Declared what, Id id, Id type, const char *name);
Phrase web_number(Emitter *e, Numeric numeric, uint64_t bits);
Phrase web_zero(Emitter *e, Id type);
Phrase web_reinterpret(Emitter *e, Phrase value, Numeric from, Numeric to);

/* Finds the memory that has to be declared atomic. */
void web_find_atomics(Emitter *e);

/* `owner` is a structure, or with NO_MEMBER a variable. */
bool web_is_atomic(const Emitter *e, Id owner, uint32_t member);
bool web_holds_atomics(Emitter *e, Id type);

/* The type that a buffer or shared variable is declared with. */
const char *web_stored_type(Emitter *e, Id variable);

/* resources.c */

void web_declare_resource(Emitter *e, Id variable);
bool web_is_depth_texture(const Emitter *e, Id variable);
const char *web_sampler(Emitter *e, const Handles *handles, bool compares);
void web_write_resources(Emitter *e, Text *out);

/* entry_point.c */

void web_declare_port(Emitter *e, Id variable);

/* Makes a place that is a builtin the private variable that stands for it. `structure` may be NO_ID. */
void web_locate_builtin(Emitter *e, Id structure, uint32_t member, Lvalue *place);
const char *web_pixel_position(Emitter *e);
void web_write_entry_point(Emitter *e, Text *out);

/* constants.c */

/* An operand that must not be a constant expression, or NO_ID. */
Id web_risky_constant(Emitter *e, Id id);

/* operations.c, functions.c and images.c */

Phrase web_operation(Emitter *e, Id id);
Phrase web_worded(Emitter *e, Id id, uint32_t first, Wording wording);
Phrase web_standard_function(Emitter *e, Id id);
Phrase web_image_operation(Emitter *e, Id id);

#endif
