/* What a glslang_program_t holds. */
#ifndef SPRY_GLSLANG_PROGRAM_H
#define SPRY_GLSLANG_PROGRAM_H

#include "shader.h"
#include "shared/query_tables.h"

enum { STAGE_COUNT = SPRY_STAGE_CALLABLE + 1 };

typedef struct Stage {
    glslang_shader_t *first; /* its options are those of the whole stage; NULL if the program lacks the stage */
    Compiled *compiled;      /* that shader's, or else `together` */
    Compiled together;       /* if linking had to compile the sources again */
    Buffer file_name, source_text;
} Stage;

struct glslang_program_s {
    Buffer shaders; /* an array of pointers */
    Stage stages[STAGE_COUNT];
    const spry_result *results[STAGE_COUNT]; /* that linking made: for one stage, or at SPRY_STAGE_INFER for all */
    Buffer log, trees;
    bool is_linked, is_mapped;
    QueryTables *reflection; /* NULL until it is built */
    Buffer words, messages;  /* from the latest generation */
};

/* Those of a linked program, in the order of the pipeline. Returns how many there are. */
size_t list_stages(const glslang_program_t *program, spry_shader *shaders[STAGE_COUNT]);

/* Compiles again the shaders of a stage, or all of several for SPRY_STAGE_INFER. NULL if `log` says why it cannot. */
const spry_result *compile_together(glslang_program_t *program, spry_stage stage, spry_options options, Buffer *log);

/* Adds to the log that the program is not linked, if it is not. */
bool require_linked(glslang_program_t *program);

#endif
