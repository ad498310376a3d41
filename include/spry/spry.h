/* spry: compiles shaders to SPIR-V, and reads and writes SPIR-V as text.
 *
 * There is no initialisation and no global state: any number of threads may call any function at once.
 * The library never prints, exits or opens a file. */
#ifndef SPRY_H
#define SPRY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define SPRY_VERSION_MAJOR 0
#define SPRY_VERSION_MINOR 2
#define SPRY_VERSION_PATCH 0

#if defined(__GNUC__)
#define SPRY_API __attribute__((visibility("default")))
#else
#define SPRY_API
#endif

/* Inputs */

typedef struct spry_source {
    const char *name; /* shown in diagnostics and handed to the include callback; may be NULL */
    const char *text; /* UTF-8 or any superset of ASCII */
    size_t length;    /* in bytes; 0 means that `text` ends with a NUL */
} spry_source;

typedef enum spry_language {
    SPRY_LANGUAGE_INFER, /* SPIR-V by its magic number, or else as spry_language_from_path says of the name */
    SPRY_LANGUAGE_GLSL,
    SPRY_LANGUAGE_HLSL,
    SPRY_LANGUAGE_WGSL,
    SPRY_LANGUAGE_SPIRV /* a binary module in either byte order: `text` is its bytes, and `length` is needed */
} spry_language;

typedef enum spry_stage {
    SPRY_STAGE_INFER, /* from the source, as in `#pragma shader_stage(...)`, or else from its name */
    SPRY_STAGE_VERTEX,
    SPRY_STAGE_TESS_CONTROL,
    SPRY_STAGE_TESS_EVALUATION,
    SPRY_STAGE_GEOMETRY,
    SPRY_STAGE_FRAGMENT,
    SPRY_STAGE_COMPUTE,
    SPRY_STAGE_TASK,
    SPRY_STAGE_MESH,
    SPRY_STAGE_RAY_GENERATION,
    SPRY_STAGE_INTERSECTION,
    SPRY_STAGE_ANY_HIT,
    SPRY_STAGE_CLOSEST_HIT,
    SPRY_STAGE_MISS,
    SPRY_STAGE_CALLABLE
} spry_stage;

typedef enum spry_target {
    SPRY_TARGET_VULKAN_1_0,
    SPRY_TARGET_VULKAN_1_1,
    SPRY_TARGET_VULKAN_1_2,
    SPRY_TARGET_VULKAN_1_3,
    SPRY_TARGET_VULKAN_1_4,
    SPRY_TARGET_OPENGL = 50, /* SPIR-V for OpenGL 4.5 with GL_ARB_gl_spirv; GLSL only */
    SPRY_TARGET_NONE = 100   /* GLSL as an OpenGL driver reads it; cannot be combined with SPRY_OUTPUT_SPIRV */
} spry_target;

/* The values are those of a module's version word. */
typedef enum spry_spirv_version {
    SPRY_SPIRV_DEFAULT = 0, /* the newest that the target guarantees */
    SPRY_SPIRV_1_0 = 0x10000,
    SPRY_SPIRV_1_1 = 0x10100,
    SPRY_SPIRV_1_2 = 0x10200,
    SPRY_SPIRV_1_3 = 0x10300,
    SPRY_SPIRV_1_4 = 0x10400,
    SPRY_SPIRV_1_5 = 0x10500,
    SPRY_SPIRV_1_6 = 0x10600
} spry_spirv_version;

typedef enum spry_output {
    SPRY_OUTPUT_SPIRV,        /* a module, in `words` */
    SPRY_OUTPUT_PREPROCESSED, /* the preprocessor's output, in `text` */
    SPRY_OUTPUT_LINK_CHECK,   /* diagnostics alone, for a whole program: it must have an entry point */
    SPRY_OUTPUT_UNIT_CHECK    /* diagnostics alone, for a source that may be one part of a program */
} spry_output;

typedef struct spry_define {
    const char *name;  /* "NAME", or "NAME(a, b)" for a function-like macro */
    const char *value; /* the replacement; NULL undefines the name instead */
} spry_define;

