#define _POSIX_C_SOURCE 200809L

#include "support/modules.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { HEADER_WORDS = 5 };

#ifdef _WIN32
#define POPEN_MODE "wb"
#else
#define POPEN_MODE "w"
#endif

static void write_module(const spry_result *result, FILE *stream)
{
    assert_non_null(stream);
    assert_int_equal(fwrite(result->words, sizeof *result->words, result->word_count, stream), result->word_count);
}

void assert_valid_module(const spry_result *result, const char *target)
{
    if (result->status != SPRY_OK)
        for (size_t i = 0; i < result->diagnostic_count; i++)
            print_error("line %u: %s\n", result->diagnostics[i].line, result->diagnostics[i].message);
    assert_int_equal(result->status, SPRY_OK);

    const char *saved_modules = getenv("SPRY_SAVED_MODULES");
    if (saved_modules) {
        FILE *file = fopen(saved_modules, "ab");
        write_module(result, file);
        assert_int_equal(fclose(file), 0);
        return;
    }
    char command[64];
    snprintf(command, sizeof command, "spirv-val --target-env %s -", target);
    FILE *validator = popen(command, POPEN_MODE);
    write_module(result, validator);
    assert_int_equal(pclose(validator), 0);
}

bool same_words(const spry_result *a, const spry_result *b)
{
    return a->words && b->words && a->word_count == b->word_count &&
           memcmp(a->words, b->words, a->word_count * sizeof *a->words) == 0;
}

bool has_word(const spry_result *result, uint32_t word)
{
    for (size_t i = HEADER_WORDS; i < result->word_count; i++)
        if (result->words[i] == word)
            return true;
    return false;
}
