/* DXC's flags, apart from those that `spry` shares, which are in hlsl_flags.c. */
#include <stdlib.h>
#include <string.h>

#include "dxc/arguments.h"
#include "shared/settings.h"

static void add_define(void *field, Use *use)
{
    lists_add_definition(field, use->value, "1");
}

static void set_environment(void *field, Use *use)
{
    static const struct {
        const char *name;
        spry_target target;
        spry_spirv_version spirv_version;
    } environments[] = {
        {"vulkan1.0", SPRY_TARGET_VULKAN_1_0},
        {"vulkan1.1", SPRY_TARGET_VULKAN_1_1},
        {"vulkan1.1spirv1.4", SPRY_TARGET_VULKAN_1_1, SPRY_SPIRV_1_4},
        {"vulkan1.2", SPRY_TARGET_VULKAN_1_2},
        {"vulkan1.3", SPRY_TARGET_VULKAN_1_3},
        {"vulkan1.4", SPRY_TARGET_VULKAN_1_4},
        {"universal1.5", SPRY_TARGET_VULKAN_1_2},
    };
    spry_options *options = field;
    for (size_t i = 0; i < COUNT_OF(environments); i++) {
        if (strcmp(use->value, environments[i].name) == 0) {
            options->target = environments[i].target;
            options->spirv_version = environments[i].spirv_version;
            return;
        }
    }
    refuse_value(use, "vulkan1.0 to vulkan1.4, vulkan1.1spirv1.4 or universal1.5");
}

static void add_debug_category(void *field, Use *use)
{
    static const struct {
        const char *name;
        unsigned parts;
    } categories[] = {
        {"tool", DXC_DEBUG_TOOL},
        {"file", DXC_DEBUG_LINES},
        {"source", DXC_DEBUG_LINES | DXC_DEBUG_SOURCE},
        {"line", DXC_DEBUG_LINES | DXC_DEBUG_SOURCE},
        {"rich", DXC_DEBUG_VARIABLES},
        {"vulkan", DXC_DEBUG_VARIABLES},
        {"rich-with-source", DXC_DEBUG_VARIABLES | DXC_DEBUG_SOURCE},
        {"vulkan-with-source", DXC_DEBUG_VARIABLES | DXC_DEBUG_SOURCE},
    };
    for (size_t i = 0; i < COUNT_OF(categories); i++) {
        if (strcmp(use->value, categories[i].name) == 0) {
            *(unsigned *)field |= categories[i].parts;
            return;
        }
    }
    refuse_value(use, "file, source, line, tool, rich, rich-with-source, vulkan or vulkan-with-source");
}

static void set_hexadecimal(void *field, Use *use)
{
    char *end;
    unsigned long long number = strtoull(use->value, &end, 16);
    if (end == use->value || *end)
        refuse_value(use, "a hexadecimal number");
    *(uint32_t *)field = number < UINT32_MAX ? (uint32_t)number : UINT32_MAX;
}

static void choose_warning(void *field, Use *use)
{
    dxc_choose_warning(field, use->value);
}

static void set_variable_name(void *field, Use *use)
{
    if (!is_c_name(use->value))
        refuse_value(use, "a name that C allows");
    set_text(field, use);
}

static void require_utf8(void *field, Use *use)
{
    (void)field;
    if (strcmp(use->value, "utf8") != 0 && strcmp(use->value, "UTF8") != 0)
        refuse_value(use, "utf8, the only encoding that spry writes");
}

/* FXC's form, in which the output's name follows. */
static void preprocess_to(void *field, Use *use)
{
    DxcArguments *arguments = field;
    arguments->action = DXC_PREPROCESS;
    arguments->files.preprocessed = use->value;
}

static void skip_two_values(void *field, Use *use)
{
    (void)field;
    use->rest += *use->rest != NULL;
}

static void refuse_flag(void *field, Use *use)
{
    (void)field;
    buffer_printf(use->problem, "%s is not supported", use->argument);
}

#define FIELD(name) offsetof(DxcArguments, name)
#define OPTION(name) FIELD(options.name)

