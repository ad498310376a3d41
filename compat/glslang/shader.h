/* What a glslang_shader_t holds. Parsing compiles it whole, and keeps it for the program's steps. */
#ifndef SPRY_GLSLANG_SHADER_H
#define SPRY_GLSLANG_SHADER_H

#include "glslang/Include/spry_c_interface.h"
#include "shared/lists.h"
#include "shared/messages.h"
#include "shared/paths.h"

/* One stage, as it was compiled with glslang's default options for SPIR-V. Its module is often the one wanted. */
typedef struct Compiled {
    const spry_result *result;
    bool keeps_uncalled;
    bool is_stale; /* its places or its options have changed since */
} Compiled;

struct glslang_shader_s {
    spry_source source;
    Buffer strings; /* an array of SourceString, if the source was given as several */
    spry_options options;
    OptionLists lists;
    Buffer uniform_locations; /* an array */
    GlslangStyle style;
    const char *mistake; /* in a call that had no way to report it */

    glsl_include_callbacks_t callbacks;
    void *callbacks_user;
    IncludeSearch search; /* among the files, if there are no callbacks */
    Buffer includes;      /* an array of the answers, in order */
    size_t next_include;  /* how many of those this pass over the source has had */

    const char *preprocessed; /* NULL until it is made or given */
    const char *tree;
    Buffer log;
    bool is_parsed;
    Compiled compiled; /* if it is parsed; its errors, if it has any, are for linking to report */
};

/* SPRY_STAGE_INFER if there is no such stage. */
spry_stage decode_stage(glslang_stage_t stage);

/* `messages` has bits of glslang_messages_t. */
void apply_messages(glslang_shader_t *shader, int messages);

/* Adds to the shader's lists those limits that are not the defaults. */
void apply_limits(glslang_shader_t *shader, const glslang_resource_t *resource);

/* For a new pass, with its lists and includes. The shifts and placements are left out, since they wait for mapping. */
spry_options shader_options(glslang_shader_t *shader);

/* Those that make a Compiled. */
spry_options compiling_options(glslang_shader_t *shader);

/* Adds to `log` why the shader's settings cannot be used, if they cannot. */
bool check_settings(const glslang_shader_t *shader, Buffer *log);

/* Adds to `log` what the result says. Returns whether it succeeded. */
bool log_result(const spry_result *result, GlslangStyle style, Buffer *log);

/* Makes `preprocessed`, if it is still NULL. */
bool preprocess_shader(glslang_shader_t *shader, Buffer *log);

/* A spry_include_fn, whose `user` is a shader. */
bool include_for_shader(void *user, const spry_include_request *request, spry_source *found);

#endif
