#include "wgsl/parse/keywords.h"

#include "base/listener.h"
#include "base/text.h"
#include "wgsl/parse/lexer.h"
#include "wgsl/syntax.h"
#include "wgsl/tables/words.gen.h"

#define WORD(name, role, value, variant) {WORD_##role, variant, value},
#define KEYWORD(name, kind) WORD(name, KEYWORD, LEX_##kind, 0)
#define RESERVED(name) WORD(name, RESERVED, 0, 0)
#define NUMERIC(name, scalar, columns, rows) WORD(name, NUMERIC, STATIC_TYPE_INDEX(SCALAR_##scalar, columns, rows), 0)
#define SHAPE(name, columns, rows) WORD(name, SHAPE, STATIC_TYPE_INDEX(SCALAR_F32, columns, rows), 0)
#define TEXTURE(name, class, shape) WORD(name, TEXTURE, TEXTURE_##shape, TEXTURE_##class)
#define FORMAT(name, format, scalar) WORD(name, FORMAT, SpvImageFormat##format, SCALAR_##scalar)
#define ATTRIBUTE(name, kind, most_arguments) WORD(name, ATTRIBUTE, ATTRIBUTE_##kind, most_arguments)
const WgslWord wgsl_words[] = {
    {0},
#include "wgsl/tables/words.def"
};
#undef ATTRIBUTE
#undef FORMAT
#undef TEXTURE
#undef SHAPE
#undef NUMERIC
#undef RESERVED
#undef KEYWORD
#undef WORD

void wgsl_introduce(Name *name)
{
    name->keyword = (uint16_t)name_index_find(&wgsl_words_index, name);
    name->is_introduced = true;
}

const WgslWord *wgsl_find_word(const Name *name, WordRole role)
{
    for (uint32_t row = name->keyword; row; row = wgsl_words_index.next_row[row])
        if (wgsl_words[row].role == role)
            return &wgsl_words[row];
    return NULL;
}

const char *wgsl_spell_word(WordRole role, uint32_t value)
{
    uint32_t row = 1;
    while (wgsl_words[row].role != role || wgsl_words[row].value != value)
        row++;
    return name_index_spelling(&wgsl_words_index, row);
}

void wgsl_offer_words(Nearest *nearest, WordRole first, WordRole last)
{
    for (uint32_t row = 1; row < COUNT_OF(wgsl_words); row++)
        if (wgsl_words[row].role >= first && wgsl_words[row].role <= last)
            nearest_offer(nearest, name_index_spelling(&wgsl_words_index, row));
}

void wgsl_note_choices(Context *cx, const char *misspelt, WordRole role)
{
    Nearest nearest = {.misspelt = misspelt};
    wgsl_offer_words(&nearest, role, role);
    if (nearest.best) {
        nearest_note(cx, &nearest);
        return;
    }
    Text list = {.cx = cx};
    for (uint32_t row = 1; row < COUNT_OF(wgsl_words); row++)
        if (wgsl_words[row].role == role)
            text_printf(&list, "%s%s", list.bytes.count ? ", " : "", name_index_spelling(&wgsl_words_index, row));
    note_at(cx, NO_LOC, "the choices are %s", text_string(&list));
}

void wgsl_tell_word_candidates(Context *cx, WordRole first, WordRole last, uint32_t extensions)
{
    for (uint32_t row = 1; row < COUNT_OF(wgsl_words); row++) {
        const WgslWord *word = &wgsl_words[row];
        bool is_type = word->role >= WORD_NUMERIC && word->role <= WORD_TEXTURE;
        bool lacks_f16 =
            word->role == WORD_NUMERIC && static_types[word->value].scalar == SCALAR_F16 && !(extensions & ENABLE_F16);
        if (word->role >= first && word->role <= last && word->role != WORD_RESERVED && !lacks_f16)
            tell_builtin_candidate(cx, is_type ? SPRY_SYMBOL_TYPE : SPRY_SYMBOL_KEYWORD,
                                   name_index_spelling(&wgsl_words_index, row), NULL);
    }
}

void wgsl_tell_choices(Context *cx, const Name *word, Loc loc, WordRole role)
{
    if (hears_names(cx) && needs_candidates(cx, word->text, loc))
        wgsl_tell_word_candidates(cx, role, role, ENABLE_NOTHING);
}
