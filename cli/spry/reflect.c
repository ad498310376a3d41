/* `spry reflect FILE` */
#include "commands.h"
#include "common/output.h"
#include "common/program.h"
#include "flags.h"
#include "reflection.h"
#include "report.h"

typedef struct Settings {
    Flags flags;
    const char *output;
    bool writes_json;
} Settings;

static const Option output_flags[] = {
    {"--json", "Write JSON rather than tables", set_flag, offsetof(Settings, writes_json)},
    {"-o <file> | -o<file>", "Write to <file> (default: standard output)", set_text, offsetof(Settings, output)},
    {NULL},
};

static const CommandLine command_line = {
    .introduction = "Usage: spry reflect [option]... file\n\n"
                    "Describe the entry points, descriptors, constants and structures of a shader or of a SPIR-V\n"
                    "module. The file - is standard input.\n",
    .groups = {SHARED_FLAG_GROUPS, {"Output", output_flags}, HLSL_FLAG_GROUPS},
    .operand = {.action = add_input},
};

static bool describe(const Settings *settings, const void *module, size_t size, const Sources *sources)
{
    const spry_result *result = require_memory(spry_reflect(module, size, NULL));
    bool succeeded = !report(result, sources->files.items[0].name, settings->flags.report).errors;
    if (succeeded) {
        Buffer text = {0};
        (settings->writes_json ? add_reflection_json : add_reflection_table)(&text, result->reflection);
        succeeded = write_buffer(&text, settings->output, sources);
    }
    spry_result_free(result);
    return succeeded;
}

static bool reflect_input(const Settings *settings)
{
    const Input *input = settings->flags.inputs.items;
    Sources sources = {0};
    spry_source source;
    if (!sources_read_input(&sources, input->path, name_of_input(&settings->flags, input), &source))
        return false;
    if (language_of_input(input, &source) == SPRY_LANGUAGE_SPIRV)
        return describe(settings, source.text, source.length, &sources);

    const spry_result *compiled = translate_input(&settings->flags, input, &source, &sources);
    bool succeeded = !report(require_memory(compiled), source.name, settings->flags.report).errors &&
                     describe(settings, compiled->words, compiled->word_count * sizeof *compiled->words, &sources);
    spry_result_free(compiled);
    return succeeded;
}

bool run_reflector(char **arguments)
{
    Settings settings = {.output = "-"};
    parse_command_line(&command_line, arguments, &settings);
    if (settings.flags.inputs.count != 1)
        fail("expected one input file; --help shows the usage");
    bool succeeded = reflect_input(&settings);
    lists_free(&settings.flags.compiler.lists);
    return succeeded;
}
