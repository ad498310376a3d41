#include "glsl/gate.h"

#include "base/text.h"
#include "glsl/tables/extensions.gen.h"

const NameIndex *const glsl_extension_names = &glsl_extensions_index;

enum { NEVER = UINT16_MAX, MAX_GATE_EXTENSIONS = 8, MAX_IMPLIED_EXTENSIONS = 12 };

typedef enum GateCondition {
    IF_VULKAN = BIT(0),
    UNLESS_VULKAN = BIT(1),
    IF_SPIRV = BIT(2),
    UNLESS_SPIRV = BIT(3),
    IF_COMPATIBILITY = BIT(4),
    UNTIL_REMOVED = BIT(5),       /* by ESSL 3.00, and by the core profile of GLSL 4.20 */
    ALSO_IF_SPIRV = BIT(6),       /* no condition: SPIR-V opens the gate in any version */
    ALSO_IN_GLSLANG_400 = BIT(7), /* nor this: from version 400, glslang asks for no extension */
} GateCondition;

typedef struct Versions {
    uint16_t desktop, es;
} Versions;

typedef struct GateRow {
    Versions since;
    uint8_t conditions;
    uint16_t extensions[MAX_GATE_EXTENSIONS];
} GateRow;

typedef struct ExtensionRow {
    Versions since;
    uint16_t implied[MAX_IMPLIED_EXTENSIONS];
} ExtensionRow;

#define GATE(name, desktop, es, conditions, ...) {{desktop, es}, conditions, {__VA_ARGS__}},
static const GateRow gate_rows[GATE_COUNT] = {
#include "glsl/gates.def"
};
#undef GATE

#define EXTENSION(name, desktop, es, ...) {{desktop, es}, {__VA_ARGS__}},
static const ExtensionRow extension_rows[EXTENSION_COUNT] = {
    {{NEVER, NEVER}, {NO_EXTENSION}},
#include "glsl/tables/extensions.def"
};
#undef EXTENSION

static uint32_t first_version(const Dialect *dialect, Versions since)
{
    return dialect->is_es ? since.es : since.desktop;
}

Extension extension_named(const Name *name)
{
    return (Extension)name_index_find(&glsl_extensions_index, name);
}

const char *extension_name(Extension extension)
{
    return name_index_spelling(&glsl_extensions_index, extension);
}

bool extension_applies(const Dialect *dialect, Extension extension)
{
    return dialect->version >= first_version(dialect, extension_rows[extension].since) &&
           extension_suits_target(dialect, extension);
}

void extension_set(Dialect *dialect, Extension extension, Behaviour behaviour)
{
    const uint16_t *implied = extension_rows[extension].implied;
    dialect->behaviours[extension] = (uint8_t)(extension_applies(dialect, extension) ? behaviour : BEHAVIOUR_DISABLE);
    for (uint32_t i = 0; i < MAX_IMPLIED_EXTENSIONS && implied[i]; i++)
        extension_set(dialect, implied[i], behaviour);
}

/* The end of a sentence about the first condition that fails, or NULL. */
static const char *unmet_condition(const Dialect *dialect, uint32_t conditions)
{
    if ((conditions & IF_VULKAN) && !dialect->is_vulkan)
        return "is available only when compiling for Vulkan";
    if ((conditions & UNLESS_VULKAN) && dialect->is_vulkan && !dialect->is_relaxed_vulkan)
        return "is not available in Vulkan";
    if ((conditions & IF_SPIRV) && !dialect->is_spirv)
        return "is available only when compiling to SPIR-V";
    if ((conditions & UNLESS_SPIRV) && dialect->is_spirv &&
        !((conditions & UNLESS_VULKAN) && dialect->is_relaxed_vulkan) &&
        !((conditions & UNTIL_REMOVED) && dialect->is_plain_opengl))
        return "is not available when compiling to SPIR-V";
    if ((conditions & IF_COMPATIBILITY) && !dialect->is_compatibility)
        return "is available only in the compatibility profile";
    if ((conditions & UNTIL_REMOVED) && dialect->is_es && dialect->version >= 300)
        return "was removed in version 300 es";
    if ((conditions & UNTIL_REMOVED) && !dialect->is_compatibility && dialect->version >= 420)
        return "was removed from the core profile in version 420";
    return NULL;
}

static bool is_open_by_version(const Dialect *dialect, const GateRow *row)
{
    if ((row->conditions & ALSO_IN_GLSLANG_400) && dialect->rules->has_unguarded_builtins && dialect->version >= 400)
        return true;
    return dialect->version >= first_version(dialect, row->since) ||
           ((row->conditions & ALSO_IF_SPIRV) && dialect->is_spirv);
}

