/* Environments, results, text and verification. */
#include "tools.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* For a module, OpenGL's target means only that Vulkan's rules do not apply. */
static const struct {
    spv_target_env environment;
    spry_target target;
    spry_spirv_version newest;
} environments[] = {
    {SPV_ENV_UNIVERSAL_1_0, SPRY_TARGET_OPENGL, SPRY_SPIRV_1_0},
    {SPV_ENV_UNIVERSAL_1_1, SPRY_TARGET_OPENGL, SPRY_SPIRV_1_1},
    {SPV_ENV_UNIVERSAL_1_2, SPRY_TARGET_OPENGL, SPRY_SPIRV_1_2},
    {SPV_ENV_UNIVERSAL_1_3, SPRY_TARGET_OPENGL, SPRY_SPIRV_1_3},
    {SPV_ENV_UNIVERSAL_1_4, SPRY_TARGET_OPENGL, SPRY_SPIRV_1_4},
    {SPV_ENV_UNIVERSAL_1_5, SPRY_TARGET_OPENGL, SPRY_SPIRV_1_5},
    {SPV_ENV_UNIVERSAL_1_6, SPRY_TARGET_OPENGL, SPRY_SPIRV_1_6},
    {SPV_ENV_VULKAN_1_0, SPRY_TARGET_VULKAN_1_0, SPRY_SPIRV_1_0},
    {SPV_ENV_VULKAN_1_1, SPRY_TARGET_VULKAN_1_1, SPRY_SPIRV_1_3},
    {SPV_ENV_VULKAN_1_1_SPIRV_1_4, SPRY_TARGET_VULKAN_1_1, SPRY_SPIRV_1_4},
    {SPV_ENV_VULKAN_1_2, SPRY_TARGET_VULKAN_1_2, SPRY_SPIRV_1_5},
    {SPV_ENV_VULKAN_1_3, SPRY_TARGET_VULKAN_1_3, SPRY_SPIRV_1_6},
    {SPV_ENV_VULKAN_1_4, SPRY_TARGET_VULKAN_1_4, SPRY_SPIRV_1_6},
    {SPV_ENV_OPENGL_4_0, SPRY_TARGET_OPENGL, SPRY_SPIRV_1_0},
    {SPV_ENV_OPENGL_4_1, SPRY_TARGET_OPENGL, SPRY_SPIRV_1_0},
    {SPV_ENV_OPENGL_4_2, SPRY_TARGET_OPENGL, SPRY_SPIRV_1_0},
    {SPV_ENV_OPENGL_4_3, SPRY_TARGET_OPENGL, SPRY_SPIRV_1_0},
    {SPV_ENV_OPENGL_4_5, SPRY_TARGET_OPENGL, SPRY_SPIRV_1_0},
};

struct spv_context_t {
    spry_options options;
};

bool options_for_modules(spv_target_env environment, spry_options *options)
{
    for (size_t i = 0; i < COUNT_OF(environments); i++) {
        if (environments[i].environment == environment) {
            *options = (spry_options){.language = SPRY_LANGUAGE_SPIRV,
                                      .target = environments[i].target,
                                      .spirv_version = environments[i].newest};
            return true;
        }
    }
    return false;
}

spv_context spvContextCreate(spv_target_env environment)
{
    spry_options options;
    spv_context context = options_for_modules(environment, &options) ? malloc(sizeof *context) : NULL;
    if (context)
        context->options = options;
    return context;
}

void spvContextDestroy(spv_context context)
{
    free(context);
}

/* Results. Each is one allocation, in which what the structure points to follows it. */

static void *copy_behind(size_t head_size, const void *tail, size_t tail_size)
{
    char *memory = calloc(1, head_size + tail_size + 1);
    if (memory)
        memcpy(memory + head_size, tail, tail_size);
    return memory;
}

spv_binary copy_binary(const uint32_t *words, size_t count)
{
    spv_binary binary = copy_behind(sizeof *binary, words, count * sizeof *words);
    if (binary)
        *binary = (spv_binary_t){(void *)(binary + 1), count};
    return binary;
}

void spvBinaryDestroy(spv_binary binary)
{
    free(binary);
}

void spvTextDestroy(spv_text text)
{
    free(text);
}

void spvDiagnosticDestroy(spv_diagnostic diagnostic)
{
    free(diagnostic);
}

spv_result_t spvDiagnosticPrint(spv_diagnostic diagnostic)
{
    if (!diagnostic)
        return SPV_ERROR_INVALID_POINTER;
    if (diagnostic->isTextSource)
        fprintf(stderr, "error: %zu: %zu: %s\n", diagnostic->position.line + 1, diagnostic->position.column + 1,
                diagnostic->error);
    else
        fprintf(stderr, "error: %s\n", diagnostic->error);
    return SPV_SUCCESS;
}

spv_result_t status_of(const spry_result *result, spv_result_t if_invalid)
{
    if (result->status == SPRY_OUT_OF_MEMORY)
        return SPV_ERROR_OUT_OF_MEMORY;
    return result->status == SPRY_OK ? SPV_SUCCESS : if_invalid;
}

