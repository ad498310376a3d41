/* glslangValidator's command line. */
#ifndef SPRY_CLI_GLSLANG_SETTINGS_H
#define SPRY_CLI_GLSLANG_SETTINGS_H

#include "common/compiler.h"
#include "shared/messages.h"
#include "shared/query_tables.h"

/* The release whose command line this follows. Build systems read it to learn which flags they may use. */
#define GLSLANG_RELEASE "11:16.6.0"

typedef struct Settings {
    Compiler compiler;
    TextList inputs; /* "-" is standard input */
    const char *output, *depfile, *variable_name;
    LIST(spry_uniform_location) uniform_locations;
    GlslangStyle style;
    QueryStyle query;

    bool reads_stdin, preprocesses, links, generates_code, is_for_opengl, never_optimizes;
    bool lists_as_glslang, lists_as_standard, writes_numbers, reflects;
    bool hides_file_names, hides_log, shows_absolute_paths;
} Settings;

/* Exits on a mistake. */
Settings settings_from_arguments(char **arguments);

#endif
