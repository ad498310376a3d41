/* A program's life, and linking. */
#include "program.h"

static const spry_stage pipeline_order[] = {
    SPRY_STAGE_VERTEX,         SPRY_STAGE_TESS_CONTROL, SPRY_STAGE_TESS_EVALUATION, SPRY_STAGE_GEOMETRY,
    SPRY_STAGE_TASK,           SPRY_STAGE_MESH,         SPRY_STAGE_FRAGMENT,        SPRY_STAGE_COMPUTE,
    SPRY_STAGE_RAY_GENERATION, SPRY_STAGE_INTERSECTION, SPRY_STAGE_ANY_HIT,         SPRY_STAGE_CLOSEST_HIT,
    SPRY_STAGE_MISS,           SPRY_STAGE_CALLABLE,
};

static size_t count_shaders(const glslang_program_t *program)
{
    return ITEM_COUNT(program->shaders, glslang_shader_t *);
}

static glslang_shader_t *shader_at(const glslang_program_t *program, size_t index)
{
    return ((glslang_shader_t *const *)ITEMS(program->shaders))[index];
}

glslang_program_t *glslang_program_create(void)
{
    return calloc(1, sizeof(glslang_program_t));
}

static void unlink_program(glslang_program_t *program)
{
    for (size_t i = 0; i < STAGE_COUNT; i++) {
        spry_result_free(program->results[i]);
        program->results[i] = NULL;
        program->stages[i].first = NULL;
        program->stages[i].compiled = NULL;
    }
    buffer_free(&program->words);
    program->is_linked = program->is_mapped = false;
}

/* The shaders may be gone by now. */
void glslang_program_delete(glslang_program_t *program)
{
    if (!program)
        return;
    unlink_program(program);
    for (size_t i = 0; i < STAGE_COUNT; i++) {
        buffer_free(&program->stages[i].file_name);
        buffer_free(&program->stages[i].source_text);
    }
    if (program->reflection)
        query_free(program->reflection);
    free(program->reflection);
    buffer_free(&program->shaders);
    buffer_free(&program->log);
    buffer_free(&program->trees);
    buffer_free(&program->messages);
    free(program);
}

void glslang_program_add_shader(glslang_program_t *program, glslang_shader_t *shader)
{
    buffer_add_bytes(&program->shaders, &shader, sizeof(glslang_shader_t *));
}

size_t list_stages(const glslang_program_t *program, spry_shader *shaders[STAGE_COUNT])
{
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(pipeline_order); i++)
        if (program->stages[pipeline_order[i]].compiled)
            shaders[count++] = program->stages[pipeline_order[i]].compiled->result->shader;
    return count;
}

bool require_linked(glslang_program_t *program)
{
    if (!program->is_linked)
        buffer_add(&program->log, "ERROR: the program is not linked\n");
    return program->is_linked;
}

/* Parsing has given the warnings already. */
static bool log_errors(glslang_program_t *program, const spry_result *result, GlslangStyle style)
{
    style.hides_warnings = true;
    return log_result(result, style, &program->log);
}

static bool is_of_stage(const glslang_shader_t *shader, spry_stage stage)
{
    return stage == SPRY_STAGE_INFER || shader->options.stage == stage;
}

static size_t count_of_stage(const glslang_program_t *program, spry_stage stage)
{
    size_t count = 0;
    for (size_t i = 0; i < count_shaders(program); i++)
        count += is_of_stage(shader_at(program, i), stage);
    return count;
}

/* Each shader has a preamble and includes of its own, so several go in already preprocessed. */
const spry_result *compile_together(glslang_program_t *program, spry_stage stage, spry_options options, Buffer *log)
{
    size_t count = count_of_stage(program, stage);
    if (count == 1)
        return spry_compile(&program->stages[stage].first->source, &options);

    Buffer units = {0};
    for (size_t i = 0; i < count_shaders(program); i++) {
        glslang_shader_t *shader = shader_at(program, i);
        if (is_of_stage(shader, stage) && preprocess_shader(shader, log)) {
            spry_unit unit = {{shader->source.name, shader->preprocessed}, shader->options.stage};
            ADD_ITEM(units, unit);
        }
    }
    options.preamble = NULL;
    const spry_result *result = ITEM_COUNT(units, spry_unit) == count ? spry_link(ITEMS(units), count, &options) : NULL;
    buffer_free(&units);
    return result;
}

