/* Keywords and predefined names. A name's `keyword` is its row, or for a numeric type its code. */
#include "hlsl/check/telling.h"
#include "hlsl/front.h"

#include "hlsl/tables/words.gen.h"

enum { NUMERIC_MARK = 0x8000 };

#define WORD(spelling, kind, value) {WORD_##kind, value},
#define ELEMENT(spelling, element) {WORD_NUMERIC, NUMERIC_CODE(OF_##element, 0, 0)},
#define OBJECT(spelling, kind, traits, variety) {WORD_OBJECT, OBJECT_##kind, traits, variety},
#define CONSTANT(spelling, value) {WORD_CONSTANT, value},
static const Word word_rows[] = {
    {WORD_NONE},
#include "hlsl/tables/words.def"
};
#undef CONSTANT
#undef OBJECT
#undef ELEMENT
#undef WORD

static uint32_t size_digit(char c)
{
    return c >= '1' && c <= '4' ? (uint32_t)(c - '0') : 0;
}

void hlsl_introduce_word(Hlsl *h, Name *name)
{
    name->keyword = (uint16_t)name_index_find(&hlsl_words_index, name);
    const char *end = name->text + name->length;
    uint32_t columns = size_digit(end[-1]);
    if (name->keyword || !columns || name->length < strlen("int1"))
        return;

    uint32_t rows = end[-2] == 'x' ? size_digit(end[-3]) : 0;
    const Name *stem = name_intern(h->cx, name->text, name->length - (rows ? 3 : 1));
    Word element = word_rows[name_index_find(&hlsl_words_index, stem)];
    if (element.kind == WORD_NUMERIC)
        name->keyword = (uint16_t)(NUMERIC_MARK | element.value | NUMERIC_CODE(0, rows, columns));
}

Word hlsl_word(const Name *name)
{
    if (name->keyword & NUMERIC_MARK)
        return (Word){WORD_NUMERIC, name->keyword & (NUMERIC_MARK - 1U)};
    return word_rows[name->keyword];
}

bool hlsl_has_feature(const Name *feature)
{
    return name_is(feature, "hlsl_vk_buffer_pointer");
}

const NameIndex *hlsl_word_index(void)
{
    return &hlsl_words_index;
}

Name *hlsl_fold_case(Hlsl *h, const Name *name, uint32_t length, bool to_upper)
{
    char *text = arena_copy_text(&h->cx->arena, name->text, length);
    char first = to_upper ? 'a' : 'A';
    for (char *c = text; *c; c++)
        if (*c >= first && *c <= first + ('z' - 'a'))
            *c ^= 'a' - 'A';
    return name_intern(h->cx, text, length);
}

static void tell_numeric_candidates(Hlsl *h, const char *element, bool has_matrices)
{
    for (uint32_t rows = 2; rows <= MAX_ROWS; rows++) {
        tell_builtin_candidate(h->cx, SPRY_SYMBOL_TYPE, format_text(h->cx, "%s%u", element, rows), NULL);
        for (uint32_t columns = 2; has_matrices && columns <= MAX_ROWS; columns++)
            tell_builtin_candidate(h->cx, SPRY_SYMBOL_TYPE, format_text(h->cx, "%s%ux%u", element, rows, columns),
                                   NULL);
    }
}

void hlsl_tell_word_candidates(Hlsl *h)
{
    for (uint32_t i = 1; i < COUNT_OF(word_rows); i++) {
        Word word = word_rows[i];
        const char *name = name_index_spelling(&hlsl_words_index, i);
        spry_symbol_kind kind = word.kind >= WORD_VOID ? SPRY_SYMBOL_TYPE : SPRY_SYMBOL_KEYWORD;
        if (word.kind == WORD_CONSTANT || word.kind == WORD_HEAP)
            kind = SPRY_SYMBOL_CONSTANT;
        if (word.kind != WORD_EFFECT)
            tell_builtin_candidate(h->cx, kind, name, NULL);
        if (word.kind == WORD_NUMERIC && *name == lower_case(*name) && !strstr(name, "packed"))
            tell_numeric_candidates(h, name, is_real_element(word.value >> 6));
    }
}
