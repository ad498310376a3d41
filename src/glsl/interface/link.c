/* Makes a program of the checked source: what can be judged only once all of it is known, and the entry point. */
#include "glsl/interface/link.h"
#include "glsl/builtins/builtins.h"
#include "glsl/check/custom_types.h"
#include "glsl/declarations.h"

#include "spirv/grammar.h"
#include "tree/call_graph.h"
#include "tree/interface.h"

static void require_mode(Glsl *g, ModeGroup group, const char *example)
{
    if (!g->modes[group].name)
        error_at(g->cx, NO_LOC, E_INTERFACE, "%s needs a declaration such as '%s;'", glsl_stage_phrase(g->stage),
                 example);
}

static void default_mode(Glsl *g, ModeGroup group, SpvExecutionMode mode, const char *name, uint32_t value)
{
    if (!g->modes[group].name)
        g->modes[group] =
            (Mode){.name = name_of(g->cx, name), .group = group, .mode = mode, .has_value = value != 0, .value = value};
}

static const Variable *used_builtin(const Glsl *g, const char *name)
{
    const Symbol *symbol = name_of(g->cx, name)->symbol;
    return symbol && symbol->is_used && symbol->kind != SYMBOL_POISON ? symbol->variable : NULL;
}

static void check_fragment_outputs(Glsl *g)
{
    uint32_t count = 0;
    uint32_t unlocated = 0;
    bool is_any_used = false;
    FOR_EACH (Variable *, global, g->tree->globals) {
        if ((*global)->storage == STORAGE_OUTPUT && !(*global)->is_builtin) {
            count++;
            unlocated += interface_lacks_location(*global);
            is_any_used |= (*global)->is_used;
        }
    }
    if (g->dialect.is_es && count > 1 && unlocated && !g->options->auto_locations)
        error_at(g->cx, NO_LOC, E_INTERFACE, "in OpenGL ES, each of several fragment outputs needs a location");
    if (is_any_used + !!used_builtin(g, "gl_FragColor") + !!used_builtin(g, "gl_FragData") > 1)
        error_at(g->cx, NO_LOC, E_INTERFACE,
                 "a shader can use only one of gl_FragColor, gl_FragData and its own outputs");
}

static void check_mesh_outputs(Glsl *g)
{
    static const struct {
        SpvBuiltIn indices;
        SpvExecutionMode primitive;
    } kinds[] = {{SpvBuiltInPrimitivePointIndicesEXT, SpvExecutionModeOutputPoints},
                 {SpvBuiltInPrimitiveLineIndicesEXT, SpvExecutionModeOutputLinesEXT},
                 {SpvBuiltInPrimitiveTriangleIndicesEXT, SpvExecutionModeOutputTrianglesEXT}};
    const Mode *primitive = &g->modes[MODE_OUTPUT_PRIMITIVE];
    for (uint32_t i = 0; i < COUNT_OF(kinds) && primitive->name; i++) {
        const Variable *indices = map_get(&g->builtins, (uint64_t)STORAGE_OUTPUT << 32 | kinds[i].indices).pointer;
        if (indices && primitive->mode != kinds[i].primitive)
            error_at(g->cx, indices->loc, E_INTERFACE, "'%s' does not go with 'layout(%s) out'", indices->name->text,
                     primitive->name->text);
    }
    const Mode *counts[] = {&g->modes[MODE_VERTICES], &g->modes[MODE_PRIMITIVES]};
    for (uint32_t i = 0; i < COUNT_OF(counts); i++)
        if (counts[i]->name && !counts[i]->value && has(g, GATE_MESH_EXT))
            error_at(g->cx, counts[i]->loc, E_RANGE, "'%s' must be at least 1", counts[i]->name->text);
}

static void pass_primitives_through(Glsl *g)
{
    static const SpvExecutionMode outputs[] = {SpvExecutionModeOutputPoints, SpvExecutionModeOutputLineStrip,
                                               SpvExecutionModeOutputTriangleStrip};
    SpvExecutionMode input = g->modes[MODE_INPUT_PRIMITIVE].mode;
    uint32_t vertices = 3;
    if (input == SpvExecutionModeInputPoints)
        vertices = 1;
    else if (input < SpvExecutionModeTriangles)
        vertices = 2;
    default_mode(g, MODE_OUTPUT_PRIMITIVE, outputs[vertices - 1], "passthrough", 0);
    default_mode(g, MODE_VERTICES, SpvExecutionModeOutputVertices, "max_vertices", vertices);
}

