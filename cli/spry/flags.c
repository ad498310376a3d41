#include "flags.h"

#include <string.h>

#include "commands.h"
#include "common/program.h"
#include "shared/presets.h"

void add_input(void *field, Use *use)
{
    Flags *flags = field;
    const spry_options *options = &flags->compiler.options;
    APPEND(flags->inputs, (Input){use->value, options->language, options->stage, options->entry_point});
}

static void choose_stage(void *field, Use *use)
{
    Flags *flags = field;
    set_stage(&flags->compiler.options.stage, use);
    for (size_t i = 0; i < flags->inputs.count; i++) {
        Input *earlier = &flags->inputs.items[i];
        if (earlier->stage == SPRY_STAGE_INFER && spry_stage_from_path(earlier->path) == SPRY_STAGE_INFER)
            earlier->stage = flags->compiler.options.stage;
    }
}

static void choose_language(void *field, Use *use)
{
    spry_language *language = field;
    if (text_equals(use->value, "glsl"))
        *language = SPRY_LANGUAGE_GLSL;
    else if (text_equals(use->value, "hlsl"))
        *language = SPRY_LANGUAGE_HLSL;
    else if (text_equals(use->value, "wgsl"))
        *language = SPRY_LANGUAGE_WGSL;
    else if (text_equals(use->value, "spirv"))
        *language = SPRY_LANGUAGE_SPIRV;
    else
        fail("unknown language '%s'; the languages are glsl, hlsl, wgsl and spirv", use->value);
}

static void set_shader_model(void *field, Use *use)
{
    spry_shader_model *model = field;
    if (!parse_shader_model(use->value, model) || model->major < 6)
        refuse_value(use, "a model from 6.0 to 6.10");
}

#define FIELD(name) offsetof(Flags, name)
#define OPTION(name) FIELD(compiler.options.name)

const Option source_flags[] = {
    {"-x <language> | -x<language>", "glsl, hlsl, wgsl or spirv, for the inputs that follow", choose_language,
     OPTION(language)},
    {"-fshader-stage=<stage>", "The stage of the inputs that follow", choose_stage},
    {"-fentry-point=<name>", "The entry point to compile or keep; in GLSL, the name that main gets", set_text,
     OPTION(entry_point)},
    {"-fstdin-name=<path>", "Read standard input as if it were this file: its language, stage and includes", set_text,
     FIELD(stdin_name)},
    {"-D<name[=value]> | -D <name[=value]>", "Define a macro, by default as nothing", define_macro},
    {"-U<name> | -U <name>", "Undefine a macro", undefine_macro},
    {"-I<dir> | -I <dir>", "Search <dir> for includes", append_text, FIELD(compiler.include_directories)},
    {"-Wall", "Also warn about legal code that is probably a mistake", set_flag, OPTION(all_warnings)},
    {"-w", "Hide warnings", set_flag, FIELD(report.warnings.are_hidden)},
    {"-Werror", "Treat warnings as errors", set_flag, FIELD(report.warnings.are_errors)},
    {"-fdiagnostics-format=text", "Print each diagnostic with its line of source", set_choice, FIELD(report.format),
     REPORT_EXCERPTS},
    {"-fdiagnostics-format=json", "Print each as one line of JSON", set_choice, FIELD(report.format), REPORT_JSON},
    {NULL},
};

const Option code_flags[] = {
    {"--target-env=<target>", "vulkan1.0 (the default) to vulkan1.4, or opengl", set_target, OPTION(target)},
    {"--target-spv=<version>", "spv1.0 to spv1.6 (default: the newest that the target guarantees)", set_spirv_version,
     OPTION(spirv_version)},
    {"-O", "Optimise for speed", set_choice, OPTION(optimization), SPRY_OPTIMIZE_PERFORMANCE},
    {"-Os", "Optimise for size", set_choice, OPTION(optimization), SPRY_OPTIMIZE_SIZE},
    {"-O0", "Do not optimise (the default)", set_choice, OPTION(optimization), SPRY_OPTIMIZE_NONE},
    {"-g", "Add the source and its lines", set_choice, OPTION(debug_info), SPRY_DEBUG_LINES},
    {"-gV", "Add lines, scopes, types and variables, for a debugger", set_choice, OPTION(debug_info), SPRY_DEBUG_FULL},
    {"-gVS", "The same, with the source", set_choice, OPTION(debug_info), SPRY_DEBUG_FULL_SOURCE},
    {"-g0", "Leave out even names, as -O does without -g", set_choice, OPTION(debug_info), SPRY_DEBUG_STRIPPED},
    {"-fnan-clamp", "Make min, max and clamp prefer the operand that is not a NaN", set_flag, OPTION(nan_clamp)},
    {"-foverride=<name>=<value>", "Fix a specialization constant or an override, by name or by id", override_value},
    {"-ffreeze-spec-constants", "Fix the others at their default values", set_flag, OPTION(freeze_spec_constants)},
    {"-finvert-y", "Negate the y of the position", set_flag, OPTION(invert_y)},
    {NULL},
};

