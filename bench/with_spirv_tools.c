#include <spirv-tools/libspirv.h>

#include "compilers.h"

static void ignore_message(spv_message_level_t level, const char *source, const spv_position_t *position,
                           const char *message)
{
    (void)level, (void)source, (void)position, (void)message;
}

/* An optimiser gives up its passes as it runs them, so each module needs a new one. */
static size_t run(const Shader *shader, bool optimizes, bool validates)
{
    spv_optimizer_t *optimizer = spvOptimizerCreate(SPV_ENV_VULKAN_1_3);
    spvOptimizerSetMessageConsumer(optimizer, ignore_message);
    if (optimizes)
        spvOptimizerRegisterPerformancePasses(optimizer);
    spv_optimizer_options options = spvOptimizerOptionsCreate();
    spvOptimizerOptionsSetRunValidator(options, validates);
    spv_validator_options rules = spvValidatorOptionsCreate();
    spvValidatorOptionsSetScalarBlockLayout(rules, true);
    spvOptimizerOptionsSetValidatorOptions(options, rules);
    spvValidatorOptionsDestroy(rules);

    spv_binary output = NULL;
    const uint32_t *words = (const void *)shader->text;
    spv_result_t status = spvOptimizerRun(optimizer, words, shader->length / sizeof *words, &output, options);
    size_t word_count = status == SPV_SUCCESS ? output->wordCount : 0;
    spvBinaryDestroy(output);
    spvOptimizerOptionsDestroy(options);
    spvOptimizerDestroy(optimizer);
    return word_count;
}

size_t optimize_with_spirv_tools(const Shader *shader, bool optimizes)
{
    return run(shader, optimizes, true);
}

size_t optimize_unchecked_with_spirv_tools(const Shader *shader, bool optimizes)
{
    return run(shader, optimizes, false);
}