typedef struct spry_include_request {
    const char *name;     /* as written between the quotes or angle brackets */
    const char *includer; /* the name of the source that holds the directive */
    bool is_angled;       /* <name> rather than "name" */
    unsigned depth;       /* 1 for a directive in the main source */
} spry_include_request;

/* Fills `found` and returns true, or returns false, optionally with a NUL-terminated reason in `found->text`.
 * `found->name` identifies the file for `#pragma once`. spry copies both strings before it calls again or returns. */
typedef bool (*spry_include_fn)(void *user, const spry_include_request *request, spry_source *found);

/* `allocate` returns memory aligned as malloc's is, or NULL. Leave both NULL for malloc and free. */
typedef struct spry_allocator {
    void *(*allocate)(void *user, size_t size);
    void (*release)(void *user, void *memory, size_t size);
    void *user;
} spry_allocator;

/* Keeps the memory that one compilation frees for the next. Start it as all zeros. One thread at a time may use it,
 * whether to compile or to free a result. */
typedef struct spry_pool {
    void *free_blocks[32];
} spry_pool;

/* Keeps what compilations have in common, for any number of threads at once: their working memory, and which of the
 * functions in HLSL's headers have been checked. Results are the same with it and without. */
typedef struct spry_cache spry_cache;

typedef enum spry_optimization { SPRY_OPTIMIZE_NONE, SPRY_OPTIMIZE_PERFORMANCE, SPRY_OPTIMIZE_SIZE } spry_optimization;

typedef enum spry_debug_info {
    SPRY_DEBUG_NAMES,       /* only the names of things */
    SPRY_DEBUG_LINES,       /* also the source's text, and the line of each instruction */
    SPRY_DEBUG_FULL,        /* NonSemantic.Shader.DebugInfo.100: lines, scopes, types and variables */
    SPRY_DEBUG_FULL_SOURCE, /* the same, with the source's text */
    SPRY_DEBUG_STRIPPED     /* not even names */
} spry_debug_info;

typedef struct spry_limit {
    const char *name; /* as in a .conf file, such as "MaxDrawBuffers" */
    int value;
} spry_limit;

typedef enum spry_resource_class {
    SPRY_RESOURCE_SAMPLER,
    SPRY_RESOURCE_TEXTURE,
    SPRY_RESOURCE_IMAGE,
    SPRY_RESOURCE_UNIFORM_BUFFER,
    SPRY_RESOURCE_STORAGE_BUFFER,
    SPRY_RESOURCE_UAV, /* only under `by_register_class` */
    SPRY_RESOURCE_COMBINED_SAMPLER,
    SPRY_RESOURCE_ACCELERATION_STRUCTURE
} spry_resource_class;

/* Is added to the binding that a resource declares, and is the lowest that it can be assigned. */
typedef struct spry_binding_shift {
    spry_resource_class resource_class;
    uint32_t amount;
    spry_stage stage; /* SPRY_STAGE_INFER means every stage */
    bool has_set;     /* it is only for the resources that declare `set`, and wins over a shift for all */
    uint32_t set;
} spry_binding_shift;

/* Acts as if a resource had declared this set and binding. */
typedef struct spry_placement {
    const char *name; /* a resource's, or a register such as "t0"; NULL only gives `set` to those that have none */
    uint32_t set, binding;
    spry_stage stage; /* SPRY_STAGE_INFER means every stage */
} spry_placement;

/* Where several shifts or placements apply, the last one wins. */
typedef struct spry_binding_options {
    const spry_binding_shift *shifts;
    size_t shift_count;
    const spry_placement *placements;
    size_t placement_count;
    bool by_register_class; /* as in HLSL, a read-only buffer is a texture, and whatever is writable is a UAV */
    bool numbers_per_class; /* as in OpenGL, each class has binding numbers of its own */
} spry_binding_options;

/* Where a block that the compiler makes goes. */
typedef struct spry_implicit_block {
    const char *name;      /* NULL keeps the default name, and leaves the set and binding to be assigned */
    uint32_t set, binding; /* a binding of UINT32_MAX is left to be assigned */
} spry_implicit_block;

typedef struct spry_uniform_location {
    const char *name;
    uint32_t location;
} spry_uniform_location;

