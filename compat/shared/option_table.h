/* A command line, described by tables from which both a parser and --help work. */
#ifndef SPRY_SHARED_OPTION_TABLE_H
#define SPRY_SHARED_OPTION_TABLE_H

#include "shared/buffer.h"

/* One use of an option. */
typedef struct Use {
    const char *argument;
    const char *value; /* NULL for a spelling that takes none */
    int choice;        /* from the option's row */
    const char **rest; /* the arguments that follow; an action that takes more steps past them */
    Buffer *problem;   /* where an action that may not exit says what is wrong */
} Use;

/* `field` points into the command's settings. */
typedef void OptionAction(void *field, Use *use);

typedef struct Option {
    /* Alternatives, divided by " | ": "-w" takes no value, "-I<dir>" an attached one, "-o <file>" the next argument. */
    const char *spellings;
    const char *help; /* NULL leaves the option out of --help */
    OptionAction *action;
    size_t field; /* an offset into the settings; 0 also stands for all of them */
    int choice;
} Option;

typedef struct OptionGroup {
    const char *heading;
    const Option *options; /* up to one with no spellings */
} OptionGroup;

typedef enum ValueForm { VALUE_NONE, VALUE_ATTACHED, VALUE_NEXT } ValueForm;

typedef struct Spelling {
    const char *name;
    size_t length;
    ValueForm form;
} Spelling;

/* Reads the alternative at `*cursor` and moves to the next, or to NULL after the last. */
Spelling next_spelling(const char **cursor);

/* Says in the use's `problem` that its value is not such as is `wanted`. */
void refuse_value(Use *use, const char *wanted);

/* Actions, by the type of their field. */
OptionAction set_flag;     /* bool */
OptionAction clear_flag;   /* bool */
OptionAction set_choice;   /* an enumeration, or an unsigned */
OptionAction set_text;     /* const char * */
OptionAction add_to_array; /* a Buffer of const char * */
OptionAction no_action;    /* for an option that asks for what is always done */

#endif