const spry_diagnostic *first_error(const spry_result *result)
{
    static const spry_diagnostic out_of_memory = {.message = "out of memory"};
    for (size_t i = 0; i < result->diagnostic_count; i++)
        if (result->diagnostics[i].severity == SPRY_SEVERITY_ERROR)
            return &result->diagnostics[i];
    return &out_of_memory;
}

static void describe_error(const spry_diagnostic *error, spv_diagnostic *diagnostic)
{
    if (!diagnostic)
        return;
    spv_diagnostic made = *diagnostic = copy_behind(sizeof *made, error->message, strlen(error->message));
    if (made)
        *made = (spv_diagnostic_t){.error = (char *)(made + 1), .isTextSource = error->column != 0};
    if (made && error->column)
        made->position = (spv_position_t){error->line - 1, error->column - 1};
}

/* Frees the result. */
static spv_result_t conclude(const spry_result *result, spv_result_t if_invalid, spv_diagnostic *diagnostic)
{
    spv_result_t status = status_of(result, if_invalid);
    if (status != SPV_SUCCESS)
        describe_error(first_error(result), diagnostic);
    spry_result_free(result);
    return status;
}

/* Text */

spv_result_t spvTextToBinary(spv_const_context context, const char *text, size_t length, spv_binary *binary,
                             spv_diagnostic *diagnostic)
{
    return spvTextToBinaryWithOptions(context, text, length, SPV_TEXT_TO_BINARY_OPTION_NONE, binary, diagnostic);
}

spv_result_t spvTextToBinaryWithOptions(spv_const_context context, const char *text, size_t length, uint32_t options,
                                        spv_binary *binary, spv_diagnostic *diagnostic)
{
    if (!context || !binary)
        return SPV_ERROR_INVALID_POINTER;
    if (options & SPV_TEXT_TO_BINARY_OPTION_PRESERVE_NUMERIC_IDS) {
        describe_error(&(spry_diagnostic){.message = "preserving numeric ids is not supported"}, diagnostic);
        return SPV_UNSUPPORTED;
    }
    spry_source source = {.text = length ? text : "", .length = length};
    const spry_result *result = spry_assemble(&source, &(spry_assemble_options){context->options.spirv_version});
    *binary = result->words ? copy_binary(result->words, result->word_count) : NULL;
    spv_result_t status = conclude(result, SPV_ERROR_INVALID_TEXT, diagnostic);
    return status == SPV_SUCCESS && !*binary ? SPV_ERROR_OUT_OF_MEMORY : status;
}

/* A string may go on over several lines, which must stay as they are. */
static const char *end_of_instruction(const char *at)
{
    for (bool is_in_string = false; *at && (*at != '\n' || is_in_string); at++) {
        if (*at == '"')
            is_in_string = !is_in_string;
        else if (*at == '\\' && at[1])
            at++;
    }
    return *at ? at + 1 : at;
}

static void add_listing(Buffer *out, const char *listing, uint32_t options)
{
    for (const char *line = listing, *end; *line; line = end) {
        end = end_of_instruction(line);
        if (!(options & SPV_BINARY_TO_TEXT_OPTION_INDENT))
            line += strspn(line, " ");
        if (*line != ';' || !(options & SPV_BINARY_TO_TEXT_OPTION_NO_HEADER))
            buffer_add_bytes(out, line, (size_t)(end - line));
    }
}

spv_result_t spvBinaryToText(spv_const_context context, const uint32_t *words, size_t count, uint32_t options,
                             spv_text *text, spv_diagnostic *diagnostic)
{
    bool prints = options & SPV_BINARY_TO_TEXT_OPTION_PRINT;
    if (!context || (!text && !prints))
        return SPV_ERROR_INVALID_POINTER;
    const spry_result *result = spry_disassemble(words, count * sizeof *words, NULL);
    Buffer listing = {0};
    add_listing(&listing, result->text ? result->text : "", options);
    spv_result_t status = conclude(result, SPV_ERROR_INVALID_BINARY, diagnostic);
    if (status == SPV_SUCCESS && listing.has_failed) {
        status = SPV_ERROR_OUT_OF_MEMORY;
    } else if (status == SPV_SUCCESS && prints) {
        fputs(buffer_text(&listing), stdout);
    } else if (status == SPV_SUCCESS) {
        *text = copy_behind(sizeof **text, buffer_text(&listing), listing.length);
        if (*text)
            **text = (spv_text_t){(const char *)(*text + 1), listing.length};
        else
            status = SPV_ERROR_OUT_OF_MEMORY;
    }
    buffer_free(&listing);
    return status;
}

/* Verification */

const spry_result *read_module(const uint32_t *words, size_t count, const spry_options *options)
{
    return spry_compile(&(spry_source){.text = (const char *)words, .length = count * sizeof *words}, options);
}

spv_result_t spvValidateBinary(spv_const_context context, const uint32_t *words, size_t count,
                               spv_diagnostic *diagnostic)
{
    if (!context)
        return SPV_ERROR_INVALID_POINTER;
    spry_options options = context->options;
    options.output = SPRY_OUTPUT_LINK_CHECK;
    return conclude(read_module(words, count, &options), SPV_ERROR_INVALID_BINARY, diagnostic);
}

spv_result_t spvValidate(spv_const_context context, spv_const_binary binary, spv_diagnostic *diagnostic)
{
    return spvValidateBinary(context, binary->code, binary->wordCount, diagnostic);
}
