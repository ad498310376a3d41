/* A shader's life, and its own two steps: preprocessing and parsing. */
#include "shader.h"

#include <stdatomic.h>

#include "glslang/build_info.h"
#include "shared/presets.h"
#include "shared/query_tables.h"

void glslang_get_version(glslang_version_t *version)
{
    *version = (glslang_version_t){GLSLANG_VERSION_MAJOR, GLSLANG_VERSION_MINOR, GLSLANG_VERSION_PATCH,
                                   GLSLANG_VERSION_FLAVOR};
}

/* From the first glslang_initialize_process to the last glslang_finalize_process. */
static _Atomic(spry_cache *) process_cache;

static void count_clients(int change)
{
    static atomic_flag is_locked = ATOMIC_FLAG_INIT;
    static int clients;
    while (atomic_flag_test_and_set(&is_locked))
        continue;
    clients = clients + change < 0 ? 0 : clients + change;
    if (!clients)
        spry_cache_free(atomic_exchange(&process_cache, NULL));
    else if (!atomic_load(&process_cache))
        atomic_store(&process_cache, spry_cache_new(NULL));
    atomic_flag_clear(&is_locked);
}

int glslang_initialize_process(void)
{
    count_clients(1);
    return true;
}

void glslang_finalize_process(void)
{
    count_clients(-1);
}

spry_stage decode_stage(glslang_stage_t stage)
{
    for (spry_stage known = SPRY_STAGE_VERTEX; known <= SPRY_STAGE_CALLABLE; known++)
        if (number_of_stage(known) == (unsigned)stage)
            return known;
    return SPRY_STAGE_INFER;
}

const char *glslang_spry_get_stage_name(glslang_stage_t stage)
{
    return stage_in_words(decode_stage(stage));
}

glslang_shader_t *glslang_shader_create(const glslang_input_t *input)
{
    glslang_shader_t *shader = input && input->code ? calloc(1, sizeof *shader) : NULL;
    if (!shader)
        return NULL;
    shader->source.text = lists_keep_string(&shader->lists, input->code);
    shader->style.numbered_file = "";
    shader->options = glslang_preset();
    shader->options.stage = decode_stage(input->stage);
    shader->search.tries_outer_includers = true;
    if (!shader->options.stage)
        shader->mistake = "unknown stage";
    glslang_spry_shader_set_environment(shader, input);
    return shader;
}

void glslang_shader_delete(glslang_shader_t *shader)
{
    if (!shader)
        return;
    spry_result_free(shader->compiled.result);
    lists_free(&shader->lists);
    buffer_free(&shader->strings);
    buffer_free(&shader->uniform_locations);
    buffer_free(&shader->includes);
    buffer_free(&shader->search.includers);
    buffer_free(&shader->log);
    free(shader);
}

/* Where no client was named, the messages say which rules apply. HLSL has only Vulkan's. */
static void choose_rules(spry_options *options, int messages)
{
    if (messages & GLSLANG_MSG_READ_HLSL_BIT)
        options->language = SPRY_LANGUAGE_HLSL;
    if (options->target != SPRY_TARGET_NONE)
        return;
    if ((messages & GLSLANG_MSG_VULKAN_RULES_BIT) || options->language == SPRY_LANGUAGE_HLSL)
        options->target = SPRY_TARGET_VULKAN_1_0;
    else if (messages & GLSLANG_MSG_SPV_RULES_BIT)
        options->target = SPRY_TARGET_OPENGL;
}

static void apply_input(glslang_shader_t *shader, const glslang_input_t *input)
{
    shader->options.glsl.default_version = (unsigned)input->default_version;
    if (input->force_default_version_and_profile)
        shader->options.glsl.forced_version = (unsigned)input->default_version;
    shader->callbacks = input->callbacks;
    shader->callbacks_user = input->callbacks_ctx;
    choose_rules(&shader->options, (int)input->messages);
    apply_messages(shader, (int)input->messages);
    apply_limits(shader, input->resource);
    buffer_free(&shader->log);
}

