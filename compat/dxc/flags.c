/* Each of DXC's flags, and what it sets. */
#include <stdlib.h>
#include <string.h>

#include "dxc/arguments.h"
#include "shared/settings.h"

static void refuse_value(Use *use, const char *wanted)
{
    if (!use->problem->length)
        buffer_printf(use->problem, "'%s' needs %s, not '%s'", use->argument, wanted, use->value);
}

static uint32_t this_number(Use *use)
{
    uint32_t number = 0;
    if (!parse_number(use->value, &number))
        refuse_value(use, "a number");
    return number;
}

static void step_to_next_value(Use *use)
{
    use->value = *use->rest ? *use->rest++ : "";
}

static uint32_t next_number(Use *use)
{
    step_to_next_value(use);
    return this_number(use);
}

static void set_number(void *field, Use *use)
{
    *(uint32_t *)field = this_number(use);
}

static void add_text(void *field, Use *use)
{
    ADD_ITEM(*(Buffer *)field, use->value);
}

static void add_choice_to_set(void *field, Use *use)
{
    *(unsigned *)field |= 1U << use->choice;
}

static void add_define(void *field, Use *use)
{
    size_t name_length = strcspn(use->value, "=");
    const char *value = use->value[name_length] ? use->value + name_length + 1 : "1";
    lists_add_define(field, use->value, name_length, value, strlen(value));
}

static void set_version(void *field, Use *use)
{
    static const char *const years[] = {"2016", "2017", "2018", "2021"};
    unsigned version = strcmp(use->value, "202x") == 0 ? SPRY_HLSL_202X : 0;
    for (size_t i = 0; i < COUNT_OF(years); i++)
        if (strcmp(use->value, years[i]) == 0)
            version = this_number(use);
    if (!version)
        refuse_value(use, "2016, 2017, 2018, 2021 or 202x");
    *(unsigned *)field = version;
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

/* The categories add up, and each level holds those before it. */
static void add_debug_category(void *field, Use *use)
{
    static const struct {
        const char *name;
        spry_debug_info level;
    } categories[] = {
        {"tool", SPRY_DEBUG_NAMES},
        {"file", SPRY_DEBUG_LINES},
        {"source", SPRY_DEBUG_LINES},
        {"line", SPRY_DEBUG_LINES},
        {"rich", SPRY_DEBUG_FULL},
        {"vulkan", SPRY_DEBUG_FULL},
        {"rich-with-source", SPRY_DEBUG_FULL_SOURCE},
        {"vulkan-with-source", SPRY_DEBUG_FULL_SOURCE},
    };
    spry_debug_info *level = field;
    for (size_t i = 0; i < COUNT_OF(categories); i++) {
        if (strcmp(use->value, categories[i].name) == 0) {
            *level = categories[i].level > *level ? categories[i].level : *level;
            return;
        }
    }
    refuse_value(use, "file, source, line, tool, rich, rich-with-source, vulkan or vulkan-with-source");
}

static void set_denormals(void *field, Use *use)
{
    static const char *const modes[] = {
        [SPRY_DENORMALS_ANY] = "any", [SPRY_DENORMALS_PRESERVE] = "preserve", [SPRY_DENORMALS_FLUSH] = "ftz"};
    DxcArguments *arguments = field;
    arguments->has_denormal_mode = true;
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        if (strcmp(use->value, modes[i]) == 0) {
            arguments->options.hlsl.denormals = (spry_denormals)i;
            return;
        }
    }
    refuse_value(use, "any, preserve or ftz");
}

static void set_hexadecimal(void *field, Use *use)
{
    char *end;
    unsigned long long number = strtoull(use->value, &end, 16);
    if (end == use->value || *end)
        refuse_value(use, "a hexadecimal number");
    *(uint32_t *)field = number < UINT32_MAX ? (uint32_t)number : UINT32_MAX;
}

static void add_shift(void *field, Use *use)
{
    spry_binding_shift shift = {.resource_class = (spry_resource_class)use->choice, .amount = this_number(use)};
    step_to_next_value(use);
    shift.has_set = strcmp(use->value, "all") != 0;
    shift.set = shift.has_set ? this_number(use) : 0;
    lists_add_shift(field, shift);
}

static void set_place(void *field, Use *use)
{
    spry_descriptor_place *place = field;
    place->is_given = true;
    place->binding = this_number(use);
    place->set = next_number(use);
}

static void add_register_binding(void *field, Use *use)
{
    spry_register_binding binding = {.letter = use->value[0]};
    if (!binding.letter || !strchr("bstu", binding.letter) || !parse_number(use->value + 1, &binding.number))
        refuse_value(use, "a register such as t0");
    binding.space = next_number(use);
    binding.binding = next_number(use);
    binding.set = next_number(use);
    ADD_ITEM(*(Buffer *)field, binding);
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
    step_to_next_value(use);
}

