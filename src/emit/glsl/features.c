/* Which version or extension has each feature. */
#include "emit/glsl/writer.h"

typedef struct GlFeature {
    const char *what;
    uint16_t desktop;
    const char *desktop_extension;
    uint16_t es;
    const char *es_extension;
    uint16_t es_for_extension;
    const char *vulkan_extension;
} GlFeature;

static const GlFeature gl_features[] = {
    {""},
#define GL(name, ...) {__VA_ARGS__},
#define BOTH(name, what, desktop, es, vulkan) {what, 0, desktop, 0, es, 300, vulkan},
#define SUBGROUP(name, part)                                                                                           \
    {"subgroup operations",          0,   "GL_KHR_shader_subgroup_" part, 0,                                           \
     "GL_KHR_shader_subgroup_" part, 310, "GL_KHR_shader_subgroup_" part},
#define VULKAN(name, what, extension) {what, .vulkan_extension = (extension)},
#include "emit/glsl/features.def"
#undef GL
#undef BOTH
#undef SUBGROUP
#undef VULKAN
};

bool gl_is_at_least(const Emitter *e, uint32_t desktop, uint32_t es)
{
    uint32_t least = e->target->is_es ? es : desktop;
    return least && e->target->version >= least;
}

static bool is_core_feature(const Emitter *e, const GlFeature *feature)
{
    return e->target->is_vulkan ? !feature->vulkan_extension : gl_is_at_least(e, feature->desktop, feature->es);
}

static const char *extension_for_feature(const Emitter *e, const GlFeature *feature)
{
    if (e->target->is_vulkan)
        return feature->vulkan_extension;
    if (e->target->is_es)
        return e->target->version >= feature->es_for_extension ? feature->es_extension : NULL;
    return feature->desktop_extension;
}

bool gl_can_have(const Emitter *e, GlNeed need)
{
    return is_core_feature(e, &gl_features[need]) || extension_for_feature(e, &gl_features[need]);
}

void gl_need(Emitter *e, GlNeed need)
{
    if (need && !gl_can_have(e, need))
        emit_refuse(e, gl_features[need].what);
    gl_state(e)->needs[need] = true;
}

void gl_write_extensions(const Emitter *e, Text *out)
{
    for (GlNeed need = GL_NOTHING + 1; need < GL_NEED_COUNT; need++) {
        if (!gl_state(e)->needs[need] || is_core_feature(e, &gl_features[need]))
            continue;
        const char *line = emit_format(e, "#extension %s : require\n", extension_for_feature(e, &gl_features[need]));
        if (!strstr(text_string(out), line))
            text_add(out, line);
    }
}
