/* cmocka, and assertions about compiled modules. */
#ifndef SPRY_TESTS_MODULES_H
#define SPRY_TESTS_MODULES_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "spry/spry.h"

/* Fails unless `result` holds a module that spirv-val accepts for `target`, such as "vulkan1.0". If SPRY_SAVED_MODULES
 * names a file, the module is added to that instead, for a comparison between machines. */
void assert_valid_module(const spry_result *result, const char *target);

bool same_words(const spry_result *a, const spry_result *b);

/* Whether the words of the module, past its header, include `word`. */
bool has_word(const spry_result *result, uint32_t word);

#endif
