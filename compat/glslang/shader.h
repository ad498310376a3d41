/* What a glslang_shader_t holds. glslang's steps build on each other; here each one runs spry on the source again. */
#ifndef SPRY_GLSLANG_SHADER_H
#define SPRY_GLSLANG_SHADER_H

#include "glslang/Include/glslang_c_interface.h"
#include "shared/lists.h"
#include "shared/messages.h"
#include "shared/paths.h"

struct glslang_shader_s {
    const char *code;
    spry_options options;
    OptionLists lists;
    GlslangStyle style;
    const char *mistake; /* in a call that had no way to report it */

    glsl_include_callbacks_t callbacks;
    void *callbacks_user;
    IncludeSearch search; /* among the files, if there are no callbacks */
    Buffer includes;      /* an array of the answers, so that each is sought once */

    const char *preprocessed; /* NULL until it is made or given */
    const char *tree;
    Buffer log;
    bool is_parsed;
    bool is_mapped; /* shifts and placements wait for glslang_program_map_io */
};

/* SPRY_STAGE_INFER if there is no such stage. */
spry_stage decode_stage(glslang_stage_t stage);

/* `messages` has bits of glslang_messages_t. */
void apply_messages(glslang_shader_t *shader, int messages);

/* Adds to the shader's lists those limits that are not the defaults. */
void apply_limits(glslang_shader_t *shader, const glslang_resource_t *resource);

/* Runs spry with the shader's lists and includes, and adds what it says to `log`. NULL on failure. */
const spry_result *run_spry(glslang_shader_t *shader, const spry_unit *units, size_t count, spry_options options,
                            Buffer *log);

/* Makes `preprocessed`, if it is still NULL. */
bool preprocess_shader(glslang_shader_t *shader, Buffer *log);

/* A spry_include_fn, whose `user` is a shader. */
bool include_for_shader(void *user, const spry_include_request *request, spry_source *found);

#endif
