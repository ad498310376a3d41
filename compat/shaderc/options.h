/* What a shaderc_compile_options_t holds. */
#ifndef SPRY_SHADERC_OPTIONS_H
#define SPRY_SHADERC_OPTIONS_H

#include "shaderc/shaderc.h"
#include "shared/lists.h"
#include "shared/messages.h"

struct shaderc_compile_options {
    spry_options options;
    OptionLists lists;
    WarningPolicy warnings;
    const char *mistake; /* in a call that had no way to report it */

    shaderc_include_resolve_fn resolve_include;
    shaderc_include_result_release_fn release_include;
    void *include_user;
};

typedef struct ShaderKind {
    spry_stage stage;
    bool is_default;
} ShaderKind;

ShaderKind decode_shader_kind(shaderc_shader_kind kind);

#endif
