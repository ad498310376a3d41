/* Fuzzes the reader, the verifier and the passes after them. The generator word of the header chooses the options. */
#include <stdlib.h>
#include <string.h>

#include "validator.h"

enum { GENERATOR_BYTE = 8, HEADER_BYTES = 20 };

static spry_options options_from(uint8_t bits)
{
    static const spry_optimization levels[] = {SPRY_OPTIMIZE_PERFORMANCE, SPRY_OPTIMIZE_PERFORMANCE, SPRY_OPTIMIZE_SIZE,
                                               SPRY_OPTIMIZE_NONE};
    static const spry_binding_shift shift = {.resource_class = SPRY_RESOURCE_TEXTURE, .amount = 100};
    return (spry_options){
        .language = SPRY_LANGUAGE_SPIRV,
        .optimization = levels[bits & 3],
        .invert_y = bits & 4,
        .freeze_spec_constants = bits & 8,
        .debug_info = bits & 16 ? SPRY_DEBUG_STRIPPED : SPRY_DEBUG_NAMES,
        .entry_point = bits & 32 ? "main" : NULL,
        .bindings = {.shifts = &shift, .shift_count = bits >> 6 & 1},
        .all_warnings = true,
    };
}

/* Whether the verifier is to blame if it lets the module pass although it is not valid. */
static bool is_verifiers_fault(void)
{
    return getenv("SPRY_FUZZ_VERIFIER") != NULL;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < HEADER_BYTES)
        return 0;
    spry_options options = options_from(data[GENERATOR_BYTE]);
    const spry_result *result = spry_compile(&(spry_source){"fuzzed", (const char *)data, size}, &options);
    check_result(result);
    if (result->words && !is_valid(result->words, result->word_count, SPRY_TARGET_VULKAN_1_3)) {
        uint32_t *words = memcpy(malloc(size), data, size);
        if (is_verifiers_fault() || is_valid(words, size / sizeof *words, SPRY_TARGET_VULKAN_1_3))
            require_valid(result, SPRY_TARGET_VULKAN_1_3);
        free(words);
    }
    spry_result_free(result);
    return 0;
}
