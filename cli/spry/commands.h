/* What `spry` can be asked to do. Each takes the arguments after its own name, and returns whether it succeeded. */
#ifndef SPRY_CLI_COMMANDS_H
#define SPRY_CLI_COMMANDS_H

#include <stdbool.h>

#define STDIN_NAME "<stdin>"

bool run_compiler(char **arguments);
bool run_builder(char **arguments);
bool run_reflector(char **arguments);
bool run_disassembler(char **arguments);
bool run_assembler(char **arguments);

/* The compiler, with glslc's messages and glslang's way with HLSL. */
bool run_glslc(char **arguments);

#endif
