/* The flags of DXC's that each set one of HLSL's options. `spry` takes them too. */
#ifndef SPRY_DXC_HLSL_FLAGS_H
#define SPRY_DXC_HLSL_FLAGS_H

#include "shared/lists.h"
#include "shared/option_table.h"

/* The tables act on any settings that start as these do. */
typedef struct HlslSettings {
    spry_options options;
    OptionLists lists;
} HlslSettings;

#define STARTS_AS_HLSL_SETTINGS(Settings)                                                                              \
    _Static_assert(offsetof(Settings, options) == 0 && offsetof(Settings, lists) == offsetof(HlslSettings, lists),     \
                   "the tables of HLSL's flags hold offsets")

extern const Option hlsl_language_flags[], hlsl_layout_flags[], hlsl_binding_flags[], hlsl_interface_flags[];

/* clang-format off */
#define HLSL_FLAG_GROUPS \
    {"HLSL's language and code", hlsl_language_flags}, {"HLSL's buffers and images", hlsl_layout_flags}, \
    {"HLSL's bindings", hlsl_binding_flags}, {"HLSL's inputs and outputs", hlsl_interface_flags}
/* clang-format on */

/* Such as "6_5" or "6.5". Also takes the models before 6.0. */
bool parse_shader_model(const char *text, spry_shader_model *model);

#endif