static void refuse_flag(void *field, Use *use)
{
    (void)field;
    buffer_printf(use->problem, "%s is not supported with -spirv", use->argument);
}

#define FIELD(name) offsetof(DxcArguments, name)
#define OPTION(name) FIELD(options.name)
#define HLSL(name) FIELD(options.hlsl.name)

static const Option source_flags[] = {
    {"-spirv", "Compile to SPIR-V; required, as spry writes no DXIL", set_flag, FIELD(asks_for_spirv)},
    {"-T <profile>", "The stage and shader model, as in ps_6_6", set_text, FIELD(profile)},
    {"-E <name>", "The function to compile (default: main)", set_text, FIELD(entry_point)},
    {"-D <name[=value]>", "Define a macro, by default as 1", add_define, FIELD(lists)},
    {"-I <dir>", "Search <dir> for includes", add_text, FIELD(include_directories)},
    {"-HV <year>", "The version of HLSL: 2016, 2017, 2018, 2021 (the default) or 202x", set_version, HLSL(version)},
    {"-enable-16bit-types", "half and the min16 types have 16 bits", set_flag, HLSL(has_16bit_types)},
    {"-flegacy-macro-expansion", "Expand the operands of ## first, as FXC does", set_flag,
     HLSL(legacy_macro_expansion)},
    {"-Gec", "Let a shader assign to its loose uniforms; implies -HV 2016", set_flag, HLSL(writable_globals)},
    {NULL},
};

static const Option code_flags[] = {
    {"-fspv-target-env=<target>", "vulkan1.0 (the default) to vulkan1.4, vulkan1.1spirv1.4 or universal1.5",
     set_environment, FIELD(options)},
    {"-fspv-extension=<name>", "Use only the SPIR-V extensions so named; KHR is all of Khronos'", add_text,
     FIELD(extensions)},
    {"-fspv-entrypoint-name=<name>", "The entry point's name in the module", set_text, FIELD(module_entry_point)},
    {"-O1 | -O2 | -O3 | -Oconfig=<passes>", "Optimise (the default)", set_choice, OPTION(optimization),
     SPRY_OPTIMIZE_PERFORMANCE},
    {"-O0 | -Od | -fcgl", "Do not optimise", set_choice, OPTION(optimization), SPRY_OPTIMIZE_NONE},
    {"-Zi", "Add the source and its lines", set_flag, FIELD(asks_for_debug_info)},
    {"-fspv-debug=<category>", "line, as -Zi; or vulkan or vulkan-with-source, for a debugger", add_debug_category,
     OPTION(debug_info)},
    {"-fspv-reflect", "Record semantics, counter buffers and types", set_flag, HLSL(emit_semantics)},
    {"-Gis", "Make every float operation precise", set_flag, HLSL(all_precise)},
    {"-ffinite-math-only", "Assume that no float is a NaN or infinite", set_flag, HLSL(finite_math)},
    {"-fno-finite-math-only", "Do not (the default)", clear_flag, HLSL(finite_math)},
    {"-denorm <mode>", "What becomes of denormal floats: any, preserve or ftz", set_denormals},
    {"-fspv-enable-maximal-reconvergence", "Use SPV_KHR_maximal_reconvergence", set_flag, HLSL(maximal_reconvergence)},
    {"-fspv-use-vulkan-memory-model", "Use the Vulkan memory model", set_flag, HLSL(vulkan_memory_model)},
    {"-fspv-max-id <hex>", "Refuse a module that needs more ids (default: 3FFFFF)", set_hexadecimal, FIELD(id_limit)},
    {NULL},
};

static const Option layout_flags[] = {
    {"-fvk-use-dx-layout", "Lay buffers out as Direct3D does", add_choice_to_set, FIELD(layouts), SPRY_LAYOUT_DIRECT3D},
    {"-fvk-use-gl-layout", "Lay them out by std140 and std430", add_choice_to_set, FIELD(layouts), SPRY_LAYOUT_OPENGL},
    {"-fvk-use-scalar-layout", "Lay them out as C does", add_choice_to_set, FIELD(layouts), SPRY_LAYOUT_SCALAR},
    {"-Zpr", "Matrices are row_major", set_flag, HLSL(row_major_matrices)},
    {"-Zpc", "Matrices are column_major (the default)", set_flag, FIELD(asks_for_column_major)},
    {"-fspv-use-legacy-buffer-matrix-order", "Byte-address buffers hold matrices row by row", set_flag,
     HLSL(legacy_buffer_matrix_order)},
    {"-fspv-use-unknown-image-format", "Do not guess the formats of storage images", set_flag,
     HLSL(unknown_image_formats)},
    {NULL},
};

