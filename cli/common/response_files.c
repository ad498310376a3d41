#include "common/response_files.h"

#include <string.h>

#include "common/program.h"
#include "common/sources.h"
#include "shared/paths.h"

enum { DEEPEST_RESPONSE_FILE = 16 };

static const char blanks[] = " \t\r\n";

bool copy_word(const char **cursor, char *word)
{
    const char *text = *cursor;
    char quote = '\0';
    for (; *text && (quote || !strchr(blanks, *text)); text++) {
        if (*text == '\\' && quote != '\'' && text[1] && strchr("\"' ", text[1]))
            *word++ = *++text;
        else if (*text == quote)
            quote = '\0';
        else if (!quote && (*text == '"' || *text == '\''))
            quote = *text;
        else
            *word++ = *text;
    }
    *word = '\0';
    *cursor = text;
    return !quote;
}

/* As Windows divides a command line: an apostrophe is a letter, and backslashes escape only before a '"'. */
static void copy_windows_word(const char **cursor, char *word)
{
    const char *text = *cursor;
    bool is_quoted = false;
    while (*text && (is_quoted || !strchr(blanks, *text))) {
        bool escapes = *text == '\\' && text[strspn(text, "\\")] == '"';
        if (*text == '"')
            is_quoted = !is_quoted;
        else
            *word++ = text[escapes];
        text += 1 + escapes;
    }
    *word = '\0';
    *cursor = text;
}

static void add_argument(TextList *arguments, const char *argument, int depth)
{
    if (argument[0] != '@') {
        APPEND(*arguments, argument);
        return;
    }
    if (depth == DEEPEST_RESPONSE_FILE)
        fail("the response file '%s' leads back to itself", argument + 1);
    const char *text = read_settings_file(argument + 1);
    char *word = allocate(strlen(text) + 1);
    for (text += strspn(text, blanks); *text; text += strspn(text, blanks)) {
        if (IS_WINDOWS)
            copy_windows_word(&text, word);
        else
            copy_word(&text, word);
        add_argument(arguments, word, depth + 1);
        word += strlen(word) + 1;
    }
}

const char **expand_response_files(char **arguments)
{
    TextList expanded = {0};
    while (*arguments)
        add_argument(&expanded, *arguments++, 0);
    APPEND(expanded, NULL);
    return expanded.items;
}
