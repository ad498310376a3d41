#include "shared/option_table.h"

#include <string.h>

static const char divider[] = " | ";

Spelling next_spelling(const char **cursor)
{
    Spelling spelling = {*cursor, strcspn(*cursor, " <"), VALUE_NONE};
    const char *rest = spelling.name + spelling.length;
    if (rest[0] == '<')
        spelling.form = VALUE_ATTACHED;
    else if (rest[0] == ' ' && (rest[1] == '<' || rest[1] == '['))
        spelling.form = VALUE_NEXT;
    const char *next = strstr(rest, divider);
    *cursor = next ? next + strlen(divider) : NULL;
    return spelling;
}

void refuse_value(Use *use, const char *wanted)
{
    if (!use->problem->length)
        buffer_printf(use->problem, "'%s' needs %s, not '%s'", use->argument, wanted, use->value);
}

void set_flag(void *field, Use *use)
{
    (void)use;
    *(bool *)field = true;
}

void clear_flag(void *field, Use *use)
{
    (void)use;
    *(bool *)field = false;
}

void set_choice(void *field, Use *use)
{
    *(int *)field = use->choice;
}

void set_text(void *field, Use *use)
{
    *(const char **)field = use->value;
}

void add_to_array(void *field, Use *use)
{
    ADD_ITEM(*(Buffer *)field, use->value);
}

void no_action(void *field, Use *use)
{
    (void)field;
    (void)use;
}