typedef struct spry_glsl_options {
    unsigned default_version; /* for a source with no `#version`; 0 means 450 */
    unsigned forced_version;  /* if not 0, replaces `#version`; 100, 300, 310 and 320 are those of ES */
    const spry_limit *limits; /* applied in order over those of spry_default_limit */
    size_t limit_count;

    bool relaxed_errors;     /* some errors become warnings, such as using an extension without enabling it */
    bool hlsl_offsets;       /* block members are packed by HLSL's rules */
    bool discard_terminates; /* `discard` ends the invocation even in SPIR-V 1.6, rather than demoting it */

    /* Also takes what the specification forbids and glslang lets pass, such as a qualifier that has no effect. */
    bool follows_glslang;

    /* Takes OpenGL's loose uniforms, atomic counters, gl_VertexID and gl_InstanceID for Vulkan. */
    bool relaxed_vulkan;
    spry_implicit_block uniform_block; /* gathers the loose uniforms */
    spry_implicit_block counter_block; /* gathers the counters of each binding; its own `binding` is unused */

    bool needs_matching_outputs; /* in spry_link, each input that a stage reads must be an output of the one before */

    /* What `auto_locations` gives to OpenGL's loose uniforms: to these by name, and to the rest from the first on. */
    const spry_uniform_location *uniform_locations;
    size_t uniform_location_count;
    uint32_t first_uniform_location;

    /* For SPRY_TARGET_OPENGL, takes source that was written for a driver: any version, and the old texture functions.
     * Its stages meet by name, so `auto_locations` then goes in the order of the names. */
    bool plain_opengl;
} spry_glsl_options;

/* How the members of HLSL's buffers are placed. */
typedef enum spry_hlsl_layout {
    SPRY_LAYOUT_RELAXED,  /* std140 and std430, but a vector may start at any component unless it would straddle */
    SPRY_LAYOUT_OPENGL,   /* std140 and std430 */
    SPRY_LAYOUT_DIRECT3D, /* Direct3D's own; the device needs scalarBlockLayout */
    SPRY_LAYOUT_SCALAR    /* as C would; the device needs scalarBlockLayout */
} spry_hlsl_layout;

typedef enum spry_denormals { SPRY_DENORMALS_ANY, SPRY_DENORMALS_PRESERVE, SPRY_DENORMALS_FLUSH } spry_denormals;

typedef struct spry_shader_model {
    unsigned major, minor;
} spry_shader_model;

/* Where a resource that the compiler makes goes. Unless `is_given`, it gets a free binding. */
typedef struct spry_descriptor_place {
    bool is_given;
    uint32_t set, binding;
} spry_descriptor_place;

/* Puts the resource at `register(<letter><number>, space<space>)` in a set and binding. */
typedef struct spry_register_binding {
    char letter; /* 'b', 's', 't' or 'u' */
    uint32_t number, space;
    uint32_t set, binding;
} spry_register_binding;

enum { SPRY_HLSL_202X = 2029 }; /* the draft of the next version, as __HLSL_VERSION numbers it */

