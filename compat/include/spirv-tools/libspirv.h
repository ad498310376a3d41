/* The part of SPIRV-Tools' C interface that spry implements: assembling, listing, verifying and optimising a module.
 * The names and values are those of SPIRV-Tools 2026.2. */
#ifndef SPRY_SPIRV_TOOLS_LIBSPIRV_H
#define SPRY_SPIRV_TOOLS_LIBSPIRV_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum spv_result_t {
    SPV_SUCCESS = 0,
    SPV_UNSUPPORTED = 1,
    SPV_ERROR_INTERNAL = -1,
    SPV_ERROR_OUT_OF_MEMORY = -2,
    SPV_ERROR_INVALID_POINTER = -3,
    SPV_ERROR_INVALID_BINARY = -4,
    SPV_ERROR_INVALID_TEXT = -5
} spv_result_t;

typedef enum spv_message_level_t {
    SPV_MSG_FATAL,
    SPV_MSG_INTERNAL_ERROR,
    SPV_MSG_ERROR,
    SPV_MSG_WARNING,
    SPV_MSG_INFO,
    SPV_MSG_DEBUG
} spv_message_level_t;

/* Those of OpenCL are left out. */
typedef enum spv_target_env {
    SPV_ENV_UNIVERSAL_1_0 = 0,
    SPV_ENV_UNIVERSAL_1_1 = 2,
    SPV_ENV_UNIVERSAL_1_2 = 10,
    SPV_ENV_UNIVERSAL_1_3 = 17,
    SPV_ENV_UNIVERSAL_1_4 = 20,
    SPV_ENV_UNIVERSAL_1_5 = 22,
    SPV_ENV_UNIVERSAL_1_6 = 24,
    SPV_ENV_VULKAN_1_0 = 1,
    SPV_ENV_VULKAN_1_1 = 18,
    SPV_ENV_VULKAN_1_1_SPIRV_1_4 = 21,
    SPV_ENV_VULKAN_1_2 = 23,
    SPV_ENV_VULKAN_1_3 = 25,
    SPV_ENV_VULKAN_1_4 = 26,
    SPV_ENV_OPENGL_4_0 = 5,
    SPV_ENV_OPENGL_4_1 = 6,
    SPV_ENV_OPENGL_4_2 = 7,
    SPV_ENV_OPENGL_4_3 = 8,
    SPV_ENV_OPENGL_4_5 = 9,
    SPV_ENV_MAX = 27
} spv_target_env;

/* `line` and `column` count from 0, and are 0 in a module. */
typedef struct spv_position_t {
    size_t line, column, index;
} spv_position_t, *spv_position;

typedef struct spv_diagnostic_t {
    spv_position_t position;
    char *error;
    bool isTextSource;
} spv_diagnostic_t, *spv_diagnostic;

typedef struct spv_binary_t {
    uint32_t *code;
    size_t wordCount;
} spv_binary_t, *spv_binary;

typedef struct spv_const_binary_t {
    const uint32_t *code;
    size_t wordCount;
} spv_const_binary_t, *spv_const_binary;

typedef struct spv_text_t {
    const char *str;
    size_t length;
} spv_text_t, *spv_text;

/* Each takes NULL too. */
void spvBinaryDestroy(spv_binary binary);
void spvTextDestroy(spv_text text);
void spvDiagnosticDestroy(spv_diagnostic diagnostic);

/* To standard error. */
spv_result_t spvDiagnosticPrint(spv_diagnostic diagnostic);

/* Text and verification. On failure each of these fills `*diagnostic`, if that is not NULL, for the caller to destroy.
 */

typedef struct spv_context_t spv_context_t, *spv_context;
typedef const spv_context_t *spv_const_context;

/* NULL for an environment that is not above. */
spv_context spvContextCreate(spv_target_env environment);
void spvContextDestroy(spv_context context);

typedef enum spv_text_to_binary_options_t {
    SPV_TEXT_TO_BINARY_OPTION_NONE = 1 << 0,
    SPV_TEXT_TO_BINARY_OPTION_PRESERVE_NUMERIC_IDS = 1 << 1 /* refused */
} spv_text_to_binary_options_t;

