#include <spirv_cross/spirv_cross_c.h>
#include <string.h>

#include "compilers.h"

static const char *translate(spvc_context context, const Shader *shader)
{
    spvc_parsed_ir module;
    spvc_compiler compiler;
    spvc_compiler_options options;
    const char *text;
    if (spvc_context_parse_spirv(context, (const void *)shader->text, shader->length / sizeof(SpvId), &module) ||
        spvc_context_create_compiler(context, SPVC_BACKEND_GLSL, module, SPVC_CAPTURE_MODE_TAKE_OWNERSHIP, &compiler) ||
        spvc_compiler_create_compiler_options(compiler, &options))
        return NULL;
    spvc_compiler_options_set_uint(options, SPVC_COMPILER_OPTION_GLSL_VERSION, 460);
    spvc_compiler_options_set_bool(options, SPVC_COMPILER_OPTION_GLSL_ES, SPVC_FALSE);
    spvc_compiler_options_set_bool(options, SPVC_COMPILER_OPTION_GLSL_VULKAN_SEMANTICS, SPVC_TRUE);
    return spvc_compiler_install_compiler_options(compiler, options) || spvc_compiler_compile(compiler, &text) ? NULL
                                                                                                               : text;
}

size_t write_glsl_with_spirv_cross(const Shader *shader, bool optimizes)
{
    (void)optimizes;
    spvc_context context;
    if (spvc_context_create(&context))
        return 0;
    const char *text = translate(context, shader);
    size_t length = text ? strlen(text) : 0;
    spvc_context_destroy(context);
    return length;
}