typedef struct spry_hlsl_options {
    unsigned version;               /* 2016, 2017, 2018, 2021 or SPRY_HLSL_202X; 0 means 2021 */
    bool has_16bit_types;           /* `half` and the min16 types have 16 bits */
    bool follows_glslang;           /* where glslang and DXC differ, as in numbering bindings and locations */
    const char *source_entry_point; /* if not NULL, the function to compile; `entry_point` then only names it */
    bool dx9_compatible;            /* takes DirectX 9's samplers and semantics */
    bool dx_position_w;             /* a pixel shader's SV_Position.w is w, rather than 1/w */
    bool flatten_resource_arrays;   /* each element of an array of textures or samplers is a resource of its own */
    bool unknown_image_formats;     /* a storage image's format is not guessed from its texel type */
    bool emit_semantics;            /* records semantics and counter buffers, with SPV_GOOGLE_hlsl_functionality1 */

    /* The language */
    spry_shader_model shader_model; /* refuses what is newer; all zeros refuses nothing, and the macros say 6.8 */
    bool is_library;                /* compiles every `[shader("...")]` function, whatever the source is called */
    bool legacy_macro_expansion;    /* `a ## b` expands its operands first, as FXC does */
    bool writable_globals;          /* a shader may assign to its own copy of a loose uniform, as in FXC's -Gec */

    /* Buffers */
    spry_hlsl_layout layout;
    bool row_major_matrices;         /* the default order is `row_major` */
    bool legacy_buffer_matrix_order; /* a byte-address buffer's Load<T> and Store<T> take matrices row by row */

    /* Bindings. A shift of SPRY_RESOURCE_UNIFORM_BUFFER, _SAMPLER, _TEXTURE or _UAV is for b, s, t or u registers. */
    uint32_t default_space;                         /* of a resource that names none */
    bool shifts_unregistered;                       /* shifts also apply to resources with no `register` */
    const spry_register_binding *register_bindings; /* if there are any, every resource must have one */
    size_t register_binding_count;
    spry_descriptor_place globals;                                   /* the block of loose uniforms */
    spry_descriptor_place resource_heap, sampler_heap, counter_heap; /* the arrays that stand for the heaps */

    /* Inputs and outputs */
    bool alphabetical_locations;  /* locations follow the order of the semantics, not of the declarations */
    bool packs_locations;         /* small inputs and outputs share locations */
    bool subtracts_base_vertex;   /* SV_VertexID leaves out the draw's base, as in Direct3D */
    bool subtracts_base_instance; /* and so does SV_InstanceID */

    /* The code */
    bool finite_math; /* min, max and clamp need not pass over a NaN */
    bool all_precise; /* every float operation is `precise` */
    spry_denormals denormals;
    bool maximal_reconvergence; /* with SPV_KHR_maximal_reconvergence */
    bool vulkan_memory_model;
    const char *const *extensions; /* if there are any, the only SPIR-V extensions to use; "KHR" is all of Khronos' */
    size_t extension_count;
} spry_hlsl_options;

typedef struct spry_override {
    const char *key; /* the name of a specialization constant or an `override`, or its id in decimal */
    double value;
} spry_override;

typedef struct spry_wgsl_options {
    const spry_override *overrides; /* as the `overrides` of spry_options, which win over these */
    size_t override_count;
    bool unchecked_bounds; /* indices and texel coordinates are not clamped */
} spry_wgsl_options;

/* All zeros compiles for Vulkan 1.0, with the language and the stage inferred. */
typedef struct spry_options {
    spry_language language;
    spry_stage stage;
    spry_stage default_stage; /* what SPRY_STAGE_INFER falls back on, instead of the source's name */
    spry_target target;
    spry_spirv_version spirv_version;
    spry_output output;

    /* In HLSL and WGSL, the function to compile: by default "main" in HLSL, and every entry point in WGSL.
     * In GLSL, the name that the module gives to `main`. In SPIR-V, the one to keep: by default, all. */
    const char *entry_point;

    /* The preprocessor of GLSL and HLSL */
    const spry_define *defines; /* applied in order */
    size_t define_count;
    const char *preamble;    /* read as if it followed the `#version` line */
    spry_include_fn include; /* NULL makes `#include` an error */
    void *include_user;
    bool include_needs_extension; /* in GLSL, `#include` is an error without GL_GOOGLE_include_directive */

    /* The interface */
    bool auto_bindings;  /* give a free binding to each resource that has none */
    bool auto_locations; /* give a free location to each input and output that has none */
    spry_binding_options bindings;
    bool combine_samplers; /* each texture becomes a combined image sampler, and the separate samplers go */
    bool invert_y;         /* a vertex, tessellation evaluation, geometry or mesh shader negates its position's y */
    bool allow_binding_conflicts; /* an entry point may use resources of different descriptor types on one binding */

    /* The code */
    spry_optimization optimization;
    spry_debug_info debug_info;
    bool preserve_bindings;  /* optimisation keeps the resources that nothing uses */
    bool preserve_interface; /* optimisation keeps the inputs that nothing reads */
    bool keep_uncalled;      /* the module keeps the functions that no entry point calls */
    bool nan_clamp;          /* min, max and clamp prefer the operand that is not a NaN */
    bool all_warnings;       /* also warn about legal code that is probably a mistake */
    bool dump_tree;          /* fill the result's `tree` */
    const char
        *debug_text; /* if not NULL, what debug information embeds instead of the sources; `#line` counts in it */

    /* Specialization constants that become constants: these by name or id, and on request the rest by their defaults */
    const spry_override *overrides;
    size_t override_count;
    bool freeze_spec_constants;

    /* Each language reads only its own. */
    spry_glsl_options glsl;
    spry_hlsl_options hlsl;
    spry_wgsl_options wgsl;

    spry_allocator allocator;

    const struct spry_emit_options *emit; /* write source in place of the module: see spry/emit.h */
    const struct spry_listener *listener; /* is told what the source's names mean: see spry/listen.h */
    spry_cache *cache;                    /* or NULL */

    bool keep_shader; /* fill the result's `shader`, for spry_generate and the other steps */
} spry_options;

