#include "settings.h"

#include <stdlib.h>
#include <string.h>

#include "common/program.h"
#include "shared/presets.h"
#include "shared/settings.h"

static void add_input(void *field, Use *use)
{
    Settings *settings = field;
    if (text_ends_with(use->value, ".conf"))
        set_limits_file(&settings->compiler, use);
    else
        APPEND(settings->inputs, use->value);
}

/* The last client wins. The version of Vulkan is kept apart, as only --target-env changes it. */
static void choose_vulkan(void *field, Use *use)
{
    (void)use;
    Settings *settings = field;
    settings->is_for_opengl = false;
    settings->generates_code = true;
}

static void choose_opengl(void *field, Use *use)
{
    choose_vulkan(field, use);
    ((Settings *)field)->is_for_opengl = true;
}

static void choose_client(void *field, Use *use)
{
    if (text_equals(use->value, "vulkan100"))
        choose_vulkan(field, use);
    else if (text_equals(use->value, "opengl100"))
        choose_opengl(field, use);
    else
        fail("the client '%s' is not supported; the clients are vulkan100 and opengl100", use->value);
}

static void choose_target(void *field, Use *use)
{
    spry_options *options = &((Settings *)field)->compiler.options;
    if (text_starts_with(use->value, "sp")) {
        set_spirv_version(&options->spirv_version, use);
        return;
    }
    set_target(&options->target, use);
    if (options->target != SPRY_TARGET_OPENGL) {
        choose_vulkan(field, use);
        return;
    }
    choose_opengl(field, use);
    options->target = SPRY_TARGET_VULKAN_1_0;
}

static void append_line(void *field, Use *use)
{
    const char **text = field;
    const char *line = text_join(use->value, strlen(use->value), "\n");
    *text = *text ? text_join(*text, strlen(*text), line) : line;
}

/* The choice says whether a binding follows the set. */
static void place_block(void *field, Use *use)
{
    spry_implicit_block *block = field;
    block->name = use->value;
    next_value(use);
    block->set = number_value(use);
    if (use->choice && next_value(use))
        block->binding = number_value(use);
}

static void locate_uniform(void *field, Use *use)
{
    size_t name_length = strcspn(use->value, ":");
    spry_uniform_location located = {text_join(use->value, name_length, "")};
    if (!use->value[name_length] || !parse_number(use->value + name_length + 1, &located.location))
        fail("'%s' needs a name, ':' and then a location", use->argument);
    APPEND(((Settings *)field)->uniform_locations, located);
}

static void set_first_location(void *field, Use *use)
{
    *(uint32_t *)field = number_value(use);
}

static void set_variable_name(void *field, Use *use)
{
    if (!is_c_name(use->value))
        fail("'%s' is not a name that C allows", use->value);
    set_text(field, use);
}

/* The choice says whether to print the number alone. */
static void print_version(void *field, Use *use)
{
    (void)field;
    if (use->choice)
        puts(GLSLANG_RELEASE);
    else
        printf("Glslang Version: " GLSLANG_RELEASE "\nESSL Version: OpenGL ES GLSL 3.20\nGLSL Version: 4.60\n"
               "SPIR-V Version 0x00010600, Revision 1\nSpry Version: %s\n",
               spry_version());
    exit(program_finish(EXIT_SUCCESS));
}

#define FIELD(name) offsetof(Settings, name)
#define OPTION(name) FIELD(compiler.options.name)

static const Option source_flags[] = {
    {"-S <stage>", "The stage, whatever the file's name", set_stage, OPTION(stage)},
    {"--stdin", "Read standard input; needs -S", set_flag, FIELD(reads_stdin)},
    {"-D", "The input is HLSL, as it is if its name ends in .hlsl", set_choice, OPTION(language), SPRY_LANGUAGE_HLSL},
    {"-e <name> | --entry-point <name>", "The HLSL function to compile, or with --sep its name in the module", set_text,
     OPTION(entry_point)},
    {"--source-entrypoint <name> | --sep <name>", "The function to compile, if -e only renames it", set_text,
     OPTION(hlsl.source_entry_point)},
    {"-D<name[=value]> | --D <name[=value]> | --define-macro <name[=value]>", "Define a macro, by default as nothing",
     define_macro},
    {"-U<name> | --U <name> | --undef-macro <name>", "Undefine a macro", undefine_macro},
    {"-P<text> | --P <text> | --preamble-text <text>", "Add a line after #version", append_line, OPTION(preamble)},
    {"-I<dir>", "Search <dir> for includes", append_text, FIELD(compiler.include_directories)},
    {NULL},
};

