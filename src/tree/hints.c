#include "tree/hints.h"

#include "base/nearest.h"
#include "base/text.h"

enum { GLSL, HLSL, WGSL, LANGUAGE_COUNT };

static const char language_names[LANGUAGE_COUNT][5] = {"GLSL", "HLSL", "WGSL"};

/* A row holds the three spellings, each ended by a semicolon. Here one can be put in place of another, unless it is
 * more than a name. */
static const char synonyms[] = "mix;lerp;mix;"
                               "fract;frac;fract;"
                               "inversesqrt;rsqrt;inverseSqrt;"
                               "dFdx;ddx;dpdx;"
                               "dFdy;ddy;dpdy;"
                               "mod;fmod;a % b;"
                               "atan;atan2;atan2;"
                               "clamp(x, 0.0, 1.0);saturate;saturate;"
                               "a * b;mul;a * b;"
                               "fma;mad;fma;"
                               "uintBitsToFloat;asfloat;bitcast<f32>;"
                               "floatBitsToUint;asuint;bitcast<u32>;"
                               "floatBitsToInt;asint;bitcast<i32>;"
                               "bitCount;countbits;countOneBits;"
                               "texture2D;Texture2D;texture_2d<f32>;"
                               "sampler;SamplerState;sampler;"
                               "shared;groupshared;var<workgroup>;"
                               "barrier;GroupMemoryBarrierWithGroupSync;workgroupBarrier;"
                               "float;float;f32;"
                               "float;half;f16;"
                               "int;int;i32;"
                               "uint;uint;u32;";

/* These need more than a change of name. */
static const char paraphrases[] = "texture;Texture2D.Sample;textureSample;"
                                  "texture;tex2D;textureSample;"
                                  "texture2D;Texture2D.Sample;textureSample;"
                                  "textureLod;Texture2D.SampleLevel;textureSampleLevel;"
                                  "texelFetch;Texture2D.Load;textureLoad;"
                                  "uniform;cbuffer;var<uniform>;"
                                  "atomicAdd;InterlockedAdd;atomicAdd;"
                                  "gl_Position;SV_Position;@builtin(position);"
                                  "gl_FragCoord;SV_Position;@builtin(position);"
                                  "gl_GlobalInvocationID;SV_DispatchThreadID;@builtin(global_invocation_id);"
                                  "gl_VertexIndex;SV_VertexID;@builtin(vertex_index);";

/* What comes before and after the size in the name of a vector or a matrix. */
static const struct {
    char before[LANGUAGE_COUNT][7], after_in_wgsl[7];
    bool is_matrix;
} type_stems[] = {
    {{"vec", "float", "vec"}, "f"},       {{"vec", "half", "vec"}, "h"},       {{"dvec", "double", "vec"}, "f"},
    {{"ivec", "int", "vec"}, "i"},        {{"uvec", "uint", "vec"}, "u"},      {{"bvec", "bool", "vec"}, "<bool>"},
    {{"mat", "float", "mat"}, "f", true}, {{"mat", "half", "mat"}, "h", true}, {{"dmat", "double", "mat"}, "f", true},
};

/* Each finder returns the spelling in `to` of a name from `from`, or NULL. */

static const char *find_phrase(Context *cx, const char *book, const Name *name, uint32_t from, uint32_t to)
{
    for (const char *at = book; *at;) {
        const char *spellings[LANGUAGE_COUNT];
        for (uint32_t i = 0; i < LANGUAGE_COUNT; i++, at = strchr(at, ';') + 1)
            spellings[i] = at;
        if (starts_with(spellings[from], name->text) && spellings[from][name->length] == ';')
            return arena_copy_text(&cx->arena, spellings[to], strcspn(spellings[to], ";"));
    }
    return NULL;
}

static bool is_size(char c)
{
    return c >= '2' && c <= '4';
}

static const char *find_type(Context *cx, const Name *name, uint32_t from, uint32_t to)
{
    for (uint32_t i = 0; i < COUNT_OF(type_stems); i++) {
        if (!starts_with(name->text, type_stems[i].before[from]))
            continue;
        const char *size = name->text + strlen(type_stems[i].before[from]);
        bool has_two = is_size(size[0]) && size[1] == 'x' && is_size(size[2]);
        bool is_matrix = has_two || (type_stems[i].is_matrix && from == GLSL);
        if (!is_size(size[0]) || is_matrix != type_stems[i].is_matrix ||
            strcmp(size + (has_two ? 3 : 1), from == WGSL ? type_stems[i].after_in_wgsl : "") != 0)
            continue;
        char second = size[has_two ? 2 : 0];
        const char *sizes = is_matrix && (to != GLSL || second != size[0]) ? format_text(cx, "%cx%c", size[0], second)
                                                                           : format_text(cx, "%c", size[0]);
        return format_text(cx, "%s%s%s", type_stems[i].before[to], sizes,
                           to == WGSL ? type_stems[i].after_in_wgsl : "");
    }
    return NULL;
}

/* Whether the latest error is about a call of the name. */
static bool is_called_there(Context *cx, const Name *name)
{
    Loc loc = cx->diagnostics.latest;
    return loc != NO_LOC && source_spells(cx, loc, name->text) && source_text(cx, loc)[name->length] == '(';
}

bool hint_translation(Context *cx, const Name *name, spry_language language)
{
    uint32_t own = GLSL;
    if (language == SPRY_LANGUAGE_HLSL)
        own = HLSL;
    else if (language == SPRY_LANGUAGE_WGSL)
        own = WGSL;
    for (uint32_t other = 0; other < LANGUAGE_COUNT; other++) {
        if (other == own)
            continue;
        const char *synonym = find_phrase(cx, synonyms, name, other, own);
        synonym = synonym ? synonym : find_type(cx, name, other, own);
        const char *paraphrase =
            synonym && !is_called_there(cx, name) ? NULL : find_phrase(cx, paraphrases, name, other, own);
        const char *spelling = paraphrase ? paraphrase : synonym;
        if (spelling && !name_is(name, spelling)) {
            note_at(cx, NO_LOC, "'%s' is %s; in %s, write '%s'", name->text, language_names[other], language_names[own],
                    spelling);
            if (!paraphrase && !strchr(spelling, ' '))
                fix_word(cx, name->text, spelling);
            return true;
        }
    }
    return false;
}

void hint_nearest_member(Context *cx, const Type *type, const Name *name)
{
    Nearest nearest = {.misspelt = name->text};
    for (uint32_t i = 0; type->kind == TYPE_STRUCT && i < type->member_count; i++)
        nearest_offer(&nearest, type->members[i].name->text);
    nearest_note(cx, &nearest);
}

void hint_entry_points(Context *cx, const char *const *names, uint32_t count)
{
    enum { MOST_SHOWN = 12 };
    Text list = {.cx = cx};
    for (uint32_t i = 0; i < MIN(count, MOST_SHOWN); i++)
        text_printf(&list, "%s%s", i ? ", " : "", names[i]);
    if (count)
        note_at(cx, NO_LOC, "%s %s%s", count == 1 ? "the one candidate is" : "the candidates are", text_string(&list),
                count > MOST_SHOWN ? ", ..." : "");
}