/* Results */

typedef enum spry_status {
    SPRY_OK,
    SPRY_ERROR, /* the diagnostics say why */
    SPRY_OUT_OF_MEMORY
} spry_status;

typedef enum spry_severity { SPRY_SEVERITY_ERROR, SPRY_SEVERITY_WARNING, SPRY_SEVERITY_NOTE } spry_severity;

/* Text as it stands in a source, whatever `#line` says. Lines and columns count from 1, and columns in bytes, after any
 * byte order mark. */
typedef struct spry_span {
    const char *file; /* the source's name; NULL if the span is nowhere */
    unsigned line, column;
    unsigned end_line, end_column; /* of what follows it */
} spry_span;

/* Replaces the span, which is empty for an insertion. */
typedef struct spry_fix {
    spry_span span;
    const char *text;
} spry_fix;

typedef struct spry_diagnostic {
    spry_severity severity;
    const char *code; /* a stable word for the kind of problem, such as "undeclared"; "" on a note */
    const char *message;
    const char *file;        /* as `#line` leaves it; "" if the source has no name */
    unsigned line;           /* from 1, as `#line` leaves it */
    unsigned column;         /* from 1, in bytes; 0 when the problem has no place in a source */
    unsigned length;         /* bytes of the span that starts at `column` */
    const char *source_line; /* the line that holds the span, without its ending; "" when there is no place */
    const struct spry_diagnostic *notes;
    size_t note_count;
    spry_span span;
    const spry_fix *fix; /* the edit that probably mends it, or NULL */
} spry_diagnostic;

/* One stage that has been read and checked. */
typedef struct spry_shader spry_shader;

/* Everything that a result points to lives until spry_result_free. */
typedef struct spry_result {
    spry_status status;
    spry_stage stage;      /* as given or inferred */
    const uint32_t *words; /* the module; NULL unless the status is SPRY_OK */
    size_t word_count;
    const char *text; /* preprocessed source or disassembly, NUL-terminated; NULL unless the status is SPRY_OK */
    size_t text_length;
    const char *tree; /* the syntax tree in glslang's notation, if `dump_tree` was set and the status is SPRY_OK */
    const struct spry_reflection *reflection; /* from spry_reflect, if the status is SPRY_OK */
    const spry_diagnostic *diagnostics;
    size_t diagnostic_count;
    size_t error_count;
    const struct spry_result *next;     /* from spry_link: the next stage's `stage`, `words` and `tree`; or NULL */
    const struct spry_emitted *emitted; /* with `text`, if the options have `emit` */
    bool is_sound_unit; /* one GLSL source has no errors in itself: any that there are came from linking it, or later */
    spry_shader *shader; /* if `keep_shader` was set, the input was source and the status is SPRY_OK */
    const struct spry_description *description; /* from spry_describe, if the status is SPRY_OK */
} spry_result;

/* Functions. Those that return a result never return NULL, and take NULL for default options. */

SPRY_API const spry_result *spry_compile(const spry_source *source, const spry_options *options);

typedef struct spry_unit {
    spry_source source;
    spry_stage stage; /* SPRY_STAGE_INFER leaves it to the options or the source's name */
} spry_unit;

/* Compiles several GLSL sources as one program: those of one stage become one module, and the stages must agree.
 * The result is that of the first stage, has every diagnostic, and leads to the other stages in pipeline order. */
