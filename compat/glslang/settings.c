/* The calls that set a shader's options. */
#include <string.h>

#include "shader.h"
#include "shared/settings.h"
#include "spry/reflect.h"

_Static_assert(SPRY_RESOURCE_UAV == (int)GLSLANG_RESOURCE_TYPE_UAV &&
                   SPRY_RESOURCE_ACCELERATION_STRUCTURE == (int)GLSLANG_RESOURCE_TYPE_AS,
               "the two enumerations are in the same order");

static const size_t switch_offsets[] = {
    [GLSLANG_SPRY_AUTO_BINDINGS] = offsetof(spry_options, auto_bindings),
    [GLSLANG_SPRY_AUTO_LOCATIONS] = offsetof(spry_options, auto_locations),
    [GLSLANG_SPRY_HLSL_IO_MAPPING] = offsetof(spry_options, bindings.by_register_class),
    [GLSLANG_SPRY_FLATTEN_UNIFORM_ARRAYS] = offsetof(spry_options, hlsl.flatten_resource_arrays),
    [GLSLANG_SPRY_NO_STORAGE_FORMAT] = offsetof(spry_options, hlsl.unknown_image_formats),
    [GLSLANG_SPRY_NAN_CLAMP] = offsetof(spry_options, nan_clamp),
    [GLSLANG_SPRY_DISCARD_TERMINATES] = offsetof(spry_options, glsl.discard_terminates),
    [GLSLANG_SPRY_DX_POSITION_W] = offsetof(spry_options, hlsl.dx_position_w),
    [GLSLANG_SPRY_HLSL_FUNCTIONALITY1] = offsetof(spry_options, hlsl.emit_semantics),
    [GLSLANG_SPRY_COMBINE_SAMPLERS] = offsetof(spry_options, combine_samplers),
};

static void require(glslang_shader_t *shader, bool holds, const char *mistake)
{
    if (!holds)
        shader->mistake = mistake;
}

void glslang_spry_shader_refuse(glslang_shader_t *shader, const char *reason)
{
    shader->mistake = lists_keep_string(&shader->lists, reason);
}

void glslang_spry_shader_set_environment(glslang_shader_t *shader, const glslang_input_t *input)
{
    spry_options *options = &shader->options;
    options->language = input->language == GLSLANG_SOURCE_HLSL ? SPRY_LANGUAGE_HLSL : SPRY_LANGUAGE_GLSL;
    if (input->client == GLSLANG_CLIENT_VULKAN)
        require(shader, parse_vulkan_version(input->client_version, &options->target), "unknown version of Vulkan");
    else
        options->target = input->client == GLSLANG_CLIENT_OPENGL ? SPRY_TARGET_OPENGL : SPRY_TARGET_NONE;
    if (input->target_language == GLSLANG_TARGET_SPV)
        options->spirv_version = (spry_spirv_version)input->target_language_version;
}

static unsigned count_lines(const char *text)
{
    unsigned count = 0;
    for (; *text; text++)
        count += *text == '\n';
    return count;
}

/* The joined source has one name, which includes are sought beside: that of the first string that has any. */
void glslang_spry_shader_set_strings(glslang_shader_t *shader, const char *const *strings, const int *lengths,
                                     const char *const *names, int count)
{
    Buffer joined = {0};
    SourceString string = {.first_line = 1};
    const char *includer = NULL;
    shader->strings.length = shader->includes.length = 0;
    for (int i = 0; i < count; i++) {
        size_t start = joined.length;
        buffer_add_bytes(&joined, strings[i], lengths && lengths[i] >= 0 ? (size_t)lengths[i] : strlen(strings[i]));
        string.name = lists_keep_string(&shader->lists, names ? names[i] : NULL);
        if (count == 1 || joined.has_failed)
            break;
        ADD_ITEM(shader->strings, string);
        string.first_line += count_lines(joined.bytes + start);
        if (!includer && strstr(joined.bytes + start, "#include"))
            includer = string.name;
    }
    /* After such a directive, the number of a line no longer tells which string it is in. */
    if (strstr(buffer_text(&joined), "#line"))
        shader->strings.length = 0;
    require(shader, !joined.has_failed && !shader->strings.has_failed, "out of memory");
    shader->source.name = includer ? includer : string.name;
    shader->source.text = lists_keep(&shader->lists, joined.bytes, joined.length);
    shader->source.length = *shader->source.text ? joined.length : 0;
    shader->style.strings = ITEMS(shader->strings);
    shader->style.string_count = ITEM_COUNT(shader->strings, SourceString);
    shader->style.joined_file = shader->source.name ? shader->source.name : "";
    shader->preprocessed = NULL;
    buffer_free(&joined);
}

void glslang_spry_shader_set_switch(glslang_shader_t *shader, glslang_spry_switch_t which, bool is_on)
{
    if ((size_t)which < COUNT_OF(switch_offsets))
        memcpy((char *)&shader->options + switch_offsets[which], &is_on, sizeof is_on);
    else
        shader->mistake = "this library is older than the headers that the program was built with";
    shader->compiled.is_stale = true;
}

void glslang_spry_shader_locate_uniform(glslang_shader_t *shader, const char *name, unsigned location)
{
    spry_uniform_location located = {lists_keep_string(&shader->lists, name), location};
    if (name)
        ADD_ITEM(shader->uniform_locations, located);
    else
        shader->options.glsl.first_uniform_location = location;
    require(shader, !shader->uniform_locations.has_failed, "out of memory");
    shader->compiled.is_stale = true;
}

void glslang_spry_shader_set_counter_block(glslang_shader_t *shader, const char *name, unsigned set)
{
    shader->options.glsl.counter_block = (spry_implicit_block){lists_keep_string(&shader->lists, name), set};
}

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
    shader->compiled.is_stale = true;
}

void glslang_shader_set_options(glslang_shader_t *shader, int options)
{
    shader->options.auto_bindings |= (options & GLSLANG_SHADER_AUTO_MAP_BINDINGS) != 0;
    shader->options.auto_locations |= (options & GLSLANG_SHADER_AUTO_MAP_LOCATIONS) != 0;
    shader->options.glsl.relaxed_vulkan |= (options & GLSLANG_SHADER_VULKAN_RULES_RELAXED) != 0;
    shader->options.bindings.numbers_per_class |= (options & GLSLANG_SHADER_BINDINGS_PER_RESOURCE_TYPE) != 0;
    shader->compiled.is_stale = true;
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
    spry_implicit_block *block = &shader->options.glsl.uniform_block;
    if (!block->name)
        block->binding = SPRY_NONE;
    block->name = lists_keep_string(&shader->lists, name);
}

void glslang_shader_set_default_uniform_block_set_and_binding(glslang_shader_t *shader, unsigned set, unsigned binding)
{
    spry_implicit_block *block = &shader->options.glsl.uniform_block;
    *block = (spry_implicit_block){block->name ? block->name : "gl_DefaultUniformBlock", set, binding};
}

void apply_messages(glslang_shader_t *shader, int messages)
{
    spry_options *options = &shader->options;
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
