/* Linking shaders, and generating their modules. */
#include <stdio.h>
#include <string.h>

#include "shader.h"
#include "shared/presets.h"

typedef struct Stage {
    Buffer file_name, source_text;
    const spry_result *result; /* linking leaves a module with the default options, which is often the one wanted */
    bool has_default_options;
} Stage;

struct glslang_program_s {
    Buffer shaders; /* an array of pointers */
    Stage stages[SPRY_STAGE_CALLABLE + 1];
    const spry_result *generated;
    Buffer log, trees, messages;
    bool is_linked;
};

struct glslang_mapper_s {
    char unused;
};

struct glslang_resolver_s {
    char unused;
};

static size_t count_shaders(const glslang_program_t *program)
{
    return program->shaders.length / sizeof(glslang_shader_t *);
}

static glslang_shader_t *shader_at(const glslang_program_t *program, size_t index)
{
    return ((glslang_shader_t *const *)(const void *)program->shaders.bytes)[index];
}

/* Its options are those of the whole stage. NULL if the program lacks the stage. */
static glslang_shader_t *first_of_stage(const glslang_program_t *program, spry_stage stage)
{
    for (size_t i = 0; i < count_shaders(program); i++)
        if (shader_at(program, i)->options.stage == stage)
            return shader_at(program, i);
    return NULL;
}

glslang_program_t *glslang_program_create(void)
{
    return calloc(1, sizeof(glslang_program_t));
}

