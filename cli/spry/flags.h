/* The flags that say how a source is read and compiled, which `spry` and `spry reflect` share. */
#ifndef SPRY_CLI_FLAGS_H
#define SPRY_CLI_FLAGS_H

#include "common/compiler.h"
#include "emitting.h"
#include "report.h"

/* A file, with the flags that came before it. */
typedef struct Input {
    const char *path;
    spry_language language;
    spry_stage stage;
    const char *entry_point;
} Input;

/* The settings of a command that uses these tables start with one of these. */
typedef struct Flags {
    Compiler compiler;
    LIST(Input) inputs;
    ReportStyle report;
    EmitFlags emit;
    const char *module_entry_point;
    const char *stdin_name; /* or NULL */
    bool is_glslc, only_finds_includes, only_checks;
    bool optimizing_strips; /* as in glslc, -O drops the names of a source unless there is a -g */
} Flags;

extern const Option source_flags[], code_flags[], binding_flags[], language_flags[];

/* clang-format off */
#define SHARED_FLAG_GROUPS \
    {"Sources", source_flags}, {"Code", code_flags}, {"Bindings and locations", binding_flags}, \
    {"One language", language_flags}
/* clang-format on */

OptionAction add_input; /* Flags */

/* What the input is called, which for standard input is not its path. */
const char *name_of_input(const Flags *flags, const Input *input);

spry_language language_of_input(const Input *input, const spry_source *source);

/* Why an include failed, with the folders that were searched. */
const char *describe_failed_search(const IncludeSearch *search, const spry_include_request *request);

/* Takes includes from `sources`. */
spry_options options_for_input(const Flags *flags, const Input *input, const spry_source *source, Sources *sources);

/* Compiles the input, or assembles it if it is SPIR-V text. */
const spry_result *translate_input(const Flags *flags, const Input *input, const spry_source *source, Sources *sources);

#endif
