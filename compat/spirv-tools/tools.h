/* What the files of the stand-in for SPIRV-Tools share. */
#ifndef SPRY_SPIRV_TOOLS_TOOLS_H
#define SPRY_SPIRV_TOOLS_TOOLS_H

#include "shared/buffer.h"
#include "spirv-tools/libspirv.h"
#include "spry/spry.h"

/* The words of a module's header. */
enum { VERSION_WORD = 1, BOUND_WORD = 3, HEADER_WORDS = 5 };

/* False for an environment that spry does not have. */
bool options_for_modules(spv_target_env environment, spry_options *options);

const spry_result *read_module(const uint32_t *words, size_t count, const spry_options *options);
spv_result_t status_of(const spry_result *result, spv_result_t if_invalid);

/* Takes a result that has failed. */
const spry_diagnostic *first_error(const spry_result *result);

/* NULL if there is no memory. */
spv_binary copy_binary(const uint32_t *words, size_t count);

/* Removes HLSL's reflection and every non-semantic instruction from a valid module. False if there is no memory. */
bool strip_non_semantic(spv_binary module);

#endif
