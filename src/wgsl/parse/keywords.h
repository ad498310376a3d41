/* The words to which WGSL gives a meaning, from tables/words.def. Only keywords and reserved words are taken away from
 * the user: a predeclared name can be shadowed, and the rest mean something only in their own context. */
#ifndef SPRY_WGSL_PARSE_KEYWORDS_H
#define SPRY_WGSL_PARSE_KEYWORDS_H

#include "base/nearest.h"
#include "base/source.h"

/* Each says what a word's `value` is. */
typedef enum WordRole {
    WORD_NONE,
    WORD_KEYWORD, /* LexemeKind */
    WORD_RESERVED,

    /* Predeclared */
    WORD_NUMERIC, /* the index of a static type */
    WORD_SHAPE,   /* the same, of a vector or matrix whose scalar is still to be given */
    WORD_ARRAY,
    WORD_ATOMIC,
    WORD_POINTER,
    WORD_BUFFER,
    WORD_SAMPLER, /* whether it compares */
    WORD_TEXTURE, /* TextureShape, with a TextureClass as the variant */
    WORD_SPACE,   /* AddressSpace */
    WORD_ACCESS,  /* AccessMode */
    WORD_FORMAT,  /* SpvImageFormat, with the Scalar of its channels as the variant */

    /* Dependent on context */
    WORD_ATTRIBUTE, /* AttributeKind, with the most arguments that it takes as the variant */
    WORD_EXTENSION, /* WgslExtension */
    WORD_FEATURE,
    WORD_SEVERITY,      /* FilterSeverity */
    WORD_RULE,          /* FilterRule */
    WORD_INTERPOLATION, /* QualifierFlag */
    WORD_SAMPLING,      /* QualifierFlag, with whether it is for flat interpolation as the variant */
    WORD_DEPTH_MODE,    /* SpvExecutionMode */
} WordRole;

typedef struct WgslWord {
    uint8_t role; /* WordRole */
    uint8_t variant;
    uint16_t value;
} WgslWord;

typedef enum WgslExtension {
    ENABLE_NOTHING = 0,
    ENABLE_F16 = BIT(0),
    ENABLE_CLIP_DISTANCES = BIT(1),
    ENABLE_DUAL_SOURCE_BLENDING = BIT(2),
    ENABLE_SUBGROUPS = BIT(3),
    ENABLE_PRIMITIVE_INDEX = BIT(4),
} WgslExtension;

extern const WgslWord wgsl_words[];

/* Looks a name up in the table, once, so that the functions below can be used on it. */
void wgsl_introduce(Name *name);

/* A word that has several roles has its keyword or predeclared one first. */
static inline const WgslWord *first_meaning(const Name *name)
{
    return &wgsl_words[name->keyword];
}

static inline bool names_predeclared_type(const Name *name)
{
    return first_meaning(name)->role >= WORD_NUMERIC && first_meaning(name)->role <= WORD_TEXTURE;
}

/* NULL if the name does not have that role. */
const WgslWord *wgsl_find_word(const Name *name, WordRole role);

/* For messages: the word with a role and a value. */
const char *wgsl_spell_word(WordRole role, uint32_t value);

/* Offers the words that have one of a range of roles. */
void wgsl_offer_words(Nearest *nearest, WordRole first, WordRole last);

/* Adds a note with the word that was probably meant, or else with all that have the role. */
void wgsl_note_choices(Context *cx, const char *misspelt, WordRole role);

/* Tells the listener of the words that have one of a range of roles. */
void wgsl_tell_word_candidates(Context *cx, WordRole first, WordRole last, uint32_t extensions);

/* The same for one role, if there is a listener and the word needs candidates. */
void wgsl_tell_choices(Context *cx, const Name *word, Loc loc, WordRole role);

#endif