SPRY_API const spry_result *spry_link(const spry_unit *units, size_t count, const spry_options *options);

/* Steps on kept shaders, which read no source again. One thread at a time may use the shaders of one result. Where a
 * step takes several, they are in the order of the pipeline, may come from any results, and get messages with no place.
 */

/* Checks that GLSL stages agree, as spry_link does. Of the options it reads `glsl.needs_matching_outputs`. */
SPRY_API const spry_result *spry_match(spry_shader *const *shaders, size_t count, const spry_options *options);

/* Places resources, inputs and outputs afresh, by `bindings` and the uniform locations of `glsl`, and by
 * `auto_bindings` and `auto_locations` if they are set now or were then. The shaders share one numbering, in which what
 * has the same name gets the same number. */
SPRY_API const spry_result *spry_place(spry_shader *const *shaders, size_t count, const spry_options *options);

/* Makes another module, for the shader's own target, by the options for optimisation, debug information, overrides,
 * `invert_y`, `nan_clamp` and `emit`. `name`, if not NULL, is what its first source is called from now on.
 * The memory comes from the allocator that the shader was compiled with. */
SPRY_API const spry_result *spry_generate(spry_shader *shader, const char *name, const spry_options *options);

typedef enum spry_listing_style {
    SPRY_LISTING_STANDARD, /* as spirv-dis prints */
    SPRY_LISTING_GLSLANG   /* as glslangValidator -H prints */
} spry_listing_style;

typedef struct spry_disassemble_options {
    spry_listing_style style;
    spry_allocator allocator;
} spry_disassemble_options;

/* Prints a module of `size` bytes, in either byte order, into the result's `text`. */
SPRY_API const spry_result *spry_disassemble(const void *module, size_t size, const spry_disassemble_options *options);

typedef struct spry_assemble_options {
    spry_spirv_version spirv_version; /* by default, that of the text's "; Version:" comment, or else 1.6 */
    spry_allocator allocator;
} spry_assemble_options;

/* Assembles text in the standard style into the result's `words`. */
SPRY_API const spry_result *spry_assemble(const spry_source *source, const spry_assemble_options *options);

/* Takes NULL too. */
SPRY_API void spry_result_free(const spry_result *result);

/* An allocator for the options, which draws on `pool` before it calls malloc. */
SPRY_API spry_allocator spry_pool_allocator(spry_pool *pool);

/* Frees the memory that the pool is keeping. Free the results that came from it first. */
SPRY_API void spry_pool_clear(spry_pool *pool);

/* NULL if there is no memory. The allocator may be NULL; otherwise every thread that uses the cache may call it. */
SPRY_API spry_cache *spry_cache_new(const spry_allocator *allocator);

/* No compilation may be using it, but their results remain. Takes NULL too. */
SPRY_API void spry_cache_free(spry_cache *cache);

/* The newest SPIR-V that a target guarantees; SPRY_SPIRV_DEFAULT if it takes none. */
SPRY_API spry_spirv_version spry_target_spirv_version(spry_target target);

/* The limits that GLSL is checked against, in the order of glslang's .conf files. Past the last, the name is NULL. */
SPRY_API spry_limit spry_default_limit(size_t index);

/* The language of a file called like "a.hlsl", "a.hlsli", "a.wgsl" or "a.spv", in either case; else GLSL. */
SPRY_API spry_language spry_language_from_path(const char *path);

/* The stage that a word such as "frag", "fragment" or "ps" names, or SPRY_STAGE_INFER. */
SPRY_API spry_stage spry_stage_from_name(const char *name);

/* The stage of a file called like "a.frag", "a.frag.glsl", "a.frag.hlsl" or "a.ps.hlsl", or SPRY_STAGE_INFER. */
SPRY_API spry_stage spry_stage_from_path(const char *path);

/* The usual file extension of a stage, such as "frag"; "" for SPRY_STAGE_INFER. */
SPRY_API const char *spry_stage_extension(spry_stage stage);

/* The library's version, such as "0.2.0". */
SPRY_API const char *spry_version(void);

#ifdef __cplusplus
}
#endif

#endif
