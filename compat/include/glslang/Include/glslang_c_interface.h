/* glslang's C interface, as spry implements it. The names, values and layouts are those of glslang 16.6.
 *
 * A function that returns an int returns 0 on failure, and the information log then says why. */
#ifndef GLSLANG_C_IFACE_H_INCLUDED
#define GLSLANG_C_IFACE_H_INCLUDED

#include <stdbool.h>
#include <stdlib.h>

#include "glslang_c_shader_types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Limits, in the order of spry_default_limit */

typedef struct glslang_limits_s {
    bool non_inductive_for_loops;
    bool while_loops;
    bool do_while_loops;
    bool general_uniform_indexing;
    bool general_attribute_matrix_vector_indexing;
    bool general_varying_indexing;
    bool general_sampler_indexing;
    bool general_variable_indexing;
    bool general_constant_matrix_vector_indexing;
} glslang_limits_t;

typedef struct glslang_resource_s {
    int max_lights;
    int max_clip_planes;
    int max_texture_units;
    int max_texture_coords;
    int max_vertex_attribs;
    int max_vertex_uniform_components;
    int max_varying_floats;
    int max_vertex_texture_image_units;
    int max_combined_texture_image_units;
    int max_texture_image_units;
    int max_fragment_uniform_components;
    int max_draw_buffers;
    int max_vertex_uniform_vectors;
    int max_varying_vectors;
    int max_fragment_uniform_vectors;
    int max_vertex_output_vectors;
    int max_fragment_input_vectors;
    int min_program_texel_offset;
    int max_program_texel_offset;
    int max_clip_distances;
    int max_compute_work_group_count_x;
    int max_compute_work_group_count_y;
    int max_compute_work_group_count_z;
    int max_compute_work_group_size_x;
    int max_compute_work_group_size_y;
    int max_compute_work_group_size_z;
    int max_compute_uniform_components;
    int max_compute_texture_image_units;
    int max_compute_image_uniforms;
    int max_compute_atomic_counters;
    int max_compute_atomic_counter_buffers;
    int max_varying_components;
    int max_vertex_output_components;
    int max_geometry_input_components;
    int max_geometry_output_components;
    int max_fragment_input_components;
    int max_image_units;
    int max_combined_image_units_and_fragment_outputs;
    int max_combined_shader_output_resources;
    int max_image_samples;
    int max_vertex_image_uniforms;
    int max_tess_control_image_uniforms;
    int max_tess_evaluation_image_uniforms;
    int max_geometry_image_uniforms;
    int max_fragment_image_uniforms;
    int max_combined_image_uniforms;
    int max_geometry_texture_image_units;
    int max_geometry_output_vertices;
    int max_geometry_total_output_components;
    int max_geometry_uniform_components;
    int max_geometry_varying_components;
    int max_tess_control_input_components;
    int max_tess_control_output_components;
    int max_tess_control_texture_image_units;
    int max_tess_control_uniform_components;
    int max_tess_control_total_output_components;
    int max_tess_evaluation_input_components;
    int max_tess_evaluation_output_components;
    int max_tess_evaluation_texture_image_units;
    int max_tess_evaluation_uniform_components;
    int max_tess_patch_components;
    int max_patch_vertices;
    int max_tess_gen_level;
    int max_viewports;
    int max_vertex_atomic_counters;
    int max_tess_control_atomic_counters;
    int max_tess_evaluation_atomic_counters;
    int max_geometry_atomic_counters;
    int max_fragment_atomic_counters;
    int max_combined_atomic_counters;
    int max_atomic_counter_bindings;
    int max_vertex_atomic_counter_buffers;
    int max_tess_control_atomic_counter_buffers;
    int max_tess_evaluation_atomic_counter_buffers;
    int max_geometry_atomic_counter_buffers;
    int max_fragment_atomic_counter_buffers;
    int max_combined_atomic_counter_buffers;
    int max_atomic_counter_buffer_size;
    int max_transform_feedback_buffers;
    int max_transform_feedback_interleaved_components;
    int max_cull_distances;
    int max_combined_clip_and_cull_distances;
    int max_samples;
    int max_mesh_output_vertices_nv;
    int max_mesh_output_primitives_nv;
    int max_mesh_work_group_size_x_nv;
    int max_mesh_work_group_size_y_nv;
    int max_mesh_work_group_size_z_nv;
    int max_task_work_group_size_x_nv;
    int max_task_work_group_size_y_nv;
    int max_task_work_group_size_z_nv;
    int max_mesh_view_count_nv;
    int max_mesh_output_vertices_ext;
    int max_mesh_output_primitives_ext;
    int max_mesh_work_group_size_x_ext;
    int max_mesh_work_group_size_y_ext;
    int max_mesh_work_group_size_z_ext;
    int max_task_work_group_size_x_ext;
    int max_task_work_group_size_y_ext;
    int max_task_work_group_size_z_ext;
    int max_mesh_view_count_ext;
    union {
        int max_dual_source_draw_buffers_ext;
        int maxDualSourceDrawBuffersEXT;
    };
    glslang_limits_t limits;
} glslang_resource_t;