#define BASE(flag, what, resource_class)                                                                               \
    {                                                                                                                  \
        flag " [<stage>] <n>", "Add <n> to the bindings of " what, shift_bindings, 0, resource_class                   \
    }

const Option binding_flags[] = {
    {"-fauto-bind-uniforms", "Give a binding to each resource that has none", set_flag, OPTION(auto_bindings)},
    {"-fauto-map-locations", "Give a location to each input and output that has none", set_flag,
     OPTION(auto_locations)},
    {"-fauto-combined-image-sampler", "Make each texture a combined image sampler, and drop the samplers", set_flag,
     OPTION(combine_samplers)},
    {"-fpreserve-bindings", "Keep unused resources when optimising", set_flag, OPTION(preserve_bindings)},
    {"-fpreserve-interface", "Keep unused inputs when optimising", set_flag, OPTION(preserve_interface)},
    {"-fallow-binding-conflicts", "Let resources of different descriptor types share a binding", set_flag,
     OPTION(allow_binding_conflicts)},
    BASE("-fsampler-binding-base", "samplers", SPRY_RESOURCE_SAMPLER),
    BASE("-ftexture-binding-base", "textures", SPRY_RESOURCE_TEXTURE),
    BASE("-fimage-binding-base", "storage images", SPRY_RESOURCE_IMAGE),
    BASE("-fubo-binding-base", "uniform buffers", SPRY_RESOURCE_UNIFORM_BUFFER),
    BASE("-fcbuffer-binding-base", "uniform buffers", SPRY_RESOURCE_UNIFORM_BUFFER),
    BASE("-fssbo-binding-base", "storage buffers", SPRY_RESOURCE_STORAGE_BUFFER),
    BASE("-fuav-binding-base", "UAVs, under -fhlsl-iomap", SPRY_RESOURCE_UAV),
    {"-fhlsl-iomap", "Class resources by register: t as textures, u as UAVs", set_flag,
     OPTION(bindings.by_register_class)},
    {"-fresource-set-binding [<stage>] (<name> <set> <binding>)...", "Place resources, by name or by register",
     place_resources},
    {NULL},
};

const Option language_flags[] = {
    {"-std=hlsl2021", "HLSL: the version (the default)", set_choice, OPTION(hlsl.version), 2021},
    {"-std=hlsl2016", "HLSL: an earlier version", set_choice, OPTION(hlsl.version), 2016},
    {"-std=hlsl2017", "HLSL: an earlier version", set_choice, OPTION(hlsl.version), 2017},
    {"-std=hlsl2018", "HLSL: an earlier version", set_choice, OPTION(hlsl.version), 2018},
    {"-std=hlsl202x", "HLSL: the draft of the next version", set_choice, OPTION(hlsl.version), SPRY_HLSL_202X},
    {"-fshader-model=<model>", "HLSL: refuse what is newer than a model, such as 6.5", set_shader_model,
     OPTION(hlsl.shader_model)},
    {"-fhlsl-library", "HLSL: compile every [shader] function", set_flag, OPTION(hlsl.is_library)},
    {"-fspv-entrypoint-name=<name>", "HLSL: the entry point's name in the module", set_text, FIELD(module_entry_point)},
    {"-fhlsl-16bit-types", "HLSL: half and the min16 types have 16 bits", set_flag, OPTION(hlsl.has_16bit_types)},
    {"-fhlsl-functionality1 | -fhlsl_functionality1", "HLSL: record semantics and counter buffers", set_flag,
     OPTION(hlsl.emit_semantics)},
    {"-std=<version>", "GLSL: override #version, as in 450core or 310es", set_glsl_version,
     OPTION(glsl.forced_version)},
    {"-fhlsl-offsets", "GLSL: pack blocks by HLSL's rules", set_flag, OPTION(glsl.hlsl_offsets)},
    {"-flimit=<settings>", "GLSL: set limits, as in 'MaxDrawBuffers 4'", set_limits},
    {"-flimit-file <file>", "GLSL: set the limits in <file>", set_limits_file},
    {"--show-limits", "GLSL: print the default limits", print_limits},
    {"-fno-bounds-checks", "WGSL: do not clamp indices and texel coordinates", set_flag, OPTION(wgsl.unchecked_bounds)},
    {NULL},
};

/* The text's own "; Version:" comment counts only if no flag chooses one. */
static const spry_result *assemble(const spry_source *source, const spry_options *options)
{
    bool follows_target = !options->spirv_version && options->target != SPRY_TARGET_VULKAN_1_0;
    spry_assemble_options chosen = {follows_target ? spry_target_spirv_version(options->target)
                                                   : options->spirv_version};
    return spry_assemble(source, &chosen);
}

