#include "settings.h"

#include <stdlib.h>

#include "common/program.h"
#include "shared/presets.h"

static void print_version(void *field, Use *use)
{
    (void)use;
    /* Build systems read the release whose flags they may use. */
    bool is_glslc = ((Settings *)field)->flags.is_glslc;
    printf(is_glslc ? "shaderc v2026.3 spry %s\n\nTarget: SPIR-V 1.0\n" : "spry %s\n", spry_version());
    exit(program_finish(EXIT_SUCCESS));
}

#define FIELD(name) offsetof(Settings, name)

static const Option output_flags[] = {
    {"-o <file> | -o<file>", "Write to <file>; - is standard output (default: a.spv)", set_text, FIELD(output)},
    {"-c", "Compile each input to <input>.spv, in parallel", set_flag, FIELD(compiles_each)},
    {"-S", "Write each input as SPIR-V text, to <input>.spvasm", set_flag, FIELD(lists)},
    {"-E", "Only preprocess, to standard output", set_flag, FIELD(preprocesses)},
    {"-fsyntax-only", "Only report errors and warnings; a header needs no entry point", set_flag,
     FIELD(flags.only_checks)},
    {"-i", "Also print the syntax tree, to standard output", set_flag, FIELD(flags.compiler.options.dump_tree)},
    {"-mfmt=bin", "Write the module as binary (the default)", set_choice, FIELD(format), FORMAT_BINARY},
    {"-mfmt=num", "Write it as hexadecimal numbers with commas", set_choice, FIELD(format), FORMAT_NUMBERS},
    {"-mfmt=c", "Write it as a C initialiser list", set_choice, FIELD(format), FORMAT_INITIALIZER},
    {"-M | -MM", "Only print a make rule that lists the includes", set_choice, FIELD(dependencies),
     DEPENDENCIES_INSTEAD},
    {"-MD", "Compile, and write that rule to <output>.d", set_choice, FIELD(dependencies), DEPENDENCIES_BESIDES},
    {"-MF <file>", "Write the rule to <file>", set_text, FIELD(dependency_file)},
    {"-MT <target>", "The rule's target, as make is to read it", set_text, FIELD(dependency_target)},
    {"-fmax-id-bound=<bound>", NULL, no_action}, /* room for SPIRV-Tools' optimiser to work in */
    {"--version", "Print the version", print_version},
    {NULL},
};

static const CommandLine command_line = {
    .introduction = "Usage: spry [option]... file...       Compile GLSL, HLSL or WGSL to SPIR-V, or rework a module\n"
                    "       spry build [option]... file    Compile the shaders that a manifest lists\n"
                    "       spry reflect [option]... file  Describe the interface of a shader or a module\n"
                    "       spry dis [option]... file      Print a module as text\n"
                    "       spry as [option]... file       Assemble text into a module\n"
                    "\n"
                    "A file is GLSL unless its name ends in .hlsl, .wgsl, .spv or .spvasm. The file - is standard\n"
                    "input, and @file stands for the arguments in a file.\n"
                    "\n"
                    "A shader's stage comes from -fshader-stage, from its source, or from a name such as a.frag,\n"
                    "a.frag.glsl or a.frag.hlsl. The stages are vert, tesc, tese, geom, frag, comp, task, mesh,\n"
                    "rgen, rint, rahit, rchit, rmiss and rcall.\n"
                    "\n"
                    "Example: spry --target-env=vulkan1.2 -O -DSAMPLES=4 blur.frag -o blur.spv\n",
    .groups = {SHARED_FLAG_GROUPS, {"Output", output_flags}, {"Source for other APIs", emit_flags}, HLSL_FLAG_GROUPS},
    .operand = {.action = add_input},
};

static const CommandLine glslc_command_line = {
    .introduction =
        "Usage: glslc [option]... file...\n\nCompile GLSL or HLSL to SPIR-V with spry, which stands in for glslc.\n",
    .groups = {SHARED_FLAG_GROUPS, {"Output", output_flags}},
    .operand = {.action = add_input},
};

static void check_settings(const Settings *settings)
{
    size_t input_count = settings->flags.inputs.count;
    bool writes_modules = !settings->lists && !settings->preprocesses && !settings->flags.only_checks;
    bool prints_tree = settings->flags.compiler.options.dump_tree;
    bool names_rule = settings->dependency_file || settings->dependency_target;
    if (input_count == 0)
        fail("no input files; --help shows the usage");
    if (settings->flags.only_checks && (settings->preprocesses || settings->dependencies))
        fail("-fsyntax-only cannot be combined with -E, -M or -MD");
    if (input_count > 1 && writes_modules && !settings->compiles_each)
        fail("linking several files is not supported; -c compiles each by itself");
    if (input_count > 1 && settings->output)
        fail("-o cannot name the outputs of several inputs");
    if (input_count > 1 && names_rule)
        fail("-MF and -MT cannot name the rules of several inputs");
    if (names_rule && !settings->dependencies)
        fail("-MF and -MT need -M or -MD");
    if (settings->format && (settings->lists || settings->preprocesses))
        fail("-mfmt is for modules, and cannot be combined with -S, -E or -M");
    if (settings->flags.emit.options.target && (settings->format || settings->lists))
        fail("-S and -mfmt are for modules, and cannot be combined with a target of --emit");
    if (input_count > 1 && settings->flags.emit.reflection_path)
        fail("--emit-reflection cannot describe several inputs");
    if (prints_tree && settings->preprocesses)
        fail("-i cannot be combined with -E, which builds no tree");
    if (prints_tree && writes_modules && settings->output && text_equals(settings->output, "-"))
        fail("-i cannot share standard output with a binary module");
}

Settings settings_from_arguments(char **arguments, bool is_glslc)
{
    Settings settings = {.flags = {.is_glslc = is_glslc, .report.format = is_glslc ? REPORT_GLSLC : REPORT_EXCERPTS}};
    spry_options *options = &settings.flags.compiler.options;
    if (is_glslc)
        *options = shaderc_preset(&settings.flags.compiler.lists);
    parse_command_line(is_glslc ? &glslc_command_line : &command_line, arguments, &settings);

    if (settings.dependencies == DEPENDENCIES_INSTEAD)
        settings.preprocesses = settings.flags.only_finds_includes = settings.flags.report.warnings.are_hidden = true;
    if (settings.preprocesses)
        options->output = SPRY_OUTPUT_PREPROCESSED;
    bool names_target = !is_glslc && !settings.preprocesses && !settings.lists && !settings.format;
    settle_emit_flags(&settings.flags.emit, names_target ? settings.output : NULL);
    settings.flags.optimizing_strips = !settings.flags.emit.options.target;
    check_settings(&settings);
    return settings;
}
