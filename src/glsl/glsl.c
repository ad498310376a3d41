#include "glsl/builtins/builtins.h"
#include "glsl/declarations.h"
#include "glsl/interface/link.h"

static Glsl *new_front_end(Context *cx, const spry_options *options, Source *source, spry_stage stage)
{
    Glsl *g = NEW(cx, Glsl);
    g->cx = cx;
    g->recovery = (Recovery){.cx = cx, .parser = g, .hooks = &glsl_parser_hooks};
    g->options = options;
    g->stage = stage;
    g->block_defaults[STORAGE_UNIFORM].packing = options->target == SPRY_TARGET_NONE ? PACKING_NONE : PACKING_STD140;
    g->block_defaults[STORAGE_BUFFER].packing = options->target == SPRY_TARGET_NONE ? PACKING_NONE : PACKING_STD430;
    g->block_defaults[STORAGE_WORKGROUP].packing = PACKING_STD430;
    g->block_defaults[STORAGE_PUSH_CONSTANT].packing = PACKING_STD430;
    g->block_defaults[STORAGE_SHADER_RECORD].packing = PACKING_STD430;
    glsl_open(g, source);
    glsl_check_limits(g);
    return g;
}

void glsl_preprocess(Context *cx, const spry_options *options, Source *source, spry_stage stage, Text *out)
{
    preprocessor_print(new_front_end(cx, options, source, stage)->pp, out);
}

static Gate stage_gate(spry_stage stage)
{
    switch (stage) {
    case SPRY_STAGE_VERTEX:
    case SPRY_STAGE_FRAGMENT: return GATE_ALWAYS;
    case SPRY_STAGE_TESS_CONTROL:
    case SPRY_STAGE_TESS_EVALUATION: return GATE_TESSELLATION;
    case SPRY_STAGE_GEOMETRY: return GATE_GEOMETRY;
    case SPRY_STAGE_COMPUTE: return GATE_COMPUTE;
    case SPRY_STAGE_TASK:
    case SPRY_STAGE_MESH: return GATE_MESH_STAGES;
    default: return GATE_V460;
    }
}

/* translation_unit: (";" | declaration)* */
static void parse_translation_unit(Glsl *g)
{
    while (!glsl_at(g, TOK_END)) {
        if (glsl_at(g, TOK_SEMICOLON)) {
            need(g, GATE_V460_ES300, g->token.loc, "an empty declaration");
            glsl_advance(g);
            continue;
        }
        recovery_begin_statement(&g->recovery);
        g->function_attributes.count = 0;
        glsl_parse_attributes(g, &g->function_attributes);
        stmt_list_append(&g->tree->top_level, glsl_parse_declaration(g));
        if (g->recovery.is_halted) {
            glsl_resume(g, 0);
            glsl_take(g, TOK_RIGHT_BRACE);
            glsl_take(g, TOK_SEMICOLON);
        }
    }
}

/* `*stage` is settled once the first token is read. */
static void read_source(Glsl *g, Tree *tree, spry_stage *stage)
{
    g->tree = tree;
    tree->language = g->dialect.is_es ? SpvSourceLanguageESSL : SpvSourceLanguageGLSL;
    tree->language_version = MAX(tree->language_version, g->dialect.version);

    glsl_advance(g);
    g->has_started = true;
    *stage = g->stage;
    if (g->stage == SPRY_STAGE_INFER)
        fatal_at(g->cx, NO_LOC, E_OPTIONS,
                 "the stage is unknown: name the file like 'a.frag', give the stage as an "
                 "option, or add a line such as '#pragma shader_stage(fragment)'");

    g->has_write_only |= g->stage == SPRY_STAGE_MESH;
    parse_translation_unit(g);
    if (has(g, GATE_COMPUTE_DERIVATIVES_KHR) && !g->modes[MODE_DERIVATIVES].name &&
        g->dialect.rules->needs_derivative_group && !has_errors(g->cx))
        error_at(g->cx, g->token.loc, E_LAYOUT,
                 "GL_KHR_compute_shader_derivatives needs 'layout(derivative_group_quadsKHR) in;' or its linear form");
    if (!has_errors(g->cx))
        need(g, stage_gate(g->stage), g->version_loc, glsl_stage_phrase(g->stage));
}

void glsl_compile(Tree *tree, const spry_options *options, Source *source, spry_stage *stage)
{
    Glsl *g = new_front_end(tree->cx, options, source, *stage);
    read_source(g, tree, stage);
    tree->is_sound_unit = !has_errors(g->cx);
    if (options->output != SPRY_OUTPUT_UNIT_CHECK && !has_errors(g->cx))
        glsl_link(g);
    if (g->dialect.is_relaxed_vulkan && !has_errors(g->cx))
        glsl_gather_loose_uniforms(&tree, 1, options);
}

/* Returns the front end of the stage's last source, or NULL if it has none. */
static Glsl *read_stage(Context *cx, const spry_options *options, const spry_unit *units, uint32_t count)
{
    Glsl *last = NULL;
    for (const spry_unit *unit = units; unit < units + count; unit++) {
        if (unit->stage != options->stage)
            continue;
        Tree *tree = last ? last->tree : tree_new(cx);
        if (!last)
            tree->first_source = cx->sources.all.count;
        name_forget_meanings(&cx->names);
        cx->diagnostics.is_muted = false;
        Source *source = source_add(cx, &unit->source, NO_LOC);
        Glsl *g = new_front_end(cx, options, source, unit->stage);
        g->first_loc = source->start;
        g->shared = last ? last->shared : NEW(cx, Map);
        if (last)
            glsl_continue_stage(g, last);
        if (last && (g->dialect.is_es || last->dialect.is_es))
            error_at(g->cx, NO_LOC, E_INTERFACE, "in OpenGL ES, a stage has only one source, and all are for ES");
        read_source(g, tree, &(spry_stage){0});
        tree->source_count = cx->sources.all.count - tree->first_source;
        last = g;
    }
    return last;
}

uint32_t glsl_compile_program(Context *cx, const spry_options *options, const spry_unit *units, uint32_t count,
                              Tree **trees)
{
    static const spry_stage pipeline_order[] = {
        SPRY_STAGE_VERTEX,         SPRY_STAGE_TESS_CONTROL, SPRY_STAGE_TESS_EVALUATION, SPRY_STAGE_GEOMETRY,
        SPRY_STAGE_TASK,           SPRY_STAGE_MESH,         SPRY_STAGE_FRAGMENT,        SPRY_STAGE_COMPUTE,
        SPRY_STAGE_RAY_GENERATION, SPRY_STAGE_INTERSECTION, SPRY_STAGE_ANY_HIT,         SPRY_STAGE_CLOSEST_HIT,
        SPRY_STAGE_MISS,           SPRY_STAGE_CALLABLE,
    };
    uint32_t stage_count = 0;
    for (uint32_t i = 0; i < COUNT_OF(pipeline_order); i++) {
        spry_options own = *options;
        own.stage = pipeline_order[i];
        uint32_t errors_before = cx->diagnostics.error_count;
        Glsl *g = read_stage(cx, &own, units, count);
        if (!g)
            continue;
        if (cx->diagnostics.error_count == errors_before)
            glsl_link(g);
        trees[stage_count++] = g->tree;
    }
    if (!has_errors(cx))
        glsl_check_stages(cx, trees, stage_count, options->glsl.needs_matching_outputs);
    if (!has_errors(cx) && options->glsl.relaxed_vulkan && options->target < SPRY_TARGET_OPENGL)
        glsl_gather_loose_uniforms(trees, stage_count, options);
    return stage_count;
}