static const Option code_flags[] = {
    {"-V | -V100", "Compile to SPIR-V for Vulkan; implies -l", choose_vulkan},
    {"-G | -G100", "Compile to SPIR-V for OpenGL; implies -l", choose_opengl},
    {"--client <client>", "vulkan100 or opengl100: the same as -V or -G", choose_client},
    {"--target-env <target> | --target-env=<target>",
     "vulkan1.0 to vulkan1.4 (implies -V), opengl, or spirv1.0 to spirv1.6", choose_target},
    {"-l", "Link the inputs, and check them as a whole program", set_flag, FIELD(links)},
    {"--validate-io", "Also check that the previous stage writes each input that is read", set_flag,
     OPTION(glsl.needs_matching_outputs)},
    {"-O", "Optimise for speed", set_choice, OPTION(optimization), SPRY_OPTIMIZE_PERFORMANCE},
    {"-Os", "Optimise for size", set_choice, OPTION(optimization), SPRY_OPTIMIZE_SIZE},
    {"-Od", "Do not optimise (the default, except for HLSL)", set_flag, FIELD(never_optimizes)},
    {"-g", "Add the source and its lines", set_choice, OPTION(debug_info), SPRY_DEBUG_LINES},
    {"-gV", "Add lines, scopes, types and variables, for a debugger", set_choice, OPTION(debug_info), SPRY_DEBUG_FULL},
    {"-gVS", "The same, with the source", set_choice, OPTION(debug_info), SPRY_DEBUG_FULL_SOURCE},
    {"-g0", "Leave out even names", set_choice, OPTION(debug_info), SPRY_DEBUG_STRIPPED},
    {"--ku | --keep-uncalled", "Keep the functions that nothing calls", set_flag, OPTION(keep_uncalled)},
    {"--nan-clamp", "Make min, max and clamp prefer the operand that is not a NaN", set_flag, OPTION(nan_clamp)},
    {"--iy | --invert-y", "Negate the y of the position", set_flag, OPTION(invert_y)},
    {NULL},
};

#define SHIFT(brief, word, what, resource_class)                                                                       \
    {                                                                                                                  \
        "--" brief " <shift> | --shift-" word "-binding <shift> | --shift-" word "-bindings <shift>",                  \
            "Shift the bindings of " what, shift_bindings, 0, resource_class                                           \
    }

static const Option binding_flags[] = {
    {"--amb | --auto-map-bindings | --auto-map-binding", "Give a binding to each resource that has none", set_flag,
     OPTION(auto_bindings)},
    {"--aml | --auto-map-locations", "Give a location to each input and output that has none", set_flag,
     OPTION(auto_locations)},
    {"--uniform-base <location>", "The first location that --aml gives to OpenGL's loose uniforms", set_first_location,
     OPTION(glsl.first_uniform_location)},
    {"-u<name:location>", "The location that it gives to one of them", locate_uniform},
    {"--auto-sampled-textures", "Make each texture a combined image sampler, and drop the samplers", set_flag,
     OPTION(combine_samplers)},
    {"--bindings-per-resource-type", "Number each class of resource apart", set_flag,
     OPTION(bindings.numbers_per_class)},
    {"--hlsl-iomap | --hlsl-iomapper | --hlsl-iomapping", "Class resources by register: t as textures, u as UAVs",
     set_flag, OPTION(bindings.by_register_class)},
    SHIFT("ssb", "sampler", "samplers", SPRY_RESOURCE_SAMPLER),
    SHIFT("stb", "texture", "textures", SPRY_RESOURCE_TEXTURE),
    SHIFT("scsb", "combined-sampler", "combined image samplers", SPRY_RESOURCE_COMBINED_SAMPLER),
    SHIFT("sib", "image", "storage images", SPRY_RESOURCE_IMAGE),
    SHIFT("sub", "ubo", "uniform buffers", SPRY_RESOURCE_UNIFORM_BUFFER),
    SHIFT("scb", "cbuffer", "uniform buffers", SPRY_RESOURCE_UNIFORM_BUFFER),
    SHIFT("sbb", "ssbo", "storage buffers", SPRY_RESOURCE_STORAGE_BUFFER),
    SHIFT("suavb", "uav", "UAVs, under --hlsl-iomap", SPRY_RESOURCE_UAV),
    SHIFT("sab", "as", "acceleration structures", SPRY_RESOURCE_ACCELERATION_STRUCTURE),
    {"--rsb <places> | --resource-set-binding <places> | --resource-set-bindings <places>",
     "Place resources by name or by register, or choose the default set", place_resources},
    {NULL},
};

