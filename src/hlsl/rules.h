/* Where DXC and glslang, or two versions of the language, disagree. The rest of the front end reads these rules, and
 * never asks which compiler or version it follows. */
#ifndef SPRY_HLSL_RULES_H
#define SPRY_HLSL_RULES_H

#include "spry/spry.h"
#include "tree/qualifiers.h"

typedef struct HlslPackings {
    Packing constants, globals, texture_buffers, storage;
} HlslPackings;

typedef struct HlslRules {
    uint32_t source_version; /* for OpSource; 0 is the shader model's */

    bool is_pedantic; /* what DXC refuses is refused even where it would do no harm; see check/pedantry.c */

    /* Tokens */
    bool pastes_expansion;    /* `a ## b` expands its operands first */
    bool names_itself_dxc;    /* `__hlsl_dx_compiler` is defined */
    bool defines_vulkan;      /* as GLSL does */
    bool skips_doubled_hash;  /* `##else` is no directive in a group that is not taken */
    bool preprocesses_like_c; /* see `prints_like_c` and `forgives_like_c` among the PreprocessRules */
    bool ignores_long_suffix; /* `1l` has 32 bits */
    bool has_literal_types;   /* a number with no suffix has no type until it meets one */

    /* Declarations */
    bool has_const_globals;       /* a global `const` with an initialiser is a constant, and not a uniform */
    bool pads_short_initializers; /* with zeros */
    bool allows_repeated_fields;
    bool needs_constant_defaults;  /* of parameters */
    bool knows_own_name;           /* an initialiser may read its own variable, with a warning */
    bool leaks_loop_variables;     /* the variable of a `for` outlives it, and hides any other of its name */
    bool combines_legacy_samplers; /* `sampler2D` and the like hold their textures */
    bool has_structured_storage_texels;

    /* Expressions */
    bool short_circuits;         /* `&&`, `||` and `?:` take scalars, and evaluate only what they need */
    bool converts_equal_sizes;   /* structures convert to each other if they hold as many scalars */
    bool allows_indices_outside; /* an array's, even if constant */
    bool fills_structures;       /* a scalar converts to a structure with no cast */
    bool compares_aggregates;    /* `==` and `!=` take structures and arrays */
    bool spreads_unsigned;       /* an unsigned operand makes even a wider one unsigned */
    bool evaluates_values_first; /* an assignment's value, before the indices of its target */
    bool prefers_splats;         /* to any change of element, among overloads */
    bool allows_ambiguous_calls; /* the first overload is taken */
    bool rounds_low_literals;    /* one that becomes a `min16float` keeps 16 bits */
    bool warns_of_truncation;    /* of vectors and matrices */

    /* Intrinsics */
    bool passes_over_nan;       /* in `min` and `max` */
    bool clamps_nan;            /* to the lower bound, in `clamp` and `saturate` */
    bool has_signed_bit_counts; /* `countbits` and `firstbit*` have their argument's signedness */
    bool stores_only_words;     /* a byte-address buffer converts a scalar to `uint`, in stores and atomics */
    bool
        gathers_own_lanes; /* with four computed offsets, lane i is that of gather i, and not its texel at the offset */
    bool forms_quads;      /* a quad operation makes a workgroup form quads, as a derivative does */
    bool has_quad_votes;   /* `QuadAny` and `QuadAll` use SPV_KHR_quad_control if they may */
    bool samples_level_zero; /* where there are no derivatives, `Sample` reads the first level */

    /* Inputs and outputs */
    bool checks_semantics;        /* each is known, used once, and of a type that suits it */
    bool needs_stage_attributes;  /* such as [numthreads] */
    bool prefers_inner_semantics; /* a member's semantic wins over its structure's */
    bool names_by_semantic;       /* `in.var.COLOR`, rather than `input.color` */
    bool sorts_patch_locations; /* between hull and domain shaders, by semantic rather than with patch constants last */
    bool ignores_uniform_parameters; /* numbers that an entry point marks `uniform` are still inputs */
    bool completes_barycentrics;     /* the third is 1 less the other two */
    bool interpolates_builtins;      /* `sample` and `centroid` count on a system value too */
    bool aligns_distances;           /* a clip or cull distance stays within a group of four lanes */
    bool has_invariant_precise;      /* a `precise` position is also invariant */

    /* Resources */
    bool binds_by_register;    /* see interface/registers.c; otherwise the options number resources as they do GLSL's */
    bool names_blocks_by_type; /* `type.StructuredBuffer.Light`, rather than after a variable */
    bool flattens_buffer_arrays;   /* on request, and not only arrays of textures and samplers */
    bool moves_misaligned_members; /* with a warning */
    bool packs_globals_strictly;   /* loose uniforms are std140 even where other buffers are relaxed */
    bool guesses_every_format;     /* even of a texel with three lanes or 16 bits */
    HlslPackings packings;
} HlslRules;

HlslRules hlsl_rules(const spry_hlsl_options *options);

#endif