static void complete_modes(Glsl *g)
{
    switch (g->stage) {
    case SPRY_STAGE_TESS_CONTROL: require_mode(g, MODE_VERTICES, "layout(vertices = 3) out"); break;
    case SPRY_STAGE_TESS_EVALUATION:
        require_mode(g, MODE_INPUT_PRIMITIVE, "layout(triangles) in");
        default_mode(g, MODE_SPACING, SpvExecutionModeSpacingEqual, "equal_spacing", 0);
        default_mode(g, MODE_WINDING, SpvExecutionModeVertexOrderCcw, "ccw", 0);
        break;
    case SPRY_STAGE_GEOMETRY:
        require_mode(g, MODE_INPUT_PRIMITIVE, "layout(triangles) in");
        if (g->has_passthrough)
            pass_primitives_through(g);
        require_mode(g, MODE_OUTPUT_PRIMITIVE, "layout(triangle_strip) out");
        require_mode(g, MODE_VERTICES, "layout(max_vertices = 3) out");
        default_mode(g, MODE_INVOCATIONS, SpvExecutionModeInvocations, "invocations", 1);
        break;
    case SPRY_STAGE_MESH:
        require_mode(g, MODE_OUTPUT_PRIMITIVE, "layout(triangles) out");
        require_mode(g, MODE_VERTICES, "layout(max_vertices = 64) out");
        require_mode(g, MODE_PRIMITIVES, "layout(max_primitives = 64) out");
        check_mesh_outputs(g);
        break;

    case SPRY_STAGE_FRAGMENT:
        check_fragment_outputs(g);
        if (g->modes[MODE_POST_DEPTH].name && g->dialect.behaviours[GL_ARB_post_depth_coverage])
            default_mode(g, MODE_EARLY_TESTS, SpvExecutionModeEarlyFragmentTests, "early_fragment_tests", 0);
        if (g->modes[MODE_POST_DEPTH].name)
            require_mode(g, MODE_EARLY_TESTS, "layout(early_fragment_tests) in");
        if (g->interlock_calls)
            default_mode(g, MODE_INTERLOCK, SpvExecutionModePixelInterlockOrderedEXT, "pixel_interlock_ordered", 0);
        if (g->dialect.is_spirv)
            default_mode(g, MODE_ORIGIN,
                         g->dialect.is_vulkan ? SpvExecutionModeOriginUpperLeft : SpvExecutionModeOriginLowerLeft,
                         "origin", 0);
        break;
    default: break;
    }
}

static bool uses_builtin(const Glsl *g, Storage storage, SpvBuiltIn builtin)
{
    const Variable *variable = map_get(&g->builtins, (uint64_t)storage << 32 | builtin).pointer;
    return variable && variable->is_used;
}

static void add_micromap_mode(Glsl *g, EntryPoint *entry)
{
    Name *name = name_of(g->cx, "gl_EnableOpacityMicromapEXT");
    const Symbol *symbol = name->symbol ? name->symbol : glsl_find_builtin_constant(g, name, NO_LOC);
    if (symbol->kind != SYMBOL_VARIABLE || symbol->variable->type != BOOL_TYPE || !symbol->variable->value) {
        error_at(g->cx, symbol->loc, E_DECLARATION, "'%s' must be a constant 'bool'", name->text);
        return;
    }
    Expr **operand = NEW(g->cx, Expr *);
    *operand = build_variable(g->tree, NO_LOC, symbol->variable);
    PUSH(g->cx, entry->modes,
         (ExecutionMode){.mode = SpvExecutionModeOpacityMicromapIdKHR, .count = 1, .exprs = operand});
}

