#include "shared/settings.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static const char blanks[] = " \t\r\n";

bool parse_number(const char *text, uint32_t *number)
{
    bool is_hexadecimal = text && strncmp(text, "0x", 2) == 0;
    const char *digits = is_hexadecimal ? text + 2 : text;
    if (!digits || !*digits || digits[strspn(digits, is_hexadecimal ? "0123456789abcdefABCDEF" : "0123456789")])
        return false;
    unsigned long long value = strtoull(digits, NULL, is_hexadecimal ? 16 : 10);
    *number = (uint32_t)value;
    return value <= UINT32_MAX;
}

bool is_c_name(const char *text)
{
    static const char name_characters[] = "0123456789_ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    return *text && !text[strspn(text, name_characters)] && !strspn(text, "0123456789");
}

bool parse_vulkan_version(uint32_t version, spry_target *target)
{
    uint32_t major = version >> 22, minor = version >> 12 & 0x3FF;
    *target = (spry_target)(SPRY_TARGET_VULKAN_1_0 + minor);
    return !version || (major == 1 && *target <= SPRY_TARGET_VULKAN_1_4);
}

bool parse_glsl_version(const char *text, unsigned *version, Profile *profile)
{
    static const char versions[][4] = {"100", "110", "120", "130", "140", "150", "300", "310", "320",
                                       "330", "400", "410", "420", "430", "440", "450", "460"};
    static const char *const profiles[] = {"", "core", "compatibility", "es"};
    for (size_t v = 0; v < COUNT_OF(versions); v++) {
        for (size_t p = 0; p < COUNT_OF(profiles) && strncmp(text, versions[v], 3) == 0; p++) {
            if (strcmp(text + 3, profiles[p]) == 0) {
                *version = (unsigned)strtoul(versions[v], NULL, 10);
                *profile = (Profile)p;
                return true;
            }
        }
    }
    return false;
}

bool is_usable_profile(unsigned version, Profile profile)
{
    bool is_es = version == 100 || (version >= 300 && version <= 320);
    return profile == PROFILE_NONE || profile == (is_es ? PROFILE_ES : PROFILE_CORE);
}

static bool find_limit(const char *name, size_t length, size_t *index)
{
    const char *known;
    for (*index = 0; (known = spry_default_limit(*index).name) != NULL; ++*index)
        if (strncmp(known, name, length) == 0 && !known[length])
            return true;
    return false;
}

LimitReading read_limit(const char **cursor, size_t *index, int *value)
{
    *cursor += strspn(*cursor, blanks);
    size_t length = strcspn(*cursor, blanks);
    if (!length)
        return LIMIT_END;
    if (!find_limit(*cursor, length, index))
        return LIMIT_UNKNOWN_NAME;

    char *end;
    long long number = strtoll(*cursor + length, &end, 10);
    if (end == *cursor + length || strcspn(end, blanks) || number < INT_MIN || number > INT_MAX)
        return LIMIT_BAD_VALUE;
    *value = (int)number;
    *cursor = end;
    return LIMIT_READ;
}

void add_limits(Buffer *out, const spry_limit *changes, size_t count)
{
    for (size_t index = 0; spry_default_limit(index).name; index++) {
        spry_limit limit = spry_default_limit(index);
        for (size_t i = 0; i < count; i++)
            if (strcmp(changes[i].name, limit.name) == 0)
                limit = changes[i];
        buffer_printf(out, "%s %d\n", limit.name, limit.value);
    }
}