void glslang_program_delete(glslang_program_t *program)
{
    if (!program)
        return;
    for (size_t i = 0; i < COUNT_OF(program->stages); i++) {
        buffer_free(&program->stages[i].file_name);
        buffer_free(&program->stages[i].source_text);
        spry_result_free(program->stages[i].result);
    }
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

/* Links the shaders of a stage, or all of them for SPRY_STAGE_INFER. Each has a preamble and includes of its own, so
 * several go in already preprocessed. NULL on failure. */
static const spry_result *link_shaders(glslang_program_t *program, glslang_shader_t *first, spry_stage stage,
                                       spry_options options, Buffer *log)
{
    size_t count = 0;
    for (size_t i = 0; i < count_shaders(program); i++)
        count += !stage || shader_at(program, i)->options.stage == stage;
    const char *name = program->stages[stage].file_name.bytes;
    if (count <= 1)
        return run_spry(first, &(spry_unit){{name, first->code}}, 1, options, log);

    spry_unit *units = calloc(count, sizeof *units);
    size_t ready = 0;
    for (size_t i = 0; units && i < count_shaders(program); i++) {
        glslang_shader_t *shader = shader_at(program, i);
        if ((!stage || shader->options.stage == stage) && preprocess_shader(shader, log))
            units[ready++] = (spry_unit){{name, shader->preprocessed}, shader->options.stage};
    }
    options.preamble = NULL;
    const spry_result *result = ready == count ? run_spry(first, units, count, options, log) : NULL;
    free(units);
    return result;
}

static bool link_stage(glslang_program_t *program, glslang_shader_t *first)
{
    spry_options options = first->options;
    bool has_module = options.target != SPRY_TARGET_NONE;
    settle_as_glslang(&options, true);
    options.output = has_module ? SPRY_OUTPUT_SPIRV : SPRY_OUTPUT_LINK_CHECK;
    Stage *stage = &program->stages[options.stage];
    spry_result_free(stage->result);
    stage->result = link_shaders(program, first, options.stage, options, &program->log);
    stage->has_default_options = has_module;
    if (stage->result && stage->result->tree)
        buffer_add(&program->trees, stage->result->tree);
    return stage->result != NULL;
}

static bool check_stages_agree(glslang_program_t *program)
{
    glslang_shader_t *first = shader_at(program, 0);
    spry_options options = first->options;
    options.stage = SPRY_STAGE_INFER;
    options.output = SPRY_OUTPUT_LINK_CHECK;
    const spry_result *result = link_shaders(program, first, SPRY_STAGE_INFER, options, &program->log);
    bool agree = result != NULL;
    spry_result_free(result);
    return agree;
}

int glslang_program_link(glslang_program_t *program, int messages)
{
    size_t stage_count = 0;
    program->generated = NULL;
    bool is_all_glsl = true;
    program->is_linked = !program->shaders.has_failed;
    for (size_t i = 0; i < count_shaders(program) && program->is_linked; i++) {
        glslang_shader_t *shader = shader_at(program, i);
        apply_messages(shader, messages);
        is_all_glsl = is_all_glsl && shader->options.language == SPRY_LANGUAGE_GLSL;
        if (!shader->is_parsed) {
            buffer_add(&program->log, "ERROR: Linking: a shader has not been parsed\n");
            program->is_linked = false;
        } else if (shader == first_of_stage(program, shader->options.stage)) {
            program->is_linked = link_stage(program, shader);
            stage_count++;
        }
    }
    if (program->is_linked && stage_count > 1 && is_all_glsl)
        program->is_linked = check_stages_agree(program);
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

/* Generating */

void glslang_program_set_source_file(glslang_program_t *program, glslang_stage_t stage, const char *file)
{
    Buffer *file_name = &program->stages[decode_stage(stage)].file_name;
    buffer_free(file_name);
    buffer_add(file_name, file);
}

void glslang_program_add_source_text(glslang_program_t *program, glslang_stage_t stage, const char *text, size_t length)
{
    buffer_add_bytes(&program->stages[decode_stage(stage)].source_text, text, length);
}

static spry_debug_info choose_debug_info(const glslang_spv_options_t *wanted)
{
    if (wanted->strip_debug_info)
        return SPRY_DEBUG_STRIPPED;
    if (wanted->emit_nonsemantic_shader_debug_info)
        return wanted->emit_nonsemantic_shader_debug_source ? SPRY_DEBUG_FULL_SOURCE : SPRY_DEBUG_FULL;
    return wanted->generate_debug_info ? SPRY_DEBUG_LINES : SPRY_DEBUG_NAMES;
}

static spry_optimization choose_optimization(const glslang_spv_options_t *wanted)
{
    if (wanted->optimize_size)
        return SPRY_OPTIMIZE_SIZE;
    return wanted->optimize_performance ? SPRY_OPTIMIZE_PERFORMANCE : SPRY_OPTIMIZE_NONE;
}

static const spry_result *generate(glslang_program_t *program, glslang_shader_t *first,
                                   const glslang_spv_options_t *wanted)
{
    spry_options options = first->options;
    options.debug_info = choose_debug_info(wanted);
    options.optimization = choose_optimization(wanted);
    settle_as_glslang(&options, wanted->disable_optimizer);
    bool has_default_options = options.debug_info == SPRY_DEBUG_NAMES && options.optimization == SPRY_OPTIMIZE_NONE;
    Stage *stage = &program->stages[options.stage];
    options.debug_text = stage->source_text.bytes;
    if (!has_default_options || !stage->has_default_options) {
        spry_result_free(stage->result);
        stage->result = link_shaders(program, first, options.stage, options, &program->messages);
        stage->has_default_options = has_default_options && stage->result;
    }
    return stage->result;
}

static void print_listing(const spry_result *module)
{
    const spry_result *listing = spry_disassemble(module->words, module->word_count * sizeof *module->words, NULL);
    if (listing->text)
        fputs(listing->text, stdout);
    spry_result_free(listing);
}

void glslang_program_SPIRV_generate_with_options(glslang_program_t *program, glslang_stage_t stage,
                                                 glslang_spv_options_t *options)
{
    glslang_spv_options_t wanted = {.disable_optimizer = true};
    if (options) /* an older header's structure ends sooner */
        memcpy(&wanted, options, offsetof(glslang_spv_options_t, optimize_allow_expanded_id_bound));

    glslang_shader_t *first = program->is_linked ? first_of_stage(program, decode_stage(stage)) : NULL;
    buffer_free(&program->messages);
    if (!first)
        buffer_add(&program->messages, "ERROR: the program has no such stage, or is not linked\n");
    else if (wanted.compile_only)
        buffer_add(&program->messages, "ERROR: compiling without linking is not supported\n");
    program->generated = first && !wanted.compile_only ? generate(program, first, &wanted) : NULL;
    if (program->generated && wanted.disassemble)
        print_listing(program->generated);
}

void glslang_program_SPIRV_generate(glslang_program_t *program, glslang_stage_t stage)
{
    glslang_program_SPIRV_generate_with_options(program, stage, NULL);
}

size_t glslang_program_SPIRV_get_size(glslang_program_t *program)
{
    return program->generated ? program->generated->word_count : 0;
}

void glslang_program_SPIRV_get(glslang_program_t *program, unsigned *words)
{
    if (program->generated)
        memcpy(words, program->generated->words, program->generated->word_count * sizeof *words);
}

unsigned *glslang_program_SPIRV_get_ptr(glslang_program_t *program)
{
    return program->generated ? (unsigned *)program->generated->words : NULL;
}

const char *glslang_program_SPIRV_get_messages(glslang_program_t *program)
{
    return program->generated ? NULL : program->messages.bytes;
}

/* Mapping */

int glslang_program_map_io(glslang_program_t *program)
{
    for (size_t i = 0; i < count_shaders(program); i++) {
        glslang_shader_t *shader = shader_at(program, i);
        shader->is_mapped = true;
        if (shader->lists.shifts.length || shader->lists.placements.length)
            program->stages[shader->options.stage].has_default_options = false;
    }
    return program->is_linked;
}

int glslang_program_map_io_with_resolver_and_mapper(glslang_program_t *program, glslang_resolver_t *resolver,
                                                    glslang_mapper_t *mapper)
{
    (void)resolver, (void)mapper;
    for (size_t i = 0; i < count_shaders(program); i++) {
        const spry_options *options = &shader_at(program, i)->options;
        if (options->stage != shader_at(program, 0)->options.stage &&
            (options->auto_bindings || options->auto_locations)) {
            buffer_add(&program->log, "ERROR: assigning bindings and locations across stages is not supported\n");
            return false;
        }
    }
    return glslang_program_map_io(program);
}

glslang_mapper_t *glslang_glsl_mapper_create(void)
{
    return calloc(1, sizeof(glslang_mapper_t));
}

void glslang_glsl_mapper_delete(glslang_mapper_t *mapper)
{
    free(mapper);
}

glslang_resolver_t *glslang_glsl_resolver_create(glslang_program_t *program, glslang_stage_t stage)
{
    (void)program, (void)stage;
    return calloc(1, sizeof(glslang_resolver_t));
}

void glslang_glsl_resolver_delete(glslang_resolver_t *resolver)
{
    free(resolver);
}
