/* SPIRV-Tools' validator. It checks layouts by the laxest rules, which a shader may ask for. */
#ifndef SPRY_FUZZ_VALIDATOR_H
#define SPRY_FUZZ_VALIDATOR_H

#include "target.h"

bool is_valid(const uint32_t *words, size_t word_count, spry_target target);

/* Ends the process unless the result's module is valid. */
void require_valid(const spry_result *result, spry_target target);

#endif
