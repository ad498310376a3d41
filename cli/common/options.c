#include "common/options.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/program.h"
#include "common/response_files.h"
#include "common/text.h"

enum { SPELLINGS_WIDTH = 26 };

static const Option help_option = {"-h | --help", "Print this help"};

static bool is_spelled(const char *argument, Spelling spelling, bool ignores_case)
{
    for (size_t i = 0; i < spelling.length; i++) {
        int given = (unsigned char)argument[i], wanted = (unsigned char)spelling.name[i];
        if (ignores_case ? tolower(given) != tolower(wanted) : given != wanted)
            return false;
    }
    bool has_more = argument[spelling.length] != '\0';
    return has_more == (spelling.form == VALUE_ATTACHED);
}

static bool matches(const CommandLine *command, const Option *option, const char *argument, Spelling *spelling)
{
    bool ignores_case = command->long_options_ignore_case && text_starts_with(argument, "--");
    for (const char *cursor = option->spellings; cursor;) {
        *spelling = next_spelling(&cursor);
        if (is_spelled(argument, *spelling, ignores_case))
            return true;
    }
    return false;
}

/* Whether `argument` is an option whose attached value is missing, as "-I" and "--name" are of "-I<x>", "--name=<x>".
 */
static bool lacks_attached_value(const Option *option, const char *argument)
{
    size_t length = strlen(argument);
    for (const char *cursor = option->spellings; cursor;) {
        const char *name = next_spelling(&cursor).name;
        if (text_starts_with(name, argument) && (name[length] == '<' || name[length] == '='))
            return true;
    }
    return false;
}

static _Noreturn void refuse(const CommandLine *command, const char *argument)
{
    for (const OptionGroup *group = command->groups; group->options; group++)
        for (const Option *option = group->options; option->spellings; option++)
            if (lacks_attached_value(option, argument))
                fail("'%s' needs a value, written %s", argument, option->spellings);
    fail("unsupported option '%s'; --help lists the supported ones", argument);
}

static void add_option_help(Buffer *out, const Option *option)
{
    int width = (int)strlen(option->spellings);
    if (width > SPELLINGS_WIDTH)
        buffer_printf(out, "  %s\n", option->spellings);
    buffer_printf(out, "  %-*s  %s\n", SPELLINGS_WIDTH, width > SPELLINGS_WIDTH ? "" : option->spellings, option->help);
}

void print_help(const char *introduction, const OptionGroup *groups)
{
    Buffer help = {0};
    buffer_add(&help, introduction);
    for (const OptionGroup *group = groups; group->options; group++) {
        buffer_printf(&help, "\n%s:\n", group->heading);
        for (const Option *option = group->options; option->spellings; option++)
            if (option->help)
                add_option_help(&help, option);
    }
    add_option_help(&help, &help_option);
    print_buffer(stdout, &help);
    exit(program_finish(EXIT_SUCCESS));
}

const char *next_value(Use *use)
{
    if (!*use->rest)
        fail("'%s' needs more values; --help shows how it is written", use->argument);
    return use->value = *use->rest++;
}

static void take_value(const Option *option, Spelling spelling, Use *use)
{
    if (spelling.form == VALUE_NEXT && !*use->rest)
        fail("'%s' needs a value, written %s", use->argument, option->spellings);
    if (spelling.form == VALUE_NEXT)
        next_value(use);
    else if (spelling.form == VALUE_ATTACHED)
        use->value = use->argument + spelling.length;
}

/* Also gives the use its value. */
static const Option *find_option(const CommandLine *command, Use *use)
{
    if (!text_starts_with(use->argument, "-") || text_equals(use->argument, "-")) {
        use->value = use->argument;
        return &command->operand;
    }
    Spelling spelling;
    for (const OptionGroup *group = command->groups; group->options; group++) {
        for (const Option *option = group->options; option->spellings; option++) {
            if (matches(command, option, use->argument, &spelling)) {
                take_value(option, spelling, use);
                return option;
            }
        }
    }
    if (matches(command, &help_option, use->argument, &spelling))
        print_help(command->introduction, command->groups);
    refuse(command, use->argument);
}

void parse_command_line(const CommandLine *command, char **arguments, void *settings)
{
    for (const char **next = expand_response_files(arguments); *next;) {
        Buffer problem = {0};
        Use use = {.argument = *next, .rest = next + 1, .problem = &problem};
        const Option *option = find_option(command, &use);
        use.choice = option->choice;
        option->action((char *)settings + option->field, &use);
        if (problem.length || problem.has_failed)
            fail("%s", buffer_text(&problem));
        next = use.rest;
    }
}

void append_text(void *field, Use *use)
{
    APPEND(*(TextList *)field, use->value);
}
