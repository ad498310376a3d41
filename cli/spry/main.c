/* spry: compiles shaders with glslc's flags, describes their interfaces, and turns SPIR-V into text and back. */
#include <stdlib.h>

#include "commands.h"
#include "common/program.h"
#include "common/text.h"

static const struct {
    const char *name;
    bool (*run)(char **arguments);
} subcommands[] = {
    {"build", run_builder},
    {"reflect", run_reflector},
    {"dis", run_disassembler},
    {"as", run_assembler},
};

static bool run(char **arguments)
{
    for (size_t i = 0; arguments[0] && i < COUNT_OF(subcommands); i++)
        if (text_equals(arguments[0], subcommands[i].name))
            return subcommands[i].run(arguments + 1);
    return run_compiler(arguments);
}

int main(int argc, char **argv)
{
    bool is_glslc = argc > 0 && text_starts_with(path_base_name(argv[0]), "glslc");
    char **arguments = argc > 0 ? argv + 1 : argv;
    program_start(is_glslc ? "glslc: error: " : "spry: error: ");
    return program_finish((is_glslc ? run_glslc(arguments) : run(arguments)) ? EXIT_SUCCESS : EXIT_FAILURE);
}