/* The one that is on most firmly. */
static Extension opening_extension(const Dialect *dialect, const GateRow *row)
{
    Extension best = NO_EXTENSION;
    for (uint32_t i = 0; i < MAX_GATE_EXTENSIONS && row->extensions[i]; i++)
        if (dialect->behaviours[row->extensions[i]] > dialect->behaviours[best])
            best = row->extensions[i];
    return best;
}

void gate_forget_states(Context *cx, Dialect *dialect)
{
    if (!dialect->gate_states)
        dialect->gate_states = arena_allocate(&cx->arena, GATE_COUNT);
    memset(dialect->gate_states, GATE_IS_UNKNOWN, GATE_COUNT);
}

static GateState state_of(const Dialect *dialect, const GateRow *row)
{
    if (row->conditions && unmet_condition(dialect, row->conditions))
        return GATE_IS_CLOSED;
    if (is_open_by_version(dialect, row))
        return GATE_IS_OPEN;
    Behaviour behaviour = dialect->behaviours[opening_extension(dialect, row)];
    if (behaviour == BEHAVIOUR_ENABLE)
        return GATE_IS_OPEN;
    if (behaviour == BEHAVIOUR_WARN)
        return GATE_IS_OPEN_WITH_WARNING;
    return GATE_IS_CLOSED;
}

bool gate_check(const Dialect *dialect, Gate gate)
{
    dialect->gate_states[gate] = (uint8_t)state_of(dialect, &gate_rows[gate]);
    return dialect->gate_states[gate] != GATE_IS_CLOSED;
}

static Extension suggested_extension(const Dialect *dialect, const GateRow *row)
{
    for (uint32_t i = 0; i < MAX_GATE_EXTENSIONS && row->extensions[i]; i++)
        if (extension_applies(dialect, row->extensions[i]))
            return row->extensions[i];
    return NO_EXTENSION;
}

bool gate_is_in_reach(const Dialect *dialect, Gate gate)
{
    const GateRow *row = &gate_rows[gate];
    return !unmet_condition(dialect, row->conditions) &&
           (is_open_by_version(dialect, row) || suggested_extension(dialect, row));
}

bool gate_is_waived(const Dialect *dialect, Gate gate)
{
    return dialect->is_lenient && !gate_is_open(dialect, gate) && gate_is_in_reach(dialect, gate);
}

static void report_closed(Context *cx, const Dialect *dialect, const GateRow *row, Loc loc, const char *what)
{
    const char *condition = unmet_condition(dialect, row->conditions);
    uint32_t version = first_version(dialect, row->since);
    Extension extension = suggested_extension(dialect, row);

    Text message = {.cx = cx};
    text_printf(&message, strchr(what, ' ') ? "%s " : "'%s' ", what);
    if (condition || (version == NEVER && !extension)) {
        if (condition)
            text_add(&message, condition);
        else
            text_printf(&message, "is not available in this version of %s",
                        dialect->is_es ? "OpenGL ES" : "desktop GLSL");
    } else {
        text_add(&message, "needs ");
        if (version != NEVER)
            text_printf(&message, "'#version %u%s'%s", version, dialect->is_es ? " es" : "", extension ? " or " : "");
        if (extension)
            text_printf(&message, "'#extension %s : enable'", extension_name(extension));
    }
    error_at(cx, loc, E_UNAVAILABLE, "%s", text_string(&message));
    if (condition && dialect->version >= 130)
        glsl_hint_successor(cx, what);
    else if (!condition && extension && dialect->after_version)
        fix_between(cx, dialect->after_version, dialect->after_version,
                    format_text(cx, "#extension %s : enable\n", extension_name(extension)));
}

bool gate_require(Context *cx, const Dialect *dialect, Gate gate, Loc loc, const char *what)
{
    const GateRow *row = &gate_rows[gate];
    if (gate_is_waived(dialect, gate)) {
        warning_at(cx, loc, E_UNAVAILABLE, "%s needs the extension %s", what,
                   extension_name(suggested_extension(dialect, row)));
        return true;
    }
    if (!gate_is_open(dialect, gate)) {
        report_closed(cx, dialect, row, loc, what);
        return false;
    }
    if (dialect->gate_states[gate] == GATE_IS_OPEN_WITH_WARNING)
        warning_at(cx, loc, E_UNAVAILABLE, "%s uses the extension %s", what,
                   extension_name(opening_extension(dialect, row)));
    return true;
}
