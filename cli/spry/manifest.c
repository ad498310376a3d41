#include "manifest.h"

#include <stdint.h>
#include <string.h>

#include "common/response_files.h"

enum { MOST_VARIANTS_A_LINE = 100000 };

static const char blanks[] = " \t";
static const char shared_flags_label[] = "flags:";

/* An argument, or a set of them that differ in a macro's value. */
typedef struct Word {
    const char *text;  /* of a set, what comes before the value */
    const char *macro; /* NULL unless it is a set */
    TextList values;
    const char *chosen;
} Word;

typedef LIST(Word) Words;

typedef struct Reader {
    Manifest manifest;
    const char *rest;
    unsigned line, next_line;
    Words shared_flags;
} Reader;

static void note_mistake(Reader *reader, const char *mistake)
{
    reader->manifest.mistake = mistake;
    reader->manifest.mistake_line = reader->line;
}

static const char *skip_blanks(const char *text)
{
    return text + strspn(text, blanks);
}

static const char *trimmed(const char *start, const char *end)
{
    start = skip_blanks(start);
    while (end > start && strchr(blanks, end[-1]))
        end--;
    return text_join(start, (size_t)(end - start), "");
}

static const char *take_line(Reader *reader)
{
    const char *start = reader->rest, *end = start + strcspn(start, "\r\n");
    reader->rest = end + (text_starts_with(end, "\r\n") ? 2 : *end != '\0');
    reader->next_line++;
    return trimmed(start, end);
}

/* Reads from after a set's '{' to after its '}'. A comma within brackets belongs to a value. */
static const char *read_values(Reader *reader, const char *text, Word *set)
{
    const char *start = text;
    for (int depth = 0; *text; text++) {
        if (depth == 0 && (*text == ',' || *text == '}')) {
            APPEND(set->values, trimmed(start, text));
            start = text + 1;
        }
        if (depth == 0 && *text == '}') {
            if (text[1] && !strchr(blanks, text[1]))
                note_mistake(reader, "a set must be the macro's whole value; put a value with braces in quotes");
            return text + 1;
        }
        depth += (strchr("([{", *text) != NULL) - (strchr(")]}", *text) != NULL);
    }
    note_mistake(reader, "a set has no closing '}', or its brackets do not match");
    return text;
}

/* The macro's name, if the text starts with a definition whose value is a set. */
static const char *macro_of_set(const char *text, const Words *earlier)
{
    bool follows_flag = earlier->count && text_equals(earlier->items[earlier->count - 1].text, "-D");
    if (!follows_flag && !text_starts_with(text, "-D"))
        return NULL;
    const char *name = follows_flag ? text : text + strlen("-D");
    size_t length = strcspn(name, "= \t\"'");
    return length && text_starts_with(name + length, "={") ? text_join(name, length, "") : NULL;
}

static const char *read_word(Reader *reader, const char *text, Words *words)
{
    Word word = {.macro = macro_of_set(text, words)};
    if (word.macro) {
        const char *brace = strchr(text, '=') + 1;
        word.text = text_join(text, (size_t)(brace - text), "");
        text = read_values(reader, brace + 1, &word);
    } else {
        char *copy = allocate(strlen(text) + 1);
        if (!copy_word(&text, copy))
            note_mistake(reader, "a quotation mark is not closed");
        word.text = copy;
    }
    APPEND(*words, word);
    return text;
}

/* A backslash at the end of a line joins the next to it. */
static void read_words(Reader *reader, const char *text, Words *words)
{
    for (text = skip_blanks(text); *text && *text != '#' && !reader->manifest.mistake; text = skip_blanks(text))
        text = text_equals(text, "\\") ? take_line(reader) : read_word(reader, text, words);
}

/* The set that the text starts by naming, as "{RADIUS}" does. */
static const Word *named_set(const char *text, const Words *words)
{
    for (size_t i = 0; *text == '{' && i < words->count; i++) {
        const char *macro = words->items[i].macro;
        if (macro && text_starts_with(text + 1, macro) && text[1 + strlen(macro)] == '}')
            return &words->items[i];
    }
    return NULL;
}

static const char *spell_word(const Word *word, const Words *words)
{
    if (word->macro)
        return text_join(word->text, strlen(word->text), word->chosen);
    if (!strchr(word->text, '{'))
        return word->text;
    Buffer spelling = {0};
    for (const char *at = word->text; *at;) {
        const Word *set = named_set(at, words);
        if (set) {
            buffer_add(&spelling, set->chosen);
            at += strlen(set->macro) + strlen("{}");
        } else {
            buffer_add_bytes(&spelling, at++, 1);
        }
    }
    return text_from_buffer(&spelling);
}

/* The last set varies fastest. */
static void choose_values(Words *words, size_t variant_index)
{
    for (size_t i = words->count; i-- > 0;) {
        Word *word = &words->items[i];
        if (word->macro) {
            word->chosen = word->values.items[variant_index % word->values.count];
            variant_index /= word->values.count;
        }
    }
}

static Variant chosen_variant(const Words *words, unsigned line)
{
    Variant variant = {.line = line};
    for (size_t i = 0; i < words->count; i++) {
        const Word *word = &words->items[i];
        const char *argument = spell_word(word, words);
        APPEND(variant.arguments, argument);
        if (word->macro)
            APPEND(variant.choices, argument + strlen(word->text) - strlen("=") - strlen(word->macro));
    }
    APPEND(variant.arguments, NULL);
    return variant;
}

static void add_variants(Reader *reader, Words *words)
{
    uint64_t count = 1;
    for (size_t i = 0; i < words->count && count <= MOST_VARIANTS_A_LINE; i++)
        if (words->items[i].macro)
            count *= words->items[i].values.count;
    if (count > MOST_VARIANTS_A_LINE) {
        note_mistake(reader, "the line's sets make more than 100,000 variants");
        return;
    }
    for (size_t i = 0; i < count; i++) {
        choose_values(words, i);
        APPEND(reader->manifest.variants, chosen_variant(words, reader->line));
    }
}

static void read_line(Reader *reader)
{
    reader->line = reader->next_line;
    const char *text = take_line(reader);
    Words words = {0};
    if (text_starts_with(text, shared_flags_label)) {
        read_words(reader, text + strlen(shared_flags_label), &words);
        reader->shared_flags = words;
        return;
    }
    for (size_t i = 0; i < reader->shared_flags.count; i++)
        APPEND(words, reader->shared_flags.items[i]);
    read_words(reader, text, &words);
    if (words.count > reader->shared_flags.count && !reader->manifest.mistake)
        add_variants(reader, &words);
}

Manifest read_manifest(const char *text)
{
    Reader reader = {.rest = text, .next_line = 1};
    while (*reader.rest && !reader.manifest.mistake)
        read_line(&reader);
    return reader.manifest;
}