static const Option glsl_flags[] = {
    {"-d", "Without #version, assume 110 rather than ES 100", set_choice, OPTION(glsl.default_version),
     DEFAULT_DESKTOP_VERSION},
    {"--glsl-version <version>", "Override #version, as in 450 or 310es", set_glsl_version,
     OPTION(glsl.forced_version)},
    {"-c", "Print the default limits, as a .conf file", print_limits},
    {"-r | --relaxed-errors", "Make some errors warnings", set_flag, OPTION(glsl.relaxed_errors)},
    {"--hlsl-offsets", "Pack blocks by HLSL's rules", set_flag, OPTION(glsl.hlsl_offsets)},
    {"--discard-is-terminate", "discard ends the invocation, even in SPIR-V 1.6", set_flag,
     OPTION(glsl.discard_terminates)},
    {"--relax-set-binding-limits", "Allow sets and bindings of any size (always done)", no_action},
    {"-R", "Take OpenGL's loose uniforms and atomic counters for Vulkan", set_flag, OPTION(glsl.relaxed_vulkan)},
    {"--sdub <name> <set> <binding> | --set-default-uniform-block <name> <set> <binding>",
     "The block in which -R gathers loose uniforms", place_block, OPTION(glsl.uniform_block), true},
    {"--sacb <name> <set> | --set-atomic-counter-block <name> <set>", "The blocks in which -R gathers counters",
     place_block, OPTION(glsl.counter_block), false},
    {NULL},
};

static const Option hlsl_flags[] = {
    {"--hlsl-enable-16bit-types", "half and the min16 types have 16 bits", set_flag, OPTION(hlsl.has_16bit_types)},
    {"--hlsl-dx9-compatible", "Take DirectX 9's samplers and semantics", set_flag, OPTION(hlsl.dx9_compatible)},
    {"--hlsl-dx-position-w", "A pixel shader's SV_Position.w is w, rather than 1/w", set_flag,
     OPTION(hlsl.dx_position_w)},
    {"--fua | --flatten-uniform-array | --flatten-uniform-arrays", "Split arrays of textures and samplers", set_flag,
     OPTION(hlsl.flatten_resource_arrays)},
    {"--nsf | --no-storage-format", "Do not guess the formats of storage images", set_flag,
     OPTION(hlsl.unknown_image_formats)},
    {"-fhlsl_functionality1", "Record semantics and counter buffers", set_flag, OPTION(hlsl.emit_semantics)},
    {NULL},
};

static const Option output_flags[] = {
    {"-o <file>", "Write the module to <file> (default: <stage>.spv)", set_text, FIELD(output)},
    {"-x", "Write it as hexadecimal numbers with commas", set_flag, FIELD(writes_numbers)},
    {"--vn <name> | --variable-name <name>", "Write it as a C header, with an array called <name>", set_variable_name,
     FIELD(variable_name)},
    {"--depfile <file>", "Also write a make rule that lists the includes", set_text, FIELD(depfile)},
    {"-E", "Only preprocess, to standard output", set_flag, FIELD(preprocesses)},
    {"-H", "Print the module in glslang's notation; implies -V", set_flag, FIELD(lists_as_glslang)},
    {"--spirv-dis", "Print the module as spirv-dis does", set_flag, FIELD(lists_as_standard)},
    {"-i", "Print the syntax tree", set_flag, OPTION(dump_tree)},
    {"-q", "Print the uniforms, blocks, inputs and outputs that are used; needs -l or -V", set_flag, FIELD(reflects)},
    {"--reflect-separate-buffers", "With -q, list storage buffers apart from uniforms", set_flag,
     FIELD(query.separates_buffers)},
    {"--reflect-basic-array-suffix", "End the name of an array with [0]", set_flag, FIELD(query.marks_arrays)},
    {"--reflect-strict-array-suffix", "List each element of an array of structures", set_flag,
     FIELD(query.lists_elements)},
    {"--reflect-intermediate-io", "List the first stage's inputs and the last one's outputs", set_flag,
     FIELD(query.lists_ends)},
    {"--reflect-unwrap-io-blocks", "List the members of their blocks", set_flag, FIELD(query.unwraps_blocks)},
    {"--reflect-all-block-variables", "Also list the members that nothing uses", set_flag,
     FIELD(query.lists_unused_members)},
    {"--quiet", "Do not print the file's name", set_flag, FIELD(hides_file_names)},
    {"-s", "Do not print the file's name, diagnostics or the tree", set_flag, FIELD(hides_log)},
    {"-w | --suppress-warnings", "Hide warnings", set_flag, FIELD(style.hides_warnings)},
    {"--error-column", "Give columns as well as lines", set_flag, FIELD(style.shows_columns)},
    {"--absolute-path", "Name files from the root", set_flag, FIELD(shows_absolute_paths)},
    {"-C | -t | --enhanced-msgs | --spirv-val", "No effect: spry finds every error, and writes only valid modules",
     no_action},
    {"--lto | -m", "No effect: each stage keeps its outputs, and is compiled once", no_action},
    {"-v | --version", "Print the version", print_version},
    {"-dumpversion | -dumpfullversion", "Print only the number", print_version, 0, true},
    {NULL},
};

