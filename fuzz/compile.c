/* Fuzzes the front end for FUZZED_LANGUAGE, and all that follows it.
 *
 * An input's first line holds words that choose the options, such as "frag vulkan1.2 -O". The rest is the source. */
#include <stdio.h>
#include <string.h>

#include "validator.h"

enum { LONGEST_WORD = 15 };

typedef struct Target {
    char word[LONGEST_WORD + 1];
    spry_target target;
} Target;

/* The first is the default. */
static const Target targets[] = {
    {"vulkan1.0", SPRY_TARGET_VULKAN_1_0}, {"vulkan1.1", SPRY_TARGET_VULKAN_1_1}, {"vulkan1.2", SPRY_TARGET_VULKAN_1_2},
    {"vulkan1.3", SPRY_TARGET_VULKAN_1_3}, {"opengl", SPRY_TARGET_OPENGL},        {"check", SPRY_TARGET_NONE},
};

typedef struct Request {
    spry_source source;
    spry_options options;
    const Target *target;
} Request;

/* Every file that the source includes is the source again. */
static bool include_self(void *user, const spry_include_request *request, spry_source *found)
{
    (void)request;
    *found = *(const spry_source *)user;
    return true;
}

static void apply_word(Request *request, const char *word)
{
    spry_options *options = &request->options;
    for (size_t i = 0; i < sizeof targets / sizeof *targets; i++)
        if (strcmp(word, targets[i].word) == 0)
            request->target = &targets[i];
    if (spry_stage_from_name(word) != SPRY_STAGE_INFER)
        options->stage = spry_stage_from_name(word);
    else if (strcmp(word, "-O") == 0)
        options->optimization = SPRY_OPTIMIZE_PERFORMANCE;
    else if (strcmp(word, "-g") == 0)
        options->debug_info = SPRY_DEBUG_LINES;
    else if (strcmp(word, "-gV") == 0)
        options->debug_info = SPRY_DEBUG_FULL;
    else if (strcmp(word, "-E") == 0)
        options->output = SPRY_OUTPUT_PREPROCESSED;
    else if (strcmp(word, "-i") == 0)
        options->dump_tree = true;
    else if (strcmp(word, "--auto") == 0)
        options->auto_bindings = options->auto_locations = true;
    else if (strcmp(word, "--rewrite") == 0)
        options->invert_y = options->combine_samplers = options->nan_clamp = true;
}

static void read_words(Request *request, const char *line, const char *end)
{
    while (line < end) {
        const char *space = memchr(line, ' ', (size_t)(end - line));
        const char *word_end = space ? space : end;
        char word[LONGEST_WORD + 1];
        snprintf(word, sizeof word, "%.*s", (int)(word_end - line), line);
        apply_word(request, word);
        line = word_end + 1;
    }
    request->options.target = request->target->target;
    if (request->options.target == SPRY_TARGET_NONE)
        request->options.output = SPRY_OUTPUT_LINK_CHECK;
}

static bool mentions(const spry_source *source, const char *word)
{
    size_t length = strlen(word);
    for (size_t at = 0; at + length <= source->length; at++)
        if (source->text[at] == *word && memcmp(source->text + at, word, length) == 0)
            return true;
    return false;
}

/* What a shader spells out in SPIR-V's own numbers is passed on unchecked, and one extension needs a device feature
 * that the validator does not assume. */
static bool answers_for_itself(const spry_source *source)
{
    return mentions(source, "spirv_") || mentions(source, "vk::ext_") || mentions(source, "vk::Spirv") ||
           mentions(source, "texture_offset_non_const");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *text = (const char *)data;
    const char *line_end = memchr(text, '\n', size);
    if (!line_end || line_end + 1 == text + size)
        return 0;

    Request request = {
        .source = {"fuzzed", line_end + 1, (size_t)(text + size - line_end - 1)},
        .options = {.language = FUZZED_LANGUAGE, .include = include_self, .include_user = &request.source},
        .target = targets,
    };
    read_words(&request, text, line_end);
    const spry_result *result = spry_compile(&request.source, &request.options);
    check_result(result);
    if (result->words && !answers_for_itself(&request.source))
        require_valid(result, request.target->target);
    spry_result_free(result);
    return 0;
}
