/* Where glslang and the specification differ over what to accept. Each rule is false for the specification. The rest of
 * the front end reads these, and never asks which of the two it follows. */
#ifndef SPRY_GLSL_RULES_H
#define SPRY_GLSL_RULES_H

#include "spry/spry.h"

typedef struct GlslRules {
    /* What is taken */
    bool ignores_idle_qualifiers;   /* see check/ignored_qualifiers.c */
    bool ignores_desktop_precision; /* even in the wrong order, for OpenGL */
    bool passes_write_only_buffers; /* as arguments that are read */
    bool has_unguarded_builtins;    /* some constants and functions need no extension or profile */
    bool updates_stored_types;      /* `op=` works on 8-bit and 16-bit types that can only be stored */
    bool has_cube_shadow_gradients; /* `textureGrad` takes a `samplerCubeArrayShadow` */
    bool exchanges_any_float_texel; /* atomically, whatever the format, if no module is made */
    bool drops_opaque_before_comma; /* a sampler or a string may be the left operand */
    bool binds_structures_at_zero;  /* a uniform structure of samplers needs no binding */
    bool reuses_instance_names;     /* as the name of a block of another storage */

    /* What is refused */
    bool needs_write_only_for_formats; /* of a parameter that takes an image with a format */
    bool needs_exact_long_vectors;     /* as a builtin's arguments */
    bool needs_const_callbacks;        /* the parameters of a cooperative matrix's function */
    bool needs_arithmetic_to_index;    /* a vector of a type that can only be stored */
    bool bounds_by_default_size;       /* a constant index into an array of specialized size */
    bool specializes_only_outer_sizes; /* in an interface */
    bool needs_extensions_to_suit;     /* the stage and the target, even if they are not used */
    bool needs_derivative_group;       /* once GL_KHR_compute_shader_derivatives is on */
    bool needs_scalar_layout_for_430;  /* as the default packing of uniform blocks */
    bool refuses_lone_qualifiers;      /* as in `flat;` */
    bool refuses_const_references;     /* in a function */
    bool refuses_empty_inner_arrays;   /* in an initialiser list */
    bool refuses_bare_standard_pragma; /* `#pragma STDGL` with no setting */
    bool refuses_late_depth_layout;    /* a redeclaration of gl_FragDepth after its use */
    bool limits_desktop_draw_buffers;  /* a fragment output's location is below gl_MaxDrawBuffers */
} GlslRules;

const GlslRules *glsl_rules(const spry_glsl_options *options);

#endif