#define SHIFT(letter, resource_class)                                                                                  \
    {                                                                                                                  \
        "-fvk-" letter "-shift <amount> <space>", "Shift the " letter " registers of a space, or of all", add_shift,   \
            FIELD(lists), resource_class                                                                               \
    }

static const Option binding_flags[] = {
    SHIFT("b", SPRY_RESOURCE_UNIFORM_BUFFER),
    SHIFT("s", SPRY_RESOURCE_SAMPLER),
    SHIFT("t", SPRY_RESOURCE_TEXTURE),
    SHIFT("u", SPRY_RESOURCE_UAV),
    {"-fvk-auto-shift-bindings", "Also shift the resources that have no register", set_flag, HLSL(shifts_unregistered)},
    {"-auto-binding-space <space>", "The set of the resources that name none", set_number, HLSL(default_space)},
    {"-fvk-bind-register <register> <space> <binding> <set> | -vkbr <...>", "Place a register; then all must be placed",
     add_register_binding, FIELD(register_bindings)},
    {"-fvk-bind-globals <binding> <set>", "Place the block of loose uniforms", set_place, HLSL(globals)},
    {"-fvk-bind-resource-heap <binding> <set>", "Place ResourceDescriptorHeap", set_place, HLSL(resource_heap)},
    {"-fvk-bind-sampler-heap <binding> <set>", "Place SamplerDescriptorHeap", set_place, HLSL(sampler_heap)},
    {"-fvk-bind-counter-heap <binding> <set>", "Place the counters of the heap's buffers", set_place,
     HLSL(counter_heap)},
    {"-fspv-use-descriptor-heap", "The heaps are those of SPV_EXT_descriptor_heap", set_flag, HLSL(native_heaps)},
    {"-fspv-use-emulated-heap", "The heaps are arrays of descriptors (the default)", clear_flag, HLSL(native_heaps)},
    {"-fspv-flatten-resource-arrays", "Give each element of an array of resources a binding", set_flag,
     HLSL(flatten_resource_arrays)},
    {"-fspv-preserve-bindings", "Keep the resources that nothing uses", set_flag, OPTION(preserve_bindings)},
    {NULL},
};

static const Option interface_flags[] = {
    {"-fvk-stage-io-order=alpha", "Number locations in the order of the semantics", set_flag,
     HLSL(alphabetical_locations)},
    {"-fvk-stage-io-order=decl", "Number them in the order of the declarations (the default)", clear_flag,
     HLSL(alphabetical_locations)},
    {"-pack-optimized | -pack_optimized", "Let small inputs and outputs share locations", set_flag,
     HLSL(packs_locations)},
    {"-fspv-preserve-interface", "Keep the inputs that nothing reads", set_flag, OPTION(preserve_interface)},
    {"-fvk-invert-y", "Negate the y of SV_Position", set_flag, OPTION(invert_y)},
    {"-fvk-use-dx-position-w", "A pixel shader's SV_Position.w is w, rather than 1/w", set_flag, HLSL(dx_position_w)},
    {"-fvk-support-nonzero-base-vertex", "SV_VertexID leaves out the draw's base", set_flag,
     HLSL(subtracts_base_vertex)},
    {"-fvk-support-nonzero-base-instance", "SV_InstanceID leaves out the draw's base", set_flag,
     HLSL(subtracts_base_instance)},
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
    {"-Frs <file> | -Fsh <file> | -rootsig-define <name> | -force-rootsig-ver <profile> | -force_rootsig_ver <profile> "
     "| -validator-version <version> | -default-linkage <kind> | -exports <names> | -precise-output <semantic> | "
     "-opt-enable <name> | -opt-disable <name> | -memdep-block-scan-limit <count> | -ignore-semdef <name> | "
     "-override-semdef <name> | -import-binding-table <file> | -binding-table-define <name>",
     NULL, no_action},
    {"-opt-select <name> <variant>", NULL, skip_two_values},
    {"-Fd <file> | -Fre <file> | -dumpbin | -link | -recompile | -metal | -extractrootsignature | "
     "-setrootsignature <file> | -verifyrootsignature <file> | -setprivate <file> | -getprivate <file>",
     NULL, refuse_flag},
    {NULL},
};

const OptionGroup dxc_flag_groups[] = {
    {"Sources", source_flags},
    {"Code", code_flags},
    {"Buffers and images", layout_flags},
    {"Bindings", binding_flags},
    {"Inputs and outputs", interface_flags},
    {"Messages", message_flags},
    {"Output", output_flags},
    {NULL},
};
