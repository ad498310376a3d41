/* What glslang's C++ classes can do and its C interface cannot. The classes, which are all in headers, call these.
 * They are spry's own: glslang's library does not have them. */
#ifndef SPRY_GLSLANG_C_INTERFACE_H
#define SPRY_GLSLANG_C_INTERFACE_H

#include "glslang_c_interface.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Such as "fragment". */
const char *glslang_spry_get_stage_name(glslang_stage_t stage);

/* Shaders */

typedef enum glslang_spry_switch_e {
    GLSLANG_SPRY_AUTO_BINDINGS,
    GLSLANG_SPRY_AUTO_LOCATIONS,
    GLSLANG_SPRY_HLSL_IO_MAPPING,
    GLSLANG_SPRY_FLATTEN_UNIFORM_ARRAYS,
    GLSLANG_SPRY_NO_STORAGE_FORMAT,
    GLSLANG_SPRY_NAN_CLAMP,
    GLSLANG_SPRY_DISCARD_TERMINATES,
    GLSLANG_SPRY_DX_POSITION_W,
    GLSLANG_SPRY_HLSL_FUNCTIONALITY1,
    GLSLANG_SPRY_COMBINE_SAMPLERS
} glslang_spry_switch_t;

void glslang_spry_shader_set_switch(glslang_shader_t *shader, glslang_spry_switch_t which, bool is_on);

/* Takes the language, the client and the target from the input, as creating the shader did. */
void glslang_spry_shader_set_environment(glslang_shader_t *shader, const glslang_input_t *input);

/* The source is the strings, joined. `lengths` and `names` may be NULL; a negative length stands for a NUL's. */
void glslang_spry_shader_set_strings(glslang_shader_t *shader, const char *const *strings, const int *lengths,
                                     const char *const *names, int count);

/* A NULL name sets the first location that is assigned. */
void glslang_spry_shader_locate_uniform(glslang_shader_t *shader, const char *name, unsigned location);
void glslang_spry_shader_set_counter_block(glslang_shader_t *shader, const char *name, unsigned set);

/* Makes every later step fail, with this reason in its log. */
void glslang_spry_shader_refuse(glslang_shader_t *shader, const char *reason);

/* Reflection. What these return lives as long as the program. */

typedef enum glslang_spry_table_e {
    GLSLANG_SPRY_UNIFORMS,
    GLSLANG_SPRY_UNIFORM_BLOCKS,
    GLSLANG_SPRY_BUFFER_VARIABLES,
    GLSLANG_SPRY_BUFFER_BLOCKS,
    GLSLANG_SPRY_INPUTS,
    GLSLANG_SPRY_OUTPUTS,
    GLSLANG_SPRY_TABLE_COUNT
} glslang_spry_table_t;

typedef enum glslang_spry_storage_e {
    GLSLANG_SPRY_STORAGE_INPUT,
    GLSLANG_SPRY_STORAGE_OUTPUT,
    GLSLANG_SPRY_STORAGE_UNIFORM,
    GLSLANG_SPRY_STORAGE_BUFFER,
    GLSLANG_SPRY_STORAGE_PUSH_CONSTANT
} glslang_spry_storage_t;

typedef struct glslang_spry_type_s glslang_spry_type_t;

/* A number that does not apply is -1, but a stride is then 0. */
typedef struct glslang_spry_row_s {
    const char *name;
    const glslang_spry_type_t *type;
    int offset, gl_type, size, index, counter_index, member_count;
    int array_stride, top_level_array_size, top_level_array_stride;
    unsigned stages;
    glslang_spry_storage_t storage;
    int set, binding, location;
    bool is_block, is_readable, is_writable;
} glslang_spry_row_t;

typedef struct glslang_spry_shape_s {
    const char *name;                   /* as GLSL spells it */
    const glslang_spry_type_t *element; /* NULL unless it is an array */
    unsigned length;                    /* 0 if it is set at run time */
    bool is_structure;
    unsigned member_count;
    const char *component; /* of a scalar, vector or matrix: "bool", "int", "uint" or "float"; otherwise "" */
    unsigned bits, rows, columns;
} glslang_spry_shape_t;

/* `options` has bits of EShReflectionOptions. It can be done once. */
bool glslang_spry_program_reflect(glslang_program_t *program, int options);

/* False past the last row. */
bool glslang_spry_program_get_row(const glslang_program_t *program, glslang_spry_table_t table, size_t index,
                                  glslang_spry_row_t *row);

/* -1 if there is none. */
int glslang_spry_program_find_row(const glslang_program_t *program, glslang_spry_table_t table, const char *name);
unsigned glslang_spry_program_get_local_size(const glslang_program_t *program, int axis);
void glslang_spry_program_print_reflection(const glslang_program_t *program);

void glslang_spry_type_get_shape(const glslang_spry_type_t *type, glslang_spry_shape_t *shape);
const glslang_spry_type_t *glslang_spry_type_get_member(const glslang_spry_type_t *structure, unsigned index,
                                                        const char **name, int *offset);

/* Modules */

/* As glslang_program_add_source_text, but in place of any earlier text. */
void glslang_spry_program_set_source_text(glslang_program_t *program, glslang_stage_t stage, const char *text,
                                          size_t length);

/* As spirv-dis lists it, or else as glslang does; or why it cannot be listed. NULL if there is no memory. */
const char *glslang_spry_disassemble(const unsigned *words, size_t count, bool is_standard);

/* Frees a listing, or glslang_default_resource_string's text, on the heap that it came from. */
void glslang_spry_free(const char *text);

/* Differs between any two releases of spry, and from glslang's own generator versions. */
int glslang_spry_get_generator_version(void);

#ifdef __cplusplus
}
#endif

#endif
