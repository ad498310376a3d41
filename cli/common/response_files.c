#include "common/response_files.h"

#include <string.h>

#include "common/program.h"
#include "common/sources.h"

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
