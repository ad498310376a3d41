/* What is available to a shader, given its version, profile, client and extensions. */
#ifndef SPRY_GLSL_GATE_H
#define SPRY_GLSL_GATE_H

#include "base/context.h"
#include "glsl/rules.h"

#define EXTENSION(name, ...) name,
typedef enum Extension {
    NO_EXTENSION,
#include "glsl/tables/extensions.def"
    EXTENSION_COUNT
} Extension;
#undef EXTENSION

#define GATE(name, ...) GATE_##name,
typedef enum Gate {
#include "glsl/gates.def"
    GATE_COUNT
} Gate;
#undef GATE

typedef enum Behaviour { BEHAVIOUR_DISABLE, BEHAVIOUR_WARN, BEHAVIOUR_ENABLE } Behaviour;

typedef enum GateState { GATE_IS_UNKNOWN, GATE_IS_CLOSED, GATE_IS_OPEN_WITH_WARNING, GATE_IS_OPEN } GateState;

typedef struct Dialect {
    uint32_t version;
    bool is_es;
    bool is_compatibility; /* the profile that keeps what later versions removed */
    bool is_vulkan, is_spirv;
    bool is_relaxed_vulkan; /* it takes what OpenGL has and Vulkan lacks; see interface/relaxed.c */
    bool is_plain_opengl;   /* it makes SPIR-V of any version, and of the functions that later versions removed */
    const GlslRules *rules;
    bool is_lenient;   /* using an extension that was not asked for is only a warning */
    Loc after_version; /* the next line, where an `#extension` can go; NO_LOC if there is none */
    uint8_t behaviours[EXTENSION_COUNT];
    uint8_t *gate_states; /* a GateState for each gate, worked out on first use */
} Dialect;

/* Call this after any change to the dialect. */
void gate_forget_states(Context *cx, Dialect *dialect);
bool gate_check(const Dialect *dialect, Gate gate);

static inline bool gate_is_open(const Dialect *dialect, Gate gate)
{
    GateState state = dialect->gate_states[gate];
    return state == GATE_IS_UNKNOWN ? gate_check(dialect, gate) : state != GATE_IS_CLOSED;
}

/* Whether it is open, or an extension could open it. */
bool gate_is_in_reach(const Dialect *dialect, Gate gate);

/* Whether the gate is closed, but a lenient dialect lets a shader through it with a warning. */
bool gate_is_waived(const Dialect *dialect, Gate gate);

/* Reports the use of `what` behind a closed gate, saying what would open it; warns if an extension asked for that. */
bool gate_require(Context *cx, const Dialect *dialect, Gate gate, Loc loc, const char *what);

/* check/hints.c: says what has taken the place of a word of early GLSL, if it is one. */
void glsl_hint_successor(Context *cx, const char *word);

extern const NameIndex *const glsl_extension_names;

/* NO_EXTENSION if there is none of that name. */
Extension extension_named(const Name *name);
const char *extension_name(Extension extension);

static inline bool extension_suits_target(const Dialect *dialect, Extension extension)
{
    return extension != GL_ARB_bindless_texture || !dialect->is_spirv;
}

/* Whether the extension exists for the dialect's profile and version. */
bool extension_applies(const Dialect *dialect, Extension extension);

/* Also sets the extensions that this one implies. */
void extension_set(Dialect *dialect, Extension extension, Behaviour behaviour);

#endif
