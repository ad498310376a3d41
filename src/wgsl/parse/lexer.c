#include "wgsl/parse/lexer.h"

#include "base/scan.h"
#include "wgsl/parse/keywords.h"
#include "wgsl/parse/unicode.h"

#define X(name, spelling) [LEX_##name] = {spelling},
static const char punctuation_spellings[][3] = {WGSL_PUNCTUATION(X)};
#undef X

/* What a character is by itself. */
static const uint8_t single_punctuation[128] = {
    ['+'] = LEX_PLUS,          ['-'] = LEX_MINUS,       ['*'] = LEX_STAR,
    ['/'] = LEX_SLASH,         ['%'] = LEX_PERCENT,     ['&'] = LEX_AMPERSAND,
    ['|'] = LEX_BAR,           ['^'] = LEX_CARET,       ['<'] = LEX_LESS,
    ['>'] = LEX_GREATER,       ['!'] = LEX_BANG,        ['~'] = LEX_TILDE,
    ['='] = LEX_ASSIGN,        ['@'] = LEX_AT,          ['.'] = LEX_DOT,
    [','] = LEX_COMMA,         [':'] = LEX_COLON,       [';'] = LEX_SEMICOLON,
    ['('] = LEX_OPEN_PAREN,    [')'] = LEX_CLOSE_PAREN, ['['] = LEX_OPEN_BRACKET,
    [']'] = LEX_CLOSE_BRACKET, ['{'] = LEX_OPEN_BRACE,  ['}'] = LEX_CLOSE_BRACE,
    ['?'] = LEX_QUESTION,
};

/* What it becomes when it is doubled, and when '=' follows. */
static const uint8_t doubled_punctuation[LEX_COUNT] = {
    [LEX_PLUS] = LEX_INCREMENT,  [LEX_MINUS] = LEX_DECREMENT,     [LEX_AMPERSAND] = LEX_AND, [LEX_BAR] = LEX_OR,
    [LEX_LESS] = LEX_SHIFT_LEFT, [LEX_GREATER] = LEX_SHIFT_RIGHT, [LEX_ASSIGN] = LEX_EQUAL,
};
static const uint8_t punctuation_with_equals[LEX_COUNT] = {
    [LEX_LESS] = LEX_LESS_EQUAL, [LEX_GREATER] = LEX_GREATER_EQUAL, [LEX_BANG] = LEX_NOT_EQUAL};

const char *wgsl_spell_punctuation(LexemeKind kind)
{
    return punctuation_spellings[kind];
}

static Loc place_of_text(const WgslLexer *lexer, const char *at)
{
    return lexer->source->start + (Loc)(at - lexer->source->text);
}

static bool is_beyond_ascii(char c)
{
    return c & 0x80;
}

static CodePoint read_code_point(const WgslLexer *lexer, const char *at)
{
    CodePoint point = wgsl_decode(at);
    if (!point.length)
        fatal_at(lexer->cx, place_of_text(lexer, at), E_ENCODING, "this is not UTF-8, which WGSL must be saved as");
    return point;
}

/* `at` is a NUL. */
static void expect_end_of_text(const WgslLexer *lexer, const char *at)
{
    if (at != lexer->source->text + lexer->source->length)
        fatal_at(lexer->cx, place_of_text(lexer, at), E_ENCODING, "WGSL cannot contain a null character");
}

/* Blank space and comments */

static const char *skip_line_comment(const WgslLexer *lexer, const char *at)
{
    for (;;) {
        while ((signed char)*at > '\r')
            at++;
        if (is_beyond_ascii(*at)) {
            CodePoint point = read_code_point(lexer, at);
            if (is_unicode_line_break(point.value))
                return at;
            at += point.length;
        } else if (*at >= '\n' || !*at) {
            return at;
        } else {
            at++;
        }
    }
}

