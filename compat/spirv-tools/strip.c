/* Removes what a module says only for tools, and what a driver would need an extension to take. */
#include <stdlib.h>
#include <string.h>

#include "tools.h"

/* SPIR-V's own numbers. */
enum {
    OP_NAME = 5,
    OP_EXTENSION = 10,
    OP_EXT_INST_IMPORT = 11,
    OP_EXT_INST = 12,
    OP_DECORATE = 71,
    OP_DECORATE_ID = 332,
    OP_DECORATE_STRING = 5632,
    OP_MEMBER_DECORATE_STRING = 5633,
};
enum { DECORATION_COUNTER_BUFFER = 5634, DECORATION_USER_SEMANTIC = 5635, DECORATION_USER_TYPE = 5636 };

/* Those three decorations are the only ones in a shader that take a string. */
static const char *const needless_extensions[] = {"SPV_GOOGLE_hlsl_functionality1", "SPV_GOOGLE_user_type",
                                                  "SPV_GOOGLE_decorate_string", "SPV_KHR_non_semantic_info"};

static uint32_t opcode_of(const uint32_t *instruction)
{
    return instruction[0] & 0xFFFF;
}

static uint32_t length_of(const uint32_t *instruction)
{
    return instruction[0] >> 16;
}

/* A string's first byte is its first word's lowest, on any machine. */
static bool string_starts_with(const uint32_t *words, const char *prefix)
{
    for (size_t i = 0; prefix[i]; i++)
        if ((words[i / 4] >> i % 4 * 8 & 0xFF) != (unsigned char)prefix[i])
            return false;
    return true;
}

static bool is_reflection(uint32_t decoration)
{
    return decoration == DECORATION_COUNTER_BUFFER || decoration == DECORATION_USER_SEMANTIC ||
           decoration == DECORATION_USER_TYPE;
}

static bool is_needless_extension(const uint32_t *name)
{
    for (size_t i = 0; i < COUNT_OF(needless_extensions); i++)
        if (string_starts_with(name, needless_extensions[i]))
            return true;
    return false;
}

/* `is_gone` is by id. */
static bool is_non_semantic(const uint32_t *instruction, const bool *is_gone)
{
    switch (opcode_of(instruction)) {
    case OP_EXTENSION: return is_needless_extension(instruction + 1);
    case OP_NAME:
    case OP_EXT_INST_IMPORT: return is_gone[instruction[1]];
    case OP_EXT_INST: return is_gone[instruction[2]];
    case OP_DECORATE:
    case OP_DECORATE_ID:
    case OP_DECORATE_STRING: return is_gone[instruction[1]] || is_reflection(instruction[2]);
    case OP_MEMBER_DECORATE_STRING: return is_reflection(instruction[3]);
    default: return false;
    }
}

bool strip_non_semantic(spv_binary module)
{
    bool *is_gone = calloc(module->code[BOUND_WORD], sizeof *is_gone);
    if (!is_gone)
        return false;
    uint32_t *first = module->code + HEADER_WORDS;
    const uint32_t *end = module->code + module->wordCount;
    for (const uint32_t *at = first; at < end; at += length_of(at)) {
        if (opcode_of(at) == OP_EXT_INST_IMPORT)
            is_gone[at[1]] = string_starts_with(at + 2, "NonSemantic.");
        else if (opcode_of(at) == OP_EXT_INST)
            is_gone[at[2]] = is_gone[at[3]];
    }

    uint32_t *kept = first;
    for (const uint32_t *at = first, *next; at < end; at = next) {
        next = at + length_of(at);
        if (!is_non_semantic(at, is_gone)) {
            memmove(kept, at, (size_t)(next - at) * sizeof *at);
            kept += next - at;
        }
    }
    module->wordCount = (size_t)(kept - module->code);
    free(is_gone);
    return true;
}