/* Text is assembled as it stands, even if it is not valid, unless a flag asks for a change. */
static bool changes_modules(const spry_options *options)
{
    return options->emit || options->optimization || options->debug_info == SPRY_DEBUG_STRIPPED ||
           options->entry_point || options->invert_y || options->nan_clamp || options->combine_samplers ||
           options->override_count || options->freeze_spec_constants || options->bindings.shift_count ||
           options->bindings.placement_count;
}

static const spry_result *translate_assembly(const spry_source *source, spry_options options)
{
    const spry_result *assembled = assemble(source, &options);
    if (!assembled->words || !changes_modules(&options))
        return assembled;
    spry_source binary = {source->name, (const char *)assembled->words, assembled->word_count * sizeof(uint32_t)};
    options.language = SPRY_LANGUAGE_SPIRV;
    const spry_result *result = spry_compile(&binary, &options);
    spry_result_free(assembled);
    return result;
}

static bool is_assembly(const Input *input)
{
    return !input->language && text_ends_with(input->path, ".spvasm");
}

spry_language language_of_input(const Input *input, const spry_source *source)
{
    if (input->language)
        return input->language;
    bool has_magic_number = source->length >= 4 && (memcmp(source->text, "\x03\x02\x23\x07", 4) == 0 ||
                                                    memcmp(source->text, "\x07\x23\x02\x03", 4) == 0);
    return has_magic_number ? SPRY_LANGUAGE_SPIRV
                            : spry_language_from_path(text_equals(input->path, "-") ? source->name : input->path);
}

const char *name_of_input(const Flags *flags, const Input *input)
{
    if (!text_equals(input->path, "-"))
        return input->path;
    return flags->stdin_name ? flags->stdin_name : STDIN_NAME;
}

const char *describe_failed_search(const IncludeSearch *search, const spry_include_request *request)
{
    Buffer folders = {0};
    const char *beside = path_beside(request->includer, "");
    if (!request->is_angled)
        buffer_printf(&folders, " in '%s'", *beside ? beside : "./");
    for (size_t i = 0; i < search->directory_count; i++)
        buffer_printf(&folders, "%s'%s'", folders.length ? ", " : " in ", search->directories[i]);
    const char *where = folders.length ? text_from_buffer(&folders) : "; <name> is sought only in the folders of -I";
    return text_join("file not found", strlen("file not found"), is_absolute_path(request->name) ? "" : where);
}

/* A spry_include_fn. */
static bool include_or_explain(void *user, const spry_include_request *request, spry_source *found)
{
    const Sources *sources = user;
    bool is_found = sources_include(user, request, found);
    if (!is_found && !found->text)
        found->text = describe_failed_search(&sources->search, request);
    return is_found;
}

/* A source that gives no stage is taken for a header, which needs no entry point. */
static void settle_for_checking(spry_options *options, const char *name)
{
    bool has_stage = options->stage || spry_stage_from_path(name) || options->hlsl.is_library;
    bool has_headers = options->language == SPRY_LANGUAGE_GLSL || options->language == SPRY_LANGUAGE_HLSL;
    if (has_stage || !has_headers || options->entry_point)
        return;
    options->output = SPRY_OUTPUT_UNIT_CHECK;
    options->default_stage = options->language == SPRY_LANGUAGE_GLSL ? SPRY_STAGE_FRAGMENT : SPRY_STAGE_INFER;
}

spry_options options_for_input(const Flags *flags, const Input *input, const spry_source *source, Sources *sources)
{
    spry_options options = compiler_options(&flags->compiler, sources);
    options.language = language_of_input(input, source);
    options.stage = input->stage;
    options.emit = flags->emit.options.target ? &flags->emit.options : NULL;
    if (input->entry_point)
        options.entry_point = input->entry_point;

    bool is_module = options.language == SPRY_LANGUAGE_SPIRV;
    if (is_assembly(input))
        return options;
    if (flags->optimizing_strips && options.optimization && options.debug_info == SPRY_DEBUG_NAMES && !is_module)
        options.debug_info = SPRY_DEBUG_STRIPPED;
    if (flags->module_entry_point && is_module)
        fail("the entry point of a module cannot be renamed");
    if (flags->module_entry_point) {
        options.hlsl.source_entry_point = options.entry_point ? options.entry_point : "main";
        options.entry_point = flags->module_entry_point;
    }
    if (flags->is_glslc)
        settle_as_glslang(&options, false);
    if (flags->only_finds_includes && (options.language == SPRY_LANGUAGE_WGSL || is_module))
        options.output = SPRY_OUTPUT_UNIT_CHECK;
    if (flags->only_checks)
        settle_for_checking(&options, source->name);
    return options;
}

const spry_result *translate_input(const Flags *flags, const Input *input, const spry_source *source, Sources *sources)
{
    spry_options options = options_for_input(flags, input, source, sources);
    if (!flags->is_glslc)
        options.include = include_or_explain;
    return is_assembly(input) ? translate_assembly(source, options) : spry_compile(source, &options);
}
