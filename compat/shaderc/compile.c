/* libshaderc's compilers and results. */
#include <stdlib.h>

#include "options.h"
#include "shared/presets.h"

struct shaderc_compiler {
    spry_cache *cache;
};

struct shaderc_compilation_result {
    shaderc_compilation_status status;
    const spry_result *output;
    Buffer messages;
    Tally tally;
};

typedef struct Includer {
    const struct shaderc_compile_options *settings;
    Buffer name, text;
} Includer;

typedef struct Request {
    spry_source source;
    shaderc_shader_kind kind;
    const char *entry_point;
    spry_output output;
    shaderc_compiler_t compiler;
} Request;

shaderc_compiler_t shaderc_compiler_initialize(void)
{
    shaderc_compiler_t compiler = malloc(sizeof *compiler);
    if (compiler)
        compiler->cache = spry_cache_new(NULL);
    return compiler;
}

void shaderc_compiler_release(shaderc_compiler_t compiler)
{
    if (compiler)
        spry_cache_free(compiler->cache);
    free(compiler);
}

/* A spry_include_fn. It copies the answer, whose strings need not end with a NUL. */
static bool include(void *user, const spry_include_request *request, spry_source *found)
{
    Includer *includer = user;
    const struct shaderc_compile_options *settings = includer->settings;
    int type = request->is_angled ? shaderc_include_type_standard : shaderc_include_type_relative;
    shaderc_include_result *answer =
        settings->resolve_include(settings->include_user, request->name, type, request->includer, request->depth);
    if (!answer)
        return false;
    includer->name.length = includer->text.length = 0;
    buffer_add_bytes(&includer->name, answer->source_name, answer->source_name_length);
    buffer_add_bytes(&includer->text, answer->content, answer->content_length);
    if (settings->release_include)
        settings->release_include(settings->include_user, answer);
    if (includer->name.has_failed || includer->text.has_failed)
        return false;
    *found = (spry_source){includer->name.bytes, includer->text.bytes, includer->text.length};
    return includer->name.length > 0;
}

static void refuse(shaderc_compilation_result_t result, shaderc_compilation_status status, const char *reason)
{
    spry_result_free(result->output);
    result->output = NULL;
    result->status = status;
    if (reason) {
        buffer_printf(&result->messages, "error: %s\n", reason);
        result->tally.errors++;
    }
}

static const spry_result *run_spry(const Request *request, spry_options options,
                                   const struct shaderc_compile_options *settings)
{
    if (request->kind == shaderc_spirv_assembly) {
        spry_spirv_version version =
            options.spirv_version ? options.spirv_version : spry_target_spirv_version(options.target);
        return spry_assemble(&request->source, &(spry_assemble_options){version});
    }
    ShaderKind kind = decode_shader_kind(request->kind);
    *(kind.is_default ? &options.default_stage : &options.stage) = kind.stage;
    options.entry_point = request->entry_point;
    options.output = request->output;
    options.cache = request->compiler ? request->compiler->cache : NULL;
    if (options.optimization && options.debug_info == SPRY_DEBUG_NAMES)
        options.debug_info = SPRY_DEBUG_STRIPPED;
    settle_as_glslang(&options, false);

    Includer includer = {settings};
    options.include = settings->resolve_include ? include : NULL;
    options.include_user = &includer;
    const spry_result *output = spry_compile(&request->source, &options);
    buffer_free(&includer.name);
    buffer_free(&includer.text);
    return output;
}

static shaderc_compilation_status failure_status(const Request *request, const spry_result *output)
{
    if (request->kind == shaderc_spirv_assembly)
        return shaderc_compilation_status_invalid_assembly;
    bool lacks_stage = output->stage == SPRY_STAGE_INFER && request->kind == shaderc_glsl_infer_from_source &&
                       request->output == SPRY_OUTPUT_SPIRV;
    return lacks_stage ? shaderc_compilation_status_invalid_stage : shaderc_compilation_status_compilation_error;
}