static void add_modes(Glsl *g, EntryPoint *entry)
{
    for (ModeGroup group = 0; group < MODE_RATE_X; group++) {
        const Mode *mode = &g->modes[group];
        if (mode->name && mode->mode != SpvExecutionModeDepthReplacing && mode->mode != SpvExecutionModeNone)
            entry_add_mode(g->cx, entry, mode->mode, mode->has_value, mode->value);
    }
    if (uses_builtin(g, STORAGE_OUTPUT, SpvBuiltInFragDepth))
        entry_add_mode(g->cx, entry, SpvExecutionModeDepthReplacing, 0, 0);
    if (uses_builtin(g, STORAGE_OUTPUT, SpvBuiltInFragStencilRefEXT))
        entry_add_mode(g->cx, entry, SpvExecutionModeStencilRefReplacingEXT, 0, 0);
    if (g->xfb_buffers)
        entry_add_mode(g->cx, entry, SpvExecutionModeXfb, 0, 0);
    if (has(g, GATE_MICROMAP_QUERIES))
        add_micromap_mode(g, entry);
    FOR_EACH (const ExecutionMode, mode, g->extra_modes)
        PUSH(g->cx, entry->modes, *mode);

    /* A tile's shading rate takes the place of a workgroup size. */
    const Mode *rate = &g->modes[MODE_RATE_X];
    bool has_rate = rate[0].name || rate[1].name || rate[2].name;
    if (has_rate)
        PUSH(g->cx, entry->modes,
             (ExecutionMode){SpvExecutionModeTileShadingRateQCOM,
                             3,
                             {MAX(rate[0].value, 1), MAX(rate[1].value, 1), MAX(rate[2].value, 1)},
                             NULL});
    bool has_size = in_stage(g, WORKGROUP_STAGES) && (!has_rate || glsl_declares_workgroup_size(g));
    for (uint32_t axis = 0; has_size && axis < 3; axis++)
        entry->workgroup_size[axis] = glsl_workgroup_size(g, axis, NO_LOC);
}

/* Where a vendor's extension became a common one, SPIR-V has one name for both, so the source's choice is passed on. */
static void request_vendor_forms(Glsl *g, EntryPoint *entry)
{
    static const struct {
        Gate vendor, common;
        uint32_t stages;
        SpvExtension extension;
    } forms[] = {
        {GATE_BARYCENTRIC_NV, GATE_BARYCENTRIC, FRAGMENT, SPV_NV_fragment_shader_barycentric},
        {GATE_COMPUTE_DERIVATIVES_NV, GATE_COMPUTE_DERIVATIVES_KHR, COMPUTE, SPV_NV_compute_shader_derivatives},
        {GATE_SHADING_RATE_NV, GATE_INVOCATION_DENSITY, FRAGMENT, SPV_NV_shading_rate},
        {GATE_SUBGROUP_PARTITIONED, GATE_NOWHERE, ALL_STAGES, SPV_NV_shader_subgroup_partitioned},
        {GATE_MESH_NV, GATE_MESH_EXT, FRAGMENT, SPV_NV_mesh_shader},
    };
    Tree *tree = g->tree;
    for (uint32_t i = 0; i < COUNT_OF(forms); i++)
        if (in_stage(g, forms[i].stages) && has(g, forms[i].vendor) && !has(g, forms[i].common))
            PUSH(g->cx, tree->extensions, spirv_extension_name(forms[i].extension));

    if (in_stage(g, RAY_STAGES))
        PUSH(g->cx, tree->capabilities,
             has(g, GATE_RAY_NV) && !has(g, GATE_RAY_EXT) ? SpvCapabilityRayTracingNV : SpvCapabilityRayTracingKHR);
    if (in_stage(g, TASK | MESH) && !has(g, GATE_MESH_EXT))
        entry->model = g->stage == SPRY_STAGE_TASK ? SpvExecutionModelTaskNV : SpvExecutionModelMeshNV;
    if (g->modes[MODE_PRIMITIVE_CULLING].name)
        PUSH(g->cx, tree->capabilities, SpvCapabilityRayTraversalPrimitiveCullingKHR);
}

