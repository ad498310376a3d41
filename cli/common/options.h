/* Reads a command line in the style of glslc and glslang. */
#ifndef SPRY_CLI_OPTIONS_H
#define SPRY_CLI_OPTIONS_H

#include "shared/option_table.h"

enum { MOST_OPTION_GROUPS = 12 };

typedef struct CommandLine {
    const char *introduction; /* what --help prints above the options */
    OptionGroup groups[MOST_OPTION_GROUPS];
    Option operand; /* the action for each argument that is not an option */
    bool long_options_ignore_case;
} CommandLine;

/* Applies a NULL-terminated list of arguments to `settings`, in order; "@file" stands for those in the file.
 * Exits after --help, or on a mistake. */
void parse_command_line(const CommandLine *command, char **arguments, void *settings);

/* Returns the use's value, and makes the next argument its value. Exits if there is none. */
const char *next_value(Use *use);

/* Prints the introduction and the options, and exits. */
_Noreturn void print_help(const char *introduction, const OptionGroup *groups);

OptionAction append_text; /* TextList */

#endif
