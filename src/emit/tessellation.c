/* SPIR-V lets either tessellation stage describe the patch, and each target wants the description in a stage of its own
 * choosing. So each stage reports what it states, in the words of GLSL's layouts, and takes the same from the caller.
 */
#include "emit/emitter.h"

#include <stdlib.h>

typedef struct TessellationWord {
    char word[24];
    SpvExecutionMode mode;
    uint8_t topic; /* words of one topic exclude each other */
} TessellationWord;

static const TessellationWord tessellation_words[] = {
    {"triangles", SpvExecutionModeTriangles, 0},
    {"quads", SpvExecutionModeQuads, 0},
    {"isolines", SpvExecutionModeIsolines, 0},
    {"equal_spacing", SpvExecutionModeSpacingEqual, 1},
    {"fractional_even_spacing", SpvExecutionModeSpacingFractionalEven, 1},
    {"fractional_odd_spacing", SpvExecutionModeSpacingFractionalOdd, 1},
    {"cw", SpvExecutionModeVertexOrderCw, 2},
    {"ccw", SpvExecutionModeVertexOrderCcw, 2},
    {"point_mode", SpvExecutionModePointMode, 3},
    {"vertices", SpvExecutionModeOutputVertices, 4},
};

#define FOR_EACH_TESSELLATION_WORD(row)                                                                                \
    for (const TessellationWord *row = tessellation_words; row < tessellation_words + COUNT_OF(tessellation_words);    \
         row++)

static bool stage_tessellates(const Emitter *e)
{
    return e->stage == SPRY_STAGE_TESS_CONTROL || e->stage == SPRY_STAGE_TESS_EVALUATION;
}

const char *emit_tessellation_word(SpvExecutionMode mode)
{
    FOR_EACH_TESSELLATION_WORD(row)
    if (row->mode == mode)
        return row->word;
    return "";
}

static void add_tessellation_mode(Emitter *e, const TessellationWord *wanted, uint32_t count)
{
    FOR_EACH_TESSELLATION_WORD(row)
    {
        const uint32_t *operands = row->topic == wanted->topic ? emit_mode(e, row->mode) : NULL;
        if (operands && (row != wanted || (count && *operands != count)))
            fatal_at(e->cx, NO_LOC, E_OPTIONS, "for the tessellation, '%s' contradicts the '%s' that is already stated",
                     wanted->word, row->word);
        if (operands)
            return;
    }
    const uint32_t operands[] = {e->entry->function, wanted->mode, count};
    ssa_add_statement(e->module, SECTION_MODES, SpvOpExecutionMode, operands, count ? 3 : 2);
}

static void apply_tessellation_word(Emitter *e, char *word)
{
    char *number = strchr(word, '='), *end = NULL;
    unsigned long count = number ? strtoul(number + 1, &end, 10) : 0;
    if (number && !*end && count >= 1 && count <= UINT16_MAX)
        *number = '\0';
    if (count && strcmp(word, "input_vertices") == 0) {
        e->patch_inputs = (uint32_t)count;
        return;
    }
    FOR_EACH_TESSELLATION_WORD(row)
    {
        if (strcmp(word, row->word) != 0 || (count != 0) != (row->mode == SpvExecutionModeOutputVertices))
            continue;
        if (stage_tessellates(e))
            add_tessellation_mode(e, row, (uint32_t)count);
        return;
    }
    fatal_at(
        e->cx, NO_LOC, E_OPTIONS,
        "'%s' does not describe tessellation, as 'quads,fractional_odd_spacing,cw,vertices=4,input_vertices=4' does",
        word);
}

void emit_apply_tessellation(Emitter *e)
{
    for (const char *at = e->options->tessellation; at && *at;) {
        size_t length = strcspn(at, ",");
        if (length)
            apply_tessellation_word(e, arena_copy_text(&e->cx->arena, at, length));
        at += length + (at[length] == ',');
    }
}

const char *emit_describe_tessellation(const Emitter *e)
{
    if (!stage_tessellates(e))
        return NULL;
    Text words = {.cx = e->cx};
    FOR_EACH_TESSELLATION_WORD(row)
    {
        const uint32_t *operands = emit_mode(e, row->mode);
        if (operands)
            ADD_TEXT(e, &words, "%s%s", words.bytes.count ? "," : "", row->word);
        if (operands && row->mode == SpvExecutionModeOutputVertices)
            ADD_TEXT(e, &words, "=%u", *operands);
    }
    return text_keep(&words);
}
