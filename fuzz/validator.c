#include "validator.h"

#include <spirv-tools/libspirv.h>

/* Vulkan 1.4 takes the same modules as 1.3, which older validators know. */
static spv_target_env environment_of(spry_target target)
{
    switch (target) {
    case SPRY_TARGET_VULKAN_1_0: return SPV_ENV_VULKAN_1_0;
    case SPRY_TARGET_VULKAN_1_1: return SPV_ENV_VULKAN_1_1;
    case SPRY_TARGET_VULKAN_1_2: return SPV_ENV_VULKAN_1_2;
    case SPRY_TARGET_OPENGL: return SPV_ENV_OPENGL_4_5;
    default: return SPV_ENV_VULKAN_1_3;
    }
}

/* NULL if there is none. */
static spv_diagnostic find_fault(const uint32_t *words, size_t word_count, spry_target target)
{
    spv_context context = spvContextCreate(environment_of(target));
    spv_validator_options options = spvValidatorOptionsCreate();
    spvValidatorOptionsSetScalarBlockLayout(options, true);
    spvValidatorOptionsSetWorkgroupScalarBlockLayout(options, true);

    spv_const_binary_t binary = {words, word_count};
    spv_diagnostic fault = NULL;
    if (spvValidateWithOptions(context, options, &binary, &fault) == SPV_SUCCESS) {
        spvDiagnosticDestroy(fault);
        fault = NULL;
    } else if (!fault) {
        fault = spvDiagnosticCreate(&(spv_position_t){0}, "the validator gives no reason");
    }
    spvValidatorOptionsDestroy(options);
    spvContextDestroy(context);
    return fault;
}

bool is_valid(const uint32_t *words, size_t word_count, spry_target target)
{
    spv_diagnostic fault = find_fault(words, word_count, target);
    spvDiagnosticDestroy(fault);
    return !fault;
}

void require_valid(const spry_result *result, spry_target target)
{
    spv_diagnostic fault = find_fault(result->words, result->word_count, target);
    require(!fault, "a module is valid", fault ? fault->error : NULL);
}
