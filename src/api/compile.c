/* The pipeline, from sources to modules. */
#include "api/compile.h"

#include "api/binding_conflicts.h"
#include "api/languages.h"
#include "api/module_input.h"
#include "api/options.h"
#include "api/places.h"
#include "api/rewrites.h"
#include "api/steps.h"
#include "base/cache.h"
#include "base/listener.h"
#include "debug/debug.h"
#include "emit/emit.h"
#include "lower/lower.h"
#include "ssa/finish.h"
#include "ssa/rewrite/rewrite.h"
#include "ssa/verify/verify.h"
#include "tree/dump.h"
#include "tree/lint.h"

typedef struct CompileRequest {
    const spry_unit *units;
    size_t count;
    spry_options options;
} CompileRequest;

static OptimizeOptions optimize_options(const spry_options *options)
{
    bool is_glslangs_hlsl = options->language == SPRY_LANGUAGE_HLSL && options->hlsl.follows_glslang;
    return (OptimizeOptions){
        .for_size = options->optimization == SPRY_OPTIMIZE_SIZE,
        .keeps_zero_products = is_glslangs_hlsl,
        .preserved.bindings = options->preserve_bindings,
        .preserved.inputs = options->preserve_interface,
        .preserved.per_sample_inputs = !is_glslangs_hlsl,
    };
}

static void check_extensions(const Tree *tree, const Module *module)
{
    FOR_EACH (const char *, extension, module->extensions)
        if (!tree_allows_extension(tree, *extension))
            error_at(tree->cx, NO_LOC, E_UNAVAILABLE,
                     "the shader needs %s, which is not among the extensions that are allowed", *extension);
}

static bool specializes(const spry_options *options)
{
    return options->override_count || options->freeze_spec_constants;
}

/* A value that is given may leave an array with no elements, or make one grow into the next member of its block. */
static void verify_specialized(Module *module, const spry_options *options)
{
    if (!specializes(options) || has_errors(module->cx))
        return;
    ssa_declare_capabilities(module);
    ssa_verify(module, (VerifyOptions){.is_for_vulkan = options->target != SPRY_TARGET_OPENGL});
}

/* What the options ask of any module, whatever it was made from. */
static void rewrite_module(Module *module, const spry_options *options)
{
    Specialization specialization = {
        .values = options->overrides,
        .count = options->override_count,
        .freezes_rest = options->freeze_spec_constants,
        .is_strict = options->language == SPRY_LANGUAGE_SPIRV, /* several sources may share one list */
    };
    if (specializes(options))
        ssa_specialize(module, specialization);
    if (options->debug_info == SPRY_DEBUG_STRIPPED)
        module->sections[SECTION_NAMES].count = module->sections[SECTION_SOURCE].count = 0;
    if (options->nan_clamp)
        ssa_prefer_numbers(module);
    if (options->invert_y)
        ssa_invert_y(module);
}

/* The one place where the SSA form turns into what the caller asked for. */
static void emit_module(Module *module, const spry_options *options, spry_result *result)
{
    if (options->all_warnings && options->target != SPRY_TARGET_OPENGL)
        ssa_warn_of_vulkan_faults(module);
    if (options->output == SPRY_OUTPUT_SPIRV && options->emit)
        emit_source(module, options->emit, result);
    else if (options->output == SPRY_OUTPUT_SPIRV)
        result->words = ssa_write(module, &result->word_count);
}

static void convert_module(Context *cx, const spry_source *input, const spry_options *options, spry_result *result)
{
    Module *module = module_from_input(cx, input, options, &result->stage);
    rewrite_module(module, options);
    verify_specialized(module, options);
    if (has_errors(cx))
        return;
    bool is_optimized = options->optimization && ssa_optimize(module, optimize_options(options));
    if (!is_optimized && !options->emit)
        ssa_tidy(module, (Preserved){.bindings = true, .inputs = true});
    if (!options->emit)
        debug_restore_lines(module);
    emit_module(module, options, result);
}

void generate_module(Tree *tree, const spry_options *options, spry_result *result)
{
    bool has_full_debug_info = options->debug_info == SPRY_DEBUG_FULL || options->debug_info == SPRY_DEBUG_FULL_SOURCE;
    LowerOptions lowering = {
        .version = options->spirv_version,
        .records_origins = has_full_debug_info,
        .unrolls_loads = options->optimization == SPRY_OPTIMIZE_PERFORMANCE,
    };
    Module *module = lower_tree(tree, lowering);
    ssa_check(module);
    rewrite_module(module, options);
    ssa_spread_precise(module);
    if (module->needs_legalizing)
        ssa_legalize(module);
    if (has_errors(tree->cx))
        return;
    if (options->optimization)
        ssa_optimize(module, optimize_options(options));
    ssa_complete_interfaces(module);
    verify_specialized(module, options);
    report_binding_conflicts(module, options);
    ssa_spread_non_uniform(module);
    ssa_mark_volatile_builtins(module);
    if (options->debug_info == SPRY_DEBUG_LINES)
        debug_add_lines(module, tree, options->debug_text);
    else if (has_full_debug_info)
        debug_add_full(module, tree, options->debug_info == SPRY_DEBUG_FULL_SOURCE, options->debug_text);
    ssa_declare_capabilities(module);
    check_extensions(tree, module);
    emit_module(module, options, result);
}