static const Option source_flags[] = {
    {"-spirv", "Compile to SPIR-V; required, as spry writes no DXIL", set_flag, FIELD(asks_for_spirv)},
    {"-T <profile>", "The stage and shader model, as in ps_6_6", set_text, FIELD(profile)},
    {"-E <name>", "The function to compile (default: main)", set_text, FIELD(entry_point)},
    {"-D <name[=value]>", "Define a macro, by default as 1", add_define, FIELD(lists)},
    {"-I <dir>", "Search <dir> for includes", add_to_array, FIELD(include_directories)},
    {NULL},
};

static const Option code_flags[] = {
    {"-fspv-target-env=<target>", "vulkan1.0 (the default) to vulkan1.4, vulkan1.1spirv1.4 or universal1.5",
     set_environment, FIELD(options)},
    {"-fspv-entrypoint-name=<name>", "The entry point's name in the module", set_text, FIELD(module_entry_point)},
    {"-O1 | -O2 | -O3 | -Oconfig=<passes>", "Optimise (the default)", set_choice, OPTION(optimization),
     SPRY_OPTIMIZE_PERFORMANCE},
    {"-O0 | -Od | -fcgl", "Do not optimise", set_choice, OPTION(optimization), SPRY_OPTIMIZE_NONE},
    {"-Zi", "Add the source and its lines", set_flag, FIELD(asks_for_debug_info)},
    {"-fspv-debug=<category>", "line, as -Zi; file, without the source; vulkan or vulkan-with-source, for a debugger",
     add_debug_category, FIELD(debug_parts)},
    {"-fspv-max-id <hex>", "Refuse a module that needs more ids (default: 3FFFFF)", set_hexadecimal, FIELD(id_limit)},
    {NULL},
};

static const Option message_flags[] = {
    {"-WX", "Treat warnings as errors", set_flag, FIELD(style.warnings_are_errors)},
    {"-no-warnings", "Hide warnings", set_flag, FIELD(style.hides_warnings)},
    {"-W<warning>", "Hide or raise one kind, as in -Wno-conversion or -Werror=conversion", choose_warning,
     FIELD(style)},
    {"-fdiagnostics-format=clang", "Write places as file:1:2 (the default)", set_choice, FIELD(style.place_format),
     DXC_PLACE_CLANG},
    {"-fdiagnostics-format=msvc | -fdiagnostics-format=msvc-fallback", "Write them as file(1,2)", set_choice,
     FIELD(style.place_format), DXC_PLACE_MSVC},
    {"-fdiagnostics-format=vi", "Write them as file +1:2", set_choice, FIELD(style.place_format), DXC_PLACE_VI},
    {"-fno-diagnostics-show-option", "Do not name the flag for each warning", set_flag, FIELD(style.hides_flag_names)},
    {"-fdiagnostics-show-option", NULL, clear_flag, FIELD(style.hides_flag_names)},
    {"-Vi | -H", "Name each file that is included", set_flag, FIELD(shows_includes)},
    {"-fspv-print-all", "Also print the finished module to standard error", set_flag, FIELD(shows_module)},
    {"-Qunused-arguments", "Pass over unknown flags", set_flag, FIELD(ignores_unknown_flags)},
    {NULL},
};

