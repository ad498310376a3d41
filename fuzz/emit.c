/* Fuzzes the writers of source with mutated modules. The generator word of the header chooses the options. */
#include <stdlib.h>
#include <string.h>

#include "spry/emit.h"
#include "target.h"

enum { GENERATOR_BYTE = 8, HEADER_BYTES = 20 };

static void check_reflection(const spry_result *result)
{
    const spry_emitted *emitted = result->emitted;
    require(strlen(result->text) == result->text_length, "written source has no NUL in it", NULL);
    require(strstr(result->text, emitted->entry_point), "the entry point is in the text", emitted->entry_point);
    for (size_t i = 0; i < emitted->resource_count; i++)
        require(strstr(result->text, emitted->resources[i].name), "each resource is in the text", result->text);
    for (size_t i = 0; i < emitted->constant_count; i++)
        require(strstr(result->text, emitted->constants[i].name), "each constant is in the text", result->text);
}

/* The front end follows glslang, so what it refuses is likely to be the writer's fault. */
static void check_vulkan_glsl(const spry_result *written)
{
    spry_options options = {
        .language = SPRY_LANGUAGE_GLSL,
        .stage = written->stage,
        .target = SPRY_TARGET_VULKAN_1_3,
        .output = SPRY_OUTPUT_UNIT_CHECK,
    };
    const spry_result *result = spry_compile(&(spry_source){"written", written->text, written->text_length}, &options);
    for (size_t i = 0; i < result->diagnostic_count; i++)
        require(result->diagnostics[i].severity != SPRY_SEVERITY_ERROR, result->diagnostics[i].message, written->text);
    spry_result_free(result);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const targets[] = {"vulkan-glsl", "glsl330", "essl100", "essl310", "wgsl",
                                          "hlsl5.0",     "hlsl6.7", "msl2.1",  "msl3.2"};
    if (size < HEADER_BYTES)
        return 0;
    for (size_t i = 0; i < sizeof targets / sizeof *targets; i++) {
        spry_options options = {
            .language = SPRY_LANGUAGE_SPIRV,
            .optimization = data[GENERATOR_BYTE] & 1 ? SPRY_OPTIMIZE_PERFORMANCE : SPRY_OPTIMIZE_NONE,
            .debug_info = data[GENERATOR_BYTE] & 2 ? SPRY_DEBUG_STRIPPED : SPRY_DEBUG_NAMES,
            .emit =
                &(spry_emit_options){.target = targets[i], .uses_argument_buffers = strcmp(targets[i], "msl3.2") == 0},
        };
        const spry_result *result = spry_compile(&(spry_source){"fuzzed", (const char *)data, size}, &options);
        check_result(result);
        if (result->text)
            check_reflection(result);
        if (result->text && i == 0 && getenv("SPRY_FUZZ_WRITTEN"))
            check_vulkan_glsl(result);
        bool is_invalid = result->error_count && strcmp(result->diagnostics[0].code, "binary") == 0;
        spry_result_free(result);
        if (is_invalid)
            break;
    }
    return 0;
}