/* Includes */

/* An empty name means failure, and `header_data` then says why. */
typedef struct glsl_include_result_s {
    const char *header_name;
    const char *header_data;
    size_t header_length;
} glsl_include_result_t;

typedef glsl_include_result_t *(*glsl_include_local_func)(void *user, const char *name, const char *includer,
                                                          size_t depth);
typedef glsl_include_local_func glsl_include_system_func;
typedef int (*glsl_free_include_result_func)(void *user, glsl_include_result_t *result);

/* "name" is asked of `include_local` and then of `include_system`; <name> only of the second. */
typedef struct glsl_include_callbacks_s {
    glsl_include_system_func include_system;
    glsl_include_local_func include_local;
    glsl_free_include_result_func free_include_result;
} glsl_include_callbacks_t;

/* The process. spry has no global state, so the last two do nothing. */

typedef struct glslang_version_s {
    int major, minor, patch;
    const char *flavor;
} glslang_version_t;

void glslang_get_version(glslang_version_t *version);
int glslang_initialize_process(void);
void glslang_finalize_process(void);

/* Shaders */

typedef struct glslang_input_s {
    glslang_source_t language;
    glslang_stage_t stage;
    glslang_client_t client;
    glslang_target_client_version_t client_version;
    glslang_target_language_t target_language;
    glslang_target_language_version_t target_language_version;
    const char *code;
    int default_version;
    glslang_profile_t default_profile;
    int force_default_version_and_profile;
    int forward_compatible;
    glslang_messages_t messages;
    const glslang_resource_t *resource;
    glsl_include_callbacks_t callbacks;
    void *callbacks_ctx;
} glslang_input_t;

typedef struct glslang_shader_s glslang_shader_t;

glslang_shader_t *glslang_shader_create(const glslang_input_t *input);
void glslang_shader_delete(glslang_shader_t *shader);

void glslang_shader_set_preamble(glslang_shader_t *shader, const char *text);
void glslang_shader_set_entry_point(glslang_shader_t *shader, const char *name);
void glslang_shader_set_source_entry_point(glslang_shader_t *shader, const char *name);
void glslang_shader_set_glsl_version(glslang_shader_t *shader, int version);
void glslang_shader_set_invert_y(glslang_shader_t *shader, bool enable);

/* `options` has bits of glslang_shader_options_t. */
void glslang_shader_set_options(glslang_shader_t *shader, int options);
void glslang_shader_shift_binding(glslang_shader_t *shader, glslang_resource_type_t type, unsigned base);
void glslang_shader_shift_binding_for_set(glslang_shader_t *shader, glslang_resource_type_t type, unsigned base,
                                          unsigned set);