static const char *skip_block_comment(const WgslLexer *lexer, const char *start)
{
    const char *at = start + 2;
    for (uint32_t depth = 1; depth;) {
        if ((at[0] == '/' && at[1] == '*') || (at[0] == '*' && at[1] == '/')) {
            depth = *at == '/' ? depth + 1 : depth - 1;
            at += 2;
        } else if (*at) {
            at += is_beyond_ascii(*at) ? read_code_point(lexer, at).length : 1;
        } else {
            expect_end_of_text(lexer, at);
            fatal_at(lexer->cx, place_of_text(lexer, start), E_SYNTAX, "this comment is never closed");
        }
    }
    return at;
}

static const char *skip_blank_space(const WgslLexer *lexer, const char *at)
{
    for (;;) {
        while (*at == ' ' || (*at >= '\t' && *at <= '\r'))
            at = *at == '\n' ? skip_indentation(at + 1) : at + 1;
        if (at[0] == '/' && at[1] == '/')
            at = skip_line_comment(lexer, at + 2);
        else if (at[0] == '/' && at[1] == '*')
            at = skip_block_comment(lexer, at);
        else if (UNLIKELY(is_beyond_ascii(*at)) && is_unicode_blank(read_code_point(lexer, at).value))
            at += read_code_point(lexer, at).length;
        else
            return at;
    }
}

/* Words */

static const char *skip_unicode_word(const WgslLexer *lexer, const char *at)
{
    for (;;) {
        if (is_word_character(*at))
            at++;
        else if (is_beyond_ascii(*at) && wgsl_identifier_class(read_code_point(lexer, at).value))
            at += read_code_point(lexer, at).length;
        else
            return at;
    }
}

static void introduce_word(const WgslLexer *lexer, const Lexeme *word)
{
    wgsl_introduce(word->name);
    if (first_meaning(word->name)->role == WORD_RESERVED)
        error_at(lexer->cx, word->loc, E_SYNTAX, "'%s' is a reserved word", word->name->text);
    else if (starts_with(word->name->text, "__"))
        error_at(lexer->cx, word->loc, E_SYNTAX, "a name cannot start with two underscores");
}

static const char *scan_word(const WgslLexer *lexer, const char *start, Lexeme *lexeme)
{
    const char *at = skip_word_characters(start);
    if (UNLIKELY(is_beyond_ascii(*at)))
        at = skip_unicode_word(lexer, at);

    lexeme->name = name_find_short(&lexer->cx->names, start, (size_t)(at - start));
    if (!lexeme->name)
        lexeme->name = name_intern_padded(lexer->cx, start, (size_t)(at - start));
    if (!lexeme->name->is_introduced)
        introduce_word(lexer, lexeme);
    const WgslWord *word = first_meaning(lexeme->name);
    lexeme->kind = word->role == WORD_KEYWORD ? (uint8_t)word->value : LEX_IDENTIFIER;
    return at;
}

/* Punctuation */

static bool has_open_template(const WgslLexer *lexer)
{
    return lexer->open_templates.count && LAST(lexer->open_templates).depth == lexer->depth;
}

static void abandon_templates(WgslLexer *lexer, uint32_t from_depth)
{
    while (lexer->open_templates.count && LAST(lexer->open_templates).depth >= from_depth)
        lexer->open_templates.count--;
}

/* Keeps track of the template lists that may be open, given the lexeme that is about to join the run. */
static void track_templates(WgslLexer *lexer, LexemeKind kind)
{
    switch (kind) {
    case LEX_LESS:
        if (lexer->run.count && LAST(lexer->run).kind >= LEX_IDENTIFIER && LAST(lexer->run).kind != LEX_TRUE &&
            LAST(lexer->run).kind != LEX_FALSE)
            PUSH(lexer->cx, lexer->open_templates, (TemplateStart){lexer->run.count, lexer->depth});
        break;
    case LEX_OPEN_PAREN:
    case LEX_OPEN_BRACKET: lexer->depth++; break;
    case LEX_CLOSE_PAREN:
    case LEX_CLOSE_BRACKET:
        abandon_templates(lexer, lexer->depth);
        lexer->depth -= lexer->depth > 0;
        break;
    case LEX_AND:
    case LEX_OR: abandon_templates(lexer, lexer->depth); break;
    case LEX_ASSIGN:
    case LEX_COMPOUND:
    case LEX_COLON:
    case LEX_SEMICOLON:
    case LEX_OPEN_BRACE: lexer->open_templates.count = lexer->depth = 0; break;
    default: break;
    }
}

