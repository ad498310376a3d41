/* Each of spirv-opt's passes that spry knows asks for some effects. One run of spry then has them all. */
#include <stdlib.h>
#include <string.h>

#include "tools.h"

typedef enum Effect {
    TIDIES = 1 << 0,       /* reading and writing a module is enough */
    SIMPLIFIES = 1 << 1,   /* the code changes, and does the same */
    EXPANDS = 1 << 2,      /* it may grow, by inlining and unrolling */
    DROPS_UNUSED = 1 << 3, /* resources */
    DROPS_INPUTS = 1 << 4, /* that are unused; this follows from the last, unless the interface is preserved */
    FREEZES = 1 << 5,
    STRIPS_DEBUG_INFO = 1 << 6,
    STRIPS_NON_SEMANTIC = 1 << 7,
} Effect;

static const struct {
    char flag[36];
    unsigned effects;
} passes[] = {
    {"-O", SIMPLIFIES | EXPANDS | DROPS_UNUSED},
    {"-Os", SIMPLIFIES | DROPS_UNUSED},
    {"--legalize-hlsl", SIMPLIFIES | EXPANDS | DROPS_UNUSED},
    {"--eliminate-dead-code-aggressive", SIMPLIFIES | DROPS_UNUSED},
    {"--strip-debug", STRIPS_DEBUG_INFO},
    {"--strip-nonsemantic", STRIPS_NON_SEMANTIC},
    {"--strip-reflect", STRIPS_NON_SEMANTIC},
    {"--freeze-spec-const", FREEZES},
    {"--compact-ids", TIDIES},
    {"--eliminate-dead-const", TIDIES},
    {"--unify-const", TIDIES},
    {"--remove-duplicates", TIDIES},
    {"--eliminate-dead-variables", SIMPLIFIES | DROPS_UNUSED},
    {"--inline-entry-points-exhaustive", SIMPLIFIES | EXPANDS},
    {"--inline-entry-points-opaque", SIMPLIFIES | EXPANDS},
    {"--loop-unroll", SIMPLIFIES | EXPANDS},
    {"--merge-blocks", SIMPLIFIES},
    {"--ccp", SIMPLIFIES},
    {"--cfg-cleanup", SIMPLIFIES},
    {"--code-sink", SIMPLIFIES},
    {"--combine-access-chains", SIMPLIFIES},
    {"--copy-propagate-arrays", SIMPLIFIES},
    {"--eliminate-dead-branches", SIMPLIFIES},
    {"--eliminate-dead-inserts", SIMPLIFIES},
    {"--eliminate-dead-functions", SIMPLIFIES},
    {"--fold-spec-const-op-composite", SIMPLIFIES},
    {"--if-conversion", SIMPLIFIES},
    {"--eliminate-insert-extract", SIMPLIFIES},
    {"--convert-local-access-chains", SIMPLIFIES},
    {"--eliminate-local-multi-store", SIMPLIFIES},
    {"--local-redundancy-elimination", SIMPLIFIES},
    {"--eliminate-local-single-block", SIMPLIFIES},
    {"--eliminate-local-single-store", SIMPLIFIES},
    {"--loop-invariant-code-motion", SIMPLIFIES},
    {"--merge-return", SIMPLIFIES},
    {"--private-to-local", SIMPLIFIES},
    {"--reduce-load-size", SIMPLIFIES},
    {"--redundancy-elimination", SIMPLIFIES},
    {"--ssa-rewrite", SIMPLIFIES},
    {"--scalar-replacement", SIMPLIFIES},
    {"--simplify-instructions", SIMPLIFIES},
    {"--strength-reduction", SIMPLIFIES},
    {"--vector-dce", SIMPLIFIES},
    {"--wrap-opkill", SIMPLIFIES},
};

struct spv_optimizer_options_t {
    bool preserves_bindings, preserves_spec_constants;
};

struct spv_optimizer_t {
    spv_target_env environment;
    unsigned effects;
    bool has_refused_a_pass;
    spv_message_consumer consumer;
    spv_spry_listener listener;
    void *listener_user;
};

spv_optimizer_options spvOptimizerOptionsCreate(void)
{
    return calloc(1, sizeof(spv_optimizer_options_t));
}

void spvOptimizerOptionsDestroy(spv_optimizer_options options)
{
    free(options);
}

void spvOptimizerOptionsSetPreserveBindings(spv_optimizer_options options, bool is_on)
{
    options->preserves_bindings = is_on;
}

void spvOptimizerOptionsSetPreserveSpecConstants(spv_optimizer_options options, bool is_on)
{
    options->preserves_spec_constants = is_on;
}

void spvOptimizerOptionsSetRunValidator(spv_optimizer_options options, bool is_on)
{
    (void)options, (void)is_on;
}

spv_optimizer_t *spvOptimizerCreate(spv_target_env environment)
{
    spv_optimizer_t *optimizer = calloc(1, sizeof *optimizer);
    if (optimizer)
        optimizer->environment = environment;
    return optimizer;
}

void spvOptimizerDestroy(spv_optimizer_t *optimizer)
{
    free(optimizer);
}

void spvOptimizerSetMessageConsumer(spv_optimizer_t *optimizer, spv_message_consumer consumer)
{
    optimizer->consumer = consumer;
}

void spvSpryOptimizerSetListener(spv_optimizer_t *optimizer, spv_spry_listener listener, void *user)
{
    optimizer->listener = listener;
    optimizer->listener_user = user;
}

void spvSpryOptimizerSetTargetEnv(spv_optimizer_t *optimizer, spv_target_env environment)
{
    optimizer->environment = environment;
}

