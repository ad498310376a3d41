/* DXC's arguments, which spry-dxc takes from its command line and libdxcompiler from its callers. */
#ifndef SPRY_DXC_ARGUMENTS_H
#define SPRY_DXC_ARGUMENTS_H

#include "dxc/hlsl_flags.h"
#include "dxc/messages.h"
#include "shared/paths.h"

/* The release whose arguments and interfaces these follow. Callers read it to learn what they may use. */
enum { DXC_MAJOR_VERSION = 1, DXC_MINOR_VERSION = 10 };

typedef enum DxcAction {
    DXC_COMPILE,
    DXC_PREPROCESS,
    DXC_LIST_DEPENDENCIES, /* as a make rule */
    DXC_PRINT_HELP,
    DXC_PRINT_VERSION
} DxcAction;

enum { DXC_DEBUG_TOOL = 1, DXC_DEBUG_LINES = 2, DXC_DEBUG_VARIABLES = 4, DXC_DEBUG_SOURCE = 8 };

/* Each is NULL unless it is given. */
typedef struct DxcFiles {
    const char *input, *object, *listing, *header, *messages, *preprocessed, *dependencies;
} DxcFiles;

typedef struct DxcArguments {
    spry_options options; /* lacks only the include callback */
    OptionLists lists;
    DxcAction action;
    DxcFiles files;
    DxcMessageStyle style;
    Buffer include_directories; /* of const char * */
    const char *entry_point;    /* the function's name */
    const char *variable_name;  /* of the header's array */
    uint32_t id_limit;
    bool writes_dependencies, shows_includes, shows_module;
    bool is_model_promoted; /* -T named a shader model before 6.0 */

    /* What the flags leave for dxc_read_arguments to settle. */
    const char *profile, *module_entry_point;
    unsigned debug_parts; /* that -fspv-debug names, which win over -Zi */
    bool asks_for_spirv, asks_for_debug_info, ignores_unknown_flags;
} DxcArguments;

STARTS_AS_HLSL_SETTINGS(DxcArguments);

extern const OptionGroup dxc_flag_groups[];

/* Reads a NULL-terminated list, whose strings must outlive the result. On a mistake, says what it is in `problem` and
 * returns false. Either way the arguments are to be freed. */
bool dxc_read_arguments(DxcArguments *arguments, const char **list, Buffer *problem);
void dxc_free_arguments(DxcArguments *arguments);

IncludeSearch dxc_include_search(const DxcArguments *arguments);

/* Compiles or preprocesses, as the arguments say, and adds the messages to `log`. Returns NULL on any failure. */
const spry_result *dxc_compile(const DxcArguments *arguments, const spry_source *source, spry_include_fn include,
                               void *include_user, Buffer *log);

#endif