/* The words are a set alone, or a register, a set and a binding for each resource. */
void glslang_shader_set_resource_set_binding(glslang_shader_t *shader, const char *const *words, unsigned count);
void glslang_shader_set_default_uniform_block_name(glslang_shader_t *shader, const char *name);
void glslang_shader_set_default_uniform_block_set_and_binding(glslang_shader_t *shader, unsigned set, unsigned binding);

int glslang_shader_preprocess(glslang_shader_t *shader, const glslang_input_t *input);
const char *glslang_shader_get_preprocessed_code(glslang_shader_t *shader);
void glslang_shader_set_preprocessed_code(glslang_shader_t *shader, const char *code);
int glslang_shader_parse(glslang_shader_t *shader, const glslang_input_t *input);
const char *glslang_shader_get_info_log(glslang_shader_t *shader);

/* The syntax tree, under GLSLANG_MSG_AST_BIT. */
const char *glslang_shader_get_info_debug_log(glslang_shader_t *shader);

/* Programs. A shader must outlive the linking and generating of any program that it is added to. */

typedef struct glslang_spv_options_s {
    bool generate_debug_info;
    bool strip_debug_info;
    bool disable_optimizer;
    bool optimize_size;
    bool optimize_performance;
    bool disassemble; /* to standard output */
    bool validate;    /* no effect: spry makes only valid modules */
    bool emit_nonsemantic_shader_debug_info;
    bool emit_nonsemantic_shader_debug_source;
    bool compile_only; /* refused */

    /* These are not read. */
    bool optimize_allow_expanded_id_bound;
    const char *compiler_signature;
    const char *command_line_arguments;
    const char *current_working_directory;
} glslang_spv_options_t;

typedef struct glslang_program_s glslang_program_t;

glslang_program_t *glslang_program_create(void);
void glslang_program_delete(glslang_program_t *program);
void glslang_program_add_shader(glslang_program_t *program, glslang_shader_t *shader);

/* `messages` has bits of glslang_messages_t. */
int glslang_program_link(glslang_program_t *program, int messages);
const char *glslang_program_get_info_log(glslang_program_t *program);
const char *glslang_program_get_info_debug_log(glslang_program_t *program);

/* For debug information, which holds the text that was compiled unless the second gives another. */
void glslang_program_set_source_file(glslang_program_t *program, glslang_stage_t stage, const char *file);
void glslang_program_add_source_text(glslang_program_t *program, glslang_stage_t stage, const char *text,
                                     size_t length);

void glslang_program_SPIRV_generate(glslang_program_t *program, glslang_stage_t stage);
void glslang_program_SPIRV_generate_with_options(glslang_program_t *program, glslang_stage_t stage,
                                                 glslang_spv_options_t *options);

/* In words; 0 if generating failed. */
size_t glslang_program_SPIRV_get_size(glslang_program_t *program);
void glslang_program_SPIRV_get(glslang_program_t *program, unsigned *words);
unsigned *glslang_program_SPIRV_get_ptr(glslang_program_t *program);

/* NULL unless generating failed. */
const char *glslang_program_SPIRV_get_messages(glslang_program_t *program);

/* Mapping applies the shifts and the placements. */

typedef struct glslang_mapper_s glslang_mapper_t;
typedef struct glslang_resolver_s glslang_resolver_t;

/* Each stage is numbered by itself. */
int glslang_program_map_io(glslang_program_t *program);

/* The stages share one numbering, in which what has the same name gets the same binding or location. */
int glslang_program_map_io_with_resolver_and_mapper(glslang_program_t *program, glslang_resolver_t *resolver,
                                                    glslang_mapper_t *mapper);
glslang_mapper_t *glslang_glsl_mapper_create(void);
void glslang_glsl_mapper_delete(glslang_mapper_t *mapper);
glslang_resolver_t *glslang_glsl_resolver_create(glslang_program_t *program, glslang_stage_t stage);
void glslang_glsl_resolver_delete(glslang_resolver_t *resolver);

#ifdef __cplusplus
}
#endif

#endif
