#include "shader.h"

#include "glslang/build_info.h"
#include "shared/presets.h"
#include "shared/settings.h"

static const spry_stage stages[GLSLANG_STAGE_COUNT] = {
    SPRY_STAGE_VERTEX,         SPRY_STAGE_TESS_CONTROL, SPRY_STAGE_TESS_EVALUATION,
    SPRY_STAGE_GEOMETRY,       SPRY_STAGE_FRAGMENT,     SPRY_STAGE_COMPUTE,
    SPRY_STAGE_RAY_GENERATION, SPRY_STAGE_INTERSECTION, SPRY_STAGE_ANY_HIT,
    SPRY_STAGE_CLOSEST_HIT,    SPRY_STAGE_MISS,         SPRY_STAGE_CALLABLE,
    SPRY_STAGE_TASK,           SPRY_STAGE_MESH,
};

_Static_assert(SPRY_RESOURCE_UAV == (int)GLSLANG_RESOURCE_TYPE_UAV &&
                   SPRY_RESOURCE_ACCELERATION_STRUCTURE == (int)GLSLANG_RESOURCE_TYPE_AS,
               "the two enumerations are in the same order");

void glslang_get_version(glslang_version_t *version)
{
    *version = (glslang_version_t){GLSLANG_VERSION_MAJOR, GLSLANG_VERSION_MINOR, GLSLANG_VERSION_PATCH,
                                   GLSLANG_VERSION_FLAVOR};
}

int glslang_initialize_process(void)
{
    return true;
}

void glslang_finalize_process(void)
{
}

spry_stage decode_stage(glslang_stage_t stage)
{
    return (size_t)stage < COUNT_OF(stages) ? stages[stage] : SPRY_STAGE_INFER;
}

static void require(glslang_shader_t *shader, bool holds, const char *mistake)
{
    if (!holds)
        shader->mistake = mistake;
}

static void choose_target(glslang_shader_t *shader, const glslang_input_t *input)
{
    spry_options *options = &shader->options;
    if (input->client == GLSLANG_CLIENT_VULKAN)
        require(shader, parse_vulkan_version(input->client_version, &options->target), "unknown version of Vulkan");
    else
        options->target = input->client == GLSLANG_CLIENT_OPENGL ? SPRY_TARGET_OPENGL : SPRY_TARGET_NONE;
    if (input->target_language == GLSLANG_TARGET_SPV && options->target != SPRY_TARGET_NONE)
        options->spirv_version = (spry_spirv_version)input->target_language_version;
}

glslang_shader_t *glslang_shader_create(const glslang_input_t *input)
{
    glslang_shader_t *shader = input && input->code ? calloc(1, sizeof *shader) : NULL;
    if (!shader)
        return NULL;
    shader->code = lists_keep_string(&shader->lists, input->code);
    shader->style.numbered_file = "";
    shader->options = glslang_preset();
    shader->options.language = input->language == GLSLANG_SOURCE_HLSL ? SPRY_LANGUAGE_HLSL : SPRY_LANGUAGE_GLSL;
    shader->options.stage = decode_stage(input->stage);
    shader->search.tries_outer_includers = true;
    choose_target(shader, input);
    return shader;
}

void glslang_shader_delete(glslang_shader_t *shader)
{
    if (!shader)
        return;
    lists_free(&shader->lists);
    buffer_free(&shader->includes);
    buffer_free(&shader->search.includers);
    buffer_free(&shader->log);
    free(shader);
}

/* Settings */

void glslang_shader_set_preamble(glslang_shader_t *shader, const char *text)
{
    shader->options.preamble = lists_keep_string(&shader->lists, text);
}

void glslang_shader_set_entry_point(glslang_shader_t *shader, const char *name)
{
    shader->options.entry_point = lists_keep_string(&shader->lists, name);
}

void glslang_shader_set_source_entry_point(glslang_shader_t *shader, const char *name)
{
    shader->options.hlsl.source_entry_point = lists_keep_string(&shader->lists, name);
}

void glslang_shader_set_glsl_version(glslang_shader_t *shader, int version)
{
    shader->options.glsl.forced_version = (unsigned)version;
}

void glslang_shader_set_invert_y(glslang_shader_t *shader, bool enable)
{
    shader->options.invert_y = enable;
}

void glslang_shader_set_options(glslang_shader_t *shader, int options)
{
    shader->options.auto_bindings |= (options & GLSLANG_SHADER_AUTO_MAP_BINDINGS) != 0;
    shader->options.auto_locations |= (options & GLSLANG_SHADER_AUTO_MAP_LOCATIONS) != 0;
    shader->options.glsl.relaxed_vulkan |= (options & GLSLANG_SHADER_VULKAN_RULES_RELAXED) != 0;
    shader->options.bindings.numbers_per_class |= (options & GLSLANG_SHADER_BINDINGS_PER_RESOURCE_TYPE) != 0;
}

void glslang_shader_shift_binding(glslang_shader_t *shader, glslang_resource_type_t type, unsigned base)
{
    lists_add_shift(&shader->lists, (spry_binding_shift){(spry_resource_class)type, base});
}

void glslang_shader_shift_binding_for_set(glslang_shader_t *shader, glslang_resource_type_t type, unsigned base,
                                          unsigned set)
{
    lists_add_shift(&shader->lists, (spry_binding_shift){(spry_resource_class)type, base, .has_set = true, .set = set});
}