static const Option output_flags[] = {
    {"-Fo <file>", "Write the module", set_text, FIELD(files.object)},
    {"-Fc <file>", "Write it as text, which by default goes to standard output", set_text, FIELD(files.listing)},
    {"-Fh <file>", "Write it as a C header", set_text, FIELD(files.header)},
    {"-Vn <name>", "The header's array (default: g_<entry point>)", set_variable_name, FIELD(variable_name)},
    {"-Fe <file>", "Write the errors and warnings", set_text, FIELD(files.messages)},
    {"-P", "Only preprocess, to the input's name with .i", set_choice, FIELD(action), DXC_PREPROCESS},
    {"-Fi <file>", "Where -P writes instead", set_text, FIELD(files.preprocessed)},
    {"-Po <file>", NULL, preprocess_to},
    {"-M", "Only print a make rule that lists the includes", set_choice, FIELD(action), DXC_LIST_DEPENDENCIES},
    {"-MD", "Write that rule to the input's name with .d; with -Fo, also compile", set_flag,
     FIELD(writes_dependencies)},
    {"-MF <file>", "The same, to <file>", set_text, FIELD(files.dependencies)},
    {"--version", "Print the version", set_choice, FIELD(action), DXC_PRINT_VERSION},
    {"-h | -help | --help | -? | --help-hidden", NULL, set_choice, FIELD(action), DXC_PRINT_HELP},
    {"-encoding <name>", NULL, require_utf8},

    /* These concern DXIL, its container or DXC's own workings, and change nothing in DXC's SPIR-V either. */
    {"-nologo | -Vd | -Zs | -Zss | -Zsb | -Gfa | -Gfp | -Ges | -Cc | -Ni | -No | -Lx | -Qembed_debug | -Qstrip_debug | "
     "-Qstrip_priv | -Qstrip_reflect | -Qstrip_rootsignature | -Qsource_in_debug_module | -Qpdb_in_private | "
     "-Qkeep_reflect_in_dxil | -Qstrip_reflect_from_dxil | -all-resources-bound | -all_resources_bound | "
     "-res-may-alias | -res_may_alias | -pack-prefix-stable | -pack_prefix_stable | -no-legacy-cbuf-layout | "
     "-not_use_legacy_cbuf_load | -flegacy-resource-reservation | -export-shaders-only | -enable-lifetime-markers | "
     "-disable-lifetime-markers | -force-zero-store-lifetimes | -enable-payload-qualifiers | "
     "-disable-payload-qualifiers | -preserve-intermediate-values | -ignore-opt-semdefs | -fdisable-loc-tracking | "
     "-fnew-inlining-behavior | -disable-exception-handling | -verbose | -v | --all-warnings | "
     "-fspv-reduce-load-size | -fspv-fix-func-call-arguments",
     NULL, no_action},
    {"-Frs <file> | -Fsh <file> | -rootsig-define <name> | -force-rootsig-ver <profile> | "
     "-force_rootsig_ver <profile> | -setrootsignature <file> | -setprivate <file> | -validator-version <version> | "
     "-default-linkage <kind> | -exports <names> | -precise-output <semantic> | -opt-enable <name> | "
     "-opt-disable <name> | -memdep-block-scan-limit <count> | -ignore-semdef <name> | -override-semdef <name> | "
     "-import-binding-table <file> | -binding-table-define <name> | -print-before <pass> | -print-after <pass>",
     NULL, no_action},
    {"-print-before-all | -print-after-all | -ftime-report | -ftime-trace | -ftime-trace=<file> | "
     "-ftime-trace-granularity=<time> | -fdiagnostics-color | -fdiagnostics-color=<when> | -ferror-limit=<count> | "
     "-fdiagnostics-show-category=<kind> | -fconstexpr-<limit> | -flimited-precision=<bits> | -fsigned-zeros | "
     "-funsafe-math-optimizations | -fno-unsafe-math-optimizations | -fassociative-math | -fno-associative-math | "
     "-fno-reciprocal-math | -fhonor-nans | -fno-honor-nans | -fhonor-infinities | -fno-honor-infinities",
     NULL, no_action},
    {"-opt-select <name> <variant>", NULL, skip_two_values},
    {"-Fd <file> | -Fre <file> | -dumpbin | -link | -recompile | -metal | -extractrootsignature | "
     "-verifyrootsignature <file> | -getprivate <file> | -ast-dump | -ast-dump-implicit | -Odump | -verify | "
     "-ignore-line-directives | -fspv-use-descriptor-heap | -external <library> | -external-fn <name>",
     NULL, refuse_flag},
    {NULL},
};

const OptionGroup dxc_flag_groups[] = {
    {"Sources", source_flags},   {"Code", code_flags},     HLSL_FLAG_GROUPS,
    {"Messages", message_flags}, {"Output", output_flags}, {NULL},
};