/* Takes a stage, or SPRY_STAGE_INFER for all. */
static bool compile_again(glslang_program_t *program, glslang_shader_t *first, spry_stage stage)
{
    const spry_result *result = program->results[stage] =
        compile_together(program, stage, compiling_options(first), &program->log);
    if (!result || !log_errors(program, result, (GlslangStyle){"", .shows_columns = first->style.shows_columns}))
        return false;
    for (; result; result = result->next) {
        Stage *linked = &program->stages[result->stage];
        linked->together = (Compiled){result};
        linked->compiled = &linked->together;
    }
    return true;
}

/* These two of linking's messages act as the source is read. */
static bool has_late_messages(const glslang_shader_t *shader, int messages)
{
    return ((messages & GLSLANG_MSG_KEEP_UNCALLED_BIT) && !shader->compiled.keeps_uncalled) ||
           ((messages & GLSLANG_MSG_AST_BIT) && !shader->compiled.result->tree);
}

static bool link_stage(glslang_program_t *program, Stage *stage, int messages)
{
    glslang_shader_t *first = stage->first;
    if (count_of_stage(program, first->options.stage) > 1 || has_late_messages(first, messages))
        return compile_again(program, first, first->options.stage);
    stage->compiled = &first->compiled;
    return log_errors(program, first->compiled.result, first->style);
}

static bool match_stages(glslang_program_t *program, glslang_shader_t *first)
{
    spry_shader *shaders[STAGE_COUNT];
    size_t count = list_stages(program, shaders);
    if (count == 1)
        return true;
    const spry_result *result = spry_match(shaders, count, &first->options);
    bool agree = log_errors(program, result, first->style);
    spry_result_free(result);
    return agree;
}

static bool link_stages(glslang_program_t *program, int messages)
{
    glslang_shader_t *first = shader_at(program, 0);
    bool is_all_glsl = true;
    for (size_t i = 0; i < count_shaders(program); i++)
        is_all_glsl = is_all_glsl && shader_at(program, i)->options.language == SPRY_LANGUAGE_GLSL;

    /* Every stage gets the same block of loose uniforms, so none can be compiled without the others. */
    if (is_all_glsl && first->options.glsl.relaxed_vulkan && count_shaders(program) > 1)
        return compile_again(program, first, SPRY_STAGE_INFER);

    bool are_linked = true;
    for (Stage *stage = program->stages; stage < program->stages + STAGE_COUNT; stage++)
        if (stage->first && !link_stage(program, stage, messages))
            are_linked = false;
    return are_linked && (!is_all_glsl || match_stages(program, first));
}

static bool gather_stages(glslang_program_t *program, int messages)
{
    if (program->shaders.has_failed) {
        buffer_add(&program->log, "ERROR: out of memory\n");
        return false;
    }
    for (size_t i = 0; i < count_shaders(program); i++) {
        glslang_shader_t *shader = shader_at(program, i);
        if (!shader->is_parsed) {
            buffer_add(&program->log, "ERROR: Linking: a shader has not been parsed\n");
            return false;
        }
        if (!check_settings(shader, &program->log))
            return false;
        apply_messages(shader, messages);
        if (!program->stages[shader->options.stage].first)
            program->stages[shader->options.stage].first = shader;
    }
    return true;
}

int glslang_program_link(glslang_program_t *program, int messages)
{
    unlink_program(program);
    program->is_linked =
        gather_stages(program, messages) && (!count_shaders(program) || link_stages(program, messages));
    for (size_t i = 0; i < COUNT_OF(pipeline_order) && program->is_linked && (messages & GLSLANG_MSG_AST_BIT); i++)
        if (program->stages[pipeline_order[i]].compiled)
            buffer_add(&program->trees, program->stages[pipeline_order[i]].compiled->result->tree);
    return program->is_linked;
}

const char *glslang_program_get_info_log(glslang_program_t *program)
{
    return buffer_text(&program->log);
}

const char *glslang_program_get_info_debug_log(glslang_program_t *program)
{
    return buffer_text(&program->trees);
}