spry_options shader_options(glslang_shader_t *shader)
{
    spry_options options = shader->options;
    lists_apply(&shader->lists, &options);
    options.bindings.shift_count = options.bindings.placement_count = 0;
    options.glsl.uniform_locations = ITEMS(shader->uniform_locations);
    options.glsl.uniform_location_count = ITEM_COUNT(shader->uniform_locations, spry_uniform_location);
    options.include = include_for_shader;
    options.include_user = shader;
    shader->next_include = 0;
    options.cache = atomic_load(&process_cache);
    return options;
}

spry_options compiling_options(glslang_shader_t *shader)
{
    spry_options options = shader_options(shader);
    settle_as_glslang(&options, true);
    options.output = options.target == SPRY_TARGET_NONE ? SPRY_OUTPUT_LINK_CHECK : SPRY_OUTPUT_SPIRV;
    options.keep_shader = true;
    return options;
}

bool check_settings(const glslang_shader_t *shader, Buffer *log)
{
    bool has_lists = lists_apply(&shader->lists, &(spry_options){0});
    if (shader->mistake || !has_lists)
        buffer_printf(log, "ERROR: %s\n", shader->mistake ? shader->mistake : "out of memory");
    return !shader->mistake && has_lists;
}

bool log_result(const spry_result *result, GlslangStyle style, Buffer *log)
{
    if (result->status == SPRY_OUT_OF_MEMORY)
        buffer_add(log, "ERROR: out of memory\n");
    add_glslang_messages(log, result, style);
    return result->status == SPRY_OK;
}

static const spry_result *run_step(glslang_shader_t *shader, spry_output output)
{
    spry_options options = shader_options(shader);
    options.output = output;
    return spry_compile(&shader->source, &options);
}

bool preprocess_shader(glslang_shader_t *shader, Buffer *log)
{
    if (!shader->preprocessed && check_settings(shader, log)) {
        const spry_result *result = run_step(shader, SPRY_OUTPUT_PREPROCESSED);
        if (log_result(result, shader->style, log))
            shader->preprocessed = lists_keep(&shader->lists, result->text, result->text_length);
        spry_result_free(result);
    }
    return shader->preprocessed && check_settings(shader, log);
}

int glslang_shader_preprocess(glslang_shader_t *shader, const glslang_input_t *input)
{
    apply_input(shader, input);
    return preprocess_shader(shader, &shader->log);
}

const char *glslang_shader_get_preprocessed_code(glslang_shader_t *shader)
{
    return shader->preprocessed ? shader->preprocessed : "";
}

/* Text that has been through the preprocessor already has the preamble in it. */
void glslang_shader_set_preprocessed_code(glslang_shader_t *shader, const char *code)
{
    if (shader->preprocessed)
        shader->options.preamble = NULL;
    shader->source = (spry_source){.text = lists_keep_string(&shader->lists, code)};
    shader->preprocessed = NULL;
}

/* A source that cannot be linked alone has come to no tree, which then takes another pass. */
static void keep_tree(glslang_shader_t *shader)
{
    const spry_result *compiled = shader->compiled.result;
    const spry_result *unit = compiled->tree ? NULL : run_step(shader, SPRY_OUTPUT_UNIT_CHECK);
    shader->tree = lists_keep_string(&shader->lists, unit ? unit->tree : compiled->tree);
    spry_result_free(unit);
}

int glslang_shader_parse(glslang_shader_t *shader, const glslang_input_t *input)
{
    apply_input(shader, input);
    shader->is_parsed = false;
    shader->tree = NULL;
    if (!check_settings(shader, &shader->log))
        return false;

    spry_options options = compiling_options(shader);
    const spry_result *result = spry_compile(&shader->source, &options);
    spry_result_free(shader->compiled.result);
    shader->compiled = (Compiled){result, options.keep_uncalled};
    bool is_sound = result->status != SPRY_OUT_OF_MEMORY && (result->is_sound_unit || failed_only_to_link(result));
    GlslangStyle style = shader->style;
    style.hides_errors = is_sound;
    log_result(result, style, &shader->log);
    if (is_sound && options.dump_tree)
        keep_tree(shader);
    shader->is_parsed = is_sound && check_settings(shader, &shader->log);
    return shader->is_parsed;
}

const char *glslang_shader_get_info_log(glslang_shader_t *shader)
{
    return buffer_text(&shader->log);
}

const char *glslang_shader_get_info_debug_log(glslang_shader_t *shader)
{
    return shader->tree ? shader->tree : "";
}
