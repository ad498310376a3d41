/* The names of stages and languages. */
#include "base/common.h"
#include "spry/spry.h"

static const struct {
    char extension[8], name[16];
    char profile[4]; /* how Direct3D abbreviates it */
} stage_names[] = {
    [SPRY_STAGE_VERTEX] = {"vert", "vertex", "vs"},
    [SPRY_STAGE_TESS_CONTROL] = {"tesc", "tesscontrol", "hs"},
    [SPRY_STAGE_TESS_EVALUATION] = {"tese", "tesseval", "ds"},
    [SPRY_STAGE_GEOMETRY] = {"geom", "geometry", "gs"},
    [SPRY_STAGE_FRAGMENT] = {"frag", "fragment", "ps"},
    [SPRY_STAGE_COMPUTE] = {"comp", "compute", "cs"},
    [SPRY_STAGE_TASK] = {"task", "task", "as"},
    [SPRY_STAGE_MESH] = {"mesh", "mesh", "ms"},
    [SPRY_STAGE_RAY_GENERATION] = {"rgen", "raygen"},
    [SPRY_STAGE_INTERSECTION] = {"rint", "intersect"},
    [SPRY_STAGE_ANY_HIT] = {"rahit", "anyhit"},
    [SPRY_STAGE_CLOSEST_HIT] = {"rchit", "closest"},
    [SPRY_STAGE_MISS] = {"rmiss", "miss"},
    [SPRY_STAGE_CALLABLE] = {"rcall", "callable"},
};

spry_stage spry_stage_from_name(const char *name)
{
    for (spry_stage stage = SPRY_STAGE_VERTEX; name && *name && stage < COUNT_OF(stage_names); stage++)
        if (strcmp(name, stage_names[stage].extension) == 0 || strcmp(name, stage_names[stage].name) == 0 ||
            strcmp(name, stage_names[stage].profile) == 0)
            return stage;
    return SPRY_STAGE_INFER;
}

/* Where SUFFIX starts in a path that ends with ".SUFFIX", in either case; otherwise 0. */
static size_t suffix_start(const char *path, size_t length, const char *suffix)
{
    size_t size = strlen(suffix);
    if (!size || length <= size || path[length - size - 1] != '.')
        return 0;
    for (size_t i = 0; i < size; i++)
        if (lower_case(path[length - size + i]) != suffix[i])
            return 0;
    return length - size;
}

static size_t hlsl_suffix_start(const char *path, size_t length)
{
    return MAX(suffix_start(path, length, "hlsl"), suffix_start(path, length, "hlsli"));
}

spry_language spry_language_from_path(const char *path)
{
    size_t length = path ? strlen(path) : 0;
    if (hlsl_suffix_start(path, length))
        return SPRY_LANGUAGE_HLSL;
    if (suffix_start(path, length, "spv"))
        return SPRY_LANGUAGE_SPIRV;
    return suffix_start(path, length, "wgsl") ? SPRY_LANGUAGE_WGSL : SPRY_LANGUAGE_GLSL;
}

spry_stage spry_stage_from_path(const char *path)
{
    size_t length = path ? strlen(path) : 0;
    size_t stem = MAX(suffix_start(path, length, "glsl"), hlsl_suffix_start(path, length));
    for (spry_stage stage = SPRY_STAGE_VERTEX; stage < COUNT_OF(stage_names); stage++)
        if (suffix_start(path, stem ? stem - 1 : length, stage_names[stage].extension) ||
            (stem && suffix_start(path, stem - 1, stage_names[stage].profile)))
            return stage;
    return SPRY_STAGE_INFER;
}

const char *spry_stage_extension(spry_stage stage)
{
    return (uint32_t)stage < COUNT_OF(stage_names) ? stage_names[stage].extension : "";
}
