/* The small notations in which glslc and glslang take their settings. */
#ifndef SPRY_SHARED_SETTINGS_H
#define SPRY_SHARED_SETTINGS_H

#include "shared/buffer.h"
#include "spry/spry.h"

/* A whole string of decimal digits, or of hexadecimal ones after "0x". */
bool parse_number(const char *text, uint32_t *number);

/* Whether C allows the text as a name. */
bool is_c_name(const char *text);

/* From a VK_API_VERSION value; 0 means 1.0. */
bool parse_vulkan_version(uint32_t version, spry_target *target);

typedef enum Profile { PROFILE_NONE, PROFILE_CORE, PROFILE_COMPATIBILITY, PROFILE_ES } Profile;

/* Such as "450", "450core" or "310es". */
bool parse_glsl_version(const char *text, unsigned *version, Profile *profile);

/* Whether the profile is the one that spry takes the version to have. */
bool is_usable_profile(unsigned version, Profile profile);

typedef enum LimitReading { LIMIT_END, LIMIT_READ, LIMIT_UNKNOWN_NAME, LIMIT_BAD_VALUE } LimitReading;

/* Reads the next "Name value" of a .conf file. `*index` is that of spry_default_limit.
 * After a mistake, `*cursor` is at the name. */
LimitReading read_limit(const char **cursor, size_t *index, int *value);

/* A .conf file with every limit, at its default unless one of the `count` changes names it. */
void add_limits(Buffer *out, const spry_limit *changes, size_t count);

#endif
