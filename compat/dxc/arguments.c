#include "dxc/arguments.h"

#include <string.h>

enum {
    LONGEST_JOINABLE_FLAG = 3, /* as in -Emain and -Foout.spv */
    MODEL_MAJOR = 6,
    PORTABLE_ID_LIMIT = 0x3FFFFF,
    ID_BOUND_WORD = 3
};

static const struct {
    const char *prefix;
    spry_stage stage;
    unsigned first_minor;
} profiles[] = {
    {"vs_", SPRY_STAGE_VERTEX},   {"hs_", SPRY_STAGE_TESS_CONTROL}, {"ds_", SPRY_STAGE_TESS_EVALUATION},
    {"gs_", SPRY_STAGE_GEOMETRY}, {"ps_", SPRY_STAGE_FRAGMENT},     {"cs_", SPRY_STAGE_COMPUTE},
    {"as_", SPRY_STAGE_TASK, 5},  {"ms_", SPRY_STAGE_MESH, 5},      {"lib_", SPRY_STAGE_INFER, 1},
};

/* Matching */

static bool may_join_value(Spelling spelling, const char *argument)
{
    if (spelling.form == VALUE_ATTACHED)
        return argument[0] == '-'; /* or "/Work/a.hlsl" would be about a warning */
    return spelling.form == VALUE_NEXT && spelling.length <= LONGEST_JOINABLE_FLAG;
}

/* A quick look at how each spelling starts, as engines pass dozens of flags to each of thousands of runs. */
static bool may_fit(const Option *option, const char *argument)
{
    for (const char *name = option->spellings; name; name = strchr(name, '|')) {
        name += *name == '|' ? strlen("| ") : 0;
        if (name[1] == argument[1] && (name[2] == argument[2] || !name[2] || name[2] == ' ' || name[2] == '<'))
            return true;
    }
    return false;
}

/* Any flag may start with a slash. Of those that fit, the longest wins. */
static const Option *find_flag(const char *argument, Spelling *found)
{
    const Option *best = NULL;
    *found = (Spelling){0};
    for (const OptionGroup *group = dxc_flag_groups; group->options; group++) {
        for (const Option *option = group->options; option->spellings; option++) {
            for (const char *cursor = may_fit(option, argument) ? option->spellings : NULL; cursor;) {
                Spelling spelling = next_spelling(&cursor);
                if (spelling.length <= found->length ||
                    strncmp(argument + 1, spelling.name + 1, spelling.length - 1) != 0)
                    continue;
                if (argument[spelling.length] && !may_join_value(spelling, argument))
                    continue;
                best = option;
                *found = spelling;
            }
        }
    }
    return best;
}

static void apply_flag(DxcArguments *arguments, const Option *option, Spelling spelling, Use *use)
{
    use->choice = option->choice;
    use->value = use->argument + spelling.length;
    if (spelling.form == VALUE_NEXT)
        use->value += strspn(use->value, " "); /* callers of the library pass "-HV 2021" as one argument */
    if (spelling.form == VALUE_NEXT && !*use->value) {
        if (!*use->rest) {
            buffer_printf(use->problem, "Argument to '%s' is missing.", use->argument);
            return;
        }
        use->value = *use->rest++;
    }
    option->action((char *)arguments + option->field, use);
}

static void apply_all(DxcArguments *arguments, const char **next, Buffer *problem)
{
    const char *unknown = NULL;
    while (*next && !problem->length) {
        Use use = {.argument = *next + strspn(*next, " "), .rest = next + 1, .problem = problem};
        bool is_flag = use.argument[0] == '-' && use.argument[1];
        Spelling spelling;
        const Option *option = is_flag || use.argument[0] == '/' ? find_flag(use.argument, &spelling) : NULL;
        if (option)
            apply_flag(arguments, option, spelling, &use);
        else if (is_flag && !unknown)
            unknown = use.argument;
        else if (!is_flag && *use.argument)
            arguments->files.input = use.argument; /* as in DXC, the last one counts */
        next = use.rest;
    }
    if (unknown && !arguments->ignores_unknown_flags && !problem->length)
        buffer_printf(problem, "Unknown argument: '%s'", unknown);
}

/* Settling */

static bool settle_profile(DxcArguments *arguments)
{
    spry_hlsl_options *hlsl = &arguments->options.hlsl;
    for (size_t i = 0; i < COUNT_OF(profiles); i++) {
        size_t length = strlen(profiles[i].prefix);
        if (strncmp(arguments->profile, profiles[i].prefix, length) != 0)
            continue;
        arguments->options.stage = profiles[i].stage;
        hlsl->is_library = profiles[i].stage == SPRY_STAGE_INFER;
        bool is_newest = strcmp(arguments->profile, "lib_6_x") == 0;
        if (!parse_shader_model(is_newest ? "6_10" : arguments->profile + length, &hlsl->shader_model))
            return false;
        arguments->is_model_promoted = hlsl->shader_model.major < MODEL_MAJOR;
        if (arguments->is_model_promoted)
            hlsl->shader_model = (spry_shader_model){MODEL_MAJOR, 0};
        return hlsl->shader_model.minor >= profiles[i].first_minor;
    }
    return false;
}