static const CommandLine command_line = {
    .introduction =
        "Usage: spry-glslang [option]... file...\n"
        "\n"
        "Check GLSL or, with -V, compile GLSL or HLSL to SPIR-V, with glslangValidator's flags and messages.\n"
        "A file whose name ends in .conf sets limits, and @file stands for the arguments in a file.\n"
        "\n"
        "A shader's stage comes from -S, or from a name such as a.frag, a.frag.glsl or a.frag.hlsl.\n"
        "The stages are vert, tesc, tese, geom, frag, comp, task, mesh, rgen, rint, rahit, rchit,\n"
        "rmiss and rcall.\n"
        "\n"
        "A <shift> is [<stage>] <amount>, or [<stage>] (<amount> <set>)... for single sets.\n"
        "<places> are [<stage>] (<name> <set> <binding>)..., or [<stage>] <set>.\n"
        "\n"
        "Example: spry-glslang -V --target-env vulkan1.2 blur.frag -o blur.spv\n",
    .groups = {{"Sources", source_flags},
               {"Code", code_flags},
               {"Bindings and locations", binding_flags},
               {"GLSL", glsl_flags},
               {"HLSL", hlsl_flags},
               {"Output", output_flags}},
    .operand = {.action = add_input},
    .long_options_ignore_case = true,
};

static void check_input(const Settings *settings, const char *path)
{
    const spry_options *options = &settings->compiler.options;
    spry_language language = options->language ? options->language : spry_language_from_path(path);
    const char *function = options->hlsl.source_entry_point;
    if (!options->stage && settings->reads_stdin)
        fail("must provide -S when --stdin is given");
    if (!options->stage && !spry_stage_from_path(path) && language != SPRY_LANGUAGE_WGSL)
        fail("cannot tell the stage of '%s' from its name; give it with -S", path);
    if (language == SPRY_LANGUAGE_GLSL && function && !text_equals(function, "main"))
        fail("the source entry point of GLSL must be \"main\", not \"%s\"", function);
    if (language != SPRY_LANGUAGE_GLSL && !settings->generates_code && !settings->preprocesses)
        fail("only GLSL can be checked without generating code; add -V");
}

static void check_settings(const Settings *settings)
{
    const spry_options *options = &settings->compiler.options;
    if (settings->inputs.count == 0)
        fail("no input files; --help shows the usage");
    for (size_t i = 0; i < settings->inputs.count; i++)
        check_input(settings, settings->inputs.items[i]);
    if (options->glsl.needs_matching_outputs && !settings->links)
        fail("--validate-io needs -l or -V");
    if (settings->preprocesses && settings->links)
        fail("can't use -E when linking is selected");
    if (settings->reflects && !settings->links)
        fail("reflection requires -l for linking");
    if ((settings->output || settings->depfile) && !settings->generates_code)
        fail("no binary generation requested (e.g., -V)");
    if (options->spirv_version != SPRY_SPIRV_DEFAULT && !settings->generates_code)
        fail("to generate SPIR-V, also specify client semantics, with -V or -G");
}

static spry_output choose_output(const Settings *settings)
{
    if (settings->generates_code)
        return SPRY_OUTPUT_SPIRV;
    if (settings->preprocesses)
        return SPRY_OUTPUT_PREPROCESSED;
    return settings->links ? SPRY_OUTPUT_LINK_CHECK : SPRY_OUTPUT_UNIT_CHECK;
}

Settings settings_from_arguments(char **arguments)
{
    Settings settings = {.compiler.options = glslang_preset()};
    parse_command_line(&command_line, arguments, &settings);
    settings.generates_code = settings.generates_code || settings.lists_as_glslang;
    settings.links = settings.links || settings.generates_code;
    if (settings.reads_stdin) {
        settings.inputs.count = 0; /* as in glslang, whose callers may name the file that they pipe in */
        APPEND(settings.inputs, "-");
    }
    check_settings(&settings);

    spry_options *options = &settings.compiler.options;
    options->output = choose_output(&settings);
    options->keep_shader = settings.reflects;
    options->glsl.uniform_locations = settings.uniform_locations.items;
    options->glsl.uniform_location_count = settings.uniform_locations.count;
    if (!settings.generates_code)
        options->target = SPRY_TARGET_NONE;
    else if (settings.is_for_opengl)
        options->target = SPRY_TARGET_OPENGL;
    return settings;
}
