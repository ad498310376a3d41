/* The preprocessor of GLSL and HLSL. A front end pulls tokens from it, and answers for whatever depends on the
 * language through a PreprocessHost. */
#ifndef SPRY_PREPROCESS_PREPROCESS_H
#define SPRY_PREPROCESS_PREPROCESS_H

#include "base/text.h"
#include "preprocess/token.h"

typedef struct Preprocessor Preprocessor;

/* Things that only some languages, versions or extensions allow. */
typedef enum PreprocessFeature {
    PREPROCESS_LINE_CONTINUATION,
    PREPROCESS_INCLUDE,
    PREPROCESS_FILE_NAMES,              /* `#line 1 "name"`, and a name as the value of __FILE__ */
    PREPROCESS_MACRO_OPERATORS,         /* `#` and `##` in a macro's body */
    PREPROCESS_VARIADIC_MACROS,         /* `...` and __VA_ARGS__ */
    PREPROCESS_DIRECTIVES_IN_ARGUMENTS, /* a directive between the parentheses of a macro's use */
    PREPROCESS_FULL_CONDITIONS,         /* in `#if`: `?:`, integer suffixes, `defined` from a macro; 64 bits, not 32 */
} PreprocessFeature;

/* Where dialects differ. The host may change these at any time: they follow `#version` and `#extension`. */
typedef struct PreprocessRules {
    uint32_t features;            /* a bit for each PreprocessFeature that is available */
    bool line_names_next_line;    /* `#line N` numbers the next line N, not N + 1 */
    bool undefined_names_fail;    /* in `#if`, a name that is no macro is an error, not 0 */
    bool reserves_gl_prefix;      /* macros that start with GL_ cannot be defined or undefined */
    bool reserves_builtin_macros; /* nor can __LINE__, __FILE__ and __VERSION__ */
    bool reserves_underscores;    /* nor can any macro with two underscores in a row */
    bool extra_tokens_fail;       /* tokens after a complete directive are an error, not a warning */
    bool names_main_source;       /* __FILE__ starts as the source's name, not as the number 0 */
    bool stringifies_expansion;   /* `#x` spells its argument after expansion, with strings losing their quotes */
    bool pastes_expansion;        /* `x ## y` expands its arguments first */
    bool skips_doubled_hash;      /* in a group that is not taken, `##else` is no directive; to glslang it is one */
    bool has_odd_literals;  /* a character literal is a TOK_STRAY that is no error, and `#` may be part of `1.#INF` */
    bool forgives_like_c;   /* `#warning` exists, and a second definition of a macro is only a warning */
    bool prints_no_strings; /* the language has none at present, so printed output leaves them out */
    bool prints_like_c;     /* printed output starts by naming its source, and has no `#pragma once` */
    bool splits_integer_suffixes; /* printed output ends an integer after `u` and `l` or `s`: `2D` is `2 D` */
} PreprocessRules;

typedef struct PreprocessHost {
    void *self;
    PreprocessRules rules;

    /* Called once for each name, before its first use: the moment to set its `keyword` or to define it as a macro. */
    void (*introduce)(void *self, Name *name);

    /* Offered `#pragma` and every directive that the preprocessor does not know (`#version`, `#extension`), with the
     * rest of the line unexpanded. Returns false for one that the language does not have. `name` is the word after the
     * `#`, and the tokens last only for the call. */
    bool (*directive)(void *self, const Token *name, const Token *tokens, uint32_t count);

    /* Reports the use of a feature that `rules.features` lacks. */
    void (*refuse)(void *self, PreprocessFeature feature, Loc loc);

    /* Each of these may be NULL. The first gives the text of a header that the language has built in, or NULL; the
     * second answers `__has_feature`, and its presence also allows `__has_include`. */
    const char *(*builtin_header)(void *self, const char *name);
    bool (*has_feature)(const Name *feature);
} PreprocessHost;

/* If the source opens with the directive `name`, after nothing but comments and space, gives the rest of that line
 * and returns the place of `name`; otherwise NO_LOC. This is how GLSL learns its version before anything else. */
Loc preprocess_peek_directive(Context *cx, const Source *source, const char *name, const Token **tokens,
                              uint32_t *count);

/* Reads the options' defines, then their preamble, then `source`. The host must outlive the preprocessor. */
Preprocessor *preprocessor_new(Context *cx, const spry_options *options, Source *source, PreprocessHost *host);

/* Predefines a name as a number. */
void preprocessor_define_number(Preprocessor *pp, Name *name, uint32_t value);

/* Predefines a name as itself, so that `defined` finds an operator such as `__has_include`. */
void preprocessor_define_operator(Preprocessor *pp, Name *name);

/* Predefines a name as a number that grows by 1 with each use. */
void preprocessor_define_counter(Preprocessor *pp, Name *name);

/* Reads from 1 to `room` of the tokens that remain after directives and macro expansion, and gives their number. The
 * end reads as a lone TOK_END. Directives are obeyed and mistakes reported only before the first token, so a parser
 * that asks when it has run out sees them in their place. */
uint32_t preprocessor_read(Preprocessor *pp, Token *tokens, uint32_t room);

/* Tells the listener of the macros that are defined by now. */
void preprocessor_tell_candidates(Preprocessor *pp);

/* Reads everything and prints it, keeping line numbers and the directives that a compiler still needs. */
void preprocessor_print(Preprocessor *pp, Text *out);

#endif