static void add_entry_point(Glsl *g)
{
    const char *name = g->options->entry_point;
    EntryPoint entry = {
        .name = name ? name : "main", .function = g->main, .stage = g->stage, .lists_all_globals = true};
    add_modes(g, &entry);
    if (g->tree->language_extensions.count || in_stage(g, RAY_STAGES))
        request_vendor_forms(g, &entry);
    PUSH(g->cx, g->tree->entry_points, entry);
}

static void link_functions(Glsl *g)
{
    FOR_EACH (Expr *, call, g->global_calls)
        PUSH(g->cx, g->main->calls, *call);
    if (call_graph_order(g->tree, g->main).count < g->tree->functions.count && !has_errors(g->cx))
        call_graph_forbid_recursion(g->tree);
    FOR_EACH (Function *, function, g->tree->functions)
        if ((*function)->is_kept)
            call_graph_order(g->tree, *function);
}

/* Merely declaring a ray query or a hit object would ask for a capability. */
static void drop_unused_objects(Tree *tree)
{
    uint32_t kept = 0;
    FOR_EACH (Variable *, global, tree->globals)
        if ((*global)->is_used || !((*global)->type->holds & BIT(TYPE_OBJECT)))
            tree->globals.items[kept++] = *global;
    tree->globals.count = kept;
}

static void complete_interface(Glsl *g)
{
    uint32_t shared_kinds = 0;
    if (g->xfb_buffers)
        glsl_finish_xfb(g);

    FOR_EACH (Variable *, global, g->tree->globals) {
        Qualifiers *q = &(*global)->qualifiers;

        if ((*global)->storage == STORAGE_WORKGROUP)
            shared_kinds |= is_block(type_without_arrays((*global)->type)) ? 1 : 2;
        if (g->is_everything_invariant && (*global)->storage == STORAGE_OUTPUT)
            q->flags |= QUALIFIER_INVARIANT;
    }
    if (g->dialect.is_compatibility && used_builtin(g, "gl_ClipVertex") &&
        (used_builtin(g, "gl_ClipDistance") || used_builtin(g, "gl_CullDistance")))
        error_at(g->cx, NO_LOC, E_INTERFACE,
                 "gl_ClipVertex cannot be used together with gl_ClipDistance or gl_CullDistance");
    if (shared_kinds == 3)
        error_at(g->cx, NO_LOC, E_INTERFACE, "'shared' variables must be either all inside blocks or all outside");
}

static void check_derivative_groups(Glsl *g)
{
    const Mode *groups = &g->modes[MODE_DERIVATIVES];
    uint64_t sizes[3];
    for (uint32_t axis = 0; axis < 3; axis++) {
        if (g->size_constants[axis])
            return;
        sizes[axis] = MAX(g->modes[MODE_SIZE_X + axis].value, 1);
    }
    if (groups->mode == SpvExecutionModeDerivativeGroupQuadsKHR && (sizes[0] % 2 || sizes[1] % 2))
        error_at(g->cx, groups->loc, E_LAYOUT, "derivatives in quads need an even 'local_size_x' and 'local_size_y'");
    else if (sizes[0] * sizes[1] * sizes[2] % 4)
        error_at(g->cx, groups->loc, E_LAYOUT, "derivatives need a multiple of 4 invocations in a workgroup");
}

void glsl_link(Glsl *g)
{
    if (!g->main || !g->main->body) {
        error_at(g->cx, NO_LOC, E_INTERFACE, "there is no 'main' function to be the entry point");
        glsl_hint_at_missing_main(g);
        return;
    }
    link_functions(g);
    glsl_complete_references(g);
    complete_modes(g);
    add_entry_point(g);
    complete_interface(g);
    if (g->options->output != SPRY_OUTPUT_SPIRV || has_errors(g->cx))
        return;
    drop_unused_objects(g->tree);
    glsl_recheck_locations(g);
    if (g->dialect.is_vulkan && !g->dialect.is_relaxed_vulkan)
        glsl_split_structures(g);
    if (g->dialect.is_vulkan)
        glsl_check_vulkan_rules(g);
    if (g->dialect.is_spirv && g->modes[MODE_DERIVATIVES].name)
        check_derivative_groups(g);
}
