/* glslang_resource_t, which is a row of ints and then a row of bools in the order of spry_default_limit. */
#include <stdatomic.h>
#include <string.h>

#include "glslang/Public/resource_limits_c.h"
#include "shader.h"
#include "shared/settings.h"

enum {
    INT_LIMITS = offsetof(glslang_resource_t, limits) / sizeof(int),
    ALL_LIMITS = INT_LIMITS + sizeof(glslang_limits_t) / sizeof(bool)
};

static int get_limit(const glslang_resource_t *resource, size_t index)
{
    if (index >= INT_LIMITS)
        return ((const unsigned char *)&resource->limits)[index - INT_LIMITS];
    int value;
    memcpy(&value, (const char *)resource + index * sizeof value, sizeof value);
    return value;
}

static void set_limit(glslang_resource_t *resource, size_t index, int value)
{
    if (index < INT_LIMITS)
        memcpy((char *)resource + index * sizeof value, &value, sizeof value);
    else if (index < ALL_LIMITS)
        ((unsigned char *)&resource->limits)[index - INT_LIMITS] = value != 0;
}

void apply_limits(glslang_shader_t *shader, const glslang_resource_t *resource)
{
    shader->lists.limits.length = 0;
    for (size_t i = 0; resource && i < ALL_LIMITS; i++)
        if (get_limit(resource, i) != spry_default_limit(i).value)
            lists_add_limit(&shader->lists, i, get_limit(resource, i));
}

const glslang_resource_t *glslang_default_resource(void)
{
    static glslang_resource_t defaults;
    static atomic_bool is_claimed, is_ready;
    if (!atomic_exchange(&is_claimed, true)) {
        for (size_t i = 0; i < ALL_LIMITS; i++)
            set_limit(&defaults, i, spry_default_limit(i).value);
        is_ready = true;
    }
    while (!is_ready)
        continue; /* another thread is filling it in */
    return &defaults;
}

const char *glslang_default_resource_string(void)
{
    Buffer text = {0};
    add_limits(&text, NULL, 0);
    return text.bytes;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the signature is glslang's */
void glslang_decode_resource_limits(glslang_resource_t *resource, char *config)
{
    const char *cursor = config;
    size_t index;
    int value;
    while (read_limit(&cursor, &index, &value) == LIMIT_READ)
        set_limit(resource, index, value);
}

glslang_resource_t *glslang_resource(void)
{
    static glslang_resource_t callers_own;
    return &callers_own;
}
