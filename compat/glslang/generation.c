/* Generating a linked stage's module, and listing one. */
#include <stdio.h>
#include <string.h>

#include "program.h"
#include "shared/presets.h"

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

void glslang_spry_program_set_source_text(glslang_program_t *program, glslang_stage_t stage, const char *text,
                                          size_t length)
{
    buffer_free(&program->stages[decode_stage(stage)].source_text);
    glslang_program_add_source_text(program, stage, text, length);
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

/* glslang makes a module even of GLSL that was parsed as a driver would, though not a valid one. A valid one takes
 * another pass. NULL on failure. */
static const spry_result *compile_for_opengl(glslang_program_t *program, const Stage *stage, spry_options options)
{
    options.target = SPRY_TARGET_OPENGL;
    options.glsl.plain_opengl = options.auto_bindings = options.auto_locations = true;
    if (program->is_mapped)
        lists_apply(&stage->first->lists, &options);
    return compile_together(program, options.stage, options, &program->messages);
}

static void keep_words(glslang_program_t *program, const Stage *stage, const spry_result *module)
{
    if (!module || !log_result(module, stage->first->style, &program->messages))
        return;
    buffer_add_bytes(&program->words, module->words, module->word_count * sizeof *module->words);
    if (program->words.has_failed)
        buffer_add(&program->messages, "ERROR: out of memory\n");
}

static void generate(glslang_program_t *program, const Stage *stage, const glslang_spv_options_t *wanted)
{
    spry_options options = shader_options(stage->first);
    options.debug_info = choose_debug_info(wanted);
    options.optimization = choose_optimization(wanted);
    options.debug_text = stage->source_text.bytes;
    settle_as_glslang(&options, wanted->disable_optimizer);

    const spry_result *compiled = stage->compiled->result;
    bool is_default = options.debug_info == SPRY_DEBUG_NAMES && options.optimization == SPRY_OPTIMIZE_NONE;
    if (compiled->words && is_default && !stage->compiled->is_stale && !stage->first->compiled.is_stale) {
        keep_words(program, stage, compiled);
        return;
    }
    const spry_result *fresh = compiled->words ? spry_generate(compiled->shader, stage->file_name.bytes, &options)
                                               : compile_for_opengl(program, stage, options);
    keep_words(program, stage, fresh);
    spry_result_free(fresh);
}

static const char *reason_not_to_generate(const glslang_program_t *program, const Stage *stage,
                                          const glslang_spv_options_t *wanted)
{
    if (!program->is_linked || !stage->first)
        return "the program has no such stage, or is not linked";
    if (wanted->compile_only)
        return "compiling without linking is not supported";
    return NULL;
}

void glslang_program_SPIRV_generate_with_options(glslang_program_t *program, glslang_stage_t stage,
                                                 glslang_spv_options_t *options)
{
    glslang_spv_options_t wanted = {.disable_optimizer = true};
    if (options) /* an older header's structure ends sooner */
        memcpy(&wanted, options, offsetof(glslang_spv_options_t, optimize_allow_expanded_id_bound));

    buffer_free(&program->messages);
    buffer_free(&program->words);
    const Stage *chosen = &program->stages[decode_stage(stage)];
    const char *reason = reason_not_to_generate(program, chosen, &wanted);
    if (reason)
        buffer_printf(&program->messages, "ERROR: %s\n", reason);
    else
        generate(program, chosen, &wanted);

    size_t count = glslang_program_SPIRV_get_size(program);
    const char *listing =
        count && wanted.disassemble ? glslang_spry_disassemble(ITEMS(program->words), count, true) : NULL;
    if (listing)
        fputs(listing, stdout);
    glslang_spry_free(listing);
}

void glslang_program_SPIRV_generate(glslang_program_t *program, glslang_stage_t stage)
{
    glslang_program_SPIRV_generate_with_options(program, stage, NULL);
}

size_t glslang_program_SPIRV_get_size(glslang_program_t *program)
{
    return ITEM_COUNT(program->words, unsigned);
}

void glslang_program_SPIRV_get(glslang_program_t *program, unsigned *words)
{
    if (program->words.length)
        memcpy(words, program->words.bytes, program->words.length);
}

unsigned *glslang_program_SPIRV_get_ptr(glslang_program_t *program)
{
    return program->words.length ? (void *)program->words.bytes : NULL;
}

const char *glslang_program_SPIRV_get_messages(glslang_program_t *program)
{
    return program->words.length ? NULL : program->messages.bytes;
}

const char *glslang_spry_disassemble(const unsigned *words, size_t count, bool is_standard)
{
    spry_disassemble_options options = {.style = is_standard ? SPRY_LISTING_STANDARD : SPRY_LISTING_GLSLANG};
    const spry_result *listing = spry_disassemble(words, count * sizeof *words, &options);
    Buffer text = {0};
    if (log_result(listing, (GlslangStyle){0}, &text))
        buffer_add_bytes(&text, listing->text, listing->text_length);
    spry_result_free(listing);
    return text.bytes;
}

void glslang_spry_free(const char *text)
{
    free((char *)text);
}

int glslang_spry_get_generator_version(void)
{
    return ((SPRY_VERSION_MAJOR + 1) * 100 + SPRY_VERSION_MINOR) * 100 + SPRY_VERSION_PATCH;
}
