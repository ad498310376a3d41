/* Keywords and predefined names. A name's `keyword` is its row, or for a numeric type its code. */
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