static const char *scan_punctuation(WgslLexer *lexer, const char *at, Lexeme *lexeme)
{
    uint8_t kind = single_punctuation[(unsigned char)*at++];
    if (kind == LEX_GREATER && has_open_template(lexer)) {
        lexer->run.items[POP(lexer->open_templates).lexeme].kind = LEX_OPEN_TEMPLATE;
        lexeme->kind = LEX_CLOSE_TEMPLATE;
        return at;
    }
    if (*at == at[-1] && doubled_punctuation[kind]) {
        kind = doubled_punctuation[kind];
        at++;
    }
    if (*at == '=' && (kind <= LEX_SHIFT_RIGHT || punctuation_with_equals[kind])) {
        lexeme->detail = kind;
        kind = kind <= LEX_SHIFT_RIGHT ? LEX_COMPOUND : punctuation_with_equals[kind];
        at++;
    } else if (kind == LEX_MINUS && *at == '>') {
        kind = LEX_ARROW;
        at++;
    }
    lexeme->kind = kind;
    track_templates(lexer, kind);
    return at;
}

/* The end of the text, a word that starts beyond ASCII, or a mistake. */
static NO_INLINE const char *scan_unusual(const WgslLexer *lexer, const char *at, Lexeme *lexeme)
{
    if (!*at) {
        expect_end_of_text(lexer, at);
        return at;
    }
    CodePoint point = is_beyond_ascii(*at) ? read_code_point(lexer, at) : (CodePoint){(uint32_t)*at, 1};
    if (point.length > 1 && wgsl_identifier_class(point.value) == IDENTIFIER_STARTS)
        return scan_word(lexer, at, lexeme);

    if (*at == '#')
        error_at(lexer->cx, lexeme->loc, E_SYNTAX, "unexpected '#': WGSL has no preprocessor");
    else if (point.value > ' ' && point.value <= '~')
        error_at(lexer->cx, lexeme->loc, E_SYNTAX, "unexpected character '%c'", *at);
    else
        error_at(lexer->cx, lexeme->loc, E_SYNTAX, "unexpected character U+%04X", point.value);
    lexeme->kind = LEX_INVALID;
    return at + point.length;
}

void wgsl_scan_run(WgslLexer *lexer)
{
    const char *at = lexer->at;
    Lexeme *lexeme;
    lexer->run.count = 0;
    do {
        at = skip_blank_space(lexer, at);
        RESERVE(lexer->cx, lexer->run, 1);
        lexeme = &lexer->run.items[lexer->run.count];
        *lexeme = (Lexeme){.kind = LEX_END, .loc = place_of_text(lexer, at)};
        if (is_digit(at[0]) || (at[0] == '.' && is_digit(at[1])))
            at = wgsl_scan_number(lexer->cx, at, lexeme);
        else if (is_word_character(*at))
            at = scan_word(lexer, at, lexeme);
        else if (!is_beyond_ascii(*at) && single_punctuation[(unsigned char)*at])
            at = scan_punctuation(lexer, at, lexeme);
        else
            at = scan_unusual(lexer, at, lexeme);
        lexer->run.count++;
    } while (lexeme->kind != LEX_SEMICOLON && lexeme->kind != LEX_OPEN_BRACE && lexeme->kind != LEX_END);
    lexer->at = at;
}