static void fill_result(shaderc_compilation_result_t result, const Request *request,
                        const struct shaderc_compile_options *settings)
{
    spry_options options = settings->options;
    if (settings->mistake) {
        refuse(result, shaderc_compilation_status_configuration_error, settings->mistake);
        return;
    }
    const spry_result *output = lists_apply(&settings->lists, &options) ? run_spry(request, options, settings) : NULL;
    if (!output || output->status == SPRY_OUT_OF_MEMORY) {
        refuse(result, shaderc_compilation_status_internal_error, "out of memory");
        return;
    }
    result->output = output;
    result->tally = add_glslc_messages(&result->messages, output, "shader", settings->warnings);
    if (result->tally.errors)
        refuse(result, failure_status(request, output), NULL);
}

static shaderc_compilation_result_t compile(Request request, shaderc_compile_options_t options)
{
    if (!request.source.length)
        request.source.text = "";
    shaderc_compile_options_t defaults = options ? NULL : shaderc_compile_options_initialize();
    shaderc_compilation_result_t result = options || defaults ? calloc(1, sizeof *result) : NULL;
    if (result)
        fill_result(result, &request, options ? options : defaults);
    shaderc_compile_options_release(defaults);
    return result;
}

shaderc_compilation_result_t shaderc_compile_into_spv(shaderc_compiler_t compiler, const char *text, size_t length,
                                                      shaderc_shader_kind kind, const char *file_name,
                                                      const char *entry_point, shaderc_compile_options_t options)
{

    return compile((Request){{file_name, text, length}, kind, entry_point, SPRY_OUTPUT_SPIRV, compiler}, options);
}

shaderc_compilation_result_t shaderc_compile_into_spv_assembly(shaderc_compiler_t compiler, const char *text,
                                                               size_t length, shaderc_shader_kind kind,
                                                               const char *file_name, const char *entry_point,
                                                               shaderc_compile_options_t options)
{
    shaderc_compilation_result_t result =
        shaderc_compile_into_spv(compiler, text, length, kind, file_name, entry_point, options);
    if (!result || !result->output)
        return result;
    const spry_result *module = result->output;
    result->output = spry_disassemble(module->words, module->word_count * sizeof *module->words, NULL);
    spry_result_free(module);
    if (result->output->status != SPRY_OK)
        refuse(result, shaderc_compilation_status_internal_error, "the module cannot be printed");
    return result;
}

shaderc_compilation_result_t shaderc_compile_into_preprocessed_text(shaderc_compiler_t compiler, const char *text,
                                                                    size_t length, shaderc_shader_kind kind,
                                                                    const char *file_name, const char *entry_point,
                                                                    shaderc_compile_options_t options)
{

    return compile((Request){{file_name, text, length}, kind, entry_point, SPRY_OUTPUT_PREPROCESSED, compiler},
                   options);
}

shaderc_compilation_result_t shaderc_assemble_into_spv(shaderc_compiler_t compiler, const char *text, size_t length,
                                                       shaderc_compile_options_t options)
{
    return shaderc_compile_into_spv(compiler, text, length, shaderc_spirv_assembly, NULL, NULL, options);
}

shaderc_compilation_status shaderc_result_get_compilation_status(shaderc_compilation_result_t result)
{
    return result ? result->status : shaderc_compilation_status_null_result_object;
}

const char *shaderc_result_get_bytes(shaderc_compilation_result_t result)
{
    const spry_result *output = result->output;
    if (!output)
        return NULL;
    return output->words ? (const char *)output->words : output->text;
}

size_t shaderc_result_get_length(shaderc_compilation_result_t result)
{
    const spry_result *output = result->output;
    if (!output)
        return 0;
    return output->words ? output->word_count * sizeof *output->words : output->text_length;
}

const char *shaderc_result_get_error_message(shaderc_compilation_result_t result)
{
    return buffer_text(&result->messages);
}

size_t shaderc_result_get_num_errors(shaderc_compilation_result_t result)
{
    return result->tally.errors;
}

size_t shaderc_result_get_num_warnings(shaderc_compilation_result_t result)
{
    return result->tally.warnings;
}

void shaderc_result_release(shaderc_compilation_result_t result)
{
    if (!result)
        return;
    spry_result_free(result->output);
    buffer_free(&result->messages);
    free(result);
}

void shaderc_get_spv_version(unsigned *version, unsigned *revision)
{
    *version = SPRY_SPIRV_1_6;
    *revision = 1;
}