void glslang_shader_set_resource_set_binding(glslang_shader_t *shader, const char *const *words, unsigned count)
{
    OptionLists *lists = &shader->lists;
    bool is_sound = count == 1 ? lists_add_placement(lists, SPRY_STAGE_INFER, NULL, words[0], "0") : count % 3 == 0;
    for (unsigned i = 0; i + 2 < count && is_sound; i += 3)
        is_sound = lists_add_placement(lists, SPRY_STAGE_INFER, words[i], words[i + 1], words[i + 2]);
    require(shader, is_sound, "resources are placed by a set alone, or by a register, a set and a binding each");
}

void glslang_shader_set_default_uniform_block_name(glslang_shader_t *shader, const char *name)
{
    shader->options.glsl.uniform_block.name = lists_keep_string(&shader->lists, name);
}

void glslang_shader_set_default_uniform_block_set_and_binding(glslang_shader_t *shader, unsigned set, unsigned binding)
{
    spry_implicit_block *block = &shader->options.glsl.uniform_block;
    *block = (spry_implicit_block){block->name ? block->name : "gl_DefaultUniformBlock", set, binding};
}

void apply_messages(glslang_shader_t *shader, int messages)
{
    spry_options *options = &shader->options;
    if (messages & GLSLANG_MSG_READ_HLSL_BIT)
        options->language = SPRY_LANGUAGE_HLSL;
    options->dump_tree |= (messages & GLSLANG_MSG_AST_BIT) != 0;
    options->keep_uncalled |= (messages & GLSLANG_MSG_KEEP_UNCALLED_BIT) != 0;
    options->glsl.relaxed_errors |= (messages & GLSLANG_MSG_RELAXED_ERRORS_BIT) != 0;
    options->glsl.needs_matching_outputs |= (messages & GLSLANG_MSG_VALIDATE_CROSS_STAGE_IO_BIT) != 0;
    options->glsl.hlsl_offsets |= (messages & GLSLANG_MSG_HLSL_OFFSETS_BIT) != 0;
    options->hlsl.has_16bit_types |= (messages & GLSLANG_MSG_HLSL_ENABLE_16BIT_TYPES_BIT) != 0;
    options->hlsl.dx9_compatible |= (messages & GLSLANG_MSG_HLSL_DX9_COMPATIBLE_BIT) != 0;
    shader->style.hides_warnings |= (messages & GLSLANG_MSG_SUPPRESS_WARNINGS_BIT) != 0;
    shader->style.shows_columns |= (messages & GLSLANG_MSG_DISPLAY_ERROR_COLUMN) != 0;
}

static void apply_input(glslang_shader_t *shader, const glslang_input_t *input)
{
    shader->options.glsl.default_version = (unsigned)input->default_version;
    if (input->force_default_version_and_profile)
        shader->options.glsl.forced_version = (unsigned)input->default_version;
    shader->callbacks = input->callbacks;
    shader->callbacks_user = input->callbacks_ctx;
    apply_messages(shader, (int)input->messages);
    apply_limits(shader, input->resource);
    buffer_free(&shader->log);
}

/* Steps */

const spry_result *run_spry(glslang_shader_t *shader, const spry_unit *units, size_t count, spry_options options,
                            Buffer *log)
{
    options.include = include_for_shader;
    options.include_user = shader;
    bool can_run = !shader->mistake && lists_apply(&shader->lists, &options);
    if (!shader->is_mapped)
        options.bindings.shift_count = options.bindings.placement_count = 0;
    const spry_result *result = can_run ? spry_link(units, count, &options) : NULL;
    if (!result || result->status == SPRY_OUT_OF_MEMORY || shader->lists.strings.has_failed)
        buffer_printf(log, "ERROR: %s\n", shader->mistake ? shader->mistake : "out of memory");
    else
        add_glslang_messages(log, result, shader->style);
    if (result && result->status == SPRY_OK && !shader->lists.strings.has_failed)
        return result;
    spry_result_free(result);
    return NULL;
}

static const spry_result *run_step(glslang_shader_t *shader, spry_output output, Buffer *log)
{
    spry_options options = shader->options;
    options.output = output;
    return run_spry(shader, &(spry_unit){.source.text = shader->code}, 1, options, log);
}

bool preprocess_shader(glslang_shader_t *shader, Buffer *log)
{
    const spry_result *result = shader->preprocessed ? NULL : run_step(shader, SPRY_OUTPUT_PREPROCESSED, log);
    if (result)
        shader->preprocessed = lists_keep(&shader->lists, result->text, result->text_length);
    spry_result_free(result);
    return shader->preprocessed != NULL;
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
    shader->code = lists_keep_string(&shader->lists, code);
    shader->preprocessed = NULL;
}

int glslang_shader_parse(glslang_shader_t *shader, const glslang_input_t *input)
{
    apply_input(shader, input);
    const spry_result *result = run_step(shader, SPRY_OUTPUT_UNIT_CHECK, &shader->log);
    shader->is_parsed = result != NULL;
    shader->tree = result ? lists_keep_string(&shader->lists, result->tree) : NULL;
    spry_result_free(result);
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
