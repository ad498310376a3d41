#include "api/languages.h"

#include "glsl/glsl.h"
#include "hlsl/hlsl.h"
#include "wgsl/wgsl.h"

static const char language_names[][5] = {
    [SPRY_LANGUAGE_GLSL] = "GLSL", [SPRY_LANGUAGE_HLSL] = "HLSL", [SPRY_LANGUAGE_WGSL] = "WGSL"};

static const FrontEnd front_ends[COUNT_OF(language_names)] = {
    [SPRY_LANGUAGE_INFER] = {NULL},
#ifndef SPRY_WITHOUT_GLSL
    [SPRY_LANGUAGE_GLSL] = {glsl_compile, glsl_preprocess, glsl_compile_program, glsl_check_stages},
#endif
#ifndef SPRY_WITHOUT_HLSL
    [SPRY_LANGUAGE_HLSL] = {hlsl_compile, hlsl_preprocess},
#endif
#ifndef SPRY_WITHOUT_WGSL
    [SPRY_LANGUAGE_WGSL] = {wgsl_compile},
#endif
};

const FrontEnd *language_front_end(Context *cx, spry_language language)
{
    if (!front_ends[language].compile)
        fatal_at(cx, NO_LOC, E_OPTIONS, "this build of spry leaves out %s", language_names[language]);
    return &front_ends[language];
}

spry_limit spry_default_limit(size_t index)
{
#ifndef SPRY_WITHOUT_GLSL
    return glsl_default_limit(index);
#else
    (void)index;
    return (spry_limit){0};
#endif
}