static void tell(const spv_optimizer_t *optimizer, spv_message_level_t level, const char *message)
{
    if (optimizer->listener)
        optimizer->listener(optimizer->listener_user, level, message);
    if (optimizer->consumer)
        optimizer->consumer(level, "input", &(spv_position_t){0}, message);
}

/* Passes */

/* What follows '=' tunes a pass, and is not read. */
static bool register_pass(spv_optimizer_t *optimizer, const char *flag, bool preserves_interface)
{
    size_t length = strcspn(flag, "=");
    for (size_t i = 0; i < COUNT_OF(passes); i++) {
        if (strlen(passes[i].flag) != length || memcmp(passes[i].flag, flag, length) != 0)
            continue;
        optimizer->effects |= passes[i].effects;
        if ((passes[i].effects & DROPS_UNUSED) && !preserves_interface)
            optimizer->effects |= DROPS_INPUTS;
        return true;
    }
    Buffer message = {0};
    buffer_printf(&message, "spry's optimiser has no pass '%s'", flag);
    tell(optimizer, SPV_MSG_ERROR, buffer_text(&message));
    buffer_free(&message);
    optimizer->has_refused_a_pass = true;
    return false;
}

static bool register_passes(spv_optimizer_t *optimizer, const char *const *flags, size_t count,
                            bool preserves_interface)
{
    for (size_t i = 0; i < count; i++)
        if (!register_pass(optimizer, flags[i], preserves_interface))
            return false;
    return true;
}

bool spvOptimizerRegisterPassFromFlag(spv_optimizer_t *optimizer, const char *flag)
{
    return register_pass(optimizer, flag, false);
}

bool spvOptimizerRegisterPassesFromFlags(spv_optimizer_t *optimizer, const char **flags, size_t count)
{
    return register_passes(optimizer, flags, count, false);
}

bool spvOptimizerRegisterPassesFromFlagsWhilePreservingTheInterface(spv_optimizer_t *optimizer, const char **flags,
                                                                    size_t count)
{
    return register_passes(optimizer, flags, count, true);
}

void spvOptimizerRegisterLegalizationPasses(spv_optimizer_t *optimizer)
{
    register_pass(optimizer, "--legalize-hlsl", false);
}

void spvOptimizerRegisterPerformancePasses(spv_optimizer_t *optimizer)
{
    register_pass(optimizer, "-O", false);
}

void spvOptimizerRegisterSizePasses(spv_optimizer_t *optimizer)
{
    register_pass(optimizer, "-Os", false);
}

/* Running */

/* From SPIR-V 1.4 on, an entry point's interface has its resources too. */
static void ask_for_effects(spry_options *options, unsigned effects, uint32_t module_version)
{
    if (effects & SIMPLIFIES)
        options->optimization = effects & EXPANDS ? SPRY_OPTIMIZE_PERFORMANCE : SPRY_OPTIMIZE_SIZE;
    if (effects & STRIPS_DEBUG_INFO)
        options->debug_info = SPRY_DEBUG_STRIPPED;
    options->freeze_spec_constants = effects & FREEZES;
    options->preserve_interface = !(effects & DROPS_INPUTS);
    options->preserve_bindings =
        !(effects & DROPS_UNUSED) || (options->preserve_interface && module_version >= SPRY_SPIRV_1_4);
}

/* spry's one warning about a sound module is that its passes lose non-semantic debug information. */
static spv_result_t deliver(const spv_optimizer_t *optimizer, spv_const_binary_t input, const spry_result *result,
                            spv_binary *optimized)
{
    bool would_lose_debug_info = result->diagnostic_count && !(optimizer->effects & STRIPS_NON_SEMANTIC);
    bool keeps_input = !optimizer->effects || (would_lose_debug_info && !(optimizer->effects & FREEZES));
    if (would_lose_debug_info && optimizer->effects)
        tell(optimizer, SPV_MSG_WARNING,
             keeps_input ? "the module is not optimised, so that it keeps its non-semantic debug information"
                         : result->diagnostics->message);

    *optimized =
        keeps_input ? copy_binary(input.code, input.wordCount) : copy_binary(result->words, result->word_count);
    if (*optimized && (optimizer->effects & STRIPS_NON_SEMANTIC) && !strip_non_semantic(*optimized)) {
        spvBinaryDestroy(*optimized);
        *optimized = NULL;
    }
    return *optimized ? SPV_SUCCESS : SPV_ERROR_OUT_OF_MEMORY;
}

spv_result_t spvOptimizerRun(spv_optimizer_t *optimizer, const uint32_t *words, size_t count, spv_binary *optimized,
                             spv_optimizer_options options)
{
    *optimized = NULL;
    spry_options chosen;
    if (optimizer->has_refused_a_pass || !options_for_modules(optimizer->environment, &chosen)) {
        tell(optimizer, SPV_MSG_ERROR,
             optimizer->has_refused_a_pass ? "one of the passes was refused" : "the environment is not supported");
        return SPV_UNSUPPORTED;
    }
    ask_for_effects(&chosen, optimizer->effects, count > VERSION_WORD ? words[VERSION_WORD] : 0);
    chosen.preserve_bindings |= options && (options->preserves_bindings || options->preserves_spec_constants);

    const spry_result *result = read_module(words, count, &chosen);
    spv_result_t status = status_of(result, SPV_ERROR_INVALID_BINARY);
    if (status == SPV_SUCCESS)
        status = deliver(optimizer, (spv_const_binary_t){words, count}, result, optimized);
    else
        tell(optimizer, SPV_MSG_ERROR, first_error(result)->message);
    spry_result_free(result);
    return status;
}