spv_result_t spvTextToBinary(spv_const_context context, const char *text, size_t length, spv_binary *binary,
                             spv_diagnostic *diagnostic);
spv_result_t spvTextToBinaryWithOptions(spv_const_context context, const char *text, size_t length, uint32_t options,
                                        spv_binary *binary, spv_diagnostic *diagnostic);

typedef enum spv_binary_to_text_options_t {
    SPV_BINARY_TO_TEXT_OPTION_NONE = 1 << 0,
    SPV_BINARY_TO_TEXT_OPTION_PRINT = 1 << 1, /* to standard output, rather than into `*text` */
    SPV_BINARY_TO_TEXT_OPTION_INDENT = 1 << 3,
    SPV_BINARY_TO_TEXT_OPTION_NO_HEADER = 1 << 5,

    /* These change nothing: ids always have friendly names, and there are no colours or comments. */
    SPV_BINARY_TO_TEXT_OPTION_COLOR = 1 << 2,
    SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES = 1 << 6,
    SPV_BINARY_TO_TEXT_OPTION_COMMENT = 1 << 7
} spv_binary_to_text_options_t;

spv_result_t spvBinaryToText(spv_const_context context, const uint32_t *words, size_t count, uint32_t options,
                             spv_text *text, spv_diagnostic *diagnostic);

/* With spry's verifier, which has fewer rules than spirv-val and takes any layout that scalarBlockLayout allows. */
spv_result_t spvValidateBinary(spv_const_context context, const uint32_t *words, size_t count,
                               spv_diagnostic *diagnostic);
spv_result_t spvValidate(spv_const_context context, spv_const_binary binary, spv_diagnostic *diagnostic);

/* The optimiser. The passes that are registered choose what spry's own does, in its own order. */

typedef struct spv_optimizer_options_t spv_optimizer_options_t, *spv_optimizer_options;

spv_optimizer_options spvOptimizerOptionsCreate(void);
void spvOptimizerOptionsDestroy(spv_optimizer_options options);

/* Either keeps both unused resources and unused specialization constants. */
void spvOptimizerOptionsSetPreserveBindings(spv_optimizer_options options, bool is_on);
void spvOptimizerOptionsSetPreserveSpecConstants(spv_optimizer_options options, bool is_on);

/* No effect: a module is always verified first. */
void spvOptimizerOptionsSetRunValidator(spv_optimizer_options options, bool is_on);

typedef struct spv_optimizer_t spv_optimizer_t;
typedef void (*spv_message_consumer)(spv_message_level_t level, const char *source, const spv_position_t *position,
                                     const char *message);

spv_optimizer_t *spvOptimizerCreate(spv_target_env environment);
void spvOptimizerDestroy(spv_optimizer_t *optimizer);
void spvOptimizerSetMessageConsumer(spv_optimizer_t *optimizer, spv_message_consumer consumer);

void spvOptimizerRegisterLegalizationPasses(spv_optimizer_t *optimizer);
void spvOptimizerRegisterPerformancePasses(spv_optimizer_t *optimizer);
void spvOptimizerRegisterSizePasses(spv_optimizer_t *optimizer);

/* The flags are those of spirv-opt. One for a pass that spry does not have is refused, and so is every later run. */
bool spvOptimizerRegisterPassFromFlag(spv_optimizer_t *optimizer, const char *flag);
bool spvOptimizerRegisterPassesFromFlags(spv_optimizer_t *optimizer, const char **flags, size_t count);
bool spvOptimizerRegisterPassesFromFlagsWhilePreservingTheInterface(spv_optimizer_t *optimizer, const char **flags,
                                                                    size_t count);

/* `options` may be NULL. */
spv_result_t spvOptimizerRun(spv_optimizer_t *optimizer, const uint32_t *words, size_t count, spv_binary *optimized,
                             spv_optimizer_options options);

/* These two are spry's own, for the C++ class. */
typedef void (*spv_spry_listener)(void *user, spv_message_level_t level, const char *message);
void spvSpryOptimizerSetListener(spv_optimizer_t *optimizer, spv_spry_listener listener, void *user);
void spvSpryOptimizerSetTargetEnv(spv_optimizer_t *optimizer, spv_target_env environment);

#ifdef __cplusplus
}
#endif

#endif