/* DXC never compiles when it lists the includes. A caller that also names the module surely wants it. */
static void settle_action(DxcArguments *arguments)
{
    arguments->writes_dependencies = arguments->writes_dependencies || arguments->files.dependencies;
    if (arguments->action == DXC_COMPILE && arguments->writes_dependencies && !arguments->files.object)
        arguments->action = DXC_LIST_DEPENDENCIES;
    if (arguments->action != DXC_COMPILE)
        arguments->options.output = SPRY_OUTPUT_PREPROCESSED;
}

static void settle_debug_info(DxcArguments *arguments)
{
    spry_options *options = &arguments->options;
    unsigned parts = arguments->debug_parts;
    if (!parts && arguments->asks_for_debug_info)
        parts = DXC_DEBUG_LINES | DXC_DEBUG_SOURCE;
    if (parts & DXC_DEBUG_VARIABLES)
        options->debug_info = parts & DXC_DEBUG_SOURCE ? SPRY_DEBUG_FULL_SOURCE : SPRY_DEBUG_FULL;
    else if (parts & DXC_DEBUG_LINES)
        options->debug_info = SPRY_DEBUG_LINES;
    if (!(parts & DXC_DEBUG_SOURCE))
        options->debug_text = "";
}

static void settle_options(DxcArguments *arguments)
{
    spry_options *options = &arguments->options;
    spry_hlsl_options *hlsl = &options->hlsl;
    if (!hlsl->is_library) {
        options->entry_point = arguments->module_entry_point ? arguments->module_entry_point : arguments->entry_point;
        hlsl->source_entry_point = arguments->entry_point;
    }
    if (!hlsl->version)
        hlsl->version = hlsl->writable_globals ? 2016 : 2021;
    settle_debug_info(arguments);
}

/* NULL if the flags go together. */
static const char *find_conflict(const DxcArguments *arguments)
{
    const spry_hlsl_options *hlsl = &arguments->options.hlsl;
    bool has_model_6_2 = hlsl->shader_model.minor >= 2;
    if (!arguments->profile && arguments->action != DXC_PREPROCESS)
        return "Target profile argument is missing";
    if (!arguments->asks_for_spirv && arguments->action == DXC_COMPILE)
        return "spry writes no DXIL; add -spirv to compile to SPIR-V";
    if (hlsl->has_16bit_types && (!has_model_6_2 || hlsl->version < 2018))
        return "-enable-16bit-types needs shader model 6.2 and HLSL 2018, or later";
    if (hlsl->denormals != SPRY_DENORMALS_ANY && !has_model_6_2)
        return "-denorm needs shader model 6.2 or later";
    if (hlsl->writable_globals && hlsl->version > 2016)
        return "-Gec needs HLSL 2016";
    if (hlsl->register_binding_count && arguments->lists.shifts.length)
        return "a shift cannot be used together with -fvk-bind-register";
    if (arguments->variable_name && !arguments->files.header)
        return "-Vn names the array of a header, and needs -Fh";
    return NULL;
}

bool dxc_read_arguments(DxcArguments *arguments, const char **list, Buffer *problem)
{
    *arguments = (DxcArguments){
        .options = {.language = SPRY_LANGUAGE_HLSL,
                    .optimization = SPRY_OPTIMIZE_PERFORMANCE,
                    .allow_binding_conflicts = true},
        .entry_point = "main",
        .id_limit = PORTABLE_ID_LIMIT,
    };
    apply_all(arguments, list, problem);
    if (problem->length || problem->has_failed)
        return false;
    if (arguments->action == DXC_PRINT_HELP || arguments->action == DXC_PRINT_VERSION)
        return true;
    if (arguments->profile && !settle_profile(arguments)) {
        buffer_printf(problem, "invalid profile '%s'; write one like ps_6_6 or lib_6_3", arguments->profile);
        return false;
    }
    settle_action(arguments);
    settle_options(arguments);
    bool has_memory = lists_apply(&arguments->lists, &arguments->options) && !arguments->include_directories.has_failed;
    const char *conflict = has_memory ? find_conflict(arguments) : "out of memory";
    if (conflict)
        buffer_add(problem, conflict);
    return !conflict;
}

void dxc_free_arguments(DxcArguments *arguments)
{
    lists_free(&arguments->lists);
    buffer_free(&arguments->include_directories);
}

IncludeSearch dxc_include_search(const DxcArguments *arguments)
{
    return (IncludeSearch){.directories = ITEMS(arguments->include_directories),
                           .directory_count = ITEM_COUNT(arguments->include_directories, const char *),
                           .tries_outer_includers = true};
}

const spry_result *dxc_compile(const DxcArguments *arguments, const spry_source *source, spry_include_fn include,
                               void *include_user, Buffer *log)
{
    spry_options options = arguments->options;
    options.include = include;
    options.include_user = include_user;
    const spry_result *result = spry_compile(source, &options);
    bool has_failed = add_dxc_messages(log, result, arguments->style) || result->status != SPRY_OK;
    if (result->status == SPRY_OUT_OF_MEMORY)
        buffer_add(log, "error: out of memory\n");
    if (!has_failed && result->words && result->words[ID_BOUND_WORD] > arguments->id_limit) {
        buffer_printf(log, "error: the module needs 0x%X ids, which is more than -fspv-max-id allows\n",
                      (unsigned)result->words[ID_BOUND_WORD]);
        has_failed = true;
    }
    if (!has_failed)
        return result;
    spry_result_free(result);
    return NULL;
}
