#include "api/steps.h"

#include "api/compile.h"
#include "api/describe.h"
#include "api/languages.h"
#include "api/options.h"
#include "api/places.h"

struct spry_shader {
    Context *kept;
    Tree *tree; /* each step points it at its own context */
    spry_stage stage;
    Qualifiers *declared; /* of each global, before it was placed */

    /* What the tree was made for */
    spry_language language;
    spry_target target;
    spry_spirv_version spirv_version;
    spry_output output;
    bool auto_bindings, auto_locations;
    bool hlsl_follows_glslang;
};

typedef struct StepRequest {
    spry_shader *const *shaders;
    size_t count;
    spry_options options;
    const char *name;
} StepRequest;

spry_shader *steps_keep_shader(Tree *tree, const spry_options *options, spry_stage stage)
{
    spry_shader *shader = NEW(tree->cx, spry_shader);
    *shader = (spry_shader){
        .kept = context_keep(tree->cx),
        .tree = tree,
        .stage = stage,
        .declared = NEW_ARRAY(tree->cx, Qualifiers, tree->globals.count),
        .language = options->language,
        .target = options->target,
        .spirv_version = options->spirv_version,
        .output = options->output,
        .auto_bindings = options->auto_bindings,
        .auto_locations = options->auto_locations,
        .hlsl_follows_glslang = options->hlsl.follows_glslang,
    };
    for (uint32_t i = 0; i < tree->globals.count; i++)
        shader->declared[i] = tree->globals.items[i]->qualifiers;
    return shader;
}

/* Lends the trees to the context. One that is not theirs must leave nothing of its own in them. */
static void open_shaders(Context *cx, const StepRequest *request)
{
    cx->listener = NULL; /* a kept context's may be gone */
    if (!request->shaders || !request->count)
        fatal_at(cx, NO_LOC, E_OPTIONS, "there is no shader");
    for (size_t i = 0; i < request->count; i++) {
        const spry_shader *shader = request->shaders[i];
        if (!shader || shader->output == SPRY_OUTPUT_UNIT_CHECK)
            fatal_at(cx, NO_LOC, E_OPTIONS, "a shader must have been linked, with `keep_shader` set");
        shader->tree->cx = cx;
    }
}

static const spry_result *run_across(Job *job, spry_shader *const *shaders, size_t count, const spry_options *options)
{
    StepRequest request = {shaders, count, options ? *options : (spry_options){0}};
    return context_run(&request.options.allocator, job, &request);
}

static const spry_result *run_within(Job *job, spry_shader *shader, const char *name, const spry_options *options)
{
    if (!shader)
        return run_across(job, NULL, 0, options);
    return context_resume(shader->kept, job, &(StepRequest){&shader, 1, options ? *options : (spry_options){0}, name});
}

/* A view of the tree whose globals have not been placed, since numbers that were assigned apart need not agree. */
static Tree *declared_tree(Context *cx, const spry_shader *shader)
{
    Tree *view = arena_copy(&cx->arena, shader->tree, sizeof *view);
    view->globals.items = NEW_ARRAY(cx, Variable *, view->globals.count);
    for (uint32_t i = 0; i < view->globals.count; i++) {
        view->globals.items[i] = arena_copy(&cx->arena, shader->tree->globals.items[i], sizeof(Variable));
        view->globals.items[i]->qualifiers = shader->declared[i];
    }
    return view;
}

static void match_job(Context *cx, const void *opaque, spry_result *result)
{
    (void)result;
    const StepRequest *request = opaque;
    open_shaders(cx, request);
    Tree **trees = NEW_ARRAY(cx, Tree *, request->count);
    for (size_t i = 0; i < request->count; i++) {
        if (request->shaders[i]->language != SPRY_LANGUAGE_GLSL)
            fatal_at(cx, NO_LOC, E_OPTIONS, "only GLSL stages can be matched");
        trees[i] = declared_tree(cx, request->shaders[i]);
    }
    language_front_end(cx, SPRY_LANGUAGE_GLSL)
        ->check_stages(cx, trees, (uint32_t)request->count, request->options.glsl.needs_matching_outputs);
}

const spry_result *spry_match(spry_shader *const *shaders, size_t count, const spry_options *options)
{
    return run_across(match_job, shaders, count, options);
}

static void place_job(Context *cx, const void *opaque, spry_result *result)
{
    (void)result;
    const StepRequest *request = opaque;
    open_shaders(cx, request);
    spry_options options = request->options;
    options.target = request->shaders[0]->target;

    StageTree *stages = NEW_ARRAY(cx, StageTree, request->count);
    for (size_t i = 0; i < request->count; i++) {
        const spry_shader *shader = request->shaders[i];
        if (shader->tree->has_final_bindings && (options.bindings.shift_count || options.bindings.placement_count))
            fatal_at(cx, NO_LOC, E_OPTIONS, "HLSL that follows DXC, or has a heap, is bound only as it is compiled");
        /* A shader that was compiled with either of these may not be valid without it. */
        options.auto_bindings |= shader->auto_bindings;
        options.auto_locations |= shader->auto_locations;
        for (uint32_t global = 0; global < shader->tree->globals.count; global++)
            shader->tree->globals.items[global]->qualifiers = shader->declared[global];
        stages[i] = (StageTree){shader->tree, shader->stage};
    }
    places_settle(stages, (uint32_t)request->count, &options);
}

const spry_result *spry_place(spry_shader *const *shaders, size_t count, const spry_options *options)
{
    return run_across(place_job, shaders, count, options);
}

/* A `#line` that gives no name repeats the source's. */
static void rename_source(Context *cx, Source *source, const char *name)
{
    const char *copy = arena_copy_text(&cx->arena, name, strlen(name));
    FOR_EACH (LineMark, mark, source->marks)
        if (strcmp(mark->name, source->name) == 0)
            mark->name = copy;
    source->name = copy;
}

static void generate_job(Context *cx, const void *opaque, spry_result *result)
{
    const StepRequest *request = opaque;
    open_shaders(cx, request);
    const spry_shader *shader = request->shaders[0];
    if (shader->output != SPRY_OUTPUT_SPIRV)
        fatal_at(cx, NO_LOC, E_OPTIONS, "a shader that was only checked cannot become a module");

    spry_options options = request->options;
    options.language = shader->language;
    options.target = shader->target;
    options.spirv_version = shader->spirv_version;
    options.output = SPRY_OUTPUT_SPIRV;
    options.hlsl.follows_glslang = shader->hlsl_follows_glslang;
    if (shader->language == SPRY_LANGUAGE_WGSL && options.override_count)
        fatal_at(cx, NO_LOC, E_OPTIONS, "WGSL takes its overrides only as it is compiled");
    options = options_settle(cx, options, &(spry_unit){0}, 1);
    if (request->name)
        rename_source(cx, cx->sources.all.items[shader->tree->first_source], request->name);
    result->stage = shader->stage;
    generate_module(shader->tree, &options, result);
}

const spry_result *spry_generate(spry_shader *shader, const char *name, const spry_options *options)
{
    return run_within(generate_job, shader, name, options);
}

static void describe_job(Context *cx, const void *opaque, spry_result *result)
{
    const StepRequest *request = opaque;
    open_shaders(cx, request);
    result->stage = request->shaders[0]->stage;
    result->description = describe_tree(request->shaders[0]->tree, result->stage);
}

const spry_result *spry_describe(spry_shader *shader)
{
    return run_within(describe_job, shader, NULL, NULL);
}