static void finish_stage(Tree *tree, const spry_options *options, spry_result *result)
{
    if (options->combine_samplers)
        rewrite_combined_samplers(tree);
    if (options->keep_shader)
        result->shader = steps_keep_shader(tree, options, result->stage);
    places_settle(&(StageTree){tree, result->stage}, 1, options);
    if (options->all_warnings && !has_errors(tree->cx))
        lint_tree(tree);
    if (options->dump_tree) {
        Text text = {.cx = tree->cx};
        dump_tree(&text, tree);
        result->tree = text_keep(&text);
    }
    if (options->output == SPRY_OUTPUT_SPIRV && !has_errors(tree->cx))
        generate_module(tree, options, result);
}

static spry_stage presumed_stage(const spry_unit *unit, const spry_options *options)
{
    if (unit->stage || options->stage)
        return unit->stage ? unit->stage : options->stage;
    return options->default_stage ? options->default_stage : spry_stage_from_path(unit->source.name);
}

static void compile_unit(Context *cx, const spry_unit *unit, spry_options *options, spry_result *result)
{
    if (unit->stage)
        options->stage = unit->stage;
    if (options->language == SPRY_LANGUAGE_SPIRV) {
        convert_module(cx, &unit->source, options, result);
        return;
    }
    const FrontEnd *front_end = language_front_end(cx, options->language);
    Source *source = source_add(cx, &unit->source, NO_LOC);
    result->stage = presumed_stage(unit, options);

    if (options->output == SPRY_OUTPUT_PREPROCESSED) {
        Text text = {.cx = cx};
        front_end->preprocess(cx, options, source, result->stage, &text);
        result->text = text_keep(&text);
        result->text_length = text.bytes.count;
        return;
    }
    Tree *tree = tree_new(cx);
    front_end->compile(tree, options, source, &result->stage);
    result->is_sound_unit = tree->is_sound_unit;
    if (!has_errors(cx))
        finish_stage(tree, options, result);
}

static void link_units(Context *cx, const CompileRequest *request, const spry_options *options, spry_result *result)
{
    spry_unit *units = arena_copy(&cx->arena, request->units, request->count * sizeof *units);
    for (spry_unit *unit = units; unit < units + request->count; unit++) {
        unit->stage = presumed_stage(unit, options);
        if (unit->stage == SPRY_STAGE_INFER)
            fatal_at(cx, NO_LOC, E_OPTIONS, "a source that is linked with others needs its stage in its name or given");
    }
    Tree **trees = NEW_ARRAY(cx, Tree *, request->count);
    uint32_t count =
        language_front_end(cx, options->language)->link(cx, options, units, (uint32_t)request->count, trees);
    result->stage = count == 1 ? units->stage : SPRY_STAGE_INFER;
    for (uint32_t i = 0; i < count && !has_errors(cx); i++) {
        if (i > 0) {
            spry_result *next = arena_allocate_zeroed(&cx->result_arena, sizeof *next);
            result->next = next;
            result = next;
        }
        result->stage = trees[i]->entry_points.items[0].stage;
        finish_stage(trees[i], options, result);
    }
}

static void compile_job(Context *cx, const void *opaque, spry_result *result)
{
    const CompileRequest *request = opaque;
    spry_options options = options_settle(cx, request->options, request->units, request->count);
    if (options.listener)
        listener_start(cx, options.listener);
    if (request->count > 1)
        link_units(cx, request, &options, result);
    else
        compile_unit(cx, request->units, &options, result);
}

static spry_allocator working_allocator(const spry_options *options)
{
    bool is_cached = options->cache && !options->allocator.allocate;
    return is_cached ? cache_allocator(options->cache) : options->allocator;
}

const spry_result *spry_link(const spry_unit *units, size_t count, const spry_options *options)
{
    CompileRequest request = {units, units ? count : 0, options ? *options : (spry_options){0}};
    spry_allocator working = working_allocator(&request.options);
    return context_run_in(&working, &request.options.allocator, compile_job, &request);
}

const spry_result *spry_compile(const spry_source *source, const spry_options *options)
{
    return source ? spry_link(&(spry_unit){*source}, 1, options) : spry_link(NULL, 0, options);
}

void spry_result_free(const spry_result *result)
{
    context_free_result(result);
}

#define QUOTED(token) #token
#define VERSION_TEXT(major, minor, patch) QUOTED(major) "." QUOTED(minor) "." QUOTED(patch)

const char *spry_version(void)
{
    return VERSION_TEXT(SPRY_VERSION_MAJOR, SPRY_VERSION_MINOR, SPRY_VERSION_PATCH);
}
