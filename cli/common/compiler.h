/* From a command line to the library: the values that options take, and the calls that the commands make. */
#ifndef SPRY_CLI_COMPILER_H
#define SPRY_CLI_COMPILER_H

#include "common/options.h"
#include "common/sources.h"
#include "dxc/hlsl_flags.h"

/* The library's options, with the lists that they point to while those still grow. */
typedef struct Compiler {
    spry_options options;
    OptionLists lists; /* for the command to free */
    TextList include_directories;
    LIST(spry_override) overrides;
} Compiler;

STARTS_AS_HLSL_SETTINGS(Compiler);

/* These act on a Compiler. */
OptionAction define_macro;    /* NAME or NAME=VALUE */
OptionAction undefine_macro;  /* NAME */
OptionAction set_limits;      /* the text of a .conf file */
OptionAction set_limits_file; /* its path */
OptionAction print_limits;    /* exits */
OptionAction shift_bindings;  /* [STAGE] AMOUNT, or [STAGE] (AMOUNT SET)...; the choice is a spry_resource_class */
OptionAction place_resources; /* [STAGE] SET, or [STAGE] (NAME SET BINDING)... */
OptionAction override_value;  /* NAME=VALUE */

OptionAction set_stage;         /* spry_stage */
OptionAction set_target;        /* spry_target, from "vulkan1.N" or "opengl" */
OptionAction set_spirv_version; /* spry_spirv_version, from "spv1.N" or "spirv1.N" */
OptionAction set_glsl_version;  /* unsigned, from such as "450core" or "310es" */

/* The use's value. Exits unless it is a number. */
uint32_t number_value(const Use *use);

/* The options with their lists, taking includes from `sources`. */
spry_options compiler_options(const Compiler *compiler, Sources *sources);

/* The listing of a compiled module. */
const spry_result *disassemble_result(const spry_result *compiled, spry_listing_style style);

#endif
